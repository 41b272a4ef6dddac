"""Finding identical rows, so that the search measures each only once."""

import numpy as np

from tricover.arrays import Ints, kernel


@kernel
def link_twins(number_bits: Ints, codes: Ints, labels: Ints, adjustment_bits: Ints) -> tuple[Ints, Ints]:
    """For each row, the first row identical to it, and the next one (or -1)."""
    count = len(labels)
    size = 2
    while size < 2 * count:
        size *= 2
    lasts = np.full(size, -1, np.int32)
    firsts = np.empty(count, np.int32)
    nexts = np.full(count, -1, np.int32)
    for row in range(count):
        digest = adjustment_bits[row] + labels[row]
        for column in range(number_bits.shape[1]):
            digest = (digest ^ (digest >> 29)) * 0x2545F4914F6CDD1D + number_bits[row, column]
        for column in range(codes.shape[1]):
            digest = digest * 0x2545F4914F6CDD1D + codes[row, column]
        place = (((digest ^ (digest >> 32)) * 0x2545F4914F6CDD1D) >> 33) & (size - 1)
        firsts[row] = row
        while lasts[place] >= 0:
            other = lasts[place]
            same = labels[row] == labels[other] and adjustment_bits[row] == adjustment_bits[other]
            for column in range(number_bits.shape[1]):
                same = same and number_bits[row, column] == number_bits[other, column]
                if not same:
                    break
            for column in range(codes.shape[1]):
                same = same and codes[row, column] == codes[other, column]
            if same:
                firsts[row], nexts[other] = firsts[other], row
                break
            place = (place + 1) & (size - 1)
        lasts[place] = row
    return firsts, nexts
