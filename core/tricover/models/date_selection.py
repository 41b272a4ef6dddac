"""Which parts of its dates a model uses: those that help on later rows, by forward validation on its training rows.

An additive model of the other attributes leaves residuals. The rows are cut into periods in the order of the date. In
each period, a part's effects e are estimated from the earlier periods alone, and compared with its residuals r by a
score test, z = Σ U / √(Σ U²), where U sums e·r over a short block of rows. Without a lasting effect, z is standard
normal. A part is *proven* if z is high, *useless* if it is low, and *unproven* in between.

A part that is noise blurs every distance, so a date keeps only its proven parts. But the column that makes the time
folds is known to matter, perhaps only together with another attribute. Its unproven parts stay, at a small weight. That
leaves the plain distance nearly as it was, and lets `ctk-plus` and `knn-plus` judge them as they do any attribute.
"""

from typing import Literal

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.distance.metric import Metric, fit_metric
from tricover.features.attribute import Attribute
from tricover.features.dataset import Dataset
from tricover.features.kinds.date import MIN_SEASON_DAYS, DateEncoder, Part
from tricover.features.schema import Schema
from tricover.learners.plus.quick_model import Residuals, additive_residuals
from tricover.learners.training_set import TrainingSet
from tricover.table.decimal_years import DAYS_PER_YEAR
from tricover.table.hashing import time_blocks

Finding = Literal["proven", "unproven", "useless"]

MAX_ROWS = 20_000  # the first rows in training order, which are a fair sample
N_PERIODS = 10
N_BLOCKS = 40  # rows that are close in time may be alike, so a block of them counts as one observation
PRIOR_ROWS = 5.0  # a level's effect is shrunk as if it had this many more rows with no effect

Z_TO_PROVE = 2.5  # noise passes once in 160 times
Z_TO_KEEP = 1.0  # below it, a part of the calendar is useless
MAX_LIKELIHOOD_LOSS = 6.0  # if following the latest level loses more log-likelihood than this, it is useless
UNPROVEN_WEIGHT = 0.01
_DECIMALS = 6  # what decides is rounded, so that all systems agree
TINY = 1e-12  # guards a division where all training rows are of one class
MIN_YEARS_TO_TEST_SEASONS = 1.5  # with fewer, too few periods have a season that an earlier one has seen

CALENDAR_PARTS: tuple[Part, ...] = ("hour", "weekday", "month", "day of year")  # in the order of their tests
SEASON_PARTS: tuple[Part, ...] = ("month", "day of year")


def select_date_parts(dataset: Dataset, rows: Ints, class_ranks: Ints) -> list[Attribute]:
    """Return the dataset's attributes, with each part of a date at its weight. `rows` are in training order."""
    attributes = list(dataset.schema.attributes)
    dates = [
        (encoder, span)
        for encoder, span in dataset.schema.encoder_spans()
        if isinstance(encoder, DateEncoder) and encoder.settings.weight == "auto"  # a weight that the user set stays
    ]
    if not dates:
        return attributes

    selected = attributes.copy()
    for _, span in dates:
        selected[span] = [attribute.left_out() for attribute in attributes[span]]
    rows = rows[:MAX_ROWS]
    residuals = residuals_of(dataset, rows, class_ranks, selected)

    for encoder, span in dates:
        values_by_part = dict(zip(encoder.parts, dataset.values[rows, span].T, strict=True))
        for part, finding in _findings(values_by_part, residuals).items():
            position = span.start + encoder.parts.index(part)
            if finding == "proven":
                selected[position] = attributes[position]
            elif part == "counter" or (finding == "unproven" and encoder.orders_rows):
                selected[position] = attributes[position].with_weight(UNPROVEN_WEIGHT)
    if all(attribute.weight == 0 for attribute in selected):
        return attributes  # a distance needs something to measure
    return selected


def unused_dates(schema: Schema, metric: Metric) -> list[str]:
    """Return the names of the dates of which the model with this metric kept no part."""
    used_positions = {*metric.number_indices.tolist(), *metric.category_indices.tolist()}
    return [
        encoder.column
        for encoder, span in schema.encoder_spans()
        if isinstance(encoder, DateEncoder) and used_positions.isdisjoint(range(span.start, span.stop))
    ]


def residuals_of(dataset: Dataset, rows: Ints, class_ranks: Ints, attributes: list[Attribute]) -> Residuals:
    """Return what these attributes leave unexplained in the rows."""
    X = dataset.values[rows]
    labels = dataset.discrete_target(rows, class_ranks)
    n_classes = len(dataset.schema.classes)
    y = labels if n_classes else dataset.truth[rows]
    metric = fit_metric(attributes, X, labels)
    return additive_residuals(TrainingSet(tuple(attributes), X, y, n_classes, metric, dataset.seed))


def _findings(values_by_part: dict[Part, Floats], residuals: Residuals) -> dict[Part, Finding]:
    """Test the parts of one date, whose values are (rows,)."""
    n_rows = residuals.values.shape[1]
    time_part: Part = "counter" if "counter" in values_by_part else "elapsed time"
    times = values_by_part.get(time_part, np.full(n_rows, np.nan))
    is_dated = ~np.isnan(times)
    blocks = np.arange(n_rows) % N_BLOCKS  # rows with no date are dealt out over the blocks
    if not is_dated.any():
        return _calendar_findings(values_by_part, blocks, residuals, span_years=0.0)[0]
    blocks[is_dated] = time_blocks(times[is_dated], N_BLOCKS)
    blocks[~is_dated] %= blocks[is_dated].max() + 1

    # Whether a row has a date at all goes to the elapsed time, or else every part would take the credit for it.
    blank_levels = is_dated.astype(np.intp)
    blanks_z = _recurring_effect_z(blank_levels, blocks, residuals)
    residuals = _without_effects(blank_levels, residuals)
    findings, residuals = _calendar_findings(values_by_part, blocks, residuals, float(np.ptp(times[is_dated])))
    findings[time_part] = "proven" if blanks_z > Z_TO_PROVE else _level_finding(blocks, residuals)
    if findings[time_part] == "useless":  # an unproven part would only remember where the level happened to be
        return {part: finding for part, finding in findings.items() if finding != "unproven"}
    return findings


