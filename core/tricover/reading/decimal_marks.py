"""The decimal mark for cells such as 1,250, which can be read in two ways.

In this module, the separator None stands for a sheet, which has none.
"""

import numpy as np

from tricover.errors import InputError
from tricover.reading.draft import ColumnDraft
from tricover.text import tr

_SAMPLED_TEXTS = 1000


def file_decimal(number_drafts: list[ColumnDraft], separator: str | None) -> str | None:
    """Return the decimal mark that most columns of numbers prove, or None if they do not tell."""
    marks = [draft.cells.proven_decimal for draft in number_drafts]
    point_count = marks.count(".")
    comma_count = marks.count(",")
    if separator is None:  # a sheet's own numbers arrive with a point, which says nothing about those typed as text
        point_count = 0
    if point_count == comma_count:
        return None
    return "." if point_count > comma_count else ","


def customary_decimal(separator: str | None) -> str | None:
    """Return the mark that goes with the separator, or None where both are common."""
    return None if separator in (";", None) else "."


def column_decimal(draft: ColumnDraft, decimal: str | None, separator: str | None, file: str) -> str:
    """Return the mark that the column proves, else the file's `decimal`, else a guess that gets a notice.

    The column is refused where a guess would be too likely to be wrong.
    """
    cells = draft.cells
    known_decimal = cells.proven_decimal or decimal
    if known_decimal:
        return known_decimal
    if not cells.ambiguous.any():
        return "."
    has_comma = any("," in cells.texts[index] for index in np.flatnonzero(cells.ambiguous)[:_SAMPLED_TEXTS])
    if customary_decimal(separator) == "." and not has_comma:
        return "."

    # Thousands marks leave the numbers below 1,000 bare, while three fixed decimals mark every number.
    is_nonzero = np.abs(cells.readings[:, 0]) > 0
    has_bare_numbers = (is_nonzero & ~cells.ambiguous & (cells.counts > 0)).any()
    if has_bare_numbers and separator not in (",", None):
        raise _ambiguous_cell_error(draft, file)
    guess = "," if has_comma and separator == ";" else "."
    draft.note_guessed_decimal(cells.ambiguous, cells.values(guess))
    return guess


def _ambiguous_cell_error(draft: ColumnDraft, file: str) -> InputError:
    cell = draft.first_cell(draft.cells.ambiguous)
    return InputError(
        tr(
            "“{cell}” in “{name}” on line {line} of {file} may have a thousands separator or a decimal mark. Set the "
            "decimal mark in the import options.",
            cell=cell.text,
            name=draft.name,
            line=cell.line,
            file=file,
        )
    )
