"""Assigning rows to the folds of a cross-validation.

| Folds    | Nearest in scikit-learn   | How they differ                                                        |
|----------|---------------------------|------------------------------------------------------------------------|
| random   | `RepeatedStratifiedKFold` | Rows are shuffled by hashes of their content, not by their position.   |
| by group | `StratifiedGroupKFold`    | Groups are sorted and dealt out, not placed one by one to balance.     |
| by time  | `TimeSeriesSplit`         | The order is that of a column, and rows of the same time stay together.|
| given    | `PredefinedSplit`         | A column names each row's fold.                                        |

By time, `folds=k` cuts the rows into at most k periods, and the first is only trained on. That gives at most k − 1 test
folds, where `TimeSeriesSplit(n_splits=k)` gives k.

Because of the hashes, reordering the rows or the columns of a file keeps its folds.
"""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.errors import InputError
from tricover.features.dataset import Dataset
from tricover.features.text.detection import is_free_text
from tricover.records import record
from tricover.settings.study import Settings
from tricover.table.convert import as_category
from tricover.table.dates import timestamps
from tricover.table.hashing import (
    Hashes,
    content_hashes,
    mix,
    number_bits,
    random_row_keys,
    ranked_groups,
    stratified_folds,
    time_blocks,
)
from tricover.table.identifiers import is_identifier, values_recur
from tricover.table.table import Column
from tricover.text import tr

MAX_FOLDS = 1000  # that a fold column may name
NO_FOLD = -1  # for a row that is not studied
NO_STRATUM = -1  # for a row with no label


@record("splitting", "kind column is_automatic by_prefix")
@dataclass(frozen=True)
class SplitStrategy:
    """What the folds follow. Groups that have no column are those of copied rows."""

    kind: Literal["random", "given", "group", "time"] = "random"
    column: str | None = None
    is_automatic: bool = False  # it was detected, not stated
    by_prefix: bool = False  # a group's rows share only the start of their value, as 103-7 and 103-8 do


@dataclass(frozen=True, eq=False)
class FoldAssignment:
    """The folds of one repeat."""

    folds: Ints  # (rows of the table,) each row's fold from 0, or NO_FOLD
    names: tuple[str, ...]  # of the folds
    in_time_order: bool = False

    @property
    def test_folds(self) -> range:
        """The folds that are held out in turn. In time order the first is not, since nothing comes before it."""
        first = 1 if self.in_time_order else 0
        return range(first, len(self.names))

    def training_rows(self, fold: int) -> Ints:
        """Return the rows to train on when `fold` is held out."""
        is_studied = self.folds != NO_FOLD
        if self.in_time_order:
            return np.flatnonzero(is_studied & (self.folds < fold))
        return np.flatnonzero(is_studied & (self.folds != fold))


@dataclass(frozen=True, eq=False)
class FoldKeys:
    """What the rows are shuffled and stratified by. Both arrays are (rows of the table,).

    They depend on no column's role or position, so runs with other attributes keep their folds.
    """

    shuffle_keys: Hashes  # pseudo-random, from the row's content and the seed
    strata: Ints  # the rank of the row's class by size, 0 throughout a regression, or NO_STRATUM


def make_fold_keys(dataset: Dataset, settings: Settings) -> FoldKeys:
    """Return the keys that the sample and the folds are drawn by.

    Texts and numbers that name single rows take no part, nor does a protected column, which must not move any decision.
    """
    table = dataset.table
    excluded_names = (settings.target, *settings.protect)
    hashed_columns = [column for column in table.columns if column.name not in excluded_names and _is_content(column)]
    row_hashes = content_hashes(hashed_columns, table.rows, settings.seed)

    rows = dataset.labelled
    strata = np.full(table.rows, NO_STRATUM)
    strata[rows] = ranked_groups(dataset.labels[rows], row_hashes[rows])
    targets = strata if dataset.schema.classes else number_bits(dataset.truth)
    return FoldKeys(random_row_keys(row_hashes, targets), strata)


def _is_content(column: Column) -> bool:
    """Return whether the column describes the rows, and does not merely name each one."""
    if column.kind == "text":
        return values_recur(column) or is_free_text(column)
    return not is_identifier(column) or values_recur(column)


def stratified_sample(keys: FoldKeys, size: int | None) -> Ints:
    """Return the labelled rows, or about `size` of them, with every class in proportion and none lost."""
    rows = np.flatnonzero(keys.strata != NO_STRATUM)
    if size is None or size >= len(rows):
        return rows
    strata = keys.strata[rows]
    stratum_sizes = np.bincount(strata)
    stratum_ends = np.cumsum(stratum_sizes)
    # Rounding the running total, not each quota, makes the quotas add up to `size`.
    quotas = np.diff(np.round(stratum_ends * size / len(rows)), prepend=0)
    quotas = np.maximum(quotas, 1)

    order = np.lexsort((keys.shuffle_keys[rows], strata))
    sorted_strata = strata[order]
    stratum_starts = stratum_ends - stratum_sizes
    rank_in_stratum = np.arange(len(rows)) - stratum_starts[sorted_strata]
    is_sampled = rank_in_stratum < quotas[sorted_strata]
    return np.sort(rows[order[is_sampled]])


def check_fold_columns(settings: Settings) -> None:
    """Refuse a fold column, a group column or a time column that cannot go with the others or with the target."""
    if settings.fold_column is not None and len(settings.fold_columns) > 1:
        raise InputError(
            tr(
                "A fold column already defines the folds, so it cannot be combined with a group column or a time "
                "column."
            )
        )
    if settings.group_column is not None and settings.group_column == settings.time_column:
        raise InputError(tr("“{name}” cannot be both the group column and the time column.", name=settings.time_column))
    if settings.target in settings.fold_columns.values():
        raise InputError(tr("“{name}” is the target, so it cannot also define the folds.", name=settings.target))


