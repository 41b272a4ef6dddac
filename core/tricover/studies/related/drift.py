"""Finding a date or a counter over which the target, or what it depends on, drifts.

A column's score is the largest of three z statistics:

1. Autocorrelation: rows that follow each other in time share their label (`label_agreement_z`).
2. Concept drift: nearest neighbours agree more if they are close in time.
3. Prior shift: any two rows agree more if they are close in time.

The last two are Mantel tests. Over pairs of rows (i, j), the statistic is

    −Σ centred agreement(i, j) × |time rank of i − time rank of j|

The centred agreement is 1 if the two labels are equal and otherwise 0, minus the class share of each label, minus the
mean of that over the pairs. Subtracting the shares allows for rows of a large class agreeing more often by chance.

The statistic's mean and spread by chance come from permuting the times. The tests depart from the textbook in taking a
sample of the pairs, and in giving a z score from a few permutations in place of a p-value from many.
"""

import re
from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.errors import InputError
from tricover.settings.study import Settings
from tricover.studies.intervals import effective_group_count
from tricover.studies.related.probing import SHUFFLE_SEED, Z_THRESHOLD, ProbedRows, label_agreement_z
from tricover.table.dates import is_date, timestamps
from tricover.table.table import Column, name_key

MIN_EFFECTIVE_TIMES = 4  # different times, counted as if each had equally many rows
N_PERMUTATIONS = 40
# A safety factor on the permutations' standard deviation: a Mantel test must reach 1.25 × `Z_THRESHOLD` of them. It is
# a rule of thumb, not a derived value.
PERMUTATION_SPREAD_FACTOR = 1.25

MAX_CLOCK_STEPS = 60  # no more values than this may be minutes, weeks or days of the month
N_MONTHS = 12
MIN_YEAR = 1900
MIN_UNIX_TIME = 1e8  # a larger “time” counts seconds since 1970

_BIRTH_NAME = re.compile(r"birth|born|dob\b|出生|生日")  # such a date does not say when the row arose
_DATE_NAME = re.compile(r"(.*[ _])?(date|timestamp|time[ _]stamp|datetime)|日期")
_TIME_UNIT_NAME = re.compile(r"t|(.*[ _])?(time|day|week|month|quarter|year|period|step|epoch)|时间")
_CAMEL_CASE_BOUNDARY = re.compile(r"(?<=[a-z])(?=[A-Z])")


class TimeColumn(NamedTuple):
    name: str
    times: Floats  # (rows of the table,)
    drift_z: float


def find_time_column(columns: list[Column], settings: Settings, rows: Ints, probed: ProbedRows) -> TimeColumn | None:
    """Return the column with the strongest drift, if that is significant. `rows` (rows,) are those of `probed`."""
    candidates = []
    for column in columns:
        times = _usable_times(column, settings, rows)
        if times is not None:
            drift_z = _drift_z(times[rows], probed.without(column.name))
            candidates.append(TimeColumn(column.name, times, drift_z))
    strongest = max(candidates, key=lambda candidate: candidate.drift_z, default=None)
    if strongest is not None and strongest.drift_z > Z_THRESHOLD:
        return strongest
    return None


def _usable_times(column: Column, settings: Settings, rows: Ints) -> Floats | None:
    """Return the column as times (rows of the table,), if it can put all the studied `rows` in order."""
    if not _is_event_time(column):
        return None
    try:
        times = timestamps(column, settings.column(column.name).day_first)
    except InputError:  # dates that can be read in two ways give no order
        return None
    if np.isnan(times[rows]).any():
        return None
    _, time_codes = np.unique(times[rows], return_inverse=True)
    if effective_group_count(time_codes) < MIN_EFFECTIVE_TIMES:
        return None
    return times


def _is_event_time(column: Column) -> bool:
    """Return whether the column says when each row arose. A column of numbers must also be named so."""
    name = name_key(_CAMEL_CASE_BOUNDARY.sub(" ", column.name))
    if _BIRTH_NAME.search(name):
        return False
    if column.kind != "number":
        return is_date(column)
    if _TIME_UNIT_NAME.fullmatch(name):
        return _counts_time(column.values)
    return bool(_DATE_NAME.fullmatch(name))


def _counts_time(values: Floats | Ints) -> bool:
    """Return whether numbers (rows,) named like “day” run on with time, and are no duration or day of the month.

    Three kinds are accepted:

    - Unix times.
    - A regular counter: more steps than a clock has, evenly spaced, with equally many rows each, give or take one.
    - Numbers by which the file is sorted, unless they could be months: they must be years, or have over 12 values.
    """
    distinct_values = np.unique(values)
    smallest = distinct_values[0]
    is_unix_time = smallest > MIN_UNIX_TIME
    if is_unix_time or _is_regular_counter(values):
        return True
    are_years = smallest > MIN_YEAR
    has_more_values_than_months = len(distinct_values) > N_MONTHS
    is_file_sorted = (np.diff(values) >= 0).all()
    return bool(is_file_sorted and (are_years or has_more_values_than_months))


def _is_regular_counter(values: Floats | Ints) -> bool:
    """Return whether the numbers (rows,) take many evenly spaced values, each about equally often."""
    distinct_values, counts = np.unique(values, return_counts=True)
    if len(distinct_values) <= MAX_CLOCK_STEPS:
        return False
    is_evenly_spaced = np.ptp(np.diff(distinct_values)) == 0
    is_evenly_filled = np.ptp(counts) <= 1
    return bool(is_evenly_spaced and is_evenly_filled)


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
