"""What the readers are given, and what they yield."""

import io
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import IO
from zoneinfo import ZoneInfo

from newsline.ingest.readers import limits
from newsline.timeline.errors import NewslineError

FIELDS = ("text", "title", "published", "source", "url", "id", "updated")


@dataclass(frozen=True, slots=True)
class ReadOptions:
    published: date | None = None  # for the articles that have no date
    date_order: str | None = None  # "dmy" or "mdy", for files that do not settle it
    timezone: str | None = None  # an IANA name: the zone of times given in UTC or with no zone
    columns: Mapping[str, str] = field(default_factory=dict)  # one of FIELDS to the file's name for it
    any_language: bool = False
    encoding: str = "utf-8"  # of text, Markdown, RTF, tables and e-mail that do not name their own

    def __post_init__(self) -> None:
        if self.date_order not in (None, "dmy", "mdy"):
            raise NewslineError(f"--date-order is {quoted(self.date_order)}. Give dmy or mdy.")
        if unknown := sorted(set(self.columns) - set(FIELDS)):
            raise NewslineError(
                f"--map names the field {quoted(unknown[0])}. Write FIELD=COLUMN, "
                f"where FIELD is one of {', '.join(FIELDS)}."
            )
        try:
            _ = self.zone
        except (KeyError, ValueError, OSError) as error:
            raise NewslineError(
                f"--timezone {quoted(self.timezone)} is not a known zone. Give a name such as Europe/London."
            ) from error
        if not is_encoding(self.encoding):
            raise NewslineError(
                f"--encoding {quoted(self.encoding)} is not known. Give a name such as windows-1252."
            )

    @property
    def zone(self) -> ZoneInfo | None:
        return ZoneInfo(self.timezone) if self.timezone else None


@dataclass(frozen=True, slots=True)
class Rejection:
    place: str  # such as "feed.jsonl line 12"
    reason: str  # the cause, then the remedy

    def __str__(self) -> str:
        return f"{self.place}: {self.reason}"


@dataclass(frozen=True, slots=True)
class Draft:
    """An article as its format gives it, before the checks and the dating that all formats share."""

    place: str
    text: str
    id: str | None = None
    id_identifies: bool = True
    title: str | None = None
    source: str | None = None
    url: str | None = None
    date: str | None = None  # as written
    date_from: str = "metadata"
    updated: str | None = None  # as written; it only tells versions apart
    exact: bool = False  # offsets refer to the text as given, so it may not be tidied


@dataclass(frozen=True, slots=True)
class InputFile:
    """A file on disk, an upload, a member of an archive or an attachment."""

    place: str
    name: str
    stream: IO[bytes]  # seekable
    options: ReadOptions
    budget: limits.UnpackingBudget
    depth: int = 0

    def content(self) -> bytes:
        limits.check_size(size_of(self.stream), limits.WHOLE_FILE_BYTES, "the file")
        return self.stream.read()

    def inner(self, name: str, stream: IO[bytes], place: str | None = None) -> "InputFile":
        place = place or f"{self.place}/{name}"
        return InputFile(place, name.rpartition("/")[2], stream, self.options, self.budget, self.depth + 1)


Found = Draft | Rejection | InputFile


def is_encoding(name: str) -> bool:
    try:
        b"text".decode(name, "replace")
    except (LookupError, ValueError):
        return False
    return True


def size_of(stream: IO[bytes]) -> int:
    """Leaves the stream at its start."""
    size = stream.seek(0, io.SEEK_END)
    stream.seek(0)
    return size


def quoted(value: object) -> str:
    """A user's value, short enough for a message."""
    text = " ".join(str(value)[:200].split())
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'
