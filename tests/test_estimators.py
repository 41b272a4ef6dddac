"""The estimators among scikit-learn's tools."""

import re
import warnings
from pathlib import Path

import numpy as np
import pandas as pd
import polars as pl
import pytest
import sklearn
from sklearn.base import clone
from sklearn.calibration import CalibratedClassifierCV
from sklearn.ensemble import BaggingClassifier, StackingClassifier, VotingClassifier
from sklearn.exceptions import NotFittedError
from sklearn.inspection import permutation_importance
from sklearn.metrics import r2_score, roc_auc_score
from sklearn.model_selection import (
    GridSearchCV,
    GroupKFold,
    StratifiedKFold,
    TunedThresholdClassifierCV,
    cross_val_predict,
    cross_val_score,
    cross_validate,
)
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer
from sklearn.utils.estimator_checks import parametrize_with_checks

from tests.samples import credit_frame
from tricover import CostSensitiveClassifier, InputError, NeighborRegressor, TriCoverWarning

FRAME = credit_frame(300).assign(amount=np.random.default_rng(1).integers(5, 50, 300) * 100)
X = FRAME.drop(columns="class")
Y = FRAME["class"]
NEW = credit_frame(200, seed=2).assign(amount=np.random.default_rng(2).integers(5, 50, 200) * 100)
NEW_X = NEW.drop(columns="class")
NEW_Y = NEW["class"]

# The classes are not in sorted order, so reading codes by their position here would swap them.
FIVE_TO_ONE = {"classes": ["good", "bad"], "matrix": [[0, 5], [1, 0]]}
LENDING = {
    "classes": ["good", "bad"],
    "actions": ["Approve", "Refuse"],
    "matrix": [[0, "0.6 * amount"], ["0.12 * amount", 0]],
    "defer": [200, 200],
}
FOLDS = StratifiedKFold(3)


def voter(losses=LENDING, **parameters):
    return CostSensitiveClassifier(losses, **{"methods": "knn-cost", "k": 15, **parameters})


def lending_losses(actions, cases, truth):
    amount = cases["amount"].to_numpy()
    is_bad = np.asarray(truth == "bad")
    return np.select([actions == "Approve", actions == "Refuse"], [0.6 * amount * is_bad, 0.12 * amount * ~is_bad], 200)


# score


def test_score_is_minus_the_mean_loss():
    model = voter().fit(X, Y)
    actions = model.predict(NEW_X)
    losses = lending_losses(actions, NEW_X, NEW_Y)
    assert set(actions) == {"Approve", "Refuse", "defer"}
    assert model.score(NEW_X, NEW_Y) == pytest.approx(-losses.mean())
    weights = np.arange(200) % 7
    assert model.score(NEW_X, NEW_Y, weights) == pytest.approx(-np.average(losses, weights=weights))
    assert model.score(NEW_X, NEW_Y.where(NEW.index >= 50)) == pytest.approx(-losses[50:].mean())


def test_with_gains_score_is_the_mean_gain_and_without_losses_the_accuracy():
    gains = {"classes": ["good", "bad"], "actions": ["Lend", "Pass"], "matrix": [[2, -5], [0, 0]], "gains": True}
    model = voter(gains).fit(X, Y)
    earned = (model.predict(NEW_X) == "Lend") * np.where(NEW_Y == "good", 2, -5)
    assert model.score(NEW_X, NEW_Y) == pytest.approx(earned.mean())
    assert earned.mean() > 0.5
    plain = voter(None).fit(X, Y)
    assert plain.score(NEW_X, NEW_Y) == np.mean(plain.predict(NEW_X) == NEW_Y)


def test_without_losses_score_reads_y_as_fit_does():
    model = voter(None).fit(X, Y)
    is_right = model.predict(NEW_X) == NEW_Y
    assert model.score(NEW_X, NEW_Y.str.upper()) == is_right.mean()
    for missing in (None, "NA"):
        assert model.score(NEW_X, NEW_Y.where(NEW.index >= 50, missing)) == is_right[50:].mean()
    assert model.score(NEW_X, NEW_Y.where(NEW.index >= 50, "fraud")) == is_right[50:].sum() / 200


