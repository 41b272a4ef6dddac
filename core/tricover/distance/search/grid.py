"""Sketches rounded to 16-bit integers, and laid out in tiles.

A grid ends at an edge. Whatever lies beyond is drawn in to the edge, which never adds distance, so any grid is safe.
But a query out there could rule out few rows, so it gets a coarser grid, which reaches further.
"""

from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints, hot_kernel
from tricover.distance.search.tiles import EMPTY_SLOT, TILE_ROWS

RADIUS = 32_000  # in steps; within it, no sum of `tiles` overflows 32 bits
COARSENING = 16  # from one grid to the next


class Grid(NamedTuple):
    tiles: Ints  # (tiles, lines, TILE_ROWS); see `tiles`
    steps: float  # to a unit of the sketch
    radius: float  # in steps
    error: float  # the most steps that rounding two sketches can add to their distance
    power: int

    def round(self, sketch: Floats, lengths: Floats) -> tuple[Ints, Ints]:
        """The sketches with two columns to an int32, and own/2 for each (see `tiles`), rounded down."""
        rounded = np.empty((len(sketch), 2 * (self.tiles.shape[1] - 1)), np.int16)
        halves = np.empty(len(sketch), np.int32)
        _round(sketch, lengths, self.steps, self.radius, self.power, rounded, halves)
        return rounded.view(np.int32), halves


def finest_edge(lengths: Floats) -> float:
    """Twice as far out as any row, unless that would leave the usual rows too few steps. `lengths` are squared."""
    half = len(lengths) // 2
    usual = float(np.partition(lengths, half)[half]) ** 0.5 if len(lengths) else 0.0
    return max(min(2 * float(lengths.max(initial=0)) ** 0.5, COARSENING * usual or np.inf), 1e-20)


def coarseness(lengths: Floats, edge: float) -> Ints:
    """For each sketch, how often the edge must grow by `COARSENING` to hold it."""
    return np.asarray(np.ceil(np.log(np.maximum(np.sqrt(lengths) / edge, 1)) / np.log(COARSENING)), int)


def build_grid(sketch: Floats, lengths: Floats, width: int, power: int, edge: float, slots: Ints) -> Grid:
    """`slots` gives the sketch in each place of the tiles, or -1."""
    count, pairs = len(slots) // TILE_ROWS, -(-width // 2)
    radius = float(min(RADIUS, 2**28 // max(width, 1)))
    tiles = _aligned((count, 1 + pairs, TILE_ROWS))
    grid = Grid(tiles, radius / edge, radius, 1.02 * float(width ** (1 / power)), power)
    _fill_tiles(tiles, slots, *grid.round(sketch, lengths))
    return grid


def _aligned(shape: tuple[int, int, int]) -> Ints:
    """Zeros that start on a cache line, since a vector that straddles two takes twice as long to load."""
    size = shape[0] * shape[1] * shape[2]
    padded = np.zeros(size + 16, np.int32)
    start = -padded.ctypes.data % 64 // 4
    return padded[start : start + size].reshape(shape)


@hot_kernel
def _fill_tiles(tiles: Ints, slots: Ints, rounded: Ints, halves: Ints) -> None:
    for tile in range(len(tiles)):
        for lane in range(TILE_ROWS):
            row = slots[tile * TILE_ROWS + lane]
            tiles[tile, 0, lane] = EMPTY_SLOT if row < 0 else -halves[row]
            for pair in range(0 if row < 0 else rounded.shape[1]):
                tiles[tile, pair + 1, lane] = rounded[row, pair]


@hot_kernel
def _round(
    sketch: Floats, lengths: Floats, steps: float, radius: float, power: int, rounded: Ints, halves: Ints
) -> None:
    """The edge is a ball for the Euclidean norm, and a cube for Manhattan."""
    for row in range(len(sketch)):
        factor = min(steps, radius / np.sqrt(lengths[row])) if power == 2 else steps
        own = np.int32(0)
        for column in range(rounded.shape[1]):
            step = np.int32(np.rint(min(max(sketch[row, column] * factor, -radius), radius)))
            rounded[row, column] = step
            own = np.int32(own + (step * step if power == 2 else step))
        halves[row] = own >> 1
