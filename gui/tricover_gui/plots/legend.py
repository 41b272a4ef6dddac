"""The title and the legend. They lie above the axes, where they hide no data."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter

from tricover.text import tr
from tricover.views.charts.chart import Chart, Circles, Dots, Layer, Line, Links, Quadrant
from tricover_gui.plots.dots import draw_dot
from tricover_gui.plots.layers import line_pen
from tricover_gui.plots.style import Style, shape_of

EDGE, SAMPLE, GAP = 10, 24, 12  # pixels
LONGEST_NAME = 220
MOST_LINES = 3
ELIDE = Qt.TextElideMode.ElideRight


class Legend:
    def __init__(self, chart: Chart, font: QFont, width: int) -> None:
        self._title, self._font, self._width = chart.title, font, width
        metrics = QFontMetrics(font)
        self._step = metrics.height() + 2
        named = {
            (layer.name, type(layer)): layer for layer in chart.layers if layer.name and not isinstance(layer, Quadrant)
        }
        # Classes can be many, so they go last, where the list may be cut short.
        layers = list(named.values())
        if len(layers) > 12:
            layers.sort(key=lambda layer: isinstance(layer, Dots) and layer.rows is not None)
        self.entries: list[tuple[Layer | None, str, int, int]] = []  # with its left edge and its line
        left, line = EDGE, 1
        for place, layer in enumerate(layers):
            text = metrics.elidedText(layer.name, ELIDE, LONGEST_NAME)
            room = SAMPLE + metrics.horizontalAdvance(text) + GAP
            if line == MOST_LINES and left + room > width - 100 * (place < len(layers) - 1):
                self.entries.append((None, tr("and {count:,} more", count=len(layers) - place), left, line))
                break
            if left + room > width and left > EDGE:
                left, line = EDGE, line + 1
            self.entries.append((layer, text, left, line))
            left += room
        self.height = 10 + self._step * (1 + line * bool(layers))

    def draw(self, painter: QPainter, style: Style) -> None:
        bold = QFont(self._font)
        bold.setBold(True)
        painter.setFont(bold)
        painter.setPen(style.pen("ink"))
        title = QFontMetrics(bold).elidedText(self._title, ELIDE, self._width - 2 * EDGE)
        painter.drawText(QRectF(EDGE, 4, self._width, self._step), Qt.AlignmentFlag.AlignVCenter, title)
        painter.setFont(self._font)
        for layer, text, left, line in self.entries:
            top = 6 + line * self._step
            painter.setPen(style.pen("ink"))
            box = QRectF(left + SAMPLE * (layer is not None), top, self._width, self._step)
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, text)
            if layer is not None:
                painter.save()
                painter.translate(left + 10, top + self._step / 2)
                _draw_sample(painter, style, layer)
                painter.restore()


def _draw_sample(painter: QPainter, style: Style, layer: Layer) -> None:
    if isinstance(layer, Dots):
        draw_dot(painter, style, layer, 4.2)
    elif isinstance(layer, Line | Links):
        painter.setPen(line_pen(style, layer) if isinstance(layer, Line) else style.pen(layer.colour))
        painter.drawLine(QLineF(-10, 0, 10, 0))
        if isinstance(layer, Line) and not layer.is_reference:
            painter.fillPath(shape_of(layer.colour, 3.6), style.colour(layer.colour))
    elif isinstance(layer, Circles):
        painter.setPen(style.pen("muted"))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(QPointF(), 6, 6)
    else:
        painter.fillRect(QRectF(-6, -5, 12, 10), style.colour(layer.colour, 0.6 if layer.colour == "muted" else 0.9))
