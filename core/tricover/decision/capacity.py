"""Giving actions of limited capacity to the cases where they save most: a transportation problem.

    maximise Σ_i savings[i, a(i)]  such that the weights of the cases with action a sum to at most capacities[a]

It is solved through its dual. Each action has a shadow price (a Lagrange multiplier), which rises, as in an auction,
until no more cases want the action than it can take. With one limited action that is exact: rank the cases by their
saving, and cut. With several, prices can stall where cases tie, so the assignment is then improved by cancelling
cycles. Only short cycles are tried, so with many actions the result may fall slightly short of the optimum.

Throughout, `savings` is (cases, limited actions), measured against each case's best unlimited action. `weights` is
(cases,), and `capacities` and `prices` are (limited actions,).
"""

from collections.abc import Sequence
from itertools import pairwise, permutations

import numpy as np

from tricover.arrays import Floats, Ints

NO_ACTION = -1  # the case keeps its best unlimited action
ROUNDING = 1e-9  # allowed for when a sum of weights is compared with a capacity
MAX_ROUNDS = 60  # of raising prices, and of cancelling cycles
PRICE_TOLERANCE = 1e-6  # prices have converged once they change by less, relatively
# The number of cycles grows with a power of the number of actions, so many actions get only swaps.
FEW_ACTIONS = 6
LONGEST_CYCLE = 4


def shadow_prices(savings: Floats, weights: Floats, capacities: Floats) -> Floats:
    """Return the least prices at which no action is wanted beyond its capacity, apart from ties.

    A case that saves the same by two actions, net of their prices, takes the first. So with several limited actions
    `assign_at_prices` can exceed a capacity by the tied cases, which `assign_within_capacity` never does.
    """
    prices = np.zeros(len(capacities))
    limited = np.flatnonzero(np.isfinite(capacities)).tolist()
    n_rounds = MAX_ROUNDS if len(limited) > 1 else 1
    for _ in range(n_rounds):
        previous = prices.copy()
        for action in limited:
            bids = _bids(savings, prices, action)
            _, prices[action] = _highest_bidders(bids, weights, capacities[action])
        _raise_together(prices, savings, weights, capacities)
        if np.allclose(prices, previous, rtol=PRICE_TOLERANCE, atol=0):
            break
    return prices


def _raise_together(prices: Floats, savings: Floats, weights: Floats, capacities: Floats) -> None:
    """Actions that compete for the same cases would outbid each other in tiny steps, so they also rise as one."""
    is_full = prices > 0
    if is_full.sum() <= 1:
        return
    net_savings = savings - prices
    bids = net_savings[:, is_full].max(axis=1) - net_savings[:, ~is_full].max(axis=1, initial=0)
    _, rise = _highest_bidders(bids, weights, capacities[is_full].sum())
    prices[is_full] += rise


def _bids(savings: Floats, prices: Floats, action: int) -> Floats:
    """Return what each case (cases,) saves by this action beyond its best alternative at that alternative's price."""
    alternatives = [savings[:, other] - price for other, price in enumerate(prices) if other != action]
    if not alternatives:
        return savings[:, action]
    return np.asarray(savings[:, action] - np.max(alternatives, axis=0, initial=0))


def _highest_bidders(bids: Floats, weights: Floats, capacity: float) -> tuple[Ints, float]:
    """Return the cases with a positive bid that fit, highest first and else in order, and the highest losing bid."""
    bidders = np.flatnonzero(bids > 0)
    n_needed = int(min(capacity / weights.min(initial=1.0), len(bidders))) + 1
    if len(bidders) > 2 * n_needed:  # most cannot win, and need no sorting
        lowest_needed = np.partition(bids[bidders], -n_needed)[-n_needed]
        bidders = bidders[bids[bidders] >= lowest_needed]
    bidders = bidders[np.argsort(-bids[bidders], kind="stable")]
    n_winners = int(np.searchsorted(np.cumsum(weights[bidders]), capacity + ROUNDING, "right"))
    if n_winners == len(bidders):
        return bidders, 0.0
    return bidders[:n_winners], float(bids[bidders[n_winners]])


def assign_at_prices(savings: Floats, prices: Floats) -> Ints:
    """Return each case's limited action, or NO_ACTION, when each pays the prices. `savings` may have an axis K too."""
    net_savings = savings - prices
    if len(prices) == 1:  # the same as below, but much faster than a maximum over one element
        return (net_savings[..., 0] > 0).astype(np.intp) - 1
    return np.where(net_savings.max(axis=-1) > 0, net_savings.argmax(axis=-1), NO_ACTION)


