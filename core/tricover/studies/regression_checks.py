"""Checks of a regression's held-out predictions: the coverage of its intervals, and its errors over time."""

from typing import NamedTuple

import numpy as np

from tricover.arrays import Flags, Floats
from tricover.studies.results import Results

ERROR_QUANTILES = (0.05, 0.5, 0.95)  # the median, and the band that holds nine in ten errors
MIN_CASES_PER_PERIOD = 20  # so that about one error lies beyond each end of the band
MAX_PERIODS = 40  # as many points as a plot can show clearly


def is_outside(intervals: Floats, truth: Floats) -> Flags:
    """Return whether each value of `truth` (cases,) lies outside its prediction interval in `intervals` (cases, 2)."""
    return (truth < intervals[:, 0]) | (truth > intervals[:, 1])


def median_width(intervals: Floats) -> float:
    """Return the median width of the prediction `intervals` (cases, 2)."""
    return float(np.median(np.diff(intervals)))


def interval_coverage(results: Results, method: str) -> float | None:
    """Return how often the method's prediction interval held the truth, over all repeats, or None if it has none."""
    study = results.study
    is_covered_by_fold = []
    for fold in study.folds:
        intervals = results.decider.prediction(results.methods[method], fold).interval
        if intervals is None:
            return None
        truth = study.dataset.truth[fold.held_out]
        is_covered_by_fold.append((intervals[:, 0] <= truth) & (truth <= intervals[:, 1]))
    return float(np.concatenate(is_covered_by_fold).mean())


class ErrorsOverTime(NamedTuple):
    """The `ERROR_QUANTILES` in consecutive periods that hold equally many cases. Each array is (periods,)."""

    times: Floats  # the mean time of the period's cases
    low: Floats
    median: Floats
    high: Floats


def errors_over_time(errors: Floats, times: Floats) -> ErrorsOverTime | None:
    """Summarise `errors` (cases,) by `times` (cases,). Missing times are skipped; if all are, return None."""
    dated_cases = np.flatnonzero(~np.isnan(times))
    if len(dated_cases) == 0:
        return None
    cases_in_order = dated_cases[np.argsort(times[dated_cases], kind="stable")]
    n_periods = int(np.clip(len(dated_cases) // MIN_CASES_PER_PERIOD, 1, MAX_PERIODS))
    periods = np.array_split(cases_in_order, n_periods)

    mean_times = np.array([times[cases].mean() for cases in periods])
    quantiles = np.array([np.quantile(errors[cases], ERROR_QUANTILES) for cases in periods])
    low, median, high = quantiles.T
    return ErrorsOverTime(mean_times, low, median, high)
