"""The reasons for an estimate: attribution by replacing one attribute at a time with the training rows' values.

    effect of attribute j = f(x) − mean over training rows r of f(x with x_j replaced by r_j)

The textbook scores every such copy, which would cost a search for each. Here the effect on the logits is

    (base_coef + projection_coef) × the base models' effect + fading_j × the stacker's unexplained logits

The base models' effect is exact, and the part of the neighbour logits that the base scores predict moves with it. The
unexplained part belongs to the case's own neighbourhood, so it fades as a replaced value carries the case out of that:
fading_j is the mean of t / (t + h) over a few training rows, where t is attribute j's term in the distance to the row,
and h is a fraction of the terms' sum for the last neighbour.

An attribute with a direction cannot move the neighbour logits, so its effect is base_coef × the base models' effect.
"""

from functools import cached_property

import numpy as np

from tricover.arrays import Floats, sum_in_order
from tricover.distance.norm import NORMS
from tricover.distance.points import Points
from tricover.learners.plus.fitting import PlusModel
from tricover.learners.plus.forward_pass import ForwardPass, Search
from tricover.learners.plus.metric import LearnedMetric


class Explainer:
    """Works out the effects of a model that uses some attributes. It has `training_points` if it has a distance."""

    def __init__(self, model: PlusModel, training_points: Points | None) -> None:
        self._model = model
        self._training_points = training_points

    def effects(self, forward: ForwardPass, label: int | None) -> Floats:
        """Return the effects, in the shape that `PlusPredictor.explained` describes. An absent class has none."""
        target = self._model.target
        logit_effects = self._logit_effects(forward)
        logit_effects[:, self._model.reliance == 0] = 0
        if not target.n_classes:
            return np.asarray(logit_effects[0].T * target.scale)
        if label is not None:  # a model that uses some attribute has seen both classes
            return np.asarray((logit_effects[label] - logit_effects[1 - label]).T)

        effects = np.zeros((len(forward.estimates), target.n_classes, len(self._model.reliance)))
        effects[:, target.present_classes] = logit_effects.transpose(2, 0, 1)
        return effects

    def _logit_effects(self, forward: ForwardPass) -> Floats:
        """Return how much each value raises each output's logit, as (n_outputs, n_attributes, n_cases)."""
        stacker = self._model.stacker
        effects = self._base_effects(forward)
        effects *= self._base_coefs[:, None]

        learned_metric = self._model.learned_metric
        if learned_metric is None or forward.search is None or self._training_points is None:
            return effects
        fading = self._fading(forward.search, learned_metric)
        unexplained_logits = stacker.unexplained_logits(forward.base_scores, forward.neighbour_logits)
        effects[:, learned_metric.columns] += fading * unexplained_logits[:, None]
        return effects

    def _base_effects(self, forward: ForwardPass) -> Floats:
        """Return the effects (n_outputs, n_attributes, n_cases) on the base scores."""
        ensemble = self._model.ensemble
        n_outputs, n_cases = forward.base_scores.shape
        effects = np.zeros((n_outputs, len(self._model.reliance), n_cases))
        first_output = n_outputs - len(ensemble.models)  # Of two classes, only the second has a model.
        for index, model in enumerate(ensemble.models):
            model_effects = model.effects(ensemble.bins, forward.X_binned, self._leaf_effects[index])
            effects[first_output + index, ensemble.bins.columns] = model_effects
        for cell_effect, scores in zip(self._model.cell_effects, forward.cell_scores, strict=True):
            # Their mean is about 0. Like any interaction, a pair counts in full for both of its attributes.
            effects[first_output + cell_effect.output, list(cell_effect.attributes)] += scores
        return effects

    def _fading(self, search: Search, learned_metric: LearnedMetric) -> Floats:
        """Return the fraction (n_metric_columns, n_cases) of the unexplained logits that a replaced value removes."""
        params = self._model.params.effects
        metric = learned_metric.metric
        last_distances = search.neighbours.distances[:, -1:] + self._model.featurizer.epsilon
        half_fade_terms = params.half_fade_distance * NORMS[metric.norm].terms(last_distances)

        def fading_toward(references: Points) -> Floats:
            terms = metric.terms(search.points, references)
            return np.asarray(terms / (terms + half_fade_terms))

        references = self._reference_points
        if len(search.points) == 1:  # one case pairs with all of the rows at once. `cumsum` adds them in order.
            total_fading = fading_toward(references).cumsum(axis=0)[-1:]
        else:
            total_fading = sum_in_order(fading_toward(references[row : row + 1]) for row in range(len(references)))
        return np.asarray(total_fading.T / params.n_reference_rows)

    @cached_property
    def _base_coefs(self) -> Floats:
        """What each attribute's effect on the base scores counts (n_attributes,)."""
        stacker = self._model.stacker
        coefs = np.full(len(self._model.reliance), stacker.base_coef + stacker.projection_coef)
        for constraint in self._model.ensemble.bins.constraints:
            coefs[constraint.attribute] = stacker.base_coef
        return coefs

    @cached_property
    def _reference_points(self) -> Points:
        """The few training rows, evenly spaced, over which the fading is averaged."""
        assert self._training_points is not None
        n_rows = self._model.params.effects.n_reference_rows
        return self._training_points[np.linspace(0, len(self._training_points) - 1, n_rows).astype(int)]

    @cached_property
    def _leaf_effects(self) -> list[list[Floats]]:
        ensemble = self._model.ensemble
        return [model.leaf_effects(ensemble.bins) for model in ensemble.models]
