"""From paths and uploads to articles."""

import io
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import IO

from newsline.ingest.readers import limits
from newsline.ingest.readers.archives import copy_stream, is_litter, scratch_file
from newsline.ingest.readers.drafts import finish
from newsline.ingest.readers.formats import format_of
from newsline.ingest.readers.values import Draft, InputFile, ReadOptions, Rejection, size_of
from newsline.timeline.articles import Article
from newsline.timeline.errors import NewslineError, without_passwords


def read_paths(paths: Sequence[str | Path], options: ReadOptions) -> Iterator[Article | Rejection]:
    """Read files, folders and "-" (standard input) in order. Bad input is yielded, never raised."""
    for path in paths:
        found = False
        for item in _read_path(path, options, frozenset()):
            found = True
            yield _printable(item)
        if not found:
            yield _printable(Rejection(str(path), "the folder holds no files to read. Check the path."))


def read_bytes(name: str, content: bytes, options: ReadOptions) -> Iterator[Article | Rejection]:
    """Read an upload. Its name only hints at the format and labels the results."""
    return map(_printable, _read_stream(name, Path(name).name, io.BytesIO(content), options))


def _read_path(
    given: str | Path, options: ReadOptions, above: frozenset[Path]
) -> Iterator[Article | Rejection]:
    path = Path(given)
    place = "standard input" if str(given) == "-" else str(given)
    try:
        if str(given) == "-":
            yield from _read_pipe(place, "stdin", sys.stdin.buffer, options)
        elif not given:
            raise FileNotFoundError
        elif path.is_dir():
            # A link back to a folder that is being read would never end.
            if (real := path.resolve()) not in above:
                for entry in _entries(path):
                    yield from _read_path(
                        entry.absolute() if str(entry) == "-" else entry, options, above | {real}
                    )
        else:
            with path.open("rb") as stream:
                read = _read_stream if path.is_file() else _read_pipe
                yield from read(place, _name(path), stream, options)
    except FileNotFoundError:
        remedy = "Addresses are not fetched: save the page, and name the file."
        yield Rejection(place, f"no such file or folder. {remedy if '://' in place else 'Check the path.'}")
    except OSError as error:
        yield Rejection(place, f"it cannot be read ({error.strerror}). Check the path and its permissions.")
    except NewslineError as error:
        yield Rejection(place, str(error))


def _name(path: Path) -> str:
    """It becomes an article's id, which must not depend on the locale."""
    try:
        return os.fsencode(path.name).decode()
    except UnicodeDecodeError:
        return path.name


def _entries(folder: Path) -> list[Path]:
    names = {entry.name for entry in folder.iterdir()}
    entries = (folder / name for name in sorted(names) if not is_litter(name, names))
    # Pipes and devices would block. A broken link stays, to be reported.
    return [entry for entry in entries if entry.is_file() or entry.is_dir() or not entry.exists()]


def _read_pipe(place: str, name: str, pipe: IO[bytes], options: ReadOptions) -> Iterator[Article | Rejection]:
    with scratch_file() as copy:
        copy_stream(pipe, copy, lambda size: limits.check_size(copy.tell() + size, limits.FILE_BYTES, "it"))
        yield from _read_stream(place, name, copy, options)


def _read_stream(
    place: str, name: str, stream: IO[bytes], options: ReadOptions
) -> Iterator[Article | Rejection]:
    return _read_file(InputFile(place, name, stream, options, limits.UnpackingBudget(size_of(stream))))


def _read_file(file: InputFile) -> Iterator[Article | Rejection]:
    return finish(_contents(file), file.name, file.options)


def _contents(file: InputFile) -> Iterator[Draft | Article | Rejection]:
    kind, found = "a file of news", False
    try:
        if file.depth > limits.NESTING:
            raise NewslineError(f"it is packed more than {limits.NESTING} levels deep. Unpack it first.")
        limits.check_size(size_of(file.stream), limits.FILE_BYTES, "the file")
        kind, reader = format_of(file)
        for item in reader(file):
            found = True
            yield from _read_file(item) if isinstance(item, InputFile) else [item]
        if not found:
            raise NewslineError(
                f"it was read as {kind}, and holds no articles. Check that it is the right file."
            )
    except NewslineError as error:
        yield Rejection(file.place, str(error))
    except Exception as error:  # each format's library fails in its own ways on a damaged file
        cause = " ".join(str(error).split())[:200].rstrip(".") or type(error).__name__
        reason = f"it cannot be read as {kind} ({cause}). It may be damaged: save or download it again."
        yield Rejection(file.place, reason)


def _printable(item: Article | Rejection) -> Article | Rejection:
    """Names and values in a message come from the input, and may hold terminal codes or a password."""
    if isinstance(item, Article):
        return item
    place, reason = (
        "".join(c if c.isprintable() else ascii(c)[1:-1] for c in s) for s in (item.place, item.reason)
    )
    return Rejection(without_passwords(place), reason)
