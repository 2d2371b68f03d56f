"""Bringing the stored stories up to date with the articles and the corrections.

Stories are solved outside any transaction, so others can write meanwhile. If one of them has changed the
same stories by the time these are ready, the result is dropped and the plan is made again.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

import msgspec
from sqlalchemy import Connection

from newsline.coref.stories import ArticleProfile
from newsline.db import articles as stored
from newsline.db.corrections import corrections_in_force
from newsline.db.counters import CORRECTION, INPUTS, SETTLED, advance_counter, read_counter, set_counter
from newsline.db.database import Database
from newsline.db.removal import doom_articles, purge_doomed, purge_unused_analyses
from newsline.db.runs import finish_run
from newsline.db.writing.built import BuiltStory
from newsline.db.writing.stories import NewStory, replace_stories, story_fingerprints
from newsline.ingest.pipeline.jobs import ArticleJob, StoryJob, build_story
from newsline.ingest.pipeline.planning import Exchange, Group, Inputs, Plan, plan_stories
from newsline.ingest.pipeline.process import without_collection
from newsline.ingest.pipeline.progress import Progress, silently
from newsline.ingest.pipeline.reading import blame, read_articles
from newsline.ingest.pipeline.workers import Failure, Workers
from newsline.ingest.readers.values import Rejection
from newsline.timeline.articles import ArticleId
from newsline.timeline.corrections.stories import by_story, on_current_versions
from newsline.timeline.errors import NewslineError

PLANS = "plans"
BUNDLE, FEWEST_BUNDLES = 64, 20  # the most articles in one, and how many keep the progress moving
WORDS_IN_SOLVING = 200  # solving an article's share of a story takes about as long as reading so many


@dataclass
class Settler:
    database: Database
    run: int
    workers: Workers = field(default_factory=Workers)
    progress: Progress = silently
    reanalyse: bool = False  # every article that an older model read, not only those of touched stories
    leaving: Collection[ArticleId] = ()  # just moved by an analyst, so their old story keeps its id
    rebuilt: set[str] = field(default_factory=set)
    failures: list[Rejection] = field(default_factory=list)
    _given_up: set[Exchange] = field(default_factory=set)

    def settle(self) -> None:
        with self.database.writing() as connection:
            if read_counter(connection, INPUTS) == read_counter(connection, SETTLED) and not self.reanalyse:
                return
            advance_counter(connection, PLANS)
        if self.reanalyse:
            self._read_outdated()
        while True:
            with self.database.reading() as connection:
                inputs_seen, plans_seen = read_counter(connection, INPUTS), read_counter(connection, PLANS)
                inputs, profiles = Inputs.load(connection), stored.profiles(connection)
            redated = [id for id, day in inputs.published.items() if profiles[id][0] != day]
            if redated and self._read_again(inputs, redated):
                continue
            self.progress("Grouping articles", 0, None)
            decoder = msgspec.msgpack.Decoder(ArticleProfile)
            decoded = [decoder.decode(profiles[id][1]) for id in sorted(inputs.published)]
            undisturbed = self._carry_out(
                plan_stories(inputs, decoded, inputs.model if self.reanalyse else None)
            )
            with self.database.writing() as connection:
                # A later plan may have passed over a story just before this older one changed it.
                if undisturbed and read_counter(connection, PLANS) == plans_seen:
                    purge_doomed(connection)
                    if self.reanalyse:
                        purge_unused_analyses(connection, inputs.model)
                    if not self._given_up:
                        set_counter(connection, SETTLED, inputs_seen)
                    return

    def conclude(self) -> None:
        """Settle and end a run that has no report of its own to list failures in."""
        self.settle()
        if self.failures:
            raise NewslineError(f"The change is stored but not yet applied, because of {self.failures[0]}")
        with self.database.writing() as connection:
            finish_run(connection, self.run)

    def _read_outdated(self) -> None:
        """Before the plan is made, since it rests on the profiles."""
        with self.database.reading() as connection:
            inputs = Inputs.load(connection)
        models = {id: inputs.standings[id].model for id in inputs.published}
        self._read_again(inputs, [id for id, model in models.items() if model not in (None, inputs.model)])

    def _read_again(self, inputs: Inputs, ids: Sequence[ArticleId]) -> bool:
        """For a corrected date or a new model. Says whether all could be read."""
        with self.database.reading() as connection:
            articles = stored.delivered_articles(connection, ids)
        jobs = [ArticleJob(id, inputs.corrected(id, articles[id])) for id in sorted(articles)]
        failures = read_articles(self.database, jobs, self.workers, self.progress)
        self.failures += failures.values()
        return not failures

    def _carry_out(self, plan: Plan) -> bool:
        """False if the plan has to be made again."""
        exchanges = [exchange for exchange in plan.exchanges if exchange not in self._given_up]
        wanted = {id: _analysis_id(plan, id) for exchange in exchanges for id in exchange.articles}
        with self.database.reading() as connection:
            known = stored.known_analyses(connection, wanted.values())
        self._read_again(plan.inputs, [id for id, analysis in wanted.items() if analysis not in known])

        self.workers.expect(sum(len(exchange.new) for exchange in exchanges), len(wanted) * WORDS_IN_SOLVING)
        bundles = list(_bundles(exchanges, min(BUNDLE, len(wanted) // FEWEST_BUNDLES)))
        results = self.workers.map(
            build_story, (job for b in bundles for job in self._jobs(plan, _as_one(b)))
        )
        undisturbed, done = True, 0
        for bundle in bundles:
            self.progress("Solving stories", done, len(wanted))
            whole = _as_one(bundle)
            undisturbed &= self._finish(plan, bundle, list(islice(results, len(whole.new))))
            done += len(whole.articles)
        self.progress("Solving stories", done, len(wanted))
        return undisturbed

    def _jobs(self, plan: Plan, exchange: Exchange) -> Iterator[StoryJob]:
        with self.database.reading() as connection:
            # Where another process has got there first, an empty job fails at once and `_finish` sees why.
            pending = _is_pending(connection, plan, exchange)
            jobs = (
                list(_story_jobs(connection, plan, exchange))
                if pending
                else [StoryJob(())] * len(exchange.new)
            )
        yield from jobs

    @without_collection()
    def _finish(
        self, plan: Plan, bundle: Sequence[Exchange], results: list[tuple[StoryJob, BuiltStory | Failure]]
    ) -> bool:
        exchange = _as_one(bundle)
        with self.database.writing() as connection:
            if not _is_pending(connection, plan, exchange):
                return False
            is_corrected = read_counter(connection, CORRECTION) != plan.inputs.corrections_made
            stories = [
                _with_latest_corrections(connection, plan, group, job, built)
                if is_corrected
                else NewStory(job.members, job.corrections, group.fingerprint, built)
                for group, (job, built) in zip(exchange.new, results, strict=True)
                if isinstance(built, BuiltStory) and len(job.members) == len(group.articles)
            ]
            if len(stories) == len(exchange.new):
                self.rebuilt.update(
                    replace_stories(connection, self.run, exchange.old, stories, self.leaving)
                )
                return True
        if len(bundle) > 1:  # the story that failed must not hold back the others
            rest = iter(results)
            finished = [self._finish(plan, [part], list(islice(rest, len(part.new)))) for part in bundle]
            return all(finished)
        if self._reject_culprits(plan, results):
            return False
        self._given_up.add(exchange)
        for job, built in results:
            if isinstance(built, Failure) and job.members:
                place = f'the story of "{job.members[0].article.title or job.members[0].article.external_id}"'
                reason = f"it could not be solved ({built.reason}). Its articles are kept for the next run."
                self.failures.append(Rejection(place, reason))
        return True

    def _reject_culprits(self, plan: Plan, results: list[tuple[StoryJob, BuiltStory | Failure]]) -> bool:
        """The new articles that fail even as stories of their own."""
        suspects = [
            StoryJob([member])
            for job, built in results
            for member in job.members
            if isinstance(built, Failure) and plan.inputs.standings[member.id].story is None
        ]
        culprits = {
            job.members[0].id: blame(job.members[0].article, built)
            for job, built in self.workers.map(build_story, suspects)
            if isinstance(built, Failure)
        }
        self.failures += culprits.values()
        with self.database.writing() as connection:
            for culprit in culprits:
                stored.reinstate_earlier_version(connection, culprit)
            doom_articles(connection, culprits)
        return bool(culprits)


def _bundles(exchanges: Sequence[Exchange], room: int) -> Iterator[list[Exchange]]:
    """Small new stories are written together, as a transaction for each costs more than solving it."""
    bundle: list[Exchange] = []
    for exchange in exchanges:
        if exchange.old:
            yield [exchange]
            continue
        if bundle and sum(len(each.articles) for each in (*bundle, exchange)) > room:
            yield bundle
            bundle = []
        bundle.append(exchange)
    if bundle:
        yield bundle


def _as_one(bundle: Sequence[Exchange]) -> Exchange:
    return Exchange(bundle[0].old, tuple(group for exchange in bundle for group in exchange.new))


def _analysis_id(plan: Plan, article: ArticleId) -> str:
    """Always the current model's, since the mentions of different models cannot be compared."""
    return stored.analysis_id(
        plan.inputs.standings[article].text_hash, plan.inputs.published[article], plan.inputs.model
    )


