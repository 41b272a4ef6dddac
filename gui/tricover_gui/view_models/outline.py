"""What the settings mean for a table, as far as one quick pass over it tells: the roles, the task and the classes."""

from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from tricover.errors import InputError
from tricover.features.encoder import encoder_class_for
from tricover.features.roles import Role, column_roles
from tricover.features.target import target_classes, target_column
from tricover.progress import advance
from tricover.settings.study import Settings, Task
from tricover.table.calendar import holds_dates
from tricover.table.convert import as_category
from tricover.table.table import Table


@dataclass(frozen=True)
class ColumnFacts:
    """What is true of a column whatever the settings are."""

    n_missing: int
    is_date: bool


@dataclass(frozen=True, eq=False)
class Outline:
    """The quick part of a survey of the table. The slow part is its `Profile`."""

    table: Table
    target: str | None
    facts: dict[str, ColumnFacts]
    roles: dict[str, Role]
    encoder_kinds: dict[str, str]  # of the attributes, and of the columns whose kind the user has set
    # The largest class comes first, as in the results. It is empty for a regression, or if there is a problem.
    class_sizes: dict[str, int]
    problem: str  # It says why the target cannot be used.

    @property
    def task(self) -> Task:
        return "classify" if self.class_sizes or self.problem else "regress"


def outline_of(table: Table, settings: Settings, earlier: Outline | None) -> Outline:
    """Outline the table. The facts of an `earlier` outline of the same table are reused."""
    facts = earlier.facts if earlier is not None and earlier.table is table else _column_facts(table)
    roles = column_roles(table, settings)
    encoder_kinds = _encoder_kinds(table, settings, roles)
    try:
        class_sizes = _class_sizes(table, settings)
    except InputError as error:
        return Outline(table, settings.target, facts, roles, encoder_kinds, class_sizes={}, problem=str(error))
    return Outline(table, settings.target, facts, roles, encoder_kinds, class_sizes, problem="")


def _encoder_kinds(table: Table, settings: Settings, roles: dict[str, Role]) -> dict[str, str]:
    kinds = {}
    for column in table.columns:
        advance()
        column_settings = settings.column(column.name)
        if roles[column.name] == "attribute" or column_settings.kind != "auto":
            with suppress(InputError):  # The profile reports a kind that does not exist.
                kinds[column.name] = encoder_class_for(column, column_settings).kind
    return kinds


def _class_sizes(table: Table, settings: Settings) -> dict[str, int]:
    classes = target_classes(table, settings)
    if not classes:
        return {}
    codes = as_category(target_column(table, settings)).values.astype(np.intp)
    labelled_codes = codes[codes >= 0]
    counts = np.bincount(labelled_codes, minlength=len(classes))
    sizes = dict(zip(classes, counts.tolist(), strict=True))
    largest_first = sorted(sizes, key=lambda name: -sizes[name])
    return {name: sizes[name] for name in largest_first}


def _column_facts(table: Table) -> dict[str, ColumnFacts]:
    facts = {}
    for column in table.columns:
        advance()
        facts[column.name] = ColumnFacts(n_missing=int(column.missing.sum()), is_date=holds_dates(column))
    return facts
