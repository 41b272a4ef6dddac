"""The notation of a scored file's source, so that an export opens in the same program as the source did."""

from pathlib import PurePath

from tricover.reports.csv_file import Notation
from tricover.scoring.batch import Batch

TEXT_SUFFIXES = (".csv", ".tsv", ".tab", ".psv", ".txt")
WRITABLE_SEPARATORS = (",", ";", "\t", "|")


def notation_of(batch: Batch, default: Notation) -> Notation:
    """Return the source's separator and decimal mark, or the `default` if it has none, as a workbook has not."""
    source = batch.source
    separator = source.reading.separator
    if PurePath(source.name).suffix.lower() not in TEXT_SUFFIXES or separator not in WRITABLE_SEPARATORS:
        return default
    assert separator is not None
    if separator == ",":  # Numbers are written without quotes, so they can hold no comma.
        return Notation(separator, ".")
    return Notation(separator, source.reading.decimal or _decimal_mark(batch, default.decimal))


def _decimal_mark(batch: Batch, default: str) -> str:
    """Return the mark of the first column that has fractions. Whole numbers show none."""
    for name, column in batch.conformed_columns(batch.names_in_file).items():
        if column.kind != "number":
            continue
        fraction_rows = (column.values % 1 > 0).nonzero()[0]
        if len(fraction_rows):
            cell = batch.source.column(batch.name_in_file(name)).cell(int(fraction_rows[0]))
            return "," if cell.rfind(",") > cell.rfind(".") else "."
    return default
