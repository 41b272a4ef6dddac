"""The distance as the user set it, fitted on training rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.distance.points import Points, Tables, flat_tables
from tricover.distance.tables import LevelTable, fit_table
from tricover.progress import advance
from tricover.records import record
from tricover.settings.study import Scaling
from tricover.table.attributes import Attribute

SPREAD_ROWS = 2000  # pairs of rows that estimate each attribute's share of the distance


@record("ranks", "place knots ranks")
@dataclass(frozen=True, eq=False)
class Ranks:
    """Mid-ranks from 0 to 1, interpolated for new values."""

    place: int  # among the metric's numbers
    knots: Floats
    ranks: Floats


@record("metric", "attributes numbers medians scales ranked categories tables weights")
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

    @cached_property
    def _flat_tables(self) -> Tables:
        return flat_tables(self.tables, self.weights.tolist())

    def place(self, values: Floats) -> Points:
        numbers = values.take(self.numbers, axis=1)
        np.copyto(numbers, self.medians, where=np.isnan(numbers))
        for column in self.ranked:
            numbers[:, column.place] = np.interp(numbers[:, column.place], column.knots, column.ranks)
        codes = np.empty((len(values), len(self.tables)), np.int32)
        for place, table in enumerate(self.tables):
            codes[:, place] = table.encode(values[:, self.categories[place]])
        return Points(numbers, self.scales, codes, self._flat_tables)

    def terms(self, first: Points, second: Points) -> Floats:
        """(pairs, attributes): each attribute's part of the squared distance. A single row is paired with all."""
        terms = np.zeros((max(len(first), len(second)), self.attributes))
        with np.errstate(over="ignore"):
            terms[:, self.numbers] = np.minimum(((first.numbers - second.numbers) * self.scales) ** 2, 1e290)
        for place, table in enumerate(self.tables):
            gaps = table.between(first.codes[:, place], second.codes[:, place])
            terms[:, self.categories[place]] = (self.weights[place] * gaps) ** 2
        return terms

    def shares(self, values: Floats) -> Floats:
        """Each attribute's share of the mean squared distance between two rows."""
        first, second = np.random.default_rng(0).integers(len(values), size=(2, SPREAD_ROWS))
        totals = self.terms(self.place(values[first]), self.place(values[second])).mean(axis=0)
        for place, attribute in enumerate(self.numbers):  # heavy tails defeat a sample, so numbers use every row
            column = np.nan_to_num(values[:, attribute], nan=self.medians[place])
            if all(ranked.place != place for ranked in self.ranked):
                totals[attribute] = 2 * np.var(
                    np.clip((column - self.medians[place]) * self.scales[place], -1e140, 1e140)
                )
        return as_shares(totals)


def as_shares(amounts: Floats) -> Floats:
    return np.asarray(amounts / (amounts.sum() or 1.0))


def _spread(scaling: Scaling, known: Floats) -> float:
    """What a linear scaling divides by; `known` is sorted, and not constant."""
    if scaling in ("none", "rank"):
        return 1.0
    width = float(known[-1] - known[0])
    if scaling in ("auto", "min-max"):
        return width
    deviation = float(np.std((known - known[0]) / width)) * width
    if scaling == "z-score":
        return deviation
    return float(np.subtract(*np.quantile(known, [0.75, 0.25]))) or deviation


def _ranks(place: int, known: Floats) -> Ranks:
    knots, firsts, counts = np.unique(known, return_index=True, return_counts=True)
    return Ranks(place, knots, (firsts + (counts - 1) / 2) / (len(known) - 1))


def fit_metric(attributes: Sequence[Attribute], values: Floats, labels: Ints) -> Metric:
    """`values` (rows, attributes) and `labels` (rows,) are the training rows alone."""
    numbers: list[int] = []
    medians, scales, ranked, categories, tables = [], [], [], [], []
    for position, attribute in enumerate(attributes):
        advance()
        if attribute.weight == 0:
            continue
        if not attribute.is_number:
            categories.append(position)
            tables.append(fit_table(attribute, values[:, position], labels))
            continue
        known = np.sort(values[:, position])
        known = known[: known.searchsorted(np.nan)]
        if len(known) == 0 or not 1e-290 < float(known[-1]) - float(known[0]) < np.inf:
            continue
        if attribute.settings.scaling == "rank":
            ranked.append(_ranks(len(numbers), known))
        numbers.append(position)
        medians.append(known[(len(known) - 1) // 2] / 2 + known[len(known) // 2] / 2)
        scales.append(attribute.weight / max(_spread(attribute.settings.scaling, known), 1e-290))
    return Metric(
        attributes=len(attributes),
        numbers=np.array(numbers, np.intp),
        medians=np.array(medians, float),
        scales=np.array(scales, float),
        ranked=tuple(ranked),
        categories=np.array(categories, np.intp),
        tables=tuple(tables),
        weights=np.array([attributes[position].weight for position in categories], float),
    )
