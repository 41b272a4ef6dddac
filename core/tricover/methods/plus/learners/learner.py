"""Curves and trees that score one output: a class against the rest, or a numeric target."""

from dataclasses import dataclass, replace

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.methods.plus.learners.bins import Bins
from tricover.methods.plus.learners.boosting import Booster
from tricover.methods.plus.learners.curves import fit_curves
from tricover.methods.plus.learners.link import misfit
from tricover.methods.plus.learners.regression import regress
from tricover.methods.plus.learners.trees import Trees
from tricover.progress import advance
from tricover.records import record

CURVE_SHARE = 0.6  # the trees start from this share of the curves
ROUND = 10  # trees that each fold grows between two looks at the held-out rows
LEAST_PROGRESS = 0.001  # of the held-out misfit, in a round
USUAL_BLEND = (0.4, 0.6)  # of curves and trees
BLEND_PENALTY = 20.0  # holds the blend near the usual one where rows are few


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
        trees=tuple(replace(each, leaves=each.leaves / np.float32(count)) for each in trees),
    )


@dataclass(frozen=True, eq=False)
class Lesson:
    """What one output is learned from."""

    bins: Bins
    binned: Ints  # (columns, rows)
    folds: Ints
    weights: Floats  # undo the sampling of the rows
    target: Floats  # 0 and 1, or standardised numbers
    is_class: bool
    repeats: float = 1.0  # rows that count as one, because they come in groups

    @property
    def start(self) -> float:
        return self.start_of(None)

    def start_of(self, weights: Floats | None) -> float:
        """The score of a model that knows no attribute."""
        mean = float(np.average(self.target, weights=weights))
        return round(float(np.log((mean + 1e-9) / (1 - mean + 1e-9))), 6) if self.is_class else mean

    def curves(self) -> tuple[list[Floats], Floats]:
        """Each fold's curves, and their scores (folds, rows)."""
        scores = np.full((self.folds.max() + 1, len(self.target)), self.start)
        return [
            fit_curves(self.bins, self.binned, self.target, self.folds != fold, own, self.is_class, self.repeats)
            for fold, own in enumerate(scores)
        ], scores

    def held_out(self, scores: Floats) -> Floats:
        return scores[self.folds, np.arange(len(self.folds))]

    def misfit(self, scores: Floats) -> float:
        return misfit(self.target, self.held_out(scores), self.is_class)


def fit_learners(lesson: Lesson, most_trees: int, seed: list[int]) -> tuple[list[Learner], Floats]:
    """A learner for each fold, fitted without it, and each row's score from the learner that never saw it."""
    bins, start = lesson.bins, lesson.start
    curves, curve_scores = lesson.curves()
    tree_scores = start + CURVE_SHARE * (curve_scores - start)
    boosters = [
        Booster(bins, lesson.binned, own, lesson.target, lesson.folds != fold, tree_scores[fold], [*seed, fold])
        for fold, own in enumerate(curves)
    ]
    before = np.inf
    for _ in range(most_trees // ROUND):
        for booster in boosters:
            advance(ROUND / most_trees / len(boosters))
            booster.grow(ROUND, lesson.is_class, lesson.repeats)
        now = lesson.misfit(tree_scores)
        if now >= before * (1 - LEAST_PROGRESS):
            break
        before = now

    held_out = lesson.held_out(curve_scores) - start, lesson.held_out(tree_scores) - start
    of_curves, of_trees, shift = _blend(lesson, *held_out)
    learners = []
    for own, booster in zip(curves, boosters, strict=True):
        heights = own * (of_curves + CURVE_SHARE * of_trees)
        means = bins.means(heights)
        trees = (replace(booster.trees, leaves=booster.trees.leaves * np.float32(of_trees)),) if of_trees else ()
        learners.append(Learner(shift + float(means.sum()), heights - means[bins.owners], trees))
    return learners, of_curves * held_out[0] + of_trees * held_out[1] + shift


def _blend(lesson: Lesson, curves: Floats, trees: Floats) -> list[float]:
    """Weights for the held-out scores of curves and trees, and a shift. On noisy data the trees count little."""
    columns = np.zeros((1 + lesson.is_class, len(curves), 3))
    columns[-1] = np.column_stack([curves, trees, np.ones(len(curves))])
    penalties, usual = np.array([BLEND_PENALTY, BLEND_PENALTY, 0.1]), np.array([*USUAL_BLEND, lesson.start])
    weights = lesson.weights / lesson.repeats
    return [float(x) for x in regress(columns, lesson.target, weights, np.array([True, True, False]), penalties, usual)]
