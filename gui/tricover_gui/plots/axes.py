"""pyqtgraph's axis, with ticks in a chart's own terms."""

from html import escape
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFont, QFontInfo, QFontMetrics

from tricover.views.charts.chart import Axis
from tricover_gui.plots.style import Style

ROOM_FOR_A_NAME = 5  # on the lower axis, in heights of a line
DAY = 86_400
TIME_STEPS = (  # numpy's unit, about how many seconds it lasts, and how many of it may lie between ticks
    ("m", 60, (1, 5, 15, 30)),
    ("h", 3600, (1, 3, 6, 12)),
    ("D", DAY, (1, 2, 7, 14)),
    ("M", 30 * DAY, (1, 2, 3, 6)),
    ("Y", 365 * DAY, (1, 2, 5, 10, 20, 50, 100, 1000)),
)


def time_text(seconds: float, step: float | None = None) -> str:
    """As ISO 8601 has it, down to the unit that tells ticks so far apart."""
    step = step or (60 if seconds % DAY else DAY)
    unit = "Y" if step >= 365 * DAY else "M" if step >= 30 * DAY else "D" if step >= DAY else "m"
    return str(np.datetime64(round(seconds), "s").astype(f"datetime64[{unit}]")).replace("T", " ")


def _time_ticks(low: float, high: float, least_step: float) -> tuple[float, list[float]]:
    """At the starts of hours, days, months or years."""
    steps = [(unit, count, count * seconds) for unit, seconds, counts in TIME_STEPS for count in counts]
    unit, count, step = next((own for own in steps if own[2] >= least_step), steps[-1])
    first, last = np.array([low, high]).astype("datetime64[s]").astype(f"datetime64[{unit}]").astype(int)
    ticks = np.arange(first - first % count, last + 1, count).astype(f"datetime64[{unit}]").astype("datetime64[s]")
    return step, [tick for tick in ticks.astype(float).tolist() if tick >= low]


def value_text(axis: Axis, position: float, step: float | None = None) -> str:
    """`step` is the gap between ticks, which sets the decimals."""
    if axis.names:
        return axis.names[round(position)] if 0 <= round(position) < len(axis.names) else ""
    if axis.is_time:
        return time_text(position, step)
    if axis.warp is not None:
        position, step = float(np.interp(position, *axis.warp)), None
    factor, unit = (100, "%") if axis.is_share else (1, "")
    value = position * factor
    if step is None or not 1e-7 < step * factor < 1e12:
        return format(value, ",.0f" if 1000 <= abs(value) < 1e15 else "z.4g") + unit
    decimals = next((count for count in range(9) if abs(round(step * factor, count) / (step * factor) - 1) < 1e-6), 9)
    return f"{value:z,.{decimals}f}{unit}"


class ChartAxis(pg.AxisItem):  # type: ignore[misc]
    def __init__(self, side: str) -> None:
        self._axis, self._metrics, self._is_upright = Axis(""), QFontMetrics(QFont()), side == "left"
        self._longest_name = 0  # pixels
        super().__init__(side)
        self.enableAutoSIPrefix(False)
        self.setStyle(maxTickLevel=0, tickAlpha=55, hideOverlappingLabels=False, textFillLimits=[(0, 2.0)])

    def present(self, axis: Axis, style: Style, font: QFont, length: int, breadth: int) -> None:
        """The figure measures `length` along the axis, and `breadth` across it."""
        self._axis, self._metrics = axis, QFontMetrics(font)
        self._longest_name = int(0.4 * breadth) if self._is_upright else length
        self.setStyle(tickFont=font)
        self.setPen(style.pen("muted"))
        self.setTickPen(style.pen("muted"))
        self.setTextPen(style.pen("ink"))
        fitting = QFont(font)  # a long label is first set smaller, and only then cut short
        if (needed := self._metrics.horizontalAdvance(axis.label)) > length:
            fitting.setPixelSize(max(int(QFontInfo(font).pixelSize() * max(length / needed, 0.75)), 1))
        self.label.setFont(fitting)
        label = QFontMetrics(fitting).elidedText(axis.label, Qt.TextElideMode.ElideRight, length)
        self.setLabel(escape(label), color=style.ink)
        self.showLabel(bool(label))
        self.setGrid(False if axis.names else 255)
        self.setStyle(tickLength=0)
        if not self._is_upright:
            self.setHeight(2 * self._metrics.height() + 10)

    def mapToDevice(self, point: QPointF) -> QPointF:
        """pyqtgraph draws no ticks without a view to ask. Here the scene is always in pixels."""
        return point

    def fit_width(self, low: float, high: float, size: float) -> None:
        """pyqtgraph finds its width only after painting, too late for a picture that is painted once."""
        step, values = self.tickValues(low, high, size)[0]
        widest = max(map(self._metrics.horizontalAdvance, self.tickStrings(values, 1, step)), default=0)
        self.setWidth(max(widest, 28) + 10 + (self._metrics.height() + 4) * bool(self._axis.label))

    def tickValues(self, low: float, high: float, size: float) -> list[tuple[float, list[float]]]:
        axis, line = self._axis, self._metrics.height()
        if axis.is_time:
            sample = time_text(0, (high - low) / 6)
            room = 1.8 * line if self._is_upright else self._metrics.horizontalAdvance(sample) + 2 * line
            return [_time_ticks(low, high, (high - low) * room / max(size, 1))]
        if axis.names:
            longest = min(ROOM_FOR_A_NAME * line, max(map(self._metrics.horizontalAdvance, axis.names[:200])) + 8)
            room = 0.8 * line if self._is_upright else longest
            step = float(max(1, np.ceil((high - low) * room / max(size, 1))))
            low, high = max(low, 0), min(high, len(axis.names) - 1)
        else:
            digits = len(value_text(axis, max(abs(low), abs(high))))
            room = 1.8 * line if self._is_upright else max(3, 0.6 * digits + 0.6) * line
            rough = max((high - low) * room / max(size, 1), 1.0 if axis.is_whole else 1e-300)
            power = 10 ** np.floor(np.log10(rough))
            step = float(next(power * nice for nice in (1, 2, 5, 10) if power * nice >= rough))
            if axis.warp is not None:
                low, high = max(low, axis.warp[0][0]), min(high, axis.warp[0][-1])
        return [(step, (np.arange(np.ceil(low / step), np.floor(high / step) + 1) * step).tolist())]

    def tickStrings(self, values: list[float], scale: Any, spacing: float) -> list[str]:
        room = self._longest_name
        if self._axis.names and not self._is_upright:
            room = int(self.width() * spacing / (self.range[1] - self.range[0])) - 4
        texts = [value_text(self._axis, value, spacing) for value in values]
        return [self._metrics.elidedText(text, Qt.TextElideMode.ElideRight, room) for text in texts]
