"""The health of a scored file: as JSON for programs, and as a short report for people."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from datetime import date
from typing import Any

from tricover.arrays import Floats
from tricover.reports.content import Chapter, Report
from tricover.reports.decisions import scored_sheet
from tricover.reports.disclosure import has_key_header, identifier_names, without_quoted_cells
from tricover.reports.summary_file import identity_figures
from tricover.scoring.batch import Batch
from tricover.scoring.health import Health
from tricover.scoring.outcome_checks import OutcomeCheck
from tricover.scoring.policy import Policy
from tricover.scoring.real_losses import review_counts
from tricover.scoring.reviewer_errors import ReviewerErrors
from tricover.scoring.rivals import RivalResult
from tricover.scoring.score import needed_columns
from tricover.scoring.text_reasons import text_encoders
from tricover.settings.file import settings_text
from tricover.settings.study import Settings
from tricover.table.table import name_key
from tricover.text import tr
from tricover.views.batches import batch_sentences
from tricover.views.blocks import Text
from tricover.views.content import Sheet
from tricover.views.health import health_notices, status_line
from tricover.views.health_blocks import report_blocks
from tricover.views.identity import identity_sentence


def health_summary(batch: Batch, health: Health, verdict: str, assumptions: list[str]) -> dict[str, Any]:
    """Return what `score --summary` writes. docs/monitoring.md lists its keys."""
    policy = batch.policy
    actions = batch.loss.actions
    study_rates = None if batch.reference is None else _by_action(actions, batch.reference.action_rates)
    summary = {
        "status": health.status,
        "message": status_line(batch, health),
        "rows": batch.source.rows,
        "method": policy.method_name,
        "drift": {drift.name: drift.psi for drift in health.drifts},
        "shares": _by_action(actions, health.action_rates),
        "study_shares": study_rates,
        "seen_in_training": batch.n_seen,
        "expected_loss_per_case": health.expected_loss,
        "loss_per_case": health.real_loss,
        "expected_loss_with_outcomes": health.expected_real_loss,
        "outcomes": [_outcome_summary(batch, check) for check in health.outcomes],
        "study_loss_per_case": health.study_loss,
        "verdict": verdict,
        "assumptions": assumptions,
        "settings": _decision_settings(policy.settings).model_dump(mode="json", exclude_defaults=True),
        "notices": health_notices(_without_private_notices(batch), health),
        **identity_figures(policy),
    }
    if batch.truth is None:
        for key in ("loss_per_case", "expected_loss_with_outcomes", "outcomes"):
            del summary[key]
        return summary
    summary["model_loss_per_case"] = health.model_loss
    summary["reviews"] = asdict(review_counts(batch))
    summary["reviewer_error"] = _reviewer_error_summary(health.reviewer_errors)
    summary["current_rule"] = _current_rule_summary(health.current_rule)
    return summary


def _reviewer_error_summary(errors: ReviewerErrors | None) -> dict[str, Any] | None:
    if errors is None:
        return None
    return {
        "cases": errors.n_cases,
        "errors": errors.n_errors,
        "rate": asdict(errors.rate),
        "outcomes_hidden": bool(errors.hiding_actions),
    }


def _current_rule_summary(result: RivalResult | None) -> dict[str, Any] | None:
    if result is None:
        return None
    return {
        "cases": result.n_cases,
        "loss_per_case": result.loss_per_case,
        "saving": asdict(result.saving),
        "differing_without_outcome": result.n_unjudged,
    }


def _outcome_summary(batch: Batch, check: OutcomeCheck) -> dict[str, Any]:
    segment = check.segment
    segment_text = None
    if segment is not None and segment.attribute is None:
        segment_text = f"decision = {segment.label}"
    elif segment is not None:
        segment_text = f"{segment.attribute} {segment.label}"
    return {
        "segment": segment_text,
        "class": None if check.label is None else batch.loss.classes[check.label],
        "cases": check.n_cases,
        "observed": check.observed,
        "expected": check.expected,
        "moved": check.has_moved,
    }


def health_report(batch: Batch, health: Health) -> Report:
    """Return what `score --report` writes."""
    settings = settings_text(_decision_settings(batch.policy.settings)).strip()
    chapters = (
        Chapter(tr("Can the decisions be trusted?"), report_blocks(_without_private_notices(batch), health)),
        Chapter(tr("The costs behind these decisions"), [Text(settings, "code")]),
    )
    subtitle = " ".join([f"{date.today().isoformat()}.", *batch_sentences(batch), identity_sentence(batch.policy)])
    return Report(tr("Health of {file}", file=batch.source.name), subtitle, chapters)


def health_sheet(batch: Batch) -> Sheet:
    """Return the scored file for the report's workbook, with no input but the identifiers and what the model reads."""
    sheet = scored_sheet(batch)
    n_inputs = len(batch.source.columns)
    shown_names = _shown_names(batch)
    inputs = zip(batch.source.columns, sheet.fields[:n_inputs], strict=True)
    shown_inputs = [field for column, field in inputs if column.name in shown_names]
    return replace(sheet, fields=(*shown_inputs, *sheet.fields[n_inputs:]))


def _shown_names(batch: Batch) -> set[str]:
    """Return the name of each input column that the workbook may hold."""
    policy = batch.policy
    training_names = [*_model_columns(policy), *identifier_names(policy.dataset.table, policy.settings)]
    shown_names = set(map(batch.name_in_file, training_names))
    # An exported model does not know the identifiers, so their headers have to tell.
    shown_names |= {column.name for column in batch.source.columns if has_key_header(column)}
    protected_keys = {name_key(batch.name_in_file(name)) for name in policy.settings.protect}
    return {name for name in shown_names if name_key(name) not in protected_keys}


def _by_action(actions: Sequence[str], rates: Floats) -> dict[str, float]:
    return dict(zip(actions, rates.tolist(), strict=True))


def _decision_settings(settings: Settings) -> Settings:
    """Return only the settings that decide cases. Today's rule is only compared with, so it is not among them."""
    keys = Settings.keys_where(lambda setting: setting.is_exported and not setting.needs_run)
    return Settings().model_copy(update={key: getattr(settings, key) for key in keys})


def _model_columns(policy: Policy) -> set[str]:
    """Return the training names of the columns that the model reads, and of the target."""
    schema = policy.dataset.schema
    names = {*needed_columns(policy.dataset, policy.settings, policy.expected_columns), schema.target}
    return names - text_encoders(schema).keys()  # a text may hold anything, so it stays private


def _without_private_notices(batch: Batch) -> Batch:
    """Return the batch without the notices that quote cells of a column which the model does not read."""
    table = batch.policy.dataset.table
    unread = {column.name for column in table.columns} - _model_columns(batch.policy)
    return replace(batch, notices=tuple(without_quoted_cells(batch.notices, table, unread)))
