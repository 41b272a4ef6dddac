"""The learners of all outputs, with the attributes that tell nothing taken out of them."""

from dataclasses import dataclass, replace

import numpy as np

from tricover.arrays import Floats, Ints, kernel
from tricover.methods.plus.folds import design_effect, inner_folds, strata_of, weighted_sample
from tricover.methods.plus.learners.bins import Bins, fit_bins
from tricover.methods.plus.learners.learner import Learner, Lesson, fit_learners, mean_learner
from tricover.methods.plus.learners.link import chance
from tricover.methods.training import Training
from tricover.progress import part
from tricover.records import record

SAMPLE_ROWS, SAMPLE_CELLS = 120_000, 8_000_000  # over all outputs
LEAST_ROWS = 1000
MOST_TREES, LEAST_TREES = 150, 30  # for each fold and output; many outputs get fewer
# An attribute stays if it raises the held-out log-likelihood by √rows × LEAST_GAIN. Noise gains g at most once in e^g.
LEAST_GAIN = 0.003
FULL_GAIN = 2.0
LONE_DOUBT = 2.5  # it also stays if it goes with the target by so many standard errors, though others tell the same
OVERALL_DOUBT = 1.3  # none stays unless all together do so by this many


@record("plus-panel", "bins learners")
@dataclass(frozen=True, eq=False)
class Panel:
    bins: Bins
    learners: tuple[Learner, ...]  # one for each class; but only one for two classes, or for a number

    def scores(self, binned: Ints) -> Floats:
        """(learners, rows)."""
        return np.array([learner.scores(self.bins, binned) for learner in self.learners])


@dataclass(frozen=True, eq=False)
class Learned:
    panel: Panel
    folds: Ints  # (training rows,)
    rows: Ints  # those that it learned from
    weights: Floats  # (rows,) undo that sampling
    held_out: Floats  # (learners, rows) scores from before any attribute was taken out, which would flatter them
    repeats: float  # rows that count as one
    sizes: Floats  # (attributes,) the root mean square of each one's effects; 0 if it was taken out
    certainty: Floats  # (attributes,) in standard errors


def learn(training: Training) -> Learned:
    """`training.truth` holds two classes or more with none empty, or standardised numbers.

    This counts as the whole current `progress.part`.
    """
    width, strata, folds = len(training.attributes), strata_of(training), inner_folds(training)
    outputs = training.classes if training.classes > 2 else 1
    most = max(min(SAMPLE_ROWS, SAMPLE_CELLS // max(width, 1)) // outputs, LEAST_ROWS, 10 * outputs)
    rows, weights = weighted_sample(1 / np.bincount(strata)[strata], most)
    values, truth = training.values[rows], training.truth[rows]
    targets = np.equal.outer(np.arange(training.classes)[-outputs:], truth) if training.classes else truth[None]
    targets = targets.astype(np.float64)
    bins = fit_bins(training, values)
    own_folds = np.unique(folds[rows], return_inverse=True)[1]
    lesson = Lesson(bins, bins.encode(values), own_folds, weights, targets[0], training.classes > 0)
    sizes, certainty = np.zeros((2, width))
    if not len(bins.columns) or not own_folds.any():
        learners = tuple(Learner(0.0, np.zeros(len(bins.tops), np.float32), ()) for _ in targets)
        return Learned(Panel(bins, learners), folds, rows, weights, 0 * targets, 1.0, sizes, certainty)

    lesson = _allowing_for_groups(lesson, None if training.groups is None else training.groups[rows])
    fitted, held_out, tallies = [], np.empty(targets.shape), np.zeros((len(bins.columns) + 1, 5))
    for output, target in enumerate(targets):
        with part(1 / outputs):
            own = replace(lesson, target=target)
            trees = int(np.clip(2 * MOST_TREES // outputs, LEAST_TREES, MOST_TREES))
            by_fold, held_out[output] = fit_learners(own, trees, [training.seed, output])
            fitted.append(by_fold)
            tallies += _tallies(own, by_fold, held_out[output])
    helps, alone = (tallies[:, [0, 2]] / np.sqrt(lesson.repeats * tallies[:, [1, 3]] + 1e-300)).round(6).T
    gains = ((tallies[:, 0] - tallies[:, 1] / 2) / lesson.repeats).round(6)
    factors = np.maximum((gains - LEAST_GAIN * np.sqrt(len(rows) / lesson.repeats)) / FULL_GAIN, alone - LONE_DOUBT)
    factors = np.sqrt(factors[:-1].clip(0, 1)) * (alone[-1] > OVERALL_DOUBT)
    factors[[training.attributes[column].settings.weight != "auto" for column in bins.columns]] = 1.0
    kept = factors > 0
    sizes[bins.columns] = np.sqrt(tallies[:-1, 4] / len(rows)).round(9) * factors
    certainty[bins.columns] = np.maximum(helps, alone)[:-1]
    panel = Panel(bins.of(kept), tuple(mean_learner(by_fold, bins, factors) for by_fold in fitted))
    return Learned(panel, folds, rows, weights, held_out * kept.any(), lesson.repeats, sizes, certainty)


def _allowing_for_groups(lesson: Lesson, groups: Ints | None) -> Lesson:
    """Copies of a row tell no more than one does, but rows of one month may. The held-out groups show which it is."""
    most = design_effect(lesson.target, groups)
    if most < 1.3:
        return lesson
    choices = [replace(lesson, repeats=float(repeats)) for repeats in (most, np.sqrt(most), 1.0)]
    misfits = np.array([choice.misfit(choice.curves()[1]) for choice in choices])
    return choices[np.argmax(misfits <= misfits.min() * 1.005)]


def _tallies(lesson: Lesson, learners: list[Learner], scores: Floats) -> Floats:
    """(columns + 1, 5): the sums of `_tally` for each column's held-out effects, and last for the whole scores."""
    tallies, bins = np.zeros((len(lesson.binned) + 1, 5)), lesson.bins
    noise = 1.0 if lesson.is_class else max(float(np.mean(np.square(lesson.target - scores))), 1e-9)
    scores = scores + lesson.start - lesson.start_of(lesson.weights)  # the sums are over the rows as sampled
    given = (lesson.is_class, noise, float(lesson.target.mean()), float(lesson.target.var()))
    for fold, learner in enumerate(learners):
        own = lesson.folds == fold
        effects = learner.effects(bins, lesson.binned.compress(own, axis=1), learner.lifts(bins))
        effects = np.vstack([effects, scores[own]])
        effects -= effects.mean(axis=1, keepdims=True)
        _tally(effects, lesson.target[own], scores[own], *given, tallies)
    return tallies


@kernel
def _tally(
    effects: Floats,
    target: Floats,
    scores: Floats,
    is_class: bool,
    noise: float,
    mean: float,
    variance: float,
    tallies: Floats,
) -> None:
    """Add up effect × error of the score without it, and that sum's variance by chance; the same two with the error
    of the plain mean; and the squared effects.
    """
    for column in range(len(effects)):
        agreement, by_chance, lone, squares = 0.0, 0.0, 0.0, 0.0
        for row in range(len(target)):
            effect = effects[column, row]
            without = chance(scores[row] - effect) if is_class else scores[row] - effect
            agreement += effect * (target[row] - without) / noise
            by_chance += effect * effect * (without * (1 - without) if is_class else 1.0) / noise
            lone += effect * (target[row] - mean)
            squares += effect * effect
        for place, amount in enumerate((agreement, by_chance, lone, squares * variance, squares)):
            tallies[column, place] += amount
