"""Copying a sheet to the clipboard, and saving it as CSV or XLSX."""

import re
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QWidget

from core.arrays import Ints
from core.export.csv_file import clipboard_text, write_csv
from core.export.files import write_files
from core.export.xlsx_file import write_xlsx
from core.progress import advance
from core.text import tr
from core.views.content import Sheet
from gui.document import Document

AT_ONCE_CELLS = 10_000
MAX_CLIPBOARD_CELLS = 2_000_000


def copy_sheet(document: Document, sheet: Sheet, rows: Ints) -> None:
    def text() -> str:
        return clipboard_text(sheet.take(rows))

    cells = len(rows) * len(sheet.fields)
    if cells > MAX_CLIPBOARD_CELLS:
        document.jobs.refused.emit(tr("That is too much for the clipboard. Select fewer rows, or export the table."))
    elif cells > AT_ONCE_CELLS:
        document.jobs.submit("copy", text, QGuiApplication.clipboard().setText)
    else:
        QGuiApplication.clipboard().setText(text())


def ask_and_export(parent: QWidget, document: Document, sheet: Sheet, rows: Ints) -> None:
    filters = {tr("CSV file (*.csv)"): ".csv", tr("Excel workbook (*.xlsx)"): ".xlsx"}
    suggested = re.sub(r'[\\/:*?"<>|]', " ", sheet.title)
    name, chosen = QFileDialog.getSaveFileName(parent, tr("Export table"), suggested, ";;".join(filters))
    if not name:
        return
    path = Path(name)
    if path.suffix.lower() not in filters.values():
        path = path.with_name(path.name + filters.get(chosen, ".csv"))
        if path.exists():  # the dialog asked about another name
            document.jobs.refused.emit(tr("{path} exists. To replace it, give its full name.", path=path))
            return
    export_sheet(document, sheet, path, rows)


def export_sheet(document: Document, sheet: Sheet, path: Path, rows: Ints | None = None) -> None:
    inputs = list(document.inputs)

    def work() -> None:
        advance(0, tr("Writing {file}", file=path.name))
        write = write_xlsx if path.suffix.lower() == ".xlsx" else write_csv
        write_files({path: lambda file: write(sheet if rows is None else sheet.take(rows), file)}, inputs)

    document.jobs.submit(("export", path), work, lambda _: None)
