"""The first records of a file. What their columns hold shows whether one of them is data, names or units."""

import re
from collections import Counter
from itertools import pairwise

from tricover import progress
from tricover.reading.records import Record, usual_width
from tricover.table.moments import looks_like_date
from tricover.table.numbers import MISSING_LEVELS, NO_VALUE, is_missing_number, is_number, parse_number
from tricover.table.table import name_key

_MOST_SKIPPED_TOP_ROWS = 5  # these may be headers, so they have no say in which columns hold numbers
_SAMPLED_ROWS = 200
_COMPARED_ROWS = 50
_FEW_ROWS = 4  # with no more, a cell that occurs only once is nothing unusual
_FIRST_YEAR = 1900
_LAST_YEAR = 2100

# These are matched against `name_key`s.
_USUAL_NAMES = {"class", "label", "target", "y", "outcome", "id", "name", "类别", "類別"}
_UNIT = re.compile(
    r"[(\[].*[)\]]|[$€£¥%‰]|°.?|[kmcµμnd]?(m|g|l|s|w|wh|v|j|pa|hz|mol)[23]?(/\w+)?|mmhg|bpm|ppm|eur|usd|gbp|cny|rmb"
    r"|(year|yr|month|week|day|hour|minute|second|unit|dollar|euro|point|lb)s?|h|min|percent|pct|count|元|岁|歲|年"
)
_NAME_OR_UNIT = re.compile(r"year|month|week|day|hour|minute|second|unit|point|count|percent|年")
_TYPE = re.compile(r"-*|text|string|str|category|categorical|nominal|discrete|label|class|code|name|n/a|date|yyyy.*")

_CAPITALISED_PLURAL = re.compile(r"[A-Z][a-z]{2,}s")  # Hours is as likely a name as a unit


def is_value(cell: str) -> bool:
    """Return whether the cell is a number or a date."""
    return cell.isdecimal() or is_number(cell) or looks_like_date(cell)


def is_prose(cell: str) -> bool:
    """Return whether the cell has several words or a colon, as titles and notes do, or is a code fence."""
    return (" " in cell or ":" in cell or cell.startswith("```")) and not is_value(cell)


def count_cells(records: list[Record], width: int) -> list[Counter[str]]:
    """Return how often each cell occurs in each column. All records must have this width."""
    if not records:
        return [Counter() for _ in range(width)]
    columns = zip(*(record.cells for record in records), strict=True)
    return [Counter(cells) for cells in columns]


