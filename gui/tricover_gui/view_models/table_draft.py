"""A category table, which holds the distance between every two levels of a column, while it is edited."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from tricover.arrays import Flags, Floats
from tricover.distance.tables import step_table
from tricover.errors import InputError
from tricover.features.dataset import build_dataset
from tricover.features.roles import Role
from tricover.settings.columns import ColumnSettings, TableKind
from tricover.settings.study import Settings
from tricover.studies.profile import learned_distances
from tricover.table.convert import as_category
from tricover.table.levels import separating_key
from tricover.table.limits import MAX_TABLE_LEVELS
from tricover.table.orders import Shape, suggested_order
from tricover.table.table import Column, Table
from tricover.text import tr

LevelDistances = tuple[tuple[str, ...], Floats]  # The levels, and their distances of shape (n_levels, n_levels).


@dataclass(frozen=True, eq=False)
class TableDraft:
    """It keeps the custom and the learned distances whatever its kind, so that the user can switch back to them."""

    kind: TableKind
    levels: tuple[str, ...]
    custom: LevelDistances | None
    learned: LevelDistances | None  # This is None if the target cannot be used.
    suggestion: tuple[Shape, tuple[str, ...]] | None  # This is the order that the levels' names suggest.

    @property
    def distances(self) -> Floats:
        """The distances under the draft's kind, of shape (n_levels, n_levels) and in the order of `levels`."""
        n_levels = len(self.levels)
        if self.kind in ("ordered", "cyclic"):
            return step_table(n_levels, self.kind == "cyclic")
        if self.kind == "custom" and self.custom is not None:
            return _reordered(self.custom, self.levels)
        if self.kind == "learned" and self.learned is not None:
            return _reordered(self.learned, self.levels)
        return 1 - np.eye(n_levels)

    def with_kind(self, kind: TableKind) -> Self:
        """Switch to another kind. The first custom table starts from the distances on show."""
        if kind == "custom" and self.custom is None:
            return self.with_distances(self.distances)
        return replace(self, kind=kind)

    def with_order(self, levels: tuple[str, ...]) -> Self:
        """Reorder the levels. That would mean nothing in the equal table, which therefore becomes an ordered one."""
        kind = "ordered" if self.kind in ("auto", "equal") else self.kind
        return replace(self, levels=levels, kind=kind)

    def with_distances(self, distances: Floats) -> Self:
        return replace(self, kind="custom", custom=(self.levels, distances))

    def with_cells(self, cell_mask: Flags, distance: float) -> Self:
        """Set the cells in the mask, of shape (n_levels, n_levels). The table stays symmetric, with a zero diagonal."""
        is_diagonal = np.eye(len(cell_mask), dtype=bool)
        changed_cells = (cell_mask | cell_mask.T) & ~is_diagonal
        if not changed_cells.any():
            return self
        return self.with_distances(np.where(changed_cells, distance, self.distances))

    def applied(self, settings: Settings, column_name: str) -> Settings:
        """Return the settings with this table for the column. Only what its kind needs is stored."""
        levels = self.levels if self.kind in ("ordered", "cyclic", "custom") else ()
        distances = self.distances.tolist() if self.kind == "custom" else ()
        return settings.with_columns([column_name], table=self.kind, levels=levels, distances=distances)


def draft_of(table: Table, settings: Settings, column: Column) -> TableDraft:
    """Return the draft of a column's current table. This reads every row, so call it in a worker."""
    data_levels = as_category(column).levels
    if not 2 <= len(data_levels) <= MAX_TABLE_LEVELS:
        raise InputError(
            tr(
                "A table can be edited for 2 to {most} levels, but “{name}” has {count:,}.",
                name=column.name,
                count=len(data_levels),
                most=MAX_TABLE_LEVELS,
            )
        )
    suggestion = suggested_order(data_levels)
    if column.order:
        suggestion = ("ordered", column.order)
    if suggestion is not None:
        _shape, data_levels = suggestion
    column_settings = settings.column(column.name)
    return TableDraft(
        kind=column_settings.table,
        levels=_distinct_levels(column_settings.levels + data_levels, data_levels),
        custom=_stored_distances(column_settings),
        learned=_learned_distances(table, settings, column),
        suggestion=suggestion,
    )


def _distinct_levels(levels: tuple[str, ...], column_levels: tuple[str, ...]) -> tuple[str, ...]:
    """Return each level once, at the position and in the spelling of its first occurrence."""
    key_of = separating_key(column_levels)
    spellings: dict[str, str] = {}
    for level in levels:
        spellings.setdefault(key_of(level), level)
    return tuple(spellings.values())


def _stored_distances(column_settings: ColumnSettings) -> LevelDistances | None:
    """Return the custom table in the settings, or None unless it has a row and a column for each of its levels."""
    n_levels = len(column_settings.levels)
    rows = column_settings.distances
    is_square = len(rows) == n_levels and all(len(row) == n_levels for row in rows)
    if n_levels == 0 or not is_square:
        return None
    return column_settings.levels, np.array(rows, float)


def _learned_distances(table: Table, settings: Settings, column: Column) -> LevelDistances | None:
    """Learn the column's table from all rows. Return None if the target cannot be used."""
    roles: dict[str, Role] = {other.name: "ignored" for other in table.columns}
    roles[column.name] = "attribute"
    try:
        learning_settings = settings.with_columns([column.name], kind="category", table="learned")
        dataset = build_dataset(table, learning_settings, roles)
        return learned_distances(dataset, column.name)
    except InputError:
        return None


def _reordered(level_distances: LevelDistances, levels: tuple[str, ...]) -> Floats:
    """Return the distances between `levels`. One that the table lacks lies at its largest distance, as in a study."""
    known_levels, distances = level_distances
    largest_distance = distances.max(initial=0) or 1
    # An added last row and column stand for every unknown level.
    padded = np.pad(distances, (0, 1), constant_values=largest_distance)
    unknown_index = len(distances)

    key_of = separating_key(levels)
    index_by_key = {key_of(level): index for index, level in enumerate(known_levels)}
    indices = [index_by_key.get(key_of(level), unknown_index) for level in levels]
    reordered: Floats = padded[np.ix_(indices, indices)]
    np.fill_diagonal(reordered, 0)
    return reordered