def test_the_regressors_score_reads_y_as_fit_does():
    model = NeighborRegressor(methods="knn", k=9).fit(X.drop(columns="income"), X["income"])
    truth = NEW_X["income"].where(NEW.index >= 50)
    weights = np.arange(200) % 7
    expected = r2_score(truth[50:], model.predict(NEW_X)[50:], sample_weight=weights[50:])
    assert model.score(NEW_X, truth, weights) == pytest.approx(expected)
    assert model.score(NEW_X, truth.map("${:,}".format, na_action="ignore"), weights) == pytest.approx(expected)


@pytest.mark.parametrize("weight", [np.nan, np.inf, -1.0])
def test_a_bad_weight_is_named(weight):
    weights = np.where(NEW.index == 3, weight, 1.0)
    with pytest.raises(InputError, match=f"it is {weight} at position 3"):
        voter().fit(X, Y).score(NEW_X, NEW_Y, weights)


def test_predict_warns_of_a_formulas_column_that_is_wholly_missing():
    model = voter().fit(X, Y)
    with pytest.warns(TriCoverWarning, match="“amount” is missing in every case"):
        model.predict(NEW_X.assign(amount=None))


def test_score_refuses_what_it_cannot_price():
    model = voter().fit(X, Y)
    with pytest.raises(InputError, match="did not have: “fraud”"):
        model.score(NEW_X, NEW_Y.replace("bad", "fraud"))
    with pytest.raises(InputError, match="X has 200 rows, but sample_weight has 3"):
        model.score(NEW_X, NEW_Y, [1, 2, 3])
    with pytest.raises(InputError, match="no score"):
        model.score(NEW_X, NEW_Y, np.zeros(200))


def test_a_search_picks_the_k_with_the_least_loss():
    ks = [1, 3, 25, 150]
    by_hand = np.zeros((len(ks), 3))
    for position, k in enumerate(ks):
        for fold, (train, test) in enumerate(FOLDS.split(X, Y)):
            actions = voter(k=k).fit(X.iloc[train], Y.iloc[train]).predict(X.iloc[test])
            by_hand[position, fold] = lending_losses(actions, X.iloc[test], Y.iloc[test]).mean()

    search = GridSearchCV(voter(), {"k": ks}, cv=FOLDS).fit(X, Y)
    assert search.cv_results_["mean_test_score"] == pytest.approx(-by_hand.mean(axis=1))
    assert search.best_params_["k"] == ks[by_hand.mean(axis=1).argmin()] != ks[0]
    assert cross_val_score(make_pipeline(FunctionTransformer(), voter(k=3)), X, Y, cv=FOLDS) == pytest.approx(
        -by_hand[1]
    )


def test_permutation_importance_is_the_rise_in_loss():
    model = CostSensitiveClassifier(LENDING).fit(X, Y)
    importances = permutation_importance(model, NEW_X, NEW_Y, n_repeats=2, random_state=0).importances_mean
    assert X.columns[importances.argmax()] == "income"
    assert importances.max() > 30


# A y that scikit-learn has recoded


def test_cross_validated_probabilities_are_those_of_the_named_classes():
    proba = cross_val_predict(voter(), X, Y, cv=FOLDS, method="predict_proba")
    for train, test in FOLDS.split(X, Y):
        assert (proba[test] == voter().fit(X.iloc[train], Y.iloc[train]).predict_proba(X.iloc[test])).all()


