"""A scrolling page of sentences, tables and plots."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TypeVar, cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QFrame, QLabel, QScrollArea, QVBoxLayout, QWidget

from tricover.views.blocks import Block, Bullets, Grid, KeyFigures, Plot, Text, Tone
from tricover_gui.document.document import Document
from tricover_gui.widgets.controls import wrapping_label
from tricover_gui.widgets.heat_map import HeatMap
from tricover_gui.widgets.sheet_view import SheetView
from tricover_gui.widgets.tiles import Tiles

Widget = TypeVar("Widget", bound=QWidget)
PLOT_HEIGHT = 320
PLOT_FRAME_LINES = 8  # its title, legend, axis and caption
MOST_LINES = 28
HEADING_GAP = 10


class Page(QScrollArea):
    """Widgets are kept from one content to the next, and with them the focus, the sort and the place."""

    def __init__(self, document: Document) -> None:
        super().__init__(widgetResizable=True)
        self._document = document
        self._kept: dict[object, QWidget] = {}
        self._shown: list[QWidget] = []
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._body = QWidget()
        self._body.setBackgroundRole(QPalette.ColorRole.Base)
        self._column = QVBoxLayout(self._body)
        self._column.setContentsMargins(12, 12, 12, 12)
        self._column.addStretch()
        self.setWidget(self._body)
        document.opened.connect(self.clear)

    def clear(self) -> None:
        """Show nothing, so that no table or button of the previous file can be used while the next is prepared."""
        self.show_blocks([])
        self.verticalScrollBar().setValue(0)

    def text(self) -> str:
        return "\n".join(widget.text() for widget in self._shown if isinstance(widget, QLabel))

    def table(self, key: str, make: Callable[[Document], SheetView] = SheetView) -> SheetView:
        """The table for the grids with this key, which need not be on show yet."""

        def made() -> SheetView:
            table = make(self._document)
            table.fit_height(MOST_LINES)
            table.folds_headings = True
            return table

        return self._widget(key, made)

    def show_blocks(self, blocks: Sequence[Block | QWidget]) -> None:
        """A widget among them is shown as it is."""
        seen: Counter[object] = Counter()
        widgets = []
        for block in blocks:
            kind = block.tone if isinstance(block, Text) else type(block)
            seen[kind] += 1
            widgets.append(block if isinstance(block, QWidget) else self._filled(block, (kind, seen[kind])))
        if widgets == self._shown:
            return
        for widget in self._shown:
            self._column.removeWidget(widget)
            if widget not in widgets:
                widget.hide()
        last: QWidget = self
        for place, widget in enumerate(widgets):
            self._column.insertWidget(place, widget)
            widget.show()
            if not isinstance(widget, QLabel):
                self.setTabOrder(last, widget)
                last = widget
        self._shown = widgets

    def _filled(self, block: Block, key: object) -> QWidget:
        match block:
            case Grid(sheet):
                table = self.table(block.key or str(key), SheetView if block.tints is None else HeatMap)
                table.marked, table.tints = block.marked, block.tints
                table.set_sheet(sheet)
                return table
            case Plot(chart):
                from tricover_gui.plots.chart_view import ChartView  # pyqtgraph is slow to import

                plot = self._widget(key, lambda: ChartView(self._document))
                lines = PLOT_FRAME_LINES + 1.4 * len(chart.y.names)
                plot.setFixedHeight(round(lines * self.fontMetrics().height()) if chart.y.names else PLOT_HEIGHT)
                if plot.chart is not chart:
                    plot.set_chart(chart)
                return plot
            case KeyFigures(figures):
                tiles = self._widget(key, Tiles)
                tiles.show_figures(figures)
                return tiles
            case Bullets(items):
                return self._label(key, "plain", "\n".join(f"• {item}" for item in items))
            case Text(text, tone):
                return self._label(key, tone, text)

    def _label(self, key: object, tone: Tone, text: str) -> QLabel:
        label = self._widget(key, lambda: _new_label(tone))
        label.setText(text)
        return label

    def _widget(self, key: object, make: Callable[[], Widget]) -> Widget:
        if key not in self._kept:
            self._kept[key] = made = make()
            made.setParent(self._body)
            made.hide()
        return cast(Widget, self._kept[key])


def _new_label(tone: Tone) -> QLabel:
    label = wrapping_label(muted=tone == "note")
    label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    font = label.font()
    font.setBold(tone in ("lead", "heading"))
    font.setPointSizeF(font.pointSizeF() * (1.25 if tone == "lead" else 1))
    label.setFont(font)
    label.setContentsMargins(0, HEADING_GAP if tone == "heading" else 0, 0, 0)
    return label
