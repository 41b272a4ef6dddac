"""Workbooks of Excel 97 to 2003. Unlike calamine, xlrd tells their number formats and holds a repeated text once."""

import io
from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from tricover.reading.waiting import run_cancellable
from tricover.reading.workbook.csv_text import cell_text
from tricover.reading.workbook.sheet import MergedRange, Sheet, SheetSurvey, is_percent_format

_DURATION_FORMATS = ("[h", "[m]", "[mm]", "[s")
_SECONDS_PER_DAY = 86_400
_LAST_DATE_SERIAL = 2_950_000  # Python's dates end with the year 9999


class XlsWorkbook:
    """An .xls workbook."""

    def __init__(self, file: str, content: bytes) -> None:
        import xlrd

        self._file = file
        self._workbook = run_cancellable(
            lambda: xlrd.open_workbook(
                file_contents=content,
                logfile=io.StringIO(),  # xlrd would print its warnings
                formatting_info=True,
                # Without these two, xlrd fills the whole rectangle of every sheet.
                on_demand=True,
                ragged_rows=True,
            )
        )
        self.sheet_names: list[str] = self._workbook.sheet_names()

    def is_visible(self, sheet_name: str) -> bool:
        return bool(self._xlrd_sheet(sheet_name).visibility == 0)

    def load(self, sheet_name: str) -> Sheet:
        sheet = self._xlrd_sheet(sheet_name)
        survey = SheetSurvey(self._file, sheet_name)
        row_lengths = [_filled_length(sheet, row) for row in range(sheet.nrows)]
        while row_lengths and row_lengths[-1] == 0:
            row_lengths.pop()
        survey.include(len(row_lengths), max(row_lengths, default=0))
        for top_row, end_row, column, _ in sheet.merged_cells:
            survey.merged_ranges[top_row].append(MergedRange(column, end_row))
        rows = self._rows(sheet, row_lengths, survey.n_columns)
        return Sheet(sheet_name, rows, survey.n_rows, survey.n_columns, first_column=0, survey=survey)

    def _xlrd_sheet(self, sheet_name: str) -> Any:
        """xlrd loads a sheet on first use, and keeps it."""
        return run_cancellable(lambda: self._workbook.sheet_by_name(sheet_name))

    def _rows(self, sheet: Any, row_lengths: list[int], n_columns: int) -> Iterator[list[object]]:
        for row, length in enumerate(row_lengths):
            values = [self._value(cell) for cell in sheet.row_slice(row, 0, length)]
            yield values + [""] * (n_columns - length)

    def _value(self, cell: Any) -> object:
        import xlrd

        if cell.ctype == xlrd.XL_CELL_BOOLEAN:
            return bool(cell.value)
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code.get(cell.value)
        if cell.ctype not in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
            return cell.value

        number_format = self._number_format(cell)
        if cell.ctype == xlrd.XL_CELL_DATE:
            if number_format.lower().startswith(_DURATION_FORMATS):
                return timedelta(seconds=round(cell.value * _SECONDS_PER_DAY, 3))
            if 0 <= cell.value < _LAST_DATE_SERIAL:
                return self._date_or_time(cell.value)
        return cell_text(cell.value, is_percent_format(number_format))

    def _number_format(self, cell: Any) -> str:
        format_key = self._workbook.xf_list[cell.xf_index].format_key
        number_format = self._workbook.format_map.get(format_key)
        if number_format is None:
            return ""
        return number_format.format_str or ""

    def _date_or_time(self, serial: float) -> object:
        """Excel counts days, so a whole number is a date and a fraction below 1 is a time of day."""
        import xlrd

        moment = xlrd.xldate_as_datetime(serial, self._workbook.datemode)
        if serial < 1:
            return moment.time()
        if serial % 1 == 0:
            return moment.date()
        return moment


def _filled_length(sheet: Any, row: int) -> int:
    """Return the row's length without the cells at its end that have a format but no value."""
    import xlrd

    cell_types = bytes(sheet.row_types(row))
    return len(cell_types.rstrip(bytes([xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK])))
