"""Choose a file's reader: by its content where that is telling, since names mislead, else by its name."""

import codecs
import re
import zipfile
from collections.abc import Callable, Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

from newsline.ingest.readers import archives, documents, jsonfiles, limits, mail, pages, pdf, tables
from newsline.ingest.readers.feeds import read_feed
from newsline.ingest.readers.timeml import read_timeml
from newsline.ingest.readers.values import Found, InputFile
from newsline.ingest.readers.warc import read_warc
from newsline.ingest.readers.wire import read_xml
from newsline.timeline.errors import NewslineError


class Format(NamedTuple):
    name: str
    read: Callable[[InputFile], Iterator[Found]]


JSON = Format("JSON", jsonfiles.read_json)
JSON_LINES = Format("JSON Lines", jsonfiles.read_json_lines)
TABLE = Format("a table", tables.read_delimited)
WORKBOOK = Format("a spreadsheet", tables.read_workbook)
WORD = Format("a Word document", documents.read_word)
PAGE = Format("a web page", pages.read_page)
FEED = Format("a feed", read_feed)
XML = Format("XML", read_xml)
TIMEML = Format("TimeML", read_timeml)
MAIL = Format("e-mail", mail.read_mail)
MARKDOWN = Format("Markdown", documents.read_markdown)
PDF = Format("a PDF", pdf.read_pdf)
TEXT = Format("text", documents.read_text)

_BY_SIGNATURE = {
    b"%PDF-": PDF,
    b"{\\rtf": Format("RTF", documents.read_rtf),
    b"WARC/": Format("WARC", read_warc),
}
_BY_ROOT = {"timeml": TIMEML, "rss": FEED, "feed": FEED, "rdf": FEED, "html": PAGE}
_BY_SUFFIX = {
    suffix: kind
    for kind, suffixes in {
        JSON_LINES: ".jsonl .ndjson",
        JSON: ".json .ninjs",
        TABLE: ".csv .tsv .tab",
        PAGE: ".html .htm .xhtml",
        TIMEML: ".tml .timeml",
        XML: ".xml .nitf .newsml",
        FEED: ".rss .atom",
        MAIL: ".eml .mbox .mht .mhtml",
        MARKDOWN: ".md .markdown",
    }.items()
    for suffix in suffixes.split()
}
_BINARY_SUFFIXES = (".pdf", ".docx", ".xlsx", ".ods", ".zip")
_CODE_SUFFIXES = (".css", ".js", ".py", ".sh", ".svg", ".log", ".ini", ".toml", ".yaml", ".yml", ".sql")
_OFFICE_97 = b"\xd0\xcf\x11\xe0"
_ROOT = re.compile(
    r"(?>\s*(?:<\?.*?>|<!--.*?-->|<!(?!--)[^>\[]*+(?:\[.*?\])?\s*>))*+\s*<(?:\w+:)?([\w.-]+)[\s/>]", re.S
)
_JSON_START = re.compile(r"(?:\[\s*)?\{\s*\"")
_MAIL_START = re.compile(rf"{mail.ENVELOPE}|(?:[\w-]+:.*\n(?:[ \t].*\n)*+)*?(?i:mime-version|message-id):")
_HTML_TAGS = (
    "head",
    "body",
    "div",
    "p",
    "meta",
    "title",
    "article",
    "h1",
    "table",
    "section",
    "main",
    "script",
)
_REMEDY = "Save it as text, PDF, Word (.docx), HTML, CSV or JSON Lines."


def format_of(file: InputFile) -> Format:
    head = file.stream.read(65536)
    suffix = PurePosixPath(file.name.lower()).suffix
    if not head.removeprefix(codecs.BOM_UTF8).strip() and len(head) < 65536:
        raise NewslineError("the file is empty. Check that it was saved or downloaded in full.")
    kind = _binary_format(file, head, suffix) or _text_format(file, head, suffix)
    file.stream.seek(0)
    return kind


def _binary_format(file: InputFile, head: bytes, suffix: str) -> Format | None:
    if head.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _zip_format(file, head)
    if head.startswith(tuple(archives.DECOMPRESSORS)):
        return Format("a compressed file", archives.read_compressed)
    if head[257:262] == b"ustar" and b"\0" in head[:257]:
        return Format("a tar archive", archives.read_tar)
    if head.startswith(_OFFICE_97):
        if suffix == ".xls":
            return WORKBOOK
        raise NewslineError(
            "it is an Office file in an old format, an Outlook message, or protected by a password. "
            "Save it as .docx, .xlsx or .eml, without a password."
        )
    if suffix == ".pdf" and b"%PDF-" in head[:1024]:
        return PDF
    start = head.removeprefix(codecs.BOM_UTF8).lstrip()
    return next((kind for signature, kind in _BY_SIGNATURE.items() if start.startswith(signature)), None)


def _zip_format(file: InputFile, head: bytes) -> Format:
    if not zipfile.is_zipfile(file.stream):
        raise NewslineError("it is a zip, Word or Excel file whose end is missing. Download it again.")
    with zipfile.ZipFile(file.stream) as archive:
        sizes = {member.filename: member.file_size for member in archive.infolist()}
    if not {"[Content_Types].xml", "mimetype"} & sizes.keys():
        return Format("a zip archive", archives.read_zip)
    limits.check_size(sum(sizes.values()), limits.DOCUMENT_UNPACKED_BYTES, "its unpacked content")
    file.budget.spend(sum(sizes.values()))
    if any(name.startswith("word/") for name in sizes):
        return WORD
    if any(name.startswith("xl/") for name in sizes) or b"opendocument.spreadsheet" in head:
        return WORKBOOK
    raise NewslineError(f"this kind of document is not read. {_REMEDY}")


def _text_format(file: InputFile, head: bytes, suffix: str) -> Format:
    wide = head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = head.decode("utf-16" if wide else "utf-8-sig", errors="replace").lstrip()
    named = _BY_SUFFIX.get(suffix)
    if named in (JSON_LINES, MARKDOWN, MAIL):
        return named
    if suffix in _CODE_SUFFIXES or len(re.findall(r"[\x00-\x08\x0e-\x1a]", text)) > 2 + len(text) / 50:
        raise NewslineError(f"it is not in a format that holds articles. If it has text: {_REMEDY}")
    if found := _ROOT.match(text):
        root = found[1].lower()
        if root in _BY_ROOT:
            return _BY_ROOT[root]
        if named is PAGE or (root in _HTML_TAGS and named is not XML and not text.startswith("<?xml")):
            return PAGE
        if named is None and (f"</{found[1]}>" in text or text.startswith("<?xml") or suffix != ".txt"):
            return XML
        if named in (JSON, FEED):
            return XML
    if _JSON_START.match(text):
        return JSON
    if suffix in _BINARY_SUFFIXES:
        raise NewslineError(f"it is named {suffix} but is not such a file. Download it again, or rename it.")
    if named:
        return named
    if _MAIL_START.match(text):
        return MAIL
    return TABLE if tables.looks_delimited(text, file.options) else TEXT
