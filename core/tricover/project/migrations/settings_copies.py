"""Where a project file holds settings. A migration changes them in place."""

from collections.abc import Iterator

from tricover.project.stored import StoredProject
from tricover.settings.released_defaults import Values

ENCODER_RECORDS = (
    "number-encoder",
    "category-encoder",
    "date-encoder",
    "calendar-encoder",
    "number-or-code-encoder",
    "text-encoder",
)


def study_settings(stored: StoredProject) -> Iterator[Values]:
    """Yield every copy of a study's settings that the file holds."""
    for record in stored.records_named("project", "study", "run", "policy"):
        yield record.mapping("settings")
    for project in stored.records_named("project"):
        if project.has("result_settings"):
            yield project.mapping("result_settings")


def column_settings(stored: StoredProject) -> Iterator[Values]:
    """Yield every copy of a column's settings that a file of version 3 or later holds."""
    for settings in study_settings(stored):
        yield from settings["columns"].values()
    for encoder in stored.records_named(*ENCODER_RECORDS):
        yield encoder.mapping("settings")
