"""Labels, notes, titles, hiding, pinning and verifying, laid over a story that is already solved."""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, select, update

from newsline.db.articles import revisions
from newsline.db.bulk import insert_rows, rows_among
from newsline.db.schema import ArticleRow, CorrectionRow, EventCorrectionRow, EventRow, MentionRow, StoryRow
from newsline.db.writing.events import added_by_hand
from newsline.timeline.corrections.actions import EVENT_MARKS, Action, Correction
from newsline.timeline.corrections.following import Follower, Revision, article_of, up_to_date
from newsline.timeline.corrections.partition import home_of
from newsline.timeline.events import EventId

FLAGS = {Action.HIDE: "hidden", Action.PIN: "pinned", Action.VERIFY: "verified"}


def apply_marks(connection: Connection, story: str, corrections: Sequence[Correction]) -> None:
    """Wipes the story's marks and lays those in force again, so an undo takes the same path."""
    titles = [c.text for c in corrections if c.action is Action.TITLE]
    title = titles[-1] if titles else StoryRow.drafted_title
    connection.execute(update(StoryRow).where(StoryRow.id == story).values(title=title))

    marked = (
        EventRow.hidden | EventRow.pinned | EventRow.verified | (EventRow.label != EventRow.drafted_label)
    )
    unmarked = update(EventRow).values(
        hidden=False, pinned=False, verified=False, label=EventRow.drafted_label
    )
    connection.execute(unmarked.where(EventRow.story_id == story, marked))
    marks = select(CorrectionRow.id).where(CorrectionRow.action.in_(EVENT_MARKS))
    links = delete(EventCorrectionRow).where(EventCorrectionRow.story_id == story)
    connection.execute(links.where(EventCorrectionRow.correction_id.in_(marks)))
    if not corrections:
        return

    added = added_by_hand(connection, [story])
    values: dict[EventId, dict[str, object]] = {
        added[c.id]: {"label": c.text, "pinned": True} for c in corrections if c.id in added
    }
    relevant = [c for c in corrections if c.action in EVENT_MARKS or c.action is Action.SPLIT]
    homes, revised = _homes(connection, story, relevant)
    homes |= added
    rows = []
    for correction in up_to_date(relevant, Follower(homes, revised)):
        if correction.action in EVENT_MARKS and (event := home_of(correction.targets[0], homes)):
            rows.append(
                {"correction_id": correction.id, "event_id": event, "story_id": story, "conflict": None}
            )
            if correction.action is Action.LABEL:
                values.setdefault(event, {})["label"] = correction.text
            elif correction.action in FLAGS:
                values.setdefault(event, {})[FLAGS[correction.action]] = True
    insert_rows(connection, EventCorrectionRow, rows)
    for event, changed in values.items():
        connection.execute(update(EventRow).where(EventRow.id == event).values(changed))


def _homes(
    connection: Connection, story: str, corrections: Sequence[Correction]
) -> tuple[dict[str, EventId], list[Revision]]:
    """The events of the mentions in just those articles that the corrections name."""
    named = {article_of(anchor) for c in corrections for anchors in c.targets for anchor in anchors}
    articles = set(connection.scalars(select(ArticleRow.id).where(ArticleRow.story_id == story)))
    revised = [revision for revision in revisions(connection, articles) if revision.earlier in named]
    wanted = (named & articles) | {revision.current for revision in revised}
    mentions = select(MentionRow.id, MentionRow.event_id)
    return dict(rows_among(connection, mentions, MentionRow.article_id, wanted)), revised
