"""The File menu's exports. They need an open project, so the engine is loaded by the time that they import it."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from tricover.files import ProjectWriter
from tricover.text import tr
from tricover_gui.document.document import Document
from tricover_gui.files.waiting import Step
from tricover_gui.widgets.messages import ask
from tricover_gui.widgets.paths import choose_folder, choose_output, confirm_replacing, stem_of


class Exporter:
    def __init__(self, window: QWidget, document: Document) -> None:
        self._window, self._document = window, document

    def report(self) -> None:
        from tricover_gui.files.report_export import export_report

        def write(path: Path) -> None:
            export_report(self._document, path, done=lambda *_: self._document.written.emit(path))

        kinds = {".html": tr("Web page"), ".pdf": "PDF", ".xlsx": tr("Excel workbook")}
        self._if_current(lambda: choose_output(self._window, tr("Export report"), f"{self._stem}-report", kinds, write))

    def study(self) -> None:
        from tricover.reports.folder import STUDY_FILES
        from tricover_gui.files.report_export import export_study

        def write(folder: Path) -> None:
            confirm_replacing(
                self._window,
                [folder / name for name in (*STUDY_FILES, "report.pdf", "report.xlsx")],  # those two would go
                lambda: export_study(self._document, folder, done=lambda *_: self._document.written.emit(folder)),
            )

        self._if_current(lambda: choose_folder(self._window, tr("Export study"), write))

    def model(self) -> None:
        from tricover.project.file import write_project
        from tricover.project.handover import model_alone, what_remains
        from tricover.project.saving import check_model_may_replace

        def write(path: Path) -> None:
            if (results := self._document.results) is not None:
                writer = ProjectWriter(lambda file: write_project(model_alone(results), file), check_model_may_replace)
                self._document.write(path, writer)

        def choose() -> None:
            choose_output(self._window, tr("Export model"), f"{self._stem}-model", {".tricover": tr("Model")}, write)

        self._if_current(lambda: ask(self._window, what_remains(), {tr("Export model"): choose}))

    def settings(self) -> None:
        from tricover.settings.file import write_settings

        def write(path: Path) -> None:
            self._document.write(path, partial(write_settings, self._document.settings))

        choose_output(self._window, tr("Save settings"), self._stem, {".toml": tr("Settings")}, write)

    @property
    def _stem(self) -> str:
        assert self._document.project is not None
        return stem_of(self._document.project.table.name)

    def _if_current(self, then: Step) -> None:
        def check() -> None:
            if self._document.is_out_of_date:
                ask(self._window, tr("These results were made with other settings."), {tr("Export them anyway"): then})
            else:
                then()

        self._document.when_decided(check)
