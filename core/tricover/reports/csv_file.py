"""A sheet as CSV, or as text for the clipboard, in a form that no spreadsheet will run as a formula."""

import codecs
import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import BinaryIO, NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.progress import advance
from tricover.table.cells import are_plain_numbers
from tricover.views.content import Field, Sheet

# Rows are written in blocks, small enough that no single call holds the interpreter lock for long.
BLOCK_ROWS = 8192
BLOCK_CELLS = 500_000

EMPTY_ROW = '""'  # readers skip a blank line, so a row of one empty cell needs quotes

_FORMULA_START = re.compile(r"[\t\r]|\s*[=+\-@＝＋－＠]")
_NUMBER_OR_LONE_SIGN = re.compile(r" *[+-]([$€£¥]?[.,]?\d[\d.,' \u00a0]*([eE][+-]?\d+)?[%$€£¥]?)? *")
_POINT_NUMBER = re.compile(r"[+-]?\d*\.?\d+([eE][+-]?\d+)?")
_MAYBE_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}\.\d{3}")
_DIGIT = re.compile(r"\d")

Escape = Callable[[str], str]
ColumnFormatter = Callable[[Floats | Ints], list[str]]  # from a field's values (rows,) to its cells


class Notation(NamedTuple):
    """The separator between cells, and the decimal mark."""

    separator: str = ","
    decimal: str = "."


STANDARD = Notation()  # for programs; the window writes for the user's spreadsheet


def write_csv(sheet: Sheet, file: BinaryIO, notation: Notation = STANDARD) -> None:
    """Write the sheet as UTF-8 with a byte-order mark, without which Excel would guess another encoding."""
    file.write(codecs.BOM_UTF8)
    for block in _text_blocks(sheet, notation, line_end="\r\n"):
        file.write(block.encode(errors="replace"))


def clipboard_text(sheet: Sheet, decimal: str = ".") -> str:
    """Return the sheet with tabs between its cells, as a spreadsheet expects it when pasting."""
    return "".join(_text_blocks(sheet, Notation("\t", decimal), line_end="\n"))


def defused(text: str) -> str:
    """Return the text with a leading apostrophe if a spreadsheet would run it as a formula (CSV injection)."""
    if _FORMULA_START.match(text) and not _NUMBER_OR_LONE_SIGN.fullmatch(text):
        return f"'{text}"
    return text


def _text_blocks(sheet: Sheet, notation: Notation, line_end: str) -> Iterator[str]:
    """Yield the header line, and then the rows in blocks of lines."""
    separator = notation.separator
    escape = _escape_function(separator)
    yield separator.join([escape(field.name) for field in sheet.fields]) + line_end

    formatters = [_column_formatter(field, escape, notation.decimal) for field in sheet.fields]
    block_rows = min(BLOCK_ROWS, BLOCK_CELLS // max(len(sheet.fields), 1) + 1)
    for start in range(0, sheet.rows, block_rows):
        columns = [
            format_column(field.values[start : start + block_rows])
            for format_column, field in zip(formatters, sheet.fields, strict=True)
        ]
        lines = [separator.join(cells) or EMPTY_ROW for cells in zip(*columns, strict=True)]
        yield line_end.join(lines) + line_end
        advance(len(lines) / sheet.rows)


def _escape_function(separator: str) -> Escape:
    """Return a function that defuses a text, and quotes it where the format requires."""
    # A spreadsheet that expects another separator ignores the quotes, and starts a new cell at each of these.
    cell_breaks = "\r\n\t;" if separator == "," else "\r\n\t;,"
    has_cell_break = re.compile(f"[{cell_breaks}]").search
    text_after_break = re.compile(f'(?<=[{cell_breaks}])(?P<quotes>"*)(?P<text>[^{cell_breaks}]+)')
    needs_quotes = re.compile(f'["\r\n\t;{separator}]').search

    def escape(text: str) -> str:
        text = defused(text)
        if has_cell_break(text):
            text = text_after_break.sub(lambda match: match["quotes"] + defused(match["text"]), text)
        if needs_quotes(text):
            return '"' + text.replace('"', '""') + '"'
        return text

    return escape


def _column_formatter(field: Field, escape: Escape, decimal: str) -> ColumnFormatter:
    if field.is_exported_as_shown:
        return partial(_format_as_shown, field=field, decimal=decimal)
    if field.texts is None:
        return partial(_format_numbers, decimal=decimal)
    texts = field.texts
    if decimal == "." and are_plain_numbers(texts):
        escape = str  # plain numbers need no escaping, which would be slow
    if decimal != "." and _are_point_numbers(texts):
        texts = [text.replace(".", decimal) if _POINT_NUMBER.fullmatch(text) else text for text in texts]
    if len(texts) > min(BLOCK_ROWS, len(field.values)):
        return partial(_escape_each_cell, texts=texts, escape=escape)
    # Few texts are escaped once and for all. The code -1 picks the empty cell at the end.
    escaped_texts = np.array([*map(escape, texts), ""], object)
    return lambda codes: list(escaped_texts[codes.astype(np.intp)].tolist())


def _escape_each_cell(codes: Floats | Ints, texts: Sequence[str], escape: Escape) -> list[str]:
    """Return the cells for `codes` (rows,), which are positions in `texts`, or -1 for an empty cell."""
    return [escape(texts[code]) if code >= 0 else "" for code in codes.astype(np.intp).tolist()]


def _are_point_numbers(texts: Sequence[str]) -> bool:
    """Return whether the texts are numbers with a decimal point. 1.250 alone does not prove it."""
    has_decimal_point = False
    for text in filter(_DIGIT.search, texts):
        if not _POINT_NUMBER.fullmatch(text):
            return False
        if "." in text and not _MAYBE_THOUSANDS.fullmatch(text):
            has_decimal_point = True
    return has_decimal_point


def _format_as_shown(values: Floats | Ints, field: Field, decimal: str) -> list[str]:
    """Return each of `values` (rows,) in the field's style, but without separators between the thousands."""
    block = replace(field, values=values, style=field.style.replace(",", ""))
    return [block.shown(row).replace(".", decimal) for row in range(len(values))]


def _format_numbers(values: Floats | Ints, decimal: str) -> list[str]:
    """Return for each of `values` (rows,) the shortest spelling that reads back as the same number."""
    distinct_values, inverse = np.unique(values, return_inverse=True)
    spellings = ["" if math.isnan(value) else repr(value).removesuffix(".0") for value in distinct_values.tolist()]
    if decimal != ".":
        spellings = [spelling.replace(".", decimal) for spelling in spellings]
    return list(np.array(spellings, object)[inverse].tolist())
