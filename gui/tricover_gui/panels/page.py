"""A scrolling page that shows a list of blocks: sentences, tables, key figures and plots."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar, cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QFrame, QLabel, QScrollArea, QVBoxLayout, QWidget

from tricover.views import type_scale
from tricover.views.blocks import Block, Bullets, Grid, KeyFigures, Plot, Text, Tone
from tricover.views.charts.chart import Chart
from tricover_gui.document.document import Document
from tricover_gui.system.spacing import MEDIUM, space
from tricover_gui.widgets.bullet_list import BulletList
from tricover_gui.widgets.controls import wrapping_label
from tricover_gui.widgets.heat_map import HeatMap
from tricover_gui.widgets.sheet_view import SheetView
from tricover_gui.widgets.surfaces import pad
from tricover_gui.widgets.tiles import Tiles

Widget = TypeVar("Widget", bound=QWidget)

MAX_PLOT_HEIGHT = 420  # pixels, so that a plot fits on a laptop's screen at any text size

# Sizes in lines of text.
MAX_TABLE_LINES = 28
PLOT_LINES = 22
PLOT_FRAME_LINES = 8  # These hold a plot's title, legend, axis and caption.
LINES_PER_NAMED_ROW = 1.4

FONT_SCALES = {"lead": type_scale.LEAD, "heading": type_scale.HEADING}  # Other tones have the body's size.


class Page(QScrollArea):
    """Reuses its widgets from one content to the next, so that the focus, sorting and scroll position survive."""

    def __init__(self, document: Document) -> None:
        super().__init__(widgetResizable=True)
        self._document = document
        self._widgets_by_key: dict[object, QWidget] = {}
        self._shown_widgets: list[QWidget] = []
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

        self._body = QWidget()
        self._body.setBackgroundRole(QPalette.ColorRole.Base)
        self._column = QVBoxLayout(self._body)
        pad(self._column)
        self._column.addStretch(1)
        self.setWidget(self._body)
        document.opened.connect(self.clear)

    def clear(self) -> None:
        """Show nothing, so that no table or button of the previous file can be used while the next is prepared."""
        self.show_blocks([])
        self.verticalScrollBar().setValue(0)

    def text(self) -> str:
        """Return the sentences on the page."""
        return "\n".join(widget.text() for widget in self._shown_widgets if isinstance(widget, QLabel | BulletList))

    def table(self, key: str, make: Callable[[Document], SheetView] = SheetView) -> SheetView:
        """Return the table that shows any grid with this key. It is created on first use, and need not be on show."""

        def create_table() -> SheetView:
            table = make(self._document)
            table.fit_height(MAX_TABLE_LINES)
            table.folds_headings = True
            return table

        return self._reused_widget(key, create_table)

    def show_blocks(self, blocks: Sequence[Block | QWidget]) -> None:
        """Replace the page's content. A widget among the blocks is shown as it is."""
        count_by_kind: Counter[object] = Counter()
        widgets = []
        for block in blocks:
            if isinstance(block, QWidget):
                widgets.append(block)
                continue
            # The third heading of the new content reuses the widget of the third heading of the old, and so on.
            kind = block.tone if isinstance(block, Text) else type(block)
            count_by_kind[kind] += 1
            widgets.append(self._widget_showing(block, key=(kind, count_by_kind[kind])))
        if widgets != self._shown_widgets:
            self._arrange(widgets)

    def _arrange(self, widgets: list[QWidget]) -> None:
        for widget in self._shown_widgets:
            self._column.removeWidget(widget)
            if widget not in widgets:
                widget.hide()
        previous_tab_stop: QWidget = self
        for index, widget in enumerate(widgets):
            self._column.insertWidget(index, widget)
            widget.show()
            if not isinstance(widget, QLabel | BulletList):
                self.setTabOrder(previous_tab_stop, widget)
                previous_tab_stop = widget
        self._shown_widgets = widgets

    def _widget_showing(self, block: Block, key: object) -> QWidget:
        match block:
            case Grid():
                return self._table_showing(block, key)
            case Plot(chart):
                return self._plot_showing(chart, key)
            case KeyFigures(figures):
                tiles = self._reused_widget(key, Tiles)
                tiles.show_figures(figures)
                return tiles
            case Bullets(items):
                bullet_list = self._reused_widget(key, BulletList)
                bullet_list.show_items(items)
                return bullet_list
            case Text(text, tone):
                return self._label_showing(text, tone, key)

    def _table_showing(self, grid: Grid, key: object) -> SheetView:
        table_class = SheetView if grid.tints is None else HeatMap
        table = self.table(grid.key or str(key), table_class)
        table.marked = grid.marked
        table.tints = grid.tints
        table.set_sheet(grid.sheet)
        if grid.sheet.title:
            table.setAccessibleName(grid.sheet.title)
        return table

    def _plot_showing(self, chart: Chart, key: object) -> QWidget:
        from tricover_gui.plots.chart_view import ChartView  # pyqtgraph is slow to import.

        plot = self._reused_widget(key, partial(ChartView, self._document))
        plot.setFixedHeight(self._plot_height(chart))
        if plot.chart is not chart:
            plot.set_chart(chart)
        return plot

    def _plot_height(self, chart: Chart) -> int:
        """Return the height in pixels. A chart with names on its vertical axis grows with their number."""
        if not chart.y.names:
            return min(space(PLOT_LINES), MAX_PLOT_HEIGHT)
        n_lines = PLOT_FRAME_LINES + LINES_PER_NAMED_ROW * len(chart.y.names)
        return round(n_lines * self.fontMetrics().height())

    def _label_showing(self, text: str, tone: Tone, key: object) -> QLabel:
        label = self._reused_widget(key, partial(_create_label, tone))
        label.setText(text)
        return label

    def _reused_widget(self, key: object, create: Callable[[], Widget]) -> Widget:
        if key not in self._widgets_by_key:
            widget = create()
            widget.setParent(self._body)
            widget.hide()
            self._widgets_by_key[key] = widget
        return cast(Widget, self._widgets_by_key[key])


def _create_label(tone: Tone) -> QLabel:
    label = wrapping_label(muted=tone == "note")
    label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    font = label.font()
    font.setBold(tone in ("lead", "heading"))
    font.setPointSizeF(font.pointSizeF() * FONT_SCALES.get(tone, 1))
    label.setFont(font)
    top_margin = space(MEDIUM) if tone == "heading" else 0
    label.setContentsMargins(0, top_margin, 0, 0)
    return label
