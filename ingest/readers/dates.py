"""Read a publication date as written. Nothing here looks at the clock."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import lru_cache
from zoneinfo import ZoneInfo

YEARS = range(1600, 2200)
_LONGEST = 100  # characters
_SPREADSHEET_EPOCH = datetime(1899, 12, 30)
_UNIX_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
# Only abbreviations with one usual meaning in English news. Any other leaves the time without a zone.
_ZONE_HOURS = {
    **{"Z": 0, "UT": 0, "UTC": 0, "GMT": 0, "BST": 1, "CET": 1, "CEST": 2, "JST": 9, "AEST": 10, "AEDT": 11},
    **{"EST": -5, "EDT": -4, "CST": -6, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7},
}
MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
WEEKDAY = r"\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|wed|thu(?:rs?)?|fri|sat|sun)\b\.?"
_ISO = re.compile(r"\d{4}-?\d\d-?\d\d(?:[T ]\d\d:?\d\d[\d:.]*(?:Z|[+-]\d\d(?::?\d\d)?)?)?", re.ASCII)
_CLOCK = re.compile(
    r"(?:\bat |T|(?<![\d:]))(?<!\d\.)(?P<hour>\d\d?)"
    r"(?:\.(?=\d\d ?(?:[ap]\.?m|GMT|UTC|BST|[A-Z]{1,2}[SD]T)\b)|:|(?= ?[ap]\.?m\b))(?P<minute>\d\d)?"
    r"(?::(?P<second>\d\d)(?:[.,]\d+)?)? ?(?:(?P<half>[ap])\.?m\b\.?)? ?"
    rf"(?:\(?(?!{MONTH})(?P<zone>(?-i:Z|UTC|[A-Z]{{1,4}}T))\b\)?)? ?"
    r"(?:(?P<sign>[+-])(?P<hours>\d\d?)(?::?(?P<minutes>\d\d))?\b)?"
    r"(?: ?\([a-z ]+\)|\[[\w/]+\]|(?P<region>(?-i:[A-Z][a-z]+/[A-Z][\w/]+))$)?",
    re.IGNORECASE,
)
_YEAR_FIRST = re.compile(r"(\d{4})[-/. ] ?(\d\d?)[-/. ] ?(\d\d?)")
_YEAR_LAST = re.compile(r"(\d\d?)[-/. ] ?(\d\d?)[-/. ] ?(\d{4}|\d\d)")
_SHORT_YEAR = re.compile(rf"(\d\d?[- /]{MONTH}|{MONTH} \d\d?,)[- /](\d\d)", re.IGNORECASE)
_NO_DAY = re.compile(
    r"|[-?–—]+|0|#?n/?a|n\.?[ad]|nan|nat|null|none|nil|unknown"
    r"|undated|no date|tb[acd]|(?:0000-00-00|0001-01-01).*"
    rf"|(?:(?:{MONTH}|spring|summer|autumn|fall|winter)[-/, ]*){{0,2}}(?:1[6-9]"
    rf"|20)\d\d(?:[-/](?:0[1-9]|1[0-2]))?"
    r"|(?:\d{4}|X{4})-(?:\d\d|XX)-XX.*",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Stamp:
    """A written date. In digits with the year last, it has a reading for each order that gives a real day."""

    readings: dict[str | None, date]  # by "dmy" and "mdy"; under None where the order does not matter
    clock: time | None = None  # with its zone, if it has one


def names_no_day(written: str) -> bool:
    """True of "n/a" and "March 2021", which leave an article undated and are not mistakes."""
    return len(written) <= _LONGEST and _NO_DAY.fullmatch(_plain(written)) is not None


def first_date(candidates: Iterable[str | None]) -> str | None:
    return next((written for written in candidates if written and read_stamp(written)), None)


@lru_cache(maxsize=4096)
def read_stamp(written: str) -> Stamp | None:
    """None unless the text gives a year, a month and a day."""
    if len(written) > _LONGEST:
        return None
    try:
        stamp = _read(_plain(written))
    except (ValueError, OverflowError, KeyError, OSError):  # the last two, of a zone
        return None
    return stamp if stamp.readings and all(day.year in YEARS for day in stamp.readings.values()) else None


def _plain(written: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", written).replace("−", "-").split()).strip(" .,'\"")


def _read(text: str) -> Stamp:
    if _ISO.fullmatch(text):
        return _stamp(datetime.fromisoformat(text), timed=len(text) > 10)
    if re.fullmatch(r"\d+([.,]\d+)?", text):
        return _read_number(text.replace(",", "."))
    clock = None
    if found := _CLOCK.search(text):
        clock = _read_clock(found)
        text = f"{text[: found.start()]} {text[found.end() :]}"
    text = re.sub(rf"(?i){WEEKDAY}", " ", text)
    return Stamp(_read_day(" ".join(text.split()).strip(" ,.-–—|@·•()")), clock)


def _stamp(moment: datetime, *, timed: bool = True) -> Stamp:
    return Stamp({None: moment.date()}, moment.timetz().replace(microsecond=0) if timed else None)


def _read_number(text: str) -> Stamp:
    whole = text.partition(".")[0]
    if len(whole) == 5:
        moment = _SPREADSHEET_EPOCH + timedelta(seconds=round(float(text) * 86400))
        return _stamp(moment, timed=moment.time() != time())
    if len(whole) == 8:
        return _stamp(datetime.fromisoformat(whole), timed=False)
    if len(whole) == 14 or (len(whole) == 12 and whole.startswith(("19", "20"))):
        return _read(f"{whole[:8]}T{whole[8:]}")
    if len(whole) in (9, 10, 12, 13):
        return _stamp(_UNIX_EPOCH + timedelta(seconds=float(text) / (1000 if len(whole) > 10 else 1)))
    raise ValueError(text)


def _read_clock(found: re.Match[str]) -> time:
    hour = int(found["hour"])
    if found["half"]:
        hour = hour % 12 + 12 * (found["half"].lower() == "p" or hour > 12)
    zone: tzinfo | None = None
    if found["sign"]:
        offset = timedelta(hours=int(found["hours"]), minutes=int(found["minutes"] or 0))
        zone = timezone(-offset if found["sign"] == "-" else offset)
    elif found["region"]:
        zone = ZoneInfo(found["region"])
    elif found["zone"] in _ZONE_HOURS:
        zone = timezone(timedelta(hours=_ZONE_HOURS[found["zone"]]))
    return time(hour, int(found["minute"] or 0), int(found["second"] or 0), tzinfo=zone)


def _read_day(text: str) -> dict[str | None, date]:
    if found := _YEAR_FIRST.fullmatch(text):
        return {None: date(*map(int, found.groups()))}
    if found := _YEAR_LAST.fullmatch(text):
        first, second, year = int(found[1]), int(found[2]), _full_year(found[3])
        if first == second:
            return {None: date(year, first, second)}
        orders = {"dmy": (second, first), "mdy": (first, second)}
        return {order: date(year, month, day) for order, (month, day) in orders.items() if month <= 12}
    if found := _SHORT_YEAR.fullmatch(text):
        text = f"{found[1]} {_full_year(found[2])}"
    day = _read_named_month(text)
    return {None: day} if day else {}


def _full_year(digits: str) -> int:
    return int(digits) if len(digits) == 4 else datetime.strptime(digits, "%y").year


@lru_cache(maxsize=16384)
def _read_named_month(text: str) -> date | None:
    numbers = sorted(re.findall(r"\d+", text), key=len)
    if len(numbers) != 2 or len(numbers[1]) != 4:
        return None
    import dateparser

    # An export's dates are in the language of its interface, whatever the language of its articles.
    languages = ["en"] if re.search(rf"(?i)\b{MONTH}", text) else ["fr", "de", "es", "it", "pt", "nl"]
    moment = dateparser.parse(
        text,
        languages=languages,
        settings={"STRICT_PARSING": True, "PARSERS": ["absolute-time"], "TIMEZONE": "UTC"},
    )
    agrees = moment is not None and [moment.day, moment.year] == [int(number) for number in numbers]
    return moment.date() if moment and agrees else None
