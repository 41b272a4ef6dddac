"""A dialog with one field for each of the model's columns, of which there can be thousands."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QStringListModel, Qt, Signal
from PySide6.QtWidgets import QFormLayout, QLineEdit, QScrollArea, QWidget

from tricover.text import tr
from tricover_gui.dialogs.base import Dialog
from tricover_gui.widgets.controls import DropDown, labelled, wrapping_label

FIELDS_AT_ONCE = 40  # More fields are created as the user scrolls or tabs toward them.

# Sizes in pixels.
LABEL_WIDTH = 220
DIALOG_WIDTH = 540
HEIGHT_WITHOUT_FIELDS = 130
MAX_HEIGHT = 640


class ColumnForm(Dialog):
    """Asks for one text for each column, and keeps the answers in `values`.

    `options` gives a column's choices. A column with choices gets a drop-down list, and any other a line to type in.
    `sample` gives an example of a column's values. If it is passed, the drop-down lists accept typed text too.
    """

    edited = Signal()

    def __init__(
        self,
        parent: QWidget,
        title: str,
        explanation: str,
        values: Mapping[str, str],
        options: Callable[[str], tuple[str, ...]],
        sample: Callable[[str], str] | None = None,
    ) -> None:
        super().__init__(parent, title)
        self.values = dict(values)
        self.fields: dict[str, QWidget] = {}
        self._options_of = options
        self._example_of = sample
        self._list_models: dict[tuple[str, ...], QStringListModel] = {}  # Columns with equal options share a model.

        content = QWidget()
        self._scroll_area = QScrollArea(widgetResizable=True)
        self._scroll_area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll_area.setWidget(content)
        self._form = QFormLayout(content)
        self.body.addWidget(wrapping_label(explanation))
        self.body.addWidget(self._scroll_area, stretch=1)

        self._add_more_fields()
        self._scroll_area.verticalScrollBar().valueChanged.connect(self._add_fields_near_end)
        first_field = next(iter(self.fields.values()))
        first_field.setFocus()
        height = HEIGHT_WITHOUT_FIELDS + content.sizeHint().height()
        self.resize(DIALOG_WIDTH, min(height, MAX_HEIGHT))

    def _add_fields_near_end(self, scroll_position: int) -> None:
        scroll_bar = self._scroll_area.verticalScrollBar()
        half_page = scroll_bar.pageStep() // 2
        if scroll_position > scroll_bar.maximum() - half_page:
            self._add_more_fields()

    def _add_more_fields(self) -> None:
        start = len(self.fields)
        for column_name in list(self.values)[start : start + FIELDS_AT_ONCE]:
            self._add_field(column_name)

    def _add_field(self, column_name: str) -> None:
        options = self._options_of(column_name)
        field = self._create_drop_down(column_name, options) if options else self._create_line(column_name)
        label = labelled(column_name, field, tip=column_name)
        label.setText(self.fontMetrics().elidedText(column_name, Qt.TextElideMode.ElideMiddle, LABEL_WIDTH))
        self._form.addRow(label, field)

        previous_field = next(reversed(self.fields.values()), None)
        if previous_field is not None:
            self.setTabOrder(previous_field, field)
        self.fields[column_name] = field

    def _create_line(self, column_name: str) -> QLineEdit:
        line = QLineEdit(self.values[column_name])
        self._show_example(line, column_name)
        line.textChanged.connect(partial(self._set_value, column_name))
        return line

    def _create_drop_down(self, column_name: str, options: tuple[str, ...]) -> DropDown:
        if options not in self._list_models:
            self._list_models[options] = QStringListModel(["", *options], self)
        drop_down = DropDown()
        drop_down.setModel(self._list_models[options])
        drop_down.setEditable(self._example_of is not None)
        self._show_example(drop_down.lineEdit(), column_name)
        drop_down.setInsertPolicy(DropDown.InsertPolicy.NoInsert)
        drop_down.setCurrentText(self.values[column_name])
        drop_down.currentTextChanged.connect(partial(self._set_value, column_name))
        return drop_down

    def _show_example(self, line: QLineEdit | None, column_name: str) -> None:
        if line is None or self._example_of is None:
            return
        example = self._example_of(column_name)
        if example:
            line.setPlaceholderText(tr("such as {value}", value=example))

    def _set_value(self, column_name: str, text: str) -> None:
        self.values[column_name] = text
        self.edited.emit()
