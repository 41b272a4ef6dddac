"""Rows that sum up other rows. A label alone never drops a row: the arithmetic has to agree."""

import re
from collections.abc import Sequence

import numpy as np

from core import progress
from core.arrays import Flags, Floats, Ints
from core.data.cells import Cells, each, in_steps
from core.data.numbers import is_missing_number, is_number
from core.data.phrases import on_lines
from core.text import tr

_WORDS = (
    *("total", "totals", "totale", "totaal", "sum", "summe", "gesamt", "somme", "mean", "average", "avg"),
    *("合计", "合計", "总计", "總計", "小计", "小計", "平均", "平均值"),
)
_LABEL = re.compile(
    rf"(?i)\s*(?:(?:grand |sub-? ?)?(?:{'|'.join(_WORDS)})|totals?[ :(].{{0,30}}|.{{1,30}} total)[:： ]*"
)
_MOST_LABELS = 500  # a word in more rows than this is a level


def find_totals(columns: Sequence[Cells], decimals: Sequence[str], lines: Ints) -> tuple[Flags, list[str]]:
    """Which rows are totals, and the notices on them."""
    labelled = np.zeros(len(lines), bool)
    for cells in columns:
        if any(_has_label_word("\n".join(step).lower()) for step in in_steps(cells.texts)):
            rows = cells.rows_with(np.array(each(lambda text: bool(_LABEL.fullmatch(text)), cells.texts)))
            if rows.sum() <= min(_MOST_LABELS, max(2, len(lines) // 3)):
                labelled |= rows
    totals = np.zeros(len(lines), bool)
    candidates = np.flatnonzero(labelled).tolist() or [len(lines) - 1]
    if len(lines) < 3 or not (labelled.any() or _may_be_unlabelled_total(columns, candidates[0])):
        return totals, []

    others = ~labelled
    others[candidates] = False
    filled, agreeing = np.zeros((2, len(candidates)), int)
    for cells, decimal in zip(columns, decimals, strict=True):
        progress.advance()
        values = cells.values(decimal)
        if np.isnan(values[candidates]).all():
            continue
        rest = np.where(others, values, np.nan)
        whole = _figures(rest, bool(labelled.any()))
        for at, (above, row) in enumerate(zip([-1, *candidates], candidates, strict=False)):
            if not np.isnan(values[row]) and values[row] != 0:
                figures = whole + (_figures(rest[above + 1 : row], False) if len(candidates) > 1 else [])
                filled[at] += 1
                agreeing[at] += any(_agrees(values[row], figure) for figure in figures)
        if not labelled.any() and agreeing[0] < filled[0]:
            return totals, []

    needed = np.maximum(filled / 2, 1) if labelled.any() else np.maximum(filled, 1 if len(lines) > 10 else 2)
    proven = agreeing >= needed
    words = np.array([_other_words(columns, row) for row in candidates])
    # Among real rows with a level called Total, one may agree by chance.
    totals[candidates] = proven & ((words == 0) | (agreeing > 1) | proven.all()) & (proven.mean() >= 0.5)
    notices = [tr("Skipped the totals on {lines}.", lines=on_lines(lines[totals]))] if totals.any() else []
    if labelled[-1] and not totals[-1] and len(candidates) <= 2:
        notices.append(
            tr(
                "Line {line} is labelled like a total, but its numbers do not add up, so it is kept as a row. "
                "Remove it if it is not a case.",
                line=lines[-1],
            )
        )
    return totals, notices


def _has_label_word(text: str) -> bool:
    return any(word in text for word in _WORDS)


def _may_be_unlabelled_total(columns: Sequence[Cells], row: int) -> bool:
    return all(is_missing_number(text := cells.text(row)) or is_number(text) for cells in columns)


def _other_words(columns: Sequence[Cells], row: int) -> int:
    texts = (cells.text(row) for cells in columns)
    return sum(not (is_missing_number(text) or is_number(text) or _LABEL.fullmatch(text)) for text in texts)


def _figures(values: Floats, with_mean: bool) -> list[float]:
    """What a summary row may show. A sum that is no larger than its parts proves nothing without a label."""
    values = values[~np.isnan(values)]
    if np.count_nonzero(values) < 2:
        return []
    with np.errstate(all="ignore"):
        total = float(values.sum())
    if with_mean:
        return [total, total / len(values)]
    return [total] if abs(total) > np.abs(values).max() else []


def _agrees(shown: float, exact: float) -> bool:
    """Equal after rounding to the decimals shown."""
    decimals = len(f"{shown:.6f}".rstrip("0").partition(".")[2])
    rounding = min(0.51 * 10.0**-decimals, abs(exact) / 200)
    return bool(abs(float(shown) - exact) <= max(rounding, abs(exact) * 1e-9)) and bool(np.isfinite(exact))
