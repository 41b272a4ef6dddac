"""Tables whose rows come in groups: finding the groups, and serving both known and new ones."""

import json

import numpy as np
import pandas as pd
import pytest

import tricover
from tricover.reading.conform import typed_case
from tricover.scoring.counterfactuals import searched_inputs
from tricover.scoring.explain import explain
from tricover.scoring.score import encoded
from tricover.scoring.study_policies import final_policy
from tricover_gui.launch import main

N_STORES = 40


def stores(n_rows=1200, first_store=0, seed=0):
    """Each store has a risk of its own, which no other column shows."""
    random = np.random.default_rng(seed)
    store_effects = np.random.default_rng(99).normal(0, 2, 1000)
    store = first_store + random.integers(N_STORES, size=n_rows)
    x = random.normal(size=n_rows).round(2)
    is_bad = x + store_effects[store] + random.logistic(size=n_rows) > 0
    return pd.DataFrame({"store": [f"S{number}" for number in store], "x": x, "class": np.where(is_bad, "bad", "good")})


def panel(n_subjects=30, n_visits=8, first_subject=0, effect=3.0, slope=2.0, seed=0):
    """Subjects are numbered, and are seen at the same visits."""
    random = np.random.default_rng(seed)
    subject_effects = np.random.default_rng(99).normal(0, effect, 2000)
    subject = first_subject + np.arange(n_subjects).repeat(n_visits)
    x = random.normal(size=len(subject)).round(2)
    y = slope * x + subject_effects[subject] + random.normal(size=len(subject))
    return pd.DataFrame({"unit": subject, "seq": np.tile(np.arange(n_visits), n_subjects), "x": x, "y": y.round(3)})


def study_stores(frame, **settings):
    return tricover.study(frame, **{"target": "class", "methods": "ctk-plus", "folds": 4, **settings})


def study_panel(frame, **settings):
    return tricover.study(frame, **{"target": "y", "methods": "knn-plus", "folds": 4, **settings})


def figures(result):
    return {
        key: result.summary[key]["loss_per_case"] for key in ("known_groups", "new_groups") if key in result.summary
    }


@pytest.fixture(scope="module")
def store_study():
    return study_stores(stores())


def hourly(n_days=30):
    random = np.random.default_rng(0)
    hour = np.tile(np.arange(24), n_days)
    y = 10 * np.sin(hour / 4) + random.normal(size=len(hour))
    return pd.DataFrame({"slot": hour, "batch": np.arange(n_days).repeat(24), "y": y})


def cross_section(n_rows=1000):
    random = np.random.default_rng(0)
    years = random.integers(18, 70, n_rows)
    job = random.integers(12, size=n_rows)
    y = years / 10 + job % 3 / 2 + random.normal(size=n_rows)
    return pd.DataFrame({"tenure": years, "job": [f"job {number}" for number in job], "y": y})


def store_sales(n_stores, n_days, n_products=1):
    """Every store sells every product on every day. The stores differ too little to be found without a key."""
    random = np.random.default_rng(0)
    cells = pd.MultiIndex.from_product([range(n_stores), range(n_days), range(n_products)])
    store, day, product = cells.to_frame().to_numpy().T
    x = random.normal(size=len(store)).round(2)
    y = x + np.resize([0.45, -0.45], n_stores)[store] + random.normal(size=len(store))
    dates = (pd.Timestamp("2020-01-01") + pd.to_timedelta(day, "D")).strftime("%Y-%m-%d")
    return pd.DataFrame({"unit": [f"S{number}" for number in store], "sold": dates, "kind": product, "x": x, "y": y})


def with_visit_effects(frame):
    return frame.assign(y=frame["y"] + np.resize([4, -4, -4, 4], 8)[frame["seq"]])


def with_litters(frame):
    litter = frame["unit"] // 3
    return frame.assign(litter=litter, y=frame["y"] + np.random.default_rng(1).normal(0, 3, 100)[litter])


