"""Classes as Python values. The engine names every class by text, but a caller's classes may be numbers or booleans."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from tricover.arrays import Ints
from tricover.conversions import inferred_array
from tricover.features.dataset import Dataset
from tricover.table.levels import level_indices
from tricover.table.table import Table
from tricover.views.content import Field

ClassValues = Mapping[str, Any]  # by the engine's name of a class, the value that the caller knows it by

# A leading zero marks a code, such as 007, which stays text. A longer integer would not fit in 64 bits.
_INTEGER = re.compile(r"[+-]?(0|[1-9][0-9]{0,17})")
_DECIMAL_NUMBER = re.compile(r"[+-]?(0|[1-9][0-9]{0,14})(\.[0-9]+)?")
_BOOLEANS = {"false": False, "true": True}
_NULLABLE_DTYPES = {"i": "Int64", "u": "UInt64", "b": "boolean"}  # by NumPy's kind, for those that have no NaN


def class_values_of(dataset: Dataset) -> ClassValues:
    """Return the classes of a study or a model as Python values. A regression has none."""
    return parse_classes(dataset.schema.classes, dataset.table, dataset.schema.target)


def parse_classes(classes: Sequence[str], table: Table, target: str) -> ClassValues:
    """Return the classes as integers, floats or booleans if all of them are of that type, and otherwise as text."""
    column = table.column(target)
    texts = _as_given(classes, table.given_classes.get(column.name, {}))
    values: Sequence[Any]
    if column.stays_text:
        values = texts
    elif all(_INTEGER.fullmatch(text) for text in texts):
        values = [int(text) for text in texts]
    elif all(_DECIMAL_NUMBER.fullmatch(text) for text in texts):
        values = [float(text) for text in texts]
    elif all(text.lower() in _BOOLEANS for text in texts):
        values = [_BOOLEANS[text.lower()] for text in texts]
    else:
        values = texts
    if len(set(values)) < len(classes):  # codes such as 250.1 and 250.10 are different classes
        values = classes
    return dict(zip(classes, values, strict=True))


def _as_given(classes: Sequence[str], given_classes: Mapping[str, str]) -> list[str]:
    """Return each class as the caller spelled it. `given_classes` is as in `Table`."""
    given_texts = list(given_classes.values())
    positions = level_indices(classes, list(given_classes))
    return [name if position < 0 else given_texts[position] for name, position in zip(classes, positions, strict=True)]


def answer_cells(field: Field, class_values: ClassValues) -> Any:
    """Return the array (rows,) of a field of classes or actions. An action that is no class, such as defer, is text."""
    if field.texts is None:  # a regression's answers are numbers already
        return field.values
    answers = [class_values.get(name, name) for name in field.texts]
    positions = field.values.astype(np.intp)
    if (positions < 0).any():
        return take_or_missing(pd.Series(answers), positions)
    return inferred_array(answers).take(positions)


def take_or_missing(series: "pd.Series[Any]", positions: Ints) -> Any:
    """Return the array of the values at `positions` (rows,), where -1 is missing. Integers do not become floats."""
    if (positions < 0).any() and isinstance(series.dtype, np.dtype):
        series = series.astype(_NULLABLE_DTYPES.get(series.dtype.kind, series.dtype))  # type: ignore[arg-type]
    return series.array.take(positions, allow_fill=True)
