"""Rows that share an identifier are the same cases, other cases or later events, and no twin takes part in a trial."""

import numpy as np
import pandas as pd
import pytest

import tricover
from tests.lending import LOSSES, month_of_loans
from tricover.settings.reading import Reading

pytestmark = pytest.mark.filterwarnings("ignore::tricover.TriCoverWarning")


def loans(month, rows):
    frame = month_of_loans(month, rows, brokers_turn_bad=True)
    return frame.assign(age=np.random.default_rng(month).integers(20, 70, rows))


def studied(frame, **settings):
    defaults = {"target": "outcome", "losses": LOSSES, "methods": "knn-cost", "k": 15, "folds": 3}
    return tricover.study(frame, **defaults | settings)


def counts_of(result):
    """Return the table's rows, and how many of them the two models were compared on."""
    assert "loan_id" not in result.summary["attributes"]
    return result.summary["rows"], result.summary.get("update", {}).get("cases", 0)


def next_period(frame, seed):
    """The same customers, with other debts and other outcomes."""
    other = loans(seed, len(frame))
    return frame.assign(debt_ratio=frame["debt_ratio"] + 0.05, outcome=other["outcome"].to_numpy())


OLD = loans(0, 400)
NEW = loans(1, 200)
OVERLAPPING = pd.concat([OLD.iloc[-150:], NEW], ignore_index=True)
CHANGES = {
    "older": lambda frame: frame.assign(age=frame["age"] + 1),
    "withheld": lambda frame: frame.assign(sex="withheld"),
    "single precision": lambda frame: frame.assign(debt_ratio=frame["debt_ratio"].astype("float32").astype(float)),
}


@pytest.fixture(scope="module")
def first():
    return studied(OLD, protect="sex")


@pytest.mark.parametrize("dropped", [[], ["loan_id"]], ids=["with an identifier", "without one"])
@pytest.mark.parametrize("change", CHANGES)
def test_a_case_that_differs_in_one_column_is_counted_once(change, dropped):
    result = studied(OLD.drop(columns=dropped), protect="sex")
    file = CHANGES[change](OVERLAPPING).drop(columns=dropped).sample(frac=1, random_state=0)

    assert counts_of(result.update(file)) == (600, 200)
    assert counts_of(result.update(file, replace=True)) == (350, 200)


@pytest.mark.parametrize("n_overlapping", [2, 150])
@pytest.mark.parametrize("dropped", [[], ["loan_id"]], ids=["with an identifier", "without one"])
def test_ignored_columns_play_no_part(dropped, n_overlapping):
    old = OLD.assign(extract="January", exported="2025-01-31").drop(columns=dropped)
    file = pd.concat([OLD.iloc[-n_overlapping:], NEW]).assign(extract="February", exported="2025-02-28")
    result = studied(old, ignore=["extract", "exported"])

    assert counts_of(result.update(file.drop(columns=dropped))) == (600, 200)
    assert result.batch(file.drop(columns=dropped), None, None, Reading()).n_seen == n_overlapping


def test_an_identifier_links_cases_in_which_several_columns_have_changed(first):
    file = OVERLAPPING.assign(age=OVERLAPPING["age"] + 1, income=OVERLAPPING["income"] * 1.05, sex="withheld")

    updated = first.update(file)

    assert counts_of(updated) == (600, 200)
    assert any("differ in “income”, “sex”, “age”" in notice for notice in updated.notices)
    assert updated.results.study.table.column("age").values[:400].tolist() == OLD["age"].tolist()


def test_a_few_changed_cases_are_linked_too(first):
    assert counts_of(first.update(CHANGES["older"](pd.concat([OLD.iloc[:2], NEW])))) == (600, 200)


@pytest.mark.parametrize("respell", [str.lower, " {} ".format, "2025/{}".format], ids=["case", "padding", "prefix"])
def test_identifiers_that_are_written_otherwise_name_the_same_cases(first, respell):
    assert counts_of(first.update(OVERLAPPING.assign(loan_id=OVERLAPPING["loan_id"].map(respell)))) == (600, 200)


