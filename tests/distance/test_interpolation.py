import numpy as np
import pytest

from tricover.distance.interpolation import interpolate


@pytest.mark.parametrize("n_knots", [1, 2, 3, 33, 1000])
@pytest.mark.parametrize("scale", [1e-300, 1.0, 1e300])
def test_interpolation_agrees_with_numpy(n_knots, scale):
    random = np.random.default_rng(n_knots)
    knots = np.sort(random.normal(size=n_knots)) * scale
    heights = np.sort(random.random(n_knots))
    values = np.concatenate([2 * scale * random.normal(size=500), knots, [np.inf, -np.inf]])
    np.testing.assert_allclose(interpolate(values, knots, heights), np.interp(values, knots, heights), rtol=1e-15)
    assert np.isnan(interpolate(np.array([np.nan]), knots, heights)).all()
