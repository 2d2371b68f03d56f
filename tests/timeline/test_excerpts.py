from newsline.timeline.events import Order, OrderBasis, Relation
from newsline.timeline.excerpts import relations_among


def among(events: str, *stated: str) -> list[str]:
    """Relations are written "a<b" or "a=b", and entailed ones get a star."""
    signs = {"<": Order.BEFORE, "=": Order.EQUAL}
    relations = [Relation(source, target, signs[sign], OrderBasis.STATED) for source, sign, target in stated]
    written = {order: sign for sign, order in signs.items()}
    return sorted(
        r.source + written[r.relation] + r.target + "*" * (r.basis is OrderBasis.ENTAILED)
        for r in relations_among(list(events), relations)
    )


def test_the_order_is_kept_across_events_left_out() -> None:
    assert among("adz", "a<b", "b<c", "c<d") == ["a<d*"]


def test_nothing_is_added_that_the_rest_already_says() -> None:
    assert among("ace", "a<b", "b<c", "c<e", "a<d", "d<e") == ["a<c*", "c<e"]
    assert among("ac", "a<b", "b<c", "a<c") == ["a<c"]


def test_simultaneous_events_share_their_order() -> None:
    assert among("acd", "a=b", "c=b", "b<d") == ["a<d*", "a=c*"]


def test_events_with_a_common_past_stay_unordered() -> None:
    assert among("bc", "a<b", "a<c") == []
