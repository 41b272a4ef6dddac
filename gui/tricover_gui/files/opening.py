"""Opening data, projects, examples and settings, without losing the work that is open."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tricover.examples import Example
from tricover.files import PROJECT_SUFFIX
from tricover.progress import advance
from tricover.text import tr
from tricover_gui.document.document import Document
from tricover_gui.files.recovery import RecoveryCopy
from tricover_gui.files.saving import Saver
from tricover_gui.files.waiting import Step
from tricover_gui.system import preferences
from tricover_gui.system.interpreter import load_engine
from tricover_gui.widgets.controls import finish_typing
from tricover_gui.widgets.messages import ask, is_asking, show_error
from tricover_gui.widgets.paths import DATA_PATTERNS, choose_input

if TYPE_CHECKING:
    from tricover.project.file import Project
    from tricover.settings.reading import Reading
    from tricover.settings.study import Settings
    from tricover.table.table import Table
    from tricover_gui.files.loading import LoadedProject


class Opener(QObject):
    """The File menu's ways of opening something.

    Each has a `load` step, which runs in a worker, and a `show` step, which runs on the window's thread. The module
    `loading` imports the engine, which is slow, so it is imported only inside the steps.
    """

    recovered = Signal(RecoveryCopy)
    # A data file was opened while a model is live, and the user wants it in that project.
    adding = Signal(Path)
    replacing = Signal(Path)

    def __init__(self, window: QWidget, document: Document, saver: Saver) -> None:
        super().__init__(window)
        self._window = window
        self._document = document
        self._saver = saver
        self.example: Example | None = None  # the example that is open, if any

    def choose(self) -> None:
        choose_input(self._window, tr("Open"), f"{DATA_PATTERNS} *{PROJECT_SUFFIX}", self.open)

    def choose_with_options(self) -> None:
        choose_input(self._window, tr("Open"), DATA_PATTERNS, self._ask_for_import_options)

    def open(self, path: Path, reading: Reading | None = None) -> None:
        """Open a project or a data file. `reading` holds the import options of a data file."""
        if path.suffix.lower() == PROJECT_SUFFIX:
            self._open_project(path)
        else:
            self._open_data(path, reading)

    def open_example(self, example: Example) -> None:
        def load() -> LoadedProject:
            from tricover_gui.files.loading import load_example

            return load_example(example.data, example.settings)

        def show(loaded: LoadedProject) -> None:
            self._show_project(loaded, example.data, example)
            self._saver.track(None, loaded.project, is_example=True)
            self._document.run()

        self._replace_project(load, show)

    def recover(self, copy: RecoveryCopy) -> None:
        def load() -> LoadedProject:
            from tricover_gui.files.loading import load_recovery_copy

            return load_recovery_copy(copy.path, copy.stored_baseline)

        def show(loaded: LoadedProject) -> None:
            self._show_project(loaded, source=None)
            self._document.inputs = copy.inputs
            self._saver.track(copy.project_path, None, loaded.baseline)
            self.recovered.emit(copy)

        self._replace_project(load, show)

    def change_reading(self) -> None:
        """Ask for other import options, and read the open data file again with them."""
        from tricover_gui.dialogs.import_preview import ImportDialog
        from tricover_gui.files.loading import load_with_reading

        document = self._document
        source = document.source
        assert source is not None

        def read_again(reading: Reading) -> None:
            self._change_table(partial(load_with_reading, source, document.settings, reading), tr("Import options"))

        ImportDialog(self._window, document, source, document.settings.reading, read_again).open()

    def choose_settings(self) -> None:
        """Ask for a settings file, and apply it to the open project."""
        from tricover_gui.files.loading import load_settings

        def apply_file(path: Path) -> None:
            project = self._document.project
            assert project is not None
            self._change_table(partial(load_settings, path, project, self._document.source), tr("Load settings"))

        choose_input(self._window, tr("Load settings"), "*.toml", apply_file)

    def _open_data(self, path: Path, reading: Reading | None) -> None:
        def load() -> LoadedProject:
            from tricover_gui.files.loading import load_data

            return load_data(path, reading)

        def start_project(loaded: LoadedProject) -> None:
            preferences.add_recent_file(path)
            self._show_project(loaded, source=path)
            self._saver.track(None, loaded.project)

        def show(loaded: LoadedProject) -> None:
            from tricover_gui.files.loading import could_continue

            if reading is None and could_continue(self._document.project, loaded.project.table):
                self._ask_what_data_is_for(path, partial(start_project, loaded))
            else:
                start_project(loaded)

        def show_refusal(message: str) -> None:
            remedies = {}
            if path.is_file():
                remedies[tr("Import options…")] = partial(self._ask_for_import_options, path, reading)
            show_error(self._window, message, remedies)

        self._replace_project(load, show, show_refusal)

    def _ask_what_data_is_for(self, path: Path, start_project: Step) -> None:
        question = tr(
            "{file} has the same columns as the open project, which has a live model. Do you want to use it in this "
            "project, with the project's settings, or start a new project?",
            file=path.name,
        )
        answers: dict[str, Step] = {
            tr("Add its cases"): partial(self.adding.emit, path),
            tr("Replace the data"): partial(self.replacing.emit, path),
            tr("Start a new project"): start_project,
        }
        ask(self._window, question, answers)

    def _open_project(self, path: Path) -> None:
        def load() -> LoadedProject:
            from tricover_gui.files.loading import load_project

            return load_project(path)

        def show(loaded: LoadedProject) -> None:
            preferences.add_recent_file(path)
            self._show_project(loaded, source=None)
            self._saver.track(path, loaded.project, loaded.baseline)

        self._replace_project(load, show)

    def _change_table(self, load: Callable[[], tuple[Table, Settings]], undo_text: str) -> None:
        source = self._document.source

        def apply(loaded: tuple[Table, Settings]) -> None:
            table, settings = loaded
            if source is not None:  # The file may have changed since it was first read.
                self._document.data_files[table.checksum] = source
            self._document.change_table(table, settings, undo_text)

        self._document.jobs.submit("read again", load, apply)

    def _ask_for_import_options(self, path: Path, reading: Reading | None = None) -> None:
        def show_dialog(_nothing: None) -> None:
            from tricover_gui.dialogs.import_preview import ImportDialog

            ImportDialog(self._window, self._document, path, reading, partial(self.open, path)).open()

        self._document.chores.submit("preview", load_engine, show_dialog)

    def _replace_project(
        self,
        load: Callable[[], LoadedProject],
        show: Callable[[LoadedProject], None],
        show_refusal: Callable[[str], None] | None = None,
    ) -> None:
        """Load and show another project, once the user has agreed to leave the one that is open."""
        jobs = self._document.jobs
        start = partial(self._start_loading, load, show, show_refusal)
        saver_will_ask = self._saver.has_changes or jobs.is_writing
        if jobs.has("run") and not saver_will_ask:
            ask(self._window, tr("A study is running. Stop it and open the other file?"), {tr("Open"): start})
        else:
            self._saver.before_leaving(start)

    def _start_loading(
        self,
        load: Callable[[], LoadedProject],
        show: Callable[[LoadedProject], None],
        show_refusal: Callable[[str], None] | None,
    ) -> None:
        jobs = self._document.jobs
        jobs.cancel("run")
        self._saver.waiter.give_up()
        agreed_to_leave = self._document.project

        def work() -> LoadedProject:
            advance(label=tr("Starting the engine"))
            load_engine()
            return load()

        def done(loaded: LoadedProject) -> None:
            jobs.cancel("run")
            leave = partial(self._leave_project, agreed_to_leave, partial(show, loaded))
            self._saver.waiter.wait_while(self._is_project_in_use, leave)

        jobs.submit("open", work, done, show_refusal)

    def _is_project_in_use(self) -> bool:
        """Return whether an export, a scoring or an open dialog still concerns the open project."""
        document = self._document
        return document.jobs.has_work or document.chores.has("decided") or is_asking(self._window)

    def _leave_project(self, agreed_to_leave: Project | None, then: Step) -> None:
        finish_typing()
        if self._document.project is agreed_to_leave:
            then()
        else:  # The user worked on while the file was read, so they are asked again.
            self._saver.before_leaving(then)

    def _show_project(self, loaded: LoadedProject, source: Path | None, example: Example | None = None) -> None:
        document = self._document
        document.jobs.cancel()  # Whatever is queued belongs to the previous project.
        document.data_files = {} if source is None else {loaded.project.table.checksum: source}
        document.inputs = [] if source is None else [source]
        self.example = example
        document.open(loaded.project, loaded.results)
