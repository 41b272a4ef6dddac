import numpy as np
import openpyxl
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QFileDialog

from tests.gui.sheet_clicks import CONTROL, SHIFT, click_cell, column_text
from tricover.views.content import Field, Sheet, text_field
from tricover_gui.document.document import Document
from tricover_gui.widgets.sheet_view import SheetView

SHEET = Sheet(
    "Fruit", (text_field("name", ["pear", "=1+1", "fig", "date"]), Field("price", np.array([2, -1, 10, 3.5])))
)


@pytest.fixture
def view(qtbot):
    document = Document()
    qtbot.addWidget(view := SheetView(document))
    view.set_sheet(SHEET)
    view.show()
    yield view
    document.close()


def click_header(qtbot, view, column):
    header = view.horizontalHeader()
    place = QPoint(header.sectionViewportPosition(column) + header.sectionSize(column) // 2, 8)
    qtbot.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=place)


def test_a_header_sorts_up_then_down_then_not_at_all(qtbot, view):
    for expected in (["-1", "2", "3.5", "10"], ["10", "3.5", "2", "-1"], ["2", "-1", "10", "3.5"]):
        click_header(qtbot, view, 1)
        assert column_text(view, "price") == expected


def test_selection_is_in_the_sheets_rows_whatever_the_sort(qtbot, view):
    heard = []
    view.rows_selected.connect(lambda rows: heard.append(list(rows)))
    click_header(qtbot, view, 1)
    click_cell(qtbot, view, 0, 0)
    qtbot.keyClick(view, Qt.Key.Key_Down, SHIFT)
    click_cell(qtbot, view, 3, 0, CONTROL)
    qtbot.keyClick(view, Qt.Key.Key_A, CONTROL)
    view.select_rows(np.array([3]))
    assert heard == [[1], [0, 1], [0, 1, 2], [0, 1, 2, 3]]
    assert (list(view.selected_rows()), view.current_row()) == ([3], 3)


def test_copying_takes_the_selection_and_defuses_formulas(qtbot, view):
    click_cell(qtbot, view, 1, 0)
    qtbot.keyClick(view, Qt.Key.Key_C, CONTROL)
    assert QApplication.clipboard().text() == "name\tprice\n'=1+1\t-1\n"
    qtbot.keyClick(view, Qt.Key.Key_C, CONTROL | SHIFT)
    assert len(QApplication.clipboard().text().splitlines()) == 5


def test_export_writes_the_rows_shown_and_spares_inputs(qtbot, view, settle, tmp_path, monkeypatch):
    def export(name, kind=""):
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / name), kind))
        qtbot.keyClick(view, Qt.Key.Key_X, CONTROL | SHIFT)
        settle(view.document)

    view.set_sheet(SHEET, np.array([0, 2]))
    view.sort_by(0)
    export("fruit.csv")
    export("fruit", "Excel workbook (*.xlsx)")
    assert list(openpyxl.load_workbook(tmp_path / "fruit.xlsx").active.values) == [
        ("name", "price"),
        ("fig", 10),
        ("pear", 2),
    ]
    view.set_sheet(SHEET)
    view.document.inputs = [tmp_path / "fruit.csv"]
    with qtbot.waitSignal(view.document.jobs.refused):
        export("fruit.csv")
    assert (tmp_path / "fruit.csv").read_text("utf-8-sig").split() == ["name,price", "fig,10", "pear,2"]


def test_a_large_sheet_sorts_in_the_worker_and_reads_only_what_is_seen(qtbot, view, settle, monkeypatch):
    read = []
    monkeypatch.setattr(Field, "shown", lambda _field, row: read.append(row) or "")
    view.set_sheet(Sheet("", (Field("x", np.arange(500_000.0)),)))
    view.select_rows(np.arange(0, 500_000, 2))
    view.sort_by(0, descending=True)
    assert view.document.chores.busy
    settle(view.document)
    view.grab()
    assert (view.shown_rows()[0], len(view.selected_rows())) == (499_999, 250_000)
    assert len(read) < 1000
