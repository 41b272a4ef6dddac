"""What a method is. One that is new needs a file in `catalogue` that subclasses `Method` and calls `register`."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from tricover.arrays import Flags, Floats, Ints
from tricover.decision.actions import ActionLoss
from tricover.decision.choices import Choices, Rule, choose_by_class, rule_of
from tricover.decision.terms import Terms
from tricover.methods.model import Evidence, Family, Model, Predictor
from tricover.settings.study import Settings, Task

Basis = Literal["neighbours", "holding cover", "nearest boundaries", "nearest centre", "strongest pull", "each class"]


@dataclass(frozen=True, eq=False)
class Support:
    """Training rows that had a say, nearest first. For covers they are the centres."""

    basis: Basis  # how they were picked; "each class" is each class's cover of least d − r
    rows: Ints  # of the table
    distances: Floats
    weights: Floats  # each row's share of the vote
    shares: Floats  # (attributes,) of the squared distance to these rows
    radii: Floats | None = None  # covers only
    sizes: Ints | None = None
    covering: Flags | None = None  # for rows that lend their own covers: whether each holds the case


@dataclass(frozen=True, eq=False)
class Grounds:
    """What one decision rests on."""

    sentence: str
    used: tuple[Support, ...] = ()


@dataclass(frozen=True, eq=False)
class Question:
    """Some cases for a method to decide."""

    model: Model
    evidence: Evidence
    terms: Terms
    k: int | None  # None asks for a column for every K on hand

    @property
    def loss(self) -> ActionLoss:
        assert isinstance(self.terms.loss, ActionLoss)
        return self.terms.loss

    def rule(self, cases: Ints | None = None) -> Rule:
        loss = self.loss if cases is None else self.loss.for_cases(cases)
        return rule_of(loss, self.model.ranks, self.terms.limited, self.terms.vote_weights(self.evidence.prior))

    def at_k(self, columns: Ints | Floats) -> Any:
        """The columns asked for, of an array with one for every K. K is capped at the last."""
        return columns if self.k is None else columns[:, : self.k][:, -1:]

    def by_class(self, labels: Ints) -> Choices:
        """The answer of a method that only names classes: `labels` is (cases, columns)."""
        return choose_by_class(labels, self.rule(), self.loss.defer)


class Method(ABC):
    name: ClassVar[str]
    task: ClassVar[Task] = "classify"
    family: ClassVar[Family[Any] | None] = None  # a baseline has none
    position: ClassVar[int] = 100  # in lists and files
    preference: ClassVar[int] = 100  # the lowest is recommended unless another clearly beats it
    colour: ClassVar[int | None] = None  # its place in the plots' palette
    uses_k: ClassVar[bool] = False
    weighs_losses: ClassVar[bool] = False
    has_probabilities: ClassVar[bool] = False  # for every case
    decides_new_cases: ClassVar[bool] = True
    is_in_paper: ClassVar[bool] = False  # one of the four rules that the paper compares

    def __str__(self) -> str:
        return self.name

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def help(self) -> str: ...

    def obstacle(self, settings: Settings) -> str:
        """Why it cannot run with these settings, if it cannot."""
        return ""

    @abstractmethod
    def decide(self, question: Question) -> Choices: ...

    def probabilities(self, evidence: Evidence, k: int | None) -> Floats | None:
        """(cases, classes) as the method weighs them; NaN for a case that has none."""
        return None

    def intervals(self, evidence: Evidence) -> Floats | None:
        """(cases, 2): the ends of each prediction's 90% interval, if the method gives one."""
        return None

    def explain(self, predictor: Predictor, values: Floats, k: int | None) -> Grounds:
        """For one case, `values` (attributes,)."""
        return Grounds(self.help())
