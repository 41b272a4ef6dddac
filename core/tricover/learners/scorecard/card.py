"""A fitted scorecard, as plain data, and how its points become a prediction.

    total = base points + Σ_attributes points of the case's band + Σ points of the combinations that it meets

    three or more classes:  p(class) ∝ 2^(the class's total / POINTS_TO_DOUBLE)
    two classes:            the same, where the second class always has the total 0
    a number:               offset + point value × total

Saved scorecards depend on the constants in this file, so they must never change.
"""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Flags, Floats, Ints, sum_in_order
from tricover.records import record

POINTS_TO_DOUBLE = 20  # so many points double the odds, as is the custom in credit scoring
LOG_ODDS_PER_POINT = 0.6931471805599453 / POINTS_TO_DOUBLE  # ln 2, written out so that all systems have the same bits
# A class counts as at most so many points behind the likeliest, since PostgreSQL refuses a number that underflows.
MAX_POINTS_BEHIND = 1000
BLANK_BAND = 0


@record("scorecard-bands", "attribute edges level_bands")
@dataclass(frozen=True, eq=False)
class Bands:
    """A partition of one attribute's values. The first band is for blanks.

    A number's other bands rise with it, and each includes its lower edge. A category's last band is for every level
    that no other band lists.
    """

    attribute: int
    edges: Floats | None  # (n_bands − 2,) for a number
    level_bands: Ints | None  # (n_levels + 1,) for a category, ending with the band of an unseen level

    def __len__(self) -> int:
        if self.level_bands is not None:
            return int(self.level_bands[-1]) + 1
        assert self.edges is not None
        return len(self.edges) + 2

    @property
    def is_ordered(self) -> Flags:
        """(n_bands,) all bands but those for blanks and for unlisted levels."""
        is_ordered = np.ones(len(self), bool)
        is_ordered[BLANK_BAND] = False
        if self.level_bands is not None:
            is_ordered[-1] = False
        return is_ordered

    def of(self, X: Floats) -> Ints:
        """Return the band (cases,) of each case of `X` (cases, attributes)."""
        values = X[:, self.attribute]
        is_blank = np.isnan(values)
        bands: Ints
        if self.level_bands is None:
            assert self.edges is not None
            bands = 1 + self.edges.searchsorted(values, side="right")
        else:
            levels = np.where(is_blank, 0, values).astype(np.intp)
            bands = self.level_bands.take(levels, mode="clip")
        return np.where(is_blank, BLANK_BAND, bands)


@record("scorecard-term", "bands points shares")
@dataclass(frozen=True, eq=False)
class Term:
    """One attribute's points."""

    bands: Bands
    points: Ints  # (n_bands, n_outputs)
    shares: Floats  # (n_bands,) of the training rows


@record("scorecard-condition", "bands band share")
@dataclass(frozen=True, eq=False)
class Condition:
    """That a case lies in one band, such as an age below 25. That is never the band of blanks or of unlisted levels."""

    bands: Bands
    band: int
    share: float  # of the training rows

    def holds(self, X: Floats) -> Flags:
        """Return whether each case of `X` (cases, attributes) meets it."""
        return np.asarray(self.bands.of(X) == self.band)


@record("scorecard-combination", "first second points share")
@dataclass(frozen=True, eq=False)
class Combination:
    """Further points for the cases that meet two conditions. Only a scorecard with a single output has any."""

    first: Condition
    second: Condition
    points: int
    share: float  # of the training rows

    @property
    def conditions_with_partners(self) -> tuple[tuple[Condition, Condition], ...]:
        return (self.first, self.second), (self.second, self.first)


@record("scorecard", "classes base_points terms combinations point_value offset")
@dataclass(frozen=True, eq=False)
class Scorecard:
    classes: Ints  # the numbers of those that have training rows, largest first; none for a numeric target
    base_points: Ints  # (n_outputs,)
    terms: tuple[Term, ...]  # the most important first
    combinations: tuple[Combination, ...]
    point_value: float  # what a point adds to the log-odds, or to the number
    offset: float = 0.0  # the number that a total of 0 predicts

    def totals(self, X: Floats) -> Ints:
        """Return the total points (cases, n_outputs) of `X` (cases, attributes)."""
        totals = np.tile(self.base_points, (len(X), 1))
        for term in self.terms:
            totals += term.points[term.bands.of(X)]
        for combination in self.combinations:
            totals[combination.first.holds(X) & combination.second.holds(X)] += combination.points
        return totals

    def by_class(self, points: Ints) -> Ints:
        """Turn `points` (n, n_outputs) into a column for each of the `classes`."""
        if len(self.classes) == 2:
            return np.column_stack([points, np.zeros(len(points), points.dtype)])
        return points

    def proba(self, totals: Ints, n_classes: int) -> Floats:
        """Return the probabilities (cases, n_classes) of `totals` (cases, n_outputs). An absent class gets 0."""
        class_totals = self.by_class(totals)
        points_behind = class_totals.max(axis=1, keepdims=True) - class_totals
        odds = np.exp(-self.point_value * np.minimum(points_behind, MAX_POINTS_BEHIND))
        proba = np.zeros((len(totals), n_classes))
        proba[:, self.classes] = odds / sum_in_order(odds.T)[:, None]
        return proba

    def numbers(self, totals: Ints) -> Floats:
        """Return the predictions (cases, 1) of a numeric target for `totals` (cases, 1)."""
        return np.asarray(self.offset + self.point_value * totals)
