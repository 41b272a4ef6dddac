"""A table laid out for a page of fixed width, as the HTML report and the PDF need it."""

from dataclasses import dataclass, replace

from tricover.arrays import Ints
from tricover.views.blocks import Grid
from tricover.views.content import text_width

PAGE_LETTERS = 128  # how many fit across a page, in a table's type
GAP_LETTERS = 2
WRAP_LETTERS = 42  # a longer cell takes more lines
MOST_LETTERS = 400


@dataclass(frozen=True)
class PrintedColumn:
    name: str
    cells: list[str]
    is_number: bool
    letters: int  # the width that it needs, with its gap
    fills: list[str]  # each cell's colour, or nothing

    @property
    def wraps(self) -> bool:
        return self.letters >= WRAP_LETTERS


def panels(grid: Grid) -> list[list[PrintedColumn]]:
    """A table that is too wide becomes several of like width, each with the first column again."""
    first, *others = [_printed(grid, column) for column in range(len(grid.sheet.fields))]
    room, needed = PAGE_LETTERS - first.letters, sum(column.letters for column in others)
    fair_share = needed / max(-(-needed // room), 1)
    found, used = [[first]], 0
    for column in others:
        if used >= fair_share or used + column.letters > room:
            found.append([first])
            used = 0
        found[-1].append(column)
        used += column.letters
    return found


def _on_white(tint: Ints) -> str:
    return "#" + bytes((255 - (255 - tint[:3]) * tint[3] // 255).tolist()).hex() if tint[3] else ""


def _printed(grid: Grid, column: int) -> PrintedColumn:
    field, rows = grid.sheet.fields[column], grid.sheet.rows
    if grid.tints is not None and not column:  # a heat map has no room for a name in its corner
        field = replace(field, name="")
    fills = [""] * rows if grid.tints is None else [_on_white(tint) for tint in grid.tints[:, column]]
    gap = GAP_LETTERS if grid.tints is None else 1  # so that 26 classes fit across
    cells = [field.shown(row) for row in range(rows)]
    cells = [cell if len(cell) <= MOST_LETTERS else f"{cell[:MOST_LETTERS]}…" for cell in cells]
    # A name breaks between words, or between any two Chinese characters.
    words = [text_width(word) if word.isascii() else min(text_width(word), 8) for word in field.name.split()]
    letters = max([*map(text_width, cells), *words, text_width(field.name) // 3, 1])
    return PrintedColumn(field.name, cells, field.texts is None, min(letters + gap, WRAP_LETTERS), fills)
