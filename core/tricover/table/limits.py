"""The largest input that is accepted. Sizes are checked before a file is parsed, so a refusal is quick."""

from collections.abc import Sequence

from tricover.arrays import Ints
from tricover.errors import InputError
from tricover.text import tr

MAX_ROWS = 2_000_000
MAX_COLUMNS = 20_000
MAX_CLASSES = 200
MAX_CELLS = 100_000_000
MAX_CELL_LENGTH = 100_000  # characters
# A category with more is left out unless the user asks for it, since the search for neighbours can then skip few rows.
MAX_LEVELS = 50_000
MAX_TABLE_LEVELS = 400  # of a table of distances; checking the triangle inequality is cubic in this
MAX_LINE_BYTES = 16_000_000
MAX_BYTES = 1_000_000_000  # of text, after unpacking
MAX_WORKBOOK_BYTES = 400_000_000  # after unpacking
MAX_SHEET_CELLS = 10_000_000  # a sheet is held whole, empty cells included

_MEGABYTE = 1_000_000


class NoRowsError(InputError):
    """A table has nothing below its header. `header` has the names of its columns, if they are known."""

    header: Sequence[str] = ()


def check_rows(file: str, rows: int) -> None:
    """Refuse too many rows."""
    if rows > MAX_ROWS:
        raise InputError(
            tr("{file} has more than the limit of {limit:,} rows. Use a sample of them.", file=file, limit=MAX_ROWS)
        )


def check_shape(file: str, rows: int, columns: int) -> None:
    """Refuse too many columns or cells. The number of rows may be an estimate."""
    if columns > MAX_COLUMNS:
        raise InputError(
            tr(
                "{file} has {count:,} columns, and the limit is {limit:,}. Remove some, or check the separator.",
                file=file,
                count=columns,
                limit=MAX_COLUMNS,
            )
        )
    if rows * columns > MAX_CELLS:
        raise InputError(
            tr(
                "{file} has about {count:,} cells, and the limit is {limit:,}. Remove some rows or columns.",
                file=file,
                count=rows * columns,
                limit=MAX_CELLS,
            )
        )


def check_table(file: str, rows: int, columns: int) -> None:
    """Refuse too many rows, columns or cells."""
    check_rows(file, rows)
    check_shape(file, rows, columns)


def check_size(file: str, size: int, limit: int) -> None:
    """Refuse an unpacked size over the limit. Both are in bytes."""
    if size > limit:
        raise InputError(
            tr(
                "The unpacked size of {file} is over the limit of {limit:,} MB. Use a sample of its rows.",
                file=file,
                limit=limit // _MEGABYTE,
            )
        )


def check_lengths(file: str, texts: list[str], codes: Ints, lines: Ints) -> None:
    """Refuse a cell that is too long. Each row has a position in `texts` in `codes` (rows,), and a line in `lines`."""
    longest = max(texts, key=len, default="")
    if len(longest) > MAX_CELL_LENGTH:
        row = int((codes == texts.index(longest)).argmax())
        raise long_cell_error(file, lines[row])


def check_value_lengths(file: str, name: str, texts: list[str], codes: Ints) -> None:
    """Do as `check_lengths`, for a named column that is no text file's, such as a DataFrame's."""
    longest = max(texts, key=len, default="")
    if len(longest) > MAX_CELL_LENGTH:
        raise InputError(
            tr(
                "{file} has a value of over {limit:,} characters in row {row:,} of “{name}”. Shorten it, or leave "
                "that column out.",
                file=file,
                limit=MAX_CELL_LENGTH,
                row=int((codes == texts.index(longest)).argmax()) + 1,
                name=name,
            )
        )


def no_rows_error(file: str, header: Sequence[str] = ()) -> NoRowsError:
    """Return the error for a file with nothing below its header."""
    error = NoRowsError(tr("{file} has a header but no rows of data. Add rows below it.", file=file))
    error.header = header
    return error


def long_line_error(file: str) -> InputError:
    """Return the error for a line over MAX_LINE_BYTES."""
    return InputError(
        tr(
            "{file} has a line over the limit of {limit} MB. Save it as a table with one row on each line.",
            file=file,
            limit=MAX_LINE_BYTES // _MEGABYTE,
        )
    )


def long_cell_error(file: str, line: int) -> InputError:
    """Return the error for a cell over MAX_CELL_LENGTH."""
    return InputError(
        tr(
            "A cell on line {line} of {file} has over {limit:,} characters. Shorten it, or add its closing quotation "
            "mark.",
            line=line,
            file=file,
            limit=MAX_CELL_LENGTH,
        )
    )
