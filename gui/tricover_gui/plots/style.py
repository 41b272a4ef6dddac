"""Colours, shapes and dashes. Colour is never the only difference between two series."""

from dataclasses import dataclass
from functools import cache
from math import cos, pi, sin
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPalette, QPen, QPolygonF

from tricover.views import palette
from tricover.views.charts.chart import Colour
from tricover_gui.system.theme import DARK_LIGHTNESS

NAMED_COLOURS = {"accent": palette.ACCENT, "baseline": palette.BASELINE, "cost": palette.COST, "muted": palette.MUTED}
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
    paper: str = palette.PAPER.light  # the background
    ink: str = palette.INK.light  # the text

    @classmethod
    def of(cls, widget_palette: QPalette) -> "Style":
        """Return the style that matches a widget's palette."""
        background = widget_palette.base().color()
        return cls(background.lightness() < DARK_LIGHTNESS, background.name(), widget_palette.text().color().name())

    def colour(self, colour: Colour, opacity: float = 1.0) -> QColor:
        """Return what a chart's colour looks like in this theme."""
        if isinstance(colour, int):
            name = palette.SERIES[colour % len(palette.SERIES)].in_theme(self.is_dark)
        elif colour == "ink":
            name = self.ink
        else:
            name = NAMED_COLOURS[colour].in_theme(self.is_dark)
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
