"""Cross-sections of the metric's balls, such as covers, with a plane.

A point lies in the ball of radius r if its gaps to the centre meet Σ |gap|^p ≤ r^p. Within a plane, the gaps of all
other attributes are constant, so the section is again a ball of the same norm, around the centre's own position:

    section's radius = (r^p − Σ over the other attributes of |gap|^p)^(1/p)

If the bracket is negative, the ball misses the plane. Dividing the radius by an axis's scale gives it in that axis's
units, so a section is drawn as an ellipse (p = 2) or a rhombus (p = 1).

Along a category there are no points between the levels. So each level is treated as a plane of its own, in which the
category is one of the other attributes, and the section there is drawn as a rectangle across the level's band.
"""

from dataclasses import replace
from itertools import product

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.distance.norm import NORMS
from tricover.models.predictor import Predictor
from tricover.progress import advance
from tricover.text import tr
from tricover.views.charts.chart import Outlines
from tricover.views.charts.directions import Direction, NumberDirection
from tricover.views.charts.planes import Plane

BLOCK_CELLS = 500_000  # balls × attributes that are handled at once; it changes no result
BAND_HALF_WIDTH = 0.42  # of a rectangle along a category: wider than the dots' jitter, and clear of the next level
MAX_BANDS = 400  # with more levels, or pairs of levels, no sections are drawn
ROUNDING = 1e-9  # a ball that misses the plane by less, relative to r^p, touches it
SQUARE = np.array([[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0], [1.0, 1.0]])


def cover_outlines(plane: Plane, predictor: Predictor, cover_indices: Ints | None = None) -> list[Outlines]:
    """Return a layer for each class, with the sections of all the model's covers or of those at `cover_indices`."""
    assert predictor.covers is not None
    covers = predictor.covers.covers
    if cover_indices is None:
        cover_indices = np.arange(len(covers.centres))
    centre_rows = predictor.model.kept_rows[covers.centres[cover_indices]]
    sections, ball_of_section = ball_sections(plane, plane.dataset.values[centre_rows], covers.radii[cover_indices])
    section_labels = covers.labels[cover_indices[ball_of_section]]

    layers = []
    for label in np.unique(section_labels).tolist():
        is_of_class = section_labels == label
        layer = replace(
            sections,
            name=tr("Cover"),
            colour=label,
            x=sections.x[is_of_class],
            y=sections.y[is_of_class],
            x_radii=sections.x_radii[is_of_class],
            y_radii=sections.y_radii[is_of_class],
        )
        layers.append(layer)
    return layers


def ball_sections(plane: Plane, centres: Floats, radii: Floats) -> tuple[Outlines, Ints]:
    """Return the sections of the balls with `centres` (balls, attributes) and `radii` (balls,).

    A ball may have no section, or one for each level, so the second result (sections,) says which ball each is of.
    """
    norm = NORMS[plane.metric.norm]
    bands = _band_positions(plane)
    remainders = _remainders(plane, bands, centres, radii)
    band_of_section, ball_of_section = np.nonzero(remainders >= -ROUNDING * norm.terms(radii))
    section_radii = norm.distances(remainders[band_of_section, ball_of_section].clip(0))

    def middles_and_radii(direction: Direction, band_positions: Floats) -> tuple[Floats, Floats]:
        """Return both (sections,) along one axis, in its units."""
        if direction.scale == 0:
            return band_positions[band_of_section], np.full(len(section_radii), BAND_HALF_WIDTH)
        return direction.positions_of(centres)[ball_of_section], section_radii / direction.scale

    x_direction, y_direction = plane.directions
    x, x_radii = middles_and_radii(x_direction, bands[:, 0])
    y, y_radii = middles_and_radii(y_direction, bands[:, 1])
    shape = norm.outline() if x_direction.is_number and y_direction.is_number else SQUARE
    return Outlines("", "ink", x, y, x_radii, y_radii, shape), ball_of_section


def _band_positions(plane: Plane) -> Floats:
    """Return a point (bands, 2) in each level, or pair of levels, of the axes. Two numbers make a single band."""
    x_direction, y_direction = plane.directions
    n_x = max(x_direction.n_levels, 1)
    n_y = max(y_direction.n_levels, 1)
    # Along a number that the metric does not use, a ball has no end.
    is_unbounded = any(direction.is_number and direction.scale == 0 for direction in plane.directions)
    if is_unbounded or n_x * n_y > MAX_BANDS:
        return np.empty((0, 2))
    return np.array(list(product(range(n_x), range(n_y))), float)


def _remainders(plane: Plane, bands: Floats, centres: Floats, radii: Floats) -> Floats:
    """Return the bracket of the formula above (bands, balls): what the other attributes leave of r^p."""
    metric = plane.metric
    radius_terms = NORMS[metric.norm].terms(radii)
    band_points = metric.transform(plane.cases_at(bands[:, 0], bands[:, 1]))
    numeric_axes = [
        direction.attribute_index for direction in plane.directions if isinstance(direction, NumberDirection)
    ]

    remainders = np.empty((len(bands), len(radii)))
    for block in ball_blocks(len(radii), metric.n_attributes):
        centre_points = metric.transform(centres[block])
        for band in range(len(bands)):
            advance()
            terms = metric.terms(centre_points, band_points[band : band + 1])
            terms[:, numeric_axes] = 0
            remainders[band, block] = radius_terms[block] - terms.sum(axis=1)
    return remainders


def ball_blocks(n_balls: int, n_attributes: int) -> list[slice]:
    """Split the balls into blocks whose gaps in every attribute fit in memory."""
    block_size = 1 + BLOCK_CELLS // n_attributes
    return [slice(start, start + block_size) for start in range(0, n_balls, block_size)]
