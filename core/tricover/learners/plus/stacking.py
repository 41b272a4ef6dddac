"""Stacked generalisation: a softmax or least-squares regression on out-of-fold base scores and neighbour features.

    logit_c = base_coef × base score_c + Σ_f neighbour_coef_f × feature_{f,c} + isolation_coef_c × isolation
              + intercept_c

It departs from the textbook in three ways:

- All classes share the coefficients of the scores and features, which cannot be negative, so a class of a few rows
  borrows its calibration from the others.
- The largest class is the reference. Only the next `n_class_terms` classes get a *class intercept* and an isolation
  coefficient fitted for them, and both are 0 for the others. A numeric target gets both.
- The fit is shrunk toward a prior in which the base models decide nearly alone:

      coef = prior + (fit − prior) × max(1 − chance_deviance / the deviance that the fit gains, min_step)

  As in the corrected AIC, `chance_deviance` is raised where there are few rows for each coefficient.

The regression is on inputs that are centred over the rows, which takes the classes' base rates out of the base scores.
One more shared coefficient, with the prior mean 1, puts them back. With means over the rows,

    intercept_c = class intercept_c + mean_score_coef × mean base score_c
                  − Σ coef × mean input_c, over the base score, the features and the isolation
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats
from tricover.learners.plus.neighbour_features import NeighbourFeatures
from tricover.learners.plus.params import PlusParams, StackingParams
from tricover.learners.plus.regression import CoefPrior, deviance, fit_regression
from tricover.records import record

_MIN_DEVIATION = 1e-6  # An input that varies less is constant, but for rounding errors.
_MIN_PENALTY = 1e-6  # It keeps the regression solvable when an input is constant.


@record("plus-combiner", "trust slopes isolation_slopes biases echo usual_pushes")
@dataclass(frozen=True, eq=False)
class Stacker:
    """In its methods, scores and logits are (n_outputs, n_cases). For a number, a logit is a standardised value."""

    base_coef: float
    neighbour_coefs: Floats  # (n_features,), never negative
    isolation_coefs: Floats  # (n_outputs,)
    intercepts: Floats  # (n_outputs,)
    # The regression of the neighbour logits on the base scores, over held-out rows. Only the effects use it.
    projection_coef: float
    projection_intercepts: Floats  # (n_outputs,)

    def neighbour_logits(self, features: NeighbourFeatures) -> Floats:
        """Return what the neighbour features add to the logits."""
        logits = self.isolation_coefs[:, None] * features.isolation
        # A matrix product's rounding would depend on the size of the batch.
        for values, coef in zip(features.values, self.neighbour_coefs, strict=True):
            logits += coef * values
        return logits

    def logits(self, base_scores: Floats, neighbour_logits: Floats) -> Floats:
        return self.base_coef * base_scores + neighbour_logits + self.intercepts[:, None]

    def unexplained_logits(self, base_scores: Floats, neighbour_logits: Floats) -> Floats:
        """Return the part of the neighbour logits that the base scores do not predict."""
        return neighbour_logits - self.projection_coef * base_scores - self.projection_intercepts[:, None]


class _SharedInputs(NamedTuple):
    """The inputs whose coefficients all classes share: the base scores, and then each neighbour feature."""

    centred: Floats  # (n_inputs, n_outputs, n_rows), over both the classes and the rows
    means: Floats  # (n_inputs, n_outputs) over the rows
    deviations: Floats  # (n_inputs,) standard deviations


class _CoefLayout(NamedTuple):
    """Where each kind of coefficient lies in the regression's vector (n_coefs,)."""

    shared: slice  # the base scores' and then the features', as in `_SharedInputs`
    base: int
    features: slice
    isolation: slice  # one for each class term
    class_intercepts: slice  # one for each class term
    mean_score: int
    n_coefs: int


def centre_over_classes(scores: Floats) -> Floats:
    """Subtract the classes' mean from `scores` (..., n_outputs, n_cases), since only their differences count."""
    if scores.shape[-2] == 1:
        return scores
    return np.asarray(scores - scores.mean(axis=-2, keepdims=True))


