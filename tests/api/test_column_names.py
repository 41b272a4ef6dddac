"""Names that differ only in letter case, and cells that no file would pass on as they are."""

import pandas as pd
import pytest

import tricover
from tests.samples import credit_frame, saved
from tricover import CostSensitiveClassifier, InputError
from tricover.reading.name_matching import match_names

pytestmark = pytest.mark.filterwarnings("ignore::tricover.TriCoverWarning")

QUICK = {"target": "class", "methods": "knn-cost", "k": 7, "folds": 3}
TABLE = credit_frame()
NEW = credit_frame(60, seed=2).drop(columns="class")
TWINS = {"income": "T", "age": "t"}

FORMS = {
    "frame": lambda frame, folder: frame,
    "dicts": lambda frame, folder: frame.to_dict("records"),
    "lists": lambda frame, folder: frame.to_dict("list"),
    "file": lambda frame, folder: saved(frame, folder),
}


@pytest.fixture(scope="module")
def result():
    return tricover.study(TABLE, **QUICK)


def proba(model, cases):
    return model.score(cases)["p_bad"].tolist()


@pytest.mark.parametrize("form", FORMS)
def test_the_exact_name_wins_in_any_order(result, form, tmp_path):
    cases = NEW.assign(Income=1)
    for ordered in (cases, cases.iloc[:, ::-1]):
        scored = result.score(FORMS[form](ordered, tmp_path))
        assert scored["p_bad"].tolist() == proba(result, NEW)
        assert list(scored)[:4] == list(ordered)


@pytest.mark.parametrize("form", FORMS)
def test_two_other_spellings_are_refused_unless_one_is_chosen(result, form, tmp_path):
    cases = FORMS[form](NEW.rename(columns={"income": "INCOME"}).assign(Income=1), tmp_path)
    with pytest.raises(InputError, match="no column “income”, and each of “INCOME”, “Income”"):
        result.score(cases)
    assert result.score(cases, mapping={"income": "INCOME"})["p_bad"].tolist() == proba(result, NEW)


def test_each_dict_of_a_list_matches_as_it_does_alone(result):
    case = NEW.iloc[0].to_dict()
    capitals = {name.upper(): value for name, value in case.items()}
    cases = [{"INCOME": 1, **case}, capitals, {"income ": 1, "Income": [1], **case}, case]
    assert proba(result, cases) == proba(result, case) * 4
    with pytest.raises(InputError, match="could be meant"):
        result.score([case, {**capitals, "Income": 1}])


@pytest.mark.parametrize("form", FORMS)
def test_training_columns_that_differ_in_case_stay_apart(result, form, tmp_path):
    model = tricover.study(saved(TABLE.rename(columns=TWINS), tmp_path, "training.csv"), **QUICK)
    cases = NEW.rename(columns=TWINS)
    assert proba(model, FORMS[form](cases.iloc[:, ::-1], tmp_path)) == pytest.approx(proba(result, NEW))
    with pytest.raises(InputError, match="lacks columns that the model needs: “t”"):
        model.score(FORMS[form](cases.drop(columns="t"), tmp_path))


def test_an_estimator_and_its_formulas_tell_the_columns_apart():
    def decisions(names, formula):
        model = CostSensitiveClassifier([[0, 20], [formula, 0]], methods="knn-cost", k=7)
        model.fit(TABLE.drop(columns="class").rename(columns=names), TABLE["class"])
        return model.predict(NEW.rename(columns=names).iloc[:, ::-1]).tolist()

    assert decisions(TWINS, "t") == decisions({}, "age") != decisions({}, "income")


def test_import_options_reach_only_their_own_column():
    table = TABLE.rename(columns=TWINS)
    table.loc[:9, ["T", "t"]] = 999
    result = tricover.study(table, reading={"columns": {"t": {"missing": ["999"]}}}, **QUICK)
    read = result.results.study.table
    assert (read.column("T").missing.sum(), read.column("t").missing.sum()) == (0, 10)


def test_an_older_model_finds_the_column_that_it_renamed():
    assert match_names("new.csv", ("t", "T"), ("T", "t_2")) == {"T": "T", "t_2": "t"}


def test_a_column_that_scoring_added_never_stands_for_an_input():
    header = ("Region", "decision", "region", "expected_loss")
    assert match_names("scored.csv", header, ("region",)) == {"region": "Region"}


@pytest.mark.parametrize("dtype", [object, "string[python]", "category"])
def test_nul_is_ignored_as_in_a_file(result, dtype):
    def with_nul(frame):
        seasons = frame["season"].map(lambda season: f"\0{season}\0")
        if dtype == "category":
            return frame.assign(season=frame["season"].astype(dtype).cat.rename_categories(lambda name: f"{name}\0"))
        return frame.assign(season=pd.Series(seasons, dtype=dtype))

    assert proba(tricover.study(with_nul(TABLE), **QUICK), NEW) == proba(result, NEW)
    assert proba(result, with_nul(NEW)) == proba(result, NEW)
    cases = with_nul(NEW).assign(age=NEW["age"].astype(str) + "\0").to_dict("records")
    assert proba(result, cases) == proba(result, NEW)


@pytest.mark.parametrize("form", ["frame", "dicts"])
def test_a_value_past_the_limit_is_refused_by_its_name(result, form):
    cases = NEW.head(2).assign(note=["short", "x" * 100_001])
    with pytest.raises(InputError, match="over 100,000 characters in row 2 of “note”"):
        result.score(FORMS[form](cases, None))


def test_the_settings_of_an_earlier_release_still_find_the_second_spelling():
    table = credit_frame(100).assign(T=range(100), t=[0, 5] * 50)
    losses = {"classes": ["good", "bad"], "matrix": [[0, "5 + t_2"], [1, 0]]}
    result = tricover.study(table, target="class", ignore=["t_2"], losses=losses, methods="knn", folds=2)
    assert result.results.settings.column("t").role == "ignored"
    assert set(result.results.action_loss.cells[:, 0, 1]) == {5, 10}
    with pytest.raises(tricover.InputError, match="no column “age_2”"):
        tricover.study(table, target="class", ignore=["age_2"])
