"""The transportation problem, solved exactly by successive shortest paths, as in the Hungarian method.

    maximise Σ flows[i, a] · savings[i, a]
    such that Σ_a flows[i, a] = supplies[i]  and  Σ_i flows[i, a] ≤ capacities[a]

The sources i are added one at a time. Each takes the cheapest path to an action that has room: it enters one action,
and if that is full, a source there moves to another, and so on. Dijkstra's algorithm finds the path, with the costs
reduced by the actions' prices, which are the dual variables. A price rises only as far as it must.

Unlike the textbook's, the graph has only the actions as nodes, since there are far fewer of them. The edge from a to b
costs the least that any source in a loses by moving to b. A tournament tree over the sources keeps those minima, so a
path takes O(actions² + actions · log sources).
"""

from typing import NamedTuple

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.kernels import inner_kernel, kernel

ROUNDING = 1e-9  # a smaller amount counts as none
NO_PREDECESSOR = -1
ROOT = 1  # of a tournament tree, in which the children of node i are 2i and 2i + 1
SOURCES_PER_ACTION = 4  # in a leaf of the trees, which are then no larger than the savings


class Transport(NamedTuple):
    flows: Floats  # (n_sources, n_actions)
    prices: Floats  # (n_actions,) the least at which every source is in an action of its greatest net saving


class _Network(NamedTuple):
    savings: Floats  # (n_sources, n_actions)
    flows: Floats  # (n_sources, n_actions)
    prices: Floats  # (n_actions,)
    room: Floats  # (n_actions,) what is left of the capacities
    # move_costs[a, node, b] is the least savings[i, a] − savings[i, b] among the node's sources that are in action a.
    move_costs: Floats  # (n_actions, 2 · n_leaves, n_actions)
    leaf_size: int


class _Paths(NamedTuple):
    """The shortest paths from the newest source. Each array is (n_actions,)."""

    costs: Floats
    is_settled: Flags
    predecessors: Ints  # the action before each on its path
    movers: Ints  # the source that the chosen path brings into each action


