"""decisions.csv and the scored file. Programs read them, so their names are English in every language."""

from dataclasses import replace

import numpy as np

from tricover.scoring.batch import Batch
from tricover.studies.results import Results
from tricover.views.columns import answer_field, by_row, column_field, fold_field, region_field, row_field
from tricover.views.content import Field, Sheet


def decisions_sheet(results: Results) -> Sheet:
    dataset = results.study.dataset
    return Sheet(
        "decisions",
        (
            row_field("row", np.arange(dataset.table.rows)),
            answer_field("truth", dataset.truth, results.loss.classes),
            fold_field("fold", results),
            region_field("region", by_row(results, results.regions), dataset.schema.classes),
            *(
                answer_field(method, by_row(results, outcome.answers), results.loss.actions)
                for method, outcome in results.outcomes.items()
            ),
        ),
    )


def scored_sheet(batch: Batch) -> Sheet:
    verdicts, classes, rows = batch.verdicts, batch.policy.dataset.schema.classes, batch.source.rows
    empty, shares = np.full(rows, np.nan), verdicts.probabilities
    added = [
        answer_field("decision", verdicts.answers, batch.policy.loss.actions),
        region_field("region", empty if verdicts.regions is None else verdicts.regions, classes),
        Field("expected_loss", empty if batch.expected_losses is None else batch.expected_losses, style=".4g"),
        *(
            Field(f"p_{name}", empty if shares is None else shares[:, at], style=".3f")
            for at, name in enumerate(classes)
        ),
        _sparse_field("notice", batch.notice_of_row, rows),
    ]
    if batch.reviews:
        added += [
            _sparse_field("review_decision", {review.row: review.decision or "" for review in batch.reviews}, rows),
            _sparse_field("review_note", {review.row: review.note for review in batch.reviews}, rows),
        ]
    inputs = [column_field(column) for column in batch.source.columns]
    return Sheet("decisions", (*_kept_apart(inputs, {field.name for field in added}), *added))


def _sparse_field(name: str, text_of_row: dict[int, str], rows: int) -> Field:
    codes = np.full(rows, -1, np.int32)
    places: dict[str, int] = {}
    for row, text in text_of_row.items():
        codes[row] = places.setdefault(text, len(places))
    return Field(name, codes, list(places))


def _kept_apart(inputs: list[Field], reserved: set[str]) -> list[Field]:
    taken, kept = reserved | {field.name for field in inputs}, []
    for field in inputs:
        name = field.name
        while field.name in reserved and name in taken:
            name += "_input"
        taken.add(name)
        kept.append(replace(field, name=name))
    return kept
