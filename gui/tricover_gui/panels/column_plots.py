"""The plots under the attribute list: one column's histogram and, after a run, its effect on the estimates."""

from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from tricover.scoring.policy import Policy
from tricover.studies.profile import Profile
from tricover.table.table import Column
from tricover.views.charts.chart import Chart
from tricover.views.reliance import effect_chart
from tricover_gui.document.document import Document
from tricover_gui.plots.chart_view import ChartView
from tricover_gui.view_models.attribute_list import is_read_as_codes
from tricover_gui.view_models.column_view import column_view
from tricover_gui.view_models.outline import Outline
from tricover_gui.widgets.controls import wrapping_label

MAX_NAME_LENGTH = 80


class ColumnPlots(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        # What each plot was last requested for, so that it is not made again for nothing.
        self._histogram_key: object = None
        self._effect_key: object = None

        self.words = wrapping_label()
        self.histogram = ChartView(document)
        self.effect = ChartView(document)
        self.effect.hide()
        self._lay_out()

    def _lay_out(self) -> None:
        plot_row = QHBoxLayout()
        plot_row.addWidget(self.histogram, stretch=1)
        plot_row.addWidget(self.effect, stretch=1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 2, 0, 0)
        layout.addWidget(self.words)
        layout.addLayout(plot_row, stretch=1)

    def show_column(self, outline: Outline, column: Column, profile: Profile | None, policy: Policy | None) -> None:
        """Plot the column. `policy` is that of the recommended method, or None before a run."""
        self._request_histogram(outline, column, profile)
        self._request_effect(column, policy)

    def _request_histogram(self, outline: Outline, column: Column, profile: Profile | None) -> None:
        settings = self._document.settings
        histogram_key = (outline, column, settings.display_names, is_read_as_codes(column.name, profile))
        if histogram_key == self._histogram_key:
            return
        self._histogram_key = histogram_key
        self._document.chores.submit(
            self.histogram,
            partial(column_view, settings, outline, column, profile),
            done=lambda description_and_chart: self._show_histogram(column, *description_and_chart),
            refused=lambda problem: self._show_histogram(column, problem, chart=None),
        )

    def _show_histogram(self, column: Column, description: str, chart: Chart | None) -> None:
        name = column.name[:MAX_NAME_LENGTH]
        self.words.setText(f"{name}: {description}" if description else name)
        self.histogram.set_chart(chart)

    def _request_effect(self, column: Column, policy: Policy | None) -> None:
        if (policy, column) == self._effect_key:
            return
        self._effect_key = (policy, column)
        self._document.background.cancel(self.effect)
        self.effect.set_chart(None)

        attributes = () if policy is None else policy.dataset.schema.attributes
        source_columns = [attribute.column for attribute in attributes]
        if policy is None or column.name not in source_columns:
            self.effect.hide()
            return
        self.effect.show()
        make_chart = partial(effect_chart, policy, source_columns.index(column.name))
        self._document.background.submit(self.effect, make_chart, self.effect.set_chart)
