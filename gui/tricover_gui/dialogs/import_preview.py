"""The start of a file as TriCover reads it, with overrides for how it is read."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QLineEdit, QPlainTextEdit, QVBoxLayout, QWidget

from tricover.errors import InputError
from tricover.reading.preview import Preview, preview
from tricover.reading.reader import sheet_names
from tricover.settings.reading import Reading
from tricover.text import tr
from tricover.views.columns import column_field
from tricover.views.content import Sheet
from tricover_gui.dialogs.base import Dialog
from tricover_gui.document.document import Document
from tricover_gui.widgets.banner import Banner
from tricover_gui.widgets.controls import Choice, Count, add_field, labelled, wrapping_label
from tricover_gui.widgets.notice_list import NoticeList
from tricover_gui.widgets.sheet_view import SheetView

COMMON_ENCODINGS = ("utf-8", "utf-16", "cp1252", "latin-1", "cp1250", "cp1251", "gb18030", "big5", "shift_jis", "cp949")
TYPING_PAUSE_MS = 150


class ImportDialog(Dialog):
    def __init__(
        self, parent: QWidget, document: Document, path: Path, reading: Reading | None, use: Callable[[Reading], object]
    ) -> None:
        super().__init__(parent, tr("Import options for {file}", file=path.name))
        self._document, self._path = document, path
        self._timer = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        self._timer.timeout.connect(self._read)
        self._make_fields(reading or Reading())
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True, lineWrapMode=QPlainTextEdit.LineWrapMode.NoWrap)
        self.text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.rows = SheetView(document)
        self.found = wrapping_label(muted=True)
        self.problem = Banner()
        self.notices = NoticeList()
        self._lay_out()
        self.ok_button = self.add_accept_button(tr("Read the file"))
        self.accepted.connect(lambda: use(self.reading))
        self.finished.connect(self._stop)
        self.resize(1000, 620)
        self._read()

    @property
    def reading(self) -> Reading:
        """Only what the user has overridden."""
        encoding, line = self.encoding.currentText().strip(), self.header_line.value()
        return Reading(
            encoding=None if encoding in ("", tr("Automatic")) else encoding,
            separator=(self.other_separator.text() or None) if self.separator.value == "" else self.separator.value,
            decimal=self.decimal.value,
            header_row={"auto": None, "none": 0, "line": line}[self.header.value],
            missing=tuple(marker.strip() for marker in self.missing.text().split(";") if marker.strip()),
            sheet=self.sheet.value,
        )

    def _make_fields(self, reading: Reading) -> None:
        automatic: dict[str | None, str] = {None: tr("Automatic")}
        self.sheet = Choice(automatic | ({reading.sheet: reading.sheet} if reading.sheet else {}), letters=14)
        self.sheet.show_value(reading.sheet)
        self.encoding = Choice(automatic | {name: name for name in COMMON_ENCODINGS}, letters=14)
        self.encoding.setEditable(True)
        self.encoding.setInsertPolicy(Choice.InsertPolicy.NoInsert)
        self.encoding.setCurrentText(reading.encoding or tr("Automatic"))
        self._separators = automatic | {",": tr("Comma"), ";": tr("Semicolon"), "\t": tr("Tab"), " ": tr("Spaces")}
        self.separator = Choice(self._separators | {"": tr("Other")})
        self.separator.show_value(reading.separator if reading.separator in self._separators else "")
        self.other_separator = QLineEdit("|" if self.separator.value != "" else reading.separator or "", maxLength=1)
        self.decimal = Choice(automatic | {".": tr("Point (1.5)"), ",": tr("Comma (1,5)")})
        self.decimal.show_value(reading.decimal)
        self.header = Choice({"auto": tr("Automatic"), "none": tr("No header"), "line": tr("On a given line")})
        self.header.show_value({None: "auto", 0: "none"}.get(reading.header_row, "line"))
        self.header_line = Count(1, 1_000_000)
        self.header_line.show_value(reading.header_row or 1)
        self.missing = QLineEdit(
            "; ".join(reading.missing), placeholderText=tr("such as {value}", value="-999; unknown")
        )
        for field in (self.sheet, self.separator, self.decimal, self.header, self.header_line):
            field.chosen.connect(self._follow)
        for signal in (self.encoding.currentTextChanged, self.other_separator.textChanged, self.missing.textChanged):
            signal.connect(self._follow)

    def _lay_out(self) -> None:
        options = QWidget()
        options.setFixedWidth(290)
        self._form = form = QFormLayout(options)
        form.setContentsMargins(0, 0, 6, 0)
        add_field(form, tr("Sheet"), self.sheet)
        add_field(form, tr("Encoding"), self.encoding, tr("Change it if letters look garbled. Any name can be typed."))
        add_field(form, tr("Separator"), self.separator)
        add_field(form, tr("Character"), self.other_separator)
        add_field(form, tr("Decimal mark"), self.decimal)
        add_field(form, tr("Header"), self.header)
        add_field(form, tr("Line"), self.header_line)
        add_field(form, tr("Missing"), self.missing, tr("Further cells that mean missing, separated by semicolons."))
        form.addRow(self.found)
        form.setRowVisible(self.sheet, False)
        views = QVBoxLayout()
        for title, view, stretch in ((tr("The file"), self.text, 2), (tr("As it is read"), self.rows, 3)):
            views.addWidget(labelled(title, view))
            views.addWidget(view, stretch)
        both = QHBoxLayout()
        both.addWidget(options, 0, Qt.AlignmentFlag.AlignTop)
        both.addLayout(views, 1)
        self.body.addLayout(both, 1)
        self.body.addWidget(self.problem)
        self.body.addWidget(self.notices)
        self._show_needed_fields()

    def _show_needed_fields(self) -> None:
        self._form.setRowVisible(self.other_separator, self.separator.value == "")
        self._form.setRowVisible(self.header_line, self.header.value == "line")

    def _follow(self) -> None:
        self._show_needed_fields()
        self._timer.start()

    def _read(self) -> None:
        path, reading = self._path, self.reading

        def work() -> tuple[Preview, tuple[str, ...]]:
            sheets: tuple[str, ...] = ()
            with suppress(InputError):  # the preview says why
                sheets = sheet_names(path)
            return preview(path, reading), sheets

        self._document.chores.submit("preview", work, lambda found: self._show(*found))

    def _stop(self) -> None:
        self._timer.stop()
        self._document.chores.cancel("preview")

    def _show(self, found: Preview, sheets: tuple[str, ...]) -> None:
        chosen, table = self.sheet.value, found.table
        self.sheet.offer({None: tr("Automatic")} | {name: name for name in sheets})
        self.sheet.show_value(chosen)
        self._form.setRowVisible(self.sheet, bool(sheets))
        for field in (self.encoding, self.separator):
            self._form.setRowVisible(field, not sheets)
        self.text.setPlainText("\n".join(f"{at:3}  {line[:400]}" for at, line in enumerate(found.text.split("\n"), 1)))
        self.problem.say(found.problem, warning=True)
        self.notices.show_notices(table.notices if table else ())
        self.rows.set_sheet(Sheet(table.name, tuple(map(column_field, table.columns))) if table else None)
        if table is None:
            self.found.clear()
            return
        kinds, used = [column.kind for column in table.columns], table.reading
        counts = {kind: kinds.count(kind) for kind in ("number", "category", "text")}
        lines = [tr("Columns: {number:,} of numbers, {category:,} of categories, {text:,} of text.", **counts)]
        if not sheets:
            separator = self._separators.get(used.separator, used.separator)
            lines.append(
                tr("Encoding: {encoding}. Separator: {separator}.", encoding=used.encoding, separator=separator)
            )
        lines.append(tr("The header is on line {line}.", line=used.header_row) if used.header_row else tr("No header"))
        self.found.setText("\n" + "\n".join(lines))