def constant_stacker(intercepts: Floats) -> Stacker:
    """Return a stacker that gives every case the logits `intercepts` (n_outputs,)."""
    return Stacker(
        base_coef=0.0,
        neighbour_coefs=np.empty(0),
        isolation_coefs=0 * intercepts,
        intercepts=intercepts,
        projection_coef=0.0,
        projection_intercepts=0 * intercepts,
    )


def fit_stacker(
    base_scores: Floats, features: NeighbourFeatures, y: Floats, sample_weight: Floats, params: PlusParams
) -> Stacker:
    """Fit on out-of-fold `base_scores` (n_outputs, n_rows) and `features`. `y` and `sample_weight` are (n_rows,)."""
    shared = _shared_inputs(base_scores, features, sample_weight)
    indicators = _class_indicators(len(base_scores), params.stacking)
    layout = _coef_layout(len(features.values), len(indicators))
    design = _design_matrix(layout, shared, indicators, features.isolation)
    prior = _coef_prior(layout, shared, features.isolation, params.stacking)

    coef = fit_regression(design, y, sample_weight, prior, params.solver)
    deviance_gain = deviance(design @ prior.mean, y, sample_weight) - deviance(design @ coef, y, sample_weight)
    n_informative_rows = _n_informative_rows(y, sample_weight, is_classification=len(base_scores) > 1)
    chance_deviance = params.stacking.chance_deviance * (1 + layout.n_coefs / n_informative_rows)
    step = max(1 - chance_deviance / max(deviance_gain, 1e-9), params.stacking.min_step)
    coef = prior.mean + (coef - prior.mean) * step

    stacker = _uncentred_stacker(coef, layout, shared, indicators, features.isolation)
    return _with_projection(stacker, shared, features, sample_weight)


def _n_informative_rows(y: Floats, sample_weight: Floats, is_classification: bool) -> float:
    """Return the weight of all rows or, with classes, of those outside the largest. Both arrays are (n_rows,)."""
    n_rows = float(sample_weight.sum())
    if is_classification:
        n_rows -= float(np.bincount(y.astype(np.intp), sample_weight).max())
    return max(n_rows, 1.0)


def _shared_inputs(base_scores: Floats, features: NeighbourFeatures, sample_weight: Floats) -> _SharedInputs:
    """Centre the base scores and the features, and measure their spread. `fit_stacker` gives the shapes."""
    inputs = centre_over_classes(np.concatenate([base_scores[None], features.values]))
    means = np.average(inputs, axis=2, weights=sample_weight)
    inputs -= means[:, :, None]

    variances = np.average(np.square(inputs).sum(axis=1), axis=1, weights=sample_weight)
    if len(base_scores) > 1:
        variances *= 2  # With two classes, this makes it the variance of the log-odds.
    deviations = np.sqrt(variances)
    inputs[deviations < _MIN_DEVIATION] = 0.0
    return _SharedInputs(inputs, means, deviations)


def _class_indicators(n_outputs: int, params: StackingParams) -> Floats:
    """Return a one-hot row (n_class_terms, n_outputs) for each output that gets coefficients of its own."""
    if n_outputs == 1:
        return np.eye(1)
    # The classes are numbered from the largest, which is the reference class.
    return np.eye(n_outputs)[1 : params.n_class_terms + 1]


def _coef_layout(n_features: int, n_class_terms: int) -> _CoefLayout:
    features = slice(1, 1 + n_features)
    isolation = slice(features.stop, features.stop + n_class_terms)
    class_intercepts = slice(isolation.stop, isolation.stop + n_class_terms)
    return _CoefLayout(
        shared=slice(0, features.stop),
        base=0,
        features=features,
        isolation=isolation,
        class_intercepts=class_intercepts,
        mean_score=class_intercepts.stop,
        n_coefs=class_intercepts.stop + 1,
    )


