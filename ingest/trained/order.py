"""A trained learner's say on the order of an article's events."""

from dataclasses import replace
from datetime import date

from newsline.ingest.encoder.reading import Reading
from newsline.ingest.features.documents import from_analysis
from newsline.timeline.analysis import Analysis, PairScore
from newsline.timeline.learning.model import Model
from newsline.timeline.links import Pair, Scores
from newsline.timeline.order.algebra import VAGUE

ORDERS = ("before", "after", "equal", VAGUE)


def reordered(analysis: Analysis, reading: Reading, published: date | None, model: Model) -> Analysis:
    """An order that a word such as "after" states is left as it is."""
    shipped: Scores = {
        _ends(pair): {label: getattr(pair, label) for label in ORDERS} for pair in analysis.pairs
    }
    document = from_analysis("", analysis, reading, published)
    # Without the encoder's scores to start from, a learner knows only the near pairs that it was shown.
    open_pairs = [
        _ends(pair)
        for pair in analysis.pairs
        if not pair.signal and (model.settings.advised or document.is_near(_ends(pair)))
    ]
    learnt = model.start_shares(replace(document, advice=lambda _: shipped), open_pairs)

    def rescored(pair: PairScore) -> PairScore:
        if (shares := learnt.get(_ends(pair))) is None:
            return pair
        # A learner that was never shown a vague pair cannot say how sure an order is.
        vague = shares[VAGUE] if VAGUE in model.weights.labels else pair.vague
        scale = (1 - vague) / ((1 - shares[VAGUE]) or 1)
        before, after, equal = (shares[label] * scale for label in ORDERS[:3])
        return pair._replace(before=before, after=after, equal=equal, vague=vague)

    return replace(analysis, pairs=tuple(map(rescored, analysis.pairs)))


def _ends(pair: PairScore) -> Pair:
    return f"e{pair.left + 1}", f"e{pair.right + 1}"
