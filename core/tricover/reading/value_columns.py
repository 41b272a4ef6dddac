"""Cases that come as plain Python objects: a dict, a dict of lists, a list of dicts or a pandas Series."""

from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np
import pandas as pd

from tricover.errors import InputError
from tricover.reading.name_matching import match_names
from tricover.reading.phrases import brief
from tricover.table import limits
from tricover.table.table import header_keys, name_key
from tricover.text import tr

_JSON_SCALAR_TYPES = frozenset({str, float, int, bool, type(None)})


@dataclass(frozen=True, eq=False)
class ValueColumns:
    """Cases as columns of Python values. Unlike a DataFrame, this is quick to make and converts no value."""

    labels: Sequence[Hashable]
    columns: Sequence[Sequence[Any]]  # one for each label, all as long as the index
    index: "pd.Index[Any]"

    def refuse_invalid_text(self) -> None:
        """Refuse half of a surrogate pair, which JSON can hold if a text was cut short, but UTF-8 cannot."""
        texts = [value for value in chain(self.labels, *self.columns) if isinstance(value, str) and not value.isascii()]
        for text in texts:
            try:
                text.encode()
            except UnicodeEncodeError:
                raise InputError(tr("The text {text} is not valid Unicode.", text=brief(ascii(text)))) from None

    def refuse_collections(self, names: Iterable[str]) -> None:
        """Refuse a value in the named columns that no cell of a table could hold, such as a list."""
        if _JSON_SCALAR_TYPES.issuperset(map(type, chain.from_iterable(self.columns))):
            return
        used_labels = set(_matched_labels(self.labels, tuple(names)).values())
        for label, values in zip(self.labels, self.columns, strict=True):
            if label in used_labels:
                _refuse_collections(label, values)


def columns_of_dict(given: Mapping[Any, Any]) -> ValueColumns:
    """Read a dict as columns if each of its values is a list or the like, and else as one case."""
    if not given or not all(map(_is_column, given.values())):
        return ValueColumns(list(given), [[value] for value in given.values()], pd.RangeIndex(1))

    labels = list(given)
    n_rows = len(given[labels[0]])
    for label in labels:
        if len(given[label]) != n_rows:
            raise InputError(
                tr(
                    "The columns must have the same length, but “{first}” has {rows:,} values "
                    "and “{other}” has {count:,}.",
                    first=labels[0],
                    rows=n_rows,
                    other=label,
                    count=len(given[label]),
                )
            )
    limits.check_table(tr("The input"), n_rows, len(labels))
    return ValueColumns(labels, [_values_of(column) for column in given.values()], pd.RangeIndex(n_rows))


def columns_of_dicts(rows: Sequence[Any], names: tuple[str, ...]) -> ValueColumns:
    """Read a list with a dict for each case. A key that some lack is blank in those. The model expects `names`."""
    limits.check_rows(tr("The input"), len(rows))
    cases = [_as_dict(row, position) for position, row in enumerate(rows)]
    labels = list(dict.fromkeys(chain.from_iterable(cases)))
    limits.check_shape(tr("The input"), len(cases), len(labels))
    if any(len(case) < len(labels) for case in cases) and _has_other_spellings(labels, names):
        cases = _with_keys_spelled_alike(cases, names)
        labels = list(dict.fromkeys(chain.from_iterable(cases)))
    columns = [[case.get(label) for case in cases] for label in labels]
    return ValueColumns(labels, columns, pd.RangeIndex(len(cases)))


def columns_of_series(case: "pd.Series[Any]") -> ValueColumns:
    """Read one row of a DataFrame, whose label it keeps."""
    index = pd.RangeIndex(1) if case.name is None else pd.Index([case.name])
    return ValueColumns(case.index.tolist(), [[value] for value in _values_of(case)], index)


def _is_column(value: object) -> bool:
    return pd.api.types.is_list_like(value, allow_sets=False) and isinstance(value, Collection) and not _has_keys(value)


def _has_keys(value: object) -> bool:
    return hasattr(value, "keys") and not isinstance(value, pd.Series)


def _values_of(column: Any) -> list[Any]:
    if getattr(column, "dtype", None) == np.float32:
        return list(np.asarray(column))  # as a Python float, a float32 of 0.1 would be 0.10000000149
    if isinstance(column, np.ndarray) and column.dtype.kind not in "mM":  # `tolist` turns some dates into integers
        return list(column.tolist())
    return list(column)


def _as_dict(row: Any, position: int) -> Mapping[Any, Any]:
    """Accept a database driver's own kinds of row too, such as `sqlite3.Row` and a named tuple."""
    if isinstance(row, dict):
        return row
    if hasattr(row, "keys"):
        return dict(row)
    if hasattr(row, "_asdict"):
        return dict(row._asdict())
    raise InputError(
        tr(
            "Each case in a list must be a dict of column names and values, but case {number:,} is of type {kind}.",
            number=position + 1,
            kind=type(row).__name__,
        )
    )


def _has_other_spellings(labels: Sequence[Hashable], names: tuple[str, ...]) -> bool:
    """Return whether any label differs from one of the `names` only in letter case or padding."""
    other_texts = set(map(str, labels)).difference(names)
    return not set(header_keys(names)).isdisjoint(map(name_key, other_texts))


def _with_keys_spelled_alike(cases: list[Mapping[Any, Any]], names: tuple[str, ...]) -> list[Mapping[Any, Any]]:
    """Spell `Age` in one case and `age` in another in one way. Each case's keys match the `names` as they do alone."""
    matches_by_keys = {keys: _matched_labels(keys, names) for keys in dict.fromkeys(map(tuple, cases))}
    common_labels: dict[str, Any] = {}
    for matches in matches_by_keys.values():
        for name, label in matches.items():
            if label == name or name not in common_labels:
                common_labels[name] = label

    respellings_by_keys = {}
    for keys, matches in matches_by_keys.items():
        respellings_by_keys[keys] = {label: common_labels[name] for name, label in matches.items()}
    respelled_cases: list[Mapping[Any, Any]] = []
    for case in cases:
        respellings = respellings_by_keys[tuple(case)]
        respelled_cases.append({respellings.get(label, label): value for label, value in case.items()})
    return respelled_cases


def _matched_labels(labels: Sequence[Hashable], names: tuple[str, ...]) -> dict[str, Hashable]:
    """Return the one of the `labels` that each of the `names` matches, if any."""
    label_of_text = {str(label): label for label in labels}
    matches = match_names(tr("The input"), tuple(label_of_text), names)
    return {name: label_of_text[text] for name, text in matches.items()}


def _refuse_collections(label: Hashable, values: Sequence[Any]) -> None:
    for value_type in dict.fromkeys(map(type, values)):
        if issubclass(value_type, Collection) and not issubclass(value_type, str):
            raise InputError(
                tr(
                    "“{name}” holds a value of type {kind}. Give one number, text or date for each case.",
                    name=label,
                    kind=value_type.__name__,
                )
            )
