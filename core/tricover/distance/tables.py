"""Category tables: the distance between two levels a and b of a category.

    equal     1 if a ≠ b, which is the overlap metric
    ordered   |rank(a) − rank(b)|, divided by the largest such distance
    cyclic    the same, the short way round
    learned   ‖P(class | a) − P(class | b)‖, which is the value difference metric (VDM)
    custom    as the user gives it; it must be a metric

The VDM departs from the textbook in two ways: each level's class probabilities are smoothed toward the prior, and the
table is divided by its largest entry. A missing, unlisted or unseen level lies at the table's largest distance from
every other level.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.errors import InputError
from tricover.features.attribute import Attribute
from tricover.records import record
from tricover.table.levels import separating_key
from tricover.table.limits import MAX_TABLE_LEVELS
from tricover.table.orders import suggested_order
from tricover.text import quoted, tr

SMOOTHING_ROWS = 5.0  # the weight of the prior in a learned table, as a number of rows
TRIANGLE_TOLERANCE = 1e-9  # relative to the largest distance, so that rounding is no breach
N_EXTRA_SLOTS = 2  # after the levels of a category come one slot for a missing value and one for any unseen level


@record("level-table", "codes distances seen")
@dataclass(frozen=True, eq=False)
class LevelTable:
    """A fitted table. It gives each level a code, and the levels that it lists have the codes below len(distances)."""

    codes: Ints  # (n_levels + 2,) the code of each level, then that of a missing value and that of an unseen level
    distances: Floats  # (n_listed, n_listed); empty for the equal table
    training_codes: Ints  # the codes that occur in the training rows, the most frequent first

    @property
    def largest(self) -> float:
        """The distance between two different codes of which at least one is not listed."""
        return float(self.distances.max()) if len(self.distances) > 1 else 1.0

    def encode(self, values: Floats) -> Ints:
        """Return the codes for the levels' indices, of any shape, where NaN is a missing value."""
        return self.codes[_slots(values, len(self.codes) - N_EXTRA_SLOTS)]

    def between(self, first: Ints, second: Ints) -> Floats:
        """Return the distances between two arrays of codes, which are broadcast against each other."""
        unlisted_distances = np.where(first == second, 0.0, self.largest)
        last_listed = len(self.distances) - 1
        if last_listed < 0:
            return unlisted_distances
        listed_distances = self.distances[np.minimum(first, last_listed), np.minimum(second, last_listed)]
        return np.where(np.maximum(first, second) <= last_listed, listed_distances, unlisted_distances)


class CodeLookup:
    """Does `LevelTable.encode` for all of a metric's categories with one indexing operation."""

    def __init__(self, tables: Sequence[LevelTable]) -> None:
        n_slots = np.array([len(table.codes) for table in tables], np.intp)
        self._n_levels = n_slots - N_EXTRA_SLOTS
        self._first_slots = np.cumsum(n_slots) - n_slots
        self._codes = np.concatenate([np.empty(0, int), *(table.codes for table in tables)]).astype(np.int32)

    def codes_of(self, values: Floats) -> Ints:
        """Return the codes for the levels' indices. Both have the shape (n_rows, n_categories)."""
        slots = _slots(values, self._n_levels)
        slots += self._first_slots
        return self._codes.take(slots)


def _slots(values: Floats, n_levels: int | Ints) -> Ints:
    """Return each value's index into `LevelTable.codes`. An array `n_levels` has one entry for each column."""
    missing_slot = n_levels
    unseen_slot = n_levels + 1
    slots = np.where(values >= n_levels, unseen_slot, values)
    np.copyto(slots, missing_slot, where=np.isnan(values))
    return slots.astype(np.intp)


