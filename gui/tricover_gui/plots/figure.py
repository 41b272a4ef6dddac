"""The one drawing of a chart, for the window and for files. pyqtgraph gives the axes and the zoom."""

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QGraphicsScene

from tricover.arrays import Flags
from tricover.views.charts.chart import Bars, Chart, Marker, Span, widened
from tricover_gui.plots.axes import ChartAxis
from tricover_gui.plots.frame import Frame, home_spans
from tricover_gui.plots.layers import LayerPainter
from tricover_gui.plots.legend import Legend
from tricover_gui.plots.style import Style

DEEPEST_ZOOM = 1e-6


class Figure:
    def __init__(self) -> None:
        self._scene = QGraphicsScene()
        self._left, self._bottom = ChartAxis("left"), ChartAxis("bottom")
        self._box = pg.ViewBox(enableMenu=False, enableMouse=False, defaultPadding=0)
        self._layout = pg.GraphicsLayout()
        self._layout.setSpacing(0)
        for item, row, column in ((self._left, 0, 0), (self._box, 0, 1), (self._bottom, 1, 1)):
            self._layout.addItem(item, row, column)
        for axis in (self._left, self._bottom):
            axis.linkToView(self._box)
        self._scene.addItem(self._layout)
        self._box.disableAutoRange()

    def arrange(
        self, chart: Chart, style: Style, font: QFont, size: QSize, zoom: tuple[Span, Span] | None, least_top: int = 0
    ) -> None:
        """The axes start at least `least_top` pixels down."""
        self._chart, self._style, self._font, self._size = chart, style, font, size
        self._legend = Legend(chart, font, size.width())
        top = max(self._legend.height + (QFontMetrics(font).height() + 2 if chart.marker else 4), least_top)
        y_span = (zoom or home_spans(chart))[1]
        self._left.present(chart.y, style, font, size.height() - top, size.width())
        self._bottom.present(chart.x, style, font, size.width() - 80, size.height())
        self._left.fit_width(*y_span, size.height() - top - self._bottom.maximumHeight())
        self._layout.setContentsMargins(8, top, 20, 6)
        self._layout.setGeometry(QRectF(0, 0, size.width(), size.height()))
        self._layout.layout.activate()
        texts = [text for layer in chart.layers if isinstance(layer, Bars) for text in layer.texts]
        widest = max(map(QFontMetrics(font).horizontalAdvance, texts), default=0)
        self._home = home_spans(chart, min((widest + 4) / max(self._box.width(), 1), 0.4))
        x_span, y_span = zoom or self._home
        if chart.aspect is not None:
            x_span, y_span = widened(x_span, y_span, self._box.width() / max(self._box.height(), 1) / chart.aspect)
        self._box.setRange(xRange=x_span, yRange=y_span, padding=0)
        self._box.updateMatrix()
        for axis in (self._left, self._bottom):
            axis.resizeEvent()  # centres its label, which may have changed while its size did not

    @property
    def frame(self) -> Frame:
        x_span, y_span = self._box.viewRange()
        return Frame(self._box.geometry(), tuple(x_span), tuple(y_span))

    def zoomed(self, factor: float, around: QPointF) -> tuple[Span, Span]:
        frame = self.frame
        share = (frame.x_span[1] - frame.x_span[0]) / (self._home[0][1] - self._home[0][0])
        if DEEPEST_ZOOM < share * factor < 20:
            self._box.scaleBy((factor, factor), self._box.mapSceneToView(around))
        return self.frame.x_span, self.frame.y_span

    def moved(self, pixels: QPointF) -> tuple[Span, Span]:
        self._box.translateBy(x=-pixels.x() / self.frame.x_scale, y=pixels.y() / self.frame.y_scale)
        return self.frame.x_span, self.frame.y_span

    def draw(self, painter: QPainter, selected: Flags | None = None) -> None:
        whole = QRectF(0, 0, self._size.width(), self._size.height())
        painter.fillRect(whole, QColor(self._style.paper))
        painter.save()
        self._scene.render(painter, whole, whole)
        painter.restore()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._legend.draw(painter, self._style)
        painter.save()
        painter.setClipRect(self.frame.area)
        LayerPainter(painter, self._style, self.frame).draw(self._chart, selected)
        painter.restore()

    def draw_marker(self, painter: QPainter, marker: Marker | None, has_handle: bool, has_focus: bool = False) -> None:
        """Apart from the rest, so that dragging it repaints nothing else."""
        if marker is not None and self.frame.x_span[0] <= min(marker.value, marker.span[1]) <= self.frame.x_span[1]:
            painter.setFont(self._font)
            LayerPainter(painter, self._style, self.frame).marker(marker, has_handle, has_focus)
