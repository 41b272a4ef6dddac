"""The ways in which a table's rows may come in groups, judged by how the table is built. The target plays no part.

A candidate is a column whose values recur, or the prefix of an identifier, such as the 103 of 103-7. Pairs of rows from
one of its groups are compared with pairs from different groups, which can show these signs:

- A key: some other column is hardly ever equal within a group, as a firm has each year once (`keys`).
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
from tricover.studies.related.keys import key_columns
from tricover.table.convert import as_category
from tricover.table.dates import is_date
from tricover.table.identifiers import name_words
from tricover.table.table import Column

MIN_GROUPS = 4  # by their effective number; fewer say nothing of the next group
MIN_RECURRING_SHARE = 0.25  # of the rows, which share their group with another
MAX_BLANK_SHARE = 0.1
N_QUICK_LOOK = 100  # so many values rule most columns out

# A candidate is judged on a sample of its groups, which bounds the time.
SAMPLE_ROWS = 3000
MIN_SAMPLE_ROWS_PER_GROUP = 12  # where a group has so many
MAX_PAIRS = 4000
MAX_PAIR_LAG = 10  # a sampled row is paired with so many of the next rows in its group

MAX_LIKELY_KEYS = 6  # besides the periods, so many columns are compared in all pairs of the sampled rows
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


class Pairs(NamedTuple):
    """Rows of the table, each with another row of its group and a row of another group. The arrays are (pairs,)."""

    rows: Ints
    related_rows: Ints
    unrelated_rows: Ints


class MatchRates(NamedTuple):
    """How often a column is equal in two rows of one group, and in two rows of different groups."""

    within: float
    between: float

    @property
    def ratio(self) -> float:
        """Near 0 for a key, and 1 for a column that is never equal."""
        return (self.within + 1 / MAX_PAIRS) / (self.between + 1 / MAX_PAIRS)

    @property
    def show_fixed_trait(self) -> bool:
        return self.within >= MIN_TRAIT_MATCH_RATE and self.between <= MAX_TRAIT_CHANCE_RATE


class Structure(NamedTuple):
    has_key: bool
    has_period_key: bool  # a column of the key holds dates, or is named like a period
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
        # Rounding lets four groups of slightly different sizes count as four.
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

    def forms_key_with(self, columns: Sequence[Column]) -> bool:
        return bool(columns) and bool(key_columns(columns, *self.sample))

    def structure(self, columns: Sequence[Column], periods: Sequence[Column]) -> Structure:
        """Return the signs that the other `columns` show. The `periods` are those of them that say when."""
        other_columns = [column for column in columns if column is not self.column]
        numeric_columns = [column for column in other_columns if column.kind == "number"]
        pairs = _sampled_pairs(self.sample)
        match_rates = {column: _match_rates(column, pairs) for column in other_columns}
        by_ratio = sorted(other_columns, key=lambda column: match_rates[column].ratio)
        likely_keys = dict.fromkeys([*periods, *by_ratio[:MAX_LIKELY_KEYS]])
        keys = key_columns(list(likely_keys), *self.sample)
        n_clustered = sum(_is_clustered(column, pairs) for column in numeric_columns)
        return Structure(
            has_key=bool(keys),
            has_period_key=any(column in periods for column in keys),
            has_fixed_trait=any(rates.show_fixed_trait for rates in match_rates.values()),
            has_clusters=n_clustered > len(numeric_columns) / 2,
        )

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
    return column.missing[rows].mean() <= MAX_BLANK_SHARE and not is_period(column)


def is_period(column: Column) -> bool:
    """Return whether the column holds dates, or is named like a period or an age."""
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


def _match_rates(column: Column, pairs: Pairs) -> MatchRates:
    values = column.values[pairs.rows]
    n_within = np.count_nonzero(values == column.values[pairs.related_rows])
    n_between = np.count_nonzero(values == column.values[pairs.unrelated_rows])
    return MatchRates(n_within / len(values), n_between / len(values))


def _is_clustered(column: Column, pairs: Pairs) -> bool:
    numbers = column.values[pairs.rows]
    distances_within = np.abs(numbers - column.values[pairs.related_rows])
    distances_between = np.abs(numbers - column.values[pairs.unrelated_rows])
    return bool(np.count_nonzero(distances_within < distances_between) >= MIN_CLOSER_SHARE * len(numbers))


def _sampled_pairs(sample: Sample) -> Pairs:
    n_rows = len(sample.rows)
    first = np.repeat(np.arange(n_rows), MAX_PAIR_LAG)
    second = first + np.tile(np.arange(1, MAX_PAIR_LAG + 1), n_rows)
    padded_groups = np.append(sample.groups, np.full(MAX_PAIR_LAG, -1))
    pairs = np.flatnonzero(padded_groups[first] == padded_groups[second])
    pairs = pairs[:: len(pairs) // MAX_PAIRS + 1]
    related_rows = sample.rows[second[pairs]]
    # The pairs are in the order of the groups, so half-way round lies another group.
    unrelated_rows = np.roll(related_rows, len(related_rows) // 2)
    return Pairs(sample.rows[first[pairs]], related_rows, unrelated_rows)
