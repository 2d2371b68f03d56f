"""Telling a revised article from a new one."""

import re

from newsline.db.articles import digest
from newsline.timeline.articles import Article

# Shares of the shorter text's longer words. Unrelated news shares a tenth to a fifth.
SHARED_UNDER_AN_ID = 0.3
SHARED_OTHERWISE = 0.7  # under a row's number, or an address that may be only the outlet's home page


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
    """Whether the dates show that the version delivered last was not written last."""
    if new.published is None or stored.published is None:
        return stored.published is not None and new.text == stored.text
    if new.text == stored.text:
        return _has_own_date(stored) and not _has_own_date(new)  # else its date has been put right
    if new.published == stored.published and new.published_at and stored.published_at:
        return new.published_at < stored.published_at
    return new.published < stored.published


def _has_own_date(article: Article) -> bool:
    return article.published is not None and article.published_from != "option"


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w{4,}", text.casefold()))
