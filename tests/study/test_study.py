import numpy as np
import pandas as pd
import pytest
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler

from tests.samples import FIVE_TO_ONE, WITH_DEFER, credit_frame, decisions_of, study_of
from tricover.errors import Cancelled, InputError
from tricover.progress import watching
from tricover.settings.study import Losses
from tricover.studies.curves import loss_by_k, loss_by_share_deferred, metrics_at
from tricover.studies.intervals import mean_interval
from tricover.studies.ranking import roc_points
from tricover.studies.results import Results
from tricover.studies.running import run_study


def coarse_frame(rows=300):
    """Full of twins, ties and conflicts, with classes of equal size."""
    frame = credit_frame(rows).round({"income": -3, "age": -1})
    frame["class"] = np.where(credit_frame(rows)["income"].rank() > rows / 2, "good", "bad")
    return frame


def test_row_order_and_class_names_change_nothing(tmp_path):
    frame = coarse_frame()
    first = study_of(frame, tmp_path, losses=WITH_DEFER)
    other = frame.sample(frac=1, random_state=1).replace({"good": "a", "bad": "z"})
    second = study_of(other, tmp_path, losses=WITH_DEFER.changed(classes=("a", "z")))
    for method in first.outcomes:
        decided = [
            sorted(
                map(
                    tuple, table.assign(decided=decisions_of(results, method)).replace({"a": "good", "z": "bad"}).values
                )
            )
            for table, results in ((frame, first), (other, second))
        ]
        assert decided[0] == decided[1], method


@pytest.mark.parametrize("cleaning", [{}, {"tomek": "both", "subset": "hart"}])
def test_a_folds_labels_never_reach_its_decisions(tmp_path, cleaning):
    frame = coarse_frame().assign(fold=np.arange(300) % 3)
    settings = {"fold_column": "fold", "losses": WITH_DEFER, "review_budget": 0.1, "cleaning": cleaning}
    settings["columns"] = {"season": {"table": "learned"}}
    held, studies = frame["fold"] == 0, []
    for label in ("good", "bad"):  # this also swaps which class is the larger
        studies.append(study_of(frame.assign(**{"class": frame["class"].mask(held, label)}), tmp_path, **settings))
    for method in studies[0].outcomes.keys() - {"constant"}:  # the baseline alone may see them
        assert (decisions_of(studies[0], method) == decisions_of(studies[1], method))[held].all(), method


def test_a_held_out_outlier_changes_no_other_decision_in_its_fold(tmp_path):
    frame = credit_frame().assign(fold=np.arange(240) % 3)
    wild = frame.copy()
    wild.loc[0, ["income", "season"]] = [1e9, "monsoon"]
    first, second = (study_of(table, tmp_path, fold_column="fold", losses=FIVE_TO_ONE) for table in (frame, wild))
    for method in first.outcomes:
        assert (decisions_of(first, method) == decisions_of(second, method))[3::3].all(), method


@pytest.mark.parametrize("columns", [["code"], ["code", "a", "b"]])
def test_random_labels_stay_at_chance(tmp_path, columns):
    random = np.random.default_rng(0)
    frame = pd.DataFrame({"code": [f"c{n}" for n in random.integers(150, size=1200)], "a": random.random(1200)})
    frame = frame.assign(b=random.random(1200))[columns].assign(**{"class": random.choice(["x", "y"], 1200)})
    results = study_of(frame, tmp_path, columns={"code": {"kind": "category", "table": "learned"}})
    assert min(outcome.classification_metrics.error_rate for outcome in results.outcomes.values()) > 0.45


def test_twins_vote_in_proportion(tmp_path):
    frame = pd.DataFrame({"x": "same", "class": np.repeat(["good", "bad"], [600, 400])})
    results = study_of(frame, tmp_path, k=20, methods=["knn-cost"], losses=FIVE_TO_ONE)
    assert results.probabilities("knn-cost")[:, 1] == pytest.approx(0.4)


