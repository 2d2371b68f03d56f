import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scorch import scores as scorch

from benchmarks.coreference.scores import b_cubed, ceaf_e, muc
from benchmarks.coreference.timeline_scores import Row, compare_timelines
from newsline.timeline.learning.awareness import awareness
from training.corpora.chains import grouped

clusterings = st.dictionaries(st.integers(0, 14), st.integers(0, 4), min_size=6).map(
    lambda homes: [set(cluster) for cluster in grouped((home, mention) for mention, home in homes.items())]
)


@given(clusterings, clusterings)
@settings(max_examples=60, deadline=None, derandomize=True)
def test_scores_agree_with_scorch(found: list[set[int]], wanted: list[set[int]]) -> None:
    for ours, theirs in ((muc, scorch.muc), (b_cubed, scorch.b_cubed), (ceaf_e, scorch.ceaf_e)):
        assert ours(found, wanted) == pytest.approx(100 * theirs(wanted, found)[2])


def test_a_timeline_loses_for_a_wrong_anchor_and_nothing_for_an_unplaced_row() -> None:
    gold = [Row(1, "1976", ("founded",)), Row(2, "1985", ("fired", "ousted"))]
    assert awareness([compare_timelines([*gold, Row(0, "XXXX", ("said",))], gold)]) == 100
    # Of three anchors and one "before", only the first anchor is wrong.
    assert awareness([compare_timelines([Row(1, "1977", ("founded",)), gold[1]], gold)]) == 75
