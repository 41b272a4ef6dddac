"""Turning evidence into probabilities: a softmax regression whose coefficients all classes share.

Sharing lets a class of a few rows borrow its calibration from the others. Only the largest classes have terms of
their own: a bias, and a slope on isolation.
"""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.methods.plus.learners.softmax import regress, softmax
from tricover.records import record

OWN_TERMS = 4  # classes that get them
PENALTY = 3.0  # on the squared coefficients of standardised evidence
BIAS_PENALTY = 0.1
EXPECTED_TOTAL = 2.0  # the penalty pulls toward equal coefficients of this sum, which is what tiny data get


@record("plus-combiner", "slopes isolation_slopes usual_isolation biases")
@dataclass(frozen=True, eq=False)
class Combiner:
    slopes: Floats  # (distances, pieces), never negative
    isolation_slopes: Floats  # (distances, classes)
    usual_isolation: Floats  # (distances,)
    biases: Floats  # (classes,)

    def scores(self, pieces: Floats, isolation: Floats) -> Floats:
        """(distances, cases, classes) from `pieces` (distances, cases, classes, pieces) and `isolation`.

        No matrix product is used, since its rounding would depend on the other cases in the batch.
        """
        scores = (isolation - self.usual_isolation[:, None])[:, :, None] * self.isolation_slopes[:, None]
        for piece, slopes in enumerate(self.slopes.T):
            scores += pieces[..., piece] * slopes[:, None, None]
        return scores

    def probabilities(self, scores: Floats) -> Floats:
        return softmax(sum(scores, self.biases))


def fit_combiner(pieces: Floats, isolation: Floats, labels: Ints, weights: Floats, priors: Floats) -> Combiner:
    """`pieces` is (distances, cases, classes, pieces), `isolation` (distances, cases), and `weights` (cases,)."""
    distances, cases, classes, _ = pieces.shape
    shared = pieces.transpose(2, 1, 0, 3).reshape(classes, cases, -1)
    shared = shared - shared.mean(axis=0)
    sizes = np.sqrt(np.einsum("cnp,cnp->p", shared, shared) * 2 / cases)  # for two classes, the size of their gap
    shared /= np.where(sizes > 1e-9, sizes, np.inf)
    usual = isolation.mean(axis=1)
    deviations = np.where(isolation.std(axis=1) > 1e-9, isolation.std(axis=1), np.inf)
    own = np.eye(classes)[:, 1 : OWN_TERMS + 1]
    per_case = np.vstack([(isolation - usual[:, None]) / deviations[:, None], np.ones(cases)])
    own_columns = np.einsum("co,dn->cndo", own, per_case).reshape(classes, cases, -1)
    prior_column = np.broadcast_to(np.log(priors)[:, None, None], (classes, cases, 1))
    columns = np.concatenate([shared, own_columns, prior_column], axis=2)

    bounded = np.arange(columns.shape[2]) < len(sizes)
    penalties = np.full(len(bounded), PENALTY)
    penalties[-1 - own.shape[1] :] = BIAS_PENALTY
    expected = np.zeros(len(bounded))
    expected[bounded] = (sizes > 1e-9) * EXPECTED_TOTAL / max(np.count_nonzero(sizes > 1e-9), 1)
    x = regress(columns, labels, weights, bounded, penalties, expected)
    own_terms = x[len(sizes) : -1].reshape(distances + 1, -1) @ own.T
    return Combiner(
        slopes=(x[bounded] / np.where(sizes > 1e-9, sizes, np.inf)).reshape(distances, -1),
        isolation_slopes=own_terms[:-1] / deviations[:, None],
        usual_isolation=usual,
        biases=own_terms[-1] + x[-1] * np.log(priors),
    )