def peer_answers(peer, frame, results):
    values, answers = frame[["income", "age"]].to_numpy(), np.empty(len(frame), object)
    for fold in results.folds:
        training = np.setdiff1d(np.arange(len(frame)), fold.held_out)
        fitted = make_pipeline(MinMaxScaler(), peer).fit(values[training], frame["class"].to_numpy()[training])
        answers[fold.held_out] = fitted.predict(values[fold.held_out])
    return answers


def dudani(distances):
    return (distances[:, -1:] - distances) / (distances[:, -1:] - distances[:, :1])


@pytest.mark.parametrize(("method", "weights"), [("knn", "uniform"), ("knn-weighted", dudani)])
def test_votes_and_means_agree_with_scikit_learn(tmp_path, method, weights):
    frame = credit_frame().drop(columns="season")
    results = study_of(frame, tmp_path, k=7, methods=[method])
    assert (
        decisions_of(results, method) == peer_answers(KNeighborsClassifier(7, weights=weights), frame, results)
    ).all()
    frame["class"] = (np.sin(frame["income"] / 300) + frame["age"] / 20).round(5)
    results = study_of(frame, tmp_path, k=7, methods=[method])
    expected = peer_answers(KNeighborsRegressor(7, weights=weights), frame, results).astype(float)
    np.testing.assert_allclose(decisions_of(results, method), expected, rtol=1e-9)
    assert results.outcomes[method].regression_metrics.mae == pytest.approx(np.abs(expected - frame["class"]).mean())


def test_the_automatic_k_is_the_best_by_leave_one_out(tmp_path):
    frame = credit_frame().drop(columns="season")
    results = study_of(frame, tmp_path, methods=["knn-cost"], losses=FIVE_TO_ONE)
    training = frame.drop(index=results.folds[0].held_out)
    bad = (training.pop("class") == "bad").to_numpy()
    nearest = KNeighborsClassifier(43).fit(MinMaxScaler().fit_transform(training), bad).kneighbors()[1]
    refused = 6 * bad[nearest].cumsum(axis=1) >= np.arange(1, 44)
    losses = np.where(refused, ~bad[:, None], 5 * bad[:, None]).sum(axis=0)
    assert results.outcomes["knn-cost"].ks[0] == losses.argmin() + 1


@pytest.mark.parametrize("radius", ["own-class", "midpoint", "other-class"])
def test_ctk_equals_nbp_at_k_1(tmp_path, radius):
    results = study_of(credit_frame(), tmp_path, k=1, methods=["nbp", "ctk"], losses=FIVE_TO_ONE, radius=radius)
    assert results.outcomes["ctk"].boundary_metrics.cases > 10
    assert (results.outcomes["ctk"].answers == results.outcomes["nbp"].answers).all()


def test_kept_evidence_gives_what_a_new_study_would(tmp_path):
    first = study_of(credit_frame(), tmp_path)
    wanted = first.settings.changed(k=9, losses=WITH_DEFER, review_budget=0.2)
    assert first.study.serves(wanted)
    assert not any(
        first.study.serves(wanted.changed(**change)) for change in ({"k": 44}, {"seed": 1}, {"radius": "midpoint"})
    )
    again, fresh = Results(first.study, wanted), study_of(credit_frame(), tmp_path, **dict(wanted))
    for method, outcome in fresh.outcomes.items():
        assert (again.outcomes[method].answers == outcome.answers).all()
        assert outcome.classification_metrics.share_deferred <= 0.2 or method == "constant"
        assert loss_by_k(again, method)[8] == outcome.loss == metrics_at(again, method, 9, 5.0).loss
    assert not fresh.study.serves(wanted.changed(k="auto"))


