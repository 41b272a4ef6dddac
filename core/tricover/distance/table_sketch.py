"""A contractive embedding of a category's table: coordinates for its levels, so that a k-d tree can hold them.

    ‖coordinates[a] − coordinates[b]‖ ≤ table[a, b]     for all codes a and b

The equal table gets one-hot coordinates. Any other gets those of classical multidimensional scaling (MDS), which are
then shrunk until the inequality holds. The search takes only lower bounds from them, so a table need not be Euclidean.
For an equal table of more than two levels it compares the codes themselves, and only the Map uses the coordinates.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.distance.tables import LevelTable

MAX_COLUMNS = 32  # for one category
MIN_RELATIVE_EIGENVALUE = 1e-9  # a smaller one is rounding error


class TableSketch(NamedTuple):
    coordinates: Floats  # (n_codes, n_columns), contractive under the Euclidean norm
    manhattan_factor: float  # multiplied by this, they are contractive under the Manhattan norm too


def sketch_table(table: LevelTable) -> TableSketch:
    n_codes = int(table.codes.max()) + 1
    if len(table.distances) == 0:
        return _sketch_equal_table(tuple(table.training_codes.tolist()), n_codes)

    # The listed codes are embedded, and so are the most frequent of the others.
    embedded_codes = np.union1d(np.arange(len(table.distances)), table.training_codes[:MAX_COLUMNS])
    distances = table.between(embedded_codes[:, None], embedded_codes)
    coordinates = _classical_mds(distances)
    coordinates *= _contraction_factor(coordinates, distances, power=2)
    manhattan_factor = _contraction_factor(coordinates, distances, power=1)
    return TableSketch(_for_all_codes(coordinates, embedded_codes, n_codes), manhattan_factor)


@lru_cache(maxsize=64)  # the many categories of a wide table are much alike; the key holds no level and no row
def _sketch_equal_table(seen_codes: tuple[int, ...], n_codes: int) -> TableSketch:
    embedded_codes = np.array(seen_codes, np.intp)
    n_embedded = len(embedded_codes)
    if n_embedded <= 2:
        zero_and_one = np.arange(n_embedded, dtype=float)[:, None]
        return TableSketch(_for_all_codes(zero_and_one, embedded_codes, n_codes), 1.0)

    # Levels beyond MAX_COLUMNS share a column with an earlier one, which only lowers the bound.
    one_hot = np.eye(min(n_embedded, MAX_COLUMNS))[np.arange(n_embedded) % MAX_COLUMNS]
    # Two one-hot rows differ in two columns, so √½ brings their Euclidean distance to 1, and √½ again their Manhattan.
    coordinates = one_hot * np.sqrt(0.5)
    return TableSketch(_for_all_codes(coordinates, embedded_codes, n_codes), np.sqrt(0.5))


def _classical_mds(distances: Floats) -> Floats:
    """Return coordinates of shape (n_levels, n_columns) for distances of shape (n_levels, n_levels)."""
    centring = np.eye(len(distances)) - 1 / len(distances)
    gram = -0.5 * centring @ distances**2 @ centring
    eigenvalues, eigenvectors = np.linalg.eigh(gram)  # in ascending order
    is_positive = eigenvalues > MIN_RELATIVE_EIGENVALUE * abs(eigenvalues[-1])
    components = np.flatnonzero(is_positive)[-MAX_COLUMNS:]
    coordinates = eigenvectors[:, components] * np.sqrt(eigenvalues[components])
    # Levels at distance 0 must coincide exactly, or their rounding error would force the contraction factor to 0.
    first_coinciding_level = np.argmax(distances == 0, axis=1)
    return np.asarray(coordinates[first_coinciding_level])


def _contraction_factor(coordinates: Floats, distances: Floats, power: int) -> float:
    """Return the largest factor, up to 1, at which no two levels lie further apart than `distances` says.

    `coordinates` has the shape (n_levels, n_columns), and `distances` (n_levels, n_levels).
    """
    embedded_distances = np.array([np.linalg.norm(coordinates - point, power, axis=1) for point in coordinates])
    is_apart = embedded_distances > 0
    return float(np.min(distances[is_apart] / embedded_distances[is_apart], initial=1.0))


def _for_all_codes(coordinates: Floats, embedded_codes: Ints, n_codes: int) -> Floats:
    """Extend coordinates of shape (n_embedded, n_columns) to (n_codes, n_columns).

    Any other code goes to the centroid. That is within the table's largest distance of every level, as it must be.
    """
    all_coordinates = np.tile(coordinates.mean(axis=0), (n_codes, 1))
    all_coordinates[embedded_codes] = coordinates
    return all_coordinates
