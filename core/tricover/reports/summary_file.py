"""summary.json: a study's figures, for programs. docs/reports.md lists its keys."""

import json
from dataclasses import asdict
from typing import Any, BinaryIO

from tricover import __version__
from tricover.decision.figures import Tally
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
        "notices": [*table.notices, *study.notices],
        "folds": len(results.folds),
        "seed": results.settings.seed,
        "checksum": table.checksum,
        "version": __version__,
        "verdict": verdict_text(results),
        "split": {"kind": study.splitting.kind, "column": study.splitting.column},
    }


def write_summary(results: Results, file: BinaryIO) -> None:
    text = json.dumps(summary_of(results), indent=2, ensure_ascii=False, allow_nan=False)
    file.write(f"{text}\n".encode(errors="replace"))


def _figures(results: Results, outcome: Outcome) -> dict[str, Any]:
    figures: dict[str, Any] = {"loss": outcome.loss, "loss_per_case": outcome.loss / len(results.cases)}
    if outcome.tally is not None:
        figures |= _counts(outcome.tally)
    if outcome.fit is not None:
        figures |= asdict(outcome.fit)
    if outcome.boundary is not None:
        figures["boundary"] = {"cases": outcome.boundary.cases, "loss": outcome.boundary.loss}
        figures["boundary"] |= _counts(outcome.boundary)
    figures["k"] = None if outcome.ks[0] is None else list(outcome.ks)
    figures["fold_losses"] = outcome.fold_losses.tolist()
    figures["saving"] = asdict(results.saving(outcome.method.name, first_only=True))
    if len(totals := outcome.repeat_losses) > 1:
        figures["repeats"] = {"losses": totals.tolist(), "mean": totals.mean(), "spread": totals.std(ddof=1)}
        figures["repeats"]["saving"] = asdict(results.saving(outcome.method.name))
    if results.rival == CURRENT:
        figures["saving_over_current"] = asdict(results.saving(outcome.method.name, CURRENT))
    return figures


def _counts(tally: Tally) -> dict[str, float]:
    return {"error_rate": tally.error_rate, "high_cost_errors": tally.high_cost_errors, "deferred": tally.deferred}
