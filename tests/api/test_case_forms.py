"""A case gets the same result whichever way it arrives."""

import gc
import json
import sqlite3
import sys
import warnings
from collections import namedtuple
from concurrent.futures import ThreadPoolExecutor
from datetime import date, datetime, timedelta
from decimal import Decimal

import numpy as np
import pandas as pd
import polars as pl
import pytest

import tricover
from tests.samples import credit_frame, saved
from tricover.settings.reading import Reading
from tricover_gui.launch import main

LOSSES = {"classes": ["good", "bad"], "matrix": [[0, "amount / 100"], [10, 0]], "defer": [4, 4]}
COLUMNS = ["income", "age", "season", "owner", "insured", "phone", "children", "day", "amount"]
FIRST_ADDED = "decision"


def applications(n_rows, seed):
    random = np.random.default_rng(seed)
    frame = credit_frame(n_rows, seed)
    is_bad = frame.pop("class") == "bad"

    def telling_flags():
        return is_bad ^ (random.random(n_rows) < 0.3)

    days_passed = np.where(telling_flags(), 5, 1) + 7 * random.integers(100, size=n_rows)
    frame["owner"] = telling_flags()
    frame["insured"] = np.where(telling_flags(), "yes", "no")
    frame["phone"] = telling_flags().astype(int)
    frame["children"] = random.integers(4, size=n_rows)
    frame["day"] = [str(date(2023, 1, 2) + timedelta(int(days))) for days in days_passed]
    frame["amount"] = random.uniform(500, 9000, n_rows).round(2)
    frame["class"] = np.where(is_bad, "bad", "good")
    return frame


def added(scored):
    return scored.loc[:, FIRST_ADDED:].reset_index(drop=True)


def assert_same(scored, expected):
    pd.testing.assert_frame_equal(added(scored), added(expected), check_exact=True)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("study")
    table = applications(400, seed=0).assign(comment="none")
    result = tricover.study(table, target="class", losses=LOSSES, ignore=["amount", "comment"], folds=2, split="random")
    result.write(folder, (), None)
    tricover.export(folder / "study.tricover", folder / "model.tricover", method="ctk-plus")
    return folder


@pytest.fixture(scope="module")
def model(folder):
    return tricover.load(folder / "model.tricover")


@pytest.fixture(scope="module")
def new():
    frame = applications(12, seed=1).drop(columns="class")
    frame.loc[1, "income"] = None
    frame.loc[2, "season"] = None
    frame.loc[3, "day"] = None
    frame.loc[4, "amount"] = None
    frame.loc[5, "season"] = "monsoon"
    return frame


@pytest.fixture
def case(new):
    return new.to_dict("records")[0]


def from_json(frame):
    return json.loads(frame.to_json(orient="records"))


def as_strings(frame):
    return [{key: "" if value is None else str(value) for key, value in case.items()} for case in from_json(frame)]


def without_blanks(frame):
    return [{key: value for key, value in case.items() if value is not None} for case in from_json(frame)]


def from_a_driver(frame):
    cases = from_json(frame)
    for position, case in enumerate(cases):
        for key in ("income", "amount"):
            case[key] = Decimal("NaN" if case[key] is None else str(case[key]))
        moment_type = datetime if position % 2 else date
        case["day"] = case["day"] and moment_type.fromisoformat(case["day"])
        case["insured"] = case["insured"] == "yes"
        case["phone"] = bool(case["phone"])
    return cases


def from_sqlite(frame):
    connection = sqlite3.connect(":memory:")
    frame.to_sql("cases", connection, index=False)
    connection.row_factory = sqlite3.Row
    rows = connection.execute("SELECT * FROM cases").fetchall()
    connection.close()
    return rows


def with_other_letter_case(frame):
    cases = from_json(frame)
    cases[0] = {key.upper(): value for key, value in cases[0].items()}
    return cases


