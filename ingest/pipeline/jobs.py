"""The two costly steps, as functions of plain values that any process can run."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import msgspec

from newsline.db.articles import Member
from newsline.db.writing.built import BuiltStory
from newsline.ingest.pipeline.process import without_collection
from newsline.ingest.pipeline.sharing import Shared
from newsline.ingest.trained import SHIPPED, Models
from newsline.timeline.articles import Article, ArticleId
from newsline.timeline.corrections.actions import Correction
from newsline.timeline.corrections.following import Revision
from newsline.timeline.drafts import Draft
from newsline.timeline.errors import NewslineError


@dataclass(frozen=True, slots=True)
class ArticleJob:
    id: ArticleId
    article: Article
    analyse: bool = True
    models: Shared[Models] | None = None  # None for the shipped ones
    version: str | None = None  # of the models, under which the analysis will be stored


@dataclass(frozen=True, slots=True)
class PackedReading:
    analysis: bytes | None
    profile: bytes


@dataclass(frozen=True, slots=True)
class StoryJob:
    members: Sequence[Member]
    name: str | None = None
    corrections: Sequence[Correction] = ()
    revisions: Sequence[Revision] = ()


def read_article(job: ArticleJob) -> PackedReading:
    from newsline.coref.stories import profile_article
    from newsline.ingest.analysis import analyse
    from newsline.ingest.inserts import without_inserts

    models = job.models.value if job.models else SHIPPED
    if job.version not in (None, models.version):
        raise NewslineError("a worker has other models: install the same Newsline on every machine")
    own_words = replace(job.article, text=without_inserts(job.article.text))
    return PackedReading(
        msgspec.msgpack.encode(analyse(job.article, models=models)) if job.analyse else None,
        msgspec.msgpack.encode(profile_article(job.id, own_words)),
    )


@without_collection()
def build_story(job: StoryJob) -> BuiltStory:
    from newsline.coref.entities import link_entities
    from newsline.coref.events import merge_mentions
    from newsline.coref.stories import story_title
    from newsline.timeline.assembly import assemble
    from newsline.timeline.merging import build_events

    reports = [member.report() for member in job.members]
    entities = link_entities(reports)
    coreference = merge_mentions(reports, entities)
    draft = Draft(entities, tuple(build_events(coreference.clusters, reports, entities)))
    assembly = assemble(draft, reports, job.corrections, job.revisions)
    return BuiltStory(job.name or story_title(reports), draft, coreference.links, assembly)
