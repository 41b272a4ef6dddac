"""A chart as plain data: two axes, and layers that are drawn in order. The window's painter draws it.

Coordinates are in the units of the axes. Unless a comment says otherwise, a layer's arrays are (points,).
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from tricover.arrays import Floats, Ints

# A number is an index into the palette, which also picks a dot's shape and a line's dashes. A class has its own index.
# A name is one of the meanings in `views/palette.py`.
Colour = int | Literal["ink", "muted", "accent", "baseline", "cost"]
HIGHLIGHT: Colour = "accent"  # for the model's own figures, in a chart that shows no classes
BASELINE: Colour = "baseline"  # for what the model is compared with

Span = tuple[float, float]  # the lower end and the upper end

CLEAR = -1  # a cell of a `Shading` that is left unpainted


@dataclass(frozen=True, eq=False)
class Axis:
    """An axis, and how to write the positions along it."""

    label: str
    names: tuple[str, ...] = ()  # written in place of the positions 0, 1, 2, …
    span: Span | None = None  # if None, the axis spans the data
    from_zero: bool = False  # the span includes 0
    is_share: bool = False  # positions are written as percentages
    is_whole: bool = False  # ticks stand at whole numbers only
    is_time: bool = False  # positions are seconds since 1970, and are written as dates
    is_decimal_year: bool = False  # values are years with a fraction, and are written as dates
    warp: tuple[Floats, Floats] | None = None  # for a piecewise linear scale: rising positions, and their values
    heading: str = ""  # of its column among the chart's numbers, if it has no label


@dataclass(frozen=True, eq=False)
class Layer:
    """The base of all that can be drawn. By itself it is a key: an entry in the legend."""

    name: str  # if it is empty, the layer is left out of the legend
    colour: Colour


@dataclass(frozen=True, eq=False)
class Line(Layer):
    """A line through the points, in their order."""

    x: Floats
    y: Floats
    is_reference: bool = False  # it is drawn thin and dashed
    has_dots: bool = False


@dataclass(frozen=True, eq=False)
class Bars(Layer):
    """Horizontal bars, which leave room for long names. A negative bar points to the left."""

    x: Floats  # their lengths
    y: Floats
    texts: tuple[str, ...]  # written beside the bars
    thickness: float = 0.62  # in units of y, so bars at whole positions have gaps between them
    spread: tuple[Floats, Floats] | None = None  # the lower and the upper ends of the error bars


@dataclass(frozen=True, eq=False)
class Columns(Layer):
    """A histogram. With a `base` it is stacked on other columns. Without one, the columns behind it show through."""

    edges: Floats  # (columns + 1,)
    heights: Floats  # (columns,)
    base: Floats | None = None  # (columns,)

    @property
    def x(self) -> Floats:
        """The middles of the columns."""
        return (self.edges[:-1] + self.edges[1:]) / 2

    @property
    def y(self) -> Floats:
        """The tops of the columns."""
        if self.base is None:
            return self.heights
        return self.base + self.heights


@dataclass(frozen=True, eq=False)
class Band(Layer):
    """A tinted strip between two lines, such as an interval."""

    x: Floats
    low: Floats
    high: Floats


@dataclass(frozen=True, eq=False)
class Dots(Layer):
    """A scatter plot."""

    x: Floats
    y: Floats
    rows: Ints | None = None  # each dot's row of the table; only such dots can be selected
    look: Literal["solid", "faint", "ring", "cross", "large"] = "solid"


@dataclass(frozen=True, eq=False)
class Outlines(Layer):
    """Copies of one polygon, each stretched by its radii and moved to its centre (x, y)."""

    x: Floats
    y: Floats
    x_radii: Floats
    y_radii: Floats
    shape: Floats  # (corners + 1, 2) a closed polygon of radius 1 around the origin
    look: Literal["thin", "bold", "dashed"] = "thin"


@dataclass(frozen=True, eq=False)
class Links(Layer):
    """Line segments, each between two points."""

    x: Floats  # (links, 2)
    y: Floats  # (links, 2)


@dataclass(frozen=True, eq=False)
class Spokes(Layer):
    """Line segments from one point, the hub, to some rows of the table."""

    hub: tuple[float, float]
    x: Floats
    y: Floats
    rows: Ints
    shares: Floats  # each row's share of the vote, which sets its spoke's thickness


@dataclass(frozen=True, eq=False)
class Raster(Layer):
    """The base of the layers that fill a rectangle with equal cells."""

    cells: Ints | Floats  # (cells along y, cells along x), starting at the lower left
    x_span: Span
    y_span: Span

    def middles(self) -> tuple[Floats, Floats]:
        """Return the x and the y (cells,) of the cells' middles, in the order of `cells.ravel()`."""
        n_y, n_x = self.cells.shape
        return cell_middles(self.x_span, self.y_span, n_x, n_y)


@dataclass(frozen=True, eq=False)
class Shading(Raster):
    """A raster of categories. Each cell is CLEAR, or an index into `keys`, which give it a name and a colour."""

    keys: tuple[Layer, ...]


@dataclass(frozen=True, eq=False)
class Gradient(Raster):
    """A heat map. Each cell is a number, and its colour is interpolated between those of the stops around it."""

    stops: Floats  # (stops,) rising
    colours: tuple[Colour | None, ...]  # one for each stop; None is transparent
    is_share: bool = False  # the numbers are written as percentages


@dataclass(frozen=True, eq=False)
class Quadrant(Layer):
    """A tinted quarter of the plane, with its name written in its corner."""

    right: bool  # it lies where x > 0
    up: bool  # it lies where y > 0


@dataclass(frozen=True)
class Marker:
    """A vertical line at a setting's value. In the window it can be dragged to any whole number within `span`."""

    setting: Literal["k", "ratio"]
    name: str
    value: float
    span: Span


@dataclass(frozen=True, eq=False)
class Chart:
    """All that it takes to draw one chart."""

    title: str
    caption: str  # says how to read the chart
    x: Axis
    y: Axis
    layers: tuple[Layer, ...]
    marker: Marker | None = None
    aspect: float | None = None  # the drawn length of a unit of x over that of a unit of y; None fills the plot
    describe_row: Callable[[int], str] | None = None  # gives the tooltip of a row's dot
    handle: tuple[float, float] | None = None  # a point that can be dragged in the window
    spare_legend_lines: int = 0  # are kept free, so that the axes do not move when a marked case joins the legend


def widened(x_span: Span, y_span: Span, width_over_height: float) -> tuple[Span, Span]:
    """Return the smallest rectangle of that shape which holds the given one and has the same middle."""
    x_low, x_high = x_span
    y_low, y_high = y_span
    width = max(x_high - x_low, (y_high - y_low) * width_over_height)
    height = width / width_over_height
    return _span_of_length(x_span, width), _span_of_length(y_span, height)


def _span_of_length(span: Span, length: float) -> Span:
    middle = sum(span) / 2
    return middle - length / 2, middle + length / 2


def cell_middles(x_span: Span, y_span: Span, n_x: int, n_y: int) -> tuple[Floats, Floats]:
    """Return the x and the y (n_y × n_x,) of the middles of a rectangle's cells, line by line from the lower left."""
    x = _middles_of_parts(x_span, n_x)
    y = _middles_of_parts(y_span, n_y)
    return np.tile(x, n_y), np.repeat(y, n_x)


def _middles_of_parts(span: Span, n_parts: int) -> Floats:
    low, high = span
    return low + (np.arange(n_parts) + 0.5) / n_parts * (high - low)