def _design_matrix(layout: _CoefLayout, shared: _SharedInputs, indicators: Floats, isolation: Floats) -> Floats:
    """Return (n_outputs, n_rows, n_coefs). `indicators` is (n_class_terms, n_outputs), and `isolation` is (n_rows,)."""
    _, n_outputs, n_rows = shared.centred.shape
    mean_base_scores = shared.means[0]
    terms = np.empty((layout.n_coefs, n_outputs, n_rows))
    terms[layout.shared] = shared.centred
    terms[layout.isolation] = indicators[:, :, None] * (isolation - isolation.mean())
    terms[layout.class_intercepts] = indicators[:, :, None]
    terms[layout.mean_score] = mean_base_scores[:, None]
    return np.ascontiguousarray(terms.transpose(1, 2, 0))


def _coef_prior(layout: _CoefLayout, shared: _SharedInputs, isolation: Floats, params: StackingParams) -> CoefPrior:
    """Return the prior in which the base models decide nearly alone. `isolation` is (n_rows,)."""
    base_deviation = shared.deviations[0]
    feature_deviations = shared.deviations[1:]
    # The features get equal parts of the neighbours' weight, on the scale of the base scores. A constant one gets 0.
    weight_per_feature = params.prior_neighbour_weight / len(feature_deviations)
    divisors = np.where(feature_deviations < _MIN_DEVIATION, np.inf, feature_deviations)

    mean = np.zeros(layout.n_coefs)
    mean[layout.base] = 1 - params.prior_neighbour_weight
    mean[layout.features] = weight_per_feature * base_deviation / divisors
    mean[layout.mean_score] = 1.0  # Each class keeps its mean base score.

    penalty = np.empty(layout.n_coefs)
    penalty[layout.base] = params.base_penalty
    penalty[layout.features] = params.feature_penalty * np.square(feature_deviations) + _MIN_PENALTY
    penalty[layout.isolation] = params.feature_penalty * isolation.var() + _MIN_PENALTY
    penalty[layout.class_intercepts] = params.intercept_penalty
    penalty[layout.mean_score] = params.intercept_penalty

    is_nonnegative = np.zeros(layout.n_coefs, bool)
    is_nonnegative[layout.shared] = True
    return CoefPrior(mean, penalty, is_nonnegative)


def _uncentred_stacker(
    coef: Floats, layout: _CoefLayout, shared: _SharedInputs, indicators: Floats, isolation: Floats
) -> Stacker:
    """Turn `coef` (n_coefs,), which is for the centred inputs of `_design_matrix`, into a stacker of raw inputs."""
    isolation_coefs = coef[layout.isolation] @ indicators
    class_intercepts = coef[layout.class_intercepts] @ indicators
    mean_score_term = coef[layout.mean_score] * shared.means[0]
    mean_shared_term = coef[layout.shared] @ shared.means
    mean_isolation_term = isolation_coefs * isolation.mean()
    intercepts = class_intercepts + (mean_score_term - mean_shared_term - mean_isolation_term)
    return Stacker(
        base_coef=float(coef[layout.base]),
        neighbour_coefs=coef[layout.features],
        isolation_coefs=isolation_coefs,
        intercepts=intercepts,
        projection_coef=0.0,
        projection_intercepts=np.zeros(len(intercepts)),
    )


def _with_projection(
    stacker: Stacker, shared: _SharedInputs, features: NeighbourFeatures, sample_weight: Floats
) -> Stacker:
    """Add the weighted least-squares regression of the neighbour logits on the base scores."""
    neighbour_logits = centre_over_classes(stacker.neighbour_logits(features))
    base_scores = shared.centred[0]
    cross_product = (neighbour_logits * base_scores * sample_weight).sum()
    sum_squares = (np.square(base_scores) * sample_weight).sum()
    coef = float(cross_product / (sum_squares or 1.0))
    intercepts = np.average(neighbour_logits, axis=1, weights=sample_weight) - coef * shared.means[0]
    return replace(stacker, projection_coef=coef, projection_intercepts=intercepts)
