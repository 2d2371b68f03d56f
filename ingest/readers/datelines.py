"""Find a publication date in an address, or at the top of a text."""

import re
from datetime import date
from itertools import dropwhile, takewhile

from newsline.ingest.readers.dates import MONTH, WEEKDAY, first_date, read_stamp

_NAMED = (
    rf"(?:{MONTH} \d\d?(?:st|nd|rd|th)?,? ?\d{{4}}|\d\d?(?:st|nd|rd|th|\.)?(?: of)?[ -]{MONTH},?[ -]\d{{4}})"
)
DAY = rf"(?:{WEEKDAY},? )?(?:{_NAMED}|\d{{4}}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:\d{{4}}|\d\d))(?!\d)"
_TIME = r"\d\d?[:.]\d\d(?::\d\d)?(?: ?[ap]\.?m\b\.?)?(?: ?(?-i:[A-Z]{1,4}T|UTC|Z)\b)?(?: ?[+-]\d\d:?\d\d)?"
_MOMENT = rf"(?P<moment>(?:{_TIME},? )?{DAY}(?:,? {WEEKDAY})?(?:(?:T|,? (?:at |[-–|@] )?){_TIME})?)"
_LABEL = r"(?:(?:first |originally )?published|posted|filed|(?:publication )?dated?)(?: on| at)?:? ?"
_PLACE = r"(?-i:[A-Z])[\w.'’/-]*(?:,? (?-i:[A-Z])[\w.'’/-]*){0,4}"
# A date that fills its line, or its cell of a line such as "By Ann Lee | March 3, 2021 | Harbor Post".
_DATE_LINE = re.compile(
    rf"(?:^|[|•·] ?|^by (?:{_PLACE}(?: and {_PLACE})?),? (?:[-–—] |on )?"
    rf"|^(?!(?:last )?(?:updated|modified|accessed|retrieved"
    rf"|printed|saved|on|since|until|by)\b){_PLACE}(?:,| [-–—]) )"
    rf"(?:{_LABEL})?{_MOMENT}\.?(?:$| ?[|•·]| / {_TIME}| by {_PLACE}$|,? \(?(?:last )?updated\b)",
    re.IGNORECASE,
)
# "LONDON, March 3, 2021 (Reuters) - ..." and "Boston (March 3, 2021) — ...".
_DATELINE = re.compile(
    rf"(?!(?:on|by|since|until|from|in|updated?|correction)\b)"
    rf"{_PLACE}(?: \([\w ]+\))?(?:, | \(| ?[-–—]+ ?)(?P<moment>{DAY})\)?"
    r"(?: \([\w ./-]+\) ?[-–—:]| /[\w -]+/| ?(?:[–—]|--)| - )",
    re.IGNORECASE,
)
_ADDRESS = re.compile(
    rf"[/_-]((?:19|20)\d\d)(?:/(\d\d?|{MONTH})/(\d\d?)(?=[/?#]|$)|-(\d\d)-(\d\d)(?![\w]))"
    r"|/((?:19|20)\d\d)(\d\d)(\d\d)/",
    re.IGNORECASE,
)
_SIGNED = re.compile(r"(?:By|BY) [A-Z]\S* [A-Z]|(?i:(?:first )?published)\b")
_TOP_LINES = 8


def date_in_line(line: str) -> str | None:
    found = _DATE_LINE.search(" ".join(line.split())) if len(line) < 200 else None
    return first_date([found["moment"]]) if found else None


def date_at_top(text: str) -> str | None:
    """A bare date below the first sentence belongs to the story."""
    lines = iter([line.strip() for line in text[:2000].splitlines() if line.strip()][:_TOP_LINES])
    for line in lines:
        found = _DATELINE.match(" ".join(line[:200].split()))
        if written := date_in_line(line) or (found and first_date([found["moment"]])):
            return written
        if _is_prose(line):
            break
    # That sentence may be a standfirst, which has the byline and the date below it.
    header = dropwhile(
        lambda line: not _SIGNED.match(line), takewhile(lambda line: not _is_prose(line), lines)
    )
    return first_date(map(date_in_line, header))


def _is_prose(line: str) -> bool:
    return ends_sentence(line) and len(line.split()) > 5 and not date_in_line(line)


def ends_sentence(line: str) -> bool:
    return line.rstrip("\"'”’)] ").endswith((".", "…"))


def date_in_address(url: str | None) -> date | None:
    # A web archive puts the time of its capture before the original address.
    path = re.sub(r"^.*https?://[^/]*|[?#].*", "", (url or "")[:2000])
    found = _ADDRESS.search(path)
    stamp = read_stamp(" ".join(filter(None, found.groups()))) if found else None
    return stamp.readings.get(None) if stamp else None
