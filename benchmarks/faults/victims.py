"""Commands run in forks of this process, which has loaded the models, and struck at a chosen point."""

import multiprocessing
import signal
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from typing import Any, NamedTuple
from unittest.mock import patch

from click.testing import CliRunner
from sqlalchemy import Engine, event
from tqdm import tqdm

from newsline.ingest import analysis
from newsline.timeline.analysis import Analysis
from newsline.timeline.articles import Article
from newsline.ui.cli.root import newsline

PATIENCE = 600  # seconds of silence after which a command counts as hung


class Strike(NamedTuple):
    """`fault` is called after so many CPU seconds, or else before the SQL statement or commit of that number.

    Without one the process is killed. By the clock the kernel does that, perhaps in the middle of a commit.
    """

    fault: Callable[[], object] | None
    seconds: float = 0
    statement: int = 0


@dataclass
class Outcome:
    status: int = 0  # negative for a signal
    output: str = ""
    seconds: float = 0  # of CPU
    statements: int = 0
    struck: bool = False
    analysed: list[str] = field(default_factory=list)  # the texts, as each was finished


def run_forked(
    arguments: Sequence[object], strike: Strike | None = None, prepare: Callable[[], object] | None = None
) -> Outcome:
    context = multiprocessing.get_context("fork")
    reports, sender = context.Pipe(duplex=False)
    victim = context.Process(target=_live, args=(list(map(str, arguments)), strike, prepare, sender))
    victim.start()
    sender.close()
    outcome = Outcome()
    try:
        while reports.poll(PATIENCE):
            vars(outcome).update(reports.recv())
        victim.kill()
        victim.join()
        raise TimeoutError(f"{arguments} hung, after {strike}.")
    except EOFError:
        victim.join()
    if victim.exitcode:
        outcome.status, outcome.struck = victim.exitcode, True
    return outcome


def _live(
    arguments: list[str], strike: Strike | None, prepare: Callable[[], object] | None, reports: Connection
) -> None:
    tqdm.set_lock(threading.RLock())  # its own is shared among forks, and a victim could die holding it
    analysed: list[str] = []
    statements, real_analyse = 0, analysis.analyse

    def analyse(article: Article, *arguments: Any, **options: Any) -> Analysis:
        result = real_analyse(article, *arguments, **options)
        analysed.append(article.text)
        reports.send({"analysed": analysed})
        return result

    def hit(*_: object) -> None:
        reports.send({"struck": True})
        if strike and strike.fault:
            strike.fault()
        else:
            signal.raise_signal(signal.SIGKILL)

    def count(*_: object) -> None:
        nonlocal statements
        statements += 1
        if strike and statements == strike.statement:
            hit()

    patch.object(analysis, "analyse", analyse).start()
    event.listen(Engine, "before_cursor_execute", count)
    event.listen(Engine, "commit", count)
    if prepare:
        prepare()
    started = time.process_time()
    if strike:
        signal.signal(signal.SIGPROF, hit if strike.fault else signal.SIG_DFL)
        signal.setitimer(signal.ITIMER_PROF, strike.seconds)
    result = CliRunner().invoke(newsline, arguments, catch_exceptions=False)
    signal.setitimer(signal.ITIMER_PROF, 0)
    seconds = time.process_time() - started
    reports.send(
        {"status": result.exit_code, "output": result.output, "seconds": seconds, "statements": statements}
    )
