"""The storylines as one TimeML 1.2.1 document, whose text gives each event a paragraph."""

from collections.abc import Iterator
from itertools import count
from typing import IO

from sqlalchemy import Connection

from newsline.db.queries.accounts import Account, accounts, event_classes
from newsline.db.queries.orders import storyline_relations
from newsline.db.queries.selection import Selection
from newsline.db.queries.storylines import Entry
from newsline.ingest.timeml.writing import Inline, TimeMLWriter
from newsline.timeline.analysis import Status
from newsline.timeline.articles import Article
from newsline.timeline.days import DayRange
from newsline.timeline.events import Order, Relation
from newsline.timeline.phrasing import describe_days, edtf
from newsline.timeline.spans import Span
from newsline.ui import wording
from newsline.ui.text import plain, plain_line


class Text:
    """The document's text, with its inline tags."""

    def __init__(self) -> None:
        self.pieces: list[str] = []
        self.tags: list[Inline] = []
        self._length = 0
        self._time_numbers = count(1)

    def add(self, words: str, tag: str | None = None, attributes: dict[str, str] | None = None) -> None:
        self.pieces.append(plain(words))
        span = Span(self._length, self._length + len(self.pieces[-1]))
        self._length = span.end
        if tag and attributes:
            self.tags.append((span, tag, attributes))

    def add_time(self, words: str, **attributes: str) -> str:
        tid = f"t{next(self._time_numbers)}"
        self.add(words, "TIMEX3", {"tid": tid, **attributes})
        return tid


def write(connection: Connection, selection: Selection, out: IO[bytes]) -> None:
    stories = list(accounts(connection, selection))
    text = Text()
    text.add(f"\n{wording.extent(selection)}\n")
    dated: list[tuple[Entry, str | None]] = []
    relations: list[Relation] = []
    for story, events in stories:
        entries = [account.entry for account in events]
        classes = event_classes(connection, entries)
        text.add(f"\n{plain_line(story.title)}\n")
        for account in events:
            text.add("\n")
            dated.append((account.entry, _add_days(text, account.entry.days)))
            _add_event(text, account, classes.get(account.entry.id, "OCCURRENCE"))
        relations += storyline_relations(connection, story.id, entries)
    published = max((story.last_published for story, _ in stories if story.last_published), default=None)
    document = Article("".join(text.pieces), "newsline-timeline", published=published)
    writer = TimeMLWriter(document, "t0" if published else None, text.tags)
    for entry, _ in dated:
        writer.add_instance(entry.id, dict(_instance(entry)))
    for entry, tid in dated:
        if tid:
            writer.add_link(entry.id, "IS_INCLUDED", tid, origin=entry.basis)
    for relation in relations:
        name = relation.interval or ("simultaneous" if relation.relation is Order.EQUAL else "before")
        writer.add_link(relation.source, name.upper(), relation.target, origin=relation.basis.value)
    out.write(writer.to_bytes())


def _add_days(text: Text, days: DayRange) -> str | None:
    """What is no single day, month, year or decade is a duration, anchored at the ends that are known."""
    words, value = describe_days(days), edtf(days)
    if days == DayRange():
        text.add(words)
        return None
    if not value.startswith("["):
        return text.add_time(words, type="DATE", value=value.removesuffix("X"))
    ends = {
        name: text.add_time("", type="DATE", value=day.isoformat())
        for name, day in (("beginPoint", days.earliest), ("endPoint", days.latest))
        if day
    }
    length = (days.last - days.first).days + 1 if days.is_closed else "X"
    return text.add_time(words, type="DURATION", value=f"P{length}D", **ends)


def _add_event(text: Text, account: Account, event_class: str) -> None:
    entry = account.entry
    tag = {"eid": entry.id, "class": event_class}
    if entry.best is None:
        text.add(": ")
        text.add(wording.headline(entry), "EVENT", tag)
    else:
        before, trigger, after = wording.around_trigger(entry.best)
        text.add(f": {wording.headline(entry)}\n“{before}")
        text.add(trigger, "EVENT", tag)
        text.add(f"{after}” ({wording.attribution(entry.best)})")
    text.add("".join(f"\n{remark}" for remark in wording.remarks(account)) + "\n")


def _instance(entry: Entry) -> Iterator[tuple[str, str]]:
    """A merged event has no one grammatical form, but the schema requires these."""
    yield from {"pos": "OTHER", "tense": "NONE", "aspect": "NONE"}.items()
    yield "polarity", "NEG" if entry.status == Status.NEGATED else "POS"
    if entry.status in (Status.PLANNED, Status.POSSIBLE):
        yield "modality", entry.status
