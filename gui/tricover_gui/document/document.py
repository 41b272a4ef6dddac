"""The open project, its results and the selection. Views subscribe to the document, which knows none of them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from tricover.errors import InputError
from tricover.files import Writer, write_files
from tricover.text import tr
from tricover_gui.document.run_list import NO_GESTURE, RunRecorder
from tricover_gui.document.worker import Worker

if TYPE_CHECKING:  # The engine is imported in a worker, after the window is up.
    from tricover.arrays import Ints
    from tricover.project.file import Project
    from tricover.project.live import LiveModel
    from tricover.settings.study import Settings
    from tricover.studies.history import Run
    from tricover.studies.preparing import Preparer
    from tricover.studies.results import Results
    from tricover.studies.study import Study
    from tricover.table.table import Table

# All edits during one spell of following share a gesture, so that they leave one entry in the list of runs.
_following_gestures = count(2_000_000)


@dataclass(frozen=True)
class CaseLocation:
    """Where a case is: a row of the study's table, or of one of the project's scored files."""

    row: int
    batch: int | None = None  # the scored file's index in the project


class _Evaluation(NamedTuple):
    """A study's results under some settings, and their entry for the list of runs."""

    results: Results
    run: Run


class _SettingsChange(QUndoCommand):
    """An undoable step. It holds the table too, since the import options among the settings say how that was read."""

    def __init__(self, document: Document, settings: Settings, table: Table, text: str, gesture: int) -> None:
        super().__init__(text)
        self._document = document
        self._gesture = gesture
        self._before = (document.settings, document.table)
        self._after = (settings, table)

    def id(self) -> int:
        """Qt merges consecutive steps that have the same id, unless it is -1."""
        return self._gesture

    def mergeWith(self, other: QUndoCommand) -> bool:
        assert isinstance(other, _SettingsChange)
        self._after = other._after
        return True

    def redo(self) -> None:
        settings, table = self._after
        self._document.apply(settings, table, self._gesture)

    def undo(self) -> None:
        settings, table = self._before
        self._document.apply(settings, table)


