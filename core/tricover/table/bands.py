"""A column cut into a few bands (bins), for comparing groups and distributions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from tricover.arrays import Floats, Ints

OTHER = "(other)"
BLANK = "(blank)"


@dataclass(frozen=True, eq=False)
class Bands:
    """Ranges of a number or levels of a category. Then come one band for all other values, and one for blanks.

    Attributes
    ----------
    upper_edges : array of shape (bands - 2,), or None for a category
        The largest value of each range.
    levels : array of shape (bands - 2,), or empty for a number
        The positions of the levels that have a band of their own.
    names : tuple of str
        The name of each band.
    """

    upper_edges: Floats | None
    levels: Ints
    names: tuple[str, ...]

    def assign(self, values: Floats) -> Ints:
        """Return the band of each of the values (rows,), which are numbers or positions of levels, or NaN."""
        blank_band = len(self.names) - 1
        if self.upper_edges is not None:
            return np.where(np.isnan(values), blank_band, self.upper_edges.searchsorted(values))

        # The lookup has a slot for each level up to the last with a band, one for all later levels, and one for blanks.
        later_slot = int(self.levels.max(initial=0)) + 1
        blank_slot = later_slot + 1
        other_band = blank_band - 1
        band_of_slot = np.full(blank_slot + 1, other_band)
        band_of_slot[self.levels] = np.arange(len(self.levels))
        band_of_slot[blank_slot] = blank_band
        slots = np.nan_to_num(np.minimum(values, later_slot), nan=blank_slot).astype(np.intp)
        return np.asarray(band_of_slot[slots])


def _number_text(value: float) -> str:
    return f"{value:.15g}"


def number_bands(values: Floats, count: int, text_of: Callable[[float], str] = _number_text) -> Bands:
    """Cut the values (rows,) at their quantiles into up to `count` ranges. A few distinct values get one band each."""
    no_levels = np.empty(0, np.intp)
    ordered = np.sort(values[~np.isnan(values)])
    distinct = np.unique(ordered)
    if not len(distinct):
        return Bands(distinct, no_levels, (OTHER, BLANK))

    if len(distinct) <= 2 * count:
        upper_edges = distinct
    else:
        last_positions = (np.arange(1, count + 1) * len(ordered) - 1) // count
        upper_edges = np.unique(ordered[last_positions])
    first_positions = np.append(0, distinct.searchsorted(upper_edges[:-1], "right"))
    bottoms = distinct[first_positions]
    names = [_range_name(bottom, top, text_of) for bottom, top in zip(bottoms, upper_edges, strict=True)]
    return Bands(upper_edges, no_levels, (*names, f"> {text_of(upper_edges[-1])}", BLANK))


def stated_bands(starts: Sequence[float]) -> Bands:
    """Return the ranges that begin at these values, after one for all smaller values."""
    edges = np.unique(np.array(starts, float))
    names = [f"< {edges[0]:.15g}"]
    names += [f"{start:.15g} … < {end:.15g}" for start, end in pairwise(edges)]
    names.append(f"≥ {edges[-1]:.15g}")
    return Bands(np.nextafter(edges, -np.inf), np.empty(0, np.intp), (*names, BLANK))


def level_bands(values: Floats, levels: tuple[str, ...], count: int) -> Bands:
    """Give a band to each of the `count` commonest levels. The values (rows,) are positions in `levels`, or NaN."""
    sizes = np.bincount(values[values < len(levels)].astype(np.intp))  # neither a blank nor an unseen level
    band_count = min(count, np.count_nonzero(sizes))
    by_size = np.argsort(-sizes, kind="stable")
    commonest = np.sort(by_size[:band_count])
    names = [levels[position] for position in commonest]
    return Bands(None, commonest, (*names, OTHER, BLANK))


def _range_name(bottom: float, top: float, text_of: Callable[[float], str] = _number_text) -> str:
    if bottom == top:
        return text_of(top)
    return f"{text_of(bottom)} … {text_of(top)}"
