"""What a person decided about a case, and reading that from the columns of a file."""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Flags
from tricover.decision.columns import find_column
from tricover.decision.rule import NO_RULE
from tricover.decision.rule_lists import actions_in_column
from tricover.reading.scored_files import without_formula_guard
from tricover.records import record
from tricover.scoring.policy import Policy
from tricover.table.numbers import is_missing_number
from tricover.table.table import Column, Table, name_key
from tricover.text import quoted, tr

# The columns of a file that hold a review. TriCover writes them, and reads them again.
ACTION_COLUMN = "review_decision"
NOTE_COLUMN = "review_note"
REVIEWER_COLUMN = "review_by"
TIME_COLUMN = "review_time"

MAX_NAMED_ACTIONS = 12


@record("review", "row decision note by time")
@dataclass(frozen=True)
class Review:
    """What a person decided or noted about one row of a scored file."""

    row: int
    decision: str | None = None  # an action
    note: str = ""
    by: str = ""  # the reviewer's name
    time: str = ""  # of the last change, as ISO 8601


def action_column(table: Table, policy: Policy) -> Column | None:
    """Return the table's column of reviewers' actions, if it has one. A regression has no actions to review."""
    column = find_column(table, ACTION_COLUMN)
    if column is None:
        return None
    schema = policy.dataset.schema
    model_columns = (schema.target, *(encoder.column for encoder in schema.encoders))
    if not schema.classes or ACTION_COLUMN in map(name_key, model_columns):
        return None
    return column


def reviews_in(table: Table, policy: Policy) -> tuple[Review, ...]:
    """Return a review for each of the table's rows that has a reviewer's action or note."""
    column = action_column(table, policy)
    if column is None:
        return ()
    loss = policy.loss
    actions = actions_in_column(column, loss)
    has_action = (actions != NO_RULE) & (actions != loss.defer)
    notes = find_column(table, NOTE_COLUMN)
    reviewers = find_column(table, REVIEWER_COLUMN)
    times = find_column(table, TIME_COLUMN)

    reviews = []
    for row in np.flatnonzero(has_action | _is_filled(notes, table.rows)).tolist():
        decision = loss.actions[actions[row]] if has_action[row] else None
        review = Review(row, decision, _text(notes, row), _text(reviewers, row), _text(times, row))
        if review.decision or review.note:
            reviews.append(review)
    return tuple(reviews)


def unknown_actions_message(table: Table, policy: Policy) -> str:
    """Return a sentence that names the cells among the reviewers' actions that are no action, or "" if none is."""
    column = action_column(table, policy)
    if column is None:
        return ""
    loss = policy.loss
    is_unknown = (actions_in_column(column, loss) == NO_RULE) & ~column.missing
    cells = {column.cell(row) for row in np.flatnonzero(is_unknown).tolist()}
    unknown_cells = sorted(cell for cell in cells if not is_missing_number(cell))
    if not unknown_cells:
        return ""
    return tr(
        "“{name}” in {file} holds {cells}, but a reviewer's action must be one of {actions}.",
        name=column.name,
        file=table.name,
        cells=quoted(unknown_cells),
        actions=quoted(loss.actions[: loss.defer], MAX_NAMED_ACTIONS),
    )


def review_notices(table: Table, policy: Policy) -> list[str]:
    """Return the notice for a file of cases in which some reviewers' actions are unknown. It is scored all the same."""
    problem = unknown_actions_message(table, policy)
    if not problem:
        return []
    return [tr("{problem} Those cases count as not reviewed.", problem=problem)]


def _is_filled(column: Column | None, n_rows: int) -> Flags:
    if column is None:
        return np.zeros(n_rows, bool)
    return ~column.missing


def _text(column: Column | None, row: int) -> str:
    if column is None:
        return ""
    return without_formula_guard(column.cell(row).strip())
