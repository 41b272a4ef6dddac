"""Cutting a column of the smooth model into bands, with round numbers for their edges.

A number's bins are cut in their own order, and a category's in the order of their scores. A band's mean score lies
between its neighbours' wherever the function is monotone, so a declared direction holds for the bands too.
"""

from decimal import ROUND_FLOOR, Decimal
from functools import cached_property

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.learners.scorecard.card import Bands
from tricover.learners.scorecard.segmentation import MIN_BAND_ROWS, segment
from tricover.learners.scorecard.smooth_model import SmoothModel
from tricover.table.decimal_years import EPOCH_YEAR, SECONDS_PER_YEAR, decimal_years

MAX_LISTED_LEVELS = 100  # the commonest; the others share the last band
EDGE_LEEWAY = 0.3  # to become a round number, an edge may pass this share of the rows of a bin beside it
UNORDERED = -1  # the position of a blank, or of a level that is not listed
_FLOAT_DIGITS = 16
_DECIMALS = 6  # what decides is rounded, so that all systems agree
_TINY = 1e-12  # gives a mean to levels of which the rows tell nothing


class OrderedColumn:
    """A column whose bins have been put in the order in which they are cut. A *position* is a place in that order."""

    def __init__(self, model: SmoothModel, column: int) -> None:
        self._model = model
        self.column = column
        self._attribute_index = int(model.bins.columns[column])
        self._attribute = model.attributes[self._attribute_index]

        scores = model.scores_of(column)
        information = model.information_of(column)
        counts = model.counts_of(column)
        if model.bins.is_category[column]:
            listed_bins = _commonest_bins(counts)
            self.bins = listed_bins[_order_by_score(scores[listed_bins], information[listed_bins])]
        else:  # a number, or a category with a direction, whose bins are in the order of its levels
            self.bins = np.arange(1, len(scores))
        self._scores = scores[self.bins]
        self.information = information[self.bins]  # (n_positions,)
        self._counts = counts[self.bins]

        self.position_of_bin = np.full(len(scores), UNORDERED)
        self.position_of_bin[self.bins] = np.arange(len(self.bins))

    def best_bands(self) -> Bands:
        """Return the few bands that follow the column's function most closely."""
        return self.bands_from(segment(self._scores, self.information, self._counts))

    def bands_from(self, starts: Ints) -> Bands:
        """Return the bands that start at these positions, of which the first is 0."""
        if self._attribute.is_number:
            edges = np.array([self._edge_before(position) for position in starts[1:]], np.float64)
            return Bands(self._attribute_index, edges, None)

        level_bins = self._model.bins.bins_of_levels(self.column, len(self._attribute.levels))
        positions = np.append(self.position_of_bin[level_bins], UNORDERED)
        last_band = len(starts) + 1
        level_bands = np.where(positions == UNORDERED, last_band, starts.searchsorted(positions, side="right"))
        return Bands(self._attribute_index, None, level_bands.astype(np.int32))

    @cached_property
    def _sorted_values(self) -> Floats:
        return np.sort(self._model.X[:, self._attribute_index])  # blanks go last

    def _edge_before(self, position: int) -> float:
        first_row = int(self._counts[:position].sum())
        last_row_below = first_row - 1 - int(EDGE_LEEWAY * self._counts[position - 1])
        first_row_above = first_row + int(EDGE_LEEWAY * self._counts[position])
        low = float(self._sorted_values[last_row_below])
        high = float(self._sorted_values[first_row_above])
        return roundest_moment(low, high) if self._attribute.is_moment else roundest_number(low, high)


def roundest_number(low: float, high: float) -> float:
    """Return the number with the fewest digits that is above `low` and at most `high`."""
    if low < 0 <= high:
        return 0.0
    exact_high = Decimal(repr(high))
    largest_exponent = Decimal(repr(max(abs(low), abs(high)))).adjusted()
    for exponent in range(largest_exponent, largest_exponent - _FLOAT_DIGITS, -1):
        for step in (Decimal(5).scaleb(exponent), Decimal(1).scaleb(exponent)):
            candidate = float((exact_high / step).to_integral_value(ROUND_FLOOR) * step)
            if low < candidate <= high:
                return candidate
    return high


def roundest_moment(low: float, high: float) -> float:
    """Return the start of a year, month, day or hour that is above `low` and at most `high`, in `decimal_years`."""
    high_moment = np.datetime64(round((high - EPOCH_YEAR) * SECONDS_PER_YEAR), "s")
    for unit in ("Y", "M", "D", "h"):
        start = high_moment.astype(f"datetime64[{unit}]").astype("datetime64[s]")
        candidate = float(decimal_years(np.array(start.astype(np.float64))))
        if low < candidate <= high:
            return candidate
    return high


def _commonest_bins(counts: Ints) -> Ints:
    """Return the bins of a category that are listed, given the `counts` (n_column_bins,) of their rows."""
    level_bins = np.arange(1, len(counts) - 1)  # the first is for blanks, and the last for rare levels
    min_count = MIN_BAND_ROWS
    if len(level_bins) > MAX_LISTED_LEVELS:  # levels with equal counts are treated alike, whatever their names
        min_count = max(min_count, np.sort(counts[level_bins])[-MAX_LISTED_LEVELS - 1] + 1)
    return level_bins[counts[level_bins] >= min_count]


def _order_by_score(scores: Floats, information: Floats) -> Ints:
    """Return the order of `scores` (n_bins, n_outputs): by the one output, or along their first principal component."""
    if scores.shape[1] == 1 or not len(scores):
        return np.argsort(scores[:, 0], kind="stable")
    centred = scores - np.average(scores, axis=0, weights=information + _TINY)
    _, _, components = np.linalg.svd(centred * np.sqrt(information)[:, None], full_matrices=False)
    component = components[0].round(_DECIMALS)
    component *= np.sign(component[np.abs(component).argmax()])  # the sign is arbitrary, and differs between systems
    return np.argsort((centred @ component).round(_DECIMALS), kind="stable")
