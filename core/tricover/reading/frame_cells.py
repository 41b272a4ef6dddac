"""The cells of a DataFrame, as parsing its CSV would give them, without writing the CSV."""

import hashlib
from typing import TYPE_CHECKING, Any

import numpy as np

from tricover import progress
from tricover.reading.parser import FEW_VALUES, Parsed
from tricover.table import limits
from tricover.table.cells import Cells

if TYPE_CHECKING:
    import pandas as pd


def frame_header(name: str, frame: "pd.DataFrame") -> list[str]:
    if 0 in frame.shape:
        raise limits.no_rows(name)
    limits.check_table(name, *frame.shape)
    return [" ".join(map(str, own)) if isinstance(own, tuple) else str(own) for own in frame.columns.tolist()]


def parse_frame(name: str, frame: "pd.DataFrame") -> tuple[list[str], Parsed, str]:
    """The header, the rows that are not empty, and a hash of the content."""
    filled = frame.notna().any(axis=1).to_numpy()
    header, columns = frame_header(name, frame := frame if filled.all() else frame[filled]), []
    digest = hashlib.sha256(repr(header).encode())
    for _, series in frame.items():
        # A few floats may be made a category, whose levels are spelled as in the CSV: 1.0, not 1.
        few = series.dtype.kind == "f" and all(own.nunique() <= FEW_VALUES for own in (series.head(3000), series))
        columns.append(cells := series_cells(name, series, spelled=few))
        digest.update(
            repr(cells.texts).encode() + (cells.values(".") if cells.codes is None else cells.codes).tobytes()
        )
    return header, Parsed(columns, np.flatnonzero(filled) + 2), digest.hexdigest()


def series_cells(name: str, series: "pd.Series[Any]", spelled: bool) -> Cells:
    """Numbers are taken as they are, unless `spelled`. All else is spelled as `to_csv` would, once for each value."""
    progress.advance()
    dtype, is_float = series.dtype, series.dtype.kind == "f"
    if dtype.kind in "iuf" and not spelled:
        numbers = series.array.to_numpy(np.float64, na_value=np.nan) + 0.0
        if is_float and (size := getattr(dtype, "itemsize", 8)) < 8:  # a float32 is written 0.1, not 0.10000000149
            distinct, places = np.unique(numbers.astype(f"f{size}"), return_inverse=True)
            numbers = distinct.astype(str).astype(np.float64)[places]
        if not np.count_nonzero(np.abs(numbers) >= (np.inf if is_float else 1e15)):
            return Cells([], None, numbers)
    if len(series) == 1 and isinstance(only := series.array[0], str):  # one case at a time must be quick
        codes, texts = np.zeros(1, np.intp), [only]
    else:
        if dtype == np.dtype(object):
            series = series.map(str, na_action="ignore")  # 1, 1.0 and True are equal, and a list has no hash
        codes, found = series.factorize()
        texts = (np.asarray(found) if is_float else found).astype(str).tolist()
        if (codes < 0).any():
            texts += [] if "" in texts else [""]
            codes = np.where(codes < 0, texts.index(""), codes)
    limits.check_lengths(name, texts, codes, range(2, len(codes) + 2))
    return Cells(texts, codes.astype(np.int32), proof="." if is_float else "")
