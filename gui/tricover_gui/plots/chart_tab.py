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

# In pixels.
TAB_MARGIN = 6
HINT_MARGIN = 24


class ChartTab(View):
    """A tab with room for so many `charts`. A subclass fills `control_rows` and implements `present`."""

    def __init__(self, document: Document, charts: int = 1) -> None:
        super().__init__(document, document.results_changed)
        self._shown_table: object = None

        self.controls = QWidget()
        self.control_rows = QVBoxLayout(self.controls)
        self.control_rows.setContentsMargins(0, 0, 0, 0)
        self.hint = wrapping_label(muted=True)
        self.hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.hint.setMargin(HINT_MARGIN)
        self.views = [ChartView(document) for _ in range(charts)]

        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(TAB_MARGIN, TAB_MARGIN, TAB_MARGIN, TAB_MARGIN)
        self.column.addWidget(self.controls)
        self.column.addWidget(self.hint, stretch=1)
        for view in self.views:
            self.column.addWidget(view, stretch=1)
            view.canvas.wheel_zooms = True  # the tab does not scroll
        document.opened.connect(lambda: self.show_hint(""))

    def present(self, results: Results) -> None:
        """Bring the controls up to date, and call `draw` or `show_hint`."""
        raise NotImplementedError

    def refresh(self) -> None:
        results = self.document.results
        self.controls.setVisible(results is not None)
        if results is None:
            self._shown_table = None
            self.show_hint(tr("Run a study to see its plots here."))
            return
        if results.study.table is not self._shown_table:  # the charts on show are of other rows
            self._shown_table = results.study.table
            self.show_hint(tr("Drawing…"))
        self.present(results)

    def draw(self, make_charts: Callable[[], Sequence[Chart | None]], otherwise: str = "") -> None:
        """Call `make_charts` in the worker and show its charts, or the hint `otherwise` if all are None."""

        def show(optional_charts: Sequence[Chart | None]) -> None:
            charts = [chart for chart in optional_charts if chart is not None]
            self.show_charts(charts, hint="" if charts else otherwise)

        self.document.chores.submit(self, make_charts, show, self.show_hint)

    def show_hint(self, text: str) -> None:
        """Show the text in place of the charts, and cancel those that are being made."""
        self.document.chores.cancel(self)
        self.show_charts([], text)

    def show_charts(self, charts: list[Chart], hint: str = "") -> None:
        """Show each chart in a view, and hide the views that are left over."""
        say(self.hint, hint)
        for index, view in enumerate(self.views):
            has_chart = index < len(charts)
            view.set_chart(charts[index] if has_chart else None)
            view.setVisible(has_chart)
