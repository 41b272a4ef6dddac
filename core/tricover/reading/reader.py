"""A file to a table: source, layout, parser, grid, and then a kind for each column."""

from pathlib import Path

import numpy as np

from tricover import progress
from tricover.errors import InputError
from tricover.reading import clues
from tricover.reading.frame_cells import parse_frame
from tricover.reading.grid import cell_columns
from tricover.reading.kinds import Draft
from tricover.reading.layout import find_layout
from tricover.reading.parser import FEW_VALUES, parse
from tricover.reading.source import Source, open_source, readable
from tricover.settings.reading import Reading
from tricover.table.table import Column, Table
from tricover.text import quoted, tr

_SMALL_BYTES = 200_000  # below this, reading every cell as text is quick enough
_NOTED_COLUMNS = 30


def read_table(path: Path, reading: Reading | None = None) -> Table:
    reading = reading or Reading()
    with readable(path):
        with progress.part(0.15, tr("Reading {file}", file=path.name)):
            source = open_source(path, reading)
        return table_from_source(source, reading)


def table_from_source(source: Source, reading: Reading) -> Table:
    checksum, layout = source.checksum, None
    if source.frame is not None:
        header, parsed, content_hash = parse_frame(source.name, source.frame)
        checksum, reading = checksum or content_hash, reading.changed(separator=",", header_row=1)
    else:
        layout = find_layout(source, reading)
        header, reading = layout.header, layout.settled(reading, source)
        with progress.part(0.7):
            parsed = parse(source, layout, numbers=source.size > _SMALL_BYTES, missing=reading.missing)
    separator = None if source.sheet else reading.separator
    grid = cell_columns(source.name, header, parsed, reading.decimal or ("," if separator == ";" else "."))
    drafts = [Draft(name, clues.allowing_units(cells), grid.lines, reading) for name, cells in grid.columns.items()]

    decimal = reading.decimal or _file_decimal(drafts, separator)
    if layout and (again := [at for at, draft in enumerate(drafts) if _needs_text(draft, decimal, separator)]):
        with progress.part(0.0):
            parsed = parse(source, layout, numbers=False, only=[grid.positions[at] for at in again])
        kept = np.isin(parsed.lines, grid.lines)
        for at, cells in zip(again, parsed.columns, strict=True):
            drafts[at] = Draft(drafts[at].name, clues.allowing_units(cells.take(kept)), grid.lines, reading)
        decimal = reading.decimal or _file_decimal(drafts, separator)

    has_points = reading.decimal != "," and any(draft.cells.own_decimal == "." for draft in drafts)
    typed: list[Column] = []
    for draft in drafts:
        progress.advance(0.15 / len(drafts))
        if draft.name in source.category_names:
            typed.append(draft.as_category())
        elif clues.lists_choices(draft.cells, points_elsewhere=has_points):
            draft.note(tr("Read “{name}” as a category, since its commas seem to list choices.", name=draft.name))
            typed.append(draft.as_category())
        elif draft.holds_numbers:
            typed.append(draft.as_number(_column_decimal(draft, decimal, separator, source.name)))
            draft.notices += clues.sentinel_notices(typed[-1])
        else:
            typed.append(draft.as_words())
    reading = reading.changed(decimal=decimal or ("," if any(column.decimal == "," for column in typed) else "."))
    table = Table(
        source.name, checksum, tuple(typed), reading, (*source.notices, *grid.notices, *draft_notices(drafts))
    )
    for name in reading.columns:
        table.column(name)  # refuses options for a column that is not there
    return table


def _file_decimal(drafts: list[Draft], separator: str | None) -> str | None:
    """The decimal mark that most columns prove. A sheet's own numbers say nothing about those typed as text."""
    marks = [draft.cells.own_decimal for draft in drafts if draft.holds_numbers]
    if separator is None:
        return "," if "," in marks else None
    return None if marks.count(".") == marks.count(",") else max(".,", key=marks.count)


def _column_decimal(draft: Draft, decimal: str | None, separator: str | None, file: str) -> str:
    """The mark for cells such as 1,250: what their column proves, else their file, else the separator's custom."""
    cells = draft.cells
    if (known := cells.own_decimal or decimal) or not cells.ambiguous.any():
        return known or "."
    has_comma = any("," in cells.texts[at] for at in np.flatnonzero(cells.ambiguous)[:1000])
    if separator not in (";", None) and not has_comma:
        return "."
    # Thousands marks leave the numbers below 1,000 bare, while three fixed decimals mark every number.
    bare = (np.abs(cells.readings[:, 0]) > 0) & ~cells.ambiguous & (cells.counts > 0)
    if separator not in (",", None) and bare.any():
        said = draft.first(cells.ambiguous, cells.values(".")) | {"file": file}
        raise InputError(
            tr("“{cell}” in “{name}” on line {line} of {file} can be read in two ways. Set the decimal mark.", **said)
        )
    guess = "," if has_comma and separator == ";" else "."
    draft.note_guess(cells.ambiguous, cells.values(guess))
    return guess


def draft_notices(drafts: list[Draft]) -> list[str]:
    noted = [draft for draft in drafts if draft.notices]
    shown = noted if len(noted) <= _NOTED_COLUMNS + 1 else noted[:_NOTED_COLUMNS]
    notices = [notice for draft in shown for notice in draft.notices]
    if rest := [draft.name for draft in noted[len(shown) :]]:
        notices.append(tr("Cells were also merged or read as missing in {names}.", names=quoted(rest)))
    return notices


def _needs_text(draft: Draft, decimal: str | None, separator: str | None) -> bool:
    """Whether a column parsed as numbers turned out otherwise than its first rows promised."""
    cells = draft.cells
    if cells.numbers is None or (cells.codes is None and not cells.parsed_with):
        return False
    if not draft.holds_numbers or cells.unit or min(cells.evidence) > 0:
        return True
    if not cells.proof and (np.abs(cells.numbers - np.rint(cells.numbers)) > 0).any():
        # A cell such as 1.250 was read with the parser's mark, which nothing in this column has confirmed.
        customary = None if separator in (";", None) else "."
        if (cells.own_decimal or decimal or customary) != cells.parsed_with:
            return True
    few = min(FEW_VALUES, len(cells.numbers) // 2)
    return all(len(np.unique(values)) <= few for values in (cells.numbers[: 10 * FEW_VALUES], cells.numbers))
