import numpy as np
from scipy.stats import false_discovery_control

from tricover.studies.association import FALSE_DISCOVERY_RATE, _benjamini_hochberg


def test_the_significant_columns_are_those_that_scipy_finds():
    rng = np.random.default_rng(0)
    for n_tests in range(1, 60):
        p_values = rng.random(n_tests) ** 3
        expected = false_discovery_control(p_values) <= FALSE_DISCOVERY_RATE
        assert _benjamini_hochberg(p_values).tolist() == expected.tolist()
