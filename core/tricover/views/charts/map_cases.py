"""Cases that the Map makes up: the typical case through which a slice goes, and a case that the user has dragged."""

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.features.dataset import Dataset
from tricover.scoring.cases import Cases
from tricover.scoring.policy import Policy
from tricover.views.charts.planes import Plane

MAX_SAMPLE_ROWS = 20_000  # are enough to find a typical value, or the precision of a column


def typical_values(dataset: Dataset, rows: Ints) -> Floats:
    """Return each number's upper median and each category's mode (attributes,) among these rows of the table."""
    columns = dataset.values[_sample(rows)].T
    typical = np.full(len(columns), np.nan)
    for index, (attribute, column) in enumerate(zip(dataset.schema.attributes, columns, strict=True)):
        known = column[~np.isnan(column)]
        if len(known) == 0:
            continue
        if attribute.is_number:
            typical[index] = np.sort(known)[len(known) // 2]
        else:
            typical[index] = np.bincount(known.astype(int)).argmax()
    return typical


def case_with_typical_columns(policy: Policy, values: Floats, rows: Ints) -> Cases:
    """Return the case with these `values` (attributes,). Any other column that the rule reads has its median cell."""
    columns = {}
    for name, column in policy.training_cases(_sample(rows)).columns.items():
        n_known = np.count_nonzero(~np.isnan(column.values))
        rising_order = np.argsort(column.values)  # blanks come last
        columns[name] = column.take(rising_order[[n_known // 2]])
    X = values[None]
    # `varied` brings the columns that are attributes too into line with `values`.
    return Cases(X, columns).varied(policy.dataset.schema, X)


def moved_case(policy: Policy, case: Cases, attributes: tuple[int, ...], x: float, y: float) -> Cases:
    """Return the case at the position (x, y) of the map of `attributes`, rounded to the precision of the data."""
    dataset = policy.dataset
    values = case.values[0]
    plane = Plane.through(dataset, policy.model.metric, attributes, values)
    X = plane.cases_at(np.array([x]), np.array([y]), template=values)
    for index in attributes:
        decimals = _meaningful_decimals(dataset.values[:MAX_SAMPLE_ROWS, index])
        if decimals is not None:
            X[0, index] = round(float(X[0, index]), decimals)
    return case.varied(dataset.schema, X)


def _meaningful_decimals(column: Floats) -> int | None:
    """Return the decimals that give two digits of the median gap between the distinct values of `column` (rows,).

    It is 0 if all gaps are whole numbers, and None if there is no gap.
    """
    gaps = np.diff(np.unique(column[np.isfinite(column)]))
    if len(gaps) == 0:
        return None
    if (gaps % 1 == 0).all():
        return 0
    order_of_magnitude = int(np.floor(np.log10(np.median(gaps))))
    return 1 - order_of_magnitude


def _sample(rows: Ints) -> Ints:
    """Return at most MAX_SAMPLE_ROWS of the rows, evenly spaced."""
    stride = 1 + len(rows) // MAX_SAMPLE_ROWS
    return rows[::stride]
