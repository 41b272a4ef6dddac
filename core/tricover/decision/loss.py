"""The loss matrix, and what it implies before any case is seen."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from tricover.arrays import Flags, Floats
from tricover.errors import InputError
from tricover.settings.study import Losses
from tricover.table.convert import level_key
from tricover.text import quoted, tr

DEFER = "defer"


@dataclass(frozen=True, eq=False)
class Loss:
    """Actions are numbered as the classes are; deferring, if allowed, is the action after the last class."""

    classes: tuple[str, ...]
    matrix: Floats  # (actions, classes)

    @classmethod
    def of(cls, classes: tuple[str, ...], losses: Losses | None = None) -> Self:
        """The user's losses in the order of `classes`, or else 1 for every mistake."""
        if losses is None:
            return cls(classes, 1 - np.eye(len(classes)))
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
        return cls(classes, np.array(rows, float)[[*order, *range(len(classes), len(rows))]][:, order].copy())

    def as_settings(self) -> Losses:
        rows = tuple(tuple(row) for row in self.matrix.tolist())
        return Losses(classes=self.classes, matrix=rows[: self.defer], defer=rows[-1] if self.can_defer else None)

    @property
    def defer(self) -> int:
        return len(self.classes)

    @property
    def can_defer(self) -> bool:
        return len(self.matrix) > len(self.classes)

    @property
    def actions(self) -> tuple[str, ...]:
        return (*self.classes, DEFER)[: len(self.matrix)]

    @cached_property
    def tolerance(self) -> float:
        return 1e-9 * float(np.abs(self.matrix).max())

    @cached_property
    def errors(self) -> Floats:
        """(actions, classes): 1 for each wrong decision."""
        return np.asarray(
            (1 - np.eye(len(self.matrix), self.defer)) * (np.arange(len(self.matrix)) < self.defer)[:, None]
        )

    @cached_property
    def high_cost_errors(self) -> Floats:
        """(actions, classes): 1 for the errors that cost most; all 0 if every error costs the same."""
        costs = self.matrix[self.errors > 0]
        return np.asarray(self.errors * (self.matrix == costs.max()) * (costs.max() > costs.min()))

    @property
    def costly_class(self) -> int:
        """The class that is dearest to miss; on a tie, the smallest."""
        misses = np.where(self.errors > 0, self.matrix, -np.inf).max(axis=0)
        return len(misses) - 1 - int(np.argmax(misses[::-1]))

    @property
    def sure_action(self) -> int | None:
        """The action that is cheapest whatever the truth, if there is one."""
        sure = np.flatnonzero((self.matrix <= self.matrix.min(axis=0)).all(axis=1))
        return int(sure[0]) if len(sure) else None

    def thresholds(self, positive: int) -> tuple[float, float] | None:
        """(α, β) for two classes: decide `positive` at p ≥ α, the other at p ≤ β, and defer between.

        They are equal where deferring never pays. None if a wrong decision is no dearer than a right one.
        """
        if len(self.classes) != 2:
            return None
        negative = 1 - positive

        def break_even(keen: int, wary: int) -> float:
            risk = self.matrix[keen, negative] - self.matrix[wary, negative]
            gain = self.matrix[wary, positive] - self.matrix[keen, positive]
            return float(risk / (risk + gain)) if risk + gain > 0 else np.nan

        even = break_even(positive, negative)
        if not 0 < even < 1:
            return None
        if self.can_defer and self.matrix[self.defer] @ _shares(positive, even) < self.matrix[positive] @ _shares(
            positive, even
        ):
            alpha, beta = break_even(positive, self.defer), break_even(self.defer, negative)
            return (np.inf if np.isnan(alpha) else alpha, -np.inf if np.isnan(beta) else beta)
        return even, even

    @property
    def ratio(self) -> float:
        """The dearest error's loss over the cheapest's, or NaN where that is free."""
        costs = self.matrix[self.errors > 0]
        return float(costs.max() / costs.min()) if costs.min() > 0 else np.nan

    @property
    def raised_errors(self) -> Flags:
        """The cells that the cost ratio moves: the high-cost errors, or else the misses of the smallest class."""
        if self.high_cost_errors.any():
            return self.high_cost_errors > 0
        return np.asarray((self.errors > 0) & (np.arange(self.defer) == self.costly_class))

    def with_ratio(self, ratio: float) -> Self:
        """The same losses, but with those cells at `ratio` times the cheapest error."""
        cheapest = self.matrix[self.errors > 0].min()
        return type(self)(
            self.classes, np.where(self.raised_errors, ratio * (cheapest if cheapest > 0 else 1), self.matrix)
        )


def _shares(positive: int, probability: float) -> Floats:
    return np.where(np.arange(2) == positive, probability, 1 - probability)
