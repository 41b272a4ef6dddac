"""A scorecard's SQL query, run on SQLite."""

import sqlite3
from contextlib import closing

import numpy as np
import pandas as pd
import pytest

import tricover
from tests.reports import sql_studies
from tests.reports.sql_studies import QUOTED, SCENARIOS
from tricover.errors import InputError

pytestmark = pytest.mark.filterwarnings("ignore::tricover.TriCoverWarning")


def exported(scenario, folder):
    """Return the study's result and its query."""
    result = tricover.study(scenario.training, target="y", methods="scorecard", folds=3, **scenario.settings)
    tricover.export(result, folder / "model.sql", method="scorecard")
    return result, (folder / "model.sql").read_bytes().decode()


def queried(query, cases):
    with closing(sqlite3.connect(":memory:")) as connection:
        cases.to_sql("cases", connection, index=False)
        return pd.read_sql(query, connection)


def as_text(cases):
    """Return the cells as a database holds them after a plain import of a CSV file."""
    return cases.map(lambda cell: "" if pd.isna(cell) else str(cell))


def assert_same_decisions(rows, scored):
    if pd.api.types.is_float_dtype(scored["decision"]):
        np.testing.assert_allclose(rows["decision"], scored["decision"], rtol=1e-12)
    else:
        assert rows["decision"].tolist() == scored["decision"].tolist()
    for name in scored.columns[scored.columns.str.startswith("p_")]:
        np.testing.assert_allclose(rows[name], scored[name], rtol=1e-12)


@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize("make_scenario", SCENARIOS)
def test_the_query_decides_as_score_does(make_scenario, seed, tmp_path):
    scenario = make_scenario(seed)
    result, query = exported(scenario, tmp_path)

    scored = result.score(scenario.cases, method="scorecard", capacity_by="threshold")

    assert scored["decision"].nunique() > 1
    assert_same_decisions(queried(query, scenario.cases), scored)
    assert_same_decisions(queried(query, as_text(scenario.cases)), scored)


def test_the_cases_keep_their_own_columns_and_their_order(tmp_path):
    scenario = sql_studies.loans(0)
    _, query = exported(scenario, tmp_path)
    cases = scenario.cases.assign(application=np.arange(len(scenario.cases))[::-1])

    rows = queried(query, cases)

    assert list(rows) == ["decision", "p_good", "p_bad", "points", "unreadable_cell", "tricover_row", *cases]
    assert rows["application"].tolist() == cases["application"].tolist()
    np.testing.assert_allclose(rows["p_good"] / rows["p_bad"], 2 ** (rows["points"] / 20))


def test_the_work_grows_in_proportion_to_the_cases(tmp_path):
    scenario = sql_studies.loans(0)
    _, query = exported(scenario, tmp_path)

    def count_steps(cases):
        calls = []
        with closing(sqlite3.connect(":memory:")) as connection:
            cases.to_sql("cases", connection, index=False)
            connection.set_progress_handler(lambda: calls.append(None), 1000)
            connection.execute(query).fetchall()
        return len(calls)

    assert count_steps(pd.concat([scenario.cases] * 4)) < 5 * count_steps(scenario.cases)


def test_a_missing_column_is_an_error_and_no_unseen_level(tmp_path):
    scenario = sql_studies.loans(0)
    _, query = exported(scenario, tmp_path)

    with pytest.raises(pd.errors.DatabaseError, match="no such column"):
        queried(query, scenario.cases.drop(columns=QUOTED))


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("income", "1,200.50"),
        ("income", "(5)"),
        ("income", "5-"),
        ("when", "31 Jan 2021"),
        ("when", "2021-01-31 02:30 PM"),
    ],
)
def test_a_cell_that_only_score_can_read_gets_no_decision(name, cell, tmp_path):
    scenario = sql_studies.timestamps(0)
    _, query = exported(scenario, tmp_path)
    cases = as_text(scenario.cases.head(2))
    cases.loc[0, name] = cell
    cases.loc[1, name] = "n/a"

    rows = queried(query, cases)

    assert rows["decision"].isna().tolist() == [True, False]
    assert rows["unreadable_cell"].fillna("").tolist() == [cell.lower(), ""]


def test_the_query_names_the_model_and_no_customer_or_rare_level(tmp_path):
    scenario = sql_studies.groups(0)
    scenario.training.loc[:2, QUOTED] = "a rare address"
    result, query = exported(scenario, tmp_path)

    model_id = result.score(scenario.cases.head(1), method="scorecard")["model_id"].iloc[0]

    assert query.startswith(f"-- Model {model_id} was fitted on ") and "1,500 rows" in query
    assert "customer" not in query and "rare address" not in query


def test_an_exported_model_gives_the_same_query(tmp_path):
    result, query = exported(sql_studies.formulas(0), tmp_path)
    tricover.export(result, tmp_path / "model.tricover", method="scorecard")

    tricover.export(tmp_path / "model.tricover", tmp_path / "again.sql", method="scorecard")

    assert (tmp_path / "again.sql").read_bytes().decode() == query


def test_what_the_query_cannot_do_is_refused_with_its_cause(tmp_path):
    scenario = sql_studies.timestamps(0)
    scenario.settings["overrides"] = [{"when": "when > 2021-01-01T10:00Z", "action": "Refuse"}]

    with pytest.raises(InputError, match="“when” with a time in a time zone"):
        exported(scenario, tmp_path)
    assert not list(tmp_path.iterdir())
