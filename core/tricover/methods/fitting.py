"""Fitting a model. Everything that is fitted sees the training rows alone."""

from dataclasses import replace
from typing import Any

import numpy as np

from tricover.arrays import Ints
from tricover.distance.metric import fit_metric
from tricover.features.dataset import Dataset
from tricover.learners.plus.relevance import irrelevant, relevance
from tricover.methods.cleaning import clean
from tricover.methods.model import Evidence, Family, InnerFold, Model, Plan, Predictor
from tricover.methods.registry import families_named
from tricover.progress import part
from tricover.settings.study import CURVE_K, Cleaning
from tricover.table.hashing import deal, draws

INNER_FOLDS = 3
INNER_CASES = 5000  # about the most training rows that judge K


def fit(dataset: Dataset, rows: Ints, plan: Plan) -> Predictor:
    rows, ranks = dataset.arranged(rows)
    attributes, values, labels = dataset.schema.attributes, dataset.values[rows], dataset.learning_labels(rows, ranks)
    metric = fit_metric(attributes, values, labels, plan.norm)
    if plan.drops_irrelevant:
        with part(0.1):
            useless = irrelevant(
                relevance(Predictor(dataset, Model(rows, ranks, dataset.prior(rows), metric)).training)
            )
        kept = [
            own.left_out() if drop and own.settings.weight == "auto" else own
            for own, drop in zip(attributes, useless, strict=True)
        ]
        metric = fit_metric(kept, values, labels, plan.norm)
    bare, families = Model(rows, ranks, dataset.prior(rows), metric), families_named(plan.families)
    with part(0.75):
        predictor = _fitted(dataset, bare, plan, families)
    if plan.chooses_k and len(rows) > 1:
        with part(0.25):
            inner = _inner_folds(predictor, bare, plan, [family for family in families if family.has_k])
        predictor.model = replace(predictor.model, inner_folds=inner)
    predictor.model = replace(predictor.model, far_distance=predictor.far_distance)
    return predictor


def _fitted(dataset: Dataset, bare: Model, plan: Plan, families: list[Family[Any]]) -> Predictor:
    predictor = Predictor(dataset, replace(bare, fitted={}))
    if plan.cleaning != Cleaning():
        with part(0.3):
            cleaned = clean(predictor.points, predictor.labels, bare.ranks, plan.cleaning)
        predictor = Predictor(dataset, replace(predictor.model, cleaned=cleaned))
    for family in families:
        with part(family.effort / sum(own.effort for own in families)):
            if (fitted := family.fit(predictor, plan)) is not None:
                predictor.model.fitted[family.name] = fitted
    return predictor


def _inner_folds(predictor: Predictor, bare: Model, plan: Plan, families: list[Family[Any]]) -> tuple[InnerFold, ...]:
    """One row is left out at a time where that is honest: not for covers, after cleaning, or among related rows."""
    dataset, rows = predictor.dataset, bare.given
    keys = draws(dataset.hashes[rows], np.arange(len(rows)))
    groups, inner, refitted = dataset.groups_among(rows), [], []

    def keep(held: Ints, found: dict[str, Any]) -> None:
        inner.append(InnerFold(dataset.truth[held], Evidence(len(held), bare.prior, found), held))

    sample = np.sort(np.argsort(keys)[:INNER_CASES])
    for family in families:
        with part(0.1):
            is_honest = predictor.model.cleaned is None and groups is None
            found = family.leaving_one_out(predictor, sample, min(CURVE_K, len(rows) - 1)) if is_honest else None
        if found is None:
            refitted.append(family)
        else:
            keep(rows[sample], {family.name: found})
    folds = deal(keys, bare.ranks[dataset.labels[rows]], INNER_FOLDS) if groups is None else groups % INNER_FOLDS
    needed = min(int(folds.max()) + 1, -(-INNER_FOLDS * 2 * INNER_CASES // len(rows))) if refitted else 0
    for fold in range(needed):
        with part(0.8 / needed):
            rest = _fitted(dataset, replace(bare, given=rows[folds != fold]), plan, refitted)
            held = rows[folds == fold][np.argsort(keys[folds == fold])[: 2 * INNER_CASES]]
            keep(held, {own.name: own.evidence_for_k(rest, dataset.values[held], CURVE_K) for own in refitted})
    return tuple(inner)
