"""summary.json: a study's figures, for programs. docs/reports.md lists its keys."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any, BinaryIO

import numpy as np

from tricover.arrays import Floats
from tricover.decision.metrics import ClassificationMetrics, evaluate_answers
from tricover.reports.disclosure import study_notices
from tricover.scoring.policy import Policy
from tricover.scoring.study_policies import final_policy
from tricover.studies.adverse_impact import favourable_action, selection_rates
from tricover.studies.feasibility import current_breaches
from tricover.studies.previous_model import PREVIOUS, TrialResults, trial_results
from tricover.studies.ranking import auc, precision_and_recall
from tricover.studies.regression_checks import is_outside
from tricover.studies.results import CURRENT, Results
from tricover.studies.review import review_value
from tricover.studies.subgroups import Subgroup, subgroups_by
from tricover.version import __version__
from tricover.views.assumptions import assumptions
from tricover.views.protected import joint_proxy_in_use
from tricover.views.updates import should_switch
from tricover.views.verdict import verdict_text

Json = dict[str, Any]


def write_json(content: Json, file: BinaryIO) -> None:
    """Write strict JSON, which has no NaN, in UTF-8."""
    text = json.dumps(content, indent=2, ensure_ascii=False, allow_nan=False)
    file.write(f"{text}\n".encode(errors="replace"))


def summary_of(results: Results) -> Json:
    """Return the content of summary.json."""
    study = results.study
    schema = study.dataset.schema
    policy = final_policy(results)
    method_figures = {method: _method_figures(results, method) for method in results.outcomes}
    trial = trial_results(results)
    update_figures = {}
    if trial is not None:
        for method, figures in method_figures.items():
            figures["saving_over_previous"] = asdict(trial.saving(method))
        method_figures[PREVIOUS] = _previous_model_figures(trial)
        update_figures["update"] = _update_figures(results, trial)
    return {
        "rows": study.table.rows,
        "cases": len(results.cases),
        "task": results.loss.task,
        "target": schema.target,
        "classes": list(schema.classes),
        "recommended": results.recommended,
        "methods": method_figures,
        "notices": study_notices(results),
        "folds": len(results.folds),
        "seed": results.settings.seed,
        "checksum": study.table.checksum,
        "version": __version__,
        "verdict": verdict_text(results),
        "assumptions": assumptions(results),
        "split": {"kind": study.splitting.kind, "column": study.splitting.column},
        "leaks": list(dict.fromkeys([*study.leaks, *results.late_columns.names, *results.override_leaks])),
        "attributes": _attribute_figures(policy),
        "groups": {column: _figures_by_group(results, column) for column in results.settings.protect},
        "proxies": {column: _proxy_figures(results, policy, column) for column in results.settings.protect},
        **_known_and_new_group_figures(results),
        **_next_period_figures(results),
        "review": _review_figures(results),
        "current_over_capacity": _breach_figures(results),
        **identity_figures(policy),
        **update_figures,
    }


def _previous_model_figures(trial: TrialResults) -> Json:
    """Unlike the methods' figures, these are of the new cases alone, since the previous model learned from the rest."""
    losses = trial.previous_losses
    figures: Json = {"loss": float(losses.sum()), "loss_per_case": float(losses.mean()), "cases": len(losses)}
    metrics = evaluate_answers(trial.previous_answers, trial.truth, trial.loss)
    if isinstance(metrics, ClassificationMetrics):
        return figures | _error_figures(metrics)
    return figures | asdict(metrics)


def _update_figures(results: Results, trial: TrialResults) -> Json:
    return {
        "previous_model_id": trial.previous_id,
        "cases": len(trial.rows),
        "previous_loss_per_case": float(trial.previous_losses.mean()),
        "loss_per_case": float(trial.decisions[results.recommended].losses.mean()),
        "saving": asdict(trial.saving(results.recommended)),
        "switch": should_switch(results, trial),
    }


def identity_figures(policy: Policy) -> Json:
    identity = policy.identity
    return {"model_id": identity.id, "model_date": identity.date or None, "model_rows": identity.n_rows}


def _next_period_figures(results: Results) -> Json:
    if results.next_period is None:
        return {}
    return {"next_period": {"loss_per_case": results.next_period.loss_per_case(results.recommended)}}


def _known_and_new_group_figures(results: Results) -> Json:
    figures = {}
    for key, future in (("known_groups", results.known_groups), ("new_groups", results.new_groups)):
        if future is not None:
            figures[key] = {
                "column": results.study.dataset.group_column,
                "cases": len(future.cases),
                "loss_per_case": future.loss_per_case(results.recommended),
                "saving": asdict(future.results.saving(results.recommended)),
            }
    return figures


