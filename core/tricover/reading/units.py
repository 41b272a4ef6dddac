"""Columns whose numbers carry a unit, as in 1248 CC, or a bound, as in <0.5, or are durations."""

from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import chain

import numpy as np

from tricover.table.cells import Cells, in_chunks, map_cancellable
from tricover.table.numbers import BOUND, DURATION, MISSING_NUMBERS, SECONDS, WITH_UNIT, unit_key

_MOST_OTHER_WORDS = 100  # a column with more distinct words is not one of numbers, so the search stops
_LEAST_SHARE_WITH_UNIT = 0.9  # of the filled cells
_MOST_VALUES_OF_A_SCALE = 6
_HOURS_PER_DAY = 24


@dataclass
class _WordSurvey:
    """What a column's cells hold, other than plain numbers."""

    unit_counts: Counter[str] = field(default_factory=Counter)  # rows, by the unit's spelling
    has_bounds: bool = False
    has_quantities: bool = False  # false while every cell with a unit could be a time of day, such as 09:30:00


def allowing_units(cells: Cells) -> Cells:
    """Return the cells, set to be read as numbers if nearly all carry one unit, or if some measurements are bounds."""
    if not cells.texts:
        return cells
    survey = _survey_words(cells)
    if survey is None:
        return cells
    if survey.has_quantities and np.count_nonzero(cells.counts) > 1:
        unit, unit_count = _commonest_unit(survey.unit_counts)
        is_missing = np.array(map_cancellable(MISSING_NUMBERS.__contains__, cells.keys))
        if unit_count >= _LEAST_SHARE_WITH_UNIT * (cells.counts @ ~is_missing):
            return replace(cells, unit=unit)
    if survey.has_bounds and _holds_measurements(cells):
        return replace(cells, unit="")
    return cells


def _survey_words(cells: Cells) -> _WordSurvey | None:
    """Return the survey, or None if the column is plainly one of words."""
    survey = _WordSurvey()
    other_word_count = 0
    word_indices = np.flatnonzero(~cells.is_numeric & (cells.counts > 0)).tolist()
    for index in chain.from_iterable(in_chunks(word_indices)):
        text = cells.texts[index]
        if BOUND.match(text):
            survey.has_bounds = True
        elif duration := DURATION.fullmatch(text):
            survey.unit_counts[SECONDS] += cells.counts[index]
            if duration["days"] or int(duration["hours"]) > _HOURS_PER_DAY:
                survey.has_quantities = True
        elif quantity := WITH_UNIT.fullmatch(text):
            survey.unit_counts[quantity["unit"]] += cells.counts[index]
            survey.has_quantities = True
        elif cells.keys[index] not in MISSING_NUMBERS:
            other_word_count += 1
            if other_word_count > _MOST_OTHER_WORDS:
                return None
    return survey


def _commonest_unit(spelling_counts: Counter[str]) -> tuple[str, int]:
    """Return the commonest unit and its number of rows. Of `year` and `years`, the one that sorts last is given."""
    key_counts: Counter[str] = Counter()
    for spelling, count in spelling_counts.items():
        key_counts[unit_key(spelling)] += count
    [(key, count)] = key_counts.most_common(1)
    return max(spelling for spelling in spelling_counts if unit_key(spelling) == key), count


def _holds_measurements(cells: Cells) -> bool:
    """Return False for a few whole numbers, such as 1 and 2. Among those, a bound such as >2 is a level of its own."""
    if cells.numbers is not None:
        return True
    values = cells.text_values(".")[cells.is_numeric]
    return len(values) > _MOST_VALUES_OF_A_SCALE or bool((values % 1).any())
