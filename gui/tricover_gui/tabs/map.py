"""The Map tab: a picture of the model, with the settings that shape it at its side.

While the tab is in view, the document follows those settings without a Run, if the table is small.
"""

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QStackedWidget, QVBoxLayout

from tricover.examples import Example
from tricover_gui.document.document import Document
from tricover_gui.plots.chart_tab import TAB_MARGIN
from tricover_gui.tabs.map_cleaning import CleaningView
from tricover_gui.tabs.map_kinds import MapKindButtons
from tricover_gui.tabs.map_side import MapSide
from tricover_gui.tabs.map_view import MapView
from tricover_gui.widgets.view import View


class MapTab(View):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.results_changed)
        self._lesson: Example | None = None  # It waits for the first results, without which there are no controls.
        self.kinds = MapKindButtons()
        self.side = MapSide(document)
        self.map = MapView(document, self.side)
        self.cleaning = CleaningView(document)
        self._lay_out()
        self.kinds.changed.connect(self.invalidate)
        document.opened.connect(self._reset)

    def _lay_out(self) -> None:
        self._pictures = QStackedWidget()
        self._pictures.addWidget(self.map)
        self._pictures.addWidget(self.cleaning)
        self.kinds.setContentsMargins(TAB_MARGIN, TAB_MARGIN, TAB_MARGIN, 0)
        picture_column = QVBoxLayout()
        picture_column.addWidget(self.kinds)
        picture_column.addWidget(self._pictures, stretch=1)

        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addLayout(picture_column, stretch=1)
        layout.addWidget(self.side)

    def show_lesson(self, example: Example) -> None:
        """Put the example's columns on the axes, and the focus on the control that it teaches."""
        self.map.choices.show_axes(example.axes)
        self._lesson = example
        self.map.invalidate()
        self.invalidate()

    def refresh(self) -> None:
        results = self.document.results
        self.kinds.offer(results, "" if results is None else self.document.method)
        if self.kinds.value == "cleaning":
            self._pictures.setCurrentWidget(self.cleaning)
        else:
            self.map.show_kind(self.kinds.value)
            self._pictures.setCurrentWidget(self.map)

        if results is not None and self._lesson is not None:
            if self._lesson.control is not None:
                self.side.focus_control(self._lesson.control)
            self._lesson = None

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.document.set_following(True)

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self.document.set_following(False)

    def _reset(self) -> None:
        self._lesson = None
        self.kinds.reset()
        self.side.through_case.setChecked(False)