def as_named_tuples(frame):
    row_type = namedtuple("Row", frame.columns)
    return [row_type(**case) for case in from_json(frame)]


FORMS = {
    "records with NaN": lambda frame: frame.to_dict("records"),
    "JSON": from_json,
    "strings": as_strings,
    "missing keys": without_blanks,
    "driver": from_a_driver,
    "sqlite": from_sqlite,
    "letter case": with_other_letter_case,
    "named tuples": as_named_tuples,
    "lists": lambda frame: frame.to_dict("list"),
    "arrays": lambda frame: {name: series.to_numpy() for name, series in frame.items()},
    "nullable types": lambda frame: frame.convert_dtypes().assign(day=pd.to_datetime(frame["day"])),
    "float32": lambda frame: frame.astype({"age": "float32"}),
    "frame of objects": lambda frame: pd.DataFrame(from_a_driver(frame)),
    "polars": lambda frame: pl.DataFrame(from_json(frame)).with_columns(
        pl.col("day").str.to_date(), pl.col("season").cast(pl.Categorical), pl.col("amount").cast(pl.Decimal(9, 2))
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_result(model, new, form):
    assert_same(model.score(FORMS[form](new)), model.score(new))
    assert model.health(FORMS[form](new)) == model.health(new)


@pytest.mark.parametrize("form", FORMS.keys() - {"missing keys"})
def test_a_case_alone_gets_its_result_in_the_batch(model, new, form):
    together = model.score(new)
    for row in (0, 1, 2, 4, 5):
        assert_same(model.score(FORMS[form](new[row : row + 1])), together[row : row + 1])


def test_one_row_of_a_frame_keeps_the_types_of_its_columns():
    table = credit_frame().drop(columns="season").assign(account=2**60 + np.arange(240) % 3)
    result = tricover.study(table, target="class", methods="knn", k=3, folds=2)
    numbers = table.drop(columns="class")[:3]
    for cases in (numbers, numbers.astype({"age": "float32"}), numbers.astype({"age": "float32"}).assign(note="a")):
        together = result.batch(cases, None, None, Reading()).values
        assert result.batch(cases[1:2], None, None, Reading()).values.tolist() == [together[1].tolist()]
        assert together[1].tolist() == [*table.loc[1, ["income", "age"]], 1]


def test_changing_a_result_changes_nothing_else(folder, new):
    model = tricover.load(folder / "study.tricover")
    cases = new[:1].copy()
    expected = model.score(cases, "knn")  # this method gives no probabilities, so those columns are all alike
    scored = model.score(cases, "knn")
    scored.loc[0, ["income", "p_bad", "reason_1"]] = [0.0, 0.5, "mine"]
    scored.columns.name = "mine"
    pd.testing.assert_frame_equal(cases, new[:1])
    pd.testing.assert_series_equal(scored["p_good"], expected["p_good"])
    assert model.score(cases, "knn").columns.name is None


def test_a_dict_and_a_series_are_one_case(model, new):
    together = model.score(new)
    for row, case in enumerate(from_json(new)):
        assert_same(model.score(case), together[row : row + 1])
        json.dumps(model.health(case), allow_nan=False)
    pd.testing.assert_frame_equal(model.score(new.loc[7]), together[7:8])


def test_the_command_gives_the_same_result(model, new, folder, tmp_path):
    path = saved(pd.DataFrame(from_a_driver(new)), tmp_path)
    assert main(["score", str(folder / "model.tricover"), str(path), "--out", str(tmp_path / "scored.csv")]) == 0
    scored = added(model.score(from_json(new)))
    written = pd.read_csv(tmp_path / "scored.csv", dtype=scored.dtypes.to_dict())
    pd.testing.assert_frame_equal(added(written), scored)
    assert scored["decision"].nunique() > 1


def test_the_callers_values_come_back(model, new, case):
    pd.testing.assert_frame_equal(model.score(new.to_dict("records"))[COLUMNS], new)
    extras = {"id": 2**60 + 1, "tags": ["a"], "price": Decimal("1.10"), "decision": "mine"}
    scored = model.score([case | extras, case])
    assert scored.loc[0, ["id", "tags", "price", "decision_input"]].tolist() == list(extras.values())


def test_a_number_keeps_its_value_beside_text_with_decimal_commas(tmp_path):
    credit_frame().to_csv(tmp_path / "data.csv", sep=";", decimal=",", index=False)
    result = tricover.study(tmp_path / "data.csv", target="class", methods="knn", k=3, folds=2)
    cases = [{"income": income, "age": 40, "season": "spring"} for income in (1.125, Decimal("2.375"), "7,5")]
    batch = result.batch(cases, None, None, Reading(decimal=","))
    assert batch.values[:, 0].tolist() == [1.125, 2.375, 7.5]


@pytest.mark.parametrize(("step", "expected"), [("1D", [2, 2.5]), ("6h", [172_800, 216_000])])
def test_a_duration_is_read_whether_or_not_it_is_whole_days(step, expected):
    table = credit_frame().assign(wait=pd.to_timedelta(step) * (np.arange(240) % 40))
    result = tricover.study(table, target="class", methods="knn", k=3, folds=2)
    cases = [{"income": 2000, "age": 40, "season": "spring", "wait": timedelta(days)} for days in (2, 2.5)]
    for form in (list, pd.DataFrame):
        assert result.batch(form(cases), None, None, Reading()).values[:, -1].tolist() == expected
        assert result.batch(form(cases[:1] * 2), None, None, Reading()).values[0, -1] == expected[0]


def test_the_model_lists_the_columns_that_it_needs(model, folder, case):
    assert model.columns == tricover.load(folder / "study.tricover").columns == COLUMNS
    for name in COLUMNS:
        with pytest.raises(tricover.InputError, match=f"lacks columns that the model needs: “{name}”"):
            model.score({key: value for key, value in case.items() if key != name})


def test_no_rows_give_no_rows(model, new, tmp_path):
    expected = model.score(new)[:0]
    pd.testing.assert_frame_equal(model.score(new[:0]), expected)
    pd.testing.assert_frame_equal(model.score(saved(new[:0], tmp_path)), model.score(saved(new, tmp_path))[:0])
    for nothing in ([], new[:0].to_dict("list"), pd.DataFrame(), pl.DataFrame(from_json(new)).clear()):
        assert list(model.score(nothing)) == list(expected)
        assert_same(model.score(nothing), expected)
        health = model.health(nothing)
        assert (health["rows"], health["status"], health.keys()) == (0, "ok", model.health(new).keys())
        json.dumps(health, allow_nan=False)
    assert list(model.score([], mapping={"Income": "pay"}))[:2] == ["pay", "age"]


@pytest.mark.parametrize(
    ("target", "options"),
    [
        ("class", {"losses": LOSSES, "review_budget": 0.1, "overrides": [{"when": "age < 25", "action": "bad"}]}),
        ("class", {"group_column": "branch"}),
        ("income", {"time_column": "day"}),
    ],
)
def test_every_method_takes_no_rows(target, options):
    table = applications(240, seed=0).assign(branch=[f"b{row % 30}" for row in range(240)])
    result = tricover.study(table, target=target, folds=2, **options)
    for name, method in result.results.methods.items():
        if method.decides_new_cases:
            pd.testing.assert_frame_equal(result.score(table[:0], name), result.score(table[:2], name)[:0])
            assert result.health(table[:0], name)["rows"] == 0


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda case: None, "not NoneType"),
        (lambda case: np.ones((2, 9)), "not ndarray"),
        (lambda case: {}, "lacks columns"),
        (lambda case: [{}, {}], "lacks columns"),
        (lambda case: [case, list(case.values())], "case 2 is of type list"),
        (lambda case: case | {"age": [30, 40]}, "“age” holds a value of type list"),
        (lambda case: [case | {"season": {"name": "spring"}}], "“season” holds a value of type dict"),
        (lambda case: case | {"season": b"spring"}, "“season” holds a value of type bytes"),
        (lambda case: {"age": [30, 40], "income": [1]}, "“age” has 2 values and “income” has 1"),
        (lambda case: case | {"season": "x" * 100_001}, "over 100,000 characters"),
        (lambda case: case | json.loads('{"season": "\\ud83d"}'), "not valid Unicode"),
        (lambda case: case | json.loads('{"\\ud83d": 1}'), "not valid Unicode"),
    ],
)
def test_bad_input_is_refused_by_its_cause(model, case, spoil, message):
    with pytest.raises(tricover.InputError, match=message):
        model.score(spoil(case))


