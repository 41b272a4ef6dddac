"""Softmax or least-squares regression on a few columns, some of whose coefficients may not be negative."""

import numpy as np

from tricover.arrays import Flags, Floats, Ints, sum_in_order
from tricover.progress import advance

NEWTON_STEPS = 30


def softmax(scores: Floats) -> Floats:
    """`scores` is (classes, cases)."""
    odds = np.exp(np.maximum(scores - scores.max(axis=0), -700.0))
    return np.asarray(odds / sum_in_order(odds))


def deviance(totals: Floats, truth: Floats, weights: Floats) -> float:
    """−2 × the log-likelihood of `totals` (outputs, cases), up to a constant."""
    if len(totals) > 1:
        return float(-2 * weights @ np.log(softmax(totals)[truth.astype(np.intp), np.arange(len(truth))]))
    return float(weights.sum() * np.log(weights @ np.square(truth - totals[0]) + 1e-12))


def _bounded_minimum(curvature: Floats, pull: Floats, bounded: Flags, start: Floats) -> Floats:
    """The x that minimises ½xᵀ·curvature·x − pullᵀx with x[bounded] ≥ 0, by active sets from a feasible start."""
    x, moving = start.copy(), ~bounded | (start > 0)
    for _ in range(4 * len(x)):
        goal = np.zeros(len(x))
        goal[moving] = np.linalg.solve(curvature[np.ix_(moving, moving)], pull[moving])
        if len(blocked := np.flatnonzero(bounded & (goal < 0))):
            room = x[blocked] / (x[blocked] - goal[blocked])
            x += room.min() * (goal - x)
            moving[blocked[room.argmin()]] = False
            continue
        x, urge = goal, np.where(moving, 0.0, pull - curvature @ goal)
        if urge.max() < 1e-8:
            break
        moving[urge.argmax()] = True
    return np.where(bounded, np.maximum(x, 0), x)


def regress(
    columns: Floats, truth: Floats, weights: Floats, bounded: Flags, penalties: Floats, expected: Floats
) -> Floats:
    """Maximise the weighted likelihood less Σ penalty·(x − expected)²/2, with x[bounded] at 0 or more.

    `columns` is (outputs, cases, coefficients): an output for each class, or one for a numeric `truth`.
    The result is rounded, since the last bits of matrix products differ between systems.
    """
    if len(columns) > 1:
        return _newton(columns, truth.astype(np.intp), weights, bounded, penalties, expected).round(6)
    noise = max(np.average((truth - columns[0] @ expected) ** 2, weights=weights), 1e-9)
    weighted = columns[0].T * weights / noise
    curvature, pull = weighted @ columns[0] + np.diag(penalties), weighted @ truth + penalties * expected
    return _bounded_minimum(curvature, pull, bounded, expected).round(6)


def _newton(
    columns: Floats, labels: Ints, weights: Floats, bounded: Flags, penalties: Floats, expected: Floats
) -> Floats:
    gaps = columns - columns[labels, np.arange(len(labels))]  # so the true class always scores 0

    def judge(x: Floats) -> tuple[float, Floats]:
        chances = softmax(gaps @ x)
        misfit = -weights @ np.log(chances[labels, np.arange(len(labels))])
        return float(misfit + penalties @ (x - expected) ** 2 / 2), chances

    x = expected
    cost, chances = judge(x)
    for _ in range(NEWTON_STEPS):
        means, curvature = np.zeros(gaps.shape[1:]), np.diag(penalties)
        for label, gap in enumerate(gaps):
            advance()
            weighted = gap * chances[label, :, None]
            means += weighted
            curvature += (weighted * weights[:, None]).T @ gap
        curvature -= (means * weights[:, None]).T @ means
        slope = weights @ means + penalties * (x - expected)
        goal = _bounded_minimum(curvature, curvature @ x - slope, bounded, x)
        if slope @ (x - goal) < 1e-2:
            return goal
        for _ in range(30):
            new_cost, chances = judge(goal)
            if new_cost <= cost:
                break
            goal = (x + goal) / 2
        x, cost = goal, new_cost
    return x
