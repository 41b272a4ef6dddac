from itertools import product

import numpy as np
import pytest
from scipy.optimize import linprog

from tricover.decision.capacity import NO_ACTION, assign_within_capacity, shadow_prices


def saved(gains, taken):
    return gains[np.flatnonzero(taken >= 0), taken[taken >= 0]].sum()


@pytest.mark.parametrize("seed", range(20))
def test_one_capacity_matches_brute_force(seed):
    random = np.random.default_rng(seed)
    gains, rooms = random.integers(-2, 5, size=(6, 1 + seed % 2)).astype(float), np.array([seed % 5, np.inf])
    rooms = rooms[: gains.shape[1]]
    ways = [np.array(way) for way in product(range(-1, len(rooms)), repeat=6) if way.count(0) <= rooms[0]]
    taken = assign_within_capacity(gains, np.ones(6), rooms)
    assert (taken == 0).sum() <= rooms[0]
    assert saved(gains, taken) == max(saved(gains, way) for way in ways)


def competing_actions(seed):
    """Return the savings and capacities of 2 to 25 actions that all vie for the same cases."""
    random = np.random.default_rng(seed)
    n_actions = (2, 3, 7, 25)[seed % 4]
    risk, size = random.random((2, 300, 1))
    gains = risk * size * random.uniform(5, 12, n_actions) - random.uniform(0, 2, n_actions)
    gains = [gains, gains + random.normal(size=gains.shape), gains.round()][seed // 4 % 3]
    rooms = random.integers(0, 400 // n_actions, n_actions).astype(float)
    if seed >= 12:
        rooms[-1] = np.inf  # as for deferring
    return gains, rooms


def optimum(gains, weights, rooms):
    """Return the most that can be saved if cases may be split, by a linear programme."""
    n_cases, n_actions = gains.shape
    bounds = np.vstack([np.tile(np.eye(n_actions), n_cases), np.eye(n_cases).repeat(n_actions, axis=1)])
    return -linprog(-gains.ravel(), bounds, [*np.minimum(rooms, weights.sum()), *weights]).fun


@pytest.mark.parametrize("seed", range(24))
def test_several_capacities_save_as_much_as_a_linear_programme(seed):
    gains, rooms = competing_actions(seed)
    weights = np.ones(len(gains))
    taken = assign_within_capacity(gains, weights, rooms)
    assert (np.bincount(taken + 1, minlength=len(rooms) + 1)[1:] <= rooms).all()
    assert saved(gains, taken) == pytest.approx(optimum(gains, weights, rooms), rel=1e-9)


@pytest.mark.parametrize("seed", range(24))
def test_weighted_cases_get_the_dual_prices_and_keep_to_the_capacities(seed):
    gains, rooms = competing_actions(seed)
    weights = np.random.default_rng(seed).choice([0.3, 1.7], len(gains))
    best = optimum(gains, weights, rooms)
    prices = shadow_prices(gains, weights, rooms)
    dual_value = weights @ (gains - prices).max(axis=1, initial=0) + prices[prices > 0] @ rooms[prices > 0]
    assert dual_value == pytest.approx(best, rel=1e-9)

    taken = assign_within_capacity(gains, weights, rooms)
    assert (np.bincount(taken + 1, weights, len(rooms) + 1)[1:] <= rooms + 1e-9).all()
    assert saved(gains * weights[:, None], taken) >= best - len(rooms) * weights.max() * gains.max()  # a split for each


def test_prices_are_the_least_that_clear_the_market():
    gains = np.array([[9.0, 5], [7, 6], [4, 1], [0, 2]])
    assert shadow_prices(gains, np.ones(4), np.array([1.0, 1])).tolist() == [4, 2]


def test_of_equal_cases_the_earlier_gets_the_better_action():
    gains = np.array([[3.0, 5], [3, 5], [3, 5], [0, 9], [0, 0]])
    taken = assign_within_capacity(gains, np.ones(5), np.array([1.0, 2]))
    assert taken.tolist() == [1, 0, NO_ACTION, 1, NO_ACTION]


@pytest.mark.parametrize("rooms", [[1.0, np.inf], [1.0, 5]])
def test_a_tie_goes_to_the_first_action_while_it_has_room(rooms):
    assert assign_within_capacity(np.ones((2, 2)), np.ones(2), np.array(rooms)).tolist() == [0, 1]


def test_no_cases_need_no_price():
    assert shadow_prices(np.empty((0, 2)), np.empty(0), np.ones(2)).tolist() == [0, 0]
    assert assign_within_capacity(np.empty((0, 2)), np.empty(0), np.ones(2)).tolist() == []
