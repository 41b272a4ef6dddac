"""The base models' losses, with their derivatives by the score s.

    log loss:            gradient = expit(s) − y     hessian = expit(s) × (1 − expit(s))
    half squared error:  gradient = s − y            hessian = 1

`expit` is computed in plain arithmetic. The last bit of a library's `exp` differs between systems, and a last bit can
decide which of two equal splits wins.
"""

import numpy as np

from tricover.arrays import Floats
from tricover.kernels import kernel

_MAX_LOGIT = 20.0  # Beyond it, the logistic function is within 1e-8 of 0 or 1.
_N_SQUARINGS = 8
_SCALING = 256  # 2 to the power of that


@kernel
def expit(score: float) -> float:
    """Return the logistic function 1 / (1 + e^−score), to within 1e-5."""
    clipped = min(max(score, -_MAX_LOGIT), _MAX_LOGIT)
    # Scaling and squaring: e^x = (e^(x/256))^256, and a cubic Taylor polynomial is enough for so small an exponent.
    exponent = clipped * (-1 / _SCALING)
    power = 1 + exponent * (1 + exponent * (1 / 2 + exponent * (1 / 6)))
    for _ in range(_N_SQUARINGS):
        power *= power
    return 1 / (1 + power)


@kernel
def update_gradients(y: Floats, scores: Floats, is_classification: bool, gradients: Floats, hessians: Floats) -> None:
    """Fill in `gradients` and `hessians`. All arrays are (n_rows,)."""
    for row in range(len(y)):
        if is_classification:
            proba = expit(scores[row])
            gradients[row] = proba - y[row]
            hessians[row] = proba * (1 - proba)
        else:
            gradients[row] = scores[row] - y[row]
            hessians[row] = 1.0


def mean_loss(y: Floats, scores: Floats, is_classification: bool) -> float:
    """Return the mean log loss or squared error, rounded so that all systems agree. The arrays are (n_rows,)."""
    if not is_classification:
        return round(float(np.mean(np.square(y - scores))), 9)
    wrong_class_logits = np.where(y > 0, -scores, scores)
    # This is log(1 + e^x), in a form that cannot overflow.
    log_losses = np.maximum(wrong_class_logits, 0) + np.log1p(np.exp(-np.abs(wrong_class_logits)))
    return round(float(np.mean(log_losses)), 7)
