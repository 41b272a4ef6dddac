"""The first records of a file, and the separator that splits them."""

import csv
import re
from collections import Counter
from itertools import islice
from typing import NamedTuple

from tricover.errors import InputError
from tricover.text import tr

SEPARATORS = ("\t", ";", "|", ",")  # a tie goes to the one that is less likely to be part of a cell
COMMENT = re.compile(r"#(\s|#|$)|//\s|```")
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*', re.IGNORECASE)
HEAD_LINES = 2000
_HEAD_BYTES = 400_000


class Record(NamedTuple):
    line: int
    cells: list[str]  # without padding

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")

    @property
    def length(self) -> int:
        """The number of cells up to the last one that is filled."""
        return next((at for at in range(len(self.cells), 0, -1) if self.cells[at - 1]), 0)


def head_lines(block: bytes) -> list[str]:
    end = block.find(b"\n", _HEAD_BYTES)
    lines = (block if end < 0 else block[: end + 1]).split(b"\n", HEAD_LINES)[:-1]
    return [line.decode() for line in (lines if len(lines) >= 8 else block.split(b"\n", 8)[:-1])]


def single_spaced(block: bytes) -> bytes:
    """Lines whose cells were aligned with any run of blanks, now with one space between cells."""
    return b"\n".join([b" ".join(line.split()) for line in block.split(b"\n")])


def split(lines: list[str], separator: str) -> list[Record]:
    """The records that are not blank, up to the first that cannot be split. The parser reports that one."""
    texts = (single_spaced(line.encode()).decode() for line in lines) if separator == " " else lines
    reader = csv.reader((text + "\n" for text in texts), delimiter=separator, skipinitialspace=True)
    records, line = [], 1
    try:
        for cells in reader:
            record = Record(line, list(map(str.strip, cells)))
            if record.filled:
                records.append(record)
            line = reader.line_num + 1
    except csv.Error:
        pass
    return records


def usual_length(records: list[Record]) -> tuple[int, float]:
    """The commonest number of cells, and the share of the records that have it. Titles and notes do not count."""
    rows = [record for record in records if not COMMENT.match(record.cells[0])] or records
    lengths = Counter(len(record.cells) for record in rows)
    if len(lengths) > 1 and lengths[1] <= 20 and len(rows[-1].cells) + len(rows[len(rows) // 2].cells) > 2:
        lengths.pop(1, None)
    length = max(lengths, key=lambda length: (lengths[length], length), default=0)
    return length, lengths[length] / max(len(rows), 1)


def declared_separator(lines: list[str]) -> str | None:
    """What a first line such as `sep=;` tells Excel."""
    match = _SEPARATOR_LINE.fullmatch(lines[0]) if lines else None
    return match[1] if match else None


def find_separator(lines: list[str], likely: str | None = None, likely_length: int = 0) -> str:
    """The separator that gives most lines the same number of cells. `likely` is the one of a template file."""
    rows = (line for line in lines if line.strip() and not COMMENT.match(line))
    first = list(islice(rows, 100)) or lines[:100]
    fits = {mark: usual_length(split(first, mark)) for mark in (*SEPARATORS, " ", likely or ",")}
    shares = {mark: share if length > 1 else 0.0 for mark, (length, share) in fits.items()}
    if likely and shares[likely] > 0.5 and abs(fits[likely][0] - likely_length) <= 1:
        return likely
    best = max(SEPARATORS, key=lambda mark: (shares[mark], fits[mark][0] > 2 or mark == ";"))
    # Blanks are mostly padding or parts of cells, so they count only where no other separator fits.
    if shares[" "] >= 0.7 and (shares[best] < 0.4 or (shares[" "] == 1 > shares[best] and best not in first[0])):
        return " "
    return best if shares[best] >= 0.2 else ","


def checked_separator(separator: str) -> str:
    if len(separator) != 1 or not separator.isascii() or separator.isalnum() or separator in '"\r\n\0':
        raise InputError(
            tr(
                "The separator cannot be {separator}. Use one character, such as a comma, semicolon, tab or space.",
                separator=repr(separator),
            )
        )
    return separator
