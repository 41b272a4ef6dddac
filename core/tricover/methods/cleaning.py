"""Editing the training rows: Tomek links and consistent subsets."""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.distance.points import Points
from tricover.distance.search.index import Index, misread_in_turn
from tricover.methods.votes import neighbours_of_own_rows
from tricover.progress import part
from tricover.records import record
from tricover.settings.study import Cleaning

KEPT = 0
REDUNDANT = -1  # left out of the consistent subset


@record("cleaned", "fates links conflicts")
@dataclass(frozen=True, eq=False)
class Cleaned:
    fates: Ints  # (rows,) KEPT, REDUNDANT, or the Tomek round that removed the row, from 1
    links: Ints  # (links, 3) the two rows and the round
    conflicts: Ints  # rows that the subset cannot label rightly: a row of another class lies at distance 0


def clean(points: Points, labels: Ints, ranks: Ints, settings: Cleaning) -> Cleaned:
    """`ranks` orders the classes, largest first."""
    fates: Ints = np.zeros(len(labels), np.int32)
    links: Ints = np.empty((0, 3), np.intp)
    conflicts: Ints = np.empty(0, np.intp)
    if settings.tomek != "off":
        with part(0.5):
            rounds = len(labels) if settings.rounds == "auto" else settings.rounds
            fates, links = remove_tomek_links(
                points, labels, ranks if settings.tomek == "larger-class" else None, rounds
            )
    if settings.subset != "off":
        rows = np.flatnonzero(fates == KEPT)
        with part(0.0):
            kept, wrong = consistent_subset(points[rows], labels[rows], settings.subset == "hart")
        fates[rows[~kept]], conflicts = REDUNDANT, rows[wrong]
    return Cleaned(fates, links, conflicts)


def remove_tomek_links(points: Points, labels: Ints, ranks: Ints | None, rounds: int) -> tuple[Ints, Ints]:
    """With `ranks`, only the row of the larger class goes. A link that holds a class's last row stays."""
    fates, nearest = np.zeros(len(labels), np.int32), np.full(len(labels), -1)
    left = np.bincount(labels)
    links: list[tuple[int, int, int]] = []
    for round_number in range(1, rounds + 1):
        rows = np.flatnonzero(fates == KEPT)
        if len(rows) < 2:
            break
        stale = np.flatnonzero((nearest[rows] < 0) | (fates[nearest[rows]] != KEPT))
        nearest[rows[stale]] = rows[neighbours_of_own_rows(Index(points[rows]), stale, 1)[0][:, 0]]
        others = nearest[rows]
        linked = (nearest[others] == rows) & (labels[others] != labels[rows]) & (rows < others)
        before = len(links)
        for pair in zip(rows[linked].tolist(), others[linked].tolist(), strict=True):
            going = list(pair) if ranks is None else [min(pair, key=lambda row: ranks[labels[row]])]
            if left[labels[going]].min() > 1:
                left[labels[going]] -= 1
                fates[going] = round_number
                links.append((*pair, round_number))
        if len(links) == before:
            break
    return fates, np.array(links, np.intp).reshape(-1, 3)


def consistent_subset(points: Points, labels: Ints, one_at_a_time: bool) -> tuple[Flags, Flags]:
    """Flags for the subset, and for the rows that 1-NN on it still labels wrongly."""
    count = len(labels)
    members = np.unique(labels, return_index=True)[1]
    nearest, distances = np.full(count, count), np.full(count, np.inf)
    # Hart's rule is sequential, so only a block at a time can be brought up to date by the search.
    size = max(512, count // 64) if one_at_a_time else count
    blocks = [slice(start, start + size) for start in range(0, count, size)]
    known = [0] * len(blocks)
    while min(known) < len(members):
        for number, block in enumerate(blocks):
            if known[number] == len(members):
                continue
            _update_nearest(points, np.sort(members[known[number] :]), block, nearest, distances)
            known[number] = len(members)
            if one_at_a_time:
                wrong = misread_in_turn(points, labels, block, nearest, distances)
            else:
                wrong = np.flatnonzero((labels[nearest] != labels) & (distances > 0))
            members = np.concatenate([members, wrong])
    return np.isin(np.arange(count), members), labels[nearest] != labels


def _update_nearest(points: Points, newcomers: Ints, block: slice, nearest: Ints, distances: Floats) -> None:
    positions, scores = Index(points[newcomers]).nearest(points[block], 1, within=distances[block])
    found, score = newcomers[positions[:, 0]], scores[:, 0]
    nearer = (score < distances[block]) | ((score == distances[block]) & (found < nearest[block]))
    nearest[block][nearer], distances[block][nearer] = found[nearer], score[nearer]
