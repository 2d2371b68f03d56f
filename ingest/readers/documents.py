"""Plain text, Markdown, Word and RTF. Each holds one article, or the export of a news database."""

import io
import re
from collections.abc import Iterator
from dataclasses import replace

from newsline.ingest.readers.dates import first_date
from newsline.ingest.readers.decoding import whole_text
from newsline.ingest.readers.exports import read_export
from newsline.ingest.readers.markup import first_value, paragraphs, parse_html
from newsline.ingest.readers.prose import prose_draft
from newsline.ingest.readers.records import find_columns
from newsline.ingest.readers.values import Draft, Found, InputFile
from newsline.timeline.errors import NewslineError

_FRONT_MATTER = re.compile(r"\s*(---|\+\+\+)\s*?\n(\w.*?)\n(?:\1|\.\.\.)\s*?\n", re.DOTALL)
_FOLD = re.compile(r"(?:(?<=: )[>|][-+]?)?\n +(?![ -]|[\w-]+:)")  # YAML goes on in an indented line
_SETTING = re.compile(r"""^([\w -]+?) ?[:=] *(["']?)(.*)\2$""")


def text_drafts(place: str, text: str) -> list[Draft]:
    return read_export(place, text) or [prose_draft(place, text)]


def read_text(file: InputFile) -> Iterator[Found]:
    yield from text_drafts(file.place, whole_text(file))


def read_markdown(file: InputFile) -> Iterator[Found]:
    from markdown_it import MarkdownIt

    text = re.sub(r"\r\n?", "\n", whole_text(file))
    settings = {}
    if front := _FRONT_MATTER.match(text):
        lines = (_SETTING.match(line.rstrip()) for line in _FOLD.sub(" ", front[2]).splitlines())
        settings = {found[1]: found[3] for found in lines if found}
        text = text[front.end() :]
    given = {field: settings[name] for field, name in find_columns(list(settings), file.options).items()}
    page = parse_html(MarkdownIt("commonmark", {"breaks": True}).enable("table").render(text))
    draft = prose_draft(
        file.place, paragraphs(page), given.get("title") or first_value(page, "//body/*[1][self::h1]")
    )
    source = given.get("source", "")
    # Clipping tools put the address under "source".
    address, outlet = (source, None) if source.startswith("http") else (None, source)
    draft = replace(
        draft,
        id=given.get("id"),
        source=outlet or draft.source,
        url=given.get("url") or address or draft.url,
        updated=given.get("updated") or draft.updated,
    )
    written = given.get("published")
    yield replace(draft, date=written, date_from="metadata") if first_date([written]) else draft


def read_word(file: InputFile) -> Iterator[Found]:
    import docx

    body = docx.Document(io.BytesIO(file.content())).element.body
    # Runs at any depth, so that links and tracked insertions count. Text boxes hold captions and pull quotes.
    lines = (
        "".join(run.text for run in paragraph.xpath(".//w:r[not(ancestor::w:txbxContent)]"))
        for paragraph in body.xpath(".//w:p[not(w:pPr/w:pStyle/@w:val='Caption')]")
    )
    yield from text_drafts(file.place, "\n\n".join(filter(str.strip, lines)))


def read_rtf(file: InputFile) -> Iterator[Found]:
    from striprtf.striprtf import rtf_to_text

    source = whole_text(file)
    if not source.rstrip("\0\x1a\t\r\n ").endswith("}"):
        raise NewslineError("the RTF ends early. Save or download it again.")
    text = rtf_to_text(source, errors="replace")  # type: ignore[no-untyped-call]
    # RTF writes a character beyond the basic plane as two halves.
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    # The library ends each cell of a table with a bar.
    lines = (
        cell for line in text.splitlines() for cell in (line.split("|") if line.endswith("|") else [line])
    )
    yield from text_drafts(file.place, "\n\n".join(filter(str.strip, lines)))
