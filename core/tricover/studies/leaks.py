"""Columns that nearly give the target away, as its copies, parts or consequences would."""

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.features.dataset import Dataset
from tricover.progress import advance

ROWS = 20_000  # about the most that are looked at, unless a class is rare
LEAST_ROWS = 10
ERRORS_LEFT = 0.15  # a column leaks if it leaves no more than this share of a blind guess's errors
PURE = 0.97  # the share of a flag's cases that are of one class
MOST_COLUMNS = 8
EXPLAINED = 0.99  # of a numeric target's variance


def leaks_of(dataset: Dataset) -> tuple[str, ...]:
    rows = dataset.labelled
    if len(rows) < LEAST_ROWS:
        return ()
    if len(rows) > ROWS:
        rows = (
            rows[dataset.hashes[rows] % np.uint64(len(rows) // ROWS + 1) == 0]
            if dataset.prior(rows).min() > 0.05
            else rows
        )
    schema, values = dataset.schema, np.asfortranarray(dataset.values[rows])
    numbers = np.array([attribute.is_number for attribute in schema.attributes])
    if schema.classes:
        labels = dataset.labels[rows].astype(np.intp)
        found = [at for at, column in enumerate(values.T) if _decides_alone(column, numbers[at], labels)]
        found = found or _flags_of_a_class(values, labels)
    else:
        found = np.flatnonzero(numbers)[_adding_up(values[:, numbers], dataset.truth[rows])].tolist()
    return tuple(dict.fromkeys(schema.attributes[at].column for at in found))


def _decides_alone(column: Floats, is_number: bool, labels: Ints) -> bool:
    advance()
    sizes = np.bincount(labels)
    if is_number:
        table = _range_counts(column, labels, sizes)
    else:
        levels = np.nan_to_num(column + 1).astype(np.intp)
        if (levels.max() + 1) * len(sizes) > 10_000_000:
            return False
        table = np.bincount(levels * len(sizes) + labels, minlength=(levels.max() + 1) * len(sizes)).reshape(
            -1, len(sizes)
        )
    # Guess each range's or level's commonest class. A row that is alone in its level has nothing to go by.
    best = table.max(axis=1)
    errors, blind = len(labels) - best[best > 1].sum(), len(labels) - sizes.max()
    return bool(blind >= 3 and errors <= ERRORS_LEFT * blind)


def _range_counts(values: Floats, labels: Ints, sizes: Ints) -> Ints:
    """(ranges, classes): rows in each range of values. Ranges start where a class does; the last is of missing ones."""
    by_class = np.split(values[np.argsort(labels.astype(np.uint8), kind="stable")], np.cumsum(sizes)[:-1])
    cuts = [np.array([np.nan])]
    for members in by_class:
        members.sort()
        # Finer cuts let a few stray rows pass, but would fit noise.
        cuts += [
            members[:: max(50, len(values) // 200)],
            members[len(members) // 20 :][:1],
            members[-1 - len(members) // 20 :][:1],
        ]
    edges = np.unique(np.concatenate(cuts))
    return np.array([np.diff(np.searchsorted(members, edges), append=len(members)) for members in by_class]).T


def _flags_of_a_class(values: Floats, labels: Ints) -> list[int]:
    """A few columns that stray from their usual value in one class only, and between them mark nearly all of it."""
    others = labels != np.bincount(labels).argmax()
    common = values[~others]
    if len(common) < len(labels) / 2:
        return []
    usual = np.sort(common[:: len(common) // 101 + 1], axis=0)
    usual = usual[len(usual) // 2]  # if nearly all of the largest class have one value, it is this
    strays: Flags = (values != usual) & ~(np.isnan(values) & np.isnan(usual))
    hits = strays[others].sum(axis=0)
    pure = np.flatnonzero((hits >= 5) & (hits >= PURE * strays.sum(axis=0)))
    strays, left, found = strays[others][:, pure], np.ones(others.sum(), bool), []
    for _ in range(min(MOST_COLUMNS, len(pure))):
        best = int(strays[left].sum(axis=0).argmax())
        if not (left & strays[:, best]).any():
            break
        left &= ~strays[:, best]
        found.append(int(pure[best]))
    return sorted(found) if left.mean() <= ERRORS_LEFT else []


def _adding_up(values: Floats, truth: Floats) -> list[int]:
    """Up to three numbers of which the target is nearly a weighted sum. The more it takes, the closer it must be."""
    if len(truth) < 3 * LEAST_ROWS or not values.size:
        return []
    with np.errstate(all="ignore"):
        columns = np.nan_to_num(values - np.fmin.reduce(values)) / (np.fmax.reduce(values) - np.fmin.reduce(values))
        columns = np.nan_to_num(columns - columns.mean(axis=0))
        left = (truth - truth.mean()) / np.ptp(truth)
        total, found = left @ left, []
        for step in range(min(3, columns.shape[1])):
            sizes = np.einsum("rc,rc->c", columns, columns)
            found.append(int(np.where(sizes > 1e-12, (left @ columns) ** 2 / sizes, 0).argmax()))
            unit = np.nan_to_num(columns[:, found[-1]] / np.sqrt(sizes[found[-1]]))
            left, columns = left - unit * (unit @ left), columns - np.outer(unit, unit @ columns)
            if left @ left <= (1 - EXPLAINED) / 10**step * total:
                return sorted(found)
    return []