@pytest.mark.parametrize("classes", [("good", "bad"), ("Good", "bad"), (2, 1), (1, -1), (10, 2), (1, 0), (True, False)])
def test_a_hard_vote_keeps_each_class_with_its_own_losses(classes):
    y = Y.map({"good": classes[0], "bad": classes[1]})
    model = voter(FIVE_TO_ONE | {"classes": list(classes)})
    voted = VotingClassifier([("only", model)]).fit(X, y).predict(NEW_X)
    assert voted.tolist() == model.fit(X, y).predict(NEW_X).tolist()
    assert np.mean(voted == classes[1]) > 1.3 * np.mean(NEW_Y == "bad")


def test_a_named_action_votes_for_its_class_and_a_deferred_case_as_if_it_had_to_decide():
    voted = VotingClassifier([("only", voter(defer_far=False))]).fit(X, Y).predict(NEW_X)
    actions = voter(LENDING | {"defer": None}).fit(X, Y).predict(NEW_X)
    assert voted.tolist() == np.where(actions == "Refuse", "bad", "good").tolist()


@pytest.mark.parametrize(
    "ensemble",
    [
        VotingClassifier([("few", voter(k=5)), ("many", voter())], voting="soft"),
        StackingClassifier([("few", voter(k=5)), ("many", voter())], cv=2),
        BaggingClassifier(voter(FIVE_TO_ONE), n_estimators=3, random_state=0),
        CalibratedClassifierCV(voter(), cv=2),
        CalibratedClassifierCV(voter(), cv=2, ensemble=False),
        TunedThresholdClassifierCV(voter(), cv=2),
    ],
    ids=lambda ensemble: type(ensemble).__name__,
)
def test_ensembles_take_named_losses(ensemble):
    fitted = clone(ensemble).fit(X, Y)
    assert fitted.classes_.tolist() == ["bad", "good"]
    assert roc_auc_score(NEW_Y == "bad", fitted.predict_proba(NEW_X)[:, 0]) > 0.75
    assert np.mean(fitted.predict(NEW_X) == NEW_Y) > 0.65


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("in_y", "in_losses"), [("OK", "ok"), ("ok", "OK"), (" ok", "ok")])
def test_codes_follow_the_spelling_of_y_and_not_of_the_losses(in_y, in_losses):
    y = Y.map({"good": in_y, "bad": "fraud"})
    model = voter(FIVE_TO_ONE | {"classes": [in_losses, "fraud"]})
    voted = VotingClassifier([("only", make_pipeline(model))]).fit(X, y).predict(NEW_X)
    assert voted.tolist() == model.fit(X, y).predict(NEW_X).tolist()
    proba = cross_val_predict(model, X, y, cv=FOLDS, method="predict_proba")
    assert roc_auc_score(y == np.unique(y)[0], proba[:, 0]) > 0.7


def test_a_hard_vote_takes_named_actions_where_the_classes_are_0_and_1():
    y = (Y == "bad").astype(int)
    model = voter(LENDING | {"classes": [0, 1], "defer": None})
    voted = VotingClassifier([("only", model)]).fit(X, y).predict(NEW_X)
    assert voted.tolist() == (model.fit(X, y).predict(NEW_X) == "Refuse").astype(int).tolist()


def test_codes_are_never_matched_in_silence():
    is_bad = (Y == "bad").astype(int)
    with pytest.warns(TriCoverWarning, match=r"0 = “bad” \(\d+ rows\), 1 = “good”"):
        voter().fit(X, is_bad.to_numpy())
    with pytest.raises(InputError, match="the target's classes are"):
        voter().fit(X, is_bad)

    three_classes = {"classes": ["good", "bad", "fraud"], "matrix": 1 - np.eye(3)}
    with pytest.raises(InputError, match="y holds 2 codes, but the losses name"):
        voter(three_classes).fit(X, is_bad.to_numpy())
    with pytest.raises(InputError, match="sort differently as numbers and as text"):
        voter(FIVE_TO_ONE | {"classes": ["10", "2"]}).fit(X, is_bad.to_numpy())


