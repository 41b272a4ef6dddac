"""Boosted trees, which find the thresholds and interactions that curves miss.

They are oblivious: all nodes of one level ask the same question. So a tree is a small table, in which an attribute
can be averaged out exactly. That gives the reasons, and removes an attribute without a second fit.
"""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats, Ints, kernel
from tricover.learners.plus.learners.bins import Bins
from tricover.records import record

RANKS = 255  # at most, in a column; as a cut, it asks nothing


@record("plus-trees", "ranks columns cuts leaves")
@dataclass(frozen=True, eq=False)
class Trees:
    ranks: Ints  # by bin: its place in the order that the cuts follow
    columns: Ints  # (trees, depth)
    cuts: Ints  # (trees, depth): a rank above the cut sets that level's bit in the number of the leaf
    leaves: Floats  # (trees, leaves)

    def add_scores(self, bins: Bins, binned: Ints, scores: Floats) -> None:
        reached = np.empty(len(scores), np.uint8)
        _add_scores(ranks_of(self.ranks, bins, binned), self.columns, self.cuts, self.leaves, reached, scores)

    def lifts(self, bins: Bins) -> Floats:
        """(trees, leaves, depth): how far each leaf lies above its mean over the values of that level's column."""
        return self._averaged(bins, np.ones(len(bins.columns)))[1]

    def add_effects(self, bins: Bins, binned: Ints, lifts: Floats, effects: Floats) -> None:
        """Add to `effects` (columns, rows)."""
        reached = np.empty(binned.shape[1], np.uint8)
        _add_lifts(ranks_of(self.ranks, bins, binned), self.columns, self.cuts, lifts, reached, effects)

    def times(self, factor: float) -> "Trees":
        return Trees(self.ranks, self.columns, self.cuts, self.leaves * np.float32(factor))

    def shrunk(self, bins: Bins, factors: Floats) -> "Trees":
        """The trees over `bins.of(factors > 0)`, with each column's lifts multiplied by its factor."""
        kept, leaves = factors > 0, self._averaged(bins, factors)[0]
        columns = np.maximum(np.cumsum(kept) - 1, 0)[self.columns]
        cuts = np.where(kept[self.columns], self.cuts, RANKS).astype(np.uint8)
        return Trees(self.ranks[kept[bins.owners]], columns.astype(np.int32), cuts, leaves)

    def _averaged(self, bins: Bins, factors: Floats) -> tuple[Floats, Floats]:
        leaves, lifts = self.leaves.copy(), np.zeros((*self.leaves.shape, self.cuts.shape[1]), np.float32)
        work = np.zeros((2, leaves.shape[1]))
        _average(bins.starts, self.ranks, bins.shares, self.columns, self.cuts, leaves, factors, lifts, work)
        return leaves, lifts


def ranks_of(ranks: Ints, bins: Bins, binned: Ints) -> Ints:
    """(columns, rows)."""
    ranked = np.empty(binned.shape, np.uint8)
    _look_up(ranks, bins.starts, binned, ranked)
    return ranked


@kernel
def _look_up(ranks: Ints, starts: Ints, binned: Ints, ranked: Ints) -> None:
    for column in range(len(binned)):
        own = ranks[starts[column] :]
        for row in range(binned.shape[1]):
            ranked[column, row] = own[binned[column, row]]


@kernel
def descend(ranked: Ints, columns: Ints, cuts: Ints, reached: Ints) -> None:
    for row in range(len(reached)):
        reached[row] = 0
    for level in range(len(columns)):
        ranks, cut, bit = ranked[columns[level]], cuts[level], np.uint8(1 << level)
        for row in range(len(reached)):
            reached[row] |= bit if ranks[row] > cut else np.uint8(0)


@kernel
def _add_scores(ranked: Ints, columns: Ints, cuts: Ints, leaves: Floats, reached: Ints, scores: Floats) -> None:
    for tree in range(len(leaves)):
        descend(ranked, columns[tree], cuts[tree], reached)
        for row in range(len(scores)):
            scores[row] += leaves[tree, reached[row]]


@kernel
def _add_lifts(ranked: Ints, columns: Ints, cuts: Ints, lifts: Floats, reached: Ints, effects: Floats) -> None:
    for tree in range(len(lifts)):
        descend(ranked, columns[tree], cuts[tree], reached)
        for level in range(columns.shape[1]):
            own = effects[columns[tree, level]]
            for row in range(len(reached)):
                own[row] += lifts[tree, reached[row], level]


@kernel
def _average(
    starts: Ints,
    ranks: Ints,
    shares: Floats,
    columns: Ints,
    cuts: Ints,
    leaves: Floats,
    factors: Floats,
    lifts: Floats,
    work: Floats,
) -> None:
    """Fill `lifts`, and shrink them in `leaves` by the columns' `factors`.

    A column that a tree asks about twice is handled at its first level.
    """
    chances, means = work[0], work[1]
    for tree in range(len(leaves)):
        for level in range(columns.shape[1]):
            column, mask = columns[tree, level], 0
            for other in range(columns.shape[1]):
                mask |= (columns[tree, other] == column) << other
            if mask & ((1 << level) - 1):
                continue
            for leaf in range(leaves.shape[1]):
                chances[leaf], means[leaf] = 0.0, 0.0
            for code in range(starts[column], starts[column + 1]):
                bits = 0
                for other in range(columns.shape[1]):
                    bits |= (ranks[code] > cuts[tree, other]) << other
                chances[bits & mask] += shares[code]
            for leaf in range(leaves.shape[1]):
                means[leaf & ~mask] += chances[leaf & mask] * leaves[tree, leaf]
            for leaf in range(leaves.shape[1]):
                lifts[tree, leaf, level] = leaves[tree, leaf] - means[leaf & ~mask]
                leaves[tree, leaf] = means[leaf & ~mask] + factors[column] * lifts[tree, leaf, level]
