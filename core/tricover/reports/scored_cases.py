"""What the Score tab shows of a batch. It has no Qt in it, and workers call it."""

from dataclasses import dataclass, replace

import numpy as np

from tricover.reports.decisions import scored_sheet
from tricover.scoring.batch import Batch
from tricover.scoring.health import Health
from tricover.scoring.reasons import MOST_REASONS
from tricover.table.table import name_key
from tricover.text import tr
from tricover.views.batches import batch_sentences
from tricover.views.columns import answer_field, row_field
from tricover.views.content import Field, Sheet, amount_field
from tricover.views.health import batch_notices, loss_sentences


@dataclass(frozen=True, eq=False)
class BatchContent:
    health: Health
    summary: str
    notices: tuple[str, ...]
    decisions: Sheet
    queue: Sheet  # a line for each of `Batch.queue`


def content_of(batch: Batch, health: Health) -> BatchContent:
    """A reviewer sees no protected column."""
    exported, width, loss = scored_sheet(batch), len(batch.source.columns), batch.loss
    hidden = {name_key(batch.mapping.get(name, name)) for name in batch.policy.settings.protect}
    inputs = [field for field in exported.fields[:width] if name_key(field.name) not in hidden]
    titles = _titles(batch)
    numbers = row_field(tr("Row"), np.arange(batch.source.rows))
    # The decision comes first on screen, where the input's columns would push it out of sight.
    shown = [
        replace(field, name=titles.get(field.name, field.name))
        for field in exported.fields[width + 1 :]
        if field.name != "region" and _has_cells(field)
    ]
    decision = answer_field(
        tr("Decision") if loss.actions else tr("Prediction"), batch.decisions.answers, loss.action_titles
    )
    about = tr("How much less a review is expected to lose than the best decision.")
    stakes = amount_field(tr("A review saves"), batch.stakes, about)
    queue = Sheet(tr("Review queue"), (numbers, stakes, *_review_fields(batch), *inputs)).take(batch.queue)
    summary = " ".join([*batch_sentences(batch), *(loss_sentences(batch, health) if batch.source.rows > 1 else ())])
    return BatchContent(
        health,
        summary,
        tuple(batch_notices(batch)),
        Sheet(exported.title, (numbers, decision, *shown, *inputs)),
        queue,
    )


def _titles(batch: Batch) -> dict[str, str]:
    """For people, by the scored file's names."""
    classes = zip(batch.loss.classes, batch.loss.class_titles, strict=True)
    return {
        "expected_loss": tr("Expected loss"),
        "notice": tr("Notice"),
        "interval_low": tr("90% low"),
        "interval_high": tr("90% high"),
        "review_decision": tr("Your decision"),
        "review_note": tr("Note"),
        "review_by": tr("Reviewer"),
        "review_time": tr("Reviewed at"),
        **{f"p_{name}": f"p({title})" for name, title in classes},
        **{f"reason_{number}": tr("Reason {number}", number=number) for number in range(1, MOST_REASONS + 1)},
    }


def _has_cells(field: Field) -> bool:
    return bool((field.values >= 0).any() if field.texts is not None else not np.isnan(field.values).all())


def _review_fields(batch: Batch) -> list[Field]:
    places = np.full(batch.source.rows, -1, np.int32)
    places[[review.row for review in batch.reviews]] = np.arange(len(batch.reviews))
    titles = dict(zip(batch.loss.actions, batch.loss.action_titles, strict=True))
    cells = {
        tr("Your decision"): [titles.get(own.decision or "", own.decision or "") for own in batch.reviews],
        tr("Note"): [own.note for own in batch.reviews],
        tr("Reviewer"): [f"{own.by} {own.time[:16].replace('T', ' ')}".strip() for own in batch.reviews],
    }
    return [Field(name, places, texts) for name, texts in cells.items()]
