"""Settings of a whole process."""

import gc
import os
import sys
from _thread import interrupt_main, start_new_thread
from collections.abc import Iterator
from contextlib import contextmanager


def tune_process() -> None:
    """For a process that is Newsline's own. Call it before the numerical libraries are imported."""
    for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "RAYON_NUM_THREADS"):
        os.environ.setdefault(name, "1")
    os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")  # or each call waits for a thread to wake
    # A story is millions of small objects with hardly a cycle, which the default would scan again and again.
    gc.set_threshold(200_000, 20, 20)
    sys.unraisablehook = _repeat_lost_interrupt


def _repeat_lost_interrupt(lost: "sys.UnraisableHookArgs") -> None:
    """Python drops a Ctrl-C that lands in a finaliser. Sent from here, the next would land in this hook."""
    if lost.exc_type is KeyboardInterrupt:
        start_new_thread(interrupt_main, ())
    else:
        sys.__unraisablehook__(lost)


@contextmanager
def without_collection() -> Iterator[None]:
    """For the time that one story is in memory. Looking for cycles in it takes an eighth of the time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
