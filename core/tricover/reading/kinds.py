"""Whether a column holds numbers, a category or text. All its cells count, so the order of the rows plays no part."""

import re
from collections import Counter
from dataclasses import replace
from itertools import compress

import numpy as np

from tricover.arrays import Ints
from tricover.reading import codes
from tricover.reading.draft import ColumnDraft
from tricover.reading.typed_columns import category_column, text_column
from tricover.table import periods
from tricover.table.dates import is_date, mostly_dates
from tricover.table.identifiers import values_recur
from tricover.table.levels import factorize, separating_key
from tricover.table.numbers import FAILED_NUMBER
from tricover.table.table import Column

_NUMBERS_PER_STRAY_WORD = 20  # words that are no more frequent than this are slips in a column of numbers
_PERIODS_PER_STRAY_WORD = 10  # the same for distinct periods, such as 2022.9
_LETTERED_CODE = re.compile(r"[a-z].*\d{3}")
_FEW_LETTERED_CODES = 5
# Numbers are measurements if they have many distinct values, or a few that seldom repeat.
_MANY_VALUES = 10
_FEW_VALUES = 3
_HIGH_DISTINCT_SHARE = 0.6
_VALUES_PER_DISTINCT_WORD = 5
# Words are text if this share of the cells is unique. A short column needs a larger share.
_MANY_WORDS = 20
_UNIQUE_SHARE_OF_MANY = 0.5
_FEW_WORDS = 7
_UNIQUE_SHARE_OF_FEW = 0.8


def holds_numbers(draft: ColumnDraft) -> bool:
    """Return whether the column is one of numbers, perhaps with stray words among them."""
    cells = draft.cells
    if cells.codes is None:  # the parser read every cell as a number
        return True
    if _numbers_are_labels(draft):
        return False
    if draft.is_stray.any():
        return _numbers_outweigh_words(draft)
    if cells.numbers is not None or draft.is_number.any():
        return True
    # An empty column counts as numbers, unless it holds markers such as NA, which can be levels.
    return not cells.counts @ ~draft.is_missing_level


def column_of_words(draft: ColumnDraft) -> Column:
    """Return a column that holds no numbers as a category if its values repeat, or else as text."""
    unit = _period_unit(draft)
    if unit is not None:
        return replace(text_column(draft), unit=unit, exact=True)

    cells = draft.cells
    if not draft.exact:
        draft.exact = codes.words_are_codes(list(compress(cells.keys, cells.counts.tolist())))
    keys, key_codes = factorize(cells.keys)
    row_counts = np.bincount(key_codes, np.where(draft.is_missing_level, 0, cells.counts), len(keys))
    level_sizes = row_counts[row_counts > 0]
    if _mostly_unique(level_sizes) or mostly_dates(list(compress(keys, row_counts))):
        return text_column(draft)
    return category_column(draft)


def declared_category(draft: ColumnDraft, is_numeric: bool, order: list[str]) -> Column:
    """Return a column that its source declares to be a category, with the levels in that `order`, if there is one."""
    if order:
        column = category_column(draft)
        key_of = separating_key(column.levels, column.exact)
        level_by_key = {key_of(level): level for level in order}
        return replace(column, order=tuple(level_by_key.values()))
    if not is_numeric:
        # Dates and one-off texts are often stored as a category only to save memory.
        column = column_of_words(draft)
        if column.kind == "category" or is_date(column) or not values_recur(column):
            return column
    return category_column(draft)


def _numbers_are_labels(draft: ColumnDraft) -> bool:
    """Return whether the cells that look like numbers are codes or periods, which their values would merge."""
    if not draft.is_number.any():
        return False
    if codes.has_long_codes(draft.cells, draft.is_number):
        return True
    return _period_unit(draft) is not None or codes.has_exponent_codes(draft.filled_keys)


def _period_unit(draft: ColumnDraft) -> str | None:
    """Return the unit of cells such as 2022.9 and 2022.10, if they number the periods of a year."""
    keys = draft.filled_keys
    unit = periods.period_unit(key for key in keys if key[0].isdigit())
    if unit is None:
        return None
    word_count = sum(not key[0].isdigit() for key in keys)
    return unit if word_count <= max(1, len(keys) / _PERIODS_PER_STRAY_WORD) else None


def _numbers_outweigh_words(draft: ColumnDraft) -> bool:
    """Return whether a column of both numbers and words is one of numbers."""
    values = draft.values(draft.cells.proven_decimal or ".")
    values = values[~np.isnan(values)]
    if not len(values):
        return False
    word_counts = _stray_word_counts(draft)
    word_cell_count = word_counts.total()
    if word_cell_count < len(values) and word_cell_count <= max(1, len(values) / _NUMBERS_PER_STRAY_WORD):
        return True

    distinct_count = len(np.unique(values))
    lettered_count = sum(bool(_LETTERED_CODE.search(word)) for word in word_counts)
    has_lettered_codes = lettered_count > max(_FEW_LETTERED_CODES, distinct_count / _NUMBERS_PER_STRAY_WORD)
    if has_lettered_codes and not (values % 1).any():
        return False  # only some of the codes have letters: 17599 and PC 17599

    # Measurements stay numbers among many words. A few codes with a word, such as 2, 4 and “more”, are levels.
    seldom_repeat = distinct_count > max(_FEW_VALUES, len(values) * _HIGH_DISTINCT_SHARE)
    are_measurements = distinct_count > _MANY_VALUES or seldom_repeat
    words_are_few = len(values) >= 2 * word_cell_count
    words_are_alike = distinct_count > _VALUES_PER_DISTINCT_WORD * len(word_counts)
    return are_measurements and (words_are_few or words_are_alike)


def _stray_word_counts(draft: ColumnDraft) -> Counter[str]:
    """Return how many rows hold each stray word. Results such as #DIV/0! are no words, but failed numbers."""
    word_counts: Counter[str] = Counter()
    for index in np.flatnonzero(draft.is_stray):
        key = draft.cells.keys[index]
        if not FAILED_NUMBER.fullmatch(key):
            word_counts[key] += int(draft.cells.counts[index])
    return word_counts


def _mostly_unique(level_sizes: Ints) -> bool:
    """Return whether most cells are unique, given how many rows hold each distinct value, of shape (levels,)."""
    unique_count = np.count_nonzero(level_sizes == 1)
    cell_count = level_sizes.sum()
    if len(level_sizes) > _MANY_WORDS:
        return bool(unique_count > _UNIQUE_SHARE_OF_MANY * cell_count)
    return bool(len(level_sizes) > _FEW_WORDS and unique_count >= _UNIQUE_SHARE_OF_FEW * cell_count)
