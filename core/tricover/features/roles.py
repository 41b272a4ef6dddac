"""The role of each column in a study: attribute, target, identifier and so on."""

from typing import Literal

import numpy as np

from tricover.errors import InputError
from tricover.features.encoder import detected_encoder
from tricover.features.kinds.category import CategoryEncoder
from tricover.progress import advance
from tricover.settings.columns import ColumnSettings
from tricover.settings.study import Settings
from tricover.table import limits
from tricover.table.calendar import holds_dates
from tricover.table.codes import holds_codes
from tricover.table.dates import has_open_order
from tricover.table.identifiers import is_identifier, is_recurring_identifier, values_recur
from tricover.table.table import Column, Table
from tricover.text import tr

Role = Literal["attribute", "target", "folds", "ignored", "identifier", "current", "protected"]


def column_roles(table: Table, settings: Settings) -> dict[str, Role]:
    """Return the role of every column, with `auto` settled."""
    roles: dict[str, Role] = {}
    for column in table.columns:
        advance()
        roles[column.name] = _role_by_own_settings(column, settings.column(column.name))
    roles.update(_roles_named_by_study(settings))
    if settings.group_column is not None and roles[settings.group_column] == "folds":
        roles[settings.group_column] = group_column_role(table.column(settings.group_column), roles, settings)
    _rescue_only_candidate(table, roles)
    return roles


def group_column_role(column: Column, roles: dict[str, Role], settings: Settings) -> Role:
    """Return the role of the column that names the groups. It is an attribute wherever a known group could gain."""
    stated_role = settings.column(column.name).role
    if stated_role != "auto":
        return stated_role
    if not values_recur(column):
        return "folds"
    if settings.column(column.name).kind == "auto" and _count_values(column) > limits.MAX_LEVELS:
        return "folds"
    # Folds by time test known groups too, so there the model must be able to tell them from new ones.
    is_needless = settings.groups_recur is False and settings.time_column is None
    has_other_attribute = any(role == "attribute" for name, role in roles.items() if name != column.name)
    if is_needless and has_other_attribute:
        return "folds"
    return "attribute"


def has_too_many_levels(column: Column) -> bool:
    """Return whether the column would be a category, but for the limit on levels."""
    if len(column.values) <= limits.MAX_LEVELS or (column.kind == "number" and not holds_codes(column)):
        return False
    return _count_values(column) > limits.MAX_LEVELS and detected_encoder(column) is CategoryEncoder


def _count_values(column: Column) -> int:
    if column.kind != "number":
        return len(column.levels)
    return len(np.unique(column.values[~column.missing]))


def _role_by_own_settings(column: Column, settings: ColumnSettings) -> Role:
    if settings.role != "auto":
        return settings.role
    if settings.date_parts or settings.kind != "auto" or settings.monotone_toward is not None:
        return "attribute"
    if holds_dates(column):
        is_order_known = settings.day_first is not None or not has_open_order(column)
        return "attribute" if is_order_known else "identifier"
    if detected_encoder(column) is None or has_too_many_levels(column):
        return "identifier"
    # An encoder that accepts a column of text has judged it already.
    if column.kind != "text" and is_identifier(column) and not is_recurring_identifier(column):
        return "identifier"
    return "attribute"


def _roles_named_by_study(settings: Settings) -> dict[str, Role]:
    """Return the roles that outrank a column's own. A later one outranks an earlier one."""
    roles: dict[str, Role] = {}
    for name in settings.fold_columns.values():
        is_time_attribute = name == settings.time_column and gives_time_attributes(settings.column(name))
        roles[name] = "attribute" if is_time_attribute else "folds"
    for name in settings.protect:
        roles[name] = "protected"
    if settings.current is not None:
        roles[settings.current] = "current"
    if settings.target is not None:
        if settings.target in (settings.current, *settings.protect):
            raise InputError(tr("“{name}” is the target, so it can have no other role.", name=settings.target))
        roles[settings.target] = "target"
    return roles


def gives_time_attributes(settings: ColumnSettings) -> bool:
    """Return whether a column with these settings is also an attribute when it makes the time folds."""
    if settings.role == "ignored":
        return False
    return bool(settings.date_parts) or settings.kind in ("auto", "date", "number")


def _rescue_only_candidate(table: Table, roles: dict[str, Role]) -> None:
    """The only column that could be an attribute cannot be a mere identifier, whatever it looks like."""
    if "attribute" in roles.values():
        return
    candidates = [column for column in table.columns if roles[column.name] == "identifier" and column.kind != "text"]
    if len(candidates) == 1:
        roles[candidates[0].name] = "attribute"
