"""Telling an uninformative column from a redundant one.

A model can do without a column for two reasons: the column is unrelated to the target, or the other columns already
say what it says. Pearson's chi-squared test of independence, on the column alone, tells the two apart. The result
only describes the data to the user, and is never fed to a model.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.features.attribute import Attribute
from tricover.features.dataset import Dataset
from tricover.progress import advance
from tricover.special_functions import chdtrc
from tricover.studies.leaks import sampled_rows

FALSE_DISCOVERY_RATE = 0.05
QUINTILES = (0.2, 0.4, 0.6, 0.8)  # Finer bins would cost the test its power on small tables.


class UnneededColumns(NamedTuple):
    """The names of the columns that a model can do without, by the reason."""

    uninformative: tuple[str, ...]  # They show no relation to the target.
    redundant: tuple[str, ...]  # They are related to the target, but add nothing beyond the other columns.


def split_unneeded(dataset: Dataset, names: Sequence[str]) -> UnneededColumns:
    """Sort columns that a model can do without into the uninformative and the redundant."""
    related_names = _related_columns(dataset, set(names)) if names else set()
    return UnneededColumns(
        uninformative=tuple(name for name in names if name not in related_names),
        redundant=tuple(name for name in names if name in related_names),
    )


def _related_columns(dataset: Dataset, names: set[str]) -> set[str]:
    """Return the names of the columns that have an attribute which is significantly related to the target."""
    rows = sampled_rows(dataset)
    target_bins = _bins(dataset.truth[rows], is_number=dataset.task == "regress")
    tested_columns = []
    p_values = []
    for index, attribute in enumerate(dataset.schema.attributes):
        if attribute.column in names:
            advance()
            tested_columns.append(attribute.column)
            p_values.append(_attribute_p_value(attribute, dataset.values[rows, index], target_bins))
    is_related = _benjamini_hochberg(np.array(p_values))
    return {tested_columns[index] for index in np.flatnonzero(is_related)}


def _benjamini_hochberg(p_values: Floats) -> Flags:
    """Return which of the p-values (tests,) are significant. SciPy's version takes so long to import that it stalls."""
    sorted_p_values = np.sort(p_values)
    thresholds = FALSE_DISCOVERY_RATE * np.arange(1, len(p_values) + 1) / len(p_values)
    cut_off = sorted_p_values[sorted_p_values <= thresholds].max(initial=-np.inf)
    return np.asarray(p_values <= cut_off)


def _attribute_p_value(attribute: Attribute, values: Floats, target_bins: Ints) -> float:
    if attribute.text_part is not None:
        # A text's values were fitted to the target, so the test would be biased. Its encoder has made its own test.
        return 0.0 if attribute.weight > 0 else 1.0
    return _independence_p_value(_bins(values, attribute.is_number), target_bins)


def _bins(values: Floats, is_number: bool) -> Ints:
    """Return a bin (rows,) for each of the values (rows,): its level or its quintile. Missing is a bin of its own."""
    is_missing = np.isnan(values)
    if is_number and not is_missing.all():
        edges = np.unique(np.quantile(values[~is_missing], QUINTILES, method="lower"))
        if len(edges) == 1:  # One value fills most rows, so the rarer values on either side of it get a bin each.
            values = np.sign(values - edges[0])
        else:
            values = np.where(is_missing, np.nan, np.searchsorted(edges, values))
    _, bins = np.unique(values, return_inverse=True)
    return bins


def _independence_p_value(bins: Ints, target_bins: Ints) -> float:
    """Return the p-value of Pearson's chi-squared test. Both arrays are (rows,), and use every bin from 0 up."""
    bin_sizes = np.bincount(bins)
    target_sizes = np.bincount(target_bins)
    degrees_of_freedom = (len(bin_sizes) - 1) * (len(target_sizes) - 1)
    if degrees_of_freedom == 0:
        return 1.0
    # χ² = Σ observed² / expected − n, which needs only the cells that are not empty.
    cells, observed = np.unique(bins * len(target_sizes) + target_bins, return_counts=True)
    cell_bins, cell_targets = np.divmod(cells, len(target_sizes))
    expected = bin_sizes[cell_bins] * target_sizes[cell_targets] / len(bins)
    statistic = max(float((observed**2 / expected).sum()) - len(bins), 0.0)
    return float(chdtrc(degrees_of_freedom, statistic))
