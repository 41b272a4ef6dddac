"""Where the open project is saved, and whether it has changed since."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tricover.files import write_files
from tricover.progress import advance
from tricover.text import tr
from tricover_gui.document.document import Document
from tricover_gui.system import preferences
from tricover_gui.widgets.messages import ask
from tricover_gui.widgets.paths import choose_output, stem_of

if TYPE_CHECKING:
    from tricover.project.file import Project

SUFFIX = ".tricover"
Step = Callable[[], object]


def store_project(project: Project, path: Path, inputs: list[Path]) -> None:
    """For a worker."""
    from tricover.project.file import write_project

    advance(label=tr("Saving {file}", file=path.name))
    write_files({path: lambda file: write_project(project, file)}, inputs)


class Saver(QObject):
    changed = Signal()  # the path, or whether there are unsaved changes
    saved = Signal(Path)

    def __init__(self, window: QWidget, document: Document) -> None:
        super().__init__(window)
        self._window, self._document = window, document
        self.path: Path | None = None
        self._kept: Project | None = None
        self._is_example = False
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

    def start(self, path: Path | None, kept: Project | None, is_example: bool = False) -> None:
        """`kept` is the state that needs no saving; recovered work has none."""
        self.path, self._kept, self._is_example = path, kept, is_example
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
        """Go on once no unsaved work would be lost without the user's consent."""
        if not self.has_changes:
            then()
            return

        def save_first() -> None:
            self._document.jobs.cancel("run")
            self.save(then)

        question = tr("Save your work on {file}?", file=self.name)
        ask(self._window, question, {tr("Save"): save_first, tr("Discard"): then})

    def _write(self, path: Path, then: Step | None) -> None:
        project, inputs = self._document.project, list(self._document.inputs)
        assert project is not None

        def done(_nothing: None) -> None:
            preferences.add_recent_file(path)
            self.start(path, project)
            self.saved.emit(path)
            if then is not None:
                self.before_leaving(then)  # it may have changed while it was written

        self._document.jobs.submit("save", lambda: store_project(project, path, inputs), done)
