"""Colours, shapes and dashes. Colour is never the only difference between two series."""

from dataclasses import dataclass
from functools import cache
from math import cos, pi, sin
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPalette, QPen, QPolygonF

from tricover.views.charts.chart import Colour

# Each pair is for a light background and for a dark one.
# The first five are after Okabe and Ito, whose colours stay apart for colour-blind eyes. Only one is blue.
PALETTE = (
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
MUTED_GREY = "#8b929b"  # it shows on both backgrounds
DARK_LIGHTNESS = 128  # of 255; a background below this is dark
DASH_PATTERNS = ((5, 3), (1.5, 2.5), (8, 3, 1.5, 3))  # dashes and gaps in turn, in widths of the pen


class Polygon(NamedTuple):
    """A regular polygon that marks a series."""

    corner_count: int
    first_angle: float  # in radians, clockwise from the right
    scale: float  # of its radius, so that it looks as large as a circle


SHAPES = (
    None,  # a circle
    Polygon(3, -pi / 2, 1.35),  # a triangle that points up
    Polygon(4, pi / 4, 1.2),  # a square
    Polygon(4, 0.0, 1.2),  # a diamond
    Polygon(3, pi / 2, 1.35),  # a triangle that points down
)


@dataclass(frozen=True)
class Style:
    """A theme's colours. The default is the light theme, which every exported file has."""

    is_dark: bool = False
    paper: str = "#ffffff"  # the background
    ink: str = "#1c1f23"  # the text

    @classmethod
    def of(cls, palette: QPalette) -> "Style":
        """Return the style that matches a widget's palette."""
        background = palette.base().color()
        return cls(background.lightness() < DARK_LIGHTNESS, background.name(), palette.text().color().name())

    def colour(self, colour: Colour, opacity: float = 1.0) -> QColor:
        """Return what a chart's colour looks like in this theme."""
        if isinstance(colour, int):
            on_light, on_dark = PALETTE[colour % len(PALETTE)]
            name = on_dark if self.is_dark else on_light
        elif colour == "ink":
            name = self.ink
        else:
            name = MUTED_GREY
        qt_colour = QColor(name)
        qt_colour.setAlphaF(opacity)
        return qt_colour

    def pen(self, colour: Colour, width: float = 1.0, opacity: float = 1.0, dashed: bool = False) -> QPen:
        """Return a pen. A dashed one has the dash pattern that goes with its colour."""
        pen = QPen(self.colour(colour, opacity), width)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        if dashed:
            pen.setCapStyle(Qt.PenCapStyle.FlatCap)
            pen.setDashPattern(DASH_PATTERNS[_series_index(colour) % len(DASH_PATTERNS)])
        return pen


@cache
def shape_of(colour: Colour, radius: float) -> QPainterPath:
    """Return the shape that goes with a colour, around the origin. Five shapes and 11 colours tell 55 classes apart."""
    polygon = SHAPES[_series_index(colour) % len(SHAPES)]
    path = QPainterPath()
    if polygon is None:
        path.addEllipse(QPointF(), radius, radius)
        return path
    corner_radius = radius * polygon.scale
    angles = [polygon.first_angle + 2 * pi * corner / polygon.corner_count for corner in range(polygon.corner_count)]
    path.addPolygon(QPolygonF([QPointF(corner_radius * cos(angle), corner_radius * sin(angle)) for angle in angles]))
    path.closeSubpath()
    return path


def _series_index(colour: Colour) -> int:
    """Return the colour's position in the palette. A named colour has the shape and dashes of the first series."""
    return colour if isinstance(colour, int) else 0