@pytest.mark.parametrize(
    ("frame", "column"),
    [
        (panel(), "unit"),
        (panel(n_subjects=7, n_visits=20), "unit"),
        (panel(n_subjects=150, n_visits=2), "unit"),
        (panel(n_subjects=60).sample(frac=0.5, random_state=0).drop(columns="seq"), "unit"),
        (panel().assign(unit=lambda frame: frame["unit"] ** 3 + 100), "unit"),
        (with_litters(panel(n_subjects=60)), "unit"),
        (store_sales(4, 100), "unit"),
        (store_sales(7, 700), "unit"),
        (store_sales(7, 20, n_products=3), "unit"),
        (store_sales(7, 700).assign(sold=lambda frame: np.random.default_rng(1).permutation(frame["sold"])), None),
        (
            with_visit_effects(panel(effect=1.0, slope=0.5)).assign(seq=lambda frame: "v" + frame["seq"].astype(str)),
            "unit",
        ),
        (panel(effect=0), None),
        (hourly(), None),
        (cross_section(), None),
    ],
)
def test_groups_are_found_by_structure_and_gap_without_a_telling_name(frame, column):
    summary = study_panel(frame, methods="knn", k=5).summary

    assert summary["split"] == {"kind": "group" if column else "random", "column": column}
    assert ("known_groups" in summary) == (column is not None)


def test_a_measurement_with_a_threshold_in_its_tail_is_no_group():
    random = np.random.default_rng(0)
    elevation = random.normal(2900, 200, 20_000).round()
    is_rare = elevation + random.normal(0, 10, len(elevation)) < 2480
    slope = random.normal(size=len(elevation)).round(2)
    frame = pd.DataFrame({"elevation": elevation, "slope": slope, "class": np.where(is_rare, "rare", "common")})

    summary = study_stores(frame, methods="knn", k=5).summary

    assert summary["split"] == {"kind": "random", "column": None}


def test_both_figures_hold_on_fresh_cases(store_study):
    stated = figures(store_study)
    known = stores(4000, seed=1)
    new = pd.concat([stores(400, first_store, seed=first_store) for first_store in range(N_STORES, 900, N_STORES)])
    real = {}
    for key, fresh in (("known_groups", known), ("new_groups", new)):
        real[key] = np.mean(store_study.score(fresh)["decision"].to_numpy() != fresh["class"].to_numpy())

    assert real["known_groups"] < 0.7 * real["new_groups"]
    assert stated == pytest.approx(real, rel=0.2)
    assert store_study.summary["methods"]["ctk-plus"]["loss_per_case"] == pytest.approx(stated["new_groups"])
    assert all(f"{figure:.3f}" in store_study.summary["verdict"] for figure in stated.values())


def test_each_kind_of_group_gets_an_interval_that_holds():
    result = study_panel(panel(n_subjects=80))
    widths = []
    for fresh in (panel(80, seed=1), panel(400, first_subject=80, seed=2)):
        scored = result.score(fresh)
        assert 0.8 < fresh["y"].between(scored["interval_low"], scored["interval_high"]).mean() < 0.96
        widths.append((scored["interval_high"] - scored["interval_low"]).mean())

    assert widths[1] > 2 * widths[0]


@pytest.mark.parametrize(("frame", "name"), [(stores(), "store"), (panel(), "unit")])
def test_shuffling_the_rows_or_renaming_the_column_changes_no_figure(frame, name):
    study = study_stores if name == "store" else study_panel
    expected = figures(study(frame))

    assert len(expected) == 2
    assert figures(study(frame.sample(frac=1, random_state=0))) == pytest.approx(expected, rel=1e-9)
    for new_name in ("customer_id", "patient_name"):
        assert figures(study(frame.rename(columns={name: new_name}))) == pytest.approx(expected, rel=1e-9)
    assert figures(study(frame, group_column=name)) == pytest.approx(expected, rel=1e-9)


def test_the_constant_is_recommended_only_if_it_wins_for_both_kinds():
    frame = panel(slope=0)

    assert study_panel(frame).summary["recommended"] == "knn-plus"
    assert study_panel(frame).summary["verdict"].startswith("For a known “unit”, ")
    assert study_panel(frame, groups_recur=False).summary["recommended"] == "constant"


def test_groups_recur_narrows_the_study_to_one_figure(store_study):
    both = figures(store_study)
    recurring = study_stores(stores(), groups_recur=True)
    never_recurring = study_stores(stores(), groups_recur=False)

    assert figures(recurring) == pytest.approx({"known_groups": both["known_groups"]}, rel=0.1)
    assert figures(never_recurring) == pytest.approx({"new_groups": both["new_groups"]}, rel=0.1)
    assert list(never_recurring.summary["attributes"]) == ["x"]


