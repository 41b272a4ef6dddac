"""Refusing new cases that do not fit the table, before anything is changed."""

import numpy as np

from tricover.decision.rule_lists import current_rule_columns
from tricover.errors import InputError
from tricover.features.target import target_classes
from tricover.reading.conform import Conformed
from tricover.scoring.batch import Batch
from tricover.scoring.drift import Drift, attribute_drifts, target_fault
from tricover.scoring.policy import Policy
from tricover.scoring.score import MAX_NAMED_COLUMNS, missing_columns
from tricover.settings.study import Settings
from tricover.table.convert import as_category
from tricover.table.labels import drop_non_labels
from tricover.table.levels import level_indices
from tricover.table.table import Column, Table
from tricover.text import counted_rows, quoted, tr
from tricover.updating.agreement import outcomes_differ
from tricover.updating.matching import Matches, differing_names
from tricover.updating.records import NEW_CASE, Records
from tricover.views.health import MAX_NAMED_FAULTS, changed_values_sentence, fault_sentence

MAX_SEGMENT_VALUES = 53  # A number with more values than the weeks of a year is a measurement.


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
    """Refuse cases that the health check calls broken, or whose numeric target is, since the model would learn that."""
    drifts = [drift for drift in attribute_drifts(batch) if settings.column(drift.attribute.column).role != "ignored"]
    faults = [fault_sentence(drift) for drift in drifts if drift.fault and not _may_be_one_segment(drift, batch.policy)]
    fault_of_target = target_fault(batch)
    if fault_of_target is not None:
        faults.append(changed_values_sentence(batch.policy.dataset.schema.target, *fault_of_target))
    if faults:
        raise InputError(
            tr(
                "{file} cannot be added. {fault} Correct the file or, if the change is meant, replace the data with "
                "it. Nothing was changed.",
                file=batch.source.name,
                fault=" ".join(faults[:MAX_NAMED_FAULTS]),
            )
        )


def _may_be_one_segment(drift: Drift, policy: Policy) -> bool:
    """Return whether a constant column may only mean that the file is of one month, region or product."""
    if drift.fault != "constant":
        return False
    if not drift.attribute.is_number:
        return True
    training_values = policy.dataset.table.column(drift.attribute.column).values
    return len(np.unique(training_values)) <= MAX_SEGMENT_VALUES


def check_unambiguous(records: Records, matches: Matches, file_name: str) -> None:
    """Refuse rows that share an identifier with others, if they may be the same cases or later ones."""
    is_ambiguous = matches.ambiguous_rows != NEW_CASE
    if not is_ambiguous.any():
        return
    rows = records.n_old + np.flatnonzero(is_ambiguous)
    other_rows = matches.ambiguous_rows[is_ambiguous]
    names = differing_names(records, other_rows, rows)
    if outcomes_differ(records.outcomes[other_rows], records.outcomes[rows]).any():
        names.insert(0, records.target)
    raise InputError(
        tr(
            "{file} cannot be added. In {rows}, “{name}” repeats that of a similar earlier row, but the two differ in "
            "{columns}, so it is unclear whether they are one case or two. If they are one case, remove those rows or "
            "ignore the columns that changed. If they are two, give them new identifiers, or make “{name}” the group "
            "column. Nothing was changed.",
            file=file_name,
            rows=counted_rows(len(rows)),
            name=matches.ambiguous_identifier,
            columns=quoted(names),
        )
    )
