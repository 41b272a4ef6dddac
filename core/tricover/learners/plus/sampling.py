"""Systematic sampling with probability proportional to size, and the two samples that bound the work of a fit.

A row is drawn with probability π = min(c × sampling weight, 1), and then gets the weight 1/π, which undoes the bias.
The textbook starts at a random point. This starts at ½, so that a sample needs no seed.

The rows must come in no meaningful order, since evenly spaced draws would alias with a periodic one. A training set's
rows meet that: `Dataset.in_training_order` sorts them by a hash of their cells.
"""

from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints, normalize
from tricover.learners.plus.folds import strata_of
from tricover.learners.plus.params import PlusParams
from tricover.learners.plus.regression import softmax
from tricover.learners.training_set import TrainingSet


class Sample(NamedTuple):
    rows: Ints  # (n_drawn,) positions among the rows that it was drawn from
    weights: Floats  # (n_drawn,)


def systematic_sample(sampling_weights: Floats, size: int, n_iterations: int) -> Sample:
    """Draw about `size` evenly spaced rows, in proportion to their `sampling_weights` (n_rows,)."""
    n_rows = len(sampling_weights)
    if n_rows <= size:
        return Sample(np.arange(n_rows), np.ones(n_rows))

    inclusion_proba = sampling_weights
    for _ in range(n_iterations):  # What is cut off above 1 goes to the other rows in the next round.
        inclusion_proba = np.minimum(inclusion_proba * size / inclusion_proba.sum(), 1.0)
    n_drawn_so_far = np.floor(np.cumsum(inclusion_proba) + 0.5)
    rows = np.flatnonzero(np.diff(n_drawn_so_far, prepend=0))
    return Sample(rows, 1 / inclusion_proba[rows])


def sample_for_base_models(training: TrainingSet, n_models: int, params: PlusParams) -> Sample:
    """Draw about equally many rows of each class, so that small classes are kept whole."""
    n_attributes = max(len(training.attributes), 1)
    row_budget = min(params.max_sample_rows, params.max_sample_cells // n_attributes)
    size = max(row_budget // n_models, params.min_sample_rows, params.min_sample_rows_per_output * n_models)
    return systematic_sample(_balanced_weights(strata_of(training)), size, params.sampling_iterations)


def sample_for_stacker(
    training: TrainingSet, base_sample: Sample, folds: Ints, base_scores: Floats, params: PlusParams
) -> Sample:
    """Draw from the base models' sample, favouring rare classes and rows that the base models get wrong.

    `folds` is (n_training_rows,), and `base_scores` (n_outputs, n_base_rows) are out of fold. The result holds
    positions in `base_sample`, in the order of their folds.
    """
    size = min(params.stacking.max_rows, params.stacking.max_cells // len(base_scores))
    candidates = _candidates_by_fold(folds[base_sample.rows], size, needs_all_folds=training.groups is not None)
    strata = strata_of(training)[base_sample.rows[candidates]]

    errors: Floats = np.ones(len(candidates))
    if training.n_classes:
        true_class_proba = softmax(base_scores[:, candidates])[strata, np.arange(len(candidates))]
        # The rounding keeps the last bits of `exp` from steering the draw.
        errors = (1 + params.stacking.error_floor) - true_class_proba.round(3)

    sampling_weights = normalize(_balanced_weights(strata)) + normalize(errors)
    sample = systematic_sample(sampling_weights, size, params.sampling_iterations)
    positions = candidates[sample.rows]
    weights = sample.weights * base_sample.weights[positions]
    return Sample(positions, _scale_to_effective_size(weights, errors[sample.rows]))


def _balanced_weights(strata: Ints) -> Floats:
    """Return weights (n_rows,) that sum to 1 in each of the `strata` (n_rows,)."""
    return 1 / np.bincount(strata)[strata]


def _candidates_by_fold(folds: Ints, size: int, needs_all_folds: bool) -> Ints:
    """Return the positions in `folds` (n_rows,) of the first few folds that hold `size` rows, fold by fold.

    Each fold costs a search index, so no more are used than needed. But folds of groups, such as months, may differ
    from each other, and then all are needed.
    """
    order = np.argsort(folds, kind="stable")
    if needs_all_folds:
        return order
    last_fold = np.cumsum(np.bincount(folds)).searchsorted(size)
    return order[: np.count_nonzero(folds <= last_fold)]


def _scale_to_effective_size(weights: Floats, errors: Floats) -> Floats:
    """Scale `weights` to an effective sample size, so that the sample counts for the information that it holds.

        factor = Σ w·e² / Σ w²·e²

    Both arrays are (n_drawn,). If all errors e are equal, as for a numeric target, the scaled weights sum to Kish's
    effective sample size (Σw)² / Σw². For classes, e is about the size of a row's gradient. The weighted gradient then
    has a variance of about Σ w²·e², while the weighted likelihood claims an information of about Σ w·e². The factor
    makes the two equal, as they are in an unweighted sample.
    """
    squared_errors = np.square(errors)
    return np.asarray(weights * (weights @ squared_errors) / (np.square(weights) @ squared_errors))
