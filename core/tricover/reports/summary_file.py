"""summary.json: a study's figures, for programs. docs/reports.md lists its keys."""

import json
from dataclasses import asdict
from typing import Any, BinaryIO

import numpy as np

from tricover import __version__
from tricover.decision.figures import Tally
from tricover.reports.disclosure import study_notices
from tricover.scoring.study_policies import final_policy
from tricover.studies.groups import favour_ratios, groups_by
from tricover.studies.ranking import auc, precision_and_recall
from tricover.studies.results import CURRENT, Outcome, Results
from tricover.views.verdict import verdict_text


def summary_of(results: Results) -> dict[str, Any]:
    study, table = results.study, results.study.table
    return {
        "rows": table.rows,
        "cases": len(results.cases),
        "task": results.loss.task,
        "target": study.dataset.schema.target,
        "classes": list(study.dataset.schema.classes),
        "recommended": results.recommended,
        "methods": {method: _figures(results, outcome) for method, outcome in results.outcomes.items()},
        "notices": study_notices(results),
        "folds": len(results.folds),
        "seed": results.settings.seed,
        "checksum": table.checksum,
        "version": __version__,
        "verdict": verdict_text(results),
        "split": {"kind": study.splitting.kind, "column": study.splitting.column},
        "leaks": list(study.leaks),
        "attributes": _attributes(results),
        "groups": {column: _groups(results, column) for column in results.settings.protect},
    }


def _attributes(results: Results) -> dict[str, dict[str, float]]:
    pairs = zip(results.study.dataset.schema.attributes, final_policy(results).reliance.tolist(), strict=True)
    return {attribute.name: {"reliance": reliance} for attribute, reliance in pairs}


def _groups(results: Results, column: str) -> dict[str, dict[str, Any]]:
    groups = groups_by(results, results.recommended, column)
    return {
        group.name: {
            "cases": len(group.cases),
            "loss_per_case": group.loss.mean,
            "shares": dict(zip(results.loss.actions, group.shares.tolist(), strict=True)),
            **({} if group.errors is None else {"error_rate": group.errors.mean}),
            **({} if np.isnan(ratio) else {"favourable_ratio": float(ratio)}),
        }
        for group, ratio in zip(groups, favour_ratios(groups), strict=True)
    }


def write_json(content: dict[str, Any], file: BinaryIO) -> None:
    text = json.dumps(content, indent=2, ensure_ascii=False, allow_nan=False)
    file.write(f"{text}\n".encode(errors="replace"))


def _figures(results: Results, outcome: Outcome) -> dict[str, Any]:
    name = outcome.method.name
    figures: dict[str, Any] = {"loss": outcome.loss, "loss_per_case": outcome.loss / len(results.cases)}
    if outcome.tally is not None:
        figures |= _counts(outcome.tally)
        for key, values in zip(("precision", "recall"), precision_and_recall(results, name), strict=True):
            figures[key] = {
                own: None if np.isnan(value) else value
                for own, value in zip(results.loss.classes, values.tolist(), strict=True)
            }
    if (area := auc(results, name)) is not None:
        figures["auc"] = area
    if (intervals := results.intervals(name)) is not None:
        figures["interval_coverage"] = float(
            np.mean((intervals[:, 0] <= results.truth) & (results.truth <= intervals[:, 1]))
        )
    if outcome.fit is not None:
        figures |= asdict(outcome.fit)
    if outcome.boundary is not None:
        figures["boundary"] = {"cases": outcome.boundary.cases, "loss": outcome.boundary.loss}
        figures["boundary"] |= _counts(outcome.boundary)
    figures["k"] = None if outcome.ks[0] is None else list(outcome.ks)
    figures["fold_losses"] = outcome.fold_losses.tolist()
    figures["saving"] = asdict(results.saving(name, first_only=True))
    if len(totals := outcome.repeat_losses) > 1:
        figures["repeats"] = {"losses": totals.tolist(), "mean": totals.mean(), "spread": totals.std(ddof=1)}
        figures["repeats"]["saving"] = asdict(results.saving(name))
    if results.rival == CURRENT:
        figures["saving_over_current"] = asdict(results.saving(name, CURRENT))
    return figures


def _counts(tally: Tally) -> dict[str, float]:
    return {"error_rate": tally.error_rate, "high_cost_errors": tally.high_cost_errors, "deferred": tally.deferred}