def fit_table(attribute: Attribute, values: Floats, labels: Ints) -> LevelTable:
    """Fit the table that the attribute's settings ask for.

    `values` holds the index of each training row's level, and `labels` its class, which only a learned table uses. Both
    have the shape (n_rows,).
    """
    n_levels = len(attribute.levels)
    codes = np.arange(n_levels + N_EXTRA_SLOTS)
    distances: Floats = np.empty((0, 0))
    # The listed levels take the codes of their rows in `distances`, and all other codes move up to make room.
    if attribute.settings.table == "learned":
        listed_levels, distances = learned_table(values, labels, n_levels)
        codes += len(distances)
        codes[listed_levels] = np.arange(len(distances))
    elif attribute.settings.table not in ("auto", "equal"):
        listed_names, distances = listed_table(attribute)
        key_of = separating_key(attribute.levels)
        code_by_key = {key_of(name): code for code, name in enumerate(listed_names)}
        codes += len(distances)
        for level, name in enumerate(attribute.levels):
            codes[level] = code_by_key.get(key_of(name), codes[level])

    code_counts = np.bincount(codes[_slots(values, n_levels)])
    return LevelTable(codes, distances, training_codes=_most_frequent_first(code_counts))


def _most_frequent_first(counts: Ints) -> Ints:
    """Return the indices of the counts that are not 0, by descending count and then by index."""
    return np.argsort(-counts, kind="stable")[: np.count_nonzero(counts)]


def step_table(n_levels: int, cyclic: bool) -> Floats:
    """Return the ordered or the cyclic table, of shape (n_levels, n_levels)."""
    ranks = np.arange(n_levels)
    steps = np.abs(np.subtract.outer(ranks, ranks))
    if cyclic:
        steps = np.minimum(steps, n_levels - steps)
    return np.asarray(steps / steps.max(initial=1))


def learned_table(values: Floats, labels: Ints, n_levels: int) -> tuple[Ints, Floats]:
    """Learn the value difference metric between the most frequent levels.

    Parameters
    ----------
    values : ndarray of shape (n_rows,)
        The index of each row's level, or NaN.
    labels : ndarray of shape (n_rows,)
        The index of each row's class.
    n_levels : int

    Returns
    -------
    listed_levels : ndarray of shape (n_listed,)
        In ascending order.
    distances : ndarray of shape (n_listed, n_listed)
        From 0 to 1.
    """
    n_classes = int(labels.max(initial=0)) + 1
    n_slots = n_levels + N_EXTRA_SLOTS
    cells = _slots(values, n_levels) * n_classes + labels
    contingency = np.bincount(cells, minlength=n_slots * n_classes).reshape(n_slots, n_classes)
    level_counts = contingency[:n_levels].sum(axis=1)
    listed_levels = np.sort(_most_frequent_first(level_counts)[:MAX_TABLE_LEVELS])

    class_prior = contingency.sum(axis=0) / max(len(labels), 1)
    smoothed_counts = contingency[listed_levels] + SMOOTHING_ROWS * class_prior
    proba = smoothed_counts / (level_counts[listed_levels, None] + SMOOTHING_ROWS)

    distances = np.empty((len(listed_levels), len(listed_levels)))
    for row, level_proba in enumerate(proba):
        distances[row] = np.linalg.norm(proba - level_proba, axis=1)
    largest = distances.max(initial=0)
    return listed_levels, distances / (largest or 1.0)


def listed_table(attribute: Attribute) -> tuple[tuple[str, ...], Floats]:
    """Return the levels of an ordered, cyclic or custom table, and their distances, of shape (n_listed, n_listed)."""
    settings = attribute.settings
    levels = _listed_levels(attribute)
    n_listed = len(levels)
    if n_listed == 0:
        raise InputError(tr("It needs the order of its levels. List them under “levels”."))
    if n_listed > MAX_TABLE_LEVELS:
        raise InputError(tr("It has {count:,} levels; the limit is {most}.", count=n_listed, most=MAX_TABLE_LEVELS))
    if settings.table != "custom":
        return levels, step_table(n_listed, cyclic=settings.table == "cyclic")
    if len(settings.distances) != n_listed or any(len(row) != n_listed for row in settings.distances):
        raise InputError(tr("It needs {count} rows of {count} distances, one for each level.", count=n_listed))
    return levels, np.array(settings.distances, float)


