import json

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import precision_score, recall_score, roc_auc_score

import tricover
from tests.samples import FIVE_TO_ONE, WITH_DEFER, credit_frame
from tricover.project.file import read_project
from tricover.reading.frames import frame_like
from tricover.scoring.outcomes import with_outcomes
from tricover.scoring.revisiting import decided_again, is_outdated
from tricover.settings.reading import Reading
from tricover.studies.proxies import proxies
from tricover.studies.ranking import gains_by_decile
from tricover.studies.results import Results
from tricover_gui.launch import main


def applicants(rows, seed):
    frame, random = credit_frame(rows, seed), np.random.default_rng(seed + 99)
    frame.insert(0, "application_id", [f"APP-{seed}-{row:05}" for row in range(rows)])
    return frame.assign(
        sex=np.where(frame["age"] + 9 * random.normal(size=rows) > 40, "f", "m"), amount=random.integers(1, 900, rows)
    )


def study(frame, **settings):
    losses = FIVE_TO_ONE.changed(matrix=((0, "amount / 90"), (1, 0)))
    chosen = {"losses": losses, "folds": 4, "protect": "sex", "ignore": "amount", "methods": ["ctk", "ctk-plus"]}
    return tricover.study(frame, target="class", **chosen | settings)


@pytest.fixture(scope="module")
def result():
    return study(applicants(1500, 0))


@pytest.fixture(scope="module")
def folder(result, tmp_path_factory):
    result.write(folder := tmp_path_factory.mktemp("study"), (), None)
    return folder


@pytest.mark.parametrize("rows", [1, 20, 100, 1000])
def test_files_like_the_studys_are_ok(result, rows):
    assert sum(result.health(applicants(rows, seed))["status"] != "ok" for seed in range(1, 21)) <= 1


def test_a_shift_is_found_and_named_first(result):
    new = applicants(1000, 1)
    health = result.health(new.assign(income=new["income"] - 250))
    assert (health["status"], next(iter(health["drift"]))) == ("check", "income")
    assert 0.15 < health["drift"]["income"] < 0.4 and health["drift"]["age"] < 0.05
    assert "“income”" in health["message"] and "“bad” went from" in health["message"]


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"age": np.nan}, "“age” is blank"),
        ({"season": None}, "“season” is blank"),
        ({"income": lambda own: own["income"] * 1000}, "other units"),
        ({"income": lambda own: own["income"] / 12}, "other units"),
        ({"age": 40}, "same in every row"),
        ({"season": lambda own: own["season"].str[:2]}, "coded differently"),
    ],
)
def test_broken_columns(result, change, said):
    health = result.health(applicants(100, 1).assign(**change))
    assert health["status"] == "broken" and said in health["message"]
    assert result.health(applicants(1, 1).assign(**change))["status"] == "ok"


def test_a_loss_that_moved_is_found_though_the_attributes_did_not(result):
    new = applicants(1000, 1)
    health = result.health(new.assign(**{"class": new["class"].to_numpy()[::-1]}))
    assert health["status"] == "check" and health["loss_per_case"] > 1.5 * health["study_loss_per_case"]


def test_rows_seen_in_training_count_in_no_real_loss(result):
    old, new = applicants(1500, 0)[:300], applicants(200, 1)
    mixed, clean = result.health(pd.concat([old, new])), result.health(new)
    assert (mixed["seen_in_training"], clean["seen_in_training"]) == (300, 0)
    assert mixed["loss_per_case"] == pytest.approx(clean["loss_per_case"])
    assert result.health(old.assign(application_id=range(300)))["seen_in_training"] == 0
    assert result.health(old.drop(columns="application_id"))["loss_per_case"] is None


def test_the_command_joins_outcomes_and_writes_the_health(result, folder, tmp_path, monkeypatch, capsys, qapp):
    monkeypatch.chdir(tmp_path)
    new = applicants(200, 1)
    new.drop(columns="class").to_csv("new.csv", index=False)
    new[["class", "application_id"]][:49:-1].to_csv("later.csv", index=False)
    words = ["score", str(folder / "study.tricover"), "new.csv", "--out=out.csv", "--summary=health.json"]
    assert main([*words, "--outcomes=later.csv", "--report=health.html"]) == 0
    assert json.loads((tmp_path / "health.json").read_text("utf-8"))["loss_per_case"] == pytest.approx(
        result.health(new[50:])["loss_per_case"]
    )
    printed = capsys.readouterr().out
    assert all(f"\n- {sentence}\n" in printed for sentence in result.assumptions)
    assert result.summary["verdict"] in printed and printed.splitlines()[-1].startswith("OK")
    assert "Calibration" in (tmp_path / "health.html").read_text("utf-8")
    pd.concat([new[:1], new[:1].replace({"class": {"good": "bad", "bad": "good"}})]).to_csv("later.csv", index=False)
    assert main([*words, "--outcomes=later.csv"]) == 2 and "two different outcomes" in capsys.readouterr().err


def test_outcomes_outlast_a_study_that_numbers_the_classes_otherwise(result):
    new = applicants(80, 1)
    batch = result.batch(new.drop(columns="class"), None, {}, Reading())
    batch = with_outcomes(batch, frame_like(new[:50], batch.policy.dataset.table, Reading()))
    training = applicants(600, 2)
    mostly_bad = training[(training["class"] == "bad") | (training.index % 8 == 0)]
    again = decided_again(batch, study(mostly_bad, methods=["ctk"]).policy())
    assert (batch.loss.classes, again.loss.classes) == (("good", "bad"), ("bad", "good"))
    assert [again.loss.classes[int(label)] for label in again.truth[:50]] == new["class"][:50].tolist()
    assert np.isnan(again.truth[50:]).all()


