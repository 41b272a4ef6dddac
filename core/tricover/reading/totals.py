"""Rows that sum up other rows. A label alone never drops a row: the arithmetic has to agree."""

import math
import re
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from tricover import progress
from tricover.arrays import Flags, Floats, Ints
from tricover.reading.phrases import on_lines
from tricover.table.cells import Cells, in_chunks
from tricover.table.numbers import is_missing_number, is_number
from tricover.text import tr

_SUM_WORDS = "total|totals|totale|totaal|sum|summe|gesamt|somme|合计|合計|总计|總計|小计|小計"
_MEAN_WORDS = "mean|average|avg|平均|平均值"
_LABEL_WORDS = f"{_SUM_WORDS}|{_MEAN_WORDS}".split("|")
_LABEL = re.compile(
    r"(?i)\s*(?:"
    rf"(?:grand |sub-? ?)?(?:{_SUM_WORDS})"
    r"|totals?[ :(].{0,30}|.{1,30} total"  # Total (north), or North total
    rf"|(?P<mean>{_MEAN_WORDS})"
    r")[:： ]*"
)

# A word in more rows than this, or in more than one row in this many, is a level.
_MOST_LABELLED_ROWS = 500
_LEAST_ROWS_PER_LABEL = 3
_LEAST_ROWS_OF_A_MEAN = 5
# A last row with no label must hold two sums of a few numbers, or one sum of many.
_FEW_TERMS = 4
_MANY_TERMS = 10
_MOST_ROUNDING_ERROR = 1 / 200  # as a share of the sum, since 3 is no rounded 3.4 but another number
_FLOAT_ERROR = 1e-9  # as a share of the sum


def find_totals(columns: Sequence[Cells], decimal: str, lines: Ints) -> tuple[Flags, list[str]]:
    """Return a mask (rows,) of the totals, and the notices on them. `lines` (rows,) is where each row starts."""
    is_labelled = _labelled_rows(columns, len(lines))
    is_total = np.zeros(len(lines), bool)
    if is_labelled.any():
        is_total[is_labelled] = _labelled_rows_add_up(columns, decimal, is_labelled)
    else:
        is_total[-1] = _last_row_adds_up(columns, decimal)

    notices = []
    if is_total.any():
        notices.append(tr("The totals on {lines} were skipped.", lines=on_lines(lines[is_total])))
    label_is_rare = is_labelled.sum() <= 2 < len(lines)
    if is_labelled[-1] and not is_total[-1] and label_is_rare:
        notices.append(
            tr(
                "Line {line} is labelled as a total, but it is not the sum of the rows above, so it was kept as data.",
                line=lines[-1],
            )
        )
    return is_total, notices


def is_total_label(text: str) -> bool:
    return bool(_LABEL.fullmatch(text))


