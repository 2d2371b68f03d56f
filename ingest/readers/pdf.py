"""PDF with a text layer. Its own dates tell when it was printed, so they are not used."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace

from newsline.ingest.readers import limits
from newsline.ingest.readers.exports import read_export
from newsline.ingest.readers.prose import prose_draft
from newsline.ingest.readers.values import Found, InputFile, Rejection
from newsline.timeline.errors import NewslineError

_EDGE = 2  # lines at the top and at the foot of a page
_PRINTED_ADDRESS = re.compile(r"(?<!\S)(https?://\S+) (?:Page )?\d+(?:/| of )\d+")
# A page number, or the time at which a browser printed the page.
_PAGE_MARK = re.compile(
    r"(?:.{0,80} )?Page \d+ of \d+\b.*|(?:Page |- )?\d{1,4}(?: ?/ ?\d{1,4}| of \d+| -)?"
    r"|(?:.{0,200} )?\d{1,4}[/.-]\d\d?[/.-]\d{1,4}, \d\d?:\d\d.*",
    re.IGNORECASE,
)


def read_pdf(file: InputFile) -> Iterator[Found]:
    import pypdfium2

    with closing(pypdfium2.PdfDocument(file.content())) as document:
        limits.check_count(len(document), limits.PDF_PAGES, "pages")
        texts, scans = [], []
        for number, page in enumerate(document, 1):
            with closing(page):
                texts.append(page.get_textpage().get_text_range())
                if not texts[-1].strip() and any(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])):
                    scans.append(number)
        title = document.get_metadata_dict().get("Title", "")
    # PDFium marks the hyphen of a word that was split at the end of a line.
    pages = [re.sub(r"[\x02\ufffe](\r?\n)?", "", text).splitlines() for text in texts]
    text = "\n".join(_without_margins([[line.strip() for line in page if line.strip()] for page in pages]))
    if not any(map(str.isalpha, text)):
        raise NewslineError("it has no text, so it is probably a scan. Run it through OCR first.")
    if scans:
        yield Rejection(
            file.place,
            f"pages with a picture and no text were left out ({len(scans):,}, from page {scans[0]}). "
            "If they are scans, run the file through OCR.",
        )
    if drafts := read_export(file.place, text):
        yield from drafts
        return
    draft = prose_draft(file.place, _with_title_on_one_line(text, title))
    printed = _PRINTED_ADDRESS.search(texts[0])
    yield replace(draft, url=draft.url or (printed[1] if printed else None))


def _without_margins(pages: Sequence[Sequence[str]]) -> Iterator[str]:
    tops = Counter(page[0] for page in pages if page)
    for number, page in enumerate(pages):
        for index, line in enumerate(page):
            running_head = number > 0 and index == 0 and tops[line] > max(1, len(pages) / 2)
            at_edge = index < _EDGE or index >= len(page) - _EDGE
            if not (
                running_head or (at_edge and (_PAGE_MARK.fullmatch(line) or _PRINTED_ADDRESS.match(line)))
            ):
                yield line


def _with_title_on_one_line(text: str, title: str) -> str:
    """A headline is set large and wraps. The document's title, less the site's name, shows where it ends."""
    words = re.split(r" [|–—-] ", title[:300])[0].split()
    found = re.match(r"\s+".join(map(re.escape, words)) + r"\n", text) if words else None
    return f"{' '.join(words)}\n\n{text[found.end() :]}" if found else text
