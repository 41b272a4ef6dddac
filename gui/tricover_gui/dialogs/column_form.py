"""A dialog with one field for each of the model's columns, of which there can be thousands."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QStringListModel, Qt, Signal
from PySide6.QtWidgets import QFormLayout, QLineEdit, QScrollArea, QWidget

from tricover.text import tr
from tricover_gui.dialogs.base import Dialog
from tricover_gui.widgets.controls import DropDown, labelled, wrapping_label

FIELDS_AT_ONCE = 40  # more are made as the user scrolls or tabs toward them
LABEL_WIDTH = 220


class ColumnForm(Dialog):
    """A column with options gets a list, and any other a line to type in.

    With `sample`, which gives a column's typical value, the lists take typed text too.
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
        self._options, self._sample = options, sample
        self._lists: dict[tuple[str, ...], QStringListModel] = {}
        self._area = QScrollArea(widgetResizable=True)
        self._area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._area.setWidget(content := QWidget())
        self._form = QFormLayout(content)
        self.body.addWidget(wrapping_label(explanation))
        self.body.addWidget(self._area, 1)
        self._add_fields()
        self._area.verticalScrollBar().valueChanged.connect(self._extend)
        next(iter(self.fields.values())).setFocus()
        self.resize(540, min(130 + content.sizeHint().height(), 640))

    def _extend(self, position: int) -> None:
        bar = self._area.verticalScrollBar()
        if position > bar.maximum() - bar.pageStep() // 2:
            self._add_fields()

    def _add_fields(self) -> None:
        for name in list(self.values)[len(self.fields) :][:FIELDS_AT_ONCE]:
            last, field = next(reversed(self.fields.values()), None), self._field_for(name)
            label = labelled(name, field, name)
            label.setText(self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideMiddle, LABEL_WIDTH))
            self._form.addRow(label, field)
            self.fields[name] = field
            if last is not None:
                self.setTabOrder(last, field)

    def _field_for(self, name: str) -> QWidget:
        if not (options := self._options(name)):
            line = QLineEdit(self.values[name])
            self._hint(line, name)
            line.textChanged.connect(partial(self._take, name))
            return line
        if options not in self._lists:
            self._lists[options] = QStringListModel(["", *options], self)
        box = DropDown()
        box.setModel(self._lists[options])
        box.setEditable(self._sample is not None)
        self._hint(box.lineEdit(), name)
        box.setInsertPolicy(DropDown.InsertPolicy.NoInsert)
        box.setCurrentText(self.values[name])
        box.currentTextChanged.connect(partial(self._take, name))
        return box

    def _hint(self, line: QLineEdit | None, name: str) -> None:
        if line is not None and self._sample is not None and (value := self._sample(name)):
            line.setPlaceholderText(tr("such as {value}", value=value))

    def _take(self, name: str, text: str) -> None:
        self.values[name] = text
        self.edited.emit()
