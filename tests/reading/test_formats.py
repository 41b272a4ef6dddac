"""Workbooks, archives and the formats of statistics programs."""

import io
import random
import sys
import tomllib
import zipfile
from datetime import date, timedelta
from pathlib import Path

import openpyxl
import pandas as pd
import pyreadstat
import pytest
import xlsxwriter
import xlwt

from tricover.errors import InputError
from tricover.reading.conform import read_like
from tricover.reading.reader import read_table
from tricover_gui.view_models.file_preview import preview

FRAME = pd.DataFrame({"rate": [0.1 + 0.2, 1.125, None], "rooms": [1, 2, 3], "town": ["Köln", "Bonn, Süd", "Köln"]})
SHEET = [["site", "share", "call"], ["north", "37.6", "5400"], ["north", "1.125", "129600"]]


def shown(table):
    names = [column.name for column in table.columns]
    return [names, *([column.cell(row) for column in table.columns] for row in range(table.rows))]


def zipped(members):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return content.getvalue()


def ods(rows):
    return ods_workbook({"a": rows})


def ods_workbook(sheets):
    spaces = " ".join(
        f'xmlns:{part}="urn:oasis:names:tc:opendocument:xmlns:{part}:1.0"' for part in ("office", "table", "text")
    )
    tables = ""
    for name, rows in sheets.items():
        rows_xml = "".join(f"<table:table-row{about}>{cells}</table:table-row>" for about, cells in rows)
        tables += f'<table:table table:name="{name}">{rows_xml}</table:table>'
    body = f"<office:spreadsheet>{tables}</office:spreadsheet>"
    content = f"<office:document-content {spaces}><office:body>{body}</office:body></office:document-content>"
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def ods_cell(kind, about="", text=""):
    return f'<table:table-cell office:value-type="{kind}" {about}><text:p>{text}</text:p></table:table-cell>'


def test_merged_cells_percentages_and_durations_in_xlsx(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row("B2", SHEET[0])
        sheet.merge_range("B3:B4", "north")
        sheet.write_column("C3", [0.376, 0.01125], book.add_format({"num_format": "0.0%"}))
        sheet.write_column("D3", [0.0625, 1.5], book.add_format({"num_format": "[h]:mm"}))
        book.add_worksheet().write("XFD900000", "a stray cell on a sheet that is not read")
    assert shown(read_table(tmp_path / "a.xlsx")) == SHEET


def test_the_same_in_xls(tmp_path):
    book = xlwt.Workbook()
    sheet, other = book.add_sheet("a"), book.add_sheet("b")
    for column, name in enumerate(SHEET[0]):
        sheet.write(0, column, name)
    sheet.write_merge(1, 2, 0, 0, "north")
    for row, (share, call) in enumerate([(0.376, 0.0625), (0.01125, 1.5)], 1):
        sheet.write(row, 1, share, xlwt.easyxf(num_format_str="0%"))
        sheet.write(row, 2, call, xlwt.easyxf(num_format_str="[h]:mm"))
    other.write(0, 0, "day")
    other.write(1, 0, date(2024, 3, 1), xlwt.easyxf(num_format_str="d/m/yy"))
    book.save(tmp_path / "a.xls")
    table = read_table(tmp_path / "a.xls")
    assert shown(table) == SHEET
    assert shown(read_table(tmp_path / "a.xls", table.reading.changed(sheet="b"))) == [["day"], ["2024-03-01"]]


def test_the_same_in_ods(read):
    def rest(share, call):
        return ods_cell("percentage", f'office:value="{share}"') + ods_cell("time", f'office:time-value="{call}"')

    rows = [
        "".join(ods_cell("string", text=name) for name in SHEET[0]),
        ods_cell("string", 'table:number-rows-spanned="2"', "north") + rest(0.376, "PT01H30M00S"),
        "<table:covered-table-cell/>" + rest(0.01125, "PT36H00M00S"),
    ]
    assert shown(read(ods([("", row) for row in rows]))) == SHEET


def test_formulas_with_no_results_are_refused(tmp_path):
    def written(name, results):
        with xlsxwriter.Workbook(tmp_path / name) as book:
            sheet = book.add_worksheet()
            sheet.write_row(0, 0, ["x", "twice"])
            for row, result in enumerate(results, 1):
                sheet.write(row, 0, row - 1)
                sheet.write_formula(row, 1, f"=A{row + 1}*2", None, result)
        return tmp_path / name

    assert read_table(written("done.xlsx", [0, 2])).columns[1].values.tolist() == [0, 2]
    book = openpyxl.Workbook()
    for row in (["x", "twice"], [timedelta(1), "=A2*2"]):
        book.active.append(row)
    book.save(tmp_path / "none.xlsx")
    for path in (written("zeros.xlsx", [0, 0]), tmp_path / "none.xlsx"):
        with pytest.raises(InputError, match="Open it in a spreadsheet"):
            read_table(path)
        assert preview(path).sheets  # so that another can be chosen


def test_a_long_text_repeated_in_many_cells_is_refused_before_loading(tmp_path, read, monkeypatch):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        book.add_worksheet().write_column(0, 0, ["w" * 30_000] * 15_000)
    monkeypatch.setattr("tricover.reading.workbook.calamine.CalamineReader.load", None)
    with pytest.raises(InputError, match="unpacked size"):
        read_table(tmp_path / "a.xlsx")
    with pytest.raises(InputError, match="unpacked size"):
        read(ods([(' table:number-rows-repeated="60000"', ods_cell("string", text="w" * 30_000))]))


def test_a_zip_of_one_table(read):
    text = FRAME.to_csv(index=False)
    packed = zipped({"data/a.csv": text.encode("cp1252"), "README.md": "About", "__MACOSX/._a.csv": "x"})
    assert shown(read(packed, encoding="cp1252")) == shown(read(text))
    with pytest.raises(InputError, match=r"one table.*“a.csv”, “b.csv”"):
        read(zipped({"a.csv": text, "b.csv": text}))


@pytest.mark.parametrize("suffix", [".dta", ".sav", ".parquet"])
def test_typed_formats_read_like_their_csv(read, saved, tmp_path, suffix):
    path = tmp_path / f"a{suffix}"
    if suffix == ".dta":
        FRAME.astype({"town": "category"}).to_stata(path, write_index=False, version=118)
    elif suffix == ".sav":
        pyreadstat.write_sav(FRAME, path)
    else:
        pytest.importorskip("pyarrow")
        FRAME.to_parquet(path)
    table, expected = read_table(path), read(FRAME.to_csv(index=False))
    assert shown(table) == shown(expected) == shown(preview(path).table)
    assert shown(read(zipped({path.name: path.read_bytes()}))) == shown(expected)
    assert table.columns[0].values.tobytes() == expected.columns[0].values.tobytes()
    assert read_like(path, expected).source.columns[0].cell(1) == "1.125"
    with pytest.raises(InputError, match="damaged"):
        read_table(saved(path.read_bytes()[:150], path.name))


def test_damaged_archives_give_a_table_or_a_message(saved):
    workbook, generator, refused = io.BytesIO(), random.Random(0), 0
    FRAME.to_excel(workbook)
    for whole in (
        workbook.getvalue(),
        zipped({"a.csv": FRAME.to_csv()}),
        ods([("", ods_cell("string", text="a"))] * 3),
    ):
        for _ in range(60):
            content = bytearray(whole)
            content[generator.randrange(len(content))] = generator.randrange(256)
            try:
                assert read_table(saved(bytes(content))).rows
            except InputError:
                refused += 1
    assert 0 < refused < 180


@pytest.mark.parametrize(
    ("python", "has_pip", "command"),
    [
        ("/opt/TriCover/.venv/bin/python", True, "/opt/TriCover/.venv/bin/python -m pip install"),
        (r"C:\My tools\pythonw.exe", True, r'"C:\My tools\python.exe" -m pip install'),
        ("/opt/uv/tricover/bin/python", False, "uv pip install --python /opt/uv/tricover/bin/python"),
    ],
)
def test_the_command_for_pyarrow_names_the_running_environment(saved, monkeypatch, python, has_pip, command):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))["project"]
    [requirement] = project["optional-dependencies"]["parquet"]
    monkeypatch.setattr("importlib.util.find_spec", {"pip": has_pip or None}.get)
    monkeypatch.setattr("sysconfig.get_platform", lambda: "win-amd64")
    monkeypatch.setattr(sys, "executable", python)
    with pytest.raises(InputError) as refusal:
        read_table(saved(b"PAR1", "a.parquet"))
    assert str(refusal.value).endswith(f': {command} "{requirement}"')


