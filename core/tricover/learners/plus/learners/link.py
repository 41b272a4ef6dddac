"""From scores to errors, in plain arithmetic.

The last bit of a library's `exp` differs between systems, and a last bit can decide which of two equal splits wins.
"""

import numpy as np

from tricover.arrays import Floats, kernel


@kernel
def chance(score: float) -> float:
    """The logistic function, to within 1e-5."""
    small = min(max(score, -20.0), 20.0) * (-1 / 256)
    odds = 1 + small * (1 + small * (1 / 2 + small * (1 / 6)))
    for _ in range(8):
        odds *= odds
    return 1 / (1 + odds)


@kernel
def measure_errors(target: Floats, scores: Floats, is_class: bool, errors: Floats, curvatures: Floats) -> None:
    """Fill in what each row's score misses, and how fast that falls as the score rises."""
    for row in range(len(target)):
        expected = chance(scores[row]) if is_class else scores[row]
        errors[row] = target[row] - expected
        curvatures[row] = expected * (1 - expected) if is_class else 1.0


def misfit(target: Floats, scores: Floats, is_class: bool) -> float:
    """The mean log loss or squared error, rounded so that every system compares it alike."""
    if is_class:
        against = np.where(target > 0, -scores, scores)
        return round(float(np.mean(np.maximum(against, 0) + np.log1p(np.exp(-np.abs(against))))), 7)
    return round(float(np.mean(np.square(target - scores))), 9)
