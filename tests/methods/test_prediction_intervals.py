"""The interval of `knn-plus` holds about nine cases in ten at every predicted level."""

import numpy as np
import pytest

from tests.methods.test_plus import fitted, numbers
from tricover.learners.plus.intervals import fit_interval
from tricover.learners.plus.params import IntervalParams

N_TRAINING_ROWS = 2500
N_ROWS = 10_000


def targets_of(shape, signal, random):
    noise = random.normal(size=N_ROWS)
    targets = {
        "even noise": signal + 0.5 * noise,
        "amount": np.exp(signal + 0.5 * noise),
        "count": random.poisson(np.exp(signal + 2) * random.gamma(3, 1 / 3, N_ROWS)),
        "claim": (signal + 1.7 * noise > 1.5) * random.gamma(2, 500, N_ROWS),
        "percentage": 100 / (1 + np.exp(-1.5 - 1.5 * signal - 0.7 * noise)),
    }
    return targets[shape]


@pytest.mark.parametrize("shape", ["even noise", "amount", "count", "claim", "percentage"])
def test_each_fifth_of_the_predictions_is_covered(shape):
    random = np.random.default_rng(3)
    X = random.normal(size=(N_ROWS, 3))
    y = targets_of(shape, 0.8 * X[:, 0] + 0.5 * X[:, 1], random)
    predictor = fitted(numbers(3), X[:N_TRAINING_ROWS], y[:N_TRAINING_ROWS], classes=0)

    predictions, low, high = predictor.estimates(X[N_TRAINING_ROWS:]).T

    is_covered = (low <= y[N_TRAINING_ROWS:]) & (y[N_TRAINING_ROWS:] <= high)
    coverages = [fifth.mean() for fifth in np.array_split(is_covered[np.argsort(predictions)], 5)]
    assert 0.88 < is_covered.mean() < 0.94
    assert min(coverages) > 0.85
    assert max(coverages) < 0.97


def test_the_scale_follows_each_of_its_inputs():
    random = np.random.default_rng(0)
    predictions = random.normal(size=3000)
    is_noisy = (random.random(3000) < 0.3).astype(float)
    y = predictions + (0.1 + 0.3 * is_noisy) * random.normal(size=3000)
    interval = fit_interval(y, predictions, [random.random(3000), is_noisy], IntervalParams())

    _, low, high = interval.around(np.zeros(2), [np.full(2, 0.5), np.array([0.0, 1.0])]).T

    assert high - low == pytest.approx(2 * 1.645 * np.array([0.1, 0.4]), rel=0.2)
