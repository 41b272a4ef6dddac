"""An update counts no case twice, loses none, and allows for the outcomes that its own decisions hid."""

import numpy as np
import pandas as pd
import pytest

import tricover
from tests.lending import LOSSES, loss_per_case, month_of_loans
from tests.samples import saved
from tricover.reading.reader import read_table

pytestmark = pytest.mark.filterwarnings("ignore::tricover.TriCoverWarning")


def studied(frame, **settings):
    defaults = {"target": "outcome", "losses": LOSSES, "methods": "knn-cost", "k": 15, "folds": 3}
    return tricover.study(frame, **defaults | settings)


def outcomes_of(result):
    column = result.results.study.table.column("outcome")
    return [column.cell(row) for row in range(len(column.values))]


def few_kinds(rows, seed):
    """Rows of only six kinds, so that honest repeats abound."""
    loans = month_of_loans(seed, rows)
    return loans[["channel", "sex", "outcome"]]


OLD = month_of_loans(0, 400)
NEW = month_of_loans(1, 200)


@pytest.mark.parametrize("dropped", [[], ["loan_id"]], ids=["with an identifier", "without one"])
@pytest.mark.parametrize(
    "files",
    [
        [NEW, NEW],
        [pd.concat([OLD, NEW])],
        [pd.concat([OLD, NEW]).sample(frac=1, random_state=0)],
        [pd.concat([OLD.iloc[-3:], NEW])],
        [NEW.iloc[:120], NEW.iloc[100:]],
    ],
    ids=["twice", "grown", "grown and shuffled", "three old rows", "overlapping"],
)
def test_a_case_is_counted_once(files, dropped):
    updated = studied(OLD.drop(columns=dropped)).update(*(file.drop(columns=dropped) for file in files))

    incomes = updated.results.study.table.column("income").values
    assert sorted(incomes) == sorted([*OLD["income"], *NEW["income"]])
    assert updated.summary["update"]["cases"] == len(NEW)


def test_honest_repeats_are_all_kept_but_a_repeated_file_is_not():
    old, new = few_kinds(400, 0), few_kinds(200, 1)
    result = studied(old)

    for files in ([new], [pd.concat([old, new])], [pd.concat([old.iloc[300:], new])], [new, new]):
        updated = result.update(*files)
        assert outcomes_of(updated) == [*old["outcome"], *new["outcome"]]
        assert updated.summary["update"]["cases"] == len(new)
    with pytest.raises(tricover.InputError, match="no new outcomes"):
        result.update(old.sample(frac=1, random_state=0))


def test_a_design_that_repeats_each_month_is_new_each_month():
    random = np.random.default_rng(0)
    design = pd.DataFrame({"size": np.repeat(np.arange(20.0), 5), "weekday": np.tile(list("MTWRF"), 20)})
    first, second = (design.assign(sales=design["size"] + random.normal(size=100)) for _ in range(2))

    updated = tricover.study(first, target="sales", methods="knn", folds=3).update(second)

    assert updated.results.study.table.column("sales").values.tolist() == [*first["sales"], *second["sales"]]
    assert updated.summary["update"]["cases"] == 100


def test_a_counter_that_starts_again_names_new_cases():
    old = OLD.assign(loan_id=np.arange(1, len(OLD) + 1))
    new = NEW.assign(loan_id=np.arange(1, len(NEW) + 1))

    updated = studied(old).update(new)

    assert outcomes_of(updated) == [*OLD["outcome"], *NEW["outcome"]]
    assert updated.summary["update"]["cases"] == len(NEW)
    assert any("as earlier rows but differ" in notice for notice in updated.notices)


@pytest.mark.parametrize("dropped", [[], ["loan_id"]])
def test_an_outcome_that_arrives_later_fills_in_its_row(dropped):
    new = NEW.drop(columns=dropped)
    early = new.assign(outcome=new["outcome"].where(new.index < 120))

    updated = studied(OLD.drop(columns=dropped)).update(early).update(new)

    assert outcomes_of(updated) == [*OLD["outcome"], *NEW["outcome"]]
    assert updated.summary["update"]["cases"] == 80


def test_a_corrected_outcome_replaces_the_earlier_one():
    good_rows = OLD[OLD["outcome"] == "good"].head(3)

    updated = studied(OLD).update(good_rows.assign(outcome="bad"))

    assert outcomes_of(updated) == OLD["outcome"].mask(OLD.index.isin(good_rows.index), "bad").tolist()
    assert "update" not in updated.summary


