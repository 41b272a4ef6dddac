"""Copying a sheet to the clipboard, and saving it as CSV or XLSX."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from tricover.arrays import Ints
from tricover.reports.csv_file import clipboard_text
from tricover.reports.output_names import write_table
from tricover.text import tr
from tricover.views.content import Sheet
from tricover_gui.document.document import Document
from tricover_gui.system.notation import local_notation
from tricover_gui.widgets.paths import choose_output

MAX_CELLS_COPIED_AT_ONCE = 10_000  # more are formatted in the worker
MAX_CLIPBOARD_CELLS = 2_000_000

_UNSAFE_IN_FILE_NAME = re.compile(r'[\\/:*?"<>|]')


def copy_sheet(document: Document, sheet: Sheet, rows: Ints) -> None:
    """Put the header and `rows` (lines,) of the sheet on the clipboard."""

    def make_text() -> str:
        return clipboard_text(sheet.take(rows), local_notation().decimal)

    cell_count = len(rows) * len(sheet.fields)
    if cell_count > MAX_CLIPBOARD_CELLS:
        document.jobs.refused.emit(tr("The selection is too large to copy. Select fewer rows, or export the table."))
    elif cell_count > MAX_CELLS_COPIED_AT_ONCE:
        document.jobs.submit("copy", make_text, QGuiApplication.clipboard().setText)
    else:
        QGuiApplication.clipboard().setText(make_text())


def sheet_kinds() -> dict[str, str]:
    """Return the formats that a sheet can be saved in, by their suffixes."""
    return {".csv": "CSV", ".xlsx": tr("Excel workbook")}


def ask_and_export(parent: QWidget, document: Document, sheet: Sheet, rows: Ints) -> None:
    """Ask for a file's name, and write `rows` (lines,) of the sheet to it."""

    def export(path: Path) -> None:
        write_sheet(document, path, lambda: sheet.take(rows))

    stem = _UNSAFE_IN_FILE_NAME.sub(" ", sheet.title)
    choose_output(parent, tr("Export table"), stem, sheet_kinds(), export)


def write_sheet(document: Document, path: Path, make_sheet: Callable[[], Sheet]) -> None:
    """Make a sheet and write it, both in the worker. It is a workbook, or CSV for the user's spreadsheet."""
    document.write(path, lambda file: write_table(make_sheet(), path, file, local_notation()))
