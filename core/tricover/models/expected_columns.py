"""Fitting the expected value of a late column, as `decision.expected_columns` describes it.

For each class, a ratio estimator is fitted on the best scale, and a few effects are added by forward stagewise
regression. The Bayesian information criterion (BIC) chooses both. Trees would not do, since a loss must go on growing
with an amount that is larger than any in training.
"""

from collections.abc import Sequence

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.columns import numbers_in
from tricover.decision.expected_columns import ClassExpectation, ColumnEffect, ExpectedColumn
from tricover.features.dataset import Dataset
from tricover.progress import advance
from tricover.table.table import Column

MAX_ROWS = 5000  # of each class
MAX_EFFECTS = 3
MIN_ROWS_PER_COEFFICIENT = 10
MIN_SCALED_SHARE = 0.95  # a scale must be above 0 in this share of the rows
EXACT_FIT = 1e-12  # a relative squared error this small is only rounding


def fit_expected_column(dataset: Dataset, name: str, known_names: Sequence[str], rows: Ints) -> ExpectedColumn:
    """Fit the late column `name` on these rows, which are in training order, from the columns in `known_names`."""
    values = numbers_in(dataset.table.column(name))
    rows = rows[~np.isnan(values[rows])]
    by_class = []
    for label in range(len(dataset.schema.classes)):
        advance()
        class_rows = rows[dataset.labels[rows] == label][:MAX_ROWS]
        if not len(class_rows):  # such as a blank for every good loan
            median = float(np.median(values[rows])) if len(rows) else 0.0
            by_class.append(ClassExpectation(None, 1.0, median, (), median, median))
            continue
        known_columns = [dataset.table.column(known_name).take(class_rows) for known_name in known_names]
        by_class.append(_fit_class(values[class_rows], known_columns))
    return ExpectedColumn(name, tuple(by_class))


def _fit_class(values: Floats, known_columns: Sequence[Column]) -> ClassExpectation:
    """Fit the `values` (rows,) of one class."""
    scale, scales = _best_scale(values, known_columns)
    ratios = np.divide(values, scales, out=np.zeros(len(values)), where=scales > 0)
    intercept = float(values.sum() / scales.sum())
    effects = _forward_effects(ratios - intercept, scales, known_columns)
    low = min(float(ratios[scales > 0].min()), intercept)
    high = max(float(ratios[scales > 0].max()), intercept)
    return ClassExpectation(scale, float(np.median(scales)), intercept, effects, low, high)


def _best_scale(values: Floats, known_columns: Sequence[Column]) -> tuple[str | None, Floats]:
    """Return the column to which the `values` (rows,) are most nearly proportional, and its numbers; or None and 1."""
    best_name = None
    best_scales: Floats = np.ones(len(values))
    least_error = _ratio_error(values, best_scales) * _error_factor_to_beat(len(values), n_coefficients=1)
    for column in known_columns:
        if column.kind != "number":
            continue
        numbers = numbers_in(column)
        if np.mean(numbers > 0) < MIN_SCALED_SHARE or (numbers < 0).any():
            continue
        scales = np.nan_to_num(numbers, nan=float(np.nanmedian(numbers)))
        error = _ratio_error(values, scales)
        if error < least_error:
            best_name = column.name
            best_scales = scales
            least_error = error
    return best_name, best_scales


def _ratio_error(values: Floats, scales: Floats) -> float:
    residuals = values - scales * (values.sum() / scales.sum())
    return float(np.square(residuals).sum())


def _error_factor_to_beat(n_rows: int, n_coefficients: int) -> float:
    """Return the factor by which more coefficients must shrink the squared error, for a lower BIC."""
    return float(n_rows ** (-n_coefficients / n_rows))


def _forward_effects(residuals: Floats, weights: Floats, known_columns: Sequence[Column]) -> tuple[ColumnEffect, ...]:
    """Return the effects that explain the `residuals` (rows,), by weighted least squares, one after another."""
    n_rows = len(residuals)
    effects: list[ColumnEffect] = []
    least_error = EXACT_FIT * float(weights.sum())
    for _ in range(MAX_EFFECTS):
        error = float((weights * residuals**2).sum())
        if error <= least_error:
            break
        best = None
        for column in known_columns:
            effect = _fit_effect(residuals, weights, column)
            if effect is None or n_rows < MIN_ROWS_PER_COEFFICIENT * (len(effect.coefficients) + 1):
                continue
            new_residuals = residuals - effect.values(column)
            # Choosing among the columns costs as much as one more coefficient.
            factor = _error_factor_to_beat(n_rows, len(effect.coefficients) + 1)
            penalised_error = float((weights * new_residuals**2).sum()) / factor
            if penalised_error < error:
                error = penalised_error
                best = effect, new_residuals
        if best is None:
            break
        effects.append(best[0])
        residuals = best[1]
    return tuple(effects)


def _fit_effect(residuals: Floats, weights: Floats, column: Column) -> ColumnEffect | None:
    """Return the column's least-squares effect on the `residuals` (rows,), or None if it does not vary."""
    is_usable = ~column.missing & (weights > 0)
    cells = column.values[is_usable]
    if not len(cells) or cells.min() == cells.max():
        return None
    residuals = residuals[is_usable]
    weights = weights[is_usable]

    if column.kind == "number":
        centre = float(np.average(cells, weights=weights))
        deviations = cells - centre
        slope = float((weights * deviations * residuals).sum() / (weights * deviations**2).sum())
        return ColumnEffect(column.name, (), (slope,), centre)
    codes, positions = np.unique(cells.astype(np.intp), return_inverse=True)
    means = np.bincount(positions, weights * residuals) / np.bincount(positions, weights)
    return ColumnEffect(column.name, tuple(column.levels[code] for code in codes), tuple(means.tolist()))
