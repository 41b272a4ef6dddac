"""The start of a file, as the import dialog shows it. The tests of each file format check its preview too."""

import xlsxwriter

from tricover.reading.reader import read_table
from tricover_gui.view_models.file_preview import preview


def test_a_preview_shows_the_text_beside_a_problem(tmp_path):
    path = tmp_path / "ambiguous.csv"
    path.write_text("a;b\n980;x\n1.250;y\n")
    shown = preview(path)
    assert shown.table is None
    assert shown.text.splitlines()[0] == "a;b"
    assert "decimal mark" in shown.problem
    assert "no file" in preview(tmp_path / "absent.csv").problem


def test_the_preview_of_a_long_text_file_stops_early(tmp_path):
    path = tmp_path / "long.csv"
    path.write_text("x,y,z\n" + "1,2,a\n3,4,b\n5,6,a\n" * 1000)
    assert preview(path).table.rows == 1999


def test_the_preview_of_a_long_sheet_stops_early(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "long.xlsx") as book:
        sheet = book.add_worksheet()
        for row in range(1500):
            sheet.write_row(row, 0, [row * 0.37 + column / 7 for column in range(30)])
    assert 100 < preview(tmp_path / "long.xlsx").table.rows < 1500 == read_table(tmp_path / "long.xlsx").rows