def assign_within_capacity(savings: Floats, weights: Floats, capacities: Floats) -> Ints:
    """Return each case's limited action, or NO_ACTION, within the capacities. Of equal cases, the earlier wins."""
    has_several = len(capacities) > 1
    prices = shadow_prices(savings, weights, capacities) if has_several else np.zeros(1)
    wanted = assign_at_prices(savings, prices)
    dearest_first = np.argsort(-prices, kind="stable").tolist()
    assigned = np.full(len(savings), NO_ACTION)
    remaining = capacities.copy()

    def hand_out(action: int, bids: Floats) -> None:
        winners, _ = _highest_bidders(bids * (assigned == NO_ACTION), weights, remaining[action])
        assigned[winners] = action
        remaining[action] -= weights[winners].sum()

    for action in dearest_first:
        hand_out(action, _bids(savings, prices, action) * (wanted == action))
    if not has_several:
        return assigned
    for action in dearest_first:  # ties at the prices leave some capacity unused
        hand_out(action, savings[:, action])
    if len(weights) and not np.ptp(weights):  # cases can trade places only if they weigh the same
        _cancel_cycles(savings, assigned, free_slots=np.floor(remaining / weights[0] + ROUNDING))
    return assigned


def _cancel_cycles(savings: Floats, assigned: Ints, free_slots: Floats) -> None:
    """Improve `assigned` (cases,) in place, for as long as some cycle of actions raises the total saving.

    In the cycle Call → Visit → Call, for example, one case moves from Call to Visit and another from Visit to Call, so
    both counts stay as they are. Such a set of moves is one *rotation*. A free slot takes part as a case that gains
    nothing by any move, and so lets a count change. `free_slots` is (limited actions,).
    """
    # NO_ACTION takes part as one more action, which saves nothing and is never full. It comes last in every array,
    # where its value, −1, indexes it.
    savings = np.column_stack([savings, np.zeros(len(savings))])
    free_slots = np.append(free_slots, np.inf)
    for _ in range(MAX_ROUNDS):
        if not _cancel_best_cycle(savings, assigned, free_slots):
            break


def _cancel_best_cycle(savings: Floats, assigned: Ints, free_slots: Floats) -> bool:
    """Rotate the best cycle as often as that gains anything, and return whether it did."""
    n_limited = len(free_slots) - 1
    members = [np.flatnonzero(assigned == action) for action in (*range(n_limited), NO_ACTION)]
    # move_gains[old][i, new] is what the i-th member of action `old` gains by moving to action `new`.
    move_gains = [savings[cases] - savings[cases, action, None] for action, cases in enumerate(members)]
    cycle, gain = _best_cycle(move_gains, free_slots)
    if gain <= ROUNDING * np.abs(savings).max():
        return False

    # The n-th rotation takes the n-th best candidate for each move, so each rotation gains less than the last.
    candidate_gains = []
    for old, new in cycle:
        n_free = int(min(free_slots[old], len(assigned)))
        candidate_gains.append(np.append(move_gains[old][:, new], np.zeros(n_free)))
    max_rotations = min(len(gains) for gains in candidate_gains)
    rankings = [np.argsort(-gains, kind="stable")[:max_rotations] for gains in candidate_gains]
    rotation_gains = sum(gains[ranking] for gains, ranking in zip(candidate_gains, rankings, strict=True))
    n_rotations = np.count_nonzero(rotation_gains > 0)

    for (old, new), ranking in zip(cycle, rankings, strict=True):
        chosen = ranking[:n_rotations]
        is_case = chosen < len(members[old])  # the others are free slots
        moved = members[old][chosen[is_case]]
        assigned[moved] = new
        free_slots[old] += len(moved)
        free_slots[new] -= len(moved)
    return True


def _best_cycle(move_gains: Sequence[Floats], free_slots: Floats) -> tuple[list[tuple[int, int]], float]:
    """Return the cycle, as pairs (old action, new action), whose first rotation gains most, and that gain."""
    best_moves = np.array(
        [
            gains.max(axis=0, initial=0 if n_free else -np.inf)
            for gains, n_free in zip(move_gains, free_slots, strict=True)
        ]
    )
    actions = range(NO_ACTION, len(free_slots) - 1)
    longest = LONGEST_CYCLE if len(actions) <= FEW_ACTIONS else 2
    cycles = []
    for length in range(2, longest + 1):
        for path in permutations(actions, length):
            if path[0] == min(path):  # each cycle once, whichever action it starts from
                cycles.append(list(pairwise((*path, path[0]))))
    gains = [sum(best_moves[move] for move in cycle) for cycle in cycles]
    best = int(np.argmax(gains))
    return cycles[best], float(gains[best])
