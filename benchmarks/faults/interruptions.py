"""Jobs that are cut short at random points, and then run again."""

import random
import resource
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from functools import partial
from itertools import cycle, islice, product
from typing import NamedTuple
from unittest.mock import patch

from benchmarks.faults.later_version import backups_of, later_version, layout_of
from benchmarks.faults.newsroom import Newsroom, State, state_of
from benchmarks.faults.victims import Outcome, Strike, run_forked
from newsline.db.database import DatabaseError
from newsline.ingest.pipeline import reading
from newsline.ui.cli.terminal import INTERRUPTED, NOTHING_DONE


class Job(NamedTuple):
    command: tuple[object, ...]
    empty: bool = False  # it starts with no database
    upgrades: bool = False

    def version(self) -> AbstractContextManager[None]:
        return later_version() if self.upgrades else nullcontext()


class Fault(NamedTuple):
    happen: Callable[[], object] | None
    statuses: tuple[int, ...]  # with which the command may end
    on_postgresql: tuple[bool, ...] = (False, True)


KILL = Fault(None, (-signal.SIGKILL, -signal.SIGPROF))
CTRL_C = Fault(partial(signal.raise_signal, signal.SIGINT), (INTERRUPTED,))
# From then on, no file of the process takes another byte.
FULL_DISK = Fault(partial(resource.setrlimit, resource.RLIMIT_FSIZE, (0, 0)), (0, NOTHING_DONE), (False,))


def server_crash(room: Newsroom) -> Fault:
    return Fault(partial(room.server.control, "restart", crash=True), (0, NOTHING_DONE), (True,))


def ingests(room: Newsroom) -> list[Job]:
    return [Job(("ingest", room.delivery)), Job(("ingest", room.delivery), empty=True)]


def corrections(room: Newsroom) -> list[Job]:
    commands = [
        ("date", room.event("towed"), "2024-03-14"),
        ("move", "ferry-08", "tarn"),
        ("merge", room.event("gathered"), room.event("marched")),
        ("published", "ferry-04", "2024-03-20"),
        ("undo", "c3"),
        ("split-story", "tarn", "water-01"),
    ]
    return [Job(("correct", *command, "--author", "Omar")) for command in commands]


REMOVALS = [Job(("remove", "ferry-04")), Job(("remove", "--story", "tarn"))]
MIGRATIONS = [Job(("stories",), upgrades=True)]


class Uninterrupted(NamedTuple):
    before: State
    outcome: Outcome
    after: State
    layouts: list[object]  # before and after an upgrade


@dataclass
class Trials:
    room: Newsroom
    draw: random.Random = field(default_factory=lambda: random.Random(0))
    _references: dict[tuple[Job, bool], Uninterrupted] = field(default_factory=dict)

    def failures(self, jobs: Sequence[Job], fault: Fault, points: int) -> Iterator[str]:
        """One line for each point after which something is wrong."""
        for job, postgresql in islice(cycle(product(jobs, fault.on_postgresql)), points):
            wrong = None
            while wrong is None:
                strike = self._random_strike(fault, self._reference(job, postgresql).outcome)
                wrong = self.trial(job, fault, strike, postgresql=postgresql)
            if wrong:
                place = f"statement {strike.statement}" if strike.statement else f"{strike.seconds:.3f} s"
                kind = "PostgreSQL" if postgresql else "SQLite"
                yield f"{' '.join(map(str, job.command))} on {kind}, at {place}: {'; '.join(wrong)}"

    def trial(self, job: Job, fault: Fault, strike: Strike, *, postgresql: bool) -> list[str] | None:
        """What is wrong. None if the job was over before the strike."""
        reference = self._reference(job, postgresql)
        with self.room.database(postgresql=postgresql, empty=job.empty) as address:
            first = _run(job, address, strike)
            if not first.struck:
                return None
            try:
                return [*_wrong_ending(first, fault), *_wrong_recovery(job, address, first, reference)]
            except DatabaseError as error:
                return [str(error)]

    def _random_strike(self, fault: Fault, whole: Outcome) -> Strike:
        """Most of the time goes on analysing and solving, so half the points are drawn by statement."""
        if self.draw.random() < 0.5:
            return Strike(fault.happen, seconds=self.draw.uniform(0.01, whole.seconds))
        return Strike(fault.happen, statement=self.draw.randint(1, whole.statements))

    def _reference(self, job: Job, postgresql: bool) -> Uninterrupted:
        if (job, postgresql) not in self._references:
            with self.room.database(postgresql=postgresql, empty=job.empty) as address:
                before, layouts = state_of(address), [layout_of(address)] if job.upgrades else []
                outcome = _run(job, address)
                layouts += [layout_of(address)] if job.upgrades else []
                with job.version():
                    after = state_of(address)
            if outcome.status or (before == after) != job.upgrades:
                raise RuntimeError(
                    f"{job.command} does not do its work even when left alone: {outcome.output}"
                )
            self._references[job, postgresql] = Uninterrupted(before, outcome, after, layouts)
        return self._references[job, postgresql]


