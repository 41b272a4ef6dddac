"""Sheets in an Excel workbook, with numbers as numbers and text as text."""

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any, BinaryIO

import numpy as np
import xlsxwriter
from xlsxwriter.exceptions import FileCreateError

from tricover.disk.scratch import scratch_folder
from tricover.errors import InputError
from tricover.progress import advance
from tricover.text import quoted, tr
from tricover.views import palette
from tricover.views.content import Field, Sheet, text_width

# XlsxWriter has no type annotations.
Worksheet = Any
CellFormat = Any

# Excel's limits.
MAX_ROWS = 1_048_575  # below the header
MAX_COLUMNS = 16_384
MAX_WORKSHEET_NAME = 31
MAX_CELL_CHARACTERS = 32_767  # counted in UTF-16 code units

UTF16_UNIT_BYTES = 2
NAME_SUFFIX_LENGTH = 4  # kept free for the number that tells two worksheets of one name apart
BLOCK_CELLS = 5000  # written between two chances to cancel

# A column's width is in characters, and is measured on the first rows.
MEASURED_ROWS = 50
COLUMN_PADDING = 4
MAX_COLUMN_WIDTH = 60

TEXT_FORMAT = {"align": "left", "indent": 1}  # the indent keeps it clear of a number on its left
HEADER_FORMAT = {"bold": True, "bg_color": palette.HOVER.light, "bottom": 1, "text_wrap": True, "valign": "bottom"}

_FORBIDDEN_IN_NAME = re.compile(r"[\[\]:*?/\\'\s\x00-\x1f]+")
_PLAIN_NUMBER = re.compile(r"-?(0|[1-9]\d{0,8})(\.\d{0,5}[1-9])?")  # Excel shows it exactly as it is spelled
_FIXED_POINT_STYLE = re.compile(r"\+?(?P<grouping>,?)\.(?P<decimals>\d)(?P<type>[f%])")


class Book:
    """An open workbook. Rows go to disk as they are written, so each worksheet must be filled from the top down."""

    def __init__(self, workbook: Any) -> None:
        self._workbook = workbook
        self.cell_format = cache(lambda **properties: workbook.add_format(properties))

    def add_worksheet(self, title: str) -> Worksheet:
        """Add a worksheet that prints in landscape, one page wide."""
        worksheet = self._workbook.add_worksheet(self._unused_name(title))
        worksheet.set_landscape()
        worksheet.fit_to_pages(1, 0)
        return worksheet

    def add_table(self, sheet: Sheet) -> None:
        """Add a worksheet that holds only the sheet, with filters and a header that stays in view."""
        worksheet = self.add_worksheet(sheet.title)
        for column, field in enumerate(sheet.fields):
            worksheet.set_column(column, column, _column_width(field))
        worksheet.freeze_panes(1, 0)
        worksheet.repeat_rows(0)
        worksheet.autofilter(0, 0, sheet.rows, max(len(sheet.fields) - 1, 0))
        self.write_table(worksheet, 0, sheet)

    def write_table(self, worksheet: Worksheet, header_row: int, sheet: Sheet) -> None:
        """Write the sheet's header in `header_row`, and its rows below."""
        for column, field in enumerate(sheet.fields):
            alignment = {"align": "right"} if field.texts is None else TEXT_FORMAT
            self.write_text(worksheet, header_row, column, field.name, self.cell_format(**HEADER_FORMAT, **alignment))
        formats = [self._column_format(field) for field in sheet.fields]
        block_rows = BLOCK_CELLS // max(len(sheet.fields), 1) + 1
        for start in range(0, sheet.rows, block_rows):
            block = sheet.take(slice(start, start + block_rows))
            self._write_rows(worksheet, header_row + 1 + start, block, formats)
            advance(block_rows / sheet.rows)

    def write_text(self, worksheet: Worksheet, row: int, column: int, text: str, cell_format: CellFormat) -> None:
        """Write the text as text, whatever it looks like. A text that is too long for a cell is cut."""
        if _is_too_long(text):
            text = _cut_to_fit(text)
        if text.startswith("<r>"):  # XlsxWriter would take it for its own markup, unless it comes in two fragments
            worksheet.write_rich_string(row, column, text[:1], self.cell_format(), text[1:], cell_format)
        else:
            worksheet.write_string(row, column, text, cell_format)

    def _write_rows(self, worksheet: Worksheet, first_row: int, sheet: Sheet, formats: list[CellFormat]) -> None:
        columns = [_cell_values(field) for field in sheet.fields]
        for row, values in enumerate(zip(*columns, strict=True), first_row):
            for column, value in enumerate(values):
                if not isinstance(value, str):
                    worksheet.write_number(row, column, value, formats[column])
                elif value:
                    self.write_text(worksheet, row, column, value, formats[column])

    def _unused_name(self, title: str) -> str:
        """Return a name that Excel allows, and that no other worksheet has."""
        name = _FORBIDDEN_IN_NAME.sub(" ", title)
        name = name[: MAX_WORKSHEET_NAME - NAME_SUFFIX_LENGTH].strip() or "1"
        used_names = {worksheet.name.casefold() for worksheet in self._workbook.worksheets()}
        if name.casefold() in used_names:
            return f"{name} {len(used_names) + 1}"
        return name

    def _column_format(self, field: Field) -> CellFormat | None:
        if field.texts is not None:
            return self.cell_format(**TEXT_FORMAT)
        number_format = _number_format(field.style)
        if number_format is None:
            return None
        return self.cell_format(num_format=number_format)


