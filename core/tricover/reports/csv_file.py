"""A sheet as CSV, or as text for the clipboard, in a form that no spreadsheet will run."""

import codecs
import re
from collections.abc import Callable, Iterator, Sequence
from typing import BinaryIO, NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.progress import advance
from tricover.table.cells import are_plain_numbers
from tricover.views.content import Field, Sheet

# A block is small enough that no single call holds the interpreter lock for long.
BLOCK_ROWS = 8192
BLOCK_CELLS = 500_000

_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@＝＋－＠]")
_HARMLESS = re.compile(r" *[+-]([$€£¥]?[.,]?\d[\d.,' \u00a0]*([eE][+-]?\d+)?[%$€£¥]?)? *")  # a number, or a lone sign
_POINT_NUMBER = re.compile(r"[+-]?\d*\.?\d+([eE][+-]?\d+)?")
_MAYBE_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}\.\d{3}")
_HAS_DIGIT = re.compile(r"\d")


class Notation(NamedTuple):
    separator: str = ","
    decimal: str = "."


STANDARD = Notation()  # for programs. The window writes for the user's spreadsheet.


def write_csv(sheet: Sheet, file: BinaryIO, notation: Notation = STANDARD) -> None:
    file.write(codecs.BOM_UTF8)
    for block in _blocks(sheet, *notation, "\r\n"):
        file.write(block.encode(errors="replace"))


def clipboard_text(sheet: Sheet, decimal: str = ".") -> str:
    return "".join(_blocks(sheet, "\t", decimal, "\n"))


def defused(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) and not _HARMLESS.fullmatch(text) else text


def _blocks(sheet: Sheet, separator: str, decimal: str, line_end: str) -> Iterator[str]:
    # A spreadsheet that expects another separator pays no heed to the quotes, and starts a cell at each of these.
    breaks = "\r\n\t;" if separator == "," else "\r\n\t;,"
    needs_quotes = re.compile(f'["\r\n\t;{separator}]').search
    has_break, pieces = re.compile(f"[{breaks}]").search, re.compile(f'(?<=[{breaks}])("*)([^{breaks}]+)')

    def cell(text: str) -> str:
        text = defused(text)
        if has_break(text):
            text = pieces.sub(lambda piece: piece[1] + defused(piece[2]), text)
        return '"' + text.replace('"', '""') + '"' if needs_quotes(text) else text

    yield separator.join([cell(field.name) for field in sheet.fields]) + line_end
    writers = [_cell_writer(field, cell, decimal) for field in sheet.fields]
    step = min(BLOCK_ROWS, BLOCK_CELLS // max(len(writers), 1) + 1)
    for start in range(0, sheet.rows, step):
        blocks = (field.values[start : start + step] for field in sheet.fields)
        columns = [write(block) for write, block in zip(writers, blocks, strict=True)]
        lines = [separator.join(cells) or '""' for cells in zip(*columns, strict=True)]  # a blank line is no row
        yield line_end.join(lines) + line_end
        advance(len(lines) / sheet.rows)


def _cell_writer(field: Field, cell: Callable[[str], str], decimal: str) -> Callable[[Floats | Ints], list[str]]:
    if (texts := field.texts) is None:
        return lambda values: _numbers(values, decimal)
    if decimal == "." and are_plain_numbers(texts):
        cell = str
    if decimal != "." and _are_point_numbers(texts):
        texts = [text.replace(".", decimal) if _POINT_NUMBER.fullmatch(text) else text for text in texts]
    if len(texts) > min(BLOCK_ROWS, len(field.values)):
        return lambda codes: [cell(texts[code]) if code >= 0 else "" for code in codes.astype(np.intp).tolist()]
    cells = np.array([*map(cell, texts), ""], object)
    return lambda codes: list(cells[codes.astype(np.intp)].tolist())


def _are_point_numbers(texts: Sequence[str]) -> bool:
    """Whether a column that is kept as it was typed has a decimal point. 1.250 alone does not tell."""
    has_point = False
    for text in filter(_HAS_DIGIT.search, texts):
        if not _POINT_NUMBER.fullmatch(text):
            return False
        has_point |= "." in text and not _MAYBE_THOUSANDS.fullmatch(text)
    return has_point


def _numbers(values: Floats | Ints, decimal: str) -> list[str]:
    """The shortest spelling that reads back as the same number."""
    distinct, places = np.unique(values, return_inverse=True)
    cells = ["" if value != value else repr(value).removesuffix(".0") for value in distinct.tolist()]
    if decimal != ".":
        cells = [cell.replace(".", decimal) for cell in cells]
    return list(np.array(cells, object)[places].tolist())
