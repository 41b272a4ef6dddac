"""A sheet as CSV, or as text for the clipboard, in a form that no spreadsheet will run."""

import codecs
import re
from collections.abc import Callable, Iterator
from typing import BinaryIO

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.progress import advance
from tricover.views.content import Field, Sheet

# A block is small enough that no single call holds the interpreter lock for long.
BLOCK_ROWS = 8192
BLOCK_CELLS = 500_000

_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@＝＋－＠]")
_HARMLESS = re.compile(r" *[+-]([$€£¥]?[.,]?\d[\d.,' \u00a0]*([eE][+-]?\d+)?[%$€£¥]?)? *")  # a number, or a lone sign


def write_csv(sheet: Sheet, file: BinaryIO) -> None:
    file.write(codecs.BOM_UTF8)
    for block in _blocks(sheet, ",", "\r\n"):
        file.write(block.encode(errors="replace"))


def clipboard_text(sheet: Sheet) -> str:
    return "".join(_blocks(sheet, "\t", "\n"))


def defused(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) and not _HARMLESS.fullmatch(text) else text


def _blocks(sheet: Sheet, separator: str, line_end: str) -> Iterator[str]:
    # Semicolons and tabs are quoted too: some spreadsheets split at them, which could bare a formula.
    needs_quotes = re.compile(f'["\r\n\t;{separator}]').search

    def cell(text: str) -> str:
        text = defused(text)
        return '"' + text.replace('"', '""') + '"' if needs_quotes(text) else text

    yield separator.join([cell(field.name) for field in sheet.fields]) + line_end
    writers = [_cell_writer(field, cell) for field in sheet.fields]
    step = min(BLOCK_ROWS, BLOCK_CELLS // max(len(writers), 1) + 1)
    for start in range(0, sheet.rows, step):
        blocks = (field.values[start : start + step] for field in sheet.fields)
        columns = [write(block) for write, block in zip(writers, blocks, strict=True)]
        lines = [separator.join(cells) or '""' for cells in zip(*columns, strict=True)]  # a blank line is no row
        yield line_end.join(lines) + line_end
        advance(len(lines) / sheet.rows)


def _cell_writer(field: Field, cell: Callable[[str], str]) -> Callable[[Floats | Ints], list[str]]:
    if (texts := field.texts) is None:
        return _numbers
    if len(texts) > min(BLOCK_ROWS, len(field.values)):
        return lambda codes: [cell(texts[code]) if code >= 0 else "" for code in codes.astype(np.intp).tolist()]
    cells = np.array([*map(cell, texts), ""], object)
    return lambda codes: list(cells[codes.astype(np.intp)].tolist())


def _numbers(values: Floats | Ints) -> list[str]:
    """The shortest spelling that reads back as the same number."""
    distinct, places = np.unique(values, return_inverse=True)
    cells = ["" if value != value else repr(value).removesuffix(".0") for value in distinct.tolist()]
    return list(np.array(cells, object)[places].tolist())
