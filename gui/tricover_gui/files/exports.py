"""The File menu's exports.

They need an open project, so the engine has been loaded by the time that they import from it.
"""

from functools import partial
from pathlib import Path
from typing import BinaryIO

from PySide6.QtWidgets import QWidget

from tricover.files import PROJECT_SUFFIX, ProjectWriter
from tricover.text import tr
from tricover_gui.document.document import Document
from tricover_gui.files.waiting import Step
from tricover_gui.widgets.messages import ask
from tricover_gui.widgets.paths import choose_folder, choose_output, confirm_replacing, stem_of


class Exporter:
    """Each export asks where to put its file, and then writes it in a worker."""

    def __init__(self, window: QWidget, document: Document) -> None:
        self._window = window
        self._document = document
        self._includes_appendix = False

    def toggle_appendix(self) -> None:
        """Change whether the reports that are exported from now on end with the paper's experiments."""
        self._includes_appendix = not self._includes_appendix

    def export_report(self) -> None:
        self._with_current_results(self._choose_report_file)

    def export_summary(self) -> None:
        self._with_current_results(self._choose_summary_file)

    def export_study(self) -> None:
        self._with_current_results(partial(choose_folder, self._window, tr("Export study"), self._write_study))

    def export_model(self) -> None:
        project = self._document.project
        if project is not None and project.live_models:
            self._explain_model_file()
        else:
            self._with_current_results(self._explain_model_file)

    def export_scorecard(self) -> None:
        self._with_current_results(self._choose_scorecard_file)

    def export_settings(self) -> None:
        kinds = {".toml": tr("Settings")}
        choose_output(self._window, tr("Save settings"), self._data_stem, kinds, self._write_settings)

    @property
    def _data_stem(self) -> str:
        """The data file's name without its suffix, with which the proposed names start."""
        return stem_of(self._document.table.name)

    def _with_current_results(self, then: Step) -> None:
        """Go on once the results have followed the last edit. If they need a new run for that, ask first."""

        def check() -> None:
            if self._document.is_out_of_date:
                ask(
                    self._window,
                    tr("The settings have changed since these results were calculated."),
                    {tr("Export them anyway"): then},
                )
            else:
                then()

        self._document.when_decided(check)

    def _choose_report_file(self) -> None:
        kinds = {".html": tr("Web page"), ".pdf": "PDF", ".xlsx": tr("Excel workbook")}
        choose_output(self._window, tr("Export report"), f"{self._data_stem}-report", kinds, self._write_report)

    def _write_report(self, path: Path) -> None:
        from tricover_gui.files.report_export import export_report

        announce = partial(self._document.written.emit, path)
        export_report(self._document, path, announce, self._includes_appendix)

    def _choose_summary_file(self) -> None:
        kinds = {".pdf": "PDF", ".html": tr("Web page")}
        choose_output(self._window, tr("Export summary"), f"{self._data_stem}-summary", kinds, self._write_summary)

    def _write_summary(self, path: Path) -> None:
        from tricover_gui.files.report_export import export_summary

        export_summary(self._document, path, partial(self._document.written.emit, path))

    def _write_study(self, folder: Path) -> None:
        from tricover.reports.folder import OPTIONAL_REPORTS, STUDY_FILES
        from tricover_gui.files.report_export import export_study

        # An earlier study's optional reports are removed, so the question names them too.
        affected_files = [folder / name for name in (*STUDY_FILES, *OPTIONAL_REPORTS)]
        announce = partial(self._document.written.emit, folder)
        export = partial(export_study, self._document, folder, announce, self._includes_appendix)
        confirm_replacing(self._window, affected_files, export)

    def _explain_model_file(self) -> None:
        from tricover.project.handover import what_remains

        assert self._document.project is not None
        live_model = self._document.project.live_model()
        text = what_remains()
        if live_model is not None:
            text = tr("This exports the live model, {id}.", id=live_model.id) + "\n\n" + text
        ask(self._window, text, {tr("Export model"): self._choose_model_file})

    def _choose_model_file(self) -> None:
        kinds = {PROJECT_SUFFIX: tr("Model")}
        choose_output(self._window, tr("Export model"), f"{self._data_stem}-model", kinds, self.write_model)

    def write_model(self, path: Path) -> None:
        from tricover.project.file import write_project
        from tricover.project.handover import model_alone
        from tricover.project.saving import check_model_may_replace
        from tricover.project.updates import model_named

        project = self._document.project
        results = self._document.results
        if project is None or results is None:
            return

        def write(file: BinaryIO) -> None:
            write_project(model_alone(model_named(project, results, None)), file)

        self._document.write(path, ProjectWriter(write, check_model_may_replace))

    def _choose_scorecard_file(self) -> None:
        kinds = {".sql": tr("SQL query"), ".xlsx": tr("Excel workbook"), ".csv": "CSV"}
        title = tr("Export scorecard")
        choose_output(self._window, title, f"{self._data_stem}-scorecard", kinds, self.write_scorecard)

    def write_scorecard(self, path: Path) -> None:
        from tricover.methods.catalogue.scorecard import SCORECARD
        from tricover.reports.output_names import check_file_name
        from tricover.reports.scorecard_files import SCORECARD_SUFFIXES, scorecard_writer
        from tricover.scoring.study_policies import final_policy
        from tricover_gui.system.notation import local_notation

        project = self._document.project
        results = self._document.results
        if project is None or results is None:
            return
        notation = local_notation()

        def write(file: BinaryIO) -> None:
            check_file_name(path, SCORECARD_SUFFIXES)
            live_model = project.stored_model(SCORECARD.name)
            policy = final_policy(results, SCORECARD.name) if live_model is None else live_model.policy
            scorecard_writer(policy, path, notation)(file)

        self._document.write(path, write)

    def _write_settings(self, path: Path) -> None:
        from tricover.settings.file import write_settings

        self._document.write(path, partial(write_settings, self._document.settings))
