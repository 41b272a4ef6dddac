"""The list of steps at the left of the window, which shows where the user is and what is done."""

from collections.abc import Collection, Mapping
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QFrame, QVBoxLayout

from tricover.text import tr
from tricover.views import palette
from tricover_gui.system.spacing import SMALL, TIGHT, space
from tricover_gui.system.theme import themed
from tricover_gui.widgets.plain import plain_tip
from tricover_gui.widgets.surfaces import pad

BADGE_LINES = 1.8  # the diameter of the circle that holds a step's number
CORNER_RADIUS = 8  # pixels
PEN_WIDTH = 2  # pixels
TICK_POINTS = ((0.28, 0.52), (0.44, 0.68), (0.72, 0.35))  # as shares of the badge's width and height


class StepButton(QAbstractButton):
    """A step's number in a circle, above its title. A tick replaces the number once the step is done."""

    def __init__(self, number: int, title: str) -> None:
        super().__init__()
        self._number = number
        self.is_done = False
        self.setText(title)
        self.setAccessibleName(title)
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves no focus ring behind.
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_done(self, is_done: bool) -> None:
        self.is_done = is_done
        self.setAccessibleDescription(tr("This step is done.") if is_done else "")
        self.update()

    def sizeHint(self) -> QSize:
        metrics = QFontMetrics(self._bold_font())
        content_width = max(metrics.horizontalAdvance(self.text()), 2 * space(BADGE_LINES))
        content_height = space(BADGE_LINES) + space(TIGHT) + metrics.height()
        return QSize(content_width + 2 * space(SMALL), content_height + 3 * space(SMALL))

    def paintEvent(self, event: QPaintEvent) -> None:
        diameter = space(BADGE_LINES)
        badge = QRectF((self.width() - diameter) / 2, 1.5 * space(SMALL), diameter, diameter)
        title_box = QRectF(0, badge.bottom() + space(TIGHT), self.width(), self.fontMetrics().height())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_background(painter)
            self._paint_badge(painter, badge)
            painter.setFont(self._bold_font() if self.isChecked() else self.font())
            painter.setPen(themed(palette.ACCENT if self.isChecked() else palette.INK))
            painter.drawText(title_box, Qt.AlignmentFlag.AlignCenter, self.text())

    def _paint_background(self, painter: QPainter) -> None:
        if self.isChecked():
            painter.setBrush(themed(palette.ACCENT_WASH))
        elif self.underMouse():
            painter.setBrush(themed(palette.HOVER))
        if self.hasFocus():
            painter.setPen(QPen(themed(palette.ACCENT), PEN_WIDTH))
        else:
            painter.setPen(Qt.PenStyle.NoPen)
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), CORNER_RADIUS, CORNER_RADIUS)

    def _paint_badge(self, painter: QPainter, badge: QRectF) -> None:
        if self.isChecked():
            fill, edge, ink = palette.ACCENT_FILL, palette.ACCENT_FILL, palette.ON_ACCENT
        elif self.is_done:
            fill, edge, ink = palette.PAPER, palette.ACCENT, palette.ACCENT
        else:
            fill, edge, ink = palette.PAPER, palette.OUTLINE, palette.SOFT_INK
        painter.setBrush(themed(fill))
        painter.setPen(themed(edge))
        painter.drawEllipse(badge)

        painter.setPen(QPen(themed(ink), PEN_WIDTH, c=Qt.PenCapStyle.RoundCap))
        if self.is_done and not self.isChecked():
            painter.drawPolyline([badge.topLeft() + QPointF(x, y) * badge.width() for x, y in TICK_POINTS])
        else:
            painter.setFont(self._bold_font())
            painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, str(self._number))

    def _bold_font(self) -> QFont:
        font = self.font()
        font.setBold(True)
        return font


class StepRail(QFrame):
    """A button for each step, of which one is checked. `titles` and `tips` are by the steps' names."""

    chosen = Signal(str)

    def __init__(self, titles: Mapping[str, str], tips: Mapping[str, str]) -> None:
        super().__init__()
        self.setObjectName("step_rail")
        self.buttons: dict[str, StepButton] = {}
        group = QButtonGroup(self)
        layout = QVBoxLayout(self)
        pad(layout, SMALL, TIGHT)
        for number, (name, title) in enumerate(titles.items(), start=1):
            step_button = StepButton(number, title)
            step_button.setToolTip(plain_tip(tips[name]))
            step_button.clicked.connect(partial(self._choose, name))
            group.addButton(step_button)
            layout.addWidget(step_button)
            self.buttons[name] = step_button
        layout.addStretch()

    def show_step(self, name: str) -> None:
        self.buttons[name].setChecked(True)

    def show_done(self, names: Collection[str]) -> None:
        """Tick these steps, and no others."""
        for name, step_button in self.buttons.items():
            step_button.show_done(name in names)

    def _choose(self, name: str) -> None:
        self.chosen.emit(name)
