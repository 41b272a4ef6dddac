"""The import dialog: the start of a file as TriCover reads it, beside the options that override how it is read."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QLineEdit, QPlainTextEdit, QVBoxLayout, QWidget

from tricover.settings.reading import ColumnReading, Reading
from tricover.table.table import Table
from tricover.text import tr
from tricover.views.columns import column_field
from tricover.views.content import Sheet
from tricover_gui.dialogs.base import Dialog
from tricover_gui.document.document import Document
from tricover_gui.view_models.file_preview import Preview, preview
from tricover_gui.widgets.banner import Banner
from tricover_gui.widgets.controls import Choice, Count, add_field, check_box, heading, labelled, wrapping_label
from tricover_gui.widgets.notice_list import NoticeList
from tricover_gui.widgets.sheet_view import SheetView

COMMON_ENCODINGS = ("utf-8", "utf-16", "cp1252", "latin-1", "cp1250", "cp1251", "gb18030", "big5", "shift_jis", "cp949")
OTHER_SEPARATOR = ""  # This choice of separator reveals the field where any character can be typed.
MAX_HEADER_LINE = 1_000_000
MAX_SHOWN_LINE_LENGTH = 400
PREVIEW_JOB = "preview"
TYPING_PAUSE_MS = 150
DIALOG_SIZE = QSize(1000, 620)
OPTIONS_WIDTH = 290


class ImportDialog(Dialog):
    """Previews the file again after each change of an option, and passes the accepted options to `use_reading`."""

    def __init__(
        self,
        parent: QWidget,
        document: Document,
        path: Path,
        reading: Reading | None,
        use_reading: Callable[[Reading], object],
    ) -> None:
        super().__init__(parent, tr("Import options for {file}", file=path.name))
        reading = reading or Reading()
        self._document = document
        self._path = path
        self._column_readings = dict(reading.columns)
        self._preview_timer = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        self._preview_timer.timeout.connect(self._request_preview)

        self._create_file_fields()
        self._show_reading(reading)
        self._connect_file_fields()
        self._create_column_fields()
        self._create_preview_widgets()
        self._lay_out()
        self.ok_button = self.add_accept_button(tr("Read the file"))
        self.accepted.connect(lambda: use_reading(self.reading))
        self.finished.connect(self._cancel_preview)
        self.resize(DIALOG_SIZE)
        self._request_preview()

    def _create_file_fields(self) -> None:
        automatic = _automatic_option()
        self.sheet = Choice(automatic, letters=14)
        self.encoding = Choice(automatic | {name: name for name in COMMON_ENCODINGS}, letters=14)
        self.encoding.setEditable(True)
        self.encoding.setInsertPolicy(Choice.InsertPolicy.NoInsert)
        self.separator = Choice(_separator_names() | {OTHER_SEPARATOR: tr("Other")})
        self.other_separator = QLineEdit("|", maxLength=1)
        self.quote = Choice(automatic | {'"': tr('Double ("a")'), "'": tr("Single ('a')"), "": tr("No quotes")})
        self.decimal = Choice(automatic | {".": tr("Point (1.5)"), ",": tr("Comma (1,5)")})
        self.header = Choice({"auto": tr("Automatic"), "none": tr("No header"), "line": tr("On a given line")})
        self.header_line = Count(1, MAX_HEADER_LINE)
        self.missing = QLineEdit(placeholderText=tr("such as {value}", value="-999; unknown"))

    def _connect_file_fields(self) -> None:
        for field in (self.sheet, self.separator, self.quote, self.decimal, self.header, self.header_line):
            field.chosen.connect(self._on_option_changed)
        self.encoding.currentTextChanged.connect(self._on_option_changed)
        self.other_separator.textChanged.connect(self._on_option_changed)
        self.missing.textChanged.connect(self._on_option_changed)

    def _create_column_fields(self) -> None:
        self.column = Choice(letters=14)
        self.column.chosen.connect(self._show_column_options)
        self.column_missing = QLineEdit(placeholderText=tr("such as {value}", value="999999"))
        self.column_missing.textEdited.connect(self._store_column_options)
        self.keep_case = check_box(
            tr("Keep letter case"), self._store_column_options, tip=tr("AA, Aa and aa stay three levels.")
        )

    def _create_preview_widgets(self) -> None:
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True, lineWrapMode=QPlainTextEdit.LineWrapMode.NoWrap)
        self.text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.rows = SheetView(self._document)
        self.summary = wrapping_label(muted=True)
        self.problem = Banner()
        self.notices = NoticeList()

    def _lay_out(self) -> None:
        previews = QVBoxLayout()
        previews.addWidget(labelled(tr("The file"), self.text))
        previews.addWidget(self.text, stretch=2)
        previews.addWidget(labelled(tr("As it is read"), self.rows))
        previews.addWidget(self.rows, stretch=3)

        options_and_previews = QHBoxLayout()
        options_and_previews.addWidget(self._lay_out_options(), alignment=Qt.AlignmentFlag.AlignTop)
        options_and_previews.addLayout(previews, stretch=1)
        self.body.addLayout(options_and_previews, stretch=1)
        self.body.addWidget(self.problem)
        self.body.addWidget(self.notices)
        self._show_dependent_fields()

    def _lay_out_options(self) -> QWidget:
        panel = QWidget()
        panel.setFixedWidth(OPTIONS_WIDTH)
        form = QFormLayout(panel)
        form.setContentsMargins(0, 0, 6, 0)
        missing_tip = tr("Type any further codes that mean a missing value, with semicolons between them.")

        add_field(form, tr("Sheet"), self.sheet, tr("The sheet of the workbook that holds the table."))
        add_field(
            form,
            tr("Encoding"),
            self.encoding,
            tr("Change it if letters look garbled. You can type the name of any encoding."),
        )
        add_field(form, tr("Separator"), self.separator, tr("The character between the cells of a row."))
        add_field(form, tr("Character"), self.other_separator, tr("Type the separator that the file uses."))
        add_field(form, tr("Quotes"), self.quote, tr("The marks around a cell that holds the separator."))
        add_field(
            form, tr("Decimal mark"), self.decimal, tr("The mark between a number's whole part and its decimals.")
        )
        add_field(form, tr("Header"), self.header, tr("The header is the line that names the columns."))
        add_field(form, tr("Line"), self.header_line, tr("The number of the header's line, counted from 1."))
        add_field(form, tr("Missing values"), self.missing, missing_tip)

        form.addRow(heading(tr("In one column only")))
        add_field(form, tr("Column"), self.column, tr("The options below apply to this column only."))
        add_field(form, tr("Missing values"), self.column_missing, missing_tip)
        form.addRow("", self.keep_case)
        form.addRow(self.summary)

        form.setRowVisible(self.sheet, False)
        self._form = form
        return panel

    # The options for the whole file

    @property
    def reading(self) -> Reading:
        """The options that the user has overridden. The others are None, which leaves them to the reader."""
        header_rows = {"auto": None, "none": 0, "line": self.header_line.value()}
        return Reading(
            encoding=self._chosen_encoding(),
            separator=self._chosen_separator(),
            quote=self.quote.value,
            decimal=self.decimal.value,
            header_row=header_rows[self.header.value],
            missing=_missing_markers(self.missing),
            sheet=self.sheet.value,
            columns={name: options for name, options in self._column_readings.items() if options != ColumnReading()},
        )

    def _chosen_encoding(self) -> str | None:
        encoding = self.encoding.currentText().strip()
        if encoding in ("", tr("Automatic")):
            return None
        return encoding

    def _chosen_separator(self) -> str | None:
        separator: str | None = self.separator.value
        if separator == OTHER_SEPARATOR:
            return self.other_separator.text() or None
        return separator

    def _show_reading(self, reading: Reading) -> None:
        if reading.sheet:
            self.sheet.offer(_automatic_option() | {reading.sheet: reading.sheet})
        self.sheet.show_value(reading.sheet)
        self.encoding.setCurrentText(reading.encoding or tr("Automatic"))
        if reading.separator in _separator_names():
            self.separator.show_value(reading.separator)
        else:
            self.separator.show_value(OTHER_SEPARATOR)
            self.other_separator.setText(reading.separator or "")
        self.quote.show_value(reading.quote)
        self.decimal.show_value(reading.decimal)
        header_choices = {None: "auto", 0: "none"}
        self.header.show_value(header_choices.get(reading.header_row, "line"))
        self.header_line.show_value(reading.header_row or 1)
        self.missing.setText("; ".join(reading.missing))

    def _on_option_changed(self) -> None:
        self._show_dependent_fields()
        self._preview_timer.start()

    def _show_dependent_fields(self) -> None:
        self._form.setRowVisible(self.other_separator, self.separator.value == OTHER_SEPARATOR)
        self._form.setRowVisible(self.header_line, self.header.value == "line")

    # The options for one column

    def _offer_columns(self, file_columns: list[str]) -> None:
        """List the file's columns. One that has options is listed even if the file lacks it, so they can be removed."""
        previous_column = self.column.value
        columns_with_options = list(self.reading.columns)
        names = file_columns + columns_with_options
        self.column.offer({name: name for name in names})
        if previous_column in names:
            self.column.show_value(previous_column)
        else:
            self.column.show_value(next(iter(columns_with_options + file_columns), None))
        if self.column.value != previous_column:
            self._show_column_options()

    def _show_column_options(self) -> None:
        options = self._column_readings.get(self.column.value, ColumnReading())
        self.column_missing.setText("; ".join(options.missing))
        self.keep_case.setChecked(options.keep_case)

    def _store_column_options(self, _new_value: object) -> None:
        if self.column.value is None:
            return
        self._column_readings[self.column.value] = ColumnReading(
            missing=_missing_markers(self.column_missing), keep_case=self.keep_case.isChecked()
        )
        self._on_option_changed()

    # The preview

    def _request_preview(self) -> None:
        self._document.chores.submit(PREVIEW_JOB, partial(preview, self._path, self.reading), self._show_preview)

    def _cancel_preview(self) -> None:
        self._preview_timer.stop()
        self._document.chores.cancel(PREVIEW_JOB)

    def _show_preview(self, file_preview: Preview) -> None:
        self._show_fields_for_format(file_preview)
        self.text.setPlainText(_with_line_numbers(file_preview.text))
        self.problem.say(file_preview.problem, warning=True)

        table = file_preview.table
        if table is None:
            self._offer_columns([])
            self.notices.show_notices(())
            self.rows.set_sheet(None)
            self.summary.clear()
            return
        self._offer_columns([column.name for column in table.columns])
        self.notices.show_notices(table.notices)
        fields = tuple(column_field(column) for column in table.columns)
        self.rows.set_sheet(Sheet(table.name, fields))
        self.summary.setText("\n" + _summary_text(file_preview, table))

    def _show_fields_for_format(self, file_preview: Preview) -> None:
        """Show only the options that the file's format has."""
        chosen_sheet = self.sheet.value
        self.sheet.offer(_automatic_option() | {name: name for name in file_preview.sheets})
        self.sheet.show_value(chosen_sheet)

        is_workbook = bool(file_preview.sheets)
        is_binary = is_workbook or (file_preview.typed and not file_preview.text)
        self._form.setRowVisible(self.sheet, is_workbook)
        self._form.setRowVisible(self.separator, _is_delimited(file_preview))
        self._form.setRowVisible(self.quote, _is_delimited(file_preview))
        self._form.setRowVisible(self.encoding, not is_binary)
        self._form.setRowVisible(self.header, not file_preview.typed)


