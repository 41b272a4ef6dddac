"""Finding a file's separator, quotation mark and escape character.

The candidates for the separator are the marks that occur evenly on the first lines. Where that leaves a choice, the
sample is split in each way, and the way with the most regular rows and the cleanest cells wins.
"""

import csv
import re
from collections import Counter
from itertools import dropwhile, islice, product
from statistics import mode

from tricover.errors import InputError
from tricover.reading.records import BLANKS, COMMENT, Dialect, csv_rows
from tricover.reading.source import Source
from tricover.settings.reading import Reading
from tricover.table.numbers import is_number
from tricover.text import tr

_SEPARATORS = "\t;|,"  # a tie goes to the earlier one, since that is less likely to be part of a cell
_COUNTED_LINES = 100
_SCORED_LINES = 30  # the last of the counted lines, which lie below any titles
_SCORED_CHARACTERS = 2000  # of each line
_MOST_LINES_WITHOUT_SEPARATOR = 0.6  # as a share; above a short table, titles may outnumber the rows
_LEAST_LINES_WITH_USUAL_BLANKS = 0.7  # as a share

_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*', re.IGNORECASE)
_DOUBLE_QUOTED_CELL = re.compile(r'(?<![^\n,;|\t ])"(?:[^"]++|"")*+"')
_SINGLE_QUOTED_CELL = re.compile(r"(?m)(?:^|[,;|\t ])'[^'\n]*'(?:$|[,;|\t ])")


def find_dialect(source: Source, lines: list[str], reading: Reading, training: Reading | None = None) -> Dialect:
    """Return the dialect of these first lines. Whatever `reading` sets is taken as it is.

    For a file of new cases, `training` tells how the training file was read. The same dialect is then preferred.
    """
    if source.sheet:  # a sheet arrives as standard CSV
        return Dialect()
    declaration = _SEPARATOR_LINE.fullmatch(lines[0]) if lines else None
    separator = reading.separator
    if declaration:
        lines = lines[1:]
        separator = separator or declaration[1]
    table_lines = (line for line in lines if line.strip() and not COMMENT.match(line))
    counted_lines = list(islice(table_lines, _COUNTED_LINES))

    if separator:
        _check_separator(separator)
        separators = [separator]
    else:
        separators = _candidate_separators(counted_lines, training)
    sample = "\n".join(line[:_SCORED_CHARACTERS] for line in counted_lines[-_SCORED_LINES:]) + "\n"
    dialect = _most_consistent_dialect(sample, separators)
    quote = _settled_quote(dialect, sample, reading, training)
    return dialect._replace(quote=quote, declared=declaration is not None)


def _check_separator(separator: str) -> None:
    if len(separator) != 1 or not separator.isascii() or separator.isalnum() or separator in "\"'\r\n\0":
        raise InputError(
            tr("The separator cannot be {mark}. Use one character, such as a comma.", mark=repr(separator))
        )


def _candidate_separators(lines: list[str], training: Reading | None) -> list[str]:
    """Return the marks that could separate the cells, the likeliest first."""
    candidates = _evenly_used_marks(lines)
    if training is not None and training.separator not in (None, BLANKS) and candidates == [BLANKS]:
        is_one_name = len(lines[0].split()) == 1
        if is_one_name:  # the blanks part the words of a single column of texts
            candidates = []
    if training is not None and training.separator in candidates:
        # Tabs, or semicolons beside commas, show that the file was saved in another way than the training file.
        has_tabs = candidates[0] == "\t"
        has_decimal_commas = training.separator == "," and ";" in candidates
        if not has_tabs and not has_decimal_commas:
            return [training.separator]
    return candidates or [","]


def _evenly_used_marks(lines: list[str]) -> list[str]:
    """Return the marks that occur equally often on every line, or else all that occur on many of the lines."""
    unquoted_lines = _DOUBLE_QUOTED_CELL.sub("x", "\n".join(lines)).split("\n")
    counts_by_mark = _frequent_marks(unquoted_lines)
    even_marks = [mark for mark, counts in counts_by_mark.items() if len(set(counts)) == 1]
    if even_marks == [BLANKS]:
        # A title has blanks too, so a mark that is even on the lines below it stays a candidate.
        even_marks = [mark for mark, counts in counts_by_mark.items() if _is_even_below_titles(counts)]
    return even_marks or list(counts_by_mark)


def _frequent_marks(lines: list[str]) -> dict[str, list[int]]:
    """Return each mark that occurs on many of the lines, with its count on each line."""
    counts_by_mark = {}
    for mark in _SEPARATORS:
        counts = [line.count(mark) for line in lines]
        if counts.count(0) <= _MOST_LINES_WITHOUT_SEPARATOR * len(lines):
            counts_by_mark[mark] = counts

    # Blanks are mostly padding or parts of cells, so they count only where the first line has no other separator.
    if any(mark in lines[0] for mark in counts_by_mark):
        return counts_by_mark
    gap_counts = [len(line.split()) - 1 for line in lines]
    usual_gaps = mode(gap_counts)
    if usual_gaps > 0 and gap_counts.count(usual_gaps) >= _LEAST_LINES_WITH_USUAL_BLANKS * len(lines):
        counts_by_mark[BLANKS] = gap_counts
    return counts_by_mark


def _is_even_below_titles(counts: list[int]) -> bool:
    return len(set(dropwhile(lambda count: count == 0, counts))) == 1


def _settled_quote(dialect: Dialect, sample: str, reading: Reading, training: Reading | None) -> str:
    """Return the quotation mark that the user set, or else that of the training file, or else the one found."""
    if reading.quote is not None:
        return reading.quote
    if training is None or training.quote is None or training.separator != dialect.separator:
        return dialect.quote
    if training.quote and '"' in sample:  # a spreadsheet may have saved the file again with its own quotes
        return dialect.quote
    return training.quote


def _most_consistent_dialect(sample: str, separators: list[str]) -> Dialect:
    """Return the dialect that splits the sample best. A tie goes to the earlier separator and to plain quoting."""
    quotes = ['"']
    if _SINGLE_QUOTED_CELL.search(sample):
        quotes.append("'")
    escapes = [""]
    if any("\\" + quote in sample for quote in quotes):
        escapes.append("\\")
    candidates = [Dialect(*marks) for marks in product(separators, quotes, escapes)]
    if len(candidates) == 1:
        return candidates[0]
    return max(candidates, key=lambda dialect: _consistency(sample, dialect, separators))


def _consistency(sample: str, dialect: Dialect, separators: list[str]) -> float:
    """Return the share of rows that have the commonest width, times the share of cells that are cleanly split."""
    rows = _strict_rows(sample, dialect)
    width_counts = Counter(len(row) for row in rows if row)
    if not width_counts:
        return 0.0
    regular_rows = max(width_counts.values())
    # Blanks are common inside cells, so they are no sign of a wrong split.
    rival_separators = set(separators) - {dialect.separator, BLANKS}
    cells = [cell.strip() for row in rows for cell in row]
    clean_cells = sum(_is_cleanly_split(cell, rival_separators) for cell in cells)
    return regular_rows / len(rows) * clean_cells / len(cells)


def _strict_rows(sample: str, dialect: Dialect) -> list[list[str]]:
    """Return the sample's rows. A row whose quotation marks do not pair up is given with no cells."""
    reader = csv_rows(sample.splitlines(), dialect, strict=True)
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
