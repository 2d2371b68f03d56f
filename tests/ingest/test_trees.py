from itertools import product

import numpy as np
import pytest

from newsline.ingest.encoder.labels import DEPRELS
from newsline.ingest.encoder.trees import best_tree


def is_rooted_tree(heads):
    tops = set()
    for word in range(len(heads)):
        for _ in heads:
            word = heads[word]
        tops.add(word)
    return len(tops) == 1 and heads[word] == word


@pytest.mark.parametrize("words", [1, 2, 3, 5])
@pytest.mark.parametrize("pull_of_root", [-3, 0, 3])
def test_the_tree_is_the_best_of_all_that_have_one_root(words, pull_of_root):
    trees = np.array([heads for heads in product(range(words), repeat=words) if is_rooted_tree(heads)])
    draw = np.random.default_rng(0)
    for _ in range(30):
        arcs = (draw.normal(size=(words, words)) + pull_of_root * np.eye(words)).astype(np.float32)
        found = best_tree(arcs, np.zeros((words, len(DEPRELS)), np.float32))
        heads = [word if head is None else head for word, (head, _) in enumerate(found)]
        assert heads == trees[arcs[np.arange(words), trees].sum(1).argmax()].tolist()
