"""Where to draw the levels of a category, so that the picture shows their distances."""

import numpy as np

from tricover.arrays import Floats
from tricover.distance.tables import step_table

MAX_DRAWN_LEVELS = 24  # The hours of a day still fit.


def level_positions(distances: Floats) -> Floats:
    """Return positions (levels, 2) by classical multidimensional scaling of the `distances` (levels, levels).

    A cyclic table is drawn as a clock face. So is the equal table, which has no true picture in a plane.
    """
    n_levels = len(distances)
    is_cyclic = np.allclose(distances, step_table(n_levels, cyclic=True))
    if n_levels > 2 and (is_cyclic or _are_all_equal(distances)):
        angles = 2 * np.pi * np.arange(n_levels) / n_levels
        return np.column_stack([np.sin(angles), -np.cos(angles)])

    centring = np.eye(n_levels) - 1 / n_levels
    gram = -0.5 * centring @ distances**2 @ centring
    eigenvalues, eigenvectors = np.linalg.eigh(gram)  # in ascending order
    positions = eigenvectors[:, [-1, -2]] * np.sqrt(eigenvalues[[-1, -2]].clip(min=0))
    # An eigenvector's sign is arbitrary. Fixing it keeps the picture from flipping while a distance is edited.
    return np.asarray(positions * np.where(positions[0] > 0, -1, 1))


def _are_all_equal(distances: Floats) -> bool:
    """Return whether any two different levels are equally far apart."""
    return bool(np.ptp(distances[np.triu_indices(len(distances), k=1)]) == 0)


def level_links(distances: Floats) -> list[tuple[int, int]]:
    """Return the pairs of levels to join by a line: those that no third level lies between."""
    links = []
    for first, second in np.transpose(np.triu_indices(len(distances), k=1)).tolist():
        detours = np.delete(distances[first] + distances[second], [first, second])
        if not np.isclose(detours, distances[first, second]).any():
            links.append((first, second))
    return links
