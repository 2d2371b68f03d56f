from collections.abc import Callable
from datetime import date

import pytest

from newsline.ingest.encoder.reading import read
from newsline.ingest.times import find_times
from newsline.timeline.analysis import TimeExpression


@pytest.fixture
def times_in() -> Callable[..., list[TimeExpression]]:
    """Reads a text published on Wednesday 10 March 2021, unless another day or None is given."""

    def times_in(text: str, published: str | None = "2021-03-10") -> list[TimeExpression]:
        reading = read(text)
        day = date.fromisoformat(published) if published else None
        return find_times(text, reading.sentences, reading.spans("time"), day)

    return times_in
