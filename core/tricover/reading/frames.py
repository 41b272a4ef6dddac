"""A DataFrame as the table that its CSV would give, without writing the CSV."""

import hashlib
from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from tricover import progress
from tricover.errors import InputError
from tricover.reading.conform import Conformed, conformed
from tricover.reading.grid import CellColumns, cell_columns, unique_names
from tricover.reading.parser import FEW_VALUES, Parsed
from tricover.reading.reader import typed_table
from tricover.settings.reading import Reading
from tricover.table import limits
from tricover.table.cells import Cells
from tricover.table.table import Table, name_key
from tricover.text import tr


def table_from_frame(frame: pd.DataFrame, name: str, reading: Reading) -> Table:
    """The index is left out. As in a file, totals are skipped, and notices count the header as line 1."""
    header = _header(frame, name)
    filled = frame.notna().any(axis=1).to_numpy()
    lines = np.flatnonzero(filled) + 2
    if not len(lines):
        raise InputError(tr("{file} has a header but no rows of data. Add rows below it.", file=name))
    frame = frame if filled.all() else frame[filled]
    columns = [_cells(series, name, spelled=_has_few_floats(series)) for _, series in frame.items()]
    digest = hashlib.sha256(repr(header).encode())
    for cells in columns:
        digest.update(repr(cells.texts).encode())
        digest.update(np.ascontiguousarray(cells.numbers if cells.codes is None else cells.codes).data)
    grid = cell_columns(name, header, Parsed(columns, lines, []), reading.decimal or ".")
    return typed_table(name, digest.hexdigest(), grid, reading.changed(separator=",", header_row=1))


def frame_like(
    frame: pd.DataFrame, training: Table, reading: Reading, mapping: Mapping[str, str] | None = None, name: str = ""
) -> Conformed:
    """Every row is kept, so the results line up with the frame. In `source`, a numeric column stays a number."""
    name = name or "DataFrame"
    places = list(range(frame.shape[1]))
    names = unique_names(_header(frame, name), places)
    as_text = {
        name_key((mapping or {}).get(known.name, known.name)) for known in training.columns if known.kind != "number"
    }
    columns = [
        _cells(series, name, spelled=name_key(own) in as_text)
        for own, (_, series) in zip(names, frame.items(), strict=True)
    ]
    grid = CellColumns(names, columns, places, np.arange(2, len(frame) + 2), [])
    return conformed(name, "", grid, reading.changed(separator=",", header_row=1), training, mapping or {})


def _header(frame: pd.DataFrame, name: str) -> list[str]:
    if 0 in frame.shape:
        raise InputError(tr("{file} has no rows or no columns.", file=name))
    limits.check_rows(name, len(frame))
    limits.check_shape(name, *frame.shape)
    return [" ".join(map(str, own)) if isinstance(own, tuple) else str(own) for own in frame.columns.tolist()]


def _has_few_floats(series: "pd.Series[Any]") -> bool:
    """Such a column may be made a category, whose levels are spelled as in the CSV: 1.0, not 1."""
    parts = (series.iloc[: 10 * FEW_VALUES], series)
    return series.dtype.kind == "f" and all(part.nunique() <= FEW_VALUES for part in parts)


def _cells(series: "pd.Series[Any]", name: str, spelled: bool) -> Cells:
    """Numbers are taken as they are, unless `spelled`. All else is spelled as `to_csv` would, once for each value."""
    progress.advance()
    dtype, values = series.dtype, series.array
    is_float = dtype.kind == "f"
    if dtype.kind in "iuf" and not spelled:
        numbers = values.to_numpy(np.float64, na_value=np.nan) + 0.0
        if is_float and getattr(dtype, "itemsize", 8) < 8:  # a float32 0.1 is written 0.1, not 0.10000000149
            codes, distinct = pd.factorize(numbers.astype(f"f{dtype.itemsize}"), use_na_sentinel=False)  # type: ignore[union-attr]
            numbers = distinct.astype(str).astype(np.float64)[codes]
        if not np.count_nonzero(np.abs(numbers) >= (np.inf if is_float else 1e15)):
            return Cells([], None, numbers)
    if len(series) == 1 and isinstance(only := values[0], str):  # one case at a time must be quick
        codes, texts = np.zeros(1, np.int32), [only]
    else:
        if dtype == np.dtype(object) and pd.api.types.infer_dtype(values) != "string":
            series = series.map(str, na_action="ignore")  # 1, 1.0 and True are equal, and a list has no hash
        codes, found = series.factorize()
        texts = (np.asarray(found) if is_float else found).astype(str).tolist()
        if (codes < 0).any():
            texts += [] if "" in texts else [""]
            codes = np.where(codes < 0, texts.index(""), codes)
    if len(longest := max(texts, key=len)) > limits.MAX_CELL_LENGTH:
        raise limits.long_cell(name, int(np.argmax(codes == texts.index(longest))) + 2)
    return Cells(texts, codes.astype(np.int32), proof="." if is_float else "")
