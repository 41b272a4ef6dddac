"""Feature selection by a spike-and-slab prior, on the evidence of held-out rows.

The evidence is a score test. With e a column's out-of-fold effect on a row, and μ the prediction without that effect:

    U = Σ e·(y − μ) / σ²      information I = Σ e²·Var(y | μ) / σ⁴      z = U / √I

σ² is 1 for classes. The *marginal* test is the same with the target's mean for μ, so it ignores the other columns. The
larger z counts, which keeps columns that stand in for one another. Every U and I is divided by the design effect.

A column is either noise (the spike), and then z ~ N(0, 1), or useful (the slab), and then z ~ N(m, 1). The expected
z of a useful column, m, grows with the root of the number of rows, up to a limit. By Bayes' rule,

    logit(inclusion probability) = logit(prior) + m·z − m²/2

The prior is the table's share of useful columns, by empirical Bayes. With few rows m is small, so a low z says little
and the column stays. With many rows the same z takes it out.

The textbook multiplies an effect by its inclusion probability. The GAM and the blend have shrunk the effects already,
so here they stay whole from the probability ½, and fall to exactly 0 at `min_inclusion_proba`. The sum of all effects
is judged in the same way, and its factor applies to every column.

The textbook calls U the score. In this package a score is a model's output, so U is `u_statistic`.
"""

from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats, sum_in_order
from tricover.kernels import kernel
from tricover.learners.plus.base_model import GamTreeModel
from tricover.learners.plus.binned_dataset import BinnedDataset
from tricover.learners.plus.losses import expit
from tricover.learners.plus.params import SelectionParams

_DECIMALS = 6  # What decides a selection is rounded, so that all systems agree.
_EVEN_CHANCE = 0.5
_MAX_LOG_RATIO = 50.0  # Beyond it a probability is 0 or 1 whatever the prior, and `exp` could overflow.
_MAX_EM_STEPS = 30
_EM_TOLERANCE = 0.002  # A smaller relative change of the prior hardly moves a probability.


class EffectStatistics(NamedTuple):
    """Sums over the held-out rows. Each array is (n_columns + 1,), with the last entry for the sum of all effects."""

    u_statistic: Floats
    information: Floats
    marginal_u_statistic: Floats
    marginal_information: Floats
    sum_squares: Floats  # Σ e²
    unit_information: float  # the information about an effect whose root mean square is 1


class Selection(NamedTuple):
    shrinkage: Floats  # (n_columns,) the factor of a column's effects, from 0, which takes it out, to 1
    z_scores: Floats  # (n_columns,) the larger of its two z, discounted for the number of noise columns


def effect_statistics(dataset: BinnedDataset, fold_models: list[GamTreeModel], scores: Floats) -> EffectStatistics:
    """Sum each fold's effects over the rows that it left out. `scores` (n_rows,) are out of fold."""
    noise_variance = 1.0
    if not dataset.is_classification:
        noise_variance = max(float(np.mean(np.square(dataset.y - scores))), 1e-9)
    y_mean = float(dataset.y.mean())

    n_sums = len(dataset.X_binned) + 1
    statistics = EffectStatistics(
        u_statistic=np.zeros(n_sums),
        information=np.zeros(n_sums),
        marginal_u_statistic=np.zeros(n_sums),
        marginal_information=np.zeros(n_sums),
        sum_squares=np.zeros(n_sums),
        unit_information=dataset.information,
    )
    for fold, model in enumerate(fold_models):
        is_held_out = dataset.folds == fold
        X_binned = dataset.X_binned.compress(is_held_out, axis=1)
        effects = model.effects(dataset.bins, X_binned, model.leaf_effects(dataset.bins))
        effects = np.vstack([effects, effects.sum(axis=0)])
        y = dataset.y[is_held_out]
        _accumulate(effects, y, scores[is_held_out], dataset.is_classification, noise_variance, y_mean, statistics)
    return statistics._replace(marginal_information=statistics.sum_squares * dataset.y.var())


@kernel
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
    return EffectStatistics._make(sum_in_order(field) for field in zip(*by_model, strict=True))


