"""What the Score tab shows of a batch. It has no Qt in it, and workers call it."""

from dataclasses import dataclass

import numpy as np

from core.export.decisions import scored_sheet
from core.study.figures import Fit, Tally
from core.study.scoring import Batch
from core.text import tr
from core.views.columns import row_field
from core.views.content import Field, Sheet, amount

ANSWERS_NAMED = 6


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
    summary = " ".join([_counts_sentence(batch), *_real_sentences(batch.real)])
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


def _counts_sentence(batch: Batch) -> str:
    loss, answers, method = batch.policy.loss, batch.verdicts.answers, batch.policy.method
    if loss is None:
        if len(answers) == 1:
            return tr("{method} predicts {value}.", method=method, value=amount(float(answers[0])))
        return tr("{method} predicted {count:,} cases.", method=method, count=len(answers))
    if len(answers) == 1:
        if answers[0] == loss.defer:
            return tr("{method} defers this case to a person.", method=method)
        return tr("{method} decides “{action}”.", method=method, action=loss.classes[int(answers[0])])
    sentence = tr("{method} scored {count:,} cases.", method=method, count=len(answers))
    if len(loss.actions) > ANSWERS_NAMED:
        return sentence
    names = [f"“{name}”" for name in loss.classes] + [tr("Deferred")] * loss.can_defer
    counts = np.bincount(answers.astype(np.intp), minlength=len(names))
    return f"{sentence} " + " · ".join(f"{name}: {count:,}" for name, count in zip(names, counts, strict=True)) + "."


def _real_sentences(real: Tally | Fit | None) -> list[str]:
    if isinstance(real, Tally):
        return [
            tr(
                "The file gives the truth of {count:,} cases. Their real loss is {total}, or {mean} per case, "
                "with an error rate of {rate:.1%}.",
                count=real.cases,
                total=amount(real.loss),
                mean=amount(real.loss / real.cases),
                rate=real.error_rate,
            )
        ]
    if isinstance(real, Fit):
        figures = {"mae": amount(real.mae), "rmse": amount(real.rmse), "r2": real.r2}
        return [tr("Against the file's true values, MAE is {mae}, RMSE {rmse} and R² {r2:.3f}.", **figures)]
    return []
