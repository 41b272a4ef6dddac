"""Finding identical rows, so that the search measures each only once."""

from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints, hot_kernel
from tricover.distance.search.exact import Rows

MIXER = 0x2545F4914F6CDD1D  # odd, with well-mixed bits


class Twins(NamedTuple):
    distinct: Ints  # the rows that have no earlier twin
    firsts: Ints  # for each row, the first row identical to it
    nexts: Ints  # and the next one, or -1


def find_twins(rows: Rows, extra: Floats) -> Twins:
    """Twins agree in their numbers, codes, label and `extra` value."""
    count = len(extra)
    distinct, firsts, nexts = np.empty(count, np.int64), np.empty(count, np.int32), np.empty(count, np.int32)
    latest = np.zeros(2 << count.bit_length(), np.int32)
    fields = (rows.numbers.view(np.int64), rows.codes, rows.labels, extra.view(np.int64))
    return Twins(distinct[: _link(*fields, latest, distinct, firsts, nexts)], firsts, nexts)


@hot_kernel
def _link(
    numbers: Ints, codes: Ints, labels: Ints, extra: Ints, latest: Ints, distinct: Ints, firsts: Ints, nexts: Ints
) -> int:
    """`latest` is a hash table of each kind of row's latest twin, counted from 1. Returns how many kinds there are."""
    kinds = 0
    for row in range(len(labels)):
        digest, salt = extra[row] + labels[row], MIXER
        for column in range(numbers.shape[1]):  # a sum, so that no column waits for the one before
            salt += 2 * (MIXER >> 2)
            mixed = (numbers[row, column] ^ (numbers[row, column] >> 32) ^ salt) * MIXER
            digest += mixed ^ (mixed >> 29)
        for column in range(codes.shape[1]):
            digest = digest * MIXER + codes[row, column]
        place = (((digest ^ (digest >> 32)) * MIXER) >> 33) & (len(latest) - 1)
        firsts[row], nexts[row] = row, -1
        while latest[place]:
            other = latest[place] - 1
            same = labels[row] == labels[other] and extra[row] == extra[other]
            for column in range(numbers.shape[1]):
                same = same and numbers[row, column] == numbers[other, column]
                if not same:
                    break
            for column in range(codes.shape[1]):
                same = same and codes[row, column] == codes[other, column]
            if same:
                firsts[row], nexts[other] = firsts[other], row
                break
            place = (place + 1) & (len(latest) - 1)
        latest[place] = row + 1
        distinct[kinds] = row
        kinds += firsts[row] == row
    return kinds
