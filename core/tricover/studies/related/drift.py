"""Finding a date or a counter over which the target, or what it depends on, drifts.

`time_candidates` says which columns are tried. A column's score is the largest of four z statistics:

1. Autocorrelation: rows that follow each other in time share their label (`label_agreement_z`).
2. Concept drift: nearest neighbours agree more if they are close in time.
3. Prior shift: any two rows agree more if they are close in time.
4. Level shift: the periods differ in the residuals of an additive model, by a chi-squared test.

Large differences between groups, such as states, would drown all four. So with a numeric target, a date or a named
counter is also tested for autocorrelation and level shifts within the groups, or within their series.

A quantity such as a tenure passes these tests too. So a counter with no name of time must do what a quantity seldom
does: change how the other attributes relate to the target. If its name says nothing at all, it is enough that another
attribute drifts along with it.

Concept drift and prior shift use Mantel tests. Over pairs of rows (i, j), the statistic is

    −Σ centred agreement(i, j) × |time rank of i − time rank of j|

The centred agreement is 1 if the two labels are equal and otherwise 0, minus the class share of each label, minus the
mean of that over the pairs. Subtracting the shares allows for rows of a large class agreeing more often by chance.

The statistic's mean and spread by chance come from permuting the times. The tests depart from the textbook in taking a
sample of the pairs, and in giving a z score from a few permutations in place of a p-value from many.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.learners.plus.quick_model import additive_predictions, additive_residuals
from tricover.models.recent_errors import find_series_attributes, series_keys
from tricover.settings.study import Settings
from tricover.special_functions import chdtrc, ndtri
from tricover.studies.date_leaks import rank_correlation
from tricover.studies.related.probing import SHUFFLE_SEED, Z_THRESHOLD, ProbedRows, label_agreement_z
from tricover.studies.related.time_candidates import TimeCandidate, are_years, time_candidates
from tricover.table.hashing import time_blocks
from tricover.table.table import Column

N_PERMUTATIONS = 40
# A safety factor on the permutations' standard deviation: a Mantel test must reach 1.25 × `Z_THRESHOLD` of them. It is
# a rule of thumb, not a derived value.
PERMUTATION_SPREAD_FACTOR = 1.25

MAX_MODEL_ROWS = 6000  # the first rows, which are a fair sample, bound the time of the additive model
N_FOLDS = 5  # with fewer, the additive model would lack many levels of a category
N_PERIODS = 10
MIN_LEVEL_SHARE = 0.005  # of the residuals' variance. A level that moves less is not worth time folds.
SMALLEST_P_VALUE = 1e-300

MIN_ROWS_PER_SERIES = 5  # on average. Attributes that leave fewer tell the rows apart by chance.
# With fewer different times there are too few folds for an interval, and a level that goes up and down is a category.
MIN_STEPS_FOR_ANY_DRIFT = 5
MIN_ATTRIBUTE_DRIFT = 0.3  # the rank correlation of some number with a counter that has no telling name
MIN_EXPLAINED_ROWS = 30  # R² × rows, which noise keeps near 1. With less there is no relation that could change.
MAX_TRANSFERRED_SHARE = 0.5  # a relation has changed if a model keeps less of its R² in the other third


class TimeColumn(NamedTuple):
    name: str
    times: Floats  # (rows of the table,)
    drift_z: float


def find_time_column(
    columns: list[Column], settings: Settings, rows: Ints, probed: ProbedRows, groups: Ints | None = None
) -> TimeColumn | None:
    """Return the column with the strongest drift, if that is significant.

    `rows` (rows,) are those of `probed`, and `groups` (rows,) are theirs.
    """
    drifting = []
    for candidate in time_candidates(columns, settings, rows):
        others = probed.without(candidate.name)
        times = candidate.times[rows]
        drift_z = 0.0
        if _acts_like_time(candidate, rows, others):
            drift_z = max(_drift_z(times, others), _level_shift_z(times, others))
        if groups is not None:
            drift_z = max(drift_z, _drift_within_series_z(candidate, rows, groups, others))
        if drift_z > Z_THRESHOLD:
            drifting.append((candidate.hint == "time", TimeColumn(candidate.name, candidate.times, drift_z)))
    if not drifting:
        return None
    _, strongest = max(drifting, key=lambda pair: (pair[0], pair[1].drift_z))
    return strongest


def _series_within(groups: Ints, times: Floats, probed: ProbedRows) -> Ints:
    """Split the groups into series with one row for each time, such as a store's products, if some attributes do so.

    The arrays and the result are (rows,).
    """
    max_levels = len(times) // MIN_ROWS_PER_SERIES
    by_name = sorted(enumerate(probed.attributes), key=lambda pair: pair[1].name)
    codes = [
        position
        for position, attribute in by_name
        if attribute.weight > 0 and len(np.unique(probed.values[:, position])) <= max_levels
    ]
    X = np.column_stack([probed.values, groups])
    series_attributes = find_series_attributes(X, times, codes, group_attribute=len(probed.attributes))
    distinct_keys, series = np.unique(series_keys(X[:, series_attributes]), return_inverse=True)
    return series if len(distinct_keys) <= max_levels else groups


def _standardised_within(groups: Ints, target: Floats) -> Floats:
    """Return the target less its group's mean, over its group's mean absolute deviation. Arrays are (rows,)."""
    _, first_rows, groups = np.unique(groups, return_index=True, return_inverse=True)
    sizes = np.bincount(groups)
    deviations = target - target[first_rows][groups]  # so that a constant leaves exactly 0
    deviations -= (np.bincount(groups, deviations) / sizes)[groups]
    spreads = (np.bincount(groups, np.abs(deviations)) / sizes)[groups]
    return np.asarray(deviations / np.where(spreads > 0, spreads, 1.0))


def _drift_within_series_z(candidate: TimeCandidate, rows: Ints, groups: Ints, probed: ProbedRows) -> float:
    """Return how surely the series move together, or each stays on its own course. The arrays are (rows,)."""
    times = candidate.times[rows]
    if probed.numeric_target is None or not (candidate.hint == "time" or are_years(times)):
        return 0.0
    series = _series_within(groups, times, probed)
    order = np.lexsort((times, series))
    is_same_series = np.diff(series[order]) == 0
    is_pair = is_same_series & (np.diff(times[order]) > 0)
    # Years with no name of time may be those of a renovation, unless each series has each of them only once.
    if candidate.hint != "time" and (is_same_series != is_pair).any():
        return 0.0

    deviations = _standardised_within(series, probed.numeric_target)
    within_series = replace(probed, numeric_target=deviations)
    if not _acts_like_time(candidate._replace(hint="time"), rows, within_series):
        return 0.0
    products = (deviations[order[:-1]] * deviations[order[1:]])[is_pair]
    autocorrelation_z = float(products.sum() / np.sqrt(products @ products + 1))  # the 1 allows for having no pairs
    return max(autocorrelation_z, _level_shift_z(times, within_series))


def _acts_like_time(candidate: TimeCandidate, rows: Ints, probed: ProbedRows) -> bool:
    """Return whether the column has the further proof that its hint asks for."""
    times = candidate.times[rows][:MAX_MODEL_ROWS]
    if candidate.hint == "time":
        has_many_steps = len(np.unique(times)) >= MIN_STEPS_FOR_ANY_DRIFT
        return has_many_steps or _level_moves_one_way(times, probed) or _relation_changes(times, probed)
    if candidate.hint == "none" and _attributes_drift(times, probed):
        return True
    return _relation_changes(times, probed)


def _level_moves_one_way(times: Floats, probed: ProbedRows) -> bool:
    """Return whether the residuals' mean rises at every one of the times (first rows,), or falls at every one."""
    _, steps = np.unique(times, return_inverse=True)
    residuals = additive_residuals(probed.training_set(np.arange(len(times))), N_FOLDS).values[0]
    changes = np.diff(np.bincount(steps, residuals) / np.bincount(steps))
    return bool((changes > 0).all() or (changes < 0).all())


