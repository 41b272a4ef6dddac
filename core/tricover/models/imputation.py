"""Multiple imputation of blank cells that training hardly ever saw, and of some `unseen_levels`.

If an attribute is often blank in training, the learners have learned what a blank means. Otherwise a case with a blank
is predicted several times, with values from that attribute's training distribution, and the results are pooled:

    probabilities, and a number:  their mean
    a vote:                       the nearest voter of each draw in turn, then the second nearest, and so on
    each arm of an interval:      sqrt(mean arm² + z² × the variance between the draws' predictions)

Unlike the textbook's, the draws are evenly spaced quantiles that ignore the other attributes. Nothing is random, so a
case gets the same result alone as in a batch. The order of the quantiles follows from the attribute's position, and
a vote of K < `n_draws` rows hears only the first K draws. Such a vote therefore depends on the order of the columns.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tricover.arrays import Flags, Floats, Ints, flagged_columns, sum_in_order
from tricover.prediction import Prediction
from tricover.records import record

MAX_DRAWS = 1024
CHUNK_CELLS = 4_000_000  # of the filled-in copies that are held at once; it changes no result


@record("imputation", "draws informative_blanks rows_per_informative_blank interval_z")
@dataclass(frozen=True)
class ImputationParams:
    """They are saved with each model, so changing a default moves no saved model's predictions."""

    n_draws: int = 16  # a power of 2, so that any odd stride visits every quantile
    # Training has learned what a blank means once it has seen this many, or one in so many rows.
    informative_blanks: int = 20
    rows_per_informative_blank: int = 20
    interval_z: float = 1.645  # the standard deviations that hold 90% of a normal distribution

    def __post_init__(self) -> None:
        is_power_of_two = self.n_draws.bit_count() == 1
        if not is_power_of_two or not 2 <= self.n_draws <= MAX_DRAWS:
            raise ValueError(f"n_draws must be a power of 2 from 2 to {MAX_DRAWS}")
        if not 1 <= self.informative_blanks < 2**31 or not 1 <= self.rows_per_informative_blank < 2**31:
            raise ValueError("the counts of informative blanks must be positive")
        if not 0 <= self.interval_z <= 10:
            raise ValueError("interval_z must be from 0 to 10")


def rarely_blank(X_train: Floats, params: ImputationParams) -> Flags:
    """Return which attributes of `X_train` (rows, attributes) are so seldom blank that a blank means nothing."""
    enough_blanks = np.clip(len(X_train) / params.rows_per_informative_blank, 1, params.informative_blanks)
    return np.asarray(np.isnan(X_train).sum(axis=0) < enough_blanks)


class Filling(NamedTuple):
    """The cells of one attribute that are to be filled in, and the values to draw from."""

    attribute: int
    is_needed: Flags  # (cases,)
    ordered_values: Floats  # (training rows that have one,) in an order in which their effects differ gradually


class Donors:
    """The training values that stand in for a case's own. Each attribute's are put in order once, when first needed."""

    def __init__(self, X_train: Floats, y_train: Floats | Ints) -> None:
        self._X = X_train
        self._y = y_train
        self._sorted_values: dict[int, Floats] = {}
        self._levels_by_target: dict[int, Floats] = {}

    def blank_fillings(self, needs_value: Flags) -> list[Filling]:
        """Return what fills the blanks that `needs_value` (cases, attributes) flags."""
        fillings = []
        for attribute in flagged_columns(needs_value):
            if attribute not in self._sorted_values:
                values = self._X[:, attribute]
                self._sorted_values[attribute] = np.sort(values[~np.isnan(values)])
            fillings.append(Filling(attribute, needs_value[:, attribute], self._sorted_values[attribute]))
        return fillings

    def level_fillings(self, is_unseen: Flags) -> list[Filling]:
        """Return what stands in for the unseen levels that `is_unseen` (cases, attributes) flags."""
        fillings = []
        for attribute in flagged_columns(is_unseen):
            if attribute not in self._levels_by_target:
                self._levels_by_target[attribute] = self._ordered_levels(attribute)
            ordered_levels = self._levels_by_target[attribute]
            if len(ordered_levels) > 0:
                fillings.append(Filling(attribute, is_unseen[:, attribute], ordered_levels))
        return fillings

    def _ordered_levels(self, attribute: int) -> Floats:
        """Order the rows' levels by their mean target, so that a few evenly spaced draws cover all of their effects."""
        is_filled = ~np.isnan(self._X[:, attribute])
        levels = self._X[is_filled, attribute].astype(np.intp)
        mean_targets = np.bincount(levels, self._y[is_filled]) / np.bincount(levels).clip(min=1)
        return np.asarray(levels[np.argsort(mean_targets[levels], kind="stable")], np.float64)


