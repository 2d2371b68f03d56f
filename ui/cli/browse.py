"""The commands that list what a database holds."""

from itertools import islice
from typing import TYPE_CHECKING

import click

from newsline.ui.cli.options import archive, database_option, selection_options
from newsline.ui.cli.terminal import say, say_table, warn

if TYPE_CHECKING:
    from newsline.db.queries.selection import Selection

STORIES_SHOWN = 10


@click.command()
@database_option
def stories() -> None:
    """List the stories, the largest first.

    Example: newsline stories
    """
    from newsline.ui.wording import published_span

    rows = ((s.id, s.articles, s.events, s.disputes, published_span(s), s.title) for s in archive().stories())
    say_table(("STORY", "ARTICLES", "EVENTS", "DISPUTED", "PUBLISHED", "TITLE"), rows)


@click.command()
@click.argument("story", required=False)
@selection_options
@database_option
def show(selection: "Selection") -> None:
    """Print a storyline. STORY is an id or words of a title; without it, the ten largest are printed.

    With --about and no STORY, it prints one timeline across all stories.

    Example: newsline show s1 --from 2024-03 --about "Brannock Ferries"
    """
    from newsline.ui.cli.storylines import say_entries, say_storyline

    if selection.about and not selection.story and (entries := archive().timeline(selection)):
        say_entries(entries, with_story=True)
        return
    found = list(islice(archive().storylines(selection), STORIES_SHOWN + 1))
    for number, storyline in enumerate(found[:STORIES_SHOWN]):
        if number:
            say()
        say_storyline(storyline)
    if len(found) > STORIES_SHOWN:
        warn(f"These are the {STORIES_SHOWN} largest stories. `newsline stories` lists them all.")
    if not any(storyline.entries for storyline in found):
        warn("No event matches." + (" --all also takes the minor ones." if selection.limit else ""))


@click.command()
@click.argument("event")
@database_option
def evidence(event: str) -> None:
    """Print every sentence that reports an event, with the id of each mention.

    Example: newsline evidence e12
    """
    from newsline.ui.cli.storylines import quotation, say_entries
    from newsline.ui.wording import attribution

    found, citations = archive().evidence(event)
    say_entries([found], with_story=True)
    for citation in citations:
        say(
            f"\n{citation.mention}  {attribution(citation)}{' (a copy)' if citation.copy_of else ''}",
            bold=True,
        )
        say(f"  {quotation(citation, marks=('[', ']'))}")


@click.command()
@click.argument("story", required=False)
@click.option("--undated", is_flag=True, help="Only those with no publication date.")
@database_option
def articles(story: str | None, undated: bool) -> None:
    """List the articles of one story, or of all.

    Example: newsline articles s1
    """
    rows = (
        (a.id, a.external_id, a.story_id, a.published or "undated", a.copy_of, a.source, a.title)
        for a in archive().articles(story)
        if not (undated and a.published)
    )
    say_table(("ARTICLE", "OWN ID", "STORY", "PUBLISHED", "COPY OF", "SOURCE", "TITLE"), rows)


@click.command()
@click.argument("story")
@database_option
def entities(story: str) -> None:
    """List a story's people, organisations and places, the most mentioned first.

    Example: newsline entities s1
    """
    say_table(
        ("NAME", "KIND", "MENTIONS", "ALSO CALLED"),
        ((e.name, e.kind, e.mentions, "; ".join(e.aliases)) for e in archive().entities(story)),
    )
