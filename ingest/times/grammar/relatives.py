"""What is counted from another time: "late last month", "two days later", "the past three days"."""

from newsline.ingest.times.chart import Rule
from newsline.ingest.times.grammar.amounts import amount
from newsline.ingest.times.periods import Unit
from newsline.ingest.times.pieces import (
    Amount,
    Anchor,
    Constant,
    Fiscal,
    Fixed,
    Offset,
    Part,
    Shift,
    Slot,
    Steered,
    When,
    Window,
    Within,
)

PUBLICATION, TOLD, PASSAGE = Anchor.PUBLICATION, Anchor.TOLD, Anchor.PASSAGE


def _part(mod: str, whole: When) -> Part | None:
    return None if isinstance(whole, Part | Offset) else Part(whole, mod)


def _part_of_period(mod: str, whole: When) -> Part | None:
    return _part(mod, whole) if whole.unit > Unit.DAY else None


def _nth_week(ordinal: int, whole: When) -> Part | None:
    mod = {1: "START", 2: "START", 3: "MID", 4: "END"}.get(ordinal)
    return _part(mod, whole) if mod and whole.unit is Unit.MONTH else None


def _around(unit: Unit, day: When) -> Offset | None:
    """ "The week of June 4" is the week that lies no weeks from that day."""
    return Offset(Amount(0, unit), 1, day) if day.unit is Unit.DAY else None


def _from_day(length: Amount, step: int, day: When) -> Offset | None:
    return Offset(length, step, day) if day.unit is Unit.DAY and length.count else None


def _reference(value: str) -> Constant:
    return Constant("DATE", value)