def test_a_month_with_and_without_its_identifier_is_counted_once(first):
    unnamed = NEW.drop(columns="loan_id")

    assert counts_of(first.update(unnamed, NEW)) == (600, 200)
    assert counts_of(first.update(NEW, unnamed)) == (600, 200)
    assert counts_of(first.update(unnamed).update(pd.concat([NEW, loans(2, 100)]))) == (700, 100)


def test_a_case_that_the_file_has_twice_is_added_once(first):
    twice = pd.concat([NEW, CHANGES["older"](NEW.iloc[:80])])

    assert counts_of(first.update(twice)) == (600, 200)
    assert counts_of(first.update(twice, replace=True)) == (280, 120)
    with pytest.raises(tricover.InputError, match="differ in “outcome”"):
        first.update(pd.concat([NEW, NEW.iloc[:20].assign(outcome="bad")]))


@pytest.mark.parametrize("order", [[], ["channel", "region", "sex"]], ids=["as they came", "sorted"])
@pytest.mark.parametrize("dropped", [[], ["income", "debt_ratio", "age"]], ids=["numbers", "a few categories"])
def test_a_counter_that_starts_again_each_month_loses_no_case_and_predicts_nothing(order, dropped):
    months = [loans(month, 300).drop(columns=dropped).sort_values(order) for month in range(3)]
    months = [month.assign(loan_id=np.arange(1, 301)) for month in months]

    second = studied(months[0]).update(months[1])

    assert counts_of(second) == (600, 300)
    assert counts_of(second.update(months[2])) == (900, 300)


@pytest.mark.parametrize("periods", [["2025-01-31", "2025-02-28", "2025-03-31"], [2022, 2023, 2024]], ids=str)
def test_customers_who_return_at_a_later_date_are_new_cases(periods):
    old = OLD.assign(period=periods[0])
    second = next_period(OLD.iloc[:200], 1).assign(period=periods[1])
    third = next_period(OLD.iloc[:200], 2).assign(period=periods[2])

    updated = studied(old).update(pd.concat([old.iloc[-50:], second]))

    assert counts_of(updated) == (600, 200)
    assert counts_of(updated.update(pd.concat([second.iloc[:50], third]))) == (800, 200)


def test_known_customers_with_new_loan_numbers_are_new_cases():
    old = OLD.assign(customer_id=np.arange(5000, 5400))
    returning = next_period(old.iloc[:200], 1).assign(loan_id=NEW["loan_id"])

    updated = studied(old).update(returning)

    assert counts_of(updated) == (600, 200) and "customer_id" not in updated.summary["attributes"]


def test_customers_who_return_without_a_date_are_refused_unless_they_are_groups(first):
    returning = next_period(OLD.iloc[:200], 1)

    with pytest.raises(tricover.InputError, match=r"“loan_id” repeats .* “outcome”, “debt_ratio”"):
        first.update(returning)
    with pytest.raises(tricover.InputError, match="unclear whether they are one case or two"):
        first.update(returning.assign(debt_ratio=OLD["debt_ratio"]))
    assert studied(OLD, group_column="loan_id").update(returning).summary["rows"] == 600


def test_copies_with_another_date_are_counted_once_or_refused():
    result = studied(OLD.assign(exported="2025-01-31"))

    with pytest.raises(tricover.InputError, match=r"In 150 rows, “loan_id” repeats .* differ in “age”, “exported”"):
        result.update(CHANGES["older"](OVERLAPPING).assign(exported="2025-02-28"))
    assert counts_of(result.update(OVERLAPPING.assign(exported="2025-02-28"))) == (600, 200)


def test_loans_that_have_since_defaulted_are_corrected(first):
    matured = OLD.assign(outcome=OLD["outcome"].mask(OLD.index % 4 == 0, "bad"))

    updated = first.update(pd.concat([matured, NEW]))

    assert counts_of(updated) == (600, 200)
    assert updated.decisions["truth"].dropna().tolist() == [*matured["outcome"], *NEW["outcome"]]
