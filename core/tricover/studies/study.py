"""A finished study: each fold's model and held-out predictions, and the model of all rows."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from tricover.arrays import Flags, Ints
from tricover.decision.loss import Answers
from tricover.errors import InputError
from tricover.features.dataset import Dataset
from tricover.features.spelling import spelled_as_in
from tricover.features.target import task_of
from tricover.methods.method import Method
from tricover.methods.registry import chosen_methods
from tricover.models.model import Model, Plan
from tricover.models.predictor import Predictor, shared_predictor
from tricover.prediction import Prediction
from tricover.records import record
from tricover.settings.study import Settings
from tricover.studies.date_leaks import withheld_dates
from tricover.studies.folds import SplitStrategy
from tricover.studies.futures import is_of_known_group
from tricover.studies.hidden_outcomes import hides_same_outcomes
from tricover.studies.late_columns import withheld_columns
from tricover.studies.preparing import plan_of
from tricover.table.table import Table

N_RECENT_PREDICTORS = 3  # each holds search indexes as large as the training rows


@record("fold", "repeat name held_out model predictions kept_actions")
@dataclass(frozen=True, eq=False)
class Fold:
    repeat: int
    name: str
    held_out: Ints  # rows of the table
    model: Model  # fitted without them
    predictions: dict[str, Prediction]  # for those rows, by method. The baselines have none.
    kept_actions: Ints | None = None  # for those rows, from the model's `overlap`


def held_out_rows(folds: Iterable[Fold]) -> Ints:
    """Return the rows of the table that these folds held out, fold by fold."""
    return np.concatenate([fold.held_out for fold in folds])


@record("trial", "previous_id actions answers folds")
@dataclass(frozen=True, eq=False)
class Trial:
    """The study's methods and the previous model on the rows that are new to that model; see `updating.trial`."""

    previous_id: str
    actions: tuple[str, ...]  # the previous model's. A regression has none.
    answers: Answers  # the previous model's, for the rows that `folds` hold out
    folds: tuple[Fold, ...]


@record(
    "study",
    "settings dataset plan folds model groups uncleaned notices seconds splitting leaks has_selective_blanks "
    "second_folds recommends_fallback newer_methods trial",
)
@dataclass(frozen=True, eq=False)
class Study:
    """The costly part of a cross-validation. `Results` turns it into decisions, under any losses and K."""

    settings: Settings
    dataset: Dataset
    plan: Plan
    folds: tuple[Fold, ...]  # of every repeat
    model: Model  # fitted on all rows
    groups: Ints | None  # with group folds, each row's group
    uncleaned: tuple[Fold, ...]  # with cleaning, the first repeat's nearest neighbours without it
    notices: tuple[str, ...]
    seconds: float
    splitting: SplitStrategy
    leaks: tuple[str, ...] = ()  # columns that nearly give the target away
    has_selective_blanks: bool = False  # many outcomes are blank, and the attributes tell which
    second_folds: tuple[Fold, ...] = ()  # for known groups if `folds` test new ones, and the reverse; see `futures`
    # Whether the baseline may be recommended though a capacity rules out the best single action. Up to 3.0 it could
    # not, and a saved project must go on scoring with the same method.
    recommends_fallback: bool = True
    newer_methods: tuple[str, ...] = ()  # came after the release that ran it, so it is not out of date without them
    trial: Trial | None = None  # after an update

    @property
    def table(self) -> Table:
        return self.dataset.table

    def is_of_known_group(self, folds: Iterable[Fold]) -> Flags:
        """Return whether the group of each row that these folds held out (cases,) was among the training rows."""
        groups = self.dataset.groups
        assert groups is not None
        return np.concatenate([is_of_known_group(groups, fold.held_out, fold.model.training_rows) for fold in folds])

    @cached_property
    def second_study(self) -> "Study | None":
        """The study as its second folds give it, if it has any."""
        if not self.second_folds:
            return None
        study = replace(self, folds=self.second_folds, second_folds=(), uncleaned=(), trial=None)
        if self.is_of_known_group(self.second_folds[:1]).any():
            return replace(study, groups=None, splitting=SplitStrategy())
        return replace(study, groups=self.dataset.groups, splitting=SplitStrategy("group", self.dataset.group_column))

    @property
    def leaks_in_use(self) -> tuple[str, ...]:
        """The `leaks` that can flatter the figures. The others are dates that no model reads."""
        withheld_names = withheld_dates(self.dataset)
        return tuple(name for name in self.leaks if name not in withheld_names)

    def has_run(self, method: Method) -> bool:
        """Return whether the study can give this method's held-out decisions."""
        return method.is_baseline or method.name in self.folds[0].predictions

    def serves(self, settings: Settings) -> bool:
        """Return whether results for these settings need no new run."""
        task = self.dataset.task
        free_settings = {key: getattr(self.settings, key) for key in Settings.keys_needing_no_run()}
        try:
            settings = spelled_as_in(self.table, settings)
            run_settings = settings.model_copy(update=free_settings).with_labels({})
            if run_settings != self.settings.with_labels({}) or task_of(self.table, settings) != task:
                return False
            wanted = plan_of(settings, task)
            if not hides_same_outcomes(self.dataset, self.settings, settings) or not self._has_attributes_for(settings):
                return False
        except InputError:
            return False
        if wanted.max_k > self.plan.max_k or (wanted.chooses_k and not self.plan.chooses_k):
            return False
        missing_methods = self.missing_methods(settings)
        return not missing_methods or (not settings.methods and set(missing_methods) <= set(self.newer_methods))

    def missing_methods(self, settings: Settings) -> list[str]:
        """Return the methods that a new run under these settings would add, or refuse."""
        names = []
        for name, method in chosen_methods(settings, self.dataset.task).items():
            if not self.has_run(method) and (name in settings.methods or not method.obstacle_in(self.dataset)):
                names.append(name)
        return names

    def _has_attributes_for(self, settings: Settings) -> bool:
        """Return whether these losses leave the same columns out of the attributes as the study did."""
        recorded = self.dataset.hiding(None)
        attribute_names = {encoder.column for encoder in self.dataset.schema.encoders}
        withheld_names = withheld_columns(recorded, self.settings) - attribute_names
        wanted_names = withheld_columns(recorded, settings)
        # Withholding every attribute would leave nothing to study, so that is never done.
        return withheld_names == wanted_names or wanted_names >= attribute_names

    def predictor_of(self, model: Model) -> Predictor:
        """Return the predictor of one of the study's models. The last few stay alive, with their search indexes."""
        predictor = shared_predictor(self.dataset, model, self.settings)
        if predictor not in tuple(self._recent_predictors):  # a copy, since other threads may add to it
            self._recent_predictors.append(predictor)
        return predictor

    @cached_property
    def _recent_predictors(self) -> deque[Predictor]:
        return deque(maxlen=N_RECENT_PREDICTORS)

    def __getstate__(self) -> dict[str, object]:
        """A pickle leaves out the predictors."""
        return {name: value for name, value in vars(self).items() if name != "_recent_predictors"}
