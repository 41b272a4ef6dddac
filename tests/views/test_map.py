from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from tests.samples import SEASONS, WITH_DEFER, credit_frame, study_of
from tricover.examples import examples
from tricover.prediction import BOUNDARY
from tricover.reading.reader import read_table
from tricover.scoring.explain import explain, explain_held_out
from tricover.scoring.study_policies import final_policy
from tricover.settings.file import read_settings
from tricover.settings.study import Losses
from tricover.studies.results import Results
from tricover.studies.running import run_study
from tricover.views.charts.chart import CLEAR, Dots, Gradient, Outlines, Shading, Spokes
from tricover.views.charts.map_request import MapRequest, map_kinds
from tricover.views.charts.maps import MapMaker, map_chart
from tricover.views.charts.numbers import chart_sheet

ROW = 7
METHODS = ["knn", "knn-weighted", "knn-cost", "gp", "ctk", "covers-defer", "ctk-plus"]
BY_INCOME = Losses(classes=("good", "bad"), matrix=((0, "income / 400"), (1, 0)), defer=(0.5, 0.5))
ORDERED = {"season": {"table": "ordered", "levels": SEASONS, "weight": 0.3}}


def explained_by_the_map(results, method):
    policy = final_policy(results, method)
    beside_the_row = policy.training_cases(np.array([ROW]))
    beside_the_row.values[0, :2] *= 1.001  # the row itself may be a cover of no size, which cannot be drawn
    return explain(policy, beside_the_row)


def layers_of(chart, kind):
    return [layer for layer in chart.layers if isinstance(layer, kind)]


def sample_cells(chart, why, attributes):
    """Return some cells of the shading, their x and y, and the cases there, as read off the axes."""
    (raster,) = layers_of(chart, Shading | Gradient)
    schema = why.policy.dataset.schema
    indices = np.random.default_rng(0).integers(raster.cells.size, size=400)
    points = [middles[indices] for middles in raster.middles()]
    X = np.tile(why.values, (len(indices), 1))
    for attribute, axis, positions in zip(attributes, (chart.x, chart.y), points, strict=True):
        X[:, attribute] = read_off(axis, positions, schema.attributes[attribute].levels)
    return raster.cells.ravel()[indices], points, why.case.varied(schema, X)


def read_off(axis, positions, levels):
    if axis.names:
        return [levels.index(axis.names[round(position)]) for position in positions]
    if axis.warp:
        return np.interp(positions, *axis.warp)
    return positions


def inside(outlines, x, y, magnification=1.0):
    """Return whether each point lies in one of the drawn polygons, that is, to the left of all its sides."""
    is_inside = np.zeros(len(x), bool)
    for layer in outlines:
        corner_x, corner_y = magnification * layer.shape[:-1].T
        side_x, side_y = np.diff(layer.shape, axis=0).T
        for centre_x, centre_y, x_radius, y_radius in zip(layer.x, layer.y, layer.x_radii, layer.y_radii, strict=True):
            if x_radius == 0 or y_radius == 0:
                continue
            unit_x = ((x - centre_x) / x_radius)[:, None]
            unit_y = ((y - centre_y) / y_radius)[:, None]
            is_left_of_side = side_x * (unit_y - corner_y) >= side_y * (unit_x - corner_x)
            is_inside |= is_left_of_side.all(axis=1)
    return is_inside


@pytest.fixture(scope="module")
def budgeted(tmp_path_factory):
    settings = {"methods": METHODS, "k": 9, "losses": BY_INCOME, "review_budget": 0.1, "columns": ORDERED}
    return study_of(credit_frame(), tmp_path_factory.mktemp("map"), **settings)


@pytest.mark.parametrize("attributes", [(0, 1), (2, 0)])
@pytest.mark.parametrize("method", METHODS)
def test_the_shading_is_the_methods_own_decision_and_the_spokes_are_whys_rows(budgeted, method, attributes):
    why = explain_held_out(budgeted, method, ROW)
    chart = map_chart(budgeted, MapRequest("decisions", method, attributes, row=ROW, through_case=True), why)
    cells, _, cases = sample_cells(chart, why, attributes)
    assert len(set(cells)) > 1
    assert np.array_equal(cells, final_policy(budgeted, method).decide(cases, alone=True, in_full=False).answers)
    drawn = [pair for layer in layers_of(chart, Spokes) for pair in zip(layer.rows, layer.shares, strict=True)]
    support = why.rationale.support
    listed = list(zip(support.rows, support.weights, strict=True))
    assert listed and sorted(drawn) == sorted(listed)


def test_the_deferred_band_and_the_probability_at_another_k(tmp_path):
    results = study_of(credit_frame(), tmp_path, methods=["knn-cost"], k=3, losses=WITH_DEFER)
    policy = final_policy(results, "knn-cost")
    why = explain(policy, policy.training_cases(np.array([ROW])))
    for kind in ("decisions", "probability"):
        chart = map_chart(results, MapRequest(kind, "knn-cost", (0, 1), label=0, k=20, through_case=True), why)
        cells, _, cases = sample_cells(chart, why, (0, 1))
        decisions = replace(policy, k=20).decide(cases)
        assert policy.loss.defer in decisions.answers
        assert np.allclose(cells, decisions.answers if kind == "decisions" else decisions.probabilities[:, 0])


