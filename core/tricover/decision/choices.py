"""Taking the action of least expected loss, from votes or from probabilities."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tricover.arrays import Flags, Floats, Ints, hot_kernel, inner_kernel
from tricover.decision.actions import ActionLoss
from tricover.decision.loss import Answers

TIED = 1e-12  # distances or expected losses this close, relatively, are equal


class Rule(NamedTuple):
    """A loss in the form that the kernels read."""

    by_truth: Floats  # (cases or 1, classes, actions)
    worst: Floats  # (cases or 1, actions) each action's largest loss
    weights: Floats  # (classes,) what a vote for each counts
    stands_for: Ints  # (actions,) the class for which it is the right action, or the number of classes
    ranks: Ints  # (actions,) the last resort on a tie: the order of those classes in the training rows
    limited: Ints  # the actions that not every case may get
    is_open: Flags  # (actions,) the others
    tolerance: float


def rule_of(loss: ActionLoss, ranks: Ints, limited: Sequence[int] = (), weights: Floats | None = None) -> Rule:
    classes, is_open = len(loss.classes), ~np.isin(np.arange(len(loss.actions)), limited)
    stands_for = np.full(len(loss.actions), classes, np.int64)
    stands_for[loss.right_actions] = np.arange(classes)
    sizes = np.abs(loss.matrix[loss.matrix != 0])
    return Rule(
        by_truth=loss.by_truth,
        worst=loss.worst,
        weights=np.ones(classes) if weights is None else weights,
        stands_for=stands_for,
        ranks=np.append(ranks, classes).astype(np.int64)[stands_for],
        limited=np.array(limited, np.int64),
        is_open=is_open | (not is_open.any()),
        tolerance=1e-9 * float(sizes.min()) if len(sizes) else 0.0,  # so that one huge loss makes no others tie
    )


@dataclass(frozen=True, eq=False)
class Choices:
    """A method's wishes, with one column for each K."""

    answers: Answers  # (cases, columns) the best action that is open to every case, or a prediction
    gains: Floats | None = None  # (cases, columns, limited actions) what each would save instead

    def place(self, cases: Ints, part: "Choices") -> "Choices":
        """These choices, of one column, but with those of `part` for some of the cases."""
        answers = self.answers.repeat(part.answers.shape[1], axis=1)
        answers[cases] = part.answers
        if self.gains is None or part.gains is None:
            return Choices(answers)
        gains = self.gains.repeat(answers.shape[1], axis=1)
        gains[cases] = part.gains
        return Choices(answers, gains)


@inner_kernel
def _choose(expected: Floats, total: float, worst: Floats, rule: Rule, firsts: Ints, gains: Floats) -> int:
    """The best open action. `expected` is scaled by `total`, and `firsts` ranks the classes by nearness."""
    least = np.inf
    for action in range(len(expected)):
        least = min(least, expected[action]) if rule.is_open[action] else least
    slack = rule.tolerance * total + TIED * abs(least)
    best = -1
    for action in range(len(expected)):
        if not rule.is_open[action] or expected[action] > least + slack:
            continue
        standing = (worst[action], firsts[rule.stands_for[action]], rule.ranks[action])
        if best < 0 or standing < (worst[best], firsts[rule.stands_for[best]], rule.ranks[best]):
            best = action
    for place in range(len(gains)):
        gain = least - expected[rule.limited[place]]
        gains[place] = gain / total if abs(gain) > slack else 0.0
    return best


