"""Why's lines on screen. They wrap to any width, so nothing is clipped and nothing scrolls by itself."""

import re
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from tricover.views.why.lines import WhyLine
from tricover_gui.plots.style import Style, shape_of
from tricover_gui.widgets.controls import wrapping_label
from tricover_gui.widgets.plain import plain_label, plain_tip

BAR_ROOM, MARK_ROOM, HEADING_GAP = 11, 16, 8
LEAD_SCALE = 1.35
BREAK = "\N{ZERO WIDTH SPACE}"
Role = QPalette.ColorRole


def breakable(text: str) -> str:
    """A label wraps between words only, and a column's name may be one long word."""
    return re.sub(r"[!-~]{8,13}[_.](?=[^\s\d])|[!-~]{14}(?=[!-~]{3})", rf"\g<0>{BREAK}", text)


class LineRow(QWidget):
    pointed = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.line = WhyLine("")
        self.label, self.figure = wrapping_label(), plain_label(wrap=False)
        self.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._layout = QHBoxLayout(self)
        self._layout.setSpacing(8)
        self._layout.addWidget(self.label, 1)
        self._layout.addWidget(self.figure, 0, Qt.AlignmentFlag.AlignTop)

    def show_line(self, line: WhyLine) -> None:
        self.line = line
        self.label.setText(breakable(line.text))
        self.figure.setText(line.figure)
        self.figure.setVisible(bool(line.figure))
        self.label.setForegroundRole(Role.PlaceholderText if line.tone == "note" else Role.Text)
        self.figure.setForegroundRole(Role.Text if line.tone == "plain" else Role.PlaceholderText)
        self._set_font()
        has_bar = line.bar is not None
        left, top = MARK_ROOM * (line.colour is not None and not has_bar), HEADING_GAP * (line.tone == "heading")
        self._layout.setContentsMargins(left, top, 0, BAR_ROOM * has_bar)
        self.setToolTip(plain_tip(line.tip))
        self.setAccessibleName(f"{line.text} {line.figure}")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if line.row >= 0 else Qt.FocusPolicy.NoFocus)
        self.update()

    def _set_font(self) -> None:
        font = self.font()
        font.setBold(self.line.tone in ("lead", "heading"))
        font.setPointSizeF(font.pointSizeF() * (LEAD_SCALE if self.line.tone == "lead" else 1))
        self.label.setFont(font)

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.FontChange:
            self._set_font()
        elif kind in (QEvent.Type.Enter, QEvent.Type.FocusIn, QEvent.Type.Leave, QEvent.Type.FocusOut):
            self.pointed.emit(self.line.row if kind in (QEvent.Type.Enter, QEvent.Type.FocusIn) else -1)
            self.update()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        line, style = self.line, Style.of(self.palette())
        with QPainter(self) as painter:
            if line.row >= 0 and (self.underMouse() or self.hasFocus()):
                painter.fillRect(self.rect(), style.colour("muted", 0.25))
            if line.colour is None:
                return
            colour, middle, top = style.colour(line.colour), self.width() / 2, self.height() - BAR_ROOM + 1
            if line.bar is None:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                centre = QPointF(MARK_ROOM / 2 - 2, self.fontMetrics().height() / 2)
                painter.fillPath(shape_of(line.colour, 4.0).translated(centre), colour)
                return
            painter.fillRect(QRectF(0, top, self.width(), 7), style.colour("muted", 0.14))
            painter.fillRect(QRectF(middle, top, line.bar * middle, 7).normalized(), colour)
            painter.fillRect(QRectF(middle, top - 1, 1, 9), style.colour("ink"))


class LineList(QWidget):
    """Its rows are kept from one content to the next, which is quick enough to follow a drag."""

    pointed = Signal(int)  # the table's row under the mouse or the keyboard's focus, or -1

    def __init__(self) -> None:
        super().__init__()
        self.lines: Sequence[WhyLine] = ()
        self.rows: list[LineRow] = []
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(2)

    def text(self) -> str:
        return "\n".join(f"{line.text} {line.figure}".strip() for line in self.lines)

    def show_lines(self, lines: Sequence[WhyLine]) -> None:
        self.lines = lines
        while len(self.rows) < len(lines):
            self._column.addWidget(row := LineRow())
            self.setTabOrder(self.rows[-1] if self.rows else self, row)
            row.pointed.connect(self.pointed)
            self.rows.append(row)
        for place, row in enumerate(self.rows):
            if place < len(lines) and lines[place] != row.line:
                row.show_line(lines[place])
            row.setVisible(place < len(lines))