@contextmanager
def new_book(file: BinaryIO) -> Iterator[Book]:
    """Open a workbook, which is written to `file` when the block ends without an error."""
    with scratch_folder() as folder:
        options = {
            "constant_memory": True,
            "tmpdir": folder,
            "strings_to_formulas": False,
            "strings_to_urls": False,
            "use_zip64": True,
        }
        workbook = xlsxwriter.Workbook(file, options)
        try:
            yield Book(workbook)
            workbook.close()
        except FileCreateError as error:
            raise error.args[0] from None  # the OSError that XlsxWriter wrapped
        finally:
            # After an error the temporary files are still open, and Windows could not delete them.
            for worksheet in workbook.worksheets():
                with suppress(OSError):
                    worksheet.row_data_fh.close()


def write_xlsx(sheet: Sheet, file: BinaryIO) -> None:
    """Write a workbook that holds only the sheet. A sheet that Excel cannot hold whole is refused."""
    if not fits_excel(sheet):
        raise InputError(tr("The table is too large for Excel. Export it as CSV."))
    names = overlong_columns(sheet)
    if names:
        raise InputError(
            tr("A text in {names} is too long for a cell of Excel. Export it as CSV.", names=quoted(names))
        )
    with new_book(file) as book:
        book.add_table(sheet)


def fits_excel(sheet: Sheet) -> bool:
    """Return whether a worksheet has enough rows and columns for the sheet."""
    return sheet.rows <= MAX_ROWS and len(sheet.fields) <= MAX_COLUMNS


def overlong_columns(sheet: Sheet) -> list[str]:
    """Return the names of the columns that have a text which no cell of Excel can hold."""
    names = []
    for field in sheet.fields:
        overlong_codes = [code for code, text in enumerate(field.texts or ()) if _is_too_long(text)]
        if overlong_codes and np.isin(field.values, overlong_codes).any():
            names.append(field.name)
    return names


def _is_too_long(text: str) -> bool:
    if 2 * len(text) <= MAX_CELL_CHARACTERS:  # a character takes at most two code units
        return False
    return len(text.encode("utf-16-le", "replace")) > UTF16_UNIT_BYTES * MAX_CELL_CHARACTERS


def _cut_to_fit(text: str) -> str:
    """Return as much of the text as a cell holds, after a remark that it was cut."""
    remark = tr("[Shortened from {count:,} characters] ", count=len(text))
    encoded = (remark + text).encode("utf-16-le", "replace")
    return encoded[: UTF16_UNIT_BYTES * MAX_CELL_CHARACTERS].decode("utf-16-le", "ignore")


def _column_width(field: Field) -> int:
    cells = [field.shown(row) for row in range(min(len(field.values), MEASURED_ROWS))]
    longest = max(text_width(text) for text in [field.name, *cells])
    return min(longest + COLUMN_PADDING, MAX_COLUMN_WIDTH)


def _number_format(style: str) -> str | None:
    """Translate a Python format such as `,.2f` into Excel's `#,##0.00`. Return None unless its decimals are fixed."""
    match = _FIXED_POINT_STYLE.fullmatch(style)
    if match is None:
        return None
    number_format = "#,##0" if match["grouping"] else "0"
    decimals = int(match["decimals"])
    if decimals:
        number_format += "." + "0" * decimals
    if match["type"] == "%":
        number_format += "%"
    return number_format


def _cell_values(field: Field) -> list[str | float]:
    """Return what each of the field's cells holds in Excel. An empty cell is an empty text."""
    values: list[Any] = field.values.tolist()
    if field.texts is None:
        return [value if math.isfinite(value) else _non_finite_text(value) for value in values]
    value_of_code = {code: _text_value(field.texts[int(code)]) if code >= 0 else "" for code in set(values)}
    return [value_of_code[code] for code in values]


def _non_finite_text(value: float) -> str:
    """Return the text for NaN or infinity, for which Excel has no number."""
    return "" if math.isnan(value) else str(value)


def _text_value(text: str) -> str | float:
    """Return the text as a number if Excel would show that number with the same spelling, unlike 007."""
    return float(text) if _PLAIN_NUMBER.fullmatch(text) else text
