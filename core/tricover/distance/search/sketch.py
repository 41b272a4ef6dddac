"""Sketches: float32 coordinates whose distance never exceeds the true one, apart from their rounding.

The tree is built on them. Its tiles hold them rounded to a grid of 16-bit integers.
"""

import numpy as np

from tricover.arrays import Floats, Ints, kernel
from tricover.distance.norm import NORMS
from tricover.distance.points import Points

FURTHEST = 1e15  # sketches are clamped here, so that float32 can square them; clamping never adds distance
SAMPLE_ROWS = 32
POOLS_PER_ENTRY = 16  # so that two of a row's unusual entries seldom share a pool
GRID_RADIUS = 32_000  # in steps; within it, no sum of `tiles` overflows 32 bits


class Sketcher:
    """Centres rows on a typical one and zooms them to about 1, where float32 loses least.

    A wide table that is mostly one value per column, such as words that occur or not, is kept narrow: such columns
    are pooled, and a pool's coordinate is its length. That is safe, since | |a| − |b| | ≤ |a − b|.
    """

    def __init__(self, points: Points) -> None:
        self._power, tables = NORMS[points.norm].power, points.tables
        sample = np.sort(points.numbers[:: len(points) // SAMPLE_ROWS + 1], axis=0)
        self.middle = sample[len(sample) // 2] if len(sample) else np.zeros(len(points.scales))
        table_scales = tables.manhattan_shrinks if self._power == 1 else np.ones(len(tables.manhattan_shrinks))
        spreads = (np.abs(sample - self.middle) * points.scales).max(axis=1, initial=tables.sketches.max(initial=0))
        spreads = np.sort(spreads[spreads > 0])  # their median, since the sample may hold a wild value
        self.zoom = 1 / min(max(float(spreads[len(spreads) // 2]), 1e-100), 1e100) if len(spreads) else 1.0
        self._scales = points.scales * self.zoom
        self._tables = (tables.sketch_shapes, tables.sketches, table_scales * self.zoom)
        unusual = (sample != self.middle).sum(axis=0) / max(len(sample), 1)
        pooled = unusual < 0.1
        self._pools = max(64, int(POOLS_PER_ENTRY * unusual[pooled].sum()))
        if 3 * self._pools > pooled.sum():
            pooled[:], self._pools = False, 0
        self._kept, self._pooled = np.flatnonzero(~pooled), np.flatnonzero(pooled)
        self.width = len(self._kept) + self._pools + int(tables.sketch_shapes[:, 2].sum())

    def draw(self, points: Points, rows: Ints) -> tuple[Floats, Floats]:
        """The sketches, padded to a multiple of eight columns, and their squared Euclidean lengths."""
        sketch = np.zeros((len(rows), max(-(-self.width // 8) * 8, 8)), np.float32)
        numbers = (points.numbers, self.middle, self._scales, self._kept, self._pooled, self._pools)
        return sketch, _draw(*numbers, points.codes, *self._tables, self._power, rows, sketch)

    def busy_blocks(self, numbers: Floats) -> Ints:
        """For a pooled table, a bit for each block of four columns in which a row is unusual. Otherwise no bits."""
        words = -(-(numbers.shape[1] // 4) // 64) if self._pools else 0
        bits = np.zeros((len(numbers), 8 * words), np.uint8)
        if words:
            whole = numbers.shape[1] // 4 * 4
            packed = np.packbits((numbers[:, :whole] != self.middle[:whole]).view(np.uint32) > 0, 1, "little")
            bits[:, : packed.shape[1]] = packed
        return bits.view("<i8")


class Grid:
    """Rounds sketches to 16-bit integers. Those beyond its edge are drawn in to it, which never adds distance."""

    def __init__(self, lengths: Floats, width: int, power: int) -> None:
        """It has room for queries twice as far out as any row, unless a few rows lie very far beyond the others."""
        self._power, self._radius = power, float(min(GRID_RADIUS, 2**28 // max(width, 1)))
        self._columns = max(width + width % 2, 2)
        ordered = np.sort(lengths[:: len(lengths) // 1000 + 1])
        usual = float(ordered[len(ordered) * 9 // 10]) ** 0.5 if len(ordered) else 0.0
        edge = min(2 * float(lengths.max(initial=0)) ** 0.5, 16 * usual or np.inf)
        self.steps = self._radius / max(edge, 1e-20)  # to a unit of the sketch
        self.error = 1.02 * float(width ** (1 / power))  # the most steps that rounding two sketches can add

    def round(self, sketch: Floats, lengths: Floats) -> tuple[Ints, Ints]:
        """The sketches with two columns to an int32, and own/2 for each (see `tiles`), rounded down."""
        rounded = np.empty((len(sketch), self._columns), np.int16)
        halves = _round(sketch, lengths, self.steps, self._radius, self._power, rounded)
        return rounded.view(np.int32), halves


@kernel
def _round(sketch: Floats, lengths: Floats, steps: float, radius: float, power: int, rounded: Ints) -> Ints:
    """The edge is a ball for the Euclidean norm, and a cube for Manhattan."""
    halves = np.empty(len(sketch), np.int32)
    for row in range(len(sketch)):
        factor = min(steps, radius / np.sqrt(lengths[row])) if power == 2 else steps
        own = np.int32(0)
        for column in range(rounded.shape[1]):
            step = np.int32(np.rint(min(max(sketch[row, column] * factor, -radius), radius)))
            rounded[row, column] = step
            own = np.int32(own + (step * step if power == 2 else step))
        halves[row] = own >> 1
    return halves


@kernel
def _draw(
    numbers: Floats,
    middle: Floats,
    scales: Floats,
    kept: Ints,
    pooled: Ints,
    pools: int,
    codes: Ints,
    shapes: Ints,
    entries: Floats,
    table_scales: Floats,
    power: int,
    rows: Ints,
    sketch: Floats,
) -> Floats:
    lengths, line = np.zeros(len(rows)), np.zeros(sketch.shape[1])
    for place in range(len(rows)):
        row = rows[place]
        for at in range(len(kept)):
            column = np.uint64(kept[at])
            line[at] = (numbers[row, column] - middle[column]) * scales[column]
        width = len(kept) + pools
        for at in range(len(kept), width):
            line[at] = 0.0
        for at in range(len(pooled)):
            column = np.uint64(pooled[at])
            if numbers[row, column] != middle[column]:
                pool = len(kept) + at % pools
                gap = abs(numbers[row, column] - middle[column]) * scales[column]
                line[pool] = np.hypot(line[pool], gap) if power == 2 else line[pool] + gap
        for category in range(codes.shape[1]):
            start = shapes[category, 0] + codes[row, category] * shapes[category, 2]
            for step in range(shapes[category, 2]):
                line[width + step] = entries[start + step] * table_scales[category]
            width += shapes[category, 2]
        length = 0.0
        for at in range(width):
            sketch[place, at] = min(max(line[at], -FURTHEST), FURTHEST)
            length += np.float64(sketch[place, at]) ** 2
        lengths[place] = length
    return lengths
