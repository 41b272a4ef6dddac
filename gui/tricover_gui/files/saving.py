"""Where the open project is saved, and whether it has changed since."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile, QObject, Signal
from PySide6.QtWidgets import QWidget

from tricover.progress import advance
from tricover.text import tr
from tricover_gui.document.document import Document
from tricover_gui.files.waiting import Step, Waiter
from tricover_gui.system import preferences
from tricover_gui.widgets.messages import ask
from tricover_gui.widgets.paths import choose_output, stem_of

if TYPE_CHECKING:
    from tricover.project.file import Project
    from tricover.project.merging import Baseline, Clash, Side
    from tricover.scoring.batch import Batch
    from tricover.studies.results import Results

SUFFIX = ".tricover"
LOCK_WAIT_MS = 100


@contextmanager
def _only_writer(path: Path) -> Iterator[None]:
    """Else two windows could each merge with the old file. Where no lock can be made, writing will say why."""
    place = path.resolve()
    lock = QLockFile(str(place.with_name(f".{place.name}.lock")))
    while not lock.tryLock(LOCK_WAIT_MS) and lock.error() == QLockFile.LockError.LockFailedError:
        advance(label=tr("Waiting for someone else to finish saving {file}", file=path.name))
    try:
        yield
    finally:
        lock.unlock()


class Saver(QObject):
    changed = Signal()  # the path, or whether there are unsaved changes
    saved = Signal(Path)

    def __init__(self, window: QWidget, document: Document) -> None:
        super().__init__(window)
        self._window, self._document = window, document
        self.path: Path | None = None
        self.baseline: Baseline | None = None  # what the file at `path` held when it was last read or written
        self.waiter = Waiter(document.jobs)
        self._kept: Project | None = None
        self._is_example = False
        self._again: Step | None = None  # Save was pressed during a save
        document.project_changed.connect(self.changed)

    @property
    def name(self) -> str:
        project = self._document.project
        return self.path.name if self.path else project.table.name if project else ""

    @property
    def has_changes(self) -> bool:
        project, kept = self._document.project, self._kept
        if project is None or kept is None:
            return project is not None
        if project.table is not kept.table or (project.settings, project.batches) != (kept.settings, kept.batches):
            return True
        # An example's first run is no work of the user's.
        return len(project.runs) > 1 if self._is_example else (project.runs, project.study) != (kept.runs, kept.study)

    def start(
        self, path: Path | None, kept: Project | None, baseline: Baseline | None = None, is_example: bool = False
    ) -> None:
        """`kept` is the state that needs no saving; recovered work has none."""
        self.path, self._kept, self.baseline, self._is_example = path, kept, baseline, is_example
        self.changed.emit()

    def save(self, then: Step | None = None) -> None:
        if self.path is None:
            self.save_as(then)
        else:
            self._write(self.path, then)

    def save_as(self, then: Step | None = None) -> None:
        kinds = {SUFFIX: tr("TriCover project")}
        choose_output(self._window, tr("Save"), stem_of(self.name), kinds, lambda path: self._write(path, then))

    def before_leaving(self, then: Step) -> None:
        """Go on once every file is written, and no unsaved work would be lost without the user's consent."""
        jobs = self._document.jobs

        def finish_writing() -> None:
            jobs.cancel("run")
            self.waiter.wait_while(lambda: jobs.is_writing, partial(self._offer_saving, then))

        if not jobs.is_writing:
            self._offer_saving(then)
        elif jobs.has("run"):
            question = tr("A file is waiting to be written until the study ends. Stop the study and write it now?")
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

    def _write(self, path: Path, then: Step | None, side: Side | None = None) -> None:
        from tricover.project.merging import Clash, Saved, save_merged

        project, inputs, jobs = self._document.project, list(self._document.inputs), self._document.jobs
        assert project is not None
        if jobs.has(key := ("save", path)):  # what that one writes is this one's baseline
            self._again = partial(self._write, path, then, side)
            return
        baseline = self.baseline if self.path is not None and path.resolve() == self.path.resolve() else None
        self._again = None

        def work() -> tuple[Saved | Clash, Results | None]:
            with _only_writer(path):
                advance(label=tr("Saving {file}", file=path.name))
                outcome = save_merged(project, path, baseline, inputs, side)
            if side == "theirs" and isinstance(outcome, Saved):
                return outcome, outcome.project.usable_results()
            return outcome, None

        def done(outcome: Saved | Clash, their_results: Results | None) -> None:
            if isinstance(outcome, Clash):
                self._settle(outcome, path, then)
                return
            if outcome.project is not project:
                batches = self._with_later_reviews(project, outcome.project)
                if side == "theirs":
                    self._document.open(outcome.project, their_results)
                self._document.update(batches=batches)
            preferences.add_recent_file(path)
            self.start(path, outcome.project, outcome.baseline)
            self.saved.emit(path)
            if (again := self._again) is not None:
                self._again = None
                again()
            if then is not None:
                self.before_leaving(then)  # it may have changed while it was written

        jobs.submit(key, work, lambda found: done(*found), writes=True)

    def _with_later_reviews(self, sent: Project, merged: Project) -> tuple[Batch, ...]:
        """The user may have reviewed on while the file was merged."""
        from tricover.project.merging import baseline_of, merged_batches

        assert self._document.project is not None
        batches = self._document.project.batches
        return (
            merged.batches
            if batches == sent.batches
            else merged_batches(batches, merged.batches, baseline_of(sent, ""))
        )

    def _settle(self, clash: Clash, path: Path, then: Step | None) -> None:
        self.waiter.give_up()
        answers: dict[str, Step] = {tr("Save as…"): partial(self.save_as, then)}
        if clash.problem:
            question = tr("{file} has changed since you opened it. {problem}", file=path.name, problem=clash.problem)
            answers[tr("Replace")] = partial(self._write, path, then, "ours")
        else:
            question = tr(
                "{file} has been saved with other settings or results since you opened it. Which should it keep? "
                "Either way, it keeps the scored files and reviews of both.",
                file=path.name,
            )
            answers[tr("Keep this window's")] = partial(self._write, path, then, "ours")
            answers[tr("Keep the file's")] = partial(self._write, path, then, "theirs")
        ask(self._window, question, answers)
