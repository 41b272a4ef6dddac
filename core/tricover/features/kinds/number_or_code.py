"""A column of whole numbers that recur, which the training rows show to be a quantity or codes.

It is one attribute, which may be numeric in one fold and categorical in another.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from math import isnan
from typing import Self

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.features.attribute import Attribute
from tricover.features.encoder import Encoder, register_encoder
from tricover.features.kinds.number import NumberEncoder
from tricover.features.lack_of_fit import lack_of_fit
from tricover.features.training_target import TrainingTarget
from tricover.records import record
from tricover.settings.columns import ColumnSettings
from tricover.table.codes import has_erratic_frequencies, may_hold_codes, name_hint
from tricover.table.numbers import format_number
from tricover.table.table import Column
from tricover.text import tr

MAX_TESTED_ROWS = 50_000  # The training rows are in a random order, so the first ones are a fair sample.
Z_THRESHOLD = 3.5  # It is high because every such column is tested, in every fold.

# The numbers are a quantity if their order gives enough of all that they tell. That bar is this multiple of the share
# that a shuffled order would get, up to a limit. The name and the values' frequencies only move the bar.
TIMES_CHANCE_SHARE = 1.5
MAX_BAR = 0.65
MAX_BAR_OF_LIKELY_QUANTITY = 0.1
BAR_OF_LIKELY_CODES = 0.8
# A column that is named like a code needs this gain from its order too. Noise gains far less.
MIN_ORDERED_GAIN = 30.0


@record("number-or-code-encoder", "column settings codes is_category")
@dataclass(frozen=True, eq=False)
class NumberOrCodeEncoder(Encoder):
    kind = "number-or-code"
    is_selectable = False  # the kinds `number` and `category` settle it
    priority = 1
    learns = True

    # (n_levels,) the column's values, rising. They only name the levels, so they are the same in every fold.
    # In an exported model, those that it does not know are NaN.
    codes: Floats
    is_category: bool = False

    @staticmethod
    def title() -> str:
        return tr("Number")

    @classmethod
    def accepts(cls, column: Column) -> bool:
        return column.kind == "number" and may_hold_codes(column)

    @classmethod
    def for_column(cls, column: Column, settings: ColumnSettings) -> Self:
        return cls(column.name, settings, np.unique(column.values[~column.missing]).astype(np.float64))

    @cached_property
    def attributes(self) -> tuple[Attribute, ...]:
        if not self.is_category:
            return (Attribute(self.column, is_number=True, settings=self.settings),)
        levels = tuple("" if isnan(code) else format_number(code) for code in self.codes.tolist())
        return (Attribute(self.column, is_number=False, levels=levels, settings=self.settings),)

    def fit(self, column: Column, target: TrainingTarget) -> Self:
        # A table that lists levels is checked only for a column whose kind is `category`.
        is_category = self.settings.table in ("auto", "equal", "learned") and _are_codes(column, target)
        if is_category == self.is_category:
            return self  # so that the dataset keeps its values, and need not copy them
        return replace(self, is_category=is_category)

    def transform(self, column: Column) -> Floats:
        numbers = self._number_encoder.transform(column)
        if not self.is_category:
            return numbers
        named_levels, named_codes = self._named_codes
        nearest = named_levels.take(named_codes.searchsorted(numbers), mode="clip")
        positions = np.where(self.codes[nearest] == numbers, nearest, len(self.codes))
        return np.where(np.isnan(numbers), np.nan, positions)

    @cached_property
    def _number_encoder(self) -> NumberEncoder:
        return NumberEncoder(self.column, self.settings)

    @cached_property
    def _named_codes(self) -> tuple[Ints, Floats]:
        """The positions and the values of the codes that are not NaN."""
        named_levels = np.flatnonzero(~np.isnan(self.codes))
        return named_levels, self.codes[named_levels]


def _are_codes(column: Column, target: TrainingTarget) -> bool:
    """Return whether the training rows show codes. Without evidence, only a column that is named so holds them."""
    rows = np.flatnonzero(~column.missing)[:MAX_TESTED_ROWS]
    if len(rows) == 0:
        return False
    levels: Ints
    distinct, levels, counts = np.unique(column.values[rows], return_inverse=True, return_counts=True)
    hint = name_hint(column)
    is_erratic = hint == "none" and has_erratic_frequencies(distinct.astype(np.float64), counts)
    outcomes = target.outcomes.take(rows, axis=1)
    # A code that is fixed within each group, such as a manager's department, has few groups to confirm it.
    if target.groups is not None and not is_erratic:
        levels, outcomes = _group_means(levels, outcomes, target.groups[rows])
    test = lack_of_fit(levels, outcomes)

    total_gain = test.ordered_gain + test.level_gain
    if hint == "code":
        return test.ordered_gain < max(BAR_OF_LIKELY_CODES * total_gain, MIN_ORDERED_GAIN)
    if test.z_score <= Z_THRESHOLD:
        return False
    bar = min(TIMES_CHANCE_SHARE * test.chance_share, MAX_BAR)
    if hint == "quantity":
        bar = min(bar, MAX_BAR_OF_LIKELY_QUANTITY)
    elif is_erratic:
        bar = BAR_OF_LIKELY_CODES
    return test.ordered_gain < bar * total_gain


def _group_means(levels: Ints, outcomes: Floats, groups: Ints) -> tuple[Ints, Floats]:
    """Merge the rows that share both their level and their group, so that only other groups can confirm a level.

    `levels` and `groups` are (n_rows,), and `outcomes` is (n_outcomes, n_rows). The results have fewer rows.
    """
    n_groups = int(groups.max()) + 1
    cells, cell_of_row, counts = np.unique(levels * n_groups + groups, return_inverse=True, return_counts=True)
    means = np.array([np.bincount(cell_of_row, outcome) / counts for outcome in outcomes])
    return cells // n_groups, means


register_encoder(NumberOrCodeEncoder)
