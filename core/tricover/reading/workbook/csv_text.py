"""Writing a sheet's cells as the text of a CSV file."""

import csv
import io
import re
from collections.abc import Iterator
from datetime import timedelta
from decimal import Decimal
from typing import Any

from tricover.reading.formats import reporting_damage
from tricover.reading.workbook.sheet import Sheet
from tricover.table import limits
from tricover.table.numbers import AMBIGUOUS, format_number

_BLOCK_CHARACTERS = 200_000
_ISO_DURATION = re.compile(r"^PT(\d+)H(\d\d)M([\d.]+)S$")


def csv_blocks(file: str, sheet: Sheet) -> Iterator[str]:
    """Yield the sheet as blocks of whole lines. Line n is row n of the sheet."""
    block = io.StringIO()
    writer = csv.writer(block, lineterminator="\n")
    size = 0
    for texts in _row_texts(file, sheet):
        size += writer.writerow(texts)
        limits.check_size(file, size, limits.MAX_WORKBOOK_BYTES)
        if block.tell() > _BLOCK_CHARACTERS:
            yield block.getvalue()
            block.seek(0)
            block.truncate()
    yield block.getvalue().rstrip("\n")


def cell_text(value: object, is_percent: bool = False) -> str:
    """Return the cell as a CSV saved from the sheet would hold it, but not rounded."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, (float, int)):
        return _number_text(value, is_percent)
    if isinstance(value, timedelta):
        time_of_day = value - timedelta(days=value.days)
        return f"{value.days} days {time_of_day}"
    if isinstance(value, str) and value.startswith("PT"):
        # Calamine leaves a long duration of an .ods as it is stored.
        value = _ISO_DURATION.sub(r"\1:\2:\3", value)
    text = str(getattr(value, "value", value))  # an error cell has its text, such as #N/A, in `value`
    return text.replace("\r", "").replace("\n", " ")


def _number_text(value: float, is_percent: bool) -> str:
    if is_percent:
        percentage = Decimal(repr(value)).scaleb(2)  # unlike 100 * value, this adds no rounding error
        text = f"{percentage:f}"
    else:
        text = format_number(value)
    if AMBIGUOUS.fullmatch(text):
        text += "0"  # a stored 1.125 must not pass for 1,125
    if is_percent:
        text += "%"
    return text


def _row_texts(file: str, sheet: Sheet) -> Iterator[list[str]]:
    """Yield the texts of each row, or none for an empty row. A cell that is merged downwards fills its rows."""
    open_merges: dict[int, tuple[int, str]] = {}  # by position in the row: the range's end row, and its text
    for row, values in enumerate(_rows(file, sheet)):
        open_merges = {position: merge for position, merge in open_merges.items() if row < merge[0]}
        # A stray value far from the table leaves thousands of wide, empty rows.
        if not open_merges and values.count("") == len(values):
            yield []
            continue

        texts = list(map(cell_text, values))
        for column in sheet.survey.percent_columns.get(row, ()):
            position = column - sheet.first_column
            if 0 <= position < len(values):
                texts[position] = cell_text(values[position], is_percent=True)
        for column, end_row in sheet.survey.merged_ranges.get(row, ()):
            position = column - sheet.first_column
            if 0 <= position < len(values):
                open_merges[position] = (end_row, texts[position])
        for position, (_, merged_text) in open_merges.items():
            texts[position] = merged_text
        yield texts


def _rows(file: str, sheet: Sheet) -> Iterator[list[Any]]:
    """The libraries convert each row only when it is asked for, so they can still fail here."""
    with reporting_damage(file):
        yield from sheet.rows
