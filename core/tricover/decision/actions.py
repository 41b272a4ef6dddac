"""The cost matrix of a cost-sensitive classification, and what it implies before any case is seen.

With L[action, class] the loss of an action when the truth is that class, and p the probabilities of the classes,

    expected loss of an action = Σ over the classes of p[class] × L[action, class]

It departs from the textbook's square matrix in that the actions need not be the classes, one of them may defer to a
person, each case may have a matrix of its own, and the right action need not cost 0.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import ClassVar, Self

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.decision.loss import Answers, LossFunction
from tricover.settings.study import Task

N_BYTE_VALUES = 256  # an action is stored in a byte
RANGE_TOLERANCE = 1e-9  # a relatively narrower range of probabilities is only rounding, where three lines cross


@dataclass(frozen=True, eq=False)
class ActionLoss(LossFunction):
    """The loss of each action under each true class."""

    task: ClassVar[Task] = "classify"
    classes: tuple[str, ...]
    actions: tuple[str, ...]
    cells: Floats  # (cases, actions, classes), or (1, actions, classes) if one matrix serves every case
    can_defer: bool = False
    is_gain: bool = False
    unit: str = ""
    titles: Mapping[str, str] = field(default_factory=dict)
    # (classes,) sample weights, which a study sets so that its figures hold at the class prior in use; see `rule`.
    weights: Floats | None = None
    # (cases,) further sample weights, which make up for outcomes that TriCover hid; see `studies.selection_weights`.
    selection_weights: Floats | None = None
    average: Floats | None = None  # (actions, classes) the mean matrix of all the cases that these were taken from
    # If a formula reads a column that is known only afterwards, `cells` go by its expected value, and are what decides.
    # These go by its real value, and are what is counted. They have the same shape.
    real_cells: Floats | None = None
    reviewer_error: float = 0.0  # the cells of deferring include the cost of so large a share of wrong reviews

    @classmethod
    def plain(cls, classes: tuple[str, ...]) -> Self:
        """Return the zero-one loss, under which every mistake costs 1."""
        return cls(classes, actions=classes, cells=1 - np.eye(len(classes))[None])

    # The matrices

    @property
    def varies(self) -> bool:
        """Whether the losses depend on the case."""
        return len(self.cells) != 1

    @cached_property
    def matrix(self) -> Floats:
        """The losses (actions, classes) of an average case."""
        if self.average is not None:
            return self.average
        return np.asarray(self.cells.mean(axis=0))

    @cached_property
    def by_truth(self) -> Floats:
        """The cells as a contiguous array (cases, classes, actions), for the kernels."""
        return np.array(self.cells.transpose(0, 2, 1), order="C")

    @cached_property
    def worst_losses(self) -> Floats:
        """Each action's largest loss (cases, actions) over the classes."""
        classes_first = np.array(self.cells.transpose(2, 0, 1), order="C")  # numpy is slow along a short last axis
        return np.asarray(classes_first.max(axis=0))

    @property
    def widest_gap(self) -> float:
        return float(np.ptp(self.matrix))

    def for_cases(self, rows: Ints | None) -> Self:
        loss = self._with_cells_of(rows)
        if self.selection_weights is None:
            return loss
        return replace(loss, selection_weights=None if rows is None else self.selection_weights[rows])

    def _with_cells_of(self, rows: Ints | None) -> Self:
        if not self.varies:
            return self
        if rows is None:
            return replace(self, cells=self.matrix[None], average=self.matrix, real_cells=None)
        real_cells = None if self.real_cells is None else self.real_cells.take(rows, axis=0)
        return replace(self, cells=self.cells.take(rows, axis=0), average=self.matrix, real_cells=real_cells)

    @property
    def counted_cells(self) -> Floats:
        """The cells by which a decision is judged afterwards."""
        return self.cells if self.real_cells is None else self.real_cells

    def with_reviewer_error(self, error_rate: float) -> Self:
        """Return the losses if a reviewer takes a wrong action in this share of the deferred cases."""
        if not self.can_defer or error_rate == self.reviewer_error:
            return self
        change = error_rate - self.reviewer_error
        real_cells = None
        if self.real_cells is not None:
            real_cells = _add_review_errors(self.real_cells, change)
        cells = _add_review_errors(self.cells, change)
        return replace(self, cells=cells, real_cells=real_cells, average=None, reviewer_error=error_rate)

    def scaled(self, factors: Floats) -> Self:
        """Return the losses with each stated cell multiplied by its entry in `factors` (actions, classes)."""
        if self.reviewer_error:  # a reviewer's errors are priced by the other cells
            return self.with_reviewer_error(0).scaled(factors).with_reviewer_error(self.reviewer_error)
        real_cells = None if self.real_cells is None else self.real_cells * factors
        return replace(self, cells=self.cells * factors, real_cells=real_cells, average=self.matrix * factors)

    # The losses of given cases

    @property
    def is_weighted(self) -> bool:
        """Whether some cases count more than others."""
        return self.weights is not None or self.selection_weights is not None

    def sample_weights(self, truth: Answers) -> Floats:
        weights = np.ones(len(truth)) if self.weights is None else self.weights[truth.astype(np.intp)]
        if self.selection_weights is None:
            return weights
        return weights * self.selection_weights

    @property
    def max_sample_weights(self) -> Floats:
        """The largest sample weight (classes,) that a case of each class could have."""
        weights = np.ones(len(self.classes)) if self.weights is None else self.weights
        if self.selection_weights is None:
            return weights
        return weights * float(self.selection_weights.max())

    def expected(self, proba: Floats) -> Floats:
        """Return the expected losses (cases, actions) under the probabilities (cases, classes)."""
        # This is no matrix product, whose rounding would depend on the batch.
        terms = (self.cells[:, :, label] * class_proba[:, None] for label, class_proba in enumerate(proba.T))
        return np.asarray(sum(terms))

    def incurred(self, answers: Answers, truth: Floats) -> Floats:
        # This is cells[case, answer, label], read by flat positions for speed. The cases are on the last axis
        # meanwhile, so that arrays of shape (cases,) broadcast over any columns of `answers`.
        labels = truth.astype(np.intp)
        offsets = labels
        if self.varies and len(labels):
            offsets = labels + np.arange(len(labels)) * self.cells[0].size
        flat_positions = offsets + answers.T * np.intp(len(self.classes))
        losses = self.counted_cells.take(np.asarray(flat_positions, np.intp))
        if self.is_weighted:
            losses = losses * self.sample_weights(truth)
        return np.asarray(losses.T)

    def mistakes(self, answers: Answers, truth: Floats) -> Ints:
        return np.flatnonzero(self.is_error[answers.astype(np.intp), truth.astype(np.intp)])

    def constant_answers(self, truth: Floats) -> Answers:
        """Return every action, by its total loss. On a tie, deferring comes last, and then the larger worst loss."""
        actions = np.arange(len(self.actions))
        actions_for_each_case = np.tile(actions, (len(truth), 1))
        total_losses = self.incurred(actions_for_each_case, truth).sum(axis=0)
        worst_losses = self.matrix.max(axis=1)
        return np.lexsort((worst_losses, actions == self.defer, total_losses))

    def saving_bounds(self, answers: Answers, other_answers: Answers) -> tuple[float, float]:
        if self.varies:
            cases = np.arange(len(answers))
            differences = self.counted_cells[cases, other_answers] - self.counted_cells[cases, answers]
            if self.real_cells is not None:  # a real value shows nothing of what another class would have cost
                expected_differences = self.cells[cases, other_answers] - self.cells[cases, answers]
                differences = np.concatenate([differences, expected_differences])
        else:  # a few pairs of actions stand for all cases
            actions, other_actions = _distinct_pairs(answers, other_answers)
            differences = self.cells[0, other_actions] - self.cells[0, actions]

        class_weights = self.max_sample_weights
        savings = differences * class_weights
        if not savings.any():  # the two agreed on every case so far, but any action may be taken on the next
            other_losses = self.matrix[np.unique(other_answers), None]
            savings = (other_losses - self.matrix) * class_weights
        return float(savings.min()), float(savings.max())

    # Right and wrong actions, for an average case

    @cached_property
    def right_actions(self) -> Ints:
        """Each class's right action (classes,): the one of its own name, or else the cheapest that does not defer."""
        deciding_actions = self.actions[: self.defer]
        right_actions: Ints = self.matrix[: self.defer].argmin(axis=0)
        for label, name in enumerate(self.classes):
            if name in deciding_actions:
                right_actions[label] = deciding_actions.index(name)
        return right_actions

    @cached_property
    def class_of_action(self) -> Ints:
        """The class for which each action (actions,) is the right one, or else the number of classes."""
        class_of_action = np.full(len(self.actions), len(self.classes), np.int64)
        class_of_action[self.right_actions] = np.arange(len(self.classes))
        return class_of_action

    @cached_property
    def smallest_magnitude(self) -> float:
        """The size of an average case's smallest loss other than 0, or 0 if it has none."""
        magnitudes = np.abs(self.matrix[self.matrix != 0])
        return float(magnitudes.min()) if len(magnitudes) else 0.0

    @cached_property
    def regrets(self) -> Floats:
        """How much more each action costs than the right one (actions, classes)."""
        right_losses = self.matrix[self.right_actions, np.arange(len(self.classes))]
        return np.asarray(self.matrix - right_losses)

    @cached_property
    def is_error(self) -> Flags:
        """A mask (actions, classes) of the wrong decisions. Deferring is never one."""
        actions = np.arange(len(self.actions))[:, None]
        return np.asarray((actions != self.right_actions) & (actions != self.defer))

    @cached_property
    def is_high_cost_error(self) -> Flags:
        """A mask (actions, classes) of the errors with the largest regret. It is empty if all have the same."""
        error_regrets = self.regrets[self.is_error]
        if error_regrets.max() == error_regrets.min():
            return np.zeros_like(self.is_error)
        return np.asarray(self.is_error & (self.regrets == error_regrets.max()))

    @property
    def costly_class(self) -> int:
        """The class that costs most to miss. On a tie it is the last, which has the fewest rows."""
        miss_regrets = np.where(self.is_error, self.regrets, -np.inf).max(axis=0)
        position_from_end = int(np.argmax(miss_regrets[::-1]))
        return len(miss_regrets) - 1 - position_from_end

    @property
    def dominant_action(self) -> int | None:
        """The dominant action, which is cheapest for every case and class, if there is one."""
        is_cheapest = self.cells <= self.cells.min(axis=1, keepdims=True)
        dominant_actions = np.flatnonzero(is_cheapest.all(axis=(0, 2)))
        return int(dominant_actions[0]) if len(dominant_actions) else None

    def probability_ranges(self, matrix: Floats | None = None) -> list[tuple[int, float, float]]:
        """For two classes, return (action, from, to): the probabilities of the costly class at which each is cheapest.

        An action's expected loss is a line in that probability. This follows the lower envelope of the lines from 0
        to 1, so the ends of the ranges are the decision thresholds. They are those of an average case, unless
        `matrix` (actions, classes) gives the losses of another.
        """
        if matrix is None:
            matrix = self.matrix
        intercepts = matrix[:, 1 - self.costly_class]
        slopes = matrix[:, self.costly_class] - intercepts
        action = int(np.lexsort((slopes, intercepts))[0])
        low = 0.0
        ranges = []
        while low < 1:
            successors = np.flatnonzero(slopes < slopes[action])  # only a line of smaller slope can undercut this one
            crossings = (intercepts[successors] - intercepts[action]) / (slopes[action] - slopes[successors])
            high = float(crossings.min(initial=1.0))
            if high > low * (1 + RANGE_TOLERANCE):
                ranges.append((action, low, high))
            if high < 1:
                action = int(successors[crossings.argmin()])
            low = high
        return ranges

    # The cost ratio

    @property
    def cost_ratio(self) -> float:
        """The cost ratio: the costliest error's loss over the cheapest's, or NaN where no one number says that."""
        error_losses = self.matrix[self.is_error]
        are_right_actions_free = np.array_equal(self.regrets, self.matrix)
        if not self.varies and are_right_actions_free and error_losses.min() > 0:
            return float(error_losses.max() / error_losses.min())
        return np.nan

    @property
    def is_scaled_by_ratio(self) -> Flags:
        """A mask (actions, classes) of what the cost ratio moves: the high-cost errors, or the costly class's."""
        if self.is_high_cost_error.any():
            return self.is_high_cost_error
        is_costly_class = np.arange(len(self.classes)) == self.costly_class
        return np.asarray(self.is_error & is_costly_class)

    def with_ratio(self, ratio: float) -> Self:
        """Return the same losses, but with the cells that the cost ratio moves at `ratio` times the cheapest error."""
        if self.reviewer_error:  # a reviewer's errors are priced by the cells that move
            return self.with_reviewer_error(0).with_ratio(ratio).with_reviewer_error(self.reviewer_error)
        cheapest_error = self.matrix[self.is_error].min()
        unit_loss = cheapest_error if cheapest_error > 0 else 1
        cells = np.where(self.is_scaled_by_ratio, ratio * unit_loss, self.cells)
        real_cells = None
        if self.real_cells is not None:
            real_cells = np.where(self.is_scaled_by_ratio, ratio * unit_loss, self.real_cells)
        return replace(self, cells=cells, average=None, real_cells=real_cells)


