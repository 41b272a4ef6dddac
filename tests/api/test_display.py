"""What a result and a model show of themselves."""

import numpy as np
import pytest

import tricover
from tests.api.pages import Page
from tests.samples import credit_frame

pytestmark = pytest.mark.filterwarnings("ignore::tricover.TriCoverWarning")


@pytest.fixture(scope="module")
def result():
    return tricover.study(credit_frame(), target="class", losses=[[0, 1], [5, 0]], folds=3, unit="$")


@pytest.fixture(scope="module")
def model(result, tmp_path_factory):
    path = tmp_path_factory.mktemp("model") / "model.tricover"
    tricover.export(result, path)
    return tricover.load(path)


@pytest.mark.parametrize("kind", ["result", "model"])
def test_the_verdict_and_the_figures_show_in_a_notebook_and_on_a_terminal(kind, result, request):
    shown = request.getfixturevalue(kind)
    headline = result.verdict.partition(" (")[0]
    loss_per_case = result.methods["loss_per_case"].iloc[0]
    page = Page(shown._repr_html_())
    assert page.tags.count("img") == 1
    for text in (page.text, " ".join(repr(shown).split())):
        assert headline in text
        assert f"${loss_per_case:.3f}" in text


def test_a_model_names_the_columns_that_it_needs(model):
    assert "New cases need the columns “income”, “age”, “season”." in repr(model)


def test_a_class_that_is_a_number_is_quoted_beside_its_share():
    result = tricover.study(credit_frame(classes=(0, 1)), target="class", methods="knn", folds=2)
    share = (result.decisions[result.summary["recommended"]] == 1).mean()
    assert f"{share:.1%} “1”" in repr(result)


def test_users_text_stays_text(tmp_path):
    markup = '"><script>alert(1)</script>'
    table = credit_frame(classes=("<i>good", markup)).rename(columns={"income": f"{markup}income", "class": "<u>"})
    table["season"] = markup + table["season"]
    result = tricover.study(table, target="<u>", folds=3, unit="<s>")
    tricover.export(result, tmp_path / "model.tricover")
    for shown in (result, tricover.load(tmp_path / "model.tricover"), result.plot("cost-curve")):
        page = Page(shown._repr_html_())
        assert not {"script", "i", "u", "s"} & set(page.tags)
    assert markup in Page(result._repr_html_()).text


def test_the_table_of_methods_agrees_with_the_decisions(result):
    methods = result.methods
    decisions = result.decisions
    assert methods.index[0] == result.summary["recommended"]
    assert methods["recommended"].tolist() == [True] + [False] * (len(result.summary["methods"]) - 1)
    for method, row in methods.iterrows():
        is_wrong = decisions[method] != decisions["truth"]
        losses = is_wrong * np.where(decisions["truth"] == "bad", 5, 1)
        assert row["loss_per_case"] == pytest.approx(losses.mean())
        assert row["error_rate"] == pytest.approx(is_wrong.mean())
        assert row["saving"] == pytest.approx(methods.loc["constant", "loss_per_case"] - losses.mean())
        assert row["saving_low"] <= row["saving"] <= row["saving_high"]


def test_the_table_of_a_regression_has_its_errors():
    result = tricover.study(credit_frame(), target="income", folds=3)
    errors = result.decisions["knn"] - result.decisions["truth"]
    row = result.methods.loc["knn"]
    assert [row["rmse"], row["mae"]] == pytest.approx([np.sqrt((errors**2).mean()), errors.abs().mean()])
    assert "error_rate" not in result.methods
