"""Shadings and gradients as images, with a pixel for each cell."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QImage

from tricover.arrays import Floats
from tricover.views.charts.chart import Colour, Gradient, Shading
from tricover_gui.plots.style import Style

TINT, DEEP_TINT = 0.22, 0.45


def tint_of(colour: Colour) -> float:
    """Grey needs more, to differ from no tint at all."""
    return DEEP_TINT if colour == "muted" else TINT


def raster_image(style: Style, raster: Shading | Gradient) -> QImage:
    if isinstance(raster, Gradient):
        return _image(_blended(style, raster, raster.cells.astype(float)))
    tints = [style.colour(key.colour, tint_of(key.colour)).getRgbF() for key in raster.keys]
    return _image(
        _premultiplied(np.array([*tints, (0, 0, 0, 0)])).astype(np.uint8)[raster.cells.astype(int)]
    )  # CLEAR is the last


def ramp_image(style: Style, gradient: Gradient) -> QImage:
    """For the legend: from its lowest value to its highest."""
    steps = np.interp(np.linspace(0, len(gradient.stops) - 1, 40), range(len(gradient.stops)), gradient.stops)
    return _image(_blended(style, gradient, steps[None]))


def _blended(style: Style, gradient: Gradient, values: Floats) -> NDArray[np.uint8]:
    tints = [(0, 0, 0, 0) if own is None else style.colour(own, DEEP_TINT).getRgbF() for own in gradient.colours]
    channels = [np.interp(values, gradient.stops, channel) for channel in _premultiplied(np.array(tints)).T]
    return np.stack(channels, axis=-1).astype(np.uint8)


def _premultiplied(tints: Floats) -> Floats:
    return 255 * np.column_stack([tints[:, :3] * tints[:, 3:], tints[:, 3]])


def _image(cells: NDArray[np.uint8]) -> QImage:
    pixels = np.ascontiguousarray(cells[::-1])
    return QImage(pixels.data, pixels.shape[1], pixels.shape[0], QImage.Format.Format_RGBA8888_Premultiplied).copy()
