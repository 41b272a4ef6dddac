"""The commands that keep a model in service: updating it, replacing its data, and choosing which model is live."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from tricover.text import quoted, tr
from tricover_gui.app.running import start_run
from tricover_gui.document.document import Document
from tricover_gui.widgets.messages import ask
from tricover_gui.widgets.paths import DATA_PATTERNS, choose_input

if TYPE_CHECKING:  # The engine is imported only after the window is up.
    from tricover.project.file import Project
    from tricover.project.live import LiveModel
    from tricover.settings.study import Settings
    from tricover.table.table import Table
    from tricover.updating.new_cases import NewCases

    NewData = Callable[[Project, LiveModel | None], tuple[Table, Settings]]


class Updater:
    """Changes the table as an undoable step, and runs the study. Its model is a candidate until it is made live."""

    def __init__(self, window: QWidget, document: Document) -> None:
        self._window = window
        self._document = document

    def update(self) -> None:
        """Offer the scored files that have new outcomes, or else ask for a file."""
        from tricover.project.updates import scored_cases_to_add

        assert self._document.project is not None
        additions = scored_cases_to_add(self._document.project)
        if not additions:
            self._choose_file_to_add()
            return
        question = tr(
            "The model has not learned from the outcomes in {files}. An update adds these cases to the training "
            "rows and runs the study again. The live model keeps deciding until you replace it.",
            files=quoted((cases.source.name for cases in additions), 12),
        )
        answers: dict[str, Callable[[], object]] = {
            tr("Add them and run"): partial(self._add, lambda _previous: additions),
            tr("Add another file…"): self._choose_file_to_add,
        }
        ask(self._window, question, answers)

    def add_file(self, path: Path) -> None:
        from tricover.scoring.score import read_cases
        from tricover.updating.new_cases import cases_of_file

        def read(previous: LiveModel) -> list[NewCases]:
            source = read_cases(previous.policy, path).source
            return [cases_of_file(source, previous.policy.dataset.schema.classes)]

        self._document.inputs.append(path)
        self._add(read)

    def choose_replacement(self) -> None:
        choose_input(self._window, tr("Replace the data"), DATA_PATTERNS, self.replace_data)

    def replace_data(self, path: Path) -> None:
        from tricover.project.updates import as_replacement
        from tricover.reading.reader import read_table
        from tricover.studies.preparing import Preparer

        def read(project: Project, _previous: LiveModel | None) -> tuple[Table, Settings]:
            table = read_table(path, project.settings.reading)
            return as_replacement(table, project, Preparer())

        self._document.inputs.append(path)
        self._change_data(read, tr("Replace the data"), source=path)

    def go_back(self) -> None:
        assert self._document.project is not None
        self._document.make_live(self._document.project.live_models[-2].id)

    def _choose_file_to_add(self) -> None:
        choose_input(self._window, tr("Add cases with outcomes"), DATA_PATTERNS, self.add_file)

    def _add(self, read: Callable[[LiveModel], list[NewCases]]) -> None:
        from tricover.updating.adding import with_new_cases

        def add(project: Project, previous: LiveModel | None) -> tuple[Table, Settings]:
            assert previous is not None
            longer = with_new_cases(project.table, project.settings, previous.policy, read(previous))
            return longer.table, longer.settings

        self._change_data(add, tr("Add new cases"))

    def _change_data(self, new_data: NewData, undo_text: str, source: Path | None = None) -> None:
        self._document.when_decided(partial(self._submit, new_data, undo_text, source))

    def _submit(self, new_data: NewData, undo_text: str, source: Path | None) -> None:
        from tricover.project.live import made_live
        from tricover.project.updates import model_named

        document = self._document
        project = document.project
        results = document.results
        assert project is not None

        def work() -> tuple[LiveModel | None, Table, Settings]:
            previous = None
            if results is not None or project.live_models:
                previous = model_named(project, results, None)
            return previous, *new_data(project, previous)

        def done(outcome: tuple[LiveModel | None, Table, Settings]) -> None:
            previous, table, settings = outcome
            assert document.project is not None
            if document.table is not project.table or document.settings != project.settings:
                self._change_data(new_data, undo_text, source)  # The user went on editing, and that must not be lost.
                return
            if previous is not None and not document.project.live_models:
                document.update(live_models=made_live((), previous))  # The run is compared with it.
            if source is not None:
                document.data_files[table.checksum] = source
            document.change_table(table, settings, undo_text)
            start_run(self._window, document)

        document.jobs.submit("update", work, done)
