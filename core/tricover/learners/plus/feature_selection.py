"""Feature selection by score tests on held-out rows.

With e a column's out-of-fold effect on a row, and μ the model's prediction without that effect:

    U = Σ e·(y − μ) / σ²      information I = Σ e²·Var(y | μ) / σ⁴      gain = U − I/2      z = U / √I

σ² is 1 for classes. The gain is the second-order estimate of the log-likelihood that the effect adds. The *marginal*
test is the same with the target's mean for μ, so it ignores the other columns. Every U and I is divided by the design
effect, so that rows which come in groups count for less.

A column stays if it gains enough, or if its marginal z is high, which keeps columns that stand in for one another.
This departs from a textbook test in three ways. Both bars rise with the table's share of noise columns. A column's
effects are multiplied by a shrinkage factor, which rises from 0 at either bar to 1 along a square-root ramp. And no
column stays unless the marginal z of all effects together exceeds `overall_z_threshold`.

The textbook calls U the score. In this package a score is a model's output, so U is `u_statistic`.
"""

from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats, hot_kernel, sum_in_order
from tricover.learners.plus.base_model import GamTreeModel
from tricover.learners.plus.binned_dataset import BinnedDataset
from tricover.learners.plus.losses import expit
from tricover.learners.plus.params import SelectionParams

_DECIMALS = 6  # What decides a selection is rounded, so that all systems agree.
_MARGINAL_RAMP_WIDTH = 1.0  # A column is kept whole once its marginal z is this far above the bar.


class EffectStatistics(NamedTuple):
    """Sums over the held-out rows. Each is (n_columns + 1,), with the last entry for the sum of all effects."""

    u_statistic: Floats
    information: Floats
    marginal_u_statistic: Floats
    marginal_information: Floats
    sum_squares: Floats  # Σ e²


class Selection(NamedTuple):
    shrinkage: Floats  # (n_columns,) the factor of a column's effects, from 0, which takes it out, to 1
    z_scores: Floats  # (n_columns,) the larger of its two z, discounted for the number of noise columns


def effect_statistics(dataset: BinnedDataset, fold_models: list[GamTreeModel], scores: Floats) -> EffectStatistics:
    """Sum each fold's effects over the rows that it left out. `scores` (n_rows,) are out of fold."""
    noise_variance = 1.0
    if not dataset.is_classification:
        noise_variance = max(float(np.mean(np.square(dataset.y - scores))), 1e-9)
    y_mean = float(dataset.y.mean())

    statistics = EffectStatistics(*np.zeros((len(EffectStatistics._fields), len(dataset.X_binned) + 1)))
    for fold, model in enumerate(fold_models):
        is_held_out = dataset.folds == fold
        X_binned = dataset.X_binned.compress(is_held_out, axis=1)
        effects = model.effects(dataset.bins, X_binned, model.leaf_effects(dataset.bins))
        effects = np.vstack([effects, effects.sum(axis=0)])
        y = dataset.y[is_held_out]
        _accumulate(effects, y, scores[is_held_out], dataset.is_classification, noise_variance, y_mean, statistics)
    return statistics._replace(marginal_information=statistics.sum_squares * dataset.y.var())


@hot_kernel  # It calls `expit` in another file, which the cache of a plain kernel would not watch.
def _accumulate(
    effects: Floats,
    y: Floats,
    scores: Floats,
    is_classification: bool,
    noise_variance: float,
    y_mean: float,
    statistics: EffectStatistics,
) -> None:
    """Add one fold to `statistics`. `effects` is (n_columns + 1, n_rows), and `y` and `scores` are (n_rows,)."""
    for column in range(len(effects)):
        u_statistic = 0.0
        information = 0.0
        marginal_u_statistic = 0.0
        sum_squares = 0.0
        for row in range(len(y)):
            effect = effects[column, row]
            prediction_without = scores[row] - effect
            hessian = 1.0
            if is_classification:
                prediction_without = expit(prediction_without)
                hessian = prediction_without * (1 - prediction_without)
            u_statistic += effect * (y[row] - prediction_without)
            information += effect * effect * hessian
            marginal_u_statistic += effect * (y[row] - y_mean)
            sum_squares += effect * effect
        statistics.u_statistic[column] += u_statistic / noise_variance
        statistics.information[column] += information / noise_variance
        statistics.marginal_u_statistic[column] += marginal_u_statistic
        statistics.sum_squares[column] += sum_squares


