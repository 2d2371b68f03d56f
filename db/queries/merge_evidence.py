"""The reports of an event, and why they are taken for one."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest
from typing import Any

from sqlalchemy import Connection, Row, select
from sqlalchemy.orm import aliased

from newsline.db.queries.citations import Citation, cite_mentions
from newsline.db.queries.paging import Page, slice_of
from newsline.db.queries.storylines import Entry
from newsline.db.schema import ArticleRow, EventRow, MentionRow, MergeLinkRow
from newsline.timeline.analysis import MentionId
from newsline.timeline.coreference import Reason
from newsline.timeline.events import EventId

LEFT, RIGHT = aliased(MentionRow), aliased(MentionRow)
LINKS = (
    select(MergeLinkRow)
    .join(LEFT, LEFT.id == MergeLinkRow.left_id)
    .join(RIGHT, RIGHT.id == MergeLinkRow.right_id)
)


@dataclass(frozen=True, slots=True)
class Match:
    left: Citation
    right: Citation
    probability: float
    reasons: tuple[Reason, ...]
    doubt: str | None


def report_page(connection: Connection, event: Entry, number: int, size: int) -> Page[Citation]:
    """Source by source: the best sentence and its source first, then the one that had it earliest.

    Where they take several pages, each source gets a share of each, so that the first shows the breadth.
    """
    query = select(MentionRow.id, ArticleRow.source).join(ArticleRow).where(MentionRow.event_id == event.id)
    query = query.order_by(
        MentionRow.id != (event.best.mention if event.best else ""),
        ArticleRow.published.nulls_last(),
        ArticleRow.copy_of.is_not(None),
        MentionRow.article_id,
        MentionRow.start,
    )
    by_source: dict[str | None, list[MentionId]] = {}
    for mention, source in connection.execute(query).all():
        by_source.setdefault(source, []).append(mention)
    in_turn = chain.from_iterable(zip_longest(*by_source.values()))
    page = slice_of(list(filter(None, in_turn)), number, size)
    citations = cite_mentions(connection, page.items)
    return page.holding([citations[m] for reports in by_source.values() for m in reports if m in citations])


def match_page(connection: Connection, event: EventId, number: int, size: int) -> Page[Match]:
    """The doubtful and the weak first."""
    query = LINKS.where(LEFT.event_id == event, RIGHT.event_id == event, MergeLinkRow.merged)
    query = query.order_by(MergeLinkRow.doubt.is_(None), MergeLinkRow.probability, MergeLinkRow.number)
    # Their numbers are read once, where counting them and then sorting whole rows would search twice.
    page = slice_of(connection.scalars(query.with_only_columns(MergeLinkRow.number)).all(), number, size)
    story = select(EventRow.story_id).where(EventRow.id == event).scalar_subquery()
    shown = select(MergeLinkRow).where(MergeLinkRow.story_id == story, MergeLinkRow.number.in_(page.items))
    links = {link.number: link for link in connection.execute(shown)}
    return page.holding(matches(connection, [links[number] for number in page.items]))


def smaller_side(connection: Connection, match: Match) -> list[MentionId]:
    """The mentions that would leave the event if this link were cut."""
    import networkx as nx

    event, ends = match.left.event, (match.left.mention, match.right.mention)
    query = LINKS.where(LEFT.event_id == event, RIGHT.event_id == event, MergeLinkRow.merged)
    tree = nx.Graph(map(tuple, connection.execute(query.with_only_columns(LEFT.id, RIGHT.id))))
    tree.remove_edges_from([ends])
    tree.add_nodes_from(ends)
    return sorted(min((nx.node_connected_component(tree, end) for end in reversed(ends)), key=len))


def matches(connection: Connection, links: Sequence[Row[Any]]) -> list[Match]:
    """From rows of `MergeLinkRow`."""
    citations = cite_mentions(connection, {end for link in links for end in (link.left_id, link.right_id)})
    return [
        Match(
            citations[link.left_id],
            citations[link.right_id],
            link.probability,
            tuple(Reason(*reason) for reason in link.reasons),
            link.doubt,
        )
        for link in links
    ]
