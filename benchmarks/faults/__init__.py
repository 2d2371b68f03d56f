"""Nothing is lost under faults. Most figures count failures, which are described on standard error."""

import os
import signal
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from benchmarks.figures import Figure
from benchmarks.postgresql import running_server
from newsline.ingest.pipeline.process import tune_process

if TYPE_CHECKING:
    from benchmarks.faults.newsroom import Newsroom

POINTS = 50
SECONDS_TO_REFUSE = 15


def run(corpora: Path, split: str) -> Iterator[Figure]:
    # Threads do not survive a fork, so the libraries must start none. Hence the late imports too.
    tune_process()
    os.environ["TOKENIZERS_PARALLELISM"] = "false"
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a job in the background would ignore Ctrl-C
    from benchmarks.faults.newsroom import newsroom

    with tempfile.TemporaryDirectory() as scratch, running_server() as server:
        with newsroom(server, Path(scratch)) as room:
            yield from _crashes(room)
            yield from _bad_input(room)
            yield from _wrong_addresses(room)
        yield _variation(Path(scratch))


def _crashes(room: "Newsroom") -> Iterator[Figure]:
    from benchmarks.faults import interruptions, with_workers

    for name, failures in interruptions.series(room, POINTS):
        yield _counted(name, failures)
    name = f"Ctrl-C or a kill, with two workers: failures of {len(with_workers.STOPS)}"
    yield _counted(name, with_workers.failures(room))


def _bad_input(room: "Newsroom") -> Iterator[Figure]:
    from benchmarks.faults import breakages, oversized, repetitions

    name = f"One article breaks a stage: failures of {len(breakages.STAGES)}"
    yield _counted(name, breakages.spoiled_ingests(room))

    refusals = list(oversized.refusals(room.file.parent))
    yield _counted(
        f"Past a limit, in {oversized.MEMORY >> 20} MB: not refused, of {len(refusals)}",
        (
            f"{given.name}: {ended.output[:300]}"
            for given, ended in refusals
            if given.refusal not in ended.output
        ),
    )
    slowest, outcome = max(refusals, key=lambda refusal: refusal[1].seconds)
    name = f"Past a limit: most CPU seconds to refuse ({slowest.name})"
    yield Figure(name, outcome.seconds, must=SECONDS_TO_REFUSE, lower_is_better=True)

    worst, fold = max(map(repetitions.growth, repetitions.PIECES)), repetitions.FOLD
    name = f"Time grammar, {fold}x a repetitive text: worst growth of {len(repetitions.PIECES)}"
    yield Figure(name, worst, 2 * fold, baseline=fold**2, baseline_name="quadratic", lower_is_better=True)


def _wrong_addresses(room: "Newsroom") -> Iterator[Figure]:
    from benchmarks.faults import passwords, strangers

    failures: list[str] = []
    for stranger, kind in strangers.CASES:
        with room.database(postgresql=kind == "postgresql", empty=True) as address:
            failures += strangers.mishandlings(stranger, address, room.file)
    yield _counted(f"Newer or foreign databases: failures on {len(strangers.CASES)}", failures)
    yield _counted("Places that show the database's password", passwords.leaks(room))


def _variation(folder: Path) -> Figure:
    from benchmarks.faults import surroundings

    name = "Outputs that vary with hash seed, workers, locale or time zone"
    return _counted(name, surroundings.differences(folder))


def _counted(name: str, failures: Iterable[str]) -> Figure:
    lines = list(failures)
    for line in lines:
        print(line, file=sys.stderr)
    return Figure(name, len(lines), must=0, lower_is_better=True)
