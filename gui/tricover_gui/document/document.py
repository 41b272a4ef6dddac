"""The open data, settings, results and selection. Views subscribe to it; it knows none of them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from tricover.errors import InputError
from tricover.files import Writer, write_files
from tricover.text import tr
from tricover_gui.document.run_list import RunList
from tricover_gui.document.worker import Worker

if TYPE_CHECKING:  # the engine is imported in the worker, after the window is up
    from tricover.arrays import Ints
    from tricover.project.file import Project
    from tricover.scoring.batch import Batch
    from tricover.settings.study import Settings
    from tricover.studies.history import Run
    from tricover.studies.results import Results
    from tricover.studies.running import Study
    from tricover.table.table import Table


@dataclass(frozen=True)
class Case:
    """A row of the study's table, or of one of the project's scored batches."""

    row: int
    batch: int | None = None


class _SettingsChange(QUndoCommand):
    """The import options say how the table was read, so settings and table always change together."""

    def __init__(self, document: Document, settings: Settings, table: Table, text: str, gesture: int) -> None:
        super().__init__(text)
        self._document, self._gesture = document, gesture
        self._before, self._after = (document.settings, document.table), (settings, table)

    def id(self) -> int:
        return self._gesture

    def mergeWith(self, other: QUndoCommand) -> bool:
        assert isinstance(other, _SettingsChange)
        self._after = other._after
        return True

    def redo(self) -> None:
        self._document.apply(*self._after, self._gesture)

    def undo(self) -> None:
        self._document.apply(*self._before)


class Document(QObject):
    table_leaving = Signal()  # the last moment to enter what is being typed
    opened = Signal()  # another table; everything else has changed too
    batches_moving = Signal()  # The positions of the scored files are about to mean other files.
    settings_changed = Signal()
    results_changed = Signal()  # also when the method shown changes
    selection_changed = Signal()
    ran = Signal()  # a run has ended, and its results are shown
    written = Signal(Path)  # an export
    project_changed = Signal()  # anything that Save would store
    _arrived = Signal(object)  # from the worker: the results of the methods that are done

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.jobs = Worker(self)  # what the user asked for and can cancel: load, run, score, save, export
        self.chores = Worker(self)  # what the views need: new decisions, plots, explanations
        self.background = Worker(self)  # what nobody waits for: imports, relevance, the recovery copy
        self.undo_stack = QUndoStack(self)
        self.project: Project | None = None
        self.results: Results | None = None
        self.source: Path | None = None  # the data file; a project holds its data and has none
        self.path: Path | None = None  # the project's own file, once it has one
        self.inputs: list[Path] = []  # the data files that were read
        self.selection: Ints | None = None  # rows of the table, sorted
        self.case: Case | None = None  # the one that the Why panel explains
        self._method: str | None = None
        self._run_list = RunList()
        self._arrived.connect(self._show_early, Qt.ConnectionType.QueuedConnection)

    @property
    def table(self) -> Table:
        assert self.project is not None
        return self.project.table

    @property
    def settings(self) -> Settings:
        assert self.project is not None
        return self.project.settings

    @property
    def method(self) -> str:
        """The method that the views show: the user's pick, or else the recommended one."""
        assert self.results is not None
        return self._method if self._method in self.results.outcomes else self.results.recommended

    @property
    def is_out_of_date(self) -> bool:
        if self.results is None or self.project is None:
            return False
        return self.results.settings != self.settings or self.results.study.table is not self.project.table

    @property
    def protected_files(self) -> list[Path | None]:
        """The files that no export may overwrite."""
        return [*self.inputs, self.path]

    def open(self, project: Project, results: Results | None = None) -> None:
        self.project, self.results, self._method = project, results, None
        self.undo_stack.clear()
        self._announce_table()

    def update(self, **changes: object) -> None:
        """Replace fields of the project."""
        assert self.project is not None
        self.project = type(self.project)(**{**vars(self.project), **changes})
        self.project_changed.emit()

    def replace_work(self, runs: tuple[Run, ...], batches: tuple[Batch, ...]) -> None:
        """Take the runs and scored files that a merge has produced."""
        assert self.project is not None
        earlier_decisions = [batch.verdicts for batch in self.project.batches]
        decisions = [batch.verdicts for batch in batches]
        if decisions[: len(earlier_decisions)] != earlier_decisions:
            self.batches_moving.emit()
        self.update(runs=runs, batches=batches)

    def change_settings(self, settings: Settings, text: str, gesture: int = -1) -> None:
        """An undoable step. Steps in a row with the same `gesture` (0 or more), such as one drag, undo together."""
        if settings.reading != self.settings.reading:
            self._read_again(settings, text)
        elif settings != self.settings:
            self.undo_stack.push(_SettingsChange(self, settings, self.table, text, gesture))

    def change_table(self, table: Table, settings: Settings, text: str) -> None:
        """An undoable step to the table as `settings` read it. Earlier results, runs and reviews stay."""
        if table is not self.table:
            self.table_leaving.emit()
        if table is not self.table or settings != self.settings:
            self.undo_stack.push(_SettingsChange(self, settings, table, text, -1))

    def edit(self, text: str, **changes: object) -> None:
        """An undoable change of some settings."""
        self.change_settings(self.settings.changed(**changes), text)

    def apply(self, settings: Settings, table: Table, gesture: int = -1) -> None:
        is_other_table = table is not self.table
        self.update(settings=settings, table=table)
        if is_other_table:
            self._announce_table()
        else:
            self.settings_changed.emit()
        self._decide_again(gesture)

    def show_method(self, method: str) -> None:
        if self.results is not None and method != self.method:
            self._method = method
            self.results_changed.emit()

    def select(self, rows: Ints | None, case: Case | None = None) -> None:
        """Without `case`, Why explains the first of the rows."""
        self.selection = rows if rows is not None and len(rows) else None
        self.case = case or (None if self.selection is None else Case(int(self.selection[0])))
        self.selection_changed.emit()

    def run(self) -> None:
        assert self.project is not None
        table, settings, earlier = self.project.table, self.settings, self.project.study

        def arrived(study: Study) -> None:
            self._arrived.emit(_judged(study, settings)[0])

        def work() -> tuple[Results, Run]:
            from tricover.studies.running import run_study

            reusable = earlier is not None and earlier.table is table and earlier.serves(settings)
            return _judged(earlier if earlier and reusable else run_study(table, settings, arrived=arrived), settings)

        self.jobs.submit("run", work, lambda found: self._finish_run(*found))

    def write(self, path: Path, writer: Writer) -> None:
        """Export one file, as a job."""
        write = partial(write_files, {path: writer}, self.protected_files)
        self.jobs.submit(path, write, lambda _nothing: self.written.emit(path), writes=True)

    def when_decided(self, then: Callable[[], object]) -> None:
        """Go on once the results have followed the last edit, or cannot."""
        if self.chores.has("decide"):
            self.chores.submit("decided", lambda: None, lambda _nothing: self.when_decided(then))
        else:
            then()

    def close(self) -> None:
        workers = (self.jobs, self.chores, self.background)
        for worker in workers:
            worker.cancel()
        for worker in workers:
            worker.close()
        self.undo_stack.clear()  # else it signals from its destructor, when its listeners are gone

    def _announce_table(self) -> None:
        self.chores.cancel()
        self.selection = self.case = None
        for signal in (self.opened, self.settings_changed, self.results_changed, self.selection_changed):
            signal.emit()

    def _read_again(self, settings: Settings, text: str) -> None:
        assert self.project is not None
        study, source = self.project.study, self.source

        def work() -> Table:
            from tricover.reading.reader import read_table

            if study is not None and study.settings.reading == settings.reading:
                return study.table
            if source is None:
                raise InputError(tr("These settings read the data in another way. Open the data file itself first."))
            return read_table(source, settings.reading)

        self.jobs.submit("read again", work, lambda table: self.change_table(table, settings, text))

    def _show_early(self, results: Results) -> None:
        if self.project is not None and self.jobs.has("run") and results.study.table is self.table:
            self._show(results, self.project.runs)
            self.ran.emit()

    def _finish_run(self, results: Results, run: Run) -> None:
        assert self.project is not None
        self._show(results, self._run_list.after_run(self.project.runs, run))
        self._decide_again()  # the losses or K may have changed while it ran
        self.ran.emit()

    def _show(self, results: Results, runs: tuple[Run, ...]) -> None:
        self.results = results
        self.update(study=results.study, result_settings=results.settings, runs=runs)
        self.results_changed.emit()

    def _decide_again(self, gesture: int = -1) -> None:
        """Another K, loss matrix or review budget needs no new search, so the results follow it at once."""
        self.chores.cancel("decide")
        if self.results is None or self.results.settings == self.settings or self.results.study.table is not self.table:
            return
        study, settings = self.results.study, self.settings

        def work() -> tuple[Results, Run] | None:
            return _judged(study, settings) if study.serves(settings) else None

        def done(found: tuple[Results, Run] | None) -> None:
            assert self.project is not None
            if found is not None:
                self._show(found[0], self._run_list.after_edit(self.project.runs, found[1], gesture))

        self.chores.submit("decide", work, done, lambda _message: None)


def _judged(study: Study, settings: Settings) -> tuple[Results, Run]:
    from tricover.studies.history import record_run
    from tricover.studies.results import Results

    results = Results(study, settings)
    return results, record_run(results)
