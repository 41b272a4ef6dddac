import re
import shutil
import subprocess
import tomllib
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date
from html import unescape
from xml.etree import ElementTree
from zipfile import ZipFile

import numpy as np
import openpyxl
import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QImage

import tricover
from tests.samples import FIVE_TO_ONE, credit_frame, saved, study_of
from tricover.errors import InputError
from tricover.files import write_files
from tricover.project.file import Project, read_project
from tricover.reports import xlsx_file
from tricover.reports.content import Chapter, Report
from tricover.reports.folder import study_writers
from tricover.reports.printed_tables import PAGE_LETTERS, panels
from tricover.reports.study_report import build_report
from tricover.settings.study import Settings
from tricover.studies.history import record_run
from tricover.studies.results import Results
from tricover.views.blocks import Grid
from tricover.views.content import Sheet, text_field
from tricover_gui.files.painter import QtPainter
from tricover_gui.files.report_export import export_report, export_study
from tricover_gui.launch import main

CLASSES = ("=1+1", "<b>x</b>")


def write_study(project, results, folder, formats, inputs=()):
    write_files(
        study_writers(project, results, folder, formats, build_report(results, project.runs), QtPainter()), inputs
    )


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    frame = credit_frame(classes=CLASSES).assign(flat=1)
    losses = FIVE_TO_ONE.changed(classes=CLASSES)
    return study_of(frame, tmp_path_factory.mktemp("study"), losses=losses, methods=["knn-cost", "ctk"])


@pytest.fixture(scope="module")
def project(results):
    runs = record_run(Results(results.study, results.settings.changed(k=1))), record_run(results)
    return Project(results.study.table, results.settings, results.study, results.settings, runs)


@pytest.fixture(scope="module")
def folder(qapp, project, results, tmp_path_factory):
    folder = tmp_path_factory.mktemp("out")
    write_study(project, results, folder, ["pdf", "xlsx"])
    return folder


def test_the_html_report_is_complete_and_self_contained(folder, results):
    page = (folder / "report.html").read_text("utf-8")
    assert re.findall("<h2>(.*)</h2>", page) == [
        *("Recommendation", "Assumptions", "Sensitivity to the costs", "What drives the estimates", "Data quality"),
        *("Results by group", "Model identity", "Methods compared", "The evidence", "Losses"),
        *("The costliest mistakes", "Runs compared", "How to repeat this study"),
    ]
    assert "<b>" not in page and "“=1+1” costs 5 if the case turns out to be “&lt;b&gt;x&lt;/b&gt;”." in page
    assert {source[:11] for source in re.findall(r'src="([^"]*)', page)} == {"data:image/"}
    links = re.findall('<a href="#(.*?)">(.*?)</a>', page)
    assert links == re.findall('<section id="(.*?)".*\n<h2>(.*)</h2>', page)
    assert len(links) == page.count("href=")
    assert not re.search(r"<script|<link|url\(|@import", page)
    for fact in (*results.study.notices, results.study.table.checksum, "K changed from 1 to auto."):
        assert fact in unescape(page)
    settings = unescape(re.search("<pre>(.*?)</pre>", page, re.DOTALL)[1])
    assert Settings.checked(tomllib.loads(settings)) == results.settings


def embedded_pictures(path, media_type):
    encoded = re.findall(f'src="data:image/{re.escape(media_type)};base64,([^"]*)', path.read_text("utf-8"))
    return [b64decode(picture) for picture in encoded]


def test_plots_are_vectors_in_which_text_stays_text(qapp, tmp_path):
    name = "a<b>&\x01</text>"
    result = tricover.study(credit_frame().rename(columns={"income": name}), target="class", methods="knn-cost")
    result.write(tmp_path, (), QtPainter())
    pictures = [ElementTree.fromstring(svg) for svg in embedded_pictures(tmp_path / "report.html", "svg+xml")]
    assert len(pictures) == (tmp_path / "report.html").read_text("utf-8").count("<img")
    texts = [element.text for picture in pictures for element in picture.iterfind(".//{*}text")]
    assert any(text.startswith("a<b>&") and text.endswith("</text>") for text in texts)


def test_no_axis_of_a_vector_plot_is_clipped_away(folder):
    picture = ElementTree.fromstring(embedded_pictures(folder / "report.html", "svg+xml")[0])
    outlines = {clip.get("id"): clip[0].get("d") for clip in picture.iterfind(".//{*}clipPath")}
    clipped_lines = [
        group for group in picture.iterfind(".//*[@clip-path]") if group.find(".//{*}polyline") is not None
    ]
    assert clipped_lines
    for group in clipped_lines:
        corners = np.array(re.findall(r"([-\d.]+),([-\d.]+)", outlines[group.get("clip-path")[5:-1]]), float)
        shift = np.array(group[0].get("transform")[:-1].split(",")[-2:], float)
        points = np.array(re.findall(r"([-\d.]+),([-\d.]+)", group.find(".//{*}polyline").get("points")), float)
        middle = shift + points.mean(axis=0)
        assert (corners.min(axis=0) <= middle).all() and (middle <= corners.max(axis=0)).all()


def test_a_plot_of_many_points_is_a_dense_image(qapp, tmp_path):
    tricover.study(credit_frame(600), target="income", methods="knn", k=5).write(tmp_path, (), QtPainter())
    (scatter_plot,) = embedded_pictures(tmp_path / "report.html", "png")
    assert QImage.fromData(scatter_plot).width() == 3 * 760


