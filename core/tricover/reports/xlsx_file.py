"""Sheets in an Excel workbook, with numbers as numbers and text as text."""

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO

import numpy as np
import xlsxwriter
from xlsxwriter.exceptions import FileCreateError

from tricover.errors import InputError
from tricover.progress import advance
from tricover.text import quoted, tr
from tricover.views.content import Field, Sheet, text_width

MAX_ROWS = 1_048_575  # Excel's, less the header
MAX_COLUMNS = 16_384
MAX_NAME = 31
MAX_LETTERS = 32_767  # in one cell, counted in UTF-16
BLOCK_CELLS = 5000
TEXT = {"align": "left", "indent": 1}  # clear of a number on its left
HEADER = {"bold": True, "bg_color": "#E8EEF4", "bottom": 1, "text_wrap": True, "valign": "bottom"}

_PLAIN_NUMBER = re.compile(r"-?(0|[1-9]\d{0,8})(\.\d{0,5}[1-9])?")  # one that Excel shows exactly as it is spelled


class Book:
    """Rows go to disk as they are written, so each page must be filled from the top down."""

    def __init__(self, workbook: Any) -> None:
        self._workbook = workbook
        self.style = cache(lambda **look: workbook.add_format(look))

    def page(self, title: str) -> Any:
        stem = re.sub(r"[\[\]:*?/\\'\s\x00-\x1f]+", " ", title)[: MAX_NAME - 4].strip() or "1"
        taken = {page.name.casefold() for page in self._workbook.worksheets()}
        page = self._workbook.add_worksheet(f"{stem} {len(taken) + 1}" if stem.casefold() in taken else stem)
        page.set_landscape()
        page.fit_to_pages(1, 0)
        return page

    def write_text(self, page: Any, row: int, column: int, text: str, style: Any = None) -> None:
        if _is_too_long(text):
            mark = tr("[Cut from {count:,} characters] ", count=len(text))
            text = (mark + text).encode("utf-16-le", "replace")[: 2 * MAX_LETTERS].decode("utf-16-le", "ignore")
        if text.startswith("<r>"):  # XlsxWriter would take it for its own markup
            page.write_rich_string(row, column, text[:1], self.style(), text[1:], *([style] if style else []))
        else:
            page.write_string(row, column, text, style)

    def add_table(self, sheet: Sheet) -> None:
        """A page of its own, with a header that stays in view and filters."""
        page = self.page(sheet.title)
        for column, field in enumerate(sheet.fields):
            cells = [field.name, *(field.shown(row) for row in range(min(sheet.rows, 50)))]
            page.set_column(column, column, min(max(map(text_width, cells)) + 4, 60))
        page.freeze_panes(1, 0)
        page.repeat_rows(0)
        page.autofilter(0, 0, sheet.rows, max(len(sheet.fields) - 1, 0))
        self.write_table(page, 0, sheet)

    def write_table(self, page: Any, top: int, sheet: Sheet) -> None:
        for column, field in enumerate(sheet.fields):
            side = {"align": "right"} if field.texts is None else TEXT
            self.write_text(page, top, column, field.name, self.style(**HEADER, **side))
        styles = [self._style_of(field) for field in sheet.fields]
        step = BLOCK_CELLS // max(len(styles), 1) + 1
        for start in range(0, sheet.rows, step):
            columns = [_cells(field.take(slice(start, start + step))) for field in sheet.fields]
            for row, cells in enumerate(zip(*columns, strict=True), top + 1 + start):
                for column, cell in enumerate(cells):
                    if not isinstance(cell, str):
                        page.write_number(row, column, cell, styles[column])
                    elif cell:
                        self.write_text(page, row, column, cell, styles[column])
            advance(step / sheet.rows)

    def _style_of(self, field: Field) -> Any:
        if field.texts is not None:
            return self.style(**TEXT)
        if not (fixed := re.fullmatch(r"\+?(,?)\.(\d)([f%])", field.style)):
            return None
        whole, decimals = "#,##0" if fixed[1] else "0", "0" * int(fixed[2])
        return self.style(num_format=f"{whole}.{decimals}".rstrip(".") + fixed[3].strip("f"))


@contextmanager
def new_book(file: BinaryIO) -> Iterator[Book]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        options = {"constant_memory": True, "tmpdir": folder, "strings_to_formulas": False, "strings_to_urls": False}
        workbook = xlsxwriter.Workbook(file, {**options, "use_zip64": True})
        try:
            yield Book(workbook)
            workbook.close()
        except FileCreateError as error:
            raise error.args[0] from None  # the OSError
        finally:
            for page in workbook.worksheets():
                with suppress(OSError):
                    page.row_data_fh.close()


def fits_excel(sheet: Sheet) -> bool:
    return sheet.rows <= MAX_ROWS and len(sheet.fields) <= MAX_COLUMNS


def overlong_columns(sheet: Sheet) -> list[str]:
    """Those with a text that no cell of Excel can hold."""

    def is_overlong(field: Field) -> bool:
        codes = [code for code, text in enumerate(field.texts or ()) if _is_too_long(text)]
        return bool(codes) and bool(np.isin(field.values, codes).any())

    return [field.name for field in sheet.fields if is_overlong(field)]


def _is_too_long(text: str) -> bool:
    return 2 * len(text) > MAX_LETTERS and len(text.encode("utf-16-le", "replace")) > 2 * MAX_LETTERS


def write_xlsx(sheet: Sheet, file: BinaryIO) -> None:
    if not fits_excel(sheet):
        raise InputError(tr("The table is too large for Excel. Export it as CSV."))
    if names := overlong_columns(sheet):
        raise InputError(
            tr("A text in {names} is too long for a cell of Excel. Export it as CSV.", names=quoted(names))
        )
    with new_book(file) as book:
        book.add_table(sheet)


def _cells(field: Field) -> list[str | float]:
    values: list[Any] = field.values.tolist()
    if field.texts is None:
        return [value if math.isfinite(value) else "" if math.isnan(value) else str(value) for value in values]
    texts = {code: field.texts[int(code)] if code >= 0 else "" for code in set(values)}
    cells = {code: float(text) if _PLAIN_NUMBER.fullmatch(text) else text for code, text in texts.items()}
    return [cells[code] for code in values]
