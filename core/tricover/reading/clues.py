"""Signs that a column's cells are not the plain numbers, or not the plain words, that they seem."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

import numpy as np

from tricover.arrays import Flags
from tricover.table.cells import Cells, each, in_steps
from tricover.table.numbers import BOUND, DURATION, MISSING_NUMBERS, SECONDS, WITH_UNIT, plain, unit_key
from tricover.table.table import Column
from tricover.text import tr

_CHOICES = re.compile(r"\s*(?:[1-9]\d?(?:, ?[1-9]\d?)*)?\s*")
_MOST_CHOICES = 20


def allowing_units(cells: Cells) -> Cells:
    """The cells, set to be read as numbers if nearly all carry one unit, or if some measurements are bounds."""
    if not cells.texts:
        return cells
    numeric = ~np.isnan(cells.readings).all(axis=1)
    units: Counter[str] = Counter()
    spellings: dict[str, str] = {}
    words, bounds, long_times = 0, False, False
    for at in chain.from_iterable(in_steps(np.flatnonzero(~numeric & (cells.counts > 0)).tolist())):
        text = cells.texts[at]
        if BOUND.match(text):
            bounds = True
        elif match := DURATION.fullmatch(text) or WITH_UNIT.fullmatch(text):
            unit = SECONDS if match.re is DURATION else match[2]
            long_times |= match.re is not DURATION or bool(match[1]) or int(match[2]) > 24  # else a time of day
            spellings[unit_key(unit)] = max(unit, spellings.get(unit_key(unit), ""))
            units[unit_key(unit)] += cells.counts[at]
        elif cells.keys[at] not in MISSING_NUMBERS and (words := words + 1) > 100:
            return cells
    if long_times and np.count_nonzero(cells.counts) > 1:
        [(key, count)] = units.most_common(1)
        if count >= 0.9 * (cells.counts @ ~np.array(each(MISSING_NUMBERS.__contains__, cells.keys))):
            return replace(cells, unit=spellings[key])
    # Among a few whole numbers, such as 1, 2 and >2, a bound is a level of its own.
    if bounds and (cells.numbers is not None or numeric.sum() > 6 or (cells.text_values(".")[numeric] % 1).any()):
        return replace(cells, unit="")
    return cells


def has_long_codes(cells: Cells, numeric: Flags) -> bool:
    """Whether most numbers are runs of digits too long for a float, which would merge them."""
    long = np.flatnonzero(numeric & (np.abs(cells.readings[:, 0]) >= 1e15)).tolist()
    codes = [key for at in long if (key := cells.keys[at]).isdecimal()]
    return len(codes) > numeric.sum() / 2 and any(int(code) != float(code) for code in codes)


def lists_choices(cells: Cells, points_elsewhere: bool) -> bool:
    """Whether cells such as 1,2 are ticked boxes. It takes one with three, or decimal points in another column."""
    if cells.numbers is not None or len(cells.texts) > 2000 or not any("," in text for text in cells.texts):
        return False
    texts = [key for key, count in zip(cells.keys, cells.counts, strict=True) if count and key not in MISSING_NUMBERS]
    lists = [text.replace(" ", "").split(",") for text in texts]
    if not all(map(_CHOICES.fullmatch, texts)) or any(len(set(own)) < len(own) for own in lists):
        return False
    return len(set().union(*lists)) <= _MOST_CHOICES and max(map(len, lists), default=0) > 2 - points_elsewhere


def sentinel_notices(column: Column) -> Iterator[str]:
    """On a value such as 999999 or -99 that lies far from all the others."""
    values = column.values
    for end in (float(np.fmin.reduce(values)), float(np.fmax.reduce(values))):
        rest = values[np.abs(values - end) > 0] if re.fullmatch(r"-9|-?9+[789](\.9+)?", plain(end)) else values[:0]
        if len(rest) > 4 and np.abs(rest - end).min() > 2 * (rest.max() - rest.min()) > 0:
            said = {"name": column.name, "value": plain(end)}
            yield tr(
                "“{name}” holds {value}, far from the rest. If it means missing, set it as a missing code.", **said
            )
