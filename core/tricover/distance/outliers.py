"""Wild values, such as one 999999 among ages: a few that lie apart from all the rest by many times the rest's range.

A long tail has no such gap, and a flag's rest has no range, so neither is wild.
"""

from itertools import product

import numpy as np

from tricover.arrays import Flags, Floats, Ints

GAP = 10  # in ranges of the rest
SURE_SUPPORT = 30  # a range that rests on this few values may be narrow by chance, and needs twice the gap


def _most_wild(counts: Ints) -> Ints:
    """One value in twenty; in a short column three, but never more than a quarter."""
    return np.asarray(np.maximum(counts // 20, np.minimum(counts // 4, 3)))


def may_have_outliers(ordered: Floats, counts: Ints) -> Flags:
    """Rule out most columns at once. A line of `ordered` is a column's `counts` known values, sorted, then NaN."""
    lines, most = np.arange(len(ordered)), _most_wild(counts)
    with np.errstate(over="ignore"):
        core = ordered[lines, counts - 1 - most] - ordered[lines, most]
        suspects = (ordered[lines, counts - 1] - ordered[:, 0]) / GAP > core
        gaps = np.diff(ordered[suspects], axis=1)
    least_range = np.maximum(core[suspects], np.where(gaps > 0, gaps, np.inf).min(axis=1, initial=np.inf))
    suspects[suspects.copy()] = np.fmax.reduce(gaps, axis=1, initial=0) / GAP > least_range
    return np.asarray(suspects)


def inlier_span(known: Floats) -> slice:
    """Where the values that are not wild lie among the sorted `known`."""
    count, most = len(known), int(_most_wild(np.array(len(known))))
    if not most:
        return slice(0, count)
    with np.errstate(over="ignore"):
        lowest, highest = known[: most + 1], known[count - most - 1 :]
        starts = 1 + np.flatnonzero(np.diff(lowest) / GAP > highest[0] - lowest[1:])
        stops = count - most + np.flatnonzero(np.diff(highest) / GAP > highest[:-1] - lowest[-1])
    spans = sorted(product([0, *starts.tolist()], [count, *stops.tolist()]), key=lambda span: span[1] - span[0])
    narrowest = (span for span in spans if span[1] - span[0] >= count - most and _stands_apart(known, *span))
    return slice(*next(narrowest, (0, count)))


def _stands_apart(known: Floats, start: int, stop: int) -> bool:
    rest = known[start:stop]
    support = int(
        np.count_nonzero(rest != rest[len(rest) // 2])
    )  # the zeros of a sparse column say nothing of its range
    if support < max(len(known) - len(rest), 1):
        return False
    needed = GAP * (1 + SURE_SUPPORT / support) * (float(rest[-1]) - float(rest[0]))
    return all(float(known[cut]) - float(known[cut - 1]) > needed for cut in (start, stop) if 0 < cut < len(known))


def outlier_values(sorted_known: Floats) -> Floats:
    """The wild ones among a column's known values, in order."""
    return np.delete(sorted_known, inlier_span(sorted_known))