def test_a_regression_is_shaded_by_its_predictions(tmp_path):
    results = study_of(credit_frame().drop(columns="class"), tmp_path, target="income", methods=["knn"], k=5)
    why = explained_by_the_map(results, "knn")
    chart = map_chart(results, MapRequest("decisions", "knn"), why)
    cells, _, cases = sample_cells(chart, why, (0, 1))
    assert np.allclose(cells, why.policy.decide(cases).answers)
    assert chart_sheet(chart).rows > 240


def long_tailed_frame():
    frame = credit_frame()
    return frame.assign(income=np.exp(frame["income"] / 300).round())


def test_a_long_tailed_axis_reads_as_the_rows_own_values(tmp_path):
    frame = long_tailed_frame()
    results = study_of(frame, tmp_path, methods=["knn"], k=5)
    richest_row = int(frame["income"].argmax())
    request = MapRequest("decisions", "knn", (0, 1), row=richest_row)
    chart = map_chart(results, request, explain_held_out(results, "knn", richest_row))
    assert chart.x.label == "income (spaced partly by rank)"
    assert read_off(chart.x, chart.handle[0], ()) == pytest.approx(frame["income"].max())


@pytest.mark.parametrize(
    ("frame", "scaling", "norm"),
    [
        (credit_frame(), "z-score", "euclidean"),
        (credit_frame(), "rank", "euclidean"),
        (credit_frame(), "auto", "manhattan"),
        (long_tailed_frame(), "auto", "euclidean"),
    ],
)
def test_covers_have_their_true_shape_in_a_slice(tmp_path, frame, scaling, norm):
    columns = {"income": {"scaling": scaling, "weight": 2}, "season": {"weight": 0.1}}
    results = study_of(frame, tmp_path, methods=["ctk"], k=3, columns=columns, norm=norm)
    why = explained_by_the_map(results, "ctk")
    chart = map_chart(results, MapRequest("covers", "ctk", (0, 1), row=ROW, through_case=True), why)
    cells, points, cases = sample_cells(chart, why, (0, 1))
    assert np.array_equal(np.where(cells == 2, BOUNDARY, cells), why.policy.decide(cases).regions)

    # A circle is drawn as an inscribed polygon, which is slightly smaller.
    outlines = layers_of(chart, Outlines)
    is_shaded = cells != CLEAR
    assert is_shaded[inside(outlines, *points)].all()
    assert inside(outlines, *points, magnification=1.001)[is_shaded].all()

    hub = [np.array([position]) for position in chart.handle]
    holding_covers = [layer for layer in outlines if layer.look == "bold"]
    assert all(inside([layer], *hub) for layer in holding_covers)
    assert bool(holding_covers) == inside(outlines, *hub)[0]


@pytest.mark.parametrize("attributes", [(0, 1), (0, 2)])
def test_the_outline_reaches_as_far_as_the_kth_neighbour(budgeted, attributes):
    why = explain_held_out(budgeted, "knn", ROW)
    chart = map_chart(budgeted, MapRequest("decisions", "knn", attributes), why)
    _, points, cases = sample_cells(chart, why, attributes)
    metric = why.policy.model.metric
    distances = metric.distances(metric.transform(why.case.values), metric.transform(cases.values))
    is_near = distances <= why.rationale.support.distances[-1]
    assert is_near.any()
    assert np.array_equal(inside(layers_of(chart, Outlines), *points), is_near)


def test_a_slice_opens_on_all_rows_with_their_own_decisions(budgeted):
    chart = map_chart(budgeted, MapRequest("decisions", "ctk-plus"))
    names = [attribute.name for attribute in budgeted.study.dataset.schema.attributes]
    reliance = final_policy(budgeted).reliance
    assert {chart.x.label, chart.y.label} == {names[index] for index in np.argsort(-reliance)[:2]}
    assert "slice" in chart.caption and sum(len(dots.x) for dots in layers_of(chart, Dots)) == 240
    for dots in layers_of(chart, Dots):
        (action,) = set(budgeted.outcomes["ctk-plus"].answers[budgeted.case_of_row[dots.rows]])
        assert dots.name.endswith(budgeted.loss.action_titles[action])


def test_ordered_levels_lie_in_their_order(budgeted):
    assert list(map_chart(budgeted, MapRequest("decisions", "knn", (0, 2))).y.names) == SEASONS


@pytest.mark.parametrize("column", ["income", "season"])
def test_one_attribute_with_blanks_has_every_kind_of_map(tmp_path, column):
    frame = credit_frame()[[column, "class"]]
    frame.loc[[ROW, 20], column] = None
    results = study_of(frame, tmp_path, methods=["knn-cost", "ctk"], k=3)
    for method in results.methods:
        for kind in map_kinds(results, method):
            chart = map_chart(results, MapRequest(kind, method, row=ROW), explain_held_out(results, method, ROW))
            placed = [np.isfinite(dots.x + dots.y).sum() for dots in layers_of(chart, Dots) if dots.rows is not None]
            assert sum(placed) == 240


