"""Detecting rows that are not independent, so that the folds can keep them together.

Random folds would train on some of them and test on the rest, which makes a study too optimistic. Three things are
looked for:

- `groups`: a column names groups of rows, such as a customer's.
- `drift`: the target, or what it depends on, changes with a date or a counter.
- `copies`: many rows are equal, in all attributes or in some, or nearly equal.

A group column and a time go together. Groups that no attribute can name, such as those of copies, can only be held out
whole, so the folds then follow either them or the time.

The thresholds are rules of thumb. benchmarks/honesty.py measures how often they fire on simulated tables.
"""

from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.features.dataset import Dataset
from tricover.features.roles import Role
from tricover.features.text.detection import is_free_text
from tricover.settings.study import Settings
from tricover.studies.folds import FoldKeys, SplitStrategy
from tricover.studies.intervals import effective_group_count
from tricover.studies.leaks import dates_known_afterwards
from tricover.studies.related.copies import find_copies
from tricover.studies.related.drift import TimeColumn, find_time_column
from tricover.studies.related.groups import find_groups
from tricover.studies.related.probing import ProbedRows
from tricover.studies.related.time_candidates import time_candidates
from tricover.table.table import Column

MIN_ROWS = 40  # a smaller table is not tested. It must exceed the number of neighbours that a probe is asked about.
CANDIDATE_ROLES = ("attribute", "identifier", "ignored", "folds")  # columns of any other role have a job already
# Copies outrank a group column if they make this many times as many groups, since they would flatter a known group.
COPIES_PER_GROUP = 2


class Grouping(NamedTuple):
    """Rows that belong together, and how folds that keep them together are described."""

    splitting: SplitStrategy
    groups: Ints  # (rows of the table,)

    @property
    def column(self) -> str | None:
        """The column that has one value for each group, if there is one."""
        return None if self.splitting.by_prefix else self.splitting.column


class Timing(NamedTuple):
    """The order of the rows in time, and how folds that follow it are described."""

    splitting: SplitStrategy
    times: Floats  # (rows of the table,)


def find_related(
    dataset: Dataset, rows: Ints, keys: FoldKeys, roles: dict[str, Role], settings: Settings, stated: Grouping | None
) -> tuple[Grouping | None, Timing | None]:
    """Return the groups of the studied `rows`, which are the `stated` ones if there are any, and a time that was found.

    A time is not looked for if the settings name one.
    """
    if len(rows) < MIN_ROWS:
        return stated, None
    shuffled_rows = rows[np.argsort(keys.shuffle_keys[rows])]
    rows, _ = dataset.in_training_order(rows)
    probed = ProbedRows.of(dataset, rows)
    columns = [column for column in dataset.table.columns if roles[column.name] in CANDIDATE_ROLES]
    leaking_dates = dates_known_afterwards(dataset)
    columns = [column for column in columns if column.name not in leaking_dates]
    columns.sort(key=lambda column: column.name)  # so that the order of the file's columns settles no tie

    grouping = stated or _find_grouping(dataset, shuffled_rows, columns, settings, settings.time_column)
    if settings.time_column is not None:
        return grouping, None
    if grouping is not None and not _may_be_periods(grouping, dataset, rows, settings):
        columns = [column for column in columns if column.name != grouping.column]

    if dataset.is_selected_by_model:
        time_column = _find_time_despite_selection(dataset, shuffled_rows, columns, settings, grouping)
    elif grouping is None or grouping.column is None:
        time_column = find_time_column(columns, settings, rows, probed)
    else:
        # The group column's name settled how it is encoded so far, and must have no say in whether a time is found.
        other_attributes = ProbedRows.of(dataset, shuffled_rows).without(grouping.column)
        groups = grouping.groups[shuffled_rows]
        time_column = find_time_column(columns, settings, shuffled_rows, other_attributes, groups)
    if time_column is None:
        return stated or _with_copies(grouping, dataset, rows, probed), None

    if grouping is not None and grouping.column == time_column.name:  # those groups were periods
        grouping = _find_grouping(dataset, shuffled_rows, columns, settings, time_column.name)
    return grouping, Timing(SplitStrategy("time", time_column.name, is_automatic=True), time_column.times)


def _find_time_despite_selection(
    dataset: Dataset, shuffled_rows: Ints, columns: list[Column], settings: Settings, grouping: Grouping | None
) -> TimeColumn | None:
    """Look for drift within the earlier rows, and then within those that TriCover decided.

    Of the latter, only the ones that it let through have an outcome, so a difference between the two is no drift.
    """
    times_by_name = {name: times for name, times, _ in time_candidates(columns, settings, shuffled_rows)}
    columns = [column for column in columns if column.name in times_by_name]
    is_decided_by_model = dataset.table.is_decided_by_model[shuffled_rows]
    for rows in (shuffled_rows[~is_decided_by_model], shuffled_rows[is_decided_by_model]):
        if len(rows) < MIN_ROWS or np.ptp(dataset.labels[rows]) == 0:
            continue
        probed = ProbedRows.of(dataset, rows)
        if grouping is not None and grouping.column is not None:
            probed = probed.without(grouping.column)
        time_column = find_time_column(columns, settings, rows, probed)
        if time_column is not None:
            return time_column._replace(times=times_by_name[time_column.name])
    return None


def _find_grouping(
    dataset: Dataset, shuffled_rows: Ints, columns: list[Column], settings: Settings, time_name: str | None
) -> Grouping | None:
    """Return the groups that one of the columns names, other than the time column."""
    nameable_columns = [column for column in columns if column.name != time_name and _may_be_codes(column, settings)]
    groups = find_groups(dataset, shuffled_rows, nameable_columns, columns)
    if groups is None:
        return None
    candidate = groups.candidate
    name = None if groups.is_quantity else candidate.column.name
    return Grouping(SplitStrategy("group", name, is_automatic=True, by_prefix=candidate.is_prefix), candidate.groups)


def _may_be_periods(grouping: Grouping, dataset: Dataset, rows: Ints, settings: Settings) -> bool:
    """Return whether the groups were found in a column with a name of time, such as `batch`.

    Any other name counts as a subject's number. Its rows resemble each other, which the tests for drift would take for
    a change over time.
    """
    if grouping.column is None or not grouping.splitting.is_automatic:
        return False
    candidates = time_candidates([dataset.table.column(grouping.column)], settings, rows)
    return any(candidate.hint == "time" for candidate in candidates)


def _may_be_codes(column: Column, settings: Settings) -> bool:
    """Return whether the column may name groups, which neither free text nor a stated quantity does."""
    column_settings = settings.column(column.name)
    if column_settings.kind == "auto" and is_free_text(column):
        return False
    return column_settings.kind in ("auto", "category") and column_settings.monotone_toward is None


def _with_copies(grouping: Grouping | None, dataset: Dataset, rows: Ints, probed: ProbedRows) -> Grouping | None:
    """Return the groups of copies, unless there are none or `grouping` has much the same. `rows` are `probed`'s."""
    copy_groups = find_copies(probed)
    if copy_groups is None:
        return grouping
    if grouping is not None:
        n_groups = effective_group_count(grouping.groups[rows])
        if effective_group_count(copy_groups) < COPIES_PER_GROUP * n_groups:
            return grouping
    groups = np.full(dataset.table.rows, -1, np.int32)
    groups[rows] = copy_groups
    return Grouping(SplitStrategy("group", is_automatic=True), groups)
