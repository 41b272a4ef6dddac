"""Why's lines on screen. They wrap to any width, so nothing is clipped and nothing scrolls by itself."""

import re
from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from tricover.views.charts.chart import Colour
from tricover.views.why.lines import WhyLine
from tricover_gui.plots.style import Style, shape_of
from tricover_gui.widgets.controls import wrapping_label
from tricover_gui.widgets.plain import plain_label, plain_tip

# Sizes are in pixels.
BAR_ROOM = 11  # below a line's text
BAR_HEIGHT = 7
MARK_ROOM = 16  # left of a line's text
MARK_RADIUS = 4.0
HEADING_GAP = 8
LEAD_SCALE = 1.35  # of the first line's font
HIGHLIGHT_OPACITY = 0.3
BREAK = "\N{ZERO WIDTH SPACE}"
Role = QPalette.ColorRole


def breakable(text: str) -> str:
    """A label wraps between words only, and a column's name may be one long word."""
    return re.sub(r"[!-~]{8,13}[_.](?=[^\s\d])|[!-~]{14}(?=[!-~]{3})", rf"\g<0>{BREAK}", text)


def _highlighted_html(line: WhyLine, highlight_style: str) -> str:
    """Return the line's text, escaped, with its marks highlighted."""
    parts = []
    position = 0
    for start, stop in line.marks:
        parts.append(escape(breakable(line.text[position:start])))
        parts.append(f'<span style="{highlight_style}">{escape(breakable(line.text[start:stop]))}</span>')
        position = stop
    parts.append(escape(breakable(line.text[position:])))
    return "".join(parts)


class LineRow(QWidget):
    pointed = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.line = WhyLine("")
        self.label = wrapping_label()
        self.figure = plain_label(wrap=False)
        self.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._layout = QHBoxLayout(self)
        self._layout.setSpacing(8)
        self._layout.addWidget(self.label, 1)
        self._layout.addWidget(self.figure, 0, Qt.AlignmentFlag.AlignTop)

    def show_line(self, line: WhyLine) -> None:
        self.line = line
        self._set_text()
        self.figure.setText(line.figure)
        self.figure.setVisible(bool(line.figure))
        self.label.setForegroundRole(Role.PlaceholderText if line.tone == "note" else Role.Text)
        self.figure.setForegroundRole(Role.Text if line.tone == "plain" else Role.PlaceholderText)
        self._set_font()
        self._set_margins()
        self.setToolTip(plain_tip(line.tip))
        self.setAccessibleName(f"{line.text} {line.figure}")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if line.row >= 0 else Qt.FocusPolicy.NoFocus)
        self.update()

    def _set_text(self) -> None:
        line = self.line
        if not line.marks:
            self.label.setTextFormat(Qt.TextFormat.PlainText)
            self.label.setText(breakable(line.text))
            return
        style = Style.of(self.palette())
        background = style.colour(line.mark_colour, HIGHLIGHT_OPACITY).name(QColor.NameFormat.HexArgb)
        self.label.setTextFormat(Qt.TextFormat.RichText)
        self.label.setText(_highlighted_html(line, f"color: {style.ink}; background-color: {background}"))

    def _set_margins(self) -> None:
        has_bar = self.line.bar is not None
        has_mark = self.line.colour is not None and not has_bar
        left = MARK_ROOM if has_mark else 0
        top = HEADING_GAP if self.line.tone == "heading" else 0
        bottom = BAR_ROOM if has_bar else 0
        self._layout.setContentsMargins(left, top, 0, bottom)

    def _set_font(self) -> None:
        font = self.font()
        font.setBold(self.line.tone in ("lead", "heading"))
        font.setPointSizeF(font.pointSizeF() * (LEAD_SCALE if self.line.tone == "lead" else 1))
        self.label.setFont(font)

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.FontChange:
            self._set_font()
        elif kind == QEvent.Type.PaletteChange:
            self._set_text()
        elif kind in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self.pointed.emit(self.line.row)
            self.update()
        elif kind in (QEvent.Type.Leave, QEvent.Type.FocusOut):
            self.pointed.emit(-1)
            self.update()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        line = self.line
        style = Style.of(self.palette())
        with QPainter(self) as painter:
            if line.row >= 0 and (self.underMouse() or self.hasFocus()):
                painter.fillRect(self.rect(), style.colour("muted", 0.25))
            if line.colour is None:
                return
            if line.bar is None:
                self._paint_mark(painter, style, line.colour)
            else:
                self._paint_bar(painter, style, line.colour, line.bar)

    def _paint_mark(self, painter: QPainter, style: Style, colour: Colour) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        centre = QPointF(MARK_ROOM / 2 - 2, self.fontMetrics().height() / 2)
        painter.fillPath(shape_of(colour, MARK_RADIUS).translated(centre), style.colour(colour))

    def _paint_bar(self, painter: QPainter, style: Style, colour: Colour, length: float) -> None:
        """The bar starts at the middle of the row. Its `length` runs from -1, at the left edge, to 1."""
        middle = self.width() / 2
        top = self.height() - BAR_ROOM + 1
        painter.fillRect(QRectF(0, top, self.width(), BAR_HEIGHT), style.colour("muted", 0.14))
        painter.fillRect(QRectF(middle, top, length * middle, BAR_HEIGHT).normalized(), style.colour(colour))
        painter.fillRect(QRectF(middle, top - 1, 1, BAR_HEIGHT + 2), style.colour("ink"))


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
            row = LineRow()
            self._column.addWidget(row)
            self.setTabOrder(self.rows[-1] if self.rows else self, row)
            row.pointed.connect(self.pointed)
            self.rows.append(row)
        for index, row in enumerate(self.rows):
            is_used = index < len(lines)
            if is_used and lines[index] != row.line:
                row.show_line(lines[index])
            row.setVisible(is_used)
