"""The additive model alone, as a quick way to take out what the attributes explain before a test on the residuals."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.learners.plus.binned_dataset import BinnedDataset
from tricover.learners.plus.binning import fit_bins
from tricover.learners.plus.gam import fit_gams
from tricover.learners.plus.params import DEFAULT_PARAMS
from tricover.learners.plus.target import fit_target_transform
from tricover.learners.training_set import TrainingSet
from tricover.special_functions import expit

MAX_OUTPUTS = 4  # of many classes, only the largest get a model, which bounds the time
_DECIMALS = 9  # the last bits of `exp` differ between systems, and must not steer a test


class Residuals(NamedTuple):
    """Both arrays are (outputs, rows). There is one output for a number or two classes, and else one for each class."""

    values: Floats  # the target less its out-of-fold prediction
    hessians: Floats  # p × (1 − p) for a class, and 1 for a number


def additive_residuals(training: TrainingSet, n_folds: int = 2) -> Residuals:
    """Return the residuals of `additive_predictions`, with the rows dealt to the folds in turn."""
    targets, predictions = additive_predictions(training, np.arange(len(training.y)) % n_folds)
    hessians = predictions * (1 - predictions) if training.n_classes else np.ones(predictions.shape)
    return Residuals(targets - predictions, hessians)


def additive_predictions(training: TrainingSet, folds: Ints) -> tuple[Floats, Floats]:
    """Return the targets and their out-of-fold predictions, both (outputs, rows).

    The classes must be numbered from the largest. `folds` (rows,) are numbered from 0 without gaps.
    """
    training = fit_target_transform(training, DEFAULT_PARAMS.target).transform(training)
    n_rows = len(training.y)
    is_classification = training.n_classes > 0
    bins = fit_bins(training, training.X, DEFAULT_PARAMS.binning)
    X_binned = bins.transform(training.X)
    targets = np.array(_targets(training))
    if not folds.any():
        return targets, targets  # a single row

    scores = np.empty(targets.shape)
    for output, y in enumerate(targets):
        dataset = BinnedDataset(bins, X_binned, y, is_classification, folds, np.ones(n_rows))
        scores[output] = dataset.out_of_fold(fit_gams(dataset, DEFAULT_PARAMS.gam).scores)
    if is_classification:
        return targets, expit(scores).round(_DECIMALS)
    return targets, scores


def held_out_terms(training: TrainingSet, events: Iterable[Flags]) -> Iterator[Floats]:
    """Yield, for each yes-or-no target (rows,), the terms (attributes, rows) that add up to its held-out log-odds.

    Each half of the rows gets the terms of a model that was fitted on the other half. A group stays in one half.
    """
    n_rows = len(training.X)
    bins = fit_bins(training, training.X, DEFAULT_PARAMS.binning)
    X_binned = bins.transform(training.X)
    halves: Ints = np.arange(n_rows) % 2
    if training.groups is not None and training.groups.any():
        halves = training.groups % 2

    for has_event in events:
        dataset = BinnedDataset(bins, X_binned, has_event.astype(np.float64), True, halves, np.ones(n_rows))
        bin_scores = fit_gams(dataset, DEFAULT_PARAMS.gam).bin_scores
        terms = np.zeros((len(training.attributes), n_rows))
        terms[bins.columns] = bin_scores[halves, X_binned + bins.offsets[:-1, None]]
        yield terms.round(_DECIMALS)


def _targets(training: TrainingSet) -> list[Floats]:
    """Return the target (rows,) of each output."""
    if not training.n_classes:
        return [training.y.astype(np.float64)]
    n_outputs = min(training.n_classes, MAX_OUTPUTS) if training.n_classes > 2 else 1
    return [(training.y == label).astype(np.float64) for label in range(n_outputs)]
