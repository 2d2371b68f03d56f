"""Files just past the limits of docs/input.md, which must be refused quickly and in little memory."""

import gzip
import io
import os
import resource
import tarfile
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.faults.victims import Outcome, run_forked
from newsline.ingest.readers import limits
from newsline.ingest.readers.limits import MB

MEMORY = 512 * MB  # beyond what the process holds already
SENTENCE = b"A ferry sank off Port Ellis on Tuesday. "


class Oversized(NamedTuple):
    name: str
    write: Callable[[Path], object]
    refusal: str  # words of the message that name the limit


def _sparse(head: bytes, size: int) -> Callable[[Path], None]:
    """Of the size given, though it takes no room on the disk."""

    def write(path: Path) -> None:
        path.write_bytes(head + SENTENCE * 2000)
        os.truncate(path, size)

    return write


def _long_article(path: Path) -> None:
    path.write_bytes(SENTENCE * (limits.ARTICLE_CHARACTERS // len(SENTENCE) + 2))


def _long_response(path: Path) -> None:
    headers = (
        "WARC/1.0\r\nWARC-Type: resource\r\nWARC-Target-URI: https://example.org/ferry\r\n"
        f"Content-Type: text/html\r\nContent-Length: {limits.RECORD_BYTES + 1}\r\n\r\n"
    )
    _sparse(headers.encode(), len(headers) + limits.RECORD_BYTES + 1)(path)


def _bomb(path: Path) -> None:
    path.write_bytes(gzip.compress(b" " * MB) * (limits.UNPACKED_ALLOWANCE // MB * 10))


def _crowded_zip(path: Path) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for number in range(limits.ARCHIVE_MEMBERS + 1):
            archive.writestr(f"{number}.txt", b"")


def _crowded_tar(path: Path) -> None:
    path.write_bytes(tarfile.TarInfo("a.txt").tobuf(tarfile.USTAR_FORMAT) * (limits.ARCHIVE_MEMBERS + 1))


def _nested(path: Path) -> None:
    content = SENTENCE
    for _ in range(limits.NESTING + 1):
        content = gzip.compress(content)
    path.write_bytes(content)


def _swollen_document(path: Path) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("[Content_Types].xml", b"<Types/>")
        with archive.open("word/document.xml", "w") as part:
            for _ in range(limits.DOCUMENT_UNPACKED_BYTES // MB + 1):
                part.write(bytes(MB))


def _wide_sheet(path: Path) -> None:
    import xlsxwriter

    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, ["text", SENTENCE.decode()])
        sheet.write(limits.SHEET_CELLS // 1000, 999, "stray")


def _long_pdf(path: Path) -> None:
    import pypdfium2

    document = pypdfium2.PdfDocument.new()
    for _ in range(limits.PDF_PAGES + 1):
        document.new_page(612, 792).close()
    document.save(saved := io.BytesIO())
    path.write_bytes(saved.getvalue())


def _in_megabytes(limit: int) -> str:
    return f"limit of {limit // MB:,} MB"


INPUTS = (
    Oversized("article.txt", _long_article, f"limit is {limits.ARTICLE_CHARACTERS:,}"),
    Oversized(
        "line.jsonl", _sparse(b'{"text": "', limits.RECORD_BYTES + 1), _in_megabytes(limits.RECORD_BYTES)
    ),
    Oversized(
        "page.html", _sparse(b"<html><p>", limits.RECORD_BYTES + 1), _in_megabytes(limits.RECORD_BYTES)
    ),
    Oversized("crawl.warc", _long_response, _in_megabytes(limits.RECORD_BYTES)),
    Oversized("file.jsonl", _sparse(b'{"text": "', limits.FILE_BYTES + 1), _in_megabytes(limits.FILE_BYTES)),
    Oversized(
        "table.csv",
        _sparse(b"id,text\n1,", limits.WHOLE_FILE_BYTES + 1),
        _in_megabytes(limits.WHOLE_FILE_BYTES),
    ),
    Oversized("bomb.txt.gz", _bomb, "unpacks to more than"),
    Oversized("crowd.zip", _crowded_zip, f"limit is {limits.ARCHIVE_MEMBERS:,}"),
    Oversized("crowd.tar", _crowded_tar, f"limit is {limits.ARCHIVE_MEMBERS:,}"),
    Oversized("nested.gz", _nested, f"{limits.NESTING} levels"),
    Oversized("swollen.docx", _swollen_document, _in_megabytes(limits.DOCUMENT_UNPACKED_BYTES)),
    Oversized("sheet.xlsx", _wide_sheet, f"limit is {limits.SHEET_CELLS:,}"),
    Oversized("pages.pdf", _long_pdf, f"limit is {limits.PDF_PAGES:,}"),
)


def refusals(folder: Path) -> Iterator[tuple[Oversized, Outcome]]:
    for given in INPUTS:
        path = folder / given.name
        given.write(path)
        yield given, run_forked(["ingest", path, "--db", folder / "refused.db"], prepare=_cap_memory)
        path.unlink()


def _cap_memory() -> None:
    held = int(Path("/proc/self/statm").read_text(encoding="ascii").split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (held + MEMORY, held + MEMORY))
