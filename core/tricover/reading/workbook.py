"""A sheet of a workbook as CSV text, so that it meets the same rules as any other file."""

import csv
import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from datetime import timedelta
from decimal import Decimal
from typing import Any

from tricover.errors import InputError
from tricover.reading.formats import intact
from tricover.reading.sheet_survey import SheetSurvey, shortened, survey_ods, survey_xlsx
from tricover.reading.waiting import aside
from tricover.table import limits
from tricover.table.numbers import AMBIGUOUS, plain
from tricover.table.table import name_key
from tricover.text import quoted, tr

ZIPPED, OLD = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_BLOCK_LETTERS = 200_000

Rows = Iterable[list[Any]]


def open_book(file: str, content: bytes, head_only: bool) -> "_OldBook | _ZippedBook":
    with intact(file):
        return _OldBook(content) if content.startswith(OLD) else _ZippedBook(file, content, head_only)


def read_sheet(file: str, book: "_OldBook | _ZippedBook", wanted: str | None) -> tuple[str, Iterator[str]]:
    """The sheet of that name, or else the first visible one that holds a table: its name, and blocks of its lines."""
    names = list(book.visible)
    hopeful = [name for name in names if (name_key(name) == name_key(wanted) if wanted else book.visible[name])]
    if wanted and not hopeful:
        said = {"file": file, "name": wanted, "names": quoted(names)}
        raise InputError(tr("{file} has no sheet “{name}”. Choose from {names}.", **said))
    with intact(file):
        for name in [*hopeful, (hopeful or names)[0]]:
            size, rows, survey = book.load(name)
            if wanted or min(size) > 1:
                break
    return name, _blocks(file, _guarded(file, rows), survey)


class _ZippedBook:
    """An .xlsx or .ods workbook. Calamine loads a sheet whole, so the sheet is surveyed first."""

    def __init__(self, file: str, content: bytes, head_only: bool) -> None:
        from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

        self._file, self._archive = file, zipfile.ZipFile(io.BytesIO(content))
        limits.check_size(file, sum(member.file_size for member in self._archive.infolist()), limits.MAX_WORKBOOK_BYTES)
        self._ods = survey_ods(file, self._archive) if "content.xml" in self._archive.namelist() else None
        if head_only and not self._ods:
            self._archive = zipfile.ZipFile(io.BytesIO(content := shortened(self._archive)))
        self._book = aside(lambda: CalamineWorkbook.from_filelike(io.BytesIO(content)))
        shown = (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
        self.visible = {about.name: (about.typ, about.visible) == shown for about in self._book.sheets_metadata}

    def load(self, name: str) -> tuple[tuple[int, int], Rows, SheetSurvey]:
        survey = self._ods[name] if self._ods else survey_xlsx(self._file, self._archive, name)
        sheet = aside(lambda: self._book.get_sheet_by_name(name, load_merged_cells=False))
        survey.first_column = sheet.start[1] if sheet.start else 0
        return (sheet.height, sheet.width), sheet.iter_rows(preserve_errors=True) if sheet.height else [], survey


class _OldBook:
    """An .xls workbook. Unlike calamine, xlrd tells its number formats and holds a repeated text once."""

    def __init__(self, content: bytes) -> None:
        import xlrd

        self._book = aside(lambda: xlrd.open_workbook(None, io.StringIO(), 0, False, content, formatting_info=True))
        self.visible = {sheet.name: not sheet.visibility for sheet in self._book.sheets()}

    def load(self, name: str) -> tuple[tuple[int, int], Rows, SheetSurvey]:
        sheet, survey = self._book.sheet_by_name(name), SheetSurvey()
        for top, bottom, column, _ in sheet.merged_cells:
            survey.merged[top].append((column, bottom))
        return (sheet.nrows, sheet.ncols), (list(map(self._value, row)) for row in sheet.get_rows()), survey

    def _value(self, cell: Any) -> object:
        import xlrd

        form = self._book.format_map.get(self._book.xf_list[cell.xf_index].format_key)
        code = (form and form.format_str) or ""
        if cell.ctype == xlrd.XL_CELL_DATE and code.lower().startswith(("[h", "[m]", "[mm]", "[s")):
            return timedelta(seconds=round(cell.value * 86_400, 3))
        if cell.ctype == xlrd.XL_CELL_DATE and 0 <= cell.value < 2_950_000:  # up to the year 9999
            moment = xlrd.xldate_as_datetime(cell.value, self._book.datemode)
            return moment.time() if cell.value < 1 else moment if cell.value % 1 else moment.date()
        if cell.ctype in (xlrd.XL_CELL_BOOLEAN, xlrd.XL_CELL_ERROR):
            return bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else xlrd.error_text_from_code.get(cell.value)
        return _typed(cell.value, SheetSurvey.is_percent(code))


def _guarded(file: str, rows: Rows) -> Rows:
    with intact(file):
        yield from rows


def _blocks(file: str, rows: Rows, survey: SheetSurvey) -> Iterator[str]:
    """Line n is row n of the sheet. A cell that is merged downwards holds its value in each of its rows."""
    text, size = io.StringIO(), 0
    writer, first = csv.writer(text, lineterminator="\n"), survey.first_column
    spans: dict[int, tuple[int, str]] = {}
    for at, row in enumerate(rows):
        cells = list(map(_typed, row))
        for column in survey.percents.get(at, ()):
            if 0 <= column - first < len(row):
                cells[column - first] = _typed(row[column - first], percent=True)
        for column, end in survey.merged.get(at, ()):
            if 0 <= column - first < len(row):
                spans[column - first] = end, cells[column - first]
        for column, (end, value) in spans.items():
            cells[column] = value if at < end else cells[column]
        size += writer.writerow(cells)
        limits.check_size(file, size, limits.MAX_WORKBOOK_BYTES)
        if text.tell() > _BLOCK_LETTERS:
            yield text.getvalue()
            text.seek(0)
            text.truncate()
    yield text.getvalue().rstrip("\n")


def _typed(cell: object, percent: bool = False) -> str:
    """The cell as a CSV saved from the sheet would hold it, but not rounded."""
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, (float, int)):
        text = f"{Decimal(repr(cell)).scaleb(2):f}" if percent else plain(cell)
        return text + "0" * bool(AMBIGUOUS.fullmatch(text)) + "%" * percent  # a stored 1.125 must not pass for 1,125
    if isinstance(cell, timedelta):
        return f"{cell.days} days {cell - timedelta(cell.days)}"
    if isinstance(cell, str) and cell.startswith("PT"):  # calamine leaves a long duration of an .ods as it is stored
        return re.sub(r"^PT(\d+)H(\d\d)M([\d.]+)S$", r"\1:\2:\3", cell)
    return str(getattr(cell, "value", cell)).replace("\r", "").replace("\n", " ")  # an error cell has a `value`
