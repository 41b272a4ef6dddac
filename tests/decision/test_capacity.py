from itertools import product

import numpy as np
import pytest
from scipy.optimize import linprog

from tricover.decision.capacity import assign_within_capacity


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


@pytest.mark.parametrize("seed", range(24))
def test_several_capacities_come_within_a_hundredth_of_a_linear_programme(seed):
    random, cases, actions = np.random.default_rng(seed), 300, 2 + seed % 3
    risk, size = random.random((2, cases, 1))
    gains = risk * size * random.uniform(5, 12, actions) - random.uniform(0, 2, actions)  # all vie for the same cases
    gains = [gains, gains + random.normal(size=gains.shape), gains.round()][seed // 3 % 3]
    rooms = random.integers(10, 90, actions).astype(float)
    taken = assign_within_capacity(gains, np.ones(cases), rooms)
    bounds = np.vstack([np.tile(np.eye(actions), cases), np.eye(cases).repeat(actions, axis=1)])
    best = -linprog(-gains.ravel(), bounds, [*rooms, *[1] * cases]).fun
    assert (np.bincount(taken + 1, minlength=actions + 1)[1:] <= rooms).all()
    assert saved(gains, taken) >= 0.99 * best
