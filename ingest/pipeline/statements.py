"""From what an analyst asks for, in ids and names, to a correction tied to words. One function an action."""

from collections.abc import Sequence
from datetime import date

from sqlalchemy import Connection

from newsline.db.articles import delivered_articles, placements
from newsline.db.corrections import Statement, correction_log
from newsline.db.queries.anchors import entity_mentions, event_anchors, story_anchors, with_copies
from newsline.db.queries.lookup import find_article, find_entity, find_story
from newsline.db.queries.storylines import Entry, entry
from newsline.db.runs import interrupted_correction
from newsline.timeline.analysis import Status
from newsline.timeline.corrections.actions import Action, Anchors
from newsline.timeline.corrections.following import article_of
from newsline.timeline.days import DayRange
from newsline.timeline.errors import NewslineError
from newsline.timeline.names import name_key
from newsline.timeline.phrasing import describe_days

LONGEST_TEXT = 10_000  # characters of a label, a note, a title or a name


def set_date(connection: Connection, event: str, days: DayRange) -> Statement:
    if days == DayRange():
        raise NewslineError("A date needs at least one bound. To take an earlier date back, undo it.")
    found = entry(connection, event)
    description = f"{_named(found)} is dated {describe_days(_in_order(days))}"
    return Statement(Action.DATE, description, (event_anchors(connection, found),), days=days)


def put_before(connection: Connection, first: str, second: str) -> Statement:
    return _of_two_events(connection, Action.BEFORE, first, second, "comes before")


def merge_events(connection: Connection, first: str, second: str) -> Statement:
    return _of_two_events(connection, Action.MERGE, first, second, "is the same as")


def split_event(connection: Connection, event: str, mentions: Sequence[str]) -> Statement:
    """Each of `mentions` is a mention's id, or an article, for all its mentions of the event."""
    found = entry(connection, event)
    members = event_anchors(connection, found)
    leaving: set[str] = set()
    for reference in mentions:
        chosen = [reference] if reference in members else _in_article(connection, members, reference)
        if not chosen:
            raise NewslineError(
                f'{found.id} has no mention "{reference}". `newsline evidence {found.id}` lists them.'
            )
        leaving.update(chosen)
    description = f"{_named(found)} loses {', '.join(sorted(leaving))} to an event of their own"
    return Statement(Action.SPLIT, description, _divided(members, leaving, f"mentions of {found.id}"))


def set_status(connection: Connection, event: str, status: str) -> Statement:
    if status not in list(Status):
        raise NewslineError(f'"{status}" is not a status. Give one of {", ".join(Status)}.')
    return _of_event(connection, Action.STATUS, event, f"has the status {status}", status)


def set_label(connection: Connection, event: str, label: str) -> Statement:
    return _of_event(connection, Action.LABEL, event, f'is labelled "{_text(label)}"', _text(label))


def add_note(connection: Connection, event: str, note: str) -> Statement:
    return _of_event(connection, Action.NOTE, event, f'has the note "{_text(note)}"', _text(note))


def hide(connection: Connection, event: str) -> Statement:
    return _of_event(connection, Action.HIDE, event, "is hidden")


def pin(connection: Connection, event: str) -> Statement:
    return _of_event(connection, Action.PIN, event, "is pinned")


def verify(connection: Connection, event: str) -> Statement:
    return _of_event(connection, Action.VERIFY, event, "is verified")


def add_event(connection: Connection, story: str, label: str, days: DayRange | None = None) -> Statement:
    story = find_story(connection, story)
    description = f'{story} gains "{_text(label)}", {describe_days(_in_order(days or DayRange()))}'
    return Statement(Action.ADD, description, (story_anchors(connection, story),), _text(label), days)


def merge_entities(connection: Connection, story: str, kept: str, other: str) -> Statement:
    story = find_story(connection, story)
    ids = [find_entity(connection, story, name) for name in (kept, other)]
    if ids[0] == ids[1]:
        raise NewslineError(f'"{kept}" and "{other}" are one entity already.')
    targets = tuple(tuple(entity_mentions(connection, id)) for id in ids)
    return Statement(Action.MERGE_ENTITIES, f'in {story}, "{other}" is "{kept}"', targets)


def split_entity(
    connection: Connection, story: str, entity: str, name: str, articles: Sequence[str] = ()
) -> Statement:
    """The mentions in `articles`, or else those that read `name`, become an entity of that name."""
    story = find_story(connection, story)
    mentions = entity_mentions(connection, find_entity(connection, story, entity))
    if articles:
        leaving = {m for reference in articles for m in _in_article(connection, tuple(mentions), reference)}
    else:
        leaving = {m for m, words in mentions.items() if f" {name_key(name)} " in f" {name_key(words)} "}
    targets = _divided(tuple(mentions), leaving, f'mentions of "{entity}"')
    return Statement(Action.SPLIT_ENTITY, f'in {story}, "{name}" is not "{entity}"', targets, _text(name))


def set_title(connection: Connection, story: str, title: str) -> Statement:
    story = find_story(connection, story)
    return Statement(
        Action.TITLE, f'{story} is titled "{_text(title)}"', (story_anchors(connection, story),), _text(title)
    )