def test_deferral_lowers_the_loss_and_follows_the_thresholds(tmp_path):
    results = study_of(credit_frame(600), tmp_path, losses=WITH_DEFER, defer_far=False)
    without = Results(results.study, results.settings.changed(losses=FIVE_TO_ONE))
    for method in ("knn-cost", "ctk-plus"):
        good = results.probabilities(method)[:, results.loss.classes.index("good")]
        assert ((results.outcomes[method].answers == 2) == ((good > 0.5 + 1e-9) & (good < 0.9 - 1e-9))).all()
        assert results.outcomes[method].loss < without.outcomes[method].loss
    assert ((results.outcomes["covers-defer"].answers == 2) == (results.regions < 0)).all()
    shares, losses = loss_by_share_deferred(results, "ctk-plus")
    assert (shares[0], losses[0]) == (0, without.outcomes["ctk-plus"].loss)
    assert losses[-1] == results.outcomes["ctk-plus"].loss


def test_stratified_group_and_time_folds(tmp_path):
    frame = credit_frame().assign(customer=np.arange(240) % 31, day=np.arange(240)[::-1] // 7)
    results = study_of(frame, tmp_path, methods=["knn"], repeats=2)
    assert np.ptp([(frame["class"][fold.held_out] == "bad").sum() for fold in results.folds]) <= 1
    assert set(results.study.folds[0].held_out) != set(results.study.folds[4].held_out)
    assert len(results.outcomes["knn"].repeat_losses) == 2
    for fold in study_of(frame, tmp_path, methods=["knn"], group_column="customer").folds:
        assert not set(frame["customer"][fold.held_out]) & set(frame["customer"][fold.model.training_rows])
    timed = study_of(frame, tmp_path, methods=["knn"], time_column="day")
    assert len(timed.folds) == 3
    assert all(frame["day"][fold.model.training_rows].max() < frame["day"][fold.held_out].min() for fold in timed.folds)
    assert "day" in [attribute.name for attribute in timed.study.dataset.schema.attributes]


def test_a_sample_keeps_the_class_shares(tmp_path):
    frame = credit_frame(1000)
    results = study_of(frame, tmp_path, methods=["knn"], sample=200)
    assert len(results.cases) == 200
    assert (frame["class"][results.cases] == "bad").mean() == pytest.approx((frame["class"] == "bad").mean(), abs=0.005)


@pytest.mark.parametrize("cleaning", [{}, {"tomek": "both", "subset": "batch"}])
@pytest.mark.parametrize(
    ("change", "notice"),
    [
        (lambda frame: frame.head(30), "only 30 rows"),
        (lambda frame: frame.assign(income=1, age=2, season="x"), "same value in every row"),
        (lambda frame: frame.assign(**{"class": ["rare", *frame["class"][1:]]}), "“rare”"),
        (lambda frame: frame.assign(**{"class": ["bad"] + ["good"] * 59}), "“bad”"),
        (lambda frame: pd.concat([frame, frame.assign(**{"class": "good"})]), "a different outcome"),
        (
            lambda frame: frame.assign(**{"class": ["", "", *frame["class"][2:]]}),
            "The target is missing in 2 rows",
        ),
        (lambda frame: frame.assign(copy=frame["class"]), "“copy” predicts the target almost perfectly"),
        (lambda frame: frame.assign(id=range(1, 61)), "names are not used as predictors: “id”"),
    ],
)
def test_awkward_data_give_a_result_and_a_notice(tmp_path, change, notice, cleaning):
    results = study_of(change(credit_frame(60)), tmp_path, cleaning=cleaning)
    assert notice in " ".join(results.study.notices)
    assert np.isfinite(results.probabilities("ctk-plus")).all()
    assert all(np.isfinite(results.saving(method).low) for method in results.outcomes)


def test_two_rows_are_enough(tmp_path):
    results = study_of(pd.DataFrame({"x": [1.5, 2.5], "class": ["a", "b"]}), tmp_path, folds=2)
    assert {name: outcome.loss for name, outcome in results.outcomes.items() if outcome.loss != 2} == {"constant": 1}


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"target": "klass"}, "no column “klass”"),
        ({"folds": 61}, r"fewer rows with a known outcome \(60\) than folds \(61\)"),
        ({"k": 0}, "“k” cannot be 0"),
        ({"methods": ["covers-defer"]}, "needs a cost of review"),
        ({"target": "age", "methods": ["ctk"]}, "read as a number"),
        ({"losses": Losses(classes=("good", "ugly"), matrix=((0, 1), (1, 0)))}, "“ugly”"),
        ({"columns": {"sesaon": {"weight": 2}}}, "no column “sesaon”"),
        ({"fold_column": "class"}, "is the target"),
        ({"group_column": "season", "folds": 5}, "fewer groups"),
    ],
)
def test_bad_settings_are_named(tmp_path, settings, named):
    with pytest.raises(InputError, match=named):
        study_of(credit_frame(60), tmp_path, **settings)