def _method_figures(results: Results, method: str) -> Json:
    outcome = results.outcomes[method]
    figures: Json = {"loss": outcome.loss, "loss_per_case": outcome.loss / len(results.cases)}
    if outcome.classification_metrics is not None:
        figures |= _error_figures(outcome.classification_metrics)
        figures |= _ranking_figures(results, method)
    intervals = results.prediction_intervals(method)
    if intervals is not None:
        figures["interval_coverage"] = float(np.mean(~is_outside(intervals, results.truth)))
    if outcome.regression_metrics is not None:
        figures |= asdict(outcome.regression_metrics)
    boundary = outcome.boundary_metrics
    if boundary is not None:
        figures["boundary"] = {"cases": boundary.cases, "loss": boundary.loss, **_error_figures(boundary)}
    figures["k"] = None if outcome.ks[0] is None else list(outcome.ks)
    figures["fold_losses"] = outcome.fold_losses.tolist()
    return figures | _saving_figures(results, method)


def _error_figures(metrics: ClassificationMetrics) -> Json:
    return {
        "error_rate": metrics.error_rate,
        "high_cost_errors": metrics.high_cost_errors,
        "deferred": metrics.deferred,
    }


def _ranking_figures(results: Results, method: str) -> Json:
    classes = results.loss.classes
    precision, recall = precision_and_recall(results, method)
    figures: Json = {"precision": _by_name(classes, precision), "recall": _by_name(classes, recall)}
    area = auc(results, method)
    if area is not None:
        figures["auc"] = area
    return figures


def _by_name(names: Sequence[str], values: Floats) -> dict[str, float | None]:
    """Return the values (names,) by name, with None for NaN."""
    return {name: None if np.isnan(value) else value for name, value in zip(names, values.tolist(), strict=True)}


def _saving_figures(results: Results, method: str) -> Json:
    """Return the saving in the first repeat, that over all repeats, and that against today's rule."""
    figures: Json = {"saving": asdict(results.saving(method, first_only=True))}
    repeat_losses = results.outcomes[method].repeat_losses
    if len(repeat_losses) > 1:
        figures["repeats"] = {
            "losses": repeat_losses.tolist(),
            "mean": repeat_losses.mean(),
            "spread": repeat_losses.std(ddof=1),
            "saving": asdict(results.saving(method)),
        }
    if results.reference_method == CURRENT:
        figures["saving_over_current"] = asdict(results.saving(method, CURRENT))
    return figures


def _review_figures(results: Results) -> Json | None:
    review = review_value(results)
    if review is None:
        return None
    return {
        "reviewer_error": results.action_loss.reviewer_error,
        "saving": asdict(results.saving(results.recommended, results.reference_method)),
        **asdict(review),
    }


def _breach_figures(results: Results) -> Json:
    figures = {}
    for breach in current_breaches(results):
        figures[results.loss.actions[breach.action]] = {"used": breach.used, "capacity": breach.capacity}
    return figures


def _attribute_figures(policy: Policy) -> Json:
    """A text is listed once, under its column's name."""
    reliances: dict[str, float] = defaultdict(float)
    for attribute, reliance in zip(policy.dataset.schema.attributes, policy.reliance.tolist(), strict=True):
        reliances[attribute.column if attribute.text_part else attribute.name] += reliance
    return {name: {"reliance": reliance} for name, reliance in reliances.items()}


def _figures_by_group(results: Results, column: str) -> Json:
    """Return the figures of each level. One whose outcomes are all hidden has shares and ratios, but no loss."""
    figures = {group.name: _group_figures(group) for group in subgroups_by(results, results.recommended, column)}
    if results.loss.task == "regress":
        return figures

    actions = results.loss.actions
    rates_by_action = selection_rates(results, results.recommended, column)
    favourable = favourable_action(results)
    for index, name in enumerate(rates_by_action[0].names):
        level = figures.setdefault(name, {"cases": 0, "loss_per_case": None})
        level["shares"] = _by_name(actions, np.array([rates.rates[index] for rates in rates_by_action]))
        level["ratios"] = _by_name(actions, np.array([rates.ratios[index] for rates in rates_by_action]))
        if favourable is not None:
            level["favourable_ratio"] = level["ratios"][actions[favourable]]
            level["four_fifths"] = rates_by_action[favourable].findings[index]
    return figures


def _group_figures(group: Subgroup) -> Json:
    figures: Json = {"cases": group.n_cases, "loss_per_case": group.loss.mean, "shares": {}}
    if group.rates is not None and group.rates.error_rate is not None:
        figures["error_rate"] = group.rates.error_rate.mean
    return figures


def _proxy_figures(results: Results, policy: Policy, column: str) -> Json | None:
    proxy = joint_proxy_in_use(results, policy, column)
    if proxy is None:
        return None
    return {"level": proxy.subgroup, "auc": proxy.auc, "shares": proxy.shares}
