"""What a study's held-out cases say that a file of new cases should be like. `health` compares a file with it."""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.records import record
from tricover.studies.intervals import effective_group_count
from tricover.studies.results import Future, Results


@record("promise", "cases worth shares loss_per_case spread")
@dataclass(frozen=True, eq=False)
class ReferenceStats:
    effective_cases: float  # the effective sample size of the held-out cases
    efficiency: float  # that size over their number, the inverse of the design effect: 1 unless rows are related
    action_rates: Floats  # (actions,) the share of the cases that got each action
    loss_per_case: float
    loss_std: float  # the standard deviation of one case's loss


@record("group-terms", "prices promise")
@dataclass(frozen=True, eq=False)
class GroupTerms:
    """What the held-out cases of known groups say, or those of new groups."""

    prices: tuple[float, ...]  # as in `DecisionRule`
    reference: ReferenceStats


def reference_stats(results: Results, method: str, cases: Ints | None = None) -> ReferenceStats:
    """Return what the method did with the held-out cases at these positions (cases,), or else with all of them.

    In time order the later cases count more, since their models are most like the model of all rows.
    """
    if cases is None:
        cases = np.arange(len(results.cases))
    outcome = results.outcomes[method]
    n_cases = len(cases)
    recency = results.recency_weights[cases]
    action_rates: Floats = np.zeros(0)
    if results.loss.actions:
        weights = results.loss.sample_weights(results.truth[cases]) * recency
        actions = outcome.answers[cases].astype(np.intp)
        action_rates = np.bincount(actions, weights, len(results.loss.actions)) / recency.sum()
    effective_cases: float = n_cases
    if results.study.groups is not None:
        effective_cases = effective_group_count(results.study.groups[results.cases[cases]])
    kish_share = float(recency.sum() ** 2 / np.square(recency).sum() / n_cases)  # of the cases, that the weights leave
    deviations = outcome.losses[cases] - np.average(outcome.losses[cases], weights=recency)
    return ReferenceStats(
        effective_cases=effective_cases * kish_share,
        efficiency=effective_cases / n_cases,
        action_rates=results.with_hidden_cases(action_rates),
        loss_per_case=Future(results, cases).loss_per_case(method),
        loss_std=float(np.sqrt(np.average(np.square(deviations), weights=recency))),
    )


def mixed_reference(known: ReferenceStats, new: ReferenceStats, known_share: float) -> ReferenceStats:
    """Return the reference for a file in which this share of the cases is of known groups, and the rest of new ones."""
    shares = np.array([known_share, 1 - known_share])
    losses = np.array([known.loss_per_case, new.loss_per_case])
    loss_per_case = float(shares @ losses)
    variances = np.square([known.loss_std, new.loss_std]) + np.square(losses - loss_per_case)
    return ReferenceStats(
        effective_cases=float(1 / (np.square(shares) / [known.effective_cases, new.effective_cases]).sum()),
        efficiency=float(1 / (shares / [known.efficiency, new.efficiency]).sum()),
        action_rates=shares[0] * known.action_rates + shares[1] * new.action_rates,
        loss_per_case=loss_per_case,
        loss_std=float(np.sqrt(shares @ variances)),
    )
