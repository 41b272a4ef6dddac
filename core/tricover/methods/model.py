"""Fitting on training rows, and gathering evidence on cases. Nothing here depends on K or the losses."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.choices import choose_by_votes, rule_of
from tricover.decision.loss import Loss
from tricover.distance.metric import Metric, fit_metric
from tricover.distance.points import Points
from tricover.distance.search.index import Index
from tricover.methods.cleaning import KEPT, Cleaned, clean
from tricover.methods.covers import BOUNDARY, Covers, CoverSearch, build_covers, regions_of
from tricover.methods.evidence import Evidence, Family, Means, Placement, Votes
from tricover.methods.plus.model import PlusModel, PlusPredictor, fit_plus
from tricover.methods.votes import neighbours_of_own_rows, running_means
from tricover.progress import part
from tricover.settings.study import CURVE_K, Cleaning, RadiusRule
from tricover.table.dataset import Dataset
from tricover.table.hashing import deal, draws

INNER_FOLDS = 3
INNER_CASES = 5000  # about the most training rows that judge K


@dataclass(frozen=True)
class Plan:
    """The settings that the searches depend on."""

    families: tuple[Family, ...]
    depth: int  # the largest K that the evidence serves
    chooses_k: bool
    radius: RadiusRule
    cleaning: Cleaning
    seed: int


@dataclass(frozen=True, eq=False)
class InnerFold:
    """Evidence on some training rows that does not know their own labels. It chooses K."""

    truth: Floats
    evidence: Evidence


@dataclass(frozen=True, eq=False)
class Model:
    given: Ints  # the table's rows that it was fitted on, in the order that settles ties
    ranks: Ints  # each class's place by size among them
    prior: Floats
    metric: Metric
    cleaned: Cleaned | None = None  # its positions are among `given`
    covers: Covers | None = None  # its centres are positions among `rows`
    plus: PlusModel | None = None
    trials: tuple[InnerFold, ...] = ()

    @cached_property
    def rows(self) -> Ints:
        """The rows that decide: those that cleaning kept."""
        return self.given if self.cleaned is None else self.given[self.cleaned.fates == KEPT]


class Predictor:
    """A model with its rows arranged for searching. Each arrangement is made when it is first needed."""

    def __init__(self, dataset: Dataset, model: Model) -> None:
        self.dataset, self.model = dataset, model

    @cached_property
    def labels(self) -> Ints:
        return self.dataset.labels[self.model.rows].astype(np.uint8)

    @cached_property
    def points(self) -> Points:
        return self.model.metric.place(self.dataset.values[self.model.rows])

    @cached_property
    def index(self) -> Index:
        return Index(self.points, self.labels)

    @cached_property
    def cover_search(self) -> CoverSearch:
        assert self.model.covers is not None
        return CoverSearch(self.model.covers, self.points)

    @cached_property
    def plus(self) -> PlusPredictor:
        model, dataset = self.model, self.dataset
        assert model.plus is not None
        values = dataset.values[model.rows]
        return PlusPredictor(model.plus, dataset.schema.attributes, model.metric, values, model.ranks[self.labels])

    def evidence(self, values: Floats, families: tuple[Family, ...], depth: int) -> Evidence:
        found = Evidence(len(values), self.model.prior)
        cases = self.model.metric.place(values)
        for family in families:
            with part(1 / len(families)):
                if family == "votes":
                    found = self.with_votes(found, *self.index.nearest(cases, min(depth, len(self.labels))))
                elif family == "covers":
                    found = replace(found, placement=self.placement(cases, depth))
                else:
                    found = replace(found, probabilities=self.plus.probabilities(values)[:, self.model.ranks])
        return found

    def with_votes(self, found: Evidence, positions: Ints, distances: Floats) -> Evidence:
        if self.dataset.is_regression:
            targets = self.dataset.truth[self.model.rows[positions]]
            return replace(found, means=Means(running_means(targets), running_means(targets, distances)))
        labels, rule = self.labels[positions], rule_of(Loss.of(self.dataset.schema.classes), self.model.ranks)
        majority, weighted = (choose_by_votes(labels, rule, None, given).classes for given in (None, distances))
        return replace(found, votes=Votes(labels, majority, weighted))

    def placement(self, cases: Points, depth: int, every_rule: bool = True) -> Placement:
        search = self.cover_search
        with part(0.5):
            margins = search.margins(cases, len(self.model.ranks))[1]
        regions = regions_of(margins)
        boundary, labels = cases[regions == BOUNDARY], search.covers.labels
        with part(0.3):
            nearest = labels[search.nearest_boundaries(boundary, depth)[0]]
        if not every_rule:
            return Placement(np.empty((0, 0)), regions, nearest, labels[:0], labels[:0])
        centre, pull = labels[search.nearest_centre(boundary)], labels[search.strongest_pull(boundary)]
        return Placement(np.minimum(margins, 1e30).clip(-1e30).astype(np.float32), regions, nearest, centre, pull)


def fit(dataset: Dataset, rows: Ints, plan: Plan) -> Predictor:
    """Everything that is fitted sees `rows` alone."""
    rows, ranks = dataset.arranged(rows)
    attributes = dataset.schema.attributes
    if dataset.is_regression:
        prior = dataset.truth[rows].mean(keepdims=True)
    else:
        prior = np.bincount(dataset.labels[rows], minlength=len(ranks)) / len(rows)
    metric = fit_metric(attributes, dataset.values[rows], dataset.learning_labels(rows, ranks))
    model = Model(rows, ranks, prior, metric)
    with part(0.5 if "plus" not in plan.families else 0.15):
        predictor = _cleaned_and_covered(dataset, model, plan)
    if "plus" in plan.families:
        with part(0.65):
            values, labels = dataset.values[predictor.model.rows], ranks[predictor.labels]
            predictor.model = replace(
                predictor.model, plus=fit_plus(attributes, values, labels, len(ranks), metric, plan.seed)
            )
    if plan.chooses_k and len(rows) > 1:
        with part(0.5 if "plus" not in plan.families else 0.2):
            predictor.model = replace(predictor.model, trials=_trials(predictor, model, plan))
    return predictor


def _cleaned_and_covered(dataset: Dataset, model: Model, plan: Plan) -> Predictor:
    predictor = Predictor(dataset, model)
    if plan.cleaning != Cleaning():
        with part(0.5):
            cleaned = clean(predictor.points, predictor.labels, model.ranks, plan.cleaning)
        predictor = Predictor(dataset, replace(model, cleaned=cleaned))
    if "covers" in plan.families:
        predictor.model = replace(predictor.model, covers=build_covers(predictor.index, predictor.labels, plan.radius))
    return predictor


def _trials(predictor: Predictor, uncleaned: Model, plan: Plan) -> tuple[InnerFold, ...]:
    """Votes leave one row out. Covers, and votes after cleaning, have seen every row, so they need inner folds."""
    dataset, rows = predictor.dataset, uncleaned.given
    has_votes, has_covers = "votes" in plan.families, "covers" in plan.families
    refits_votes = has_votes and predictor.model.cleaned is not None
    keys = draws(dataset.hashes[rows], np.arange(len(rows)))
    trials = []
    if has_votes and not refits_votes:
        sample = np.sort(np.argsort(keys)[:INNER_CASES])
        with part(0.25 if has_covers else 1.0):
            found = neighbours_of_own_rows(predictor.index, sample, min(CURVE_K, len(rows) - 1))
        trials.append(
            InnerFold(dataset.truth[rows[sample]], predictor.with_votes(Evidence(len(sample), uncleaned.prior), *found))
        )
    if has_covers or refits_votes:
        folds = deal(keys, uncleaned.ranks[dataset.labels[rows]], INNER_FOLDS)
        needed = min(INNER_FOLDS, len(rows), -(-INNER_FOLDS * 2 * INNER_CASES // len(rows)))
        for fold in range(needed):
            with part(0.75 / needed):
                inner = _cleaned_and_covered(dataset, replace(uncleaned, given=rows[folds != fold]), plan)
                held = rows[folds == fold][np.argsort(keys[folds == fold])[: 2 * INNER_CASES]]
                evidence = inner.evidence(dataset.values[held], ("votes",) if refits_votes else (), CURVE_K)
                if has_covers:
                    placement = inner.placement(uncleaned.metric.place(dataset.values[held]), CURVE_K, every_rule=False)
                    evidence = replace(evidence, placement=placement)
                trials.append(InnerFold(dataset.truth[held], evidence))
    return tuple(trials)
