"""What a study's held-out cases say that a file of new cases should be like. `health` compares a file with it."""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.learners.plus.learner import PlusLearner
from tricover.records import record
from tricover.scoring.correlation import intraclass_correlation, numbered_clusters
from tricover.studies.intervals import effective_group_count
from tricover.studies.results import Future, Results


@record(
    "promise", "cases worth shares loss_per_case spread class_rates action_losses group_correlation period_correlation"
)
@dataclass(frozen=True, eq=False)
class ReferenceStats:
    effective_cases: float  # the effective sample size of the held-out cases
    efficiency: float  # that size over their number, the inverse of the design effect: 1 unless rows are related
    action_rates: Floats  # (actions,) the share of the cases that got each action
    loss_per_case: float
    loss_std: float  # the standard deviation of one case's loss
    # Among the cases that got each action. Both are None for a numeric target, and from TriCover 3.0 or earlier.
    class_rates: Floats | None = None  # (actions, classes)
    action_losses: Floats | None = None  # (actions,) per case
    # The intraclass correlations of the errors of two cases of one group, and of one period.
    group_correlation: float = 0.0
    period_correlation: float = 0.0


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
        weights = results.sample_weights[cases] * recency
        actions = outcome.answers[cases].astype(np.intp)
        action_rates = np.bincount(actions, weights, len(results.loss.actions)) / recency.sum()
    effective_cases: float = n_cases
    if results.study.groups is not None:
        effective_cases = effective_group_count(results.study.groups[results.cases[cases]])
    kish_share = float(recency.sum() ** 2 / np.square(recency).sum() / n_cases)  # of the cases, that the weights leave
    selection_weights = results.selection_weights[cases]
    losses = outcome.losses[cases] / selection_weights
    deviations = losses - np.average(losses, weights=recency * selection_weights)
    class_rates = None
    action_losses = None
    if results.loss.actions:
        class_rates = _class_rates(results, method, cases)
        action_losses = _action_losses(results, method, cases, class_rates)
    group_correlation, period_correlation = _error_correlations(results, method, cases, class_rates)
    return ReferenceStats(
        effective_cases=effective_cases * kish_share,
        efficiency=effective_cases / n_cases,
        action_rates=results.with_hidden_cases(action_rates),
        loss_per_case=Future(results, cases).loss_per_case(method),
        loss_std=float(np.sqrt(np.average(np.square(deviations), weights=recency * selection_weights))),
        class_rates=class_rates,
        action_losses=action_losses,
        group_correlation=group_correlation,
        period_correlation=period_correlation,
    )


def _class_rates(results: Results, method: str, cases: Ints) -> Floats:
    """Return `ReferenceStats.class_rates`. Every action counts one more case, with the overall rates, as its prior."""
    truth = results.truth[cases]
    actions = results.outcomes[method].answers[cases].astype(np.intp)
    counts = np.zeros((len(results.loss.actions), len(results.loss.classes)))
    np.add.at(counts, (actions, truth.astype(np.intp)), results.sample_weights[cases])
    counts += counts.sum(axis=0) / counts.sum()
    return np.asarray(counts / counts.sum(axis=1, keepdims=True))


def _action_losses(results: Results, method: str, cases: Ints, class_rates: Floats) -> Floats:
    """Return `ReferenceStats.action_losses`. Every action counts one more case, an average one, as its prior.

    They do not follow from the `class_rates` alone, since a case's own losses may go together with its class.
    """
    outcome = results.outcomes[method]
    actions = outcome.answers[cases].astype(np.intp)
    n_actions = len(class_rates)
    prior_losses = (results.action_loss.matrix * class_rates).sum(axis=1)
    total_losses = np.bincount(actions, outcome.losses[cases], n_actions)
    counts = np.bincount(actions, results.sample_weights[cases], n_actions)
    return np.asarray((total_losses + prior_losses) / (counts + 1))


def _error_correlations(results: Results, method: str, cases: Ints, class_rates: Floats | None) -> tuple[float, float]:
    """Return the correlation of the errors within groups, and within periods. Either is 0 if there are none."""
    study = results.study
    groups = study.groups if study.groups is not None else study.dataset.groups
    is_in_time_order = study.splitting.kind == "time"
    if groups is None and not is_in_time_order:
        return 0.0, 0.0

    errors = _held_out_errors(results, method, cases, class_rates)
    folds = results.fold_of_case[cases]
    period_correlation = intraclass_correlation(errors, folds) if is_in_time_order else 0.0
    if groups is None:
        return 0.0, period_correlation
    # Only cases of one fold share a model, as the cases of a scored file do.
    clusters = numbered_clusters(groups[results.cases[cases]].astype(np.int64) * len(results.folds) + folds)
    return max(intraclass_correlation(errors, clusters) - period_correlation, 0.0), period_correlation


def _held_out_errors(results: Results, method: str, cases: Ints, class_rates: Floats | None) -> Floats:
    """Return the observed outcomes less the expected ones (cases, outputs), as `expectations` defines them."""
    truth = results.truth[cases]
    answers = results.outcomes[method].answers[cases]
    if class_rates is None:
        return np.asarray(truth - answers)[:, None]
    proba = results.probabilities(method) if results.methods[method].learner is PlusLearner else None
    expected = class_rates[answers] if proba is None else proba[cases]
    errors = np.eye(class_rates.shape[1])[truth.astype(np.intp)] - expected
    return np.asarray(errors * results.sample_weights[cases, None])


def mixed_reference(known: ReferenceStats, new: ReferenceStats, known_share: float) -> ReferenceStats:
    """Return the reference for a file in which this share of the cases is of known groups, and the rest of new ones."""
    shares = np.array([known_share, 1 - known_share])
    losses = np.array([known.loss_per_case, new.loss_per_case])
    loss_per_case = float(shares @ losses)
    variances = np.square([known.loss_std, new.loss_std]) + np.square(losses - loss_per_case)

    def mixed(of_known: Floats | None, of_new: Floats | None) -> Floats | None:
        if of_known is None or of_new is None:
            return None
        return np.asarray(known_share * of_known + (1 - known_share) * of_new)

    return ReferenceStats(
        effective_cases=float(1 / (np.square(shares) / [known.effective_cases, new.effective_cases]).sum()),
        efficiency=float(1 / (shares / [known.efficiency, new.efficiency]).sum()),
        action_rates=shares[0] * known.action_rates + shares[1] * new.action_rates,
        loss_per_case=loss_per_case,
        loss_std=float(np.sqrt(shares @ variances)),
        class_rates=mixed(known.class_rates, new.class_rates),
        action_losses=mixed(known.action_losses, new.action_losses),
        group_correlation=float(shares @ [known.group_correlation, new.group_correlation]),
        period_correlation=max(known.period_correlation, new.period_correlation),  # only one kind has folds by time
    )
