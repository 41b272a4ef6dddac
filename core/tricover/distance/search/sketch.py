"""Sketches: float32 coordinates whose Euclidean distance never exceeds the true one, apart from their rounding."""

import numpy as np

from tricover.arrays import Floats, Ints, kernel
from tricover.distance.points import Points, Tables

FURTHEST = 1e15  # sketches are clamped here, so that float32 can square them; clamping never adds distance
SAMPLE_ROWS = 32
POOLS_PER_ENTRY = 16  # so that two of a row's unusual entries seldom share a pool


class Sketcher:
    """Centres rows on a typical one and zooms them to about 1, where float32 loses least.

    A wide table that is mostly one value per column, such as words that occur or not, is kept narrow: such columns
    are pooled, and a pool's coordinate is its length. That is safe, since | |a| − |b| | ≤ |a − b|.
    """

    def __init__(self, points: Points) -> None:
        sample = np.sort(points.numbers[:: len(points) // SAMPLE_ROWS + 1], axis=0)
        self.middle = sample[len(sample) // 2] if len(sample) else np.zeros(len(points.scales))
        spread = np.max(np.abs(sample - self.middle) * points.scales, initial=points.tables.sketches.max(initial=0))
        self.zoom = 1 / float(np.clip(spread or 1.0, 1e-100, 1e100))
        unusual = (sample != self.middle).sum(axis=0) / max(len(sample), 1)
        pooled = unusual < 0.1
        self._pools = max(64, int(POOLS_PER_ENTRY * unusual[pooled].sum()))
        if 3 * self._pools > pooled.sum():
            pooled[:], self._pools = False, 0
        self._kept, self._pooled = np.flatnonzero(~pooled), np.flatnonzero(pooled)
        self.width = len(self._kept) + self._pools + int(points.tables.sketch_shapes[:, 2].sum())

    def draw(self, points: Points, rows: Ints) -> tuple[Floats, Floats]:
        """The sketches, with at least one spare column and a multiple of eight, and their squared lengths."""
        sketch = np.zeros((len(rows), self.width // 8 * 8 + 8), np.float32)
        numbers = (points.numbers, self.middle, points.scales * self.zoom, self._kept, self._pooled, self._pools)
        return sketch, _draw(*numbers, points.codes, points.tables, self.zoom, rows, sketch)

    def busy_blocks(self, numbers: Floats) -> Ints:
        """For a pooled table, a bit for each block of four columns in which a row is unusual. Otherwise no bits."""
        words = -(-(numbers.shape[1] // 4) // 64) if self._pools else 0
        bits = np.zeros((len(numbers), 8 * words), np.uint8)
        if words:
            whole = numbers.shape[1] // 4 * 4
            packed = np.packbits((numbers[:, :whole] != self.middle[:whole]).view(np.uint32) > 0, 1, "little")
            bits[:, : packed.shape[1]] = packed
        return bits.view("<i8")


@kernel
def _draw(
    numbers: Floats,
    middle: Floats,
    scales: Floats,
    kept: Ints,
    pooled: Ints,
    pools: int,
    codes: Ints,
    tables: Tables,
    zoom: float,
    rows: Ints,
    sketch: Floats,
) -> Floats:
    shapes, entries = tables.sketch_shapes, tables.sketches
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
                line[pool] = np.hypot(line[pool], (numbers[row, column] - middle[column]) * scales[column])
        for category in range(codes.shape[1]):
            start = shapes[category, 0] + codes[row, category] * shapes[category, 2]
            for step in range(shapes[category, 2]):
                line[width + step] = entries[start + step] * zoom
            width += shapes[category, 2]
        length = 0.0
        for at in range(width):
            sketch[place, at] = min(max(line[at], -FURTHEST), FURTHEST)
            length += np.float64(sketch[place, at]) ** 2
        lengths[place] = length
    return lengths
