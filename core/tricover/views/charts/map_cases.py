"""The cases of the Map: the typical case through which a slice goes, the marked case, and a case that was dragged."""

from dataclasses import replace

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.features.attribute import Attribute
from tricover.features.dataset import Dataset
from tricover.scoring.cases import Cases
from tricover.scoring.explain import Explanation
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


def is_same_encoding(first: Attribute, second: Attribute) -> bool:
    """Return whether a value means the same in both. One fold may read as codes what another reads as a number."""
    return (first.name, first.is_number, first.levels) == (second.name, second.is_number, second.levels)


def case_as_read_by(policy: Policy, why: Explanation, base: Cases, unedited: Floats | None = None) -> Cases:
    """Return the explained case in the encoding of `policy`, which need not be the policy that explained it.

    `base` is a case in that encoding, and supplies every value that cannot be carried over. For a row of the table it
    is the row itself, and `unedited` (attributes,) is the row as `why` reads it. Then only the user's edits are carried
    over, since each fold fits its own encoders and so gives a text other scores.
    """
    schema = policy.dataset.schema
    index_by_name = {attribute.name: index for index, attribute in enumerate(schema.attributes)}
    is_edited = np.ones(len(why.values), bool)
    if unedited is not None:
        is_edited = ~np.isclose(why.values, unedited, rtol=0, atol=0, equal_nan=True)

    X = base.values.copy()
    for source_index in np.flatnonzero(is_edited).tolist():
        source = why.policy.dataset.schema.attributes[source_index]
        index = index_by_name.get(source.name)
        if index is not None and is_same_encoding(source, schema.attributes[index]):
            X[0, index] = why.values[source_index]
    case = base.varied(schema, X)
    return replace(case, columns={**case.columns, **why.case.columns})


def moved_case(
    map_policy: Policy, case_policy: Policy, case: Cases, attributes: tuple[int, ...], x: float, y: float
) -> Cases:
    """Return the case at the position (x, y) of the map of `attributes`, rounded to the precision of the data.

    The map's axes are those of `map_policy`, and the case is in the encoding of `case_policy`.
    """
    dataset = map_policy.dataset
    schema = case_policy.dataset.schema
    plane = Plane.through(dataset, map_policy.model.metric, attributes, case.values[0])
    point = plane.cases_at(np.array([x]), np.array([y]))[0]
    X = case.values.copy()
    for index in attributes:
        if not is_same_encoding(dataset.schema.attributes[index], schema.attributes[index]):
            continue
        value = float(point[index])
        decimals = _meaningful_decimals(dataset.values[:MAX_SAMPLE_ROWS, index])
        X[0, index] = value if decimals is None else round(value, decimals)
    return case.varied(schema, X)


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
