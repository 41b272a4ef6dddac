"""A column cut into a few bands, for comparing groups and distributions."""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats, Ints


@dataclass(frozen=True, eq=False)
class Bands:
    """Ranges of a number or levels of a category; then one band for all other levels, and the last for blanks."""

    tops: Floats | None  # the largest value of each range. One more range holds whatever lies above them.
    levels: Ints  # the positions of the levels that have a band of their own
    names: tuple[str, ...]

    def of(self, values: Floats) -> Ints:
        blank = len(self.names) - 1
        if self.tops is not None:
            return np.where(np.isnan(values), blank, self.tops.searchsorted(values))
        lookup = np.full(int(self.levels.max(initial=0)) + 3, blank - 1)
        lookup[self.levels], lookup[-1] = np.arange(len(self.levels)), blank
        return np.asarray(lookup[np.nan_to_num(np.minimum(values, len(lookup) - 2), nan=-1).astype(np.intp)])


OTHER, BLANK = "(other)", "(blank)"


def number_bands(values: Floats, count: int) -> Bands:
    """Up to `count` ranges of about equal size. Few different values get one each."""
    known = np.sort(values[~np.isnan(values)])
    distinct = np.unique(known)
    tops = (
        distinct
        if len(distinct) <= 2 * count
        else np.unique(known[(np.arange(1, count + 1) * len(known) - 1) // count])
    )
    bottoms = distinct[np.append(0, distinct.searchsorted(tops[:-1], "right"))] if len(tops) else tops
    names = [
        f"{top:.15g}" if bottom == top else f"{bottom:.15g} … {top:.15g}"
        for bottom, top in zip(bottoms, tops, strict=True)
    ]
    return Bands(tops, np.empty(0, np.intp), (*names, f"> {tops[-1]:.15g}" if len(tops) else OTHER, BLANK))


def level_bands(values: Floats, levels: tuple[str, ...], count: int) -> Bands:
    sizes = np.bincount(values[~np.isnan(values)].astype(np.intp))
    kept = np.sort(np.argsort(-sizes, kind="stable")[: min(count, np.count_nonzero(sizes))])
    return Bands(None, kept, (*(levels[level] for level in kept), OTHER, BLANK))
