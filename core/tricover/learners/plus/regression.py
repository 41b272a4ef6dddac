"""Ridge regression toward a prior mean, with non-negative coefficients: least squares, or softmax for classes.

    minimise  −Σ_rows weight × log-likelihood + Σ_k penalty_k × (coef_k − mean_k)² / 2,  with some coef_k ≥ 0

The softmax regression is a conditional logit: the classes share the coefficients and differ in their inputs. It is
solved by Newton's method, with an active-set method for each step. Least squares takes its noise variance from the
residuals of the prior mean. Coefficients are rounded, since the last bits of matrix products differ between systems.
"""

from typing import NamedTuple

import numpy as np

from tricover.arrays import Flags, Floats, Ints, sum_in_order
from tricover.learners.plus.params import SolverParams
from tricover.progress import advance

_DECIMALS = 6
_MIN_EXPONENT = -700.0  # `exp` of it is still above 0, so every probability has a logarithm.
_ACTIVE_SET_PASSES = 4  # for each coefficient; a guard against cycling


class CoefPrior(NamedTuple):
    """Independent normal priors. Each array is (n_coefs,)."""

    mean: Floats
    penalty: Floats  # 1 / variance
    is_nonnegative: Flags


def softmax(logits: Floats) -> Floats:
    """Turn `logits` (n_classes, n_cases) into probabilities of the same shape."""
    exponentials = np.exp(np.maximum(logits - logits.max(axis=0), _MIN_EXPONENT))
    return np.asarray(exponentials / sum_in_order(exponentials))


def deviance(scores: Floats, y: Floats, sample_weight: Floats) -> float:
    """Return −2 × the log-likelihood of `scores` (n_outputs, n_rows), up to a constant. The others are (n_rows,)."""
    if len(scores) > 1:
        true_class_proba = softmax(scores)[y.astype(np.intp), np.arange(len(y))]
        return float(-2 * sample_weight @ np.log(true_class_proba))
    sum_squared_errors = sample_weight @ np.square(y - scores[0])
    return float(sample_weight.sum() * np.log(sum_squared_errors + 1e-12))


def fit_regression(design: Floats, y: Floats, sample_weight: Floats, prior: CoefPrior, params: SolverParams) -> Floats:
    """Return the coefficients (n_coefs,) of a softmax regression or, with one output, of least squares.

    `design` is (n_outputs, n_rows, n_coefs). `y` and `sample_weight` are (n_rows,).
    """
    if len(design) == 1:
        return fit_least_squares(design[0], y, sample_weight, prior)
    objective = _SoftmaxObjective(design, y.astype(np.intp), sample_weight, prior)
    return _minimise_by_newton(objective, prior, params).round(_DECIMALS)


def fit_least_squares(design: Floats, y: Floats, sample_weight: Floats, prior: CoefPrior) -> Floats:
    """Return the coefficients (n_coefs,). `design` is (n_rows, n_coefs). `y` and `sample_weight` are (n_rows,)."""
    prior_residuals = y - design @ prior.mean
    noise_variance = max(np.average(prior_residuals**2, weights=sample_weight), 1e-9)
    weighted_design = design.T * sample_weight / noise_variance
    hessian = weighted_design @ design + np.diag(prior.penalty)
    linear_term = weighted_design @ y + prior.penalty * prior.mean
    return _minimise_quadratic(hessian, linear_term, prior.is_nonnegative, prior.mean).round(_DECIMALS)


class _SoftmaxObjective:
    """The penalised negative log-likelihood. `fit_regression` gives the shapes."""

    def __init__(self, design: Floats, labels: Ints, sample_weight: Floats, prior: CoefPrior) -> None:
        self._true_class = (labels, np.arange(len(labels)))
        # With inputs relative to those of the true class, the gradient is just their mean under the probabilities.
        self._relative_design = design - design[self._true_class]
        self._sample_weight = sample_weight
        self._prior = prior

    def loss_and_proba(self, coef: Floats) -> tuple[float, Floats]:
        """Return the loss at `coef` (n_coefs,), and the probabilities (n_classes, n_rows) there."""
        proba = softmax(self._relative_design @ coef)
        log_loss = -self._sample_weight @ np.log(proba[self._true_class])
        ridge_loss = self._prior.penalty @ (coef - self._prior.mean) ** 2 / 2
        return float(log_loss + ridge_loss), proba

    def gradient_and_hessian(self, coef: Floats, proba: Floats) -> tuple[Floats, Floats]:
        """Return (n_coefs,) and (n_coefs, n_coefs). `proba` is what `loss_and_proba` gave for `coef`."""
        row_weights = self._sample_weight[:, None]
        # A row adds the mean of its inputs under `proba` to the gradient, and their covariance to the hessian.
        mean_inputs = np.zeros(self._relative_design.shape[1:])
        hessian = np.diag(self._prior.penalty)
        for label, inputs in enumerate(self._relative_design):
            advance()
            weighted_inputs = inputs * proba[label, :, None]
            mean_inputs += weighted_inputs
            hessian += (weighted_inputs * row_weights).T @ inputs
        hessian -= (mean_inputs * row_weights).T @ mean_inputs
        gradient = self._sample_weight @ mean_inputs + self._prior.penalty * (coef - self._prior.mean)
        return gradient, hessian


def _minimise_by_newton(objective: _SoftmaxObjective, prior: CoefPrior, params: SolverParams) -> Floats:
    """Return the coefficients (n_coefs,), by Newton's method from the prior mean, with step halving."""
    coef = prior.mean
    loss, proba = objective.loss_and_proba(coef)
    for _ in range(params.max_iterations):
        gradient, hessian = objective.gradient_and_hessian(coef, proba)
        proposal = _minimise_quadratic(hessian, hessian @ coef - gradient, prior.is_nonnegative, coef)
        newton_decrement = gradient @ (coef - proposal)
        if newton_decrement < params.tolerance:
            return proposal

        for _ in range(params.max_step_halvings):
            proposal_loss, proba = objective.loss_and_proba(proposal)
            if proposal_loss <= loss:
                break
            proposal = (coef + proposal) / 2
        coef = proposal
        loss = proposal_loss
    return coef


def _minimise_quadratic(hessian: Floats, linear_term: Floats, is_nonnegative: Flags, start: Floats) -> Floats:
    """Return the x that minimises ½·xᵀ·hessian·x − linear_termᵀ·x with x[is_nonnegative] ≥ 0, by active sets.

    `hessian` is (n_coefs, n_coefs), and the others are (n_coefs,). `start` must meet the constraints.
    """
    solution = start.copy()
    is_free = ~is_nonnegative | (start > 0)
    for _ in range(_ACTIVE_SET_PASSES * len(solution)):
        optimum = np.zeros(len(solution))
        optimum[is_free] = np.linalg.solve(hessian[np.ix_(is_free, is_free)], linear_term[is_free])

        violated = np.flatnonzero(is_nonnegative & (optimum < 0))
        if len(violated):
            # Go as far toward the optimum as the bounds allow, and hold the first coefficient that reaches 0.
            step_lengths = solution[violated] / (solution[violated] - optimum[violated])
            solution += step_lengths.min() * (optimum - solution)
            is_free[violated[step_lengths.argmin()]] = False
            continue

        # Release the held coefficient whose rise would lower the objective fastest, if there is one.
        solution = optimum
        negative_gradient = np.where(is_free, 0.0, linear_term - hessian @ optimum)
        if negative_gradient.max() < 1e-8:
            break
        is_free[negative_gradient.argmax()] = True
    return np.where(is_nonnegative, np.maximum(solution, 0), solution)
