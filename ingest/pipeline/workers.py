"""Running jobs here, in local processes or on a Dask cluster, with the same results in the same order."""

import logging
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, ProcessPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Self, TypeVar

from tqdm import tqdm

from newsline.ingest.pipeline.process import tune_process
from newsline.ingest.pipeline.sharing import Parcel, Shared, on_cluster
from newsline.timeline.errors import NewslineError

Job = TypeVar("Job")
Result = TypeVar("Result")
Value = TypeVar("Value", bound=Hashable)

log = logging.getLogger(__name__)

# A worker loads the models in about the time that it takes to read so many words.
WORDS_A_WORKER = 20_000
JOBS_AHEAD = 8  # a worker; it bounds the results that wait in memory for their turn


@dataclass(frozen=True, slots=True)
class Failure:
    reason: str


class Workers:
    """`count` None takes as many of the cores as the work repays."""

    def __init__(self, count: int | None = 1, scheduler: str | None = None) -> None:
        self._count = count
        self._scheduler = scheduler
        self._executor: Executor | None = None
        self._slots: Callable[[], int] = lambda: 1
        self._fatal_jobs: tuple[type[Exception], ...] = ()
        self._cleanup = ExitStack()
        self._parcels: dict[Hashable, Parcel] = {}

    def share(self, value: Value) -> Shared[Value]:
        """For a large value that many jobs need. Call it before `expect`."""
        if value not in self._parcels:
            self._parcels[value] = Parcel(value)
            self._parcels[value].unpack()
            self._cleanup.close()  # workers that are running lack it
            self._executor = None
        return Shared(self._parcels[value].key)

    def expect(self, jobs: int, words: int) -> None:
        """Starts the workers, unless they are running or would not be worth it."""
        if self._executor or not jobs:
            return
        if self._scheduler:
            self._connect(self._scheduler)
        elif (count := min(jobs, self._count or min(cores(), words // WORDS_A_WORKER))) > 1:
            # Forking is unsafe once torch or a database driver has started threads.
            spawning = multiprocessing.get_context("spawn")
            pool = ProcessPoolExecutor(count, spawning, _start_worker, (list(self._parcels.values()),))
            self._cleanup.callback(_stop, pool)
            self._executor, self._slots = pool, lambda: count

    def map(
        self, function: Callable[[Job], Result], jobs: Iterable[Job]
    ) -> Iterator[tuple[Job, Result | Failure]]:
        if self._executor is None:
            yield from ((job, _guarded(function, job)) for job in jobs)
            return
        waiting: deque[tuple[Job, Future[Result | Failure]]] = deque()
        try:
            for job in jobs:
                waiting.append((job, self._executor.submit(_guarded, function, job)))
                if len(waiting) > JOBS_AHEAD * self._slots():
                    yield self._finished(*waiting.popleft())
            while waiting:
                yield self._finished(*waiting.popleft())
        except BrokenExecutor as error:
            raise NewslineError(
                "A worker process died, perhaps for want of memory. What was finished is stored: "
                "run the same command again, with fewer --workers."
            ) from error
        except (CancelledError, OSError, RuntimeError) as error:
            if not self._scheduler:
                raise
            raise NewslineError(
                f"The Dask scheduler at {self._scheduler} was lost. What was finished is stored: "
                "run the same command again."
            ) from error

    def _finished(self, job: Job, future: Future[Result | Failure]) -> tuple[Job, Result | Failure]:
        try:
            return job, future.result()
        except self._fatal_jobs:
            return job, Failure("every worker that tried it died, perhaps for want of memory")

    def _connect(self, address: str) -> None:
        try:
            from distributed import Client, KilledWorker

            client = self._cleanup.enter_context(Client(address, set_as_default=False))
        except ImportError as error:
            raise NewslineError("--scheduler needs Dask: pip install distributed.") from error
        except (OSError, ValueError) as error:
            raise NewslineError(f"No Dask scheduler answers at {address}. Check --scheduler.") from error
        for parcel in self._parcels.values():
            self._cleanup.enter_context(on_cluster(client, parcel))
        self._executor = client.get_executor(pure=False)
        self._fatal_jobs = (KilledWorker,)
        self._slots = lambda: max(1, sum(client.nthreads().values()))  # workers come and go
        if not client.nthreads():
            log.warning("The Dask scheduler at %s has no workers yet. Waiting for one.", address)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()


def _guarded(function: Callable[[Job], Result], job: Job) -> Result | Failure:
    try:
        return function(job)
    except NewslineError as error:
        return Failure(str(error).rstrip("."))
    except Exception as error:  # one bad article or story must not stop the others
        log.debug("A job failed", exc_info=True)
        return Failure(f"{type(error).__name__}: {str(error)[:200]}")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _start_worker(parcels: Iterable[Parcel]) -> None:
    tune_process()
    tqdm.set_lock(threading.RLock())  # its own is a semaphore, which `_stop` would leak
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    threading.Thread(target=_die_with_parent, daemon=True).start()
    for parcel in parcels:
        parcel.unpack()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _stop(pool: ProcessPoolExecutor) -> None:
    """A worker holds nothing to save, and after Ctrl-C it may be minutes into a story."""
    for process in list(pool._processes.values()):  # the public terminate_workers needs Python 3.14
        process.terminate()
    pool.shutdown(cancel_futures=True)
