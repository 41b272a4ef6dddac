"""Weighing the learners' scores and the neighbours' evidence, by a regression on rows that neither has seen.

All classes share the coefficients, so a class of a few rows borrows its calibration from the others. Only the largest
classes have terms of their own: a bias, and a slope on isolation.
"""

from dataclasses import dataclass, replace

import numpy as np

from tricover.arrays import Floats
from tricover.learners.plus.evidence import Surroundings
from tricover.learners.plus.learners.regression import deviance, regress
from tricover.records import record

OWN_TERMS = 4  # classes that get them
USUAL_SHARE = 0.04  # of the weight, which the neighbours get unless held-out rows call for another
SCORE_PENALTY, PENALTY, BIAS_PENALTY = 10.0, 1.0, 0.1  # on leaving the usual weights; the second per unit of spread
CHANCE_GAIN = 8.0  # about the deviance that fitting the weights gains by chance
LEAST_MOVE = 0.1  # of the way to the fitted weights


@record("plus-combiner", "trust slopes isolation_slopes biases echo usual_pushes")
@dataclass(frozen=True, eq=False)
class Combiner:
    trust: float  # the weight of the learners' scores
    slopes: Floats  # (pieces,), never negative
    isolation_slopes: Floats  # (outputs,)
    biases: Floats  # (outputs,)
    # On held-out rows, the neighbours' pushes were about `echo` × the learners' scores + `usual_pushes`.
    echo: float
    usual_pushes: Floats

    def pushes(self, evidence: Surroundings) -> Floats:
        """(outputs, cases): what the neighbours add. A matrix product's rounding would depend on the batch."""
        pushes = self.isolation_slopes[:, None] * evidence.isolation
        for piece, slope in zip(evidence.pieces, self.slopes, strict=True):
            pushes += slope * piece
        return pushes

    def totals(self, scores: Floats, pushes: Floats) -> Floats:
        return self.trust * scores + pushes + self.biases[:, None]

    def surprises(self, scores: Floats, pushes: Floats) -> Floats:
        """The part of the pushes that the learners do not foresee."""
        return pushes - self.echo * scores - self.usual_pushes[:, None]


def contrasted(scores: Floats) -> Floats:
    """Only the gaps between classes count. The last two axes are outputs and cases."""
    return scores - scores.mean(axis=-2, keepdims=True) if scores.shape[-2] > 1 else scores


def fit_combiner(scores: Floats, evidence: Surroundings, truth: Floats, weights: Floats) -> Combiner:
    """`scores` is (outputs, cases). The weights leave the usual ones only as far as the gain exceeds chance."""
    outputs, cases = scores.shape
    shared = contrasted(np.concatenate([scores[None], evidence.pieces]))
    means = np.average(shared, axis=2, weights=weights)
    shared -= means[:, :, None]
    sizes = np.sqrt(np.average(np.square(shared).sum(axis=1), axis=1, weights=weights) * min(outputs, 2))
    shared[sizes < 1e-6] = 0.0
    usual = USUAL_SHARE / len(evidence.pieces) * sizes[0] / np.where(sizes < 1e-6, np.inf, sizes)
    usual[0] = 1 - USUAL_SHARE

    # After the shared columns come the own slopes on isolation, the own biases, and the learners' mean scores.
    own, isolation = np.eye(outputs)[min(outputs - 1, 1) : OWN_TERMS + 1], evidence.isolation
    levels = np.vstack([own, means[0]])[:, :, None] * np.ones(cases)
    columns = np.concatenate([shared, own[:, :, None] * (isolation - isolation.mean()), levels])
    columns = np.ascontiguousarray(columns.transpose(1, 2, 0))
    variances = np.append(np.square(sizes[1:]), [isolation.var()] * len(own))
    penalties = np.concatenate([[SCORE_PENALTY], PENALTY * variances + 1e-6, [BIAS_PENALTY] * len(levels)])
    expected = np.concatenate([usual, np.zeros(2 * len(own)), [1.0]])
    x = regress(columns, truth, weights, np.arange(len(expected)) < len(shared), penalties, expected)
    gain = deviance(columns @ expected, truth, weights) - deviance(columns @ x, truth, weights)
    x = expected + (x - expected) * max(1 - CHANCE_GAIN / max(gain, 1e-9), LEAST_MOVE)

    slopes = x[: len(shared)]
    isolation_slopes, biases = x[len(shared) : -1].reshape(2, -1) @ own
    biases += x[-1] * means[0] - slopes @ means - isolation_slopes * isolation.mean()
    plain = Combiner(float(slopes[0]), slopes[1:], isolation_slopes, biases, 0.0, np.zeros(outputs))
    pushes = contrasted(plain.pushes(evidence))
    echo = float((pushes * shared[0] * weights).sum() / ((np.square(shared[0]) * weights).sum() or 1.0))
    return replace(plain, echo=echo, usual_pushes=np.average(pushes, axis=1, weights=weights) - echo * means[0])
