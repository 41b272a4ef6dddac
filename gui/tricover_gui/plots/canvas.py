"""A chart on screen, which answers the mouse and the keys.

The user can zoom and pan it, select cases, drag its marker (a line at a setting's value), and place and drag its
handle (a point that stands for a new case).
"""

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
from tricover_gui.plots.picking import CASE_RADIUS, pixel_of_row, row_at, rows_in, tooltip_at
from tricover_gui.plots.spans import Spans
from tricover_gui.plots.style import Style
from tricover_gui.widgets.plain import plain_tip

Button = Qt.MouseButton
Cursor = Qt.CursorShape
Key = Qt.Key
Modifier = Qt.KeyboardModifier

ARROW_DIRECTIONS = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, -1), Key.Key_Down: (0, 1)}
LAYOUT_EVENTS = (QEvent.Type.Resize, QEvent.Type.PaletteChange, QEvent.Type.FontChange)

ZOOM_FACTOR = 0.8  # one step of the zoom scales the spans by this
WHEEL_NOTCH = 120  # Qt's angle for one notch of the wheel
VIEW_MARGIN = 0.05  # beyond a point that is brought into view, as a share of the span
SELECTION_BOX_OPACITY = 0.2

# In pixels.
MIN_WIDTH = 240
MIN_HEIGHT = 150
PAN_STEP = 40
HANDLE_STEP = 8
HANDLE_RADIUS = 1.5 * CASE_RADIUS
DRAG_THRESHOLD = 4  # a shorter move still counts as a click
POINTER_RING_RADIUS = 12
POINTER_RING_WIDTH = 3

# The moves of one gesture merge into one undo step. The numbers start clear of those that other editors use.
_gesture_numbers = count(1_000_000)