def pool_statistics(by_model: list[EffectStatistics]) -> EffectStatistics:
    """Add up the statistics of the one-vs-rest models, so that one selection serves all classes."""
    return EffectStatistics(*sum_in_order(np.array(statistics) for statistics in by_model))


def select_features(statistics: EffectStatistics, design_effect: float, params: SelectionParams) -> Selection:
    """Test each column, and return how much of its effects to keep and how surely it helps."""
    u_statistic = statistics.u_statistic[:-1] / design_effect
    information = statistics.information[:-1] / design_effect
    gains = (u_statistic - information / 2).round(_DECIMALS)
    conditional_z = _z_scores(u_statistic, information)
    all_marginal_z = _z_scores(
        statistics.marginal_u_statistic / design_effect, statistics.marginal_information / design_effect
    )
    marginal_z = all_marginal_z[:-1]
    overall_z = all_marginal_z[-1]

    gain_bar = _gain_bar(gains, marginal_z, params)
    shrinkage: Floats = np.zeros(len(gains))
    if overall_z > params.overall_z_threshold:
        shrinkage = _shrinkage(gains, marginal_z, gain_bar, params)
    return Selection(shrinkage, _discounted_z_scores(conditional_z, marginal_z, gain_bar, params))


def _z_scores(u_statistic: Floats, information: Floats) -> Floats:
    """Return U / √I for two arrays of one shape."""
    return np.asarray(u_statistic / np.sqrt(information + 1e-300)).round(_DECIMALS)


def _gain_bar(gains: Floats, marginal_z: Floats, params: SelectionParams) -> float:
    """Return the bar for a gain: the log of the odds that a column is noise, but at least `min_gain`.

    The more columns look like noise, the likelier it is that a small gain is chance. Both arrays are (n_columns,).
    """
    n_noise = np.count_nonzero((gains <= 0) & (marginal_z < params.noise_z))
    n_signal = np.count_nonzero((gains > params.full_gain) | (marginal_z > params.signal_z))
    noise_odds = (n_noise + 1) / (n_signal + 1)
    return max(round(float(np.log(noise_odds)), _DECIMALS), params.min_gain)


def _shrinkage(gains: Floats, marginal_z: Floats, gain_bar: float, params: SelectionParams) -> Floats:
    """Return the factor of each column's effects. All arrays are (n_columns,).

    marginal_bar = √(marginal_z_threshold² + 2 × gain_bar)
    shrinkage = √clip(max((gain − gain_bar) / full_gain, (marginal z − marginal_bar) / ramp width), 0, 1)
    """
    marginal_bar = np.sqrt(params.marginal_z_threshold**2 + 2 * gain_bar)  # A gain of g corresponds to z² = 2g.
    gain_ramp = (gains - gain_bar) / params.full_gain
    marginal_ramp = (marginal_z - marginal_bar) / _MARGINAL_RAMP_WIDTH
    ramp = np.maximum(gain_ramp, marginal_ramp).clip(0, 1)
    return np.asarray(np.sqrt(ramp))


def _discounted_z_scores(conditional_z: Floats, marginal_z: Floats, gain_bar: float, params: SelectionParams) -> Floats:
    """Return the z-scores that `metric` weighs the columns by. All arrays are (n_columns,).

    z² = max(conditional z, marginal z, 0)² − z_squared_discount × gain_bar, but at least 0
    """
    best_z = np.maximum(conditional_z, marginal_z).clip(0)
    discounted_squares = np.square(best_z) - params.z_squared_discount * gain_bar
    return np.asarray(np.sqrt(np.maximum(discounted_squares, 0)))
