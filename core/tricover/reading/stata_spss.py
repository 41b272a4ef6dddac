"""Stata and SPSS files. The libraries give the stored codes, and `value_labels` decides what their labels mean."""

import io
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from tricover.reading.typed_table import TypedTable
from tricover.reading.value_labels import LabelledColumn
from tricover.table import limits

if TYPE_CHECKING:
    import pandas as pd


def read_stata(file: str, content: bytes) -> TypedTable:
    """Read a .dta file. Stata's own missing values, `.` and `.a` to `.z`, are missing whatever their labels."""
    from pandas.io.stata import StataReader

    with StataReader(io.BytesIO(content), convert_categoricals=False) as reader:
        frame = reader.read()  # type: ignore[attr-defined]  # pandas-stubs omits it
        label_sets = reader.value_labels()
        # Columns share label sets by name, and pandas has no public way to ask which set a column uses.
        label_set_names = reader._lbllist  # type: ignore[attr-defined]
    limits.check_table(file, *frame.shape)

    labels_by_column = {}
    for column_name, label_set_name in zip(frame.columns, label_set_names, strict=True):
        label_set = label_sets.get(label_set_name, {})
        labels_by_column[column_name] = {int(code): label for code, label in label_set.items()}
    return _apply_labels(frame, labels_by_column)


def read_spss(file: str, content: bytes) -> TypedTable:
    """Read a .sav or .zsav file. The values that it declares as user-missing are missing."""
    import pandas as pd
    from pyreadstat import read_sav

    _, metadata = read_sav(io.BytesIO(content), metadataonly=True)
    limits.check_table(file, metadata.number_rows or 0, metadata.number_columns or 0)
    frame, metadata = read_sav(io.BytesIO(content))
    return _apply_labels(pd.DataFrame(frame), metadata.variable_value_labels)


def _apply_labels(frame: "pd.DataFrame", labels_by_column: Mapping[str, Mapping[Any, str]]) -> TypedTable:
    table = TypedTable(frame)
    for name, labels in labels_by_column.items():
        if not labels or not _can_have_labels(frame[name]):
            continue
        column = LabelledColumn(name, frame[name], labels)
        table.labelled_columns.append(column)
        if column.is_category():
            frame[name] = column.as_levels()
        else:
            frame[name] = column.as_numbers()
            table.notices += column.number_notices()
    return table


def _can_have_labels(series: "pd.Series[Any]") -> bool:
    """The libraries have already turned the codes of a date column into dates."""
    from pandas.api.types import is_numeric_dtype, is_string_dtype

    return is_numeric_dtype(series) or is_string_dtype(series)
