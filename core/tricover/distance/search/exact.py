"""The exact distance between two rows, and the two short sequential jobs that call it directly."""

import math
from typing import NamedTuple

import numpy as np

from tricover.arrays import Flags, Floats, Ints, hot_kernel, inner_kernel
from tricover.distance.norm import NORMS
from tricover.distance.points import Points
from tricover.distance.search.vectors import lowest_bit, mismatch_terms, number_terms

NO_BLOCKS = np.empty((0, 0), np.int64)


class Rows(NamedTuple):
    numbers: Floats
    codes: Ints
    labels: Ints
    busy: Ints  # see `Sketcher.busy_blocks`


def rows_of(points: Points, labels: Ints | None, otherwise: int) -> Rows:
    """With no `labels`, every row has the label `otherwise`."""
    own = np.empty(len(points), np.int32)
    own[:] = otherwise if labels is None else labels
    return Rows(points.numbers, points.codes, own, NO_BLOCKS)


class Ruler(NamedTuple):
    """What a distance needs beside two rows. The arrays are those of `Points` and its `Tables`."""

    scales: Floats
    equal_gaps: Floats
    lookups: Ints
    entries: Floats
    power: int  # see `Norm`


def ruler_of(points: Points) -> Ruler:
    tables = points.tables
    return Ruler(points.scales, tables.equal_gaps, tables.lookups, tables.entries, NORMS[points.norm].power)


@inner_kernel
def term(gap: float, power: int) -> float:
    return gap * gap if power == 2 else abs(gap)


@inner_kernel
def distance_from(total: float, power: int) -> float:
    return math.sqrt(total) if power == 2 else total


@inner_kernel
def total_terms(first: Rows, a: int, second: Rows, b: int, ruler: Ruler) -> float:
    """Rounded to 43 bits, so that the order of a sum's terms does not split a tie."""
    x, y = np.uint64(a), np.uint64(b)
    scales, power = ruler.scales, ruler.power
    if first.busy.shape[1] == 0:
        total: float = number_terms(first.numbers, a, second.numbers, b, scales, power)
    else:  # the same sum in the same order, less the blocks that would add 0
        sums = (0.0, 0.0, 0.0, 0.0)
        for word in range(first.busy.shape[1]):
            blocks = first.busy[x, word] | second.busy[y, word]
            while blocks:
                at = 4 * (64 * word + lowest_bit(blocks))
                blocks &= blocks - 1
                one, other, scale = first.numbers[x, at:], second.numbers[y, at:], scales[at:]
                sums = (
                    sums[0] + term((one[0] - other[0]) * scale[0], power),
                    sums[1] + term((one[1] - other[1]) * scale[1], power),
                    sums[2] + term((one[2] - other[2]) * scale[2], power),
                    sums[3] + term((one[3] - other[3]) * scale[3], power),
                )
        total = (sums[0] + sums[1]) + (sums[2] + sums[3])
    for column in range(np.uint64(len(scales) & ~3), np.uint64(len(scales))):
        total += term((first.numbers[x, column] - second.numbers[y, column]) * scales[column], power)
    gaps, lookups = ruler.equal_gaps, ruler.lookups
    if len(gaps):
        total += mismatch_terms(first.codes, a, second.codes, b, gaps, power)
        for column in range(np.uint64(len(gaps) & ~3), np.uint64(len(gaps))):
            total += min(abs(first.codes[x, column] - second.codes[y, column]), 1) * term(gaps[column], power)
        for table in range(len(lookups)):
            category, side = np.uint64(lookups[table, 0]), lookups[table, 2]
            ours, theirs = first.codes[x, category], second.codes[y, category]
            entry = np.uint64(lookups[table, 1] + min(ours, side - 1) * side + min(theirs, side - 1))
            total += min(abs(ours - theirs), 1) * term(ruler.entries[entry], power)
    total = min(total, 1e300)
    widened = total * 1025.0
    return widened - (widened - total)


@hot_kernel
def keep_unreached(rows: Rows, reaches: Floats, ruler: Ruler, kept: Flags) -> None:
    """Going through the rows in order, keep those that no earlier kept classmate reaches."""
    for row in range(len(kept)):
        for earlier in range(row):
            if not kept[earlier] or rows.labels[earlier] != rows.labels[row]:
                continue
            if distance_from(total_terms(rows, row, rows, earlier, ruler), ruler.power) <= reaches[earlier]:
                kept[row] = False
                break


@hot_kernel
def add_misread(rows: Rows, start: int, nearest: Ints, distances: Floats, ruler: Ruler, added: Ints) -> int:
    """Going through a block of rows, add each whose nearest member so far has another class. Returns how many."""
    count = 0
    for place in range(len(nearest)):
        row, best, least = start + place, nearest[place], distances[place]
        for member in added[:count]:
            distance = distance_from(total_terms(rows, row, rows, member, ruler), ruler.power)
            if distance < least or (distance == least and member < best):
                best, least = member, distance
        if least > 0 and rows.labels[best] != rows.labels[row]:
            added[count] = row
            count += 1
    return count
