"""Measuring how much worse a quick learner does for a new group than for a group that it has seen.

The quick learner is a ridge regression on splines and indicators. It predicts each row twice:

- For a new group, from folds that hold out the row's whole group.
- For a known group, with a random intercept added: the shrunken mean of the residuals of the group's other rows.

The gap is the share of the first squared error that the second removes. A one-way analysis of variance of the residuals
tests it. Numbers and a numeric target are replaced by their ranks, so that no outlier decides anything.
"""

from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.features.dataset import Dataset
from tricover.special_functions import fdtrc

N_FOLDS = 5
RIDGE_PENALTIES = (1.0, 10.0, 100.0)  # the best on the folds is taken
N_KNOTS = 7  # of a number's spline: enough to follow the hours of a day

# These bound the time.
MAX_ATTRIBUTES = 20
MAX_LEVELS = 25  # of a category; the rarer ones share the intercept
MAX_CLASSES = 5


class Gap(NamedTuple):
    """The quick learner's mean squared errors, as shares of the target's variance."""

    known_error: float
    new_error: float
    p_value: float  # of residuals that differ this much between groups by chance
    group_effects: Floats  # (groups,) the mean residual of each group, for the first output

    @property
    def size(self) -> float:
        """The share of the error for a new group that knowing the group removes."""
        return 1 - self.known_error / self.new_error


def measure_gap(features: Floats, targets: Floats, groups: Ints) -> Gap:
    """Return the gap of `groups` (rows,), which count from 0 and have at least two rows each.

    `features` is (rows, features), and `targets` is (rows, outputs).
    """
    residuals = _out_of_group_residuals(features, targets, groups % N_FOLDS)
    # Folds of few groups differ in their mean target, which is part of the gap. An offset of all rows is not.
    residuals -= residuals.mean(axis=0)
    group_sizes = np.bincount(groups)
    group_sums = np.column_stack([np.bincount(groups, output) for output in residuals.T])

    total_squares = float(np.square(residuals).sum())
    between_squares = float((np.square(group_sums) / group_sizes[:, None]).sum())
    if between_squares == 0:
        return Gap(known_error=1.0, new_error=1.0, p_value=1.0, group_effects=np.zeros(len(group_sizes)))
    between_freedom = len(group_sizes) - 1
    within_freedom = len(groups) - len(group_sizes)
    between_variance = between_squares / between_freedom
    within_variance = max(total_squares - between_squares, 0) / within_freedom
    f_statistic = between_variance / max(within_variance, np.finfo(float).eps * between_variance)

    # The intercepts' variance over that of the noise, by the method of moments.
    variance_ratio = max(f_statistic - 1, 0) / group_sizes.mean()
    sums_of_others = group_sums[groups] - residuals
    n_others = group_sizes[groups, None] - 1
    intercepts = sums_of_others * variance_ratio / (n_others * variance_ratio + 1)

    target_squares = float(np.square(targets - targets.mean(axis=0)).sum())
    return Gap(
        known_error=float(np.square(residuals - intercepts).sum()) / target_squares,
        new_error=total_squares / target_squares,
        p_value=float(fdtrc(between_freedom, within_freedom, f_statistic)),
        group_effects=group_sums[:, 0] / group_sizes,
    )


def _out_of_group_residuals(features: Floats, targets: Floats, folds: Ints) -> Floats:
    """Return the out-of-fold residuals (rows, outputs) of the ridge regression under its best penalty."""
    features = features - features.mean(axis=0)
    targets = targets - targets.mean(axis=0)
    identity = np.eye(features.shape[1])
    gram = features.T @ features
    cross_products = features.T @ targets

    residuals = np.empty((len(RIDGE_PENALTIES), *targets.shape))
    for fold in np.unique(folds):
        is_held_out = folds == fold
        held_out_features = features[is_held_out]
        held_out_targets = targets[is_held_out]
        training_gram = gram - held_out_features.T @ held_out_features
        training_products = cross_products - held_out_features.T @ held_out_targets
        for index, penalty in enumerate(RIDGE_PENALTIES):
            coefficients = np.linalg.solve(training_gram + penalty * identity, training_products)
            residuals[index, is_held_out] = held_out_targets - held_out_features @ coefficients
    errors = np.square(residuals).sum(axis=(1, 2))
    return np.asarray(residuals[errors.argmin()])


def quick_targets(dataset: Dataset, rows: Ints) -> Floats:
    """Return what the quick learner predicts (rows, outputs): an indicator of each large class, or the rank."""
    n_classes = len(dataset.schema.classes)
    if not n_classes:
        return _ranks(dataset.truth[rows])[:, None]
    return np.asarray(dataset.labels[rows, None] == np.arange(min(n_classes, MAX_CLASSES)), float)


def quick_features(dataset: Dataset, rows: Ints, targets: Floats, left_out_column: str) -> Floats:
    """Return the features (rows, features) of the attributes that do not come from `left_out_column`."""
    attributes = dataset.schema.attributes
    values = dataset.values[rows]
    positions = [
        position
        for position in _by_correlation(values, targets[:, 0])
        if attributes[position].column != left_out_column and attributes[position].weight > 0
    ]
    blocks: list[Floats] = [np.empty((len(rows), 0))]
    for position in positions[:MAX_ATTRIBUTES]:
        if attributes[position].is_number:
            blocks.append(spline_basis(values[:, position]))
        else:
            blocks.append(_indicators(values[:, position]))
    return np.hstack(blocks)


def _by_correlation(values: Floats, target: Floats) -> list[int]:
    """Return the positions of the attributes (rows, attributes), the most correlated with the target (rows,) first."""
    compressed = np.arcsinh(np.nan_to_num(values))  # like a logarithm, so that an outlier cannot hide a correlation
    compressed -= compressed.mean(axis=0)
    norms = np.linalg.norm(compressed, axis=0)
    correlations = np.abs((target - target.mean()) @ compressed) / np.where(norms > 0, norms, 1)
    positions: list[int] = np.argsort(-correlations, kind="stable").tolist()
    return positions


def spline_basis(numbers: Floats) -> Floats:
    """Return the linear B-splines (rows, N_KNOTS) of the ranks of the numbers (rows,). A blank has zeros."""
    is_known = ~np.isnan(numbers)
    knot_positions = _ranks(numbers[is_known]) * (N_KNOTS - 1)
    basis = np.zeros((len(numbers), N_KNOTS))
    basis[is_known] = np.maximum(1 - np.abs(knot_positions[:, None] - np.arange(N_KNOTS)), 0)
    return basis


def _indicators(levels: Floats) -> Floats:
    """Return an indicator (rows, levels) of each of the commonest levels (rows,)."""
    _, codes, counts = np.unique(levels, return_inverse=True, return_counts=True)
    commonest = np.argsort(-counts, kind="stable")[:MAX_LEVELS]
    return np.asarray(codes[:, None] == commonest, float)


def _ranks(numbers: Floats) -> Floats:
    """Return the mid-ranks (rows,) of the numbers, from 0 to 1."""
    _, codes, counts = np.unique(numbers, return_inverse=True, return_counts=True)
    mid_ranks = np.cumsum(counts) - counts / 2
    return np.asarray(mid_ranks[codes] / max(len(numbers), 1))
