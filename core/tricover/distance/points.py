"""Rows placed in a metric, in the flat arrays that the kernels read.

Each table also gives its levels plain coordinates that lie no further apart than it says (see `sketch`).
The search only shortlists on those, so a table need not be Euclidean.
"""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.distance.tables import LevelTable

SKETCH_COLUMNS = 32  # at most, for one category


class Tables(NamedTuple):
    """Every category's table, weighted and squared, end to end."""

    equal_costs: Floats  # (categories,) for two codes that differ under the equal table; 0 under any other
    lookups: Ints  # (other categories, 3): the category, where its square begins in `entries`, and its side
    entries: Floats  # a square's last row and column serve every code that its table does not list
    sketch_shapes: Ints  # (categories, 3) where its sketch begins in `sketches`, its rows and its columns
    sketches: Floats


def _table_sketch(table: LevelTable) -> Floats:
    """(codes, columns). A level that no training row has goes to the middle, which is near enough to every other."""
    if len(table.distances):
        known = np.union1d(np.arange(len(table.distances)), table.seen[:SKETCH_COLUMNS])
        places = _shrunk_embedding(table.between(known[:, None], known))
    else:
        known = table.seen
        places = np.eye(min(len(known), SKETCH_COLUMNS))[np.arange(len(known)) % SKETCH_COLUMNS] * np.sqrt(0.5)
        if len(known) <= 2:
            places = np.arange(len(known), dtype=float)[:, None]
    sketch = np.tile(places.mean(axis=0), (int(table.codes.max()) + 1, 1))
    sketch[known] = places
    return sketch


def _shrunk_embedding(distances: Floats) -> Floats:
    """Classical scaling, shrunk until no pair lies further apart than the table says."""
    centring = np.eye(len(distances)) - 1 / len(distances)
    spreads, axes = np.linalg.eigh(-0.5 * centring @ distances**2 @ centring)
    kept = np.flatnonzero(spreads > 1e-9 * abs(spreads[-1]))[-SKETCH_COLUMNS:]
    places = (axes[:, kept] * np.sqrt(spreads[kept]))[np.argmax(distances == 0, axis=1)]
    apart = np.array([np.linalg.norm(places - place, axis=1) for place in places])
    shrink = np.min(distances[apart > 0] / apart[apart > 0], initial=1.0)
    return np.asarray(places * shrink)


def flat_tables(tables: Sequence[LevelTable], weights: Sequence[float]) -> Tables:
    pairs = list(zip(tables, weights, strict=True))
    listed = [place for place, table in enumerate(tables) if len(table.distances)]
    squares = [
        (weights[at] * np.pad(tables[at].distances, (0, 1), constant_values=tables[at].largest)) ** 2 for at in listed
    ]
    starts = np.cumsum([0] + [square.size for square in squares])
    sketches = [weight * _table_sketch(table) for table, weight in pairs]
    sketch_starts = np.cumsum([0] + [sketch.size for sketch in sketches])
    shapes = [(start, *sketch.shape) for start, sketch in zip(sketch_starts, sketches, strict=False)]
    return Tables(
        equal_costs=np.array([0 if len(table.distances) else weight**2 for table, weight in pairs], float),
        lookups=np.array(list(zip(listed, starts, map(len, squares), strict=False)), np.int64).reshape(-1, 3),
        entries=np.concatenate([np.empty(0), *(square.ravel() for square in squares)]),
        sketch_shapes=np.array(shapes, np.int64).reshape(-1, 3),
        sketches=np.concatenate([np.empty(0), *(sketch.ravel() for sketch in sketches)]),
    )


NO_TABLES = flat_tables([], [])


class Points:
    """d² = Σ ((x − y)·scale)² over numbers + Σ table entries over categories.

    Scaling the difference, not the value, keeps equal steps equal and values near 1e9 exact.
    """

    def __init__(
        self, numbers: Floats, scales: Floats | None = None, codes: Ints | None = None, tables: Tables = NO_TABLES
    ) -> None:
        self.numbers = np.require(numbers, np.float64, ("C", "W"))
        self.scales = np.ones(numbers.shape[1]) if scales is None else np.require(scales, np.float64, ("C", "W"))
        self.codes = np.empty((len(numbers), 0), np.int32) if codes is None else np.require(codes, np.int32, ("C", "W"))
        self.tables = tables

    def __len__(self) -> int:
        return len(self.numbers)

    def __getitem__(self, rows: Ints | Flags | slice) -> Self:
        return type(self)(self.numbers[rows], self.scales, self.codes[rows], self.tables)
