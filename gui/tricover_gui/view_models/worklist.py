"""What the worklist shows of a decided file: its table, the subsets to choose from, and one status message."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.actions import as_action_loss
from tricover.reports.decisions import EMPTY, scored_sheet, without_name_clashes
from tricover.reports.disclosure import has_key_header, identifier_names
from tricover.scoring.batch import Batch
from tricover.scoring.health import Health, Status
from tricover.scoring.reasons import MOST_REASONS
from tricover.scoring.reviews import ACTION_COLUMN, NOTE_COLUMN, REVIEWER_COLUMN, TIME_COLUMN
from tricover.table.table import name_key
from tricover.text import tr
from tricover.views.batches import decision_sentences
from tricover.views.columns import answer_field, row_field
from tricover.views.content import Field, Sheet, amount_field
from tricover.views.expectations import expectation_sentences
from tricover.views.health import batch_notices, status_line
from tricover.views.measures import Gain, model_measure

LESSER_REASONS = ("reason_2", "reason_3", "reason_4")
MAX_LEADING_IDENTIFIERS = 2  # More would push the decision out of sight.
MINUTE_LENGTH = len("2000-01-31T23:59")  # of an ISO 8601 time without its seconds
REVIEW_COLUMNS = (ACTION_COLUMN, NOTE_COLUMN, REVIEWER_COLUMN, TIME_COLUMN)


@dataclass(frozen=True, eq=False)
class Subset:
    """Some of a file's cases, such as those that get one action."""

    title: str
    rows: Ints  # (cases,) in the order in which they are listed


@dataclass(frozen=True, eq=False)
class WorklistContent:
    summary: str
    status: Status
    status_text: str
    identifiers: tuple[str, ...]  # the file's columns that come first
    sheet: Sheet
    exported_sheets: dict[int | None, Sheet]  # by subset, each with all of the file's rows
    subsets: dict[int | None, Subset]  # by action, or None for all cases


def identifiers_of(batch: Batch) -> tuple[str, ...]:
    """Return the file's columns that name its cases. The study's table need not have them."""
    dataset = batch.policy.dataset
    study_names = identifier_names(dataset.table, batch.policy.settings)
    names = [batch.names_in_file[name] for name in study_names if name in batch.names_in_file]
    known_names = set(batch.names_in_file.values())
    names += [
        column.name for column in batch.source.columns if column.name not in known_names and has_key_header(column)
    ]
    return tuple(names[:MAX_LEADING_IDENTIFIERS])


def content_of(batch: Batch, health: Health, identifiers: tuple[str, ...]) -> WorklistContent:
    """Return all that the worklist shows. A reviewer sees no protected column."""
    scored = scored_sheet(batch, is_for_review=True)
    n_inputs = len(batch.source.columns)
    inputs = _unprotected_inputs(batch, scored.fields[:n_inputs])
    added = scored.fields[n_inputs:]
    row_numbers = row_field(tr("Row"), np.arange(batch.source.rows))

    leading = [inputs[name] for name in identifiers if name in inputs]
    trailing = [field for name, field in inputs.items() if name not in identifiers]
    if leading:
        trailing.append(row_numbers)
    else:
        leading.append(row_numbers)
    decision_fields, detail_fields = _decision_fields(batch, added)
    shown_fields = (*leading, *decision_fields, *trailing, *detail_fields)

    subsets = _subsets(batch)
    # The table of all cases has the columns of the scored file. The other lists are for people.
    exported_fields: dict[int | None, tuple[Field, ...]] = {
        None: (*inputs.values(), *added, row_numbers, *_stakes_fields(batch))
    }
    if batch.loss.actions:
        action_list = _list_fields(batch, added, leading, trailing, is_for_review=False)
        exported_fields.update(dict.fromkeys(range(batch.loss.defer), action_list))
        exported_fields[batch.loss.defer] = _list_fields(batch, added, leading, trailing, is_for_review=True)

    summary = decision_sentences(batch)
    if health.status != "broken":
        summary += expectation_sentences(batch)
    return WorklistContent(
        summary=" ".join(summary),
        status=health.status,
        status_text=_status_text(batch, health),
        identifiers=identifiers,
        sheet=Sheet(scored.title, shown_fields),
        exported_sheets={subset: Sheet(scored.title, fields) for subset, fields in exported_fields.items()},
        subsets=subsets,
    )


