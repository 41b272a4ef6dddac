"""What an answer costs, given the truth. The task, classes or a number, is settled by the kind of loss."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import NDArray

from tricover.arrays import Floats, Ints
from tricover.settings.study import Task

Answers = NDArray[Any]  # positions in `Loss.actions`, or predictions


class Loss(ABC):
    task: ClassVar[Task]
    classes: tuple[str, ...]
    actions: tuple[str, ...]  # none for a number. Deferring, if it is allowed, is the last.
    can_defer: bool = False

    @property
    def defer(self) -> int:
        """The action that defers, which is also how many others there are. No action equals it if there is none."""
        return len(self.actions) - self.can_defer

    def for_cases(self, rows: Ints | None) -> Self:
        """The loss of some of its cases, or with None of an average one."""
        return self

    @abstractmethod
    def incurred(self, answers: Answers, truth: Floats) -> Floats:
        """The loss of each of `answers`, which is (cases,) or (cases, columns)."""

    @abstractmethod
    def mistakes(self, answers: Answers, truth: Floats) -> Ints:
        """The cases that were answered wrongly."""


@dataclass(frozen=True, eq=False)
class SquaredError(Loss):
    task: ClassVar[Task] = "regress"
    classes: tuple[str, ...] = ()
    actions: tuple[str, ...] = ()

    def incurred(self, answers: Answers, truth: Floats) -> Floats:
        return np.asarray((answers.T - truth).T ** 2)

    def mistakes(self, answers: Answers, truth: Floats) -> Ints:
        return np.flatnonzero(answers != truth)
