"""Curves and trees that score one output: a class against the rest, or a numeric target."""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.learners.plus.learners.bins import Bins
from tricover.learners.plus.learners.trees import Trees
from tricover.records import record


@record("plus-learner", "intercept curves trees")
@dataclass(frozen=True, eq=False)
class Learner:
    intercept: float
    curves: Floats  # by bin; each has the mean 0
    trees: tuple[Trees, ...]

    def scores(self, bins: Bins, binned: Ints) -> Floats:
        """(rows,) log-odds, or standardised predictions."""
        scores = np.full(binned.shape[1], self.intercept)
        if len(binned):
            scores += np.cumsum(self._heights(bins, binned), axis=0)[-1]  # unlike `sum`, in one order for any batch
        for trees in self.trees:
            trees.add_scores(bins, binned, scores)
        return scores

    def lifts(self, bins: Bins) -> list[Floats]:
        return [trees.lifts(bins) for trees in self.trees]

    def effects(self, bins: Bins, binned: Ints, lifts: list[Floats]) -> Floats:
        """(columns, rows): the score, less its mean when that column alone takes the training rows' values."""
        effects = self._heights(bins, binned)
        for trees, own in zip(self.trees, lifts, strict=True):
            trees.add_effects(bins, binned, own, effects)
        return effects

    def _heights(self, bins: Bins, binned: Ints) -> Floats:
        return self.curves.take(binned + bins.starts[:-1, None]).astype(np.float64)


def mean_learner(learners: list[Learner], bins: Bins, factors: Floats) -> Learner:
    """The mean of the learners over `bins.of(factors > 0)`, with each column's effects multiplied by its factor."""
    count, by_bin = len(learners), factors[bins.owners]
    trees = [trees.shrunk(bins, factors) for learner in learners for trees in learner.trees if factors.any()]
    return Learner(
        intercept=sum(learner.intercept for learner in learners) / count,
        curves=(by_bin * np.mean([learner.curves for learner in learners], axis=0))[by_bin > 0].astype(np.float32),
        trees=tuple(each.times(1 / count) for each in trees),
    )
