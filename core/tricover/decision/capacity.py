"""Giving actions of limited capacity to the cases where they save most.

Each limited action gets a price, which rises until no more cases want the action than it has room for.
"""

from itertools import pairwise, permutations

import numpy as np

from tricover.arrays import Floats, Ints

ROUNDS = 60  # of raising prices; one action needs one round


def _best_first(margins: Floats, sizes: Floats, room: float) -> tuple[Ints, float]:
    """The cases with a margin above 0 that fit, best first and then in order, and the margin of the first left out."""
    keen = np.flatnonzero(margins > 0)
    if len(keen) > 2 * (most := int(min(room / sizes.min(initial=1.0), len(keen))) + 1):  # most need no sorting
        keen = keen[margins[keen] >= np.partition(margins[keen], -most)[-most]]
    keen = keen[np.argsort(-margins[keen], kind="stable")]
    fitting = int(np.searchsorted(np.cumsum(sizes[keen]), room + 1e-9, "right"))
    return keen[:fitting], float(margins[keen[fitting]]) if fitting < len(keen) else 0.0


def _margins(gains: Floats, prices: Floats, action: int) -> Floats:
    """What each case gains by this action beyond the best of the others at their prices."""
    rivals = [gains[:, other] - price for other, price in enumerate(prices) if other != action]
    return np.asarray(gains[:, action] - np.max(rivals, axis=0, initial=0) if rivals else gains[:, action])


def prices_for(gains: Floats, sizes: Floats, rooms: Floats) -> Floats:
    """`gains` (cases, actions) are against the best action that has no limit; a case takes up its size in `rooms`."""
    prices, limited = np.zeros(len(rooms)), np.flatnonzero(np.isfinite(rooms))
    for _ in range(ROUNDS if len(limited) > 1 else 1):
        before = prices.copy()
        for action in limited.tolist():
            prices[action] = _best_first(_margins(gains, prices, action), sizes, rooms[action])[1]
        # Actions that vie for the same cases would outbid each other in tiny steps, so they also rise together.
        if (full := prices > 0).sum() > 1:
            net = gains - prices
            margins = net[:, full].max(axis=1) - net[:, ~full].max(axis=1, initial=0)
            prices[full] += _best_first(margins, sizes, rooms[full].sum())[1]
        if np.allclose(prices, before, rtol=1e-6, atol=0):
            break
    return prices


def at_prices(gains: Floats, prices: Floats) -> Ints:
    """Each case's limited action, or -1, when each case is taken alone."""
    net = gains - prices
    if len(prices) == 1:
        return (net[..., 0] > 0).astype(np.intp) - 1
    return np.where(net.max(axis=-1) > 0, net.argmax(axis=-1), -1)


def allot(gains: Floats, sizes: Floats, rooms: Floats) -> Ints:
    """Each case's limited action, or -1, with no action over its room. Of equal cases, the earlier goes first."""
    prices = prices_for(gains, sizes, rooms) if len(rooms) > 1 else np.zeros(1)
    taken, left = np.full(len(gains), -1), rooms.copy()
    wanted = at_prices(gains, prices)
    for is_second_pass in (False, True)[: len(rooms)]:  # the second hands out the room that ties have left
        for action in np.argsort(-prices, kind="stable").tolist():
            margins = gains[:, action] if is_second_pass else _margins(gains, prices, action) * (wanted == action)
            chosen = _best_first(margins * (taken < 0), sizes, left[action])[0]
            taken[chosen] = action
            left[action] -= sizes[chosen].sum()
    if len(rooms) > 1 and len(sizes) and not np.ptp(sizes):
        values, spare = (
            np.column_stack([gains, np.zeros(len(gains))]),
            np.append(np.floor(left / sizes[0] + 1e-9), np.inf),
        )
        for _ in range(ROUNDS):
            if not _exchange(values, taken, spare):
                break
    return taken


def _exchange(values: Floats, taken: Ints, spare: Floats) -> bool:
    """Pass cases round the circle of actions that pays best, if any does. Prices alone stall where cases tie.

    The last column of `values`, which -1 picks, is the best open action. A spare place is a case that gains nothing.
    """
    actions = range(-1, len(spare) - 1)
    members = [np.flatnonzero(taken == action) for action in (*actions[1:], -1)]
    moves = [values[own] - values[own, action, None] for action, own in enumerate(members)]
    best = np.array([own.max(axis=0, initial=0 if room else -np.inf) for own, room in zip(moves, spare, strict=True)])
    longest = 4 if len(spare) <= 6 else 2
    circles = [own for size in range(2, longest + 1) for own in permutations(actions, size) if own[0] == min(own)]
    steps = [list(pairwise((*circle, circle[0]))) for circle in circles]
    worths = [sum(best[step] for step in own) for own in steps]
    if max(worths) <= 1e-9 * np.abs(values).max():
        return False
    circle = steps[int(np.argmax(worths))]
    offers = [np.append(moves[old][:, new], np.zeros(int(min(spare[old], len(taken))))) for old, new in circle]
    orders = [np.argsort(-own, kind="stable")[: min(map(len, offers))] for own in offers]
    count = np.count_nonzero(sum(own[order] for own, order in zip(offers, orders, strict=True)) > 0)
    for (old, new), order in zip(circle, orders, strict=True):
        moved = members[old][order[:count][order[:count] < len(members[old])]]
        taken[moved] = new
        spare[old] += len(moved)
        spare[new] -= len(moved)
    return True
