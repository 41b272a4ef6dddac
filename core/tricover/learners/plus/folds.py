"""The inner folds: stratified K-fold cross-validation, or stratified group K-fold if the rows come in groups.

Unlike scikit-learn's `StratifiedGroupKFold`, this cuts the groups into runs of consecutive numbers. Groups that stand
for stretches of time thus stay beside their neighbours. No seed is used.
"""

import numpy as np

from tricover.arrays import Ints
from tricover.learners.plus.params import FoldParams
from tricover.learners.training_set import TrainingSet
from tricover.table.hashing import mix

_MIXED_STRATUM = -1  # for groups that hold several classes


def strata_of(training: TrainingSet) -> Ints:
    """Return each row's class (n_rows,). With a numeric target, all rows are in stratum 0."""
    if training.n_classes:
        return training.y.astype(np.intp)
    return np.zeros(len(training.y), np.intp)


def inner_folds(training: TrainingSet, params: FoldParams) -> Ints:
    """Return each row's fold (n_rows,), numbered from 0 without gaps."""
    n_folds = params.n_folds if len(training.y) < params.large_rows else params.n_folds_large
    if training.groups is None or np.ptp(training.groups) == 0:
        return _stratified_folds(strata_of(training), n_folds)
    return _stratified_group_folds(strata_of(training), training.groups, n_folds)


def renumber(numbers: Ints) -> Ints:
    """Number the distinct values of `numbers` (n,) from 0, in their order."""
    return np.unique(numbers, return_inverse=True)[1]


def _stratified_folds(strata: Ints, n_folds: int) -> Ints:
    """Deal the rows of each stratum to the folds in turn. `strata` and the result are (n_rows,)."""
    n_rows = len(strata)
    # The rows are shuffled by a hash. Otherwise, adjacent duplicates would make every fold a copy of the others.
    row_hashes = mix(np.arange(n_rows, dtype=np.uint64), 0)
    order = np.lexsort((row_hashes, strata))
    folds = np.empty(n_rows, np.intp)
    folds[order] = np.arange(n_rows) % n_folds
    return folds


def _stratified_group_folds(strata: Ints, groups: Ints, n_folds: int) -> Ints:
    """Cut the groups of each stratum into runs of about equal size. The arrays and the result are (n_rows,)."""
    groups = renumber(groups)
    group_strata = _group_strata(strata, groups)
    # A huge group counts as one fold's rows, so that it does not crowd the other groups together.
    rows_per_fold = -(-len(strata) // n_folds)
    group_sizes = np.minimum(np.bincount(groups), rows_per_fold)

    group_folds = np.empty(len(group_sizes), np.intp)
    for first_fold, stratum in enumerate(np.unique(group_strata)):
        in_stratum = group_strata == stratum
        sizes = group_sizes[in_stratum]
        # A group joins the run that its middle row falls in. Doubling keeps the arithmetic in integers.
        doubled_middles = 2 * np.cumsum(sizes) - sizes
        runs = doubled_middles * n_folds // (2 * sizes.sum())
        group_folds[in_stratum] = (runs + first_fold) % n_folds

    if np.ptp(group_folds) == 0:
        group_folds = np.arange(len(group_sizes)) % n_folds
    return renumber(group_folds)[groups]


def _group_strata(strata: Ints, groups: Ints) -> Ints:
    """Return each group's stratum (n_groups,). `strata` and `groups` are (n_rows,)."""
    group_strata = np.zeros(groups.max() + 1, np.intp)
    group_strata[groups] = strata
    differs_from_group = group_strata[groups] != strata
    group_strata[groups[differs_from_group]] = _MIXED_STRATUM
    return group_strata
