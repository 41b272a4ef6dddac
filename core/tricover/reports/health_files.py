"""The health of a scored file: as JSON for programs, and as a short report for people."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from typing import Any

from tricover.reports.content import Chapter, Report
from tricover.reports.decisions import scored_sheet
from tricover.reports.disclosure import has_key_header, identifier_names, without_quoted_cells
from tricover.scoring.batch import Batch, needed_columns
from tricover.scoring.health import Health
from tricover.settings.file import settings_text
from tricover.settings.study import Settings
from tricover.table.table import name_key
from tricover.text import tr
from tricover.views.batches import batch_sentences
from tricover.views.blocks import Text
from tricover.views.content import Sheet
from tricover.views.health import health_notices, report_blocks, status_line


def _deciding(batch: Batch) -> Settings:
    """Return the settings that decided the batch. Today's rule is only compared with, so it is not among them."""
    keys = Settings.keys_where(lambda setting: setting.is_exported and not setting.needs_run)
    deciding = {key: getattr(batch.policy.settings, key) for key in keys}
    return Settings().model_copy(update=deciding)


def _model_columns(batch: Batch) -> set[str]:
    """Return the training names of the columns that the model reads, and of the target."""
    dataset = batch.policy.dataset
    return {*needed_columns(dataset, batch.policy.settings), dataset.schema.target}


def _without_private_notices(batch: Batch) -> Batch:
    """Return the batch without the notices that quote cells of a column which the model does not read."""
    table = batch.policy.dataset.table
    unread = {column.name for column in table.columns} - _model_columns(batch)
    return replace(batch, notices=tuple(without_quoted_cells(batch.notices, table, unread)))


def health_sheet(batch: Batch) -> Sheet:
    """Return the scored file for the report's workbook, with no input but the identifiers and what the model reads."""
    policy = batch.policy

    def keys_in_file(training_names: Iterable[str]) -> set[str]:
        return {name_key(batch.mapping.get(name, name)) for name in training_names}

    shown = keys_in_file([*_model_columns(batch), *identifier_names(policy.dataset.table, policy.settings)])
    # An exported model does not know the identifiers, so their headers have to tell.
    shown |= {name_key(column.name) for column in batch.source.columns if has_key_header(column)}
    shown -= keys_in_file(policy.settings.protect)
    sheet = scored_sheet(batch)
    input_count = len(batch.source.columns)
    inputs = zip(batch.source.columns, sheet.fields[:input_count], strict=True)
    shown_inputs = [field for column, field in inputs if name_key(column.name) in shown]
    return replace(sheet, fields=(*shown_inputs, *sheet.fields[input_count:]))


def health_summary(batch: Batch, health: Health, verdict: str) -> dict[str, Any]:
    promise, actions = batch.policy.reference, batch.loss.actions
    return {
        "status": health.status,
        "message": status_line(batch, health),
        "rows": batch.source.rows,
        "method": batch.policy.method_name,
        "drift": {drift.attribute.name: drift.index for drift in health.drifts},
        "shares": dict(zip(actions, health.shares.tolist(), strict=True)),
        "study_shares": promise and dict(zip(actions, promise.action_rates.tolist(), strict=True)),
        "seen_in_training": 0 if batch.seen is None else len(batch.seen),
        "expected_loss_per_case": health.expected_loss,
        **({} if batch.truth is None else {"loss_per_case": health.real_loss}),
        "study_loss_per_case": promise and promise.loss_per_case,
        "verdict": verdict,
        "settings": _deciding(batch).model_dump(mode="json", exclude_defaults=True),
        "notices": health_notices(_without_private_notices(batch), health),
    }


def health_report(batch: Batch, health: Health) -> Report:
    chapters = (
        Chapter(tr("Can the decisions be trusted?"), report_blocks(_without_private_notices(batch), health)),
        Chapter(tr("The losses that decided it"), [Text(settings_text(_deciding(batch)).strip(), "code")]),
    )
    subtitle = " ".join([f"{date.today().isoformat()}.", *batch_sentences(batch)])
    return Report(tr("Health of {file}", file=batch.source.name), subtitle, chapters)