def solve_transport(savings: Floats, supplies: Floats, capacities: Floats) -> Transport:
    """Return the optimal flows and prices. Ties favour the earlier source, and then the earlier action.

    Parameters
    ----------
    savings : ndarray of shape (n_sources, n_actions)
        They must be finite.
    supplies : ndarray of shape (n_sources,)
    capacities : ndarray of shape (n_actions,)
        At least one is infinite.
    """
    n_sources, n_actions = savings.shape
    leaf_size = SOURCES_PER_ACTION * n_actions
    n_leaves = 1 << (n_sources // leaf_size).bit_length()
    network = _Network(
        savings=np.array(savings, float, order="C"),
        flows=np.zeros((n_sources, n_actions)),
        prices=np.zeros(n_actions),
        room=np.array(capacities, float),
        move_costs=np.full((n_actions, 2 * n_leaves, n_actions), np.inf),
        leaf_size=leaf_size,
    )
    paths = _Paths(
        costs=np.empty(n_actions),
        is_settled=np.empty(n_actions, bool),
        predecessors=np.empty(n_actions, np.int64),
        movers=np.empty(n_actions, np.int64),
    )
    _add_sources(network, paths, np.array(supplies, float))
    return Transport(network.flows, network.prices)


@kernel
def _add_sources(network: _Network, paths: _Paths, supplies: Floats) -> None:
    for source in range(len(supplies)):
        supply = supplies[source]
        while supply > ROUNDING:
            last_action = _find_shortest_path(network, paths, source)
            amount = min(supply, _choose_movers(network, paths, source, last_action))
            _augment(network, paths, last_action, amount)
            supply -= amount


@inner_kernel
def _find_shortest_path(network: _Network, paths: _Paths, source: int) -> int:
    """Return the action with room that the source reaches most cheaply, and raise the prices of the nearer ones."""
    prices = network.prices
    n_actions = len(prices)
    for action in range(n_actions):
        paths.costs[action] = prices[action] - network.savings[source, action]
        paths.is_settled[action] = False
        paths.predecessors[action] = NO_PREDECESSOR

    while True:
        nearest = _nearest_unsettled(network, paths)
        if network.room[nearest] > ROUNDING:
            break
        paths.is_settled[nearest] = True
        cost_before_price = paths.costs[nearest] - prices[nearest]
        for action in range(n_actions):
            cost = cost_before_price + network.move_costs[nearest, ROOT, action] + prices[action]
            if cost < paths.costs[action] and not paths.is_settled[action]:
                paths.costs[action] = cost
                paths.predecessors[action] = nearest

    for action in range(n_actions):
        if paths.is_settled[action]:
            prices[action] += max(paths.costs[nearest] - paths.costs[action], 0.0)
    return nearest


@inner_kernel
def _nearest_unsettled(network: _Network, paths: _Paths) -> int:
    """Return the unsettled action of least cost. A tie goes to one that has room, which ends the search."""
    nearest = 0
    least_cost = np.inf
    for action in range(len(paths.costs)):
        cost = paths.costs[action]
        if paths.is_settled[action] or cost > least_cost:
            continue
        if cost < least_cost or network.room[nearest] <= ROUNDING < network.room[action]:
            nearest = action
            least_cost = cost
    return nearest


@inner_kernel
def _choose_movers(network: _Network, paths: _Paths, source: int, last_action: int) -> float:
    """Fill in `paths.movers` along the path to `last_action`, and return the most that the path can carry."""
    max_amount: float = network.room[last_action]
    action = last_action
    while paths.predecessors[action] != NO_PREDECESSOR:
        old_action = paths.predecessors[action]
        paths.movers[action] = _cheapest_mover(network, old_action, action)
        max_amount = min(max_amount, network.flows[paths.movers[action], old_action])
        action = old_action
    paths.movers[action] = source
    return max_amount


@inner_kernel
def _cheapest_mover(network: _Network, old_action: int, new_action: int) -> int:
    """Return the latest of the sources in the old action that lose least by moving to the new one."""
    n_leaves = network.move_costs.shape[1] // 2
    least_cost = network.move_costs[old_action, ROOT, new_action]
    node = ROOT
    while node < n_leaves:
        is_in_right_child = network.move_costs[old_action, 2 * node + 1, new_action] == least_cost
        node = 2 * node + is_in_right_child

    mover = 0
    first_source = (node - n_leaves) * network.leaf_size
    for source in range(first_source, min(first_source + network.leaf_size, len(network.flows))):
        cost = network.savings[source, old_action] - network.savings[source, new_action]
        if network.flows[source, old_action] > ROUNDING and cost == least_cost:
            mover = source
    return mover


@inner_kernel
def _augment(network: _Network, paths: _Paths, last_action: int, amount: float) -> None:
    """Send the amount along the path to `last_action`."""
    network.room[last_action] -= amount
    action = last_action
    while action != NO_PREDECESSOR:
        mover = paths.movers[action]
        _add_flow(network, mover, action, amount)
        action = paths.predecessors[action]
        if action != NO_PREDECESSOR:
            _add_flow(network, mover, action, -amount)


@inner_kernel
def _add_flow(network: _Network, source: int, action: int, amount: float) -> None:
    """Change one flow, and bring the action's tree up to date."""
    network.flows[source, action] += amount
    if network.room[action] == np.inf:
        return  # no source ever has to leave it

    savings = network.savings
    n_sources, n_actions = savings.shape
    tree = network.move_costs[action]
    leaf = source // network.leaf_size
    node = len(tree) // 2 + leaf
    for other in range(n_actions):
        tree[node, other] = np.inf
    for member in range(leaf * network.leaf_size, min((leaf + 1) * network.leaf_size, n_sources)):
        if network.flows[member, action] > ROUNDING:
            for other in range(n_actions):
                tree[node, other] = min(tree[node, other], savings[member, action] - savings[member, other])

    while node > ROOT:
        node //= 2
        for other in range(n_actions):
            tree[node, other] = min(tree[2 * node, other], tree[2 * node + 1, other])
