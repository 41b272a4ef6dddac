"""Which of a file's first records names the columns."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from tricover.reading.footnotes import NOTE_LABEL
from tricover.reading.head import Head, is_value
from tricover.reading.records import Record
from tricover.table.table import Table, name_key

_SEARCHED_RECORDS = 100
_MOST_TITLE_LINES = 20
_MOST_FULL_TITLES = 4  # more lines that fill the table's width are a table of their own
_COMPARED_LEVELS = 200  # of each training column
_THOUSANDS_IN_PROSE = re.compile(r" \d{1,3},\d{3} [a-z]")  # as in “a total of 1,250 claims”


class _Merit(NamedTuple):
    """How well a candidate would serve as the header. Candidates are compared field by field, in this order."""

    is_full: bool
    fits: bool
    is_no_comment: bool
    # Of two rows of words above numbers, the one that repeats itself or has gaps names groups of columns.
    distinct_names: float
    # A title stands apart from the rows.
    adjoins_rows: bool
    # A title or a line of labels has more words than names have.
    has_short_names: bool


def find_header(records: list[Record], head: Head) -> Record | None:
    """Return the best record of names above the first row of data, or None if there is none."""
    records = _without_titles(records, head)
    candidates = _candidates(records[:_SEARCHED_RECORDS], head)
    if candidates:
        best = max(range(len(candidates)), key=lambda index: _merit(candidates, index, head))
        return candidates[best]
    if head.width == 1 and not head.is_data(records[0]):
        return records[0]
    return None


def find_expected_header(
    records: list[Record], head: Head, training: Table, other_names: Iterable[str]
) -> Record | None:
    """Return the header of a file of new cases. The expected names settle it, so a file of one row needs no more."""
    names = {name_key(column.name) for column in training.columns} | set(map(name_key, other_names))
    levels = {name_key(level) for column in training.columns for level in column.levels[:_COMPARED_LEVELS]}

    def expected_name_count(record: Record) -> int:
        matches = names.intersection(map(name_key, record.cells))
        return 0 if matches <= levels else len(matches)  # a row may hold levels that are named like columns

    best = max(records[:_SEARCHED_RECORDS], key=expected_name_count)
    possible_count = min(best.filled_count, len(training.columns))
    if expected_name_count(best) > possible_count / 2 and not head.is_sparse(best):
        return best

    header = find_header(records, head)
    if header is not None and training.reading.header_row == 0:
        # The training file had no header, so any sign of a case counts.
        is_case = any(is_value(cell) or name_key(cell) in levels for cell in header.cells)
        if is_case or len(records) == 1:
            return None
    return header


def _without_titles(records: list[Record], head: Head) -> list[Record]:
    """Drop the titles above a clear header. With a separator in it, a title can pass for the header or for a row."""
    start = 0
    for index, header in enumerate(records[:_MOST_TITLE_LINES]):
        full_records = [record for record in records[:index] if not head.is_sparse(record)]
        if len(full_records) > _MOST_FULL_TITLES:
            break
        if not full_records or not head.is_clear_header(header):
            continue
        if all(_is_title_above(record, header, records, head) for record in full_records):
            start = index
    return records[start:]


def _is_title_above(record: Record, header: Record, records: list[Record], head: Head) -> bool:
    """Return whether a record that fills the table's width is written as prose, or stands apart from the header."""
    if record.cells == header.cells or is_value(record.cells[0]):
        return False
    if _is_punctuated_as_prose(record, header, head):
        return True
    value_count = sum(map(is_value, record.cells))
    if value_count > 1:
        return False
    if value_count and " " in record.cells[0]:  # such as “Annual report,2024”
        return True
    full_lines = {row.line for row in records[:_SEARCHED_RECORDS] if not head.is_sparse(row)}
    is_double_spaced = header.line + 1 not in full_lines
    adjoins_header = full_lines.issuperset(range(record.line, header.line))
    return not adjoins_header and not is_double_spaced


def _is_punctuated_as_prose(record: Record, header: Record, head: Head) -> bool:
    text = head.text_of(record)
    first_cell = record.cells[0]
    if NOTE_LABEL.match(text) or first_cell.endswith(":"):
        return True
    if " " in first_cell and _THOUSANDS_IN_PROSE.search(text):
        return True
    # In prose a blank follows each comma. It does in a typed list of variables too.
    spaced_separator = head.separator + " "
    is_spaced = spaced_separator in text and spaced_separator not in head.text_of(header)
    lists_variables = all(cell.isidentifier() and cell.islower() for cell in record.cells if cell)
    return is_spaced and not lists_variables


def _candidates(records: list[Record], head: Head) -> list[Record]:
    """Return the records above the first row of data that could name the columns."""
    candidates: list[Record] = []
    for record in records:
        if record.is_comment:
            names = _with_comment_mark_joined(record, head)
            if head.fits(names) and not head.is_sparse(names) and not head.is_data(names):
                candidates.append(names)
        elif head.is_sparse(record):
            if _may_be_header_with_gaps(record, head):
                candidates.append(record)
        elif not head.is_data(record):
            candidates.append(record)
        elif head.fits(record) or any(map(head.fits, candidates)):
            break
    return candidates


def _with_comment_mark_joined(record: Record, head: Head) -> Record:
    """Return `# a b c` with three cells. It has one too many when blanks are the separator."""
    if record.cells[0] == "#" and len(record.cells) == head.width + 1:
        return Record(record.line, [f"# {record.cells[1]}", *record.cells[2:]])
    return record


def _may_be_header_with_gaps(record: Record, head: Head) -> bool:
    """Return whether a sparse record may name some of the columns, and is no title or export detail."""
    is_padded_to_width = len(record.cells) == head.width and record.used_width > 1
    lacks_name_of_row_labels = record.filled_count == len(record.cells) == head.width - 1 > 1
    if not (is_padded_to_width or lacks_name_of_row_labels or record.filled_count > 2):
        return False
    is_detail = record.cells[0].endswith(":") or any(map(is_value, record.cells))  # such as `Exported:,2024-05-01`
    return not is_detail and not head.is_data(record)


def _merit(candidates: list[Record], index: int, head: Head) -> _Merit:
    record = candidates[index]
    is_units = index > 0 and head.holds_units(record)
    names_numbers = bool(head.cells_in_numeric_columns(record)) and not is_units
    distinct_names = 0.0
    if names_numbers:
        distinct_names = len(set(record.cells) - {""})
        if not record.cells[0]:  # a column of row labels often has no name
            distinct_names += 0.5

    lines_to_last_candidate = candidates[-1].line - record.line
    fitting_candidates_below = sum(map(head.fits, candidates[index + 1 :]))
    is_wordy = head.text_of(record).count(" ") > record.filled_count / 2
    return _Merit(
        is_full=not head.is_sparse(record),
        fits=head.fits(record),
        is_no_comment=not record.is_comment,
        distinct_names=distinct_names,
        adjoins_rows=lines_to_last_candidate == fitting_candidates_below,
        has_short_names=names_numbers and not is_wordy,
    )
