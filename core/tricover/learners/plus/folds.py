"""Inner folds and samples of the training rows."""

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.learners.training_set import TrainingSet
from tricover.table.hashing import mix

FOLDS = 5
FEWER_FOLDS, MANY_ROWS = 3, 15_000  # they halve the work, and lose little where rows are many


def strata_of(training: TrainingSet) -> Ints:
    return training.y.astype(np.intp) if training.n_classes else np.zeros(len(training.y), np.intp)


def inner_folds(training: TrainingSet) -> Ints:
    """(rows,) from 0, stratified. A group stays whole, and so, nearly, does a run of consecutive groups."""
    strata, rows = strata_of(training), len(training.y)
    count = FOLDS if rows < MANY_ROWS else FEWER_FOLDS
    if training.groups is None or not np.ptp(training.groups):
        # The order is scrambled: dealt in turn, adjacent twins would make every fold a copy of the others.
        folds = np.empty(rows, np.intp)
        folds[np.lexsort((mix(np.arange(rows, dtype=np.uint64), 0), strata))] = np.arange(rows) % count
        return folds
    _, groups, sizes = np.unique(training.groups, return_inverse=True, return_counts=True)
    kinds = np.zeros(len(sizes), np.intp)
    kinds[groups] = strata
    kinds[groups[kinds[groups] != strata]] = -1  # groups of several classes make a stratum of their own
    folds = np.empty(len(sizes), np.intp)
    for turn, kind in enumerate(np.unique(kinds)):
        own = np.minimum(sizes[kinds == kind], -(-rows // count))  # a huge group must not crowd the others together
        folds[kinds == kind] = ((2 * np.cumsum(own) - own) * count // (2 * own.sum()) + turn) % count
    return np.unique(folds if np.ptp(folds) else np.arange(len(sizes)) % count, return_inverse=True)[1][groups]


def weighted_sample(urges: Floats, most: int) -> tuple[Ints, Floats]:
    """About `most` evenly spaced rows, drawn in proportion to their `urges`, and weights that undo that bias."""
    if len(urges) <= most:
        return np.arange(len(urges)), np.ones(len(urges))
    chances = urges
    for _ in range(8):  # what certain rows cannot use goes to the others
        chances = np.minimum(chances * most / chances.sum(), 1.0)
    rows = np.flatnonzero(np.diff(np.floor(np.cumsum(chances) + 0.5), prepend=0))
    return rows, 1 / chances[rows]


def design_effect(target: Floats, groups: Ints | None) -> float:
    """How many rows tell as much about the target's mean as one independent row would."""
    if groups is None:
        return 1.0
    centred = target - target.mean()
    return max(float(np.square(np.bincount(groups, centred)).sum() / (np.square(centred).sum() or 1.0)), 1.0)