RULES = [
    Rule("WHEN", "NEAR_DAY", lambda step: Shift(Unit.DAY, step, PUBLICATION)),
    Rule("WHEN", "the day before yesterday", lambda: Shift(Unit.DAY, -2, PUBLICATION)),
    Rule("WHEN", "the day after tomorrow", lambda: Shift(Unit.DAY, 2, PUBLICATION)),
    Rule("WHEN", "the UNIT before last", lambda unit: Shift(unit, -2, PUBLICATION)),
    Rule("STEP", "this past|last", lambda: -1),
    Rule("STEP", "this|the coming|upcoming", lambda: 1),
    Rule("STEP", "the current", lambda: 0),
    Rule("WHEN", "STEP UNIT", lambda step, unit: Shift(unit, step, PUBLICATION)),
    Rule(
        "WHEN",
        "the? STEP fiscal|financial|tax UNIT",
        lambda step, unit: Fiscal(Shift(unit, step, PUBLICATION)),
    ),
    Rule("WHEN", "STEP SLOT", lambda step, slot: Steered(slot, step, PUBLICATION)),
    Rule("WHEN", "the past SLOT", lambda slot: Steered(slot, -1, PUBLICATION)),
    Rule("WHEN", "the latest quarter|period", lambda: Shift(Unit.QUARTER, 0, PASSAGE)),
    Rule("TOLD", "the TOLD_STEP", lambda step: step),
    Rule("TOLD", "that same|very?", lambda: 0),
    Rule("WHEN", "TOLD UNIT", lambda step, unit: Shift(unit, step, TOLD)),
    Rule("WHEN", "TOLD fiscal|financial UNIT", lambda step, unit: Fiscal(Shift(unit, step, PASSAGE))),
    Rule("WHEN", "the fiscal|financial|full year", lambda: Fiscal(Shift(Unit.YEAR, 0, PASSAGE))),
    Rule("WHEN", "TOLD day", lambda step: Shift(Unit.DAY, step, TOLD)),
    Rule("WHEN", "next day", lambda: Shift(Unit.DAY, 1, TOLD)),
    Rule("WHEN", "TOLD SLOT", lambda step, slot: Steered(slot, step, TOLD)),
    Rule("WHEN", "the UNIT AWAY that?", lambda unit, step: Shift(unit, step, TOLD)),
    Rule("WHEN", "the day AWAY that?", lambda step: Shift(Unit.DAY, step, TOLD)),
    Rule("THE_UNIT", "the UNIT", lambda unit: Shift(unit, 0, PASSAGE)),
    Rule("THE_UNIT", "the day", lambda: Shift(Unit.DAY, 0, PASSAGE)),
    Rule("FAINT_PIECE", "THE_UNIT", lambda shift: shift),
    Rule(
        "WHEN",
        "INNER_SLOT|DAY_NUMBER of THE_UNIT",
        lambda slot, whole: Within(slot, whole) if slot.cycle is whole.unit else None,
    ),
    Rule("DISTANCE", "AMOUNT", lambda length: length),
    Rule("DISTANCE", "MEASURES", lambda unit: amount(None, unit)),
    Rule("DISTANCE", "over LENGTH", lambda length: Amount(length.count, length.unit, "MORE_THAN")),
    Rule("WHEN", "DISTANCE -? ago", lambda length: Offset(length, -1, PUBLICATION)),
    Rule("WHEN", "DISTANCE from now|today", lambda length: Offset(length, 1, PUBLICATION)),
    Rule("WHEN", "DISTANCE AWAY", lambda length, step: Offset(length, step, TOLD)),
    Rule("WHEN", "year - ago|earlier", lambda: Offset(Amount(1, Unit.YEAR), -1, PUBLICATION)),
    Rule("WHEN", "AMOUNT ago today", lambda length: _from_day(length, -1, Shift(Unit.DAY, 0, PUBLICATION))),
    Rule("WHEN", "AMOUNT ago WEEKDAY", lambda length, _: Offset(length, -1, PUBLICATION)),
    Rule("WHEN", "AMOUNT ago this UNIT", lambda length, _: Offset(length, -1, PUBLICATION)),
    Rule("WHEN", "AMOUNT AWAY HOLIDAY", _from_day),
    Rule("WHEN", "the day AWAY HOLIDAY", lambda step, day: _from_day(Amount(1, Unit.DAY), step, day)),
    Rule(
        "WHEN",
        "a|one week from WEEKDAY",
        lambda day: _from_day(Amount(7, Unit.DAY), 1, Slot(Unit.DAY, weekday=day)),
    ),
    Rule("WHEN", "the week of WHEN", lambda day: _around(Unit.WEEK, day)),
    Rule("WHEN", "the weekend of WHEN", lambda day: _around(Unit.WEEKEND, day)),
    Rule("WHEN", "the? HOLIDAY holiday? weekend", lambda day: _around(Unit.WEEKEND, day)),
    Rule("WHEN", "the? STAGE -|in|on? WHEN", _part),
    Rule("WHEN", "STAGE in THE_UNIT", _part),
    Rule("WHEN", "the? EDGE of WHEN|THE_UNIT", _part_of_period),
    Rule("WHEN", "the? UNIT -|'s? end", lambda unit: Part(Shift(unit, 0, PASSAGE), "END")),
    Rule("WHEN", "yearend", lambda: Part(Shift(Unit.YEAR, 0, PASSAGE), "END")),
    Rule("WHEN", "midyear", lambda: Part(Shift(Unit.YEAR, 0, PASSAGE), "MID")),
    Rule("WHEN", "mid - UNIT", lambda unit: Part(Shift(unit, 0, PASSAGE), "MID")),
    Rule("WHEN", "midweek", lambda: Part(Shift(Unit.WEEK, 0, PASSAGE), "MID")),
    Rule("WHEN", "midsummer", lambda: Part(Slot(Unit.SEASON, 6), "MID")),
    Rule("WHEN", "the ORDINAL week of|in WHEN", _nth_week),
    Rule(
        "WHEN",
        "the first|early|opening few? days|weeks|months of WHEN",
        lambda whole: _part_of_period("START", whole),
    ),
    Rule(
        "WHEN",
        "the last|final|closing few? day|days|week|weeks|months of WHEN",
        lambda whole: _part_of_period("END", whole),
    ),
    Rule(
        "WHEN",
        "the first half of WHEN",
        lambda whole: None if whole.unit is Unit.YEAR else _part_of_period("START", whole),
    ),
    Rule(
        "WHEN",
        "the second|latter|last half of WHEN",
        lambda whole: None if whole.unit is Unit.YEAR else _part_of_period("END", whole),
    ),
    Rule("WHEN", "circa WHEN", lambda whole: _part("APPROX", whole) if isinstance(whole, Fixed) else None),
    Rule("SPAN", "AMOUNT", lambda length: length),
    Rule("SPAN", "MEASURES", lambda unit: amount(None, unit)),
    Rule("SPAN", "FEW? quarters", lambda _: Amount(None, Unit.QUARTER)),
    Rule("SPAN", "NUMBER quarters", lambda count: Amount(count, Unit.QUARTER)),
    Rule("OTHER", "the? past|last|recent SPAN", lambda length: Window(length, -1, PASSAGE)),
    Rule("OTHER", "the? next|coming SPAN", lambda length: Window(length, 1, PASSAGE)),
    Rule("OTHER", "TOLD SPAN", lambda step, length: Window(length, step, TOLD) if step else None),
    Rule("OTHER", "the past|last MEASURE", lambda unit: Window(amount(1, unit), -1, PASSAGE)),
    Rule("OTHER", "the MEASURES ahead", lambda unit: Window(amount(None, unit), 1, PASSAGE)),
    Rule("OTHER", "the MEASURE ahead", lambda unit: Window(amount(1, unit), 1, PASSAGE)),
    Rule("OTHER", "VAGUE", _reference),
    Rule("OTHER", "right now", lambda: _reference("PRESENT_REF")),
    Rule("OTHER", "these days", lambda: _reference("PRESENT_REF")),
    Rule("OTHER", "the near|foreseeable future", lambda: _reference("FUTURE_REF")),
    Rule("FAINT_PIECE", "the? FAINT", _reference),
    Rule("FAINT_PIECE", "the|this moment", lambda: _reference("PRESENT_REF")),
    Rule("FAINT_PIECE", "the|that time", lambda: _reference("PAST_REF")),
]
