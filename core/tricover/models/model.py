"""A fitted model as plain data, which a project file stores. `predictor.Predictor` predicts with it."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.distance.metric import Metric
from tricover.features.encoder import Encoder
from tricover.learners.learner import State
from tricover.models.cleaning import KEPT, Cleaned
from tricover.models.forward_correction import ForwardCorrection
from tricover.models.imputation import ImputationParams
from tricover.models.limits import TargetLimits
from tricover.models.overlap import Overlap
from tricover.models.recent_errors import RecentErrors
from tricover.models.stamp import Stamp
from tricover.prediction import Prediction
from tricover.records import record


@record("plan", "families depth chooses_k")
@dataclass(frozen=True)
class Plan:
    """How much a study fits and searches. It then serves any of these learners' methods, and any K up to `max_k`."""

    learners: tuple[str, ...]
    max_k: int
    chooses_k: bool  # whether each model has inner folds


@record("inner-fold", "truth predictions rows")
@dataclass(frozen=True, eq=False)
class InnerFold:
    """Predictions for some training rows, by learners that were fitted without them. K is chosen on these."""

    truth: Floats
    predictions: dict[str, Prediction]  # by method
    rows: Ints | None = None  # of the table; a project from TriCover 1.0 does not have them


@record(
    "model",
    "given ranks prior metric cleaned fitted inner_folds far_distance encoders imputation limits overlap "
    "group_attribute new_group_states forward new_level_rates recent stamp",
)
@dataclass(frozen=True, eq=False)
class Model:
    """Nothing here depends on the chosen K or on the losses."""

    training_rows: Ints  # of the table, in the order that settles ties
    class_ranks: Ints  # (classes,) each class's place by size among those rows
    prior: Floats  # their class shares (classes,), or their mean target (1,)
    metric: Metric
    cleaned: Cleaned | None = None
    states: dict[str, State] = field(default_factory=dict)  # by the learner's name, for those that save one
    inner_folds: tuple[InnerFold, ...] = ()
    far_distance: float | None = None  # see `novelty`
    encoders: tuple[Encoder, ...] = ()  # those that learned from the training rows; the schema has the others
    imputation: ImputationParams = field(default_factory=ImputationParams)
    limits: TargetLimits | None = None  # of a numeric target; a model from TriCover 3.0 or earlier has none
    overlap: Overlap | None = None  # if past decisions hid some outcomes
    # If some learners have a second fit, for new groups (`group_routing`): the attribute that names the groups, and
    # those fits by the learner's name. `states` then has the fits for known groups.
    group_attribute: int | None = None
    new_group_states: dict[str, State] = field(default_factory=dict)
    forward: ForwardCorrection | None = None  # from the earlier folds, if they are in time order
    # (attributes,) see `unseen_levels`. A model from TriCover 3.0 or earlier has none, and makes no allowance for them.
    new_level_rates: Floats | None = None
    recent: RecentErrors | None = None  # of `knn-plus`, if the rows are in time order
    stamp: Stamp | None = None  # only of the model of all rows, and since TriCover 5.0

    def new_level_rate(self, attribute: int) -> float:
        """Return the share of new cases that normally bring an unseen level of this attribute."""
        return 0.0 if self.new_level_rates is None else float(self.new_level_rates[attribute])

    @cached_property
    def typical_rows(self) -> Ints:
        """The rows that new cases should resemble: the training rows, and those whose outcome was hidden."""
        if self.overlap is None:
            return self.training_rows
        return np.concatenate([self.training_rows, self.overlap.unlabelled_rows])

    @cached_property
    def kept_rows(self) -> Ints:
        """The training rows that cleaning kept, which are the ones that the learners see."""
        if self.cleaned is None:
            return self.training_rows
        return self.training_rows[np.flatnonzero(self.cleaned.fates == KEPT)]
