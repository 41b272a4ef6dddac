"""Formats that store typed columns. A library reads each into a DataFrame."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from tricover.errors import Cancelled, InputError
from tricover.reading.phrases import brief
from tricover.reading.waiting import aside
from tricover.table import limits
from tricover.text import tr

if TYPE_CHECKING:
    import pandas as pd

TYPED = {".dta": "", ".sav": "spss", ".zsav": "spss", ".parquet": "parquet", ".pq": "parquet"}  # with its extra
ARFF = re.compile(rb"(?i)(?:\s|%.*+)*+@relation\s")


@contextmanager
def intact(file: str) -> Iterator[None]:
    """Turns whatever a library raises into a message."""
    try:
        yield
    except (InputError, Cancelled, MemoryError, KeyboardInterrupt, SystemExit, GeneratorExit):
        raise
    except BaseException as error:  # a panic in calamine is not an Exception
        said = {"file": file, "reason": brief(str(error), 150)}
        raise InputError(tr("{file} is damaged or locked ({reason}). Save it again as CSV.", **said)) from error


def read_typed(file: str, suffix: str, content: bytes) -> "pd.DataFrame":
    with intact(file):
        try:
            return aside(lambda: _load(file, TYPED[suffix], io.BytesIO(content)))
        except ImportError:
            said = {"file": file, "extra": TYPED[suffix]}
            raise InputError(tr('To read {file}, install an extra: pip install "tricover[{extra}]"', **said)) from None


def _load(file: str, extra: str, stream: io.BytesIO) -> "pd.DataFrame":
    import pandas as pd

    frame: pd.DataFrame
    if extra == "parquet":
        from pyarrow import parquet

        about = parquet.read_metadata(stream)
        limits.check_table(file, about.num_rows, about.num_columns)
        # As dictionaries, texts that repeat are held once.
        flat = set(about.schema.names).intersection(about.schema.to_arrow_schema().names)
        frame = parquet.ParquetFile(stream, read_dictionary=list(flat)).read().to_pandas()
        return frame.reset_index() if any(frame.index.names) else frame
    if extra == "spss":
        from pyreadstat import read_sav

        about = read_sav(io.BytesIO(stream.getvalue()), metadataonly=True)[1]
        limits.check_table(file, about.number_rows or 0, about.number_columns or 0)
        return pd.DataFrame(read_sav(stream, apply_value_formats=True)[0])
    try:
        return pd.read_stata(stream)
    except ValueError:  # pandas refuses two values with one label
        return pd.read_stata(io.BytesIO(stream.getvalue()), convert_categoricals=False)


def read_arff(file: str, blocks: list[bytes], lines: int) -> "pd.DataFrame":
    """`attrs["nominal"]` names the columns that are declared categories."""
    import arff
    import pandas as pd

    text = b"".join(blocks).decode()
    columns = len(re.findall(r"(?im)^\s*@attribute", text))
    limits.check_shape(file, lines - columns, columns)  # sparse rows are short in the file
    # The library knows no dates, and wants a space after a keyword.
    text = re.sub(r"""(?im)^([ \t]*@attribute\s+(?:'.*?'|".*?"|\S+)\s+)date\b.*""", r"\1string", text)
    text = re.sub(r"(?im)^[ \t]*(@attribute|@relation)\s+", r"\1 ", text)
    with intact(file):
        found = aside(lambda: arff.loads(text))
    frame = pd.DataFrame(found["data"], columns=[name for name, _ in found["attributes"]])
    whole = (
        frame.select_dtypes(float).pipe(lambda numbers: (numbers.fillna(0) % 1 == 0) & ~(numbers.abs() > 1e15)).all()
    )
    frame = frame.astype(dict.fromkeys(whole.index[whole], "Int64"))  # 1 is not to be spelled 1.0
    frame.attrs["nominal"] = frozenset(name for name, kind in found["attributes"] if isinstance(kind, list))
    return frame
