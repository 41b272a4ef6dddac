"""Leaks through the decision rule: columns that a loss formula or an override reads, and that give the target away.

Such a column need not be an attribute, so `leaks` may never see it. A formula's column is *late* if any of these holds:

- It has one value in a whole class, but not in the others, as the amount written off is 0 for every good loan.
- It nearly gives the target away alone.
- Its ratio to another number does, as the amount repaid over the amount lent, and it tells more than that number.

The last two could also mean a very good attribute, so they apply only to a column that is none.
"""

from collections.abc import Sequence

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.columns import numbers_in
from tricover.decision.expected_columns import ExpectedColumn
from tricover.decision.rule_lists import override_columns
from tricover.decision.stated_losses import formula_columns
from tricover.errors import InputError
from tricover.features.dataset import Dataset
from tricover.models.expected_columns import fit_expected_column
from tricover.settings.study import Settings
from tricover.studies.leaks import MIN_ROWS, predicts_alone, sampled_rows
from tricover.table.convert import as_category

MIN_CONSTANT_SHARE = 0.995  # of a class, which allows for a few mistyped cells
MIN_DIFFERING_SHARE = 0.1  # of the other classes' rows
MIN_DIFFERING_ROWS = 10  # among those, and that their share would give in the constant class


class LateColumns:
    """The late columns of a dataset under some losses, and the means to fit their expected values."""

    def __init__(self, dataset: Dataset, settings: Settings) -> None:
        self._dataset = dataset
        formula_names = sorted(set(formula_columns(dataset.table, settings)))
        attribute_names = _attribute_columns(dataset)
        # They are sorted so that the order of the file's columns settles no tie.
        usable_names = sorted({*formula_names, *_plain_attribute_columns(dataset)})
        stated_names = {name for name in formula_names if settings.column(name).role == "attribute"}
        tested_names = [name for name in formula_names if name not in attribute_names | stated_names]
        self.names = tuple(_late_among(dataset, tested_names, usable_names))
        self._known_names = [name for name in usable_names if name not in self.names]

    def fit(self, rows: Ints) -> tuple[ExpectedColumn, ...]:
        """Return the models of their expected values, fitted on these rows of the table."""
        if not self.names:
            return ()
        rows, _ = self._dataset.in_training_order(rows)
        return tuple(fit_expected_column(self._dataset, name, self._known_names, rows) for name in self.names)


def withheld_columns(dataset: Dataset, settings: Settings) -> set[str]:
    """Return the formulas' columns that are plainly late, and so are no attributes unless their role says so."""
    if dataset.task == "regress":
        return set()
    try:
        names = set(formula_columns(dataset.table, settings))
    except InputError:
        return set()  # the decision rule refuses the formula
    rows = dataset.labelled
    return {
        name
        for name in names
        if settings.column(name).role == "auto"
        and _is_constant_in_one_class(numbers_in(dataset.table.column(name))[rows], dataset.labels[rows])
    }


def override_leaks(dataset: Dataset, settings: Settings) -> tuple[str, ...]:
    """Return the columns that an override reads, that are no attributes, and that nearly give the target away."""
    names = sorted(set(override_columns(dataset.table, settings)) - _attribute_columns(dataset))
    if not names or len(dataset.labelled) < MIN_ROWS:
        return ()
    rows = sampled_rows(dataset)
    labels = dataset.labels[rows].astype(np.intp)
    leaks = []
    for name in names:
        column = dataset.table.column(name).take(rows)
        is_number = column.kind == "number"
        if not is_number:
            column = as_category(column)
        if predicts_alone(np.where(column.missing, np.nan, column.values), is_number, labels):
            leaks.append(name)
    return tuple(leaks)


def _attribute_columns(dataset: Dataset) -> set[str]:
    return {attribute.column for attribute in dataset.schema.attributes if attribute.weight > 0}


def _plain_attribute_columns(dataset: Dataset) -> set[str]:
    """Return the attributes' columns that are numbers or categories as they stand."""
    names = {attribute.column for attribute in dataset.schema.attributes if not attribute.is_derived}
    return {name for name in names & _attribute_columns(dataset) if dataset.table.column(name).kind != "text"}


def _late_among(dataset: Dataset, tested_names: Sequence[str], usable_names: Sequence[str]) -> list[str]:
    """Return the late ones of `tested_names`. Their ratios are taken to the numbers among `usable_names`."""
    if not tested_names or len(dataset.labelled) < MIN_ROWS:
        return []
    rows = sampled_rows(dataset)
    labels = dataset.labels[rows].astype(np.intp)
    numbers = {
        name: numbers_in(dataset.table.column(name))[rows]
        for name in usable_names
        if name in tested_names or dataset.table.column(name).kind == "number"
    }

    late_names = []
    for name in tested_names:
        other_numbers = [values for other_name, values in numbers.items() if other_name != name]
        if _is_late(numbers[name], other_numbers, labels):
            late_names.append(name)
    return late_names


def _is_late(values: Floats, other_numbers: Sequence[Floats], labels: Ints) -> bool:
    """Apply the module's three tests. Every array is (rows,)."""
    if _is_constant_in_one_class(values, labels) or predicts_alone(values, True, labels):
        return True
    separation = _class_separation(values, labels)
    for divisors in other_numbers:
        ratios = np.divide(values, divisors, out=np.full(len(values), np.nan), where=divisors != 0)
        if predicts_alone(ratios, True, labels) and separation > _class_separation(divisors, labels):
            return True
    return False


def _is_constant_in_one_class(values: Floats, labels: Ints) -> bool:
    """Return whether nearly all of some class have one value, which many other rows lack. A blank counts as 0."""
    values = np.nan_to_num(values)
    for label in np.unique(labels).tolist():
        is_in_class = labels == label
        differs = values != np.median(values[is_in_class])
        if is_in_class.all() or differs[is_in_class].mean() > 1 - MIN_CONSTANT_SHARE:
            continue
        differing_share = differs[~is_in_class].mean()
        n_differing = differing_share * min(is_in_class.sum(), (~is_in_class).sum())
        if differing_share >= MIN_DIFFERING_SHARE and n_differing >= MIN_DIFFERING_ROWS:
            return True
    return False


def _class_separation(values: Floats, labels: Ints) -> float:
    """Return the variance between the classes' mean ranks, as in the Kruskal-Wallis test."""
    sorted_values = np.sort(values)
    ranks = (sorted_values.searchsorted(values, "left") + sorted_values.searchsorted(values, "right")) / 2
    class_means = np.bincount(labels, ranks) / np.maximum(np.bincount(labels), 1)
    return float(class_means[labels].var())
