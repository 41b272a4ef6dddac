"""A method's decision regions: its prediction at the middle of every cell of a grid on a plane, as a raster.

Predicting needs a neighbour search and is slow, whereas deciding is fast. So the two are apart: `predict_grid` serves
any losses and any K up to `max_k`, and only the methods of `GridPredictions` run again when those change.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from tricover.arrays import Flags, Ints
from tricover.decision.loss import Answers
from tricover.decision.rule import DecisionRule
from tricover.learners.learner import Learner
from tricover.models.predictor import Predictor
from tricover.prediction import Prediction
from tricover.scoring.cases import Cases
from tricover.scoring.policy import Policy
from tricover.text import tr
from tricover.views.charts.chart import CLEAR, Colour, Gradient, Layer, Shading
from tricover.views.charts.keys import TargetKeys
from tricover.views.charts.planes import CellGrid, Plane, used_attributes

MAX_CELLS = 48_000  # about 270 × 180
MAX_NUMBERS_HELD = 3_000_000  # bounds memory: the cells × the attributes, neighbours or losses of each

# With more attributes than this the search can skip few rows, so its time grows with cells × rows × attributes.
FEW_ATTRIBUTES = 3
MAX_SEARCH_STEPS = 4e9  # bounds that product
MIN_CELLS = 2_400  # 60 × 40, however long the search takes


def affordable_cells(policy: Policy, max_k: int) -> int:
    """Return how many cells a grid can have within the bounds on memory and time."""
    metric = policy.model.metric
    losses_per_cell = len(policy.loss.classes)
    if policy.columns_read:  # each cell has a loss matrix of its own
        losses_per_cell *= len(policy.loss.actions)
    n_cells = min(MAX_NUMBERS_HELD / max(metric.n_attributes, max_k, losses_per_cell), MAX_CELLS)

    n_used_attributes = len(used_attributes(metric))
    if n_used_attributes > FEW_ATTRIBUTES:
        steps_per_cell = len(policy.model.kept_rows) * n_used_attributes
        n_cells = min(n_cells, max(MAX_SEARCH_STEPS / steps_per_cell, MIN_CELLS))
    return int(n_cells)


class PredictionRequest(NamedTuple):
    """What to predict at every cell. It is hashable, so that it can be the key of a cache."""

    predictor: Predictor
    learner: type[Learner] | None  # None for a baseline, which needs no search
    max_k: int
    marks_far: bool  # whether to find the cells that lie far from every training row


def predict_grid(plane: Plane, grid: CellGrid, request: PredictionRequest) -> "GridPredictions":
    """Predict the case at the middle of every cell, with each of the learner's methods."""
    X = plane.cases_at(*grid.middles())
    predictions = {}
    if request.learner is not None:
        predictions = request.predictor.predict_methods(X, [request.learner], request.max_k)
    is_far = request.predictor.is_far(X) if request.marks_far else None
    return GridPredictions(plane, grid, predictions, is_far)


@dataclass(frozen=True, eq=False)
class GridPredictions:
    """One learner's predictions for the cells of a grid, and the rasters that can be made of them.

    Where a method takes a `case`, that is the one through which the plane goes. It supplies whatever else the losses
    and overrides read.
    """

    plane: Plane
    grid: CellGrid
    predictions: dict[str, Prediction]  # by method
    is_far: Flags | None  # (cells,)

    def actions(self, policy: Policy, case: Cases, keys: Sequence[Layer]) -> Shading:
        """Return each cell's action. `keys` has one entry for each action."""
        return self._shading(self._answers(policy, case), keys)

    def numbers(self, policy: Policy, case: Cases, target: TargetKeys) -> Gradient:
        """Return each cell's predicted number. It has a quintile's own colour at the middle of that quintile."""
        edges = target.bin_edges
        assert edges is not None
        stops = (edges[:-1] + edges[1:]) / 2 if len(edges) > 1 else edges
        colours = tuple(key.colour for key in target.keys)
        cells = self.grid.reshaped(self._answers(policy, case))
        return Gradient(tr("Prediction"), "ink", cells, *self.grid.window, stops, colours)

    def probability(self, policy: Policy, case: Cases, label: int) -> Gradient:
        """Return each cell's probability of the class `label`."""
        rule = self._rule(policy, case)
        proba = rule.proba_in_use(self._prediction(policy, rule), policy.k)
        assert proba is not None
        cells = self.grid.reshaped(proba[:, label])

        class_titles = policy.loss.class_titles
        colours: tuple[Colour | None, ...] = (None, label)
        if len(class_titles) == 2:  # a diverging scale, which is transparent at 50%
            colours = (1 - label, None, label)
        stops = np.linspace(0, 1, len(colours))
        name = tr("Probability of “{name}”", name=class_titles[label])
        return Gradient(name, label, cells, *self.grid.window, stops, colours, is_share=True)

    def regions(self, class_titles: Sequence[str]) -> Shading:
        """Return each cell's region: one class, several, or CLEAR where no cover reaches."""
        prediction = next(iter(self.predictions.values()))  # every method of the covers has the same regions
        assert prediction.margins is not None and prediction.regions is not None
        keys = [Layer(tr("Region: {name}", name=title), label) for label, title in enumerate(class_titles)]
        overlap_index = len(keys)
        keys.append(Layer(tr("Covered by several classes"), "muted"))

        n_covering_classes = (prediction.margins <= 0).sum(axis=1)
        key_indices = prediction.regions.astype(np.intp)
        key_indices[n_covering_classes == 0] = CLEAR
        key_indices[n_covering_classes > 1] = overlap_index
        return self._shading(key_indices, keys)

    def _answers(self, policy: Policy, case: Cases) -> Answers:
        """Decide the cells (cells,). They are no batch of real cases, so each is decided alone, at the fixed prices."""
        rule = self._rule(policy, case)
        return rule.decide(self._prediction(policy, rule), policy.k, alone=True)

    def _rule(self, policy: Policy, case: Cases) -> DecisionRule:
        """Return the rule for the cells. A loss formula or an override may read the plane's own attributes."""
        if policy.has_one_rule:
            return policy.rule_for(case)
        X = self.plane.cases_at(*self.grid.middles(), template=case.values[0])
        return policy.rule_for(case.varied(policy.dataset.schema, X))

    def _prediction(self, policy: Policy, rule: DecisionRule) -> Prediction:
        if policy.method.baseline is None:
            prediction = self.predictions[policy.method_name]
        else:
            prediction = policy.method.baseline(rule, policy.model.prior, self.grid.n_x * self.grid.n_y)
        return replace(prediction, is_far=self.is_far)

    def _shading(self, key_indices: Ints, keys: Sequence[Layer]) -> Shading:
        cells = self.grid.reshaped(key_indices.astype(np.int16))
        return Shading("", "ink", cells, *self.grid.window, tuple(keys))
