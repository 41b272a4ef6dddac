"""A fitted model, and what it found out about some cases. Nothing here depends on K or the losses."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.distance.metric import Metric
from tricover.distance.points import Points
from tricover.distance.search.index import Index
from tricover.features.dataset import Dataset
from tricover.learners.training_set import TrainingSet
from tricover.methods.blanks import DRAWS, always_filled, filled
from tricover.methods.cleaning import KEPT, Cleaned
from tricover.methods.far import far_distance
from tricover.progress import part
from tricover.records import record
from tricover.settings.study import Cleaning, RadiusRule

Found = TypeVar("Found")
FAR_SAMPLE = 500
BLANK_CELLS = 4_000_000  # of the cases that stand in for those with blanks, at one time


@record("plan", "families depth chooses_k radius cleaning norm drops_irrelevant")
@dataclass(frozen=True)
class Plan:
    """The settings that the searches depend on."""

    families: tuple[str, ...]
    depth: int  # the largest K that the evidence serves
    chooses_k: bool
    radius: RadiusRule
    cleaning: Cleaning
    norm: str = "euclidean"
    drops_irrelevant: bool = False


@record("evidence", "cases prior found far")
@dataclass(frozen=True, eq=False)
class Evidence:
    cases: int
    prior: Floats  # the training rows' class shares, or their mean target
    found: dict[str, Any] = field(default_factory=dict)  # by family
    far: Flags | None = None  # the cases that lie far from every training row


@record("inner-fold", "truth evidence rows")
@dataclass(frozen=True, eq=False)
class InnerFold:
    """Evidence on some training rows that does not know their own labels. It chooses K."""

    truth: Floats
    evidence: Evidence
    rows: Ints | None = None  # of the table


@record("model", "given ranks prior metric cleaned fitted inner_folds far_distance")
@dataclass(frozen=True, eq=False)
class Model:
    given: Ints  # the table's rows that it was fitted on, in the order that settles ties
    ranks: Ints  # each class's place by size among them
    prior: Floats
    metric: Metric
    cleaned: Cleaned | None = None  # its positions are among `given`
    fitted: dict[str, Any] = field(default_factory=dict)  # by family
    inner_folds: tuple[InnerFold, ...] = ()
    far_distance: float | None = None

    @cached_property
    def rows(self) -> Ints:
        """The rows that decide: those that cleaning kept."""
        return self.given if self.cleaned is None else self.given[self.cleaned.fates == KEPT]


class Predictor:
    """A model with its rows arranged for searching. Each arrangement is made when it is first needed."""

    def __init__(self, dataset: Dataset, model: Model) -> None:
        self.dataset, self.model = dataset, model
        self._arranged: dict[str, Any] = {}

    @cached_property
    def labels(self) -> Ints:
        return self.dataset.labels[self.model.rows].astype(np.uint8)

    @cached_property
    def points(self) -> Points:
        return self.model.metric.transform(self.dataset.values[self.model.rows])

    @cached_property
    def index(self) -> Index:
        return Index(self.points, self.labels)

    @cached_property
    def training(self) -> TrainingSet:
        dataset, model, classes = self.dataset, self.model, len(self.dataset.schema.classes)
        truth = model.ranks[self.labels] if classes else dataset.truth[model.rows]
        used = {*model.metric.numbers.tolist(), *model.metric.categories.tolist()}
        attributes = tuple(own if at in used else own.left_out() for at, own in enumerate(dataset.schema.attributes))
        groups = dataset.groups_among(model.rows)
        return TrainingSet(attributes, dataset.values[model.rows], truth, classes, model.metric, dataset.seed, groups)

    @cached_property
    def always_filled(self) -> Flags:
        used = np.array([attribute.weight > 0 for attribute in self.training.attributes])
        return np.asarray(used & always_filled(self.training.X))

    @cached_property
    def far_distance(self) -> float:
        if self.model.far_distance is not None:
            return self.model.far_distance
        return far_distance(self.index, self.model.metric, self.dataset.groups_among(self.model.rows))

    @cached_property
    def _sample_index(self) -> Index:
        return Index(
            self.model.metric.transform(self.dataset.values[self.model.rows[:FAR_SAMPLE]])
        )  # the rows are in a random order

    def far(self, values: Floats) -> Flags:
        """Nearly every case is near enough to one of a few rows, which spares searching them all."""
        cases, far = self.model.metric.transform(values), np.ones(len(values), bool)
        for is_last in (False, True)[: 1 + (len(self.labels) > FAR_SAMPLE)]:
            if far.any():
                index, within = self.index if is_last else self._sample_index, np.full(far.sum(), self.far_distance)
                with part(0):
                    far[far] = index.nearest(cases[far], 1, within=within)[0][:, 0] < 0
        return far

    def arranged(self, family: "Family[Any]") -> Any:
        if family.name not in self._arranged:
            self._arranged[family.name] = family.arrange(self)
        return self._arranged[family.name]

    def evidence(self, values: Floats, families: "list[Family[Any]]", depth: int, marks_far: bool = True) -> Evidence:
        found = {}
        for family in families:
            with part(family.effort / sum(own.effort for own in families)):
                found[family.name] = self.over_blanks(family, family.evidence(self, values, depth), values, depth)
        return Evidence(len(values), self.model.prior, found, self.far(values) if marks_far else None)

    def over_blanks(self, family: "Family[Found]", found: Found, values: Floats, depth: int) -> Found:
        if not family.averages_blanks or not (missing := np.isnan(values)).any():
            return found
        blanks, is_empty = missing & self.always_filled, np.asarray(missing.all(axis=1))
        rows = np.flatnonzero(blanks.any(axis=1) | is_empty)
        size = max(BLANK_CELLS // (DRAWS * (values.shape[1] + depth)), 1)
        for cases in (rows[start : start + size] for start in range(0, len(rows), size)):
            drawn = family.evidence(self, filled(self.training.X, values[cases], blanks[cases]), depth)
            found = family.averaged(found, cases, drawn, is_empty[cases], self.model.prior)
        return found


class Family(ABC, Generic[Found]):
    """The costly work that several methods share. What it fits and finds must be arrays or records."""

    name: ClassVar[str]
    effort: ClassVar[float] = 1.0  # beside that of the votes; it paces the progress bar
    has_k: ClassVar[bool] = False
    averages_blanks: ClassVar[bool] = False
    is_kept_for_folds: ClassVar[bool] = True  # else a project file leaves out what it fitted for each fold

    def fit(self, predictor: Predictor, plan: Plan) -> object:
        """What `Model.fitted` keeps for this family, or None."""
        return None

    def arrange(self, predictor: Predictor) -> object:
        """What `Predictor.arranged` keeps for this family. It is never stored."""
        return None

    @abstractmethod
    def evidence(self, predictor: Predictor, values: Floats, depth: int) -> Found:
        """On the cases `values` (cases, attributes), for every K up to `depth`."""

    def explained(
        self, predictor: Predictor, values: Floats, depth: int, label: int | None
    ) -> tuple[Found, Floats | None]:
        """The evidence, and if the family can tell them, each value's effects (cases, attributes).

        An effect is on the log-odds of class `label`, or with None of the likeliest class; or on the prediction.
        """
        return self.evidence(predictor, values, depth), None

    def learning_seconds(self, rows: int, attributes: int, classes: int) -> float:
        """A rule of thumb for one fit on one core, apart from its searches."""
        return 0.0

    def reliance(self, predictor: Predictor) -> Floats:
        """(attributes,) shares. An attribute with 0 changes nothing."""
        return predictor.model.metric.importances(predictor.training.X)

    def evidence_for_k(self, predictor: Predictor, values: Floats, depth: int) -> Found:
        """It may leave out whatever the choice of K does not need."""
        return self.evidence(predictor, values, depth)

    def leaving_one_out(self, predictor: Predictor, own: Ints, depth: int) -> Found | None:
        """On some training rows, each as if it were absent. None if that would take a new fit."""
        return None

    def averaged(self, found: Found, cases: Ints, drawn: Found, is_empty: Flags, prior: Floats) -> Found:
        """`found`, but for `cases` with blanks the average of what was `drawn`, DRAWS times for each in turn."""
        return found

    def of(self, evidence: Evidence) -> Found:
        found: Found = evidence.found[self.name]
        return found
