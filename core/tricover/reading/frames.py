"""A DataFrame as the table that its CSV would give. The index is left out, and notices count the header as line 1."""

from collections.abc import Mapping

import pandas as pd

from tricover.reading.conform import Conformed, cases_from_source
from tricover.reading.reader import table_from_source
from tricover.reading.source import Source
from tricover.settings.reading import Reading
from tricover.table.table import Table


def table_from_frame(frame: pd.DataFrame, name: str, reading: Reading) -> Table:
    """As in a file, empty rows and totals are skipped."""
    return table_from_source(Source(name, frame=frame), reading)


def frame_like(
    frame: pd.DataFrame, training: Table, reading: Reading, mapping: Mapping[str, str] | None = None, name: str = ""
) -> Conformed:
    """Every row is kept, so the results line up with the frame. In `source`, a numeric column stays a number."""
    return cases_from_source(Source(name or "DataFrame", frame=frame), training, reading, mapping or {})