def test_whole_numbers_are_spread_only_in_a_slice(tmp_path):
    frame = credit_frame().assign(age=lambda frame: frame.age // 10)
    for columns, is_spread in ((frame.columns, True), (["income", "age", "class"], False)):
        results = study_of(frame[columns], tmp_path, methods=["knn"], k=3)
        chart = map_chart(
            results, MapRequest("decisions", "knn", (0, 1), row=ROW), explain_held_out(results, "knn", ROW)
        )
        dots = layers_of(chart, Dots)[0]
        assert np.array_equal(dots.y.round(), frame.age[dots.rows]) and (dots.y % 1).any() == is_spread
        assert chart.handle == (frame.income[ROW], frame.age[ROW])


def assert_only_marks_were_added(plain, marked):
    assert (marked.title, marked.caption, marked.aspect) == (plain.title, plain.caption, plain.aspect)
    assert (marked.x.span, marked.y.span) == (plain.x.span, plain.y.span)
    assert len(marked.layers) > len(plain.layers)
    for before, after in zip(plain.layers, marked.layers, strict=False):
        np.testing.assert_equal(vars(after) | {"keys": None}, vars(before) | {"keys": None})


@pytest.mark.parametrize("kind", ["decisions", "probability", "covers"])
@pytest.mark.parametrize("method", ["knn-cost", "ctk", "ctk-plus"])
def test_marking_a_row_leaves_a_slice_with_costs_by_case_as_it_was(budgeted, method, kind):
    request = MapRequest(kind, method, (0, 1), is_draft=True)
    marked = map_chart(budgeted, replace(request, row=ROW), explain_held_out(budgeted, method, ROW))
    assert_only_marks_were_added(map_chart(budgeted, request), marked)


def example_results(name, **changes):
    (example,) = (example for example in examples() if example.name == name)
    settings = read_settings(example.settings).changed(methods=("knn",), **changes)
    return Results(run_study(read_table(example.data), settings), settings)


def test_a_row_whose_fold_chose_another_k_leaves_the_map_and_its_k_alone():
    results = example_results("two-moons")
    row = int(results.folds[results.outcomes["knn"].ks.index(13)].held_out[0])
    why = explain_held_out(results, "knn", row)
    request = MapRequest("decisions", "knn", row=row, is_draft=True)
    marked = map_chart(results, request, why)
    assert marked.title.endswith("(K = 9)")
    assert_only_marks_were_added(map_chart(results, request), marked)
    assert "K = 13" in MapMaker(results).case_note(results, request, why)


def test_the_note_speaks_exactly_when_the_held_out_decision_differs_from_the_picture():
    results = example_results("two-moons", k=1)
    maker = MapMaker(results)
    is_wrong = results.outcomes["knn"].answers != results.truth

    def note(row):
        return maker.case_note(results, MapRequest("decisions", "knn", row=row), explain_held_out(results, "knn", row))

    # With K = 1, the model of all rows gives every row its own class.
    own_class = results.loss.class_titles[int(results.truth[is_wrong][0])]
    assert note(int(results.cases[is_wrong][0])).endswith(f"whose answer is “{own_class}”.")
    assert note(int(results.cases[~is_wrong][0])) == ""


def test_a_marked_text_lies_on_its_own_dot_although_its_fold_scored_it_otherwise():
    results = example_results("tickets", folds=2, k=5)
    why = explain_held_out(results, "knn", ROW)
    assert why.values[1] != results.study.dataset.values[ROW, 1]
    request = MapRequest("decisions", "knn", (1, 2), row=ROW, is_draft=True)
    plain = map_chart(results, request)
    marked = map_chart(results, request, why)
    assert_only_marks_were_added(plain, marked)
    (dots,) = (dots for dots in layers_of(plain, Dots) if ROW in dots.rows)
    assert marked.handle == (dots.x[dots.rows == ROW][0], dots.y[dots.rows == ROW][0])


def default_axis_columns(results):
    attributes = results.study.dataset.schema.attributes
    return {attributes[index].column for index in MapMaker(results).main_attributes}


def test_the_map_does_not_open_on_the_identifiers_of_groups(tmp_path):
    customers = np.arange(240) % 30
    frame = credit_frame().assign(customer=[f"C{number}" for number in customers])
    frame["class"] = np.where(customers % 2, "bad", frame["class"])
    results = study_of(frame, tmp_path, methods=["knn-cost"], k=5, group_column="customer", groups_recur=True)
    assert "customer" not in default_axis_columns(results)


def test_the_map_does_not_open_on_two_parts_of_one_date(tmp_path):
    days = pd.date_range("2020-01-01", periods=1000)
    frame = credit_frame(1000)[["income"]].assign(day=days.strftime("%Y-%m-%d"))
    frame["sales"] = 100 * (days.month == 7) + 50 * (days.weekday == 5) + frame["income"] / 100
    results = study_of(frame, tmp_path, target="sales", split="random")
    assert default_axis_columns(results) == {"day", "income"}
