"""The plots under the table: one column's histogram, its category table and, after a run, its effect."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QVBoxLayout, QWidget

from tricover.scoring.policy import Policy
from tricover.studies.profile import Profile
from tricover.table.table import Column
from tricover.views.charts.chart import Chart
from tricover.views.reliance import effect_chart
from tricover_gui.document.document import Document
from tricover_gui.document.last_model import LastModel
from tricover_gui.plots.chart_view import ChartView
from tricover_gui.system.spacing import MEDIUM, space
from tricover_gui.view_models.attribute_list import is_read_as_codes, kind_of
from tricover_gui.view_models.column_view import column_view, importance_sentence
from tricover_gui.view_models.outline import Outline
from tricover_gui.view_models.table_draft import TableDraft, draft_of
from tricover_gui.widgets.controls import say, scrolling, wrapping_label
from tricover_gui.widgets.level_picture import LevelPicture

# In heights of a line of text. A plot with many names scrolls, or most of its bars would go unnamed.
LINES_AROUND_BARS = 7  # the title, the legend and the axis
LINES_PER_NAME = 0.95
MIN_BAR_LINES = 3
MIN_HEIGHT_LINES = 8
MIN_PLOT_WIDTH_LINES = 18


class ColumnPlots(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        # What each plot was last requested for, so that it is not made again for nothing.
        self._histogram_key: object = None
        self._picture_key: object = None
        self._effect_key: object = None
        self._description = ""
        self._importance = ""

        self.words = wrapping_label()
        self.histogram = ChartView(document)
        self.picture = LevelPicture()
        self.effect = ChartView(document)
        self._lay_out()

    def _lay_out(self) -> None:
        self._plot_layout = QBoxLayout(QBoxLayout.Direction.LeftToRight)
        self._plot_layout.setSpacing(space(MEDIUM))
        for plot in (self.picture, self.histogram, self.effect):
            self._plot_layout.addWidget(plot, stretch=1)
            plot.hide()
        content = QWidget()
        content_layout = QVBoxLayout(content)
        content_layout.setContentsMargins(0, 0, 0, 0)
        content_layout.addWidget(self.words)
        content_layout.addLayout(self._plot_layout, stretch=1)
        content_layout.addStretch()

        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(scrolling(content))
        self.setMinimumHeight(MIN_HEIGHT_LINES * self.fontMetrics().height())

    def show_column(self, outline: Outline, column: Column, profile: Profile | None, last_model: LastModel) -> None:
        self._importance = importance_sentence(column.name, profile, last_model.reliance)
        self._show_words()
        self._request_histogram(outline, column, profile)
        self._request_picture(outline, column, profile)
        self._request_effect(column, last_model.policy)

    def _show_words(self) -> None:
        say(self.words, f"{self._importance} {self._description}".strip())

    def _show_chart(self, view: ChartView, chart: Chart | None) -> None:
        view.set_chart(chart)
        view.setVisible(chart is not None)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def _arrange(self) -> None:
        """Give each plot the height that its names need, and stack the plots if they do not fit side by side."""
        line_height = self.fontMetrics().height()
        for view in (self.histogram, self.effect):
            if view.chart is not None:
                n_lines = LINES_AROUND_BARS + max(LINES_PER_NAME * len(view.chart.y.names), MIN_BAR_LINES)
                view.canvas.setMinimumHeight(round(n_lines * line_height))
        n_plots = sum(not plot.isHidden() for plot in (self.picture, self.histogram, self.effect))
        fits_in_row = n_plots * MIN_PLOT_WIDTH_LINES * line_height <= self.width()
        direction = QBoxLayout.Direction.LeftToRight if fits_in_row else QBoxLayout.Direction.TopToBottom
        self._plot_layout.setDirection(direction)

    def _request_histogram(self, outline: Outline, column: Column, profile: Profile | None) -> None:
        settings = self._document.settings
        histogram_key = (outline, column, settings.display_names, is_read_as_codes(column.name, profile))
        if histogram_key == self._histogram_key:
            return
        self._histogram_key = histogram_key
        self._document.chores.submit(
            self.histogram,
            partial(column_view, settings, outline, column, profile),
            done=lambda description_and_chart: self._show_histogram(*description_and_chart),
            refused=lambda problem: self._show_histogram(problem, chart=None),
        )

    def _show_histogram(self, description: str, chart: Chart | None) -> None:
        self._description = description
        self._show_words()
        self._show_chart(self.histogram, chart)

    def _request_picture(self, outline: Outline, column: Column, profile: Profile | None) -> None:
        """Draw the category table, if the user has chosen one."""
        if (outline, column) == self._picture_key:
            return
        self._picture_key = (outline, column)
        self._document.chores.cancel(self.picture)
        settings = self._document.settings
        column_settings = settings.column(column.name)
        is_predictor = outline.roles[column.name] == "attribute"
        is_category = kind_of(column, column_settings, outline, profile) == "category"
        if is_predictor and is_category and column_settings.table != "auto":
            make_draft = partial(draft_of, outline.table, settings, column)
            self._document.chores.submit(self.picture, make_draft, self._show_picture, lambda _: self.picture.hide())
        else:
            self.picture.hide()

    def _show_picture(self, draft: TableDraft) -> None:
        self.picture.show_table(draft.levels, draft.distances)
        self._arrange()

    def _request_effect(self, column: Column, policy: Policy | None) -> None:
        if (policy, column) == self._effect_key:
            return
        self._effect_key = (policy, column)
        self._document.background.cancel(self.effect)
        self._show_chart(self.effect, None)

        attributes = () if policy is None else policy.dataset.schema.attributes
        source_columns = [attribute.column for attribute in attributes]
        if policy is not None and column.name in source_columns:
            make_chart = partial(effect_chart, policy, source_columns.index(column.name))
            self._document.background.submit(self.effect, make_chart, partial(self._show_chart, self.effect))
