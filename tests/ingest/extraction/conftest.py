from datetime import date

import pytest

from newsline.ingest.analysis import analyse
from newsline.timeline.articles import Article
from newsline.timeline.spans import Span

WEDNESDAY = date(2021, 3, 10)


@pytest.fixture
def mention():
    """The mention at the word in square brackets."""

    def find(marked, published=WEDNESDAY):
        span = Span(marked.index("["), marked.index("]") - 1)
        text = marked.replace("[", "").replace("]", "")
        found = [m for m in analyse(Article(text, "a", published=published)).mentions if m.span == span]
        assert found, f"no event at {span.of(text)!r}"
        return found[0]

    return find