@pytest.mark.filterwarnings("error")
def test_classes_that_are_codes_themselves_go_by_name():
    y = np.digitize(X["income"], [1800, 2200])
    matrix = np.array([[0, 9, 9], [1, 0, 1], [2, 4, 0]])
    order = [2, 0, 1]
    in_order = voter(matrix).fit(X, y).predict(NEW_X)
    shuffled = voter({"classes": order, "matrix": matrix[order][:, order]}).fit(X, y).predict(NEW_X)
    assert (shuffled == in_order).all()
    assert (voter({"classes": order, "matrix": matrix}).fit(X, y).predict(NEW_X) != in_order).any()


# Types


@pytest.mark.parametrize(
    ("y", "dtype"),
    [
        (np.where(Y == "bad", 10, 2).astype(np.int16), np.int16),
        (np.where(Y == "bad", 1.0, -1.0), np.float64),
        (Y == "bad", bool),
        (np.where(Y == "bad", "2", "10"), "<U2"),
        ((Y == "bad").astype("Int64").where(Y.index > 0), np.int64),
        ((Y == "bad").astype(int).astype("category"), np.int64),
        (pl.Series(1 * (Y == "bad").to_numpy()), np.int64),
    ],
)
def test_an_array_of_losses_follows_the_sorted_classes_and_answers_have_the_type_of_y(y, dtype):
    model = voter(np.array([[0, 5], [1, 0]])).fit(X, y)
    predictions = model.predict(NEW_X)
    assert predictions.dtype == model.classes_.dtype == dtype
    by_name = voter(FIVE_TO_ONE).fit(X, Y.where(pd.notna(np.asarray(y)))).predict(NEW_X)
    assert ((predictions == model.classes_[1]) == (by_name == "bad")).all()
    assert model.decide(NEW_X)["decision"].tolist() == predictions.tolist()


def test_polars_gives_what_pandas_gives():
    def as_polars(frame):
        return pl.DataFrame(frame.to_dict("list"))

    model = voter().fit(as_polars(X), pl.Series(Y.tolist()))
    assert model.feature_names_in_.tolist() == list(X)
    expected = voter().fit(X, Y)
    pd.testing.assert_frame_equal(model.decide(as_polars(NEW_X[X.columns[::-1]])), expected.decide(NEW_X))
    scores = cross_val_score(voter(), as_polars(X), pl.Series(Y.tolist()), cv=FOLDS)
    assert scores.tolist() == cross_val_score(voter(), X, Y, cv=FOLDS).tolist()


# Groups and importances


def repeated_visits():
    """Return rows in which a patient's visits look alike and share a class that nothing else predicts."""
    random = np.random.default_rng(0)
    patients = np.repeat(np.arange(50), 5)
    visits = random.normal(size=(50, 3))[patients] + random.normal(scale=0.05, size=(250, 3))
    return pd.DataFrame(visits, columns=["a", "b", "c"]), random.integers(2, size=50)[patients], patients


@pytest.mark.filterwarnings("error")
def test_with_groups_the_model_does_not_trust_a_patients_other_visits():
    visits, y, patients = repeated_visits()
    strangers = pd.DataFrame(np.random.default_rng(1).normal(size=(100, 3)), columns=visits.columns)
    naive = CostSensitiveClassifier(split="random").fit(visits, y)
    grouped = CostSensitiveClassifier().fit(visits, y, groups=patients)
    assert naive.predict_proba(strangers)[:, 0].std() > 2 * grouped.predict_proba(strangers)[:, 0].std()
    assert grouped.feature_importances_.shape == (3,)

    named = visits.assign(patient=patients)
    by_column = voter(None).fit(named, y, groups=named["patient"])
    assert by_column.policy_.settings.group_column == "patient"
    with pytest.raises(InputError, match="X has 250 rows, but groups has 2"):
        NeighborRegressor().fit(visits, y, groups=[1, 2])


