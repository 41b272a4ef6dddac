"""What an update adds: the cases of a file or of a scored file, with their outcomes and what TriCover decided."""

import hashlib
import re
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from tricover.reading.scored_files import INPUT_SUFFIX, is_scored_file, without_formula_guard
from tricover.scoring.batch import Batch
from tricover.scoring.reviews import ACTION_COLUMN
from tricover.table.appending import appended
from tricover.table.convert import as_category
from tricover.table.hashing import content_hashes
from tricover.table.table import Column, Table

ADDED_BY_SCORING = re.compile(
    r"decision|region|expected_loss|notice|reason_\d|model_id|interval_(low|high)|review_(decision|note|by|time)"
)


@dataclass(frozen=True, eq=False)
class NewCases:
    source: Table  # the cells as they were typed
    mapping: dict[str, str] = field(default_factory=dict)  # from training names to the file's, where they differ
    outcomes: Column | None = None  # if they are not those in `source`, but were joined later
    actions: Column | None = None  # what each case got in the end, if TriCover is known to have decided it

    @cached_property
    def key(self) -> str:
        """A digest of the file and its outcomes, by which a table remembers them. A DataFrame's is of its cells."""
        digest = hashlib.sha256(self.source.checksum.encode())
        if not self.source.checksum:
            digest.update(content_hashes(self.source.columns, self.source.rows, seed=0).astype("<u8").tobytes())
        if self.outcomes is not None:
            digest.update(np.nan_to_num(self.outcomes.values, nan=-np.inf).tobytes())
        return digest.hexdigest()


def cases_of_batch(batch: Batch) -> NewCases:
    """Return a project's scored file. A reviewer's action takes the place of the model's."""
    assert batch.truth is not None
    schema = batch.policy.dataset.schema
    if not schema.classes:
        return NewCases(batch.source, batch.mapping, Column(schema.target, "number", batch.truth.astype(np.float64)))
    labels = np.nan_to_num(batch.truth, nan=-1).astype(np.int32)
    outcomes = Column(schema.target, "category", labels, schema.classes)
    actions = Column("", "category", batch.final_actions.astype(np.int32), batch.loss.actions)
    return NewCases(batch.source, batch.mapping, outcomes, actions)


def cases_of_file(source: Table, classes: tuple[str, ...]) -> NewCases:
    """Return the cases of a file. If TriCover wrote it, they are parted from the columns that scoring added."""
    columns = {column.name: column for column in source.columns}
    if not is_scored_file(source):
        return NewCases(source)

    proba_names = {f"p_{name}" for name in classes}
    added_names = {name for name in columns if name in proba_names or ADDED_BY_SCORING.fullmatch(name)}
    given_columns = []
    for name, column in columns.items():
        if name in added_names:
            continue
        if name.removesuffix(INPUT_SUFFIX) in added_names:
            name = name.removesuffix(INPUT_SUFFIX)
        given_columns.append(replace(_as_typed(column), name=without_formula_guard(name)))

    actions = _final_actions(columns) if classes else None
    return NewCases(replace(source, columns=tuple(given_columns)), actions=actions)


def _final_actions(columns: dict[str, Column]) -> Column:
    decisions = as_category(_as_typed(columns["decision"]))
    if ACTION_COLUMN not in columns:
        return decisions
    reviews = _as_typed(columns[ACTION_COLUMN])
    n_rows = len(decisions.values)
    rows = np.arange(n_rows)
    return appended(decisions, reviews).take(np.where(reviews.missing, rows, n_rows + rows))


def _as_typed(column: Column) -> Column:
    return replace(column, levels=tuple(without_formula_guard(level) for level in column.levels))
