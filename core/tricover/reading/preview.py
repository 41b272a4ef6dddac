"""The start of a file for the import dialog, read by the same code as the whole file."""

from dataclasses import dataclass, replace
from pathlib import Path

from tricover.errors import InputError
from tricover.reading.dialect import head_lines
from tricover.reading.reader import table_of
from tricover.reading.source import open_source, readable
from tricover.settings.reading import Reading
from tricover.table.table import Table

SHOWN_LINES = 100
_SHOWN_CHARACTERS = 2000


@dataclass(frozen=True)
class Preview:
    text: str  # the first lines as they are in the file
    table: Table | None  # the first rows, up to 2,000; None if they cannot be read
    problem: str = ""  # then why not: the dialog shows it beside the text, so that the user can correct the reading


def preview(path: Path, reading: Reading | None = None) -> Preview:
    """Never raises InputError. The kinds are those of the first rows, and the whole file may differ."""
    reading, text = reading or Reading(), ""
    try:
        with readable(path):
            source = open_source(path, reading, head_only=True)
            first = next(source.blocks(), b"")
            lines = head_lines(first)
            text = "\n".join(line[:_SHOWN_CHARACTERS] for line in lines[:SHOWN_LINES])
            head = "".join(line + "\n" for line in lines).encode()
            if len(head) < len(first) and head.count(b'"') % 2:  # do not stop inside a quoted cell
                head = first[: first.find(b"\n", max(first.find(b'"', len(head)), len(head) - 1)) + 1]
            return Preview(text, table_of(replace(source, head=head, size=len(head), lines=0), reading))
    except InputError as error:
        return Preview(text, None, str(error))
