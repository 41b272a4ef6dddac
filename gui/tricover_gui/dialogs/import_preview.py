"""The start of a file as TriCover reads it, with overrides for how it is read."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QLineEdit, QPlainTextEdit, QVBoxLayout, QWidget

from tricover.reading.preview import Preview, preview
from tricover.settings.reading import ColumnReading, Reading
from tricover.text import tr
from tricover.views.columns import column_field
from tricover.views.content import Sheet
from tricover_gui.dialogs.base import Dialog
from tricover_gui.document.document import Document
from tricover_gui.widgets.banner import Banner
from tricover_gui.widgets.controls import Choice, Count, add_field, check_box, heading, labelled, wrapping_label
from tricover_gui.widgets.notice_list import NoticeList
from tricover_gui.widgets.sheet_view import SheetView

COMMON_ENCODINGS = ("utf-8", "utf-16", "cp1252", "latin-1", "cp1250", "cp1251", "gb18030", "big5", "shift_jis", "cp949")
TYPING_PAUSE_MS = 150


def _markers(field: QLineEdit) -> tuple[str, ...]:
    return tuple(marker.strip() for marker in field.text().split(";") if marker.strip())


class ImportDialog(Dialog):
    def __init__(
        self, parent: QWidget, document: Document, path: Path, reading: Reading | None, use: Callable[[Reading], object]
    ) -> None:
        super().__init__(parent, tr("Import options for {file}", file=path.name))
        self._document, self._path = document, path
        self._timer = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        self._timer.timeout.connect(self._read)
        self._make_fields(reading or Reading())
        self._make_column_fields(reading or Reading())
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
            quote=self.quote.value,
            decimal=self.decimal.value,
            header_row={"auto": None, "none": 0, "line": line}[self.header.value],
            missing=_markers(self.missing),
            sheet=self.sheet.value,
            columns={name: own for name, own in self._columns.items() if own != ColumnReading()},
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
        self.quote = Choice(automatic | {'"': tr('Double ("a")'), "'": tr("Single ('a')"), "": tr("No quotes")})
        self.quote.show_value(reading.quote)
        self.decimal = Choice(automatic | {".": tr("Point (1.5)"), ",": tr("Comma (1,5)")})
        self.decimal.show_value(reading.decimal)
        self.header = Choice({"auto": tr("Automatic"), "none": tr("No header"), "line": tr("On a given line")})
        self.header.show_value({None: "auto", 0: "none"}.get(reading.header_row, "line"))
        self.header_line = Count(1, 1_000_000)
        self.header_line.show_value(reading.header_row or 1)
        self.missing = QLineEdit(
            "; ".join(reading.missing), placeholderText=tr("such as {value}", value="-999; unknown")
        )
        for field in (self.sheet, self.separator, self.quote, self.decimal, self.header, self.header_line):
            field.chosen.connect(self._follow)
        for signal in (self.encoding.currentTextChanged, self.other_separator.textChanged, self.missing.textChanged):
            signal.connect(self._follow)

    def _make_column_fields(self, reading: Reading) -> None:
        self._columns = dict(reading.columns)
        self.column = Choice(letters=14)
        self.column_missing = QLineEdit(placeholderText=tr("such as {value}", value="999999"))
        self.keep_case = check_box(tr("Keep letter case"), self._edit_column, tr("AA, Aa and aa stay three levels."))
        self.column.chosen.connect(self._show_column)
        self.column_missing.textEdited.connect(self._edit_column)

    def _offer_columns(self, names: list[str]) -> None:
        """Those with options stay on offer even if the file lacks them, so that the options can be removed."""
        chosen, names = self.column.value, [*names, *self.reading.columns]
        self.column.offer({name: name for name in names})
        self.column.show_value(chosen if chosen in names else next(iter([*self.reading.columns, *names]), None))
        if self.column.value != chosen:
            self._show_column()

    def _show_column(self) -> None:
        own = self._columns.get(self.column.value, ColumnReading())
        self.column_missing.setText("; ".join(own.missing))
        self.keep_case.setChecked(own.keep_case)

    def _edit_column(self, _: object) -> None:
        if self.column.value is not None:
            own = ColumnReading(missing=_markers(self.column_missing), keep_case=self.keep_case.isChecked())
            self._columns[self.column.value] = own
            self._follow()

    def _lay_out(self) -> None:
        options = QWidget()
        options.setFixedWidth(290)
        self._form = form = QFormLayout(options)
        form.setContentsMargins(0, 0, 6, 0)
        add_field(form, tr("Sheet"), self.sheet)
        add_field(form, tr("Encoding"), self.encoding, tr("Change it if letters look garbled. Any name can be typed."))
        add_field(form, tr("Separator"), self.separator)
        add_field(form, tr("Character"), self.other_separator)
        add_field(form, tr("Quotes"), self.quote, tr("The marks around a cell that holds the separator."))
        add_field(form, tr("Decimal mark"), self.decimal)
        add_field(form, tr("Header"), self.header)
        add_field(form, tr("Line"), self.header_line)
        add_field(form, tr("Missing"), self.missing, tr("Further cells that mean missing, separated by semicolons."))
        form.addRow(heading(tr("In one column only")))
        add_field(form, tr("Column"), self.column)
        add_field(
            form, tr("Missing"), self.column_missing, tr("Further cells that mean missing, separated by semicolons.")
        )
        form.addRow("", self.keep_case)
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
        self._document.chores.submit("preview", lambda: preview(path, reading), self._show)

    def _stop(self) -> None:
        self._timer.stop()
        self._document.chores.cancel("preview")

    def _show(self, found: Preview) -> None:
        chosen, table, sheets = self.sheet.value, found.table, found.sheets
        delimited = not (sheets or found.typed)
        self.sheet.offer({None: tr("Automatic")} | {name: name for name in sheets})
        self.sheet.show_value(chosen)
        self._form.setRowVisible(self.sheet, bool(sheets))
        for field in (self.separator, self.quote):
            self._form.setRowVisible(field, delimited)
        self._form.setRowVisible(self.encoding, not sheets and (bool(found.text) or not found.typed))
        self._form.setRowVisible(self.header, not found.typed)
        self._offer_columns([column.name for column in table.columns] if table else [])
        self.text.setPlainText(
            "\n".join(
                f"{at:3}  {line[:400]}" for at, line in enumerate(found.text.split("\n") if found.text else (), 1)
            )
        )
        self.problem.say(found.problem, warning=True)
        self.notices.show_notices(table.notices if table else ())
        self.rows.set_sheet(Sheet(table.name, tuple(map(column_field, table.columns))) if table else None)
        if table is None:
            self.found.clear()
            return
        kinds, used = [column.kind for column in table.columns], table.reading
        counts = {kind: kinds.count(kind) for kind in ("number", "category", "text")}
        lines = [tr("Columns: {number:,} of numbers, {category:,} of categories, {text:,} of text.", **counts)]
        if delimited:
            separator = self._separators.get(used.separator, used.separator)
            lines.append(
                tr("Encoding: {encoding}. Separator: {separator}.", encoding=used.encoding, separator=separator)
            )
        if not found.typed:
            lines.append(
                tr("The header is on line {line}.", line=used.header_row) if used.header_row else tr("No header")
            )
        self.found.setText("\n" + "\n".join(lines))
