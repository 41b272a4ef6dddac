"""Updating a project: a longer or another table under the same settings, and the study of it."""

from collections.abc import Callable
from dataclasses import replace

from tricover.decision.stated import decision_rule
from tricover.errors import InputError
from tricover.features.spelling import spelled_as_in
from tricover.features.target import target_classes
from tricover.progress import part
from tricover.project.file import Project
from tricover.project.live import LiveModel, live_model_of, made_live
from tricover.reading.name_matching import match_names
from tricover.scoring.batch import Batch
from tricover.scoring.class_names import with_class_names
from tricover.settings.study import Settings
from tricover.studies.history import record_run
from tricover.studies.preparing import Preparer
from tricover.studies.results import Results
from tricover.studies.running import run_study
from tricover.studies.study import Study
from tricover.table.table import Table
from tricover.text import quoted, tr
from tricover.updating.identifier_roles import with_identifiers_ignored
from tricover.updating.new_cases import NewCases, cases_of_batch
from tricover.updating.trial import with_trial

TRIAL_SHARE = 0.3  # of the progress bar


def model_named(project: Project, results: Results | None, name: str | None) -> LiveModel:
    """Return the kept model with this identifier, or the results' method of this name.

    None stands for the live model, or if there is none yet, for the recommended method.
    """
    live_model = project.live_model()
    if live_model is not None and name in (None, live_model.id):
        return live_model
    for model in project.live_models:
        if model.id == name:
            return model
    assert results is not None
    return live_model_of(results, name)


def candidate_method(project: Project, results: Results) -> str:
    """Return the method that is to succeed the live model. Other losses alone are no reason to change the method."""
    live = project.live_models[-1].policy
    if live.model is results.study.model and live.method_name in results.methods:
        return live.method_name
    return results.recommended


def scored_cases_to_add(project: Project) -> list[NewCases]:
    """Return the project's scored files that have outcomes, and that its table does not have with those outcomes."""
    additions = [cases_of_batch(batch) for batch in project.batches if _has_outcomes(batch, project.settings)]
    return [cases for cases in additions if cases.key not in project.table.added_files]


def _has_outcomes(batch: Batch, settings: Settings) -> bool:
    return batch.policy.dataset.schema.target == settings.target and len(batch.evaluated_rows) > 0


def as_replacement(table: Table, project: Project, preparer: Preparer) -> tuple[Table, Settings]:
    """Return the table and the project's settings, made to fit each other. Refuse a table that they cannot fit."""
    if table.checksum and table.checksum == project.table.checksum:
        raise InputError(tr("The project already uses the data in {file}. Nothing was changed.", file=table.name))
    matches = match_names(table.name, table.names, project.table.names)
    kept_names = [column.name for column in project.table.columns if not project.settings.is_unused(column.name)]
    missing_names = [name for name in kept_names if name not in matches]
    if missing_names:
        raise InputError(
            tr(
                "{file} lacks columns that the project has: {names}. Add them, or ignore them in the project first. "
                "Nothing was changed.",
                file=table.name,
                names=quoted(missing_names, 20),
            )
        )

    def name_in_table(name: str) -> str | None:
        old_column = project.table.find(name)
        return None if old_column is None else matches.get(old_column.name)

    settings = project.settings.with_column_names(name_in_table)
    table = _with_class_names(table, project)
    table, settings = with_identifiers_ignored(project.table, table, spelled_as_in(table, settings))
    decision_rule(settings, preparer.dataset(table, settings).dataset)  # refuses other classes than the losses name
    return table, settings


def _with_class_names(table: Table, project: Project) -> Table:
    """Return the table with any display names in its target replaced by the project's classes."""
    settings = project.settings
    target = table.find(settings.target or "")
    if target is None or not settings.display_names:
        return table
    outcomes = with_class_names(target, target_classes(project.table, settings), settings.display_names)
    return replace(table, columns=tuple(outcomes if column is target else column for column in table.columns))


def run_against(
    previous: LiveModel | None,
    table: Table,
    settings: Settings,
    preparer: Preparer | None = None,
    arrived: Callable[[Study], object] | None = None,
) -> Study:
    """Run the study, and compare it with the `previous` model if the table has rows which that has not seen."""
    if previous is None or previous.policy.dataset.table is table:
        return run_study(table, settings, arrived=arrived, preparer=preparer)
    # No part of the study is shown early, since its verdict depends on the comparison.
    with part(1 - TRIAL_SHARE):
        study = run_study(table, settings, preparer=preparer)
    with part(TRIAL_SHARE):
        return with_trial(study, previous.policy)


def updated_project(project: Project, previous: LiveModel, results: Results) -> Project:
    """Return the project with the results of an update. Their model is live, and the previous one can be restored."""
    live_models = made_live(made_live(project.live_models, previous), live_model_of(results))
    return replace(
        project,
        table=results.study.table,
        settings=results.settings,
        study=results.study,
        result_settings=results.settings,
        runs=(*project.runs, record_run(results)),
        live_models=live_models,
    )
