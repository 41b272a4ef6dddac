"""The decision rule, the effects and the data quality, as a study's report gives them."""

import re

import numpy as np
import pytest

from tests.samples import FIVE_TO_ONE, WITH_DEFER, credit_frame, study_of
from tricover.features.suspect_values import bulk_of, suspect_values
from tricover.reports.study_report import build_report
from tricover.scoring.partial_dependence import WeightedSample, bulk_partial_dependence, systematic_sample
from tricover.scoring.study_policies import final_policy
from tricover.settings.study import Losses
from tricover.views.blocks import Bullets, Grid, KeyFigures, Plot, Text
from tricover.views.cut_offs import example_cut_offs

ROWS = 400
LOANS = Losses(classes=("good", "bad"), actions=("Approve", "Refuse"), matrix=((0, "0.6 * loan"), ("0.15 * loan", 0)))


def loans():
    return credit_frame(ROWS).assign(loan=np.random.default_rng(1).integers(200, 4000, ROWS).astype(float))


def chapters_of(frame, folder, **settings):
    results = study_of(frame, folder, **{"methods": ["knn-cost"], "k": 25, **settings})
    return {section.title: section.blocks for section in build_report(results).sections}


def rows_of(grid):
    return [[field.shown(row) for field in grid.sheet.fields] for row in range(grid.sheet.rows)]


def table_in(blocks, key):
    return next(rows_of(block) for block in blocks if isinstance(block, Grid) and block.key == key)


def text_of(blocks):
    parts = []
    for block in blocks:
        match block:
            case Text(text):
                parts.append(text)
            case Bullets(items):
                parts += items
            case KeyFigures(figures):
                parts += [figure.name for figure in figures]
            case Grid(sheet):
                parts += [field.name for field in sheet.fields]
                parts += [cell for row in rows_of(block) for cell in row]
            case Plot(chart):
                parts += [chart.title, chart.x.label, chart.y.label, *chart.x.names, *chart.y.names]
    return " ".join(parts)


# The decision rule


def test_formulas_in_proportion_give_every_case_the_same_cut_off(tmp_path):
    page = text_of(chapters_of(loans(), tmp_path, losses=LOANS)["Recommendation"])
    assert "Choosing “Approve” costs 0.6 * loan (from " in page
    assert "Choose “Refuse” when the chance of “bad” is above 20%. Otherwise choose “Approve”." in page


def test_the_cut_offs_of_a_formula_are_those_of_real_cases(tmp_path):
    frame = loans()
    page = chapters_of(frame, tmp_path, losses=LOANS.changed(matrix=((0, "0.6 * loan"), (100, 0))))["Recommendation"]
    rows = table_in(page, "cut-offs")
    assert len(rows) == 3
    for loan_text, approve, _ in rows:
        loan = float(loan_text.replace(",", ""))
        assert loan in frame["loan"].to_numpy()
        assert float(re.fullmatch("below (.*)%", approve)[1]) == pytest.approx(100 * 100 / (100 + 0.6 * loan), abs=0.05)


def test_the_examples_of_cut_offs_quote_no_cell_of_an_ignored_column(tmp_path):
    frame = loans().assign(loan=lambda rows: 10 * rows["loan"] + 7)
    losses = LOANS.changed(matrix=((0, "loan"), (5000, 0)))
    page = chapters_of(frame, tmp_path, losses=losses, columns={"loan": {"role": "ignored"}})["Recommendation"]
    amounts = [float(row[0].replace(",", "")) for row in table_in(page, "cut-offs")]
    assert [amount % 100 for amount in amounts] == [0, 0, 0]
    assert amounts == pytest.approx(frame["loan"].quantile([0.1, 0.5, 0.9]).tolist(), abs=4000)


def test_the_cut_offs_under_a_capacity_are_those_that_a_scored_case_meets(tmp_path):
    settings = {"losses": LOANS.changed(defer=(40, 40)), "review_budget": 0.1, "defer_far": False}
    results = study_of(loans(), tmp_path, methods=["ctk-plus"], **settings)
    policy = final_policy(results)
    examples = example_cut_offs(results, policy)
    assert len({len(example.bands) for example in examples}) == 2  # a small loan is never worth a review
    for example in examples:
        cases = policy.training_cases(np.arange(ROWS))
        cases.columns["loan"].values[:] = results.study.table.column("loan").values[example.row]
        decisions = policy.decide(cases, alone=True, in_full=False)
        risks = decisions.probabilities[:, 1]
        for action, low, high in example.bands:
            assert set(decisions.answers[(risks > low) & (risks < high)]) == {action}


