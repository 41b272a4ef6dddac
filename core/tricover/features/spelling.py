"""Checking the columns that settings name against a table."""

from tricover.errors import InputError
from tricover.features.encoder import encoder_named
from tricover.settings.study import Settings
from tricover.table.table import Table
from tricover.text import tr


def spelled_as_in(table: Table, settings: Settings) -> Settings:
    """Return the settings with each column spelled as in the table. An unknown column or kind is refused."""
    exact_names = {column.name for column in table.columns}

    def spelled(name: str) -> str:
        if name in exact_names:
            return name
        return table.column(name).name

    for name, column_settings in settings.columns.items():
        if column_settings.kind != "auto":
            encoder_named(column_settings.kind, name)
    for name, starts in settings.bands.items():
        if starts and table.column(name).kind != "number":
            raise InputError(tr("“{name}” does not hold numbers, so it cannot have bands.", name=name))
    return settings.with_column_names(spelled)
