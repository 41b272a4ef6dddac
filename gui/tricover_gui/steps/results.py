"""The Results step: its tabs, each of which is built when it is first shown, and the one list of methods."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QTabWidget, QWidget

from tricover.text import tr
from tricover_gui.document.document import Document
from tricover_gui.document.survey import Survey
from tricover_gui.system.spacing import MEDIUM, space
from tricover_gui.tabs.answer import AnswerTab
from tricover_gui.tabs.cases import CasesTab
from tricover_gui.tabs.compare import CompareTab
from tricover_gui.tabs.curves import CurvesTab
from tricover_gui.tabs.map import MapTab
from tricover_gui.widgets.controls import joined
from tricover_gui.widgets.lazy_page import LazyPage
from tricover_gui.widgets.method_picker import MethodChoice
from tricover_gui.widgets.plain import plain_label


class ResultsStep(QTabWidget):
    """`titles` are those of the tabs, and `actions` the menus' actions, both by name."""

    def __init__(
        self, document: Document, survey: Survey, actions: Mapping[str, QAction], titles: Mapping[str, str]
    ) -> None:
        super().__init__(documentMode=True)
        builders: dict[str, Callable[[], QWidget]] = {
            "answer": partial(AnswerTab, document, actions),
            "cases": partial(CasesTab, document),
            "map": partial(MapTab, document),
            "curves": partial(CurvesTab, document),
            "compare": partial(CompareTab, document, survey),
        }
        self.pages = {name: LazyPage(builders[name]) for name in titles}
        for name, title in titles.items():
            self.addTab(self.pages[name], title)
        self.method = MethodChoice(document)
        self._method_picker = joined(plain_label(tr("Method"), wrap=False), self.method)
        self._method_picker.setContentsMargins(0, 0, space(MEDIUM), 0)
        self.setCornerWidget(self._method_picker)
        self._document = document
        document.results_changed.connect(self._update_method_picker)
        self._update_method_picker()

    def _update_method_picker(self) -> None:
        self._method_picker.setVisible(self._document.results is not None)

    @property
    def tab_name(self) -> str:
        return list(self.pages)[self.currentIndex()]

    def show_tab(self, name: str) -> QWidget:
        self.setCurrentWidget(self.pages[name])
        return self.pages[name].content
