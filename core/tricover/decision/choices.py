"""Taking the action of least expected loss, from votes or from probabilities."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints, hot_kernel, inner_kernel
from tricover.decision.loss import Loss

TIED = 1e-12  # distances this close, relatively, weigh the same


class Rule(NamedTuple):
    by_truth: Floats  # (classes, actions): the loss matrix, transposed
    worst: Floats  # (actions,) each action's largest loss
    ranks: Ints  # (classes,) the last resort on a tie: the order of the classes in the training rows
    tolerance: float


def rule_of(loss: Loss, ranks: Ints) -> Rule:
    return Rule(np.ascontiguousarray(loss.matrix.T), loss.matrix.max(axis=1), ranks.astype(np.int64), loss.tolerance)


@dataclass(frozen=True, eq=False)
class Choices:
    """(cases, one column per K): the best class to decide, and what deferring would save instead."""

    classes: Ints
    gains: Floats | None = None  # 0 where deferring does not pay

    def gain_threshold(self, budget: float) -> Floats:
        """For each column, the least gain that must be exceeded if at most a share `budget` is to be deferred."""
        allowed = int(budget * len(self.classes) + 1e-9)
        if self.gains is None or allowed >= len(self.classes):
            return np.zeros(self.classes.shape[1])
        return np.asarray(-np.partition(-self.gains, allowed, axis=0)[allowed])

    def actions(self, defer: int, threshold: Floats | float = 0.0) -> Ints:
        return self.classes if self.gains is None else np.where(self.gains > threshold, np.uint8(defer), self.classes)


@inner_kernel
def _least(expected: Floats, total: float, rule: Rule, firsts: Ints) -> tuple[int, float]:
    """The best class and the gain of deferring. `expected` is scaled by `total`; `firsts` ranks classes by nearness."""
    classes = len(rule.ranks)
    least = expected[0]
    for action in range(1, classes):
        least = min(least, expected[action])
    best = -1
    for action in range(classes):
        if expected[action] > least + rule.tolerance * total:
            continue
        standing = (rule.worst[action], firsts[action], rule.ranks[action])
        if best < 0 or standing < (rule.worst[best], firsts[best], rule.ranks[best]):
            best = action
    gain = (least - expected[classes]) / total if len(expected) > classes else 0.0
    return best, gain if gain > rule.tolerance else 0.0


@hot_kernel
def _decide_votes(
    labels: Ints, distances: Floats, rule: Rule, decided: Ints, gains: Floats, work: Floats, firsts: Ints
) -> None:
    """Fill the columns of `decided` for the largest values of K. With no `distances`, all votes weigh 1."""
    plain, pulled, expected = work[0], work[1], work[2]
    skipped = labels.shape[1] - decided.shape[1]
    for case in range(len(labels)):
        for action in range(len(plain)):
            plain[action], pulled[action], firsts[action] = 0.0, 0.0, labels.shape[1]
        gaps = 0.0
        for place in range(labels.shape[1]):
            label = labels[case, place]
            firsts[label] = min(firsts[label], place)
            for action in range(len(plain)):
                plain[action] += rule.by_truth[label, action]
            gap = distances[case, place] - distances[case, 0] if len(distances) else 0.0
            weighted = gap > 0 and gap > TIED * distances[case, place]
            if weighted:  # Σ (d_K − d_i)·λ_i = (d_K − d_1)·Σ λ_i − Σ (d_i − d_1)·λ_i, so each K costs one step
                gaps += gap
                for action in range(len(plain)):
                    pulled[action] += gap * rule.by_truth[label, action]
                    expected[action] = plain[action] - pulled[action] / gap
            if place < skipped:
                continue
            if weighted:
                best, gain = _least(expected, place + 1 - gaps / gap, rule, firsts)
            else:
                best, gain = _least(plain, place + 1.0, rule, firsts)
            decided[case, place - skipped] = best
            if len(gains):
                gains[case, place - skipped] = gain


@hot_kernel
def _decide_shares(shares: Floats, rule: Rule, decided: Ints, gains: Floats, work: Floats, firsts: Ints) -> None:
    expected = work[0]
    for case in range(len(shares)):
        for action in range(len(expected)):
            expected[action] = 0.0
        for label in range(shares.shape[1]):
            for action in range(len(expected)):
                expected[action] += shares[case, label] * rule.by_truth[label, action]
        decided[case, 0], gain = _least(expected, 1.0, rule, firsts)
        if len(gains):
            gains[case, 0] = gain


def _blank(rule: Rule, cases: int, columns: int) -> tuple[Choices, tuple[Ints, Floats, Floats, Ints]]:
    can_defer = len(rule.worst) > len(rule.ranks)
    decided, gains = np.empty((cases, columns), np.uint8), np.empty((cases * can_defer, columns), np.float32)
    work = (np.empty((3, len(rule.worst))), np.zeros(len(rule.worst), np.int64))
    return Choices(decided, gains if can_defer else None), (decided, gains, *work)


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


@hot_kernel
def _add_up(actions: Ints, truth: Ints, amounts: Floats, totals: Floats) -> None:
    for case in range(len(truth)):
        for column in range(len(totals)):
            totals[column] += amounts[actions[case, column], truth[case]]


def column_totals(actions: Ints, truth: Ints, amounts: Floats) -> Floats:
    """For each column of `actions` (cases, columns), the sum of amounts[action, truth]."""
    totals = np.zeros(actions.shape[1])
    _add_up(
        np.require(actions, np.uint8, ("C", "W")),
        truth.astype(np.uint8),
        np.require(amounts, float, ("C", "W")),
        totals,
    )
    return totals
