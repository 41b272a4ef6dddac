"""The policies that a study gives: the one for new cases, and those that decided its folds."""

from dataclasses import replace
from math import ceil

import numpy as np

from tricover.decision.expected_loss import BestActions
from tricover.decision.rule import DecisionRule
from tricover.errors import InputError
from tricover.learners.plus.learner import PlusLearner
from tricover.methods.registry import all_methods
from tricover.models.overlap import Overlap
from tricover.scoring.policy import Policy
from tricover.scoring.reference import GroupTerms, reference_stats
from tricover.scoring.refitting import refitted_results
from tricover.settings.study import Settings
from tricover.studies.compiling import compiling_side_by_side
from tricover.studies.deciding import fold_decider
from tricover.studies.jobs import Job, run_here
from tricover.studies.late_columns import LateColumns
from tricover.studies.preparing import PreparedStudy, Preparer
from tricover.studies.results import Future, Results
from tricover.studies.running import run_study
from tricover.table.table import Table
from tricover.text import quoted, tr


def final_policy(results: Results, method: str | None = None) -> Policy:
    """Return the policy for new cases, which has the model of all rows. The default method is the recommended one."""
    method = method or results.recommended
    usable = [name for name, candidate in results.methods.items() if candidate.decides_new_cases]
    if method not in usable:
        _explain_absence(results, method)
        raise InputError(
            tr(
                "The study has no model for the method “{method}”. Its methods are {names}.",
                method=method,
                names=quoted(usable, 12),
            )
        )
    model = results.study.model
    policy = Policy(
        dataset=results.study.predictor_of(model).dataset,
        model=model,
        method_name=method,
        k=results.decider.choose_k(results.methods[method], model),
        settings=results.settings,
        constant=results.rule.constant,
        reference=reference_stats(refitted_results(results, method), method),
        expected_columns=results.late_columns.fit(model.training_rows),
    )
    return replace(
        _with_cut_offs(results, policy),
        known_groups=_group_terms(results, results.known_groups, policy),
        new_groups=_group_terms(results, results.new_groups, policy),
    )


def _explain_absence(results: Results, name: str) -> None:
    """Refuse a method that the study could not have run, with the cause."""
    study = results.study
    method = all_methods(study.dataset.task).get(name)
    obstacle = "" if method is None else method.obstacle_in(study.dataset)
    if obstacle:
        raise InputError(obstacle)
    if name in study.newer_methods:
        raise InputError(
            tr(
                "This study was run by an earlier version of TriCover, which did not have “{method}”. Run the study "
                "again.",
                method=name,
            )
        )


def _group_terms(results: Results, future: Future | None, policy: Policy) -> GroupTerms | None:
    """Return the cut-offs and the promise for one kind of group, if the study measured two."""
    if results.second is None:
        return None
    if future is None:  # the settings say that no such case will come, so any that does is held to the other's terms
        future = results.new_groups
        assert future is not None
    priced_results = results if policy.method.is_self_contained else future.results
    prices = _with_cut_offs(priced_results, policy).prices
    return GroupTerms(prices, reference_stats(future.results, policy.method_name, future.cases))


def fold_policy(results: Results, method: str, fold: int) -> Policy:
    """Return the policy that made one fold's held-out decisions."""
    model = results.folds[fold].model
    return Policy(
        dataset=results.study.predictor_of(model).dataset,
        model=model,
        method_name=method,
        k=results.outcomes[method].ks[fold],
        settings=results.settings,
        prices=_fold_prices(results, method, fold),
        constant=results.rule.constant,
        expected_columns=results.late_columns.fit(model.training_rows),
    )


def fitted_policy(table: Table, settings: Settings, preparer: Preparer) -> Policy:
    """Return the policy that a study would give, but run the folds only if they are needed.

    They are needed to choose among several methods, for the prices of capacities, for a baseline's answer, for a
    formula's column that is known only afterwards, and for the forward errors of rows in time order.
    """
    prepared = preparer.study(table, settings)
    dataset = prepared.dataset
    method = all_methods(dataset.task)[settings.methods[0]]
    decider = fold_decider(prepared.settings, dataset, prepared.rows)
    has_late_columns = bool(LateColumns(dataset, prepared.settings).names)
    has_one_method = len(settings.methods) == 1
    needs_forward_errors = method.learner is PlusLearner and _has_time_folds(prepared)
    needs_held_out_cases = decider.rule.has_capacity or has_late_columns or needs_forward_errors
    if not has_one_method or method.is_baseline or needs_held_out_cases:
        results = Results(run_study(table, settings, preparer=preparer), settings)
        return final_policy(results, method.name if has_one_method else None)

    with compiling_side_by_side(settings):
        model = run_here(dataset, [Job(prepared.plan, prepared.settings, prepared.rows)])[0].model
    k = decider.choose_k(method, model)
    return Policy(dataset.with_encoders(model.encoders), model, method.name, k, prepared.settings)


