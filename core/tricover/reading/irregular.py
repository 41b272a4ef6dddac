"""The lines of a file that were skipped or filled up, and the notices on them."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from tricover.reading.phrases import on_lines
from tricover.text import tr


@dataclass
class IrregularLines:
    """Line numbers, from 1, by what was odd about each line."""

    blank: list[int] = field(default_factory=list)
    empty: list[int] = field(default_factory=list)  # those of the blank lines that lack even a separator
    notes: dict[int, str] = field(default_factory=dict)  # comments and footnotes, each with the start of its text
    repeated_headers: list[int] = field(default_factory=list)
    short: list[int] = field(default_factory=list)  # rows with too few cells
    multiline: list[int] = field(default_factory=list)  # rows with a line break in a quoted cell

    def notices(self) -> Iterator[str]:
        if self.blank:
            yield tr("Blank lines were skipped ({lines}).", lines=on_lines(self.blank))
        if self.notes:
            note_lines = sorted(self.notes)
            first_note = self.notes[note_lines[0]]
            yield tr(
                "Comments were skipped on {lines}, starting with “{text}”.", lines=on_lines(note_lines), text=first_note
            )
        if self.repeated_headers:
            yield tr("The repeated header on {lines} was skipped.", lines=on_lines(self.repeated_headers))
        short_rows = sorted(set(self.short).difference(self.notes, self.repeated_headers))
        if short_rows:
            yield tr(
                "There are too few cells on {lines}, so the last columns count as missing there. "
                "Check that no cell was left out further left.",
                lines=on_lines(short_rows),
            )
        if self.multiline:
            yield tr(
                "A cell in quotation marks contains a line break on {lines}. Check that no closing quotation mark is "
                "missing.",
                lines=on_lines(self.multiline),
            )
