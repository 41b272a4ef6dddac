"""Cross-fitted ridge regression on TF-IDF features that are scaled by their naive Bayes log-count ratios.

    minimise  Σ_texts weight × (target − x · (scale ∘ coef))² + PENALTY × ‖coef‖²
    scale = |log(feature's share of the counts above the mean target / its share below)| + MIN_SCALE

The scaling is that of NBSVM (Wang and Manning, 2012). A class is fitted as a target of 0 and 1: least squares ranks
texts as well as logistic regression does, and `ctk-plus` turns the score into a probability afterwards.

One model is fitted without each inner fold, all at once by conjugate gradients. They stop when the held-out error no
longer falls. The final model is their mean.
"""

from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.features.text.vocabulary import TfidfMatrix
from tricover.progress import advance

N_FOLDS = 5
PENALTY = 1.0  # scikit-learn's default, for rows of the length 1
MIN_SCALE = 0.25  # so that a feature which tells nothing alone can still help beside others
MAX_ITERATIONS = 40
MIN_IMPROVEMENT = 0.002  # of the held-out squared error, in one iteration
_TINY = 1e-300  # keeps a ratio finite when a fold has nothing to learn from


class LinearFit(NamedTuple):
    coef: Floats  # (vocabulary,)
    out_of_fold_scores: Floats  # (texts,)


def fit_linear_model(matrix: TfidfMatrix, target: Floats, weights: Floats, folds: Ints) -> LinearFit:
    """Fit the scores of distinct texts.

    Parameters
    ----------
    matrix : (texts, vocabulary)
    target : (texts,) the mean target of each text's rows, less the mean of all rows
    weights : (texts,) how many rows have each text
    folds : (texts,) from 0 to `N_FOLDS` − 1
    """
    training_weights = weights[:, None] * (folds[:, None] != np.arange(N_FOLDS))
    scales = _naive_bayes_scales(matrix, target, training_weights)
    own_fold = (np.arange(len(folds)), folds)

    # Each of these arrays has a column for each fold.
    coef = np.zeros(scales.shape)
    scores = np.zeros(training_weights.shape)
    residual = scales * matrix.transposed_dot(training_weights * target[:, None])
    direction = residual.copy()
    squared_residual = _column_dots(residual, residual)

    previous_error = np.inf
    for _ in range(MAX_ITERATIONS):
        advance()
        score_direction = matrix.dot(scales * direction)
        curvature = scales * matrix.transposed_dot(training_weights * score_direction)
        curvature += PENALTY * direction
        step = squared_residual / (_column_dots(direction, curvature) + _TINY)
        coef += step * direction
        scores += step * score_direction

        error = float((weights * np.square(target - scores[own_fold])).sum())
        if error > previous_error * (1 - MIN_IMPROVEMENT):
            break
        previous_error = error

        residual -= step * curvature
        previous_squared_residual = squared_residual
        squared_residual = _column_dots(residual, residual)
        direction *= squared_residual / (previous_squared_residual + _TINY)
        direction += residual
    return LinearFit((scales * coef).mean(axis=1), scores[own_fold])


def _naive_bayes_scales(matrix: TfidfMatrix, target: Floats, training_weights: Floats) -> Floats:
    """Return each fold's scales (vocabulary, folds), under which a text still has the length 1 on average."""
    indicator = matrix.indicator()
    is_above = target[:, None] > 0
    counts_above = 1 + indicator.transposed_dot(training_weights * is_above)
    counts_below = 1 + indicator.transposed_dot(training_weights * ~is_above)
    ratios = (counts_above / counts_above.sum(axis=0)) / (counts_below / counts_below.sum(axis=0))
    # Single precision keeps the last bits of `log`, which differ between systems, out of the fit.
    scales = np.abs(np.log(ratios)).astype(np.float32).astype(np.float64) + MIN_SCALE

    mean_squares = matrix.squared().transposed_dot(np.full((len(target), 1), 1 / len(target)))
    return np.asarray(scales / np.sqrt(_column_dots(scales * mean_squares, scales) + _TINY))


def _column_dots(first: Floats, second: Floats) -> Floats:
    """Return the dot product (columns,) of each column of `first` with the same column of `second`."""
    return np.asarray(np.einsum("ij,ij->j", first, second))
