"""Updates in which TriCover's own refusals hid the outcomes, month after month."""

import re
import tomllib
from functools import cache

import numpy as np
import pandas as pd
import pytest

import tricover
from tricover.errors import InputError
from tricover.models.period_markers import period_markers
from tricover.studies.breakdowns import action_rates
from tricover.views.summary import key_figures

LOSSES = {"classes": ["good", "bad"], "actions": ["Approve", "Refuse"], "matrix": [[0, 400], [100, 0]]}
ARREARS_RULE = [{"when": "arrears = yes", "action": "Refuse"}]
N_ROWS = 1000
N_UPDATES = 3
MARKERS = {
    "none": lambda month, index: None,
    "date": lambda month, index: (pd.Timestamp(2024, month + 1, 1) + pd.to_timedelta(index % 28, "D")).astype(str),
    "counter": lambda month, index: month + 1,
    "rising number": lambda month, index: (month * N_ROWS + index) // 3 * 0.7,
    "code": lambda month, index: f"campaign {month * 7 % 11}",
    "base rate": lambda month, index: [3.1, 2.4, 3.9, 2.8, 3.5][month],
}


def risks(table, north_log_odds=0.0, arrears_log_odds=1.0):
    log_odds = -1.8 + 0.6 * table.filter(like="score").sum(axis=1)
    log_odds += arrears_log_odds * (table["arrears"] == "yes") + north_log_odds * (table["region"] == "north")
    return 1 / (1 + np.exp(-log_odds))


def applicants(month, marker="none", n_rows=N_ROWS, **effects):
    """Many weak predictors, whose joint effect a marker could take over. The marker itself has no effect."""
    rng = np.random.default_rng(month)
    scores = rng.normal(size=(n_rows, 6)).round(2)
    table = pd.DataFrame(scores, columns=[f"score_{letter}" for letter in "abcdef"])
    table["arrears"] = np.where(rng.random(n_rows) < 0.2, "yes", "no")
    table["region"] = rng.choice(["north", "south", "east", "west"], n_rows)
    table["y"] = np.where(rng.random(n_rows) < risks(table, **effects), "bad", "good")
    if marker != "none":
        table["marker"] = MARKERS[marker](month, table.index)
    return table


def studied(table, **settings):
    return tricover.study(table, target="y", losses=LOSSES, methods="ctk-plus", folds=3, **settings)


def updated(result, months):
    for table in months:
        scored = result.score(table.drop(columns="y"))
        result = result.update(scored.assign(y=table["y"].where(scored["decision"] == "Approve")))
    return result


def true_loss(decisions, table):
    return np.where(decisions == "Approve", 400 * (table["y"] == "bad"), 100 * (table["y"] == "good")).mean()


@cache
def first_and_last(marker, time_column=None):
    first = studied(applicants(0, marker), current_rule=ARREARS_RULE, time_column=time_column)
    return first, updated(first, [applicants(month, marker) for month in range(1, N_UPDATES + 1)])


@pytest.mark.parametrize(("marker", "time_column"), [*((marker, None) for marker in MARKERS), ("date", "marker")])
def test_in_an_unchanged_world_updates_refuse_no_more_and_state_the_true_loss(marker, time_column):
    first, last = first_and_last(marker, time_column)
    coming = applicants(N_UPDATES + 1, marker, n_rows=8000)

    before = first.score(coming.drop(columns="y"))
    after = last.score(coming.drop(columns="y"))

    best_refused_share = np.mean(risks(coming) > 0.2)  # the cut-off that the losses imply
    assert (after["decision"] == "Refuse").mean() == pytest.approx(best_refused_share, abs=0.04)
    assert true_loss(after["decision"], coming) < 1.02 * true_loss(before["decision"], coming)
    assert after["p_bad"].mean() == pytest.approx((coming["y"] == "bad").mean(), abs=0.03)
    stated_loss = last.summary["methods"]["ctk-plus"]["loss_per_case"]
    assert stated_loss == pytest.approx(true_loss(after["decision"], coming), rel=0.1)
    assert last.summary["split"]["column"] == time_column
    assert not after["reason_1"].str.startswith("Cases like").any()
    if time_column is None:
        assert not after.filter(like="reason").stack().str.startswith("marker").any()


