"""The largest input that is accepted. Sizes are checked before a file is parsed, so a refusal is quick."""

from tricover.arrays import Ints
from tricover.errors import InputError
from tricover.text import tr

MAX_ROWS = 2_000_000
MAX_COLUMNS = 20_000
MAX_CLASSES = 200
MAX_CELLS = 100_000_000
MAX_CELL_LENGTH = 100_000  # characters
MAX_LEVELS = 50_000  # a column with more is text
MAX_LINE_BYTES = 16_000_000
MAX_BYTES = 1_000_000_000  # of text, after unpacking
MAX_WORKBOOK_BYTES = 400_000_000  # after unpacking
MAX_SHEET_CELLS = 10_000_000  # a sheet is held whole, empty cells included


def check_rows(file: str, rows: int) -> None:
    if rows > MAX_ROWS:
        raise InputError(
            tr("{file} has more than the limit of {limit:,} rows. Use a sample of them.", file=file, limit=MAX_ROWS)
        )


def check_shape(file: str, rows: int, columns: int) -> None:
    if columns > MAX_COLUMNS:
        said = {"file": file, "count": columns, "limit": MAX_COLUMNS}
        raise InputError(
            tr("{file} has {count:,} columns, and the limit is {limit:,}. Remove some, or check the separator.", **said)
        )
    if rows * columns > MAX_CELLS:
        said = {"file": file, "count": rows * columns, "limit": MAX_CELLS}
        raise InputError(
            tr("{file} has about {count:,} cells, and the limit is {limit:,}. Remove some rows or columns.", **said)
        )


def check_table(file: str, rows: int, columns: int) -> None:
    check_rows(file, rows)
    check_shape(file, rows, columns)


def check_size(file: str, size: int, limit: int) -> None:
    if size > limit:
        said = {"file": file, "limit": limit // 1_000_000}
        raise InputError(
            tr("The unpacked size of {file} is over the limit of {limit:,} MB. Use a sample of its rows.", **said)
        )


def check_lengths(file: str, texts: list[str], codes: Ints, lines: Ints | range) -> None:
    if len(longest := max(texts, key=len)) > MAX_CELL_LENGTH:
        raise long_cell(file, lines[int((codes == texts.index(longest)).argmax())])


def no_rows(file: str) -> InputError:
    return InputError(tr("{file} has a header but no rows of data. Add rows below it.", file=file))


def long_line(file: str) -> InputError:
    said = {"file": file, "limit": MAX_LINE_BYTES // 1_000_000}
    return InputError(
        tr("{file} has a line over the limit of {limit} MB. Save it as a table with one row on each line.", **said)
    )


def long_cell(file: str, line: int) -> InputError:
    said = {"file": file, "line": line, "limit": MAX_CELL_LENGTH}
    return InputError(
        tr("A cell on line {line} of {file} has over {limit:,} characters. Shorten it, or close its quotes.", **said)
    )
