"""A plane through one case, along two attributes: where rows lie on it, and how balls of the distance cut it."""

from dataclasses import dataclass
from functools import cached_property
from itertools import product

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.distance.metric import Metric
from tricover.distance.norm import NORMS
from tricover.distance.scaling import Ranks
from tricover.features.attribute import Attribute
from tricover.features.dataset import Dataset
from tricover.progress import advance
from tricover.table.levels import separating_key
from tricover.table.orders import suggested_order
from tricover.text import tr
from tricover.views.charts.chart import Axis, Outlines, Span, cell_middles

BLOCK_CELLS = 500_000
JITTER, BAND = 0.3, 0.42  # how far a level's dots, and an outline around them, reach from its middle
MOST_BANDS = 400  # outlines are not drawn across more levels
LEAST_ROUND = 0.3  # a map whose sides differ more than this is stretched to fill the plot
MOST_STEPS = 20  # between the least and the greatest whole number of a lattice
MISSING = "?"
SQUARE = np.array([[1.0, 1], [-1, 1], [-1, -1], [1, -1], [1, 1]])
Window = tuple[Span, Span]


def used_attributes(metric: Metric) -> list[int]:
    return sorted([*metric.numbers.tolist(), *metric.categories.tolist()])


def is_slice(metric: Metric) -> bool:
    return len(used_attributes(metric)) > 2


def _level_order(about: Attribute) -> Ints:
    """As the user listed them, or as seasons, months and the like follow each other. Any others come last."""
    listed = about.settings.levels or (suggested_order(about.levels) or ("", ()))[1]
    key_of = separating_key(about.levels)
    places = {key_of(level): place for place, level in enumerate(listed)}
    return np.argsort([places.get(key_of(level), len(places)) for level in about.levels], kind="stable")


