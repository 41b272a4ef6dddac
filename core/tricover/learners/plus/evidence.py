"""What a case's nearest training rows, and their covers, say about each class or about a number."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints, kernel
from tricover.distance.points import Points
from tricover.distance.search.index import Index
from tricover.progress import advance, part
from tricover.records import record

VOTES = (3, 10, 30)
COVERS = 3
NEAR_ROWS = 8
BLUR = 0.05  # of the median distance to the tenth neighbour
MARGIN, HOLDING, NEAREST, NEAR = range(4)  # the pieces of evidence that follow the votes


@record("plus-recipe", "votes covers near_rows blur")
@dataclass(frozen=True, eq=False)
class Recipe:
    votes: tuple[int, ...] = VOTES  # the K of each vote, rising
    covers: int = COVERS  # how many of the nearest rows lend their covers
    near_rows: int = NEAR_ROWS  # a class's mean distance is taken over this many of its rows
    blur: float = 1.0  # a small distance, added to others so that no ratio divides by 0


class Neighbours(NamedTuple):
    """Each array is (cases, rows), nearest first. The last row marks where the largest vote ends."""

    rows: Ints
    distances: Floats
    truth: Floats
    radii: Floats  # of the first few rows' covers


class Surroundings(NamedTuple):
    pieces: Floats  # (pieces, outputs, cases), where more favours the class or raises the number
    isolation: Floats  # (cases,) how far the case lies from its rows; for a number, how much their targets differ


class Neighbourhood:
    """Training rows under one distance. With classes, each is the centre of a cover that reaches its nearest enemy."""

    def __init__(self, points: Points, truth: Ints | Floats, has_classes: bool) -> None:
        advance()
        self._points, self._truth = points, truth.astype(np.float64)
        self._labels = truth.astype(np.int32) if has_classes else None
        self._index = Index(points, self._labels)
        # A cover is measured when a case first needs it. Threads may race here, but write the same values.
        self._radii = np.full(len(truth), np.nan if has_classes else 0.0)

    def around(self, cases: Points, recipe: Recipe) -> Neighbours:
        with part(0):
            rows, distances = self._index.nearest(cases, min(recipe.votes[-1] + 1, len(self._truth)))
        rows = np.maximum(rows, 0)  # a case that is infinitely far from everything finds no row
        return Neighbours(rows, np.minimum(distances, 1e100), self._truth[rows], self.radii(rows[:, : recipe.covers]))

    def radii(self, centres: Ints) -> Floats:
        new = np.unique(centres[np.isnan(self._radii[centres])])
        if len(new) and self._labels is not None:
            with part(0):
                enemies, reaches = self._index.nearest(self._points[new], 1, unlike=self._labels[new])
            self._radii[new] = np.where(enemies < 0, 0.0, np.minimum(reaches, 1e100))[:, 0]
        return self._radii[centres]


def blur_of(distances: Floats) -> float:
    typical = np.median(distances[:, [min(9, distances.shape[1] - 1), -1]], axis=0)
    return float(BLUR * typical[0] + 0.01 * typical[1]) or float(0.01 * distances.mean()) or 1.0


def kernel_weights(distances: Floats, k: int) -> Floats:
    """(d_{K+1} − d_i)/(d_{K+1} − d_1) for the K nearest rows, else 0. If they all tie, every row in that tie gets 1."""
    edge = distances[:, min(k, distances.shape[1] - 1), None]
    width = edge - distances[:, :1]
    return np.where(width > 0, np.maximum(edge - distances, 0) / np.where(width > 0, width, 1), distances == edge)


def gather(found: Neighbours, recipe: Recipe, priors: Floats) -> Surroundings:
    """`priors` are the classes' shares, and empty for a number."""
    cases, classes = len(found.rows), len(priors)
    weights = [kernel_weights(found.distances, k) for k in recipe.votes]
    if not classes:
        means = [(own * found.truth).sum(axis=1) / own.sum(axis=1) for own in weights]
        gaps = np.abs(found.truth - means[-1][:, None])
        return Surroundings(np.array(means)[:, None], (weights[-1] * gaps).sum(axis=1) / weights[-1].sum(axis=1))
    labels = found.truth.astype(np.int64)
    cells = (labels * cases + np.arange(cases)[:, None]).ravel()
    votes = np.array([np.bincount(cells, own.ravel(), classes * cases) for own in weights])
    geometry, isolation = np.empty((NEAR + 1, classes, cases)), np.empty(cases)
    radii = np.ascontiguousarray(found.radii)
    _measure(labels, found.distances, radii, recipe.near_rows, recipe.blur, geometry, isolation, np.empty(classes))
    logs = np.log(np.concatenate([votes.reshape(-1, classes, cases) + priors[:, None] / 2, geometry]))
    return Surroundings(logs, np.log(isolation))


@kernel
def _measure(
    labels: Ints,
    distances: Floats,
    radii: Floats,
    near_rows: int,
    blur: float,
    pieces: Floats,
    isolation: Floats,
    seen: Floats,
) -> None:
    """The ratios whose logs are the evidence. A class with no row among those found lies just beyond them."""
    for case in range(len(labels)):
        own, of_case = distances[case], pieces[:, :, case]
        furthest, edge = own[-1], own[min(radii.shape[1], len(own) - 1)]
        for label in range(len(seen)):
            seen[label], of_case[MARGIN, label], of_case[HOLDING, label] = 0.0, edge, 0.5
            of_case[NEAREST, label], of_case[NEAR, label] = furthest, 0.0
        rival, least_margin = furthest, edge
        for place in range(len(own)):
            label = labels[case, place]
            of_case[NEAREST, label] = min(of_case[NEAREST, label], own[place])
            if label != labels[case, 0]:
                rival = min(rival, own[place])
            if seen[label] < near_rows:
                seen[label] += 1
                of_case[NEAR, label] += own[place]
            if place < radii.shape[1]:
                margin = own[place] - radii[case, place]
                of_case[HOLDING, label] += margin < 0
                of_case[MARGIN, label], least_margin = min(of_case[MARGIN, label], margin), min(least_margin, margin)
        for label in range(len(seen)):
            mean = (of_case[NEAR, label] + (near_rows - seen[label]) * furthest) / near_rows
            of_case[MARGIN, label] = 1 / (1 + 2 * (of_case[MARGIN, label] - least_margin) / (own[0] + rival + blur))
            of_case[NEAREST, label] = (furthest + blur) / (of_case[NEAREST, label] + blur)
            of_case[NEAR, label] = (furthest + blur) / (mean + blur)
        isolation[case] = (own[0] / blur + 1) * (rival / blur + 1)