def _add_review_errors(cells: Floats, error_rate: float) -> Floats:
    """Return the cells (cases, actions, classes) with the expected cost of wrong reviews added to the last action.

    The right action is the cheapest for the case and its class. A reviewer who errs takes any other equally often.
    """
    deciding_cells = cells[:, :-1]
    regrets = deciding_cells - deciding_cells.min(axis=1, keepdims=True)
    n_wrong_actions = max(regrets.shape[1] - 1, 1)
    total_regrets = np.cumsum(regrets, axis=1)[:, -1]  # unlike `sum`, it adds in one order for any batch
    cells = cells.copy()
    cells[:, -1] += error_rate * total_regrets / n_wrong_actions
    return cells


def _distinct_pairs(actions: Answers, other_actions: Answers) -> tuple[Ints, Ints]:
    """Return the pairs that occur in two arrays of actions (cases,), as two arrays (pairs,), without sorting."""
    pair_codes = actions.astype(int) * N_BYTE_VALUES + other_actions
    distinct_codes = np.flatnonzero(np.bincount(pair_codes))
    return np.divmod(distinct_codes, N_BYTE_VALUES)


def as_action_loss(loss: LossFunction) -> ActionLoss:
    """Return a loss that is known to be a classification's, with the type that says so."""
    assert isinstance(loss, ActionLoss)
    return loss
