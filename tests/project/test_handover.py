import zipfile

import numpy as np
import pandas as pd
import pytest

import tricover
from tests.samples import FIVE_TO_ONE, credit_frame, saved

ROWS = 400
OPTIONS = {
    "target": "class",
    "folds": 3,
    "methods": ["ctk", "ctk-plus"],
    "ignore": ["amount", "branch"],
    "losses": FIVE_TO_ONE.changed(matrix=((0, "amount / 90"), (1, 0))),
    "overrides": [{"when": "branch = closed", "action": "bad"}],
    "columns": {"rooms": {"kind": "category"}},
}


def applicants(rows=ROWS, seed=0):
    """The first 20 rows have no label, and values that no other row has."""
    random = np.random.default_rng(seed)
    frame = credit_frame(rows, seed).astype({"age": object})
    frame["amount"] = random.uniform(1, 900, rows)
    frame["branch"] = random.choice(["north", "south"], rows)
    frame["rooms"] = random.choice(["01", "02", "03"], rows)
    frame.loc[:19, ["class", "season", "branch", "rooms"]] = [None, "PLANTED", "closed", "0987654"]
    frame.loc[:9, "branch"] = "PLANTED"
    frame.loc[:19, "amount"] += 50_000
    frame.loc[20::50, "age"] = "PLANTED"
    return frame


def exported(folder, method=None, **options):
    data = saved(applicants(), folder, "PLANTED.csv")
    result = tricover.study(data, **OPTIONS | options)
    result.write(folder, (), None)
    tricover.export(folder / "study.tricover", folder / "model.tricover", method)
    return result, folder / "model.tricover"


def test_a_model_holds_nothing_of_the_rows_that_it_was_not_fitted_on(tmp_path):
    result, path = exported(tmp_path, sample=200)
    with zipfile.ZipFile(path) as archive:
        content = b"".join(archive.read(name) for name in archive.namelist())
    training_rows = sorted(result.results.study.model.training_rows)
    assert len(training_rows) == 200
    amounts = result.results.study.table.column("amount").values
    assert [row for row, amount in enumerate(amounts) if amount.tobytes() in content] == training_rows
    assert b"PLANTED" not in content
    assert b"987654" not in content
    policy = tricover.load(path).policy()
    assert [policy.source_row(row) for row in range(policy.dataset.table.rows)] == training_rows


@pytest.mark.parametrize(
    ("method", "options"),
    [
        ("ctk-plus", {"sample": 200, "capacity": {"bad": 0.3}}),
        ("ctk-plus", {"sample": 200, "losses": FIVE_TO_ONE.changed(matrix=((1, "-amount / 90"), (0, 0)), gains=True)}),
        ("ctk", {"cleaning": {"tomek": "both", "subset": "hart"}}),
        ("knn-plus", {"target": "income", "losses": None, "overrides": (), "methods": "knn-plus", "sample": 200}),
    ],
)
def test_a_model_of_some_rows_scores_and_judges_health_as_its_project(method, options, tmp_path):
    result, path = exported(tmp_path, method, **options)
    new = applicants(120, seed=1)
    new.loc[30:34, "amount"] = np.nan
    new = saved(pd.concat([new, applicants()[100:140]]), tmp_path, "new.csv")
    scored = tricover.load(path).score(new)
    pd.testing.assert_frame_equal(scored, result.score(new, method), check_exact=True)
    if method != "knn-plus":  # in a regression of income, the first rows have a target
        assert "“season” has a value that does not occur in the training data" in scored["notice"][0]
    health = tricover.load(path).health(new)
    assert health == result.health(new, method)
    assert health["seen_in_training"] > 0
