"""The files of a report, and of a study's folder. Plots need a painter; nothing else depends on drawing."""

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
FORMATS: dict[str, Format] = {".html": "html", ".htm": "html", ".pdf": "pdf", ".xlsx": "xlsx"}
STUDY_PROJECT = "study.tricover"
STUDY_FILES = ("report.html", "decisions.csv", "summary.json", STUDY_PROJECT)


class Painter(Protocol):
    def pictures(self, plots: Sequence[Plot]) -> Pictures: ...

    def write_pdf(self, report: Report, pictures: Pictures, file: BinaryIO) -> None: ...


def format_of(path: Path) -> Format:
    if path.suffix.lower() not in FORMATS:
        raise InputError(tr("A report's name must end in .html, .pdf or .xlsx, unlike {file}.", file=path.name))
    return FORMATS[path.suffix.lower()]


def checked_formats(formats: Sequence[str]) -> Sequence[str]:
    if unknown := set(formats) - set(FORMATS.values()):
        raise InputError(tr("The report's format can be html, pdf or xlsx, not “{name}”.", name=min(unknown)))
    return formats


def no_plots_notice(error: ImportError) -> str:
    return tr("Qt cannot be loaded, so the report has no plots and no PDF is written: {reason}", reason=error)


def report_writers(
    paths: Sequence[Path], decisions: Callable[[], Sheet], report: Report, painter: Painter | None
) -> Mapping[Path, Writer]:
    """With no painter, the plots are left out and there is no PDF."""
    report = report.without_plots() if painter is None else report
    pictures = {} if painter is None else painter.pictures(report.plots)

    def write_xlsx(file: BinaryIO) -> None:
        from tricover.reports.workbook_report import write_workbook  # its library is slow to import

        write_workbook(report, pictures, decisions(), file)

    writers: dict[Format, Writer] = {"html": partial(write_html, report, pictures), "xlsx": write_xlsx}
    if painter is not None:
        writers["pdf"] = partial(painter.write_pdf, report, pictures)
    return {path: writers[kind] for path in paths if (kind := format_of(path)) in writers}


def check_folder(folder: Path, formats: Sequence[str], inputs: Sequence[Path]) -> None:
    """Before the run: whether a study can be written there, and would destroy nobody's work."""
    names = [name for name in STUDY_FILES if name != STUDY_PROJECT] + [f"report.{kind}" for kind in formats]
    check_outputs([folder / name for name in names], inputs)
    check_outputs(path for path in _stale_reports(folder) if path.resolve() not in map(Path.resolve, inputs))
    check_project_output(folder / STUDY_PROJECT, inputs, partial(check_project_may_replace, None))


def _stale_reports(folder: Path) -> list[Path]:
    """Those of an earlier study in this folder, which would pass for the new one's."""
    reports = [folder / "report.pdf", folder / "report.xlsx"] if (folder / "summary.json").exists() else []
    return [path for path in reports if path.is_file()]


def study_writers(
    project: Project, results: Results, folder: Path, formats: Sequence[str], report: Report, painter: Painter | None
) -> Mapping[Path, Writer | None]:
    return {
        **dict.fromkeys(_stale_reports(folder)),
        **report_writers(
            [folder / f"report.{kind}" for kind in ("html", *formats)],
            partial(decisions_sheet, results),
            report,
            painter,
        ),
        folder / "decisions.csv": partial(write_csv, decisions_sheet(results)),
        folder / "summary.json": lambda file: write_json(summary_of(results), file),
        folder / STUDY_PROJECT: project_writer(project),
    }
