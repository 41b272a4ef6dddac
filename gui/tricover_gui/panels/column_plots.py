"""Under the attribute list: one column's histogram, and after a run its effect on the estimates."""

from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from tricover.scoring.policy import Policy
from tricover.studies.outline import Outline
from tricover.table.table import Column
from tricover.views.charts.chart import Chart
from tricover.views.column_view import column_view
from tricover.views.reliance import effect_chart
from tricover_gui.document.document import Document
from tricover_gui.plots.chart_view import ChartView
from tricover_gui.widgets.controls import wrapping_label


class ColumnPlots(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._viewed: object = None
        self._effect_of: object = None
        self.words = wrapping_label()
        self.histogram, self.effect = ChartView(document), ChartView(document)
        self.effect.hide()
        plots = QHBoxLayout()
        plots.addWidget(self.histogram, 1)
        plots.addWidget(self.effect, 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 2, 0, 0)
        layout.addWidget(self.words)
        layout.addLayout(plots, 1)

    def show_column(self, outline: Outline, column: Column, policy: Policy | None) -> None:
        """`policy` is the recommended one, if there has been a run."""
        document, settings = self._document, self._document.settings
        if (viewed := (outline, column, settings.display_names)) != self._viewed:
            self._viewed = viewed
            work = partial(column_view, settings, outline, column)
            show = partial(self._show_view, column.name)
            document.chores.submit(self.histogram, work, show, lambda problem: show((problem, None)))
        if (policy, column) == self._effect_of:
            return
        self._effect_of = (policy, column)
        sources = [] if policy is None else [attribute.column for attribute in policy.dataset.schema.attributes]
        document.background.cancel(self.effect)
        self.effect.set_chart(None)
        self.effect.setVisible(column.name in sources)
        if policy is not None and column.name in sources:
            effect = partial(effect_chart, policy, sources.index(column.name))
            document.background.submit(self.effect, effect, self.effect.set_chart)

    def _show_view(self, name: str, view: tuple[str, Chart | None]) -> None:
        self.words.setText(f"{name[:80]}: {view[0]}" if view[0] else name[:80])
        self.histogram.set_chart(view[1])
