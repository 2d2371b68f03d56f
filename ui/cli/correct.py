"""`newsline correct`, with one subcommand for each function of `statements` and `confirmations`."""

from collections.abc import Callable
from datetime import date

import click

from newsline.timeline.analysis import Status
from newsline.timeline.days import DayRange
from newsline.ui.authors import default_author
from newsline.ui.cli.changes import say_changes
from newsline.ui.cli.options import Command, Day, Days, anywhere, archive, database_option, given
from newsline.ui.cli.terminal import progress_bars, say, say_table, warn
from newsline.ui.text import one_line

CHANGES_SHOWN = 30
OPEN = ".."
author_option = anywhere("--author", "NAME", "Who says so. Default: $NEWSLINE_AUTHOR, else the login name.")


@click.group()
@author_option
@database_option
def correct() -> None:
    """Overrule the draft. A correction lasts through later ingests, and its id is the first word printed.

    Example: newsline correct date e12 2024-03-04
    """


def action(name: str, *arguments: str | Callable[[Command], Command]) -> Callable[[Command], Command]:
    """A subcommand. An argument that is plain required text is given by its name."""

    def register(command: Command) -> Command:
        for argument in reversed([*arguments, author_option, database_option]):
            command = (click.argument(argument) if isinstance(argument, str) else argument)(command)
        return correct.command(name)(command)

    return register


def _make(statement: str, *arguments: object) -> None:
    from newsline.ingest.pipeline import confirmations, statements

    author = given("author") or default_author()
    state = (vars(confirmations) | vars(statements))[statement]
    with progress_bars() as progress:
        made = archive().corrector(author, progress).make(state, *arguments)
    say(f"{made.id} {one_line(made.description)}")
    say_changes(made.changes[:CHANGES_SHOWN])
    if len(made.changes) > CHANGES_SHOWN:
        warn(f"`newsline changes --since {made.run - 1} --all` lists all {len(made.changes):,} changes.")


def _days(start: str, end: str | None) -> DayRange:
    first, last = (
        DayRange() if side == OPEN else Days().convert(side, None, None) for side in (start, end or start)
    )
    return DayRange(first.earliest, last.latest)


@action(
    "date",
    "event",
    click.argument("start", metavar="FROM"),
    click.argument("end", metavar="[TO]", required=False),
)
def set_date(event: str, start: str, end: str | None) -> None:
    """Set the day, month, year or range in which an event starts. ".." leaves a side open.

    Example: newsline correct date e12 2024-03-04 2024-03-06
    """
    _make("set_date", event, _days(start, end))


@action("before", "first", "second")
def put_before(first: str, second: str) -> None:
    """Say that the first event starts before the second.

    Example: newsline correct before e12 e7
    """
    _make("put_before", first, second)


@action("merge", "first", "second")
def merge_events(first: str, second: str) -> None:
    """Say that two events are one. Both ids keep working.

    Example: newsline correct merge e12 e40
    """
    _make("merge_events", first, second)


@action("split", "event", click.argument("mentions", nargs=-1, required=True))
def split_event(event: str, mentions: tuple[str, ...]) -> None:
    """Move mentions to an event of their own. Give their ids (see `evidence`), or their articles.

    Example: newsline correct split e12 3f9a1c07b2de:118-126
    """
    _make("split_event", event, mentions)


@action("together", "event", click.argument("mentions", nargs=-1, required=True))
def keep_together(event: str, mentions: tuple[str, ...]) -> None:
    """Say that these mentions do belong in the event, so that nothing later splits them off.

    Example: newsline correct together e12 3f9a1c07b2de:118-126
    """
    _make("keep_together", event, mentions)


@action("apart", "first", "second")
def keep_apart(first: str, second: str) -> None:
    """Say that two events are two, so that nothing later merges them.

    Example: newsline correct apart e12 e40
    """
    _make("keep_apart", first, second)


@action(
    "status",
    "event",
    click.argument("status", metavar="STATUS", type=click.Choice([status.value for status in Status])),
)
def set_status(event: str, status: str) -> None:
    """Give an event the status happened, planned, possible, negated or background.

    Example: newsline correct status e31 negated
    """
    _make("set_status", event, status)


