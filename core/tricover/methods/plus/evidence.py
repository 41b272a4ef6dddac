"""What a case's nearest training rows, and their covers, say about each class under one distance."""

from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints, kernel
from tricover.distance.points import Points
from tricover.distance.search.index import Index
from tricover.methods.votes import neighbours_of_own_rows
from tricover.progress import advance, part

NEAR_ROWS = 8  # a class's mean distance is taken over this many of its rows
VOTES = 3  # the first pieces of evidence; then come:
MARGIN, HOLDING, NEAREST, NEAR = range(VOTES, VOTES + 4)
PIECES = NEAR + 1


class Recipe(NamedTuple):
    votes: tuple[int, int, int]  # the K of each vote, rising
    covers: int  # how many of the nearest rows lend their covers. With none, only the votes count.


class Neighbours(NamedTuple):
    """Each array is (cases, rows), nearest first. The last row marks where the largest vote ends."""

    rows: Ints
    distances: Floats
    radii: Floats  # of the first few rows' covers


class Neighbourhood:
    """The training rows under one distance. Each is the centre of a cover that reaches to its nearest enemy."""

    def __init__(self, points: Points, labels: Ints, recipe: Recipe) -> None:
        self.points, self._labels, self._recipe = points, labels, recipe
        advance()
        self._index = Index(points, labels)
        # Covers are measured when a case first needs them. Threads may race here, but write the same values.
        self._measured = np.zeros(len(labels), bool)
        self._enemies = np.zeros(len(labels), np.int32)
        self._reaches = np.zeros((len(labels), 2))

    def around(self, cases: Points) -> Neighbours:
        with part(0):
            rows, distances = self._index.nearest(cases, min(self._recipe.votes[-1] + 1, len(self._labels)))
        return Neighbours(rows, distances, self._reaches[self._centres(rows), 0])

    def around_own(self, own: Ints) -> Neighbours:
        """For training rows, each as if it were absent: the covers that it stopped grow to their second enemy."""
        with part(0):
            k = min(self._recipe.votes[-1] + 1, len(self._labels) - 1)
            rows, distances = neighbours_of_own_rows(self._index, own, k)
        centres = self._centres(rows)
        return Neighbours(rows, distances, self._reaches[centres, 1 * (self._enemies[centres] == own[:, None])])

    def _centres(self, rows: Ints) -> Ints:
        centres = np.ascontiguousarray(rows[:, : self._recipe.covers])
        wanted = np.zeros(len(self._labels), bool)
        wanted[centres] = True
        new = np.flatnonzero(wanted & ~self._measured)
        if len(new):
            with part(0):
                enemies, reaches = self._index.nearest(self.points[new], 2, unlike=self._labels[new])
            self._enemies[new], self._reaches[new] = enemies[:, 0], np.where(enemies < 0, 0.0, reaches)
            self._measured[new] = True
        return centres


def gather(found: Neighbours, labels: Ints, priors: Floats, recipe: Recipe, blur: float) -> tuple[Floats, Floats]:
    """The evidence (cases, classes, PIECES), where more favours the class, and each case's isolation (cases,).

    `blur` is a small distance, added to others so that no ratio divides by 0.
    """
    pieces, isolation = np.zeros((len(found.rows), len(priors), PIECES)), np.zeros(len(found.rows))
    classes = labels[found.rows].astype(np.int64)
    _add_votes(classes, found.distances, np.array(recipe.votes), priors, pieces)
    if recipe.covers:
        _add_geometry(classes, found.distances, np.ascontiguousarray(found.radii), blur, pieces, isolation)
    return pieces, isolation


@kernel
def vote_weight(distances: Floats, k: int, place: int) -> float:
    """(d_{K+1} − d_i)/(d_{K+1} − d_1) for the K nearest rows, else 0. If they all tie, every row in that tie gets 1."""
    edge = distances[min(k, len(distances) - 1)]
    if edge > distances[0]:
        return float(max(edge - distances[place], 0.0) / (edge - distances[0]))
    return 1.0 if distances[place] == edge else 0.0


@kernel
def _add_votes(classes: Ints, distances: Floats, votes: Ints, priors: Floats, pieces: Floats) -> None:
    """The log of a class's weighted votes plus half its prior."""
    for case in range(len(classes)):
        own = distances[case]
        for vote in range(VOTES):
            for place in range(len(own)):
                pieces[case, classes[case, place], vote] += vote_weight(own, votes[vote], place)
            for label in range(len(priors)):
                pieces[case, label, vote] = np.log(pieces[case, label, vote] + priors[label] / 2)


@kernel
def _add_geometry(
    classes: Ints, distances: Floats, radii: Floats, blur: float, pieces: Floats, isolation: Floats
) -> None:
    """A class with no row among those found is taken to lie just beyond them."""
    count = pieces.shape[1]
    seen, holding, margins = np.empty(count), np.empty(count), np.empty(count)
    nearest, near = np.empty(count), np.empty(count)
    for case in range(len(classes)):
        own = distances[case]
        furthest, edge = own[-1], own[min(radii.shape[1], len(own) - 1)]
        for label in range(count):
            seen[label], holding[label], margins[label], nearest[label], near[label] = 0.0, 0.0, edge, furthest, 0.0
        rival, least_margin = furthest, edge
        for place in range(len(own)):
            label = classes[case, place]
            nearest[label] = min(nearest[label], own[place])
            if label != classes[case, 0]:
                rival = min(rival, own[place])
            if seen[label] < NEAR_ROWS:
                seen[label] += 1
                near[label] += own[place]
            if place < radii.shape[1]:
                margin = own[place] - radii[case, place]
                holding[label] += margin < 0
                margins[label], least_margin = min(margins[label], margin), min(least_margin, margin)
        for label in range(count):
            mean = (near[label] + (NEAR_ROWS - seen[label]) * furthest) / NEAR_ROWS
            pieces[case, label, MARGIN] = np.arcsinh((least_margin - margins[label]) / (own[0] + rival + blur))
            pieces[case, label, HOLDING] = np.log(holding[label] + 0.5)
            pieces[case, label, NEAREST] = np.log((furthest + blur) / (nearest[label] + blur))
            pieces[case, label, NEAR] = np.log((furthest + blur) / (mean + blur))
        isolation[case] = np.log(own[0] / blur + 1) + np.log(rival / blur + 1)
