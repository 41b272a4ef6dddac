"""Using a fitted `ctk-plus` or `knn-plus` on cases: estimates, reasons and similar rows."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from tricover.arrays import Flags, Floats, Ints, normalize, sum_in_order
from tricover.distance.norm import NORMS
from tricover.distance.points import Points
from tricover.learners.plus.evidence import Neighbourhood, Neighbours, gather, kernel_weights
from tricover.learners.plus.fitting import PlusModel
from tricover.learners.plus.target import by_output, priors_of
from tricover.learners.training_set import TrainingSet
from tricover.progress import advance

CHUNK_CELLS = 1_000_000
DRAWS = 8  # training rows that show how far a replaced attribute moves a case
REACH = 0.3  # of the distance to the last neighbour: the move at which half of a surprise fades


class Cover(NamedTuple):
    centre: int  # a position among the training rows
    radius: float
    label: int
    distance: float  # of the case from the centre

    @property
    def holds(self) -> bool:
        return self.distance < self.radius


@dataclass(frozen=True, eq=False)
class Similar:
    """The training rows that weigh most in one case's estimate, nearest first; none if no attribute is used."""

    rows: Ints  # positions among the training rows
    distances: Floats  # in the learned distance
    weights: Floats  # each row's share of all the neighbours' votes
    covering: Flags  # whether its cover holds the case and was counted
    shares: Floats  # (attributes,) of the squared distances to these rows
    covers: tuple[Cover, ...]  # those that hold the case, deepest first, or else the nearest; none for a number


class _Weighed(NamedTuple):
    binned: Ints
    scores: Floats  # (outputs, cases) from the learners
    pushes: Floats  # (outputs, cases) from the neighbours
    estimates: Floats
    points: Points | None
    found: Neighbours | None


def _log_odds(totals: Floats, own: Flags) -> Floats:
    """Of the class that `own` flags, against all others. The first axis of both is the classes."""
    rivals = np.where(own, -1e100, totals)
    best = rivals.max(axis=0)
    return np.asarray(
        sum_in_order(totals * own) - best - np.log(sum_in_order(np.exp(np.maximum(rivals - best, -50.0))))
    )


