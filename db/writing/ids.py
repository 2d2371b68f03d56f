"""Lasting ids for rebuilt events and stories."""

from collections.abc import Collection, Mapping, Sequence

from sqlalchemy import Connection, bindparam, select, update

from newsline.db.bulk import delete_rows, insert_rows, rows_among
from newsline.db.counters import age, fresh_ids
from newsline.db.schema import RetiredIdRow
from newsline.timeline.corrections.following import article_of
from newsline.timeline.lineage import Lineage, trace_lineage


def carry_ids(
    connection: Connection,
    prefix: str,
    groups: Sequence[Sequence[str]],
    old_homes: Mapping[str, str],
    old_members: Mapping[str, str],
) -> Lineage:
    """`old_homes` maps today's members to their old ids; `old_members` gives one member of each old id."""
    retired = _retired(connection, prefix, {article_of(member) for group in groups for member in group})
    with fresh_ids(connection, prefix) as fresh:
        lineage = trace_lineage(groups, sorted(old_members, key=age), old_homes, retired, fresh)
    delete_rows(connection, RetiredIdRow.id, set(retired.values()).intersection(lineage.ids))
    rows = [
        {"id": old, "successor": heir, "member": old_members[old], "article_id": article_of(old_members[old])}
        for old, heir in lineage.ended.items()
    ]
    if rows:
        redirect = update(RetiredIdRow).where(RetiredIdRow.successor == bindparam("old"))
        redirections = [{"old": old, "heir": heir} for old, heir in lineage.ended.items()]
        connection.execute(redirect.values(successor=bindparam("heir")), redirections)
    insert_rows(connection, RetiredIdRow, rows)
    return lineage


def _retired(connection: Connection, prefix: str, articles: Collection[str]) -> dict[str, str]:
    query = select(RetiredIdRow.member, RetiredIdRow.id).where(RetiredIdRow.id.startswith(prefix))
    rows = rows_among(connection, query, RetiredIdRow.article_id, articles)
    return dict(sorted(rows, key=lambda row: -age(row.id)))