def _list_fields(
    batch: Batch, added: Sequence[Field], leading: Sequence[Field], trailing: Sequence[Field], is_for_review: bool
) -> tuple[Field, ...]:
    """Return the columns of an exported list. `leading` name the case, and `trailing` are its other values.

    A list that `is_for_review` has the columns of a review, to be filled in and read again.
    """
    estimates = _titled_fields(batch, added)
    estimates.pop("expected_loss", None)
    decision_fields = [answer_field(tr("Decision"), batch.final_actions, batch.loss.action_titles)]
    if is_for_review:
        decision_fields += [field for field in added if field.name in REVIEW_COLUMNS]
        decision_fields += [replace(field, is_exported_as_shown=True) for field in _stakes_fields(batch)]
    elif batch.reviews:
        decision_fields += _note_fields(batch)
    # The lesser reasons are long, and would push the case's own values out of sight.
    last_fields = [estimates.pop(name) for name in LESSER_REASONS if name in estimates]
    decision_fields += estimates.values()
    model_id = next(field for field in added if field.name == "model_id")
    last_fields.append(replace(model_id, name=tr("Model identifier")))

    own_fields = without_name_clashes([*leading, *trailing], [*decision_fields, *last_fields])
    return (*own_fields[: len(leading)], *decision_fields, *own_fields[len(leading) :], *last_fields)


def next_row(batch: Batch, shown_rows: Ints, row: int) -> int:
    """Return the case to go to after reviewing `row`, among `shown_rows` (lines,). It is `row` if none is left.

    A deferred case leads only to other deferred ones, so that one key too many does not overrule the model.
    """
    lines = np.flatnonzero(shown_rows == row)
    if len(lines) == 0:
        return row
    line = int(lines[0])
    candidates = shown_rows[line + 1 :]
    if batch.is_deferred[row]:
        candidates = np.concatenate([candidates, shown_rows[:line]])
        candidates = candidates[batch.is_deferred[candidates]]
    candidates = candidates[~batch.is_reviewed[candidates]]
    return int(candidates[0]) if len(candidates) else row


def _status_text(batch: Batch, health: Health) -> str:
    notices = batch_notices(batch)
    if batch.source.rows == 1:  # A single case has no page on its health, where the notices would be.
        return " ".join([*batch.notices, batch.notice_of_row.get(0, "")]).strip()
    if notices:
        return tr("{status} See the notices under “Outcomes and health”.", status=status_line(batch, health))
    return status_line(batch, health)


def _subsets(batch: Batch) -> dict[int | None, Subset]:
    """Return all cases with the deferred ones first, those alone, and the cases that finally get each action.

    The list of an action starts with the cases on which it saves most.
    """
    loss = batch.loss
    all_rows = np.concatenate([batch.queue, np.flatnonzero(~batch.is_deferred)])
    subsets: dict[int | None, Subset] = {None: Subset(tr("All cases ({count:,})", count=len(all_rows)), all_rows)}
    if len(batch.queue):
        subsets[loss.defer] = Subset(tr("Sent to review ({count:,})", count=len(batch.queue)), batch.queue)
    final_actions = batch.final_actions
    for action, title in enumerate(loss.action_titles[: loss.defer]):
        rows = np.flatnonzero(final_actions == action)
        rows = rows[np.argsort(-batch.savings_of(action, rows), kind="stable")]
        subsets[action] = Subset(f"{title} ({len(rows):,})", rows)
    return subsets


def _unprotected_inputs(batch: Batch, inputs: Sequence[Field]) -> dict[str, Field]:
    """Return the fields of the input's columns, which may have been renamed, by their names in the file."""
    protected = {name_key(batch.name_in_file(name)) for name in batch.policy.settings.protect}
    columns_and_fields = zip(batch.source.columns, inputs, strict=True)
    return {column.name: field for column, field in columns_and_fields if name_key(column.name) not in protected}


def _decision_fields(batch: Batch, added: Sequence[Field]) -> tuple[list[Field], list[Field]]:
    """Return what scoring `added`, in two lists: what stands before the case's own values, and what after them."""
    loss = batch.loss
    fields = _titled_fields(batch, added)
    first_names = ["interval_low", "interval_high", "reason_1", "notice"]
    if len(loss.classes) == 2:
        first_names.insert(0, f"p_{loss.classes[as_action_loss(loss).costly_class]}")
    first_fields = [fields.pop(name) for name in first_names if name in fields]

    if loss.task != "classify":
        return [amount_field(tr("Prediction"), batch.decisions.answers), *first_fields], list(fields.values())
    decision = answer_field(tr("Decision"), batch.decisions.answers, loss.action_titles)
    decision_fields = [
        replace(decision, help=tr("The action that the model chose.")),
        _reviewer_action_field(batch),
        *first_fields,
        *_stakes_fields(batch),
        *_note_fields(batch),
    ]
    return decision_fields, list(fields.values())


