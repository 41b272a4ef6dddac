"""Exporting a report or a study's folder from the window, which stays responsive meanwhile."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TypeVar

from tricover.errors import InputError
from tricover.files import Writer, write_files
from tricover.progress import advance, part
from tricover.reports.content import Report
from tricover.reports.csv_file import write_csv
from tricover.reports.decisions import decisions_sheet
from tricover.reports.folder import DECISIONS_FILE, Format, Painter, format_of, report_writers, study_writers
from tricover.reports.short_summary import build_summary
from tricover.reports.study_report import build_report
from tricover.text import tr
from tricover.views.content import Sheet
from tricover_gui.document.document import Document
from tricover_gui.files.painter import QtPainter
from tricover_gui.files.waiting import Step
from tricover_gui.system.notation import local_notation

PAINTING_SHARE = 0.3  # of the progress bar

Result = TypeVar("Result")
MakeWriters = Callable[[Report, Painter], Mapping[Path, Writer | None]]


def export_study(document: Document, folder: Path, done: Step | None = None, appendix: bool = False) -> None:
    """Write the files that `tricover study` writes, but with the decisions in the notation of the user's locale."""
    project = document.project
    results = document.results
    assert project is not None and results is not None

    def make_writers(report: Report, painter: Painter) -> Mapping[Path, Writer | None]:
        writers = dict(study_writers(project, results, folder, (), report, painter))
        writers[folder / DECISIONS_FILE] = partial(write_csv, decisions_sheet(results), notation=local_notation())
        return writers

    build = partial(build_report, results, project.runs, appendix)
    _ReportExport(document, folder, "html", make_writers, done).start(build)


def export_report(document: Document, path: Path, done: Step | None = None, appendix: bool = False) -> None:
    """Write the report of the study that the document shows."""
    project = document.project
    results = document.results
    assert project is not None and results is not None
    build = partial(build_report, results, project.runs, appendix)
    export_any_report(document, path, build, partial(decisions_sheet, results), done)


def export_summary(document: Document, path: Path, done: Step | None = None) -> None:
    """Write the short summary of that study, and of the last decided file."""
    project = document.project
    results = document.results
    assert project is not None and results is not None
    build = partial(build_summary, results, project.batches)
    export_any_report(document, path, build, partial(decisions_sheet, results), done)


def export_any_report(
    document: Document, path: Path, build: Callable[[], Report], decisions: Callable[[], Sheet], done: Step | None
) -> None:
    """Write the report that `build` returns, in the format of the path's suffix. A workbook ends with `decisions`."""
    try:
        report_format = format_of(path)
    except InputError as error:
        document.jobs.refused.emit(str(error))
        return
    _ReportExport(document, path, report_format, partial(report_writers, [path], decisions), done).start(build)


class _ReportExport:
    """An export as a chain of jobs: build the report, paint each plot, and write the files.

    Only the window's thread can paint. It paints one plot between two jobs, so that it keeps handling events and
    Cancel can break the chain.
    """

    def __init__(
        self, document: Document, path: Path, report_format: Format, make_writers: MakeWriters, done: Step | None
    ) -> None:
        self._jobs = document.jobs
        self._job_key = ("export", path)
        self._protected_files = document.protected_files
        self._make_writers = make_writers
        self._done = done
        self._painter = QtPainter()
        self._prefers_svg = report_format == "html"
        self._label = tr("Writing the report")

    def start(self, build: Callable[[], Report]) -> None:
        def work() -> Report:
            advance(0, self._label)
            return build()

        self._submit(work, self._continue)

    def _continue(self, report: Report, painted_count: int = 0) -> None:
        if painted_count == len(report.plots):
            self._submit(partial(self._write, report), self._finish)
            return

        def paint_next_plot(_nothing: None) -> None:
            self._painter.paint(report.plots[painted_count], self._prefers_svg)
            self._continue(report, painted_count + 1)

        progress = PAINTING_SHARE * painted_count / len(report.plots)
        self._submit(partial(advance, progress, self._label), paint_next_plot)

    def _write(self, report: Report) -> None:
        advance(PAINTING_SHARE, self._label)
        with part(1 - PAINTING_SHARE):
            write_files(self._make_writers(report, self._painter), self._protected_files)

    def _finish(self, _nothing: None) -> None:
        if self._done is not None:
            self._done()

    def _submit(self, work: Callable[[], Result], done: Callable[[Result], object]) -> None:
        self._jobs.submit(self._job_key, work, done, writes=True)
