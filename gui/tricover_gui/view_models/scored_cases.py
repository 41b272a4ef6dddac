"""What the Score tab shows of a scored file: its summary, its decisions and its review queue."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from tricover.decision.loss import LossFunction
from tricover.reports.decisions import EMPTY, scored_sheet
from tricover.scoring.batch import Batch
from tricover.scoring.health import Health
from tricover.scoring.reasons import MOST_REASONS
from tricover.scoring.reviews import Review
from tricover.table.table import name_key
from tricover.text import tr
from tricover.views.batches import batch_sentences
from tricover.views.columns import answer_field, row_field
from tricover.views.content import Field, Sheet, amount_field
from tricover.views.health import batch_notices, loss_sentences
from tricover.views.identity import identity_sentence

MINUTE_LENGTH = len("2000-01-31T23:59")  # of an ISO 8601 time without its seconds


@dataclass(frozen=True, eq=False)
class BatchContent:
    health: Health
    summary: str
    notices: tuple[str, ...]
    decisions: Sheet
    queue: Sheet  # a line for each of `Batch.queue`
    # What those two tables export. They have the columns of the scored file, so that they can be read again.
    exported_decisions: Sheet
    exported_queue: Sheet


def content_of(batch: Batch, health: Health) -> BatchContent:
    """Return all that the tab shows. A reviewer sees no protected column."""
    scored = scored_sheet(batch, is_for_review=True)
    n_inputs = len(batch.source.columns)
    inputs = _unprotected_inputs(batch, scored.fields[:n_inputs])
    added = scored.fields[n_inputs:]
    row_numbers = row_field(tr("Row"), np.arange(batch.source.rows))
    # The decision comes first on screen, where the input's columns would push it out of sight.
    decision_fields = (row_numbers, *_decision_fields(batch, added), *inputs)
    queue_fields = (row_numbers, _stakes_field(batch), *_review_fields(batch), *inputs)
    exported_fields = (*inputs, *added, row_numbers)

    sentences = batch_sentences(batch)
    if batch.source.rows > 1:
        sentences += loss_sentences(batch, health)
    sentences.append(identity_sentence(batch.policy))
    return BatchContent(
        health=health,
        summary=" ".join(sentences),
        notices=tuple(batch_notices(batch)),
        decisions=Sheet(scored.title, decision_fields),
        queue=Sheet(tr("Review queue"), queue_fields).take(batch.queue),
        exported_decisions=Sheet(scored.title, exported_fields),
        exported_queue=Sheet(tr("Review queue"), (*exported_fields, _stakes_field(batch))).take(batch.queue),
    )


def _unprotected_inputs(batch: Batch, inputs: Sequence[Field]) -> list[Field]:
    """Return the fields of the input's columns, which may have been renamed, without the protected ones."""
    protected = {name_key(batch.name_in_file(name)) for name in batch.policy.settings.protect}
    columns_and_fields = zip(batch.source.columns, inputs, strict=True)
    return [field for column, field in columns_and_fields if name_key(column.name) not in protected]


def _decision_fields(batch: Batch, added: Sequence[Field]) -> list[Field]:
    """Return the columns that scoring `added`, with titles for people, and without the region or any empty one."""
    loss = batch.loss
    heading = tr("Decision") if loss.task == "classify" else tr("Prediction")
    fields = [answer_field(heading, batch.decisions.answers, loss.action_titles)]
    titles = _column_titles(loss)
    for field in added:
        if field.name not in ("decision", "region", "model_id") and _has_cells(field):
            fields.append(replace(field, name=titles.get(field.name, field.name)))
    return fields


def _column_titles(loss: LossFunction) -> dict[str, str]:
    """Return the title for people of each column, by its name in the scored file."""
    titles = {
        "expected_loss": tr("Expected loss"),
        "notice": tr("Notice"),
        "interval_low": tr("90% low"),
        "interval_high": tr("90% high"),
        "review_decision": tr("Your decision"),
        "review_note": tr("Note"),
        "review_by": tr("Reviewer"),
        "review_time": tr("Reviewed at"),
    }
    for name, title in zip(loss.classes, loss.class_titles, strict=True):
        titles[f"p_{name}"] = f"p({title})"
    for number in range(1, MOST_REASONS + 1):
        titles[f"reason_{number}"] = tr("Reason {number}", number=number)
    return titles


def _has_cells(field: Field) -> bool:
    if field.texts is None:
        return not np.isnan(field.values).all()
    return bool((field.values != EMPTY).any())


def _stakes_field(batch: Batch) -> Field:
    explanation = tr("How much less a review is expected to lose than the best decision.")
    return amount_field(tr("A review saves"), batch.stakes, explanation)


def _review_fields(batch: Batch) -> list[Field]:
    reviews = batch.reviews
    review_of_row = np.full(batch.source.rows, EMPTY, np.int32)
    review_of_row[[review.row for review in reviews]] = np.arange(len(reviews))
    title_of_action = dict(zip(batch.loss.actions, batch.loss.action_titles, strict=True))
    actions = [review.decision or "" for review in reviews]
    return [
        Field(tr("Your decision"), review_of_row, [title_of_action.get(action, action) for action in actions]),
        Field(tr("Note"), review_of_row, [review.note for review in reviews]),
        Field(tr("Reviewer"), review_of_row, [_signature(review) for review in reviews]),
    ]


def _signature(review: Review) -> str:
    time = review.time[:MINUTE_LENGTH].replace("T", " ")
    return f"{review.by} {time}".strip()
