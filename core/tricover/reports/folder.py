"""The files of a report, and of a study's folder. Only the plots and the PDF need a painter, and with it Qt."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import BinaryIO, Literal, Protocol

from tricover.errors import InputError
from tricover.files import Writer, check_outputs, check_project_output
from tricover.project.file import Project
from tricover.project.saving import check_project_may_replace, project_writer
from tricover.reports.content import Pictures, Report
from tricover.reports.csv_file import write_csv
from tricover.reports.decisions import decisions_sheet
from tricover.reports.html_report import write_html
from tricover.reports.summary_file import summary_of, write_json
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.blocks import Plot
from tricover.views.content import Sheet

Format = Literal["html", "pdf", "xlsx"]
FORMAT_BY_SUFFIX: dict[str, Format] = {".html": "html", ".htm": "html", ".pdf": "pdf", ".xlsx": "xlsx"}

DECISIONS_FILE = "decisions.csv"
SUMMARY_FILE = "summary.json"
PROJECT_FILE = "study.tricover"
STUDY_FILES = ("report.html", DECISIONS_FILE, SUMMARY_FILE, PROJECT_FILE)  # Every study writes these.
OPTIONAL_REPORTS = ("report.pdf", "report.xlsx")


class Painter(Protocol):
    """Draws the parts of a report that need Qt. The window's package implements it."""

    def pictures(self, plots: Sequence[Plot], prefers_svg: bool = False) -> Pictures:
        """Return each plot as a PNG file or, if it `prefers_svg`, as an SVG file where that suits the plot."""

    def write_pdf(self, report: Report, pictures: Pictures, file: BinaryIO) -> None: ...


def format_of(path: Path) -> Format:
    """Return the report format that the file's suffix names, or refuse the name."""
    suffix = path.suffix.lower()
    if suffix not in FORMAT_BY_SUFFIX:
        raise InputError(tr("A report's name must end in .html, .pdf or .xlsx, unlike {file}.", file=path.name))
    return FORMAT_BY_SUFFIX[suffix]


def checked_formats(formats: Sequence[str]) -> Sequence[str]:
    """Return the formats as they are, or refuse one that is not known."""
    unknown = set(formats) - set(FORMAT_BY_SUFFIX.values())
    if unknown:
        raise InputError(tr("The report's format can be html, pdf or xlsx, not “{name}”.", name=min(unknown)))
    return formats


def no_plots_notice(error: ImportError) -> str:
    return tr("Qt cannot be loaded, so the report has no plots and no PDF is written: {reason}", reason=error)


def report_writers(
    paths: Sequence[Path], decisions: Callable[[], Sheet], report: Report, painter: Painter | None
) -> Mapping[Path, Writer]:
    """Return a writer of the report for each path, in the format that its suffix names.

    Only a workbook calls `decisions`, for its last sheet. Without a painter, the plots and any PDF are left out.
    """
    formats = {format_of(path) for path in paths}
    web_pictures: Pictures = {}
    pictures: Pictures = {}
    if painter is None:
        report = report.without_plots()
    if painter is not None and "html" in formats:
        web_pictures = painter.pictures(report.plots, prefers_svg=True)
    if painter is not None and formats - {"html"}:
        pictures = painter.pictures(report.plots)

    def write_xlsx(file: BinaryIO) -> None:
        from tricover.reports.workbook_report import write_workbook  # Its library is slow to import.

        write_workbook(report, pictures, decisions(), file)

    writer_by_format: dict[Format, Writer] = {"html": partial(write_html, report, web_pictures), "xlsx": write_xlsx}
    if painter is not None:
        writer_by_format["pdf"] = partial(painter.write_pdf, report, pictures)

    writers = {}
    for path in paths:
        report_format = format_of(path)
        if report_format in writer_by_format:
            writers[path] = writer_by_format[report_format]
    return writers


def check_folder(folder: Path, formats: Sequence[str], inputs: Sequence[Path], updated: Project | None = None) -> None:
    """Refuse, before the run, a folder that a study cannot be written to without losing an input or someone's work.

    An update passes on the scored files of the project that is `updated`.
    """
    check_outputs([*_report_paths(folder, formats), folder / DECISIONS_FILE, folder / SUMMARY_FILE], inputs)
    check_project_output(folder / PROJECT_FILE, inputs, partial(check_project_may_replace, updated))

    resolved_inputs = {path.resolve() for path in inputs}
    check_outputs([path for path in _earlier_reports(folder) if path.resolve() not in resolved_inputs])


def study_writers(
    project: Project, results: Results, folder: Path, formats: Sequence[str], report: Report, painter: Painter | None
) -> Mapping[Path, Writer | None]:
    """Return the writers of a study's folder, for `write_files`. None removes a report of an earlier study."""
    reports = report_writers(_report_paths(folder, formats), partial(decisions_sheet, results), report, painter)
    writers: dict[Path, Writer | None] = {}
    writers[folder / DECISIONS_FILE] = partial(write_csv, decisions_sheet(results))
    writers[folder / SUMMARY_FILE] = lambda file: write_json(summary_of(results), file)
    writers[folder / PROJECT_FILE] = project_writer(project)
    writers.update(dict.fromkeys(_earlier_reports(folder)))
    writers.update(reports)  # They come last, so that the plots are drawn while the other files are written.
    return writers


def _report_paths(folder: Path, formats: Sequence[str]) -> list[Path]:
    return [folder / f"report.{report_format}" for report_format in ("html", *formats)]


def _earlier_reports(folder: Path) -> list[Path]:
    """Return the optional reports of an earlier study in this folder, which would pass for the new study's."""
    if not (folder / SUMMARY_FILE).exists():
        return []
    return [folder / name for name in OPTIONAL_REPORTS if (folder / name).is_file()]
