"""Deciding a scored file again, after the losses, capacities or overrides have changed."""

from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tricover.reading.conform import Conformed
from tricover.reading.frames import frame_like
from tricover.scoring.batch import Batch, score
from tricover.scoring.policy import Policy
from tricover.settings.study import Settings
from tricover.table.table import Column, Table


def is_outdated(batch: Batch, settings: Settings) -> bool:
    """Return whether `settings` have other losses, capacities or overrides than those that decided the batch."""
    keys = set(Settings.keys_where(lambda setting: setting.effect == "decisions"))
    return batch.policy.settings.model_dump(include=keys) != settings.model_dump(include=keys)


def decided_again(batch: Batch, policy: Policy) -> Batch:
    """Return the batch as `policy` decides it. It keeps its reviews, and the outcomes that were joined to it."""
    rescored = score(policy, _read_again(batch, policy.dataset.table), batch.mapping)
    has_same_classes = policy.loss.classes == batch.loss.classes
    has_same_target = policy.dataset.schema.target == batch.policy.dataset.schema.target
    truth = batch.truth if has_same_classes and has_same_target else rescored.truth
    return replace(rescored, reviews=batch.reviews, truth=truth)


def _read_again(batch: Batch, training_table: Table) -> Conformed:
    """Return the batch's input, conformed to the columns of a training table that may not be the one it had."""
    source = batch.source
    frame = pd.DataFrame({column.name: _cells(column) for column in source.columns})
    decimal = source.reading.decimal
    if decimal == training_table.reading.decimal:
        decimal = None  # a decimal mark that the training columns settled is left to them again
    cases = frame_like(frame, training_table, source.reading.changed(decimal=decimal), batch.mapping, source.name)
    return replace(cases, source=source)


def _cells(column: Column) -> NDArray[Any]:
    """Return the column's numbers or texts (rows,)."""
    if column.kind == "number":
        return column.values
    texts = np.array([*column.levels, ""], object)  # the code of a missing cell, -1, picks the last
    return texts[column.values.astype(np.intp)]
