"""An event in a line: its date, its label and what to know of it."""

from functools import lru_cache

from markupsafe import Markup

from newsline.db.queries.storylines import Entry
from newsline.timeline.analysis import Status
from newsline.timeline.days import DayRange
from newsline.timeline.events import DateBasis
from newsline.timeline.phrasing import describe_days
from newsline.ui.app.address import Address
from newsline.ui.app.markup import Content, tag
from newsline.ui.text import counted
from newsline.ui.wording import BASES

STATUS_NAMES: dict[str, str] = {
    Status.HAPPENED: "Happened",
    Status.PLANNED: "Planned",
    Status.POSSIBLE: "Possible",
    Status.NEGATED: "Denied or not done",
    Status.BACKGROUND: "Background",
}


@lru_cache(maxsize=1024)
def when(days: DayRange) -> str:
    text = describe_days(days)
    return text[0].upper() + text[1:]


def basis_of(event: Entry) -> str:
    """An inferred bound on one side alone is not yet a date."""
    is_undated = event.basis == DateBasis.INFERRED and not event.days.is_closed
    return DateBasis.NONE if is_undated or event.days == DayRange() else event.basis


def basis_name(event: Entry) -> str:
    return "sources disagree on the date" if event.disputed else BASES[basis_of(event)]


def is_firm(event: Entry) -> bool:
    return event.basis in (DateBasis.STATED, DateBasis.ANALYST)


def when_cell(event: Entry) -> Markup:
    return tag("td.when" if is_firm(event) else "td.when.soft", when(event.days))


def event_address(event: str) -> Address:
    return Address("event", event=event)


def event_link(event: Entry) -> Markup:
    return tag("a", event.label, href=event_address(event.id).href)


def dated_link(event: Entry) -> Content:
    return event_link(event), " ", tag("span.aside", when(event.days))


def attestation(event: Entry) -> str:
    return counted(event.sources, "source") if event.best else "added by hand"


def badge(text: str, style: str = "") -> Markup:
    return tag(f"span.badge.{style}", text)


def badges(event: Entry) -> Content:
    return (
        event.disputed and badge("Disputed", "warning"),
        event.status != Status.HAPPENED and badge(STATUS_NAMES.get(event.status, event.status), "unreal"),
        event.verified and badge("Verified", "good"),
        event.pinned and badge("Pinned"),
        event.hidden and badge("Hidden"),
    )


def notes(event: Entry) -> Content:
    return [tag("p.note", note) for note in event.notes]
