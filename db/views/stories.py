"""Views of stories, and of the articles and entities in them."""

from sqlalchemy import select

from newsline.db.schema import ArticleRow, EntityRow, StoryRow

STORIES = select(
    StoryRow.id.label("story_id"),
    StoryRow.title,
    StoryRow.articles,
    StoryRow.sources,
    StoryRow.events,
    StoryRow.disputes,
    StoryRow.first_published,
    StoryRow.last_published,
    StoryRow.solver_status,
    StoryRow.solver_gap,
)

# How every view that quotes an article names it.
CITED = (
    ArticleRow.id.label("article_id"),
    ArticleRow.source,
    ArticleRow.published,
    ArticleRow.title.label("headline"),
    ArticleRow.url,
)

ARTICLES = select(
    *CITED,
    ArticleRow.story_id,
    ArticleRow.external_id,
    ArticleRow.published_at,
    ArticleRow.published_from,
    ArticleRow.copy_of,
    ArticleRow.text,
).where(ArticleRow.story_id.is_not(None))

ENTITIES = select(
    EntityRow.id.label("entity_id"), EntityRow.story_id, EntityRow.name, EntityRow.kind, EntityRow.mentions
)
