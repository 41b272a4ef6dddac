"""Colours, shapes and dashes. Colour is never the only difference between two series."""

from dataclasses import dataclass
from functools import cache
from math import cos, pi, sin

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPalette, QPen, QPolygonF

from tricover.views.charts.chart import Colour

# The first five are after Okabe and Ito, whose colours stay apart for colour-blind eyes. Only one is blue.
PALETTE = (  # on a light ground, and on a dark one
    ("#0072b2", "#4aa8f0"),
    ("#d55e00", "#f5853f"),
    ("#009e73", "#2fc79b"),
    ("#d99400", "#f0d442"),
    ("#c2649a", "#f0a0cc"),
    ("#7a4a21", "#b08a62"),
    ("#6a4cb5", "#a97ff0"),
    ("#7f9a12", "#9ed94a"),
    ("#b3123f", "#f2506e"),
    ("#39434d", "#dfe3e8"),
    ("#12b5c4", "#7ff0ea"),
)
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
            made = QColor(PALETTE[colour % len(PALETTE)][self.is_dark])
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
    """Five shapes and eleven colours tell 55 classes apart."""
    corners, turn = CORNERS[colour % len(CORNERS) if isinstance(colour, int) else 0]
    path = QPainterPath()
    if not corners:
        path.addEllipse(QPointF(), radius, radius)
        return path
    reach, angles = radius * (1.35 if corners == 3 else 1.2), [turn + 2 * pi * n / corners for n in range(corners)]
    path.addPolygon(QPolygonF([QPointF(reach * cos(angle), reach * sin(angle)) for angle in angles]))
    path.closeSubpath()
    return path
