"""Proxies: attributes that tell much about a protected column, measured by Cramér's V.

The attribute and the column are cut into bands. For their r × c contingency table of n rows,

    V = sqrt(max(χ² / n − (r − 1)(c − 1) / (n − 1), 0) / (min(r, c) − 1)).

The subtracted term is the mean of χ² / n under independence, so that many bands do not pass for an association. The
usual bias-corrected V also shrinks r and c in the denominator, which this one does not.
"""

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.features.attribute import Attribute
from tricover.features.dataset import Dataset
from tricover.progress import advance
from tricover.settings.study import Settings
from tricover.studies.subgroup_bands import MAX_LEVELS, N_RANGES, subgroup_membership
from tricover.table.bands import level_bands, number_bands

MIN_CRAMERS_V = 0.25  # an attribute with a weaker association is no proxy
MAX_ROWS = 20_000  # more are thinned evenly


def proxies(dataset: Dataset, settings: Settings, column: str, rows: Ints) -> dict[int, float]:
    """Return Cramér's V by the index of each attribute that is a proxy in these rows (rows,), strongest first."""
    rows = rows[:: len(rows) // MAX_ROWS + 1]
    _, band_of_row = subgroup_membership(dataset.table, settings, column, rows)
    _, group_of_row = np.unique(band_of_row, return_inverse=True)  # numbered without the empty bands
    strengths = {}
    for index, attribute in enumerate(dataset.schema.attributes):
        if attribute.text_part == "topic":
            continue
        advance()
        strength = cramers_v(_contingency_table(attribute, dataset.values[rows, index], group_of_row))
        if strength >= MIN_CRAMERS_V:
            strengths[index] = strength
    return dict(sorted(strengths.items(), key=lambda item: -item[1]))


def cramers_v(counts: Floats) -> float:
    """Return V, corrected for chance, of a contingency table (r, c) that has no empty row or column."""
    n_rows, n_columns = counts.shape
    max_phi_squared = min(n_rows, n_columns) - 1
    if max_phi_squared == 0:
        return 0.0
    margin_products = np.outer(counts.sum(axis=1), counts.sum(axis=0))
    phi_squared = (counts**2 / margin_products).sum() - 1  # this equals χ² / n
    phi_squared_by_chance = (n_rows - 1) * (n_columns - 1) / (counts.sum() - 1)
    return float(np.sqrt(max(phi_squared - phi_squared_by_chance, 0) / max_phi_squared))


def _contingency_table(attribute: Attribute, values: Floats, group_of_row: Ints) -> Floats:
    """Count the rows by the band of their value (rows,) and their group (rows,). Empty bands are left out."""
    if attribute.is_number:
        bands = number_bands(values, N_RANGES)
    else:
        bands = level_bands(values, attribute.levels, MAX_LEVELS)
    counts = np.zeros((len(bands.names), group_of_row.max() + 1))
    np.add.at(counts, (bands.assign(values), group_of_row), 1)
    return counts[counts.any(axis=1)]
