"""How well salience orders the candidate rows of storylines, against model-labelled grades."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from sklearn.metrics import roc_auc_score

from benchmarks.figures import Figure
from newsline.timeline.storyline.salience import Signs, shipped_weights
from training.rows import graded_rows


def run(corpora: Path, split: str) -> Iterator[Figure]:
    inputs, grades = map(np.concatenate, zip(*graded_rows(corpora, split), strict=True))
    ours, sources = shipped_weights().scores(inputs), inputs[:, Signs._fields.index("sources")]
    for name, wanted in (("a must", grades == 2), ("worth keeping", grades > 0)):
        found, baseline = (100 * roc_auc_score(wanted, scores) for scores in (ours, sources))
        yield Figure(f"Model-labelled rows, {split}, {name}, AUC", found, None, None, baseline, "by sources")
