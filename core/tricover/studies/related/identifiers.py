"""Finding a column that names groups of rows, such as a customer number.

The statistic is the share of probes whose nearest neighbour is in their own group. By chance it would be 1 over the
effective number of groups.

- A column with the role of an identifier needs only a significant excess, in a one-sided z test of that share or of the
  agreement of labels within its groups.
- Any other column needs a large share, with and without itself in the distance. A category whose rows are merely alike,
  such as a district, is no identifier.

A column of numbers is tested here only if its role is not that of an attribute. A customer number that was taken for an
attribute is left to `copies`, which finds the rows that are equal in it.
"""

from typing import NamedTuple

import numpy as np

from tricover.arrays import Ints
from tricover.features.roles import Role
from tricover.progress import advance
from tricover.studies.intervals import effective_group_count
from tricover.studies.related.probing import Z_THRESHOLD, ProbedRows, label_agreement_z
from tricover.table.convert import as_category
from tricover.table.dates import is_date
from tricover.table.table import Column

MIN_IDENTIFIER_LEVELS = 30  # an attribute with fewer is a category that new cases will share, not an identifier
MAX_GROUPS_PER_ROW = 0.95  # with more, hardly any value repeats
N_CHECKED_FOR_FRACTIONS = 1000  # the first values of a column of numbers; a fraction marks it as a measurement

# What a column that is not known to be an identifier needs: this share of the probes, and this multiple of chance.
MIN_SAME_GROUP_SHARE = 0.75
MIN_TIMES_CHANCE = 10


class GroupColumn(NamedTuple):
    name: str
    groups: Ints  # (rows of the table,)
    n_effective_groups: float  # among the studied rows


def find_group_column(
    columns: list[Column], roles: dict[str, Role], rows: Ints, probed: ProbedRows, min_groups: int
) -> GroupColumn | None:
    """Return the column with the largest groups whose rows belong together. `rows` (rows,) are those of `probed`."""
    for candidate in _candidates(columns, roles, rows, min_groups):
        groups = candidate.groups[rows]
        if roles[candidate.name] == "identifier":
            belong_together = _are_related_beyond_chance(groups, probed)
        else:
            belong_together = _are_mostly_neighbours(groups, probed, candidate.name)
        if belong_together:
            return candidate
    return None


def _candidates(columns: list[Column], roles: dict[str, Role], rows: Ints, min_groups: int) -> list[GroupColumn]:
    """Return the columns whose values repeat, each in a small part of the rows. The largest groups come first."""
    candidates = []
    for column in columns:
        advance()
        is_attribute = roles[column.name] == "attribute"
        if is_attribute and column.kind == "number":
            continue  # `copies` handles numeric attributes
        if is_attribute and len(column.levels) < MIN_IDENTIFIER_LEVELS:
            continue
        if is_date(column) or _has_fractions(column):
            continue
        groups = _groups_by_value(column)
        n_groups = effective_group_count(groups[rows])
        n_needed = max(min_groups, MIN_IDENTIFIER_LEVELS) if is_attribute else min_groups
        if n_needed <= n_groups <= MAX_GROUPS_PER_ROW * len(rows):
            candidates.append(GroupColumn(column.name, groups, n_groups))
    return sorted(candidates, key=lambda candidate: candidate.n_effective_groups)


def _has_fractions(column: Column) -> bool:
    return column.kind == "number" and bool((column.values[:N_CHECKED_FOR_FRACTIONS] % 1 > 0).any())


def _groups_by_value(column: Column) -> Ints:
    """Return each row's group (rows of the table,). A row with no value is a group of its own."""
    codes = column.values if column.kind == "text" else as_category(column).values
    unused_codes = codes.max() + 1 + np.arange(len(codes))
    return np.where(codes < 0, unused_codes, codes).astype(np.int32)


def _same_group_share(groups: Ints, probed: ProbedRows) -> float:
    """Return the share of the probes whose nearest neighbour is in their group. `groups` is (rows,)."""
    nearest_rows = probed.neighbours.rows[:, 0]
    return float(np.mean(groups[nearest_rows] == groups[probed.probes]))


def _are_related_beyond_chance(groups: Ints, probed: ProbedRows) -> bool:
    """Return whether rows of one group (rows,) are neighbours, or share their label, significantly often."""
    chance = 1 / effective_group_count(groups)
    n_probes = len(probed.probes)
    # The Poisson standard error of the share, with 1 added to the expected count, which may be near 0.
    standard_error = np.sqrt((chance + 1 / n_probes) / n_probes)
    if _same_group_share(groups, probed) - chance > Z_THRESHOLD * standard_error:
        return True

    order = np.argsort(groups, kind="stable")
    shares_group_with_next = np.diff(groups[order]) == 0
    return label_agreement_z(probed.labels[order], shares_group_with_next) > Z_THRESHOLD


def _are_mostly_neighbours(groups: Ints, probed: ProbedRows, column_name: str) -> bool:
    """Return whether most rows have their nearest neighbour in their group (rows,), even without the column itself."""
    chance = 1 / effective_group_count(groups)
    needed_share = max(MIN_SAME_GROUP_SHARE, MIN_TIMES_CHANCE * chance)
    if _same_group_share(groups, probed) <= needed_share:
        return False
    return _same_group_share(groups, probed.without(column_name)) > needed_share
