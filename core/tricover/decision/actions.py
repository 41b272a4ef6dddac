"""The loss of each action under each true class, and what that implies before any case is seen."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import ClassVar, Self

import numpy as np
from numpy.typing import NDArray

from tricover.arrays import Flags, Floats, Ints
from tricover.decision.loss import DEFER, Answers, Loss
from tricover.errors import InputError
from tricover.settings.study import Losses, Task
from tricover.table.levels import level_key, places_among
from tricover.text import quoted, tr

MAX_ACTIONS = 250  # an action is stored in a byte


def laid_out(classes: tuple[str, ...], losses: Losses | None) -> tuple[tuple[str, ...], NDArray[np.object_]]:
    """The actions, and their numbers and formulas (actions, classes) in the order of `classes`."""
    if losses is None:
        return classes, (1 - np.eye(len(classes))).astype(object)
    columns = places_among(classes, losses.classes)
    if sorted(columns) != list(range(len(losses.classes))):
        raise InputError(
            tr(
                "The losses are for the classes {given}, but the target's classes are {found}.",
                given=quoted(losses.classes, 12),
                found=quoted(classes, 12),
            )
        )
    named, deferring = losses.actions or losses.classes, [] if losses.defer is None else [losses.defer]
    among = places_among(named, classes)
    keys = [level_key(name) for name in named]
    if len(losses.matrix) != len(named) or any(len(row) != len(classes) for row in (*losses.matrix, *deferring)):
        raise InputError(tr("The losses need a row for each action and a column for each class."))
    if not 2 <= len(set(zip(keys, among, strict=True))) == len(keys) <= MAX_ACTIONS or "" in keys:
        raise InputError(tr("The losses need from 2 to {limit} actions, each with its own name.", limit=MAX_ACTIONS))
    if DEFER in keys and (deferring or losses.actions):
        raise InputError(tr("“defer” is the name of deferring to a person, so no class or other action can have it."))
    # An action that is named after a class is spelled as that class is; if they all are, they take its place too.
    order = np.argsort(among).tolist() if sorted(among) == list(range(len(classes))) else range(len(keys))
    grid = np.array([*(losses.matrix[at] for at in order), *deferring], object)[:, columns]
    return (*(classes[among[at]] if among[at] >= 0 else named[at] for at in order), *[DEFER] * len(deferring)), grid


@dataclass(frozen=True, eq=False)
class ActionLoss(Loss):
    task: ClassVar[Task] = "classify"
    classes: tuple[str, ...]
    actions: tuple[str, ...]
    cells: Floats  # (cases, actions, classes); a single layer serves every case
    can_defer: bool = False
    is_gain: bool = False
    unit: str = ""
    titles: Mapping[str, str] = field(default_factory=dict)
    weights: Floats | None = None  # (classes,) how many cases one of each stands for, at the class shares in use
    average: Floats | None = None  # (actions, classes) of the cases that these were taken from

    @classmethod
    def plain(cls, classes: tuple[str, ...]) -> Self:
        """Every mistake costs 1."""
        return cls(classes, classes, 1 - np.eye(len(classes))[None])

    @property
    def varies(self) -> bool:
        """Whether the losses depend on the case."""
        return len(self.cells) != 1

    @cached_property
    def matrix(self) -> Floats:
        """(actions, classes) of an average case."""
        return np.asarray(self.cells.mean(axis=0)) if self.average is None else self.average

    @cached_property
    def by_truth(self) -> Floats:
        """(cases, classes, actions)"""
        return np.array(self.cells.transpose(0, 2, 1), order="C")

    @cached_property
    def worst(self) -> Floats:
        """(cases, actions): each action's largest loss."""
        return np.asarray(np.array(self.cells.transpose(2, 0, 1), order="C").max(axis=0))

    def for_cases(self, rows: Ints | None) -> Self:
        if not self.varies:
            return self
        return replace(
            self, cells=self.matrix[None] if rows is None else self.cells.take(rows, axis=0), average=self.matrix
        )

    def incurred(self, answers: Answers, truth: Floats) -> Floats:
        labels = truth.astype(np.intp)
        starts = labels + np.arange(len(labels)) * self.cells[0].size if self.varies and len(labels) else labels
        losses = self.cells.take(np.asarray(starts + answers.T * np.intp(len(self.classes)), np.intp))
        return np.asarray((losses if self.weights is None else losses * self.weights[labels]).T)

    def sizes(self, truth: Answers) -> Floats:
        return super().sizes(truth) if self.weights is None else self.weights[truth.astype(np.intp)]

    def constants(self, truth: Floats) -> Answers:
        totals = self.incurred(np.tile(np.arange(len(self.actions)), (len(truth), 1)), truth).sum(axis=0)
        return np.lexsort((self.matrix.max(axis=1), np.arange(len(totals)) == self.defer, totals))

    def saving_bounds(self, answers: Answers, rival: Answers) -> tuple[float, float]:
        layers = np.arange(len(answers)) if self.varies else 0
        if not self.varies:  # a few pairs of actions stand for all cases
            answers, rival = np.divmod(np.flatnonzero(np.bincount(answers.astype(int) * 256 + rival)), 256)
        savings = (self.cells[layers, rival] - self.cells[layers, answers]) * self.sizes(np.arange(len(self.classes)))
        if not savings.any():  # the two agreed on every case so far, but need not on the next
            savings = (self.matrix[np.unique(rival), None] - self.matrix) * self.sizes(np.arange(len(self.classes)))
        return float(savings.min()), float(savings.max())

    @property
    def widest_gap(self) -> float:
        return float(np.ptp(self.matrix))

    def expected(self, probabilities: Floats) -> Floats:
        """(cases, actions) from (cases, classes). No matrix product, whose rounding would depend on the batch."""
        return np.asarray(sum(self.cells[:, :, label] * own[:, None] for label, own in enumerate(probabilities.T)))

    def mistakes(self, answers: Answers, truth: Floats) -> Ints:
        return np.flatnonzero(self.errors[answers.astype(np.intp), truth.astype(np.intp)])

    @cached_property
    def right_actions(self) -> Ints:
        """For each class, the action of its own name, or else the cheapest."""
        named, cheapest = self.actions[: self.defer], self.matrix[: self.defer].argmin(axis=0)
        return np.array([named.index(name) if name in named else cheapest[at] for at, name in enumerate(self.classes)])

    @cached_property
    def errors(self) -> Flags:
        """(actions, classes): the wrong decisions."""
        actions = np.arange(len(self.actions))[:, None]
        return np.asarray((actions != self.right_actions) & (actions != self.defer))

    @cached_property
    def high_cost_errors(self) -> Flags:
        """(actions, classes): the errors that cost most; none if every error costs the same."""
        costs = self.regrets[self.errors]
        return np.asarray(self.errors & (self.regrets == costs.max()) & (costs.max() > costs.min()))

    @cached_property
    def regrets(self) -> Floats:
        """(actions, classes): how much more than the right action each costs, for an average case."""
        return np.asarray(self.matrix - self.matrix[self.right_actions, np.arange(len(self.classes))])

    @property
    def costly_class(self) -> int:
        """The class that is dearest to miss; on a tie, the smallest."""
        misses = np.where(self.errors, self.regrets, -np.inf).max(axis=0)
        return len(misses) - 1 - int(np.argmax(misses[::-1]))

    @property
    def sure_action(self) -> int | None:
        """The action that is cheapest whatever the truth, if there is one."""
        sure = np.flatnonzero((self.cells <= self.cells.min(axis=1, keepdims=True)).all(axis=(0, 2)))
        return int(sure[0]) if len(sure) else None

    def bands(self) -> list[tuple[int, float, float]]:
        """For two classes: each action that is ever cheapest, and between which probabilities of the costly class."""
        starts = self.matrix[:, 1 - self.costly_class]
        slopes = self.matrix[:, self.costly_class] - starts
        action, low, found = int(np.lexsort((slopes, starts))[0]), 0.0, []
        while low < 1:
            gentler = np.flatnonzero(slopes < slopes[action])
            crossings = (starts[gentler] - starts[action]) / (slopes[action] - slopes[gentler])
            high = float(crossings.min(initial=1.0))
            found += [(action, low, high)] * (high > low * (1 + 1e-9))
            action, low = int(gentler[crossings.argmin()]) if high < 1 else action, high
        return found

    @property
    def ratio(self) -> float:
        """The dearest error's loss over the cheapest's, or NaN where no one number says that."""
        costs, is_plain = self.matrix[self.errors], not self.varies and np.array_equal(self.regrets, self.matrix)
        return float(costs.max() / costs.min()) if is_plain and costs.min() > 0 else np.nan

    @property
    def raised_errors(self) -> Flags:
        """The cells that the cost ratio moves: the high-cost errors, or else the misses of the smallest class."""
        if self.high_cost_errors.any():
            return self.high_cost_errors
        return np.asarray(self.errors & (np.arange(len(self.classes)) == self.costly_class))

    def with_ratio(self, ratio: float) -> Self:
        """The same losses, but with those cells at `ratio` times the cheapest error."""
        cheapest = self.matrix[self.errors].min()
        cells = np.where(self.raised_errors, ratio * (cheapest if cheapest > 0 else 1), self.cells)
        return replace(self, cells=cells, average=None)
