"""A file to a table: source, layout, parser, grid, and then a kind for each column."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from tricover import progress
from tricover.errors import InputError
from tricover.reading import workbook
from tricover.reading.grid import CellColumns, cell_columns, settled
from tricover.reading.kinds import Draft
from tricover.reading.layout import find_layout
from tricover.reading.parser import FEW_VALUES, parse, parse_as_text
from tricover.reading.source import Source, open_source, readable
from tricover.settings.reading import Reading
from tricover.table.cells import Cells
from tricover.table.table import Column, Table
from tricover.text import quoted, tr

_SMALL_BYTES = 200_000  # below this, reading every cell as text is quick enough
_NOTED_COLUMNS = 30


def read_table(path: Path, reading: Reading | None = None) -> Table:
    reading = reading or Reading()
    with readable(path):
        with progress.part(0.15, tr("Reading {file}", file=path.name)):
            source = open_source(path, reading)
        return table_of(source, reading)


def sheet_names(path: Path) -> tuple[str, ...]:
    """Empty for a text file."""
    with readable(path):
        return workbook.names(path) if workbook.is_workbook(path) else ()


def table_of(source: Source, reading: Reading) -> Table:
    layout = find_layout(source, reading)
    with progress.part(0.7):
        parsed = parse(source, layout, numbers=source.size > _SMALL_BYTES, missing=reading.missing)
    grid = cell_columns(
        source.name, layout.header, parsed, reading.decimal or ("," if layout.separator == ";" else ".")
    )

    def as_text(places: list[int]) -> list[Cells]:
        kept = np.isin(parsed.lines, grid.lines)
        with progress.part(0.0):
            return [cells.take(kept) for cells in parse_as_text(source, layout, [grid.positions[at] for at in places])]

    return typed_table(source.name, source.checksum, grid, settled(reading, source, layout, reading.decimal), as_text)


def typed_table(
    file: str,
    checksum: str,
    grid: CellColumns,
    reading: Reading,
    as_text: Callable[[list[int]], list[Cells]] | None = None,
) -> Table:
    """Gives each column its kind. `as_text` reads again those that were parsed as numbers too hastily."""
    separator = None if reading.sheet else reading.separator
    drafts = [Draft(*named, grid.lines, reading.missing) for named in zip(grid.names, grid.columns, strict=True)]
    decimal = reading.decimal or _file_decimal(drafts, separator)
    if as_text and (again := [at for at, draft in enumerate(drafts) if _needs_text(draft, decimal, separator)]):
        for at, cells in zip(again, as_text(again), strict=True):
            drafts[at] = Draft(grid.names[at], cells, grid.lines, reading.missing)
        decimal = reading.decimal or _file_decimal(drafts, separator)

    typed: list[Column] = []
    for draft in drafts:
        progress.advance(0.15 / len(drafts))
        if draft.holds_numbers:
            typed.append(draft.as_number(_column_decimal(draft, decimal, separator, file)))
        else:
            typed.append(draft.as_words())
    guessed_comma = any(column.decimal == "," for column in typed)
    reading = reading.changed(decimal=decimal or ("," if guessed_comma else "."))
    return Table(file, checksum, tuple(typed), reading, (*grid.notices, *column_notices(drafts)))


def _file_decimal(drafts: list[Draft], separator: str | None) -> str | None:
    """The decimal mark that most columns prove. A sheet's own numbers say nothing about those typed as text."""
    marks = [draft.cells.own_decimal for draft in drafts if draft.holds_numbers]
    if separator is None:
        return "," if "," in marks else None
    return None if marks.count(".") == marks.count(",") else max(".,", key=marks.count)


def _column_decimal(draft: Draft, decimal: str | None, separator: str | None, file: str) -> str:
    """The mark for cells such as 1,250: what their column proves, else their file, else the separator's custom.

    A sheet has no separator.
    """
    cells = draft.cells
    if (known := cells.own_decimal or decimal) or not cells.ambiguous.any():
        return known or "."
    first = int(np.argmax(cells.rows_with(cells.ambiguous)))
    cell, line = cells.text(first).strip(), draft.lines[first]
    has_comma = any("," in cells.texts[at] for at in np.flatnonzero(cells.ambiguous)[:1000])
    if separator not in (";", None) and not has_comma:
        return "."
    # Thousands marks leave the numbers below 1,000 bare, while three fixed decimals mark every number.
    bare = (np.abs(cells.readings[:, 0]) > 0) & ~cells.ambiguous & (cells.counts > 0)
    if separator not in (",", None) and bare.any():
        raise InputError(
            tr(
                "“{cell}” in “{name}” on line {line} of {file} can be read with a decimal mark or a thousands mark, "
                "and no other number settles it. Set the decimal mark to a point or a comma.",
                cell=cell,
                name=draft.name,
                line=line,
                file=file,
            )
        )
    guess = "," if has_comma and separator == ";" else "."
    draft.notices.append(
        tr(
            "Read “{cell}” in “{name}” on line {line} as {value:.15g}, and the like in the same way. "
            "If that is wrong, set the decimal mark.",
            cell=cell,
            name=draft.name,
            line=line,
            value=cells.values(guess)[first],
        )
    )
    return guess


def column_notices(drafts: list[Draft]) -> list[str]:
    noted = [draft for draft in drafts if draft.notices]
    shown = noted if len(noted) <= _NOTED_COLUMNS + 1 else noted[:_NOTED_COLUMNS]
    notices = [notice for draft in shown for notice in draft.notices]
    if rest := [draft.name for draft in noted[len(shown) :]]:
        notices.append(
            tr("Cells were also merged, stripped of signs or read as missing in {names}.", names=quoted(rest))
        )
    return notices


def _needs_text(draft: Draft, decimal: str | None, separator: str | None) -> bool:
    """Whether a column parsed as numbers turned out otherwise than its first rows promised."""
    cells = draft.cells
    if cells.numbers is None or (cells.codes is None and not cells.parsed_with):
        return False
    if not draft.holds_numbers or min(cells.evidence) > 0:
        return True
    if not cells.proof and (np.abs(cells.numbers - np.rint(cells.numbers)) > 0).any():
        # A cell such as 1.250 was read with the parser's mark, which nothing in this column has confirmed.
        customary = None if separator in (";", None) else "."
        if (cells.own_decimal or decimal or customary) != cells.parsed_with:
            return True
    few = min(FEW_VALUES, len(cells.numbers) // 2)
    return all(len(np.unique(values)) <= few for values in (cells.numbers[: 10 * FEW_VALUES], cells.numbers))