def _calendar_findings(
    values_by_part: dict[Part, Floats], blocks: Ints, residuals: Residuals, span_years: float
) -> tuple[dict[Part, Finding], Residuals]:
    """Test the calendar's parts in turn. Also return the residuals after the effects of those that are proven."""
    findings: dict[Part, Finding] = {}
    for part in CALENDAR_PARTS:
        is_season = part in SEASON_PARTS
        if part not in values_by_part or (is_season and span_years * DAYS_PER_YEAR < MIN_SEASON_DAYS):
            continue
        levels = np.nan_to_num(values_by_part[part] + 1).astype(np.intp)  # a blank becomes level 0
        z = _recurring_effect_z(levels, blocks, residuals)
        if z > Z_TO_PROVE:
            findings[part] = "proven"
            residuals = _without_effects(levels, residuals)
        elif part == "day of year" and "month" in findings:
            findings[part] = findings["month"]  # it refines the month
        elif z > Z_TO_KEEP or (is_season and span_years < MIN_YEARS_TO_TEST_SEASONS):
            findings[part] = "unproven"
        else:
            findings[part] = "useless"
    return findings, residuals


def _recurring_effect_z(levels: Ints, blocks: Ints, residuals: Residuals) -> float:
    """Return how surely the levels' effects in earlier periods recur in the next. The arrays are (rows,).

    Effects and residuals are centred within each period, so that a drifting level counts neither way.
    """
    periods = blocks * N_PERIODS // (blocks.max() + 1)
    terms = np.zeros(len(levels))
    for values, hessians in zip(*residuals, strict=True):
        for period in np.unique(periods)[1:]:
            is_earlier = periods < period
            is_current = periods == period
            effects = _level_effects(levels, values * is_earlier, hessians * is_earlier)[levels[is_current]]
            terms[is_current] += (effects - effects.mean()) * (values[is_current] - values[is_current].mean())
    return _z_score(np.bincount(blocks, terms).astype(np.float64))


def _level_finding(blocks: Ints, residuals: Residuals) -> Finding:
    """Return whether the latest block's level predicts the next period better than the mean of all earlier rows does.

    `blocks` is (rows,). Following a mean-reverting level, such as that of the weather, makes forecasts worse.
    """
    n_blocks = int(blocks.max()) + 1
    horizon = max(n_blocks // N_PERIODS, 1)
    terms = np.zeros(n_blocks)
    gain = 0.0
    for values, hessians in zip(*residuals, strict=True):
        dispersion = float(values @ values / (hessians.sum() + TINY)) + TINY
        sums = np.bincount(blocks, values, n_blocks).astype(np.float64)
        weights = np.bincount(blocks, hessians, n_blocks) + TINY
        shrinkage = _shrinkage_factor(sums, weights, dispersion)
        for last in range(1, n_blocks - 1):
            historical_mean = sums[: last + 1].sum() / weights[: last + 1].sum()
            effect = sums[last] / weights[last] - historical_mean
            ahead = slice(last + 1, last + 1 + horizon)
            deviations_ahead = sums[ahead] - historical_mean * weights[ahead]
            terms[ahead] += effect * deviations_ahead
            step = shrinkage * effect
            gain += (step * deviations_ahead.sum() - step**2 * weights[ahead].sum() / 2) / dispersion / horizon
    if round(gain, _DECIMALS) < -MAX_LIKELIHOOD_LOSS:
        return "useless"
    return "proven" if _z_score(terms) > Z_TO_PROVE else "unproven"


def _shrinkage_factor(sums: Floats, weights: Floats, dispersion: float) -> float:
    """Return the share of the variance between the blocks' means that is not sampling noise. Arrays are (blocks,)."""
    deviations = sums / weights - sums.sum() / weights.sum()
    mean_square = float(weights @ np.square(deviations)) / max(len(sums) - 1, 1)
    return max(1 - dispersion / (mean_square + TINY), 0.0)


def _level_effects(levels: Ints, values: Floats, hessians: Floats) -> Floats:
    """Return each level's shrunk Newton step (levels,), about the step of all rows. The arguments are (rows,)."""
    total_hessian = hessians.sum() + TINY
    centred = values - hessians * values.sum() / total_hessian
    prior_hessian = PRIOR_ROWS * total_hessian / max(np.count_nonzero(hessians), 1)
    return np.asarray(np.bincount(levels, centred) / (np.bincount(levels, hessians) + prior_hessian))


def _without_effects(levels: Ints, residuals: Residuals) -> Residuals:
    """Return the residuals after the effects of the levels (rows,), so that later tests see less noise."""
    remaining = [
        values - hessians * _level_effects(levels, values, hessians)[levels]
        for values, hessians in zip(*residuals, strict=True)
    ]
    return residuals._replace(values=np.array(remaining))


def _z_score(terms: Floats) -> float:
    """Return the sum of independent terms (blocks,) in standard errors."""
    standard_error = float(np.sqrt(terms @ terms))
    if standard_error < TINY:
        return 0.0
    return round(float(terms.sum()) / standard_error, _DECIMALS)