@hot_kernel
def _decide_votes(
    labels: Ints, distances: Floats, rule: Rule, decided: Ints, gains: Floats, work: Floats, firsts: Ints
) -> None:
    """Fill the columns of `decided` for the largest values of K. With no `distances`, nearness does not count."""
    plain, pulled, expected = work[0], work[1], work[2]
    skipped = labels.shape[1] - decided.shape[1]
    for case in range(len(labels)):
        layer = min(case, len(rule.worst) - 1)
        losses, worst = rule.by_truth[layer], rule.worst[layer]
        for action in range(len(plain)):
            plain[action], pulled[action] = 0.0, 0.0
        for label in range(len(firsts)):
            firsts[label] = labels.shape[1]
        votes, gaps = 0.0, 0.0
        for place in range(labels.shape[1]):
            label = labels[case, place]
            firsts[label], weight = min(firsts[label], place), rule.weights[label]
            votes += weight
            for action in range(len(plain)):
                plain[action] += weight * losses[label, action]
            gap = distances[case, place] - distances[case, 0] if len(distances) else 0.0
            weighted = gap > 0 and gap > TIED * distances[case, place]
            if weighted:  # Σ (d_K − d_i)·λ_i = (d_K − d_1)·Σ λ_i − Σ (d_i − d_1)·λ_i, so each K costs one step
                gaps += weight * gap
                for action in range(len(plain)):
                    pulled[action] += weight * gap * losses[label, action]
                    expected[action] = plain[action] - pulled[action] / gap
            column = place - skipped
            if column >= 0:
                sums, total = (expected, votes - gaps / gap) if weighted else (plain, votes)
                decided[case, column] = _choose(sums, total, worst, rule, firsts, gains[case, column])


@hot_kernel
def _decide_shares(shares: Floats, rule: Rule, decided: Ints, gains: Floats, work: Floats, firsts: Ints) -> None:
    expected = work[0]
    for case in range(len(shares)):
        layer, total = min(case, len(rule.worst) - 1), 0.0
        for action in range(len(expected)):
            expected[action] = 0.0
        for label in range(shares.shape[1]):
            share = shares[case, label] * rule.weights[label]
            total += share
            for action in range(len(expected)):
                expected[action] += share * rule.by_truth[layer, label, action]
        decided[case, 0] = _choose(expected, total, rule.worst[layer], rule, firsts, gains[case, 0])


def _blank(rule: Rule, cases: int, columns: int) -> tuple[Choices, tuple[Ints, Floats, Floats, Ints]]:
    decided, gains = np.empty((cases, columns), np.uint8), np.empty((cases, columns, len(rule.limited)), np.float32)
    work = (np.empty((3, len(rule.ranks))), np.zeros(len(rule.weights) + 1, np.int64))
    return Choices(decided, gains), (decided, gains, *work)


def choose_by_votes(labels: Ints, rule: Rule, k: int | None, distances: Floats | None = None) -> Choices:
    """`labels` (cases, neighbours) are nearest first. One column for `k`, or with None one for every K."""
    labels = np.require(labels[:, :k], np.uint8, ("C", "W"))
    choices, arrays = _blank(rule, len(labels), labels.shape[1] if k is None else 1)
    _decide_votes(labels, np.empty((0, 0)) if distances is None else np.ascontiguousarray(distances), rule, *arrays)
    return choices


def choose_by_shares(shares: Floats, rule: Rule) -> Choices:
    """`shares` (cases, classes) are probabilities."""
    choices, arrays = _blank(rule, len(shares), 1)
    _decide_shares(np.require(shares, np.float64, ("C", "W")), rule, *arrays)
    return choices


def choose_by_class(labels: Ints, rule: Rule, defer: int) -> Choices:
    """For methods that only name a class, in `labels` (cases, columns): its cheapest action. They never defer."""
    layers, classes = rule.by_truth.shape[:2]
    # On a tie, the class's own action comes first.
    rule = rule._replace(worst=np.zeros_like(rule.worst))
    every = np.arange(classes)[:, None]
    each = [choose_by_votes(own, rule, 1) for own in ([every] if layers == 1 else every.repeat(layers, 1)[:, :, None])]
    answers = np.hstack([own.answers for own in each])
    gains = np.hstack([own.gains for own in each if own.gains is not None]) * (rule.limited != defer)
    cells = labels if layers == 1 else labels + classes * np.arange(layers)[:, None]
    return Choices(answers.ravel()[cells], gains.reshape(answers.size, len(rule.limited))[cells])
