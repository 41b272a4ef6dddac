"""Where the table starts, and which line names its columns. Settled on the first records."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise, takewhile

from tricover import progress
from tricover.errors import InputError
from tricover.reading.dialect import COMMENT, Dialect, Record, find_dialect, first_records, head_lines, usual_length
from tricover.reading.footnotes import NOTE_LABEL
from tricover.reading.phrases import brief, on_lines
from tricover.reading.source import SPARE_LINES, Source
from tricover.settings.reading import Reading
from tricover.table import limits
from tricover.table.dates import looks_like_date
from tricover.table.numbers import MISSING_LEVELS, NO_VALUE, is_missing_number, is_number, number
from tricover.table.table import Table, name_key
from tricover.text import tr

_TOP_RECORDS = 100  # the header is looked for among these
_MOST_TITLE_LINES = 20
_MOST_FULL_TITLES = 4  # more lines that fill the table's width are a table of their own
_NAMES_OR_UNITS = {
    "year",
    "month",
    "week",
    "day",
    "hour",
    "minute",
    "second",
    "unit",
    "point",
    "count",
    "percent",
    "年",
}
_THOUSANDS_IN_PROSE = re.compile(r" \d{1,3},\d{3} [a-z]")
_CAPITALISED_PLURAL = re.compile(r"[A-Z][a-z]{2,}s")
_USUAL_NAMES = {"class", "label", "target", "y", "outcome", "id", "name", "类别", "類別"}
_UNIT = re.compile(
    r"[(\[].*[)\]]|[$€£¥%‰]|°.?|[kmcµμnd]?(m|g|l|s|w|wh|v|j|pa|hz|mol)[23]?(/\w+)?|mmhg|bpm|ppm|eur|usd|gbp|cny|rmb"
    r"|(year|yr|month|week|day|hour|minute|second|unit|dollar|euro|point|lb)s?|h|min|percent|pct|count|元|岁|歲|年"
)
_TYPE = re.compile(r"-*|text|string|str|category|categorical|nominal|discrete|label|class|code|name|n/a|date|yyyy.*")


@dataclass
class Layout:
    dialect: Dialect
    header_line: int  # 0 if there is none
    header: list[str]
    first_line: int  # of the data
    width: int  # cells in a row; those past the header's end must be empty
    sample: list[Counter[str]]  # for each column, its first cells
    notices: list[str]

    def settled(self, reading: Reading, source: Source) -> Reading:
        """The reading with the choices that were made."""
        found = {"separator": self.dialect.separator, "quote": self.dialect.quote, "header_row": self.header_line}
        return reading.changed(encoding=source.encoding, sheet=source.sheet, **found)


class _Columns:
    """What the columns hold, against which a record near the top is judged."""

    def __init__(self, records: list[Record], lines: list[str], separator: str) -> None:
        self.lines = lines
        self.separator = separator
        self.width = usual_length(records)
        self.rows = [record for record in records if len(record.cells) == self.width]
        self.used = max(record.length for record in self.rows)  # a separator may end each line
        body = self.rows[min(len(self.rows) // 2, 5) :]
        self.counts = _counted(self.rows, self.width)
        self.numeric = [_mostly_numbers(cells) for cells in _counted(body[:200], self.width)]

    def is_sparse(self, record: Record) -> bool:
        """Like a title or a line of export details."""
        short = record.filled <= 2 and (record.length < self.used or record.cells[0].endswith(":"))
        return short or record.filled <= self.used / 2

    def fits(self, record: Record) -> bool:
        return len(record.cells) == self.width or record.length == self.used

    def among_numbers(self, record: Record) -> list[str]:
        cells = zip(record.cells, self.numeric, strict=False)
        return [cell for cell, numeric in cells if numeric and not is_missing_number(cell)]

    def is_data(self, record: Record) -> bool:
        """Each cell votes: a number or a level seen again is data, and a word above numbers is a name."""
        twins = sum(row.cells == record.cells for row in self.rows)
        values = self.among_numbers(record)
        numbers = [cell for cell in values if _is_value(cell)]
        words = [cell for cell in values if not _is_value(cell) and name_key(cell) not in NO_VALUE]
        known, new = 0, []
        for cell, numeric, counts in zip(record.cells, self.numeric, self.counts, strict=False):
            if not numeric and cell not in MISSING_LEVELS:
                if counts[cell] > twins or twins > max(2, len(self.rows) / 5):
                    known += 1
                elif len(counts) <= len(self.rows) / 2 + 1 or name_key(cell) in _USUAL_NAMES:
                    new.append(name_key(cell))
        if not known and len(self.rows) > 1 and self._numbers_are_names(record, numbers, new):
            return False
        return len(numbers) + known > len(words) + len(new) / 2 or (bool(numbers) and not words)

    def _numbers_are_names(self, record: Record, numbers: list[str], new: list[str]) -> bool:
        """Headers such as `0,1,2,class`, `region,2023,2024` and `variety,900,902,904`."""
        if _USUAL_NAMES.intersection(new) and len(set(record.cells)) == len(record.cells):
            return True
        values = list(map(number, numbers))
        if len(values) < 2 or sorted(set(values)) not in (values, values[::-1]):
            return False
        others = [list(map(number, self.among_numbers(row))) for row in self.rows[:50] if row.cells != record.cells]
        steps = _steps(values)
        even = len(steps) == 1 and steps not in map(_steps, others)
        apart = not any(min(row) <= value <= max(row) for row in others if row for value in (values[0], values[-1]))
        years = 1900 <= min(values) <= max(values) <= 2100
        if len(others) > 4 and len(values) > (2 if new or years else 4) and (apart or even):
            return True
        counts_up = even and steps == {1} and (bool(new) or values[0] != 0 or len(values) > 2)
        return counts_up and (values[0] == 0 or years or len(values) > 4)

    def is_second_header(self, record: Record, units_only: bool = False) -> bool:
        """Units, or else labels or types above every column of numbers, and nothing that a row holds."""
        words = [name_key(cell) for cell in self.among_numbers(record)]
        if set(record.cells) <= {"-", ""}:
            return True  # no column has a unit
        cells = zip(record.cells, self.numeric, self.counts, strict=False)
        others = {name_key(cell): counts[cell] for cell, numeric, counts in cells if cell.strip("-") and not numeric}
        if any(_is_value(word) or word in NO_VALUE for word in words):
            return False
        new = len(self.rows) > 4 and all(count <= 1 for count in others.values())
        if any(map(_UNIT.fullmatch, words)):
            return new or all(_TYPE.fullmatch(key) or _UNIT.fullmatch(key) for key in others)
        plenty = len(" ".join(words).split()) > 1 and len(words) == sum(self.numeric) and len(self.rows) > 4
        return not units_only and plenty and (new or all(map(_TYPE.fullmatch, others)))

    def holds_units(self, record: Record) -> bool:
        """Whether it is a line of units, and not of names such as Month and Count, which could be either."""
        if not self.is_second_header(record, units_only=True):
            return False
        cells = self.among_numbers(record)
        units = [cell for cell in cells if _UNIT.fullmatch(name_key(cell)) and name_key(cell) not in _NAMES_OR_UNITS]
        if len(units) == len(cells):
            return True
        return any(not _CAPITALISED_PLURAL.fullmatch(unit) for unit in units)

    def is_clear_header(self, record: Record) -> bool:
        """Whether it gives every column a name of its own, and no row of data could look like it."""
        names = set(record.cells) - {""}
        if len(names) < self.used or not self.fits(record) or COMMENT.match(record.cells[0]):
            return False
        if any(map(_is_value, names)) or self.is_data(record) or self.holds_units(record):
            return False
        twins = sum(row.cells == record.cells for row in self.rows)
        pairs = list(zip(record.cells[: self.used], self.counts, strict=False))
        if any(counts[cell] > twins for cell, counts in pairs):
            return False
        if any(self.numeric):
            words = [cell for cell in self.among_numbers(record) if name_key(cell) not in NO_VALUE]
            return len(words) == sum(self.numeric)
        # With no numbers to stand above, a new name stands out only in a column whose values repeat.
        return all(len(counts) <= len(self.rows) / 2 + 1 for _, counts in pairs)


def find_layout(source: Source, reading: Reading, training: Table | None = None, names: Iterable[str] = ()) -> Layout:
    """A file of new cases is expected to resemble its `training` table, and may also hold these other `names`."""
    lines = head_lines(source)
    dialect = find_dialect(source, lines, reading, training.reading if training else None)
    gaps = min((line.count(dialect.separator) for line in lines[-3:] if '"' not in line), default=0)
    limits.check_shape(source.name, 0, gaps)
    if not (records := first_records(source.name, lines, dialect)):
        raise InputError(tr("{file} is empty, or starts with thousands of blank lines.", file=source.name))
    limits.check_shape(source.name, source.lines - SPARE_LINES, usual_length(records))

    header = next((record for record in records if record.line == reading.header_row), None)
    if reading.header_row and not header:
        said = {"line": reading.header_row, "file": source.name}
        raise InputError(
            tr("Line {line} of {file} holds no column names. Set another header row, or 0 for none.", **said)
        )
    columns = _Columns(
        [record for record in records if record.line >= (reading.header_row or 0)], lines, dialect.separator
    )
    if reading.header_row is None:
        header = _sister_header(records, columns, training, names) if training else _find_header(records, columns)
    layout = _arrange(dialect, records, columns, header)
    limits.check_shape(source.name, source.lines - SPARE_LINES, layout.width)
    if dialect.declared:
        layout.notices.insert(0, tr("Skipped line 1, which only names the separator."))
    if reading.header_row is None and header is None:
        layout.notices.append(tr("Found no header. If line {line} is one, set the header row.", line=layout.first_line))
    elif reading.header_row is None and header and any(map(is_number, header.cells)):
        layout.notices.append(
            tr("Took line {line} for the header. If it is data, set the header row to 0.", line=header.line)
        )
    return layout


def _find_header(records: list[Record], columns: _Columns) -> Record | None:
    """The fullest record above the first row of data."""
    records = _below_titles(records, columns)
    above: list[Record] = []
    for record in records[:_TOP_RECORDS]:
        if COMMENT.match(record.cells[0]):
            record = _uncommented(record, columns)
            if columns.fits(record) and not columns.is_sparse(record) and not columns.is_data(record):
                above.append(record)
        elif columns.is_sparse(record):
            named = len(record.cells) == columns.width and record.length > 1
            one_too_few = record.filled == len(record.cells) == columns.width - 1 > 1
            if (named or one_too_few or record.filled > 2) and not _is_detail(record) and not columns.is_data(record):
                above.append(record)
        elif not columns.is_data(record):
            above.append(record)
        elif columns.fits(record) or any(map(columns.fits, above)):
            break
    if not above:
        return records[0] if columns.width == 1 and not columns.is_data(records[0]) else None

    def rank(record: Record) -> tuple[float, ...]:
        # Of two rows of words above numbers, the one that repeats itself or has gaps names groups of columns.
        is_units = record is not above[0] and columns.holds_units(record)
        names = columns.among_numbers(record) and not is_units
        distinct = len(set(record.cells) - {""}) + (not record.cells[0]) / 2 if names else 0
        # A title with commas stands apart from the rows, and like a line of labels it is wordier than names are.
        adjoins = above[-1].line - record.line == sum(map(columns.fits, above[above.index(record) + 1 :]))
        wordy = columns.lines[record.line - 1].count(" ") > record.filled / 2
        fits = not columns.is_sparse(record), columns.fits(record), not COMMENT.match(record.cells[0])
        return *fits, distinct, adjoins, bool(names) and not wordy

    return max(above, key=rank)


def _below_titles(records: list[Record], columns: _Columns) -> list[Record]:
    """Drop the titles above a clear header. With a separator in it, a title can pass for the header or for a row."""
    start = 0
    for index, header in enumerate(records[1:_MOST_TITLE_LINES], 1):
        full_lines = [record for record in records[:index] if not columns.is_sparse(record)]
        if len(full_lines) > _MOST_FULL_TITLES:
            break
        if not full_lines or not columns.is_clear_header(header):
            continue
        if all(_is_title_above(record, header, records, columns) for record in full_lines):
            start = index
    return records[start:]


def _is_title_above(record: Record, header: Record, records: list[Record], columns: _Columns) -> bool:
    """Whether a line that fills the table's width is written as prose, or stands apart from the header."""
    if record.cells == header.cells or _is_value(record.cells[0]):
        return False
    line = columns.lines[record.line - 1]
    spaced = columns.separator + " "
    is_punctuated = spaced in line and spaced not in columns.lines[header.line - 1]
    lists_variables = all(cell.isidentifier() and cell.islower() for cell in record.cells if cell)
    splits_number = " " in record.cells[0] and _THOUSANDS_IN_PROSE.search(line)
    if (
        (is_punctuated and not lists_variables)
        or splits_number
        or NOTE_LABEL.match(line)
        or record.cells[0].endswith(":")
    ):
        return True
    values = sum(map(_is_value, record.cells))
    if values > 1:
        return False
    if values and " " in record.cells[0]:
        return True
    full_lines = {row.line for row in records[:_TOP_RECORDS] if not columns.is_sparse(row)}
    is_double_spaced = header.line + 1 not in full_lines
    return not is_double_spaced and not full_lines.issuperset(range(record.line, header.line))


