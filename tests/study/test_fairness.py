"""The check of protected columns: adverse impact, the groups of a column of numbers, and joint proxies."""

import json

import numpy as np
import pandas as pd
import pytest
from scipy.stats import binomtest

import tricover
from tests.samples import credit_frame, saved
from tricover.project.file import read_project
from tricover.reading.reader import read_table
from tricover.settings.study import Losses, Settings
from tricover.studies.adverse_impact import SelectionRates, effective_size
from tricover.studies.results import Results
from tricover.studies.subgroup_bands import subgroup_membership
from tricover.views.blocks import Text
from tricover.views.protected import protected_blocks
from tricover_gui.launch import main

# The class that is cheaper to miss is the one that nobody wants to be in.
HIRING = Losses(classes=("weak", "strong"), actions=("Reject", "Hire"), matrix=((0, 2), (1, 0)))


def applicants(n_rows=1200, seed=0, gap=1.0):
    random = np.random.default_rng(seed)
    is_man = random.random(n_rows) < 0.5
    experience = random.normal(size=n_rows) + gap * is_man
    return pd.DataFrame(
        {
            "sex": np.where(is_man, "m", "f"),
            "experience": experience.round(3),
            "class": np.where(experience + 0.5 * random.normal(size=n_rows) > 1.6, "strong", "weak"),
        }
    )


def study(frame, **settings):
    defaults = {"losses": HIRING, "protect": "sex", "methods": "knn-cost", "k": 15, "folds": 3}
    return tricover.study(frame, target="class", **defaults | settings)


def text_of(results):
    return " ".join(block.text for block in protected_blocks(results) if isinstance(block, Text))


def rates_of(counts, sizes):
    sizes = np.array(sizes)
    names = tuple("abcdefghijklmnopqrstuvwxyz"[: len(sizes)])
    return SelectionRates(names, sizes, np.array(counts) / sizes, sizes.astype(float))


def test_without_a_favourable_action_every_action_has_a_ratio_and_there_is_no_all_clear():
    frame = applicants()
    result = study(frame)
    shares = pd.crosstab(frame["sex"], result.decisions["knn-cost"], normalize="index")
    for name, level in result.summary["groups"]["sex"].items():
        assert level["ratios"] == pytest.approx((shares / shares.max()).loc[name].to_dict())
        assert "four_fifths" not in level and "favourable_ratio" not in level
    assert "The rate of “Hire” is less than four fifths of the highest group's rate for “f”." in text_of(result.results)

    even_text = text_of(study(applicants(gap=0)).results)
    assert "choose the favourable action" in even_text and "less than four fifths" not in even_text


def test_the_test_is_on_the_favourable_action_and_needs_no_new_run():
    result = study(applicants(gap=0.6), favourable_action="hire")
    levels = result.summary["groups"]["sex"]
    assert (levels["f"]["four_fifths"], levels["m"]["four_fifths"]) == ("below", "passed")
    assert levels["f"]["favourable_ratio"] == levels["f"]["ratios"]["Hire"] < 0.5
    assert "“Reject”" not in text_of(result.results)

    other_settings = result.results.settings.changed(favourable_action="Reject")
    assert result.results.study.serves(other_settings)
    assert "“Hire”" not in text_of(Results(result.results.study, other_settings))


def test_equal_groups_with_enough_cases_get_the_all_clear():
    results = study(applicants(gap=0), favourable_action="Reject").results
    assert "No group gets “Reject” at less than four fifths of the highest group's rate." in text_of(results)


def test_an_unknown_favourable_action_is_refused():
    with pytest.raises(tricover.InputError, match=r"favourable action cannot be used.*“Promote” is not one"):
        study(applicants(60), favourable_action="Promote")


def test_the_options_reach_the_summary_and_the_project(tmp_path, qapp):
    path = saved(credit_frame(200), tmp_path)
    options = "--target class --methods knn --protect age --favourable-action good --bands AGE=35,45"
    assert main(["study", str(path), *options.split(), "--out", str(tmp_path)]) == 0
    levels = json.loads((tmp_path / "summary.json").read_text("utf-8"))["groups"]["age"]
    assert list(levels) == ["< 35", "35 … < 45", "≥ 45"]
    assert all("four_fifths" in level for level in levels.values())
    settings = read_project(tmp_path / "study.tricover").settings
    assert (settings.favourable_action, list(settings.bands.values())) == ("good", [(35, 45)])


def test_rows_whose_outcome_was_hidden_count_with_their_past_action():
    frame = credit_frame(1500)
    is_refused = frame["income"] < 1700
    random = np.random.default_rng(1)
    frame["sex"] = np.where(random.random(1500) < np.where(is_refused, 0.95, 0.3), "f", "m")
    frame["past"] = np.where(is_refused, "bad", "good")
    frame.loc[is_refused, "class"] = None
    levels = study(frame, losses=None, current="past", favourable_action="good").summary["groups"]["sex"]
    assert levels["f"]["shares"]["bad"] >= is_refused[frame["sex"] == "f"].mean()
    assert levels["f"]["four_fifths"] == "below"


# Small groups


def test_a_small_group_is_neither_flagged_nor_cleared_by_luck():
    assert rates_of([500, 3], [1000, 10]).findings == ("passed", "undetermined")
    assert rates_of([500, 5], [1000, 10]).findings == ("passed", "undetermined")
    assert rates_of([700, 10], [1000, 10]).names_with("passed") != ["a", "b"]


