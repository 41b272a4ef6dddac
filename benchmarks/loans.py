"""Made-up loans that use every feature: text, codes, dates, groups, hidden outcomes and losses by formula."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.special import expit

SETTINGS = """
target = "class"
current = "past_decision"
group_column = "branch"
protect = ["sex"]
folds = 3

[losses]
classes = ["good", "bad"]
actions = ["Approve", "Refuse"]
matrix = [[0, "0.6 * amount"], ["0.1 * amount", 0]]
defer = [60, 60]
"""
ROWS_PER_BRANCH = 100
MIN_BRANCHES = 20
N_EMPLOYERS = 400
N_DAYS = 730
PURPOSES = ("to buy a used car", "to repair the roof", "for a new kitchen", "to pay for a course", "for a wedding")
URGENT_PURPOSE = "to settle urgent debts"


class LoanFiles(NamedTuple):
    """The inputs of a benchmark, all in one folder."""

    folder: Path
    training: Path
    settings: Path
    new_cases: Path  # as many as the training rows, without their outcomes
    outcomes: Path  # those of the new cases
    next_month: Path  # a tenth as many further cases with their outcomes, for an update

    @property
    def project(self) -> Path:
        """Where the study of the training rows is saved."""
        return self.folder / "study" / "study.tricover"

    @property
    def scorecard_project(self) -> Path:
        return self.folder / "scorecard" / "study.tricover"


def write_loan_files(folder: Path, n_rows: int) -> LoanFiles:
    names = ("loans.csv", "loans.toml", "new.csv", "outcomes.csv", "next-month.csv")
    files = LoanFiles(folder, *(folder / name for name in names))
    n_branches = max(MIN_BRANCHES, n_rows // ROWS_PER_BRANCH)
    new_cases = loans(n_rows, n_branches, seed=1)
    files.settings.write_text(SETTINGS, "utf-8")
    loans(n_rows, n_branches, seed=0).to_csv(files.training, index=False)
    new_cases.drop(columns=["class", "past_decision"]).to_csv(files.new_cases, index=False)
    new_cases[["loan_id", "class"]].to_csv(files.outcomes, index=False)
    loans(n_rows // 10, n_branches, seed=2).to_csv(files.next_month, index=False)
    return files


def loans(n_rows: int, n_branches: int, seed: int) -> pd.DataFrame:
    """Return the applications. Those that were refused have no outcome."""
    rng = np.random.default_rng(seed)
    wealth, care = rng.normal(size=(2, n_rows))
    branches = rng.integers(n_branches, size=n_rows)
    employers = rng.integers(N_EMPLOYERS, size=n_rows)
    is_urgent = rng.random(n_rows) < 0.15
    grades = np.digitize(care + wealth + rng.normal(size=n_rows), [-2, -0.7, 0.7, 2])
    is_refused = grades == 0

    # A branch or an employer has the same effect in every file.
    effects = np.random.default_rng(n_branches).normal(scale=0.5, size=n_branches + N_EMPLOYERS)
    log_odds = -2 - care - 0.6 * wealth + is_urgent + effects[branches] + effects[n_branches + employers]
    outcomes = np.where(rng.random(n_rows) < expit(log_odds), "bad", "good")

    purposes = np.where(is_urgent, URGENT_PURPOSE, rng.choice(PURPOSES, n_rows))
    quotes = rng.integers(10**6, size=n_rows)
    return pd.DataFrame(
        {
            "loan_id": [f"L{seed}-{row:07}" for row in range(n_rows)],
            "applied": pd.Timestamp("2024-01-01") + pd.to_timedelta(rng.integers(N_DAYS, size=n_rows), "D"),
            "branch": np.char.add("B", branches.astype(str)),
            "employer_code": 10_000 + 7 * employers,
            "note": [f"Needed {purpose}, see quote {quote}" for purpose, quote in zip(purposes, quotes, strict=True)],
            "income": np.exp(10.5 + 0.4 * wealth + 0.2 * rng.normal(size=n_rows)).round(-2),
            "amount": np.exp(7 + 0.3 * wealth + 0.5 * rng.normal(size=n_rows)).round(-1),
            "late_payments": rng.poisson(np.exp(-1 - 0.8 * care)),
            "usage": expit(-care + rng.normal(size=n_rows)).round(2),
            "years_employed": np.where(rng.random(n_rows) < 0.1, np.nan, rng.integers(30, size=n_rows)),
            "grade": np.array(list("EDCBA"))[grades],
            "sex": rng.choice(["f", "m"], n_rows),
            "past_decision": np.where(is_refused, "Refuse", "Approve"),
            "class": np.where(is_refused, "", outcomes),
        }
    )
