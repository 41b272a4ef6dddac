import numpy as np

from tricover.features.attribute import Attribute
from tricover.views.charts.histogram import histogram


def test_whole_numbers_get_bins_of_a_whole_width_and_an_outlier_is_left_out():
    values = np.append(np.arange(48.0), 1e9)
    labels = np.arange(49) % 2
    chart = histogram(Attribute("age", True, ()), values, labels, ("good", "bad"))
    good, bad = chart.layers
    assert good.edges.tolist() == np.arange(-0.5, 48, 2).tolist()
    assert set(good.heights) == set(bad.heights) == {1}
    assert set(bad.base) == {0}
    assert set(good.base) == {1}
    assert chart.caption.endswith("not drawn: 1.")


def test_only_the_commonest_levels_are_drawn():
    levels = tuple("abcdefghijkl")
    values = np.repeat(np.arange(12.0), np.arange(1, 13))
    chart = histogram(Attribute("town", False, levels), values, np.zeros(len(values), int), ())
    (bars,) = chart.layers
    counts = {chart.y.names[round(position)]: length for position, length in zip(bars.y, bars.x, strict=True)}
    assert counts == dict(zip("cdefghijkl", range(3, 13), strict=True))
    assert chart.caption.endswith("not drawn: 3.")


def test_the_classes_after_the_eighth_are_counted_as_one():
    chart = histogram(Attribute("age", True, ()), np.arange(11.0), np.arange(11), tuple("ABCDEFGHIJK"))
    assert [layer.name for layer in chart.layers] == [*"ABCDEFGH", "Other classes"]
    assert [layer.heights.sum() for layer in chart.layers] == [1, 1, 1, 1, 1, 1, 1, 1, 3]
