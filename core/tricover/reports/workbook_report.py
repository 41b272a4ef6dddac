"""The report as a workbook: a worksheet for each section, and then one for the decisions."""

from collections.abc import Sequence
from io import BytesIO
from typing import BinaryIO

from tricover.progress import part
from tricover.reports.content import PICTURE_SCALE, Chapter, Pictures, Report, picture_size
from tricover.reports.xlsx_file import (
    COLUMN_PADDING,
    MAX_COLUMN_WIDTH,
    Book,
    fits_excel,
    new_book,
    overlong_columns,
)
from tricover.text import quoted, tr
from tricover.views import palette
from tricover.views.blocks import Block, Bullets, Grid, KeyFigures, Plot, Text, Tone
from tricover.views.content import Field, Sheet, text_width

# Widths are in characters.
PARAGRAPH_WIDTH = 110
MIN_COLUMN_WIDTH = 12

# Heights of rows are in points.
LINE_HEIGHT = 15
HEADER_HEIGHT = 2 * LINE_HEIGHT + 2  # a table's header may take two lines
MAX_ROW_HEIGHT = 409  # Excel's limit

ROW_PIXELS = 20  # the default height of a row
HIDE_ALL_GRIDLINES = 2  # XlsxWriter's code for both the screen and the printout

TONE_FORMATS: dict[Tone, dict[str, object]] = {
    "lead": {"bold": True, "font_size": 13, "font_color": palette.ACCENT.light},
    "heading": {"bold": True},
    "plain": {},
    "note": {"font_color": palette.SOFT_INK.light},
    "code": {"font_name": "Courier New", "font_size": 10},
}
TONE_SCALES: dict[Tone, float] = {"lead": 1.3, "code": 1.1}  # the room that these need, relative to plain text


def write_workbook(report: Report, pictures: Pictures, decisions: Sheet, file: BinaryIO) -> None:
    """Write the report. The decisions are left out if Excel cannot hold them."""
    first_section, *other_sections = report.sections
    opening_blocks = [Text(report.subtitle, "note"), *first_section.blocks, *_notes_on_limits(decisions)]
    opening = Chapter(first_section.title, opening_blocks)
    with new_book(file) as book:
        with part(0.05):
            _SectionWriter(book, opening, pictures).write(heading=report.title)
            for section in other_sections:
                _SectionWriter(book, section, pictures).write(heading=section.title)
        if fits_excel(decisions):
            with part(0.9):
                book.add_table(decisions)


def _notes_on_limits(decisions: Sheet) -> list[Text]:
    """Return a note if Excel's limits keep the decisions out of the workbook, or cut their texts."""
    if not fits_excel(decisions):
        return [Text(tr("The decisions have more rows than Excel can hold. They are in decisions.csv."), "note")]
    names = overlong_columns(decisions)
    if not names:
        return []
    note = tr(
        "Some texts in {names} are too long for Excel, and were shortened. The full texts are in decisions.csv.",
        names=quoted(names),
    )
    return [Text(note, "note")]