def test_groups_arrive_through_metadata_routing():
    visits, y, patients = repeated_visits()
    with sklearn.config_context(enable_metadata_routing=True):
        pipeline = make_pipeline(FunctionTransformer(), NeighborRegressor(methods="knn"))
        result = cross_validate(
            pipeline, visits, y, cv=GroupKFold(2), params={"groups": patients}, return_estimator=True
        )
    assert [len(set(fitted[-1].policy_.dataset.groups)) for fitted in result["estimator"]] == [25, 25]


def test_importances_follow_the_columns_of_x():
    days = pd.Timestamp("2021-01-01") + pd.to_timedelta(np.random.default_rng(0).integers(700, size=300), "D")
    rows = pd.DataFrame({"empty": np.nan, " day ": days, "ignored": X["age"], "income": X["income"]})
    model = NeighborRegressor(ignore="ignored")
    with pytest.raises(NotFittedError):
        _ = model.feature_importances_
    with warnings.catch_warnings(action="ignore"):
        importances = model.fit(rows, 3 * (days.weekday > 4) + X["income"] / 1000).feature_importances_
    assert importances[[0, 2]].tolist() == [0, 0]
    assert importances[1] > importances[3] > 0.05
    assert importances.sum() == pytest.approx(1)


# Notices


@pytest.mark.parametrize("call", ["predict", "predict_proba", "decide"])
@pytest.mark.parametrize(("column", "cell"), [("income", "high"), ("season", 3)])
def test_a_wholly_unreadable_column_gives_one_warning_at_the_callers_line(call, column, cell):
    model = voter().fit(X, Y)
    with pytest.warns(TriCoverWarning, match=f"“{column}”") as caught:
        getattr(model, call)(NEW_X.assign(**{column: cell}))
    assert [warning.filename for warning in caught] == [__file__]


def test_fit_gives_its_notices_in_one_warning():
    rows = X.assign(
        id=[f"C{number:05}" for number in range(300)], age=X["age"].astype(object).where(X.index != 3, "old")
    )
    with pytest.warns(TriCoverWarning) as caught:
        CostSensitiveClassifier(k=5).fit(rows, Y)
    (warning,) = caught
    assert all(words in str(warning.message) for words in ("“id”", "“age”", "k changes nothing"))


@pytest.mark.filterwarnings("error")
def test_clean_data_give_no_warning():
    assert CostSensitiveClassifier(LENDING).fit(X, Y).score(NEW_X, NEW_Y) < 0


def test_the_manuals_examples_run(monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[1])
    names = {}
    exec("\n".join(re.findall(r"```python\n(.*?)```", Path("docs/scikit-learn.md").read_text("utf-8"), re.S)), names)
    assert set(names["actions"]) == {"Approve", "Refuse"}
    assert set(names["classes"][names["actions"] == "Refuse"]) == {"bad"}  # a tied vote goes to the first class
    assert names["best_k"] > 5


# scikit-learn's conventions


def test_the_estimators_work_inside_scikit_learn():
    frame = credit_frame()
    rows, is_bad = frame.drop(columns="class"), 1 * (frame["class"] == "bad")
    pipeline = make_pipeline(FunctionTransformer(), CostSensitiveClassifier(methods="knn-cost"))
    assert (cross_val_predict(pipeline, rows, is_bad, cv=3) == is_bad).mean() > 0.75
    search = GridSearchCV(pipeline, {"costsensitiveclassifier__k": [1, 15]}, scoring="neg_brier_score", cv=3)
    assert search.fit(rows, is_bad).best_params_ == {"costsensitiveclassifier__k": 15}
    target = frame["income"] / 100 + frame["age"]
    assert NeighborRegressor().fit(rows[:180], target[:180]).score(rows[180:], target[180:]) > 0.7


@pytest.mark.filterwarnings("ignore::tricover.TriCoverWarning")
@parametrize_with_checks([CostSensitiveClassifier(), NeighborRegressor()])
def test_scikit_learns_checks(estimator, check):
    check(estimator)
