"""The three distances: the user's, one weighted by relevance, and one between the attributes' learned effects.

An attribute whose scaling or table the user set keeps it in all three, and likewise a weight. Whatever is learned is
scaled to the spread that the same attributes have in the user's distance, so a set weight keeps its meaning.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.distance.metric import Metric, Ranks, as_shares
from tricover.distance.points import Points
from tricover.methods.plus.learners.effects import Effects, Learned, learn_effects
from tricover.progress import advance, part
from tricover.records import record
from tricover.table.attributes import Attribute

SPREAD_CELLS = 400_000  # of the sample that measures spreads
RELEVANT_ATTRIBUTES = 32  # at most
DOUBT = 3.0  # standard errors taken off each relevance: one noise column does more harm than a weak one does good
LEAST_RELEVANCE = 0.01  # of the largest
RELEVANCE_POWER = 0.35
RANK_SHARE = 0.5  # a learned scaling lies this far from the z-score toward the rank
KNOTS = 256
SHOWN_EFFECTS = 8  # these get a coordinate of their own
SUM_WEIGHT = 2.0


@record("plus-scaling", "attribute knots heights")
@dataclass(frozen=True, eq=False)
class Scaling:
    """A learned scaling of one number."""

    attribute: int
    knots: Floats
    heights: Floats


@record("plus-space", "factors scalings effects slots effect_scale")
@dataclass(frozen=True, eq=False)
class Space:
    """A distance, as changes to the user's. With `effects`, it has further coordinates that stand for attributes."""

    factors: Floats  # (attributes,) on each attribute's part of the user's distance; 0 removes it
    scalings: tuple[Scaling, ...] = ()
    effects: Effects | None = None
    slots: Ints | None = None  # (contrasts, binned attributes): from 1, the effects that are coordinates
    effect_scale: float = 1.0


class Embedding:
    """Places rows in a space, and splits their distances among the attributes."""

    def __init__(self, space: Space, metric: Metric) -> None:
        self.space = space
        self._metric = _changed(metric, space.factors, space.scalings)

    def place(self, values: Floats, folds: Ints | None = None) -> Points:
        """`folds` are the inner folds of training rows; new cases have none."""
        advance()
        points = self._metric.place(values)
        if self.space.effects is None or self.space.slots is None:
            return points
        learned = _coordinates(self.space.effects, self.space.slots, values, folds)
        scales = np.append(points.scales, np.full(learned.shape[1], self.space.effect_scale))
        return Points(np.hstack([points.numbers, learned]), scales, points.codes, points.tables)

    def shares(self, case: Floats, values: Floats, folds: Ints) -> Floats:
        """(attributes,) shares of the squared distances from `case` (1, attributes) to some training rows."""
        totals = self._metric.terms(self._metric.place(case), self._metric.place(values)).sum(axis=0)
        effects, slots = self.space.effects, self.space.slots
        if effects is not None and slots is not None:
            squares = (effects.each(values, folds) - effects.each(case, None)) ** 2
            sums = (_coordinates(effects, slots, values, folds) - _coordinates(effects, slots, case, None)) ** 2
            # A sum belongs to all attributes: each takes a part in proportion to the squared gap in its effect.
            parts = sums[:, : len(slots)] / np.maximum(squares.sum(axis=2), 1e-200)
            terms = squares * (parts[:, :, None] + (slots > 0))
            totals[effects.bins.columns] += terms.sum(axis=(0, 1)) * self.space.effect_scale**2
        return as_shares(totals)


def _coordinates(effects: Effects, slots: Ints, values: Floats, folds: Ints | None) -> Floats:
    """(rows, coordinates): each contrast's sum of effects, then the largest single effects."""
    measured = effects.measure(values, folds, slots)
    sums = np.cumsum(measured, axis=2)[:, :, -1]  # unlike `sum`, in the same order for any batch
    return np.hstack([SUM_WEIGHT * sums, measured[:, np.nonzero(slots)[0], slots[slots > 0]]])


def _changed(metric: Metric, factors: Floats, scalings: Sequence[Scaling]) -> Metric:
    if not scalings and (factors == 1).all():
        return metric
    numbers, categories = factors[metric.numbers] > 0, factors[metric.categories] > 0
    kept = metric.numbers[numbers]
    scales = metric.scales[numbers]
    ranked = [
        replace(ranks, place=int(numbers[: ranks.place].sum())) for ranks in metric.ranked if numbers[ranks.place]
    ]
    for scaling in scalings:
        place = int(kept.searchsorted(scaling.attribute))
        ranked.append(Ranks(place, scaling.knots, scaling.heights))
        scales[place] = 1.0
    return replace(
        metric,
        numbers=kept,
        medians=metric.medians[numbers],
        scales=scales * factors[kept],
        ranked=tuple(ranked),
        categories=metric.categories[categories],
        tables=tuple(table for table, used in zip(metric.tables, categories, strict=True) if used),
        weights=(metric.weights * factors[metric.categories])[categories],
    )


