"""Fitting one output's learners: curves, then trees for as long as they help, then a blend of both."""

import numpy as np

from tricover.arrays import Floats
from tricover.learners.plus.learners.boosting import Booster
from tricover.learners.plus.learners.learner import Learner
from tricover.learners.plus.learners.lesson import Lesson
from tricover.learners.plus.learners.regression import regress
from tricover.learners.plus.learners.worth import tally, worth_of
from tricover.progress import advance

CURVE_SHARE = 0.3  # the trees start from this share of the curves
ROUND = 10  # trees that each fold grows between two looks at the held-out rows
LEAST_PROGRESS = 0.001  # of the held-out misfit, in a round
REVIEW = 2  # after so many rounds, the trees seldom try the columns that have not helped
USUAL_BLEND = (0.4, 0.6)  # of curves and trees
BLEND_PENALTY = 8.0  # holds the blend near the usual one where rows are few


def fit_learners(lesson: Lesson, most_trees: int, seed: list[int]) -> tuple[list[Learner], Floats]:
    """A learner for each fold, fitted without it, and each row's score from the learner that never saw it."""
    curves, curve_scores = lesson.curves()
    start = lesson.start
    tree_scores = start + CURVE_SHARE * (curve_scores - start)
    boosters = [
        Booster(lesson, own, lesson.folds != fold, tree_scores[fold], [*seed, fold]) for fold, own in enumerate(curves)
    ]

    def blended(of_curves: float, of_trees: float, shift: float) -> tuple[list[Learner], Floats]:
        learners = []
        for own, booster in zip(curves, boosters, strict=True):
            heights = own * (of_curves + CURVE_SHARE * of_trees)
            means = lesson.bins.means(heights)
            trees = (booster.trees.times(of_trees),) if of_trees else ()
            learners.append(Learner(shift + float(means.sum()), heights - means[lesson.bins.owners], trees))
        return learners, shift + lesson.held_out(of_curves * (curve_scores - start) + of_trees * (tree_scores - start))

    before, wanted = np.inf, np.ones(len(lesson.binned), bool)
    for turn in range(most_trees // ROUND):
        if turn == REVIEW:
            wanted = worth_of(tally(lesson, *blended(0.0, 1.0, start)), lesson.repeats).factors > 0
        for booster in boosters:
            advance(ROUND / most_trees / len(boosters))
            booster.grow(ROUND, wanted)
        now = lesson.misfit(tree_scores)
        if now >= before * (1 - LEAST_PROGRESS):
            break
        before = now
    return blended(*_blend(lesson, lesson.held_out(curve_scores) - start, lesson.held_out(tree_scores) - start))


def _blend(lesson: Lesson, curves: Floats, trees: Floats) -> list[float]:
    """Weights for the held-out scores of curves and trees, and a shift. On noisy data the trees count little."""
    columns = np.zeros((1 + lesson.is_class, len(curves), 3))
    columns[-1] = np.column_stack([curves, trees, np.ones(len(curves))])
    penalties, usual = np.array([BLEND_PENALTY, BLEND_PENALTY, 0.1]), np.array([*USUAL_BLEND, lesson.start])
    weights = lesson.weights / lesson.repeats
    return [float(x) for x in regress(columns, lesson.target, weights, np.array([True, True, False]), penalties, usual)]
