"""Sketches: float32 coordinates whose distance never exceeds the true one, apart from their rounding.

The tree is built on them. Its tiles hold them rounded; see `grid`.
"""

import numpy as np

from tricover.arrays import Floats, Ints, hot_kernel
from tricover.distance.norm import NORMS
from tricover.distance.points import Points
from tricover.distance.search.exact import NO_BLOCKS
from tricover.distance.search.vectors import squared_length

FURTHEST = 1e15  # sketches are clamped here, so that float32 can square them; clamping never adds distance
SAMPLE_ROWS = 32
POOLS_PER_ENTRY = 16  # so that two of a row's unusual entries seldom share a pool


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
        lengths = np.empty(len(rows))
        _draw(*numbers, points.codes, *self._tables, self._power, rows, sketch, lengths, np.empty(self.width))
        return sketch, lengths

    def busy_blocks(self, numbers: Floats) -> Ints:
        """For a pooled table, a bit for each block of four columns in which a row is unusual. Otherwise no bits."""
        if not self._pools:
            return NO_BLOCKS
        words = -(-(numbers.shape[1] // 4) // 64)
        bits, whole = np.zeros((len(numbers), 8 * words), np.uint8), numbers.shape[1] // 4 * 4
        packed = np.packbits((numbers[:, :whole] != self.middle[:whole]).view(np.uint32) > 0, 1, "little")
        bits[:, : packed.shape[1]] = packed
        return bits.view("<i8")


@hot_kernel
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
    lengths: Floats,
    line: Floats,
) -> None:
    for place in range(len(rows)):
        row = rows[place]
        if pools:
            for at in range(len(kept)):
                column = np.uint64(kept[at])
                line[at] = (numbers[row, column] - middle[column]) * scales[column]
        else:  # all are kept, and this loop runs on vectors
            for at in range(len(kept)):
                line[at] = (numbers[row, at] - middle[at]) * scales[at]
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
        for at in range(width):
            sketch[place, at] = min(max(line[at], -FURTHEST), FURTHEST)
        lengths[place] = squared_length(sketch, place)