def pool_over_imputations(
    predictions: Mapping[str, Prediction],
    predict: Callable[[Floats], Mapping[str, Prediction]],
    X: Floats,
    fillings: Sequence[Filling],
    params: ImputationParams,
    k: int,
) -> None:
    """Overwrite the `predictions` of those cases of `X` (cases, attributes) that have a cell to fill in.

    `predict` gives the same methods' predictions for other cases.
    """
    is_all_blank = np.asarray(np.isnan(X).all(axis=1))
    is_pooled = is_all_blank.copy()
    for filling in fillings:
        is_pooled |= filling.is_needed
    cases = np.flatnonzero(is_pooled)
    chunk_size = max(CHUNK_CELLS // (params.n_draws * (X.shape[1] + k)), 1)
    for start in range(0, len(cases), chunk_size):
        chunk = cases[start : start + chunk_size]
        drawn = predict(_filled_copies(X, chunk, fillings, params.n_draws))
        for method, prediction in predictions.items():
            _pool(prediction, chunk, drawn[method], is_all_blank[chunk], params)


def _filled_copies(X: Floats, cases: Ints, fillings: Sequence[Filling], n_draws: int) -> Floats:
    """Return `n_draws` filled-in copies of each of these `cases` of `X` in turn (cases × draws, attributes)."""
    copies = X[cases, None].repeat(n_draws, axis=1)
    for attribute, is_needed, ordered_values in fillings:
        # As in a Latin hypercube, each attribute steps through the quantiles in another order, so that two blanks do
        # not rise together. Any odd stride visits them all. The orders repeat every `n_draws` attributes.
        stride = 2 * attribute + 7
        strata = (np.arange(n_draws) * stride + n_draws // 2 + attribute) % n_draws
        quantile_rows = ((strata + 0.5) / n_draws * len(ordered_values)).astype(int)
        copies[is_needed[cases], :, attribute] = ordered_values[quantile_rows]
    return copies.reshape(-1, X.shape[1])


def _pool(
    prediction: Prediction, cases: Ints, drawn: Prediction, is_all_blank: Flags, params: ImputationParams
) -> None:
    """Write the pooled `drawn` into `prediction` at `cases`. A case of which nothing is known gets the prior."""
    n_draws = params.n_draws

    def by_draw(values: Floats) -> Floats:
        """Return (draws, cases, columns) from (cases × draws, columns)."""
        return values.reshape(len(cases), n_draws, -1).transpose(1, 0, 2)

    if prediction.votes is not None and drawn.votes is not None:
        voters = np.arange(prediction.votes.shape[1])
        drawn_votes = drawn.votes.reshape(len(cases), n_draws, -1)
        prediction.votes[cases] = drawn_votes[:, voters % n_draws, voters // n_draws]

    if prediction.proba is not None and drawn.proba is not None:
        mean_proba = sum_in_order(by_draw(drawn.proba)) / n_draws
        prediction.proba[cases] = np.where(is_all_blank[:, None], prediction.prior, mean_proba)

    if prediction.mean is not None and drawn.mean is not None:
        mean = sum_in_order(by_draw(drawn.mean)) / n_draws
        centre = np.where(is_all_blank[:, None], prediction.prior, mean)
        prediction.mean[cases] = centre
        if prediction.interval is not None and drawn.interval is not None:
            mean_ends = sum_in_order(by_draw(drawn.interval)) / n_draws
            variance_between = sum_in_order(np.square(by_draw(drawn.mean) - mean)) / (n_draws - 1)
            arms = np.sqrt(np.square(mean_ends - mean) + params.interval_z**2 * variance_between)
            prediction.interval[cases] = centre + arms * [-1, 1]
