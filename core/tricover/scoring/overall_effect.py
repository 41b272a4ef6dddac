"""An input's overall effect: its partial dependence, and whether that goes one way.

A curve has a *trend* if a monotone curve explains enough of its variance over the training rows:

    R² = 1 − Σ share × (curve − isotonic regression of the curve)² / Σ share × (curve − mean)²

What-if uses this to leave out changes that turn a decision only through a local irregularity of the model, such as an
approval for earning slightly less. The window uses it to offer directions.
"""

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.scoring.partial_dependence import training_sample
from tricover.scoring.policy import Policy
from tricover.scoring.value_grid import value_grid
from tricover.scoring.what_if import DecisionInput, with_values

MAX_CURVE_POINTS = 24
MAX_CURVE_CASES = 2400  # edited copies of training rows, over all the values of one curve
MIN_TREND_R_SQUARED = 0.7  # a symmetric U has less than 0.5, and a slope with irregularities nearly 1
FLAT_RANGE = 1e-9  # relative to its size, a curve that varies less is flat but for rounding


def trend_sign(curve: Floats, row_shares: Floats, min_r_squared: float) -> int:
    """Return 1 if the curve rises, −1 if it falls, and 0 if it does neither. Both arrays are (values,)."""
    from scipy.optimize import isotonic_regression  # slow to import, and seldom needed

    if np.ptp(curve) <= FLAT_RANGE * np.abs(curve).max():
        return 0
    variance = np.average(np.square(curve - np.average(curve, weights=row_shares)), weights=row_shares)
    for sign in (1, -1):
        monotone_curve = isotonic_regression(curve, weights=row_shares, increasing=sign > 0).x
        residual_variance = np.average(np.square(curve - monotone_curve), weights=row_shares)
        if 1 - residual_variance / variance >= min_r_squared:
            return sign
    return 0


def nearest_row_shares(grid: Floats, training_values: Floats) -> Floats:
    """Return the share (values,) of the training values (rows,) that lie nearest to each value of the rising `grid`."""
    midpoints = grid[:-1] / 2 + grid[1:] / 2
    counts = np.bincount(midpoints.searchsorted(training_values), minlength=len(grid))
    return np.maximum(counts, 1) / len(training_values)  # isotonic regression needs positive weights


class OverallEffect:
    """Judges changes of one input of a case, which has `current_value` and gets the action `answer`."""

    def __init__(
        self, policy: Policy, edited: DecisionInput, training_values: Floats, current_value: float, answer: int
    ) -> None:
        self._policy = policy
        self._edited = edited
        self._training_values = training_values
        self._current_value = current_value
        self._answer = answer
        self._number_curve: tuple[Floats, Floats] | None = None

    def agrees_with(self, values: Floats, new_answers: Ints) -> Flags:
        """Flag the changes that on the whole do not count against their new action. All arrays are (changes,)."""
        if not len(values) or np.isnan(self._current_value):
            return np.ones(len(values), bool)  # filling in a blank goes neither way
        if self._edited.attribute.is_number:
            return self._numbers_agree(values, new_answers)
        mean_losses = self._mean_losses(np.append(values, self._current_value))
        savings = mean_losses[:, [self._answer]] - mean_losses
        return np.asarray(savings[np.arange(len(values)), new_answers] >= savings[-1, new_answers])

    def _numbers_agree(self, values: Floats, new_answers: Ints) -> Flags:
        """Go by the trend in what the new action saves. Without a trend, as for a U, compare the curve's two points."""
        if self._number_curve is None:
            grid = value_grid(self._edited.attribute, self._training_values, MAX_CURVE_POINTS)
            self._number_curve = grid, self._mean_losses(grid)
        grid, mean_losses = self._number_curve
        row_shares = nearest_row_shares(grid, self._training_values)

        agrees = np.zeros(len(values), bool)
        for new_answer in np.unique(new_answers).tolist():
            savings = mean_losses[:, self._answer] - mean_losses[:, new_answer]
            sign = trend_sign(savings, row_shares, MIN_TREND_R_SQUARED)
            if sign != 0:
                gains = sign * (values - self._current_value)
            else:
                gains = np.interp(values, grid, savings) - np.interp(self._current_value, grid, savings)
            agrees |= (new_answers == new_answer) & (gains >= 0)
        return agrees

    def _mean_losses(self, values: Floats) -> Floats:
        """Return each action's mean expected loss (values, actions) if a sample of the training rows had each value.

        For a method without probabilities, the share of the rows that do not get the action stands in for its loss.
        """
        policy = self._policy
        sample = training_sample(policy, len(values), max_rows=MAX_CURVE_CASES // len(values))
        cases = with_values(sample, self._edited, values)
        decisions = policy.decide(cases, alone=True, in_full=False)
        if decisions.probabilities is not None and policy.method.has_probabilities:
            losses = policy.rule_for(cases).action_loss.expected(decisions.probabilities)
        else:
            losses = 1 - np.eye(len(policy.loss.actions))[decisions.answers]
        return np.asarray(losses.reshape(len(values), len(sample.values), -1).mean(axis=1))