def test_page_one_states_capacities_overrides_and_todays_rule(tmp_path):
    frame = loans()
    settings = {
        "losses": WITH_DEFER,
        "review_budget": 0,
        "capacity": {"bad": 90},
        "overrides": [{"when": "age < 25", "action": "bad"}],
        "current_rule": [{"when": "income < 1400", "action": "bad"}, {"action": "good"}],
    }
    page = text_of(chapters_of(frame, tmp_path, **settings)["Recommendation"])
    assert "A review costs 0.5, whatever the outcome." in page
    assert "No case gets “Review”, since its capacity is 0." in page
    assert "At most 90 of the cases in a file get “bad”." in page
    assert f"A case with “age < 25” gets “bad”. That decides {(frame['age'] < 25).sum()} of the 400 rows." in page
    assert "A case with “income < 1400” gets “bad”. Every other case gets “good”." in page
    assert (
        float(re.search(r"Choose “bad” when its chance is above ([\d.]+)%", page)[1]) > 17
    )  # the capacity has raised it


def test_a_method_without_probabilities_is_given_no_cut_off(tmp_path):
    page = text_of(chapters_of(loans(), tmp_path, losses=FIVE_TO_ONE, methods=["knn"], k=3)["Recommendation"])
    assert "Below" not in page


def test_page_one_warns_of_adverse_impact(tmp_path):
    frame = loans()
    frame["district"] = np.where(frame["income"] < 1800, "east", "west")
    chapters = chapters_of(frame, tmp_path, losses=LOANS, protect=["district"], favourable_action="Approve")
    assert "fails the four-fifths test for “east”." in text_of(chapters["Recommendation"])


# Outliers and codes


@pytest.mark.parametrize(
    ("ordinary", "added", "codes", "outliers"),
    [
        ("ages", [144], [], [144]),
        ("ages", [144, 999, 999, -999], [-999, 999], [144]),
        ("ages", [-999] * 400, [-999], []),
        ("ages", [-25], [], [-25]),
        ("incomes", [-999, -1], [-999, -1], []),
        ("incomes", [6_000_000], [], [6_000_000]),
        ("incomes", [], [], []),
        ("temperatures", [-9], [], []),
        ("percentages", [99] * 50, [], []),
        ("flags", [2], [], []),
        ("waiting days", [], [], []),
        ("ages", [1e308, -1e308], [], [-1e308, 1e308]),
    ],
)
def test_suspect_values(ordinary, added, codes, outliers):
    shares = np.linspace(0.001, 0.999, 1000)
    columns = {
        "ages": np.round(18 + 70 * shares),
        "incomes": np.round(-30_000 * np.log(shares)),
        "temperatures": np.round(-8 + 40 * shares),
        "percentages": np.round(98 * shares),
        "flags": np.round(shares),
        "waiting days": np.concatenate([np.zeros(980), np.arange(1, 9), np.arange(30, 42)]),
    }
    suspects = suspect_values(np.concatenate([columns[ordinary], added, [np.nan]]))
    assert suspects.values[suspects.is_code].tolist() == codes
    assert suspects.values[suspects.is_outlier].tolist() == outliers


def test_the_bulk_of_a_sparse_column_is_more_than_its_zeros():
    bulk = bulk_of(np.append(np.zeros(5000), np.arange(1, 41)))
    assert bulk[0] == 0
    assert 35 <= bulk[-1] <= 40


# Data quality and effects


@pytest.fixture(scope="module")
def untidy(tmp_path_factory):
    frame = loans()
    frame["age"] = frame["age"].round()
    frame.loc[3, "age"] = 144
    frame.loc[10:29, "income"] = -999
    frame.loc[30, "income"] = 6_000_000
    frame.loc[40:79, "age"] = np.nan
    frame.loc[90:92, "season"] = None
    frame.loc[100:104, "loan"] = np.nan
    frame.loc[105, "loan"] = 98_765
    frame.loc[110:111, "class"] = None
    frame["weight"] = np.append(np.linspace(50, 90, ROWS - 1), 777.5)
    columns = {"loan": {"role": "ignored"}, "income": {"label": "Monthly pay"}, "class": {"label": "Repayment"}}
    return chapters_of(frame, tmp_path_factory.mktemp("untidy"), losses=LOANS, protect=["weight"], columns=columns)


