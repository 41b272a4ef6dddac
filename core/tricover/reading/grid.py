"""A file as named columns of cells, with everything that is not a row of data taken out."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tricover.arrays import Ints
from tricover.reading.parser import Parsed
from tricover.reading.rows import extra_cell
from tricover.reading.strays import find_strays
from tricover.reading.totals import find_totals
from tricover.table import limits
from tricover.table.cells import Cells
from tricover.table.levels import tidy
from tricover.table.table import name_key
from tricover.text import quoted, tr


@dataclass
class CellColumns:
    columns: dict[str, Cells]  # by name
    positions: list[int]  # of the columns in the file
    lines: Ints
    notices: list[str]


def cell_columns(file: str, header: list[str], parsed: Parsed, decimal: str, least_width: int = 0) -> CellColumns:
    """`least_width` keeps that many columns of a file with no header, even if the last ones are empty."""
    columns, lines = parsed.columns, parsed.lines
    if (strays := find_strays(file, header, columns, lines, parsed.irregular)).any():
        columns, lines = [cells.take(~strays) for cells in columns], lines[~strays]
    if not len(lines):
        raise limits.no_rows(file)
    notices = [*parsed.notices, *parsed.irregular.notices()]
    for cells in columns[len(header) :] if header else ():
        if not _is_empty(cells):
            row = next(row for row in range(len(lines)) if cells.shown(row).strip())
            raise extra_cell(file, lines[row], cells.shown(row), len(header))

    end = len(header) or len(columns)
    while end > max(1, least_width * (not header)) and not (header and header[end - 1]) and _is_empty(columns[end - 1]):
        end -= 1
    positions = [at for at in range(end) if not header or header[at] or not _is_empty(columns[at])] or [0]
    if dropped := ", ".join(str(at + 1) for at in sorted(set(range(end)) - set(positions))):
        notices.append(tr("Skipped the columns with no name and no values: {places}.", places=dropped))
    columns = [columns[at] for at in positions]
    totals, said = find_totals(columns, decimal, lines)
    if totals.any():
        columns, lines = [cells.take(~totals) for cells in columns], lines[~totals]
    limits.check_rows(file, len(lines))
    typed = [" ".join(tidy(header[at]).split()) if header else "" for at in positions]
    names = unique_names(typed, positions)
    if header and (renamed := [name for name, old in zip(names, typed, strict=True) if name != old]):
        notices.append(tr("Replaced empty or repeated column names with {names}.", names=quoted(renamed)))
    return CellColumns(dict(zip(names, columns, strict=True)), positions, lines, notices + said)


def _is_empty(cells: Cells) -> bool:
    if cells.numbers is not None and not np.isnan(cells.numbers).all():
        return False
    return not any(text.strip() and count for text, count in zip(cells.texts, cells.counts, strict=True))


def unique_names(typed: Sequence[str], positions: Sequence[int]) -> list[str]:
    """Names that differ even when case is ignored. A name that the file holds is never given to another column."""
    typed = [" ".join(tidy(name).split()) for name in typed]
    reserved = {name_key(name) for name in typed}
    copies: dict[str, int] = {}
    names = []
    for name, at in zip(typed, positions, strict=True):
        stem = new = name if name_key(name) else f"column{at + 1}"
        key = name_key(stem)
        while name_key(new) in copies or (new != name and name_key(new) in reserved):
            copies[key] = copies.get(key, 1) + 1
            new = f"{stem}_{copies[key]}"
        copies[name_key(new)] = 1
        names.append(new)
    return names
