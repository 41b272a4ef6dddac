"""Levels that a model's training rows do not have. They are ordinary cases, which are merely less certain.

A category's *new-level rate* is the share of new cases that should be expected to bring such a level. It is the
Good–Turing estimate: the share of the training rows whose level no other row has. Where the rows come in groups, it
is the share whose level no other group has. In time order, it is also measured on the last periods.

| The rate | `ctk-plus` and `knn-plus`                                   | A scored row     |
|----------|-------------------------------------------------------------|------------------|
| High     | Have learned from held-out rows what an unseen level means  | Gets no notice   |
| Low      | Pool over the known levels, as `imputation` does for blanks | Gets no notice   |
| 0        | The same                                                    | Gets a notice    |
"""

from collections.abc import Sequence

import numpy as np

from tricover.arrays import Flags, Floats, Ints, flagged_columns
from tricover.distance.metric import Metric
from tricover.distance.norm import NORMS
from tricover.features.attribute import Attribute
from tricover.features.dataset import Dataset

MIN_RARE_LEVELS = 10  # Fewer may be typing errors, so the rate is then 0.
MIN_LEARNED_RATE = 0.01  # Below it, too few held-out rows had an unseen level for a model to learn from.
EARLIER_SHARE = 0.8  # of the rows in time order, against which the later ones are checked


def new_level_rates(dataset: Dataset, rows: Ints) -> Floats:
    """Return each attribute's rate (attributes,) by these training `rows`. A number has 0."""
    rates = np.zeros(len(dataset.schema.attributes))
    for index, attribute in enumerate(dataset.schema.attributes):
        if len(attribute.levels) < MIN_RARE_LEVELS or attribute.is_derived:
            continue
        filled_rows = rows[~np.isnan(dataset.values[rows, index])]
        levels = dataset.values[filled_rows, index].astype(np.int64)
        sources = filled_rows
        if dataset.groups is not None and index != dataset.group_attribute:
            sources = dataset.groups[filled_rows]
        rate = _share_from_one_source(levels, sources)
        if dataset.times is not None and len(levels) > 0:
            rate = max(rate, _share_new_in_later_rows(levels, dataset.times[filled_rows]))
        rates[index] = rate * len(filled_rows) / len(rows)
    return rates


def _share_from_one_source(levels: Ints, sources: Ints) -> float:
    """Return the share of the rows whose level comes from a single row or group. Both arrays are (rows,)."""
    n_levels = int(levels.max(initial=0)) + 1
    some_source = np.zeros(n_levels, np.int64)
    some_source[levels] = sources
    has_one_source = np.bincount(levels, sources != some_source[levels], n_levels) == 0
    return _share_of_rows(levels, has_one_source)


def _share_new_in_later_rows(levels: Ints, times: Floats) -> float:
    """Return the share of the later rows whose level no earlier row has. Both arrays are (rows,)."""
    is_earlier = times <= np.quantile(times, EARLIER_SHARE)
    is_new = np.bincount(levels[is_earlier], minlength=int(levels.max()) + 1) == 0
    return _share_of_rows(levels[~is_earlier], is_new)


def _share_of_rows(levels: Ints, is_rare: Flags) -> float:
    """Return the share of `levels` (rows,) that `is_rare` (levels,) flags, or 0 if too few levels make it up."""
    rare_counts = np.bincount(levels, minlength=len(is_rare))[is_rare]
    if np.count_nonzero(rare_counts) < MIN_RARE_LEVELS:
        return 0.0
    return float(rare_counts.sum() / len(levels))


class UnseenLevels:
    """Finds the cases' unseen levels. A level that a category's table lists is known, as is any part of a date."""

    def __init__(self, metric: Metric, attributes: Sequence[Attribute]) -> None:
        self._distance_terms = np.zeros(len(attributes))
        indices = []
        flags_by_attribute = []  # each is (levels + 1,), with the last for any other level
        categories = zip(metric.category_indices.tolist(), metric.tables, metric.category_weights, strict=True)
        for index, table, weight in categories:
            if attributes[index].is_derived:
                continue
            codes = table.encode(np.arange(len(attributes[index].levels) + 1.0))
            indices.append(index)
            flags_by_attribute.append((codes >= len(table.distances)) & ~np.isin(codes, table.training_codes))
            self._distance_terms[index] = NORMS[metric.norm].terms(np.array([weight * table.largest]))[0]

        # The attributes' flags lie end to end, so that one indexing operation serves them all. A blank takes the last.
        self._indices = np.array(indices, np.intp)
        self._is_unseen_slot = np.concatenate([*flags_by_attribute, [False]])
        n_slots = np.array([len(flags) for flags in flags_by_attribute], np.intp)
        self._first_slots = np.cumsum(n_slots) - n_slots
        self._last_levels = n_slots - 1

    def in_cases(self, X: Floats) -> Flags:
        """Flag the cells of `X` (cases, attributes) that hold one."""
        is_unseen = np.zeros(X.shape, bool)
        slots = np.minimum(X.take(self._indices, axis=1), self._last_levels) + self._first_slots
        slots = np.fmin(slots, len(self._is_unseen_slot) - 1)  # unlike `minimum`, this replaces NaN
        is_unseen[:, self._indices] = self._is_unseen_slot.take(slots.astype(np.intp))
        return is_unseen

    def distance_terms(self, X: Floats) -> Floats:
        """Return what they add (cases,) to the sum of terms in each case's distance to any training row."""
        is_unseen = self.in_cases(X)
        terms = np.zeros(len(X))
        for index in flagged_columns(is_unseen):
            terms += is_unseen[:, index] * self._distance_terms[index]
        return terms
