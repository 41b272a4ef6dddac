"""Scoring new cases: from a file, through the encoders and the policy, to a `Batch`."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from tricover.decision.expected_columns import ExpectedColumn
from tricover.decision.stated import columns_read
from tricover.errors import InputError
from tricover.features.dataset import Dataset
from tricover.progress import part
from tricover.reading.conform import Conformed, read_like
from tricover.scoring.batch import Batch, truth_in_columns
from tricover.scoring.cases import Cases
from tricover.scoring.chunked_deciding import decide_file
from tricover.scoring.class_names import cases_with_class_names, unknown_class_notices
from tricover.scoring.file_notices import find_file_notices
from tricover.scoring.known_levels import mark_unknown_levels
from tricover.scoring.policy import Policy
from tricover.scoring.reviews import review_notices, reviews_in
from tricover.scoring.row_notices import find_row_notices
from tricover.scoring.seen import seen_in_training
from tricover.scoring.text_reasons import text_encoders
from tricover.settings.reading import Reading
from tricover.settings.study import CapacityBy, Settings
from tricover.table.identifiers import is_identifier
from tricover.table.table import Column
from tricover.text import quoted, tr

MAX_NAMED_COLUMNS = 20  # in the message on missing columns


def needed_columns(dataset: Dataset, settings: Settings, expected_columns: Sequence[ExpectedColumn]) -> tuple[str, ...]:
    """Return the columns that new cases must have: those that the attributes, losses and overrides read."""
    attribute_columns = [encoder.column for encoder in dataset.schema.encoders]
    return tuple(dict.fromkeys([*attribute_columns, *columns_read(dataset.table, settings, expected_columns)]))


def missing_columns(policy: Policy, conformed: Conformed) -> tuple[str, ...]:
    """Return the needed columns that the new cases lack."""
    return tuple(name for name in policy.required_columns if name not in conformed.columns)


def read_cases(
    policy: Policy, path: Path, reading: Reading | None = None, mapping: Mapping[str, str] | None = None
) -> Conformed:
    """Read a file of new cases, conformed to the names and kinds of the training columns."""
    return read_like(path, policy.dataset.table, reading, mapping, policy.dataset.schema.target)


def encoded(policy: Policy, conformed: Conformed) -> Cases:
    """Return the new cases as the model's encoders transform them."""
    missing = missing_columns(policy, conformed)
    if missing:
        names = quoted(missing, MAX_NAMED_COLUMNS)
        raise InputError(
            tr("{file} lacks columns that the model needs: {names}.", file=conformed.source.name, names=names)
        )
    n_rows = conformed.source.rows
    blank_columns = {name: Column(name, "number", np.full(n_rows, np.nan)) for name in policy.dispensable_columns}
    all_columns = blank_columns | conformed.columns
    values = policy.dataset.schema.transform(all_columns, n_rows)
    mark_unknown_levels(policy.unknown_levels, values)
    column_names = [name for name in (*policy.columns_read, *policy.optional_columns) if name in conformed.columns]
    columns = {name: conformed.columns[name] for name in column_names}
    texts = {name: all_columns[name] for name in text_encoders(policy.dataset.schema)}
    return Cases(values, columns, texts)


def _tells_rows_apart(policy: Policy, name: str) -> bool:
    """Return whether a new row must equal a training row in this column, to count as seen."""
    if name == policy.dataset.schema.target:
        return False  # Rows may be equal by chance. If outcomes had to agree too, the surprising ones would be left.
    return not policy.settings.is_unused(name) or is_identifier(policy.dataset.table.column(name))


def score(
    policy: Policy,
    conformed: Conformed,
    mapping: Mapping[str, str] | None = None,
    finds_seen: bool = True,
    capacity_by: CapacityBy | None = None,
) -> Batch:
    """Decide the new cases. With `finds_seen`, also find those that are training rows, which only health needs."""
    conformed = cases_with_class_names(conformed, policy.dataset.schema, policy.settings.display_names)
    cases = encoded(policy, conformed)
    rule = policy.rule_for(cases, capacity_by)
    with part(1.0, tr("Deciding the cases")):
        decisions = decide_file(policy, cases, rule)
    truth, has_unknown_class = truth_in_columns(policy, conformed.columns, conformed.source.rows)
    seen = None
    if finds_seen:
        compared = {name: column for name, column in conformed.columns.items() if _tells_rows_apart(policy, name)}
        seen = seen_in_training(policy.dataset.table, policy.model.training_rows, compared)
    batch = Batch(
        source=conformed.source,
        policy=policy,
        values=cases.values,
        decisions=decisions,
        truth=truth,
        notices=(
            *find_file_notices(policy, conformed, cases),
            *review_notices(conformed.source, policy),
            *unknown_class_notices(policy.dataset.schema, conformed, has_unknown_class),
        ),
        row_notices=find_row_notices(policy, conformed, cases, rule, decisions, has_unknown_class),
        reviews=reviews_in(conformed.source, policy),
        columns={**cases.texts, **cases.columns},
        seen=seen,
        mapping=dict(mapping or {}),
    )
    vars(batch)["loss"] = rule.loss  # fills that cached property, so that the formulas are not worked out again
    return batch