def _titled_fields(batch: Batch, added: Sequence[Field]) -> dict[str, Field]:
    """Return the estimates, reasons and notices that have any cell, with titles for people, by their names."""
    hidden_names = {"decision", "region", "model_id", *REVIEW_COLUMNS}
    if len(batch.loss.classes) == 2:  # One probability tells the other.
        hidden_names.add(f"p_{batch.loss.classes[1 - as_action_loss(batch.loss).costly_class]}")
    fields = {field.name: field for field in added if field.name not in hidden_names and _has_cells(field)}
    for name, (title, tip) in _column_titles().items():
        if name in fields:
            fields[name] = replace(fields[name], name=title, help=tip)
    if batch.expected_losses is not None and "expected_loss" in fields:
        fields["expected_loss"] = _expected_loss_field(batch, batch.expected_losses)
    for class_name, title in zip(batch.loss.classes, batch.loss.class_titles, strict=True):
        name = f"p_{class_name}"
        if name in fields:
            tip = tr("The model's probability that the outcome is “{name}”.", name=title)
            fields[name] = replace(
                fields[name],
                name=tr("Chance of “{name}”", name=title),
                style=".1%",
                help=tip,
                is_exported_as_shown=True,
            )
    return fields


def _column_titles() -> dict[str, tuple[str, str]]:
    """Return the title and the tooltip of some columns, by their names in the scored file."""
    interval_tip = tr("Nine in ten true values lie within the 90% interval.")
    reason_tip = tr("The reasons for the decision, the strongest first.")
    titles = {
        "notice": (tr("Notice"), tr("What is unusual about this case's values.")),
        "interval_low": (tr("90% low"), interval_tip),
        "interval_high": (tr("90% high"), interval_tip),
        "reason_1": (tr("Main reason"), reason_tip),
    }
    for number in range(2, MOST_REASONS + 1):
        titles[f"reason_{number}"] = (tr("Reason {number}", number=number), reason_tip)
    return titles


def _has_cells(field: Field) -> bool:
    if field.texts is None:
        return not np.isnan(field.values).all()
    return bool((field.values != EMPTY).any())


def _expected_loss_field(batch: Batch, expected_losses: Floats) -> Field:
    tip = tr("The average over the possible outcomes of this decision, weighted by their chances.")
    if isinstance(model_measure(batch.policy), Gain):
        return amount_field(tr("Expected gain"), 0 - expected_losses, tip)
    return amount_field(tr("Expected cost"), expected_losses, tip)


def _stakes_fields(batch: Batch) -> list[Field]:
    """Return what a review is expected to save, if any case was deferred."""
    if len(batch.queue) == 0:
        return []
    tip = tr("How much less a review is expected to cost than the best decision without one.")
    return [amount_field(tr("A review saves"), np.where(batch.is_deferred, batch.stakes, np.nan), tip)]


def _reviewer_action_field(batch: Batch) -> Field:
    """The action is given by name, since one that the losses no longer have is still the reviewer's."""
    title_of_action = dict(zip(batch.loss.actions, batch.loss.action_titles, strict=True))
    actions = [review.decision or "" for review in batch.reviews]
    titles = [title_of_action.get(action, action) for action in actions]
    tip = tr("The action that a reviewer chose. It replaces the model's.")
    return Field(tr("Your decision"), _review_of_rows(batch), titles, help=tip)


def _note_fields(batch: Batch) -> list[Field]:
    signatures = []
    for review in batch.reviews:
        time = review.time[:MINUTE_LENGTH].replace("T", " ")
        signatures.append(f"{review.by} {time}".strip())
    review_of_rows = _review_of_rows(batch)
    return [
        Field(tr("Note"), review_of_rows, [review.note for review in batch.reviews]),
        Field(tr("Reviewer"), review_of_rows, signatures),
    ]


def _review_of_rows(batch: Batch) -> Ints:
    """Return each case's index (cases,) among the batch's reviews, or EMPTY."""
    indices = np.full(batch.source.rows, EMPTY, np.int32)
    indices[[review.row for review in batch.reviews]] = np.arange(len(batch.reviews))
    return indices
