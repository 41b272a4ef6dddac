"""Loss formulas and overrides that read a column which is known only after the decision."""

from functools import cache

import numpy as np
import pandas as pd
import pytest

import tricover
from tricover.scoring.explain import explain_held_out, explain_scored
from tricover.settings.reading import Reading
from tricover.views.why.decision import loss_lines

KNOWN = ["amount", "debt", "security"]


def loans(n_rows=1200, seed=0):
    """A bad loan loses 30% of its amount on average if it is secured, and else 80%."""
    rng = np.random.default_rng(seed)
    amount = rng.lognormal(8, 0.6, n_rows).round()
    debt = rng.normal(size=n_rows).round(3)
    is_secured = rng.random(n_rows) < 0.5
    is_bad = rng.random(n_rows) < 1 / (1 + np.exp(1 - 1.5 * debt))
    written_off = (is_bad * amount * (np.where(is_secured, 0.3, 0.8) + rng.uniform(-0.2, 0.2, n_rows))).round()
    return pd.DataFrame(
        {
            "amount": amount,
            "debt": debt,
            "security": np.where(is_secured, "house", "nothing"),
            "written_off": written_off,
            "y": np.where(is_bad, "bad", "good"),
        }
    )


def losses(formula="written_off"):
    return {"classes": ["good", "bad"], "actions": ["Approve", "Refuse"], "matrix": [[0, formula], ["0.2 * amount", 0]]}


def run(table, **settings):
    return tricover.study(table, **{"target": "y", "losses": losses(), "methods": "ctk-plus", "folds": 3} | settings)


@cache
def ignoring_study():
    return run(loans(), ignore="written_off")


def real_losses(decisions, table):
    return np.where(decisions == "Approve", table["written_off"], 0.2 * table["amount"] * (table["y"] == "good"))


def test_the_stated_loss_counts_the_real_column_and_holds_on_cases_that_lack_it():
    result = ignoring_study()
    new = loans(10_000, seed=1)
    stated_loss = result.summary["methods"]["ctk-plus"]["loss_per_case"]

    decisions = result.score(new[KNOWN])["decision"]

    assert stated_loss == pytest.approx(real_losses(result.decisions["ctk-plus"], loans()).mean())
    assert real_losses(decisions, new).mean() == pytest.approx(stated_loss, rel=0.15)
    assert result.summary["leaks"] == ["written_off"]
    assert "Decisions go by its expected value" in result.assumptions[0]


def test_the_expected_value_follows_the_amount_and_the_security():
    new = pd.DataFrame({"amount": [1000, 1000, 1_000_000], "debt": 0.0, "security": ["house", "nothing", "nothing"]})

    loss = ignoring_study().batch(new, None, None, Reading()).loss

    assert loss.cells[:, 0, loss.classes.index("bad")] == pytest.approx([300, 800, 800_000], rel=0.08)


def test_a_held_out_row_has_no_say_in_its_own_expected_value():
    table = loans()
    row = int(table["written_off"].idxmax())
    table.loc[row, "written_off"] *= 1000
    results = run(table, ignore="written_off").results
    bad = results.loss.classes.index("bad")

    expected_loss = results.rule.loss.cells[row, 0, bad]

    assert expected_loss < table.loc[row, "amount"]
    assert explain_held_out(results, "ctk-plus", row).loss.cells[0, 0, bad] == expected_loss


def test_saved_and_exported_models_count_the_column_but_never_decide_by_it(tmp_path):
    result = ignoring_study()
    result.write(tmp_path, (), None)
    tricover.export(tmp_path / "study.tricover", tmp_path / "model.tricover")
    new = loans(300, seed=2)
    expected = result.score(new[KNOWN])[["decision", "expected_loss"]]

    for name in ("study.tricover", "model.tricover"):
        model = tricover.load(tmp_path / name)
        for cases in (new, new[KNOWN], new[KNOWN].iloc[:1]):
            pd.testing.assert_frame_equal(model.score(cases)[expected.columns], expected.iloc[: len(cases)])
        assert model.health(new)["loss_per_case"] == pytest.approx(real_losses(expected["decision"], new).mean())
        why = explain_scored(model.batch(new[KNOWN], None, None, Reading()), 0)
        assert "“written_off” is known only afterwards" in loss_lines(why)[-1].text


def test_it_is_no_attribute_unless_its_role_says_so():
    by_default = run(loans())
    by_role = run(loans(), columns={"written_off": {"role": "attribute"}})

    assert by_default.decisions.equals(ignoring_study().decisions)
    assert by_role.results.late_columns.names == ()
    assert "“written_off” nearly gives the target away" in by_role.verdict


def test_a_formula_that_starts_to_read_such_an_attribute_needs_a_new_run():
    results = run(loans(), losses=losses("0.6 * amount"), methods="knn").results

    assert results.study.serves(results.settings.changed(losses=losses("0.5 * amount")))
    assert not results.study.serves(results.settings.changed(losses=losses()))


def variants():
    table = loans()
    rng = np.random.default_rng(3)
    is_bad = table["y"] == "bad"
    return {
        "blank for good loans": (table["written_off"].where(is_bad), ("other",)),
        "mostly recovered": (table["written_off"] * (rng.random(1200) < 0.3), ("other",)),
        "repaid": (table["amount"] * rng.uniform(1.05, 1.2, 1200) * np.where(is_bad, 0.7, 1), ("other",)),
        "honest exposure": (table["amount"] * np.exp(0.5 * table["debt"]), ()),
        "honest and mostly zero": (table["amount"] * (rng.random(1200) < np.where(is_bad, 0.15, 0.05)), ()),
    }


@pytest.mark.parametrize("name", variants())
def test_late_columns_are_told_from_honest_ones(name):
    values, late_names = variants()[name]
    table = loans().drop(columns="written_off").assign(other=values.round())

    results = run(table, losses=losses("max(0, amount - other)"), ignore="other", methods="knn").results

    assert results.late_columns.names == late_names


def test_an_override_that_reads_the_outcome_is_named():
    overrides = [{"when": "written_off > 0", "action": "Refuse"}]
    result = run(loans(), losses=losses("0.6 * amount"), ignore="written_off", overrides=overrides, methods="knn")

    assert "But “written_off” nearly gives the target away" in result.verdict
    assert "remove that override" in result.assumptions[0]
