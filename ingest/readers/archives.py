"""Zip, tar and single compressed files. Members are unpacked to nameless scratch files."""

import bz2
import gzip
import lzma
import re
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Collection, Iterator
from typing import IO, Any

from newsline.ingest.readers import limits
from newsline.ingest.readers.values import Found, InputFile, Rejection

DECOMPRESSORS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"\x1f\x8b": gzip.open,
    **{b"BZh%d" % level: bz2.open for level in range(1, 10)},
    b"\xfd7zXZ": lzma.open,
}
_DEEPEST = 100  # folders of a path that are looked at one by one
_LITTER = re.compile(
    r"\.(?!\.?$).*|~\$.*|.*~|__MACOSX|thumbs\.db|desktop\.ini|Icon\r|\$RECYCLE\.BIN|System Volume Information"
    r"|.*\.(db|sqlite3?)(-wal|-shm|-journal|\.lock)?",
    re.IGNORECASE | re.DOTALL,
)


def is_litter(path: str, neighbours: Collection[str]) -> bool:
    """Hidden and system files, databases, and the folder of pictures and scripts beside a saved page."""
    parts = path.split("/", _DEEPEST)
    for count, part in enumerate(parts, 1):
        page = "/".join(parts[:count]).removesuffix("_files")
        beside_page = part.endswith("_files") and (
            f"{page}.html" in neighbours or f"{page}.htm" in neighbours
        )
        if beside_page or _LITTER.fullmatch(part):
            return True
    return False


def scratch_file() -> IO[bytes]:
    return tempfile.SpooledTemporaryFile(16 * limits.MB)


def copy_stream(source: Any, target: IO[bytes], check: Callable[[int], None]) -> None:
    # read1 hands over what precedes a damaged stretch; read would drop it.
    while piece := source.read1(limits.MB):
        check(len(piece))
        target.write(piece)


def read_zip(file: InputFile) -> Iterator[Found]:
    with zipfile.ZipFile(file.stream) as archive:
        names = set(archive.namelist())
        limits.check_count(len(names), limits.ARCHIVE_MEMBERS, "packed files")
        members = [m for m in archive.infolist() if not m.is_dir() and not is_litter(m.filename, names)]
        file.budget.check_room(sum(member.file_size for member in members))
        for member in sorted(members, key=lambda member: member.filename):
            place = f"{file.place}/{member.filename}"
            if member.flag_bits & 1:
                yield Rejection(place, "it is protected by a password. Unpack the archive first.")
                continue
            try:
                with archive.open(member) as source:
                    yield from _unpack(file, member.filename, source, place)
            except (zipfile.BadZipFile, NotImplementedError) as error:
                yield Rejection(place, f"it cannot be unpacked ({error}). Unpack the archive first.")


def read_tar(file: InputFile) -> Iterator[Found]:
    with tarfile.open(fileobj=file.stream, mode="r:", encoding="utf-8") as archive:
        for count, _ in enumerate(archive, 1):
            limits.check_count(count, limits.ARCHIVE_MEMBERS, "packed files")
        names = set(archive.getnames())
        for member in sorted(archive, key=lambda member: member.name):
            if member.isfile() and not is_litter(member.name, names):
                yield from _unpack(
                    file, member.name, archive.extractfile(member), f"{file.place}/{member.name}"
                )


def read_compressed(file: InputFile) -> Iterator[Found]:
    head = file.stream.read(8)
    file.stream.seek(0)
    decompress = next(opener for magic, opener in DECOMPRESSORS.items() if head.startswith(magic))
    with decompress(file.stream) as source:
        yield from _unpack(file, re.sub(r"(?i)\.(gz|gzip|bz2|xz)$", "", file.name), source, file.place)


def _unpack(file: InputFile, name: str, source: Any, place: str) -> Iterator[Found]:
    file.budget.add_member()
    with scratch_file() as copy:
        try:
            copy_stream(source, copy, file.budget.spend)
        except EOFError:
            yield Rejection(place, "it ends early, so only its first part was read. Download it again.")
        except (zlib.error, lzma.LZMAError, gzip.BadGzipFile) as error:
            yield Rejection(place, f"it is damaged ({error}). Download it again.")
            return
        yield file.inner(name, copy, place)