def _is_detail(record: Record) -> bool:
    """A line such as `Exported:,2024-05-01`."""
    return record.cells[0].endswith(":") or any(map(_is_value, record.cells))


def _uncommented(record: Record, columns: _Columns) -> Record:
    """`# a b c` has a cell too many when blanks are the separator."""
    if record.cells[0] == "#" and len(record.cells) == columns.width + 1:
        return Record(record.line, [f"# {record.cells[1]}", *record.cells[2:]])
    return record


def _sister_header(records: list[Record], columns: _Columns, training: Table, others: Iterable[str]) -> Record | None:
    """The names that are expected settle the header, so that a file of one row needs no other evidence."""
    names = set(map(name_key, [*(column.name for column in training.columns), *others]))
    levels = {name_key(level) for column in training.columns for level in column.levels[:200]}

    def named(record: Record) -> int:
        keys = set(map(name_key, record.cells))
        return len(keys & names) if (keys & names) - levels else 0

    best = max(records[:_TOP_RECORDS], key=named)
    if named(best) * 2 > min(best.filled, len(training.columns)) and not columns.is_sparse(best):
        return best
    header = _find_header(records, columns)
    if header and training.reading.header_row == 0:
        is_case = any(_is_value(cell) or name_key(cell) in levels for cell in header.cells)
        return None if is_case or len(records) == 1 else header
    return header