def _attributes_drift(times: Floats, probed: ProbedRows) -> bool:
    """Return whether some numeric attribute rises or falls over the times (first rows,)."""
    for attribute, values in zip(probed.attributes, probed.values[: len(times)].T, strict=True):
        is_known = ~np.isnan(values)
        if attribute.is_number and attribute.weight > 0 and is_known.mean() > 0.5:
            correlation = abs(rank_correlation(times[is_known], values[is_known]))
            if correlation > max(MIN_ATTRIBUTE_DRIFT, Z_THRESHOLD / np.sqrt(is_known.sum())):
                return True
    return False


def _relation_changes(times: Floats, probed: ProbedRows) -> bool:
    """Return whether a model of the first third of the times (first rows,) fails in the last, and the reverse.

    A model is judged by its correlation with the target, so a quantity that shifts or scales the target does not count.
    """
    thirds = time_blocks(times, 3)
    rows = np.flatnonzero((thirds == 0) | (thirds == thirds.max()))
    is_late: Flags = thirds[rows] > 0
    targets, transferred = additive_predictions(probed.training_set(rows), is_late.astype(np.intp))
    for is_in_third in (~is_late, is_late):
        n_rows = np.count_nonzero(is_in_third)
        if n_rows < MIN_EXPLAINED_ROWS:
            return False
        # Whole steps are held out, or else a subject's number would pass, since only its own rows predict each other.
        _, steps = np.unique(times[rows[is_in_third]], return_inverse=True)
        halves = steps % 2 if steps.any() else np.arange(n_rows) % 2
        within_r2 = _squared_correlation(*additive_predictions(probed.training_set(rows[is_in_third]), halves))
        transferred_r2 = _squared_correlation(targets[:, is_in_third], transferred[:, is_in_third])
        if within_r2 * n_rows < MIN_EXPLAINED_ROWS or transferred_r2 > MAX_TRANSFERRED_SHARE * within_r2:
            return False
    return True


