"""The report as a workbook: a page for each section, and then the decisions."""

from io import BytesIO
from typing import Any, BinaryIO

from tricover.progress import part
from tricover.reports.content import PICTURE_HEIGHT, PICTURE_SCALE, Chapter, Pictures, Report
from tricover.reports.xlsx_file import Book, fits_excel, new_book, overlong_columns
from tricover.text import quoted, tr
from tricover.views.blocks import Block, Bullets, Grid, KeyFigures, Plot, Text, Tone
from tricover.views.content import Sheet, text_width

PROSE_LETTERS = 110
COLUMN_LETTERS = 12
WIDEST_LETTERS = 60
LINE_POINTS = 15
ROW_PIXELS = 20
TALLEST_POINTS = 409  # Excel's limit

LOOKS: dict[Tone, dict[str, object]] = {
    "lead": {"bold": True, "font_size": 13, "font_color": "#1668B3"},
    "heading": {"bold": True},
    "plain": {},
    "note": {"font_color": "#565D66"},
    "code": {"font_name": "Courier New", "font_size": 10},
}


def write_workbook(report: Report, pictures: Pictures, decisions: Sheet, file: BinaryIO) -> None:
    first, *others = report.sections
    opening = [Text(report.subtitle, "note"), *first.blocks]
    if not fits_excel(decisions):
        opening.append(Text(tr("The decisions have more rows than Excel can hold. They are in decisions.csv."), "note"))
    elif names := overlong_columns(decisions):
        cut = tr(
            "Texts in {names} are too long for Excel, and are cut. decisions.csv has them whole.", names=quoted(names)
        )
        opening.append(Text(cut, "note"))
    with new_book(file) as book:
        with part(0.05):
            _Page(book, Chapter(first.title, opening), report.title).write(pictures)
            for section in others:
                _Page(book, section, section.title).write(pictures)
        if fits_excel(decisions):
            with part(0.9):
                book.add_table(decisions)


class _Page:
    def __init__(self, book: Book, section: Chapter, title: str) -> None:
        self._book, self._row = book, 0
        self._page: Any = book.page(section.title)
        self._blocks: list[Block] = [Text(title, "lead"), *section.blocks]
        self._page.hide_gridlines(2)
        widths = _column_widths([block.sheet for block in section.blocks if isinstance(block, Grid)])
        for column, width in enumerate(widths):
            self._page.set_column(column, column, width)
        self._span = next(count for count in range(2, len(widths) + 1) if sum(widths[:count]) >= PROSE_LETTERS)

    def write(self, pictures: Pictures) -> None:
        breaks = []
        for block in self._blocks:
            match block:
                case Text(text, tone):
                    for line in text.split("\n") if tone == "code" else [text]:
                        self._prose(line, tone)
                case Bullets(items):
                    for item in items:
                        self._prose(f"• {item}", "plain")
                case KeyFigures(figures):
                    for figure in figures:
                        self._prose(f"{figure.name}: {'; '.join(figure.lines)}", "heading")
                        self._prose(figure.note, "note")
                case Grid(sheet):
                    self._page.set_row(self._row, 2 * LINE_POINTS + 2)
                    self._book.write_table(self._page, self._row, sheet)
                    self._row += sheet.rows + 1
                case Plot(chart):
                    scale = 1 / PICTURE_SCALE
                    options = {"image_data": BytesIO(pictures[block]), "x_scale": scale, "y_scale": scale}
                    self._page.insert_image(self._row, 0, "plot.png", {**options, "description": chart.title})
                    self._row += PICTURE_HEIGHT // ROW_PIXELS + 1
                    self._prose(chart.caption, "note")
                    breaks.append(self._row + 1)
            self._row += not (isinstance(block, Text) and block.tone == "heading")
        self._page.set_h_pagebreaks(breaks[:-1])

    def _prose(self, text: str, tone: Tone) -> None:
        """A merged cell does not grow with its text, so the height is worked out here."""
        size = 1.3 if tone == "lead" else 1.1 if tone == "code" else 1.0
        lines = int(text_width(text) * size / PROSE_LETTERS) + 1
        style = self._book.style(**LOOKS[tone], text_wrap=True, valign="top")
        self._page.set_row(self._row, min(lines * LINE_POINTS * size + 1, TALLEST_POINTS))
        self._page.merge_range(self._row, 0, self._row, self._span - 1, "", style)
        self._book.write_text(self._page, self._row, 0, text, style)
        self._row += 1


def _column_widths(sheets: list[Sheet]) -> list[int]:
    widths = [COLUMN_LETTERS] * max([PROSE_LETTERS // COLUMN_LETTERS + 1, *(len(sheet.fields) for sheet in sheets)])
    for sheet in sheets:
        for column, field in enumerate(sheet.fields):
            cells = [field.shown(row) for row in range(sheet.rows)]
            if field.texts is not None and field is sheet.fields[-1]:
                cells = []  # they run on into the empty cells beside them
            needed = max([text_width(field.name) // 2, *map(text_width, [*cells, *field.name.split()])]) + 4
            widths[column] = min(max(widths[column], needed), WIDEST_LETTERS)
    return widths
