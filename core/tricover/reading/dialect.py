"""How lines split into cells. `records` is the one place that does it for lines of any shape."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import dropwhile, islice, product
from operator import not_
from statistics import mode
from typing import NamedTuple

from tricover.errors import InputError
from tricover.reading.source import Source
from tricover.settings.reading import Reading
from tricover.table import limits
from tricover.table.numbers import is_number
from tricover.text import tr

SEPARATORS = "\t;|,"
COMMENT = re.compile(r"#(\s|#|$)|//\s|```")
HEAD_LINES = 2000
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*', re.IGNORECASE)
_QUOTED = re.compile(r'(?<![^\n,;|\t ])"(?:[^"]++|"")*+"')
_SINGLE_QUOTED = re.compile(r"(?m)(?:^|[,;|\t ])'[^'\n]*'(?:$|[,;|\t ])")


class Dialect(NamedTuple):
    separator: str = ","
    quote: str = '"'
    escape: str = ""
    declared: bool = False  # by a first line such as `sep=;`


class Record(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")

    @property
    def length(self) -> int:
        """The number of cells up to the last one that is filled."""
        return next((at for at in range(len(self.cells), 0, -1) if self.cells[at - 1]), 0)


def head_lines(source: Source) -> list[str]:
    lines = b"".join(source.blocks[:2]).split(b"\n", HEAD_LINES)[:-1]
    return [line.decode() for line in (lines if len(lines) >= 8 else b"".join(source.blocks[:8]).splitlines())]


def records(file: str, lines: Iterable[str], dialect: Dialect, line: int = 1) -> Iterator[Record]:
    """Takes no more lines than it needs. `line` is the number of the first."""
    taken: list[str] = []

    def fed() -> Iterator[str]:
        for text in lines:
            if not taken and COMMENT.match(text) and text.count(dialect.quote or "\n") % 2:
                text = text.replace(dialect.quote, "”")  # a comment's quotation mark opens no cell
            taken.append((" ".join(text.split()) if dialect.separator == " " else text) + "\n")
            yield taken[-1]

    def split(texts: Iterable[str], strict: bool) -> Iterator[list[str]]:
        marks = {
            "delimiter": dialect.separator,
            "quotechar": dialect.quote or None,
            "escapechar": dialect.escape or None,
        }
        return csv.reader(texts, skipinitialspace=True, strict=strict, **marks)  # type: ignore[arg-type]

    try:
        for cells in split(fed(), strict=False):
            if len(taken) > 1 or (cells and cells[-1].endswith("\n")):
                next(split(taken, strict=True))
            yield Record(line, cells)
            line += len(taken)
            taken.clear()
    except csv.Error as error:
        if "limit" in str(error):
            raise limits.long_cell(file, line) from None
        raise InputError(
            tr(
                "A quotation mark on line {line} of {file} is never closed. Close it or remove it.",
                line=line,
                file=file,
            )
        ) from None


def first_records(file: str, lines: list[str], dialect: Dialect, whole: bool = False) -> list[Record]:
    """Those that are not blank, without padding. Unless the lines are the `whole` file, a fault only ends the list."""
    found = []
    try:
        for line, cells in records(file, lines[dialect.declared :], dialect, 1 + dialect.declared):
            if any(cells := list(map(str.strip, cells))):
                found.append(Record(line, cells))
    except InputError:
        if whole or not found:
            raise
    return found


def usual_length(found: list[Record]) -> int:
    """The commonest number of cells. Titles and notes do not count."""
    rows = [record for record in found if not COMMENT.match(record.cells[0])] or found
    lengths = Counter(len(record.cells) for record in rows)
    if len(lengths) > 1 and lengths[1] <= 20 and len(rows[-1].cells) + len(rows[len(rows) // 2].cells) > 2:
        lengths.pop(1, None)
    return max(lengths, key=lambda length: (lengths[length], length), default=0)


def find_dialect(source: Source, lines: list[str], reading: Reading, like: Reading | None = None) -> Dialect:
    """`like` tells how a file was read that this one is expected to resemble."""
    if source.sheet:
        return Dialect()
    declared = _SEPARATOR_LINE.fullmatch(lines[0]) if lines else None
    rows = list(islice((line for line in lines[bool(declared) :] if line.strip() and not COMMENT.match(line)), 100))
    sample = "\n".join(line[:2000] for line in rows[-30:]) + "\n"
    bare = _QUOTED.sub("x", "\n".join(rows)).split("\n")
    counts = {mark: [line.count(mark) for line in bare] for mark in SEPARATORS}
    marks = [mark for mark, own in counts.items() if own.count(0) <= 0.6 * len(own)]
    # Blanks are mostly padding or parts of cells, so they count only where the first line has no other separator.
    gaps = counts[" "] = [len(line.split()) - 1 for line in bare]
    if mode(gaps) > 0 and gaps.count(mode(gaps)) >= 0.7 * len(gaps) and not any(mark in bare[0] for mark in marks):
        marks.append(" ")
    even = [mark for mark in marks if len(set(counts[mark])) == 1]  # as often on every line
    if even == [" "]:  # a title has blanks too, so the separator of the lines below it stays a candidate
        even = [mark for mark in marks if len(set(dropwhile(not_, counts[mark]))) == 1]
    marks = even or marks
    if given := reading.separator or (declared and declared[1]):
        marks = [given]
    elif like and like.separator in marks and marks[0] != "\t" and (like.separator != "," or ";" not in marks):
        marks = [like.separator]
    separator = (marks or [","])[0]
    if len(separator) != 1 or not separator.isascii() or separator.isalnum() or separator in "\"'\r\n\0":
        raise InputError(
            tr("The separator cannot be {mark}. Use one character, such as a comma.", mark=repr(separator))
        )
    separator, quote, escape, _ = _most_consistent_dialect(sample, marks or [","])
    if like and like.quote is not None and like.separator == separator and '"' not in sample * bool(like.quote):
        quote = like.quote
    return Dialect(separator, quote if reading.quote is None else reading.quote, escape, bool(declared))


def _most_consistent_dialect(sample: str, separators: list[str]) -> Dialect:
    """Return the dialect that splits the sample best. A tie goes to the earlier separator and to plain quoting."""
    quotes = ['"']
    if _SINGLE_QUOTED.search(sample):
        quotes.append("'")
    escapes = [""]
    if any("\\" + quote in sample for quote in quotes):
        escapes.append("\\")
    candidates = [Dialect(*marks) for marks in product(separators, quotes, escapes)]
    if len(candidates) == 1:
        return candidates[0]
    return max(candidates, key=lambda dialect: _consistency(sample, dialect, separators))


def _consistency(sample: str, dialect: Dialect, separators: list[str]) -> float:
    """Return the share of rows that have the commonest length, times the share of cells that are cleanly split."""
    rows = _strict_rows(sample, dialect)
    lengths = Counter(len(row) for row in rows if row)
    if not lengths:
        return 0.0
    regular_rows = max(lengths.values())
    # Blanks are common inside cells, so they are no sign of a wrong split.
    rivals = set(separators) - {dialect.separator, " "}
    cells = [cell.strip() for row in rows for cell in row]
    clean_cells = sum(_is_cleanly_split(cell, rivals) for cell in cells)
    return regular_rows / len(rows) * clean_cells / len(cells)


def _strict_rows(sample: str, dialect: Dialect) -> list[list[str]]:
    """Return the sample's rows. A row whose quotation marks do not pair up is given with no cells."""
    reader = csv.reader(
        sample.splitlines(),
        delimiter=dialect.separator,
        quotechar=dialect.quote,
        escapechar=dialect.escape or None,
        skipinitialspace=True,
        strict=True,
    )
    rows = []
    while True:
        try:
            rows.append(next(reader))
        except csv.Error:
            rows.append([])
        except StopIteration:
            return rows


def _is_cleanly_split(cell: str, rival_separators: set[str]) -> bool:
    """Return whether the cell is free of what a wrong dialect leaves behind: quoting, escapes and separators."""
    if cell.startswith(('"', "'")) or '\\"' in cell:
        return False
    return rival_separators.isdisjoint(cell) or is_number(cell)