@pytest.mark.parametrize("name", ["income", "children", "amount"])
def test_a_negative_amount_gets_a_notice(model, case, name):
    notices = model.score([case, case | {name: -1}, case | {name: 0}])["notice"].fillna("")
    assert notices.str.contains(f"“{name}” is negative").tolist() == [False, True, False]
    assert any(f"“{name}” is negative" in notice for notice in model.health(case | {name: -1})["notices"])


def test_a_column_that_was_negative_in_training_gets_no_such_notice():
    table = credit_frame().assign(income=lambda frame: frame["income"] - 2000)
    result = tricover.study(table, target="class", methods="knn", k=3, folds=2)
    assert result.score({"income": -100, "age": 40, "season": "spring"})["notice"].isna().all()


@pytest.mark.parametrize(
    ("name", "value"), [("income", "lots"), ("income", True), ("income", 10**400), ("age", np.inf), ("day", "soon")]
)
def test_an_unreadable_column_is_a_warning_and_counts_as_blank(model, case, name, value):
    with pytest.warns(tricover.TriCoverWarning, match=f"“{name}”") as caught:
        scored = model.score(case | {name: value})
    assert [warning.filename for warning in caught] == [__file__]
    assert scored["p_bad"][0] == model.score(case | {name: None})["p_bad"][0]


