"""Drawing a chart's marker: a vertical line at a setting's value, with a label above the axes."""

import numpy as np
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter

from tricover.views.charts.chart import Marker
from tricover_gui.plots.frame import Frame
from tricover_gui.plots.style import Style

# In pixels.
PEN_WIDTH = 1.2
FOCUSED_PEN_WIDTH = 2.0
LABEL_EXTRA_WIDTH = 14
LABEL_EXTRA_HEIGHT = 3
LABEL_CORNER_RADIUS = 4


def draw_marker(
    painter: QPainter, style: Style, frame: Frame, marker: Marker, is_draggable: bool, has_focus: bool
) -> None:
    """Draw the marker. A value beyond its span is drawn at the span's end. A draggable one has a filled label."""
    x = frame.point(float(np.clip(marker.value, *marker.span)), 0).x()
    painter.setPen(style.pen("ink", FOCUSED_PEN_WIDTH if has_focus else PEN_WIDTH, dashed=not is_draggable))
    painter.drawLine(QLineF(x, frame.area.top(), x, frame.area.bottom()))
    text = f"{marker.name} = {marker.value:.4g}"
    label_box = _label_box(painter.fontMetrics(), text, x, frame.area)
    if is_draggable:
        painter.setBrush(style.colour("ink"))
        painter.drawRoundedRect(label_box, LABEL_CORNER_RADIUS, LABEL_CORNER_RADIUS)
        painter.setPen(style.paper)
    painter.drawText(label_box, Qt.AlignmentFlag.AlignCenter, text)


def _label_box(metrics: QFontMetrics, text: str, x: float, area: QRectF) -> QRectF:
    """Return a box just above the area, centred on `x` as far as the area's sides allow."""
    width = metrics.horizontalAdvance(text) + LABEL_EXTRA_WIDTH
    height = metrics.height() + LABEL_EXTRA_HEIGHT
    left = max(area.left(), min(x - width / 2, area.right() - width))
    return QRectF(left, area.top() - height, width, height)