def series(room: Newsroom, points: int) -> Iterator[tuple[str, Iterator[str]]]:
    """The name of each series of trials, and its failures."""
    trials = Trials(room)
    jobs = {
        "an ingest": ingests(room),
        "a correction": corrections(room),
        "a removal": REMOVALS,
        "a migration": MIGRATIONS,
    }
    for name, kind in jobs.items():
        yield f"Killed in {name}: failures of {points}", trials.failures(kind, KILL, points)
    every_job = [job for kind in jobs.values() for job in kind]
    faults = {
        "Ctrl-C": CTRL_C,
        "A full disk": FULL_DISK,
        "PostgreSQL crashes and restarts": server_crash(room),
    }
    for name, fault in faults.items():
        count = 2 * len(every_job)
        yield f"{name}, in any of those: failures of {count}", trials.failures(every_job, fault, count)


def _run(job: Job, address: str, strike: Strike | None = None) -> Outcome:
    # These articles together take less than the usual time between commits.
    with job.version(), patch.object(reading, "COMMIT_SECONDS", 0):
        return run_forked([*job.command, "--db", address], strike)


def _wrong_ending(outcome: Outcome, fault: Fault) -> Iterator[str]:
    is_explained = outcome.status != NOTHING_DONE or "Error: The database" in outcome.output
    if outcome.status not in fault.statuses or not is_explained:
        yield f"it ended with status {outcome.status} and {outcome.output[-300:]!r}"


def _wrong_recovery(job: Job, address: str, first: Outcome, reference: Uninterrupted) -> Iterator[str]:
    if job.upgrades and layout_of(address) not in reference.layouts:
        yield "it is left half upgraded"
    try:
        left = state_of(address)
    except DatabaseError as error:
        if not (job.upgrades and "newer" in str(error)):
            raise
        left = reference.before
    yield from left.faults
    if left.corrections[: len(reference.before.corrections)] != reference.before.corrections:
        yield "a correction is lost"
    # A correction that went through whole would be made a second time, as its author would see.
    if job.command[0] in ("correct", "remove") and left == reference.after:
        return
    if first.status == 0 and left != reference.after:
        yield "it reported success, and had not done its work"
    second = _run(job, address)
    if second.status and "interrupted removal has now been finished" not in second.output:
        yield f"running it again ended with {second.output[-300:]!r}"
    if set(first.analysed[:-1]) & set(second.analysed):  # the last may not have reached its commit
        yield "finished analysis was repeated"
    with job.version():
        final = state_of(address)
        backups = backups_of(address) if job.upgrades else []
    for part, ours, theirs in zip(State._fields, final, reference.after, strict=True):
        if ours != theirs:
            yield f"the {part} differ from an uninterrupted run's"
    if job.upgrades and (not backups or any(state_of(backup) != reference.before for backup in backups)):
        yield "there is no whole backup"
