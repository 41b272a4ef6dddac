"""Rows placed in a metric, in the flat arrays that the kernels read.

Each table also gives its levels plain coordinates that lie no further apart than it says (see `sketch`).
The search only shortlists on those, so a table need not be Euclidean.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from tricover.arrays import Flags, Floats, Ints
from tricover.distance.tables import LevelTable

SKETCH_COLUMNS = 32  # at most, for one category


class Tables(NamedTuple):
    """Every category's table, weighted, end to end. They serve either norm."""

    equal_gaps: Floats  # (categories,) between two codes that differ under the equal table; 0 under any other
    lookups: Ints  # (other categories, 3): the category, where its square begins in `entries`, and its side
    entries: Floats  # a square's last row and column serve every code that its table does not list
    sketch_shapes: Ints  # (categories, 3) where its sketch begins in `sketches`, its rows and its columns
    sketches: Floats
    manhattan_shrinks: Floats  # (categories,) the sketches are Euclidean; times this, they are safe for Manhattan


def _table_sketch(table: LevelTable) -> tuple[Floats, float]:
    """(codes, columns), in which no pair lies further apart than the table says, and the shrink for Manhattan."""
    codes = int(table.codes.max()) + 1
    if not len(table.distances):
        return _equal_sketch(tuple(table.seen.tolist()), codes)
    known = np.union1d(np.arange(len(table.distances)), table.seen[:SKETCH_COLUMNS])
    distances = table.between(known[:, None], known)
    places = _classical_scaling(distances)
    places *= _shrink(places, distances, 2)
    return _for_every_code(places, known, codes), _shrink(places, distances, 1)


@lru_cache(maxsize=64)  # the many categories of a wide table are much alike
def _equal_sketch(seen: tuple[int, ...], codes: int) -> tuple[Floats, float]:
    known = np.array(seen, np.intp)
    if len(known) <= 2:
        return _for_every_code(np.arange(len(known), dtype=float)[:, None], known, codes), 1.0
    places = np.eye(min(len(known), SKETCH_COLUMNS))[np.arange(len(known)) % SKETCH_COLUMNS] * np.sqrt(0.5)
    return _for_every_code(places, known, codes), np.sqrt(0.5)


def _shrink(places: Floats, distances: Floats, power: int) -> float:
    apart = np.array([np.linalg.norm(places - place, power, axis=1) for place in places])
    return float(np.min(distances[apart > 0] / apart[apart > 0], initial=1.0))


def _for_every_code(places: Floats, known: Ints, codes: int) -> Floats:
    """A level that no training row has goes to the middle, which is near enough to every other."""
    sketch = np.tile(places.mean(axis=0), (codes, 1))
    sketch[known] = places
    return sketch


def _classical_scaling(distances: Floats) -> Floats:
    centring = np.eye(len(distances)) - 1 / len(distances)
    spreads, axes = np.linalg.eigh(-0.5 * centring @ distances**2 @ centring)
    kept = np.flatnonzero(spreads > 1e-9 * abs(spreads[-1]))[-SKETCH_COLUMNS:]
    return np.asarray((axes[:, kept] * np.sqrt(spreads[kept]))[np.argmax(distances == 0, axis=1)])


def flat_tables(tables: Sequence[LevelTable], weights: Sequence[float]) -> Tables:
    pairs = list(zip(tables, weights, strict=True))
    listed = [place for place, table in enumerate(tables) if len(table.distances)]
    squares = [weights[at] * np.pad(tables[at].distances, (0, 1), constant_values=tables[at].largest) for at in listed]
    starts = np.cumsum([0] + [square.size for square in squares])
    drawn = [_table_sketch(table) for table in tables]
    sketches = [weight * sketch for weight, (sketch, _) in zip(weights, drawn, strict=True)]
    sketch_starts = np.cumsum([0] + [sketch.size for sketch in sketches])
    shapes = [(start, *sketch.shape) for start, sketch in zip(sketch_starts, sketches, strict=False)]
    return Tables(
        equal_gaps=np.array([0 if len(table.distances) else weight for table, weight in pairs], float),
        lookups=np.array(list(zip(listed, starts, map(len, squares), strict=False)), np.int64).reshape(-1, 3),
        entries=np.concatenate([np.empty(0), *(square.ravel() for square in squares)]),
        sketch_shapes=np.array(shapes, np.int64).reshape(-1, 3),
        sketches=np.concatenate([np.empty(0), *(sketch.ravel() for sketch in sketches)]),
        manhattan_shrinks=np.array([shrink for _, shrink in drawn], float),
    )


NO_TABLES = flat_tables([], [])


class Points:
    """A number's gap is (x − y)·scale and a category's is its table's entry. The norm adds them up.

    Scaling the difference, not the value, keeps equal steps equal and values near 1e9 exact.
    """

    def __init__(
        self,
        numbers: Floats,
        scales: Floats | None = None,
        codes: Ints | None = None,
        tables: Tables = NO_TABLES,
        norm: str = "euclidean",
    ) -> None:
        self.numbers = _for_kernels(numbers, np.float64)
        self.scales = np.ones(numbers.shape[1]) if scales is None else _for_kernels(scales, np.float64)
        self.codes = np.empty((len(numbers), 0), np.int32) if codes is None else _for_kernels(codes, np.int32)
        self.tables = tables
        self.norm = norm  # a key of `NORMS`

    def __len__(self) -> int:
        return len(self.numbers)

    def __getitem__(self, rows: Ints | Flags | slice) -> Self:
        return type(self)(self.numbers[rows], self.scales, self.codes[rows], self.tables, self.norm)


def _for_kernels(array: NDArray[Any], kind: type) -> NDArray[Any]:
    """numba would compile every kernel again for an array that is strided or read-only."""
    array = np.ascontiguousarray(array, kind)
    return array if array.flags.writeable else array.copy()
