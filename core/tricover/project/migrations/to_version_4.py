"""From the format of TriCover 3.0 to version 4. Each new setting and field gets the value that keeps what 3.0 did."""

from copy import deepcopy
from typing import Any

from tricover.project.migrations.settings_copies import column_settings, study_settings
from tricover.project.stored import StoredProject
from tricover.settings import released_defaults

# By the record's name, and then by the field's stored name.
NEW_FIELDS: dict[str, dict[str, Any]] = {
    "project": {"assumptions": []},
}


def to_version_4(stored: StoredProject) -> None:
    for settings in study_settings(stored):
        released_defaults.add_defaults(settings, released_defaults.SETTINGS)
    for settings in column_settings(stored):
        released_defaults.add_defaults(settings, released_defaults.COLUMN)
    for name, fields in NEW_FIELDS.items():
        for record in stored.records_named(name):
            for field, value in fields.items():
                record.add_field(field, deepcopy(value))
