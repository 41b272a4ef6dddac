"""Each feature through Python and the commands, on few rows and on many: python -m benchmarks.features [ROWS ...]"""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import expit

import tricover
from benchmarks.measuring import TRICOVER, header, row, run_command, timed
from tricover.conversions import cases_of
from tricover.project.file import read_project
from tricover.reports.decisions import scored_sheet
from tricover.scoring.health import health_of
from tricover.scoring.seen import seen_in_training
from tricover.settings.reading import Reading
from tricover.studies.results import Results
from tricover.views.protected import protected_blocks

LOSSES = "decide,good,bad\nApprove,0,0.6 * amount\nRefuse,0.1 * amount,0\ndefer,60,60\n"


def loans(rows: int, seed: int) -> pd.DataFrame:
    random = np.random.default_rng(seed)
    worth, care = random.normal(size=(2, rows))
    table = pd.DataFrame(
        {
            "loan_id": [f"L{seed}-{number:07}" for number in range(rows)],
            "income": np.exp(10.5 + 0.4 * worth + 0.2 * random.normal(size=rows)).round(-2),
            "amount": np.exp(7 + 0.3 * worth + 0.5 * random.normal(size=rows)).round(-1),
            "age": random.integers(19, 75, rows),
            "late_payments": random.poisson(np.exp(-1 - 0.8 * care)),
            "usage": expit(-care + random.normal(size=rows)).round(2),
            "years_employed": np.where(random.random(rows) < 0.1, np.nan, random.integers(30, size=rows)),
            "term": random.choice([12, 24, 36, 60], rows),
            "grade": np.array(list("EDCBA"))[np.digitize(care + worth + random.normal(size=rows), [-2, -0.7, 0.7, 2])],
            "purpose": random.choice(["car", "home", "debt", "study", "other"], rows),
            "sex": random.choice(["f", "m"], rows),
        }
    )
    return table.assign(**{"class": np.where(random.random(rows) < expit(-2 - care - 0.6 * worth), "bad", "good")})


def sweep(rows: int, scratch: Path) -> dict[str, str]:
    found: dict[str, str] = {}

    def measure(name: str, work: Callable[[], Any], repeats: int = 3) -> Any:
        seconds, result = timed(work, repeats, warm=repeats > 1)
        found[name] = f"{seconds:.3g} s"
        return result

    def command(name: str, *words: object) -> None:
        seconds, memory = run_command(*TRICOVER, *words)
        found[name] = f"{seconds:.3g} s, {memory:.2f} GiB"

    table, new, losses, project = loans(rows, 0), loans(rows, 1), scratch / "loss.csv", scratch / "study.tricover"
    losses.write_text(LOSSES)
    for name, frame in (("old", table), ("new", new), ("one", new[:1])):
        frame.to_csv(scratch / f"{name}.csv", index=False)
    command(
        "`study`", "study", scratch / "old.csv", "--target=class", "--loss", losses, "--protect=sex", "--out", scratch
    )
    command("`score`, as many rows", "score", project, scratch / "new.csv", "--out", scratch / "scored.csv")
    command("`export`", "export", project, "--out", scratch / "model.tricover")
    command(
        "`score`, one case, exported model",
        "score",
        scratch / "model.tricover",
        scratch / "one.csv",
        "--out",
        scratch / "scored.csv",
    )
    sizes = [path.stat().st_size / 1e6 for path in (scratch / "model.tricover", project)]
    found["Model ÷ project"] = f"{sizes[0]:.2f} ÷ {sizes[1]:.2f} MB"

    model = measure("`tricover.load`", lambda: tricover.load(project), 1)
    study, policy = read_project(project).study, model.policy()
    assert study is not None and study.settings.losses is not None
    other = study.settings.losses.changed(matrix=((0, "0.5 * amount"), ("max(50, 0.1 * amount)", 0)))
    changes: dict[str, dict[str, Any]] = {
        "Another formula": {"losses": other},
        "A review budget": {"review_budget": 0.05},
        "Two capacities": {"review_budget": 0.05, "capacity": {"Refuse": 0.2}},
        "Today's rule and an override": dict.fromkeys(
            ("current_rule", "overrides"), ({"when": "grade >= E", "action": "Refuse"},)
        ),
        "Class shares in use": {"class_shares": {"bad": 0.05}},
    }
    for name, change in changes.items():
        results = measure(name, partial(Results, study, study.settings.changed(**change)), 1)
    measure("Results by group", lambda: protected_blocks(results), 1)
    batch = measure("Scoring a DataFrame, with reasons", lambda: model.batch(new, None, None, Reading()), 2)
    measure("… of which the decisions alone", lambda: policy.decide(batch.cases, in_full=False), 1)
    measure("… and wording the reasons", lambda: scored_sheet(batch), 1)
    cases = cases_of(policy, new, Reading())
    measure(
        "The health check",
        lambda: (health_of(batch), seen_in_training(study.table, policy.model.training_rows, cases.columns)),
    )
    return found


if __name__ == "__main__":
    counts = [int(word) for word in sys.argv[1:]] or [200, 300_000]
    with TemporaryDirectory() as folder:
        columns = [sweep(count, Path(folder)) for count in counts]
    print(header("Job", *(f"{count:,} rows" for count in counts)))
    for job in columns[0]:
        print(row(job, *(column[job] for column in columns)))