def test_the_stated_saving_and_shares_are_those_of_all_applicants():
    _, last = first_and_last("date")
    coming = applicants(N_UPDATES + 1, "date", n_rows=8000)
    decisions = last.score(coming.drop(columns="y"))["decision"]
    today = np.where(coming["arrears"] == "yes", "Refuse", "Approve")
    table = pd.concat([applicants(month) for month in range(N_UPDATES + 1)])

    methods = last.summary["methods"]
    saving = methods["ctk-plus"]["saving_over_current"]
    _, saving_figure, shares_figure = key_figures(last.results).figures

    assert saving["mean"] == pytest.approx(methods["current"]["loss_per_case"] - methods["ctk-plus"]["loss_per_case"])
    assert saving["low"] < true_loss(today, coming) - true_loss(decisions, coming) < saving["high"]
    assert f"the {last.summary['cases']:,} cases tested" in saving_figure.note
    refusals = shares_figure.lines[1]
    assert refusals.endswith(f"Refuse (today {(table['arrears'] == 'yes').mean():.1%})")
    assert float(refusals.split("%")[0]) / 100 == pytest.approx((decisions == "Refuse").mean(), abs=0.04)


def test_the_stated_share_of_refusals_follows_riskier_applicants():
    def riskier(month, n_rows=N_ROWS):
        table = applicants(month, n_rows=2 * n_rows)
        return table[table["score_a"] > 0].reset_index(drop=True)

    first, _ = first_and_last("none")
    months = [riskier(1), riskier(2)]
    last = updated(first, months)

    decisions = last.score(pd.concat([applicants(0), *months], ignore_index=True).drop(columns="y"))["decision"]
    stated_share = action_rates(last.results, "ctk-plus")[1]

    assert stated_share == pytest.approx((decisions == "Refuse").mean(), abs=0.04)


def test_a_segment_that_turns_bad_is_still_learned():
    first, _ = first_and_last("date")
    last = updated(first, [applicants(month, "date", north_log_odds=3.0) for month in (1, 2)])
    coming = applicants(3, "date", n_rows=8000, north_log_odds=3.0)

    before = first.score(coming.drop(columns="y"))["decision"]
    after = last.score(coming.drop(columns="y"))["decision"]

    assert (after[coming["region"] == "north"] == "Refuse").mean() > 0.8
    assert true_loss(after, coming) < 0.7 * true_loss(before, coming)


