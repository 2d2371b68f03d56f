"""The reports of an event, and why they are taken for one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, func, select
from sqlalchemy.orm import aliased

from newsline.db.queries.citations import Citation, cite_mentions
from newsline.db.queries.paging import Page, page_of
from newsline.db.schema import ArticleRow, MentionRow, MergeLinkRow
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


def report_page(connection: Connection, event: EventId, number: int, size: int) -> Page[Citation]:
    """Source by source, beginning with the one that had it first."""
    scoop = func.min(ArticleRow.published).over(partition_by=ArticleRow.source)
    query = select(MentionRow.id).join(ArticleRow).where(MentionRow.event_id == event)
    query = query.order_by(
        scoop.nulls_last(),
        func.count(ArticleRow.copy_of).over(partition_by=ArticleRow.source) > 0,
        ArticleRow.source.nulls_last(),
        ArticleRow.published.nulls_last(),
        MentionRow.article_id,
        MentionRow.start,
    )
    page = page_of(connection, query, number, size)
    citations = cite_mentions(connection, (row.id for row in page.items))
    return page.holding([citations[row.id] for row in page.items])


def match_page(connection: Connection, event: EventId, number: int, size: int) -> Page[Match]:
    """The doubtful and the weak first."""
    query = LINKS.where(LEFT.event_id == event, RIGHT.event_id == event, MergeLinkRow.merged)
    query = query.order_by(MergeLinkRow.doubt.is_(None), MergeLinkRow.probability, MergeLinkRow.number)
    page = page_of(connection, query, number, size)
    return page.holding(matches(connection, page.items))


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
