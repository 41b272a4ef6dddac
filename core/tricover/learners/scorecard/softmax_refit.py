"""Fitting the bands' scores of three or more classes together.

The smooth model scores each class against the rest, but a scorecard's probabilities are a softmax of the classes'
totals. So a few sweeps of backfitting move the scores toward those of a softmax regression on the bands, with a ridge
penalty on the distance from the one-vs-rest scores.
"""

from collections.abc import Sequence

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.learners.plus.regression import softmax
from tricover.progress import advance

N_SWEEPS = 3
PENALTY = 5.0  # the inverse of a score's prior variance
STEP_SIZE = 0.6  # All classes step at once, each as if the others stood still, which would overshoot.
MAX_STEP = 1.0
MAX_INTERCEPT_STEPS = 30
INTERCEPT_TOLERANCE = 0.003  # a tenth of a point


def refit_by_softmax(row_bands: Sequence[Ints], prior_scores: Sequence[Floats], targets: Floats) -> list[Floats]:
    """Return each attribute's new scores (n_bands, n_classes).

    `row_bands` (n_rows,) and `prior_scores` (n_bands, n_classes) are by attribute. `targets` (n_classes, n_rows) are
    0 and 1.
    """
    all_scores = [scores.copy() for scores in prior_scores]
    logits = np.zeros(targets.shape)
    for bands, scores in zip(row_bands, all_scores, strict=True):
        logits += scores.T[:, bands]

    for _ in range(N_SWEEPS):
        logits += fit_intercepts(logits, targets.mean(axis=1))[:, None]
        for bands, scores, prior in zip(row_bands, all_scores, prior_scores, strict=True):
            advance()
            proba = softmax(logits)
            gradients = band_sums(bands, proba - targets, len(scores)) + PENALTY * (scores - prior)
            hessians = band_sums(bands, proba * (1 - proba), len(scores)) + PENALTY
            steps = (-STEP_SIZE * gradients / hessians).clip(-MAX_STEP, MAX_STEP)
            scores += steps
            logits += steps.T[:, bands]
    return all_scores


def band_sums(row_bands: Ints, values: Floats, n_bands: int) -> Floats:
    """Return the sums (n_bands, n_outputs) of `values` (n_outputs, n_rows) by `row_bands` (n_rows,)."""
    return np.column_stack([np.bincount(row_bands, output_values, n_bands) for output_values in values])


def fit_intercepts(logits: Floats, class_prior: Floats) -> Floats:
    """Return what to add (n_classes,) to `logits` (n_classes, n_rows), for the mean probabilities to be the prior.

    The method is iterative proportional fitting.
    """
    exponentials = softmax(logits)
    factors = np.ones(len(logits))
    for _ in range(MAX_INTERCEPT_STEPS):
        weighted = exponentials * factors[:, None]
        ratios = class_prior / (weighted / weighted.sum(axis=0)).mean(axis=1)
        factors *= ratios
        if np.abs(ratios - 1).max() < INTERCEPT_TOLERANCE:
            break
    return np.asarray(np.log(factors))
