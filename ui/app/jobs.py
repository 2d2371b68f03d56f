"""Work that loads the models runs in the background, one job at a time, and outlives its page."""

import logging
import queue
import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

import streamlit as st

from newsline.ingest.pipeline.correcting import Corrected
from newsline.ingest.pipeline.deliveries import IngestReport
from newsline.ingest.pipeline.progress import Progress
from newsline.timeline.errors import NewslineError
from newsline.ui.api import default_address

Work = Callable[[Progress], IngestReport | Corrected]
JOBS_REMEMBERED = 5


@dataclass(eq=False)
class Job:
    title: str
    is_delivery: bool
    state: tuple[str, int, int | None] = ("Waiting for its turn", 0, None)
    outcome: IngestReport | Corrected | None = None
    failure: str | None = None
    ended: threading.Event = field(default_factory=threading.Event)

    def report(self, stage: str, done: int, total: int | None) -> None:
        self.state = (stage, done, total)


class JobQueue:
    def __init__(self) -> None:
        self._waiting: queue.SimpleQueue[tuple[Job, Work]] = queue.SimpleQueue()
        self._active: list[Job] = []
        self._ended: deque[Job] = deque(maxlen=JOBS_REMEMBERED)
        # A daemon, so that Ctrl-C stops the app. The next ingest takes up an interrupted one.
        threading.Thread(target=self._work, name="newsline-jobs", daemon=True).start()

    def submit(self, job: Job, work: Work) -> None:
        self._active.append(job)
        self._waiting.put((job, work))

    def active(self) -> list[Job]:
        return list(self._active)

    def ended(self) -> list[Job]:
        """The latest first."""
        return list(self._ended)

    def _work(self) -> None:
        while True:
            self._run(*self._waiting.get())

    def _run(self, job: Job, work: Work) -> None:
        job.report("Starting", 0, None)
        try:
            job.outcome = work(job.report)
        except NewslineError as error:
            job.failure = str(error)
        except Exception as error:  # the jobs behind it must still run
            logging.getLogger(__name__).exception("A background job failed.")
            job.failure = (
                f"It stopped on an unexpected {type(error).__name__}. The app's log has the details."
            )
        self._ended.appendleft(job)
        job.ended.set()
        self._active.remove(job)


def jobs() -> JobQueue:
    return _queue_of(default_address())


@st.cache_resource(show_spinner=False)
def _queue_of(address: str) -> JobQueue:
    return JobQueue()


def start_job(job: Job, work: Work) -> None:
    """This visitor is told when it ends."""
    jobs().submit(job, work)
    st.session_state.setdefault("awaited", []).append(job)
