"""The list that picks the method whose decisions the views show."""

from PySide6.QtGui import QStandardItemModel

from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.names import method_groups
from tricover_gui.document.document import Document
from tricover_gui.widgets.controls import Choice
from tricover_gui.widgets.plain import plain_tip

PREFERRED_LETTERS = 16


class MethodChoice(Choice):
    """The study's methods in groups, each under a heading that cannot be chosen."""

    def __init__(self, document: Document) -> None:
        super().__init__(letters=PREFERRED_LETTERS)
        self._document = document
        self.setAccessibleName(tr("Method"))
        self.chosen.connect(document.show_method)
        document.results_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        results = self._document.results
        self.setEnabled(results is not None)
        if results is None:
            self.offer({})
            return
        self._offer_methods(results)
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0))  # the open list shows the labels whole
        self.show_value(self._document.method)
        self.setToolTip(plain_tip(results.methods[self._document.method].help()))

    def _offer_methods(self, results: Results) -> None:
        options: dict[str | int, str] = {}
        heading_indices = []
        for title, methods in method_groups(results.methods, results.recommended).items():
            heading_index = len(options)
            heading_indices.append(heading_index)
            options[heading_index] = title  # a number as its value cannot clash with a method's name
            for method in methods:
                options[method.name] = method.title()
        self.offer(options)
        for heading_index in heading_indices:
            self._style_as_heading(heading_index)

    def _style_as_heading(self, index: int) -> None:
        model = self.model()
        assert isinstance(model, QStandardItemModel)
        font = self.font()
        font.setBold(True)
        model.item(index).setEnabled(False)
        model.item(index).setFont(font)