class Canvas(QWidget):
    """Shows one chart. The drawing is cached, so that the marker and the selection box move without redrawing it."""

    picked = Signal(object, bool)  # rows of the table, and whether they join the selection
    marker_moved = Signal(object, int)  # the marker at its new value, and the gesture's number
    point_placed = Signal(float, float)  # by a double click
    handle_moved = Signal(float, float)
    view_changed = Signal()  # by a zoom, or a new size

    def __init__(self) -> None:
        super().__init__()
        self.chart: Chart | None = None
        self.marker: Marker | None = None  # during a drag it runs ahead of the chart's
        self.zoom: Spans | None = None
        self.wheel_zooms = False  # otherwise only with Ctrl, so that a page can scroll past the chart

        self._figure = Figure()
        self._is_arranged = False
        self._pixmap: QPixmap | None = None
        self._min_top = 0  # of the axes, which must not jump when a legend comes and goes
        self._is_selected: Flags | None = None
        self._pointed_row = -1

        self._press_position: QPointF | None = None  # while a button is down
        self._selection_box: QRectF | None = None
        self._holds_handle = False
        self._is_click = True  # until the press pans the view or drags the handle
        self._gesture = next(_gesture_numbers)

        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(MIN_WIDTH, MIN_HEIGHT)

    @property
    def frame(self) -> Frame:
        return self._arranged_figure().frame

    def set_chart(self, chart: Chart | None) -> None:
        """Show another chart. The zoom and any drag carry on while the axes mean the same."""
        if not _have_same_axes(self.chart, chart):
            self.zoom = None
            self._min_top = 0
            self._press_position = None
            self._selection_box = None
            self._holds_handle = False
        self.chart = chart
        is_dragging_marker = self._press_position is not None and self.marker is not None
        if not is_dragging_marker:
            self.marker = None if chart is None else chart.marker
        self._redraw()

    def point_at(self, row: int) -> None:
        """Draw a ring around this row of the table. The row -1 removes the ring."""
        self._pointed_row = row
        self.update()

    def set_selected(self, is_selected: Flags | None) -> None:
        """Mark the cases that `is_selected` (rows of the table,) flags."""
        self._is_selected = is_selected
        self._redraw()

    def set_zoom(self, zoom: Spans | None) -> None:
        """Show these spans, or with None the whole chart."""
        self.zoom = zoom
        self._redraw()
        self.view_changed.emit()

    def zoom_by(self, steps: float, centre: QPointF | None = None) -> None:
        """Zoom in around a pixel, or else around the middle. Negative steps zoom out."""
        if self.chart is not None:
            self.set_zoom(self._arranged_figure().zoomed(ZOOM_FACTOR**steps, centre or self.frame.area.center()))

    def bring_into_view(self, x: float, y: float) -> None:
        """Zoom out just enough to show this point of the chart."""
        frame = self.frame
        area_with_border = frame.area.adjusted(-1, -1, 1, 1)
        if not area_with_border.contains(frame.point(x, y)):
            self.set_zoom((_extended(frame.x_span, x), _extended(frame.y_span, y)))

    def event(self, event: QEvent) -> bool:
        if event.type() in LAYOUT_EVENTS:
            if not self._holds_handle:
                self._min_top = 0
            self.set_zoom(self.zoom)
        elif event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent) and self.chart is not None:
            tooltip = tooltip_at(self.chart, self.frame, QPointF(event.pos()))
            QToolTip.showText(event.globalPos(), plain_tip(tooltip), self)
            return True
        return super().event(event)

    # Painting

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.chart is None:
            return
        pixmap = self._cached_pixmap()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, pixmap)
            if self.hasFocus():
                painter.setPen(self.palette().highlight().color())
                painter.drawRect(self.rect().adjusted(0, 0, -1, -1))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._figure.draw_marker(painter, self.marker, is_draggable=True, has_focus=self.hasFocus())
            if self._pointed_row >= 0:
                self._draw_pointer_ring(painter, self.chart)
            if self._selection_box is not None:
                self._draw_selection_box(painter, self._selection_box)

    def _redraw(self) -> None:
        self._is_arranged = False
        self._pixmap = None
        self.update()

    def _arranged_figure(self) -> Figure:
        if not self._is_arranged and self.chart is not None:
            style = Style.of(self.palette())
            self._figure.arrange(self.chart, style, self.font(), self.size(), self.zoom, self._min_top)
            self._is_arranged = True
            if _shows_cases(self.chart):
                self._min_top = round(self._figure.frame.area.top())
        return self._figure

    def _cached_pixmap(self) -> QPixmap:
        pixel_ratio = self.devicePixelRatioF()  # it changes when the window moves to another screen
        if self._pixmap is None or self._pixmap.devicePixelRatio() != pixel_ratio:
            self._pixmap = QPixmap(self.size() * pixel_ratio)
            self._pixmap.setDevicePixelRatio(pixel_ratio)
            with QPainter(self._pixmap) as painter:
                self._arranged_figure().draw(painter, self._is_selected)
        return self._pixmap

    def _draw_pointer_ring(self, painter: QPainter, chart: Chart) -> None:
        centre = pixel_of_row(chart, self.frame, self._pointed_row)
        if centre is not None:
            painter.setPen(QPen(self.palette().accent(), POINTER_RING_WIDTH))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setClipRect(self.frame.area)
            painter.drawEllipse(centre, POINTER_RING_RADIUS, POINTER_RING_RADIUS)

    def _draw_selection_box(self, painter: QPainter, box: QRectF) -> None:
        style = Style.of(self.palette())
        painter.setPen(style.pen("ink", dashed=True))
        painter.setBrush(style.colour("muted", SELECTION_BOX_OPACITY))
        painter.drawRect(box)

    # The mouse

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.chart is None or event.button() == Button.RightButton:
            return
        self._press_position = event.position()
        self._is_click = True
        self._gesture = next(_gesture_numbers)
        self._holds_handle = event.button() == Button.LeftButton and self._is_on_handle(event.position())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        position = event.position()
        if self.chart is not None and event.button() == Button.LeftButton and self.frame.area.contains(position):
            self.point_placed.emit(self.frame.x_at(position), self.frame.y_at(position))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        position = event.position()
        if self._press_position is None or self.chart is None:
            self.setCursor(self._cursor_at(position))
            return
        shift = position - self._press_position
        is_beyond_threshold = shift.manhattanLength() > DRAG_THRESHOLD
        if event.buttons() & Button.MiddleButton or event.modifiers() & Modifier.ShiftModifier:
            self._pan(shift)
            self._press_position = position
            self._is_click = False
        elif self.marker is not None:
            self._move_marker(self.frame.x_at(position))
        elif self._holds_handle:
            if is_beyond_threshold or not self._is_click:
                self._is_click = False
                self._move_handle(position)
        elif _shows_cases(self.chart) and is_beyond_threshold:
            self._selection_box = QRectF(self._press_position, position).normalized()
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        has_effect = self._press_position is not None and self._is_click and not self._holds_handle
        selection_box = self._selection_box
        self._press_position = None
        self._selection_box = None
        self._holds_handle = False
        self.update()
        if not has_effect or self.chart is None or event.button() != Button.LeftButton:
            return
        position = event.position()
        joins_selection = bool(event.modifiers() & Modifier.ControlModifier)
        if self.marker is not None:
            if self.frame.area.contains(position):
                self._move_marker(self.frame.x_at(position))
        elif selection_box is not None:
            self.picked.emit(rows_in(self.chart, self.frame, selection_box), joins_selection)
        elif _shows_cases(self.chart):
            row = row_at(self.chart, self.frame, position)
            rows = [] if row is None else [row]
            self.picked.emit(np.array(rows, int), joins_selection)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.wheel_zooms or event.modifiers() & Modifier.ControlModifier:
            self.zoom_by(event.angleDelta().y() / WHEEL_NOTCH, event.position())
        else:
            event.ignore()

    def _cursor_at(self, position: QPointF) -> Qt.CursorShape:
        if self._is_on_handle(position):
            return Cursor.SizeAllCursor
        if self.marker is not None:
            return Cursor.SizeHorCursor
        return Cursor.ArrowCursor

    def _is_on_handle(self, position: QPointF) -> bool:
        if self.chart is None or self.chart.handle is None:
            return False
        offset = self.frame.point(*self.chart.handle) - position
        return offset.manhattanLength() <= HANDLE_RADIUS

    # The keys

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.chart is None:
            event.ignore()
        elif Key(event.key()) in ARROW_DIRECTIONS:
            self._follow_arrow(event, self.chart)
        elif event.key() == Key.Key_Escape and _shows_cases(self.chart):
            self.picked.emit(np.empty(0, int), False)
        else:
            event.ignore()

    def _follow_arrow(self, event: QKeyEvent, chart: Chart) -> None:
        """Move the marker or the handle. With Shift, or with neither of them, pan the view."""
        right, down = ARROW_DIRECTIONS[Key(event.key())]
        has_shift = bool(event.modifiers() & Modifier.ShiftModifier)
        if self.marker is not None and right != 0 and not has_shift:
            if not event.isAutoRepeat():  # a key that is held down makes one undo step
                self._gesture = next(_gesture_numbers)
            self._move_marker(self.marker.value + right)
        elif chart.handle is not None and not has_shift:
            # On an axis of names, a step goes to the next name.
            step_x = self.frame.x_scale if chart.x.names else HANDLE_STEP
            step_y = self.frame.y_scale if chart.y.names else HANDLE_STEP
            self._move_handle(self.frame.point(*chart.handle) + QPointF(right * step_x, down * step_y))
        else:
            self._pan(QPointF(right, down) * -PAN_STEP)

    # What both the mouse and the keys do

    def _pan(self, shift: QPointF) -> None:
        self.set_zoom(self._arranged_figure().panned(shift))

    def _move_handle(self, position: QPointF) -> None:
        frame = self.frame
        x = np.clip(frame.x_at(position), *frame.x_span)
        y = np.clip(frame.y_at(position), *frame.y_span)
        self.handle_moved.emit(x, y)

    def _move_marker(self, value: float) -> None:
        """Move the marker to the nearest whole number of its span."""
        assert self.marker is not None
        whole_value = round(float(np.clip(value, *self.marker.span)))
        if whole_value != self.marker.value:
            self.marker = replace(self.marker, value=whole_value)
            self.update()
            self.marker_moved.emit(self.marker, self._gesture)


def _shows_cases(chart: Chart) -> bool:
    """Return whether the chart's dots are rows of the table, which can be selected."""
    return chart.describe_row is not None


def _have_same_axes(first: Chart | None, second: Chart | None) -> bool:
    if first is None or second is None:
        return False
    return first.x.label == second.x.label and first.y.label == second.y.label


def _extended(span: Span, value: float) -> Span:
    """Return the span, extended where it must be to hold the value with a margin."""
    low, high = span
    return min(low, value - VIEW_MARGIN * (high - value)), max(high, value + VIEW_MARGIN * (value - low))
