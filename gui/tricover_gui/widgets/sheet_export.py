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

AT_ONCE_CELLS = 10_000
MAX_CLIPBOARD_CELLS = 2_000_000


def copy_sheet(document: Document, sheet: Sheet, rows: Ints) -> None:
    def text() -> str:
        return clipboard_text(sheet.take(rows), local_notation().decimal)

    cells = len(rows) * len(sheet.fields)
    if cells > MAX_CLIPBOARD_CELLS:
        document.jobs.refused.emit(tr("That is too much for the clipboard. Select fewer rows, or export the table."))
    elif cells > AT_ONCE_CELLS:
        document.jobs.submit("copy", text, QGuiApplication.clipboard().setText)
    else:
        QGuiApplication.clipboard().setText(text())


def sheet_kinds() -> dict[str, str]:
    return {".csv": "CSV", ".xlsx": tr("Excel workbook")}


def ask_and_export(parent: QWidget, document: Document, sheet: Sheet, rows: Ints) -> None:
    stem = re.sub(r'[\\/:*?"<>|]', " ", sheet.title)
    choose_output(
        parent, tr("Export table"), stem, sheet_kinds(), lambda path: export_sheet(document, sheet, path, rows)
    )


def export_sheet(document: Document, sheet: Sheet, path: Path, rows: Ints | None = None) -> None:
    write_sheet(document, path, lambda: sheet if rows is None else sheet.take(rows))


def write_sheet(document: Document, path: Path, make: Callable[[], Sheet]) -> None:
    """As a job, which also calls `make`. The suffix picks a workbook, or CSV for the user's spreadsheet."""
    document.write(path, lambda file: write_table(make(), path, file, local_notation()))