SMALL_TABLE = [["x", "y"], ["1", "a"], ["2", "b"]]


def workbook_with_far_cell(suffix, far_value, far_sheet):
    """A workbook whose second sheet, “data”, holds SMALL_TABLE. One sheet has a bold cell at IV65536."""
    content = io.BytesIO()
    if suffix == ".ods":
        gap = (' table:number-rows-repeated="65532"', '<table:table-cell table:number-columns-repeated="256"/>')
        far_cell = ods_cell("string", text=far_value) if far_value else '<table:table-cell table:style-name="bold"/>'
        sheets = {name: [("", "<table:table-cell/>")] * 3 for name in ("cover", "data", "notes")}
        sheets["data"] = [("", "".join(ods_cell("string", text=text) for text in row)) for row in SMALL_TABLE]
        sheets[far_sheet] += [gap, ("", '<table:table-cell table:number-columns-repeated="255"/>' + far_cell)]
        return ods_workbook(sheets)

    if suffix == ".xls":
        book = xlwt.Workbook()
        add_sheet, bold = book.add_sheet, xlwt.easyxf("font: bold on")
    else:
        book = xlsxwriter.Workbook(content)
        add_sheet, bold = book.add_worksheet, book.add_format({"bold": True})
    sheets = {name: add_sheet(name) for name in ("cover", "data", "notes")}
    for row, texts in enumerate(SMALL_TABLE):
        for column, text in enumerate(texts):
            sheets["data"].write(row, column, text)
    sheets[far_sheet].write(65_535, 255, far_value, bold)
    if suffix == ".xls":
        book.save(content)
    else:
        book.close()
    return content.getvalue()


@pytest.mark.parametrize("suffix", [".xls", ".xlsx", ".ods"])
@pytest.mark.parametrize(("far_value", "far_sheet"), [(None, "data"), (None, "cover"), ("stray", "notes")])
def test_a_far_formatted_blank_or_a_far_value_on_another_sheet_changes_nothing(read, suffix, far_value, far_sheet):
    table = read(workbook_with_far_cell(suffix, far_value, far_sheet))
    assert shown(table) == SMALL_TABLE
    assert table.notices == (
        "The workbook has the sheets “cover”, “data”, “notes”, and “data” was read. To read another, set the sheet in "
        "the import options.",
    )


@pytest.mark.parametrize("suffix", [".xls", ".xlsx", ".ods"])
def test_a_far_value_on_the_sheet_that_is_read_is_refused_with_its_place(read, suffix):
    with pytest.raises(InputError, match=r"sheet “data”.* row 65,536 and column IV"):
        read(workbook_with_far_cell(suffix, "stray", "data"))
