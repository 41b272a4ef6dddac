"""Rows that sum up other rows. A label alone never drops a row: the arithmetic has to agree."""

import math
import re
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from tricover import progress
from tricover.arrays import Flags, Floats, Ints
from tricover.reading.phrases import on_lines
from tricover.table.cells import Cells, in_steps
from tricover.table.numbers import is_missing_number, is_number
from tricover.text import tr

_SUMS = "total|totals|totale|totaal|sum|summe|gesamt|somme|合计|合計|总计|總計|小计|小計"
_MEANS = "mean|average|avg|平均|平均值"
_WORDS = f"{_SUMS}|{_MEANS}".split("|")
_LABEL = re.compile(
    rf"(?i)\s*(?:(?:grand |sub-? ?)?(?:{_SUMS})|totals?[ :(].{{0,30}}|.{{1,30}} total|(?P<mean>{_MEANS}))[:： ]*"
)
_MOST_LABELS = 500  # a word in more rows than this is a level


def find_totals(columns: Sequence[Cells], decimal: str, lines: Ints) -> tuple[Flags, list[str]]:
    """Which rows are totals, and the notices on them."""
    labelled = _labelled(columns, len(lines))
    totals = np.zeros(len(lines), bool)
    rows = np.flatnonzero(labelled).tolist()
    if rows:
        totals[rows] = _proven(columns, decimal, labelled)
    else:
        totals[-1] = _ends_in_sums(columns, decimal)
    notices = [tr("Skipped the totals on {lines}.", lines=on_lines(lines[totals]))] if totals.any() else []
    if labelled[-1] and not totals[-1] and len(rows) <= 2 < len(lines):
        notices.append(tr("Kept line {line}: it is labelled like a total, but does not add up.", line=lines[-1]))
    return totals, notices


def is_total_label(text: str) -> bool:
    return bool(_LABEL.fullmatch(text))


def _labelled(columns: Sequence[Cells], count: int) -> Flags:
    labelled = np.zeros(count, bool)
    for cells in columns:
        joined = ("\n".join(step).lower() for step in in_steps(cells.texts))
        if any(word in text for text in joined for word in _WORDS):
            rows = cells.rows_where(_LABEL.fullmatch)
            if rows.sum() <= min(_MOST_LABELS, max(2, count // 3)):
                labelled |= rows
    return labelled


def _proven(columns: Sequence[Cells], decimal: str, labelled: Flags) -> Flags:
    """For each labelled row, whether half of its numbers sum up all other rows, or those since the last label."""
    rows = np.flatnonzero(labelled).tolist()
    texts = [[cells.text(row) for cells in columns] for row in rows]
    is_mean = np.array([any((label := _LABEL.fullmatch(text)) and label["mean"] for text in row) for row in texts])
    has_words = np.array([not all(_is_figure(text) or _LABEL.fullmatch(text) for text in row) for row in texts])
    filled, agreeing = np.zeros((2, len(rows)), int)
    for cells in columns:
        progress.advance()
        values = cells.values(cells.own_decimal or decimal)
        rest = np.where(labelled, np.nan, values)
        total, count = _sum(rest, 2), np.count_nonzero(~np.isnan(rest))
        for at, (above, row) in enumerate(pairwise([-1, *rows])):
            if abs(values[row]) > 0:
                filled[at] += 1
                if is_mean[at]:
                    agreeing[at] += count > 4 and _agrees(values[row], total / count)
                else:
                    since = _sum(rest[above + 1 : row], 1) if len(rows) > 1 else math.nan
                    agreeing[at] += _agrees(values[row], total) or _agrees(values[row], since)
    # Among real rows with a level such as Total or Average, one number may agree by chance.
    proven = agreeing >= np.maximum(filled / 2, np.where(is_mean | has_words, 2, 1))
    return np.asarray(proven & (proven.all() | (agreeing > 1)) & (proven.mean() >= 0.5))


def _ends_in_sums(columns: Sequence[Cells], decimal: str) -> bool:
    """Whether the last row has no label and nothing but exact sums, too many to be chance."""
    if not all(_is_figure(cells.text(-1)) for cells in columns):
        return False
    sums = parts = 0
    for cells in columns:
        values = cells.values(cells.own_decimal or decimal)
        if np.isnan(values[-1]) or not np.nan_to_num(values).any():
            continue
        if not _agrees(values[-1], _sum(values[:-1], 1)):
            return False
        count = int(np.count_nonzero(np.abs(values[:-1]) > 0))
        sums, parts = sums + (count >= 4), max(parts, count)
    return sums > 1 or parts >= 10


def _is_figure(text: str) -> bool:
    return is_missing_number(text) or is_number(text)


def _sum(values: Floats, least_parts: int) -> float:
    with np.errstate(all="ignore"):
        return float(np.nansum(values)) if np.count_nonzero(np.abs(values) > 0) >= least_parts else math.nan


def _agrees(shown: float, exact: float) -> bool:
    """Equal after rounding to the decimals shown."""
    decimals = len(f"{shown:.6f}".rstrip("0").partition(".")[2])
    rounding = min(0.51 * 10.0**-decimals, abs(exact) / 200)
    return math.isfinite(exact) and abs(float(shown) - exact) <= max(rounding, abs(exact) * 1e-9)
