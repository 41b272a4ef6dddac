"""The expected value of a *late column*: one that a loss formula reads, but that is known only after the decision.

The amount written off is such a column. A decision goes by its expected value, given each class and the columns that
are known beforehand. The loss that is counted afterwards goes by its real value.

    expected value = scale × (intercept + Σ effects), within the range seen in training

The scale is a column such as the loan's amount, or else 1. `studies.late_columns` finds the columns, and
`models.expected_columns` fits this.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats
from tricover.decision.columns import CaseColumns, numbers_in
from tricover.features.kinds.category import level_positions
from tricover.records import record
from tricover.table.convert import as_category
from tricover.table.table import Column


@record("column-effect", "column levels coefficients centre")
@dataclass(frozen=True, eq=False)
class ColumnEffect:
    """What one column adds: a value for each level of a category, or a slope for a number."""

    column: str
    levels: tuple[str, ...]  # none for a number
    coefficients: tuple[float, ...]  # one for each level, or the slope
    centre: float = 0.0  # the number that adds nothing

    def values(self, column: Column) -> Floats:
        """Return the effect (cases,) of the cases' cells. A blank or an unseen level has none."""
        if not self.levels:
            return np.asarray(np.nan_to_num(self.coefficients[0] * (numbers_in(column) - self.centre)))
        positions = np.nan_to_num(level_positions(as_category(column), self.levels), nan=len(self.levels))
        return np.array([*self.coefficients, 0.0])[positions.astype(np.intp)]


@record("class-expectation", "scale usual_scale intercept effects low high")
@dataclass(frozen=True, eq=False)
class ClassExpectation:
    """The model of a late column among the rows of one class."""

    scale: str | None
    usual_scale: float  # stands in for a blank, and is 1 if there is no scale
    intercept: float
    effects: tuple[ColumnEffect, ...]
    low: float  # the range of the column over its scale
    high: float

    @property
    def columns(self) -> list[str]:
        names = [effect.column for effect in self.effects]
        return names if self.scale is None else [self.scale, *names]

    def values(self, cases: CaseColumns) -> Floats:
        """Return the expected values (cases,)."""
        ratios = np.full(cases.n_cases, self.intercept)
        for effect in self.effects:
            ratios += effect.values(cases.cells(effect.column))
        ratios = ratios.clip(self.low, self.high)
        if self.scale is None:
            return ratios
        return np.asarray(ratios * np.nan_to_num(numbers_in(cases.cells(self.scale)), nan=self.usual_scale))


@record("expected-column", "name by_class")
@dataclass(frozen=True, eq=False)
class ExpectedColumn:
    name: str
    by_class: tuple[ClassExpectation, ...]

    @property
    def columns(self) -> list[str]:
        """The columns that the expected value is worked out from."""
        return list(dict.fromkeys(name for expectation in self.by_class for name in expectation.columns))


def expected_values(expected_columns: Sequence[ExpectedColumn], cases: CaseColumns) -> dict[str, Floats]:
    """Return each late column's expected values (cases, classes), by its name."""
    return {
        column.name: np.column_stack([expectation.values(cases) for expectation in column.by_class])
        for column in expected_columns
    }
