"""The blanks and the suspect values in each column that a study reads, over all rows of its table."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from tricover.decision.columns import numbers_in
from tricover.decision.rule_lists import override_columns
from tricover.decision.stated_losses import formula_columns
from tricover.features.dataset import Dataset
from tricover.features.suspect_values import SuspectValues, suspect_values
from tricover.progress import advance
from tricover.settings.study import Settings
from tricover.table.table import Column

Use = Literal["target", "attribute", "formula", "override", "protected"]


@dataclass(frozen=True, eq=False)
class ColumnQuality:
    """What was found in one column."""

    name: str
    uses: tuple[Use, ...]
    n_blanks: int
    suspects: SuspectValues | None  # None unless the column is a quantity that has some

    @property
    def n_codes(self) -> int:
        return 0 if self.suspects is None else int(self.suspects.counts[self.suspects.is_code].sum())

    @property
    def n_outliers(self) -> int:
        return 0 if self.suspects is None else int(self.suspects.counts[self.suspects.is_outlier].sum())


def column_qualities(dataset: Dataset, settings: Settings) -> list[ColumnQuality]:
    """Return an entry for each column that is in use, in the table's order."""
    table = dataset.table
    attributes = [attribute for attribute in dataset.schema.attributes if attribute.weight > 0]
    names_by_use: dict[Use, set[str]] = {
        "target": {dataset.schema.target},
        "attribute": {attribute.column for attribute in attributes},
        "formula": set(formula_columns(table, settings)),
        "override": set(override_columns(table, settings)),
        "protected": set(settings.protect),
    }
    # Numbers that stand for dates, levels or classes have no outliers.
    is_quantity = {attribute.column: attribute.is_number and not attribute.is_derived for attribute in attributes}
    is_quantity[dataset.schema.target] = dataset.task == "regress"
    is_quantity |= dict.fromkeys(names_by_use["formula"], True)

    qualities = []
    for column in table.columns:
        uses = tuple(use for use, names in names_by_use.items() if column.name in names)
        if uses:
            advance()
            qualities.append(_quality(column, uses, is_quantity.get(column.name, column.kind == "number")))
    return qualities


def _quality(column: Column, uses: tuple[Use, ...], is_quantity: bool) -> ColumnQuality:
    if not is_quantity:
        return ColumnQuality(column.name, uses, int(np.count_nonzero(column.missing)), None)
    numbers = numbers_in(column)
    n_blanks = int(np.count_nonzero(np.isnan(numbers)))
    suspects = suspect_values(numbers)
    return ColumnQuality(column.name, uses, n_blanks, None if suspects.is_ordinary.all() else suspects)
