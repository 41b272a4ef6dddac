"""Reading what the window opens: data files, examples, projects and settings. All of it runs in a worker."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from tricover.decision.stated_losses import action_loss_of
from tricover.disk.leftovers import clean_folder
from tricover.errors import InputError
from tricover.features.spelling import spelled_as_in
from tricover.features.target import target_classes
from tricover.progress import part
from tricover.project.baseline import Baseline, baseline_from_json, baseline_of, checksum_of
from tricover.project.file import Project, read_project
from tricover.project.live import live_model_of
from tricover.reading.reader import read_table
from tricover.scoring.refitting import refitted_results
from tricover.settings.file import read_settings
from tricover.settings.reading import Reading
from tricover.settings.study import Settings
from tricover.studies.results import Results
from tricover.table.roles import suggested_target
from tricover.table.table import Table, name_key
from tricover.text import tr

READING_SHARE = 0.8  # of the progress of opening a project


class LoadedProject(NamedTuple):
    """A project that is ready for the document to open."""

    project: Project
    results: Results | None = None
    baseline: Baseline | None = None  # what its file holds, if it has one


def load_data(path: Path, reading: Reading | None) -> LoadedProject:
    """Start a project from a data file, with the likeliest column as its target."""
    table = read_table(path, reading)
    settings = Settings(target=suggested_target(table), reading=reading or Reading())
    return LoadedProject(Project(table, settings))


def could_continue(project: Project | None, table: Table) -> bool:
    """Return whether the table may be meant for a project in service, since it has the same columns and other rows."""
    if project is None or not project.live_models or table.checksum == project.table.checksum:
        return False
    keys = {name_key(column.name) for column in table.columns}
    return all(name_key(column.name) in keys for column in project.table.columns)


def load_example(data_file: Path, settings_file: Path) -> LoadedProject:
    settings = read_settings(settings_file)
    table = read_table(data_file, settings.reading)
    return LoadedProject(Project(table, settings))


def load_project(path: Path) -> LoadedProject:
    clean_folder(path.resolve().parent)
    checksum = checksum_of(path)  # It comes first, so that a save during the reading counts as a change.
    project, results = _read_with_results(path)
    return LoadedProject(project, results, baseline_of(project, checksum))


def load_recovery_copy(path: Path, stored_baseline: Mapping[str, Any]) -> LoadedProject:
    project, results = _read_with_results(path)
    return LoadedProject(project, results, baseline_from_json(stored_baseline, project))


def _read_with_results(path: Path) -> tuple[Project, Results | None]:
    with part(READING_SHARE, tr("Reading {file}", file=path.name)):
        project = read_project(path)
    results = project.usable_results()
    if results is not None:
        with part(1 - READING_SHARE):
            refitted_results(results)  # They are cached, so the window need not wait for them later.
        if not project.live_models and any(batch.source.rows > 1 for batch in project.batches):
            # TriCover 4.0 and earlier kept no live model. This is the one that would have decided the next file.
            project = replace(project, live_models=(live_model_of(results),))
    return project, results


def load_with_reading(source: Path, settings: Settings, reading: Reading) -> tuple[Table, Settings]:
    """Read the data file with other import options, and drop the settings of any columns that it no longer has."""
    table = read_table(source, reading)
    column_keys = {name_key(column.name) for column in table.columns}
    settings = settings.with_column_names(lambda name: name if name_key(name) in column_keys else None)
    settings = settings.changed(reading=reading)
    if settings.target is None:
        settings = settings.changed(target=suggested_target(table), task="auto", losses=None, methods=())
    return table, spelled_as_in(table, settings)


def load_settings(path: Path, project: Project, source: Path | None) -> tuple[Table, Settings]:
    """Read a settings file for the open project. The table is read again if the file has other import options."""
    settings = read_settings(path)
    table = project.table
    if settings.reading != project.settings.reading:
        if source is not None:
            table = read_table(source, settings.reading)
        elif settings.reading == Reading():  # The file says nothing about reading the data.
            settings = settings.changed(reading=project.settings.reading)
        else:
            raise InputError(
                tr(
                    "These settings have different import options, so the data must be read again. Open the original "
                    "data "
                    "file first."
                )
            )

    settings = settings.changed(target=settings.target or project.settings.target)
    settings = spelled_as_in(table, settings)
    _check_losses(table, settings)
    return table, settings


def _check_losses(table: Table, settings: Settings) -> None:
    """Refuse losses that do not fit the table's classes or columns."""
    if settings.losses is None:
        return
    classes = target_classes(table, settings)
    if classes:
        action_loss_of(table, settings, classes)