def stated_times(column: Column, rows: Ints, settings: Settings) -> Floats:
    """Return the times (rows of the table,) of the time column that the user named. `rows` are those studied."""
    times = timestamps(column, settings.column(column.name).day_first)
    _refuse_missing(column, rows[np.isnan(times[rows])])
    return times


def stated_groups(column: Column, rows: Ints) -> Ints:
    """Return the groups (rows of the table,) of the group column that the user named. `rows` are those studied."""
    column = as_category(column)
    _refuse_missing(column, rows[column.missing[rows]])
    return column.values.astype(np.int32)


def assign_folds(
    dataset: Dataset, rows: Ints, keys: FoldKeys, splitting: SplitStrategy, settings: Settings
) -> tuple[FoldAssignment, ...]:
    """Return the folds of each repeat, for the studied `rows`. Folds by a fold column or by time are not repeated."""
    if settings.fold_column is not None:
        column = as_category(dataset.table.column(settings.fold_column))
        folds, names = _given_folds(column, rows)
        return (_for_whole_table(dataset, rows, folds, names),)

    n_folds = settings.folds
    _refuse_too_few_rows(len(rows), n_folds)
    if dataset.times is not None:
        periods = time_blocks(dataset.times[rows], n_folds)
        if not periods.any():
            raise InputError(
                tr("“{name}” has too few different times to split the rows into folds.", name=splitting.column)
            )
        return (_for_whole_table(dataset, rows, periods),)

    groups = None
    if dataset.groups is not None:
        _, groups = np.unique(dataset.groups[rows], return_inverse=True)
        n_groups = int(groups.max()) + 1
        if splitting.is_automatic:
            n_folds = min(n_folds, max(n_groups, 2))
        _refuse_too_few_groups(splitting.column, n_groups, n_folds)

    strata = keys.strata[rows]
    repeats = []
    for repeat in range(settings.repeats):
        shuffle_keys = mix(keys.shuffle_keys[rows], repeat)
        if groups is None:
            folds = stratified_folds(shuffle_keys, strata, n_folds)
        else:
            folds = _group_folds(groups, shuffle_keys, strata, n_folds)
        repeats.append(_for_whole_table(dataset, rows, folds))
    return tuple(repeats)


def _for_whole_table(dataset: Dataset, rows: Ints, folds: Ints, names: tuple[str, ...] = ()) -> FoldAssignment:
    """Return the repeat in which the `rows` have these `folds`, both (rows,). Without `names`, folds count from 1."""
    table_folds = np.full(dataset.table.rows, NO_FOLD, np.int32)
    table_folds[rows] = folds
    if not names:
        names = tuple(str(fold + 1) for fold in range(folds.max() + 1))
    return FoldAssignment(table_folds, names, in_time_order=dataset.times is not None)


def _given_folds(column: Column, rows: Ints) -> tuple[Ints, tuple[str, ...]]:
    """Return each row's fold (rows,) as a category column gives it, and the names of the folds."""
    _refuse_missing(column, rows[column.missing[rows]])
    used_levels, folds = np.unique(column.values[rows].astype(np.intp), return_inverse=True)
    if not 2 <= len(used_levels) <= MAX_FOLDS:
        raise InputError(
            tr(
                "The fold column “{name}” needs from 2 to {most:,} different values, but it has {count:,}.",
                name=column.name,
                most=MAX_FOLDS,
                count=len(used_levels),
            )
        )
    return folds, tuple(column.levels[level] for level in used_levels)


def _group_folds(groups: Ints, shuffle_keys: Hashes, strata: Ints, n_folds: int) -> Ints:
    """Return each row's fold, such that no group is parted. All arrays are (rows,), and the groups count from 0.

    The groups are sorted by size, then by their rarest class, and then at random. They are dealt out back and forth
    (0, 1, 2, 2, 1, 0, …), so that the folds come out alike.
    """
    group_sizes = np.bincount(groups)
    size_classes = np.log2(group_sizes).astype(int)  # coarse, so that the other two keys still have a say
    rarest_strata = np.zeros(len(group_sizes), np.intp)
    np.maximum.at(rarest_strata, groups, strata)
    group_keys = np.zeros(len(group_sizes), np.uint64)
    np.add.at(group_keys, groups, shuffle_keys)

    order = np.lexsort((group_keys, rarest_strata, -size_classes))
    group_ranks = np.argsort(order)
    rounds, positions = np.divmod(group_ranks, n_folds)
    is_backward = rounds % 2 == 1
    group_folds = np.where(is_backward, n_folds - 1 - positions, positions)
    return group_folds[groups]


def _refuse_missing(column: Column, missing_rows: Ints) -> None:
    if len(missing_rows):
        raise InputError(
            tr(
                "“{name}” defines the folds, but it has no usable value in row {row:,}.",
                name=column.name,
                row=missing_rows[0] + 1,
            )
        )


def _refuse_too_few_rows(n_rows: int, n_folds: int) -> None:
    if n_rows < n_folds:
        raise InputError(
            tr(
                "There are fewer rows with a known outcome ({rows}) than folds ({folds}). Use fewer folds, or more "
                "rows.",
                rows=n_rows,
                folds=n_folds,
            )
        )


def _refuse_too_few_groups(column_name: str | None, n_groups: int, n_folds: int) -> None:
    if n_groups < n_folds:
        raise InputError(
            tr(
                "“{name}” has fewer groups ({groups}) than folds ({folds}). Use fewer folds.",
                name=column_name,
                groups=n_groups,
                folds=n_folds,
            )
        )
