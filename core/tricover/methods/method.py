"""What a method is. A new one needs one file in `methods/catalogue`, which calls `registry.register`."""

from collections.abc import Callable
from dataclasses import dataclass

from tricover.arrays import Floats
from tricover.decision.rule import DecisionRule
from tricover.features.dataset import Dataset
from tricover.learners.learner import Learner
from tricover.prediction import Prediction
from tricover.settings.study import Settings, Task


def _no_obstacle(settings: Settings) -> str:
    return ""


@dataclass(frozen=True, eq=False)
class Method:
    """Its words are functions, so that they are translated when they are shown."""

    name: str  # in commands, settings and files
    title: Callable[[], str]
    help: Callable[[], str]
    learner: type[Learner] | None = None
    # A baseline has no learner. It answers from the decision rule, the training prior and the number of cases.
    baseline: Callable[[DecisionRule, Floats, int], Prediction] | None = None
    task: Task = "classify"
    obstacle: Callable[[Settings], str] = _no_obstacle  # says why it cannot run with these settings, if it cannot

    position: int = 100  # in lists and files
    preference: int = 100  # the method with the lowest is recommended, unless another clearly beats it
    colour: int | None = None  # an index into `palette.SERIES`; 0 and 1 are left to the classes

    uses_k: bool = False
    weighs_losses: bool = False
    has_probabilities: bool = False  # for every case
    imputes_blanks: bool = False  # its predictions are pooled over several fillings; see `models.imputation`
    keeps_directions: bool = False  # its estimates obey the setting `monotone_toward`
    # It decides as a database can, without the training rows. So it defers no case for lying far from them, and has
    # the same cut-offs for known groups as for new ones.
    is_self_contained: bool = False
    decides_new_cases: bool = True
    is_in_paper: bool = False  # one of the four rules that the paper compares

    def __str__(self) -> str:
        return self.name

    @property
    def is_baseline(self) -> bool:
        """Whether it is an answer to beat, which looks at no attribute."""
        return self.learner is None

    def obstacle_in(self, dataset: Dataset) -> str:
        """Say why it cannot learn from this dataset's attributes, if it cannot."""
        if self.learner is None:
            return ""
        attributes = self.learner.readable_attributes(dataset.schema.attributes, dataset.group_attribute)
        return self.learner.obstacle(attributes)

    @property
    def may_breach_directions(self) -> bool:
        """Whether it learns from the attributes without regard to their declared directions."""
        return not self.is_baseline and not self.keeps_directions