def _story_jobs(connection: Connection, plan: Plan, exchange: Exchange) -> Iterator[StoryJob]:
    names = {id: _analysis_id(plan, id) for id in exchange.articles}
    articles, revisions = stored.delivered_articles(connection, names), stored.revisions(connection, names)
    analyses = stored.analyses(connection, set(names.values()))
    members = {
        id: stored.Member(
            id, plan.inputs.corrected(id, articles[id]), plan.copies.get(id), name, analyses[name]
        )
        for id, name in names.items()
        if name in analyses
    }
    for group in exchange.new:
        yield StoryJob(
            [members[id] for id in group.articles if id in members],
            group.name,
            plan.corrections.get(group.number, []),
            [revision for revision in revisions if plan.homes[revision.current] == group.number],
        )


def _is_pending(connection: Connection, plan: Plan, exchange: Exchange) -> bool:
    """Whether the stories and articles still stand as they did when the plan was made."""
    expected = {article: plan.inputs.standings[article].story for article in exchange.articles}
    fingerprints = {story: plan.inputs.fingerprints[story] for story in exchange.old}
    return (
        stored.placements(connection, expected) == expected
        and story_fingerprints(connection, exchange.old) == fingerprints
    )


def _with_latest_corrections(
    connection: Connection, plan: Plan, group: Group, job: StoryJob, built: BuiltStory
) -> NewStory:
    """An analyst may have corrected the story while it was being solved."""
    successors = {revision.earlier: revision.current for revision in job.revisions}
    latest = by_story(on_current_versions(corrections_in_force(connection), successors), plan.homes).get(
        group.number, []
    )
    if [correction.id for correction in latest] != [correction.id for correction in job.corrections]:
        from newsline.timeline.assembly import assemble

        reports = [member.report() for member in job.members]
        built = replace(built, assembly=assemble(built.draft, reports, latest, job.revisions))
    return NewStory(job.members, latest, group.fingerprint, built)
