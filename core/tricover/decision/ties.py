"""A lottery among the cases that lie exactly on a cut-off, as in a randomised Neyman–Pearson test.

A method that only names a class, or counts a few votes, gives many cases the same saving. If that saving is the price,
none of them passes the cut-off, and most of the capacity goes unused. Ranking would fill it with some of them. In a
batch that is too small to rank, a lottery does the same on average.

Shapes are as in `capacity`.
"""

import numpy as np

from tricover.arrays import Floats
from tricover.decision.capacity import assign_at_prices
from tricover.table.hashing import mix, number_bits

MAX_UNUSED_SHARE = 0.25  # of a capacity. If the cut-off alone leaves no more than this unused, there is no lottery.
WINNERS_DISCOUNT = 1e-6  # of the price: more than the rounding of a float32 saving, and too little to matter otherwise


def tie_chances(savings: Floats, weights: Floats, capacities: Floats, prices: Floats) -> Floats:
    """Return the chance (limited actions,) that a case on the cut-off must have for the capacity to be used."""
    chances = np.zeros(len(capacities))
    assigned = assign_at_prices(savings, prices)
    for action in np.flatnonzero(prices > 0).tolist():
        used = weights[assigned == action].sum()
        unused = capacities[action] - used
        if unused <= MAX_UNUSED_SHARE * capacities[action]:
            continue
        winners_prices = prices.copy()
        winners_prices[action] *= 1 - WINNERS_DISCOUNT
        tied = weights[assign_at_prices(savings, winners_prices) == action].sum() - used
        if tied > 0:
            chances[action] = min(unused / tied, 1.0)
    return chances


def prices_after_lottery(prices: Floats, chances: Floats, X: Floats) -> Floats:
    """Return each case's prices (cases, limited actions), which are a little lower for a winner.

    `prices` broadcasts to that shape. The draw is a hash of the batch `X` (cases, attributes), so the same batch always
    gets the same decisions, in any order of its rows. A case wins for one action at most.
    """
    case_hashes = mix(number_bits(X), np.arange(X.shape[1])).sum(axis=1)
    draws = mix(case_hashes, int(mix(case_hashes, 0).sum())) / 2.0**64
    drawn_actions = np.searchsorted(np.cumsum(chances), draws, side="right")
    is_winner = drawn_actions[:, None] == np.arange(len(chances))
    return np.where(is_winner, prices * (1 - WINNERS_DISCOUNT), prices)
