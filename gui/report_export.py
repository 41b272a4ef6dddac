"""Writing reports and a study's folder. The command and the window share every step but the waiting."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, Literal

from core.progress import advance, part
from core.text import tr

if TYPE_CHECKING:  # the engine is imported in the worker, after the window is up
    from PySide6.QtGui import QImage

    from core.export.files import Writer
    from core.export.project import Project
    from core.export.report_content import Pictures, Report
    from core.study.results import Results
    from core.views.blocks import Plot
    from gui.document import Document

Format = Literal["html", "pdf", "xlsx"]
FORMATS: dict[str, Format] = {".html": "html", ".htm": "html", ".pdf": "pdf", ".xlsx": "xlsx"}
PAINTING = 0.3  # of the progress bar


def write_study(
    project: Project, results: Results, folder: Path, formats: Sequence[Format], inputs: Iterable[Path | None] = ()
) -> None:
    """On the main thread, since plots are painted by widgets."""
    from core.export.files import write_files
    from gui.offscreen import ensure_application

    ensure_application()
    report = _report(project, results)
    pictures = _encoded({plot: _paint(plot) for plot in report.plots})
    write_files(_study_writers(project, results, folder, formats, report, pictures), inputs)


def export_study(document: Document, folder: Path, done: Callable[[], object] | None = None) -> None:
    """The same files as the command writes."""
    assert document.project is not None and document.results is not None
    _export(document, folder, partial(_study_writers, document.project, document.results, folder, ()), done)


def export_report(document: Document, path: Path, done: Callable[[], object] | None = None) -> None:
    results = document.results
    assert results is not None
    if (kind := FORMATS.get(path.suffix.lower())) is None:
        document.jobs.refused.emit(
            tr("A report's name must end in .html, .pdf or .xlsx, unlike {file}.", file=path.name)
        )
        return
    _export(document, path, lambda *drawn: {path: partial(_write_report, kind, results, *drawn)}, done)


def _export(
    document: Document,
    path: Path,
    writers: Callable[[Report, Pictures], dict[Path, Writer]],
    done: Callable[[], object] | None,
) -> None:
    """Each step is a job that the one before submits. So the window paints one plot a turn, and Cancel ends it all."""
    project, results, inputs = document.project, document.results, list(document.inputs)
    assert project is not None and results is not None
    submit = partial(document.jobs.submit, ("export", path))
    pictures: dict[Plot, QImage] = {}

    def prepare() -> Report:
        advance(0, tr("Writing the report"))
        return _report(project, results)

    def go_on(report: Report) -> None:
        if len(pictures) == len(report.plots):
            submit(lambda: write(report), lambda _: done and done())
        else:
            submit(
                lambda: advance(PAINTING * len(pictures) / len(report.plots), tr("Writing the report")),
                lambda _: paint(report),
            )

    def paint(report: Report) -> None:
        plot = report.plots[len(pictures)]
        pictures[plot] = _paint(plot)
        go_on(report)

    def write(report: Report) -> None:
        from core.export.files import write_files

        advance(PAINTING, tr("Writing the report"))
        with part(1 - PAINTING):
            write_files(writers(report, _encoded(pictures)), inputs)

    submit(prepare, go_on)


def _report(project: Project, results: Results) -> Report:
    from core.export.report_content import build_report

    return build_report(results, project.runs)


def _paint(plot: Plot) -> QImage:
    from core.export.report_content import PICTURE_HEIGHT, PICTURE_SCALE, PICTURE_WIDTH
    from gui.plots.images import chart_image

    advance()
    return chart_image(plot.chart, PICTURE_WIDTH, PICTURE_HEIGHT, PICTURE_SCALE)


def _encoded(images: dict[Plot, QImage]) -> Pictures:
    from core.threads import side_by_side
    from gui.plots.images import png_bytes

    return dict(zip(images, side_by_side(png_bytes, list(images.values())), strict=True))


def _study_writers(
    project: Project, results: Results, folder: Path, formats: Sequence[Format], report: Report, pictures: Pictures
) -> dict[Path, Writer]:
    from core.export.csv_file import write_csv
    from core.export.decisions import decisions_sheet
    from core.export.project import write_project
    from core.export.summary_file import write_summary

    kinds: list[Format] = ["html", *formats]
    return {
        **{folder / f"report.{kind}": partial(_write_report, kind, results, report, pictures) for kind in kinds},
        folder / "decisions.csv": partial(write_csv, decisions_sheet(results)),
        folder / "summary.json": partial(write_summary, results),
        folder / "study.tricover": partial(write_project, project),
    }


def _write_report(kind: Format, results: Results, report: Report, pictures: Pictures, file: BinaryIO) -> None:
    """Each format's library is imported only if it is asked for."""
    if kind == "html":
        from core.export.report_html import write_html

        write_html(report, pictures, file)
    elif kind == "pdf":
        from gui.pdf import write_pdf

        write_pdf(report, pictures, file)
    else:
        from core.export.decisions import decisions_sheet
        from core.export.report_xlsx import write_workbook

        write_workbook(report, pictures, decisions_sheet(results), file)