def test_outcomes_join_by_spelling_where_that_tells_identifiers_apart(result):
    new = applicants(6, 1).drop(columns="class").assign(application_id=["aB3", "Ab3", "1E2", "10E1", "007", "X9"])
    outcomes = pd.DataFrame(
        {"application_id": ["Ab3", "10E1", "1E2", "7", "x9"], "class": ["bad", "good"] * 2 + ["bad"]}
    )
    batch = result.batch(new, None, {}, Reading())
    joined = with_outcomes(batch, frame_like(outcomes, batch.policy.dataset.table, Reading()))
    assert batch.loss.classes == ("good", "bad")
    np.testing.assert_array_equal(joined.truth, [np.nan, 1, 1, 0, 0, 1])


def test_a_scored_file_can_be_decided_again_under_other_losses(result):
    new, other = (
        applicants(80, 1),
        tricover.StudyResult(Results(result.results.study, result.results.settings.changed(losses=WITH_DEFER))),
    )
    batch = result.batch(new.rename(columns={"age": "years"}), None, {"age": "years"}, Reading())
    assert is_outdated(batch, other.results.settings) and not is_outdated(batch, result.results.settings)
    again = decided_again(batch, other.policy())
    assert np.array(again.loss.actions)[again.decisions.answers].tolist() == other.score(new)["decision"].tolist()


def test_a_protected_column_changes_no_decision_and_its_groups_add_up(result):
    frame = applicants(1500, 0)
    changed = study(frame.assign(sex=frame["sex"].to_numpy()[::-1]))
    pd.testing.assert_frame_equal(changed.decisions, result.decisions)
    joined, method = frame.merge(result.decisions, on="application_id"), result.summary["recommended"]
    joined["loss"] = np.where(
        joined[method] == "good", joined["amount"] / 90 * (joined["class"] == "bad"), joined["class"] == "good"
    )
    for name, rows in joined.groupby("sex"):
        group = result.summary["groups"]["sex"][name]
        assert (group["cases"], group["loss_per_case"]) == (len(rows), pytest.approx(rows["loss"].mean()))
        assert group["shares"] == pytest.approx(rows[method].value_counts(normalize=True).to_dict())
    dataset = result.results.study.dataset
    strengths = proxies(dataset, result.results.settings, "sex", result.results.cases)
    assert [dataset.schema.attributes[index].name for index in strengths] == ["age"]


def test_auc_precision_recall_and_gains_agree_with_scikit_learn(result):
    decisions, figures = result.decisions, result.summary["methods"]["ctk-plus"]
    assert figures["auc"] == pytest.approx(roc_auc_score(decisions["truth"] == "bad", decisions["p_bad"]))
    for name, peer in (("precision", precision_score), ("recall", recall_score)):
        assert figures[name]["bad"] == pytest.approx(peer(decisions["truth"], decisions["ctk-plus"], pos_label="bad"))
    assert gains_by_decile(result.results, "ctk-plus")[0][0] == pytest.approx(
        (decisions.nlargest(150, "p_bad")["truth"] == "bad").mean(), abs=0.01
    )


def test_reasons_start_with_the_attribute_and_its_value(result):
    new = applicants(50, 1).assign(income=900.0)
    scored = result.score(new)
    assert (scored["reason_1"] == "income is 900 (lower than usual), which raises the chance of “bad”.").all()
    assert (
        max(result.summary["attributes"], key=lambda name: result.summary["attributes"][name]["reliance"]) == "income"
    )


def test_the_exported_model_scores_as_its_project_and_holds_no_identifier(folder, tmp_path, capsys):
    model = tmp_path / "model.tricover"
    assert main(["export", str(folder / "study.tricover"), "--out", str(model)]) == 0
    assert "contains the predictors" in capsys.readouterr().out
    new = applicants(300, 1)
    new.loc[0, "amount"] = np.nan
    pd.testing.assert_frame_equal(tricover.load(model).score(new), tricover.load(folder / "study.tricover").score(new))
    assert [column.name for column in tricover.load(model).policy().dataset.table.columns] == [
        "income",
        "age",
        "season",
        "class",
        "amount",
    ]
    assert tricover.load(model).verdict == tricover.load(folder / "study.tricover").verdict
    with pytest.raises(tricover.InputError, match="an exported model, not a project"):
        read_project(model)
    assert main(["export", str(model), "--out", str(tmp_path / "again.tricover")]) == 2


def test_texts_from_templates_have_changed_only_if_their_mix_has():
    def notes(seed, urgent_share):
        random = np.random.default_rng(seed)
        is_urgent = random.random(1500) < urgent_share
        purposes = np.where(is_urgent, "to settle urgent debts", random.choice(["for a car", "for a roof"], 1500))
        texts = [f"Needed {purpose}, see quote {random.integers(10**6)}" for purpose in purposes]
        is_bad = random.random(1500) < np.where(is_urgent, 0.6, 0.1)
        return pd.DataFrame({"note": texts, "class": np.where(is_bad, "bad", "good")})

    result = tricover.study(notes(0, 0.15), target="class", methods="ctk-plus", folds=2)
    assert result.health(notes(1, 0.15)[["note"]], method="ctk-plus")["status"] == "ok"
    assert result.health(notes(1, 0.4)[["note"]], method="ctk-plus")["status"] == "check"
