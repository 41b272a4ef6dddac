"""Refusing new cases that do not fit the table, before anything is changed."""

import numpy as np

from tricover.decision.rule_lists import current_rule_columns
from tricover.errors import InputError
from tricover.features.target import target_classes
from tricover.reading.conform import Conformed
from tricover.scoring.batch import Batch
from tricover.scoring.drift import attribute_drifts
from tricover.scoring.policy import Policy
from tricover.scoring.score import MAX_NAMED_COLUMNS, missing_columns
from tricover.settings.study import Settings
from tricover.table.convert import as_category
from tricover.table.labels import drop_non_labels
from tricover.table.levels import level_indices
from tricover.table.table import Column, Table
from tricover.text import quoted, tr
from tricover.views.health import fault_sentence

REFUSED_FAULTS = ("blank", "units")  # new levels or a constant may be the very change that the update is to learn


def check_same_problem(table: Table, settings: Settings, previous: Policy) -> None:
    """Refuse an update if the model in use predicts something else than the settings now ask for."""
    if not has_same_problem(table, settings, previous):
        raise InputError(
            tr(
                "The live model predicts “{name}”, but the settings now have a different target or task. Run the "
                "study and make its model live before you update.",
                name=previous.dataset.schema.target,
            )
        )


def has_same_problem(table: Table, settings: Settings, previous: Policy) -> bool:
    """Return whether the model predicts this table's target, with the same classes."""
    schema = previous.dataset.schema
    classes = target_classes(table, settings)
    has_same_classes = len(classes) == len(schema.classes) and -1 not in level_indices(classes, schema.classes)
    return settings.target == schema.target and has_same_classes


def check_columns(cases: Conformed, table: Table, settings: Settings, previous: Policy) -> None:
    """Refuse cases that lack a column which the model, the losses, the rules or the folds read."""
    unused_names = {name for name in cases.unmatched if settings.column(name).role == "ignored"}
    unused_names -= set(previous.columns_read)
    needed_names = {*missing_columns(previous, cases)} - unused_names
    needed_names |= {*settings.fold_columns.values(), *current_rule_columns(table, settings)}
    missing_names = [name for name in cases.unmatched if name in needed_names]
    if missing_names:
        raise InputError(
            tr(
                "{file} lacks columns that the study needs: {names}. Nothing was changed.",
                file=cases.source.name,
                names=quoted(missing_names, MAX_NAMED_COLUMNS),
            )
        )


def check_classes(outcomes: Column, file_name: str, table: Table, settings: Settings) -> None:
    """Refuse outcomes with a class that the table does not have. Markers such as NA are no class."""
    classes = target_classes(table, settings)
    if not classes:
        return
    labels = as_category(drop_non_labels(outcomes, classes)[0])
    used_levels = [labels.levels[code] for code in np.unique(labels.values[~labels.missing]).tolist()]
    known_levels = as_category(table.column(outcomes.name)).levels
    positions = level_indices(used_levels, known_levels)
    unknown_levels = [level for level, position in zip(used_levels, positions, strict=True) if position < 0]
    if unknown_levels:
        raise InputError(
            tr(
                "In {file}, “{name}” has {unknown}, but the study's classes are {classes}. Rename them, or leave an "
                "unknown outcome blank. Nothing was changed.",
                file=file_name,
                name=outcomes.name,
                unknown=quoted(unknown_levels),
                classes=quoted(classes),
            )
        )


def check_not_broken(batch: Batch, settings: Settings) -> None:
    """Refuse cases in which an attribute is blank or in other units, since the model would learn the fault."""
    for drift in attribute_drifts(batch):
        if drift.fault in REFUSED_FAULTS and settings.column(drift.attribute.column).role != "ignored":
            raise InputError(
                tr(
                    "{file} cannot be added. {fault} Correct the file, or ignore that column. Nothing was changed.",
                    file=batch.source.name,
                    fault=fault_sentence(drift),
                )
            )
