"""A scored file often holds one period, such as a month, where the training rows hold many.

Its year or its season is then the same in every row, and its temperatures are those of one season. Nothing is wrong
with such a file. Three things show which attributes may behave so: the training rows' own periods, their runs of
equal values, and whether the attribute itself names a period.
"""

import re

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.features.attribute import Attribute
from tricover.scoring.correlation import mean_cluster_size
from tricover.scoring.share_change import MIN_CASES
from tricover.special_functions import chdtrc
from tricover.table.identifiers import name_words
from tricover.table.table import name_key

SPAN_QUANTILES = (0.02, 0.98)  # a few stray dates do not lengthen a file's period
MAX_PERIOD_SHARE = 0.5  # a file that spans more of the training rows' time is not one period of it
MIN_PERIODS = 4  # the training rows are cut into at least this many periods
MAX_PERIODS = 100  # of more, an evenly spaced sample is taken
MAX_CHANGE_RATIO = 0.2  # values come in runs if neighbouring rows differ this much less often than shuffled ones
MIN_CHANCE_CHANGES = 20  # with fewer changes expected by chance, a column of one value and a few others has no runs
YEAR_RANGE = (1900, 2100)
MAX_YEARS = 30  # a number with more different years is more likely a year of birth or of construction

MAX_CALENDAR_VALUES = 53  # the weeks of a year
MIN_WAVE_COVERAGE = 0.5  # an average group of a panel has a row for at least this share of the waves
PERIODS_ALPHA = 0.001  # the periods excuse a change only if they differ among themselves at this significance level

_CALENDAR_NAME = re.compile(r"\b(year|yr|fy|season|quarter|qtr|month|mnth|week|weekday|period|semester)s?\b|[年月季周]")
_DURATION_NAME = re.compile(
    r"\b(years|months|weeks|quarters|per|since|last|age|duration|term|tenure|length|birth|born|built)\b"
    r"|[年月][龄限收薪数]"
)
_CALENDAR_LEVEL = re.compile(
    r"spring|summer|autumn|fall|winter|[春夏秋冬][季天]?|q[1-4]|((19|20)\d\d)([ -]?[qhw]\d\d?)?"
    r"|jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?"
)


def is_calendar_unit(attribute: Attribute, training_values: Floats) -> bool:
    """Return whether the attribute is a year, a season, a month or the like, by its name or its values (rows,)."""
    name = name_words(attribute.name)
    if _DURATION_NAME.search(name):
        return False
    distinct = np.unique(training_values[~np.isnan(training_values)])
    if not 0 < len(distinct) <= MAX_CALENDAR_VALUES or np.any(distinct % 1):
        return False
    if _CALENDAR_NAME.search(name):
        return True
    if attribute.is_number:
        are_years = YEAR_RANGE[0] <= distinct[0] and distinct[-1] <= YEAR_RANGE[1]
        return bool(are_years and distinct[-1] - distinct[0] < MAX_YEARS)
    levels = [attribute.levels[int(position)] for position in distinct if position < len(attribute.levels)]
    return all(_CALENDAR_LEVEL.fullmatch(name_key(level)) for level in levels)


def is_wave(values: Floats, groups: Ints) -> bool:
    """Return whether the values number the waves of a panel: most groups have most of them, and none has one twice.

    Both arrays are (rows,).
    """
    distinct, waves = np.unique(values, return_inverse=True)
    if len(distinct) < MIN_PERIODS or mean_cluster_size(groups) < MIN_WAVE_COVERAGE * len(distinct):
        return False
    return len(np.unique(groups * len(distinct) + waves)) == len(values)


def comes_in_runs(values: Floats) -> bool:
    """Return whether the values (rows,), in the order of the file, stay the same for many rows at a time."""
    values = values[~np.isnan(values)]
    shares = np.unique(values, return_counts=True)[1] / max(len(values), 1)
    chance_changes = len(values) * (1 - shares @ shares)
    n_changes = np.count_nonzero(np.diff(values))
    return bool(chance_changes >= MIN_CHANCE_CHANGES and n_changes <= MAX_CHANGE_RATIO * chance_changes)


def like_periods(training_times: Floats, new_times: Floats) -> list[Ints]:
    """Cut the training rows into periods as long as the file's, and return the positions of each one's rows.

    The arrays are (rows,) and (cases,). There are no periods if the file is spread over much of the training's time.
    """
    dated_rows = np.flatnonzero(~np.isnan(training_times))
    if not len(dated_rows) or np.isnan(new_times).all():
        return []
    times = training_times[dated_rows]
    distinct_times = np.unique(times)
    training_span = float(np.ptp(np.quantile(times, SPAN_QUANTILES)))
    new_span = float(np.ptp(np.nanquantile(new_times, SPAN_QUANTILES)))
    if training_span == 0 or new_span > MAX_PERIOD_SHARE * training_span:
        return []

    # Times are often whole days or months, and a file of one month spans one such step, not none.
    step = float(np.median(np.diff(distinct_times)))
    length = min(new_span + step, training_span / MIN_PERIODS)
    numbers = np.floor((distinct_times[-1] - times + step / 2) / length)
    order = np.argsort(numbers, kind="stable")
    row_sets = np.split(dated_rows[order], np.flatnonzero(np.diff(numbers[order])) + 1)
    periods: list[Ints] = [rows for rows in row_sets if len(rows) >= MIN_CASES]
    return periods[:: len(periods) // MAX_PERIODS + 1]


def periods_differ(counts: Ints) -> bool:
    """Return whether the counts (periods, bands) fail Pearson's chi-squared test of homogeneity."""
    counts = counts[:, counts.any(axis=0)]
    expected = np.outer(counts.sum(axis=1), counts.sum(axis=0)) / counts.sum()
    statistic = (np.square(counts - expected) / expected).sum()
    degrees_of_freedom = (counts.shape[0] - 1) * (counts.shape[1] - 1)
    return bool(degrees_of_freedom > 0 and chdtrc(degrees_of_freedom, statistic) < PERIODS_ALPHA)
