"""Whole numbers are a quantity or codes, as each fold's training rows decide."""

import numpy as np
import pandas as pd
import pytest

import tricover
from tricover.features.dataset import build_dataset
from tricover.features.roles import column_roles
from tricover.reading.frames import table_from_frame
from tricover.reading.reader import read_table
from tricover.scoring.explain import explain_held_out
from tricover.settings.reading import Reading
from tricover.settings.study import Settings
from tricover.views.charts.map_request import MapRequest
from tricover.views.charts.maps import map_chart

N_ROWS = 3000


def dataset_of(frame, **column_settings):
    table = table_from_frame(frame, "codes", Reading())
    settings = Settings(target="target", task="regress", columns=column_settings)
    return build_dataset(table, settings, column_roles(table, settings))


def frame_with(name, values, effect, seed=0):
    random = np.random.default_rng(seed)
    noise = random.normal(size=(2, len(values)))
    return pd.DataFrame({name: values, "other": noise[0], "target": effect + noise[0] + noise[1]})


def coded_frame(name="x", n_codes=60, seed=0):
    random = np.random.default_rng(seed)
    codes = random.integers(n_codes, size=N_ROWS)
    return frame_with(name, codes, random.normal(size=n_codes)[codes], seed + 1)


def is_number(frame, **column_settings):
    return dataset_of(frame, **column_settings).schema.attributes[0].is_number


@pytest.mark.parametrize(("name", "n_codes"), [("x", 30), ("x", 600), ("zip", 60), ("count", 900)])
def test_numbers_whose_order_says_nothing_are_codes(name, n_codes):
    assert not is_number(coded_frame(name, n_codes))


@pytest.mark.parametrize("name", ["x", "age", "type"])
@pytest.mark.parametrize(
    "curve",
    [lambda x: x / 10, lambda x: (x - 20) ** 2 / 100, lambda x: 3.0 * (x == 0), lambda x: 3.0 * (x > 37)],
    ids=["line", "valley", "zero", "threshold"],
)
def test_numbers_whose_order_explains_the_target_are_a_quantity(name, curve):
    values = np.random.default_rng(5).integers(40, size=N_ROWS)
    assert is_number(frame_with(name, values, curve(values)))


@pytest.mark.parametrize(("name", "expected"), [("x", True), ("region_code", False), ("store_id", False)])
@pytest.mark.parametrize("n_values", [5, 15])
def test_without_evidence_the_name_decides(name, n_values, expected):
    values = np.random.default_rng(5).integers(n_values, size=N_ROWS)
    assert is_number(frame_with(name, values, effect=0)) == expected


@pytest.mark.parametrize("setting", [{"kind": "number"}, {"scaling": "rank"}])
def test_a_setting_settles_it(setting):
    assert is_number(coded_frame(), x=setting)


def test_the_rows_of_one_group_do_not_confirm_a_level():
    """Each person has one number throughout, and an effect that the number does not cause."""
    frame = coded_frame()
    dataset = dataset_of(frame).related(groups=frame["x"].to_numpy())
    (encoder,) = dataset.fit_encoders(dataset.labelled)
    assert not encoder.is_category


def test_a_quantity_gives_the_same_study_as_a_stated_number():
    values = np.random.default_rng(5).integers(40, size=400)
    frame = frame_with("x", values, values / 10)
    automatic = tricover.study(frame, target="target", folds=2)
    stated = tricover.study(frame, target="target", folds=2, columns={"x": {"kind": "number"}})
    assert automatic.decisions.equals(stated.decisions)


def test_folds_that_disagree_are_saved_shown_and_exported(tmp_path):
    # Only the rows of the first part show codes, so the fold that holds them out reads a quantity.
    frame = coded_frame().head(1500)
    frame["part"] = np.arange(len(frame)) % 3
    frame.loc[frame["part"] > 0, "target"] = frame["other"]
    frame.loc[frame["part"] == 0, "target"] *= 5
    frame.loc[0, ["x", "target"]] = [987654, np.nan]
    result = tricover.study(frame, target="target", fold_column="part")
    results = result.results
    first, *others = (fold.model.encoders[0].is_category for fold in results.folds)
    assert not first and any(others)

    for fold in results.folds:
        why = explain_held_out(results, "knn-plus", int(fold.held_out[0]))
        chart = map_chart(results, MapRequest("regions", "knn-plus", (0, 1), row=int(fold.held_out[0])), why)
        assert all(np.isfinite(layer.x).all() for layer in chart.layers if hasattr(layer, "x"))

    result.write(tmp_path, (), painter=None)
    tricover.export(tmp_path / "study.tricover", tmp_path / "model.tricover")
    new = pd.DataFrame({"x": [3, 59, 987654, 12345, None], "other": 0.0})
    expected = result.score(new)
    assert expected["decision"][2] == expected["decision"][3]
    for name in ("study.tricover", "model.tricover"):
        assert tricover.load(tmp_path / name).score(new).equals(expected)
    exported = tricover.load(tmp_path / "model.tricover").policy()
    assert "987654" not in exported.dataset.schema.attributes[0].levels


def test_a_categorical_of_integers_is_a_category_and_scores_plain_integers():
    values = np.random.default_rng(5).integers(40, size=600)
    frame = frame_with("x", pd.Categorical(values), values / 4)
    assert not is_number(frame)
    regressor = tricover.NeighborRegressor().fit(frame[["x", "other"]], frame["target"])
    low, high = regressor.predict(pd.DataFrame({"x": [2, 38], "other": 0.0}))
    assert (low, high) == pytest.approx((0.5, 9.5), abs=1)


SIZES = ["tiny", "grand", "vast"]


def test_an_ordered_categorical_gets_the_ordered_table():
    sizes = pd.Categorical(SIZES * 20, SIZES, ordered=True)
    frame = frame_with("x", sizes, sizes.codes)
    settings = dataset_of(frame).schema.attributes[0].settings
    assert (settings.table, settings.levels) == ("ordered", tuple(SIZES))
    assert dataset_of(frame, x={"table": "equal"}).schema.attributes[0].settings.table == "equal"


def test_parquet_keeps_declared_categories(tmp_path):
    frame = pd.DataFrame(
        {
            "shop": pd.Categorical([7, 8, 9] * 20),
            "size": pd.Categorical(SIZES * 20, SIZES, ordered=True),
            "count": [7, 8, 9] * 20,
            "day": pd.Categorical(["2024-01-01", "2024-02-01", "2024-03-01"] * 20),
        }
    )
    frame.to_parquet(tmp_path / "table.parquet")
    table = read_table(tmp_path / "table.parquet")
    assert [column.kind for column in table.columns] == ["category", "category", "number", "text"]
    assert table.column("size").order == tuple(SIZES)
