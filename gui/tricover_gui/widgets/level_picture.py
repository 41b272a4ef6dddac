"""A picture of a category table: the levels as points, with similar ones close together."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tricover.arrays import Floats
from tricover.text import tr
from tricover_gui.view_models.level_layout import MAX_DRAWN_LEVELS, level_links, level_positions
from tricover_gui.widgets.plain import plain_tip

MAX_LINKS = 30  # More lines would hide the points.
MAX_LABELLED_LINKS = 8
FLAT_RATIO = 0.05  # of the height to the width; flatter points lie on a line

# In heights of a line of text.
MIN_WIDTH = 14
MIN_HEIGHT = 8
MAX_NAME_WIDTH = 5
TOP_MARGIN = 1.6
DOT_RADIUS = 0.28


class LevelPicture(QWidget):
    """It hides itself if there are too many levels to draw."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Picture of the category table"))
        tip = tr("Levels that count as similar are drawn close together. A number on a line is the exact distance.")
        self.setToolTip(plain_tip(tip))
        self.levels: Sequence[str] = ()
        self.positions: Floats = np.empty((0, 2))
        self._distances: Floats = np.empty((0, 0))
        self._links: list[tuple[int, int]] = []

    def show_table(self, levels: Sequence[str], distances: Floats) -> None:
        """Draw the `distances` (levels, levels)."""
        can_be_drawn = 2 <= len(levels) <= MAX_DRAWN_LEVELS and bool(np.isfinite(distances).all())
        self.setVisible(can_be_drawn)
        if not can_be_drawn:
            return
        self.levels = levels
        self._distances = distances
        self.positions = level_positions(distances)
        links = level_links(distances)
        self._links = links if len(links) <= MAX_LINKS else []
        self.update()

    def minimumSizeHint(self) -> QSize:
        line_height = self.fontMetrics().height()
        return QSize(MIN_WIDTH * line_height, MIN_HEIGHT * line_height)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.levels:
            return
        points = self._points()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), self.palette().base())
            self._paint_links(painter, points)
            self._paint_levels(painter, points)

    def _points(self) -> list[QPointF]:
        """Return the positions in pixels. Both directions have the same scale, so that lengths can be compared."""
        line_height = self.fontMetrics().height()
        side_margin = max(map(self.fontMetrics().horizontalAdvance, self._names())) + line_height
        free_width = max(self.width() - 2 * side_margin, 1)
        free_height = max(self.height() - 2 * TOP_MARGIN * line_height, 1)
        width, height = np.ptp(self.positions, axis=0)
        positions_per_pixel = max(width / free_width, height / free_height)
        if positions_per_pixel == 0:  # Every distance is 0.
            positions_per_pixel = 1.0
        middle = (self.positions.min(axis=0) + self.positions.max(axis=0)) / 2
        offsets = (self.positions - middle) / positions_per_pixel
        return [QRectF(self.rect()).center() + QPointF(x, y) for x, y in offsets.tolist()]

    def _paint_links(self, painter: QPainter, points: Sequence[QPointF]) -> None:
        painter.setPen(self.palette().mid().color())
        for first, second in self._links:
            painter.drawLine(points[first], points[second])
        if len(self._links) > MAX_LABELLED_LINKS:
            return
        painter.setPen(self.palette().placeholderText().color())
        for first, second in self._links:
            text = f"{self._distances[first, second]:.2g}"
            box = self._text_box(text, (points[first] + points[second]) / 2)
            if QLineF(points[first], points[second]).length() < box.width() + box.height():
                box.translate(0, box.height())  # It would cover the ends of a short line.
            painter.fillRect(box, self.palette().base())
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)

    def _paint_levels(self, painter: QPainter, points: Sequence[QPointF]) -> None:
        radius = DOT_RADIUS * self.fontMetrics().height()
        name_boxes: list[QRectF] = []
        painter.setBrush(self.palette().accent())
        for index, (name, point) in enumerate(zip(self._names(), points, strict=True)):
            painter.setPen(Qt.PenStyle.NoPen)
            painter.drawEllipse(point, radius, radius)
            box = self._name_box(name, point, radius, index)
            _move_clear_of(box, name_boxes)
            name_boxes.append(box)
            painter.setPen(self.palette().text().color())
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, name)

    def _names(self) -> list[str]:
        metrics = self.fontMetrics()
        max_width = MAX_NAME_WIDTH * metrics.height()
        return [metrics.elidedText(level, Qt.TextElideMode.ElideRight, max_width) for level in self.levels]

    def _name_box(self, name: str, point: QPointF, radius: float, index: int) -> QRectF:
        """Return a box on the side of the point that faces away from the lines."""
        box = self._text_box(name, point)
        width, height = np.ptp(self.positions, axis=0)
        if height <= FLAT_RATIO * width:  # Along a line, the names stand above and below it in turn.
            angle = np.pi / 2 if index % 2 else -np.pi / 2
        else:
            outward = point - QRectF(self.rect()).center()
            angle = float(np.arctan2(outward.y(), outward.x()))
        box.translate(np.cos(angle) * (radius + box.width() / 2), np.sin(angle) * (radius + box.height() / 2))
        box.moveLeft(min(max(box.left(), 0), self.width() - box.width()))
        return box

    def _text_box(self, text: str, centre: QPointF) -> QRectF:
        metrics = self.fontMetrics()
        box = QRectF(0, 0, metrics.horizontalAdvance(text) + metrics.averageCharWidth(), metrics.height())
        box.moveCenter(centre)
        return box


def _move_clear_of(box: QRectF, other_boxes: Sequence[QRectF]) -> None:
    """Push the box sideways out of each box that it overlaps, so that the names of close levels stay legible."""
    for other in other_boxes:
        if not box.intersects(other):
            continue
        if box.center().x() >= other.center().x():
            box.moveLeft(other.right())
        else:
            box.moveRight(other.left())
