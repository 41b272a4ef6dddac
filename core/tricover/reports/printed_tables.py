"""A table laid out for a page of fixed width, as the HTML report and the PDF need it."""

import math
from dataclasses import dataclass

from tricover.arrays import Ints
from tricover.views.blocks import Grid
from tricover.views.content import text_width

# Widths are counted in Latin letters of a table's font.
PAGE_LETTERS = 128
GAP_LETTERS = 2  # between two columns
HEAT_MAP_GAP_LETTERS = 1  # so that 26 classes fit across a page
WRAP_LETTERS = 42  # a longer cell takes several lines
CHINESE_WORD_LETTERS = 8  # Chinese may break between any two characters, so a word needs no more

MAX_CELL_CHARACTERS = 400
MAX_HEADER_LINES = 3


@dataclass(frozen=True)
class PrintedColumn:
    """A column whose cells are formatted and measured."""

    name: str
    cells: list[str]
    is_number: bool
    letters: int  # the width that it needs, with its gap
    fills: list[str]  # each cell's background colour, or an empty text

    @property
    def wraps(self) -> bool:
        return self.letters >= WRAP_LETTERS


def panels(grid: Grid) -> list[list[PrintedColumn]]:
    """Split a table into panels of similar width that each fit the page. Each starts with the table's first column."""
    first_column, *other_columns = [_printed_column(grid, index) for index in range(len(grid.sheet.fields))]
    available_width = PAGE_LETTERS - first_column.letters
    total_width = sum(column.letters for column in other_columns)
    panel_count = max(math.ceil(total_width / available_width), 1)
    target_width = total_width / panel_count

    all_panels = [[first_column]]
    used_width = 0
    for column in other_columns:
        if used_width >= target_width or used_width + column.letters > available_width:
            all_panels.append([first_column])
            used_width = 0
        all_panels[-1].append(column)
        used_width += column.letters
    return all_panels


def _printed_column(grid: Grid, index: int) -> PrintedColumn:
    field = grid.sheet.fields[index]
    cells = [_shortened(field.shown(row)) for row in range(grid.sheet.rows)]
    if grid.tints is None:
        name = field.name
        fills = [""] * len(cells)
        gap = GAP_LETTERS
    else:
        name = field.name if index > 0 else ""  # a heat map has no room for a name in its corner
        fills = [_colour_on_white(tint) for tint in grid.tints[:, index]]
        gap = HEAT_MAP_GAP_LETTERS
    width = max([_header_width(name), *map(text_width, cells)])
    return PrintedColumn(name, cells, field.texts is None, min(width + gap, WRAP_LETTERS), fills)


def _shortened(text: str) -> str:
    return text if len(text) <= MAX_CELL_CHARACTERS else f"{text[:MAX_CELL_CHARACTERS]}…"


def _header_width(name: str) -> int:
    """Return the least width of a header that may take several lines, but breaks no word."""
    width = max(text_width(name) // MAX_HEADER_LINES, 1)
    for word in name.split():
        word_width = text_width(word)
        if not word.isascii():
            word_width = min(word_width, CHINESE_WORD_LETTERS)
        width = max(width, word_width)
    return width


def _colour_on_white(tint: Ints) -> str:
    """Return `tint` (4,), which is RGBA from 0 to 255, as `#rrggbb` over white. A clear tint gives an empty text."""
    alpha = tint[3]
    if alpha == 0:
        return ""
    blended = 255 - (255 - tint[:3]) * alpha // 255
    return "#" + bytes(blended.tolist()).hex()
