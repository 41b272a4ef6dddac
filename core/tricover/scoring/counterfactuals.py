"""Counterfactual explanations: the smallest change of one value that gives a case another action.

For each input j of a case x, a grid search solves

    minimise |F_j(v) − F_j(x_j)|   subject to   decide(x with x_j = v) ≠ decide(x),

where F_j is the input's empirical distribution function over the training rows, with ties at their mid-rank. The
distance is therefore the share of the training rows that the change passes, which compares inputs in any units.

The usual formulation changes several features at once and looks only at the model. Here one value changes, and each
candidate goes through the whole decision rule, so loss formulas and overrides count. Candidates are decided alone,
so an action with a capacity goes by the study's cut-off.

The result is read as advice. So only `changeable` inputs are searched, and a change must agree with the input's
`overall_effect`, unless it turns the decision through one of the user's overrides.
"""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.progress import advance, part
from tricover.scoring.cases import Cases
from tricover.scoring.changeable import is_changeable
from tricover.scoring.overall_effect import OverallEffect
from tricover.scoring.policy import Policy
from tricover.scoring.value_grid import is_continuous, round_numbers_between, value_grid
from tricover.scoring.what_if import DecisionInput, inputs_of, with_values

MAX_SEARCHED_INPUTS = 60  # of more, those that the model relies on most are searched
MAX_GRID_SIZE = 120  # values of each input
UNORDERED_DISTANCE = 0.5  # another level, or a value for a blank, counts as passing this share of the training rows
RULE_INPUT_PRIORITY = 2.0  # above any reliance, which is a share, so that what the losses or overrides read is first


@dataclass(frozen=True)
class Counterfactual:
    """A change of one input that gives a case another action."""

    input: DecisionInput
    value: float  # the new one
    answer: int  # the action that the case then gets
    distance: float  # the share of the training rows that lie between the old value and the new


def counterfactuals(policy: Policy, case: Cases, answer: int) -> list[Counterfactual]:
    """Return the nearest counterfactual of each input that has one, nearest first. `case` now gets `answer`."""
    nearest_by_input = []
    for edited in searched_inputs(policy)[:MAX_SEARCHED_INPUTS]:
        advance()
        nearest = _InputSearch(policy, case, answer, edited).nearest()
        if nearest is not None:
            nearest_by_input.append(nearest)
    return sorted(nearest_by_input, key=lambda counterfactual: counterfactual.distance)


def searched_inputs(policy: Policy) -> list[DecisionInput]:
    """Return the inputs that may be changed and could change a decision, the likeliest first."""

    def priority(candidate: DecisionInput) -> float:
        if candidate.attribute_index is None or candidate.attribute.name in policy.columns_read:
            return RULE_INPUT_PRIORITY
        return float(policy.reliance[candidate.attribute_index])

    inputs = inputs_of(policy)
    # An outlier in an unused attribute can still mark a case as far, which matters if far cases are deferred.
    if not policy.average_rule.defers_far:
        inputs = [candidate for candidate in inputs if priority(candidate) > 0]
    inputs = [candidate for candidate in inputs if is_changeable(policy, candidate)]
    return sorted(inputs, key=priority, reverse=True)


class _InputSearch:
    """The grid search over one input of one case."""

    def __init__(self, policy: Policy, case: Cases, answer: int, edited: DecisionInput) -> None:
        self.policy = policy
        self.case = case
        self.answer = answer
        self.edited = edited
        self.training_values = edited.in_training(policy)
        self.current_value = float(edited.values_in(case)[0])
        self.overall_effect = OverallEffect(policy, edited, self.training_values, self.current_value, answer)

    def nearest(self) -> Counterfactual | None:
        attribute = self.edited.attribute
        grid = value_grid(attribute, self.training_values, MAX_GRID_SIZE)
        coarse = self._nearest_in(grid)
        if coarse is None or np.isnan(self.current_value) or not is_continuous(attribute, self.training_values):
            return coarse
        # The grid skips round values in a long tail, so the gap before this one is searched again.
        return self._nearest_in(self._finer_grid(grid, coarse.value)) or coarse

    def _finer_grid(self, grid: Floats, new_value: float) -> Floats:
        """Return round numbers between `new_value` and the last value on the way to it that kept the action."""
        is_on_the_way = (grid - self.current_value) * (new_value - grid) > 0
        start = np.clip(self.current_value, self.training_values[0], self.training_values[-1])
        passed = np.append(grid[is_on_the_way], start)
        last_passed = passed[np.abs(passed - new_value).argmin()]
        low, high = sorted((last_passed, new_value))
        return round_numbers_between(self.training_values, low, high, MAX_GRID_SIZE)

    def _nearest_in(self, grid: Floats) -> Counterfactual | None:
        """Return the nearest of the values (values,) that changes the action, if any does."""
        grid = grid[grid != self.current_value]
        if not len(grid):
            return None
        with part(0):
            candidates = with_values(self.case, self.edited, grid)
            answers = self.policy.decide(candidates, alone=True, in_full=False).answers
            is_advisable = self._is_advisable(candidates, grid, answers)
        distances, tie_breakers = self._distances(grid)
        for index in np.lexsort((tie_breakers, distances)):
            if is_advisable[index]:
                return Counterfactual(self.edited, float(grid[index]), int(answers[index]), float(distances[index]))
        return None

    def _is_advisable(self, candidates: Cases, grid: Floats, answers: Ints) -> Flags:
        """Flag the changes that turn the decision, and not against the overall effect. The arrays are (values,)."""
        is_advisable = np.asarray(answers != self.answer)
        is_judged = is_advisable & ~self._changes_override(candidates)
        is_advisable[is_judged] = self.overall_effect.agrees_with(grid[is_judged], answers[is_judged])
        return is_advisable

    def _changes_override(self, candidates: Cases) -> Flags:
        """Flag the candidates (values,) of which the overrides demand something else than of the case."""
        new_overrides = self.policy.rule_for(candidates).overrides
        if new_overrides is None:
            return np.zeros(len(candidates.values), bool)
        return np.asarray(new_overrides != self.policy.rule_for(self.case).overrides)

    def _distances(self, grid: Floats) -> tuple[Floats, Floats]:
        """Return each value's distance (values,), and a key that puts the nearer number or commoner level first."""
        values = np.append(grid, self.current_value)
        n_below = np.searchsorted(self.training_values, values, "left")
        n_up_to = np.searchsorted(self.training_values, values, "right")
        if not self.edited.attribute.is_number or np.isnan(self.current_value):
            counts = (n_up_to - n_below)[:-1]
            return np.full(len(grid), UNORDERED_DISTANCE), -counts.astype(float)
        mid_ranks = (n_below + n_up_to) / (2 * len(self.training_values))
        return np.abs(mid_ranks[:-1] - mid_ranks[-1]), np.abs(grid - self.current_value)