def test_a_small_group_counts_where_the_gap_is_beyond_luck():
    assert rates_of([800, 1], [1000, 12]).findings == ("passed", "below")
    favoured_few = rates_of([300, 23], [1000, 25])
    assert favoured_few.findings[0] == "below"
    assert favoured_few.ratios == pytest.approx([0.3 / 0.92, 1])


def test_a_small_group_does_not_set_the_ratios_by_luck():
    assert rates_of([50, 40, 4], [100, 100, 5]).ratios == pytest.approx([1, 0.8, 1.6])


@pytest.mark.parametrize("sizes", [[15, 400], [40] * 12, [5, 20, 80, 320]])
def test_false_alarms_and_false_all_clears_are_rare(sizes):
    random = np.random.default_rng(0)
    equal_rates = np.full(len(sizes), 0.4)
    unequal_rates = np.append(0.79 * 0.4, equal_rates[1:])
    alarms = ["below" in rates_of(random.binomial(sizes, equal_rates), sizes).findings for _ in range(400)]
    all_clears = [
        set(rates_of(random.binomial(sizes, unequal_rates), sizes).findings) == {"passed"} for _ in range(400)
    ]
    assert np.mean(alarms) <= 0.05 and np.mean(all_clears) <= 0.05


def test_against_a_huge_group_the_test_is_the_exact_binomial_one():
    for count in range(20):
        is_significant = binomtest(count, 40, 0.5, alternative="less").pvalue < 0.025
        findings = rates_of([5e8, count], [10**9, 40]).findings
        assert (findings[1] == "below") == is_significant


def test_copies_of_a_row_count_once():
    is_selected = np.arange(200) < 60
    assert effective_size(is_selected, np.ones(200), np.arange(200)) == pytest.approx(200)
    assert effective_size(is_selected, np.ones(200), np.arange(200) // 2) == pytest.approx(100, rel=0.02)


# Codes and quantities


def subgroup_names(folder, name, values, **settings):
    table = read_table(saved(pd.DataFrame({name: values, "y": 1}), folder))
    bands, band_of_row = subgroup_membership(table, Settings(protect=(name,), **settings), name, np.arange(table.rows))
    return [bands.names[band] for band in np.unique(band_of_row)]


@pytest.mark.parametrize(
    ("name", "codes"),
    [("origin", range(1, 15)), ("x", range(101, 141)), ("age_group", range(1, 13)), ("x", range(4, 900, 11))],
)
def test_each_code_is_a_group(tmp_path, name, codes):
    assert set(subgroup_names(tmp_path, name, np.repeat(codes, 30))) == {str(code) for code in codes}


@pytest.mark.parametrize(
    ("name", "values"),
    [("age", range(18, 31)), ("Alter", range(18, 70)), ("geboren", range(1950, 2000)), ("x", np.arange(40) / 8)],
)
def test_a_quantity_is_cut_into_fifths(tmp_path, name, values):
    assert len(subgroup_names(tmp_path, name, np.repeat(values, 10))) == 5


def test_the_user_settles_the_groups(tmp_path):
    values = np.repeat(range(1, 15), 10)
    assert len(subgroup_names(tmp_path, "x", values, columns={"x": {"kind": "number"}})) == 5
    assert len(subgroup_names(tmp_path, "age", values, columns={"age": {"kind": "category"}})) == 14
    assert subgroup_names(tmp_path, "x", [39, 40, 64.5, None], bands={"x": (65, 40)}) == [
        "< 40",
        "40 … < 65",
        "(blank)",
    ]
    with pytest.raises(tricover.InputError, match="“sex” does not hold numbers"):
        study(applicants(60), bands={"sex": [1]})


# Proxies


def weak_proxies(shift):
    """Each of eight attributes says little of sex, and all of them and a ninth drive the class."""
    random = np.random.default_rng(0)
    is_man = random.random(2000) < 0.5
    X = random.normal(size=(2000, 9))
    X[:, :8] += shift * is_man[:, None]
    frame = pd.DataFrame(X.round(3), columns=[*"abcdefgh", "unrelated"])
    frame["class"] = np.where(X.sum(axis=1) + random.normal(size=2000) > 2, "strong", "weak")
    return frame.assign(sex=np.where(is_man, "m", "f"))


def test_attributes_that_are_a_proxy_only_together_are_named():
    frame = weak_proxies(shift=0.4)
    result = study(frame)
    proxy = result.summary["proxies"]["sex"]
    assert proxy["auc"] == pytest.approx(0.788, abs=0.04)  # the best possible: Φ(0.4 × √8 / √2)
    assert set(proxy["shares"]) == set("abcdefgh")
    assert "may act as proxies" not in text_of(result.results) and "Together" in text_of(result.results)
    assert study(frame.sample(frac=1, random_state=0)).summary["proxies"]["sex"] == proxy


def test_unrelated_attributes_are_no_proxy():
    assert study(weak_proxies(shift=0)).summary["proxies"] == {"sex": None}


def test_a_proxy_for_one_of_many_codes_is_found():
    frame = applicants(2400, gap=0)
    frame["origin"] = np.arange(2400) % 12 + 1
    frame["experience"] -= 1.5 * (frame["origin"] == 9)
    proxy = study(frame.drop(columns="sex"), protect="origin").summary["proxies"]["origin"]
    assert (proxy["level"], proxy["shares"]) == ("9", {"experience": 1})