def _has_time_folds(prepared: PreparedStudy) -> bool:
    times = prepared.dataset.times
    if times is None or len(prepared.rows) < prepared.settings.folds:
        return False
    return bool(np.ptp(times[prepared.rows]) > 0)


def _fold_prices(results: Results, method: str, fold: int) -> tuple[float, ...]:
    """Return the prices at which this fold's held-out cases keep to the capacities."""
    if not results.rule.has_capacity or not results.methods[method].decides_new_cases:
        return ()
    results = refitted_results(results, method)
    best_actions = _held_out_best_actions(results, method, fold, results.outcomes[method].ks[fold])
    return results.rule.for_cases(results.folds[fold].held_out).shadow_prices([best_actions])


def _with_cut_offs(results: Results, policy: Policy) -> Policy:
    """Return the policy with the prices at which new cases keep to the capacities on average."""
    if not results.rule.has_capacity:
        return policy
    results = refitted_results(results, policy.method_name)
    # The savings of a vote depend on K, so the folds must vote with the K that new cases get.
    ks = [policy.k] * len(results.folds)
    is_from_version_4_or_earlier = policy.model.stamp is None
    if is_from_version_4_or_earlier:  # a saved model keeps its cut-offs, which ignored its own K and the overrides
        ks = list(results.outcomes[policy.method_name].ks)

    best_actions = [_held_out_best_actions(results, policy.method_name, fold, k) for fold, k in enumerate(ks)]
    rule = results.rule.for_cases(np.concatenate([fold.held_out for fold in results.folds]))
    if policy.model.overlap is not None:
        rule, hidden_best_actions = _with_hidden_outcomes(results, policy, policy.model.overlap)
        best_actions.append(hidden_best_actions)
    if is_from_version_4_or_earlier:
        rule = replace(rule, overrides=None)

    prices = rule.shadow_prices(best_actions)
    return replace(policy, prices=prices, tie_chances=rule.tie_chances(best_actions, prices))


def _with_hidden_outcomes(results: Results, policy: Policy, overlap: Overlap) -> tuple[DecisionRule, BestActions]:
    """Let the rows whose outcomes were hidden compete for the capacities too, as their like will among new cases.

    Return the rule for the held-out cases followed by those rows, and what those rows would get without capacities.
    """
    # The folds may hold out only part of the training rows. The same part of the unlabelled rows, which are in random
    # order, goes with them.
    held_out_share = len(results.cases) / len(policy.model.training_rows)
    unlabelled_rows = overlap.unlabelled_rows[: ceil(held_out_share * len(overlap.unlabelled_rows))]
    cases = policy.training_cases(unlabelled_rows)
    rule = policy.rule_for(cases)
    best_actions = rule.best_actions(policy.predict(cases, rule, in_full=False), policy.k or 1)

    rows = np.concatenate([results.cases, unlabelled_rows])
    file_size = round(results.rule.file_size * len(rows) / len(results.cases))
    shared_rule = replace(policy.rule_for(policy.training_cases(rows)), file_size=file_size)
    class_weights = results.action_loss.weights  # no selection weights are needed, since the hidden rows take part
    if class_weights is not None:
        weights = np.concatenate([class_weights[results.truth.astype(np.intp)], np.ones(len(unlabelled_rows))])
        shared_rule = replace(shared_rule, case_weights=weights)
    return shared_rule, best_actions


def _held_out_best_actions(results: Results, method: str, fold_number: int, k: int | None) -> BestActions:
    """Return what a fold's held-out cases would get at this K, without overrides or capacities."""
    fold = results.folds[fold_number]
    prediction = results.decider.prediction(results.methods[method], fold)
    return results.decider.rule_for(fold.held_out).best_actions(prediction, k or 1)