class Direction:
    """One attribute as an axis. Under rank scaling it is spaced by rank, so that balls keep their shape.

    With None it is a single band, which spreads out the dots of a map of one attribute.
    """

    def __init__(self, dataset: Dataset, metric: Metric, attribute: int | None) -> None:
        self.attribute, self._dataset, self._is_in_slice = attribute, dataset, len(used_attributes(metric)) > 2
        self.scale: float | None = None  # the distance that one unit of the axis makes; None for a category
        self._ranks: Ranks | None = None
        self.axis, self._missing = Axis("", ("",)), 0.0
        self._order: Ints = np.zeros(1, np.intp)  # a category's levels along the axis; the last is the missing one
        if attribute is None:
            return
        about, column = dataset.schema.attributes[attribute], dataset.values[:, attribute]
        if not about.is_number:
            self._missing, self._order = len(about.levels), np.append(_level_order(about), len(about.levels))
            names = [about.levels[level] for level in self._order[:-1].tolist()]
            self.axis = Axis(about.name, (*names, *[MISSING] * int(np.isnan(column).any())))
            return
        self.axis, self.scale = Axis(about.name), 0.0
        if attribute in metric.numbers:  # one fold's model may have no use for it
            place = metric.numbers.tolist().index(attribute)
            self.scale, self._missing = float(metric.scales[place]), float(metric.medians[place])
            self._ranks = next((ranks for ranks in metric.ranked if ranks.place == place), None)
        if self._ranks is not None:
            warp = self._ranks.ranks, self._ranks.knots
            self.axis = Axis(tr("{name} (spaced by rank)", name=about.name), warp=warp)

    @cached_property
    def is_lattice(self) -> bool:
        """Whether it is a few whole numbers, on which the rows of a slice would hide each other."""
        if self.scale is None or self._ranks is not None or not self._is_in_slice:
            return False
        column = self._dataset.values[:: 1 + self._dataset.table.rows // 5000, self.attribute]
        known = column[np.isfinite(column)]
        return bool(len(known) and (known % 1 == 0).all() and np.ptp(known) <= MOST_STEPS)

    def position_of(self, values: Floats) -> Floats:
        """From the attribute's own values. A missing number lies where the distance puts it."""
        known: Floats = np.nan_to_num(values, nan=self._missing)
        if self.scale is None:
            return np.argsort(self._order)[known.clip(0, self._missing).astype(np.intp)].astype(float)
        return known if self._ranks is None else np.interp(known, self._ranks.knots, self._ranks.ranks)

    def positions(self, rows: Ints) -> Floats:
        """The rows of one level, or of one number of a lattice, are spread over a band."""
        values = np.zeros(len(rows)) if self.attribute is None else self._dataset.values[rows, self.attribute]
        if self.scale is not None and not self.is_lattice:
            return self.position_of(values)
        seed = 0 if self.attribute is None else 1 + self.attribute
        turns = np.random.default_rng(seed).random(self._dataset.table.rows)[rows]
        return np.asarray(self.position_of(values) + JITTER * (2 * turns - 1))

    def values(self, positions: Floats) -> Floats:
        if self.scale is None:
            levels = self._order[positions.round().clip(0, len(self.axis.names) - 1).astype(np.intp)]
            return np.where(levels == self._missing, np.nan, levels)
        return positions if self._ranks is None else np.interp(positions, self._ranks.ranks, self._ranks.knots)

    def span(self, rows: Ints) -> Span:
        if self.scale is None:
            return -0.5, len(self.axis.names) - 0.5
        positions = self.positions(rows)
        room = 0.04 * (float(np.ptp(positions)) or 1.0)
        return float(positions.min()) - room, float(positions.max()) + room


@dataclass(frozen=True)
class Mesh:
    """Cells that fill a window."""

    window: Window
    across: int
    up: int

    def middles(self) -> tuple[Floats, Floats]:
        return cell_middles(*self.window, self.across, self.up)


@dataclass(frozen=True)
class Plane:
    """Two planes are equal if they hold the same points, so a case that moves within one leaves it as it is."""

    dataset: Dataset
    metric: Metric
    attributes: tuple[int, ...]  # two, or the only one
    _others: bytes  # the values of all attributes, with 0 for those two

    @classmethod
    def through(cls, dataset: Dataset, metric: Metric, attributes: tuple[int, ...], values: Floats) -> "Plane":
        others = np.zeros(len(values))
        kept = np.setdiff1d(used_attributes(metric), attributes).astype(np.intp)
        others[kept] = values[kept]
        return cls(dataset, metric, attributes, others.tobytes())

    @cached_property
    def directions(self) -> tuple[Direction, Direction]:
        across, up = (Direction(self.dataset, self.metric, own) for own in (*self.attributes, None)[:2])
        return across, up

    def positions(self, rows: Ints) -> tuple[Floats, Floats]:
        return self.directions[0].positions(rows), self.directions[1].positions(rows)

    def position_of(self, values: Floats) -> tuple[float, float]:
        """Of one case, `values` (attributes,)."""
        x, y = (0 if way.attribute is None else way.position_of(values[[way.attribute]])[0] for way in self.directions)
        return float(x), float(y)

    def values(self, x: Floats, y: Floats, others: Floats | None = None) -> Floats:
        """(points, attributes): the cases at these positions. `others` also gives those that the model does not use."""
        values = np.tile(np.frombuffer(self._others) if others is None else others, (len(x), 1))
        for way, positions in zip(self.directions, (x, y), strict=True):
            if way.attribute is not None:
                values[:, way.attribute] = way.values(positions)
        return values

    def aspect(self, spans: Window) -> float | None:
        """That at which what looks near is near. None if it is of no use, or would squeeze the rows too much."""
        across, up = (way.scale for way in self.directions)
        if not across or not up or len(used_attributes(self.metric)) > 2:
            return None
        shape = across * np.ptp(spans[0]) / (up * np.ptp(spans[1]))
        return across / up if LEAST_ROUND < shape < 1 / LEAST_ROUND else None

    def grid(self, window: Window, cells: int) -> Mesh:
        """Of about so many cells, or with one for each level of a category."""
        spans, counts = list(window), [round((cells * 1.5) ** 0.5), round((cells / 1.5) ** 0.5)]
        for side, way in enumerate(self.directions):
            if 0 < (levels := len(way.axis.names)) <= counts[side]:
                spans[side], counts[side] = (-0.5, levels - 0.5), levels
            elif way.axis.warp is not None:  # no value ranks beyond the ends
                low, high = np.clip(spans[side], way.axis.warp[0][0], way.axis.warp[0][-1]).tolist()
                spans[side] = low, high
        return Mesh((spans[0], spans[1]), *counts)

    def cut(self, centres: Floats, radii: Floats) -> tuple[Outlines, Ints]:
        """Where balls cut the plane, and the ball that each outline is of. `centres` is (balls, attributes).

        What the other attributes add to the distance is taken from the radius. A category has an outline per level.
        """
        norm, numeric = NORMS[self.metric.norm], [way.attribute for way in self.directions if way.scale is not None]
        bands = list(product(*(range(len(way.axis.names) or 1) for way in self.directions)))
        if len(bands) > MOST_BANDS or any(way.scale == 0 for way in self.directions):
            bands = []
        spots = np.array(bands, float).reshape(-1, 2)
        placed, left = self.metric.transform(self.values(*spots.T)), np.empty((len(bands), len(radii)))
        size = 1 + BLOCK_CELLS // self.metric.attributes
        for start in range(0, len(radii), size):
            block = self.metric.transform(centres[start : start + size])
            for band in range(len(bands)):
                advance()
                terms = self.metric.terms(block, placed[band : band + 1])
                terms[:, np.array(numeric, np.intp)] = 0
                left[band, start : start + size] = norm.terms(radii[start : start + size]) - terms.sum(axis=1)
        at, balls = np.nonzero(left >= -1e-9 * norm.terms(radii))
        reach = norm.distances(left[at, balls].clip(0))
        (x, x_radii), (y, y_radii) = (
            (way.position_of(centres[balls, way.attribute]), reach / way.scale)
            if way.scale
            else (spots[at, side], np.full(len(at), BAND))
            for side, way in enumerate(self.directions)
        )
        return Outlines("", "ink", x, y, x_radii, y_radii, norm.outline() if len(numeric) == 2 else SQUARE), balls
