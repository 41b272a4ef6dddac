"""What the settings mean for a table, as far as one quick look at it tells."""

from dataclasses import dataclass

import numpy as np

from tricover.errors import InputError
from tricover.features.roles import Role, column_roles
from tricover.features.target import target_classes, target_column
from tricover.progress import advance
from tricover.settings.study import Settings, Task
from tricover.table.convert import as_category
from tricover.table.dates import is_date
from tricover.table.orders import MONTHS, Shape, suggested_order
from tricover.table.table import Table


@dataclass(frozen=True)
class ColumnFacts:
    missing: int
    is_date: bool
    shape: Shape | None  # the table that the names of its levels suggest


@dataclass(frozen=True, eq=False)
class Outline:
    """The quick part."""

    table: Table
    target: str | None
    facts: dict[str, ColumnFacts]
    roles: dict[str, Role]
    class_sizes: dict[
        str, int
    ]  # largest first, as in the results; none for a regression or a target that cannot be used
    problem: str  # why the target cannot be used

    @property
    def task(self) -> Task:
        return "classify" if self.class_sizes or self.problem else "regress"


def outline_of(table: Table, settings: Settings, earlier: Outline | None) -> Outline:
    facts = earlier.facts if earlier and earlier.table is table else _facts(table)
    roles = column_roles(table, settings)
    try:
        sizes = {}
        if classes := target_classes(table, settings):
            codes = as_category(target_column(table, settings)).values.astype(np.intp)
            sizes = dict(zip(classes, np.bincount(codes + 1, minlength=len(classes) + 1)[1:].tolist(), strict=True))
        sizes = dict(sorted(sizes.items(), key=lambda item: -item[1]))
    except InputError as error:
        return Outline(table, settings.target, facts, roles, {}, str(error))
    return Outline(table, settings.target, facts, roles, sizes, "")


def _facts(table: Table) -> dict[str, ColumnFacts]:
    facts = {}
    for column in table.columns:
        advance()
        suggestion = suggested_order(column.levels) if 2 < len(column.levels) <= len(MONTHS) else None
        facts[column.name] = ColumnFacts(int(column.missing.sum()), is_date(column), suggestion and suggestion[0])
    return facts
