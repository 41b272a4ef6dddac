"""The health of a scored file: as JSON for programs, and as a short report for people."""

from datetime import date
from typing import Any

from tricover.reports.content import Chapter, Report
from tricover.scoring.batch import Batch
from tricover.scoring.health import Health
from tricover.settings.file import settings_text
from tricover.settings.study import DECIDING, Settings
from tricover.text import tr
from tricover.views.batches import batch_sentences
from tricover.views.blocks import Text
from tricover.views.health import health_notices, report_blocks, status_line


def _deciding(batch: Batch) -> Settings:
    return Settings().model_copy(update={key: getattr(batch.policy.settings, key) for key in DECIDING})


def health_summary(batch: Batch, health: Health, verdict: str) -> dict[str, Any]:
    promise, actions = batch.policy.promise, batch.loss.actions
    return {
        "status": health.status,
        "message": status_line(batch, health),
        "rows": batch.source.rows,
        "method": batch.policy.method_name,
        "drift": {drift.attribute.name: drift.index for drift in health.drifts},
        "shares": dict(zip(actions, health.shares.tolist(), strict=True)),
        "study_shares": promise and dict(zip(actions, promise.shares.tolist(), strict=True)),
        "seen_in_training": 0 if batch.seen is None else len(batch.seen),
        "expected_loss_per_case": health.expected_loss,
        **({} if batch.truth is None else {"loss_per_case": health.real_loss}),
        "study_loss_per_case": promise and promise.loss_per_case,
        "verdict": verdict,
        "settings": _deciding(batch).model_dump(mode="json", exclude_defaults=True),
        "notices": health_notices(batch, health),
    }


def health_report(batch: Batch, health: Health) -> Report:
    chapters = (
        Chapter(tr("Can the decisions be trusted?"), report_blocks(batch, health)),
        Chapter(tr("The losses that decided it"), [Text(settings_text(_deciding(batch)).strip(), "code")]),
    )
    subtitle = " ".join([f"{date.today().isoformat()}.", *batch_sentences(batch)])
    return Report(tr("Health of {file}", file=batch.source.name), subtitle, chapters)