def test_the_appendix_is_written_only_on_request(qapp, tmp_path):
    data = saved(credit_frame(80), tmp_path)
    study = ["study", str(data), "--target", "class", "--methods", "knn,ctk", "--folds", "2"]
    assert main([*study, "--out", str(tmp_path / "plain")]) == 0
    assert main([*study, "--out", str(tmp_path / "command"), "--appendix"]) == 0
    tricover.study(data, target="class", methods=["knn", "ctk"], folds=2).save(tmp_path / "python", appendix=True)
    for name, has_appendix in {"plain": False, "command": True, "python": True}.items():
        assert ("Total cost against K" in (tmp_path / name / "report.html").read_text("utf-8")) == has_appendix


def test_the_workbook_has_numbers_plots_and_no_formula(folder, results):
    book = openpyxl.load_workbook(folder / "report.xlsx")
    cells = [cell for page in book for row in page.iter_rows() for cell in row]
    assert "f" not in {cell.data_type for cell in cells}
    assert {*CLASSES, results.outcomes["ctk"].loss} <= {cell.value for cell in cells}
    assert book["decisions"].max_row == 241
    pictures = [name for name in ZipFile(folder / "report.xlsx").namelist() if name.endswith(".png")]
    assert len(pictures) == (folder / "report.html").read_text("utf-8").count("<img") > 0


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler")
def test_the_pdf_numbers_its_pages_and_keeps_text_as_text(folder):
    text = subprocess.run(["pdftotext", "-layout", folder / "report.pdf", "-"], capture_output=True, check=True).stdout
    pages = [" ".join(page.split()) for page in text.decode().split("\f")[:-1]]
    assert "“=1+1” costs 5 if the case turns out to be “<b>x</b>”." in " ".join(pages)
    for fact in ("Cost per case", "Saving", "costs 5 if", "above 17%", date.today().isoformat()):
        assert fact in pages[0]
    assert not re.search("BND|α", " ".join(pages))
    assert pages[1].startswith("Sensitivity to the costs")
    for title in ("Data quality", "The costliest mistakes", "How to repeat this study"):
        page_number = int(re.search(rf"{title} (\d+)", pages[0])[1])
        assert title in pages[page_number - 1]
        assert page_number > 1
    assert all(page.endswith(f"Page {number} of {len(pages)}") for number, page in enumerate(pages, 1))


def test_the_window_writes_the_same_files_as_the_command(document_with, project, results, folder, settle, tmp_path):
    document, done = document_with(results), []
    document.update(runs=project.runs)
    export_study(document, tmp_path, lambda: done.append(True))
    settle(document)
    assert done == [True]
    for name in ("report.html", "decisions.csv", "summary.json"):
        assert (tmp_path / name).read_bytes() == (folder / name).read_bytes()
    assert len(read_project(tmp_path / "study.tricover").runs) == 2


def test_a_cancelled_export_leaves_nothing(document_with, results, settle, tmp_path, monkeypatch):
    document = document_with(results)

    def cancel_soon(*_):
        QTimer.singleShot(0, document.jobs.cancel)
        return b""

    monkeypatch.setattr("tricover_gui.plots.images.chart_svg", cancel_soon)
    export_report(document, tmp_path / "report.html", pytest.fail)
    settle(document)
    assert not list(tmp_path.iterdir())


def test_a_refused_file_leaves_the_others_as_they_were(qapp, project, results, tmp_path, monkeypatch):
    monkeypatch.setattr("tricover_gui.plots.images.png_bytes", lambda *_: b"")
    for name in ("report.html", "decisions.csv"):
        (tmp_path / name).write_text("earlier")
    with pytest.raises(InputError, match="is an input"):
        write_study(project, results, tmp_path, [], [tmp_path / "decisions.csv"])
    assert [path.read_text("utf-8") for path in tmp_path.iterdir()] == ["earlier"] * 2


def test_a_regression_workbook_says_where_too_many_decisions_are(document_with, settle, tmp_path, monkeypatch):
    monkeypatch.setattr(xlsx_file, "MAX_ROWS", 100)
    document = document_with(study_of(credit_frame(), tmp_path, target="income"))
    export_report(document, tmp_path / "Report.XLSX")
    settle(document)
    book = openpyxl.load_workbook(tmp_path / "Report.XLSX")
    assert "decisions" not in book.sheetnames
    assert any("decisions.csv" in str(row[0]) for row in book["Recommendation"].values)
    assert any("Typical error" in row for row in book["Methods compared"].values)


def test_a_wide_table_is_split_with_no_column_lost():
    first = text_field("name", ["a"])
    fields = [replace(first, name=f"column{number}") for number in range(40)]
    split = panels(Grid(Sheet("", (first, *fields))))
    assert [column.name for columns in split for column in columns[1:]] == [field.name for field in fields]
    assert all(columns[0].name == "name" and sum(own.letters for own in columns) <= PAGE_LETTERS for columns in split)


def test_no_protected_column_stands_beside_a_single_case(tmp_path):
    report = build_report(study_of(credit_frame(), tmp_path, methods=["knn"], k=3, protect=["season"]))
    grids = [block for section in report.sections for block in section.blocks if isinstance(block, Grid)]
    (names,) = [[field.name for field in grid.sheet.fields] for grid in grids if grid.sheet.fields[0].name == "Row"]
    assert "age" in names and "season" not in names


def test_a_pdf_is_written_in_a_worker_without_a_warning_from_qt(qapp, qtlog, tmp_path):
    tall_table = Grid(Sheet("", (text_field("name", ["many words in a cell " * 20] * 120),)))
    report = Report("Title", "", (Chapter("Chapter", [tall_table]),))
    with ThreadPoolExecutor() as worker, (tmp_path / "report.pdf").open("wb") as file:
        worker.submit(QtPainter().write_pdf, report, {}, file).result()
    assert [record.message for record in qtlog.records] == []
