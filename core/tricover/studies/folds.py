"""Which rows are held out together."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from tricover.arrays import Ints
from tricover.errors import InputError
from tricover.features.dataset import Dataset
from tricover.records import record
from tricover.settings.study import Settings
from tricover.table.convert import as_category
from tricover.table.dates import timestamps
from tricover.table.hashing import Hashes, content_hashes, deal, draws, mix, number_bits, ranked_groups, stretches
from tricover.table.roles import is_identifier
from tricover.table.table import Column
from tricover.text import tr

MAX_FOLDS = 1000


@dataclass(frozen=True, eq=False)
class Split:
    """One repeat: each row's fold from 0, or -1 if it takes no part."""

    folds: Ints
    names: tuple[str, ...]
    in_time_order: bool = False

    @property
    def tested(self) -> range:
        return range(int(self.in_time_order), len(self.names))

    def training(self, fold: int) -> Ints:
        return np.flatnonzero((self.folds >= 0) & (self.folds < fold if self.in_time_order else self.folds != fold))


@record("splitting", "kind column is_automatic")
@dataclass(frozen=True)
class Splitting:
    """What the folds follow. Groups with no column are those of copied rows."""

    kind: Literal["random", "given", "group", "time"] = "random"
    column: str | None = None
    is_automatic: bool = False


def stated_splitting(settings: Settings) -> Splitting:
    if len(settings.fold_columns) > 1:
        raise InputError(tr("Folds can follow only one of a fold column, a group column and a time column."))
    if settings.target in settings.fold_columns.values():
        raise InputError(tr("“{name}” is the target, so it cannot also make the folds.", name=settings.target))
    if settings.fold_column is not None:
        return Splitting("given", settings.fold_column)
    if settings.group_column is not None:
        return Splitting("group", settings.group_column)
    return Splitting() if settings.time_column is None else Splitting("time", settings.time_column)


@dataclass(frozen=True, eq=False)
class Lots:
    """Each row's luck of the draw. It depends on no column's role or place, so runs keep their folds."""

    draws: Hashes
    strata: Ints


def lots_of(dataset: Dataset, settings: Settings) -> Lots:
    """Names and row numbers take no part, nor does a protected column, which must not move any decision."""
    table, unused = dataset.table, (settings.target, *settings.protect)
    columns = [column for column in table.columns if column.name not in unused]
    columns = [column for column in columns if column.kind != "text" and not is_identifier(column)]
    hashes, rows = content_hashes(columns, table.rows, settings.seed), dataset.labelled
    strata = np.full(table.rows, -1)
    strata[rows] = ranked_groups(dataset.labels[rows], hashes[rows])
    return Lots(draws(hashes, strata if dataset.schema.classes else number_bits(dataset.truth)), strata)


def stratified_sample(lots: Lots, size: int | None) -> Ints:
    """The labelled rows, or about `size` of them, with every class in proportion and none lost."""
    rows = np.flatnonzero(lots.strata >= 0)
    if size is None or size >= len(rows):
        return rows
    labels = lots.strata[rows]
    order = np.lexsort((lots.draws[rows], labels))
    sizes = np.bincount(labels)
    wanted = np.maximum(np.diff(np.round(np.cumsum(sizes) * size / len(rows)), prepend=0), 1)
    places = np.arange(len(rows)) - (np.cumsum(sizes) - sizes)[labels[order]]
    return np.sort(rows[order[places < wanted[labels[order]]]])


def related_as_stated(dataset: Dataset, rows: Ints, splitting: Splitting, settings: Settings) -> Dataset:
    """The dataset with the groups or the times of the column that the user named."""
    if splitting.column is None or splitting.kind == "given":
        return dataset
    column = dataset.table.column(splitting.column)
    if splitting.kind == "time":
        times = timestamps(column, settings.column(column.name).day_first)
        _refuse_gaps(column, rows[np.isnan(times[rows])])
        return dataset.related(times=times)
    column = as_category(column)
    _refuse_gaps(column, rows[column.missing[rows]])
    return dataset.related(groups=column.values.astype(np.int32))


def make_splits(
    dataset: Dataset, rows: Ints, lots: Lots, splitting: Splitting, settings: Settings
) -> tuple[Split, ...]:
    def spread(folds: Ints, names: tuple[str, ...] = ()) -> Split:
        everywhere = np.full(dataset.table.rows, -1, np.int32)
        everywhere[rows] = folds
        names = names or tuple(str(fold + 1) for fold in range(folds.max() + 1))
        return Split(everywhere, names, dataset.times is not None)

    if settings.fold_column is not None:
        return (spread(*_column_folds(as_category(dataset.table.column(settings.fold_column)), rows)),)
    if len(rows) < settings.folds:
        raise InputError(
            tr(
                "There are fewer labelled rows ({rows}) than folds ({folds}). Use fewer folds, or more rows.",
                rows=len(rows),
                folds=settings.folds,
            )
        )
    if dataset.times is not None:
        if not (folds := stretches(dataset.times[rows], settings.folds)).any():
            raise InputError(tr("“{name}” has too few different times to make folds from.", name=splitting.column))
        return (spread(folds),)
    repeats = [mix(lots.draws[rows], repeat) for repeat in range(settings.repeats)]
    if dataset.groups is None:
        return tuple(spread(deal(own, lots.strata[rows], settings.folds)) for own in repeats)
    groups = np.unique(dataset.groups[rows], return_inverse=True)[1]
    if groups.max() + 1 < settings.folds:
        raise InputError(
            tr(
                "“{name}” has fewer groups ({groups}) than folds ({folds}). Use fewer folds.",
                name=splitting.column,
                groups=groups.max() + 1,
                folds=settings.folds,
            )
        )
    return tuple(spread(_group_folds(groups, own, lots.strata[rows], settings.folds)) for own in repeats)


def _refuse_gaps(column: Column, gaps: Ints) -> None:
    if len(gaps):
        raise InputError(
            tr(
                "“{name}” makes the folds, but it has no usable value in row {row:,}.",
                name=column.name,
                row=gaps[0] + 1,
            )
        )


def _column_folds(column: Column, rows: Ints) -> tuple[Ints, tuple[str, ...]]:
    _refuse_gaps(column, rows[column.missing[rows]])
    used, folds = np.unique(column.values[rows].astype(np.intp), return_inverse=True)
    if not 2 <= len(used) <= MAX_FOLDS:
        raise InputError(
            tr(
                "The fold column “{name}” needs from 2 to {most:,} different values, but it has {count:,}.",
                name=column.name,
                most=MAX_FOLDS,
                count=len(used),
            )
        )
    return folds, tuple(column.levels[level] for level in used)


def _group_folds(groups: Ints, lots: Hashes, strata: Ints, folds: int) -> Ints:
    """Groups are dealt out by size and then by their rarest class, back and forth, so that the folds come out alike."""
    sizes = np.bincount(groups)
    digests, rarest = np.zeros(len(sizes), np.uint64), np.zeros(len(sizes), np.intp)
    np.add.at(digests, groups, lots)
    np.maximum.at(rarest, groups, strata)
    laps, steps = np.divmod(np.argsort(np.lexsort((digests, rarest, -np.log2(sizes).astype(int)))), folds)
    return np.where(laps % 2, folds - 1 - steps, steps)[groups]