def _arrange(dialect: Dialect, records: list[Record], columns: _Columns, header: Record | None) -> Layout:
    notices, names, width = [], [], columns.width
    if header is None:
        start = next((record for record in records if not _is_title(record, columns)), records[0]).line
        first_line = start
    else:
        start, first_line = header.line, header.line + 1 + sum(cell.count("\n") for cell in header.cells)
        names = header.cells[: max(header.length, width)]
        names[0] = re.sub(r"^# (?!of )", "", names[0])
        below = [record for record in records if record.line > start]
        width = max(len(names), usual_length(below) if len(below) > 1 else 0)
        if width == len(names) + 1 and _has_row_names(below, width, dialect, columns.lines):
            names.insert(0, "")
            notices.append(tr("The header has one name too few, so the first column is taken to label the rows."))
        for record in takewhile(columns.is_second_header, below[:-1][:3]):
            first_line = below[below.index(record) + 1].line
            said = {"line": record.line, "text": brief(", ".join(filter(None, record.cells)))}
            notices.append(tr("Skipped line {line}, which holds units or labels: “{text}”.", **said))
    if titles := [record for record in records if record.line < start]:
        said = {"lines": on_lines([record.line for record in titles]), "text": brief(" ".join(titles[0].cells))}
        notices.insert(
            0, tr("Skipped {lines} above the table: “{text}”. To start elsewhere, set the header row.", **said)
        )
    sample = _counted([record for record in records if record.line >= first_line and len(record.cells) == width], width)
    return Layout(dialect, start if header else 0, names, first_line, width, sample, notices)


