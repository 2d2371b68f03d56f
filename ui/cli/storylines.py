"""How storylines look in a terminal."""

from collections.abc import Sequence

from newsline.db.queries.citations import Citation
from newsline.db.queries.storylines import Entry, Storyline
from newsline.timeline.events import DateBasis
from newsline.timeline.phrasing import describe_days
from newsline.ui.cli.terminal import WIDEST_COLUMN, say
from newsline.ui.text import counted, one_line
from newsline.ui.wording import around_trigger, attribution, published_span, shortfall

QUOTED = 150  # characters on either side of the trigger


def say_storyline(storyline: Storyline) -> None:
    story = storyline.story
    say(f"{story.id}  {one_line(story.title)}", bold=True)
    facts = f"{counted(story.articles, 'article')}, {published_span(story)}"
    unproved = f" Its order is {shortfall(story)}." if story.solver_status != "optimal" else ""
    say(f"{facts}. {len(storyline.entries):,} of {counted(story.events, 'event')}.{unproved}\n")
    say_entries(storyline.entries)


def say_entries(entries: Sequence[Entry], *, with_story: bool = False) -> None:
    dates = [describe_days(entry.days) for entry in entries]
    id_width = max((len(entry.id) for entry in entries), default=0)
    date_width = min(WIDEST_COLUMN, max(map(len, dates), default=0))
    margin = " " * (id_width + 2)
    for entry, when in zip(entries, dates, strict=True):
        facts = [*_facts(entry), *([f"story {entry.story}"] if with_story else [])]
        say(f"{entry.id:<{id_width}}  {when:<{date_width}}  {one_line(entry.label)}  [{', '.join(facts)}]")
        if entry.best:
            say(f"{margin}“{quotation(entry.best)}” ({attribution(entry.best)})", dim=True)
        for note in entry.notes:
            say(f"{margin}Note: {one_line(note)}")


def quotation(citation: Citation, marks: tuple[str, str] = ("", "")) -> str:
    before, trigger, after = around_trigger(citation)
    if len(before) > QUOTED:
        before = "… " + before[-QUOTED:].partition(" ")[2]
    if len(after) > QUOTED:
        after = after[:QUOTED].rpartition(" ")[0] + " …"
    return one_line(before + trigger.join(marks) + after)


def _facts(entry: Entry) -> list[str]:
    flags = {
        "DISPUTED": entry.disputed,
        "date inferred": entry.basis == DateBasis.INFERRED and entry.days.is_closed,
        "by an analyst" if entry.best is None else "dated by an analyst": entry.basis == DateBasis.ANALYST,
        "verified": entry.verified,
        "pinned": entry.pinned,
        "hidden": entry.hidden,
    }
    return [
        entry.status,
        counted(entry.sources, "source"),
        *(name for name, is_set in flags.items() if is_set),
    ]