class PlusPredictor:
    """A model joined with the training rows that it was fitted on. It may be shared between threads."""

    def __init__(self, model: PlusModel, training: TrainingSet) -> None:
        self.model, self._training = model, model.target.prepared(training)
        self._priors = priors_of(self._training)
        self._used = np.flatnonzero(model.reliance)
        self._chunk = max(CHUNK_CELLS // (60 + (len(training.attributes) + 8) * max(len(self._priors), 1)), 1)
        if model.space is not None:
            self._points = model.space.transform(training.X)
            self._neighbourhood = Neighbourhood(self._points, self._training.y, training.n_classes > 0)

    def estimates(self, values: Floats) -> Floats:
        """(cases, classes) probabilities; or (cases, 3): the prediction and the ends of its 90% interval.

        `values` is (cases, attributes). This counts as the whole current `progress.part`.
        """
        estimates = np.empty((len(values), self.model.target.classes or 3))
        for chunk in self._chunks(len(values)):
            estimates[chunk] = self._weigh(values[chunk]).estimates
        return estimates

    def effects(self, values: Floats, toward: Ints | None) -> Floats:
        """(cases, attributes): how much each value raises the log-odds of class `toward[case]`, or the prediction,
        against replacing it by the training rows' values.
        """
        return self.explained(values, lambda chunk, _: None if toward is None else toward[chunk])[1]

    def explained(self, values: Floats, toward: Callable[[slice, Floats], Ints | None]) -> tuple[Floats, Floats]:
        """`estimates` and `effects` from one search. `toward` gets some of the cases' positions and estimates."""
        estimates, effects = np.empty((len(values), self.model.target.classes or 3)), np.zeros(values.shape)
        for chunk in self._chunks(len(values)):
            weighed = self._weigh(values[chunk])
            estimates[chunk] = weighed.estimates
            effects[chunk, self._used] = self._effects(weighed, toward(chunk, weighed.estimates)).T
        return estimates, effects

    def similar(self, case: Floats, count: int) -> Similar:
        """At most `count` rows for `case` (attributes,)."""
        model, shares = self.model, np.zeros(len(case))
        if model.space is None:
            return Similar(np.empty(0, np.intp), np.empty(0), np.empty(0), np.empty(0, bool), shares, ())
        point = model.space.transform(case[None])
        found = self._neighbourhood.around(point, model.recipe)
        rows, distances, truth, radii = (array[0] for array in found)
        slopes = model.combiner.slopes[: len(model.recipe.votes)]
        votes = np.array([normalize(kernel_weights(found.distances, k)[0]) for k in model.recipe.votes])
        weights = normalize((slopes if slopes.any() else slopes + 1) @ votes)
        shown = np.flatnonzero(weights)[:count]
        shares[model.space.columns] = model.space.metric.terms(point, self._points[rows[shown]]).sum(axis=0)
        margins = distances[: len(radii)] - radii if model.target.classes else np.empty(0)
        covers = tuple(
            Cover(int(rows[at]), float(radii[at]), int(model.target.present[int(truth[at])]), float(distances[at]))
            for at in np.argsort(margins, kind="stable")[: max(np.count_nonzero(margins < 0), 1)]
        )
        covering = np.isin(shown, np.flatnonzero(margins < 0))
        return Similar(rows[shown], distances[shown], weights[shown], covering, normalize(shares), covers)

    def _chunks(self, cases: int) -> Iterator[slice]:
        for start in range(0, cases, self._chunk):
            yield slice(start, start + self._chunk)
            advance(min(self._chunk, cases - start) / cases)

    def _weigh(self, values: Floats) -> _Weighed:
        model, target = self.model, self.model.target
        binned = model.panel.bins.encode(values)
        scores = by_output(model.panel.scores(binned), len(self._priors))
        isolation: Floats = np.zeros(len(values))
        points, found, pushes = None, None, 0 * scores
        if model.space is not None:
            points = model.space.transform(values)
            found = self._neighbourhood.around(points, model.recipe)
            evidence = gather(found, model.recipe, self._priors)
            pushes, isolation = model.combiner.pushes(evidence), evidence.isolation
        totals = model.combiner.totals(scores, pushes)
        if model.interval is None:
            estimates = target.probabilities(totals)
        else:
            estimates = model.interval.around(totals[0], isolation) * target.unit + target.centre
        return _Weighed(binned, scores, pushes, estimates, points, found)

    def _moves(self, weighed: _Weighed) -> Floats:
        """(outputs, attributes relied on, cases): how much each value raises each output.

        The learners' effects are exact. Of the neighbours' push, the part that echoes the learners moves with them.
        The rest belongs to the case's own surroundings, and fades as far as a replaced value carries it out of them.
        """
        space, panel, combiner = self.model.space, self.model.panel, self.model.combiner
        moves = np.zeros((len(weighed.scores), len(self.model.reliance), len(weighed.estimates)))
        if space is None or weighed.points is None or weighed.found is None:
            return moves[:, :0]
        for own, learner, lifts in zip(moves[-len(panel.learners) :], panel.learners, self._lifts, strict=True):
            own[panel.bins.columns] = learner.effects(panel.bins, weighed.binned, lifts)
        moves *= combiner.trust + combiner.echo
        reach = REACH * NORMS[space.metric.norm].terms(weighed.found.distances[:, -1:] + self.model.recipe.blur)
        draws = np.linspace(0, len(self._points) - 1, DRAWS).astype(int)
        gaps = (space.metric.terms(weighed.points, self._points[row : row + 1]) for row in draws)
        fading = sum_in_order(gap / (gap + reach) for gap in gaps).T / DRAWS
        moves[:, space.columns] += fading * combiner.surprises(weighed.scores, weighed.pushes)[:, None]
        return moves[:, self._used]

    def _effects(self, weighed: _Weighed, toward: Ints | None) -> Floats:
        """(attributes relied on, cases)."""
        moves, target = self._moves(weighed), self.model.target
        if toward is None:
            return np.asarray(moves[0] * target.unit)
        totals = self.model.combiner.totals(weighed.scores, weighed.pushes)[:, None]
        own = np.equal.outer(target.present, toward)[:, None]
        return (_log_odds(totals, own) - _log_odds(totals - moves, own)) * own.any(axis=0)

    @cached_property
    def _lifts(self) -> list[list[Floats]]:
        return [learner.lifts(self.model.panel.bins) for learner in self.model.panel.learners]