def test_a_case_scores_the_same_alone_and_without_its_group_is_of_a_new_one(store_study):
    cases = pd.DataFrame({"store": ["S1", "elsewhere", None, "S2"], "x": 0.5})
    together = store_study.score(cases)["p_bad"].tolist()
    without_column = store_study.score(cases[["x"]])["p_bad"].tolist()

    assert together == [store_study.score(cases[row : row + 1])["p_bad"].item() for row in range(4)]
    assert without_column == [together[1]] * 4
    assert together[1] == together[2] and len({together[0], together[1], together[3]}) == 3


def test_a_saved_and_an_exported_model_promise_each_file_its_own_mix(tmp_path):
    stores().to_csv(tmp_path / "stores.csv", index=False)
    pd.concat([stores(300, seed=1), stores(100, N_STORES, seed=2)]).to_csv(tmp_path / "new.csv", index=False)
    project = tmp_path / "out" / "study.tricover"
    options = ["--target", "class", "--folds", "4", "--groups-recur", "auto", "--out", str(project.parent)]
    assert main(["study", str(tmp_path / "stores.csv"), *options]) == 0
    assert main(["export", str(project), "--out", str(tmp_path / "model.tricover")]) == 0
    summary = json.loads((project.parent / "summary.json").read_text("utf-8"))
    promise = 0.75 * summary["known_groups"]["loss_per_case"] + 0.25 * summary["new_groups"]["loss_per_case"]

    scored_files = []
    for model in (project, tmp_path / "model.tricover"):
        scored, health = tmp_path / f"{model.stem}.csv", tmp_path / f"{model.stem}.json"
        assert (
            main(["score", str(model), str(tmp_path / "new.csv"), "--out", str(scored), "--summary", str(health)]) == 0
        )
        assert json.loads(health.read_text("utf-8"))["study_loss_per_case"] == pytest.approx(promise)
        assert json.loads(health.read_text("utf-8"))["status"] == "ok"
        scored_files.append(scored.read_bytes())
    assert scored_files[0] == scored_files[1]


def test_cut_offs_keep_both_kinds_of_group_to_a_capacity():
    result = study_stores(stores(), capacity={"bad": 0.15}, capacity_by="threshold")

    for fresh in (stores(3000, seed=1), stores(3000, N_STORES, seed=2)):
        assert (result.score(fresh)["decision"] == "bad").mean() == pytest.approx(0.15, abs=0.04)


def test_with_a_time_the_folds_follow_it_and_new_groups_keep_their_own_figure():
    frame = panel(n_subjects=40, n_visits=15)
    result = study_panel(frame, time_column="seq")
    fresh = panel(400, first_subject=40, seed=1)
    scored = result.score(fresh)

    assert result.summary["split"] == {"kind": "time", "column": "seq"}
    assert figures(result)["known_groups"] == pytest.approx(result.summary["next_period"]["loss_per_case"])
    assert figures(result)["known_groups"] < 2
    assert figures(result)["new_groups"] == pytest.approx(np.mean((scored["decision"] - fresh["y"]) ** 2), rel=0.35)
    assert not scored["notice"].str.contains("unlike any").any()
    assert figures(study_panel(frame, time_column="seq", group_column="unit")) == figures(result)


def test_the_prefix_of_an_identifier_keeps_its_rows_together():
    random = np.random.default_rng(0)
    specimen = np.arange(60).repeat(8)
    measurements = random.normal(size=(60, 6))[specimen] + random.normal(size=(480, 6)) / 2
    frame = pd.DataFrame(measurements).add_prefix("m")
    frame["sample"] = [f"{100 + number}-{row % 8}" for row, number in enumerate(specimen)]
    frame["class"] = random.choice(["a", "b"], 60)[specimen]

    summary = study_stores(frame).summary

    assert summary["split"] == {"kind": "group", "column": "sample"}
    assert summary["methods"]["ctk-plus"]["saving"]["low"] < 0
    assert study_stores(frame, split="random").summary["methods"]["ctk-plus"]["saving"]["low"] > 0.1


