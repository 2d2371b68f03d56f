"""A story's entities as rows."""

from collections.abc import Mapping, Sequence

from sqlalchemy import Connection, delete, select

from newsline.db.articles import digest
from newsline.db.bulk import insert_rows
from newsline.db.schema import EntityMentionRow, EntityNameRow, EntityRow
from newsline.timeline.coreference import Entity
from newsline.timeline.names import name_keys


def entity_id(story: str, name: str) -> str:
    return f"{story}-{digest(name)[:10]}"


def clear_entities(connection: Connection, story: str) -> None:
    entities = select(EntityRow.id).where(EntityRow.story_id == story)
    connection.execute(delete(EntityNameRow).where(EntityNameRow.entity_id.in_(entities)))
    connection.execute(delete(EntityMentionRow).where(EntityMentionRow.entity_id.in_(entities)))
    connection.execute(delete(EntityRow).where(EntityRow.story_id == story))


def add_entities(connection: Connection, by_story: Mapping[str, Sequence[Entity]]) -> None:
    named = {entity_id(story, each.name): (story, each) for story, own in by_story.items() for each in own}
    rows = (
        {
            "id": id,
            "story_id": story,
            "kind": entity.kind,
            "mentions": len(entity.mentions),
            "name": entity.name,
        }
        for id, (story, entity) in named.items()
    )
    insert_rows(connection, EntityRow, rows)
    names = (
        {"entity_id": id, "number": number, "name": name, "key": key}
        for id, (_, entity) in named.items()
        for number, (key, name) in enumerate(_search_keys(entity).items())
    )
    insert_rows(connection, EntityNameRow, names)
    mentions = (
        {"entity_id": id, "number": number, "article_id": article, "start": span.start, "stop": span.end}
        for id, (_, entity) in named.items()
        for number, (article, span) in enumerate(entity.mentions)
    )
    insert_rows(connection, EntityMentionRow, mentions)


def _search_keys(entity: Entity) -> dict[str, str]:
    names = [*entity.aliases, entity.name]
    return {digest(key): name for name in names for key in sorted(name_keys(name))}
