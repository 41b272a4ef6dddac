"""What each attribute is worth on held-out rows, and so how much of its effects to keep."""

from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats, kernel
from tricover.learners.plus.learners.learner import Learner
from tricover.learners.plus.learners.lesson import Lesson
from tricover.learners.plus.learners.link import chance

# Gains are in held-out log-likelihood. Noise gains g at most once in e^g.
LEAST_GAIN = 0.2
FULL_GAIN = 2.0  # this much more, and the effects are kept whole
LONE_DOUBT = 2.5  # standard errors by which an attribute goes with the target, if it is to stay without a gain
OVERALL_DOUBT = 2.0  # and by which all together must, if any is to stay

AGREEMENT, BY_CHANCE, LONE_AGREEMENT, LONE_BY_CHANCE, SQUARES = range(5)


class Worth(NamedTuple):
    factors: Floats  # (columns,) from 0, which takes the column out, to 1
    certainty: Floats  # (columns,) that it tells something, in standard errors


def worth_of(tallies: Floats, repeats: float) -> Worth:
    """An attribute stays if the others do worse without it, or if it clearly tells something that they tell too."""
    agreement, by_chance, lone_agreement, lone_by_chance, _ = tallies / repeats
    gains = (agreement - by_chance / 2).round(6)[:-1]
    helps = (agreement / np.sqrt(by_chance + 1e-300)).round(6)
    alone = (lone_agreement / np.sqrt(lone_by_chance + 1e-300)).round(6)
    # The more of the columns look like noise, the likelier it is that a small gain is luck.
    idle, clear = (gains <= 0) & (alone[:-1] < 1), (gains > FULL_GAIN) | (alone[:-1] > LONE_DOUBT + 1)
    odds = (np.count_nonzero(idle) + 1) / (np.count_nonzero(clear) + 1)
    doubt = max(round(float(np.log(odds)), 6), LEAST_GAIN)
    clearness = np.maximum((gains - doubt) / FULL_GAIN, alone[:-1] - np.sqrt(LONE_DOUBT**2 + 2 * doubt))
    certainty = np.sqrt(np.maximum(np.square(np.maximum(helps, alone)[:-1].clip(0)) - 6 * doubt, 0))
    return Worth(np.sqrt(clearness.clip(0, 1)) * (alone[-1] > OVERALL_DOUBT), certainty)


def tally(lesson: Lesson, learners: list[Learner], scores: Floats) -> Floats:
    """(5, columns + 1): the sums of `_add_up` for each column's held-out effects, and last for their sum."""
    tallies, bins = np.zeros((SQUARES + 1, len(lesson.binned) + 1)), lesson.bins
    noise = 1.0 if lesson.is_class else max(float(np.mean(np.square(lesson.target - scores))), 1e-9)
    for fold, learner in enumerate(learners):
        own = lesson.folds == fold
        effects = learner.effects(bins, lesson.binned.compress(own, axis=1), learner.lifts(bins))
        effects = np.vstack([effects, effects.sum(axis=0)])
        _add_up(effects, lesson.target[own], scores[own], lesson.is_class, noise, lesson.target.mean(), tallies)
    tallies[LONE_BY_CHANCE] = tallies[SQUARES] * lesson.target.var()
    return tallies


@kernel
def _add_up(
    effects: Floats, target: Floats, scores: Floats, is_class: bool, noise: float, mean: float, tallies: Floats
) -> None:
    """Effect × error of the score without it; that sum's variance by chance; effect × centred target; effect²."""
    for column in range(len(effects)):
        agreement, by_chance, lone, squares = 0.0, 0.0, 0.0, 0.0
        for row in range(len(target)):
            effect = effects[column, row]
            without = chance(scores[row] - effect) if is_class else scores[row] - effect
            agreement += effect * (target[row] - without)
            by_chance += effect * effect * (without * (1 - without) if is_class else 1.0)
            lone += effect * (target[row] - mean)
            squares += effect * effect
        tallies[AGREEMENT, column] += agreement / noise
        tallies[BY_CHANCE, column] += by_chance / noise
        tallies[LONE_AGREEMENT, column] += lone
        tallies[SQUARES, column] += squares
