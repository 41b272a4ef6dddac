"""Uniform scalar quantisation of the sketches to 16-bit integers, laid out in the tiles that `tiles` reads.

    quantised = round(clip(sketch · scale)),     scale = max_value / extent

Unlike the quantisation in an approximate index, it serves only as a filter. Rounding moves each coordinate by at most
½, so it adds at most width^(1/p) to a distance, and the filter allows for that.

A sketch beyond the extent is projected onto a ball (Euclidean) or a cube (Manhattan). A projection onto a convex set
never adds distance, so any extent is safe. But a query out there could rule out few rows, so it is searched with a
coarser quantiser, whose extent is larger.

All of that concerns the continuous columns. A code column keeps the low 16 bits of its codes, which can only make two
levels look alike. Its *penalty* is half of the term that two different codes add, rounded down to whole units.
"""

import math
from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.distance.search.sketch import Sketcher, Sketches
from tricover.distance.search.tiles import EMPTY_LANE, TILE_ROWS
from tricover.distance.search.tree import EMPTY_SLOT
from tricover.kernels import kernel

MAX_VALUE = 32_000  # it fits in int16, and a Euclidean similarity within this radius fits in int32
MAX_COLUMN_SUM = 2**28  # a Manhattan similarity fits too, if width · max_value is at most this
COARSENING = 16  # the ratio of the extents of two successive quantisers
MIN_EXTENT = 1e-20  # for rows that all coincide
ERROR_MARGIN = 1.02  # on the rounding error, for the float32 rounding of the sketches themselves
CACHE_LINE_BYTES = 64


class Quantiser(NamedTuple):
    scale: float  # integer steps in one unit of the sketches
    max_value: float  # in steps
    max_error: float  # the most steps that rounding two sketches can add to their distance
    n_continuous: int  # columns of a sketch
    n_code_columns: int
    penalties: Ints  # (n_code_pairs,) int32; each packs the int16 penalties of two code columns
    penalty_unit: int
    power: int

    @property
    def n_lines(self) -> int:
        """The int32 entries of a quantised sketch: the pairs of continuous columns, then the pairs of code columns."""
        return (self.n_continuous + 1) // 2 + len(self.penalties)

    def quantise(self, sketches: Sketches) -> tuple[Ints, Ints]:
        """Return the quantised sketches and half of their self terms (see `tiles`).

        Returns
        -------
        quantised : int32 array of shape (n_rows, n_lines)
            Each entry packs two int16 columns.
        half_self_terms : int32 array of shape (n_rows,)
            They are rounded down, which can only let more pairs through the filter.
        """
        n_rows = len(sketches.coordinates)
        quantised = np.zeros((n_rows, 2 * self.n_lines), np.int16)
        half_self_terms = np.empty(n_rows, np.int32)
        _quantise(self, sketches, quantised, half_self_terms)
        return quantised.view(np.int32), half_self_terms


