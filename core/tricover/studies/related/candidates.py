"""The ways in which a table's rows may come in groups, judged by how the table is built. The target plays no part.

A candidate is a column whose values recur, or the prefix of an identifier, such as the 103 of 103-7. Pairs of rows from
one of its groups are compared with pairs from different groups, which can show these signs:

- A key: some other column is hardly ever equal within a group, as a firm has each year once.
- A fixed trait: some other column is always equal within a group, as a patient has one date of birth.
- Clusters: most measurements lie much closer together within a group, so that a model could recognise it by them.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from tricover.arrays import Ints
from tricover.progress import advance
from tricover.studies.intervals import effective_group_count
from tricover.table.convert import as_category
from tricover.table.dates import is_date
from tricover.table.identifiers import name_words
from tricover.table.table import Column

MIN_GROUPS = 6  # by their effective number
MIN_RECURRING_SHARE = 0.25  # of the rows, which share their group with another
MAX_BLANK_SHARE = 0.1
N_QUICK_LOOK = 100  # so many values rule most columns out

# A candidate is judged on a sample of its groups, which bounds the time.
SAMPLE_ROWS = 3000
MIN_SAMPLE_ROWS_PER_GROUP = 12  # where a group has so many
MAX_PAIRS = 4000
MAX_PAIR_LAG = 10  # a sampled row is paired with so many of the next rows in its group

MIN_EXPECTED_MATCHES = 8  # with fewer, a column may never be equal within a group by chance
MAX_KEY_MATCH_RATIO = 0.1  # of the matches that chance would give; a few rows may have been entered twice
MIN_TRAIT_MATCH_RATE = 0.98
MAX_TRAIT_CHANCE_RATE = 0.85  # a column that is equal in more of all pairs is nearly constant anyway
MIN_CLOSER_SHARE = 2 / 3  # of the rows, which lie closer to one of their group than to another; by chance it is half

# An hour or an age is no group, however much it matters.
_PERIOD_NAME = re.compile(
    r"(.* )?(year|yr|quarter|month|mnth|week|weekday|day|hour|hr|minute|time|date|period|wave|age)s?( (no|nr|number))?"
    r"|(day|week|hour) of .*|年份?|月份?|星期|小时|年龄"
)
_SHORTEST_PREFIX = re.compile(r"(.+?)[-_./:#].")
_LONGEST_PREFIX = re.compile(r"(.+)[-_./:#].")


class Sample(NamedTuple):
    """Some rows of some groups, group by group. Each group has at least two. Both arrays are (sampled rows,)."""

    rows: Ints  # of the table
    groups: Ints  # from 0


class Structure(NamedTuple):
    has_key: bool
    has_period_key: bool  # the other half of the key is a date, or is named like a period
    has_fixed_trait: bool
    has_clusters: bool


@dataclass(frozen=True, eq=False)
class Candidate:
    column: Column
    groups: Ints  # (rows of the table,)
    rows: Ints  # those that are studied, in a random order
    is_prefix: bool = False

    @cached_property
    def group_sizes(self) -> Ints:
        """(groups,) among the studied rows."""
        sizes = np.bincount(self.groups[self.rows])
        return sizes[sizes > 0]

    @cached_property
    def n_effective_groups(self) -> float:
        return effective_group_count(self.groups[self.rows])

    @property
    def recurs(self) -> bool:
        """Whether there are enough groups, and enough rows share theirs."""
        recurring_sizes = self.group_sizes[self.group_sizes > 1]
        if len(recurring_sizes) < MIN_GROUPS or recurring_sizes.sum() < MIN_RECURRING_SHARE * len(self.rows):
            return False
        # Rounding lets six groups of slightly different sizes count as six.
        return round(self.n_effective_groups) >= MIN_GROUPS

    @cached_property
    def sample(self) -> Sample:
        _, first_positions, codes, sizes = np.unique(
            self.groups[self.rows], return_index=True, return_inverse=True, return_counts=True
        )
        order = np.argsort(first_positions[codes], kind="stable")  # by group, and the groups in a random order
        order = order[sizes[codes[order]] > 1]
        is_first = np.append(True, np.diff(codes[order]) != 0)
        groups = np.cumsum(is_first) - 1
        rank_in_group = np.arange(len(order)) - np.flatnonzero(is_first)[groups]

        rows_per_group = max(SAMPLE_ROWS // int(is_first.sum()), MIN_SAMPLE_ROWS_PER_GROUP)
        is_sampled = rank_in_group < rows_per_group
        last_group = groups[is_sampled][:SAMPLE_ROWS][-1]
        is_sampled &= groups <= last_group
        return Sample(self.rows[order[is_sampled]], groups[is_sampled])

    def structure(self, columns: Sequence[Column]) -> Structure:
        """Return the signs that the other `columns` show."""
        first_rows, second_rows = _pairs_within_groups(self.sample)
        unrelated_rows = np.roll(second_rows, len(second_rows) // 2)
        n_pairs = len(first_rows)
        has_key = False
        has_period_key = False
        has_fixed_trait = False
        n_numbers = 0
        n_clustered = 0
        for column in columns:
            if column is self.column:
                continue
            first_values = column.values[first_rows]
            second_values = column.values[second_rows]
            unrelated_values = column.values[unrelated_rows]
            n_matches = np.count_nonzero(first_values == second_values)
            n_expected = np.count_nonzero(first_values == unrelated_values)
            if n_expected >= MIN_EXPECTED_MATCHES and n_matches <= MAX_KEY_MATCH_RATIO * n_expected:
                has_key = True
                has_period_key |= _is_period(column)
            if n_matches >= MIN_TRAIT_MATCH_RATE * n_pairs and n_expected <= MAX_TRAIT_CHANCE_RATE * n_pairs:
                has_fixed_trait = True
            if column.kind == "number":
                is_closer = np.abs(first_values - second_values) < np.abs(first_values - unrelated_values)
                n_numbers += 1
                n_clustered += bool(is_closer.mean() >= MIN_CLOSER_SHARE)
        return Structure(has_key, has_period_key, has_fixed_trait, n_clustered > n_numbers / 2)

    def is_nested_in(self, other: "Candidate") -> bool:
        """Return whether each of these groups lies within one of the other's, as pigs do in litters."""
        rows, groups = self.sample
        is_same_group = np.diff(groups) == 0
        is_same_other_group = np.diff(other.groups[rows]) == 0
        return bool(is_same_other_group[is_same_group].mean() >= MIN_TRAIT_MATCH_RATE)