def _labelled_rows(columns: Sequence[Cells], row_count: int) -> Flags:
    """Return a mask (rows,) of the rows with a label such as Total."""
    most_labels = min(_MOST_LABELLED_ROWS, max(2, row_count // _LEAST_ROWS_PER_LABEL))
    is_labelled = np.zeros(row_count, bool)
    for cells in columns:
        if _mentions_label_word(cells.texts):
            has_label = cells.rows_where(_LABEL.fullmatch)
            if has_label.sum() <= most_labels:
                is_labelled |= has_label
    return is_labelled


def _mentions_label_word(texts: Sequence[str]) -> bool:
    """Return whether a word of a label occurs anywhere. This spares most columns the slow match of each text."""
    for chunk in in_chunks(texts):
        joined = "\n".join(chunk).lower()
        if any(word in joined for word in _LABEL_WORDS):
            return True
    return False


def _labelled_rows_add_up(columns: Sequence[Cells], decimal: str, is_labelled: Flags) -> Flags:
    """Return a mask (labelled rows,) of those in which at least half of the numbers are sums or means."""
    rows = np.flatnonzero(is_labelled).tolist()
    row_texts = [[cells.text(row) for cells in columns] for row in rows]
    is_mean = np.array([any(map(_is_mean_label, texts)) for texts in row_texts])
    has_other_words = np.array([any(map(_is_other_word, texts)) for texts in row_texts])

    number_counts = np.zeros(len(rows), int)
    agreeing_counts = np.zeros(len(rows), int)
    for cells in columns:
        progress.advance()
        values = cells.values(cells.proven_decimal or decimal)
        number_counts += np.abs(values[rows]) > 0
        agreeing_counts += _agreement_in_column(values, is_labelled, is_mean)

    # Among real rows with a level such as Total or Average, one number may agree by chance.
    least_agreeing = np.where(is_mean | has_other_words, 2, 1)
    adds_up = agreeing_counts >= np.maximum(number_counts / 2, least_agreeing)
    if adds_up.all():
        return np.asarray(adds_up)
    if adds_up.mean() < 0.5:
        return np.zeros(len(rows), bool)
    return np.asarray(adds_up & (agreeing_counts > 1))


def _agreement_in_column(values: Floats, is_labelled: Flags, is_mean: Flags) -> Flags:
    """Return whether each labelled row holds the column's mean, its sum, or its sum since the previous label.

    `values` and `is_labelled` have the shape (rows,). `is_mean` and the result have the shape (labelled rows,).
    """
    rows = np.flatnonzero(is_labelled).tolist()
    terms = np.where(is_labelled, np.nan, values)
    term_count = np.count_nonzero(~np.isnan(terms))
    total = _sum(terms, least_terms=2)
    agrees = np.zeros(len(rows), bool)
    for index, (previous_row, row) in enumerate(pairwise([-1, *rows])):
        value = values[row]
        if np.isnan(value) or value == 0:
            continue
        if is_mean[index]:
            agrees[index] = term_count >= _LEAST_ROWS_OF_A_MEAN and _equals_rounded(value, total / term_count)
        elif _equals_rounded(value, total):
            agrees[index] = True
        elif len(rows) > 1:
            subtotal = _sum(terms[previous_row + 1 : row], least_terms=1)
            agrees[index] = _equals_rounded(value, subtotal)
    return agrees


def _last_row_adds_up(columns: Sequence[Cells], decimal: str) -> bool:
    """Return whether the last row has no label and nothing but exact sums, too many to be chance."""
    if not all(_is_number_or_missing(cells.text(-1)) for cells in columns):
        return False
    term_counts = []
    for cells in columns:
        values = cells.values(cells.proven_decimal or decimal)
        if np.isnan(values[-1]) or not np.nan_to_num(values).any():
            continue
        if not _equals_rounded(values[-1], _sum(values[:-1], least_terms=1)):
            return False
        term_counts.append(_nonzero_count(values[:-1]))
    sums_of_a_few = sum(count >= _FEW_TERMS for count in term_counts)
    return sums_of_a_few > 1 or max(term_counts, default=0) >= _MANY_TERMS


def _is_mean_label(text: str) -> bool:
    label = _LABEL.fullmatch(text)
    return label is not None and label["mean"] is not None


def _is_other_word(text: str) -> bool:
    return not _is_number_or_missing(text) and not is_total_label(text)


def _is_number_or_missing(text: str) -> bool:
    return is_missing_number(text) or is_number(text)


def _nonzero_count(values: Floats) -> int:
    return int(np.count_nonzero(np.abs(values) > 0))  # unlike != 0, this leaves out NaN


def _sum(values: Floats, least_terms: int) -> float:
    """Return the sum of the values (rows,), or NaN if too few of them are neither zero nor missing."""
    if _nonzero_count(values) < least_terms:
        return math.nan
    with np.errstate(all="ignore"):
        return float(np.nansum(values))


def _equals_rounded(shown: float, exact: float) -> bool:
    """Return whether the exact value gives the shown one when it is rounded to as many decimals."""
    if not math.isfinite(exact):
        return False
    decimals = len(f"{shown:.6f}".rstrip("0").partition(".")[2])
    half_last_digit = 0.51 * 10.0**-decimals  # a little over half, for a tie that was rounded either way
    rounding_error = min(half_last_digit, abs(exact) * _MOST_ROUNDING_ERROR)
    return abs(float(shown) - exact) <= max(rounding_error, abs(exact) * _FLOAT_ERROR)
