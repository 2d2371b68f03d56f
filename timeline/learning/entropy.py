"""The maximum-entropy classifier, with a Gaussian prior on its weights."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from newsline.timeline.learning.examples import Examples, Floats, Weights
from newsline.timeline.learning.settings import Settings

VARIANCE = 0.1
SEARCH = {"maxiter": 40, "maxcor": 5}


def maximum_entropy(examples: Examples, settings: Settings) -> Weights:
    rows, targets = examples.rows, examples.worth * examples.targets
    # Steps are scaled to each feature's frequency, so that rare and common ones settle together.
    scales = (rows.sum(0) / 10 + 1 / VARIANCE)[:, None] ** -0.5

    def unscaled(point: Floats) -> Floats:
        values: Floats = point.reshape(len(scales), len(examples.labels)) * scales
        return values

    def loss(point: Floats) -> tuple[float, Floats]:
        values = unscaled(point)
        logs = log_softmax(rows @ values + examples.offsets, axis=1)
        slope = rows.T @ (examples.worth * np.exp(logs) - targets) + values / VARIANCE
        return float(np.vdot(values, values) / (2 * VARIANCE) - np.vdot(targets, logs)), (
            slope * scales
        ).ravel()

    start = np.zeros(len(scales) * len(examples.labels))
    best = minimize(loss, start, jac=True, method="L-BFGS-B", options=SEARCH).x
    return Weights(examples.features, examples.labels, unscaled(best))
