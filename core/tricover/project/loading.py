"""From files to what the document opens. All of it runs in a worker."""

from pathlib import Path

from tricover.decision.stated_losses import action_loss_of
from tricover.errors import InputError
from tricover.features.schema import spelled_as_in, target_classes
from tricover.progress import part
from tricover.project.file import Project, read_project
from tricover.reading.reader import read_table
from tricover.scoring.refitting import refitted_results
from tricover.settings.file import read_settings
from tricover.settings.reading import Reading
from tricover.settings.study import Settings
from tricover.studies.results import Results
from tricover.table.roles import suggested_target
from tricover.table.table import Table, name_key
from tricover.text import tr

Opened = tuple[Project, Results | None]


def load_data(path: Path, reading: Reading | None) -> Opened:
    table = read_table(path, reading)
    return Project(table, Settings(target=suggested_target(table), reading=reading or Reading())), None


def load_example(data: Path, settings_file: Path) -> Opened:
    settings = read_settings(settings_file)
    return Project(read_table(data, settings.reading), settings), None


def load_project(path: Path) -> Opened:
    with part(0.8, tr("Reading {file}", file=path.name)):
        project = read_project(path)
    results = project.usable_results()
    if results is not None:
        with part(0.2):
            refitted_results(results)  # here, so that the window need not wait for it later
    return project, results


def load_again(source: Path, settings: Settings, reading: Reading) -> tuple[Table, Settings]:
    """The same file read in another way, with the settings that still apply."""
    table = read_table(source, reading)
    present = {name_key(column.name) for column in table.columns}
    kept = settings.with_column_names(lambda name: name if name_key(name) in present else None)
    kept = kept.changed(reading=reading)
    if kept.target is None:
        kept = kept.changed(target=suggested_target(table), task="auto", losses=None, methods=())
    return table, spelled_as_in(table, kept)


def load_settings(path: Path, project: Project, source: Path | None) -> tuple[Table, Settings]:
    """The table is read again if the settings ask for another reading."""
    settings, table = read_settings(path), project.table
    if settings.reading != project.settings.reading:
        if source is not None:
            table = read_table(source, settings.reading)
        elif settings.reading == Reading():
            settings = settings.changed(reading=project.settings.reading)
        else:
            raise InputError(tr("These settings read the data in another way. Open the data file itself first."))
    settings = spelled_as_in(table, settings.changed(target=settings.target or project.settings.target))
    if settings.losses is not None and (classes := target_classes(table, settings)):
        action_loss_of(table, settings, classes)
    return table, settings
