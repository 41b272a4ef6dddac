"""The constructive covering algorithm, and where a case lies among the covers."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.distance.points import Points
from tricover.distance.search.index import Index, unreached
from tricover.progress import advance, part
from tricover.records import record
from tricover.settings.study import RadiusRule

BOUNDARY = -1
CANDIDATES = 192  # centres tried at once; each is measured against the earlier ones


@record("covers", "centres labels radii sizes open_surface")
@dataclass(frozen=True, eq=False)
class Covers:
    centres: Ints  # positions among the training rows
    labels: Ints
    radii: Floats
    sizes: Ints
    open_surface: bool  # inside means d < r, not d ≤ r

    @property
    def reaches(self) -> Floats:
        """Inside means d ≤ reach, under every rule."""
        return np.nextafter(self.radii, 0) if self.open_surface else self.radii


def build_covers(index: Index, labels: Ints, rule: RadiusRule) -> Covers:
    """Centres are taken in the order of the rows. `index` must know the rows' `labels`.

    Under every rule a cover holds the classmates nearer than the nearest other-class row, so only its radius differs.
    """
    reached = np.zeros(len(labels), bool)
    batches = []
    start, stride = 0, CANDIDATES
    while start < len(labels):
        rows = np.arange(start, min(start + stride, len(labels)))
        uncovered = rows[~index.was_reached(reached, rows)]
        stop = int(uncovered[CANDIDATES]) if len(uncovered) > CANDIDATES else int(rows[-1]) + 1
        stride *= 2 if len(uncovered) < CANDIDATES else 1
        with part((stop - start) / len(labels)):
            batches.append(_cover_batch(index, labels, uncovered[:CANDIDATES], reached))
        start = stop
    centres, enemies, furthest, sizes = (np.concatenate(arrays) for arrays in zip(*batches, strict=True))
    enemies = np.where(np.isinf(enemies), np.nextafter(furthest, np.inf), enemies)  # only one class
    midpoints = np.minimum((enemies + furthest) / 2, np.nextafter(enemies, 0))
    radii = {"own-class": furthest, "midpoint": midpoints, "other-class": enemies}[rule]
    return Covers(centres, labels[centres], radii, sizes, rule == "other-class")


def _cover_batch(index: Index, labels: Ints, rows: Ints, reached: Flags) -> tuple[Ints, Floats, Floats, Ints]:
    points = index.points[rows]
    enemies = index.nearest(points, 1, unlike=labels[rows])[1][:, 0]
    reaches = np.nextafter(enemies, 0)
    kept = unreached(points, labels[rows], reaches)
    advance()
    sizes, furthest = index.gather(points[kept], labels[rows[kept]], reaches[kept], reached)
    return rows[kept], enemies[kept], furthest, sizes


class CoverSearch:
    """Each method returns positions among the covers."""

    def __init__(self, covers: Covers, training: Points) -> None:
        self.covers = covers
        self.centres = training[covers.centres]

    def margins(self, cases: Points, classes: int) -> tuple[Ints, Floats]:
        """(cases, classes): each class's cover of least d − r, and that margin. It is ≤ 0 exactly inside a cover."""
        nearest, margins = np.full((len(cases), classes), -1), np.full((len(cases), classes), np.inf)
        for label, (members, index) in self._by_class.items():
            with part(len(members) / len(self.centres)):
                positions, scores = index.nearest(cases, 1)
            nearest[:, label], margins[:, label] = members[positions[:, 0]], scores[:, 0]
        return nearest, margins

    def nearest_boundaries(self, cases: Points, k: int) -> tuple[Ints, Floats]:
        return self._by_boundary.nearest(cases, min(k, len(self.centres)))

    def nearest_centre(self, cases: Points) -> Ints:
        return self._by_centre.nearest(cases, 1)[0][:, 0]

    def strongest_pull(self, cases: Points) -> Ints:
        largest_first, index = self._by_gravity
        return largest_first[index.nearest(cases, 1)[0][:, 0]]

    @cached_property
    def _by_class(self) -> dict[int, tuple[Ints, Index]]:
        groups = {int(label): np.flatnonzero(self.covers.labels == label) for label in np.unique(self.covers.labels)}
        reaches = self.covers.reaches
        return {label: (rows, Index(self.centres[rows], radii=reaches[rows])) for label, rows in groups.items()}

    @cached_property
    def _by_boundary(self) -> Index:
        return Index(self.centres, radii=self.covers.radii)

    @cached_property
    def _by_centre(self) -> Index:
        return Index(self.centres)

    @cached_property
    def _by_gravity(self) -> tuple[Ints, Index]:
        order = np.argsort(-self.covers.sizes, kind="stable")  # so that a tie, as at d = 0, goes to the largest
        return order, Index(self.centres[order], sizes=self.covers.sizes[order])


def regions_of(margins: Floats) -> Ints:
    """The one class whose covers hold each case, or BOUNDARY."""
    inside = margins <= 0
    return np.where(inside.sum(axis=1) == 1, inside.argmax(axis=1), BOUNDARY).astype(np.int16)
