import numpy as np
import pandas as pd
import pytest

from tests.samples import FIVE_TO_ONE, credit_frame, study_of
from tricover.scoring.reliance import reliance_by_column
from tricover.scoring.study_policies import final_policy
from tricover.views.reliance import effect_chart, reliance_blocks, share_words, unused_column_sentences


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    frame = credit_frame().assign(toss=np.arange(240) % 2)
    settings = {"losses": FIVE_TO_ONE, "methods": ["knn", "knn-cost"], "k": 15, "columns": {"toss": {"weight": 0}}}
    return study_of(frame, tmp_path_factory.mktemp("reliance"), **settings)


def test_not_used_means_that_nothing_changes(results):
    _, plot, unused = reliance_blocks(results)
    assert set(plot.chart.y.names) == {"income", "age", "season"} and "“toss”" in unused.text
    policy = final_policy(results)
    assert sum(reliance_by_column(policy).values()) == pytest.approx(1)
    assert np.ptp(effect_chart(policy, 3).layers[0].y) == 0
    assert share_words(1e-9) == "< 0.1%"


def test_the_risk_falls_with_the_income(results):
    chart = effect_chart(final_policy(results, "knn-cost"), 0)
    (line,) = chart.layers
    assert chart.y.label == "Chance of “bad”" and line.y[0] > line.y[-1] + 0.3
    assert effect_chart(final_policy(results, "knn"), 2).x.label == "Share of decisions"


@pytest.mark.parametrize("target", ["class", "balance"])
def test_a_redundant_column_is_not_called_uninformative(tmp_path, target):
    random = np.random.default_rng(0)
    income = random.normal(size=1500)
    balance = 2 * income + random.normal(size=1500)
    frame = pd.DataFrame(
        {
            "income": income,
            "education": np.where(income + 2 * random.normal(size=1500) > 0, "college", "school"),
            "shoe": random.normal(size=1500),
            target: np.where(balance < -1, "bad", "good") if target == "class" else balance,
        }
    )
    results = study_of(frame, tmp_path, target=target, methods=["knn"], k=15, folds=2)
    _, uninformative, redundant = unused_column_sentences(
        results.study.dataset, results.settings, ["shoe", "education"]
    )
    assert redundant == "“education” is related to the target, but adds nothing beyond the other columns."
    assert uninformative == "“shoe” shows no relation to the target."