@action("label", "event", "label")
def set_label(event: str, label: str) -> None:
    """Reword an event's label.

    Example: newsline correct label e12 "The Marigold runs aground"
    """
    _make("set_label", event, label)


@action("note", "event", "note")
def add_note(event: str, note: str) -> None:
    """Add a note to an event.

    Example: newsline correct note e12 "Ask the harbour master for the log"
    """
    _make("add_note", event, note)


@action("hide", "event")
def hide(event: str) -> None:
    """Leave an event out of storylines.

    Example: newsline correct hide e18
    """
    _make("hide", event)


@action("pin", "event")
def pin(event: str) -> None:
    """Keep an event in the short view.

    Example: newsline correct pin e19
    """
    _make("pin", event)


@action("verify", "event")
def verify(event: str) -> None:
    """Mark an event as checked.

    Example: newsline correct verify e12
    """
    _make("verify", event)


@action(
    "add",
    "story",
    "label",
    click.argument("start", metavar="[FROM]", default=OPEN),
    click.argument("end", metavar="[TO]", required=False),
)
def add_event(story: str, label: str, start: str, end: str | None) -> None:
    """Add an event that no article reports.

    Example: newsline correct add s1 "Insurer inspects the hull" 2024-03-08
    """
    _make("add_event", story, label, _days(start, end))


@action("merge-entities", "story", "kept", "other")
def merge_entities(story: str, kept: str, other: str) -> None:
    """Say that two names in a story are one person, organisation or place. The first name stays.

    Example: newsline correct merge-entities s1 "Brannock Ferries" "BF Holdings"
    """
    _make("merge_entities", story, kept, other)


@action("split-entity", "story", "entity", "name", click.argument("articles", nargs=-1))
def split_entity(story: str, entity: str, name: str, articles: tuple[str, ...]) -> None:
    """Make NAME an entity of its own: the mentions of ENTITY in the ARTICLES, or else those that read NAME.

    Example: newsline correct split-entity s1 "Ana Reyes" "Luis Reyes" ferry-04
    """
    _make("split_entity", story, entity, name, articles)


@action("title", "story", "title")
def set_title(story: str, title: str) -> None:
    """Give a story another title.

    Example: newsline correct title s1 "The Marigold grounding"
    """
    _make("set_title", story, title)


@action("merge-stories", "first", "second")
def merge_stories(first: str, second: str) -> None:
    """Say that two stories are one.

    Example: newsline correct merge-stories s1 s4
    """
    _make("merge_stories", first, second)


@action("split-story", "story", click.argument("articles", nargs=-1, required=True))
def split_story(story: str, articles: tuple[str, ...]) -> None:
    """Move articles, with their copies, to a story of their own.

    Example: newsline correct split-story s1 ferry-07 ferry-08
    """
    _make("split_story", story, articles)


@action("move", "article", "story")
def move_article(article: str, story: str) -> None:
    """Move an article, with its copies, to another story.

    Example: newsline correct move ferry-07 s2
    """
    _make("move_article", article, story)


@action("published", "article", click.argument("day", type=Day()))
def set_published(article: str, day: date) -> None:
    """Fix an article's publication date, and read it again with that date.

    Example: newsline correct published ferry-03 2024-03-07
    """
    _make("set_published", article, day)


@action("remove-article", "article")
def remove_article(article: str) -> None:
    """Leave an article out. Unlike `newsline remove`, this can be undone.

    Example: newsline correct remove-article ferry-03
    """
    _make("remove_article", article)


@action("undo", "correction")
def undo(correction: str) -> None:
    """Take a correction back.

    Example: newsline correct undo c3
    """
    _make("undo", correction)


@correct.command("list")
@click.option("--all", "everything", is_flag=True, help="Also those that were undone, and the undos.")
@database_option
def list_corrections(everything: bool) -> None:
    """List the corrections, with who made them and when.

    Example: newsline correct list --all
    """
    from newsline.timeline.corrections.actions import Action

    rows = (
        (made.id, f"{made.made_at:%Y-%m-%d %H:%M}", made.author, made.state, made.description)
        for made in archive().corrections()
        if everything or not (made.undone_by or made.action is Action.UNDO)
    )
    say_table(("ID", "MADE (UTC)", "AUTHOR", "STATE", "WHAT"), rows)