def test_the_favourite_stands_unless_it_is_clearly_beaten(tmp_path):
    results = study_of(credit_frame(), tmp_path, losses=FIVE_TO_ONE, methods=["knn-cost", "ctk"])
    assert results.recommended == "knn-cost"
    dear = FIVE_TO_ONE.changed(matrix=((0, 100), (1, 0)))
    assert study_of(credit_frame(), tmp_path, losses=dear, methods=["knn"]).recommended == "constant"


def test_intervals_and_roc_agree_with_the_libraries():
    from scipy.stats import ttest_1samp
    from sklearn.metrics import roc_curve

    random = np.random.default_rng(0)
    differences = random.normal(size=400)
    interval, expected = mean_interval(differences), tuple(ttest_1samp(differences, 0).confidence_interval())
    assert (interval.low, interval.high) == pytest.approx(expected, abs=0.01)
    grouped = mean_interval(np.repeat(differences, 5), np.repeat(np.arange(400), 5))
    assert (grouped.low, grouped.high) == pytest.approx(expected, abs=0.01)
    scores, truth = random.random(90).round(1), random.random(90) < 0.4
    np.testing.assert_allclose(roc_points(scores, truth), roc_curve(truth, scores, drop_intermediate=False))


def test_thread_counts_give_identical_results(tmp_path, monkeypatch):
    studies = []
    for threads in ("1", "2"):
        monkeypatch.setenv("TRICOVER_THREADS", threads)
        studies.append(study_of(credit_frame(1500), tmp_path, losses=FIVE_TO_ONE))
    assert (studies[0].probabilities("ctk-plus") == studies[1].probabilities("ctk-plus")).all()
    assert all(
        (studies[1].outcomes[method].answers == one.answers).all() for method, one in studies[0].outcomes.items()
    )


def test_progress_reaches_the_end_and_can_cancel(tmp_path):
    shares = []
    with watching(lambda share, _label: shares.append(share)):
        study_of(credit_frame(), tmp_path)
    assert max(shares) == pytest.approx(1)

    def stop(_share, label):
        if "2 of" in label:
            raise Cancelled

    with watching(stop), pytest.raises(Cancelled):
        study_of(credit_frame(), tmp_path)


def test_a_study_that_arrives_in_parts_ends_as_one_that_does_not(tmp_path, monkeypatch):
    monkeypatch.setattr("tricover.studies.running.MIN_CELLS_FOR_STAGES", 0)
    whole, parts = study_of(credit_frame(), tmp_path, losses=WITH_DEFER), []
    staged = Results(run_study(whole.study.table, whole.settings, arrived=parts.append), whole.settings)
    assert list(Results(parts[0], whole.settings).methods) == ["constant", "ctk-plus"] and len(parts) == 2
    assert staged.study.serves(whole.settings) and not parts[1].serves(whole.settings)
    for method, outcome in whole.outcomes.items():
        assert (staged.outcomes[method].answers == outcome.answers).all()
