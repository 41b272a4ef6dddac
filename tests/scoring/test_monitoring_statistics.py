"""The statistics behind health and the check of protected columns, against scipy and worked examples."""

import numpy as np
import pytest
from scipy.stats import binom, chi2_contingency, entropy

from tricover.decision.actions import ActionLoss
from tricover.decision.loss import SquaredError
from tricover.scoring.drift import population_stability_index
from tricover.scoring.share_change import share_change_p_value
from tricover.studies.intervals import Interval
from tricover.studies.proxies import cramers_v
from tricover.studies.subgroups import Subgroup
from tricover.views.measures import measure_of


def test_psi_is_the_sum_of_both_kullback_leibler_divergences():
    old = np.array([0.5, 0.3, 0.2])
    new = np.array([0.2, 0.3, 0.5])
    assert population_stability_index(old, new, 0.001) == pytest.approx(entropy(old, new) + entropy(new, old))


def test_an_empty_band_counts_as_the_least_share():
    psi = population_stability_index(np.array([0.5, 0.5]), np.array([1.0, 0.0]), 0.01)
    assert psi == pytest.approx(0.5 * np.log(2) + 0.5 * np.log(50))


def test_a_change_of_share_has_twice_the_binomial_tail():
    # A band had 30 of 300 cases, and now has 25 of 100.
    upper_tail = binom.sf(24, 55, 100 / 400)
    assert share_change_p_value(np.array([0.1]), np.array([0.25]), 300, 100) == pytest.approx(2 * upper_tail)


def test_cramers_v_takes_off_what_chance_gives():
    counts = np.array([[30.0, 10], [15, 25], [5, 15]])
    chi_squared = chi2_contingency(counts, correction=False).statistic
    assert cramers_v(counts) == pytest.approx(np.sqrt(chi_squared / 100 - 2 / 99))
    assert cramers_v(np.array([[10.0, 20], [20, 40]])) == 0


def test_a_groups_loss_is_stated_as_a_gain_or_a_typical_error():
    group = Subgroup("a", 100, Interval(4, -1, 9))
    gain = ActionLoss(("a", "b"), ("a", "b"), np.zeros((1, 2, 2)), is_gain=True)
    assert measure_of(gain).interval(group.loss) == Interval(-4, -9, 1)
    assert measure_of(SquaredError()).interval(group.loss) == Interval(2, 0, 3)
