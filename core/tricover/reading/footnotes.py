"""Footnotes under a table. A sheet, or a CSV saved from one, pads them to the table's width, so they look like rows."""

import re
import unicodedata
from collections.abc import Sequence, Set
from functools import cached_property

import numpy as np

from tricover import progress
from tricover.arrays import Ints
from tricover.reading.totals import is_total_label
from tricover.table.cells import Cells
from tricover.table.dates import mostly_dates
from tricover.table.moments import looks_like_date
from tricover.table.numbers import is_missing_number, is_number

# The start of a line that is a note whatever else it holds, such as “Source: the land registry”.
NOTE_LABEL = re.compile(
    r"(?i)(?:(?:foot)?notes?|(?:data )?sources?|n\.?b\.?|quelle|fuente"
    r"|注|註|[备備]注|(?:数据|资料|資料)?[来來]源) ?[:：]"
)
# What notes have and values seldom do.
_NOTE_SIGN = re.compile(
    r"[*†‡§©※(\[¹²³⁴-⁹①-⑳]|(?:\d\d?|[a-z])[).] |[A-Z]\) "  # a reference mark, but not St. Louis or J. Smith
    r"|\d\d? \D+\.$"  # a numbered sentence
    r"|.*[:：]|.* = "  # a label or a definition
    r"|(?i:(?:foot)?notes?|sources?)\b"  # a heading
    r"|(?:\S+ ){4}|.{6,}。"  # five words, or a Chinese sentence
)
_REFERENCE_MARK = re.compile(r"[(\[]?(?:\d\d?|[a-z]|[*†‡]+)[)\].]?")
_MOST_FOOTNOTES = 200
_MOST_CELLS_OF_A_NOTE = 10
_ROWS_PER_LEVEL = 4  # a column whose values repeat this often is a category
_VALUES_PER_NOTE_SIGN = 10  # in a column where the signs are more frequent, they mean nothing
_LEAST_TABLE_ROWS = 8  # with fewer, a value that no other row holds is nothing unusual
_SAMPLED_VALUES = 200
_MOST_WORDS_IN_A_NAME = 3
_MOST_CHARACTERS_IN_A_NAME = 8  # in a script without spaces


def find_footnotes(columns: Sequence[Cells], lines: Ints, skipped_lines: Set[int]) -> range:
    """Return the last rows that are footnotes.

    `lines` (rows,) is where each row starts, and `skipped_lines` are the blank lines and comments found so far.

    The candidates are the nearly empty rows at the end. The footnotes start at one that is unlike the rows of the
    table, or that a blank line sets apart from them, and no row of data may follow it.
    """
    row_count = len(lines)
    first_candidate = row_count
    while first_candidate > max(1, row_count - _MOST_FOOTNOTES) and _has_note_shape(columns, first_candidate - 1):
        first_candidate -= 1
    profiles = [_ColumnProfile(cells, first_candidate) for cells in columns]

    first_footnote = row_count
    for row in reversed(range(first_candidate, row_count)):
        candidate = _Candidate(profiles, row)
        if candidate.is_lone_date():  # such as the day of printing, which is a note only below another
            continue
        if not candidate.may_be_note():
            break
        # In a double-spaced file, or one of a single column, blank lines set nothing apart.
        follows_gap = lines[row] - 1 in skipped_lines
        is_double_spaced = row == first_candidate and row > 1 and lines[row - 1] - 1 in skipped_lines
        is_set_apart = follows_gap and not is_double_spaced and len(columns) > 1
        if is_set_apart or candidate.is_clearly_note():
            first_footnote = row
    return range(first_footnote, row_count)


def _has_note_shape(columns: Sequence[Cells], row: int) -> bool:
    """Return whether the row leaves about half of its cells empty, or starts with a label such as “Source:”."""
    progress.advance()
    shown = [cells.shown(row).strip() for cells in columns]
    filled = [text for text in shown if text]
    if not filled or is_total_label(filled[0]):
        return False
    if NOTE_LABEL.match(filled[0]) or (len(filled) == 2 and _is_label(filled[0])):
        return True
    if len(filled) == 2 and _REFERENCE_MARK.fullmatch(filled[0]) and " " in filled[1]:
        is_numbered_message = len(columns) == 2 and _holds_varied_words(columns[1])
        return not is_numbered_message
    return len(filled) <= min(_MOST_CELLS_OF_A_NOTE, (len(columns) + 1) / 2)


def _holds_varied_words(cells: Cells) -> bool:
    return not cells.mostly_numbers and len(cells.texts) > cells.counts.sum() / 2


def _is_label(text: str) -> bool:
    return text.endswith((":", "："))


def _is_sentence(text: str) -> bool:
    is_long_and_unspaced = len(text) > _MOST_CHARACTERS_IN_A_NAME and unicodedata.east_asian_width(text[0]) == "W"
    return is_long_and_unspaced or len(text.split()) > _MOST_WORDS_IN_A_NAME


