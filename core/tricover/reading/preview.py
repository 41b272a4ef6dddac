"""The start of a file for the import dialog, read by the same code as the whole file."""

from dataclasses import dataclass, replace
from pathlib import Path

from tricover.errors import InputError
from tricover.files import readable_name
from tricover.reading.dialect import HEAD_LINES, head_lines
from tricover.reading.reader import table_from_source
from tricover.reading.source import Source
from tricover.settings.reading import Reading
from tricover.table.table import Table

SHOWN_LINES = 100
_SHOWN_CHARACTERS = 2000


@dataclass(frozen=True)
class Preview:
    text: str  # the first lines as they are in the file
    table: Table | None  # the first rows, up to 2,000; None if they cannot be read
    problem: str = ""  # then why not: the dialog shows it beside the text, so that the user can correct the reading
    sheets: tuple[str, ...] = ()  # of a workbook
    typed: bool = False  # the format stores its columns, so it has no separator or header row


def preview(path: Path, reading: Reading | None = None) -> Preview:
    """Never raises InputError. The kinds are those of the first rows, and the whole file may differ."""
    reading, source = reading or Reading(), Source(readable_name(path))
    text, table, problem = "", None, ""
    try:
        source.load(path, reading, head_only=True)
        lines, first = head_lines(source), b"".join(source.blocks)
        text = "\n".join(line[:_SHOWN_CHARACTERS] for line in lines[:SHOWN_LINES])
        head = "".join(line + "\n" for line in lines).encode()
        if len(head) < len(first) and head.count(b'"') % 2:  # do not stop inside a quoted cell
            head = first[: first.find(b"\n", max(first.find(b'"', len(head)), len(head) - 1)) + 1]
        frame = None if source.frame is None else source.frame.head(HEAD_LINES)
        table = table_from_source(
            replace(source, blocks=[head], frame=frame, size=len(head), lines=head.count(b"\n")), reading
        )
    except InputError as error:
        problem = str(error)
    return Preview(text, table, problem, source.sheets, source.frame is not None)
