"""Each attribute's effect on the log-odds of a class, learned so that no training row sees its own label.

A *contrast* splits the classes in two. It has one scorer per inner fold, fitted without that fold. A training row is
measured by the scorer that never saw it, and a new case by the mean of all.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.methods.plus.learners.bins import Bins, fit_bins
from tricover.methods.plus.learners.curves import add_curves, fit_curves
from tricover.methods.plus.learners.softmax import regress
from tricover.methods.plus.learners.trees import Trees, fit_trees
from tricover.progress import advance
from tricover.records import record
from tricover.table.attributes import Attribute

FOLDS = 5
CONTRASTS = 6  # at most
CURVE_SHARE = 0.5  # the trees start from this share of the curves
SAMPLE_ROWS = 40_000  # over all contrasts, as are the cells
SAMPLE_CELLS = 8_000_000
LEAST_SAMPLE_ROWS = 500
CHUNK_CELLS = 500_000
USUAL_TREE_WEIGHT = 0.7
WEIGHT_PENALTY = 20.0  # holds the weights of curves and trees near the usual ones where rows are few


@record("plus-learner", "intercept curves trees")
@dataclass(frozen=True, eq=False)
class Learner:
    intercept: float
    curves: Floats
    trees: Trees


@record("plus-effects", "bins sides scorers")
@dataclass(frozen=True, eq=False)
class Effects:
    bins: Bins
    sides: Flags  # (contrasts, classes) the classes that each contrast scores high
    scorers: tuple[tuple[Learner, ...], ...]  # by contrast, then by the inner fold left out

    def measure(self, values: Floats, folds: Ints | None, slots: Ints) -> Floats:
        """(rows, contrasts, columns): the effect of `bins.columns[j]` is added to column `slots[contrast, j]`.

        Column 0 also takes the intercept, so a contrast's columns sum to its log-odds.
        `folds` (rows,) are the inner folds of training rows, or None for new cases.
        """
        effects = np.zeros((len(values), len(self.scorers), int(slots.max(initial=0)) + 1))
        size = int(np.clip(CHUNK_CELLS // max(values.shape[1], 1), 1, 2048))
        for fold in range(FOLDS) if folds is not None else [None]:
            wanted = np.arange(len(values)) if folds is None else np.flatnonzero(folds == fold)
            for start in range(0, len(wanted), size):
                rows = wanted[start : start + size]
                binned = self.bins.encode(values[rows])
                for contrast, scorers in enumerate(self.scorers):
                    advance()
                    chosen = scorers if fold is None else scorers[fold : fold + 1]
                    effects[rows, contrast] = self._mean_effects(chosen, binned, slots[contrast], effects.shape[2])
        return effects

    def _mean_effects(self, scorers: Sequence[Learner], binned: Ints, slots: Ints, columns: int) -> Floats:
        effects = np.zeros((binned.shape[1], columns))
        for scorer in scorers:
            effects[:, 0] += scorer.intercept
            add_curves(binned, self.bins.counts, scorer.curves, slots, effects)
            scorer.trees.add_effects(self.bins, binned, slots, effects)
        return effects / len(scorers)

    def each(self, values: Floats, folds: Ints | None) -> Floats:
        """(rows, contrasts, binned attributes): every effect on its own."""
        slots = np.tile(np.arange(1, len(self.bins.columns) + 1), (len(self.scorers), 1))
        return self.measure(values, folds, slots)[:, :, 1:]

    def errors(self, values: Floats, labels: Ints, folds: Ints) -> Floats:
        """(rows,) how far the scorers miss each training row, from 0 to 1."""
        slots = np.zeros((len(self.scorers), len(self.bins.columns)), np.int64)
        chances = (1 + np.tanh(self.measure(values, folds, slots)[:, :, 0] / 2)) / 2
        return np.asarray(np.abs(self.sides.T[labels] - chances).mean(axis=1))


@dataclass(frozen=True, eq=False)
class Learned:
    effects: Effects
    spreads: Floats  # (contrasts, binned attributes) the variance of each effect
    agreement: Floats  # (attributes,) the covariance of an attribute's effects with labels that they never saw
    errors: Floats  # (attributes,) its standard error

    def worth(self, doubt: float) -> Floats:
        """The agreement less `doubt` standard errors, so that noise gets 0."""
        return np.maximum(self.agreement - doubt * self.errors, 0)


def places_in_class(labels: Ints) -> Ints:
    """Each row's place among the rows of its class."""
    sizes = np.bincount(labels)
    ranks = np.empty(len(labels), np.intp)
    ranks[np.argsort(labels, kind="stable")] = np.arange(len(labels)) - np.repeat(np.cumsum(sizes) - sizes, sizes)
    return ranks