class _SectionWriter:
    """Fills a new worksheet with one section's blocks, from the top down."""

    def __init__(self, book: Book, section: Chapter, pictures: Pictures) -> None:
        self._book = book
        self._section = section
        self._pictures = pictures
        self._next_row = 0
        self._rows_after_plots: list[int] = []
        self._worksheet = book.add_worksheet(section.title)
        self._worksheet.hide_gridlines(HIDE_ALL_GRIDLINES)
        widths = _column_widths([block.sheet for block in section.blocks if isinstance(block, Grid)])
        for column, width in enumerate(widths):
            self._worksheet.set_column(column, column, width)
        self._paragraph_columns = _columns_for_a_paragraph(widths)

    def write(self, heading: str) -> None:
        for block in [Text(heading, "lead"), *self._section.blocks]:
            self._write_block(block)
            is_heading = isinstance(block, Text) and block.tone == "heading"
            if not is_heading:
                self._next_row += 1  # a blank row
        # A printed page ends after each plot but the last, so that no plot is cut in two.
        self._worksheet.set_h_pagebreaks(self._rows_after_plots[:-1])

    def _write_block(self, block: Block) -> None:
        match block:
            case Text(text, "code"):
                for line in text.split("\n"):
                    self._write_paragraph(line, "code")
            case Text(text, tone):
                self._write_paragraph(text, tone)
            case Bullets(items):
                for item in items:
                    self._write_paragraph(f"• {item}", "plain")
            case KeyFigures(figures):
                for figure in figures:
                    self._write_paragraph(f"{figure.name}: {'; '.join(figure.lines)}", "heading")
                    self._write_paragraph(figure.note, "note")
            case Grid(sheet):
                self._write_table(sheet)
            case Plot():
                self._write_plot(block)

    def _write_paragraph(self, text: str, tone: Tone) -> None:
        """Write the text in one merged cell. Excel does not fit such a cell to its text, so its height is estimated."""
        row = self._next_row
        scale = TONE_SCALES.get(tone, 1.0)
        line_count = int(text_width(text) * scale / PARAGRAPH_WIDTH) + 1
        cell_format = self._book.cell_format(**TONE_FORMATS[tone], text_wrap=True, valign="top")
        self._worksheet.set_row(row, min(line_count * LINE_HEIGHT * scale + 1, MAX_ROW_HEIGHT))
        self._worksheet.merge_range(row, 0, row, self._paragraph_columns - 1, "", cell_format)
        self._book.write_text(self._worksheet, row, 0, text, cell_format)
        self._next_row += 1

    def _write_table(self, sheet: Sheet) -> None:
        self._worksheet.set_row(self._next_row, HEADER_HEIGHT)
        self._book.write_table(self._worksheet, self._next_row, sheet)
        self._next_row += sheet.rows + 1

    def _write_plot(self, plot: Plot) -> None:
        options = {
            "image_data": BytesIO(self._pictures[plot]),
            "x_scale": 1 / PICTURE_SCALE,
            "y_scale": 1 / PICTURE_SCALE,
            "description": plot.chart.title,
        }
        self._worksheet.insert_image(self._next_row, 0, "plot.png", options)
        _, height = picture_size(plot)
        self._next_row += height // ROW_PIXELS + 1
        if plot.chart.caption:
            self._write_paragraph(plot.chart.caption, "note")
        self._rows_after_plots.append(self._next_row + 1)


def _column_widths(sheets: Sequence[Sheet]) -> list[int]:
    """Return widths that suit all the tables of a worksheet, for enough columns to hold a paragraph too."""
    column_count = max([PARAGRAPH_WIDTH // MIN_COLUMN_WIDTH + 1, *(len(sheet.fields) for sheet in sheets)])
    widths = [MIN_COLUMN_WIDTH] * column_count
    for sheet in sheets:
        for column, field in enumerate(sheet.fields):
            needed_width = _needed_width(field, is_last=field is sheet.fields[-1])
            widths[column] = min(max(widths[column], needed_width), MAX_COLUMN_WIDTH)
    return widths


def _needed_width(field: Field, is_last: bool) -> int:
    """Return the width that holds the field's cells, and its name on two lines."""
    widths = [text_width(field.name) // 2, *map(text_width, field.name.split())]
    overflows = is_last and field.texts is not None  # such texts run on into the empty cells beside them
    if not overflows:
        widths += [text_width(field.shown(row)) for row in range(len(field.values))]
    return max(widths) + COLUMN_PADDING


def _columns_for_a_paragraph(widths: Sequence[int]) -> int:
    """Return how many columns a paragraph spans. A merged cell needs at least two."""
    count = 2
    while sum(widths[:count]) < PARAGRAPH_WIDTH:
        count += 1
    return count
