"""The distance as the user set it, fitted on training rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tricover.arrays import Floats, Ints, normalize
from tricover.distance.norm import NORMS
from tricover.distance.outliers import inlier_span, may_have_outliers
from tricover.distance.points import Points, Tables, flat_tables
from tricover.distance.tables import Encoder, LevelTable, fit_table
from tricover.features.attribute import Attribute
from tricover.progress import advance
from tricover.records import record
from tricover.settings.study import Scaling

SPREAD_ROWS = 2000  # pairs of rows that estimate each attribute's share of the distance
BLOCK_CELLS = 200_000  # handled at once: enough to repay a call of numpy, and few enough to stay in the cache


@record("ranks", "place knots ranks")
@dataclass(frozen=True, eq=False)
class Ranks:
    """Mid-ranks from 0 to 1, interpolated for new values."""

    place: int  # among the metric's numbers
    knots: Floats
    ranks: Floats


@record("metric", "attributes numbers medians scales ranked categories tables weights norm")
@dataclass(frozen=True, eq=False)
class Metric:
    attributes: int
    numbers: Ints  # the attributes that are numbers, vary, and weigh more than 0
    medians: Floats  # (numbers,) what a missing number takes
    scales: Floats  # (numbers,) weight ÷ spread
    ranked: tuple[Ranks, ...]
    categories: Ints
    tables: tuple[LevelTable, ...]
    weights: Floats  # (categories,)
    norm: str = "euclidean"  # a key of `NORMS`

    @cached_property
    def _flat_tables(self) -> Tables:
        return flat_tables(self.tables, self.weights.tolist())

    @cached_property
    def _encoder(self) -> Encoder:
        return Encoder(self.tables)

    def transform(self, values: Floats) -> Points:
        numbers = values.take(self.numbers, axis=1)
        np.copyto(numbers, self.medians, where=np.isnan(numbers))
        for column in self.ranked:
            numbers[:, column.place] = np.interp(numbers[:, column.place], column.knots, column.ranks)
        codes = np.empty((len(values), len(self.tables)), np.int32)
        for rows in _blocks(len(values), len(self.tables)) if self.tables else ():
            codes[rows] = self._encoder.encode(values[rows].take(self.categories, axis=1))
        return Points(numbers, self.scales, codes, self._flat_tables, self.norm)

    def terms(self, first: Points, second: Points) -> Floats:
        """(pairs, attributes): what each attribute adds under the norm. A single row is paired with all."""
        gaps = np.zeros((max(len(first), len(second)), self.attributes))
        with np.errstate(over="ignore"):
            gaps[:, self.numbers] = np.clip((first.numbers - second.numbers) * self.scales, -1e145, 1e145)
        gaps[:, self.categories] = (first.codes != second.codes) * self.weights
        for place in self._flat_tables.lookups[:, 0]:
            between = self.tables[place].between(first.codes[:, place], second.codes[:, place])
            gaps[:, self.categories[place]] = self.weights[place] * between
        return NORMS[self.norm].terms(gaps)

    def distances(self, first: Points, second: Points) -> Floats:
        """(pairs,). A single row is paired with all."""
        return NORMS[self.norm].distances(self.terms(first, second).sum(axis=1))

    def importances(self, values: Floats) -> Floats:
        """Each attribute's share of the mean terms between two rows, wild values aside."""
        points, totals = self.transform(values), np.zeros(self.attributes)
        first, second = np.random.default_rng(0).integers(len(values), size=(2, SPREAD_ROWS))
        for place, table in enumerate(self.tables):
            gaps = self.weights[place] * table.between(points.codes[first, place], points.codes[second, place])
            totals[self.categories[place]] = NORMS[self.norm].terms(gaps).mean()
        for block in _blocks(len(self.numbers), len(values)):  # heavy tails defeat a sample, so numbers use every row
            ordered = _sorted_columns(points.numbers[:, block])
            suspects = may_have_outliers(ordered, np.full(len(ordered), len(values)))
            columns = zip(self.numbers[block], ordered, self.scales[block], suspects, strict=True)
            for attribute, known, scale, suspect in columns:
                tame = known[inlier_span(known)] if suspect else known
                totals[attribute] = NORMS[self.norm].mean_term(np.minimum((tame - tame[0]) * scale, 1e140))
        return normalize(totals)