def _listed_levels(attribute: Attribute) -> tuple[str, ...]:
    """Return the levels that the settings list, or else their natural order, if they have one, as months do."""
    if attribute.settings.levels or attribute.settings.table == "custom":
        return attribute.settings.levels
    suggestion = suggested_order(attribute.levels)
    if not suggestion:
        return ()
    _, levels = suggestion
    return levels


def check_category_table(attribute: Attribute) -> tuple[str, ...]:
    """Refuse a table that cannot be used, and return the levels of the data that it leaves out."""
    if attribute.is_number or attribute.settings.table in ("auto", "equal", "learned"):
        return ()
    try:
        levels, distances = listed_table(attribute)
        key_of = separating_key(attribute.levels)
        listed_keys = {key_of(level) for level in levels}
        if len(listed_keys) < len(levels):
            raise InputError(tr("It lists a level twice."))
        unlisted = tuple(level for level in attribute.levels if key_of(level) not in listed_keys)
        if unlisted and unlisted == attribute.levels:
            raise InputError(tr("It lists none of the levels in the data, which are {names}.", names=quoted(unlisted)))
        check_metric(levels, distances)
    except InputError as error:
        raise InputError(
            tr("The category table of “{name}” cannot be used. {why}", name=attribute.name, why=error)
        ) from None
    return unlisted


def check_metric(levels: Sequence[str], distances: Floats) -> None:
    """Refuse distances, of shape (n_levels, n_levels), that break an axiom of a metric, and name the first breach.

    Two different levels may lie at the distance 0.
    """
    negative_pairs = np.argwhere(distances < 0)
    if len(negative_pairs) > 0:
        a, b = negative_pairs[0]
        raise InputError(tr("The distance from “{a}” to “{b}” is negative.", a=levels[a], b=levels[b]))

    nonzero_diagonal = np.flatnonzero(np.diag(distances))
    if len(nonzero_diagonal) > 0:
        raise InputError(tr("The distance from “{a}” to itself must be 0.", a=levels[nonzero_diagonal[0]]))

    asymmetric_pairs = np.argwhere(distances != distances.T)
    if len(asymmetric_pairs) > 0:
        a, b = asymmetric_pairs[0]
        raise InputError(
            tr(
                "Distances must be symmetric, but the distance from “{a}” to “{b}” differs from that from “{b}” to "
                "“{a}”.",
                a=levels[a],
                b=levels[b],
            )
        )

    _check_triangle_inequality(levels, distances)


def _check_triangle_inequality(levels: Sequence[str], distances: Floats) -> None:
    tolerance = TRIANGLE_TOLERANCE * distances.max(initial=0)
    for via in range(len(distances)):
        detours = np.add.outer(distances[via], distances[via])
        breaches = np.argwhere(distances > detours + tolerance)
        if len(breaches) > 0:
            a, b = breaches[0]
            raise InputError(
                tr(
                    "The distance from “{a}” to “{b}” is {direct:g}, but by way of “{via}” it is only {detour:g}, "
                    "which breaks the triangle inequality.",
                    a=levels[a],
                    b=levels[b],
                    via=levels[via],
                    direct=distances[a, b],
                    detour=detours[a, b],
                )
            )


def repaired(distances: Floats) -> Floats:
    """Return the largest metric that exceeds no entry: the shortest paths, by the Floyd–Warshall algorithm.

    Both tables have the shape (n_levels, n_levels).
    """
    shortest = np.minimum(np.abs(distances), np.abs(distances.T))
    np.fill_diagonal(shortest, 0)
    for via in range(len(shortest)):
        detours = np.add.outer(shortest[via], shortest[via])
        shortest = np.minimum(shortest, detours)
    return shortest
