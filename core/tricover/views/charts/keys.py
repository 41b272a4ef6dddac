"""The names and colours that stand for the target's values and for the actions, alike in every chart."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.actions import ActionLoss
from tricover.decision.loss import LossFunction
from tricover.studies.study import Study
from tricover.text import tr
from tricover.views.amounts import amount
from tricover.views.charts.chart import Colour, Layer

MAX_PREFIXED_ACTIONS = 8  # with more, the legend has room only for the actions' bare names
LOWER_COLOUR = 0  # of what lowers a predicted number
HIGHER_COLOUR = 1
QUINTILE_COLOURS = (6, 0, 2, 1, 4)  # the palette's colours from cool to warm


@dataclass(frozen=True, eq=False)
class TargetKeys:
    """A key for each class, or for each quintile of a numeric target."""

    keys: tuple[Layer, ...]
    bin_edges: Floats | None = None  # (up to 6,) for a number: its distinct quintiles, with the minimum and the maximum

    def indices_of(self, truth: Floats) -> Ints:
        """Return the index among `keys` (rows,) of each true class or number."""
        if self.bin_edges is None:
            return truth.astype(np.intp)
        return np.searchsorted(self.bin_edges[1:-1], truth)


def target_keys(study: Study, loss: LossFunction) -> TargetKeys:
    """Return the keys of the study's target. The `loss` has the classes' display names."""
    if loss.task == "classify":
        return TargetKeys(tuple(Layer(title, label) for label, title in enumerate(loss.class_titles)))

    truth = study.dataset.truth[study.model.training_rows]
    quantile_levels = np.linspace(0, 1, len(QUINTILE_COLOURS) + 1)
    edges = np.unique(np.quantile(truth, quantile_levels, method="nearest"))
    bins = list(pairwise(edges.tolist()))
    if not bins:  # the target is constant
        bins = [(float(edges[0]), float(edges[0]))]
    keys = []
    for (low, high), colour in zip(bins, QUINTILE_COLOURS, strict=False):  # ties leave fewer bins than colours
        keys.append(Layer(f"{amount(low)} … {amount(high)}", colour))
    return TargetKeys(tuple(keys), edges)


def action_keys(loss: ActionLoss) -> list[Layer]:
    """Return a key for each action."""
    keys = []
    for action, title in enumerate(loss.action_titles):
        name = tr("Decision: {name}", name=title) if len(loss.actions) <= MAX_PREFIXED_ACTIONS else title
        keys.append(Layer(name, _action_colour(loss, action)))
    return keys


def _action_colour(loss: ActionLoss, action: int) -> Colour:
    """An action that is right for exactly one class has that class's colour. Any other has a colour of its own."""
    if action == loss.defer:
        return "muted"
    served_classes = np.flatnonzero(loss.right_actions == action)
    if len(served_classes) == 1:
        return int(served_classes[0])
    return len(loss.classes) + action
