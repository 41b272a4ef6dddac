"""A chart on screen, with the mouse and the keys: zoom, selection, the marker, and a point to place and drag."""

from dataclasses import replace
from itertools import count

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap, QWheelEvent
from PySide6.QtWidgets import QToolTip, QWidget

from tricover.arrays import Flags
from tricover.views.charts.chart import Chart, Marker, Span
from tricover_gui.plots.figure import Figure
from tricover_gui.plots.frame import Frame
from tricover_gui.plots.picking import REACH, details_at, point_of_row, row_at, rows_in
from tricover_gui.plots.style import Style
from tricover_gui.widgets.plain import plain_tip

Key, Modifier, Cursor = Qt.Key, Qt.KeyboardModifier, Qt.CursorShape
ARROWS = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, -1), Key.Key_Down: (0, 1)}
ZOOM_STEP, PAN_STEP, HANDLE_STEP, CLICK_SLACK = 0.8, 40, 8, 4
_gestures = count(1_000_000)  # clear of the numbers that other editors give their undo steps


class Canvas(QWidget):
    picked = Signal(object, bool)  # rows of the table, and whether they join the selection
    marker_moved = Signal(object, int)  # the marker at its new value, and the gesture
    point_placed = Signal(float, float)  # by a double click
    handle_moved = Signal(float, float)
    view_changed = Signal()  # by a zoom, or a new size

    def __init__(self) -> None:
        super().__init__()
        self.chart: Chart | None = None
        self.marker: Marker | None = None
        self.zoom: tuple[Span, Span] | None = None
        self.wheel_zooms = False  # else only with Ctrl, so that a page can scroll past it
        self._figure = Figure()
        self._is_arranged = False
        self._picture: QPixmap | None = None
        self._selected: Flags | None = None
        self._press: QPointF | None = None
        self._band: QRectF | None = None
        self._gesture = next(_gestures)
        self._holds_handle = False
        self._pointed_row = -1
        self._least_top = 0  # a legend that comes and goes must not shake the axes
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(240, 150)

    @property
    def frame(self) -> Frame:
        return self._arranged().frame

    def set_chart(self, chart: Chart | None) -> None:
        """The zoom stays while the axes mean the same, and a marker that is being dragged stays in hand."""
        old, self.chart = self.chart, chart
        if old is None or chart is None or (old.x.label, old.y.label) != (chart.x.label, chart.y.label):
            self.zoom = self._press = self._band = None
            self._holds_handle, self._least_top = False, 0
        if self._press is None or self.marker is None:
            self.marker = chart.marker if chart else None
        self._redraw()

    def point_at(self, row: int) -> None:
        """Ring this row of the table, or with -1 none."""
        self._pointed_row = row
        self.update()

    def set_selected(self, selected: Flags | None) -> None:
        self._selected = selected
        self._redraw()

    def set_zoom(self, zoom: tuple[Span, Span] | None) -> None:
        self.zoom = zoom
        self._redraw()
        self.view_changed.emit()

    def zoom_by(self, steps: float, around: QPointF | None = None) -> None:
        if self.chart is not None:
            self.set_zoom(self._arranged().zoomed(ZOOM_STEP**steps, around or self.frame.area.center()))

    def bring_into_view(self, x: float, y: float) -> None:
        if not self.frame.area.adjusted(-1, -1, 1, 1).contains(self.frame.point(x, y)):
            x_span, y_span = (
                (min(low, at - 0.05 * (high - at)), max(high, at + 0.05 * (at - low)))
                for at, (low, high) in ((x, self.frame.x_span), (y, self.frame.y_span))
            )
            self.set_zoom((x_span, y_span))

    def _redraw(self) -> None:
        self._is_arranged, self._picture = False, None
        self.update()

    def _arranged(self) -> Figure:
        if not self._is_arranged and self.chart is not None:
            self._figure.arrange(
                self.chart, Style.of(self.palette()), self.font(), self.size(), self.zoom, self._least_top
            )
            self._is_arranged = True
            if self.chart.describe_row is not None:
                self._least_top = round(self._figure.frame.area.top())
        return self._figure

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.PaletteChange, QEvent.Type.FontChange):
            self._least_top *= self._holds_handle
            self.set_zoom(self.zoom)
        elif event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent) and self.chart is not None:
            details = details_at(self.chart, self.frame, QPointF(event.pos()))
            QToolTip.showText(event.globalPos(), plain_tip(details), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.chart is None:
            return
        ratio = self.devicePixelRatioF()
        if self._picture is None or self._picture.devicePixelRatio() != ratio:
            self._picture = QPixmap(self.size() * ratio)
            self._picture.setDevicePixelRatio(ratio)
            with QPainter(self._picture) as painter:
                self._arranged().draw(painter, self._selected)
        style = Style.of(self.palette())
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)
            if self.hasFocus():
                painter.setPen(self.palette().highlight().color())
                painter.drawRect(self.rect().adjusted(0, 0, -1, -1))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._figure.draw_marker(painter, self.marker, True, self.hasFocus())
            if self._pointed_row >= 0 and (pointed := point_of_row(self.chart, self.frame, self._pointed_row)):
                painter.setPen(QPen(self.palette().accent(), 3))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.setClipRect(self.frame.area)
                painter.drawEllipse(pointed, 12, 12)
            if self._band is not None:
                painter.setPen(style.pen("ink", dashed=True))
                painter.setBrush(style.colour("muted", 0.2))
                painter.drawRect(self._band)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.chart is not None and event.button() != Qt.MouseButton.RightButton:
            self._press, self._gesture = event.position(), next(_gestures)
            self._holds_handle = event.button() == Qt.MouseButton.LeftButton and self._is_on_handle(event.position())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if self.chart is not None and event.button() == Qt.MouseButton.LeftButton and self.frame.area.contains(point):
            self.point_placed.emit(self.frame.x_at(point), self.frame.y_at(point))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if self._press is None or self.chart is None:
            idle = Cursor.SizeHorCursor if self.marker else Cursor.ArrowCursor
            self.setCursor(Cursor.SizeAllCursor if self._is_on_handle(point) else idle)
            return
        if event.buttons() & Qt.MouseButton.MiddleButton or event.modifiers() & Modifier.ShiftModifier:
            self.set_zoom(self._arranged().moved(point - self._press))
            self._press, self._gesture = point, -1
        elif self.marker is not None:
            self._move_marker(self.frame.x_at(point))
        elif self._holds_handle:
            if self._gesture < 0 or (point - self._press).manhattanLength() > CLICK_SLACK:
                self._gesture = -1  # no longer a click
                self._move_handle(point)
        elif self.chart.describe_row is not None and (point - self._press).manhattanLength() > CLICK_SLACK:
            self._band = QRectF(self._press, point).normalized()
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        press, band, self._press, self._band = self._press, self._band, None, None
        self.update()
        if self._holds_handle:
            self._holds_handle = False
            return
        if press is None or self.chart is None or event.button() != Qt.MouseButton.LeftButton or self._gesture < 0:
            return
        adds = bool(event.modifiers() & Modifier.ControlModifier)
        if self.marker is not None:
            if self.frame.area.contains(event.position()):
                self._move_marker(self.frame.x_at(event.position()))
        elif band is not None:
            self.picked.emit(rows_in(self.chart, self.frame, band), adds)
        elif self.chart.describe_row is not None:
            row = row_at(self.chart, self.frame, event.position())
            self.picked.emit(np.array([] if row is None else [row], int), adds)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.wheel_zooms or event.modifiers() & Modifier.ControlModifier:
            self.zoom_by(event.angleDelta().y() / 120, event.position())
        else:
            event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        across, down = ARROWS.get(Key(event.key()), (0, 0))
        if self.chart is None:
            event.ignore()
        elif across and self.marker is not None and not event.modifiers() & Modifier.ShiftModifier:
            if not event.isAutoRepeat():
                self._gesture = next(_gestures)
            self._move_marker(self.marker.value + across)
        elif (across or down) and self.chart.handle is not None and not event.modifiers() & Modifier.ShiftModifier:
            steps = (
                (self.frame.x_scale if self.chart.x.names else HANDLE_STEP),
                (self.frame.y_scale if self.chart.y.names else HANDLE_STEP),
            )
            self._move_handle(self.frame.point(*self.chart.handle) + QPointF(across * steps[0], down * steps[1]))
        elif across or down:
            self.set_zoom(self._arranged().moved(QPointF(across, down) * -PAN_STEP))
        elif event.key() == Key.Key_Escape and self.chart.describe_row is not None:
            self.picked.emit(np.empty(0, int), False)
        else:
            event.ignore()

    def _is_on_handle(self, point: QPointF) -> bool:
        if self.chart is None or self.chart.handle is None:
            return False
        return (self.frame.point(*self.chart.handle) - point).manhattanLength() <= 1.5 * REACH

    def _move_handle(self, point: QPointF) -> None:
        frame = self.frame
        self.handle_moved.emit(np.clip(frame.x_at(point), *frame.x_span), np.clip(frame.y_at(point), *frame.y_span))

    def _move_marker(self, value: float) -> None:
        assert self.marker is not None
        value = round(float(np.clip(value, *self.marker.span)))
        if value != self.marker.value:
            self.marker = replace(self.marker, value=value)
            self.update()
            self.marker_moved.emit(self.marker, self._gesture)
