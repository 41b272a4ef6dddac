"""The steps of an update that `tricover.update` and the command share."""

from collections.abc import Sequence
from typing import NamedTuple

from tricover.arrays import Ints
from tricover.conversions import Data, cases_of
from tricover.errors import InputError
from tricover.progress import part
from tricover.project.file import Project
from tricover.project.live import LiveModel
from tricover.project.updates import as_replacement, run_against, scored_cases_to_add, updated_project
from tricover.settings.reading import Reading
from tricover.studies.preparing import Preparer
from tricover.studies.results import Results
from tricover.table.table import Table
from tricover.text import tr
from tricover.updating.adding import with_new_cases
from tricover.updating.new_cases import cases_of_file

READING_SHARE = 0.1  # of the progress bar


class Update(NamedTuple):
    project: Project
    results: Results
    notices: Sequence[str]  # on what was added, and on the study
    sources: Sequence[Table] = ()  # the cells of each source, as they were typed
    added_rows: Sequence[Ints] = ()  # of each source


def add_and_study(project: Project, previous: LiveModel, sources: Sequence[Data], reading: Reading) -> Update:
    """Study the project's rows with those of the `sources`, or if there are none, with those of its scored files."""
    with part(READING_SHARE, tr("Reading the file")):
        classes = previous.policy.dataset.schema.classes
        additions = [cases_of_file(cases_of(previous.policy, source, reading).source, classes) for source in sources]
        additions = additions or scored_cases_to_add(project)
        if not additions:
            raise InputError(
                tr("The project has no scored file with new outcomes. Give a file of cases whose outcomes are known.")
            )
        table, settings, added_rows = with_new_cases(project.table, project.settings, previous.policy, additions)
    with part(1 - READING_SHARE):
        results = Results(run_against(previous, table, settings), settings)
    notices = (*table.notices[len(project.table.notices) :], *results.study.notices)
    cells = [addition.source for addition in additions]
    return Update(updated_project(project, previous, results), results, notices, cells, added_rows)


def replace_and_study(project: Project, previous: LiveModel, table: Table, reading: Reading) -> Update:
    """Study this table, which was read with these import options, in place of the project's."""
    preparer = Preparer()
    table, settings = as_replacement(table, project, preparer)
    settings = settings.changed(reading=reading)
    results = Results(run_against(previous, table, settings, preparer), settings)
    return Update(updated_project(project, previous, results), results, (*table.notices, *results.study.notices))
