"""The names of classes stay legible in every matrix, however narrow it is."""

import numpy as np
import pytest

from tricover.views.content import Field, Sheet, text_field
from tricover_gui.document.document import Document
from tricover_gui.system.offscreen import ensure_application
from tricover_gui.widgets.heat_map import HeatMap
from tricover_gui.widgets.number_grid import NumberGrid

NAMES = ["Route to billing", "Route to sales", "Routineinspection"]


def number_grid(_document, names):
    grid = NumberGrid("", lambda _row, _column: "")
    grid.show_values(np.eye(3), names, names)
    return grid, range(3)


def heat_map(document, names):
    grid = HeatMap(document)
    grid.set_sheet(Sheet("", (text_field("", names), *(Field(name, np.arange(3)) for name in names))))
    return grid, range(1, 4)


@pytest.fixture(params=[number_grid, heat_map])
def headings_at(request, qtbot):
    ensure_application()  # On Windows, this gives Qt its fonts.
    document = Document()

    def headings(names, width):
        grid, columns = request.param(document, names)
        qtbot.addWidget(grid)
        grid.resize(width, 400)
        grid.show()
        qtbot.wait(1)
        header = grid.horizontalHeader()
        return [header.shown_name(column) for column in columns], header.is_rotated

    yield headings
    document.close()


@pytest.mark.parametrize(("width", "is_rotated"), [(280, True), (900, False)])
def test_names_are_whole_at_any_width(headings_at, width, is_rotated):
    assert headings_at(NAMES, width) == (NAMES, is_rotated)


def test_overlong_names_keep_the_ends_that_tell_them_apart(headings_at):
    headings, _ = headings_at(["w" * 90 + letter for letter in "abc"], 280)
    assert [heading[-1] for heading in headings] == ["a", "b", "c"]
    assert all("…" in heading for heading in headings)
