"""Which cells of a target are no labels."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress

import numpy as np

from tricover.arrays import Flags, Ints
from tricover.table.levels import level_indices, recoded
from tricover.table.numbers import FAILED_NUMBER, MISSING_NUMBERS, NO_VALUE
from tricover.table.table import Column, name_key
from tricover.text import counted_rows, quoted, tr

# The other words of NO_VALUE can be real outcomes, such as a refused loan.
_WORDS_FOR_UNKNOWN = NO_VALUE - {"none", "pending", "refused", "error"}
_ROWS_PER_RARE_LABEL = 20  # a label is rare if at most one row in this many has it


def drop_non_labels(column: Column, named: Sequence[str]) -> tuple[Column, list[str]]:
    """Return the target with markers such as NA, and stray words, made missing, and a notice if there were any.

    `named` are the classes that the losses name. Those always stay classes.
    """
    is_number = column.kind == "number"
    texts = column.spellings if is_number else column.levels
    codes = column.spelled if is_number else column.values
    if codes is None or column.kind == "text":
        return column, []

    counts = np.bincount(codes[codes >= 0], minlength=len(texts))
    is_named = np.array(level_indices(texts, named), int) >= 0
    is_dropped = _is_no_label(texts, counts, is_number) & ~is_named
    dropped_rows = int(counts @ is_dropped)
    remaining_classes = np.count_nonzero(counts[~is_dropped])
    if not dropped_rows or remaining_classes < 2:
        return column, []

    notice = tr(
        "“{name}” is {cells} in {rows}, which was read as an unknown outcome. If it is a real class, name it in the "
        "losses.",
        name=column.name,
        cells=quoted(compress(texts, is_dropped)),
        rows=counted_rows(dropped_rows),
    )
    labels = tuple(compress(texts, ~is_dropped))
    label_codes = np.where(is_dropped, -1, np.cumsum(~is_dropped) - 1).astype(np.int32)
    row_codes = recoded(codes.astype(np.int32), label_codes)
    if is_number:
        return replace(column, spellings=labels, spelled=row_codes), [notice]
    return replace(column, levels=labels, values=row_codes), [notice]


def _is_no_label(texts: Sequence[str], counts: Ints, is_number: bool) -> Flags:
    """Return a mask (texts,) of the markers of a missing value and the stray words. `counts` has the same shape."""
    keys = [name_key(text) for text in texts]
    is_marker = np.array([_is_missing_marker(key, keys) for key in keys], bool)
    has_digit = np.array([bool(re.search(r"\d", key)) for key in keys], bool)  # 5+ is a class beside 1 to 4

    # A rare word among words may be a real class, so there it has to say that nothing is known.
    is_suspect = ~has_digit if is_number else np.isin(keys, list(_WORDS_FOR_UNKNOWN))
    classes_are_numbers = has_digit.any() and (has_digit | is_marker | is_suspect).all()
    if classes_are_numbers:
        return np.asarray(is_marker | is_suspect)
    is_rare = counts <= max(1, counts.sum() / _ROWS_PER_RARE_LABEL)
    return np.asarray(is_marker | (is_suspect & is_rare))


def _is_missing_marker(key: str, keys: Sequence[str]) -> bool:
    if key == "-" and "+" in keys:  # the two results of a test
        return False
    return key in MISSING_NUMBERS or bool(FAILED_NUMBER.fullmatch(key))