def inner_folds(labels: Ints) -> Ints:
    """Stratified, in a scrambled order: dealt in turn, adjacent twins would make every fold a copy of the others."""
    keys = np.arange(1, len(labels) + 1, dtype=np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    order = np.argsort((keys ^ (keys >> np.uint64(31))) * np.uint64(0xBF58476D1CE4E5B9))
    folds = np.empty(len(labels), np.intp)
    folds[order] = (places_in_class(labels[order]) + labels[order]) % FOLDS
    return folds


def _balanced_sample(labels: Ints, folds: Ints, most: int) -> Ints:
    """About `most` rows, evenly spaced through each class and fold. Small classes are kept whole."""
    groups = labels * FOLDS + folds
    sizes = np.bincount(groups)
    ordered = np.sort(sizes)
    cap = max(np.max((most - np.cumsum(ordered) + ordered) // np.arange(len(sizes), 0, -1)), 1)
    return np.flatnonzero(places_in_class(groups) * cap % sizes[groups] < cap)


def _sides(bins: Bins, binned: Ints, labels: Ints, classes: int) -> Flags:
    """One class against the rest, or, for many classes, halves along the main axes on which the classes differ."""
    sizes = np.bincount(labels, minlength=classes)
    present = np.flatnonzero(sizes)
    if len(present) <= CONTRASTS:
        return np.equal.outer(present[1:] if len(present) <= 2 else present, np.arange(classes))
    profiles = np.zeros((classes, max(len(binned), CONTRASTS)))
    for place, codes in enumerate(binned):
        column = codes == 1 if bins.is_category[place] else codes
        profiles[:, place] = np.bincount(labels, (column - column.mean()) / (column.std() or 1.0), classes)
    profiles /= np.sqrt(np.maximum(sizes, 1))[:, None]
    axes = np.linalg.eigh(profiles @ profiles.T)[1].T[::-1][:CONTRASTS]
    return np.asarray(axes * np.sign(axes[:, :1]) > 0)


def _fit_scorer(bins: Bins, binned: Ints, target: Flags, seed: int) -> Learner:
    intercept = float(np.log((target.sum() + 0.5) / ((~target).sum() + 0.5)))
    curves, sums, gains = fit_curves(bins, binned, target, intercept)
    trees = fit_trees(bins, binned, target, intercept + CURVE_SHARE * sums, gains, seed)
    return Learner(intercept + float(trees.steps[trees.roots].sum()), (CURVE_SHARE * curves).astype(np.float32), trees)


def _tempered(scorers: Sequence[Learner], bins: Bins, binned: Ints, target: Flags, folds: Ints) -> tuple[Learner, ...]:
    """Weigh the curves and the trees by how well each did on held-out rows. On noisy data the trees count little."""
    columns = np.zeros((2, len(target), 3))
    for fold, scorer in enumerate(scorers):
        held_out, slots = binned.compress(folds == fold, axis=1), np.zeros(len(binned), np.int64)
        parts = np.tile([0.0, scorer.intercept, 1.0], (held_out.shape[1], 1))
        add_curves(held_out, bins.counts, scorer.curves, slots, parts)
        scorer.trees.add_effects(bins, held_out, slots + 1, parts)
        columns[1, folds == fold] = parts
    penalties, usual = np.array([WEIGHT_PENALTY, WEIGHT_PENALTY, 0.1]), np.array([1.0, USUAL_TREE_WEIGHT, 0.0])
    curves, trees, shift = regress(columns, 1 * target, np.ones(len(target)), usual > 0, penalties, usual).tolist()
    return tuple(
        Learner(
            trees * each.intercept + shift, curves * each.curves, replace(each.trees, steps=trees * each.trees.steps)
        )
        for each in scorers
    )


def learn_effects(
    attributes: Sequence[Attribute], values: Floats, labels: Ints, classes: int, wanted: Flags, seed: int
) -> Learned:
    """Learn from the `wanted` attributes of a bounded sample. This counts as the whole current `progress.part`."""
    present = len(np.unique(labels))
    most = min(SAMPLE_ROWS, SAMPLE_CELLS // max(len(attributes), 1)) // (1 if present <= 2 else min(present, CONTRASTS))
    folds = inner_folds(labels)
    sample = _balanced_sample(labels, folds, max(most, LEAST_SAMPLE_ROWS))
    if len(sample) < len(labels):
        values, labels, folds = values[sample], labels[sample], folds[sample]
    bins = fit_bins(attributes, values, wanted & (len(labels) >= FOLDS and present > 1))
    binned = bins.encode(values)
    sides = _sides(bins, binned, labels, classes)
    seeds = np.random.default_rng(seed).integers(2**31, size=(len(sides), FOLDS))
    scorers: list[list[Learner]] = [[] for _ in sides]
    for fold in range(FOLDS):
        kept = folds != fold
        rest = binned.compress(kept, axis=1)
        for contrast, side in enumerate(sides):
            scorers[contrast].append(_fit_scorer(bins, rest, side[labels[kept]], int(seeds[contrast, fold])))
            advance(1 / seeds.size)
    tempered = [_tempered(row, bins, binned, side[labels], folds) for row, side in zip(scorers, sides, strict=True)]
    effects = Effects(bins, sides, tuple(tempered))

    held_out = effects.each(values, folds)
    held_out -= held_out.mean(axis=0)
    targets = sides.T[labels] - sides.T[labels].mean(axis=0)
    products = np.einsum("rca,rc->ra", held_out, targets)
    agreement, errors = np.zeros((2, len(attributes)))
    agreement[bins.columns], errors[bins.columns] = products.mean(axis=0), products.std(axis=0) / np.sqrt(len(labels))
    return Learned(effects, np.einsum("rca,rca->ca", held_out, held_out) / len(labels), agreement, errors)
