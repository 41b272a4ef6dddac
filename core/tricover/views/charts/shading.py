"""What a method does at every point of a plane. The search is apart from the deciding, which another K repeats."""

from dataclasses import dataclass, replace

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.decision.rule import DecisionRule
from tricover.learners.learner import Learner
from tricover.models.predictor import Predictor
from tricover.prediction import Prediction
from tricover.scoring.cases import Cases
from tricover.scoring.policy import Policy
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.charts.cases import action_keys, band_edges, class_keys
from tricover.views.charts.chart import CLEAR, Gradient, Layer, Outlines, Shading
from tricover.views.charts.planes import Mesh, Plane, used_attributes

FEWEST_CELLS, MOST_CELLS = 2_400, 48_000
MOST_NUMBERS = 3_000_000  # held for a grid: its cells × the attributes, neighbours or losses of each
MOST_STEPS = 4e9  # cells × rows × attributes, where there are too many attributes for the search to skip rows


def affordable_cells(policy: Policy, depth: int) -> int:
    metric, loss = policy.model.metric, policy.loss
    losses = len(loss.classes) * (len(loss.actions) if policy.columns_read else 1)
    cells = MOST_NUMBERS / max(metric.attributes, depth, losses)
    if (used := len(used_attributes(metric))) > 3:
        cells = min(cells, max(MOST_STEPS / (len(policy.model.kept_rows) * used), FEWEST_CELLS))
    return int(min(cells, MOST_CELLS))


@dataclass(frozen=True, eq=False)
class Searched:
    """One learner's predictions for every cell of a grid. They serve any losses, and any K up to the search's."""

    plane: Plane
    grid: Mesh
    predictions: dict[str, Prediction]  # by method
    is_far: Flags | None

    def decisions(self, results: Results, policy: Policy, through: Cases) -> Shading | Gradient:
        """Each cell is decided alone, at the capacities' prices, and with the losses of the case `through`."""
        rule = self._rule(policy, through)
        answers = rule.decide(self._prediction(policy, rule), policy.k, alone=True)
        if results.loss.classes:
            return self._shading(answers, action_keys(results.action_loss))
        edges, colours = band_edges(results), tuple(key.colour for key in class_keys(results))
        stops = (edges[:-1] + edges[1:]) / 2 if len(edges) > 1 else edges
        return Gradient(tr("Prediction"), "ink", self._square(answers), *self.grid.window, stops, colours)

    def probability(self, policy: Policy, through: Cases, label: int) -> Gradient:
        rule = self._rule(policy, through)
        proba = rule.proba_in_use(self._prediction(policy, rule), policy.k)
        assert proba is not None
        cells = self._square(proba[:, label])
        titles = policy.loss.class_titles
        colours = (1 - label, None, label) if len(titles) == 2 else (None, label)
        name = tr("Probability of “{name}”", name=titles[label])
        return Gradient(name, label, cells, *self.grid.window, np.linspace(0, 1, len(colours)), colours, is_share=True)

    def regions(self, titles: tuple[str, ...]) -> Shading:
        prediction = next(iter(self.predictions.values()))  # every method of the covers has the same regions
        assert prediction.margins is not None and prediction.regions is not None
        holders = (prediction.margins <= 0).sum(axis=1)
        keys = [Layer(tr("Region: {name}", name=title), label) for label, title in enumerate(titles)]
        cells = np.select([holders == 0, holders > 1], [CLEAR, len(keys)], prediction.regions)
        return self._shading(cells, [*keys, Layer(tr("Covered by several classes"), "muted")])

    def _prediction(self, policy: Policy, rule: DecisionRule) -> Prediction:
        if policy.method.baseline is None:
            prediction = self.predictions[policy.method_name]
        else:
            prediction = policy.method.baseline(rule, policy.model.prior, self.grid.up * self.grid.across)
        return replace(prediction, is_far=self.is_far)

    def _rule(self, policy: Policy, through: Cases) -> DecisionRule:
        if not policy.columns_read and not policy.settings.overrides:
            return policy.rule_for(through)
        values = self.plane.values(*self.grid.middles(), through.values[0])
        return policy.rule_for(through.varied(policy.dataset.schema, values))

    def _square(self, cells: Ints | Floats) -> Ints | Floats:
        return cells.reshape(self.grid.up, self.grid.across)

    def _shading(self, cells: Ints, keys: list[Layer]) -> Shading:
        return Shading("", "ink", self._square(cells.astype(np.int16)), *self.grid.window, tuple(keys))


def search(
    plane: Plane, grid: Mesh, predictor: Predictor, learner: type[Learner] | None, max_k: int, marks_far: bool
) -> Searched:
    X = plane.values(*grid.middles())
    predictions = {} if learner is None else predictor.predict_methods(X, [learner], max_k)
    return Searched(plane, grid, predictions, predictor.is_far(X) if marks_far else None)


def cover_outlines(plane: Plane, predictor: Predictor, chosen: Ints | None = None) -> list[Outlines]:
    """A layer for each class: of all its covers, or of those `chosen` among the model's."""
    assert predictor.covers is not None
    covers = predictor.covers.covers
    model = predictor.model
    chosen = np.arange(len(covers.centres)) if chosen is None else chosen
    cuts, balls = plane.cut(plane.dataset.values[model.kept_rows[covers.centres[chosen]]], covers.radii[chosen])
    labels = covers.labels[chosen[balls]]
    return [
        replace(
            cuts,
            name=tr("Cover"),
            colour=label,
            x=cuts.x[own],
            y=cuts.y[own],
            x_radii=cuts.x_radii[own],
            y_radii=cuts.y_radii[own],
        )
        for label in np.unique(labels).tolist()
        for own in [labels == label]
    ]
