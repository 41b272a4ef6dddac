"""What every learner offers: `Learner(settings).fit(training)` gives a `Fitted`, whose `predict` gives a `Prediction`.

A learner knows nothing of the losses. One learner may serve several methods, which then share its fit and its search:
`knn`, `knn-weighted` and `knn-cost` all read the same neighbours. A learner with one method can ignore the arguments
`method` and `k`. Throughout, `X` is (cases, attributes).
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar

from tricover.arrays import Floats, Ints
from tricover.features.attribute import Attribute
from tricover.learners.rationale import Rationale
from tricover.learners.training_set import TrainingSet
from tricover.prediction import Prediction
from tricover.settings.study import Settings

State = Any  # what a learner saves of a fit: an instance of one of its own classes that carry `@record`


class Learner(ABC):
    name: ClassVar[str]  # in project files
    effort: ClassVar[float] = 1.0  # its time beside that of the nearest neighbours, which paces the progress bar
    settings_read: ClassVar[tuple[str, ...]] = ()  # the window hides a setting that no chosen learner reads
    # Whether it is fitted once for known groups and once for new ones (`models.group_routing`). It must then save a
    # state, and have no K.
    fits_new_groups_apart: ClassVar[bool] = False
    pools_unseen_levels: ClassVar[bool] = False  # see `models.unseen_levels`; its methods must impute blanks
    reads_group_names: ClassVar[bool] = True  # if not, the attribute that names the groups is left out for it

    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    @staticmethod
    def group_title() -> str | None:
        """The heading over its methods in the window's lists, if they have one of their own."""
        return None

    @staticmethod
    def obstacle(attributes: Sequence[Attribute]) -> str:
        """Say why it cannot use these attributes, if so. A study then leaves it out, or refuses if it was named."""
        return ""

    @classmethod
    def readable_attributes(cls, attributes: Sequence[Attribute], group_attribute: int | None) -> tuple[Attribute, ...]:
        """Return the attributes as this learner gets them, given the position of the one that names the groups."""
        readable = list(attributes)
        if group_attribute is not None and not cls.reads_group_names:
            readable[group_attribute] = readable[group_attribute].left_out()
        return tuple(readable)

    @abstractmethod
    def fit(self, training: TrainingSet) -> "Fitted":
        """Learn from the training rows. This counts as the whole of the current `progress.part`."""

    def restore(self, training: TrainingSet, state: State | None) -> "Fitted":
        """Return the fit whose `Fitted.state` was saved. A learner that saves none is simply fitted again."""
        return self.fit(training)

    @staticmethod
    def state_for_fold(state: State) -> State:
        """Return what a project file keeps of a fold's fit, which may be less than of the model of all rows."""
        return state

    @staticmethod
    def fit_seconds(n_rows: int, n_attributes: int, n_classes: int) -> float:
        """Return a rule of thumb for one fit on one core, apart from its neighbour searches."""
        return 0.0


class Fitted(ABC):
    """A learner after its fit. It keeps its training rows, and may be shared between threads."""

    def __init__(self, training: TrainingSet) -> None:
        self.training = training

    @property
    def state(self) -> State | None:
        """What `Learner.restore` needs beside the training rows."""
        return None

    @abstractmethod
    def predict(self, X: Floats, method: str, k: int) -> Prediction:
        """Return the method's prediction, for every K up to `k`. No case may depend on the others."""

    def predict_methods(self, X: Floats, methods: Sequence[str], k: int) -> dict[str, Prediction]:
        """Return a prediction for each of the `methods`. A learner whose methods share work overrides this."""
        return {method: self.predict(X, method, k) for method in methods}

    def predict_with_contributions(self, X: Floats, method: str, k: int, label: int | None) -> Prediction:
        """Return the prediction, with its `contributions` if the learner can tell them.

        They are to the log-odds of the class `label`, which is one of two. If `label` is None, they are to the number,
        or to the logit of every class.
        """
        return self.predict(X, method, k)

    def predict_leaving_out(self, rows: Ints, methods: Sequence[str], k: int) -> dict[str, Prediction] | None:
        """Return leave-one-out predictions for some training rows, or None if each would need a new fit."""
        return None

    def reliance(self) -> Floats:
        """Return the attributes' importances (attributes,), which sum to 1. An attribute with 0 changes nothing."""
        return self.training.metric.importances(self.training.X)

    def explain(self, x: Floats, method: str, k: int, class_names: tuple[str, ...]) -> Rationale | None:
        """Return what the prediction for one case `x` (attributes,) rests on. With None, the method's help is shown."""
        return None
