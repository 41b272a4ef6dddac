import numpy as np
import pytest

from tests.samples import SEASONS
from tricover.distance.metric import fit_metric
from tricover.distance.search.index import Index
from tricover.distance.tables import check_category_table, check_metric, learned_table, repaired
from tricover.errors import InputError
from tricover.features.attribute import Attribute
from tricover.settings.columns import ColumnSettings


@pytest.mark.parametrize(
    ("table", "season", "expected"), [("equal", 3, 3**0.5), ("cyclic", 3, 3**0.5), ("cyclic", 2, 1.5)]
)
def test_the_worked_example(table, season, expected):
    unscaled = Attribute("number", True, (), ColumnSettings(scaling="none"))
    attributes = [
        unscaled,
        unscaled,
        Attribute("season", False, tuple(SEASONS), ColumnSettings(table=table, levels=SEASONS)),
    ]
    values = np.array([[2, 1.5, 1], [1, 0.5, season]])
    metric = fit_metric(attributes, values, np.zeros(2, int))
    points = metric.transform(values)
    assert Index(points[1:]).nearest(points[:1], 1)[1][0, 0] == pytest.approx(expected)
    assert metric.terms(points[:1], points[1:]).sum() == pytest.approx(expected**2)


def test_a_constant_column_adds_nothing_and_new_values_are_not_clipped():
    metric = fit_metric(
        [Attribute("flat", True), Attribute("x", True)], np.array([[7.0, 0], [7, 10]]), np.zeros(2, int)
    )
    points = metric.transform(np.array([[7.0, 0], [900, 30]]))
    assert metric.terms(points[:1], points[1:]).tolist() == [[0, pytest.approx(9)]]


def test_shares_show_that_a_category_outweighs_a_number():
    random = np.random.default_rng(0)
    values = np.column_stack([random.random(4000), random.integers(2, size=4000)])
    metric = fit_metric([Attribute("x", True), Attribute("flag", False, ("n", "y"))], values, np.zeros(4000, int))
    assert metric.importances(values) == pytest.approx([0.25, 0.75], abs=0.02)  # 1/6 against 1/2


@pytest.mark.parametrize(
    ("table", "named"),
    [
        ([[0, -1, 1], [-1, 0, 1], [1, 1, 0]], "“a” to “b” is negative"),
        ([[0, 1, 1], [1, 2, 1], [1, 1, 0]], "“b” to itself"),
        ([[0, 1, 1], [1, 0, 1], [1, 2, 0]], "“b” to “c” differs"),
        ([[0, 1, 5], [1, 0, 1], [5, 1, 0]], "“a” to “c” is 5, but by way of “b” it is only 2"),
    ],
)
def test_a_breach_is_named_and_repaired(table, named):
    with pytest.raises(InputError, match=named):
        check_metric("abc", np.array(table, float))
    mended = repaired(np.array(table, float))
    check_metric("abc", mended)
    assert mended[0, 1] == 1


def test_a_table_must_fit_its_levels():
    def attribute(**settings):
        return Attribute("grade", False, ("A", "B", "C"), ColumnSettings(**settings))

    assert check_category_table(attribute(table="ordered", levels=(" a", "b"))) == ("C",)
    with pytest.raises(InputError, match=r"grade.*2 rows of 2"):
        check_category_table(attribute(table="custom", levels=("A", "B"), distances=((0, 1),)))
    with pytest.raises(InputError, match="none of the levels"):
        check_category_table(attribute(table="cyclic", levels=("x", "y")))


def test_a_learned_table_joins_levels_that_behave_alike_and_doubts_rare_ones():
    values = np.repeat([0.0, 1, 2, 3], [100, 100, 100, 1])
    listed, table = learned_table(values, np.isin(values, [2, 3]).astype(int), 5)
    assert listed.tolist() == [0, 1, 2, 3]
    assert (table[0, 1], table[0, 2]) == (0, 1)
    assert 0.3 < table[0, 3] < 0.7
