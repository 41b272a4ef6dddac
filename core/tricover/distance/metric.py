"""A weighted Minkowski distance over numbers and categories, fitted on training rows.

    d(x, y) = (Σ |gap|^p)^(1/p)

    a number:    gap = weight · (x − y) / spread       see `scaling`
    a category:  gap = weight · table[x, y]            see `tables`

With the default settings it is the heterogeneous Euclidean-overlap metric (HEOM), with four departures: the range of
a number leaves out gross outliers, a long tail is drawn in, a missing number takes the training median, and a missing
category is a level of its own. HEOM gives any missing value the gap 1.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tricover.arrays import Flags, Floats, Ints, normalize
from tricover.distance.flat_tables import FlatTables, flatten_tables
from tricover.distance.interpolation import Interpolator
from tricover.distance.long_tails import fit_long_tail, has_long_tail
from tricover.distance.norm import NORMS
from tricover.distance.outliers import inlier_span, may_have_outliers
from tricover.distance.points import Points
from tricover.distance.scaling import Ranks, fit_ranks, medians_and_spreads, sort_columns
from tricover.distance.tables import CodeLookup, LevelTable, fit_table
from tricover.features.attribute import Attribute
from tricover.progress import advance
from tricover.records import record
from tricover.settings.columns import Scaling

N_SAMPLED_PAIRS = 2000  # pairs of rows that estimate a category's mean term
BLOCK_CELLS = 200_000  # handled at once: enough to repay a call of numpy, and few enough to stay in the cache
MAX_GAP = 1e145  # the squares of such gaps can be added over the attributes without overflow
MAX_SCALED_VALUE = 1e140  # likewise, where they are added over the rows


@record("metric", "attributes numbers medians scales ranked categories tables weights norm")
@dataclass(frozen=True, eq=False)
class Metric:
    """A fitted distance. It leaves out the attributes whose weight is 0, and the numbers that do not vary."""

    n_attributes: int  # how many there are, with those that are left out
    number_indices: Ints  # (n_numbers,) the indices of the numeric attributes
    medians: Floats  # (n_numbers,) what a missing number takes
    scales: Floats  # (n_numbers,) weight / spread
    ranked: tuple[Ranks, ...]  # the transform of each number that is scaled by rank, wholly or in part
    category_indices: Ints  # (n_categories,) the indices of the categorical attributes
    tables: tuple[LevelTable, ...]  # one for each category
    category_weights: Floats  # (n_categories,)
    norm: str = "euclidean"  # a key of `NORMS`

    @cached_property
    def _flat_tables(self) -> FlatTables:
        return flatten_tables(self.tables, self.category_weights.tolist())

    @cached_property
    def _code_lookup(self) -> CodeLookup:
        return CodeLookup(self.tables)

    @cached_property
    def _rank_interpolator(self) -> Interpolator:
        return Interpolator([ranks.curve for ranks in self.ranked])

    @property
    def long_tailed_indices(self) -> list[int]:
        """The indices of the attributes whose long tail the automatic scaling has drawn in."""
        return [int(self.number_indices[ranks.number_index]) for ranks in self.ranked if not ranks.is_pure_rank]

    def transform(self, values: Floats) -> Points:
        """Return rows of shape (n_rows, n_attributes) as points under this metric."""
        numbers = values.take(self.number_indices, axis=1)
        np.copyto(numbers, self.medians, where=np.isnan(numbers))
        self._rank_interpolator.transform_in_place(numbers)

        codes = np.empty((len(values), len(self.tables)), np.int32)
        if self.tables:
            for rows in _blocks(len(values), cells_per_item=len(self.tables)):
                codes[rows] = self._code_lookup.codes_of(values[rows].take(self.category_indices, axis=1))
        return Points(numbers, self.scales, codes, self._flat_tables, self.norm)

    def terms(self, first: Points, second: Points) -> Floats:
        """Return each attribute's term |gap|^p, of shape (n_pairs, n_attributes).

        Row i of `first` is paired with row i of `second`. A single row is paired with every row of the other.
        """
        gaps = np.zeros((max(len(first), len(second)), self.n_attributes))
        with np.errstate(over="ignore"):
            number_gaps = (first.numbers - second.numbers) * self.scales
        gaps[:, self.number_indices] = number_gaps.clip(-MAX_GAP, MAX_GAP)

        # All categories are first taken to have the equal table. Those with another table are then looked up.
        gaps[:, self.category_indices] = (first.codes != second.codes) * self.category_weights
        for category in self._flat_tables.matrix_categories:
            level_distances = self.tables[category].between(first.codes[:, category], second.codes[:, category])
            gaps[:, self.category_indices[category]] = self.category_weights[category] * level_distances
        return NORMS[self.norm].terms(gaps)

    def distances(self, first: Points, second: Points) -> Floats:
        """Return the distances, of shape (n_pairs,), between rows that are paired as in `terms`."""
        return NORMS[self.norm].distances(self.terms(first, second).sum(axis=1))

    def importances(self, values: Floats) -> Floats:
        """Return each attribute's share of the mean of d^p between two rows, leaving out outliers.

        `values` has the shape (n_rows, n_attributes). The result has the shape (n_attributes,), and sums to 1.
        """
        points = self.transform(values)
        mean_terms = np.zeros(self.n_attributes)
        mean_terms[self.category_indices] = self._mean_category_terms(points.codes)
        for block in _blocks(len(self.number_indices), cells_per_item=len(values)):
            mean_terms[self.number_indices[block]] = self._mean_number_terms(
                points.numbers[:, block], self.scales[block]
            )
        return normalize(mean_terms)

    def _mean_category_terms(self, codes: Ints) -> list[float]:
        """Estimate each category's mean term from random pairs of rows. `codes` is (n_rows, n_categories)."""
        first_rows, second_rows = np.random.default_rng(0).integers(len(codes), size=(2, N_SAMPLED_PAIRS))
        mean_terms = []
        for category, table in enumerate(self.tables):
            gaps = self.category_weights[category] * table.between(
                codes[first_rows, category], codes[second_rows, category]
            )
            mean_terms.append(float(NORMS[self.norm].terms(gaps).mean()))
        return mean_terms

    def _mean_number_terms(self, numbers: Floats, scales: Floats) -> list[float]:
        """Return each number's mean term over all pairs of inliers, since a sample of pairs would miss a heavy tail.

        `numbers` has the shape (n_rows, n_columns), and `scales` (n_columns,).
        """
        sorted_columns = sort_columns(numbers)
        suspects = may_have_outliers(sorted_columns, np.full(len(sorted_columns), len(numbers)))
        mean_terms = []
        for sorted_values, scale, is_suspect in zip(sorted_columns, scales, suspects, strict=True):
            inliers = sorted_values[inlier_span(sorted_values)] if is_suspect else sorted_values
            scaled_inliers = np.minimum((inliers - inliers[0]) * scale, MAX_SCALED_VALUE)
            mean_terms.append(NORMS[self.norm].mean_term(scaled_inliers))
        return mean_terms


