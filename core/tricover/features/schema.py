"""Which columns take part in a study, and as what."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.errors import InputError
from tricover.features.attribute import Attribute
from tricover.progress import advance
from tricover.records import record
from tricover.settings.study import ColumnSettings, DatePart, Settings, Task
from tricover.table.convert import as_category, as_number
from tricover.table.dates import date_part, settle_day_first
from tricover.table.labels import labelled_target
from tricover.table.levels import places_among
from tricover.table.limits import MAX_CLASSES
from tricover.table.roles import is_identifier
from tricover.table.table import Column, Table
from tricover.text import quoted, tr

Role = Literal["attribute", "target", "folds", "ignored", "identifier", "current", "protected"]


@record("origin", "column part day_first")
@dataclass(frozen=True)
class Origin:
    """Where an attribute comes from."""

    column: str
    part: DatePart | None = None
    day_first: bool | None = None


@record("schema", "target classes attributes sources")
@dataclass(frozen=True)
class Schema:
    target: str
    classes: tuple[str, ...]  # largest first; none for a regression
    attributes: tuple[Attribute, ...]
    sources: tuple[Origin, ...]

    def encode(self, column_named: Callable[[str], Column], rows: int) -> Floats:
        """The matrix of values, for the training table or for new cases."""
        values = np.empty((rows, len(self.attributes)))
        for place, (attribute, source) in enumerate(zip(self.attributes, self.sources, strict=True)):
            advance()
            column = _derived(column_named(source.column), source, attribute.is_number)
            values[:, place] = column.values if attribute.is_number else level_positions(column, attribute.levels)
        return values

    def truth(self, column: Column) -> Floats:
        """Class numbers or targets, with NaN for no label and len(classes) for an unknown class."""
        return (
            level_positions(as_category(column), self.classes)
            if self.classes
            else as_number(column).values.astype(float)
        )


def level_positions(column: Column, levels: tuple[str, ...]) -> Floats:
    positions: Ints = np.arange(len(levels))
    if column.levels != levels:
        positions = np.array(places_among(column.levels, levels, column.exact), int) % (len(levels) + 1)  # -1 goes last
    return np.append(positions, np.nan)[column.values.astype(np.intp)]


def _derived(column: Column, source: Origin, is_number: bool) -> Column:
    if source.part:
        return date_part(column, source.part, source.day_first, refuse=False)
    if not is_number:
        return as_category(column)
    try:
        return as_number(column)
    except InputError:  # new cases may lack every number; `attributes_of` refuses training data that do
        return Column(column.name, "number", np.full(len(column.values), np.nan))


def target_column(table: Table, settings: Settings) -> Column:
    if settings.target is None:
        raise InputError(tr("Choose the target: the column that holds the true class or value."))
    return labelled_target(table.column(settings.target), settings.losses.classes if settings.losses else ())[0]


def task_of(table: Table, settings: Settings) -> Task:
    if settings.task != "auto":
        return settings.task
    target = target_column(table, settings)
    if settings.losses is not None or target.kind != "number":
        return "classify"
    distinct = np.unique(target.values[~target.missing])
    return "classify" if len(distinct) <= 2 or (len(distinct) <= 10 and not (distinct % 1).any()) else "regress"


def target_classes(table: Table, settings: Settings) -> tuple[str, ...]:
    """The classes in the file's sort order, or none for a regression."""
    target = target_column(table, settings)
    if task_of(table, settings) == "regress":
        return ()
    levels = as_category(target).levels
    if len(levels) > MAX_CLASSES:
        raise InputError(
            tr(
                "The target “{name}” has {count:,} classes; the limit is {most}. "
                "Choose another target, or read a numeric one as a number (regress).",
                name=target.name,
                count=len(levels),
                most=MAX_CLASSES,
            )
        )
    if not levels:
        raise InputError(tr("The target “{name}” is empty in every row.", name=target.name))
    if len(levels) == 1:
        raise InputError(
            tr(
                "The target “{name}” has a single class, {only}. A decision needs two.",
                name=target.name,
                only=quoted(levels),
            )
        )
    return levels


def spelled_as_in(table: Table, settings: Settings) -> Settings:
    """Settings may name a column in any case. Whatever follows gets its own name; an unknown one is an error."""
    exact = {column.name for column in table.columns}

    def spelled(name: str) -> str:
        return name if name in exact else table.column(name).name

    return settings.with_column_names(spelled)


def column_roles(table: Table, settings: Settings) -> dict[str, Role]:
    """The role that each column plays, with `auto` settled."""
    roles: dict[str, Role] = {}
    for column in table.columns:
        advance()
        chosen = settings.column(column.name)
        if chosen.role != "auto":
            roles[column.name] = chosen.role
        elif chosen.date_parts or chosen.kind != "auto" or (column.kind != "text" and not is_identifier(column)):
            roles[column.name] = "attribute"
        else:
            roles[column.name] = "identifier"
    for name in settings.fold_columns.values():
        if not (name == settings.time_column and settings.column(name).date_parts):
            roles[name] = "folds"
    roles.update(dict.fromkeys(settings.protect, "protected"))
    if settings.current is not None:
        roles[settings.current] = "current"
    if settings.target is not None:
        if settings.target in (settings.current, *settings.protect):
            raise InputError(tr("“{name}” is the target, so it can have no other role.", name=settings.target))
        roles[settings.target] = "target"
    guessed = [own.name for own in table.columns if roles[own.name] == "identifier" and own.kind != "text"]
    if len(guessed) == 1 and "attribute" not in roles.values():  # the only candidate cannot be a mere identifier
        roles[guessed[0]] = "attribute"
    return roles


def attributes_of(column: Column, chosen: ColumnSettings) -> list[tuple[Attribute, Origin]]:
    """One attribute, or one for each chosen part of a date."""
    if not chosen.date_parts:
        is_number = (column.kind if chosen.kind == "auto" else chosen.kind) == "number"
        levels = (as_number(column) if is_number else as_category(column)).levels
        return [(Attribute(column.name, is_number, levels, chosen), Origin(column.name))]
    day_first = settle_day_first(column) if chosen.day_first is None else chosen.day_first
    found = []
    for part in dict.fromkeys(chosen.date_parts):
        derived = date_part(column, part, day_first)
        cyclic = ColumnSettings(table="cyclic", levels=derived.levels, weight=chosen.weight)
        found.append((Attribute(derived.name, False, derived.levels, cyclic), Origin(column.name, part, day_first)))
    return found


def build_schema(table: Table, settings: Settings, roles: dict[str, Role]) -> Schema:
    """The classes are still in the file's sort order."""
    classes = target_classes(table, settings)
    used = [column for column in table.columns if roles[column.name] == "attribute"]
    pairs = [pair for column in used for pair in attributes_of(column, settings.column(column.name))]
    if not pairs:
        raise InputError(tr("No attribute is left to measure distances with. Make at least one column an attribute."))
    attributes, sources = zip(*pairs, strict=True)
    return Schema(target_column(table, settings).name, classes, attributes, sources)
