"""Exporting a report or a study's folder from the window, without holding it up."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from tricover.errors import InputError
from tricover.files import Writer, write_files
from tricover.progress import advance, part
from tricover.reports.content import Report
from tricover.reports.csv_file import write_csv
from tricover.reports.decisions import decisions_sheet
from tricover.reports.folder import Painter, format_of, report_writers, study_writers
from tricover.reports.study_report import build_report
from tricover.text import tr
from tricover.views.content import Sheet
from tricover_gui.document.document import Document
from tricover_gui.files.painter import QtPainter
from tricover_gui.system.notation import local_notation

PAINTING = 0.3  # of the progress bar


def export_study(document: Document, folder: Path, done: Callable[[], object] | None = None) -> None:
    """The same files as the command writes, but with the decisions in the notation of the user's spreadsheet."""
    project, results = document.project, document.results
    assert project is not None and results is not None

    def writers(report: Report, painter: Painter) -> Mapping[Path, Writer | None]:
        decisions = partial(write_csv, decisions_sheet(results), notation=local_notation())
        return {**study_writers(project, results, folder, (), report, painter), folder / "decisions.csv": decisions}

    _export(document, folder, partial(build_report, results, project.runs), writers, done)


def export_report(document: Document, path: Path, done: Callable[[], object] | None = None) -> None:
    project, results = document.project, document.results
    assert project is not None and results is not None
    export_any_report(
        document, path, partial(build_report, results, project.runs), partial(decisions_sheet, results), done
    )


def export_any_report(
    document: Document,
    path: Path,
    build: Callable[[], Report],
    decisions: Callable[[], Sheet],
    done: Callable[[], object] | None,
) -> None:
    """A workbook ends with the `decisions`."""
    try:
        format_of(path)
    except InputError as error:
        document.jobs.refused.emit(str(error))
        return
    _export(document, path, build, partial(report_writers, [path], decisions), done)


def _export(
    document: Document,
    path: Path,
    build: Callable[[], Report],
    writers: Callable[[Report, Painter], Mapping[Path, Writer | None]],
    done: Callable[[], object] | None,
) -> None:
    """Each step is a job that the one before submits. So the window paints one plot a turn, and Cancel ends it all."""
    inputs = document.protected_files
    submit = partial(document.jobs.submit, ("export", path), writes=True)
    painter, label = QtPainter(), tr("Writing the report")

    def prepare() -> Report:
        advance(0, label)
        return build()

    def go_on(report: Report) -> None:
        if len(painter.painted) == len(report.plots):
            submit(lambda: write(report), lambda _: done and done())
        else:
            submit(lambda: advance(PAINTING * len(painter.painted) / len(report.plots), label), lambda _: paint(report))

    def paint(report: Report) -> None:
        painter.paint(report.plots[len(painter.painted)])
        go_on(report)

    def write(report: Report) -> None:
        advance(PAINTING, label)
        with part(1 - PAINTING):
            write_files(writers(report, painter), inputs)

    submit(prepare, go_on)
