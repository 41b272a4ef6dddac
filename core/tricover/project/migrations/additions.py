"""The steps that most migrations share: giving older records the settings and fields that came later."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from tricover.project.migrations.settings_copies import column_settings, study_settings
from tricover.project.stored import StoredProject
from tricover.settings import released_defaults


def add_new_settings(stored: StoredProject) -> None:
    """Give every copy of the settings the keys that it lacks, with their values in `released_defaults`."""
    for settings in study_settings(stored):
        released_defaults.add_defaults(settings, released_defaults.SETTINGS)
    for settings in column_settings(stored):
        released_defaults.add_defaults(settings, released_defaults.COLUMN)


def add_new_fields(stored: StoredProject, new_fields: Mapping[str, Mapping[str, Any]]) -> None:
    """Add the fields, which are given by the record's name and then by the field's stored name."""
    for name, fields in new_fields.items():
        for record in stored.records_named(name):
            for field, value in fields.items():
                record.add_field(field, deepcopy(value))
