"""The exact distance between two rows, and the two short sequential jobs that call it directly."""

from typing import NamedTuple

import numpy as np

from tricover.arrays import Flags, Floats, Ints, hot_kernel, inner_kernel
from tricover.distance.points import Tables
from tricover.distance.search.vectors import lowest_bit, mismatches, squared_gaps


class Rows(NamedTuple):
    numbers: Floats
    codes: Ints
    labels: Ints
    busy: Ints  # see `Sketcher.busy_blocks`


@inner_kernel
def squared_distance(first: Rows, a: int, second: Rows, b: int, scales: Floats, tables: Tables) -> float:
    """Rounded to 43 bits, so that the order of a sum's terms does not split a tie."""
    x, y = np.uint64(a), np.uint64(b)
    if first.busy.shape[1] == 0:
        total: float = squared_gaps(first.numbers, a, second.numbers, b, scales, len(scales) >> 2)
    else:  # the same sum in the same order, less the blocks that would add 0
        sums = (0.0, 0.0, 0.0, 0.0)
        for word in range(first.busy.shape[1]):
            blocks = first.busy[x, word] | second.busy[y, word]
            while blocks:
                at = 4 * (64 * word + lowest_bit(blocks))
                blocks &= blocks - 1
                one, other, scale = first.numbers[x, at:], second.numbers[y, at:], scales[at:]
                sums = (
                    sums[0] + ((one[0] - other[0]) * scale[0]) ** 2,
                    sums[1] + ((one[1] - other[1]) * scale[1]) ** 2,
                    sums[2] + ((one[2] - other[2]) * scale[2]) ** 2,
                    sums[3] + ((one[3] - other[3]) * scale[3]) ** 2,
                )
        total = (sums[0] + sums[1]) + (sums[2] + sums[3])
    for column in range(np.uint64(len(scales) & ~3), np.uint64(len(scales))):
        total += ((first.numbers[x, column] - second.numbers[y, column]) * scales[column]) ** 2
    costs, lookups = tables.equal_costs, tables.lookups
    if len(costs):
        total += mismatches(first.codes, a, second.codes, b, costs, len(costs) >> 2)
        for column in range(np.uint64(len(costs) & ~3), np.uint64(len(costs))):
            total += min(abs(first.codes[x, column] - second.codes[y, column]), 1) * costs[column]
        for table in range(len(lookups)):
            category, side = np.uint64(lookups[table, 0]), lookups[table, 2]
            ours, theirs = first.codes[x, category], second.codes[y, category]
            entry = np.uint64(lookups[table, 1] + min(ours, side - 1) * side + min(theirs, side - 1))
            total += min(abs(ours - theirs), 1) * tables.entries[entry]
    total = min(total, 1e300)
    widened = total * 1025.0
    return widened - (widened - total)


@hot_kernel
def keep_unreached(rows: Rows, reaches: Floats, scales: Floats, tables: Tables, kept: Flags) -> None:
    """Going through the rows in order, keep those that no earlier kept classmate reaches."""
    for row in range(len(kept)):
        for earlier in range(row):
            if not kept[earlier] or rows.labels[earlier] != rows.labels[row]:
                continue
            if np.sqrt(squared_distance(rows, row, rows, earlier, scales, tables)) <= reaches[earlier]:
                kept[row] = False
                break


@hot_kernel
def add_misread(
    rows: Rows, start: int, nearest: Ints, distances: Floats, scales: Floats, tables: Tables, added: Ints
) -> int:
    """Going through a block of rows, add each whose nearest member so far has another class. Returns how many."""
    count = 0
    for place in range(len(nearest)):
        row, best, least = start + place, nearest[place], distances[place]
        for member in added[:count]:
            distance = np.sqrt(squared_distance(rows, row, rows, member, scales, tables))
            if distance < least or (distance == least and member < best):
                best, least = member, distance
        if least > 0 and rows.labels[best] != rows.labels[row]:
            added[count] = row
            count += 1
    return count
