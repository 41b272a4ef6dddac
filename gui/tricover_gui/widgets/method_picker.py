"""The list that picks the method whose decisions the views show."""

from PySide6.QtGui import QStandardItemModel

from tricover.text import tr
from tricover.views.names import label_of, method_groups
from tricover_gui.document.document import Document
from tricover_gui.widgets.controls import Choice
from tricover_gui.widgets.plain import plain_tip

LEAST_WIDTH = 150


class MethodChoice(Choice):
    def __init__(self, document: Document) -> None:
        super().__init__(letters=24)
        self._document = document
        self.setMinimumWidth(LEAST_WIDTH)
        self.setAccessibleName(tr("Method"))
        self.chosen.connect(document.show_method)
        document.results_changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        results = self._document.results
        self.setEnabled(results is not None)
        options: dict[str | int, str] = {}  # a group's heading has a number for its value
        groups = {} if results is None else method_groups(results.methods, results.recommended)
        for title, members in groups.items():
            options[len(options)] = title
            options.update((method.name, label_of(method)) for method in members)
        self.offer(options)
        model, bold = self.model(), self.font()
        assert isinstance(model, QStandardItemModel)
        bold.setBold(True)
        for place in (value for value in options if isinstance(value, int)):
            model.item(place).setEnabled(False)
            model.item(place).setFont(bold)
        if results is not None:
            self.view().setMinimumWidth(self.view().sizeHintForColumn(0))
            self.show_value(self._document.method)
            self.setToolTip(plain_tip(results.methods[self._document.method].help()))
