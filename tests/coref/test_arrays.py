import numpy as np
import pytest

from newsline.coref.events.arrays import FEW_PAIRS, bags, overlap


@pytest.mark.parametrize("pairs", [0, 50, FEW_PAIRS + 1])
def test_overlap_is_the_dot_product_however_many_pairs_are_asked_for(pairs):
    random = np.random.default_rng(0)
    rows = [dict.fromkeys(random.integers(0, 9, size).tolist(), size / 2) for size in [0, 1, 3, 6] * 5]
    matrix, (left, right) = bags(rows, 9), random.integers(-len(rows), len(rows), (2, pairs))
    dense = matrix.toarray()
    assert overlap(matrix, left, right).tolist() == (dense[left] * dense[right]).sum(axis=1).tolist()
