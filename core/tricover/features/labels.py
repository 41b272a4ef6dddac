"""The names under which people read columns and attributes. Keys that programs read keep a column's real name."""

from tricover.features.attribute import Attribute
from tricover.settings.study import Settings


def column_label(settings: Settings, subject: str | Attribute) -> str:
    """Return the setting `columns.NAME.label` of a column or an attribute, or its own name if there is none.

    `subject` is a column's name or an attribute. An attribute that is derived from a column keeps its suffix, as in
    “Application date (month)”.
    """
    if isinstance(subject, str):
        label_on_one_line = " ".join(settings.column(subject).label.split())
        return label_on_one_line or subject
    if not subject.name.startswith(subject.column):
        return subject.name
    return column_label(settings, subject.column) + subject.name.removeprefix(subject.column)
