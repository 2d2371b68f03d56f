"""The checks that make a draft of any format an article."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace

from newsline.ingest.readers import limits
from newsline.ingest.readers.dating import Calendar, with_best_date
from newsline.ingest.readers.language import foreign_language
from newsline.ingest.readers.values import Draft, ReadOptions, Rejection
from newsline.timeline.articles import Article
from newsline.timeline.errors import NewslineError

_UNSTORABLE = re.compile(r"[\x00\ud800-\udfff]")
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f\xad\ufeff]")
_SURROGATE = re.compile(r"[\ud800-\udfff]")
# Normalising takes quadratic time on a run of combining marks, so it is done in pieces that end with a word.
_PIECE = re.compile(r"(?s).{1,500}\S{0,100}")
# The next file counts its rows from 1 again, and must not replace this file's articles.
_ROW_NUMBER = re.compile(r"\d{1,6}")


def finish(
    items: Iterable[Draft | Article | Rejection], file_name: str, options: ReadOptions
) -> Iterator[Article | Rejection]:
    """Streams the items of one file, unless a date such as 03/04/2021 has to wait for the others."""
    calendar = Calendar(options)
    holders: dict[tuple[str, str | None], Draft] = {}
    waiting: list[Draft | Article | Rejection] = []
    for item in items:
        if isinstance(item, Draft):
            item = _with_id_checked(with_best_date(item), holders)
            calendar.observe(item)
        if calendar.undecided:
            waiting.append(item)
        else:
            yield _finished(item, file_name, calendar)
    for item in waiting:
        yield _finished(item, file_name, calendar)


def _with_id_checked(draft: Draft, holders: dict[tuple[str, str | None], Draft]) -> Draft:
    """An id that one file gives to articles at different addresses names a topic or a batch."""
    if not draft.id:
        return draft
    first = holders.setdefault((draft.id, draft.source), replace(draft, text=""))
    elsewhere = first.url and draft.url and first.url != draft.url
    return replace(draft, id_identifies=False) if elsewhere else draft


def _finished(item: Draft | Article | Rejection, file_name: str, calendar: Calendar) -> Article | Rejection:
    if not isinstance(item, Draft):
        return item
    try:
        text = _checked_text(item, calendar.options)
        publication = calendar.publication(item)
    except NewslineError as error:
        return Rejection(item.place, str(error))
    own_id = _one_line(item.id)
    return Article(
        text=text,
        external_id=own_id or _one_line(file_name) or "unnamed",
        title=_one_line(item.title),
        source=_one_line(item.source),
        url=_one_line(item.url),
        published=publication.day,
        published_at=publication.moment,
        published_from=publication.origin,
        has_own_id=item.id_identifies and own_id is not None and not _ROW_NUMBER.fullmatch(own_id),
        updated=calendar.updated(item),
    )


def _checked_text(draft: Draft, options: ReadOptions) -> str:
    limits.check_count(len(draft.text), limits.ARTICLE_CHARACTERS, "characters in one article")
    text = draft.text if draft.exact else _tidied(draft.text)
    if found := _UNSTORABLE.search(text):
        kind = "a NUL character" if found[0] == "\x00" else "half of a surrogate pair"
        raise NewslineError(
            f"the text has {kind} (\\u{ord(found[0]):04x}) at offset {found.start()}, "
            "which databases cannot store. Remove it."
        )
    if not any(map(str.isalnum, text)):
        raise NewslineError("the article is empty. Give it a text, or leave it out.")
    if not options.any_language and (language := foreign_language(text)):
        raise NewslineError(
            f"the text is not English (it looks like {language}). "
            "Translate it, or pass --any-language to take it as it is."
        )
    return text


def _tidied(text: str) -> str:
    lines = "\n".join(line.rstrip() for line in text.replace("\xa0", " ").splitlines())
    return re.sub(r"\n{3,}", "\n\n", _storable(lines)).strip()


def _storable(text: str) -> str:
    pieces = _PIECE.findall(_SURROGATE.sub("\ufffd", _INVISIBLE.sub("", text)))
    return "".join(unicodedata.normalize("NFC", piece) for piece in pieces)


def _one_line(value: str | None) -> str | None:
    return " ".join(_storable(value[: limits.FIELD_CHARACTERS]).split()) or None if value else None