class Head:
    """A profile of the first records, against which any one of them is judged.

    Attributes
    ----------
    separator : str
    width : int
        The usual number of cells.
    rows : list of Record
        The records of that width, the header perhaps among them.
    used_width : int
        The number of columns up to the last that holds anything. It is less than `width` if a separator ends each line.
    cell_counts : list of Counter
        How often each cell occurs in each column.
    is_numeric : list of bool
        Whether each column holds mostly numbers or dates.
    """

    def __init__(self, records: list[Record], lines: list[str], separator: str) -> None:
        self._lines = lines
        self.separator = separator
        self.width = usual_width(records)
        self.rows = [record for record in records if len(record.cells) == self.width]
        self.used_width = max(record.used_width for record in self.rows)
        self.cell_counts = count_cells(self.rows, self.width)
        first_body_row = min(len(self.rows) // 2, _MOST_SKIPPED_TOP_ROWS)
        body = self.rows[first_body_row : first_body_row + _SAMPLED_ROWS]
        self.is_numeric = [_mostly_values(counts) for counts in count_cells(body, self.width)]

    def text_of(self, record: Record) -> str:
        """Return the record's first line as it is in the file."""
        return self._lines[record.line - 1]

    def fits(self, record: Record) -> bool:
        """Return whether the record has as many cells as a row."""
        return len(record.cells) == self.width or record.used_width == self.used_width

    def is_sparse(self, record: Record) -> bool:
        """Return whether the record fills few cells, like a title or a line of export details."""
        if record.filled_count <= self.used_width / 2:
            return True
        return record.filled_count <= 2 and (record.used_width < self.used_width or record.cells[0].endswith(":"))

    def cells_in_numeric_columns(self, record: Record) -> list[str]:
        """Return the record's cells in the columns of numbers, without those that mark a missing number."""
        cells = zip(record.cells, self.is_numeric, strict=False)
        return [cell for cell, is_numeric in cells if is_numeric and not is_missing_number(cell)]

    def is_data(self, record: Record) -> bool:
        """Return whether the record is a row of data, by a vote of its cells.

        A number, or a level that other rows hold, votes for data. A word above numbers votes for a header, and a new
        word above levels has half a vote for it.
        """
        numbers = []
        word_count = 0
        for cell in self.cells_in_numeric_columns(record):
            if is_value(cell):
                numbers.append(cell)
            elif name_key(cell) not in NO_VALUE:
                word_count += 1
        known_level_count, new_words = self._compare_levels(record)
        if not known_level_count and len(self.rows) > 1 and self._numbers_are_names(record, numbers, new_words):
            return False
        if numbers and not word_count:
            return True
        return len(numbers) + known_level_count > word_count + len(new_words) / 2

    def is_clear_header(self, record: Record) -> bool:
        """Return whether the record gives every column a name of its own, and no row of data could look like it."""
        names = set(record.cells) - {""}
        if len(names) < self.used_width or not self.fits(record) or record.is_comment:
            return False
        if any(map(is_value, names)) or self.is_data(record) or self.holds_units(record):
            return False
        copy_count = self._copies_of(record)
        columns = list(zip(record.cells[: self.used_width], self.cell_counts, strict=False))
        if any(counts[cell] > copy_count for cell, counts in columns):
            return False
        if any(self.is_numeric):
            words = [cell for cell in self.cells_in_numeric_columns(record) if name_key(cell) not in NO_VALUE]
            return len(words) == sum(self.is_numeric)
        # With no numbers to stand above, a new name stands out only in a column whose values repeat.
        return all(self._values_repeat(counts) for _, counts in columns)

    def is_second_header(self, record: Record, units_only: bool = False) -> bool:
        """Return whether the record holds units, or else labels or types above every column of numbers."""
        if set(record.cells) <= {"-", ""}:
            return True  # no column has a unit
        words = [name_key(cell) for cell in self.cells_in_numeric_columns(record)]
        if any(is_value(word) or word in NO_VALUE for word in words):
            return False

        # The cells above the other columns must not be levels that the rows hold.
        other_counts = self._counts_in_other_columns(record)
        has_enough_rows = len(self.rows) > _FEW_ROWS
        others_are_new = has_enough_rows and all(count <= 1 for count in other_counts.values())
        if any(map(_UNIT.fullmatch, words)):
            return others_are_new or all(_TYPE.fullmatch(key) or _UNIT.fullmatch(key) for key in other_counts)
        if units_only or not has_enough_rows:
            return False
        labels_every_number = len(words) == sum(self.is_numeric)
        has_several_words = len(" ".join(words).split()) > 1  # a single one may be a stray word in a row of data
        others_are_types = all(map(_TYPE.fullmatch, other_counts))
        return labels_every_number and has_several_words and (others_are_new or others_are_types)

    def holds_units(self, record: Record) -> bool:
        """Return whether the record is a line of units, and not of names such as Month, which could be either."""
        if not self.is_second_header(record, units_only=True):
            return False
        cells = self.cells_in_numeric_columns(record)
        units = [cell for cell in cells if _is_only_a_unit(name_key(cell))]
        if len(units) == len(cells):
            return True
        return any(not _CAPITALISED_PLURAL.fullmatch(unit) for unit in units)

    def _copies_of(self, record: Record) -> int:
        return sum(row.cells == record.cells for row in self.rows)

    def _values_repeat(self, counts: Counter[str]) -> bool:
        """Return whether a column's values occur twice on average. One more is allowed for the column's name."""
        return len(counts) <= len(self.rows) / 2 + 1

    def _counts_in_other_columns(self, record: Record) -> dict[str, int]:
        """Return how often each of the record's cells outside the columns of numbers occurs, by its `name_key`."""
        other_counts = {}
        for cell, is_numeric, counts in zip(record.cells, self.is_numeric, self.cell_counts, strict=False):
            if not is_numeric and cell.strip("-"):
                other_counts[name_key(cell)] = counts[cell]
        return other_counts

    def _compare_levels(self, record: Record) -> tuple[int, list[str]]:
        """Return how many of the record's cells are levels that other rows hold, and the keys of those that are new."""
        copy_count = self._copies_of(record)
        # A header may be repeated where files were joined, but not in a fifth of the rows.
        is_frequent_row = copy_count > max(2, len(self.rows) / 5)
        known_level_count = 0
        new_words = []
        for cell, is_numeric, counts in zip(record.cells, self.is_numeric, self.cell_counts, strict=False):
            if is_numeric or cell in MISSING_LEVELS:
                continue
            if counts[cell] > copy_count or is_frequent_row:
                known_level_count += 1
            elif self._values_repeat(counts) or name_key(cell) in _USUAL_NAMES:
                new_words.append(name_key(cell))
        return known_level_count, new_words

    def _numbers_are_names(self, record: Record, numbers: list[str], new_words: list[str]) -> bool:
        """Return whether the record is a header such as `0,1,2,class`, `region,2023,2024` or `variety,900,902,904`."""
        cells_differ = len(set(record.cells)) == len(record.cells)
        if cells_differ and _USUAL_NAMES.intersection(new_words):
            return True
        values = list(map(parse_number, numbers))
        if len(values) < 2 or not _is_strictly_monotonic(values):
            return False

        other_rows = [
            list(map(parse_number, self.cells_in_numeric_columns(row)))
            for row in self.rows[:_COMPARED_ROWS]
            if row.cells != record.cells
        ]
        steps = _steps(values)
        is_uniquely_even = len(steps) == 1 and steps not in map(_steps, other_rows)
        are_years = _FIRST_YEAR <= min(values) <= max(values) <= _LAST_YEAR
        # A few numbers may be in order by chance, so they need another sign.
        is_long_run = len(values) > 4
        is_hinted_run = len(values) > 2 and (bool(new_words) or are_years)
        is_unlike_rows = is_uniquely_even or _ends_lie_outside(values, other_rows)
        if (is_long_run or is_hinted_run) and len(other_rows) > _FEW_ROWS and is_unlike_rows:
            return True

        if not is_uniquely_even or steps != {1}:
            return False
        if values[0] == 0:  # the positions that pandas writes for names; but 0,1 alone is a likely row
            return len(values) > 2 or bool(new_words)
        return are_years or is_long_run


def _is_only_a_unit(key: str) -> bool:
    return bool(_UNIT.fullmatch(key)) and not _NAME_OR_UNIT.fullmatch(key)


def _mostly_values(counts: Counter[str]) -> bool:
    """Return whether at least half of a column's filled cells are numbers or dates."""
    progress.advance()
    value_count = sum(count for cell, count in counts.items() if is_value(cell))
    if not value_count:
        return False
    filled_count = sum(count for cell, count in counts.items() if not is_missing_number(cell))
    return 2 * value_count >= filled_count


def _is_strictly_monotonic(values: list[float]) -> bool:
    ascending = sorted(set(values))
    return ascending in (values, values[::-1])


def _steps(values: list[float]) -> set[float]:
    """Return the distinct differences between neighbours, without their rounding errors."""
    return {round(after - before, 9) for before, after in pairwise(values)}


def _ends_lie_outside(values: list[float], rows: list[list[float]]) -> bool:
    """Return whether the first and the last of the values lie outside the range of every row."""
    ends = (values[0], values[-1])
    return not any(min(row) <= end <= max(row) for row in rows if row for end in ends)
