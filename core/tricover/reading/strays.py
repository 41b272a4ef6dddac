"""Lines that have the table's width but are no cases: repeated headers, comments and footnotes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from tricover import progress
from tricover.arrays import Flags, Ints
from tricover.errors import InputError
from tricover.reading.dialect import COMMENT
from tricover.reading.footnotes import find_footnotes
from tricover.reading.layout import is_prose
from tricover.reading.phrases import brief, on_lines
from tricover.table.cells import Cells, are_plain_numbers
from tricover.table.dates import mostly_dates
from tricover.table.numbers import is_number
from tricover.table.table import name_key
from tricover.text import tr


@dataclass
class Irregular:
    """The lines that were skipped or filled up."""

    blank: list[int] = field(default_factory=list)
    notes: dict[int, str] = field(default_factory=dict)
    headers: list[int] = field(default_factory=list)
    short: list[int] = field(default_factory=list)
    broken: list[int] = field(default_factory=list)

    def notices(self) -> Iterator[str]:
        if self.blank:
            yield tr("Skipped blank {lines}.", lines=on_lines(self.blank))
        if notes := sorted(self.notes):
            said = {"lines": on_lines(notes), "text": self.notes[notes[0]]}
            yield tr("Skipped {lines} as comment, starting with “{text}”.", **said)
        if self.headers:
            yield tr("Skipped the repeated header on {lines}.", lines=on_lines(self.headers))
        if short := sorted(set(self.short).difference(self.notes, self.headers)):
            yield tr(
                "There are too few cells on {lines}, so the last columns count as missing there. "
                "Check that no cell was left out further left.",
                lines=on_lines(short),
            )
        if self.broken:
            yield tr("A cell in quotation marks runs on past the end of {lines}.", lines=on_lines(self.broken))


def find_strays(file: str, header: list[str], columns: Sequence[Cells], lines: Ints, irregular: Irregular) -> Flags:
    """Which rows to skip. Their lines are added to `irregular`."""
    irregular.headers += _repeated_headers(file, header, columns, lines)
    rows = np.arange(len(lines))
    for cells in columns:  # none of the others has a number among numbers
        if len(rows) and cells.mostly_numbers:
            rows = rows[np.isnan(cells.take(rows).values("."))]
    comments = list(_notes(columns, rows)) if len(rows) else []
    footnotes = find_footnotes(columns, lines, {*irregular.blank, *irregular.notes})
    for row in (*comments, *footnotes):
        irregular.notes[int(lines[row])] = brief(" ".join(cells.shown(row) for cells in columns))
    return np.isin(lines, [*irregular.headers, *irregular.notes])


def _repeated_headers(file: str, header: list[str], columns: Sequence[Cells], lines: Ints) -> Iterator[int]:
    keys = [name_key(name) for name in header]
    words = {key for key in keys if key and not is_number(key)}
    named = [cells for cells in columns if not are_plain_numbers(cells.texts) and not words.isdisjoint(cells.keys)]
    hits = sum(cells.rows_where(lambda text: name_key(text) in words).astype(np.int16) for cells in named)
    for row in np.flatnonzero(hits > len(words) / 2).tolist():
        progress.advance()
        found = [name_key(cells.shown(row)) for cells in columns]
        shared = set(found).intersection(keys) - {""}
        # Where levels are named like columns, only the full set of names, or one among numbers, makes a header.
        among_numbers = any(key in words and cells.mostly_numbers for key, cells in zip(found, columns, strict=True))
        if shared == set(keys) - {""} or (among_numbers and len(shared) > len(keys) / 2):
            if any(key in shared and key != own for key, own in zip(found, keys, strict=False)):
                raise InputError(
                    tr(
                        "Line {line} of {file} repeats the header with the columns in another order. "
                        "Give both parts of the file the same order.",
                        line=lines[row],
                        file=file,
                    )
                )
            yield int(lines[row])


def _notes(columns: Sequence[Cells], rows: Ints) -> Iterator[int]:
    """Among rows with no number: comments, and remarks in a first column of values."""
    first = columns[0]
    values_first = first.mostly_numbers or mostly_dates(first.texts)
    if first.texts and (values_first or any(cells.mostly_numbers for cells in columns)):
        odd = first.rows_where(lambda text: COMMENT.match(text) or (values_first and is_prose(text)))[rows]
        for row in rows[odd].tolist():
            progress.advance()
            filled = sum(bool(cells.text(row).strip()) for cells in columns)
            if filled == 1 or (values_first and (filled <= len(columns) / 2 or COMMENT.match(first.text(row)))):
                yield row
