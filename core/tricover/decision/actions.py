"""The loss of each action under each true class, and what that implies before any case is seen."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, Self

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.decision.loss import Answers, Loss
from tricover.errors import InputError
from tricover.settings.study import Losses, Task
from tricover.table.levels import level_key
from tricover.text import quoted, tr

DEFER = "defer"


@dataclass(frozen=True, eq=False)
class ActionLoss(Loss):
    task: ClassVar[Task] = "classify"
    classes: tuple[str, ...]
    actions: tuple[str, ...]
    cells: Floats  # (cases, actions, classes); a single layer serves every case
    can_defer: bool = False

    @classmethod
    def of(cls, classes: tuple[str, ...], losses: Losses | None = None) -> Self:
        """The user's losses in the order of `classes`, or else 1 for every mistake."""
        if losses is None:
            return cls(classes, classes, 1 - np.eye(len(classes))[None])
        places = {level_key(name): place for place, name in enumerate(losses.classes)}
        if len(losses.classes) != len(classes) or places.keys() != set(map(level_key, classes)):
            raise InputError(
                tr(
                    "The losses are for the classes {given}, but the target's classes are {found}.",
                    given=quoted(losses.classes, 12),
                    found=quoted(classes, 12),
                )
            )
        rows = [*losses.matrix, *([] if losses.defer is None else [losses.defer])]
        if len(losses.matrix) != len(classes) or any(len(row) != len(classes) for row in rows):
            raise InputError(
                tr("The losses need one row and one column for each of {count} classes.", count=len(classes))
            )
        if losses.defer is not None and DEFER in places:
            raise InputError(tr("A class is named “defer”, so it could not be told from deferring. Rename that class."))
        order = [places[level_key(name)] for name in classes]
        matrix = np.array(rows, float)[[*order, *range(len(classes), len(rows))]][:, order]
        return cls(classes, (*classes, DEFER)[: len(rows)], matrix[None], losses.defer is not None)

    def as_settings(self) -> Losses:
        rows = tuple(tuple(row) for row in self.matrix.tolist())
        return Losses(classes=self.classes, matrix=rows[: self.defer], defer=rows[-1] if self.can_defer else None)

    @property
    def varies(self) -> bool:
        """Whether the losses depend on the case."""
        return len(self.cells) != 1

    @cached_property
    def matrix(self) -> Floats:
        """(actions, classes) of an average case."""
        return np.asarray(self.cells.mean(axis=0))

    def for_cases(self, rows: Ints | None) -> Self:
        return replace(self, cells=self.matrix[None] if rows is None else self.cells[rows]) if self.varies else self

    def incurred(self, answers: Answers, truth: Floats) -> Floats:
        layers = np.arange(len(truth)) if self.varies else 0
        return np.asarray(self.cells[layers, answers.T.astype(np.intp), truth.astype(np.intp)].T)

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
        costs = self.matrix[self.errors]
        return np.asarray(self.errors & (self.matrix == costs.max()) & (costs.max() > costs.min()))

    @property
    def costly_class(self) -> int:
        """The class that is dearest to miss; on a tie, the smallest."""
        misses = np.where(self.errors, self.matrix, -np.inf).max(axis=0)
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
        """The dearest error's loss over the cheapest's, or NaN where that is free."""
        costs = self.matrix[self.errors]
        return float(costs.max() / costs.min()) if costs.min() > 0 else np.nan

    @property
    def raised_errors(self) -> Flags:
        """The cells that the cost ratio moves: the high-cost errors, or else the misses of the smallest class."""
        if self.high_cost_errors.any():
            return self.high_cost_errors
        return np.asarray(self.errors & (np.arange(len(self.classes)) == self.costly_class))

    def with_ratio(self, ratio: float) -> Self:
        """The same losses, but with those cells at `ratio` times the cheapest error."""
        cheapest = self.matrix[self.errors].min()
        return replace(self, cells=np.where(self.raised_errors, ratio * (cheapest if cheapest > 0 else 1), self.cells))
