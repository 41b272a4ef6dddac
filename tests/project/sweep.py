"""Opens, scores and reports edited copies of a project, and prints a line of JSON on each. For a long sweep:

    NUMBA_BOUNDSCHECK=1 NUMBA_CACHE_DIR=/tmp/checked PYTHONPATH=core:gui \\
        python -m tests.project.sweep PROJECT NEW_CASES FIRST_SEED LAST_SEED

With those variables, a kernel that reads beyond an array raises an error.
"""

import io
import json
import sys
import tempfile
import traceback
import warnings
from pathlib import Path

import numpy as np

import tricover
from tests.project.editing import Contents, edit_at_random
from tricover.decision.refusals import ExpressionError
from tricover.project.file import read_project_or_model, write_project
from tricover.reports.csv_file import write_csv
from tricover.reports.decisions import scored_sheet
from tricover.reports.health_files import health_report
from tricover.reports.study_report import build_report
from tricover.scoring.explain import explain_held_out, explain_scored
from tricover.scoring.health import health_of
from tricover.views.why.account import account_of


def use(path, new_cases):
    """Does what a user might with the file. Returns all of its decisions."""
    project = read_project_or_model(path)
    write_project(project, io.BytesIO())
    model = tricover.load(path)
    model.health(new_cases)
    results = project.results()
    if results is None:
        return [model.score(new_cases)["decision"].tolist()]

    study = tricover.StudyResult(results)
    assert study.summary and build_report(results, project.runs)
    decisions = [model.score(new_cases)["decision"].tolist()]
    if len(project.live_models) > 1:
        model.score(new_cases, "previous")
    for method in results.methods:
        decisions.append(study.decisions[method].astype(str).tolist())
        account_of(explain_held_out(results, method, results.cases[0]), results.cases[0])
        if method != "current":
            decisions.append(study.score(new_cases, method)["decision"].tolist())
    for batch in project.batches:
        if batch.decisions.answers.tolist() not in decisions:  # a scored file that is listed twice changes none
            decisions.append(batch.decisions.answers.tolist())
        write_csv(scored_sheet(batch), io.BytesIO())
        health_report(batch, health_of(batch))
        account_of(explain_scored(batch, 0), 0, batch)
    return decisions


def outcome_of(path, new_cases, sound_decisions):
    try:
        return "same" if use(path, new_cases) == sound_decisions else "changed"
    except ExpressionError:
        return "rule refused"  # the project opens, and the message says which rule to correct
    except tricover.InputError as error:
        if "is damaged, or is not" in str(error) or "by a newer TriCover" in str(error):
            return "damaged"
        return f"other message: {error}"
    except Exception:
        return traceback.format_exc()


def sweep(project, new_cases, seeds):
    warnings.simplefilter("ignore")  # an edited number may overflow
    sound_decisions = use(project, new_cases)
    with tempfile.TemporaryDirectory() as folder:
        for seed in seeds:
            contents = Contents.read(project)
            edit = edit_at_random(contents, np.random.default_rng(seed))
            path = contents.write(Path(folder) / "edited.tricover")
            print(f"Seed {seed}: {edit.description}", file=sys.stderr, flush=True)  # the last line names a crash
            outcome = outcome_of(path, new_cases, sound_decisions)
            print(json.dumps({"seed": seed, **vars(edit), "outcome": outcome}), flush=True)


if __name__ == "__main__":
    sweep(Path(sys.argv[1]), Path(sys.argv[2]), range(int(sys.argv[3]), int(sys.argv[4]) + 1))
