"""Where the table starts, and which line names its columns. Settled on the first records."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise

from tricover import progress
from tricover.errors import InputError
from tricover.reading import dialect
from tricover.reading.dialect import COMMENT, Record
from tricover.reading.phrases import brief, on_lines
from tricover.reading.source import SPARE_LINES, Source
from tricover.settings.reading import Reading
from tricover.table import limits
from tricover.table.dates import looks_like_date
from tricover.table.numbers import MISSING_LEVELS, is_missing_number, is_number
from tricover.table.table import Table, name_key
from tricover.text import tr

_TOP_RECORDS = 100  # the header is looked for among these
_USUAL_NAMES = {"class", "label", "target", "y", "outcome", "id", "name", "类别", "類別"}
_NO_VALUE = {"unknown", "missing", "none", "error", "tbd", "pending", "refused"}
_UNIT = re.compile(
    r"[(\[].*[)\]]|[$€£¥%‰]|°.?|[kmcµμnd]?(m|g|l|s|w|wh|v|j|pa|hz|mol)[23]?(/\w+)?|mmhg|bpm|ppm|eur|usd|gbp|cny|rmb"
    r"|(year|yr|month|week|day|hour|minute|second|unit|dollar|euro|point|lb)s?|h|min|percent|pct|count|元|岁|歲|年"
)
_TYPE = re.compile(r"-*|text|string|str|category|categorical|nominal|discrete|label|class|code|name|n/a|date|yyyy.*")


@dataclass
class Layout:
    separator: str
    header_line: int  # 0 if there is none
    header: list[str]
    first_line: int  # of the data
    width: int  # cells in a row; those past the header's end must be empty
    numeric: list[bool]  # for each column, whether its first cells are numbers or dates
    sample: list[Counter[str]]  # for each column, its first cells
    notices: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Template:
    """A table read earlier, which this file is expected to resemble."""

    table: Table
    names: frozenset[str]  # keys of the names that the header may hold


class _Columns:
    """What the columns hold, against which a record near the top is judged."""

    def __init__(self, records: list[Record]) -> None:
        self.width = dialect.usual_length(records)[0]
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
        words = [cell for cell in values if not _is_value(cell) and name_key(cell) not in _NO_VALUE]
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
        """Headers such as `0,1,2,class` and `region,2023,2024`."""
        if _USUAL_NAMES.intersection(new) and len(set(record.cells)) == len(record.cells):
            return True
        if len(numbers) < (2 if new or numbers[:1] != ["0"] else 3) or not _counts_up(numbers):
            return False
        counting_rows = sum(_counts_up(self.among_numbers(row)) for row in self.rows[:50] if row.cells != record.cells)
        return not counting_rows and (numbers[0] == "0" or 1900 <= int(numbers[0]) <= 2100 or len(numbers) > 4)

    def is_units(self, record: Record) -> bool:
        words = [name_key(cell) for cell in self.among_numbers(record)]
        if set(record.cells) <= {"-", ""}:
            return True  # no column has a unit
        if not words or any(_is_value(word) or word in _NO_VALUE for word in words):
            return False
        others = [
            (name_key(cell), counts[cell])
            for cell, numeric, counts in zip(record.cells, self.numeric, self.counts, strict=False)
            if cell and not numeric
        ]
        if any(_UNIT.fullmatch(word) for word in words):
            return all(count <= 1 or key == "-" for key, count in others) and (
                len(self.rows) > 4 or all(_TYPE.fullmatch(key) or _UNIT.fullmatch(key) for key, _ in others)
            )
        return len(self.rows) > 4 and len(words) > 1 and all(_TYPE.fullmatch(key) for key, _ in others)


def find_layout(source: Source, reading: Reading, template: Template | None = None) -> Layout:
    blocks = source.blocks()
    lines = dialect.head_lines(next(blocks, b""))
    blocks.close()
    declared = dialect.declared_separator(lines)
    if declared:
        lines[0] = ""
    like = (template.table.reading.separator, len(template.table.columns)) if template else ()
    separator = "," if source.sheet else reading.separator or declared or dialect.find_separator(lines, *like)
    separator = dialect.checked_separator(separator)
    limits.check_shape(
        source.name, 0, min((line.count(separator) for line in lines[-3:] if '"' not in line), default=0)
    )
    records = dialect.split(lines, separator)
    if not records:
        if any(len(line) > limits.MAX_CELL_LENGTH for line in lines) or any('"' in line.strip('",') for line in lines):
            raise limits.long_cell(source.name, 1)
        if len(lines) >= dialect.HEAD_LINES:
            raise InputError(tr("{file} starts with thousands of blank lines. Remove them.", file=source.name))
        raise InputError(tr("{file} is empty: it has no rows. Check that it was saved completely.", file=source.name))
    limits.check_shape(source.name, source.lines - SPARE_LINES, dialect.usual_length(records)[0])

    header = None
    if reading.header_row:
        header = _header_on(reading.header_row, records, source.name)
    columns = _Columns([record for record in records if record.line >= (reading.header_row or 0)])
    if reading.header_row is None:
        header = _sister_header(records, columns, template) if template else _find_header(records, columns)
    layout = _arrange(separator, records, columns, header)
    limits.check_shape(source.name, source.lines - SPARE_LINES, layout.width)
    if declared:
        layout.notices.insert(0, tr("Skipped line 1, which only names the separator."))
    if header and reading.header_row is None and any(map(is_number, header.cells)):
        layout.notices.append(
            tr("Took line {line} for the header. If it is a row of data, set the header row to 0.", line=header.line)
        )
    if header is None and reading.header_row is None:
        layout.notices.append(
            tr(
                "Found no header, so the columns are named by position. If line {line} names them, set the header row.",
                line=layout.first_line,
            )
        )
    return layout


def _header_on(line: int, records: list[Record], file: str) -> Record:
    for record in records:
        if record.line == line:
            return record
    raise InputError(
        tr("Line {line} of {file} holds no column names. Set another header row, or 0 for none.", line=line, file=file)
    )


def _find_header(records: list[Record], columns: _Columns) -> Record | None:
    """The fullest record above the first row of data."""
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

    def rank(record: Record) -> tuple[bool, bool, bool, float]:
        # Of two rows of words above numbers, the one that repeats itself or has gaps names groups of columns.
        names = columns.among_numbers(record) and not (record is not above[0] and columns.is_units(record))
        distinct = len(set(record.cells) - {""}) + (not record.cells[0]) / 2 if names else 0
        return not columns.is_sparse(record), columns.fits(record), not COMMENT.match(record.cells[0]), distinct

    return max(above, key=rank)


def _is_detail(record: Record) -> bool:
    """A line such as `Exported:,2024-05-01`."""
    return record.cells[0].endswith(":") or any(map(_is_value, record.cells))


def _uncommented(record: Record, columns: _Columns) -> Record:
    """`# a b c` has a cell too many when blanks are the separator."""
    if record.cells[0] == "#" and len(record.cells) == columns.width + 1:
        return Record(record.line, [f"# {record.cells[1]}", *record.cells[2:]])
    return record


def _sister_header(records: list[Record], columns: _Columns, template: Template) -> Record | None:
    """The names that are expected settle the header, so that a file of one row needs no other evidence."""
    top = records[:_TOP_RECORDS]
    levels = {name_key(level) for column in template.table.columns for level in column.levels[:200]}

    def named(record: Record) -> int:
        keys = set(map(name_key, record.cells))
        return len(keys & template.names) if (keys & template.names) - levels else 0

    best = max(top, key=named)
    if named(best) * 2 > min(best.filled, len(template.table.columns)) and not columns.is_sparse(best):
        return best
    header = _find_header(records, columns)
    if header and template.table.reading.header_row == 0:
        is_case = any(_is_value(cell) or name_key(cell) in levels for cell in header.cells)
        return None if is_case or len(records) == 1 else header
    return header


def _arrange(separator: str, records: list[Record], columns: _Columns, header: Record | None) -> Layout:
    notices, names, width = [], [], columns.width
    if header is None:
        start = next((record for record in records if not _is_title(record, columns)), records[0]).line
        first_line = start
    else:
        start, first_line = header.line, header.line + 1 + sum(cell.count("\n") for cell in header.cells)
        names = header.cells[: max(header.length, width)]
        names[0] = re.sub(r"^# (?!of )", "", names[0])
        below = [record for record in records if record.line > start]
        width = max(len(names), dialect.usual_length(below)[0] if len(below) > 1 else 0)
        if separator != "," and width == len(names) + 1 and _has_row_names(below, width):
            names.insert(0, "")
            notices.append(tr("The header has one name too few, so the first column is taken to label the rows."))
        if len(below) > 1 and columns.is_units(below[0]):
            first_line = below[0].line + 1
            units = brief(", ".join(filter(None, below[0].cells)))
            notices.append(tr("Skipped line {line}, which holds units: “{units}”.", line=below[0].line, units=units))
    if titles := [record for record in records if record.line < start]:
        notices.insert(
            0,
            tr(
                "Skipped {lines} above the table, starting with “{text}”. To start elsewhere, set the header row.",
                lines=on_lines([record.line for record in titles]),
                text=brief(" ".join(titles[0].cells)),
            ),
        )
    numeric = (columns.numeric + [False] * width)[:width]
    sample = _counted([record for record in records if record.line >= first_line and len(record.cells) == width], width)
    return Layout(separator, start if header else 0, names, first_line, width, numeric, sample, notices)


def _is_title(record: Record, columns: _Columns) -> bool:
    """In a file with no header, only a line that cannot be a row."""
    if len(record.cells) == columns.width:
        return record.length == 1 < columns.width and columns.numeric[0] and is_prose(record.cells[0])
    return bool(COMMENT.match(record.cells[0])) or (columns.is_sparse(record) and not is_number(record.cells[0]))


def is_prose(cell: str) -> bool:
    return (" " in cell or ":" in cell or cell.startswith("```")) and not _is_value(cell)


def _has_row_names(records: list[Record], width: int) -> bool:
    """R writes a label before each row, and no name above the labels."""
    labels = {record.cells[0] for record in records}
    return len(labels) == len(records) and any(record.length == width for record in records[:2])


def _counted(records: list[Record], width: int) -> list[Counter[str]]:
    columns = zip(*(record.cells for record in records), strict=True)
    return [Counter(cells) for cells in columns] or [Counter() for _ in range(width)]


def _is_value(cell: str) -> bool:
    return cell.isdecimal() or is_number(cell) or looks_like_date(cell)


def _mostly_numbers(cells: Counter[str]) -> bool:
    progress.advance()
    numbers = sum(count for cell, count in cells.items() if _is_value(cell))
    return numbers > 0 and 2 * numbers >= sum(count for cell, count in cells.items() if not is_missing_number(cell))


def _counts_up(cells: list[str]) -> bool:
    whole = all(cell.isdecimal() and len(cell) < 6 for cell in cells)
    return whole and all(int(after) == int(before) + 1 for before, after in pairwise(cells))