def test_blanks_are_counted_with_their_treatment(untidy):
    assert table_in(untidy["Data quality"], "blanks") == [
        ["age", "40", "10.00%", "A missing value is replaced with the column's median."],
        ["loan", "5", "1.25%", "The cost formula is replaced with its median."],
        ["season", "3", "0.75%", "The model averages its estimate over the column's typical values."],
        ["Repayment", "2", "0.50%", "The row is left out."],
    ]
    text = text_of(untidy["Data quality"])
    assert "A cost formula cannot be calculated for 5 rows" in text
    assert "“Repayment” is missing in 2 of the rows." in text


def test_outliers_are_quoted_only_from_columns_that_a_report_may_show(untidy):
    assert [row[:4] for row in table_in(untidy["Data quality"], "outliers")] == [
        ["loan (in a formula)", "Outlier", "1", "Not shown"],
        ["Monthly pay", "Probable missing-value code", "20", "-999"],
        ["Monthly pay", "Outlier", "1", "6000000"],
        ["age", "Outlier", "1", "144"],
        ["weight", "Outlier", "1", "Not shown"],
    ]
    assert not re.search("98,?765|777", text_of(untidy["Data quality"]))


def test_an_effect_spans_the_bulk_of_the_values(untidy):
    charts = {
        block.chart.title: block.chart for block in untidy["What drives the estimates"] if isinstance(block, Plot)
    }
    (line,) = charts["Monthly pay"].layers
    assert 500 < line.x[0] < 1300
    assert 2700 < line.x[-1] < 3500
    assert charts["age"].layers[0].x[-1] < 70


def test_the_effects_on_a_rare_class_match_the_mean_over_all_rows(tmp_path):
    frame = credit_frame(3000).drop(columns="season")
    frame["class"] = np.where((frame["income"] < 1400) & (frame["age"] > 52), "bad", "good")  # one row in a hundred
    results = study_of(frame, tmp_path, losses=FIVE_TO_ONE, methods=["knn-cost"], k=9)
    policy = final_policy(results)
    every_row = WeightedSample(policy.training_cases(results.cases))
    exact = bulk_partial_dependence(policy, 0, 10, every_row).means[:, 1]
    sampled = bulk_partial_dependence(policy, 0, 10, systematic_sample(results, policy, 40)).means[:, 1]
    assert 0.5 < sampled.max() / exact.max() < 2


def test_a_label_replaces_the_name_in_every_chapter(tmp_path):
    columns = {"income": {"label": "Monthly pay"}, "season": {"label": "Quarter"}}
    chapters = chapters_of(loans(), tmp_path, losses=FIVE_TO_ONE, protect=["season"], columns=columns)
    del chapters["How to repeat this study"]  # the settings need the real names
    text = " ".join(map(text_of, chapters.values()))
    assert not re.search("income|season", text)
    assert "Monthly pay" in text_of(chapters["The costliest mistakes"])
    assert "Adverse impact by “Quarter”" in text


def test_the_effects_quote_no_word_of_a_text(tmp_path):
    frame = loans()
    random = np.random.default_rng(0)
    words = ["called", "twice", "about", "the", "form", "again", "sent", "letter"]
    signs = np.where((frame["class"] == "bad") ^ (random.random(ROWS) < 0.15), "divorce", "promotion")
    frame["notes"] = [" ".join([*random.choice(words, 7), sign]) for sign in signs]
    chapters = chapters_of(frame, tmp_path, losses=FIVE_TO_ONE)
    assert "no effect is shown for “notes”" in text_of(chapters["What drives the estimates"])
    assert not re.search("divorce|promotion", " ".join(map(text_of, chapters.values())))


def test_a_regression_gets_the_chapters_that_apply(tmp_path):
    frame = credit_frame(ROWS)[["income", "age"]]
    frame["spending"] = 0.5 * frame["income"] + np.arange(ROWS) % 7
    chapters = chapters_of(frame, tmp_path, target="spending", methods=["knn"], k=5)
    assert list(chapters)[:6] == [
        *("Recommendation", "Assumptions", "What drives the estimates"),
        *("Data quality", "Results by group", "Model identity"),
    ]
    effects = {row[0]: row for row in table_in(chapters["What drives the estimates"], "effects")}
    _, _, lowest, low_income, highest, high_income = (cell.replace(",", "") for cell in effects["income"])
    slope = (float(highest) - float(lowest)) / (float(high_income) - float(low_income))
    assert slope == pytest.approx(0.5, abs=0.07)