def test_a_study_takes_polars_without_pyarrow(monkeypatch):
    table = credit_frame().assign(visits=pd.array([1, 2, None] * 80))
    polars_table = pl.DataFrame(from_json(table))
    expected = tricover.study(table, target="class", methods="knn-cost", folds=2).decisions
    for name in ("to_pandas", "to_arrow"):  # these are what needs pyarrow
        monkeypatch.delattr(pl.DataFrame, name)
        monkeypatch.delattr(pl.Series, name)
    decisions = tricover.study(polars_table, target="class", methods="knn-cost", folds=2).decisions
    pd.testing.assert_frame_equal(decisions, expected)


def test_threads_may_score_at_once_from_the_first_call(folder, model, new):
    fresh_model = tricover.load(folder / "model.tricover")
    cases = from_json(new) * 4
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)  # so that the threads interleave within a call
    try:
        with ThreadPoolExecutor(6) as pool:
            scored = list(pool.map(fresh_model.score, cases))
    finally:
        sys.setswitchinterval(interval)
    assert_same(pd.concat(scored), model.score(cases))


def test_a_process_does_not_grow_with_its_requests(model, case):
    def objects_after_requests(numbers):
        for number in numbers:
            day = str(date(2024, 1, 1) + timedelta(number))
            model.score(case | {"income": f"word {number}", "season": f"s{number}", "day": day, f"key {number}": 1})
        gc.collect()
        return len(gc.get_objects())

    with warnings.catch_warnings():
        warnings.simplefilter("default")  # under which Python remembers each distinct warning
        warnings.showwarning = lambda *arguments: None
        before = objects_after_requests(range(50))
        after = objects_after_requests(range(50, 250))
    assert after - before < 50  # far fewer than one for each request
