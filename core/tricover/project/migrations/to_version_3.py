"""From the format of TriCover 2.0 to version 3."""

from collections.abc import Iterator

from tricover.project.release_params import add_release_params
from tricover.project.stored import StoredProject
from tricover.settings import released_defaults
from tricover.settings.released_defaults import Values, add_defaults


def to_version_3(stored: StoredProject) -> None:
    _complete_settings(stored)
    for policy in stored.records_named("policy"):
        policy.add_field("excerpt", None)  # an exported model held the whole table
    for plus_model in stored.records_named("plus-model"):
        plus_model.add_field("params", add_release_params(stored))


def _complete_settings(stored: StoredProject) -> None:
    """Version 2 left out each setting that had its default."""
    for settings in _study_settings(stored):
        add_defaults(settings, released_defaults.SETTINGS)
    for table in stored.records_named("table"):
        add_defaults(table.mapping("reading"), released_defaults.READING)
    for attribute in stored.records_named("attribute"):
        add_defaults(attribute.mapping("settings"), released_defaults.COLUMN)
    for plan in stored.records_named("plan"):
        add_defaults(plan.mapping("cleaning"), released_defaults.CLEANING)


def _study_settings(stored: StoredProject) -> Iterator[Values]:
    """Yield every copy of a study's settings that the file holds."""
    for record in stored.records_named("project", "study", "run", "policy"):
        yield record.mapping("settings")
    for project in stored.records_named("project"):
        if project.has("result_settings"):
            yield project.mapping("result_settings")
