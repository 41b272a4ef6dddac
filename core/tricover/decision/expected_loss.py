"""The Bayes decision: the action a that minimises the expected loss Σ_c loss[a, c] · p(c).

p is a set of class probabilities, the shares of a vote, or certainty in a single class. Actions of limited capacity,
deferring among them, are not chosen here. Each case gets its best unlimited action and what each limited one would
save beyond it, and `decision.rule` hands the limited ones out.

Of tied actions the winner has the smallest worst loss, then the nearest voter, then the largest class in training.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.decision.actions import ActionLoss
from tricover.kernels import inner_kernel, kernel
from tricover.kernels.interpreting import can_do_without, interpreted_if_small

TIE_TOLERANCE = 1e-12  # distances or expected losses that are this close, relatively, are equal
LOSS_TOLERANCE = 1e-9  # so are expected losses that differ by this share of the smallest loss in the matrix

# The cost without the kernels, in the steps of `kernels.interpreting`. A cell is a vote or class × an action.
PYTHON_STEPS_PER_CELL = 8
NUMPY_STEPS_PER_CALL = 500
NUMPY_CELLS_PER_STEP = 5


class LossTable(NamedTuple):
    """A loss matrix as the plain arrays that the kernels read. "cases" is 1 if every case has the same losses."""

    losses: Floats  # (cases, classes, actions)
    worst_losses: Floats  # (cases, actions) each action's largest loss
    class_weights: Floats  # (classes,) what a vote for each class counts
    class_of_action: Ints  # (actions,) the class for which it is the right action, or the number of classes
    action_ranks: Ints  # (actions,) the rank of that class by size in the training rows
    limited_actions: Ints  # the actions that not every case may get
    is_unlimited: Flags  # (actions,)
    tolerance: float


def loss_table(
    loss: ActionLoss, class_ranks: Ints, limited_actions: Sequence[int] = (), class_weights: Floats | None = None
) -> LossTable:
    n_classes = len(loss.classes)
    n_actions = len(loss.actions)
    is_unlimited = np.array([action not in limited_actions for action in range(n_actions)])
    if not is_unlimited.any():  # savings are then measured against the best of all actions
        is_unlimited[:] = True
    return LossTable(
        losses=loss.by_truth,
        worst_losses=loss.worst_losses,
        class_weights=np.ones(n_classes) if class_weights is None else class_weights,
        class_of_action=loss.class_of_action,
        action_ranks=np.array([*class_ranks.tolist(), n_classes], np.int64)[loss.class_of_action],
        limited_actions=np.array(limited_actions, np.int64),
        is_unlimited=is_unlimited,
        tolerance=LOSS_TOLERANCE * loss.smallest_magnitude,  # so that one huge loss does not make the others tie
    )


@dataclass(frozen=True, eq=False)
class BestActions:
    """What each case would get if there were no capacities or overrides. The axis "K" is as in `Prediction`."""

    actions: Ints  # (cases, K) the best unlimited action
    savings: Floats  # (cases, K, limited actions) the expected loss that each limited action would save beyond it

    def replacing(self, cases: Ints, others: "BestActions") -> "BestActions":
        """Return these, which have one column, with `others` in place of some cases."""
        n_columns = others.actions.shape[1]
        actions = self.actions.repeat(n_columns, axis=1)
        savings = self.savings.repeat(n_columns, axis=1)
        actions[cases] = others.actions
        savings[cases] = others.savings
        return BestActions(actions, savings)


def best_by_proba(proba: Floats, table: LossTable) -> BestActions:
    """Decide from the class probabilities `proba` (cases, classes)."""
    best = _empty_actions(table, len(proba), n_columns=1)
    proba = np.require(proba, np.float64, ("C", "W"))
    n_cells = proba.size * len(table.action_ranks)
    minimise = interpreted_if_small(_minimise_over_proba, PYTHON_STEPS_PER_CELL * n_cells)
    minimise(proba, table, best.actions, best.savings, *_work_arrays(table))
    return best


def best_by_votes(votes: Ints, table: LossTable, k: int | None, distances: Floats | None = None) -> BestActions:
    """Decide from the classes `votes` (cases, voters), nearest first: at `k`, or with None at every K.

    With `distances` (cases, voters), voter i weighs (d_K − d_i) / (d_K − d_1).
    """
    votes = np.require(votes[:, :k], np.uint8, ("C", "W"))
    n_columns = votes.shape[1] if k is None else 1
    n_cells = votes.size * len(table.action_ranks)
    numpy_steps = NUMPY_STEPS_PER_CALL + n_cells // NUMPY_CELLS_PER_STEP
    if distances is None and votes.size > 0 and can_do_without(_minimise_over_votes, numpy_steps):
        return _best_by_votes_in_numpy(votes, table, n_columns)

    best = _empty_actions(table, len(votes), n_columns)
    distances = np.empty((0, 0)) if distances is None else np.ascontiguousarray(distances)
    minimise = interpreted_if_small(_minimise_over_votes, PYTHON_STEPS_PER_CELL * n_cells)
    minimise(votes, distances, table, best.actions, best.savings, *_work_arrays(table))
    return best


def best_by_class(labels: Ints, table: LossTable, defer: int) -> BestActions:
    """Decide as if the classes `labels` (cases, K) were certain. The action `defer` then saves nothing."""
    n_layers, n_classes = table.losses.shape[:2]
    # Without the worst losses, a tie goes to the class's own action.
    table = table._replace(worst_losses=np.zeros_like(table.worst_losses))

    # Decide once for each class, and for each case too if the losses vary. Then look the labels up.
    if n_layers == 1:
        by_class = [best_by_votes(np.arange(n_classes)[:, None], table, k=1)]
        cells = labels
    else:
        by_class = [best_by_votes(np.full((n_layers, 1), label), table, k=1) for label in range(n_classes)]
        cells = labels + n_classes * np.arange(n_layers)[:, None]
    actions = np.hstack([best.actions for best in by_class]).ravel()
    savings = np.hstack([best.savings for best in by_class]).reshape(len(actions), len(table.limited_actions))
    savings = savings * (table.limited_actions != defer)
    return BestActions(actions[cells], savings[cells])


def _empty_actions(table: LossTable, n_cases: int, n_columns: int) -> BestActions:
    actions = np.empty((n_cases, n_columns), np.uint8)
    savings = np.empty((n_cases, n_columns, len(table.limited_actions)), np.float32)
    return BestActions(actions, savings)


def _work_arrays(table: LossTable) -> tuple[Floats, Ints]:
    """The kernels allocate nothing. They get three sums for each action, and a position for each class and for none."""
    sums = np.empty((3, len(table.action_ranks)))
    first_votes = np.zeros(len(table.class_weights) + 1, np.int64)
    return sums, first_votes


def _best_by_votes_in_numpy(votes: Ints, table: LossTable, n_columns: int) -> BestActions:
    """Decide a plain vote at the last `n_columns` values of K, with the same bits as the kernels below.

    `votes` is (cases, voters). The arrays here are (actions, cases, columns).
    """
    n_cases, n_voters = votes.shape
    layers = np.minimum(np.arange(n_cases), len(table.losses) - 1)
    weights = table.class_weights[votes]
    vote_losses = weights * table.losses.transpose(2, 0, 1)[:, layers[:, None], votes]
    expected = np.ascontiguousarray(np.cumsum(vote_losses, axis=2)[:, :, -n_columns:])
    total_weights = np.cumsum(weights, axis=1)[:, -n_columns:]

    least = expected[table.is_unlimited].min(axis=0)
    slack = table.tolerance * total_weights + TIE_TOLERANCE * np.abs(least)
    is_best = table.is_unlimited[:, None, None] & (expected <= least + slack)

    is_for_action = votes == table.class_of_action[:, None, None]
    vote_positions = np.where(is_for_action, np.arange(n_voters), n_voters)
    first_votes = np.minimum.accumulate(vote_positions, axis=2)[:, :, -n_columns:]
    for tie_key in (table.worst_losses[layers].T[:, :, None], first_votes, table.action_ranks[:, None, None]):
        candidate_keys = np.where(is_best, tie_key, np.inf)
        is_best &= candidate_keys == candidate_keys.min(axis=0)

    best = _empty_actions(table, n_cases, n_columns)
    best.actions[:] = is_best.argmax(axis=0)
    savings = least - expected[table.limited_actions]
    with np.errstate(all="ignore"):
        best.savings[:] = np.where(np.abs(savings) > slack, savings / total_weights, 0).transpose(1, 2, 0)
    return best


@inner_kernel
def _best_action(
    expected: Floats, total_weight: float, worst_losses: Floats, table: LossTable, first_votes: Ints, savings: Floats
) -> int:
    """Return one case's best unlimited action, and fill in its `savings` (limited actions,).

    `expected` (actions,) are the expected losses times `total_weight`. `first_votes` (classes + 1,) is the position of
    each class's nearest voter.
    """
    least = np.inf
    for action in range(len(expected)):
        if table.is_unlimited[action]:
            least = min(least, expected[action])
    slack = table.tolerance * total_weight + TIE_TOLERANCE * abs(least)

    best = -1
    for action in range(len(expected)):
        if not table.is_unlimited[action] or expected[action] > least + slack:
            continue
        if best < 0:
            best = action
            continue
        tie_key = (worst_losses[action], first_votes[table.class_of_action[action]], table.action_ranks[action])
        best_key = (worst_losses[best], first_votes[table.class_of_action[best]], table.action_ranks[best])
        if tie_key < best_key:
            best = action

    for index in range(len(savings)):
        saving = least - expected[table.limited_actions[index]]
        savings[index] = saving / total_weight if abs(saving) > slack else 0.0
    return best


@kernel
def _minimise_over_proba(
    proba: Floats, table: LossTable, actions: Ints, savings: Floats, sums: Floats, first_votes: Ints
) -> None:
    """Fill `actions` (cases, 1) and `savings` (cases, 1, limited actions) from `proba` (cases, classes)."""
    expected = sums[0]
    for case in range(len(proba)):
        layer = min(case, len(table.losses) - 1)
        total_weight = 0.0
        for action in range(len(expected)):
            expected[action] = 0.0
        for label in range(proba.shape[1]):
            weight = proba[case, label] * table.class_weights[label]
            total_weight += weight
            for action in range(len(expected)):
                expected[action] += weight * table.losses[layer, label, action]
        worst_losses = table.worst_losses[layer]
        actions[case, 0] = _best_action(expected, total_weight, worst_losses, table, first_votes, savings[case, 0])


@kernel
def _minimise_over_votes(
    votes: Ints, distances: Floats, table: LossTable, actions: Ints, savings: Floats, sums: Floats, first_votes: Ints
) -> None:
    """Fill `actions` (cases, columns) and `savings`, whose columns are the largest values of K.

    Voters are added one at a time, so each further K costs one step. With gap_i = d_i − d_1, the weighted vote is
    Σ (1 − gap_i / gap_K) · loss_i = Σ loss_i − (Σ gap_i · loss_i) / gap_K. Empty `distances` ask for a plain vote.
    """
    sum_losses = sums[0]
    sum_gap_losses = sums[1]
    weighted_losses = sums[2]
    n_actions = len(sum_losses)
    n_voters = votes.shape[1]
    first_wanted = n_voters - actions.shape[1]
    for case in range(len(votes)):
        layer = min(case, len(table.losses) - 1)
        losses = table.losses[layer]
        worst_losses = table.worst_losses[layer]
        for action in range(n_actions):
            sum_losses[action] = 0.0
            sum_gap_losses[action] = 0.0
        for label in range(len(first_votes)):
            first_votes[label] = n_voters
        sum_weights = 0.0
        sum_gaps = 0.0

        for voter in range(n_voters):
            label = votes[case, voter]
            first_votes[label] = min(first_votes[label], voter)
            weight = table.class_weights[label]
            sum_weights += weight
            for action in range(n_actions):
                sum_losses[action] += weight * losses[label, action]
            expected = sum_losses
            total_weight = sum_weights

            gap = distances[case, voter] - distances[case, 0] if len(distances) else 0.0
            if gap > 0 and gap > TIE_TOLERANCE * distances[case, voter]:
                sum_gaps += weight * gap
                for action in range(n_actions):
                    sum_gap_losses[action] += weight * gap * losses[label, action]
                    weighted_losses[action] = sum_losses[action] - sum_gap_losses[action] / gap
                expected = weighted_losses
                total_weight = sum_weights - sum_gaps / gap

            column = voter - first_wanted
            if column >= 0:
                case_savings = savings[case, column]
                best = _best_action(expected, total_weight, worst_losses, table, first_votes, case_savings)
                actions[case, column] = best
