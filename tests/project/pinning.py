"""Pins a release: saves small projects and exported models, beside what that release makes of them.

Run it once from the root of the release's checkout, with a new folder, and commit the folder:

    PYTHONPATH=core:gui python -m tests.project.pinning tests/project/saved/format-5

`test_pinned_releases.py` then checks that every later version opens those files and decides as the release did.
"""

import io
import json
import shutil
import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

import tricover
from tricover.conversions import cases_of
from tricover.project.file import Project, read_project, write_project
from tricover.project.handover import model_alone
from tricover.reports.csv_file import write_csv
from tricover.reports.decisions import scored_sheet
from tricover.scoring.outcomes import with_outcomes
from tricover.scoring.reviews import Review
from tricover.settings.reading import Reading
from tricover.studies.history import record_run

TRAINING_ROWS = 160
NEW_ROWS = 16
SIGNIFICANT_DIGITS = 9
REGIONS = ["north", "east", "south", "west"]
GRADES = ["A", "B", "C", "D", "E"]

RECIPES = {
    "loans": {
        "target": "outcome",
        "ignore": ["opened", "plan", "spend"],
        "losses": {
            "classes": ["good", "bad"],
            "actions": ["Approve", "Refuse"],
            "matrix": [[0, "0.6 * amount"], ["max(50, 0.3 * amount)", 0]],
            "defer": [120, 120],
        },
        "capacity": {"Refuse": 0.3},
        "review_budget": 0.2,
        "overrides": [{"when": "grade >= E; income < 45", "action": "Refuse"}],
        "current_rule": [{"when": "grade >= D", "action": "Refuse"}, {"action": "Approve"}],
        "group_column": "customer",
        "protect": ["sex"],
        "unit": "€",
        "display_names": {"defer": "Review"},
        "columns": {"grade": {"table": "ordered", "levels": GRADES}, "income": {"scaling": "rank", "label": "Pay"}},
    },
    "plans": {
        "target": "plan",
        "ignore": ["customer", "outcome", "spend"],
        "losses": {
            "classes": ["basic", "plus", "premium"],
            "matrix": [[0, 2, 5], [1, 0, 2], [3, 1, 0]],
            "defer": [0.6, 0.6, 0.6],
        },
        "review_budget": 0.25,
        "capacity_by": "threshold",
        "class_shares": {"basic": 0.5, "plus": 0.3},
        "cleaning": {"tomek": "larger-class", "subset": "batch"},
        "norm": "manhattan",
        "radius": "midpoint",
        "columns": {
            "opened": {"date_parts": ["month", "weekday"]},
            "region": {"table": "cyclic", "levels": REGIONS},
            "grade": {"table": "learned"},
            "sex": {"table": "custom", "levels": ["f", "m"], "distances": [[0, 0.5], [0.5, 0]]},
            "amount": {"scaling": "robust", "weight": 0.5},
        },
    },
    "spending": {
        "target": "spend",
        "ignore": ["customer", "outcome", "plan"],
        "time_column": "opened",
        "columns": {"opened": {"date_parts": ["month"]}, "age": {"scaling": "z-score"}},
    },
    # Nearly every setting is at its default here, so a changed default shows.
    "defaults": {"target": "outcome", "ignore": ["customer", "plan", "spend"], "repeats": 2, "sample": 120},
}
EXPORTED_METHODS = {"loans": ["ctk-plus", "ctk", "scorecard"], "plans": ["knn-cost"], "spending": ["knn-plus"]}

# These study the table of `visits`.
VISIT_RECIPES = {
    "visits-loans": {
        "target": "outcome",
        "ignore": ["sales", "day"],
        "current": "past",
        "group_column": "store",
        "losses": {
            "classes": ["good", "bad"],
            "actions": ["Approve", "Refuse"],
            "matrix": [[0, "written_off"], [300, 0]],
            "defer": [60, 60],
        },
        "reviewer_error": 0.05,
        "columns": {"income": {"monotone_toward": "good"}},
    },
    "visits-sales": {"target": "sales", "ignore": ["outcome", "past", "written_off", "message"], "time_column": "day"},
}
EXPORTED_METHODS |= {"visits-loans": ["ctk-plus"], "visits-sales": ["knn-plus"]}
VISIT_ROWS = 480
PHRASES = ["paid on time", "has a steady job", "missed two payments", "lost the job", "按时还款", "已经逾期"]