class Document(QObject):
    """The state that all views share.

    Attributes
    ----------
    project : Project or None
        All that Save would store. It is immutable, so each change replaces it.
    results : Results or None
        The results that the views show. They may be out of date.
    data_files : dict of str to Path
        The files that the project's tables were read from, by their checksums.
    path : Path or None
        The project's own file, once it has one.
    inputs : list of Path
        Every data file that was read for the project.
    selection : ndarray of shape (selected rows,) or None
        The selected rows of the table, sorted.
    case : CaseLocation or None
        The case that the Why panel explains.
    refusal : str
        Why the results could not follow the last edit, if the settings were refused.
    jobs : Worker
        Does what the user asked for and can cancel: opening, running, scoring, saving and exporting.
    chores : Worker
        Does what the views need: new decisions, plots and explanations.
    background : Worker
        Does what nobody waits for: imports, the attributes' relevance and the recovery copy.
    """

    table_leaving = Signal()  # Another table is coming, so this is the last moment to enter what is being typed.
    opened = Signal()  # There is another table, and everything else has changed too.
    batches_moving = Signal()  # The indices of the scored files are about to mean other files.
    settings_changed = Signal()
    results_changed = Signal()  # The results have changed, or the method that is shown.
    selection_changed = Signal()
    ran = Signal()  # A run has produced results, and they are shown.
    written = Signal(Path)  # An export is complete.
    project_changed = Signal()  # Something that Save would store has changed.
    _partial_results_ready = Signal(object)  # from the worker, with the results of the methods that are done

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.jobs = Worker(self)
        self.chores = Worker(self)
        self.background = Worker(self)
        self.undo_stack = QUndoStack(self)
        self.project: Project | None = None
        self.results: Results | None = None
        self.data_files: dict[str, Path] = {}
        self.path: Path | None = None
        self.inputs: list[Path] = []
        self.selection: Ints | None = None
        self.case: CaseLocation | None = None
        self.refusal = ""
        self._is_edited = False  # since the project was opened
        self._earlier_study: Study | None = None  # the one before the last run, so that Undo needs no run
        self._following_gesture: int | None = None  # set while quick studies are run again by themselves
        self._picked_method: str | None = None
        self._run_recorder = RunRecorder()
        self._preparer: Preparer | None = None
        self._partial_results_ready.connect(self._show_partial_results, Qt.ConnectionType.QueuedConnection)

    @property
    def preparer(self) -> Preparer:
        """It spares the list of attributes, the estimate of the time and the run from each preparing the table."""
        from tricover.studies.preparing import Preparer

        if self._preparer is None:
            self._preparer = Preparer()
        return self._preparer

    @property
    def table(self) -> Table:
        return self._open_project.table

    @property
    def source(self) -> Path | None:
        """The data file. A project that was opened from its own file has none, nor has a table that was updated."""
        if self.project is None:
            return None
        return self.data_files.get(self.project.table.checksum)

    @property
    def settings(self) -> Settings:
        return self._open_project.settings

    @property
    def method(self) -> str:
        """The method that the views show: the one that the user picked, or else the recommended one."""
        assert self.results is not None
        if self._picked_method in self.results.outcomes:
            return self._picked_method
        return self.results.recommended

    @property
    def has_current_results(self) -> bool:
        return self.results is not None and not self.is_out_of_date

    @property
    def is_out_of_date(self) -> bool:
        """Whether the results were made with other settings, or another table, than the project has now."""
        if self.results is None or self.project is None:
            return False
        return self.results.settings != self.settings or self.results.study.table is not self.table

    @property
    def protected_files(self) -> list[Path | None]:
        """The files that no export may overwrite."""
        return [*self.inputs, self.path]

    @property
    def _open_project(self) -> Project:
        assert self.project is not None
        return self.project

    def open(self, project: Project, results: Results | None = None) -> None:
        self.project = project
        self.results = results
        self._picked_method = None
        self._is_edited = False
        self.undo_stack.clear()
        self._announce_new_table()

    def update(self, **changes: Any) -> None:
        """Replace fields of the project. This cannot be undone."""
        self.project = replace(self._open_project, **changes)
        self.project_changed.emit()

    def replace_work(self, merged: Project) -> None:
        """Take the runs, scored files and live models that a merge has produced."""
        earlier_decisions = [batch.decisions for batch in self._open_project.batches]
        decisions = [batch.decisions for batch in merged.batches]
        if decisions[: len(earlier_decisions)] != earlier_decisions:
            self.batches_moving.emit()
        self.update(runs=merged.runs, batches=merged.batches, live_models=merged.live_models)

    def make_live(self, name: str | None = None) -> None:
        """Let a kept model or a method of the results decide new cases from now on. None stands for the candidate."""
        from tricover.project.live import made_live
        from tricover.project.updates import candidate_method, model_named

        def submit() -> None:
            project = self._open_project
            results = self.results
            chosen_name = name
            if name is None and results is not None and project.live_models:
                chosen_name = candidate_method(project, results)
            self.jobs.submit("make live", partial(model_named, project, results, chosen_name), done)

        def done(model: LiveModel) -> None:
            self.update(live_models=made_live(self._open_project.live_models, model))

        self.when_decided(submit)

    def edit(self, text: str, **changes: object) -> None:
        """Change some settings, as an undoable step named `text`."""
        self.change_settings(self.settings.changed(**changes), text)

    def change_settings(self, settings: Settings, text: str, gesture: int = NO_GESTURE) -> None:
        """Replace the settings, as an undoable step named `text`.

        Consecutive steps with the same `gesture`, such as those of one drag, are undone together.
        """
        if settings.reading != self.settings.reading:
            self._read_table_again(settings, text)
        elif settings != self.settings:
            self.undo_stack.push(_SettingsChange(self, settings, self.table, text, gesture))

    def change_table(self, table: Table, settings: Settings, text: str) -> None:
        """Replace the table and the settings that read it, as an undoable step. Results, runs and reviews stay."""
        if table is not self.table:
            self.table_leaving.emit()
        if table is not self.table or settings != self.settings:
            self.undo_stack.push(_SettingsChange(self, settings, table, text, NO_GESTURE))

    def apply(self, settings: Settings, table: Table, gesture: int = NO_GESTURE) -> None:
        """Carry out a step of the undo stack, forwards or backwards."""
        is_new_table = table is not self.table
        self._is_edited = True
        self.update(settings=settings, table=table)
        if is_new_table:
            self._announce_new_table()
        else:
            self.settings_changed.emit()
        self._decide_again(gesture)

    def show_method(self, method: str) -> None:
        if self.results is not None and method != self.method:
            self._picked_method = method
            self.results_changed.emit()

    def set_following(self, is_following: bool) -> None:
        """While following, an edit that needs a new study gets one without a Run, if it is quick."""
        self._following_gesture = next(_following_gestures) if is_following else None
        if is_following:
            self._decide_again()

    def select(self, rows: Ints | None, case: CaseLocation | None = None) -> None:
        """Select rows of the table, and the case for Why to explain. By default that is the first of the rows."""
        if rows is not None and len(rows) == 0:
            rows = None
        if case is None and rows is not None:
            case = CaseLocation(int(rows[0]))
        self.selection = rows
        self.case = case
        self.selection_changed.emit()

    def run(self) -> None:
        """Run the study as a job. The last study is reused if it serves the present settings."""
        project = self._open_project
        settings = project.settings

        def show_finished_methods(partial_study: Study) -> None:
            self._partial_results_ready.emit(_evaluate(partial_study, settings).results)

        def work() -> _Evaluation:
            from tricover.project.updates import run_against

            study = reusable_study(project)
            if study is None:
                study = run_against(project.live_model(), project.table, settings, self.preparer, show_finished_methods)
            return _evaluate(study, settings)

        self.jobs.submit("run", work, self._finish_run)

    def write(self, path: Path, writer: Writer) -> None:
        """Export one file, as a job."""
        work = partial(write_files, {path: writer}, self.protected_files)
        self.jobs.submit(path, work, lambda _nothing: self.written.emit(path), writes=True)

    def when_decided(self, then: Callable[[], object]) -> None:
        """Call `then` once the results have followed the last edit, or have turned out to need a new run."""
        if self.chores.has("decide"):
            # An empty chore queues up behind the decisions.
            self.chores.submit("decided", lambda: None, lambda _nothing: self.when_decided(then))
        else:
            then()

    def close(self) -> None:
        """Stop the workers. All are cancelled first, so that they wind down side by side."""
        workers = (self.jobs, self.chores, self.background)
        for worker in workers:
            worker.cancel()
        for worker in workers:
            worker.close()
        self.undo_stack.clear()  # Otherwise it signals from its destructor, when its listeners are gone.

    def _announce_new_table(self) -> None:
        self.chores.cancel()
        self._preparer = None  # It holds the previous table.
        self._earlier_study = None
        self.selection = None
        self.case = None
        self.opened.emit()
        self.settings_changed.emit()
        self.results_changed.emit()
        self.selection_changed.emit()

    def _read_table_again(self, settings: Settings, text: str) -> None:
        """Change to settings with other import options, once a job has got the table as they read it."""
        study = self._open_project.study
        source = self.source
        checksum = self.table.checksum

        def work() -> Table:
            from tricover.reading.reader import read_table

            if study is not None and study.settings.reading == settings.reading and study.table.checksum == checksum:
                return study.table
            if source is None:
                raise InputError(tr("These settings have other import options. Open the original data file first."))
            return read_table(source, settings.reading)

        def done(table: Table) -> None:
            if source is not None and (study is None or table is not study.table):
                self.data_files[table.checksum] = source  # The file may have changed since it was first read.
            self.change_table(table, settings, text)

        self.jobs.submit("read again", work, done)

    def _show_partial_results(self, results: Results) -> None:
        if self.project is not None and self.jobs.has("run") and results.study.table is self.table:
            self._show_results(results, self.project.runs)
            self.ran.emit()

    def _finish_run(self, evaluation: _Evaluation) -> None:
        runs = self._run_recorder.after_run(self._open_project.runs, evaluation.run)
        self._show_results(evaluation.results, runs)
        self._decide_again()  # The losses or K may have changed while it ran.
        self.ran.emit()

    def _show_results(self, results: Results, runs: tuple[Run, ...]) -> None:
        if self.results is not None and results.study.settings != self.results.study.settings:
            self._earlier_study = self.results.study
        self.results = results
        self.update(study=results.study, result_settings=results.settings, runs=runs)
        self.results_changed.emit()

    def _decide_again(self, gesture: int = NO_GESTURE) -> None:
        """Bring the results up to date if that needs no Run, as with another K, loss matrix or review budget."""
        self.chores.cancel("decide")
        self.refusal = ""
        if self.results is None or self.results.settings == self.settings:
            return
        project = self._open_project
        if self.results.study.table is not project.table:
            return
        studies = (self.results.study, self._earlier_study)
        # Merely looking at a saved project must not replace its study, so following starts with the first edit.
        may_run = self._following_gesture is not None and self._is_edited and not self.jobs.has("run")
        if self._following_gesture is not None:
            gesture = self._following_gesture
        preparer = self.preparer

        def work() -> _Evaluation | None:
            study = _serving_study(studies, project)
            if study is None and may_run:
                study = _instant_study(project, preparer)
            return None if study is None else _evaluate(study, project.settings)

        def done(evaluation: _Evaluation | None) -> None:
            if evaluation is not None:
                runs = self._run_recorder.after_edit(self._open_project.runs, evaluation.run, gesture)
                self._show_results(evaluation.results, runs)

        def note_refusal(message: str) -> None:
            self.refusal = message

        # Settings that are refused leave the results out of date, and the next Run says why.
        self.chores.submit("decide", work, done, refused=note_refusal)


def reusable_study(project: Project) -> Study | None:
    """Return the project's last study if results for its present table and settings need no new one."""
    study = project.study
    if study is None or study.table is not project.table or not study.serves(project.settings):
        return None
    is_from_earlier_version = study.model.stamp is None
    if is_from_earlier_version and project.settings == project.result_settings:  # Run then asks for today's models.
        return None
    return study


def _serving_study(studies: Iterable[Study | None], project: Project) -> Study | None:
    """Return the first of the studies that gives results for the project's present table and settings."""
    for study in studies:
        if study is not None and study.table is project.table and study.serves(project.settings):
            return study
    return None


def _instant_study(project: Project, preparer: Preparer) -> Study | None:
    """Run the project's study if that takes only a moment."""
    from tricover.project.updates import run_against
    from tricover.studies.estimate import is_instant

    if not is_instant(project.table, project.settings, preparer):
        return None
    return run_against(project.live_model(), project.table, project.settings, preparer)


def _evaluate(study: Study, settings: Settings) -> _Evaluation:
    from tricover.studies.history import record_run
    from tricover.studies.results import Results

    results = Results(study, settings)
    return _Evaluation(results, record_run(results))