def spreads(metric: Metric, values: Floats) -> Floats:
    """(attributes,) each attribute's part of half the mean squared distance between two rows: a number's variance."""
    advance()
    points = metric.place(values)
    others = np.random.default_rng(0).permutation(len(values))
    totals = metric.terms(points, points[others]).mean(axis=0) / 2
    totals[metric.numbers] = np.clip((points.numbers - points.numbers[0]) * metric.scales, -1e140, 1e140).var(axis=0)
    return np.asarray(totals)


def _scaling(attribute: int, column: Floats) -> Scaling:
    """Half z-score, half standardised rank: outliers are drawn in, yet gaps still count."""
    known = np.sort(column[~np.isnan(column)])
    knots = np.unique(known[np.linspace(0, len(known) - 1, KNOTS).astype(int)])
    ranks = (known.searchsorted(knots) + known.searchsorted(knots, "right")) / (2 * len(known))
    width = known[-1] - known[0]
    z_scores = (knots - known[0]) / width / np.std((known - known[0]) / width)
    return Scaling(attribute, knots, (1 - RANK_SHARE) * z_scores + RANK_SHARE * np.sqrt(12) * ranks)


def _ratios(wanted: Floats, actual: Floats) -> Floats:
    """The factors that turn `actual` spreads into `wanted` ones."""
    return np.asarray(np.sqrt(wanted) / np.sqrt(np.where(actual > 0, actual, np.inf)))


def _target_spreads(worth: Floats, free: Flags, own_spreads: Floats) -> Floats:
    """The spread of the `free` attributes, shared out anew by relevance."""
    worth = worth * free
    strengths = (worth * (worth > LEAST_RELEVANCE * worth.max(initial=0))) ** (2 * RELEVANCE_POWER)
    strengths[np.argsort(-strengths, kind="stable")[RELEVANT_ATTRIBUTES:]] = 0
    return as_shares(strengths) * float(own_spreads[free].sum())


def _effect_space(learned: Learned, factors: Floats, spread: float, sample: Floats) -> Space:
    shown = np.zeros(learned.spreads.shape, bool)
    shown.flat[np.argsort(-learned.spreads, axis=None, kind="stable")[:SHOWN_EFFECTS]] = True
    slots = np.cumsum(shown, axis=1) * shown
    actual = float(_coordinates(learned.effects, slots, sample[:256], None).var(axis=0).sum())
    return Space(factors, (), learned.effects, slots, float(np.sqrt(spread / actual)) if actual > 1e-18 else 0.0)


def fit_spaces(
    attributes: Sequence[Attribute], values: Floats, labels: Ints, classes: int, metric: Metric, seed: int
) -> tuple[Space, Space, Space]:
    """The user's distance, the one by relevance, and the one by effects."""
    used = np.array([attribute.weight > 0 for attribute in attributes], bool)
    free_weight = np.array([attribute.settings.weight == "auto" for attribute in attributes], bool)
    shapes = [each.settings.scaling if each.is_number else each.settings.table for each in attributes]
    free = free_weight & np.array([shape == "auto" for shape in shapes], bool)
    reweighted_only = free_weight & ~free
    with part(0.5 if reweighted_only.any() else 1.0):
        learned = learn_effects(attributes, values, labels, classes, free, seed)
    worth = learned.worth(DOUBT)
    if reweighted_only.any():  # their effects may not enter a distance, but their weights are to be learned
        with part(0.5):
            worth = learn_effects(attributes, values, labels, classes, used, seed).worth(DOUBT)

    sample = values[:: len(values) // int(np.clip(SPREAD_CELLS // max(len(attributes), 1), 100, 8000)) + 1]
    own_spreads = spreads(metric, sample)
    targets = _target_spreads(worth, free_weight, own_spreads)
    rescaled = metric.numbers[(free & (targets > 0))[metric.numbers]]
    scalings = tuple(_scaling(int(attribute), values[:, attribute]) for attribute in rescaled)
    sample = values[:: len(values) // 8000 + 1]
    factors = np.where(
        free_weight, _ratios(targets, spreads(_changed(metric, 1.0 * (targets > 0), scalings), sample)), 1.0
    )
    scalings = tuple(scaling for scaling in scalings if factors[scaling.attribute] > 0)
    effect_spread = float(targets[free].sum() or own_spreads[free].sum())
    return (
        Space(np.ones(len(attributes))),
        Space(factors, scalings),
        _effect_space(learned, factors * ~free, effect_spread, sample[:: len(sample) // 256 + 1]),
    )