def fit_metric(attributes: Sequence[Attribute], values: Floats, labels: Ints, norm: str = "euclidean") -> Metric:
    """Fit the scalings and the category tables that the attributes' settings ask for.

    Parameters
    ----------
    attributes : sequence of length n_attributes
    values : ndarray of shape (n_rows, n_attributes)
        The training rows alone. A category is given by the index of its level, and a missing value by NaN.
    labels : ndarray of shape (n_rows,)
        Their classes, which only a learned table uses.
    norm : {"euclidean", "manhattan"}
    """
    weights = np.array([attribute.weight for attribute in attributes], float)
    is_number = np.array([attribute.is_number for attribute in attributes], bool)
    weighted_numbers = np.flatnonzero(is_number & (weights != 0))
    categories = np.flatnonzero(~is_number & (weights != 0))

    scalings = [attributes[index].settings.scaling for index in weighted_numbers.tolist()]
    medians, spreads, is_long_tailed = _fit_scalings(scalings, values, weighted_numbers)
    spreads[is_long_tailed] = 1.0  # their transform already divides by the range
    is_varying = spreads != 0
    numbers = weighted_numbers[is_varying]
    is_long_tailed = is_long_tailed[is_varying]

    ranked = []
    for number, attribute_index in enumerate(numbers.tolist()):
        if attributes[attribute_index].settings.scaling == "rank":
            advance()
            ranked.append(fit_ranks(number, values[:, attribute_index]))
        elif is_long_tailed[number]:
            advance()
            ranked.append(fit_long_tail(number, values[:, attribute_index]))

    tables = []
    for attribute_index in categories.tolist():
        advance()
        tables.append(fit_table(attributes[attribute_index], values[:, attribute_index], labels))

    return Metric(
        n_attributes=len(attributes),
        number_indices=numbers,
        medians=medians[is_varying],
        scales=weights[numbers] / spreads[is_varying],
        ranked=tuple(ranked),
        category_indices=categories,
        tables=tuple(tables),
        category_weights=weights[categories],
        norm=norm,
    )


def _fit_scalings(scalings: Sequence[Scaling], values: Floats, columns: Ints) -> tuple[Floats, Floats, Flags]:
    """Return the medians and the spreads of values[:, columns], and which are automatic and long-tailed.

    Each has the shape (n_columns,). The columns are handled a block at a time.
    """
    medians = np.zeros(len(columns))
    spreads = np.zeros(len(columns))
    is_long_tailed = np.array([scaling == "auto" for scaling in scalings], bool)
    if len(values) > 0:
        for block in _blocks(len(columns), cells_per_item=len(values)):
            advance()
            block_values = values[:, columns[block]]
            medians[block], spreads[block] = medians_and_spreads(scalings[block], block_values)
            if is_long_tailed[block].any():
                is_long_tailed[block] &= has_long_tail(block_values, medians[block], spreads[block])
    return medians, spreads, is_long_tailed


def _blocks(n_items: int, cells_per_item: int) -> list[slice]:
    """Split rows or columns into blocks of about BLOCK_CELLS cells."""
    block_size = 1 + BLOCK_CELLS // max(cells_per_item, 1)
    return [slice(start, start + block_size) for start in range(0, n_items, block_size)]
