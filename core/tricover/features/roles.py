"""The role of each column in a study: attribute, target, identifier and so on."""

from typing import Literal

from tricover.errors import InputError
from tricover.features.encoder import detected_encoder
from tricover.progress import advance
from tricover.settings.study import ColumnSettings, Settings
from tricover.table.identifiers import is_identifier, is_recurring_identifier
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
    _rescue_only_candidate(table, roles)
    return roles


def _role_by_own_settings(column: Column, settings: ColumnSettings) -> Role:
    if settings.role != "auto":
        return settings.role
    if settings.date_parts or settings.kind != "auto" or settings.monotone_toward is not None:
        return "attribute"
    if detected_encoder(column) is None:
        return "identifier"
    # An encoder that accepts a column of text has judged it already.
    if column.kind != "text" and is_identifier(column) and not is_recurring_identifier(column):
        return "identifier"
    return "attribute"


def _roles_named_by_study(settings: Settings) -> dict[str, Role]:
    """Return the roles that outrank a column's own. A later one outranks an earlier one."""
    roles: dict[str, Role] = {}
    for name in settings.fold_columns.values():
        gives_date_parts = name == settings.time_column and settings.column(name).date_parts
        if not gives_date_parts:
            roles[name] = "folds"
    for name in settings.protect:
        roles[name] = "protected"
    if settings.current is not None:
        roles[settings.current] = "current"
    if settings.target is not None:
        if settings.target in (settings.current, *settings.protect):
            raise InputError(tr("“{name}” is the target, so it can have no other role.", name=settings.target))
        roles[settings.target] = "target"
    return roles


def _rescue_only_candidate(table: Table, roles: dict[str, Role]) -> None:
    """The only column that could be an attribute cannot be a mere identifier, whatever it looks like."""
    if "attribute" in roles.values():
        return
    candidates = [column for column in table.columns if roles[column.name] == "identifier" and column.kind != "text"]
    if len(candidates) == 1:
        roles[candidates[0].name] = "attribute"
