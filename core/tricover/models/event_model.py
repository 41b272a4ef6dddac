"""A quick model of the probability of any yes-or-no event, such as a past refusal, given a row's attributes.

It is the first stage of `ctk-plus`, an additive model with boosted trees. So it needs no training rows to score a case.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.distance.metric import fit_metric
from tricover.features.attribute import Attribute
from tricover.features.dataset import Dataset
from tricover.learners.plus.base_model import OneVsRestEnsemble
from tricover.learners.plus.cross_fitting import cross_fit
from tricover.learners.plus.params import DEFAULT_PARAMS
from tricover.learners.training_set import TrainingSet
from tricover.settings.columns import ColumnSettings
from tricover.table.hashing import random_row_keys

NO_EVENT = "no event"
EVENT = "event"


class EventFit(NamedTuple):
    ensemble: OneVsRestEnsemble
    out_of_fold_proba: Floats  # (rows,) each row's probability, from a model that did not see it


def fit_event_model(
    dataset: Dataset, rows: Ints, has_event: Flags, directed_attributes: Sequence[Attribute] = ()
) -> EventFit:
    """Fit the model on `rows` (rows,) of the table, of which some must have the event (rows,) and some not.

    `directed_attributes` replace those of the same names, with their settings. A direction is toward NO_EVENT or EVENT.
    """
    events = has_event.astype(np.int16)
    order = np.argsort(random_row_keys(dataset.hashes[rows], events))
    attribute_by_name = {attribute.name: attribute for attribute in directed_attributes}
    attributes = tuple(
        attribute_by_name.get(attribute.name, _without_assumptions(attribute))
        for attribute in dataset.schema.attributes
    )
    X = dataset.values[rows[order]]
    y = events[order]
    metric = fit_metric(attributes, X, y)
    training = TrainingSet(attributes, X, y, n_classes=2, metric=metric, seed=dataset.seed, classes=(NO_EVENT, EVENT))
    fit = cross_fit(training, DEFAULT_PARAMS)

    if not len(fit.ensemble.bins.columns):  # no attribute tells anything, so every case gets the event's rate
        rate = float(has_event.mean())
        constant = replace(fit.ensemble.models[0], intercept=float(np.log(rate / (1 - rate))))
        return EventFit(replace(fit.ensemble, models=(constant,)), np.full(len(rows), rate))

    proba = np.empty(len(rows))
    proba[order] = event_proba(fit.ensemble, X)  # for the rows of a large table that were not sampled
    proba[order[fit.sample.rows]] = _expit(fit.out_of_fold_scores[0])
    return EventFit(fit.ensemble, proba)


def event_proba(ensemble: OneVsRestEnsemble, X: Floats) -> Floats:
    """Return the event's probability (cases,) for `X` (cases, attributes)."""
    return _expit(ensemble.predict_scores(ensemble.bins.transform(X))[0])


def _without_assumptions(attribute: Attribute) -> Attribute:
    """Drop the attribute's settings, which describe its relation to the target. One that is left out stays out."""
    plain = replace(attribute, settings=ColumnSettings())
    return plain if attribute.weight > 0 else plain.left_out()


def _expit(log_odds: Floats) -> Floats:
    # This form cannot overflow. The rounding keeps the last bits, which differ between systems, from moving a decision.
    return np.asarray((0.5 + 0.5 * np.tanh(log_odds / 2)).round(9))
