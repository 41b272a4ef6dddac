"""Opening data, projects, examples and settings, without losing the work that is open."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tricover.disk.leftovers import clean_folder
from tricover.examples import Example
from tricover.files import PROJECT_SUFFIX
from tricover.progress import advance
from tricover.text import tr
from tricover_gui.document.document import Document
from tricover_gui.files.recovery import RecoveryCopy
from tricover_gui.files.saving import Saver
from tricover_gui.system import preferences
from tricover_gui.system.interpreter import load_engine
from tricover_gui.widgets.controls import finish_typing
from tricover_gui.widgets.messages import ask, is_asking, show_error
from tricover_gui.widgets.paths import DATA_PATTERNS, choose_input

if TYPE_CHECKING:
    from tricover.project.baseline import Baseline
    from tricover.project.loading import Opened
    from tricover.settings.reading import Reading
    from tricover.settings.study import Settings
    from tricover.table.table import Table

Loaded = TypeVar("Loaded")


class Opener(QObject):
    """`tricover.project.loading` is slow to import, so each job imports it in the worker."""

    recovered = Signal(RecoveryCopy)

    def __init__(self, window: QWidget, document: Document, saver: Saver) -> None:
        super().__init__(window)
        self._window, self._document, self._saver = window, document, saver
        self.example: Example | None = None  # if that is what is open

    @property
    def source(self) -> Path | None:
        return self._document.source

    def choose(self) -> None:
        choose_input(self._window, tr("Open"), f"{DATA_PATTERNS} *{PROJECT_SUFFIX}", self.open)

    def choose_with_options(self) -> None:
        choose_input(self._window, tr("Open"), DATA_PATTERNS, self._preview)

    def open(self, path: Path, reading: Reading | None = None) -> None:
        if path.suffix.lower() == PROJECT_SUFFIX:
            self._open_project(path)
            return

        def load() -> Opened:
            from tricover.project.loading import load_data

            return load_data(path, reading)

        def show(opened: Opened) -> None:
            preferences.add_recent_file(path)
            self._show(opened, path)
            self._saver.track(None, opened[0])

        def refuse(message: str) -> None:
            remedies = {tr("Import options…"): lambda: self._preview(path, reading)}
            show_error(self._window, message, remedies if path.is_file() else None)

        self._replace(load, show, refuse)

    def _open_project(self, path: Path) -> None:
        def load() -> tuple[Opened, Baseline]:
            from tricover.project.baseline import baseline_of, checksum_of
            from tricover.project.loading import load_project

            clean_folder(path.resolve().parent)
            checksum = checksum_of(path)  # first, so that a save during the reading counts as a change
            opened = load_project(path)
            return opened, baseline_of(opened[0], checksum)

        def show(loaded: tuple[Opened, Baseline]) -> None:
            opened, baseline = loaded
            preferences.add_recent_file(path)
            self._show(opened, None)
            self._saver.track(path, opened[0], baseline)

        self._replace(load, show)

    def open_example(self, example: Example) -> None:
        def load() -> Opened:
            from tricover.project.loading import load_example

            return load_example(example.data, example.settings)

        def show(opened: Opened) -> None:
            self._show(opened, example.data, example)
            self._saver.track(None, opened[0], is_example=True)
            self._document.run()

        self._replace(load, show)

    def recover(self, leftover: RecoveryCopy) -> None:
        def load() -> tuple[Opened, Baseline]:
            from tricover.project.baseline import baseline_from_json
            from tricover.project.loading import load_project

            opened = load_project(leftover.path)
            return opened, baseline_from_json(leftover.stored_baseline, opened[0])

        def show(loaded: tuple[Opened, Baseline]) -> None:
            opened, baseline = loaded
            self._show(opened, None)
            self._document.inputs = leftover.inputs
            self._saver.track(leftover.project_path, None, baseline)
            self.recovered.emit(leftover)

        self._replace(load, show)

    def change_reading(self) -> None:
        from tricover.project.loading import load_again
        from tricover_gui.dialogs.import_preview import ImportDialog

        source, document = self.source, self._document
        assert source is not None

        def read(reading: Reading) -> None:
            settings = document.settings
            self._adopt(lambda: load_again(source, settings, reading), tr("Import options"))

        ImportDialog(self._window, document, source, document.settings.reading, read).open()

    def choose_settings(self) -> None:
        from tricover.project.loading import load_settings

        def load(path: Path) -> None:
            project, source = self._document.project, self.source
            assert project is not None
            self._adopt(lambda: load_settings(path, project, source), tr("Load settings"))

        choose_input(self._window, tr("Load settings"), "*.toml", load)

    def _adopt(self, load: Callable[[], tuple[Table, Settings]], step: str) -> None:
        self._document.jobs.submit("read again", load, lambda loaded: self._document.change_table(*loaded, step))

    def _preview(self, path: Path, reading: Reading | None = None) -> None:
        def show(_nothing: None) -> None:
            from tricover_gui.dialogs.import_preview import ImportDialog

            ImportDialog(self._window, self._document, path, reading, lambda chosen: self.open(path, chosen)).open()

        self._document.chores.submit("preview", load_engine, show)

    def _replace(
        self, load: Callable[[], Loaded], show: Callable[[Loaded], None], refuse: Callable[[str], None] | None = None
    ) -> None:
        document, waiter = self._document, self._saver.waiter

        def work() -> Loaded:
            advance(label=tr("Starting the engine"))
            load_engine()
            return load()

        def start() -> None:
            document.jobs.cancel("run")
            waiter.give_up()
            agreed = document.project

            def is_in_use() -> bool:
                """An export, a scoring or an open dialog is about the project that would go."""
                return document.jobs.has_work or document.chores.has("decided") or is_asking(self._window)

            def take(loaded: Loaded) -> None:
                finish_typing()
                if document.project is agreed:
                    show(loaded)
                else:  # the user worked on while the file was read
                    self._saver.before_leaving(lambda: show(loaded))

            def done(loaded: Loaded) -> None:
                document.jobs.cancel("run")
                waiter.wait_while(is_in_use, lambda: take(loaded))

            document.jobs.submit("open", work, done, refuse)

        if document.jobs.has("run") and not (self._saver.has_changes or document.jobs.is_writing):
            ask(self._window, tr("A study is running. Stop it and open the other file?"), {tr("Open"): start})
        else:
            self._saver.before_leaving(start)

    def _show(self, opened: Opened, source: Path | None, example: Example | None = None) -> None:
        self._document.jobs.cancel()  # whatever is queued belongs to the project that goes
        self._document.source, self.example = source, example
        self._document.inputs = [source] if source else []
        self._document.open(*opened)
