"""decisions.csv and the scored file. Programs read them, so their names are English in every language."""

from dataclasses import replace

import numpy as np

from tricover.arrays import Floats
from tricover.reports.disclosure import folds_are_protected, study_identifier_names
from tricover.scoring.batch import Batch
from tricover.scoring.reasons import MOST_REASONS
from tricover.studies.results import Results
from tricover.table.table import Column
from tricover.views.columns import answer_field, by_row, column_field, fold_field, region_field, row_field
from tricover.views.content import Field, Sheet


def decisions_sheet(results: Results) -> Sheet:
    dataset, method = results.study.dataset, results.recommended
    shares, intervals = results.probabilities(method), results.intervals(method)
    own = [
        row_field("row", np.arange(dataset.table.rows)),
        answer_field("truth", dataset.truth, results.loss.classes),
        _fold_field(results),
        region_field("region", by_row(results, results.regions), dataset.schema.classes),
        *(
            answer_field(name, by_row(results, outcome.answers), results.loss.actions)
            for name, outcome in results.outcomes.items()
        ),
        *(
            Field(f"p_{name}", by_row(results, None if shares is None else shares[:, at]), style=".3f")
            for at, name in enumerate(dataset.schema.classes)
        ),
        *_interval_fields(
            None if intervals is None else np.column_stack([by_row(results, end) for end in intervals.T])
        ),
    ]
    identifiers = [_identifier_field(dataset.table.column(name)) for name in study_identifier_names(results)]
    return Sheet("decisions", (*own, *_kept_apart(identifiers, {field.name for field in own})))


def _fold_field(results: Results) -> Field:
    if folds_are_protected(results):
        return Field("fold", np.full(results.study.table.rows, -1), ())
    return fold_field("fold", results)


def _identifier_field(column: Column) -> Field:
    """Return the cells as they were typed, so that 007 still finds its row."""
    if column.spelled is not None and len(column.spelled) == len(column.values):
        return Field(column.name, column.spelled, column.spellings)
    return column_field(column)


def _interval_fields(intervals: Floats | None) -> list[Field]:
    return (
        [] if intervals is None else [Field("interval_low", intervals[:, 0]), Field("interval_high", intervals[:, 1])]
    )


def scored_sheet(batch: Batch) -> Sheet:
    verdicts, loss, rows = batch.decisions, batch.loss, batch.source.rows
    empty, shares = np.full(rows, np.nan), verdicts.probabilities
    added = [
        answer_field("decision", verdicts.answers, loss.actions),
        region_field("region", empty if verdicts.regions is None else verdicts.regions, loss.classes),
        Field("expected_loss", empty if batch.expected_losses is None else batch.expected_losses, style=".4g"),
        *(
            Field(f"p_{name}", empty if shares is None else shares[:, at], style=".3f")
            for at, name in enumerate(loss.classes)
        ),
        _sparse_field("notice", batch.notice_of_row, rows),
    ]
    for name in ("decision", "note", "by", "time") if batch.reviews else ():
        added.append(
            _sparse_field(f"review_{name}", {own.row: getattr(own, name) or "" for own in batch.reviews}, rows)
        )
    positions, texts = batch.reason_texts
    added += [Field(f"reason_{place + 1}", positions[:, place], texts) for place in range(MOST_REASONS)]
    added += _interval_fields(verdicts.intervals)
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
