"""Joining the true outcomes, which arrive later in a file of their own, to a scored file: a left join on a key."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

import numpy as np
import pandas as pd

from tricover.errors import InputError
from tricover.reading.conform import Conformed
from tricover.scoring.batch import Batch
from tricover.table.levels import level_key, tidy
from tricover.table.roles import is_identifier
from tricover.table.table import Column, name_key
from tricover.text import tr


def with_outcomes(batch: Batch, outcomes: Conformed, identifier: str | None = None) -> Batch:
    """Return the batch with the truth of each row whose identifier the outcomes have. Other rows keep theirs."""
    target = batch.policy.dataset.schema.target
    file_name = outcomes.source.name
    if target not in outcomes.columns:
        raise InputError(tr("{file} has no column “{name}” with the outcomes.", file=file_name, name=target))
    identifier = identifier or _likeliest_identifier(batch, outcomes)

    outcome_keys, scored_keys = _join_keys(outcomes.source.column(identifier), batch.source.column(identifier))
    truth_by_key = _truth_by_key(batch, outcomes, identifier, outcome_keys)
    truth = truth_by_key.reindex(scored_keys).to_numpy()
    is_unmatched = np.isnan(truth)
    if is_unmatched.all():
        raise InputError(tr("No “{name}” in {file} is one of the scored file's.", name=identifier, file=file_name))
    if batch.truth is not None:
        truth = np.where(is_unmatched, batch.truth, truth)
    return replace(batch, truth=truth)


def _likeliest_identifier(batch: Batch, outcomes: Conformed) -> str:
    """Return a column that both files have and that tells the scored rows apart, by preference an identifier."""
    outcome_names = {name_key(column.name) for column in outcomes.source.columns}
    outcome_names.discard(name_key(batch.policy.dataset.schema.target))
    shared = [column for column in batch.source.columns if name_key(column.name) in outcome_names]
    candidates = [column for column in shared if len(np.unique(column.values)) == batch.source.rows]
    if not candidates:
        raise InputError(
            tr(
                "{file} and the scored file share no column that tells the cases apart, such as an identifier.",
                file=outcomes.source.name,
            )
        )
    for column in candidates:
        if is_identifier(column):
            return column.name
    return candidates[0].name


def _truth_by_key(batch: Batch, outcomes: Conformed, identifier: str, keys: pd.Index[str]) -> pd.Series[float]:
    """Return one outcome for each key. Blank keys, missing outcomes and unknown classes are left out."""
    schema = batch.policy.dataset.schema
    truth = schema.truth(outcomes.columns[schema.target])
    is_known = truth < (len(schema.classes) or np.inf)  # an unknown class comes after the last, and NaN is not less
    truth_by_key = pd.Series(truth, keys)[is_known].drop("", errors="ignore")
    _refuse_conflicts(truth_by_key, outcomes.source.name, identifier)
    return truth_by_key[~truth_by_key.index.duplicated()]


def _join_keys(*columns: Column) -> list[pd.Index[str]]:
    """Return each column's identifiers as keys to join by.

    One file's 007 is the other's 7. But where a file holds both, or both aB3 and Ab3, the spelling tells them apart.
    """
    spellings_by_column = [[tidy(column.cell(row)) for row in range(len(column.values))] for column in columns]
    key_by_spelling = {}
    ambiguous_keys: set[str] = set()
    for spellings in spellings_by_column:
        column_keys = {spelling: level_key(spelling) for spelling in set(spellings)}
        key_by_spelling.update(column_keys)
        ambiguous_keys.update(key for key, count in Counter(column_keys.values()).items() if count > 1)
    for spelling, key in key_by_spelling.items():
        if key in ambiguous_keys:
            key_by_spelling[spelling] = spelling
    return [pd.Index([key_by_spelling[spelling] for spelling in spellings]) for spellings in spellings_by_column]


def _refuse_conflicts(truth_by_key: pd.Series[float], file_name: str, identifier: str) -> None:
    repeated = truth_by_key[truth_by_key.index.duplicated(keep=False)]
    n_outcomes = repeated.groupby(level=0).nunique()
    conflicting_keys = n_outcomes.index[n_outcomes > 1]
    if len(conflicting_keys):
        key = conflicting_keys[0]
        raise InputError(
            tr("{file} gives “{name}” {key} two different outcomes.", file=file_name, name=identifier, key=key)
        )
