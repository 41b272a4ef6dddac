"""The columns that rules and formulas name. They are checked in the training table, and read there or in new cases."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from tricover.arrays import Floats
from tricover.decision.refusals import unknown_column_error
from tricover.errors import InputError
from tricover.settings.study import Settings
from tricover.table.convert import as_number
from tricover.table.table import Column, Table
from tricover.text import tr

Columns = Mapping[str, Column]  # of new cases, by their training names


def find_column(table: Table, name: str) -> Column | None:
    """Return the column of that name, whatever its case or padding, or None."""
    return table.find(name)


def holds_numbers(training_column: Column, settings: Settings) -> bool:
    """Return whether the column was read as numbers, or the settings make it so."""
    return training_column.kind == "number" or settings.column(training_column.name).kind == "number"


def numbers_in(column: Column) -> Floats:
    """Return the cells as numbers, with NaN for any other cell."""
    try:
        return as_number(column).values.astype(float, copy=False)
    except InputError:  # a file of new cases may hold no number at all
        return np.full(len(column.values), np.nan)


@dataclass(frozen=True)
class CaseColumns:
    """The cases that are to be decided: the rows of the training table, or else the `new` cases."""

    table: Table
    settings: Settings
    new: Columns | None = None
    # The expected values (cases, classes) of the columns that are known only afterwards; see `expected_columns`.
    expected: Mapping[str, Floats] = field(default_factory=dict)
    # The comparisons of the rules that have been checked. Callers with the same table and settings may share them.
    checked_rules: dict[tuple[str, bool], list[Any]] = field(default_factory=dict)

    @property
    def n_cases(self) -> int:
        if self.new is None:
            return self.table.rows
        # New cases that bring no column are all alike, so one stands for all.
        return max((len(column.values) for column in self.new.values()), default=1)

    def cells(self, training_name: str) -> Column:
        if self.new is None:
            return self.table.column(training_name)
        return self.new[training_name]

    def formula_column(self, name: str) -> Column:
        """Return the training column that a formula means by this name, if a formula may read it."""
        column = find_column(self.table, name)
        if column is None:
            raise unknown_column_error(self.table, name)
        self.refuse_target(column.name)
        self.refuse_protected(column.name)
        if not holds_numbers(column, self.settings):
            raise InputError(tr("“{name}” holds text, not numbers.", name=column.name))
        return column

    def numbers(self, name: str) -> Floats:
        """Return the values that a formula reads under this name, of shape (n_cases,)."""
        return numbers_in(self.cells(self.formula_column(name).name))

    def expected_numbers(self, label: int, name: str) -> Floats:
        """Return the same, but for a late column its expected values if the class is `label`."""
        expected = self.expected.get(self.formula_column(name).name)
        return self.numbers(name) if expected is None else expected[:, label]

    def real_numbers(self, label: int, name: str) -> Floats:
        """Return the same, but for a late column its real values wherever the cases have them."""
        training_name = self.formula_column(name).name
        if self.new is not None and training_name not in self.new:
            return self.expected_numbers(label, name)
        numbers = self.numbers(name)
        return np.where(np.isnan(numbers), self.expected_numbers(label, name), numbers)

    def refuse_target(self, name: str) -> None:
        if name == self.settings.target:
            raise InputError(tr("“{name}” is the target, which is not known when a case is decided.", name=name))

    def refuse_protected(self, name: str) -> None:
        if name in self.settings.protect:
            raise InputError(tr("“{name}” is protected, so no decision may depend on it.", name=name))
