"""A category table while it is edited. It has no Qt in it."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from tricover.arrays import Flags, Floats
from tricover.distance.tables import MAX_TABLE_LEVELS, step_table
from tricover.errors import InputError
from tricover.features.dataset import build_dataset
from tricover.features.roles import Role
from tricover.settings.study import Settings, TableKind
from tricover.studies.profile import learned_distances
from tricover.table.convert import as_category
from tricover.table.levels import level_key
from tricover.table.orders import Shape, suggested_order
from tricover.table.table import Column, Table
from tricover.text import tr

Listed = tuple[tuple[str, ...], Floats]  # levels, and the distances between them


@dataclass(frozen=True, eq=False)
class TableDraft:
    kind: TableKind
    levels: tuple[str, ...]
    custom: Listed | None
    learned: Listed | None  # None if the target cannot be used
    suggestion: tuple[Shape, tuple[str, ...]] | None

    @property
    def distances(self) -> Floats:
        if self.kind in ("ordered", "cyclic"):
            return step_table(len(self.levels), self.kind == "cyclic")
        listed = {"custom": self.custom, "learned": self.learned}.get(self.kind)
        return 1 - np.eye(len(self.levels)) if listed is None else _arranged(listed, self.levels)

    def with_kind(self, kind: TableKind) -> Self:
        """A first custom table starts from the distances shown."""
        return self.with_distances(self.distances) if kind == "custom" and not self.custom else replace(self, kind=kind)

    def with_order(self, levels: tuple[str, ...]) -> Self:
        return replace(self, levels=levels, kind="ordered" if self.kind in ("auto", "equal") else self.kind)

    def with_distances(self, distances: Floats) -> Self:
        return replace(self, kind="custom", custom=(self.levels, distances))

    def with_cells(self, cells: Flags, distance: float) -> Self:
        """The way back changes too, and a level stays at 0 from itself."""
        both_ways = (cells | cells.T) & ~np.eye(len(cells), dtype=bool)
        return self.with_distances(np.where(both_ways, distance, self.distances)) if both_ways.any() else self

    def applied(self, settings: Settings, name: str) -> Settings:
        levels = self.levels if self.kind in ("ordered", "cyclic", "custom") else ()
        distances = self.distances.tolist() if self.kind == "custom" else ()
        return settings.with_columns([name], table=self.kind, levels=levels, distances=distances)


def draft_of(table: Table, settings: Settings, column: Column) -> TableDraft:
    """For a worker."""
    own, found = settings.column(column.name), as_category(column).levels
    if not 2 <= len(found) <= MAX_TABLE_LEVELS:
        raise InputError(
            tr(
                "A table can be edited for 2 to {most} levels, but “{name}” has {count:,}.",
                name=column.name,
                count=len(found),
                most=MAX_TABLE_LEVELS,
            )
        )
    suggestion = suggested_order(found)
    spellings: dict[str, str] = {}
    for level in (*own.levels, *(suggestion[1] if suggestion else found)):
        spellings.setdefault(level_key(level), level)
    is_square = bool(own.levels) and [len(row) for row in own.distances] == [len(own.levels)] * len(own.levels)
    custom = (own.levels, np.array(own.distances, float)) if is_square else None
    roles: dict[str, Role] = {other.name: "attribute" if other is column else "ignored" for other in table.columns}
    learned = None
    with suppress(InputError):
        dataset = build_dataset(table, settings.with_columns([column.name], kind="category", table="learned"), roles)
        learned = learned_distances(dataset, column.name)
    return TableDraft(own.table, tuple(spellings.values()), custom, learned, suggestion)


def _arranged(listed: Listed, levels: tuple[str, ...]) -> Floats:
    """A level that is not listed lies at the largest distance, as it does in a study."""
    places = {level_key(level): place for place, level in enumerate(listed[0])}
    order = [places.get(level_key(level), -1) for level in levels]
    padded = np.pad(listed[1], (0, 1), constant_values=listed[1].max(initial=0) or 1)
    arranged: Floats = padded[np.ix_(order, order)]
    np.fill_diagonal(arranged, 0)
    return arranged
