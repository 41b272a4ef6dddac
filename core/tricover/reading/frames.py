"""Reading a DataFrame as the table that its CSV would give.

The index is left out. Notices count the header as line 1, so the first row is on line 2.
"""

from collections.abc import Mapping

import pandas as pd

from tricover.reading.conform import Conformed, cases_from_source
from tricover.reading.frame_cells import categorical_names
from tricover.reading.reader import table_from_source
from tricover.reading.source import Source
from tricover.settings.reading import Reading
from tricover.table.table import Table


def table_from_frame(frame: pd.DataFrame, name: str, reading: Reading) -> Table:
    """Read a training table. As in a file, empty rows and totals are skipped."""
    source = Source(name, frame=frame, category_names=categorical_names(frame))
    return table_from_source(source, reading)


def frame_like(
    frame: pd.DataFrame, training: Table, reading: Reading, mapping: Mapping[str, str] | None = None, name: str = ""
) -> Conformed:
    """Read new cases by the columns of the training table. `mapping` goes from training names to the frame's.

    Every row is kept, so that the results line up with the frame. In the result's `source`, a numeric column of the
    frame stays a number.
    """
    source = Source(name or "DataFrame", frame=frame)
    return cases_from_source(source, training, reading, mapping or {})
