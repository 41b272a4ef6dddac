"""What the Score tab shows of a batch. It has no Qt in it, and workers call it."""

from dataclasses import dataclass

import numpy as np

from tricover.reports.decisions import scored_sheet
from tricover.scoring.batch import Batch
from tricover.text import tr
from tricover.views.batches import batch_sentences
from tricover.views.columns import row_field
from tricover.views.content import Field, Sheet, amount

CLASSES_NAMED = 6


@dataclass(frozen=True, eq=False)
class BatchContent:
    summary: str
    notices: tuple[str, ...]
    decisions: Sheet
    queue: Sheet  # a line for each of `Batch.queue`


def content_of(batch: Batch) -> BatchContent:
    exported, width = scored_sheet(batch), len(batch.source.columns)
    inputs, added = exported.fields[:width], exported.fields[width:]
    numbers = row_field(tr("Row"), np.arange(batch.source.rows))
    # The decision comes first on screen, where the input's columns would push it out of sight.
    filled = [field for field in added if _has_cells(field)]
    notices = [
        tr("Rows with this notice: {count:,}. {notice}", count=len(notice.rows), notice=notice.text)
        for notice in batch.row_notices
    ]
    stakes = Field(tr("At stake"), batch.stakes, style=".3g", help=tr("The expected loss if it had to be decided now."))
    queue = Sheet(tr("Review queue"), (numbers, stakes, *_review_fields(batch), *inputs)).take(batch.queue)
    summary = "\n".join(_summary_lines(batch))
    return BatchContent(summary, (*batch.notices, *notices), Sheet(exported.title, (numbers, *filled, *inputs)), queue)


def _has_cells(field: Field) -> bool:
    return bool((field.values >= 0).any() if field.texts is not None else not np.isnan(field.values).all())


def _review_fields(batch: Batch) -> tuple[Field, Field]:
    places = np.full(batch.source.rows, -1, np.int32)
    places[[review.row for review in batch.reviews]] = np.arange(len(batch.reviews))
    return (
        Field(tr("Your decision"), places, [review.decision or "" for review in batch.reviews]),
        Field(tr("Note"), places, [review.note for review in batch.reviews]),
    )


def _summary_lines(batch: Batch) -> list[str]:
    loss, answers, method = batch.policy.loss, batch.verdicts.answers, batch.policy.method_name
    if len(answers) == 1:
        if not loss.actions:
            return [tr("{method} predicts {value}.", method=method, value=amount(float(answers[0])))]
        if answers[0] == loss.defer:
            return [tr("{method} defers this case to a person.", method=method)]
        return [tr("{method} decides “{action}”.", method=method, action=loss.actions[int(answers[0])])]
    lines = [" ".join(batch_sentences(batch))]
    if 0 < loss.defer <= CLASSES_NAMED:
        counts = zip(
            loss.actions[: loss.defer], np.bincount(answers.astype(np.intp), minlength=loss.defer), strict=False
        )
        lines.append(" · ".join(tr("{name}: {rows:,} rows", name=name, rows=count) for name, count in counts))
    return lines
