"""The two futures of a table whose rows come in groups: new cases are from known groups, or from new ones.

The table cannot tell which it will be, so a study measures both. Its own folds measure one, and a second set the other:

| The study's folds                      | The second folds |
|----------------------------------------|------------------|
| By group                               | For known groups |
| By time, mostly testing known groups   | By group         |
| By time, mostly testing new groups     | For known groups |

The second folds give only a mean loss and cut-offs, so in a large table a few of them are enough.
"""

from dataclasses import replace

import numpy as np

from tricover.arrays import Flags, Ints
from tricover.features.dataset import Dataset
from tricover.settings.study import Settings
from tricover.studies.folds import NO_FOLD, FoldAssignment, FoldKeys, SplitStrategy, assign_folds
from tricover.studies.intervals import effective_group_count

# Second folds are run until they have held out this many cases, and folds by group this many groups as well.
ENOUGH_CASES = 5000
ENOUGH_GROUPS = 300


def is_of_known_group(groups: Ints, held_out: Ints, training_rows: Ints) -> Flags:
    """Return whether each held-out row's group has a training row. `groups` is (rows of the table,)."""
    return np.isin(groups[held_out], groups[training_rows])


def assign_second_folds(
    dataset: Dataset, rows: Ints, keys: FoldKeys, first: FoldAssignment, settings: Settings
) -> FoldAssignment | None:
    """Return folds of the studied `rows` for the future that the `first` do not measure, if the model serves two."""
    groups = dataset.groups
    if groups is None or dataset.group_attribute is None:
        return None
    if np.bincount(groups[rows]).max() == 1:  # in a sample of the rows, no group may recur
        return None
    if not _mostly_tests_known_groups(first, groups):
        folds = _known_group_folds(groups, rows, keys, settings.folds)
        return _first_few(folds, groups, min_groups=0)
    by_group = SplitStrategy("group", dataset.group_column, is_automatic=True)
    (folds,) = assign_folds(dataset.without_times(), rows, keys, by_group, settings.changed(repeats=1))
    return _first_few(folds, groups, ENOUGH_GROUPS)


def _mostly_tests_known_groups(split: FoldAssignment, groups: Ints) -> bool:
    if not split.in_time_order:
        return False
    is_known = [
        is_of_known_group(groups, np.flatnonzero(split.folds == fold), split.training_rows(fold))
        for fold in split.test_folds
    ]
    return bool(np.concatenate(is_known).mean() >= 0.5)


def _known_group_folds(groups: Ints, rows: Ints, keys: FoldKeys, n_folds: int) -> FoldAssignment:
    """Deal each group's rows to the folds in turn, so that a held-out row always leaves one of its group in training.

    The only row of a group is never held out.
    """
    group_sizes = np.bincount(groups[rows])
    recurring_rows = rows[group_sizes[groups[rows]] > 1]
    n_folds = min(n_folds, len(recurring_rows))
    group_keys = np.zeros(len(group_sizes), np.uint64)
    np.add.at(group_keys, groups[rows], keys.shuffle_keys[rows])
    order = np.lexsort((keys.shuffle_keys[recurring_rows], group_keys[groups[recurring_rows]]))

    folds = np.full(len(groups), NO_FOLD, np.int32)
    folds[rows] = n_folds  # a fold without a name is only trained on
    folds[recurring_rows[order]] = np.arange(len(recurring_rows)) % n_folds
    return FoldAssignment(folds, tuple(str(fold + 1) for fold in range(n_folds)))


def _first_few(split: FoldAssignment, groups: Ints, min_groups: int) -> FoldAssignment:
    """Return the split with only as many test folds as hold enough cases, and `min_groups` effective groups."""
    for n_folds in range(1, len(split.names)):
        is_held_out = (split.folds != NO_FOLD) & (split.folds < n_folds)
        if is_held_out.sum() >= ENOUGH_CASES and effective_group_count(groups[is_held_out]) >= min_groups:
            return replace(split, names=split.names[:n_folds])
    return split
