"""Saving the open project: where it goes, whether it has changed since, and the questions that a merge raises."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tricover.files import PROJECT_SUFFIX
from tricover.progress import advance
from tricover.text import tr
from tricover_gui.document.document import Document
from tricover_gui.files.waiting import Step, Waiter
from tricover_gui.system import preferences
from tricover_gui.widgets.messages import ask
from tricover_gui.widgets.paths import choose_output, stem_of

if TYPE_CHECKING:  # The engine is imported only after the window is up.
    from tricover.project.baseline import Baseline
    from tricover.project.file import Project
    from tricover.project.saving import Answers, OpenConflict, Saved, SaveResult, Unreadable
    from tricover.studies.results import Results


class Saver(QObject):
    """Save and Save as. The argument `then` is a step, such as quitting, that follows a successful save."""

    changed = Signal()  # the path, or whether there are unsaved changes
    saved = Signal(Path)

    def __init__(self, window: QWidget, document: Document) -> None:
        super().__init__(window)
        self._window = window
        self._document = document
        self.baseline: Baseline | None = None  # what the project's file held when it was last read or written
        self.waiter = Waiter(document.jobs)
        self._saved_project: Project | None = None
        self._is_example = False
        self._next_save: Step | None = None  # Save was pressed during a save.
        document.project_changed.connect(self.changed)

    @property
    def name(self) -> str:
        """The name of the project's file, or of its data if it has not been saved."""
        if self._document.path is not None:
            return self._document.path.name
        if self._document.project is not None:
            return self._document.table.name
        return ""

    @property
    def has_changes(self) -> bool:
        project = self._document.project
        saved = self._saved_project
        if project is None:
            return False
        if saved is None:
            return True
        if project.table is not saved.table or project.settings != saved.settings or project.batches != saved.batches:
            return True
        if project.live_models != saved.live_models:
            return True
        if self._is_example:
            return len(project.runs) > 1  # An example's first run is no work of the user's.
        return project.runs != saved.runs or project.study is not saved.study

    def track(
        self,
        path: Path | None,
        saved_project: Project | None,
        baseline: Baseline | None = None,
        is_example: bool = False,
    ) -> None:
        """Set the project's file, and the state that needs no saving. Recovered work has no such state."""
        self._document.path = path
        self._saved_project = saved_project
        self.baseline = baseline
        self._is_example = is_example
        self.changed.emit()

    def save(self, then: Step | None = None) -> None:
        if self._document.path is None:
            self.save_as(then)
        else:
            self._write(self._document.path, then)

    def save_as(self, then: Step | None = None) -> None:
        kinds = {PROJECT_SUFFIX: tr("TriCover project")}
        choose_output(self._window, tr("Save"), stem_of(self.name), kinds, partial(self._write, then=then))

    def before_leaving(self, then: Step) -> None:
        """Go on once every file is written, and no unsaved work would be lost without the user's consent."""
        jobs = self._document.jobs

        def finish_writing() -> None:
            jobs.cancel("run")
            self.waiter.wait_while(lambda: jobs.is_writing, partial(self._offer_saving, then))

        if not jobs.is_writing:
            self._offer_saving(then)
        elif jobs.has("run"):
            question = tr("A file will be saved when the study ends. Do you want to stop the study and save it now?")
            ask(self._window, question, {tr("Stop the study"): finish_writing})
        else:
            finish_writing()

    def _offer_saving(self, then: Step) -> None:
        if not self.has_changes:
            then()
            return

        def save_first() -> None:
            self._document.jobs.cancel("run")
            self.save(then)

        question = tr("Save your work on {file}?", file=self.name)
        ask(self._window, question, {tr("Save"): save_first, tr("Discard"): then})

    def _write(self, path: Path, then: Step | None, answers: Answers | None = None) -> None:
        from tricover.project.saving import OpenConflict, Saved, save_as, save_merged

        jobs = self._document.jobs
        job_key = ("save", path)
        if jobs.has(job_key):  # What the save under way writes is this one's baseline, so this one must wait.
            self._next_save = partial(self._write, path, then, answers)
            return
        self._next_save = None

        project = self._document.project
        assert project is not None
        inputs = list(self._document.inputs)
        baseline = self.baseline if self._is_own_file(path) else None

        def work() -> tuple[SaveResult, Results | None]:
            advance(label=tr("Saving {file}", file=path.name))
            if baseline is None:
                return save_as(project, path, inputs), None
            result = save_merged(project, path, baseline, inputs, answers)
            if isinstance(result, Saved) and result.has_their_study:
                return result, result.project.usable_results()
            return result, None

        def done(outcome: tuple[SaveResult, Results | None]) -> None:
            result, their_results = outcome
            if isinstance(result, Saved):
                self._show_merged(project, result, their_results)
                self._finish(path, result, then)
            elif isinstance(result, OpenConflict):
                self._ask_about_conflict(result, path, then)
            else:
                self._offer_another_name(result, path, then)

        jobs.submit(job_key, work, done, writes=True)

    def _is_own_file(self, path: Path) -> bool:
        own_path = self._document.path
        return own_path is not None and path.resolve() == own_path.resolve()

    def _show_merged(self, sent: Project, saved: Saved, their_results: Results | None) -> None:
        """Bring what the save took from the file into the window, beside what the user has done in the meantime."""
        from tricover.project.merging import with_later_edits

        if saved.project is sent:
            return
        document = self._document
        assert document.project is not None
        project = with_later_edits(saved.project, sent, document.project)
        if project.table is document.table:
            document.replace_work(project)
            return
        document.open(project, their_results)

    def _finish(self, path: Path, saved: Saved, then: Step | None) -> None:
        preferences.add_recent_file(path)
        self.track(path, saved.project, saved.baseline)
        self.saved.emit(path)
        next_save = self._next_save
        self._next_save = None
        if next_save is not None:
            next_save()
        if then is not None:
            self.before_leaving(then)  # The project may have changed while it was written.

    def _ask_about_conflict(self, conflict: OpenConflict, path: Path, then: Step | None) -> None:
        from tricover_gui.files.conflicts import question_about

        self.waiter.give_up()
        question = question_about(conflict, path.name)
        choices: dict[str, Step] = {
            tr("Save as…"): partial(self.save_as, then),
            question.for_ours: partial(self._write, path, then, conflict.answered("ours")),
            question.for_theirs: partial(self._write, path, then, conflict.answered("theirs")),
        }
        ask(self._window, question.text, choices)

    def _offer_another_name(self, unreadable: Unreadable, path: Path, then: Step | None) -> None:
        self.waiter.give_up()
        text = tr("{file} has changed since you opened it. {problem}", file=path.name, problem=unreadable.problem)
        ask(self._window, text, {tr("Save as…"): partial(self.save_as, then)})