def _is_title(record: Record, columns: _Columns) -> bool:
    """In a file with no header, only a line that cannot be a row."""
    if len(record.cells) == columns.width:
        return record.length == 1 < columns.width and columns.numeric[0] and is_prose(record.cells[0])
    return bool(COMMENT.match(record.cells[0])) or (columns.is_sparse(record) and not is_number(record.cells[0]))


def is_prose(cell: str) -> bool:
    return (" " in cell or ":" in cell or cell.startswith("```")) and not _is_value(cell)


def _has_row_names(records: list[Record], width: int, dialect: Dialect, lines: list[str]) -> bool:
    """R writes a label before each row, and no name above the labels."""
    labels = {record.cells[0] for record in records}
    # Between commas, an extra cell may also be the second half of a number with a decimal comma.
    first = lines[records[0].line - 1]
    unmistaken = dialect.separator != "," or not first[:1].isdigit() or bool(re.search(r"\d\.\d", first))
    return unmistaken and len(labels) == len(records) and any(record.length == width for record in records[:2])


def _counted(records: list[Record], width: int) -> list[Counter[str]]:
    columns = zip(*(record.cells for record in records), strict=True)
    return [Counter(cells) for cells in columns] or [Counter() for _ in range(width)]


def _is_value(cell: str) -> bool:
    return cell.isdecimal() or is_number(cell) or looks_like_date(cell)


def _mostly_numbers(cells: Counter[str]) -> bool:
    progress.advance()
    numbers = sum(count for cell, count in cells.items() if _is_value(cell))
    return numbers > 0 and 2 * numbers >= sum(count for cell, count in cells.items() if not is_missing_number(cell))


def _steps(values: list[float]) -> set[float]:
    return {round(after - before, 9) for before, after in pairwise(values)}