def candidates_among(columns: Sequence[Column], rows: Ints) -> Iterator[Candidate]:
    """Yield the candidates that these columns give. `rows` (rows,) are those studied, in a random order."""
    for column in columns:
        advance()
        if not _may_hold_codes(column, rows):
            continue
        candidate = Candidate(column, _groups_by_value(column), rows)
        if candidate.recurs:
            yield candidate
        elif candidate.n_effective_groups >= MIN_GROUPS:  # so its values name single rows
            yield from _prefix_candidates(column, rows)


def _groups_by_value(column: Column) -> Ints:
    """Return each row's group (rows of the table,). A row with no value is a group of its own."""
    if column.kind == "number" and column.spelled is None:  # this spares spelling out every value
        _, codes = np.unique(column.values, return_inverse=True)
        return _numbered_groups(np.where(column.missing, -1, codes))
    return _numbered_groups(as_category(column).values.astype(np.intp))


def _numbered_groups(codes: Ints) -> Ints:
    """Return groups (rows,) that count from 0 without gaps. Each code of −1 becomes a group of its own."""
    is_blank = codes < 0
    codes = np.where(is_blank, codes.max() + np.cumsum(is_blank), codes)
    is_used = np.bincount(codes) > 0
    return (np.cumsum(is_used, dtype=np.int32) - 1)[codes]


def _may_hold_codes(column: Column, rows: Ints) -> bool:
    if column.kind == "number":
        numbers = column.values[rows[:N_QUICK_LOOK]]
        if (numbers % 1 > 0).any() or len(np.unique(numbers)) < MIN_GROUPS:
            return False
    elif len(column.levels) < MIN_GROUPS:
        return False
    return column.missing[rows].mean() <= MAX_BLANK_SHARE and not _is_period(column)


def _is_period(column: Column) -> bool:
    if _PERIOD_NAME.fullmatch(name_words(column.name)):
        return True
    return column.kind != "number" and is_date(column)


def _prefix_candidates(column: Column, rows: Ints) -> Iterator[Candidate]:
    if column.kind == "number":
        return
    some_cells = [column.cell(row) for row in rows[:N_QUICK_LOOK].tolist()]
    if not all(_SHORTEST_PREFIX.match(cell) for cell in some_cells if cell):
        return
    for pattern in (_SHORTEST_PREFIX, _LONGEST_PREFIX):
        code_of_prefix: dict[str, int] = {}
        level_codes = []
        for level in column.levels:
            match = pattern.match(level)
            prefix = match[1] if match else level
            level_codes.append(code_of_prefix.setdefault(prefix, len(code_of_prefix)))
        codes = np.array([*level_codes, -1])[column.values.astype(np.intp)]  # a blank has the code −1
        candidate = Candidate(column, _numbered_groups(codes), rows, is_prefix=True)
        if candidate.recurs:
            yield candidate


def _pairs_within_groups(sample: Sample) -> tuple[Ints, Ints]:
    """Return the first and the second rows (pairs,) of pairs that share a group, in the order of the groups."""
    n_rows = len(sample.rows)
    first = np.repeat(np.arange(n_rows), MAX_PAIR_LAG)
    second = first + np.tile(np.arange(1, MAX_PAIR_LAG + 1), n_rows)
    padded_groups = np.append(sample.groups, np.full(MAX_PAIR_LAG, -1))
    pairs = np.flatnonzero(padded_groups[first] == padded_groups[second])
    pairs = pairs[:: len(pairs) // MAX_PAIRS + 1]
    return sample.rows[first[pairs]], sample.rows[second[pairs]]
