"""The largest input that is accepted. Sizes are checked before a file is parsed, so a refusal is quick."""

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


def check_shape(file: str, rows: int, columns: int, most_cells: int | None = None) -> None:
    limit = most_cells or MAX_CELLS
    if columns > MAX_COLUMNS:
        raise InputError(
            tr(
                "{file} has {count:,} columns, and the limit is {limit:,}. Remove some, or check the separator.",
                file=file,
                count=columns,
                limit=MAX_COLUMNS,
            )
        )
    if rows * columns > limit:
        raise InputError(
            tr(
                "{file} has about {count:,} cells, and the limit is {limit:,}. Remove some rows or columns.",
                file=file,
                count=rows * columns,
                limit=limit,
            )
        )


def check_size(file: str, size: int, limit: int) -> None:
    if size > limit:
        raise InputError(
            tr(
                "The unpacked size of {file} is over the limit of {limit:,} MB. Use a sample of its rows.",
                file=file,
                limit=limit // 1_000_000,
            )
        )


def long_cell(file: str, line: int) -> InputError:
    return InputError(
        tr(
            "A cell on line {line} of {file} is longer than the limit of {limit:,} characters. "
            "Shorten it, or look there for a quotation mark that is never closed.",
            file=file,
            line=line,
            limit=MAX_CELL_LENGTH,
        )
    )
