"""The start of a file for the import dialog, read by the same code as the whole file."""

from dataclasses import dataclass, replace
from pathlib import Path

from tricover.errors import InputError
from tricover.files import readable_name
from tricover.reading.reader import table_from_source
from tricover.reading.records import HEAD_LINES, head_lines
from tricover.reading.source import Source
from tricover.settings.reading import Reading
from tricover.table.table import Table

SHOWN_LINES = 100
_SHOWN_CHARACTERS = 2000  # of each line


@dataclass(frozen=True)
class Preview:
    """What the import dialog shows. It has the text even where there is no table, so that the user can see why."""

    text: str  # the first lines as they are in the file
    table: Table | None  # the first rows, up to HEAD_LINES; None if they cannot be read
    problem: str = ""  # why they cannot be read
    sheets: tuple[str, ...] = ()  # of a workbook
    typed: bool = False  # whether the format stores typed columns, and so has no separator or header row


def preview(path: Path, reading: Reading | None = None) -> Preview:
    """Read the start of the file. This never raises InputError. The whole file may give other kinds of column."""
    reading = reading or Reading()
    source = Source(readable_name(path))
    text = ""
    table = None
    problem = ""
    try:
        source.load(path, reading, head_only=True)
        lines = head_lines(source)
        text = "\n".join(line[:_SHOWN_CHARACTERS] for line in lines[:SHOWN_LINES])
        table = table_from_source(_cut_to_lines(source, lines), reading)
    except InputError as error:
        problem = str(error)
    return Preview(text, table, problem, source.sheets, typed=source.frame is not None)


def _cut_to_lines(source: Source, lines: list[str]) -> Source:
    """Return a source of just these first lines, or of the first rows of its frame."""
    loaded = b"".join(source.blocks)
    head = "".join(line + "\n" for line in lines).encode()
    ends_in_quoted_cell = len(head) < len(loaded) and head.count(b'"') % 2 == 1
    if ends_in_quoted_cell:
        closing_quote = loaded.find(b'"', len(head))
        if closing_quote >= 0:
            head = loaded[: loaded.find(b"\n", closing_quote) + 1]
    frame = None if source.frame is None else source.frame.head(HEAD_LINES)
    return replace(source, blocks=[head], frame=frame, size=len(head), lines=head.count(b"\n"))
