"""The directions that a fitted model suggests: those of the numbers whose overall effect clearly goes one way.

A number is offered if the model relies on it, its partial dependence is nearly monotone, and its rank correlation with
the target points the same way beyond doubt. The last test leaves out an effect that exists only beside a similar
column, whose direction few would expect.
"""

import numpy as np

from tricover.arrays import Floats
from tricover.features.directions import can_have_direction, direction_choices
from tricover.progress import advance, part
from tricover.scoring.overall_effect import MAX_CURVE_POINTS, nearest_row_shares, trend_sign
from tricover.scoring.partial_dependence import partial_dependence
from tricover.scoring.policy import Policy
from tricover.table.identifiers import is_identifier

MIN_RELIANCE = 0.01
MAX_EXAMINED_ATTRIBUTES = 20  # each costs some thousands of predictions
MIN_CORRELATION_Z = 3.0  # noise passes about once in 400 columns
MIN_R_SQUARED = 0.9  # a direction then takes away at most a tenth of the effect's variance


def clear_directions(policy: Policy) -> dict[str, str]:
    """Return a value of `monotone_toward` for each column with a clear direction, the most relied on first."""
    choices = direction_choices(policy.dataset.schema.classes)
    if not choices or (policy.loss.task == "classify" and not policy.method.has_probabilities):
        return {}
    directions = {}
    for index in _candidates(policy):
        advance()
        sign = _clear_sign(policy, index)
        if sign != 0:
            directions[policy.dataset.schema.attributes[index].name] = choices[1 if sign > 0 else 0]
    return directions


def _candidates(policy: Policy) -> list[int]:
    """Return the positions of the numeric attributes that the model relies on most."""
    candidates = []
    for index in np.argsort(-policy.reliance, kind="stable").tolist():
        attribute = policy.dataset.schema.attributes[index]
        if policy.reliance[index] < MIN_RELIANCE or not attribute.is_number or not can_have_direction(attribute):
            continue
        if not is_identifier(policy.dataset.table.column(attribute.column)):
            candidates.append(index)
    return candidates[:MAX_EXAMINED_ATTRIBUTES]


def _clear_sign(policy: Policy, index: int) -> int:
    """Return the sign of the attribute's direction, as `features.directions` defines it, or 0 if it is not clear."""
    rows = policy.model.training_rows
    rows = rows[~np.isnan(policy.dataset.values[rows, index])]
    values = policy.dataset.values[rows, index]
    z_score = _rank_correlation_z(values, policy.dataset.truth[rows])
    if abs(z_score) < MIN_CORRELATION_Z:
        return 0

    with part(0):
        dependence = partial_dependence(policy, index, MAX_CURVE_POINTS)
    assert dependence is not None
    estimates = dependence.means[:, -1]  # the second class's probability, or the number
    sign = trend_sign(estimates, nearest_row_shares(dependence.grid, values), MIN_R_SQUARED)
    return sign if sign == np.sign(z_score) else 0


def _rank_correlation_z(values: Floats, targets: Floats) -> float:
    """Return Spearman's correlation of two arrays (rows,), in standard errors."""
    import pandas as pd  # SciPy's `spearmanr` takes so long to import that the window would stall.

    if len(np.unique(values)) < 2 or len(np.unique(targets)) < 2:
        return 0.0
    correlation = np.corrcoef(pd.Series(values).rank(), pd.Series(targets).rank())[0, 1]
    return float(correlation * np.sqrt(len(values) - 1))
