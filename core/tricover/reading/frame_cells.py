"""The cells of a DataFrame, as parsing its CSV would give them, but without writing the CSV."""

import hashlib
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from tricover import progress
from tricover.arrays import Ints
from tricover.reading.parse_modes import FEW_VALUES
from tricover.reading.parser import Parsed
from tricover.table import limits
from tricover.table.cells import Cells, without_ignored_characters
from tricover.table.levels import factorize

if TYPE_CHECKING:
    import pandas as pd

FIRST_ROW_LINE = 2  # the header is line 1
_SAMPLE_ROWS = 3000  # enough to see that a column of measurements has many values, without counting them all
_LARGEST_EXACT_INTEGER = 1e15  # beyond it, a float may merge two identifiers


def frame_header(name: str, frame: "pd.DataFrame") -> list[str]:
    """Return the names of the columns. Refuse a frame that is empty or past a limit."""
    limits.check_table(name, *frame.shape)
    header = [column_name(label) for label in frame.columns.tolist()]
    if 0 in frame.shape:
        raise limits.no_rows_error(name, header)
    return header


def parse_frame(name: str, frame: "pd.DataFrame") -> tuple[list[str], Parsed, str]:
    """Return the header, the cells of the rows that are not empty, and a hash of the content."""
    is_filled = frame.notna().any(axis=1).to_numpy()
    if not is_filled.all():
        frame = frame[is_filled]
    header = frame_header(name, frame)

    columns = []
    for heading, (_, series) in zip(header, frame.items(), strict=True):
        # A column of few floats may be made a category, whose levels are spelled as in the CSV: 1.0, not 1.
        columns.append(series_cells(name, heading, series, spelled=_has_few_floats(series)))
    lines = np.flatnonzero(is_filled) + FIRST_ROW_LINE
    return header, Parsed(columns, lines), _content_hash(header, columns)


def categorical_names(frame: "pd.DataFrame") -> frozenset[str]:
    """Return the names of the columns whose dtype is `category`."""
    return frozenset(column_name(label) for label, dtype in frame.dtypes.items() if dtype.name == "category")


def declared_order(series: "pd.Series[Any]") -> list[str]:
    """Return the categories of an ordered Categorical from the lowest, spelled as its cells are. Others have none."""
    if series.dtype.name != "category" or not series.cat.ordered:
        return []
    return [str(category) for category in series.cat.categories.astype(str)]


def series_cells(file: str, name: str, series: "pd.Series[Any]", spelled: bool) -> Cells:
    """Return a column's cells. Numbers stay numbers unless `spelled`; all else is spelled as `to_csv` would."""
    progress.advance()
    if series.dtype.kind in "iuf" and not spelled:
        numbers = _exact_numbers(series)
        if numbers is not None:
            return Cells([], None, numbers)

    codes, texts = _spellings(series)
    limits.check_value_lengths(file, name, texts, codes)
    proven_decimal = "." if series.dtype.kind == "f" else ""
    return Cells(texts, codes.astype(np.int32), proof=proven_decimal)


def column_name(label: object) -> str:
    """Return the name that a column with this label has in a CSV."""
    if isinstance(label, tuple):  # the levels of a MultiIndex
        return " ".join(map(str, label))
    return str(label)


def _has_few_floats(series: "pd.Series[Any]") -> bool:
    if series.dtype.kind != "f":
        return False
    return series.head(_SAMPLE_ROWS).nunique() <= FEW_VALUES and series.nunique() <= FEW_VALUES


def _content_hash(header: list[str], columns: list[Cells]) -> str:
    digest = hashlib.sha256(repr(header).encode())
    for cells in columns:
        values = cells.values(".") if cells.codes is None else cells.codes
        digest.update(repr(cells.texts).encode())
        digest.update(values.tobytes())
    return digest.hexdigest()


def _exact_numbers(series: "pd.Series[Any]") -> NDArray[np.float64] | None:
    """Return the values, of shape (n_rows,), or None if one is infinite or is an integer too long for a float."""
    numbers: NDArray[np.float64] = series.array.to_numpy(np.float64, na_value=np.nan)
    numbers = numbers + 0.0  # a copy, in which -0 has become 0
    is_float = series.dtype.kind == "f"
    item_size = getattr(series.dtype, "itemsize", 8)
    if is_float and item_size < 8:
        numbers = _widened_through_text(numbers, item_size)

    bound = np.inf if is_float else _LARGEST_EXACT_INTEGER
    if np.count_nonzero(np.abs(numbers) >= bound):
        return None
    return numbers


def _widened_through_text(numbers: NDArray[np.float64], item_size: int) -> NDArray[np.float64]:
    """A float32 is written to a CSV as 0.1, whereas a cast to float64 gives 0.10000000149."""
    distinct, inverse = np.unique(numbers.astype(f"f{item_size}"), return_inverse=True)
    return distinct.astype(str).astype(np.float64)[inverse]


def _spellings(series: "pd.Series[Any]") -> tuple[Ints, list[str]]:
    """Return each row's index among the distinct texts, of shape (n_rows,), and those texts. A missing value is ""."""
    is_float = series.dtype.kind == "f"
    if series.dtype == np.dtype(object):
        series = series.map(str, na_action="ignore")  # 1, 1.0 and True are equal, and a list has no hash
    if _may_be_cut_at_nul(series):
        series = series.map(without_ignored_characters, na_action="ignore")
    codes, distinct = series.factorize()
    spellable = np.asarray(distinct) if is_float else distinct  # numpy spells a float32 in its shortest form
    texts = spellable.astype(str).tolist()

    is_missing = codes < 0
    all_text = "".join(texts)
    if without_ignored_characters(all_text) != all_text:
        texts, new_codes = factorize([without_ignored_characters(text) for text in texts])
        codes = new_codes[codes]
    if is_missing.any():
        if "" not in texts:
            texts.append("")
        codes = np.where(is_missing, texts.index(""), codes)
    return codes, texts


def _may_be_cut_at_nul(series: "pd.Series[Any]") -> bool:
    """Return whether pandas could merge different texts. It compares Python's strings only up to their first NUL."""
    holds_python_strings = series.dtype == np.dtype(object) or getattr(series.dtype, "storage", None) == "python"
    return holds_python_strings and any(isinstance(value, str) and "\0" in value for value in series.tolist())
