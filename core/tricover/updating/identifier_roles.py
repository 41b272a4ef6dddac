"""An identifier stays out of the model, even if an update makes its values recur."""

from dataclasses import replace

from tricover.features.roles import column_roles
from tricover.features.spelling import spelled_as_in
from tricover.settings.study import Settings
from tricover.table.identifiers import is_identifier
from tricover.table.table import Table
from tricover.text import quoted, tr


def with_identifiers_ignored(old_table: Table, new_table: Table, settings: Settings) -> tuple[Table, Settings]:
    """Ignore each old identifier that would be a predictor in the new table, which then gains a notice of that."""
    old_roles = column_roles(old_table, spelled_as_in(old_table, settings))
    names = []
    for name, role in column_roles(new_table, spelled_as_in(new_table, settings)).items():
        old_column = old_table.find(name)
        if role != "attribute" or old_column is None:
            continue
        if old_roles[old_column.name] == "identifier" and is_identifier(old_column):
            names.append(name)
    if not names:
        return new_table, settings
    notice = tr(
        "The update has set {names} to be ignored, so that an identifier does not become a predictor.",
        names=quoted(names),
    )
    settings = spelled_as_in(new_table, settings).with_columns(names, role="ignored")
    return replace(new_table, notices=(*new_table.notices, notice)), settings