def make_quantiser(extent: float, sketcher: Sketcher, power: int) -> Quantiser:
    """Return the quantiser that covers sketches up to the norm `extent`, which is at least `finest_extent`."""
    max_value = float(min(MAX_VALUE, MAX_COLUMN_SUM // max(sketcher.width, 1)))
    scale = max_value / extent
    half_terms = (sketcher.code_gaps * scale) ** power / 2
    penalty_unit = int(half_terms.sum() / MAX_VALUE) + 1  # so that the penalties can be summed in int16
    penalties = np.zeros(len(half_terms) + len(half_terms) % 2, np.int16)
    penalties[: len(half_terms)] = half_terms // penalty_unit
    return Quantiser(
        scale=scale,
        max_value=max_value,
        max_error=ERROR_MARGIN * float(max(sketcher.n_continuous, 1) ** (1 / power)),
        n_continuous=sketcher.n_continuous,
        n_code_columns=len(half_terms),
        penalties=penalties.view(np.int32),
        penalty_unit=penalty_unit,
        power=power,
    )


def finest_extent(squared_norms: Floats, code_gaps: Floats) -> float:
    """Return twice the largest norm of the rows' sketches, unless outliers would leave the typical rows too few steps.

    It is at least the norm of the `code_gaps` (n_code_columns,), so that the penalties add up to less than 2²⁹.
    `squared_norms` has the shape (n_rows,).
    """
    min_extent = max(math.hypot(*code_gaps), MIN_EXTENT)
    if len(squared_norms) == 0:
        return min_extent
    middle = len(squared_norms) // 2
    median_norm = float(np.partition(squared_norms, middle)[middle]) ** 0.5
    extent = 2 * float(squared_norms.max()) ** 0.5
    if median_norm > 0:
        extent = min(extent, COARSENING * median_norm)
    return float(max(extent, min_extent))


def coarseness_levels(squared_norms: Floats, extent: float) -> Ints:
    """Return how often the extent must grow by COARSENING to cover each sketch. Both arrays are (n_rows,)."""
    excess_ratios = np.maximum(np.sqrt(squared_norms) / extent, 1)
    return np.asarray(np.ceil(np.log(excess_ratios) / np.log(COARSENING)), int)


def build_tiles(quantiser: Quantiser, sketches: Sketches, slot_rows: Ints) -> Ints:
    """Return the tiles, of shape (n_tiles, 1 + n_lines, TILE_ROWS), for the tree's `slot_rows`."""
    tiles = _aligned_zeros((len(slot_rows) // TILE_ROWS, 1 + quantiser.n_lines, TILE_ROWS))
    quantised, half_self_terms = quantiser.quantise(sketches)
    _fill_tiles(tiles, slot_rows, quantised, half_self_terms)
    return tiles


def _aligned_zeros(shape: tuple[int, int, int]) -> Ints:
    """Return int32 zeros that start on a cache line, since a vector that straddles two takes twice as long to load."""
    size = shape[0] * shape[1] * shape[2]
    item_bytes = np.dtype(np.int32).itemsize
    padded = np.zeros(size + CACHE_LINE_BYTES // item_bytes, np.int32)
    bytes_to_next_line = -padded.ctypes.data % CACHE_LINE_BYTES
    start = bytes_to_next_line // item_bytes
    return padded[start : start + size].reshape(shape)


@kernel
def _fill_tiles(tiles: Ints, slot_rows: Ints, quantised: Ints, half_self_terms: Ints) -> None:
    for tile in range(len(tiles)):
        for lane in range(TILE_ROWS):
            row = slot_rows[tile * TILE_ROWS + lane]
            if row == EMPTY_SLOT:
                tiles[tile, 0, lane] = EMPTY_LANE
                continue
            tiles[tile, 0, lane] = -half_self_terms[row]
            for line in range(quantised.shape[1]):
                tiles[tile, 1 + line, lane] = quantised[np.uint64(row), line]


@kernel
def _quantise(quantiser: Quantiser, sketches: Sketches, quantised: Ints, half_self_terms: Ints) -> None:
    coordinates = sketches.coordinates
    max_value = quantiser.max_value
    first_code_column = quantised.shape[1] - 2 * len(quantiser.penalties)
    for row in range(len(coordinates)):
        row_scale = quantiser.scale
        if quantiser.power == 2:
            row_scale = min(row_scale, max_value / np.sqrt(sketches.squared_norms[row]))  # projects onto the ball
        self_term = np.int32(0)  # it stays int32, so that a vector holds more of them
        for column in range(quantiser.n_continuous):
            clipped = min(max(coordinates[row, column] * row_scale, -max_value), max_value)
            value = np.int32(np.rint(clipped))
            quantised[row, column] = value
            self_term = np.int32(self_term + (value * value if quantiser.power == 2 else value))
        half_self_terms[row] = self_term >> 1
        for offset in range(quantiser.n_code_columns):
            code = np.int32(coordinates[row, quantiser.n_continuous + offset])
            quantised[row, first_code_column + offset] = np.int16(code)
