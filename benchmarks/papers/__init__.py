"""The main tables of Ning's thesis proposal and of Mani et al., each figure beside the paper's."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.figures import Figure
from benchmarks.papers import crowd, dense, entropy, habits, shipped, structured
from benchmarks.papers.corpus import Corpus


def run(corpora: Path, split: str) -> Iterator[Figure]:
    corpus = Corpus(corpora, is_test=split == "test")
    yield from structured.table_2(corpus)
    yield from habits.tables_3_and_4()
    yield from habits.prior_alone(corpus)
    yield from dense.table_5(corpus)
    yield from dense.table_8(corpus)
    yield from dense.algorithm_2(corpus)
    yield from crowd.cleaning(corpus)
    yield from entropy.table_1(corpus)
    yield from entropy.tables_2_and_3(corpus)
    yield from entropy.global_inference(corpus)
    yield from entropy.linking(corpus)
    yield from shipped.with_learners(corpus)
