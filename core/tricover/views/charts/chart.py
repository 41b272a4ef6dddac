"""A plot as data. Coordinates are in the axes' units; sizes are in pixels."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from tricover.arrays import Floats, Ints

Colour = int | Literal["ink", "muted"]  # a number is a place in the palette, which also picks a shape and a dash
Span = tuple[float, float]


@dataclass(frozen=True, eq=False)
class Axis:
    label: str
    names: tuple[str, ...] = ()  # in place of numbers, at 0, 1, 2, …
    span: Span | None = None  # None: that of the data
    from_zero: bool = False
    is_share: bool = False
    is_whole: bool = False
    is_time: bool = False  # in seconds from 1970, shown as dates
    warp: tuple[Floats, Floats] | None = None  # rising positions, and the values that they stand for


@dataclass(frozen=True, eq=False)
class Layer:
    name: str  # in the legend, unless it is empty
    colour: Colour


@dataclass(frozen=True, eq=False)
class Line(Layer):
    x: Floats
    y: Floats
    is_reference: bool = False  # thin and dashed
    has_dots: bool = False


@dataclass(frozen=True, eq=False)
class Bars(Layer):
    """They lie flat, so that their names have room. A negative one points to the left."""

    x: Floats
    y: Floats
    texts: tuple[str, ...]
    thickness: float = 0.62
    spread: tuple[Floats, Floats] | None = None  # the ends of a whisker


@dataclass(frozen=True, eq=False)
class Columns(Layer):
    """A histogram. With a `base` they stand on other columns; without one, those behind show through."""

    edges: Floats  # (columns + 1,)
    heights: Floats
    base: Floats | None = None

    @property
    def x(self) -> Floats:
        return (self.edges[:-1] + self.edges[1:]) / 2

    @property
    def y(self) -> Floats:
        """Their tops."""
        return self.heights if self.base is None else self.base + self.heights


@dataclass(frozen=True, eq=False)
class Band(Layer):
    """A tinted strip, such as an interval around a line."""

    x: Floats
    low: Floats
    high: Floats


@dataclass(frozen=True, eq=False)
class Dots(Layer):
    x: Floats
    y: Floats
    rows: Ints | None = None  # of the table; such dots can be selected
    look: Literal["solid", "faint", "ring", "cross", "large"] = "solid"


@dataclass(frozen=True, eq=False)
class Outlines(Layer):
    """Copies of one shape, each moved to its centre and stretched by its radii."""

    x: Floats
    y: Floats
    x_radii: Floats
    y_radii: Floats
    shape: Floats  # (corners + 1, 2) closed, with radius 1
    look: Literal["thin", "bold", "dashed"] = "thin"


@dataclass(frozen=True, eq=False)
class Links(Layer):
    x: Floats  # (links, 2)
    y: Floats


@dataclass(frozen=True, eq=False)
class Spokes(Layer):
    """From one point to some rows of the table, each as thick as its share of the vote."""

    hub: tuple[float, float]
    x: Floats
    y: Floats
    rows: Ints
    shares: Floats


@dataclass(frozen=True, eq=False)
class Raster(Layer):
    cells: Ints | Floats  # (up, across), from the lower left
    x_span: Span
    y_span: Span

    def middles(self) -> tuple[Floats, Floats]:
        """Of all cells, in the order of `cells.ravel()`."""
        up, across = self.cells.shape
        return np.tile(middles(self.x_span, across), up), np.repeat(middles(self.y_span, up), across)


@dataclass(frozen=True, eq=False)
class Shading(Raster):
    """Each cell is a position in `keys`, which give it a name and a tint, or CLEAR."""

    keys: tuple[Layer, ...]


CLEAR = -1


@dataclass(frozen=True, eq=False)
class Gradient(Raster):
    """Each cell is a number, tinted between the colours of the rising `stops` around it. None is clear."""

    stops: Floats
    colours: tuple[Colour | None, ...]
    is_share: bool = False


@dataclass(frozen=True, eq=False)
class Quadrant(Layer):
    """A tinted quarter of the plane. Its name is written in its corner."""

    right: bool
    up: bool


@dataclass(frozen=True)
class Marker:
    """An upright line at a setting's value. In the window it can be dragged over the whole numbers of `span`."""

    setting: Literal["k", "ratio"]
    name: str
    value: float
    span: Span


@dataclass(frozen=True, eq=False)
class Chart:
    title: str
    caption: str  # how to read it
    x: Axis
    y: Axis
    layers: tuple[Layer, ...]
    marker: Marker | None = None
    aspect: float | None = None  # how much longer a unit of x is drawn than one of y
    describe_row: Callable[[int], str] | None = None
    handle: tuple[float, float] | None = None  # a point that can be dragged in the window


def widened(x_span: Span, y_span: Span, shape: float) -> tuple[Span, Span]:
    """One of them grows about its middle, until the width is `shape` times the height."""
    width = max(x_span[1] - x_span[0], (y_span[1] - y_span[0]) * shape)
    x, y = sum(x_span) / 2, sum(y_span) / 2
    return (x - width / 2, x + width / 2), (y - width / shape / 2, y + width / shape / 2)


def middles(span: Span, cells: int) -> Floats:
    return span[0] + (np.arange(cells) + 0.5) / cells * (span[1] - span[0])
