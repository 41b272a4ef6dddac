"""Editing the training rows before the learners see them: Tomek links, and the condensed nearest neighbour rule.

A Tomek link is a pair of rows of different classes, each the other's nearest neighbour. Unlike imbalanced-learn, links
are removed round after round, since removing some makes others, and a class never loses its last row.

Condensing keeps a consistent subset: one on which 1-NN labels every training row rightly. It starts with one row of
each class and adds the rows that it mislabels, either all at once or, by Hart's rule, one at a time.
"""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.distance.points import Points
from tricover.distance.search.index import Index, condense_block
from tricover.learners.votes import leave_one_out_neighbours
from tricover.progress import part
from tricover.records import record
from tricover.settings.cleaning import Cleaning

KEPT = 0
REDUNDANT = -1  # left out of the consistent subset

# Hart's rule is sequential, so the search can only bring one block of rows at a time up to date. The size of the blocks
# changes the time, but not the subset.
MIN_BLOCK_ROWS = 512
MAX_BLOCKS = 64


@record("cleaned", "fates links conflicts")
@dataclass(frozen=True, eq=False)
class Cleaned:
    """What cleaning did. Rows are positions among the training rows."""

    fates: Ints  # (rows,) KEPT, REDUNDANT, or the round of Tomek links that removed the row, from 1
    links: Ints  # (links, 3) the two rows and the round
    conflicts: Ints  # rows that no subset can label rightly, since a row of another class lies at distance 0


def clean(points: Points, labels: Ints, class_ranks: Ints, settings: Cleaning) -> Cleaned:
    """Clean rows of the classes `labels` (rows,). `class_ranks` (classes,) orders the classes, largest first."""
    fates: Ints = np.zeros(len(labels), np.int32)
    links: Ints = np.empty((0, 3), np.intp)
    conflicts: Ints = np.empty(0, np.intp)
    if settings.tomek != "off":
        max_rounds = len(labels) if settings.rounds == "auto" else settings.rounds
        ranks = class_ranks if settings.tomek == "larger-class" else None
        with part(0.5):
            fates, links = remove_tomek_links(points, labels, ranks, max_rounds)
    if settings.subset != "off":
        rows = np.flatnonzero(fates == KEPT)
        with part(0.0):
            is_member, is_mislabelled = consistent_subset(points[rows], labels[rows], settings.subset == "hart")
        fates[rows[~is_member]] = REDUNDANT
        conflicts = rows[is_mislabelled]
    return Cleaned(fates, links, conflicts)


def remove_tomek_links(points: Points, labels: Ints, class_ranks: Ints | None, max_rounds: int) -> tuple[Ints, Ints]:
    """Return `Cleaned.fates` and `Cleaned.links`. With `class_ranks`, only the row of the larger class goes."""
    fates = np.zeros(len(labels), np.int32)
    nearest = np.full(len(labels), -1)
    class_sizes = np.bincount(labels)
    links: list[tuple[int, int, int]] = []
    for round_number in range(1, max_rounds + 1):
        n_links_before = len(links)
        for pair in _find_links(points, labels, fates, nearest):
            removed = list(pair)
            if class_ranks is not None:
                removed = [min(pair, key=lambda row: class_ranks[labels[row]])]
            if class_sizes[labels[removed]].min() > 1:
                class_sizes[labels[removed]] -= 1
                fates[removed] = round_number
                links.append((*pair, round_number))
        if len(links) == n_links_before:
            break
    return fates, np.array(links, np.intp).reshape(-1, 3)


def _find_links(points: Points, labels: Ints, fates: Ints, nearest: Ints) -> list[tuple[int, int]]:
    """Return the links among the rows still kept. `nearest` (rows,) is searched again only where it is out of date."""
    rows = np.flatnonzero(fates == KEPT)
    if len(rows) < 2:
        return []
    outdated = np.flatnonzero((nearest[rows] < 0) | (fates[nearest[rows]] != KEPT))
    neighbours, _ = leave_one_out_neighbours(Index(points[rows]), outdated, 1)
    nearest[rows[outdated]] = rows[neighbours[:, 0]]

    partners = nearest[rows]
    is_mutual = nearest[partners] == rows
    is_link = is_mutual & (labels[partners] != labels[rows]) & (rows < partners)
    return list(zip(rows[is_link].tolist(), partners[is_link].tolist(), strict=True))


def consistent_subset(points: Points, labels: Ints, one_at_a_time: bool) -> tuple[Flags, Flags]:
    """Return which rows are in the subset, and which 1-NN on it still mislabels; both are (rows,)."""
    n_rows = len(labels)
    _, members = np.unique(labels, return_index=True)
    nearest = np.full(n_rows, n_rows)  # each row's nearest member so far
    distances = np.full(n_rows, np.inf)

    block_size = max(MIN_BLOCK_ROWS, n_rows // MAX_BLOCKS) if one_at_a_time else n_rows
    blocks = [slice(start, start + block_size) for start in range(0, n_rows, block_size)]
    n_members_compared = [0] * len(blocks)
    while min(n_members_compared) < len(members):
        for number, block in enumerate(blocks):
            new_members = members[n_members_compared[number] :]
            if not len(new_members):
                continue
            _update_nearest(points, np.sort(new_members), block, nearest, distances)
            n_members_compared[number] = len(members)
            if one_at_a_time:
                mislabelled = condense_block(points, labels, block, nearest, distances)
            else:
                mislabelled = np.flatnonzero((labels[nearest] != labels) & (distances > 0))
            members = np.concatenate([members, mislabelled])
    return np.isin(np.arange(n_rows), members), labels[nearest] != labels


def _update_nearest(points: Points, new_members: Ints, block: slice, nearest: Ints, distances: Floats) -> None:
    """Update a block of `nearest` and `distances` (rows,) in place. Of equally near members, the earlier row wins."""
    positions, found_distances = Index(points[new_members]).nearest(points[block], 1, max_scores=distances[block])
    candidates = new_members[positions[:, 0]]
    candidate_distances = found_distances[:, 0]
    wins_tie = (candidate_distances == distances[block]) & (candidates < nearest[block])
    is_nearer = (candidate_distances < distances[block]) | wins_tie
    nearest[block][is_nearer] = candidates[is_nearer]
    distances[block][is_nearer] = candidate_distances[is_nearer]
