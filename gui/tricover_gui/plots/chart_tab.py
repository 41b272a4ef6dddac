"""The base of the tabs that show charts: controls on top, then charts made in the worker, or else a hint."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.charts.chart import Chart
from tricover_gui.document.document import Document
from tricover_gui.plots.chart_view import ChartView
from tricover_gui.widgets.controls import say, wrapping_label
from tricover_gui.widgets.view import View


class ChartTab(View):
    def __init__(self, document: Document, charts: int = 1) -> None:
        super().__init__(document, document.results_changed)
        self.controls = QWidget()
        self.control_rows = QVBoxLayout(self.controls)
        self.control_rows.setContentsMargins(0, 0, 0, 0)
        self.hint = wrapping_label(muted=True)
        self.hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.hint.setMargin(24)
        self.views = [ChartView(document) for _ in range(charts)]
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(6, 6, 6, 6)
        self.column.addWidget(self.controls)
        for widget in (self.hint, *self.views):
            self.column.addWidget(widget, 1)
        for view in self.views:
            view.canvas.wheel_zooms = True
        self._study: object = None
        document.opened.connect(lambda: self.show_hint(""))

    def present(self, results: Results) -> None:
        """Bring the controls up to date, and call `draw` or `show_hint`."""
        raise NotImplementedError

    def refresh(self) -> None:
        results = self.document.results
        self.controls.setVisible(results is not None)
        if results is None:
            self._study = None
            self.show_hint(tr("Run a study to see its plots here."))
            return
        if results.study is not self._study:  # the charts on show are of other rows
            self._study = results.study
            self.show_hint(tr("Drawing…"))
        self.present(results)

    def draw(self, make: Callable[[], Sequence[Chart | None]], otherwise: str = "") -> None:
        def show(made: Sequence[Chart | None]) -> None:
            charts = [chart for chart in made if chart is not None]
            self.show_charts(charts, "" if charts else otherwise)

        self.document.chores.submit(self, make, show, self.show_hint)

    def show_hint(self, text: str) -> None:
        self.document.chores.cancel(self)
        self.show_charts([], text)

    def show_charts(self, charts: list[Chart], hint: str = "") -> None:
        say(self.hint, hint)
        for place, view in enumerate(self.views):
            view.set_chart(charts[place] if place < len(charts) else None)
            view.setVisible(place < len(charts))
