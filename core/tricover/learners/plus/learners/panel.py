"""The learners of all outputs, with the attributes that tell nothing taken out of them."""

from dataclasses import dataclass, replace

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.learners.plus.folds import inner_folds, strata_of, weighted_sample
from tricover.learners.plus.learners.bins import Bins, fit_bins
from tricover.learners.plus.learners.learner import Learner, mean_learner
from tricover.learners.plus.learners.lesson import Lesson
from tricover.learners.plus.learners.teaching import fit_learners
from tricover.learners.plus.learners.worth import SQUARES, tally, worth_of
from tricover.learners.plus.params import PlusParams
from tricover.learners.training_set import TrainingSet
from tricover.progress import part
from tricover.records import record

SAMPLE_CELLS = 8_000_000  # over all outputs
LEAST_ROWS = 1000
MOST_TREES, LEAST_TREES = 150, 30  # for each fold and output; many outputs get fewer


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


def learn(training: TrainingSet, params: PlusParams) -> Learned:
    """`training.y` holds two classes or more with none empty, or standardised numbers.

    This counts as the whole current `progress.part`.
    """
    width, strata, folds = len(training.attributes), strata_of(training), inner_folds(training)
    outputs = training.n_classes if training.n_classes > 2 else 1
    most = max(min(params.max_sample_rows, SAMPLE_CELLS // max(width, 1)) // outputs, LEAST_ROWS, 10 * outputs)
    rows, weights = weighted_sample(1 / np.bincount(strata)[strata], most)
    values, truth = training.X[rows], training.y[rows]
    targets = np.equal.outer(np.arange(training.n_classes)[-outputs:], truth) if training.n_classes else truth[None]
    targets = targets.astype(np.float64)
    bins = fit_bins(training, values)
    own_folds = np.unique(folds[rows], return_inverse=True)[1]
    lesson = Lesson(bins, bins.encode(values), own_folds, weights, targets[0], training.n_classes > 0)
    sizes, certainty = np.zeros((2, width))
    if not len(bins.columns) or not own_folds.any():
        learners = tuple(Learner(0.0, np.zeros(len(bins.tops), np.float32), ()) for _ in targets)
        return Learned(Panel(bins, learners), folds, rows, weights, 0 * targets, 1.0, sizes, certainty)

    lesson = lesson.allowing_for(None if training.groups is None else training.groups[rows])
    trees = int(np.clip(2 * MOST_TREES // outputs, LEAST_TREES, MOST_TREES))
    fitted, held_out, tallies = [], np.empty(targets.shape), np.zeros((SQUARES + 1, len(bins.columns) + 1))
    for output, target in enumerate(targets):
        own = replace(lesson, target=target)
        with part(1 / outputs):
            by_fold, held_out[output] = fit_learners(own, trees, [training.seed, output])
        fitted.append(by_fold)
        # The scores allow for the sampling of the rows, but the tallies are over the rows as sampled.
        tallies += tally(own, by_fold, held_out[output] + own.start - own.start_of(weights))
    factors, certainty[bins.columns] = worth_of(tallies, lesson.repeats)
    factors[[training.attributes[column].settings.weight != "auto" for column in bins.columns]] = 1.0
    sizes[bins.columns] = np.sqrt(tallies[SQUARES, :-1] / len(rows)).round(9) * factors
    panel = Panel(bins.of(factors > 0), tuple(mean_learner(by_fold, bins, factors) for by_fold in fitted))
    return Learned(panel, folds, rows, weights, held_out * factors.any(), lesson.repeats, sizes, certainty)
