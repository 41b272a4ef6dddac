"""Which rows are held out together."""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Ints
from tricover.errors import InputError
from tricover.settings.study import Settings
from tricover.table.convert import as_category
from tricover.table.dataset import Dataset
from tricover.table.dates import timestamps
from tricover.table.hashing import deal, level_bits, mix
from tricover.table.table import Column, Table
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


def stratified_sample(dataset: Dataset, size: int | None) -> Ints:
    """The labelled rows, or about `size` of them, with every class in proportion and none lost."""
    rows = dataset.labelled
    if size is None or size >= len(rows):
        return rows
    labels = dataset.labels[rows]
    order = np.lexsort((dataset.draws(rows), labels))
    sizes = np.bincount(labels)
    wanted = np.maximum(np.diff(np.round(np.cumsum(sizes) * size / len(rows)), prepend=0), 1)
    places = np.arange(len(rows)) - (np.cumsum(sizes) - sizes)[labels[order]]
    return np.sort(rows[order[places < wanted[labels[order]]]])


def make_splits(table: Table, dataset: Dataset, rows: Ints, settings: Settings) -> tuple[Split, ...]:
    named = list(settings.fold_columns.values())
    if len(named) > 1:
        raise InputError(tr("Folds can follow only one of a fold column, a group column and a time column."))
    column = table.column(named[0]) if named else None
    if column is not None and column.name == dataset.schema.target:
        raise InputError(tr("“{name}” is the target, so it cannot also make the folds.", name=column.name))

    def spread(folds: Ints, names: tuple[str, ...] = (), in_time_order: bool = False) -> Split:
        everywhere = np.full(table.rows, -1, np.int32)
        everywhere[rows] = folds
        return Split(everywhere, names or tuple(str(fold + 1) for fold in range(folds.max() + 1)), in_time_order)

    if column is not None and settings.fold_column is not None:
        return (spread(*_column_folds(as_category(column), rows)),)
    if len(rows) < settings.folds:
        raise InputError(
            tr(
                "There are fewer labelled rows ({rows}) than folds ({folds}). Use fewer folds, or more rows.",
                rows=len(rows),
                folds=settings.folds,
            )
        )
    if column is not None and settings.time_column is not None:
        return (spread(_time_folds(column, rows, settings), in_time_order=True),)
    if column is not None:
        groups = as_category(column)
        return tuple(spread(_group_folds(groups, rows, settings, repeat)) for repeat in range(settings.repeats))
    draws, strata = dataset.draws(rows), dataset.labels[rows]
    return tuple(spread(deal(mix(draws, repeat), strata, settings.folds)) for repeat in range(settings.repeats))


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


def _group_folds(column: Column, rows: Ints, settings: Settings, repeat: int) -> Ints:
    """Groups are dealt out largest first, back and forth, so that the folds come out about equal."""
    _refuse_gaps(column, rows[column.missing[rows]])
    used, groups, sizes = np.unique(column.values[rows], return_inverse=True, return_counts=True)
    if len(used) < settings.folds:
        raise InputError(
            tr(
                "“{name}” has fewer groups ({groups}) than folds ({folds}). Use fewer folds.",
                name=column.name,
                groups=len(used),
                folds=settings.folds,
            )
        )
    draws = mix(mix(level_bits(column.levels, used.astype(float)), settings.seed), repeat)
    laps, steps = np.divmod(np.argsort(np.lexsort((draws, -np.log2(sizes).astype(int)))), settings.folds)
    return np.where(laps % 2, settings.folds - 1 - steps, steps)[groups]


def _time_folds(column: Column, rows: Ints, settings: Settings) -> Ints:
    """Stretches of about equal size. Rows of the same time stay together."""
    times = timestamps(column, settings.column(column.name).day_first)[rows]
    _refuse_gaps(column, rows[np.isnan(times)])
    ordered = np.sort(times)
    middles = (ordered.searchsorted(times) + ordered.searchsorted(times, "right") - 1) // 2
    folds = np.unique(middles * settings.folds // len(rows), return_inverse=True)[1]
    if folds.max() == 0:
        raise InputError(tr("“{name}” has too few different times to make folds from.", name=column.name))
    return folds