def merge_stories(connection: Connection, first: str, second: str) -> Statement:
    first, second = find_story(connection, first), find_story(connection, second)
    if first == second:
        raise NewslineError(f"Both are story {first} already.")
    targets = (story_anchors(connection, first), story_anchors(connection, second))
    return Statement(Action.MERGE_STORIES, f"{first} and {second} are one story", targets)


def split_story(connection: Connection, story: str, articles: Sequence[str]) -> Statement:
    story = find_story(connection, story)
    members = story_anchors(connection, story)
    leaving = tuple(find_article(connection, reference) for reference in articles)
    if strangers := set(leaving).difference(members):
        raise NewslineError(f"Article {min(strangers)} is not in story {story}.")
    targets = _divided(members, set(with_copies(connection, story, leaving)), f"articles of {story}")
    return Statement(
        Action.SPLIT_STORY, f"{story} loses {', '.join(articles)} to a story of their own", targets
    )


def move_article(connection: Connection, article: str, story: str) -> Statement:
    """Its copies go with it."""
    story = find_story(connection, story)
    id, home, named = _shown_article(connection, article)
    if home == story:
        raise NewslineError(f"Article {article} is in story {story} already.")
    targets = (with_copies(connection, home, (id,)), story_anchors(connection, story))
    return Statement(Action.MOVE, f"{named} belongs in {story}", targets)


def set_published(connection: Connection, article: str, day: date) -> Statement:
    id, _, named = _shown_article(connection, article)
    return Statement(Action.PUBLISHED, f"{named} was published on {day}", ((id,),), days=DayRange(day, day))


def remove_article(connection: Connection, article: str) -> Statement:
    """Its text stays stored, so that this can be undone."""
    id, _, named = _shown_article(connection, article)
    return Statement(Action.REMOVE_ARTICLE, f"{named} is left out", ((id,),))


def undo(connection: Connection, correction: str) -> Statement:
    made = next((made for made in correction_log(connection) if made.id == correction.strip().lower()), None)
    if made is None:
        raise NewslineError(f'There is no correction "{correction}". `newsline correct list` lists them.')
    cut_short = interrupted_correction(connection)
    if made.undone_by and not (cut_short and cut_short.id == made.undone_by):
        raise NewslineError(f"{made.id} was undone already, by {made.undone_by}.")
    if made.action is Action.UNDO:
        raise NewslineError(f"{made.id} is itself an undo. Make the correction again instead.")
    return Statement(Action.UNDO, f"undoes {made.id}: {made.description}", undoes=made.id)


def _of_event(
    connection: Connection, action: Action, event: str, predicate: str, text: str = ""
) -> Statement:
    found = entry(connection, event)
    return Statement(action, f"{_named(found)} {predicate}", (event_anchors(connection, found),), text)


def _of_two_events(connection: Connection, action: Action, first: str, second: str, verb: str) -> Statement:
    one, other = entry(connection, first), entry(connection, second)
    if one.id == other.id:
        merges = [m.id for m in correction_log(connection) if m.action is Action.MERGE and one.id in m.events]
        cause = f", merged by {', '.join(merges)}" if merges else ""
        raise NewslineError(f"{first} and {second} are one event{cause}. Name two.")
    if one.story != other.story:
        raise NewslineError(
            f"{one.id} is in story {one.story} and {other.id} in {other.story}. Merge the stories first."
        )
    targets = (event_anchors(connection, one), event_anchors(connection, other))
    return Statement(action, f"{_named(one)} {verb} {_named(other)}", targets)


def _shown_article(connection: Connection, reference: str) -> tuple[str, str, str]:
    """Its id, its story, and what to call it."""
    id = find_article(connection, reference)
    story = placements(connection, [id])[id]
    if story is None:
        raise NewslineError(
            f"Article {reference} is in no story. `newsline correct list` shows if it was left out."
        )
    return id, story, f"article {id} ({delivered_articles(connection, [id])[id].external_id})"


def _in_article(connection: Connection, mentions: Anchors, reference: str) -> list[str]:
    articles = delivered_articles(connection, set(map(article_of, mentions)))
    chosen = {id for id, article in articles.items() if reference in (id, article.external_id, article.url)}
    return [mention for mention in mentions if article_of(mention) in chosen]


def _divided(members: Anchors, leaving: set[str], things: str) -> tuple[Anchors, Anchors]:
    staying = tuple(member for member in members if member not in leaving)
    if not (staying and leaving):
        raise NewslineError(
            f"That takes {'all' if leaving else 'none'} of the {things}. A split takes some and leaves some."
        )
    return tuple(sorted(leaving)), staying


def _named(event: Entry) -> str:
    return f'{event.id} "{event.label}"'


def _in_order(days: DayRange) -> DayRange:
    if days.first > days.last:
        raise NewslineError(f"The range from {days.first} to {days.last} ends before it begins.")
    return days


def _text(text: str) -> str:
    if not 0 < len(text.strip()) <= LONGEST_TEXT:
        raise NewslineError(f"The text has {len(text.strip())} characters. Give from 1 to {LONGEST_TEXT:,}.")
    return text.replace("\0", " ").encode(errors="replace").decode().strip()  # what a database can hold
