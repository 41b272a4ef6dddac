"""A dialog with one line for each of the model's columns, of which there can be thousands."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QAbstractItemModel, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from gui.dialogs.base import Dialog
from gui.widgets.controls import finish_typing, wrapping_label
from gui.widgets.number_grid import Index


class _Picker(QStyledItemDelegate):
    """A list where there are options, and else a line to type in."""

    def __init__(self, parent: QWidget, options: Callable[[int], Sequence[str]], may_type: bool) -> None:
        super().__init__(parent)
        self._options, self._may_type = options, may_type

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        if not (options := self._options(index.row())):
            return super().createEditor(parent, option, index)
        box = QComboBox(parent, editable=self._may_type)
        box.addItems(["", *options])
        box.activated.connect(lambda: self.commitData.emit(box))
        return box

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        if isinstance(editor, QComboBox):
            editor.setCurrentText(index.data())
        else:
            super().setEditorData(editor, index)

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if isinstance(editor, QComboBox):
            model.setData(index, editor.currentText())
        else:
            super().setModelData(editor, model, index)


class ColumnForm(Dialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        explanation: str,
        header: str,
        values: Mapping[str, str],
        options: Callable[[str], Sequence[str]],
        may_type: bool,
    ) -> None:
        super().__init__(parent, title)
        self._names = names = list(values)
        self.table = table = QTableWidget(len(names), 1)
        table.setAccessibleName(title)
        table.setTabKeyNavigation(False)
        table.setVerticalHeaderLabels(names)
        table.setHorizontalHeaderLabels([header])
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        table.verticalHeader().setMaximumWidth(260)
        table.verticalHeader().setMinimumWidth(140)
        table.verticalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        table.setEditTriggers(QTableWidget.EditTrigger.AllEditTriggers)
        table.setItemDelegate(_Picker(table, lambda row: options(names[row]), may_type))
        self._cells = [QTableWidgetItem(value) for value in values.values()]
        for row, cell in enumerate(self._cells):
            table.setItem(row, 0, cell)
        self.body.addWidget(wrapping_label(explanation))
        self.body.addWidget(table, 1)
        self.resize(540, min(190 + table.verticalHeader().length(), 640))

    @property
    def values(self) -> dict[str, str]:
        return {name: cell.text() for name, cell in zip(self._names, self._cells, strict=True)}

    def accept(self) -> None:
        finish_typing()
        super().accept()
