"""Which kind of comparison a condition makes. The training column and its settings decide, never the new cases."""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Flags
from tricover.decision.columns import holds_numbers, numbers_in
from tricover.decision.comparisons.comparison import Comparison
from tricover.decision.comparisons.dates import compares_dates, date_comparison
from tricover.decision.comparisons.level_order import has_listed_order
from tricover.decision.comparisons.levels import level_comparison
from tricover.decision.comparisons.numbers import number_comparison
from tricover.decision.conditions import EQUALITY_SIGNS, Condition
from tricover.settings.study import Settings
from tricover.table.table import Column


@dataclass(frozen=True, eq=False)
class BlankComparison(Comparison):
    """`income =` finds the blanks, and `income !=` all other cases."""

    reads_numbers: bool  # then a cell that is not a number is a blank too

    def matches(self, column: Column) -> Flags:
        is_blank = np.isnan(numbers_in(column)) if self.reads_numbers else column.missing
        return is_blank if self.sign == "=" else ~is_blank


def comparison_of(condition: Condition, settings: Settings) -> Comparison:
    """Check the condition's value against its training column, and return the comparison that it makes."""
    column = condition.column
    column_settings = settings.column(column.name)
    is_numeric = holds_numbers(column, settings)
    is_made_category = column_settings.kind == "category"

    if not condition.value:
        return BlankComparison(column.name, condition.sign, is_numeric and not is_made_category)
    if is_numeric:
        # Numbers that were made a category keep their numeric order, unless a table lists another.
        if is_made_category and (has_listed_order(column_settings) or condition.sign in EQUALITY_SIGNS):
            return level_comparison(condition, column_settings)
        return number_comparison(condition)
    if not has_listed_order(column_settings) and compares_dates(condition, column_settings.day_first):
        return date_comparison(condition, column_settings.day_first)
    return level_comparison(condition, column_settings)
