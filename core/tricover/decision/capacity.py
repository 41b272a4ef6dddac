"""Giving actions of limited capacity to the cases where they save most: a transportation problem.

    maximise Σ_i weights[i] · savings[i, a(i)]  such that the weights of the cases with action a sum to ≤ capacities[a]

Each action has a shadow price (a Lagrange multiplier), at which no more cases want it than it can take. With one finite
capacity, the cases are ranked by their saving, and the price is where the ranking is cut. With several, `transport`
finds the optimum. If the cases weigh differently, that may split a few of them, and those get an action that has room.

Throughout, `savings` is (cases, limited actions), measured against each case's best unlimited action. `weights` is
(cases,), and `capacities` and `prices` are (limited actions,).
"""

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.transport import ROUNDING, Transport, solve_transport
from tricover.kernels import kernel

NO_ACTION = -1  # the case keeps its best unlimited action
LEAST_BID = np.finfo(float).tiny  # of a case that wants an action, though a later one would save it as much
MAX_ROUNDING_EXCESS = 0.25  # how far above its share a ranked batch may go, relatively. Four cases' worth never does.


def is_too_small_to_rank(share: float, n_cases: int) -> bool:
    """Return whether this share of the cases, rounded up to whole cases, would be far more than the share."""
    exact_count = share * n_cases
    rounded_count = np.ceil(exact_count - ROUNDING)
    return bool(rounded_count > exact_count * (1 + MAX_ROUNDING_EXCESS) + ROUNDING)


def shadow_prices(savings: Floats, weights: Floats, capacities: Floats) -> Floats:
    """Return the least prices at which no action is wanted beyond its capacity, apart from ties.

    A case that saves the same by two actions, net of their prices, takes the first. So with several limited actions
    `assign_at_prices` can exceed a capacity by the tied cases, which `assign_within_capacity` never does.
    """
    finite_actions = np.flatnonzero(np.isfinite(capacities))
    if len(finite_actions) > 1:
        _, transport = _transport_equal_cases(savings, weights, capacities)
        return transport.prices[1:]
    prices = np.zeros(len(capacities))
    for action in finite_actions.tolist():
        _, prices[action] = _highest_bidders(_bids(savings, action), weights, capacities[action])
    return prices


def assign_at_prices(savings: Floats, prices: Floats) -> Ints:
    """Return each case's limited action, or NO_ACTION, when each pays the prices.

    `savings` may have an axis K too, and `prices` may be any array that broadcasts to it.
    """
    net_savings = savings - prices
    if net_savings.shape[-1] == 1:  # the same as below, but much faster than a maximum over one element
        return (net_savings[..., 0] > 0).astype(np.intp) - 1
    return np.where(net_savings.max(axis=-1) > 0, net_savings.argmax(axis=-1), NO_ACTION)


def assign_within_capacity(savings: Floats, weights: Floats, capacities: Floats) -> Ints:
    """Return each case's limited action, or NO_ACTION, within the capacities. Of equal cases, the earlier wins."""
    is_finite = np.isfinite(capacities)
    if is_finite.sum() > 1:
        return _assign_by_transport(savings, weights, capacities)
    assigned = assign_at_prices(savings, np.where(is_finite, np.inf, 0))
    for action in np.flatnonzero(is_finite).tolist():
        winners, _ = _highest_bidders(_bids(savings, action), weights, capacities[action])
        assigned[winners] = action
    return assigned


def _bids(savings: Floats, action: int) -> Floats:
    """Return what each case (cases,) saves by this action beyond its best alternative; at most 0 if it prefers that."""
    n_actions = savings.shape[1]
    if n_actions == 1:
        return savings[:, action]
    best_alternatives = np.delete(savings, action, axis=1).max(axis=1, initial=0)
    is_wanted = assign_at_prices(savings, np.zeros(n_actions)) == action
    return np.where(is_wanted, np.maximum(savings[:, action] - best_alternatives, LEAST_BID), 0)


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


def _transport_equal_cases(savings: Floats, weights: Floats, capacities: Floats) -> tuple[Ints, Transport]:
    """Solve the problem with one source for all the cases that have the same savings, as many do after a vote.

    Return each case's source (cases,), and the solution. Its first action is NO_ACTION, which is never full.
    """
    all_savings = np.zeros((len(savings), 1 + len(capacities)))
    all_savings[:, 1:] = savings
    row_bytes = all_savings.view(f"V{all_savings.itemsize * all_savings.shape[1]}")[:, 0]
    _, first_indices, inverse = np.unique(row_bytes, return_index=True, return_inverse=True)
    first_cases, sources = np.unique(first_indices[inverse], return_inverse=True)  # in the order of the cases
    supplies = np.bincount(sources, weights).astype(float)
    return sources, solve_transport(all_savings[first_cases], supplies, np.append(np.inf, capacities))


def _assign_by_transport(savings: Floats, weights: Floats, capacities: Floats) -> Ints:
    sources, transport = _transport_equal_cases(savings, weights, capacities)
    assigned = np.full(len(savings), NO_ACTION)
    flows = transport.flows[:, 1:].copy()
    _deal_out_flows(np.array(savings, float, order="C"), np.array(weights, float), sources, flows, assigned)

    # A case that was split has no action yet, and has left room.
    room = capacities - np.bincount(assigned + 1, weights, minlength=1 + len(capacities))[1:]
    for action in np.argsort(-transport.prices[1:], kind="stable").tolist():
        if room[action] + ROUNDING >= weights.min(initial=np.inf):
            winners, _ = _highest_bidders(savings[:, action] * (assigned == NO_ACTION), weights, room[action])
            assigned[winners] = action
    return assigned


@kernel
def _deal_out_flows(savings: Floats, weights: Floats, sources: Ints, flows: Floats, assigned: Ints) -> None:
    """Give each case in turn its best action among those to which its source has enough flow left.

    `flows` is (sources, limited actions), and is used up. `assigned` (cases,) starts as NO_ACTION.
    """
    for case in range(len(assigned)):
        best_saving = 0.0
        for action in range(flows.shape[1]):
            if savings[case, action] > best_saving and flows[sources[case], action] + ROUNDING >= weights[case]:
                assigned[case] = action
                best_saving = savings[case, action]
        if assigned[case] != NO_ACTION:
            flows[sources[case], assigned[case]] -= weights[case]
