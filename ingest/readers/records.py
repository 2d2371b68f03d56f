"""Rows and JSON objects: find each field under its usual names."""

import math
import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache

from newsline.ingest.readers.dates import first_date
from newsline.ingest.readers.markup import html_text, looks_like_html
from newsline.ingest.readers.values import Draft, ReadOptions, Rejection, quoted

# Best first, as `usual_name` writes them. The time of a download or of a change is no publication date.
_USUAL_NAMES = {
    "text": "text fulltext bodytext articletext articlebody body bodies maintext plaintext storytext "
    "contenttext content articlecontent fullcontent fullarticle newstext bodyhtml bodyxhtml "
    "textofarticle fulltextofarticle contenthtml html article story description summary abstract "
    "leadparagraph snippet",
    "title": "title headline headlines articletitle webtitle newstitle storytitle heading head hed hd",
    "published": "published publisheddate publicationdate datepublished publishdate pubdate publishedat "
    "publishedon dateofpublication datepublish publishedtime publishtime publicationtime "
    "publicationdatetime webpublicationdate firstpublished articledate newsdate storydate "
    "publishedutc publicationday dateofarticle pubtime issuedate releasedate date datetime "
    "postedat postdate dateposted posted pd versioncreated firstcreated dct timestamp created "
    "createdat time",
    "source": "source sourcename outlet newsoutlet mediaoutlet publication publicationname "
    "publicationtitle pubtitle newspaper paper newssource publisher medianame sitename site "
    "provider agency sourcedomain domain sn",
    "url": "url link articleurl weburl canonicalurl permalink storyurl sourceurl documenturl "
    "articlelink href",
    "id": "externalid id articleid docid documentid guid uuid uri accessionnumber an",
    "updated": "updated updatedat updateddate dateupdated lastupdated modified datemodified modifiedat "
    "modifieddate modifiedtime lastmodified",
}
_NO_VALUE = frozenset(["", "-", "na", "n/a", "#n/a", "nan", "null", "none"])
_INNER_VALUES = ("value", "rendered", "main", "name", "title", "text", "$date", "$oid")


def usual_name(name: str) -> str:
    """ "Pub. Date (UTC)" becomes "pubdate"."""
    return re.sub(r"\([^()]*\)|\[[^\[\]]*\]|[\W_]", "", unicodedata.normalize("NFKC", name[:200])).casefold()


def find_columns(names: Sequence[str], options: ReadOptions) -> Mapping[str, str]:
    """For each field that is present, the name under which it stands."""
    return _find_columns(tuple(names), tuple(options.columns.items()))


@lru_cache(maxsize=256)
def _find_columns(names: tuple[str, ...], mapped: tuple[tuple[str, str], ...]) -> dict[str, str]:
    present = {usual_name(name): name for name in reversed(names) if usual_name(name)}
    columns = {
        field: name if name in names else present[usual_name(name)]
        for field, name in mapped
        if name in names or usual_name(name) in present
    }
    for field, usual in _USUAL_NAMES.items():
        # A mistyped --map must not quietly lead to the summary, or to the time of a download.
        candidates = [field] if field in dict(mapped) else usual.split()
        for name in [field] * (field in names and field != "id") + [present.get(c) for c in candidates]:
            if name and name not in columns.values():
                columns.setdefault(field, name)
    return columns


def no_text_among(names: Sequence[str]) -> str:
    listed = ", ".join(quoted(name) for name in names[:12] if name) or "no fields"
    return (
        f'there is no "text" field (found {listed}). Name the one that holds the text with --map text=NAME.'
    )


def record_draft(
    place: str, record: Mapping[str, object], columns: Mapping[str, str], *, exact: bool = False
) -> Draft | Rejection:
    if "text" not in columns:
        return Rejection(place, no_text_among(list(record)))
    name = columns["text"]
    body = _inner(record.get(name))
    if isinstance(body, list) and all(isinstance(part, str) for part in body):
        body = "\n\n".join(body)
    if body is not None and not isinstance(body, str):
        return Rejection(place, f"{quoted(name)} is not a text but {quoted(body)}. Give the article's words.")
    text = body or ""
    if len(text) < 8 and text.strip().lower() in _NO_VALUE:
        text = ""
    if (not exact or "html" in name.lower() or name == "bodies") and looks_like_html(text):
        text, exact = html_text(text), False
    values = {field: _as_text(record.get(name)) for field, name in columns.items() if field != "text"}
    return Draft(
        place,
        text,
        id=values.get("id"),
        title=values.get("title"),
        source=values.get("source"),
        url=values.get("url"),
        date=values.get("published") or _date_in_parts(record),
        updated=values.get("updated"),
        exact=exact,
    )


def _date_in_parts(record: Mapping[str, object]) -> str | None:
    """From the columns year, month and day."""
    named = {name.strip().casefold(): value for name, value in record.items()}
    year, month, day = (_as_text(named.get(part)) for part in ("year", "month", "day"))
    return first_date([f"{year} {month} {day}"]) if year and month and day and len(year) == 4 else None


def _inner(value: object) -> object:
    """The value inside {"name": ...}, or inside the best entry of a ninjs list such as "headlines"."""
    if (
        isinstance(value, list)
        and value
        and all(isinstance(part, dict) and "value" in part for part in value)
    ):
        value = max(value, key=lambda part: part.get("role") == "main" or "text/plain" in part.values())
    if isinstance(value, dict):
        return next((value[key] for key in _INNER_VALUES if value.get(key) is not None), value)
    return None if isinstance(value, float) and math.isnan(value) else value


def _as_text(value: object) -> str | None:
    value = _inner(value)
    if isinstance(value, list):
        value = value[0] if value else None
    if value is None or isinstance(value, dict | bool):
        return None
    text = str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()
    return None if text.lower() in _NO_VALUE else text
