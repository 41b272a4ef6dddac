"""Colours, shapes and dashes. Colour is never the only difference between two series."""

from dataclasses import dataclass
from functools import cache
from math import cos, pi, sin

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPalette, QPen, QPolygonF

from tricover.views.charts.chart import Colour

# After Okabe and Ito, whose colours stay apart for colour-blind eyes.
ON_LIGHT = ("#0072b2", "#d55e00", "#009e73", "#d99400", "#c2649a", "#3fa7e0", "#6a4cb5", "#857a1a")
ON_DARK = ("#56b4e9", "#f5853f", "#2fc79b", "#f0d442", "#e39ac4", "#a9dcf7", "#a68cf0", "#b8ad52")
DASHES = ((5, 3), (1.5, 2.5), (8, 3, 1.5, 3))
CORNERS = ((0, 0.0), (3, -pi / 2), (4, pi / 4), (4, 0.0), (3, pi / 2))  # how many, and the angle of the first


@dataclass(frozen=True)
class Style:
    is_dark: bool = False
    paper: str = "#ffffff"
    ink: str = "#1c1f23"

    @classmethod
    def of(cls, palette: QPalette) -> "Style":
        paper = palette.base().color()
        return cls(paper.lightness() < 128, paper.name(), palette.text().color().name())

    def colour(self, colour: Colour, opacity: float = 1.0) -> QColor:
        if isinstance(colour, int):
            made = QColor((ON_DARK if self.is_dark else ON_LIGHT)[colour % len(ON_LIGHT)])
        else:
            made = QColor(self.ink if colour == "ink" else "#8b929b")
        made.setAlphaF(opacity)
        return made

    def pen(self, colour: Colour, width: float = 1.0, opacity: float = 1.0, dashed: bool = False) -> QPen:
        pen = QPen(self.colour(colour, opacity), width)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        if dashed:
            pen.setCapStyle(Qt.PenCapStyle.FlatCap)
            pen.setDashPattern(DASHES[colour % len(DASHES) if isinstance(colour, int) else 0])
        return pen


@cache
def shape_of(colour: Colour, radius: float) -> QPainterPath:
    """Five shapes and eight colours tell forty classes apart."""
    corners, turn = CORNERS[colour % len(CORNERS) if isinstance(colour, int) else 0]
    path = QPainterPath()
    if not corners:
        path.addEllipse(QPointF(), radius, radius)
        return path
    reach, angles = radius * (1.35 if corners == 3 else 1.2), [turn + 2 * pi * n / corners for n in range(corners)]
    path.addPolygon(QPolygonF([QPointF(reach * cos(angle), reach * sin(angle)) for angle in angles]))
    path.closeSubpath()
    return path