def customers(rows, seed):
    """Returns made-up customers, with blanks and three possible targets."""
    random = np.random.default_rng(seed)
    income = random.lognormal(3.7, 0.4, rows).round(1)
    age = random.integers(20, 70, rows)
    grade = random.integers(len(GRADES), size=rows)
    region = random.integers(len(REGIONS), size=rows)
    days = np.sort(random.integers(700, size=rows))
    is_young_and_poor = (age < 40) & (income < 40)
    log_odds = 0.7 * (grade - 2) - 0.04 * (income - 42) + 2.5 * is_young_and_poor - 1.2
    spend = 2 * income + 25 * np.sin(age / 8) + 12 * region + random.normal(0, 6, rows)
    frame = pd.DataFrame(
        {
            "id": [f"L{seed}{row:04}" for row in range(rows)],
            "customer": [f"C{number:03}" for number in random.integers(rows // 2, size=rows)],
            "opened": (pd.Timestamp("2023-01-01") + pd.to_timedelta(days, "D")).strftime("%Y-%m-%d"),
            "income": income,
            "age": age,
            "amount": random.integers(2, 20, rows) * 100.0,
            "grade": np.array(GRADES)[grade],
            "region": np.array(REGIONS)[region],
            "sex": random.choice(["f", "m"], rows),
            "outcome": np.where(random.logistic(size=rows) < log_odds, "bad", "good"),
            "plan": np.array(["basic", "plus", "premium"])[np.digitize(spend, [90, 120])],
            "spend": spend.round(2),
        }
    )
    for name in ("income", "amount", "region"):
        frame.loc[random.random(rows) < 0.06, name] = np.nan
    return frame


def new_customers():
    """Returns new cases, among them blanks that training never had, unseen levels and an outlier."""
    frame = customers(NEW_ROWS, seed=2).astype({"age": float})
    frame.loc[1, "age"] = np.nan
    frame.loc[2, "grade"] = np.nan
    frame.loc[3, "region"] = "overseas"
    frame.loc[4, ["income", "amount"]] = np.nan
    frame.loc[5, "income"] = 900.0
    frame.loc[6, ["grade", "income"]] = ["E", 30.0]
    return frame


def visits(rows, seed, first_day=0, n_stores=24):
    """Returns made-up rows with a text, codes, stores, a trend, hidden outcomes and an amount known only afterwards."""
    random = np.random.default_rng(seed)
    store = random.integers(n_stores, size=rows)
    day = first_day + random.integers(rows // 2, size=rows)
    product = random.integers(12, size=rows)
    phrase = random.integers(len(PHRASES), size=rows)
    income = random.lognormal(3.7, 0.4, rows).round(1)
    store_level = np.random.default_rng(0).normal(size=40)[store]
    product_level = np.random.default_rng(1).normal(size=12)[product]
    log_odds = 3 * np.isin(phrase, [2, 3, 5]) - 0.03 * (income - 42) + store_level - 2
    is_bad = random.logistic(size=rows) < log_odds
    is_refused = income < 28
    sales = 100 + 0.4 * day + 25 * store_level + 20 * product_level + 30 * (day % 7 == 5) + random.normal(0, 5, rows)
    return pd.DataFrame(
        {
            "id": [f"V{seed}{row:04}" for row in range(rows)],
            "store": [f"S{number:02}" for number in store],
            "day": (pd.Timestamp("2023-01-02") + pd.to_timedelta(day, "D")).strftime("%Y-%m-%d"),
            "sku": 101 + product,
            "message": [f"Call {random.integers(999)}: the client {PHRASES[number]}" for number in phrase],
            "income": income,
            "past": np.where(is_refused, "Refuse", "Approve"),
            "written_off": np.where(is_bad & ~is_refused, random.integers(5, 20, rows) * 100, 0),
            "outcome": pd.Series(np.where(is_bad, "bad", "good")).mask(is_refused),
            "sales": sales.round(1),
        }
    )


def new_cases_beside(path):
    """Returns the file of new cases that belongs to a pinned project or model."""
    return path.with_name("new-visits.csv" if "visits" in path.stem else "new.csv")


def worked_project(recipe, training, new):
    """Returns a project with two runs and a scored file that has outcomes and reviews."""
    has_direction = any("monotone_toward" in column for column in recipe.get("columns", {}).values())
    earlier = tricover.study(training, folds=2, methods="ctk-plus" if has_direction else "knn", **recipe)
    study = tricover.study(training, folds=3, **recipe)
    results = study.results

    batch = study.batch(new.drop(columns=recipe["target"]), None, None, Reading())
    outcomes = new[["id", recipe["target"]]][:-3]
    batch = with_outcomes(batch, cases_of(batch.policy, outcomes, Reading()), "id")
    batch = batch.reviewed(Review(2, None, "=called 客户", "Ana", "2027-01-04T10:00:00"))
    if results.loss.actions:
        batch = batch.reviewed(Review(5, results.loss.actions[1], "", "Bo", "2027-01-04T11:30:00"))

    runs = (record_run(earlier.results), record_run(results))
    return Project(results.study.table, results.settings, results.study, results.settings, runs, (batch,))


def served_project(training, new):
    """Returns a project after two updates, with three models, hidden outcomes of its own, and a candidate's losses."""
    result = tricover.study(training, folds=3, methods=["ctk-plus", "scorecard"], **RECIPES["loans"])
    batch = result.batch(new, None, None, Reading())
    for seed in (3, 4):
        scored = result.score(customers(TRAINING_ROWS, seed))
        result = result.update(scored.assign(outcome=scored["outcome"].mask(scored["decision"] == "Refuse")))
    settings = result.results.settings.changed(review_budget=0.1)
    return replace(result._project, settings=settings, result_settings=settings, batches=(batch,))


def plain(values):
    """Returns an array or a column as nested lists, with None for a blank."""
    if values is None:
        return None
    if np.ndim(values) > 0:
        return [plain(value) for value in values]
    if pd.isna(values):
        return None
    if isinstance(values, str):
        return values
    return float(f"{values:.{SIGNIFICANT_DIGITS}g}")


def columns_from(frame, first):
    """Returns the columns of `frame` from the one named `first` onwards."""
    return {name: plain(column) for name, column in frame.loc[:, first:].items()}


def scored_file(batch):
    file = io.BytesIO()
    write_csv(scored_sheet(batch), file)
    frame = pd.read_csv(io.BytesIO(file.getvalue()))
    return columns_from(frame, "id") | {"outcome of the case": plain(batch.truth)}


def observe_project(path, new_cases):
    """Returns all that the installed version reads from the project at `path`, and decides with it."""
    project = read_project(path)
    results = project.results()
    decisions = tricover.StudyResult(results).decisions
    model = tricover.load(path)
    table = project.table

    held_out = {}
    new = {}
    for method in results.methods:
        held_out[method] = {
            "decision": plain(decisions[method]),
            "probabilities": plain(results.probabilities(method)),
            "intervals": plain(results.prediction_intervals(method)),
        }
        if method != "current":
            new[method] = columns_from(model.score(new_cases, method), "decision")

    return {
        "table": {column.name: [column.cell(row) for row in range(table.rows)] for column in table.columns},
        "settings": project.settings.model_dump(mode="json"),
        "runs": [{"recommended": run.recommended, "losses": run.losses} for run in project.runs],
        "scored_files": [scored_file(batch) for batch in project.batches],
        "rows": {name: plain(decisions[name]) for name in ("truth", "fold", "region")},
        "held_out": held_out,
        "new_cases": new,
        "live_models": [
            {"id": live.id, "new_cases": columns_from(tricover.SavedModel(alone).score(new_cases), "decision")}
            for live, alone in zip(project.live_models, map(model_alone, project.live_models), strict=True)
        ],
        "update": tricover.StudyResult(results).summary.get("update"),
    }


def observe_model(path, new_cases):
    """Returns what the installed version decides with the exported model at `path`."""
    model = tricover.load(path)
    return {"verdict": model.verdict, "new_cases": columns_from(model.score(new_cases), "decision")}


def save_observation(observation, path):
    text = json.dumps(observation, ensure_ascii=False, separators=(",", ":"))
    path.with_suffix(".json").write_text(text + "\n", "utf-8")


def pin(folder):
    folder.mkdir()
    pin_recipes(folder, RECIPES, customers(TRAINING_ROWS, seed=1), new_customers())
    served_path = folder / "served-loans.tricover"
    with served_path.open("wb") as file:
        write_project(served_project(customers(TRAINING_ROWS, seed=1), new_customers()), file)
    save_observation(observe_project(served_path, new_cases_beside(served_path)), served_path)

    # A study's folder also holds its recommended model ready.
    with TemporaryDirectory() as study_folder:
        result = tricover.study(customers(TRAINING_ROWS, seed=1), folds=3, methods="ctk-plus", **RECIPES["loans"])
        result.write(Path(study_folder), (), None)
        folder_path = Path(shutil.copy(Path(study_folder, "study.tricover"), folder / "folder-loans.tricover"))
    save_observation(observe_project(folder_path, new_cases_beside(folder_path)), folder_path)

    later_visits = visits(NEW_ROWS, seed=2, first_day=VISIT_ROWS // 2, n_stores=32)
    pin_recipes(folder, VISIT_RECIPES, visits(VISIT_ROWS, seed=1), later_visits)


def pin_recipes(folder, recipes, training, new):
    for name, recipe in recipes.items():
        project_path = folder / f"{name}.tricover"
        new_cases = new_cases_beside(project_path)
        new.to_csv(new_cases, index=False)
        with project_path.open("wb") as file:
            write_project(worked_project(recipe, training, new), file)
        save_observation(observe_project(project_path, new_cases), project_path)

        for method in EXPORTED_METHODS.get(name, []):
            model_path = folder / f"model-{name}-{method}.tricover"
            tricover.export(project_path, model_path, method)
            save_observation(observe_model(model_path, new_cases), model_path)


if __name__ == "__main__":
    pin(Path(sys.argv[1]))
