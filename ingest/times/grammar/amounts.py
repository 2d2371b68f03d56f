"""Numbers, durations and sets: "two and a half hours", "every Monday"."""

from dataclasses import replace

from newsline.ingest.times.chart import Rule
from newsline.ingest.times.lexemes import YEARS
from newsline.ingest.times.periods import Unit
from newsline.ingest.times.pieces import SUBDIVISIONS, Amount, Constant, Slot

Measure = tuple[Unit, int]
FILLER = (
    "more|full|whole|straight|consecutive|successive|additional|extra|further|long|short"
    "|business|working|trading"
)


def amount(count: float | None, measure: Measure, mod: str | None = None) -> Amount:
    unit, length = measure
    return Amount(None if count is None else count * length, unit, mod)


def _summed(large: Amount, small: Amount) -> Amount | None:
    """ "Two years and three months"."""
    unit, parts = SUBDIVISIONS.get(large.unit, (None, 0))
    if small.unit is not unit or not large.count or not small.count or small.count >= parts or small.mod:
        return None
    return replace(large, count=large.count + small.count / parts)


def _every(length: Amount) -> Constant:
    return Constant("SET", length.value)


def _weekly(weekday: int, day_part: str | None) -> Constant:
    return Constant("SET", Slot(Unit.DAY, weekday=weekday).value + (f"T{day_part}" if day_part else ""))


RULES = [
    Rule("NUMBER", "TENS -? ONES", lambda tens, ones: tens + ones),
    Rule("NUMBER", "a SCALE", lambda scale: scale),
    Rule("NUMBER", "NUMBER SCALE", lambda number, scale: number * scale if number < scale else None),
    Rule(
        "NUMBER",
        "NUMBER hundred and? NUMBER",
        lambda many, rest: many * 100 + rest if many < 10 and rest < 100 else None,
    ),
    Rule("NUMBER", "NUMBER -? and -? a -? half", lambda number: number + 0.5),
    Rule("NUMBER", "DIGITS FRACTION", lambda number, fraction: number + fraction),
    Rule("NUMBER", "DIGITS ½", lambda number: number + 0.5),
    Rule("ORDINAL", "TENS -? ORDINAL", lambda tens, ones: tens + ones if ones < 10 else None),
    Rule("HEDGE", "more|longer than", lambda: "MORE_THAN"),
    Rule("HEDGE", "just|well over", lambda: "MORE_THAN"),
    Rule("HEDGE", "less|fewer than", lambda: "LESS_THAN"),
    Rule("HEDGE", "just under", lambda: "LESS_THAN"),
    Rule("HEDGE", "at least", lambda: "EQUAL_OR_MORE"),
    Rule("HEDGE", "up to", lambda: "EQUAL_OR_LESS"),
    Rule("HEDGE", "no more than", lambda: "EQUAL_OR_LESS"),
    Rule("FEW", "a? few", lambda: True),
    Rule("FEW", "several|many", lambda: True),
    Rule("FEW", "dozens|hundreds|thousands|millions|billions of", lambda: True),
    Rule("LENGTH", f"NUMBER -? {FILLER}? MEASURES", amount),
    Rule(
        "LENGTH",
        f"NUMBER -? {FILLER}? MEASURE",
        lambda count, unit: None if count in YEARS else amount(count, unit),
    ),
    Rule("LENGTH", "NUMBER or so MEASURES", lambda count, unit: amount(count, unit, "APPROX")),
    Rule("LENGTH", "NUMBER -? plus|+ MEASURES", lambda count, unit: amount(count, unit, "MORE_THAN")),
    Rule("LENGTH", "NUMBER -? odd MEASURES", lambda count, unit: amount(count, unit, "APPROX")),
    Rule("LENGTH", "NUMBER - second", lambda count: Amount(count, Unit.SECOND)),
    Rule(
        "LENGTH", "NUMBER straight|consecutive|successive quarters", lambda count: Amount(count, Unit.QUARTER)
    ),
    Rule(
        "LENGTH",
        "NUMBER -? to|or|- -? NUMBER -? MEASURE|MEASURES",
        lambda low, high, unit: amount(high, unit, "APPROX") if low < high <= 5 * low else None,
    ),
    Rule("LENGTH", f"a|an|another {FILLER}? MEASURE", lambda unit: amount(1, unit)),
    Rule("LENGTH", "a|an|one MEASURE and a half", lambda unit: amount(1.5, unit)),
    Rule("LENGTH", "a|an MEASURE or two", lambda unit: amount(2, unit, "APPROX")),
    Rule("LENGTH", "a? half -? a|an? MEASURE", lambda unit: amount(0.5, unit)),
    Rule("LENGTH", "a? quarter -? of? a? century", lambda: Amount(25, Unit.YEAR)),
    Rule("LENGTH", "a quarter of an hour", lambda: Amount(15, Unit.MINUTE)),
    Rule("LENGTH", "a? couple of? MEASURES", lambda unit: amount(2, unit, "APPROX")),
    Rule("LENGTH", "FEW more? MEASURES", lambda _, unit: amount(None, unit)),
    Rule("LENGTH", "LENGTH ,|and? LENGTH", _summed),
    Rule("AMOUNT", "HEDGE? LENGTH", lambda mod, length: replace(length, mod=mod or length.mod)),
    Rule("AMOUNT", "LENGTH or so", lambda length: replace(length, mod="APPROX")),
    Rule("OTHER", "MEASURE - long", lambda unit: amount(1, unit)),
    Rule("OTHER", "MEASURES -? long", lambda unit: amount(None, unit)),
    Rule("OTHER", "LENGTHY", lambda unit: amount(1, unit)),
    Rule("FAINT_PIECE", "MEASURES", lambda unit: amount(None, unit)),
    Rule("OTHER", "every|each DAY_PART", lambda part: Constant("SET", f"XXXX-XX-XXT{part}")),
    Rule("OTHER", "every|each single? MEASURE", lambda unit: _every(amount(1, unit))),
    Rule("OTHER", "every|each quarter", lambda: _every(Amount(1, Unit.QUARTER))),
    Rule("OTHER", "every other|second MEASURE", lambda unit: _every(amount(2, unit))),
    Rule("OTHER", "every LENGTH", _every),
    Rule("OTHER", "once|twice a|an|per MEASURE", lambda unit: _every(amount(1, unit))),
    Rule("OTHER", "NUMBER times a|an|per MEASURE", lambda _, unit: _every(amount(1, unit))),
    Rule("OTHER", "every|each other? WEEKDAY DAY_PART?", _weekly),
    Rule("OTHER", "every|each SLOT", lambda slot: Constant("SET", slot.value)),
    Rule("OTHER", "WEEKDAYS", lambda weekday: _weekly(weekday, None)),
    Rule("OTHER", "WEEKDAY DAY_PARTS", _weekly),
    Rule("OTHER", "FREQUENCY", lambda value: Constant("SET", value)),
    Rule("FAINT_PIECE", "weekends", lambda: Constant("SET", Slot(Unit.WEEKEND).value)),
]