def _squared_correlation(targets: Floats, predictions: Floats) -> float:
    """Return the squared correlation of two arrays (outputs, rows), or 0 if it is negative."""
    targets = targets - targets.mean(axis=1, keepdims=True)
    predictions = predictions - predictions.mean(axis=1, keepdims=True)
    covariance = float((targets * predictions).sum())
    if covariance <= 0:
        return 0.0
    return covariance**2 / float(np.square(targets).sum() * np.square(predictions).sum())


def _level_shift_z(times: Floats, probed: ProbedRows) -> float:
    """Return how surely the periods of the times (rows,) differ in what the attributes leave unexplained."""
    rows = np.arange(min(len(times), MAX_MODEL_ROWS))
    periods = time_blocks(times[rows], N_PERIODS)
    n_periods = int(periods.max()) + 1
    residuals = additive_residuals(probed.training_set(rows), N_FOLDS).values[0]
    squares = np.square(residuals - residuals.mean())
    period_sums = np.bincount(periods, residuals - residuals.mean())
    if n_periods < 2 or squares.sum() == 0:
        return 0.0

    between_periods = float((np.square(period_sums) / np.bincount(periods)).sum())
    if between_periods < MIN_LEVEL_SHARE * squares.sum():
        return 0.0
    # Each period has a variance of its own, so that a few outliers in one of them prove nothing.
    period_variances = np.maximum(np.bincount(periods, squares), np.bincount(periods) * squares.mean())
    chi_squared = float((np.square(period_sums) / period_variances).sum())
    return float(-ndtri(max(chdtrc(n_periods - 1, chi_squared), SMALLEST_P_VALUE)))


def _drift_z(times: Floats, probed: ProbedRows) -> float:
    """Return the strongest sign of drift over the times (rows,), in standard errors."""
    n_rows = len(times)
    order = np.argsort(times, kind="stable")
    autocorrelation_z = label_agreement_z(probed.labels[order], np.ones(n_rows - 1, bool))

    time_ranks = np.argsort(order) / n_rows
    rng = np.random.default_rng(SHUFFLE_SEED)
    probes = probed.probes[:, None]
    neighbours = probed.neighbours.rows
    random_others = (probes + rng.integers(1, n_rows, neighbours.shape)) % n_rows
    concept_drift_z = _mantel_z(probed.labels, time_ranks, probes, neighbours, rng)
    prior_shift_z = _mantel_z(probed.labels, time_ranks, probes, random_others, rng)
    return max(autocorrelation_z, concept_drift_z, prior_shift_z)


def _mantel_z(labels: Ints, time_ranks: Floats, probes: Ints, partners: Ints, rng: np.random.Generator) -> float:
    """Return by how many standard errors pairs that are close in time agree more in their labels.

    `labels` and `time_ranks` are (rows,). Each of the `probes` (probes, 1) pairs with its `partners` (probes, pairs).
    """
    class_prior = np.bincount(labels) / len(labels)
    probe_labels = labels[probes]
    partner_labels = labels[partners]
    agreement = (probe_labels == partner_labels) - class_prior[probe_labels] - class_prior[partner_labels]
    agreement -= agreement.mean()

    def statistic(ranks: Floats) -> float:
        time_gaps = np.abs(ranks[probes] - ranks[partners])
        return -float((agreement * time_gaps).sum())

    permuted_statistics = [statistic(rng.permutation(time_ranks)) for _ in range(N_PERMUTATIONS)]
    standard_error = PERMUTATION_SPREAD_FACTOR * float(np.std(permuted_statistics))
    if standard_error == 0:
        return 0.0
    return (statistic(time_ranks) - float(np.mean(permuted_statistics))) / standard_error