def test_a_file_as_people_save_it_gives_the_table_of_one_merged_file(tmp_path):
    new = NEW.assign(channel=NEW["channel"].replace("web", "app"))  # a new level
    typed = new.assign(
        channel=" " + new["channel"].str.upper().replace("APP", "app"), outcome=new["outcome"].str.title()
    )
    typed = typed.rename(columns=str.upper).iloc[:, ::-1].assign(remark="x")
    typed.to_csv(tmp_path / "typed.csv", sep=";", decimal=",", index=False, encoding="utf-16")
    merged_file = saved(pd.concat([OLD, new]), tmp_path, "merged.csv")

    updated = studied(saved(OLD, tmp_path)).update(tmp_path / "typed.csv")

    for column, expected in zip(updated.results.study.table.columns, read_table(merged_file).columns, strict=True):
        assert (column.name, column.kind, column.levels) == (expected.name, expected.kind, expected.levels)
        assert np.array_equal(column.values, expected.values)
    merged = studied(merged_file)
    assert updated.decisions["knn-cost"].equals(merged.decisions["knn-cost"])
    assert updated.model_id == merged.model_id


def test_the_decisions_of_an_update_have_the_index_of_both_tables():
    old = OLD.set_index("loan_id").sample(frac=1, random_state=0)
    new = NEW.set_index("loan_id").sample(frac=1, random_state=0)

    updated = studied(old).update(new)

    both = pd.concat([old, new])
    assert (both["outcome"] == updated.decisions["truth"]).all()
    assert set(updated.decisions["previous"].dropna().index) == set(new.index)


def test_a_target_named_decision_is_not_taken_from_the_models_decisions():
    result = studied(OLD.rename(columns={"outcome": "decision"}), target="decision", losses=None)

    with pytest.raises(tricover.InputError, match="no column “decision”"):
        result.update(result.score(NEW.drop(columns="outcome")))
    updated = result.update(result.score(NEW.rename(columns={"outcome": "decision"})))

    assert updated.decisions["truth"].tolist() == [*OLD["outcome"], *NEW["outcome"]]


# Hidden outcomes


@pytest.fixture(scope="module")
def lender():
    return studied(month_of_loans(0, 1500), methods="ctk-plus", k="auto")


@pytest.mark.parametrize("recorded_as", [None, "good", "bad"])
@pytest.mark.parametrize("has_decisions", [True, False], ids=["a scored file", "a plain file"])
def test_the_refused_are_not_learned_from_however_they_were_recorded(lender, recorded_as, has_decisions):
    loans = month_of_loans(1, 5000)
    scored = lender.score(loans.drop(columns="outcome"))
    is_refused = scored["decision"] == "Refuse"
    recorded = loans["outcome"].mask(is_refused, recorded_as)

    updated = lender.update((scored if has_decisions else loans).assign(outcome=recorded))

    (hidden,) = updated.results.study.dataset.hidden.actions
    assert hidden.action == "Refuse" and (hidden.rows - 1500).tolist() == np.flatnonzero(is_refused).tolist()
    later = month_of_loans(2, 5000)
    losses = [loss_per_case(model.score(later)["decision"], later["outcome"]) for model in (lender, updated)]
    assert losses[1] < 1.05 * losses[0]


def test_outcomes_that_no_decision_hid_are_all_learned_from(lender):
    loans = month_of_loans(1, 5000)

    updated = lender.update(lender.score(loans))

    assert updated.results.study.dataset.hidden is None and updated.summary["cases"] == 6500


def test_an_offer_that_prevents_the_outcome_is_not_taken_for_a_lower_risk(lender):
    loans = month_of_loans(1, 5000)
    scored = lender.score(loans)
    is_prevented = (scored["decision"] == "Refuse") & (loans.index % 3 > 0)

    updated = lender.update(scored.assign(outcome=loans["outcome"].mask(is_prevented, "good")))

    (hidden,) = updated.results.study.dataset.hidden.actions
    assert (hidden.action, hidden.cause) == ("Refuse", "moved") and hidden.rows.min() >= 1500


def test_the_column_of_todays_decisions_gets_the_reviewers_actions_and_else_the_models():
    old = OLD.assign(today=np.where(OLD["income"] < 2400, "Refuse", "Approve"))
    result = studied(old, current="today", losses=LOSSES | {"defer": [0.4, 0.4]})
    scored = result.score(NEW)
    reviews = pd.Series("Approve", NEW.index).where(scored["decision"] == "defer")

    updated = result.update(scored.assign(review_decision=reviews))

    today = updated.results.study.table.column("today")
    assert reviews.count() > 0
    assert [today.cell(len(OLD) + row) for row in range(len(NEW))] == reviews.fillna(scored["decision"]).tolist()
