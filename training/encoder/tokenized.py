"""Examples from the corpora that label characters."""

from bisect import bisect_right

from newsline.ingest.tokens import tokenize
from newsline.ingest.training.encoder.examples import Example
from newsline.timeline.spans import Span


class Tokenized:
    """Raw text under the product's tokenizer."""

    def __init__(self, text: str) -> None:
        sentences = tokenize(text)
        self.spans = [span for sentence in sentences for span in sentence]
        self.example = Example([[span.of(text) for span in sentence] for sentence in sentences])
        self._ends = [span.end for span in self.spans]

    def words(self, span: Span) -> range:
        first = last = bisect_right(self._ends, span.start)
        while last < len(self.spans) and self.spans[last].start < span.end:
            last += 1
        return range(first, last)