def select_features(statistics: EffectStatistics, design_effect: float, params: SelectionParams) -> Selection:
    """Return how much of each column's effects to keep, and how surely it helps."""
    conditional_z = _z_scores(statistics.u_statistic, statistics.information, design_effect)
    marginal_z = _z_scores(statistics.marginal_u_statistic, statistics.marginal_information, design_effect)
    column_z = np.maximum(conditional_z, marginal_z)[:-1]
    overall_z = marginal_z[-1:]
    z_per_unit_effect = float(np.sqrt(statistics.unit_information / design_effect))

    expected_z = min(params.column_effect * z_per_unit_effect, params.max_column_z)
    likelihood_ratios = _likelihood_ratios(column_z, expected_z)
    prior = _share_of_useful_columns(likelihood_ratios, params)
    column_shrinkage = _shrinkage(_inclusion_proba(likelihood_ratios, prior), params)

    expected_overall_z = min(params.overall_effect * z_per_unit_effect, params.max_overall_z)
    overall_ratio = _likelihood_ratios(overall_z, expected_overall_z)
    overall_shrinkage = _shrinkage(_inclusion_proba(overall_ratio, _EVEN_CHANCE), params)
    return Selection(column_shrinkage * overall_shrinkage, _discounted_z_scores(column_z, prior, params))


def _z_scores(u_statistic: Floats, information: Floats, design_effect: float) -> Floats:
    """Return U / √I for two arrays of one shape."""
    return np.asarray(u_statistic / np.sqrt(information * design_effect + 1e-300)).round(_DECIMALS)


def _likelihood_ratios(z_scores: Floats, expected_z: float) -> Floats:
    """Return the density of N(expected_z, 1) over that of N(0, 1), at each of the `z_scores` (n_columns,)."""
    log_ratios = expected_z * z_scores - expected_z * expected_z / 2
    return np.asarray(np.exp(log_ratios.clip(-_MAX_LOG_RATIO, _MAX_LOG_RATIO)))


def _inclusion_proba(likelihood_ratios: Floats, prior: float) -> Floats:
    """Return the posterior probability that each column is useful. Both arrays are (n_columns,)."""
    odds = likelihood_ratios * (prior / (1 - prior))
    return np.asarray(odds / (1 + odds)).round(_DECIMALS)


def _share_of_useful_columns(likelihood_ratios: Floats, params: SelectionParams) -> float:
    """Estimate the prior from the columns' `likelihood_ratios` (n_columns,), by expectation-maximisation (EM).

    It is at most ½, so that a noise column does not stay merely because the others are useful.
    """
    prior = _EVEN_CHANCE
    for _ in range(_MAX_EM_STEPS):
        n_useful = float(_inclusion_proba(likelihood_ratios, prior).sum()) + params.prior_columns * _EVEN_CHANCE
        new_prior = min(n_useful / (len(likelihood_ratios) + params.prior_columns), _EVEN_CHANCE)
        if new_prior > prior * (1 - _EM_TOLERANCE):  # From ½ it can only fall.
            break
        prior = new_prior
    return prior


def _shrinkage(inclusion_proba: Floats, params: SelectionParams) -> Floats:
    """Return the factor of each column's effects, from 0 to 1. Both arrays are (n_columns,)."""
    ramp = (inclusion_proba - params.min_inclusion_proba) / (_EVEN_CHANCE - params.min_inclusion_proba)
    return np.asarray(ramp.clip(0, 1))


def _discounted_z_scores(z_scores: Floats, prior: float, params: SelectionParams) -> Floats:
    """Return the z-scores that `metric` weighs the columns by. Both arrays are (n_columns,).

    z² = max(z, 0)² − z_squared_discount × log(the prior odds that a column is noise), but at least 0
    """
    log_noise_odds = round(float(np.log((1 - prior) / prior)), _DECIMALS)
    discounted_squares = np.square(z_scores.clip(0)) - params.z_squared_discount * log_noise_odds
    return np.asarray(np.sqrt(np.maximum(discounted_squares, 0)))