def test_copied_rows_do_not_flatter_a_known_group():
    frame = stores(500).assign(z=np.random.default_rng(1).normal(size=500))

    summary = study_stores(pd.concat([frame] * 3)).summary

    assert summary["split"] == {"kind": "group", "column": None}
    assert summary["methods"]["ctk-plus"]["loss_per_case"] > 0.15


def test_subjects_that_are_numbered_by_a_trait_are_not_taken_for_periods():
    frame = panel(n_subjects=60).assign(dose=lambda frame: frame["unit"] // 20)

    summary = study_panel(frame.rename(columns={"unit": "g"}).drop(columns="seq")).summary

    assert summary["split"] == {"kind": "group", "column": "g"}


def test_a_time_is_found_beside_a_stated_group_column():
    frame = panel(n_subjects=40, n_visits=15, effect=1.5).rename(columns={"seq": "period"})
    frame["y"] += frame["period"]
    result = study_panel(frame, group_column="unit")

    assert result.summary["split"] == {"kind": "time", "column": "period"}
    assert figures(result) == figures(study_panel(frame))
    assert len(figures(result)) == 2
    assert study_panel(frame, group_column="unit", split="random").summary["split"]["kind"] == "group"
    assert study_panel(frame, group_column="period").summary["split"] == {"kind": "group", "column": "period"}


def test_names_of_people_stay_out_of_the_model_if_groups_do_not_recur():
    summary = study_stores(stores().rename(columns={"store": "patient_name"}), groups_recur=False).summary

    assert summary["split"] == {"kind": "group", "column": "patient_name"}
    assert list(summary["attributes"]) == ["x"]
    assert "known_groups" not in summary


def test_a_fold_column_goes_with_no_other():
    with pytest.raises(tricover.InputError, match="A fold column already defines the folds"):
        study_panel(panel(), fold_column="seq", group_column="unit")


def test_a_single_earlier_row_makes_a_group_known():
    result = study_panel(panel(n_subjects=200, n_visits=2))
    later = panel(n_subjects=200, seed=1)
    real = np.mean((result.score(later)["decision"] - later["y"]) ** 2)

    assert real < figures(result)["known_groups"] < 0.35 * figures(result)["new_groups"]


def test_why_says_which_kind_a_case_is_and_never_advises_another_group(store_study):
    policy = final_policy(store_study.results)
    for store, words in (("S1", "from a known group"), ("elsewhere", "from a new group")):
        case = encoded(policy, typed_case(policy.dataset.table, {"store": store, "x": "0.1"}))
        assert words in explain(policy, case).rationale.sentence
    assert [edited.attribute.name for edited in searched_inputs(policy)] == ["x"]


def test_a_leak_keeps_the_verdict_to_two_sentences():
    frame = stores()
    frame["closed"] = (frame["class"] == "bad") ^ (np.arange(len(frame)) % 50 == 0)

    verdict = study_stores(frame, group_column="store").summary["verdict"]

    assert "for a known “store”" in verdict and "“closed”" in verdict
    assert verdict.count(". ") == 1


def test_a_later_case_of_a_new_group_is_promised_no_less_than_one_of_a_known_group():
    frame = panel(n_subjects=40, n_visits=20, effect=1.0)
    frame["y"] += np.random.default_rng(2).normal(0, 5, 20).cumsum()[frame["seq"]]
    result = study_panel(frame, time_column="seq", group_column="unit")
    policy = final_policy(result.results)

    def promise(seq):
        case = encoded(policy, typed_case(policy.dataset.table, {"unit": "999", "seq": seq, "x": "0"}))
        return policy.reference_for(case.values).loss_per_case

    assert figures(result)["known_groups"] > figures(result)["new_groups"]
    assert promise("10") == pytest.approx(figures(result)["new_groups"])
    assert promise("21") == pytest.approx(figures(result)["known_groups"])


def test_if_groups_do_not_recur_the_verdict_is_for_new_ones_even_under_time_folds():
    result = study_panel(panel(n_subjects=40, n_visits=15, slope=4), time_column="seq", groups_recur=False)

    assert list(figures(result)) == ["new_groups"]
    assert f"off by {figures(result)['new_groups'] ** 0.5:.2f}" in result.summary["verdict"]
