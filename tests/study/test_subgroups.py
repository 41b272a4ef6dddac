"""The intervals of a subgroup's rates and loss, with and without class shares in use."""

import numpy as np
import pytest

from tests.samples import FIVE_TO_ONE, credit_frame, study_of
from tricover.studies.intervals import mean_interval
from tricover.studies.subgroups import subgroups_by

RARELY_BAD = {"good": 0.97, "bad": 0.03}


def credit_study(folder, rows, **settings):
    frame = credit_frame(rows)
    results = study_of(frame, folder, losses=FIVE_TO_ONE, methods=["knn-cost"], k=9, **settings)
    return results, frame["season"].to_numpy()[results.cases]


def test_weighted_intervals_stay_within_what_is_possible(tmp_path):
    results, _ = credit_study(tmp_path, 240, class_shares=RARELY_BAD)
    for subgroup in subgroups_by(results, "knn-cost", "income"):
        for rate in (*subgroup.rates.action_rates, subgroup.rates.error_rate):
            assert 0 <= rate.low <= rate.mean <= rate.high <= 1
        assert 0 <= subgroup.loss.low <= subgroup.loss.mean <= subgroup.loss.high <= 5


def test_a_weighted_rate_has_the_interval_of_a_bootstrap(tmp_path):
    results, seasons = credit_study(tmp_path, 4000, class_shares=RARELY_BAD)
    random = np.random.default_rng(0)
    weights = results.loss.sample_weights(results.truth)
    is_approved = results.outcomes["knn-cost"].answers == results.loss.actions.index("good")
    for subgroup in subgroups_by(results, "knn-cost", "season"):
        cases = np.flatnonzero(seasons == subgroup.name)
        resamples = random.choice(cases, (2000, len(cases)))
        rates = np.average(is_approved[resamples], weights=weights[resamples], axis=1)
        low, high = np.quantile(rates, [0.02, 0.98])
        rate = subgroup.rates.action_rates[results.loss.actions.index("good")]
        assert rate.mean == pytest.approx(np.average(is_approved[cases], weights=weights[cases]))
        assert rate.high == pytest.approx(high, abs=0.003)
        assert rate.low == pytest.approx(low, abs=0.003)


def test_an_unweighted_rate_has_the_interval_of_a_plain_mean(tmp_path):
    results, seasons = credit_study(tmp_path, 240)
    is_approved = results.outcomes["knn-cost"].answers == results.loss.actions.index("good")
    for subgroup in subgroups_by(results, "knn-cost", "season"):
        flags = is_approved[seasons == subgroup.name].astype(float)
        assert subgroup.rates.action_rates[results.loss.actions.index("good")] == mean_interval(flags, bounds=(0, 1))
