"""Telling a revised article from a new one."""

import re
from datetime import datetime

from newsline.db.articles import digest
from newsline.timeline.articles import Article

# Shares of the shorter text's longer words. Unrelated news shares a tenth to a fifth.
SHARED_UNDER_AN_ID = 0.3
SHARED_OTHERWISE = 0.7  # under a row's number, or an address that may be only the outlet's home page
REVISION_NOTE = re.compile(
    r"^[(\[* ]{0,3}(?:correction|clarification|updated?) ?[:—–]"
    r"|\b(?:an earlier|a previous) version of this (?:story|article)"
    r"|\bthis (?:story|article) (?:has been|was) (?:updated|corrected|amended)",
    re.IGNORECASE | re.MULTILINE,
)


def identity(article: Article) -> str:
    """Versions of one article have the same. So may others: two files can both number their rows from 1."""
    if article.has_own_id or (article.external_id.isdecimal() and not article.url):
        return digest("id", article.source, article.external_id)
    if article.url:
        return digest("url", article.url)
    return digest("text", article.source, article.title, article.text)


def are_versions(stored: Article, new: Article) -> bool:
    """Of two articles with one identity."""
    if not (new.has_own_id or new.url or new.external_id.isdecimal()):
        return not (_has_own_date(stored) and _has_own_date(new))
    if new.has_own_id and ((new.url and new.url == stored.url) or (new.title and new.title == stored.title)):
        return True
    ours, theirs = _words(new.text), _words(stored.text)
    share = SHARED_UNDER_AN_ID if new.has_own_id else SHARED_OTHERWISE
    return len(ours & theirs) >= share * min(len(ours), len(theirs))


def is_outdated(stored: Article, new: Article) -> bool:
    """Whether anything shows that the version delivered last was not written last."""
    if lead := _lead(stored.updated, new.updated):
        return lead > 0
    if new.text == stored.text:  # then its date has been put right, unless that is a worse kind of date
        return (_has_own_date(stored), bool(stored.published)) > (_has_own_date(new), bool(new.published))
    if lead := _lead(_published(stored), _published(new)):
        return lead > 0
    return _signs_of_revision(stored) > _signs_of_revision(new)


def _published(article: Article) -> str | None:
    return article.published_at or (article.published and article.published.isoformat()) or None


def _lead(one: str | None, other: str | None) -> float:
    """The seconds by which `one` is later, as finely as both are given. 0 where either is unknown."""
    if not (one and other):
        return 0
    if "T" not in one or "T" not in other:
        one, other = one[:10], other[:10]
    first, second = datetime.fromisoformat(one), datetime.fromisoformat(other)
    if not (first.tzinfo and second.tzinfo):
        first, second = first.replace(tzinfo=None), second.replace(tzinfo=None)
    return (first - second).total_seconds()


def _signs_of_revision(article: Article) -> tuple[bool, int]:
    return _lead(article.updated, _published(article)) > 0, len(REVISION_NOTE.findall(article.text))


def _has_own_date(article: Article) -> bool:
    return article.published is not None and article.published_from != "option"


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w{4,}", text.casefold()))
