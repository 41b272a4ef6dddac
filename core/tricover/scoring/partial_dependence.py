"""Partial dependence: the model's mean estimate if every case had a given value of one attribute.

    PD(v) = (1 / n) × Σ_i f(x_i with the attribute set to v)

The mean is over a seeded sample of the training rows, where the textbook takes all of them. f gives the probabilities
of the classes, or the predicted number. For a method that has neither, f is the indicator of each action, so that PD
is the action's rate.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats
from tricover.features.attribute import Attribute
from tricover.scoring.cases import Cases
from tricover.scoring.policy import Policy
from tricover.scoring.value_grid import bulk_grid, value_grid
from tricover.scoring.what_if import DecisionInput, with_values
from tricover.studies.results import Results

MAX_SAMPLE_ROWS = 200
MIN_SAMPLE_ROWS = 10
MAX_RANKED_CASES = 10_000  # enough to place the quantiles of a small sample
MAX_CELLS = 2_000_000  # of the edited copies; a wide table gets a smaller sample


@dataclass(frozen=True, eq=False)
class PartialDependence:
    grid: Floats  # (values,) rising numbers, or positions of levels, in the user's order if there is one
    means: Floats  # (values, outputs) for each class, each action, or the one predicted number
    is_of_actions: bool  # the outputs are the actions' rates

    def most_affected_outputs(self, count: int) -> list[int]:
        """Return up to `count` outputs whose means range most widely, in their own order."""
        ranges = np.ptp(self.means, axis=0)
        return sorted(np.argsort(-ranges, kind="stable")[:count].tolist())


class WeightedSample(NamedTuple):
    """Cases to average over."""

    cases: Cases
    weights: Floats | None = None  # (cases,) how many rows each stands for, in proportion


def partial_dependence(policy: Policy, attribute_index: int, max_grid_size: int) -> PartialDependence | None:
    """Return the partial dependence on one attribute, or None if no training row has a value of it."""
    edited = DecisionInput(policy.dataset.schema.attributes[attribute_index], attribute_index)
    grid = value_grid(edited.attribute, edited.in_training(policy), max_grid_size)
    return _dependence_on_grid(policy, edited, grid, None)


def bulk_partial_dependence(
    policy: Policy, attribute_index: int, max_grid_size: int, sample: WeightedSample | None = None
) -> PartialDependence | None:
    """Return the same over the bulk of a number's values, so that one huge value does not flatten a plot.

    The mean is over `sample`, or else over the `training_sample`.
    """
    edited = DecisionInput(policy.dataset.schema.attributes[attribute_index], attribute_index)
    grid = bulk_grid(edited.attribute, edited.in_training(policy), max_grid_size)
    return _dependence_on_grid(policy, edited, grid, sample)


def _dependence_on_grid(
    policy: Policy, edited: DecisionInput, grid: Floats, sample: WeightedSample | None
) -> PartialDependence | None:
    if not len(grid):
        return None
    if not edited.attribute.is_number:
        grid = _in_stated_order(edited.attribute, grid)

    if sample is None:
        sample = WeightedSample(training_sample(policy, len(grid)))
    decisions = policy.decide(with_values(sample.cases, edited, grid), alone=True, in_full=False)
    is_of_actions = False
    if policy.loss.task == "regress":
        estimates = decisions.answers.astype(float)
    elif decisions.probabilities is not None and policy.method.has_probabilities:
        estimates = decisions.probabilities
    else:
        estimates = np.eye(len(policy.loss.actions))[decisions.answers]
        is_of_actions = True
    estimates_by_value = estimates.reshape(len(grid), len(sample.cases.values), -1)
    means = np.average(estimates_by_value, axis=1, weights=sample.weights)
    return PartialDependence(grid, means, is_of_actions)


def _in_stated_order(attribute: Attribute, grid: Floats) -> Floats:
    """Sort positions of levels (values,) as the attribute's settings list them. Unlisted levels go last."""
    rank_of_level = {level: rank for rank, level in enumerate(attribute.settings.levels)}
    ranks = [rank_of_level.get(attribute.levels[int(position)], len(rank_of_level)) for position in grid]
    return grid[np.argsort(ranks, kind="stable")]


def training_sample(policy: Policy, grid_size: int, max_rows: int = MAX_SAMPLE_ROWS) -> Cases:
    """Return a seeded sample of the training rows, small enough to be copied for each of `grid_size` values."""
    training_rows = policy.model.training_rows
    cells_per_row = len(policy.dataset.schema.attributes) * grid_size
    n_rows = int(np.clip(MAX_CELLS // cells_per_row, MIN_SAMPLE_ROWS, min(max_rows, MAX_SAMPLE_ROWS)))
    rows = np.random.default_rng(0).choice(training_rows, min(n_rows, len(training_rows)), replace=False)
    return policy.training_cases(rows)


def systematic_sample(results: Results, policy: Policy, n_rows: int) -> WeightedSample:
    """Return `n_rows` tested rows, taken at even steps along their sorted held-out estimates.

    So few rows drawn at random could have a mean estimate far from that of the table. Of two classes, the risk of the
    rarer one may lie in a handful of rows. So half of the steps are even in that risk instead of in the rows
    (importance sampling), and each row is weighted by the inverse of its chance to be taken.
    """
    cases = results.sampled_cases(MAX_RANKED_CASES)
    estimates = results.outcomes[policy.method_name].answers[cases]
    chances = np.full(len(cases), 1 / len(cases))
    if policy.method.has_probabilities and len(policy.loss.classes) == 2:
        proba = results.probabilities(policy.method_name)
        assert proba is not None
        rarer_class = proba[cases].sum(axis=0).argmin()
        estimates = proba[cases, rarer_class]
        if estimates.any():
            chances = (chances + estimates / estimates.sum()) / 2

    order = np.argsort(estimates, kind="stable")
    steps = (np.arange(n_rows) + 0.5) / n_rows
    taken = order[np.searchsorted(np.cumsum(chances[order]), steps)]
    return WeightedSample(policy.training_cases(results.cases[cases[taken]]), 1 / chances[taken])