class _ColumnProfile:
    """What one column holds in the rows above the candidates."""

    def __init__(self, cells: Cells, table_rows: int) -> None:
        self.cells = cells
        self.table_rows = table_rows

    @cached_property
    def _table_cells(self) -> Cells:
        return self.cells.take(np.arange(self.table_rows))

    @cached_property
    def _sample(self) -> list[str]:
        used = np.flatnonzero(self._table_cells.counts)[:_SAMPLED_VALUES]
        texts = [self.cells.texts[index].strip() for index in used]
        return [text for text in texts if text]

    @cached_property
    def holds_values(self) -> bool:
        """Whether it holds numbers or dates."""
        return self._table_cells.mostly_numbers or mostly_dates(self._sample)

    @cached_property
    def _holds_levels(self) -> bool:
        level_count = int(np.count_nonzero(self._table_cells.counts))
        return self.table_rows >= _LEAST_TABLE_ROWS and level_count <= self.table_rows / _ROWS_PER_LEVEL + 1

    @cached_property
    def _most_words(self) -> int:
        return max((len(text.split()) for text in self._sample), default=0)

    @cached_property
    def holds_sentences(self) -> bool:
        """Whether many cells are sentences, among which a note cannot be told from a message."""
        sentence_count = sum(map(_is_sentence, self._sample))
        return not self.holds_values and not self._holds_levels and sentence_count > len(self._sample) / 3

    @cached_property
    def _note_signs_are_usual(self) -> bool:
        sign_count = sum(bool(_NOTE_SIGN.match(text)) for text in self._sample)
        return not self.holds_values and sign_count > len(self._sample) / _VALUES_PER_NOTE_SIGN

    def is_known(self, row: int) -> bool:
        """Return whether a row of the table holds the same text."""
        assert self.cells.codes is not None
        return bool(self._table_cells.counts[self.cells.codes[row]])

    def is_foreign(self, text: str) -> bool:
        """Return whether a text that the table does not hold is also unlike those that it holds."""
        if _NOTE_SIGN.match(text) and not self._note_signs_are_usual:
            return True
        if self.holds_values:
            return " " in text
        return self.table_rows >= _LEAST_TABLE_ROWS and len(text.split()) > self._most_words + 1

    def excludes_value(self, text: str, row: int) -> bool:
        """Return whether a number or a date has no place here, as a date among numbers or a number among words."""
        if self.cells.codes is None:  # every cell was parsed as a number
            return False
        if self._table_cells.mostly_numbers:
            return not is_number(text)
        return not self.holds_values and not self.is_known(row)

    def holds_free_text(self) -> bool:
        return not self.holds_values and self._most_words > _MOST_WORDS_IN_A_NAME

    def excludes_text(self, text: str) -> bool:
        """Return whether a new text would stand out here. That is a weaker sign of a note than `is_foreign`."""
        return self.excludes_new_words() or len(text.split()) > self._most_words

    def excludes_new_words(self) -> bool:
        """Return whether a new word has no place here, since the column holds values or a few levels."""
        return self._holds_levels or (self.holds_values and self.table_rows >= _LEAST_TABLE_ROWS)


class _Candidate:
    """A nearly empty row at the end of the table, with its cells sorted into values and words."""

    def __init__(self, profiles: Sequence[_ColumnProfile], row: int) -> None:
        self.width = len(profiles)
        self.values: list[str] = []  # numbers and dates
        self.new_words: list[tuple[_ColumnProfile, str]] = []
        self.has_known_level = False
        self.has_misplaced_value = False
        for profile in profiles:
            text = profile.cells.shown(row).strip()
            if is_missing_number(text):
                continue
            if is_number(text) or looks_like_date(text):
                self.values.append(text)
                self.has_misplaced_value |= profile.excludes_value(text, row)
            elif profile.is_known(row):
                self.has_known_level = True
            else:
                self.new_words.append((profile, text))
        self.is_full = len(self.new_words) == self.width > 1

    def is_lone_date(self) -> bool:
        is_alone = len(self.values) == 1 and not self.new_words and not self.has_known_level
        return is_alone and looks_like_date(self.values[0]) and not is_number(self.values[0])

    def may_be_note(self) -> bool:
        """Return whether it holds only new words, or one value beside a remark, as in “Updated:”, “2024-05-01”."""
        if self.has_known_level or not self.new_words:
            return False
        if any(profile.holds_sentences and not NOTE_LABEL.match(text) for profile, text in self.new_words):
            return False
        if not self.values:
            return True
        return len(self.values) == len(self.new_words) == 1 and (self._has_foreign_text() or self._fits_no_column())

    def is_clearly_note(self) -> bool:
        """Return whether a row that `may_be_note` is one even with no blank line or note above it."""
        first_profile, first_text = self.new_words[0]
        has_note_label = bool(NOTE_LABEL.match(first_text))
        if self.values:
            is_labelled = _is_label(first_text) or has_note_label
            return not first_profile.holds_free_text() and (is_labelled or self._fits_no_column())
        if has_note_label and self._has_foreign_text():
            return True
        if self.is_full:
            return False
        if self.width == 1 and not first_profile.excludes_new_words():
            return False  # every line of such a file is a lone text
        if self._has_foreign_text():
            return all(profile.is_foreign(text) or profile.excludes_text(text) for profile, text in self.new_words)
        return self.width > 2 and all(profile.excludes_new_words() for profile, _ in self.new_words)

    def _fits_no_column(self) -> bool:
        """Return whether neither the remark nor the value suits its column, as in “Last updated”, “2024-05-01”."""
        profile, text = self.new_words[0]
        return self.has_misplaced_value and profile.excludes_text(text)

    def _has_foreign_text(self) -> bool:
        return any(profile.is_foreign(text) for profile, text in self.new_words)
