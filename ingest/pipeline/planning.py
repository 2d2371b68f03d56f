"""What the stories should be, given every article and correction, and where the stored ones differ.

Nothing records that work is pending: a plan finds it, whoever left it and however that run ended.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date

import networkx as nx
from sqlalchemy import Connection

from newsline.coref.copies import find_copies
from newsline.coref.stories import ArticleProfile, group_stories
from newsline.db.articles import Standing, digest, standings
from newsline.db.corrections import corrections_in_force
from newsline.db.counters import CORRECTION, read_counter
from newsline.db.trained import models_id
from newsline.db.writing.stories import story_fingerprints
from newsline.ingest.trained import model_version, trained_id
from newsline.timeline.articles import Article, ArticleId
from newsline.timeline.corrections.actions import Action, Correction
from newsline.timeline.corrections.partition import home_of
from newsline.timeline.corrections.stories import by_story, correct_groups, on_current_versions


@dataclass(frozen=True, slots=True)
class Inputs:
    standings: dict[ArticleId, Standing]
    corrections: list[Correction]
    corrections_made: int  # the log's length, undos and all
    fingerprints: dict[str, str]  # of the stored stories
    published: dict[ArticleId, date | None]  # the articles that belong on show, with their corrected days
    models: str | None  # the id of the database's trained models

    @classmethod
    def load(cls, connection: Connection) -> "Inputs":
        stored = {standing.id: standing for standing in standings(connection)}
        successors = {s.id: s.replaced_by for s in stored.values() if s.replaced_by}
        corrections = on_current_versions(corrections_in_force(connection), successors)
        published = {s.id: s.delivered_published for s in stored.values() if not (s.replaced_by or s.doomed)}
        for correction in corrections:
            if correction.action is Action.REMOVE_ARTICLE:
                published.pop(correction.targets[0][0], None)
            elif (
                correction.action is Action.PUBLISHED
                and correction.days
                and correction.targets[0][0] in published
            ):
                published[correction.targets[0][0]] = correction.days.day
        return cls(
            stored,
            corrections,
            read_counter(connection, CORRECTION),
            story_fingerprints(connection),
            published,
            models_id(connection),
        )

    @property
    def model(self) -> str:
        return model_version(self.models)

    def corrected(self, id: ArticleId, article: Article) -> Article:
        if self.published[id] == article.published:
            return article
        return replace(article, published=self.published[id], published_at=None, published_from="analyst")


@dataclass(frozen=True, slots=True)
class Group:
    """The articles of a story to be."""

    number: int
    articles: tuple[ArticleId, ...]
    name: str | None
    fingerprint: str


@dataclass(frozen=True, slots=True)
class Exchange:
    """Stored stories and the groups that replace them, bound together by the articles that they trade."""

    old: tuple[str, ...]
    new: tuple[Group, ...]

    @property
    def articles(self) -> list[ArticleId]:
        return [article for group in self.new for article in group.articles]


@dataclass(frozen=True, slots=True)
class Plan:
    inputs: Inputs
    copies: dict[ArticleId, ArticleId]
    homes: dict[ArticleId, int]  # each article's group, which its earlier versions share
    corrections: dict[int, list[Correction]]
    exchanges: list[Exchange]  # the largest first


def plan_stories(inputs: Inputs, profiles: Sequence[ArticleProfile], required_model: str | None) -> Plan:
    """With `required_model`, a story that another model has read is rebuilt though nothing else changed."""
    copies = find_copies(profiles)
    names = {id: name for id in inputs.published if (name := inputs.standings[id].story_name)}
    members = correct_groups(group_stories(profiles, copies), names, inputs.corrections)
    homes = {article: number for number, articles in enumerate(members) for article in articles}
    titles = _titles(names, homes)
    groups = [
        Group(
            number,
            articles,
            titles.get(number),
            digest(titles.get(number), [(a, inputs.published[a], copies.get(a)) for a in articles]),
        )
        for number, articles in enumerate(members)
    ]
    homes |= {s.id: homes[s.replaced_by] for s in inputs.standings.values() if s.replaced_by in homes}
    exchanges = [e for e in _exchanges(inputs, groups, homes) if not _is_done(e, inputs, required_model)]
    exchanges.sort(key=lambda e: (-len(e.articles), [group.number for group in e.new]))
    return Plan(inputs, copies, homes, by_story(inputs.corrections, homes), exchanges)


def _titles(names: Mapping[ArticleId, str], homes: Mapping[ArticleId, int]) -> dict[int, str]:
    """A name goes where most of its articles are. Of two names for one story, the commoner wins."""
    named = defaultdict(list)
    for article in sorted(names):
        named[names[article]].append(article)
    by_size = sorted(named, key=lambda name: (len(named[name]), name))
    return {home: name for name in by_size if (home := home_of(named[name], homes)) is not None}


def _exchanges(inputs: Inputs, groups: Sequence[Group], homes: Mapping[ArticleId, int]) -> Iterator[Exchange]:
    stored = {s.id: s.story for s in inputs.standings.values() if s.story}
    graph = nx.Graph()
    graph.add_nodes_from([*range(len(groups)), *sorted(inputs.fingerprints)])
    graph.add_edges_from((story, homes[article]) for article, story in stored.items() if article in homes)
    # An event added by hand goes where most of its story's articles go, which may be a story not yet touched.
    for correction in inputs.corrections:
        if correction.action in (Action.ADD, Action.TITLE):
            was, will_be = (home_of(correction.targets[0], places) for places in (stored, homes))
            if was is not None and will_be is not None:
                graph.add_edge(was, will_be)
    for nodes in nx.connected_components(graph):
        numbers = sorted(node for node in nodes if isinstance(node, int))
        new = sorted((groups[number] for number in numbers), key=lambda group: -len(group.articles))
        yield Exchange(tuple(sorted(nodes.difference(numbers))), tuple(new))


def _is_done(exchange: Exchange, inputs: Inputs, required_model: str | None) -> bool:
    models = {inputs.standings[article].model for article in exchange.articles}
    if required_model and models != {required_model}:
        return False
    if any(model and trained_id(model) != inputs.models for model in models):
        return False
    return {inputs.fingerprints[story] for story in exchange.old} == {
        group.fingerprint for group in exchange.new
    }
