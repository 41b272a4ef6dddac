from string import ascii_uppercase

import numpy as np
import pytest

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
    assert chart.caption.endswith("leaves out 1 of the rows; all values lie from 0 to 1,000,000,000.")


def unsplit(attribute, values):
    return histogram(attribute, values, np.zeros(len(values), int), ())


def test_a_long_tail_does_not_squeeze_the_bulk_into_one_bin():
    incomes = np.random.default_rng(0).lognormal(10, 1.2, 5000)
    (columns,) = unsplit(Attribute("income", True, ()), incomes).layers
    assert columns.edges[-1] < incomes.max() / 4
    assert columns.heights.sum() > 0.97 * 5000
    assert columns.heights.max() < 0.35 * 5000


@pytest.mark.parametrize(
    "values",
    [
        np.random.default_rng(0).normal(size=5000),
        np.repeat([0.0, 1.0, 7.0], [800, 190, 10]),
        np.repeat([0.0, 250.5], [995, 5]),
    ],
    ids=["normal", "small counts", "sparse"],
)
def test_an_ordinary_column_is_drawn_whole(values):
    (columns,) = unsplit(Attribute("x", True, ()), values).layers
    assert columns.heights.sum() == len(values)


def test_every_letter_of_the_alphabet_gets_a_bar():
    chart = unsplit(Attribute("letter", False, tuple(ascii_uppercase)), np.arange(260.0) % 26)
    assert chart.x.names == tuple(ascii_uppercase)
    assert chart.layers[0].heights.tolist() == [10] * 26
    assert chart.caption == "The bars count the rows."


def test_of_very_many_levels_the_most_frequent_are_drawn():
    levels = tuple(f"town {number}" for number in range(203))
    chart = unsplit(Attribute("town", False, levels), np.append(np.arange(203.0), np.arange(3.0, 203.0)))
    assert chart.x.names == levels[3:]
    assert chart.caption.endswith("leaves out 3 of the rows.")


def test_a_few_levels_get_horizontal_bars():
    levels = tuple("abcdefghijkl")
    values = np.repeat(np.arange(12.0), np.arange(1, 13))
    chart = histogram(Attribute("town", False, levels), values, np.zeros(len(values), int), ())
    (bars,) = chart.layers
    counts = {chart.y.names[round(position)]: length for position, length in zip(bars.y, bars.x, strict=True)}
    assert counts == dict(zip(levels, range(1, 13), strict=True))


def test_the_classes_after_the_eighth_are_counted_as_one():
    chart = histogram(Attribute("age", True, ()), np.arange(11.0), np.arange(11), tuple("ABCDEFGHIJK"))
    assert [layer.name for layer in chart.layers] == [*"ABCDEFGH", "Other classes"]
    assert [layer.heights.sum() for layer in chart.layers] == [1, 1, 1, 1, 1, 1, 1, 1, 3]
