"""What a study's held-out cases say that a file of new cases should be like. `health` compares a file with it."""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats
from tricover.records import record
from tricover.studies.intervals import effective_group_count
from tricover.studies.results import Results


@record("promise", "cases worth shares loss_per_case spread")
@dataclass(frozen=True, eq=False)
class ReferenceStats:
    effective_cases: float  # the effective sample size of the held-out cases
    efficiency: float  # that size over their number, the inverse of the design effect: 1 unless rows are related
    action_rates: Floats  # (actions,) the share of the cases that got each action
    loss_per_case: float
    loss_std: float  # the standard deviation of one case's loss


def reference_stats(results: Results, method: str) -> ReferenceStats:
    outcome = results.outcomes[method]
    n_cases = len(results.cases)
    action_rates: Floats = np.zeros(0)
    if results.loss.actions:
        weights = results.loss.sample_weights(results.truth)
        action_rates = np.bincount(outcome.answers.astype(np.intp), weights, len(results.loss.actions)) / n_cases
    effective_cases: float = n_cases
    if results.study.groups is not None:
        effective_cases = effective_group_count(results.study.groups[results.cases])
    return ReferenceStats(
        effective_cases=effective_cases,
        efficiency=effective_cases / n_cases,
        action_rates=results.with_hidden_cases(action_rates),
        loss_per_case=outcome.loss_per_case,
        loss_std=float(outcome.losses.std()),
    )
