"""Deciding a scored file again, after the losses, capacities or overrides have changed."""

from dataclasses import replace

import numpy as np

from tricover.arrays import Floats
from tricover.reading.rereading import read_again
from tricover.scoring.batch import Batch
from tricover.scoring.policy import Policy
from tricover.scoring.score import score
from tricover.settings.study import Settings
from tricover.table.table import Column


def is_outdated(batch: Batch, settings: Settings) -> bool:
    """Return whether `settings` have other losses, capacities or overrides than those that decided the batch."""
    keys = set(Settings.keys_where(lambda setting: setting.effect == "decisions"))
    return batch.policy.settings.model_dump(include=keys) != settings.model_dump(include=keys)


def decided_again(batch: Batch, policy: Policy) -> Batch:
    """Return the batch as `policy` decides it. It keeps its reviews, and the outcomes that were joined to it."""
    rescored = _scored_by(policy, batch)
    notices = tuple(dict.fromkeys([*rescored.notices, *_notices_on_joined_outcomes(batch)]))
    return replace(rescored, reviews=batch.reviews, truth=_carried_truth(batch, rescored), notices=notices)


def _notices_on_joined_outcomes(batch: Batch) -> list[str]:
    """Return the notices that the scored file alone does not give."""
    if not batch.notices or batch.truth is None:
        return []
    own_notices = _scored_by(batch.policy, batch).notices
    return [notice for notice in batch.notices if notice not in own_notices]


def _scored_by(policy: Policy, batch: Batch) -> Batch:
    cases = read_again(batch.source, batch.source.columns, policy.dataset.table, batch.mapping)
    return score(policy, replace(cases, source=batch.source), batch.mapping)


def _carried_truth(batch: Batch, rescored: Batch) -> Floats | None:
    """Return the batch's outcomes (rows,) under the new class numbers, which change with the classes' sizes."""
    old_schema = batch.policy.dataset.schema
    new_schema = rescored.policy.dataset.schema
    has_same_task = bool(old_schema.classes) == bool(new_schema.classes)
    if old_schema.target != new_schema.target or not has_same_task or batch.truth is None:
        return rescored.truth
    if old_schema.classes == new_schema.classes:
        return batch.truth
    is_known = batch.truth < len(old_schema.classes)
    codes = np.where(is_known, batch.truth, -1).astype(np.int32)
    truth = new_schema.truth(Column(old_schema.target, "category", codes, old_schema.classes))
    if rescored.truth is None:
        return truth
    return np.where(is_known, truth, rescored.truth)
