"""What an answer costs, given the truth. The task, classes or a number, is settled by the kind of loss."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import NDArray

from tricover.arrays import Floats, Ints
from tricover.settings.study import Task
from tricover.table.levels import level_key
from tricover.text import tr

DEFER = "defer"
Answers = NDArray[Any]  # positions in `Loss.actions`, or predictions


class Loss(ABC):
    task: ClassVar[Task]
    classes: tuple[str, ...]
    actions: tuple[str, ...]  # none for a number. Deferring, if it is allowed, is the last.
    can_defer: bool = False
    is_gain: bool = False  # the user stated gains. They are held with the other sign, and shown as they were stated.
    unit: str = ""
    titles: Mapping[str, str] = MappingProxyType({})  # display names, by the `level_key` of a class or of "defer"

    @property
    def class_titles(self) -> tuple[str, ...]:
        """For people. Files for programs keep the names themselves."""
        return tuple(self.titles.get(level_key(name), name) for name in self.classes)

    @property
    def action_titles(self) -> tuple[str, ...]:
        titles = tuple(self.titles.get(level_key(name), name) for name in self.actions[: self.defer])
        return (*titles, self.titles.get(DEFER) or tr("defer")) if self.can_defer else titles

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

    def sizes(self, truth: Answers) -> Floats:
        """How many cases each stands for in every figure. They average 1."""
        return np.ones(len(truth))

    @property
    def widest_gap(self) -> float:
        """Between two losses of an average case."""
        return np.inf

    @abstractmethod
    def constants(self, truth: Floats) -> Answers:
        """Answers that could be given to all of these cases, the one of least loss first."""

    def saving_bounds(self, answers: Answers, rival: Answers) -> tuple[float, float]:
        """The least and the most that one of `answers` could have saved against its rival, whatever the truth."""
        return 0.0, 0.0  # where there is no bound, only what was seen counts

    @abstractmethod
    def mistakes(self, answers: Answers, truth: Floats) -> Ints:
        """The cases that were answered wrongly."""


@dataclass(frozen=True, eq=False)
class SquaredError(Loss):
    task: ClassVar[Task] = "regress"
    classes: tuple[str, ...] = ()
    actions: tuple[str, ...] = ()
    unit: str = ""

    def constants(self, truth: Floats) -> Answers:
        return np.array([truth.mean()])

    def incurred(self, answers: Answers, truth: Floats) -> Floats:
        return np.asarray((answers.T - truth).T ** 2)

    def mistakes(self, answers: Answers, truth: Floats) -> Ints:
        return np.flatnonzero(answers != truth)