def _blocks(count: int, cells_each: int) -> list[slice]:
    size = 1 + BLOCK_CELLS // max(cells_each, 1)
    return [slice(start, start + size) for start in range(0, count, size)]


def _sorted_columns(values: Floats) -> Floats:
    """(columns, rows), with NaN last."""
    ordered = values.T.copy()
    ordered.sort(axis=1)
    return ordered


def _spread(scaling: Scaling, known: Floats) -> float:
    """What a linear scaling divides by; `known` is sorted, and not constant."""
    if scaling in ("none", "rank"):
        return 1.0
    width = float(known[-1] - known[0])
    if scaling == "min-max":
        return width
    if scaling == "auto":
        return float(np.ptp(known[inlier_span(known)]))
    deviation = float(np.std((known - known[0]) / width)) * width
    if scaling == "z-score":
        return deviation
    return float(np.subtract(*np.quantile(known, [0.75, 0.25]))) or deviation


def _ranks(place: int, column: Floats) -> Ranks:
    known = np.sort(column[~np.isnan(column)])
    knots, firsts, counts = np.unique(known, return_index=True, return_counts=True)
    return Ranks(place, knots, (firsts + (counts - 1) / 2) / (len(known) - 1))


def _fit_numbers(scalings: Sequence[Scaling], values: Floats) -> tuple[Floats, Floats]:
    """Each column's median and spread. The spread is 0 where a column is blank or constant."""
    ordered = _sorted_columns(values)
    lines, counts = np.arange(len(ordered)), len(values) - np.isnan(ordered).sum(axis=1)
    medians = ordered[lines, (counts - 1) // 2] / 2 + ordered[lines, counts // 2] / 2
    with np.errstate(over="ignore", invalid="ignore"):
        widths = ordered[lines, counts - 1] - ordered[:, 0]
        spreads = np.where((widths > 1e-290) & (widths < np.inf), widths, 0.0)
        by_range = np.array([scaling in ("auto", "min-max") for scaling in scalings]) & ~may_have_outliers(
            ordered, counts
        )
    for line in np.flatnonzero((spreads > 0) & ~by_range).tolist():
        spreads[line] = max(_spread(scalings[line], ordered[line, : counts[line]]), 1e-290)
    return medians, spreads


def fit_metric(attributes: Sequence[Attribute], values: Floats, labels: Ints, norm: str = "euclidean") -> Metric:
    """`values` (rows, attributes) and `labels` (rows,) are the training rows alone."""
    weights = np.array([attribute.weight for attribute in attributes], float)
    is_number = np.array([attribute.is_number for attribute in attributes], bool)
    numbers, categories = np.flatnonzero(is_number & (weights != 0)), np.flatnonzero(~is_number & (weights != 0))
    scalings = [attributes[position].settings.scaling for position in numbers.tolist()]
    medians, spreads = np.zeros((2, len(numbers)))
    for block in _blocks(len(numbers), len(values)) if len(values) else ():
        advance()
        medians[block], spreads[block] = _fit_numbers(scalings[block], values[:, numbers[block]])
    varying = np.flatnonzero(spreads)
    ranked, tables = [], []
    for place, number in enumerate(varying.tolist()):
        if scalings[number] == "rank":
            advance()
            ranked.append(_ranks(place, values[:, numbers[number]]))
    for position in categories.tolist():
        advance()
        tables.append(fit_table(attributes[position], values[:, position], labels))
    return Metric(
        attributes=len(attributes),
        numbers=numbers[varying],
        medians=medians[varying],
        scales=weights[numbers[varying]] / spreads[varying],
        ranked=tuple(ranked),
        categories=categories,
        tables=tuple(tables),
        weights=weights[categories],
        norm=norm,
    )
