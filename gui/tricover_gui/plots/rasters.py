"""Shadings and gradients as images, with a pixel for each cell."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QImage

from tricover.arrays import Floats
from tricover.views.charts.chart import Colour, Gradient, Shading
from tricover_gui.plots.style import Style

# Backgrounds are translucent, so that the dots on them stand out.
TINT_OPACITY = 0.22
DEEP_TINT_OPACITY = 0.45
TRANSPARENT = (0, 0, 0, 0)
COLOUR_BAR_PIXELS = 40


def tint_opacity(colour: Colour) -> float:
    """Return the opacity of a background of this colour. Grey needs more, to differ from no tint at all."""
    return DEEP_TINT_OPACITY if colour == "muted" else TINT_OPACITY


def raster_image(style: Style, raster: Shading | Gradient) -> QImage:
    if isinstance(raster, Gradient):
        return _image(_gradient_pixels(style, raster, raster.cells.astype(float)))
    colours = [style.colour(key.colour, tint_opacity(key.colour)).getRgbF() for key in raster.keys]
    # A cell that is CLEAR, which is -1, picks the last colour.
    palette = _premultiplied(np.array([*colours, TRANSPARENT])).astype(np.uint8)
    return _image(palette[raster.cells.astype(int)])


def colour_bar_image(style: Style, gradient: Gradient) -> QImage:
    """Return the legend's sample of a gradient, with its stops evenly spaced from the lowest to the highest."""
    stop_count = len(gradient.stops)
    positions = np.linspace(0, stop_count - 1, COLOUR_BAR_PIXELS)
    values = np.interp(positions, range(stop_count), gradient.stops)
    return _image(_gradient_pixels(style, gradient, values[None]))


def _gradient_pixels(style: Style, gradient: Gradient, values: Floats) -> NDArray[np.uint8]:
    """Return (rows, columns, 4) premultiplied RGBA for `values` (rows, columns), interpolated between the stops."""
    stop_colours = [
        TRANSPARENT if colour is None else style.colour(colour, DEEP_TINT_OPACITY).getRgbF()
        for colour in gradient.colours
    ]
    stop_channels = _premultiplied(np.array(stop_colours)).T
    channels = [np.interp(values, gradient.stops, channel) for channel in stop_channels]
    return np.stack(channels, axis=-1).astype(np.uint8)


def _premultiplied(colours: Floats) -> Floats:
    """Convert `colours` (colours, 4), which are RGBA from 0 to 1, into premultiplied RGBA from 0 to 255."""
    rgb = colours[:, :3]
    alpha = colours[:, 3:]
    return 255 * np.column_stack([rgb * alpha, alpha])


def _image(pixels: NDArray[np.uint8]) -> QImage:
    """Return an image of `pixels` (rows, columns, 4), whose first row is the lowest."""
    top_down = np.ascontiguousarray(pixels[::-1])
    height, width, _ = top_down.shape
    image = QImage(top_down.data, width, height, QImage.Format.Format_RGBA8888_Premultiplied)
    return image.copy()  # the first image only borrows the array's memory
