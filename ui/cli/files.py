"""Writing the files that commands are asked for."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from newsline.db.files import is_sqlite_file
from newsline.timeline.errors import NewslineError


def spare_inputs(outputs: Iterable[Path], inputs: Iterable[str]) -> None:
    """Refuses to write over a file that the same command reads."""
    read = {Path(path).resolve() for path in inputs}
    for path in outputs:
        if path.is_file() and not read.isdisjoint([path.resolve(), *path.resolve().parents]):
            raise NewslineError(f"{path} is among the input, and was left untouched. Write somewhere else.")


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """An existing file gives way only to a complete new one."""
    if path.exists() and not path.is_file():  # a pipe or a device
        with path.open("wb") as out:
            yield out
        return
    target = path.resolve()
    if not target.parent.is_dir():
        raise NewslineError(f"{path} cannot be written, as there is no folder {path.parent}.")
    if is_sqlite_file(target):
        raise NewslineError(f"{path} is a database, and was left untouched. Name another file.")
    unfinished = target.with_name(f".newsline-{os.getpid()}.part")
    try:
        with unfinished.open("xb") as out:
            if target.exists():
                shutil.copymode(target, unfinished)
            yield out
        unfinished.replace(target)
    finally:
        unfinished.unlink(missing_ok=True)
