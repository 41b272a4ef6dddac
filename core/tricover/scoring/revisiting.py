"""What happens to a scored file later: its outcomes arrive, or it is decided again under other losses."""

from dataclasses import replace

import numpy as np
import pandas as pd

from tricover.errors import InputError
from tricover.reading.conform import Conformed
from tricover.reading.frames import frame_like
from tricover.scoring.batch import Batch, score
from tricover.scoring.policy import Policy
from tricover.settings.study import Settings
from tricover.table.levels import level_key
from tricover.table.roles import is_identifier
from tricover.table.table import Column, Table, name_key
from tricover.text import tr


def is_outdated(batch: Batch, settings: Settings) -> bool:
    """Whether `settings` have other losses, capacities or overrides than those that decided the batch."""
    keys = set(Settings.keys_where(lambda setting: setting.effect == "decisions"))
    return batch.policy.settings.model_dump(include=keys) != settings.model_dump(include=keys)


def decided_again(batch: Batch, policy: Policy) -> Batch:
    """It keeps its reviews, and the outcomes that were joined to it."""
    source = batch.source
    frame = pd.DataFrame({column.name: _cells(column) for column in source.columns})
    # A decimal mark that the training columns settled is left to them again.
    decimal = None if source.reading.decimal == policy.dataset.table.reading.decimal else source.reading.decimal
    cases = frame_like(frame, policy.dataset.table, source.reading.changed(decimal=decimal), batch.mapping, source.name)
    again = score(policy, replace(cases, source=source), batch.mapping)
    is_alike = (
        policy.loss.classes == batch.loss.classes and policy.dataset.schema.target == batch.policy.dataset.schema.target
    )
    return replace(again, reviews=batch.reviews, truth=batch.truth if is_alike else again.truth)


def _cells(column: Column) -> np.ndarray:
    return (
        column.values
        if column.kind == "number"
        else np.array([*column.levels, ""], object)[column.values.astype(np.intp)]
    )


def _keys(column: Column) -> "pd.Index[str]":
    return pd.Index([level_key(column.cell(row)) for row in range(len(column.values))])


def joining_columns(batch: Batch, outcomes: Conformed) -> list[str]:
    """Those that both files have, and that tell the scored rows apart; the likeliest identifier first."""
    theirs, target = {name_key(column.name) for column in outcomes.source.columns}, batch.policy.dataset.schema.target
    shared = [own for own in batch.source.columns if name_key(own.name) in theirs - {name_key(target)}]
    unique = [own for own in shared if len(np.unique(own.values)) == batch.source.rows]
    return [own.name for own in sorted(unique, key=lambda own: not is_identifier(own))]


def with_outcomes(batch: Batch, outcomes: Conformed, identifier: str | None = None) -> Batch:
    """The truth of each row whose identifier the outcomes have. Other rows keep what they had."""
    schema, file = batch.policy.dataset.schema, outcomes.source
    if schema.target not in outcomes.columns:
        raise InputError(tr("{file} has no column “{name}” with the outcomes.", file=file.name, name=schema.target))
    if identifier is None and not (candidates := joining_columns(batch, outcomes)):
        raise InputError(
            tr(
                "{file} and the scored file share no column that tells the cases apart, such as an identifier.",
                file=file.name,
            )
        )
    identifier = identifier or candidates[0]
    truth = schema.truth(outcomes.columns[schema.target])
    known = pd.Series(truth, _keys(file.column(identifier)))[truth < (len(schema.classes) or np.inf)].drop(
        "", errors="ignore"
    )
    _refuse_conflicts(known, file, identifier)
    found = known[~known.index.duplicated()].reindex(_keys(batch.source.column(identifier))).to_numpy()
    if np.isnan(found).all():
        raise InputError(tr("No “{name}” in {file} is one of the scored file's.", name=identifier, file=file.name))
    return replace(batch, truth=found if batch.truth is None else np.where(np.isnan(found), batch.truth, found))


def _refuse_conflicts(known: "pd.Series[float]", file: Table, identifier: str) -> None:
    kinds = known[known.index.duplicated(keep=False)].groupby(level=0).nunique()
    for key in kinds.index[kinds > 1][:1]:
        raise InputError(
            tr("{file} gives “{name}” {key} two different outcomes.", file=file.name, name=identifier, key=key)
        )