def _automatic_option() -> dict[str | None, str]:
    return {None: tr("Automatic")}


def _separator_names() -> dict[str | None, str]:
    return _automatic_option() | {",": tr("Comma"), ";": tr("Semicolon"), "\t": tr("Tab"), " ": tr("Spaces")}


def _missing_markers(field: QLineEdit) -> tuple[str, ...]:
    markers = [marker.strip() for marker in field.text().split(";")]
    return tuple(marker for marker in markers if marker)


def _is_delimited(file_preview: Preview) -> bool:
    return not file_preview.sheets and not file_preview.typed


def _with_line_numbers(text: str) -> str:
    if not text:
        return ""
    numbered_lines = []
    for number, line in enumerate(text.split("\n"), start=1):
        numbered_lines.append(f"{number:3}  {line[:MAX_SHOWN_LINE_LENGTH]}")
    return "\n".join(numbered_lines)


def _summary_text(file_preview: Preview, table: Table) -> str:
    """Describe the kinds of the columns, and the options with which the file was read."""
    kind_counts = Counter(column.kind for column in table.columns)
    lines = [
        tr(
            "Of the columns, {number:,} hold numbers, {category:,} hold categories and {text:,} hold text.",
            number=kind_counts["number"],
            category=kind_counts["category"],
            text=kind_counts["text"],
        )
    ]
    reading = table.reading
    if _is_delimited(file_preview):
        separator = _separator_names().get(reading.separator, reading.separator)
        lines.append(
            tr(
                "The encoding is {encoding}, and the separator is “{separator}”.",
                encoding=reading.encoding,
                separator=separator,
            )
        )
    if not file_preview.typed:
        if reading.header_row:
            lines.append(tr("The header is on line {line}.", line=reading.header_row))
        else:
            lines.append(tr("The file has no header."))
    return "\n".join(lines)
