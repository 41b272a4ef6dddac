"""Detecting rows that are not independent, so that the folds can keep them together.

Random folds would train on some of them and test on the rest, which makes a study too optimistic. These signs are
looked for in order, and the first that is found decides:

1. `identifiers`: a column names groups of rows, such as a customer's.
2. `drift`: the target, or what it depends on, changes with a date or a counter.
3. `copies`: many rows are equal, in all attributes or in some, or nearly equal.

Each test asks a sample of rows about their nearest neighbours (`probing`), and compares the answer with what chance
would give. The thresholds are rules of thumb. benchmarks/honesty.py measures how often they fire on simulated tables.
"""

from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.features.dataset import Dataset
from tricover.features.roles import Role
from tricover.settings.study import Settings
from tricover.studies.folds import SplitStrategy
from tricover.studies.leaks import dates_known_afterwards
from tricover.studies.related.copies import column_naming_groups, find_copies
from tricover.studies.related.drift import find_time_column
from tricover.studies.related.identifiers import find_group_column
from tricover.studies.related.probing import ProbedRows

MIN_ROWS = 40  # a smaller table is not tested. It must exceed the number of neighbours that a probe is asked about.
MIN_EFFECTIVE_GROUPS = 10
CANDIDATE_ROLES = ("attribute", "identifier", "ignored")  # columns of any other role have a job already


class Relatedness(NamedTuple):
    """What the folds should follow. An array is (rows of the table,)."""

    splitting: SplitStrategy
    groups: Ints | None = None
    times: Floats | None = None


def find_related(dataset: Dataset, rows: Ints, roles: dict[str, Role], settings: Settings) -> Relatedness:
    """Return how to split the studied `rows`, with every row's group or time."""
    if len(rows) < MIN_ROWS:
        return Relatedness(SplitStrategy())
    rows, _ = dataset.in_training_order(rows)
    probed = ProbedRows.of(dataset, rows)
    min_groups = max(MIN_EFFECTIVE_GROUPS, settings.folds)
    columns = [column for column in dataset.table.columns if roles[column.name] in CANDIDATE_ROLES]
    leaking_dates = dates_known_afterwards(dataset)
    columns = [column for column in columns if column.name not in leaking_dates]
    columns.sort(key=lambda column: column.name)  # so that the order of the file's columns settles no tie

    group_column = find_group_column(columns, roles, rows, probed, min_groups)
    if group_column is not None:
        return Relatedness(SplitStrategy("group", group_column.name, is_automatic=True), groups=group_column.groups)

    time_column = find_time_column(columns, settings, rows, probed)
    if time_column is not None:
        return Relatedness(SplitStrategy("time", time_column.name, is_automatic=True), times=time_column.times)

    copy_groups = find_copies(probed, min_groups)
    if copy_groups is not None:
        groups = np.full(dataset.table.rows, -1, np.int32)
        groups[rows] = copy_groups
        name = column_naming_groups(copy_groups, columns, rows)
        return Relatedness(SplitStrategy("group", name, is_automatic=True), groups=groups)
    return Relatedness(SplitStrategy())
