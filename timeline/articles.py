"""An article as it was delivered."""

import hashlib
import json
from dataclasses import dataclass
from datetime import date

ArticleId = str


@dataclass(frozen=True, slots=True)
class Article:
    text: str
    external_id: str  # the input's own id, else the file's name
    title: str | None = None
    source: str | None = None
    url: str | None = None
    published: date | None = None  # the local day
    published_at: str | None = None  # ISO 8601 with the time and any zone, where the input gave a time
    published_from: str | None = None  # metadata, header, dateline, address, option or analyst
    has_own_id: bool = False  # a later article with this id and source is a revision of this one
    updated: str | None = None  # ISO 8601: when it was last changed, where the input says


def article_id(article: Article) -> ArticleId:
    """Made from the content, so that it does not depend on the order of deliveries or on a file's name."""
    own_id = article.external_id if article.has_own_id else None
    fields = [article.text, own_id, article.title, article.source, article.url, str(article.published)]
    return hashlib.sha256(json.dumps(fields).encode()).hexdigest()[:12]
