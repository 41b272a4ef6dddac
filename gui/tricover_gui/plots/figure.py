"""The one drawing of a chart, for the window and for files. pyqtgraph gives the axes and the zoom."""

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QGraphicsScene

from tricover.arrays import Flags
from tricover.views.charts.chart import Bars, Chart, Marker, widened
from tricover_gui.plots.axes import ChartAxis
from tricover_gui.plots.frame import Frame
from tricover_gui.plots.layers import LayerPainter
from tricover_gui.plots.legend import Legend
from tricover_gui.plots.marker import draw_marker
from tricover_gui.plots.spans import Spans, default_spans
from tricover_gui.plots.style import Style

# How far the zoom goes, as the width in view over the default width.
MIN_VIEW_SHARE = 1e-6
MAX_VIEW_SHARE = 1e6  # An outlier may lie far beyond the axes.

# In pixels.
LEFT_MARGIN = 8
RIGHT_MARGIN = 20  # the last tick's label reaches into it
BOTTOM_MARGIN = 6
LEGEND_GAP = 4
MARKER_LABEL_GAP = 2
BAR_LABEL_PADDING = 4
WIDTH_BESIDE_AXES = 80  # about what the left axis and the margins take, before they are measured

MAX_BAR_LABEL_SHARE = 0.4  # of the width inside the axes


class Figure:
    """Lays out a chart and draws it on any painter. Call `arrange` before anything else."""

    def __init__(self) -> None:
        self._y_axis = ChartAxis("left")
        self._x_axis = ChartAxis("bottom")
        self._view_box = pg.ViewBox(enableMenu=False, enableMouse=False, defaultPadding=0)
        self._layout = pg.GraphicsLayout()
        self._layout.setSpacing(0)
        self._layout.addItem(self._y_axis, row=0, col=0)
        self._layout.addItem(self._view_box, row=0, col=1)
        self._layout.addItem(self._x_axis, row=1, col=1)
        self._y_axis.linkToView(self._view_box)
        self._x_axis.linkToView(self._view_box)
        self._scene = QGraphicsScene()
        self._scene.addItem(self._layout)
        self._view_box.disableAutoRange()

    @property
    def frame(self) -> Frame:
        x_span, y_span = self._view_box.viewRange()
        return Frame(self._view_box.geometry(), tuple(x_span), tuple(y_span))

    def arrange(
        self, chart: Chart, style: Style, font: QFont, size: QSize, zoom: Spans | None, min_top: int = 0
    ) -> None:
        """Lay the chart out at this size. The axes start at least `min_top` pixels down."""
        self._chart = chart
        self._style = style
        self._font = font
        self._size = size
        self._legend = Legend(chart, font, size.width())
        self._arrange_axes(max(self._height_above_axes(), min_top), zoom)
        self._default_spans = default_spans(chart, self._bar_label_share())
        self._show_spans(zoom or self._default_spans)

    def zoomed(self, factor: float, centre: QPointF) -> Spans:
        """Scale the spans by `factor` around a pixel, within the zoom's limits, and return them."""
        low, high = self.frame.x_span
        default_low, default_high = self._default_spans[0]
        view_share = (high - low) / (default_high - default_low)
        if MIN_VIEW_SHARE < view_share * factor < MAX_VIEW_SHARE:
            self._view_box.scaleBy((factor, factor), self._view_box.mapSceneToView(centre))
        return self.frame.x_span, self.frame.y_span

    def panned(self, shift: QPointF) -> Spans:
        """Move the chart by so many pixels, and return the new spans."""
        self._view_box.translateBy(x=-shift.x() / self.frame.x_scale, y=shift.y() / self.frame.y_scale)
        return self.frame.x_span, self.frame.y_span

    def draw(self, painter: QPainter, is_selected: Flags | None = None) -> None:
        """Draw all but the marker. `is_selected` (rows of the table,) flags the cases that get a ring."""
        bounds = QRectF(0, 0, self._size.width(), self._size.height())
        painter.fillRect(bounds, QColor(self._style.paper))
        painter.save()
        self._scene.render(painter, bounds, bounds)  # the axes and the grid
        painter.restore()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._legend.draw(painter, self._style)
        painter.save()
        painter.setClipRect(self.frame.area)
        LayerPainter(painter, self._style, self.frame, self._chart).draw(is_selected)
        painter.restore()

    def draw_marker(
        self, painter: QPainter, marker: Marker | None, is_draggable: bool, has_focus: bool = False
    ) -> None:
        """Draw the marker if it is in view. It is drawn by itself, so that dragging it repaints nothing else."""
        if marker is None:
            return
        low, high = self.frame.x_span
        if low <= min(marker.value, marker.span[1]) <= high:
            painter.setFont(self._font)
            draw_marker(painter, self._style, self.frame, marker, is_draggable, has_focus)

    def _height_above_axes(self) -> int:
        if self._chart.marker is None:
            return self._legend.height + LEGEND_GAP
        return self._legend.height + QFontMetrics(self._font).height() + MARKER_LABEL_GAP

    def _arrange_axes(self, top: int, zoom: Spans | None) -> None:
        width = self._size.width()
        height = self._size.height()
        self._x_axis.present(self._chart.x, self._style, self._font, length=width - WIDTH_BESIDE_AXES, breadth=height)
        y_length = int(height - top - self._x_axis.maximumHeight())
        self._y_axis.present(self._chart.y, self._style, self._font, length=y_length, breadth=width)
        _, y_span = zoom or default_spans(self._chart)
        self._y_axis.fit_width(*y_span, length=y_length)
        self._layout.setContentsMargins(LEFT_MARGIN, top, RIGHT_MARGIN, BOTTOM_MARGIN)
        self._layout.setGeometry(QRectF(0, 0, width, height))
        self._layout.layout.activate()

    def _bar_label_share(self) -> float:
        """Return the share of the width inside the axes that the widest label of a bar needs."""
        labels = [text for layer in self._chart.layers if isinstance(layer, Bars) for text in layer.texts]
        widest_label = max(map(QFontMetrics(self._font).horizontalAdvance, labels), default=0)
        share: float = (widest_label + BAR_LABEL_PADDING) / max(self._view_box.width(), 1)
        return min(share, MAX_BAR_LABEL_SHARE)

    def _show_spans(self, spans: Spans) -> None:
        x_span, y_span = spans
        if self._chart.aspect is not None:
            width_over_height = self._view_box.width() / max(self._view_box.height(), 1)
            x_span, y_span = widened(x_span, y_span, width_over_height / self._chart.aspect)
        self._view_box.setRange(xRange=x_span, yRange=y_span, padding=0)
        self._view_box.updateMatrix()
        for axis in (self._y_axis, self._x_axis):
            axis.resizeEvent()  # this centres its title, which may have changed while its size did not
