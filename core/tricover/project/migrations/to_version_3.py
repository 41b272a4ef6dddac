"""From the format of TriCover 2.0 to version 3."""

from tricover.project.migrations.encoders_3 import add_encoders
from tricover.project.migrations.predictions_3 import add_predictions
from tricover.project.migrations.settings_copies import study_settings
from tricover.project.release_params import add_release_params
from tricover.project.stored import StoredProject
from tricover.settings import released_defaults
from tricover.settings.released_defaults import add_defaults

# The constants that version 2 filled in blanks with, by their stored names.
IMPUTATION = {"draws": 16, "informative_blanks": 20, "rows_per_informative_blank": 20, "interval_z": 1.645}


def to_version_3(stored: StoredProject) -> None:
    _complete_settings(stored)
    for policy in stored.records_named("policy"):
        policy.add_field("excerpt", None)  # an exported model held the whole table
    for plus_model in stored.records_named("plus-model"):
        plus_model.add_field("params", add_release_params(stored))
    add_encoders(stored)
    add_predictions(stored)
    _save_constants_with_models(stored)
    for plan in stored.records_named("plan"):
        for setting in ("radius", "cleaning", "norm", "drops_irrelevant"):  # the study's settings hold them too
            del plan.fields[setting]


def _save_constants_with_models(stored: StoredProject) -> None:
    """Every model gets the constants of imputation, and each fold those that its `ctk-plus` is fitted again with."""
    imputation = stored.add_record("imputation", **IMPUTATION)
    for model in stored.records_named("model"):
        model.add_field("imputation", imputation)
    for study in stored.records_named("study"):
        states = study.record("model", "model").mapping("fitted")
        if "plus" in states:
            params = stored.record(states["plus"], "plus-model").value("params")
            for fold in study.records("folds", "fold"):
                fold.record("model", "model").mapping("fitted")["plus"] = params


def _complete_settings(stored: StoredProject) -> None:
    """Version 2 left out each setting that had its default."""
    for settings in study_settings(stored):
        add_defaults(settings, released_defaults.SETTINGS)
    for table in stored.records_named("table"):
        add_defaults(table.mapping("reading"), released_defaults.READING)
    for attribute in stored.records_named("attribute"):
        add_defaults(attribute.mapping("settings"), released_defaults.COLUMN)
