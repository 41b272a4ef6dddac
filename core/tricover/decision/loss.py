"""Loss functions: what an answer costs, given the truth.

An answer is an action in a classification (`actions.ActionLoss`), and a number in a regression (`SquaredError`), so
the kind of loss function settles the task. `stated_losses` builds one from the setting `Losses`, which the user typed.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import NDArray

from tricover.arrays import Floats, Ints
from tricover.settings.study import Task
from tricover.table.levels import level_indices, level_key
from tricover.text import tr

DEFER = "defer"  # the name of the action that leaves a case to a person
REVIEW = "Review"  # users may type this for it too
Answers = NDArray[Any]  # positions in `LossFunction.actions`, or predicted numbers


class LossFunction(ABC):
    """The loss function of a given list of cases. `truth` is always (cases,), of class numbers or of true values."""

    task: ClassVar[Task]
    classes: tuple[str, ...]  # none in a regression
    actions: tuple[str, ...]  # none in a regression. Deferring, if it is allowed, is the last.
    can_defer: bool = False
    is_gain: bool = False  # the user stated gains. They are held with the other sign, and shown as they were stated.
    unit: str = ""
    titles: Mapping[str, str] = MappingProxyType({})  # display names, by the `level_key` of a class or of "defer"

    @property
    def class_titles(self) -> tuple[str, ...]:
        """The classes as they are shown to people. Files for programs keep the names themselves."""
        return tuple(self._title(name) for name in self.classes)

    @property
    def action_titles(self) -> tuple[str, ...]:
        """The actions as they are shown to people."""
        titles = [self._title(name) for name in self.actions[: self.defer]]
        if self.can_defer:
            titles.append(self.titles.get(DEFER) or self._default_review_title(titles))
        return tuple(titles)

    def _default_review_title(self, other_titles: Sequence[str]) -> str:
        """Return “Review”, unless one of the user's own actions is called that."""
        title = tr("Review")
        is_taken = level_indices([title], [*self.actions, *other_titles])[0] >= 0
        return DEFER if is_taken else title

    def action_indices(self, names: Sequence[str]) -> list[int]:
        """Return the action that each name or display name means, or -1. “Review” is understood in any language."""
        spellings = [self.actions, self.action_titles]
        if self.can_defer:
            spellings.append((*self.actions[: self.defer], REVIEW))
        indices = np.full(len(names), -1)
        for known_names in spellings:
            indices = np.where(indices >= 0, indices, level_indices(names, known_names))
        return [int(index) for index in indices]

    def _title(self, name: str) -> str:
        return self.titles.get(level_key(name), name)

    @property
    def defer(self) -> int:
        """The number of the action that defers. If there is none, it is one past the last action.

        Either way, `actions[:defer]` are the actions that decide.
        """
        if self.can_defer:
            return len(self.actions) - 1
        return len(self.actions)

    @property
    def widest_gap(self) -> float:
        """The largest difference between two losses of an average case."""
        return np.inf

    def for_cases(self, rows: Ints | None) -> Self:
        """Return the loss function of some of its cases, or with None of an average case."""
        return self

    def sample_weights(self, truth: Answers) -> Floats:
        """Return the sample weights (cases,): how many cases each stands for in every metric. They average 1."""
        return np.ones(len(truth))

    @abstractmethod
    def incurred(self, answers: Answers, truth: Floats) -> Floats:
        """Return the loss of each answer, times its sample weight. Both are (cases,), or both (cases, columns)."""

    @abstractmethod
    def constant_answers(self, truth: Floats) -> Answers:
        """Return the answers that could be given to all of these cases alike, the one of least total loss first."""

    @abstractmethod
    def mistakes(self, answers: Answers, truth: Floats) -> Ints:
        """Return the positions of the answers (cases,) that are wrong."""

    def saving_bounds(self, answers: Answers, other_answers: Answers) -> tuple[float, float]:
        """Return the least and the most that an answer could have saved over the other, whatever the truth.

        Both arrays are (cases,).
        """
        return 0.0, 0.0  # where there is no bound, only what was seen counts


@dataclass(frozen=True, eq=False)
class SquaredError(LossFunction):
    """The loss of a regression: (prediction − truth)²."""

    task: ClassVar[Task] = "regress"
    classes: tuple[str, ...] = ()
    actions: tuple[str, ...] = ()
    unit: str = ""

    def incurred(self, answers: Answers, truth: Floats) -> Floats:
        residuals = (answers.T - truth).T  # transposed, so that `truth` broadcasts over any columns
        return np.asarray(residuals**2)

    def constant_answers(self, truth: Floats) -> Answers:
        return np.array([truth.mean()])

    def mistakes(self, answers: Answers, truth: Floats) -> Ints:
        return np.flatnonzero(answers != truth)