def test_a_predictor_that_tells_the_periods_apart_stays_if_it_matters_within_them():
    def with_weekly_prices(month):
        rng = np.random.default_rng(100 + month)
        table = applicants(month)
        table["price"] = np.repeat(np.linspace(-1.5, 1.5, 5) + 0.1 * month, N_ROWS // 5)
        is_bad = rng.random(N_ROWS) < 1 / (1 + np.exp(1.5 - table["price"] - table["score_a"]))
        return table.assign(y=np.where(is_bad, "bad", "good"))

    last = updated(studied(with_weekly_prices(0)), [with_weekly_prices(1)])
    coming = with_weekly_prices(2)
    dataset = last.results.study.dataset

    proba = last.score(coming.drop(columns="y"))["p_bad"].groupby(coming["price"]).mean()

    markers = period_markers(dataset, np.arange(dataset.table.rows))
    assert [dataset.schema.attributes[position].name for position in markers] == ["price"]
    assert proba.iloc[-1] > proba.iloc[0] + 0.25


def test_refusals_that_never_had_an_outcome_are_kept_through_updates_and_the_figures_say_so():
    months = [applicants(month, "date", arrears_log_odds=4.0) for month in range(N_UPDATES + 2)]
    history = months[0].assign(y=months[0]["y"].mask(months[0]["arrears"] == "yes"))
    last = updated(studied(history, current_rule=ARREARS_RULE), months[1:-1])

    decisions = last.score(months[-1].drop(columns="y"))["decision"]
    loss_figure, saving_figure, _ = key_figures(last.results).figures

    assert set(decisions[months[-1]["arrears"] == "yes"]) == {"Refuse"}
    hidden_share = history["y"].isna().mean()
    assert last.results.observed_share == pytest.approx(1 - hidden_share)
    assert f"covers the {1 - hidden_share:.0%} of cases" in loss_figure.note
    methods = last.summary["methods"]
    difference = methods["current"]["loss_per_case"] - methods["ctk-plus"]["loss_per_case"]
    assert f"{difference:.1f} on each of the {last.summary['cases']:,} cases tested" in saving_figure.note
    assert f"nothing on the {hidden_share:.0%} of cases" in saving_figure.note


def test_a_rule_that_began_late_leaves_the_overlap_of_the_earlier_periods():
    table = pd.concat([applicants(month, "date") for month in range(3)], ignore_index=True)
    is_refused = (table["region"] == "north") & (table.index >= 2 * N_ROWS)
    history = table.assign(past=np.where(is_refused, "Refuse", "Approve"), y=table["y"].mask(is_refused))
    coming = applicants(3, "date")

    decisions = studied(history, current="past", time_column="marker").score(coming.drop(columns="y"))["decision"]

    assert (decisions[coming["region"] == "north"] == "Approve").mean() > 0.3


def test_a_refused_query_names_the_settings_that_give_it(tmp_path):
    table = applicants(0)
    rng = np.random.default_rng(1)
    words = np.array([f"word{letter}{other}" for letter in "abcdefgh" for other in "ijklmnop"])
    notes = [" ".join(rng.choice(words, 8)) for _ in range(N_ROWS)]
    table["free note"] = notes + np.where(table["y"] == "bad", " missed a payment", " pays on time")
    table["branch"] = [f"branch {number}" for number in rng.integers(0, 30, N_ROWS)]
    table["y"] = table["y"].mask(table["arrears"] == "yes")
    settings = {"target": "y", "losses": LOSSES, "current_rule": ARREARS_RULE, "group_column": "branch"}
    settings |= {"methods": "scorecard", "folds": 3}

    with pytest.raises(InputError) as refusal:
        tricover.export(tricover.study(table, **settings), tmp_path / "card.sql", "scorecard")
    columns = tomllib.loads("\n".join(re.findall("“([^”]*weight = 0)”", str(refusal.value))))
    tricover.export(tricover.study(table, columns=columns, **settings), tmp_path / "card.sql", "scorecard")

    assert columns == {"free note": {"weight": 0}, "branch": {"weight": 0}}
    assert "branch 1" not in (tmp_path / "card.sql").read_text(encoding="utf-8")


def test_every_chapter_and_a_saved_project_take_the_weights(tmp_path):
    settings = {"repeats": 2, "capacity": {"Approve": 0.4}, "protect": ["region"], "current_rule": ARREARS_RULE}
    settings |= {"class_shares": {"good": 0.75, "bad": 0.25}, "losses": LOSSES | {"defer": [60, 60]}}
    first = tricover.study(applicants(0), target="y", methods=["ctk-plus", "knn-cost", "ctk"], folds=3, **settings)
    last = updated(first, [applicants(1)])

    last.save(tmp_path)

    report = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "inverse probability weighting" in report
    coming = applicants(2, n_rows=4000).drop(columns="y")
    pd.testing.assert_frame_equal(tricover.load(tmp_path / "study.tricover").score(coming), last.score(coming))
    assert last.results.sample_weights.mean() == pytest.approx(1)
    assert np.average(last.results.truth == 1, weights=last.results.sample_weights) == pytest.approx(0.25)
