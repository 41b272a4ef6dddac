"""The list that picks the method whose decisions the views show."""

from tricover.text import tr
from tricover_gui.document.document import Document
from tricover_gui.widgets.controls import Choice
from tricover_gui.widgets.plain import plain_tip


class MethodChoice(Choice):
    def __init__(self, document: Document) -> None:
        super().__init__(letters=10)
        self._document = document
        self.setAccessibleName(tr("Method"))
        self.chosen.connect(document.show_method)
        document.results_changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        results = self._document.results
        self.setEnabled(results is not None)
        self.offer({} if results is None else {method: method for method in results.outcomes})
        if results is not None:
            self.show_value(self._document.method)
            self.setToolTip(plain_tip(results.methods[self._document.method].help()))
