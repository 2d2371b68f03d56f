"""Why one event comes before another, as quotes."""

from collections.abc import Sequence

from markupsafe import Markup

from newsline.db.queries.order_evidence import Passage, Step
from newsline.db.queries.storylines import Entry
from newsline.timeline.events import Order, OrderBasis
from newsline.ui.app.markup import Content, tag
from newsline.ui.app.parts.events import dated_link
from newsline.ui.app.parts.quotes import (
    SIGNAL,
    TRIGGER,
    attribution,
    sentence,
    sentence_span,
    span_in_article,
)
from newsline.ui.text import counted


def grounds(step: Step) -> str:
    if step.basis is OrderBasis.ANALYST:
        return f"Set by hand ({step.correction})"
    if step.basis is OrderBasis.ENTAILED:
        return "Follows from their dates"
    if not step.passage:
        return "No article says so; such events usually come in this order"
    told = f"Read from {counted(step.articles, 'article')}"
    if step.overruled:
        return f"{told}, but overruled by stronger evidence"
    if step.basis is OrderBasis.CHOSEN:
        return f"{told}, and chosen as the best fit to all the evidence"
    return f"{told}, as cause and effect" if step.causal else told


def passage_quote(passage: Passage | None) -> Content:
    if passage is None:
        return None
    first, second = sorted((passage.source, passage.target), key=span_in_article)
    signal = [(passage.signal, SIGNAL)] if passage.signal else []
    if sentence_span(first) == sentence_span(second):
        sentences = [sentence(first, (span_in_article(second), TRIGGER), *signal)]
    else:
        sentences = [sentence(first, *signal), sentence(second, *signal)]
    return tag("figure", sentences, attribution(first))


def chain(events: Sequence[Entry], steps: Sequence[Step]) -> Markup:
    """`steps` lie between `events`, which run from the earliest."""
    links: list[Content] = [tag("li.stop", dated_link(events[0]))]
    for step, event in zip(steps, events[1:], strict=True):
        word = "At the same time" if step.relation is Order.EQUAL else "Then"
        links.append(
            tag("li.link", tag("div.facts", f"{word} · {grounds(step)}"), passage_quote(step.passage))
        )
        links.append(tag("li.stop", dated_link(event)))
    return tag("ol.chain", links)
