"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

NAME = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    _create_tables()


def _refers(column: str, target: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint([column], [target], deferrable=True, initially="DEFERRED")


def _create_tables() -> None:
    op.create_table(
        "analyses",
        sa.Column("id", NAME, nullable=False),
        sa.Column("text_hash", NAME, nullable=False),
        sa.Column("model", NAME, nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "counters",
        sa.Column("name", NAME, nullable=False),
        sa.Column("value", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("name"),
    )
    op.create_table(
        "model_files",
        sa.Column("name", NAME, nullable=False),
        sa.Column("models_id", NAME, nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("name"),
    )
    op.create_table(
        "retired_ids",
        sa.Column("id", NAME, nullable=False),
        sa.Column("successor", NAME),
        sa.Column("member", NAME, nullable=False),
        sa.Column("article_id", NAME, nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_retired_ids_article_id", "retired_ids", ["article_id"])
    op.create_index("ix_retired_ids_successor", "retired_ids", ["successor"])
    op.create_table(
        "runs",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("kind", NAME, nullable=False),
        sa.Column("started_at", sa.DateTime(), nullable=False),
        sa.Column("finished_at", sa.DateTime()),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "changes",
        sa.Column("run_id", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("kind", NAME, nullable=False),
        sa.Column("event_id", NAME, nullable=False),
        sa.Column("story_id", NAME, nullable=False),
        sa.Column("label", sa.Text(), nullable=False),
        sa.Column("detail", NAME, nullable=False),
        _refers("run_id", "runs.id"),
        sa.PrimaryKeyConstraint("run_id", "number"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_changes_story_id_run_id_kind", "changes", ["story_id", "run_id", "kind"])
    op.create_table(
        "corrections",
        sa.Column("id", NAME, nullable=False),
        sa.Column("run_id", sa.Integer(), nullable=False),
        sa.Column("action", NAME, nullable=False),
        sa.Column("author", sa.Text(), nullable=False),
        sa.Column("made_at", sa.DateTime(), nullable=False),
        sa.Column("undoes", NAME),
        sa.Column("earliest", sa.Date()),
        sa.Column("latest", sa.Date()),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("description", sa.Text(), nullable=False),
        sa.Column("targets", sa.JSON(), nullable=False),
        _refers("run_id", "runs.id"),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("run_id"),
        sa.UniqueConstraint("undoes"),
    )
    op.create_table(
        "stories",
        sa.Column("id", NAME, nullable=False),
        sa.Column("fingerprint", NAME, nullable=False),
        sa.Column("entities_digest", NAME, nullable=False),
        sa.Column("run_id", sa.Integer(), nullable=False),
        sa.Column("articles", sa.Integer(), nullable=False),
        sa.Column("sources", sa.Integer(), nullable=False),
        sa.Column("events", sa.Integer(), nullable=False),
        sa.Column("disputes", sa.Integer(), nullable=False),
        sa.Column("first_published", sa.Date()),
        sa.Column("last_published", sa.Date()),
        sa.Column("solver_status", NAME, nullable=False),
        sa.Column("solver_gap", sa.Double(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("drafted_title", sa.Text(), nullable=False),
        _refers("run_id", "runs.id"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "articles",
        sa.Column("id", NAME, nullable=False),
        sa.Column("story_id", NAME),
        sa.Column("analysis_id", NAME),
        sa.Column("copy_of", NAME),
        sa.Column("identity", NAME, nullable=False),
        sa.Column("replaced_by", NAME),
        sa.Column("doomed", sa.Boolean(), nullable=False),
        sa.Column("run_id", sa.Integer(), nullable=False),
        sa.Column("story_name", sa.Text()),
        sa.Column("published", sa.Date()),
        sa.Column("published_at", NAME),
        sa.Column("published_from", NAME),
        sa.Column("delivered_published", sa.Date()),
        sa.Column("delivered_at", NAME),
        sa.Column("delivered_from", NAME),
        sa.Column("updated", NAME),
        sa.Column("text_hash", NAME, nullable=False),
        sa.Column("has_own_id", sa.Boolean(), nullable=False),
        sa.Column("external_id", sa.Text(), nullable=False),
        sa.Column("source", sa.Text()),
        sa.Column("title", sa.Text()),
        sa.Column("url", sa.Text()),
        sa.Column("text", sa.Text(), nullable=False),
        _refers("analysis_id", "analyses.id"),
        _refers("run_id", "runs.id"),
        _refers("story_id", "stories.id"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_articles_analysis_id", "articles", ["analysis_id"])
    op.create_index("ix_articles_identity", "articles", ["identity"])
    op.create_index("ix_articles_replaced_by", "articles", ["replaced_by"])
    op.create_index("ix_articles_story_id", "articles", ["story_id"])
    op.create_table(
        "drafts",
        sa.Column("story_id", NAME, nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=False),
        _refers("story_id", "stories.id"),
        sa.PrimaryKeyConstraint("story_id"),
    )
    op.create_table(
        "entities",
        sa.Column("id", NAME, nullable=False),
        sa.Column("story_id", NAME, nullable=False),
        sa.Column("kind", NAME, nullable=False),
        sa.Column("mentions", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        _refers("story_id", "stories.id"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_entities_story_id", "entities", ["story_id"])
    op.create_table(
        "events",
        sa.Column("id", NAME, nullable=False),
        sa.Column("story_id", NAME, nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("salience", sa.Double(), nullable=False),
        sa.Column("rank", sa.Integer()),
        sa.Column("status", NAME, nullable=False),
        sa.Column("earliest", sa.Date()),
        sa.Column("latest", sa.Date()),
        sa.Column("precision", NAME, nullable=False),
        sa.Column("basis", NAME, nullable=False),
        sa.Column("disputed", sa.Boolean(), nullable=False),
        sa.Column("edtf", NAME, nullable=False),
        sa.Column("date_text", NAME, nullable=False),
        sa.Column("sources", sa.Integer(), nullable=False),
        sa.Column("best_mention_id", NAME),
        sa.Column("earliest_from", NAME),
        sa.Column("latest_from", NAME),
        sa.Column("hidden", sa.Boolean(), nullable=False),
        sa.Column("pinned", sa.Boolean(), nullable=False),
        sa.Column("verified", sa.Boolean(), nullable=False),
        sa.Column("digest", sa.LargeBinary(), nullable=False),
        sa.Column("thread", sa.Text()),
        sa.Column("label", sa.Text(), nullable=False),
        sa.Column("drafted_label", sa.Text(), nullable=False),
        _refers("story_id", "stories.id"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(
        "ix_events_story_id_disputed",
        "events",
        ["story_id", "disputed"],
        sqlite_where=sa.text("disputed = 1"),
        postgresql_where=sa.text("disputed"),
    )
    op.create_index("ix_events_story_id_rank", "events", ["story_id", "rank"])
    op.create_index(
        "ix_events_worth_a_row",
        "events",
        ["story_id"],
        sqlite_where=sa.text("pinned = 1 OR rank IS NOT NULL"),
        postgresql_where=sa.text("pinned OR rank IS NOT NULL"),
    )
    op.create_table(
        "merge_links",
        sa.Column("story_id", NAME, nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("left_id", NAME, nullable=False),
        sa.Column("right_id", NAME, nullable=False),
        sa.Column("probability", sa.Double(), nullable=False),
        sa.Column("merged", sa.Boolean(), nullable=False),
        sa.Column("doubt", sa.Text()),
        sa.Column("reasons", sa.JSON(), nullable=False),
        _refers("story_id", "stories.id"),
        sa.PrimaryKeyConstraint("story_id", "number"),
    )
    op.create_index("ix_merge_links_left_id", "merge_links", ["left_id"])
    op.create_index("ix_merge_links_right_id", "merge_links", ["right_id"])
    op.create_table(
        "date_evidence",
        sa.Column("event_id", NAME, nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("mention_id", NAME, nullable=False),
        sa.Column("earliest", sa.Date()),
        sa.Column("latest", sa.Date()),
        sa.Column("precision", NAME, nullable=False),
        sa.Column("kind", NAME, nullable=False),
        sa.Column("confidence", sa.Double(), nullable=False),
        sa.Column("accepted", sa.Boolean(), nullable=False),
        sa.Column("words_start", sa.Integer()),
        sa.Column("words_stop", sa.Integer()),
        _refers("event_id", "events.id"),
        sa.PrimaryKeyConstraint("event_id", "number"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "developments",
        sa.Column("event_id", NAME, nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("mention_id", NAME, nullable=False),
        sa.Column("published", sa.Date()),
        sa.Column("status", NAME, nullable=False),
        sa.Column("figures", sa.Text(), nullable=False),
        _refers("event_id", "events.id"),
        sa.PrimaryKeyConstraint("event_id", "number"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "entity_mentions",
        sa.Column("entity_id", NAME, nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("article_id", NAME, nullable=False),
        sa.Column("start", sa.Integer(), nullable=False),
        sa.Column("stop", sa.Integer(), nullable=False),
        _refers("article_id", "articles.id"),
        _refers("entity_id", "entities.id"),
        sa.PrimaryKeyConstraint("entity_id", "number"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_entity_mentions_article_id", "entity_mentions", ["article_id"])
    op.create_table(
        "entity_names",
        sa.Column("entity_id", NAME, nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("key", NAME, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        _refers("entity_id", "entities.id"),
        sa.PrimaryKeyConstraint("entity_id", "number"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_entity_names_key", "entity_names", ["key"])
    op.create_table(
        "event_corrections",
        sa.Column("correction_id", NAME, nullable=False),
        sa.Column("event_id", NAME, nullable=False),
        sa.Column("story_id", NAME, nullable=False),
        sa.Column("conflict", NAME),
        _refers("correction_id", "corrections.id"),
        _refers("event_id", "events.id"),
        _refers("story_id", "stories.id"),
        sa.PrimaryKeyConstraint("correction_id", "event_id"),
    )
    op.create_index("ix_event_corrections_event_id", "event_corrections", ["event_id"])
    op.create_index("ix_event_corrections_story_id", "event_corrections", ["story_id"])
    op.create_table(
        "event_entities",
        sa.Column("event_id", NAME, nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("entity_id", NAME, nullable=False),
        _refers("entity_id", "entities.id"),
        _refers("event_id", "events.id"),
        sa.PrimaryKeyConstraint("event_id", "number"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_event_entities_entity_id", "event_entities", ["entity_id"])
    op.create_table(
        "mentions",
        sa.Column("id", NAME, nullable=False),
        sa.Column("article_id", NAME, nullable=False),
        sa.Column("event_id", NAME, nullable=False),
        sa.Column("sentence", sa.Integer(), nullable=False),
        sa.Column("start", sa.Integer(), nullable=False),
        sa.Column("stop", sa.Integer(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("lemma", sa.Text(), nullable=False),
        sa.Column("label", sa.Text(), nullable=False),
        sa.Column("event_class", NAME, nullable=False),
        sa.Column("axis", NAME, nullable=False),
        sa.Column("status", NAME, nullable=False),
        sa.Column("confidence", sa.Double(), nullable=False),
        sa.Column("speaker", sa.Text()),
        _refers("article_id", "articles.id"),
        _refers("event_id", "events.id"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_mentions_article_id_start", "mentions", ["article_id", "start"])
    op.create_index("ix_mentions_event_id", "mentions", ["event_id"])
    op.create_table(
        "order_evidence",
        sa.Column("source_id", NAME, nullable=False),
        sa.Column("relation_number", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("source_mention_id", NAME, nullable=False),
        sa.Column("target_mention_id", NAME, nullable=False),
        sa.Column("relation", NAME, nullable=False),
        sa.Column("kind", NAME, nullable=False),
        sa.Column("weight", sa.Double(), nullable=False),
        sa.Column("signal_start", sa.Integer()),
        sa.Column("signal_stop", sa.Integer()),
        _refers("source_id", "events.id"),
        sa.PrimaryKeyConstraint("source_id", "relation_number", "number"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "profiles",
        sa.Column("article_id", NAME, nullable=False),
        sa.Column("published", sa.Date()),
        sa.Column("content", sa.LargeBinary(), nullable=False),
        _refers("article_id", "articles.id"),
        sa.PrimaryKeyConstraint("article_id"),
    )
    op.create_table(
        "relations",
        sa.Column("source_id", NAME, nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("target_id", NAME, nullable=False),
        sa.Column("relation", NAME, nullable=False),
        sa.Column("basis", NAME, nullable=False),
        sa.Column("interval", NAME),
        sa.Column("causal", sa.Boolean(), nullable=False),
        sa.Column("overruled", sa.Boolean(), nullable=False),
        sa.Column("correction_id", NAME),
        _refers("source_id", "events.id"),
        _refers("target_id", "events.id"),
        sa.PrimaryKeyConstraint("source_id", "number"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_relations_target_id", "relations", ["target_id"])
    op.create_table(
        "sentences",
        sa.Column("article_id", NAME, nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("start", sa.Integer(), nullable=False),
        sa.Column("stop", sa.Integer(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        _refers("article_id", "articles.id"),
        sa.PrimaryKeyConstraint("article_id", "number"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "times",
        sa.Column("article_id", NAME, nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("start", sa.Integer(), nullable=False),
        sa.Column("stop", sa.Integer(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("type", NAME, nullable=False),
        sa.Column("value", NAME, nullable=False),
        sa.Column("mod", NAME),
        sa.Column("earliest", sa.Date()),
        sa.Column("latest", sa.Date()),
        sa.Column("precision", NAME, nullable=False),
        _refers("article_id", "articles.id"),
        sa.PrimaryKeyConstraint("article_id", "number"),
        sqlite_with_rowid=False,
    )
