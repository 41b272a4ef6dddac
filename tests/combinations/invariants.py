"""What must hold for any table and settings. Each check takes a scenario, its study's result and a scratch folder."""

import io
import json
import pickle
import zipfile
from unittest.mock import patch

import numpy as np
import pandas as pd
from pandas.testing import assert_frame_equal

import tricover
from tests.combinations.scenarios import PRIVATE_WORDS
from tricover.conversions import frame_of, settings_of
from tricover.project.file import Project, read_project
from tricover.project.saving import project_writer
from tricover.reports.decisions import decisions_sheet
from tricover.reports.health_files import health_report, health_sheet
from tricover.reports.html_report import write_html
from tricover.scoring.clear_directions import clear_directions
from tricover.scoring.explain import explain, explain_held_out, explain_scored
from tricover.scoring.health import health_of
from tricover.scoring.study_policies import fold_policy
from tricover.scoring.what_if import with_typed_value
from tricover.settings.reading import Reading
from tricover.studies.results import Results
from tricover.studies.running import run_study
from tricover.views.cases import cases_sheet
from tricover.views.charts.map_request import MapRequest, map_kinds
from tricover.views.charts.maps import map_chart
from tricover.views.charts.numbers import chart_sheet
from tricover.views.charts.topics import TopicOptions
from tricover.views.reliance import effect_chart
from tricover.views.tasks import views_of
from tricover.views.why.account import account_of
from tricover.views.why.counterfactuals import offer_of


def study(scenario, table=None):
    return tricover.study(scenario.table if table is None else table, **scenario.settings)


def plus_method(result):
    return "knn-plus" if result.results.loss.task == "regress" else "ctk-plus"


def scoring_methods(result):
    return dict.fromkeys([result.results.recommended, plus_method(result), "knn"])


def figures(result):
    return {name: outcome.metrics.loss for name, outcome in result.results.outcomes.items()}


def estimates(scored):
    return scored.filter(regex="^p_")


def check_reports(scenario, result, folder):
    result.write(folder, ["xlsx"], painter=None)

    summary = json.loads((folder / "summary.json").read_text("utf-8"))
    assert "nan" not in " ".join([summary["verdict"], *summary["assumptions"]]).split()
    assert "remark number" not in (folder / "report.html").read_text("utf-8")


def check_views(scenario, result, folder):
    results = result.results
    method = plus_method(result)
    policy = result.policy(method)
    views = views_of(results)
    charts = [effect_chart(policy, index) for index in range(len(policy.dataset.schema.attributes))]
    for topic in views.topics(results).values():
        charts += topic.charts(TopicOptions(method))
    for kind in map_kinds(results, method):
        charts.append(map_chart(results, MapRequest(kind, method, is_draft=True)))
    for chart in filter(None, charts):
        chart_sheet(chart)
    for name in results.outcomes:
        assert cases_sheet(results, name).rows == len(scenario.table)
        views.evidence(results, name)
        views.case_filters(results, name)
    clear_directions(policy)


def _check_account(why, row, batch=None):
    account = account_of(why, row, batch)
    words = " ".join(f"{line.text} {line.figure}" for line in (*account.head, *account.body, *account.details))
    assert "nan" not in words.split()
    if account.inputs and why.loss.actions:
        assert offer_of(why).sentence
    return account


def check_why(scenario, result, folder):
    results = result.results
    for method in scoring_methods(result):
        for row in results.cases[[0, -1]].tolist():
            why = explain_held_out(results, method, row)
            _check_account(why, row)

    batch = result.batch(scenario.new, plus_method(result), None, Reading())
    why = explain_scored(batch, len(scenario.new) - 2)
    account = _check_account(why, len(scenario.new) - 2, batch)
    for edited in account.inputs:
        for value in (np.nan, *edited.in_training(why.policy)[-1:]):
            case = with_typed_value(why.case, why.policy.dataset.schema, edited, value)
            account_of(explain(why.policy, case), 0, batch)
    for kind in map_kinds(results, plus_method(result))[:1]:
        request = MapRequest(kind, plus_method(result), is_draft=True)
        map_chart(results, request, why)
        map_chart(results, request, explain_held_out(results, plus_method(result), int(results.cases[0])))


def check_folds_decide_as_their_policies(scenario, result, folder):
    """Why explains a held-out row by its fold's policy, which must repeat what the study recorded."""
    results = result.results
    method = plus_method(result)
    for number in (0, len(results.folds) - 1):
        policy = fold_policy(results, method, number)
        rows = results.folds[number].held_out
        decisions = policy.decide(policy.training_cases(rows))

        cases = results.case_of_row[rows]
        if decisions.intervals is None:
            assert np.allclose(decisions.probabilities, results.probabilities(method)[cases], atol=1e-6)
        else:
            assert np.allclose(decisions.intervals, results.prediction_intervals(method)[cases], atol=1e-4)
        if not results.rule.has_capacity:
            assert np.allclose(decisions.answers, results.outcomes[method].answers[cases], atol=1e-4)


def check_scoring_needs_only_what_is_known(scenario, result, folder):
    """A file scores as a frame does, in any order of columns, and without what is private or known afterwards."""
    unknown = ["outcome", "sex", "age", "note", "part", "case_id"]
    if result.results.late_columns.names:
        unknown.append("written_off")
    cases = scenario.new.drop(columns=unknown, errors="ignore")
    cases.iloc[:, ::-1].to_csv(folder / "new.csv", index=False)

    from_file = result.score(folder / "new.csv", plus_method(result))
    from_frame = result.score(scenario.new, plus_method(result))
    assert from_file["decision"].tolist() == from_frame["decision"].tolist()
    assert_frame_equal(estimates(from_file), estimates(from_frame), check_exact=True)


def check_changed_losses(scenario, result, folder):
    """Where a study serves other settings without a new run, its results are those of a new run."""
    if "regression" in scenario.features:
        return
    changes = {"capacity": {"Refuse": 0.4}}
    losses = scenario.settings["losses"]
    changes["losses"] = losses | {"matrix": [losses["matrix"][0], ["0.1 * amount", *losses["matrix"][1][1:]]]}
    if "current" in scenario.settings or "current_rule" in scenario.settings:
        changes["reviewer_error"] = 0
    else:
        changes["current_rule"] = [{"when": "amount > 3000", "action": "Refuse"}, {"action": "Approve"}]
    settings, _ = settings_of(**scenario.settings | changes)
    if not result.results.study.serves(settings):
        return

    reused = tricover.StudyResult(Results(result.results.study, settings))
    fresh = tricover.study(scenario.table, **scenario.settings | changes)
    assert reused.verdict == fresh.verdict
    assert_frame_equal(_as_written(reused), _as_written(fresh), check_exact=True)


def check_health(scenario, result, folder):
    for cases in (scenario.new, scenario.new.drop(columns="outcome"), scenario.table):
        json.dumps(result.health(cases, plus_method(result)), allow_nan=False)
    batch = result.batch(scenario.new, None, None, Reading())
    write_html(health_report(batch, health_of(batch)).without_plots(), {}, io.BytesIO())
    health_sheet(batch)


def _as_written(result):
    """Unlike `result.decisions`, this does not depend on whether the result still has the DataFrame that it read."""
    return frame_of(decisions_sheet(result.results).fields)


def _saved_project(result, folder, batches=()):
    results = result.results
    project = Project(results.study.table, results.settings, results.study, results.settings, batches=batches)
    path = folder / "project.tricover"
    with path.open("wb") as file:
        project_writer(project)(file)
    return path


def check_reopened_project(scenario, result, folder):
    batch = result.batch(scenario.new, plus_method(result), None, Reading())
    path = _saved_project(result, folder, (batch,))

    project = read_project(path)
    reopened = tricover.StudyResult(project.results())
    assert reopened.verdict == result.verdict
    assert reopened.assumptions == result.assumptions
    assert_frame_equal(_as_written(reopened), _as_written(result), check_exact=True)
    for method in scoring_methods(result):
        assert_frame_equal(reopened.score(scenario.new, method), result.score(scenario.new, method), check_exact=True)

    row = int(result.results.cases[0])
    bodies = [account_of(explain_held_out(r.results, plus_method(r), row), row).body for r in (result, reopened)]
    assert [line.text for line in bodies[0]] == [line.text for line in bodies[1]]
    account_of(explain_scored(project.batches[0], 0), 0, project.batches[0])
    health_of(project.batches[0])


def check_exported_model(scenario, result, folder):
    project = _saved_project(result, folder)
    for method in scoring_methods(result):
        path = folder / f"{method}.tricover"
        tricover.export(project, path, method)

        model = tricover.load(path)
        assert_frame_equal(model.score(scenario.new), result.score(scenario.new, method), check_exact=True)
        assert model.health(scenario.new)["status"] == result.health(scenario.new, method)["status"]
        with zipfile.ZipFile(path) as archive:
            content = b"".join(archive.read(name) for name in archive.namelist())
        assert [word for word in PRIVATE_WORDS if word.encode() in content] == []


def check_alone_as_in_a_batch(scenario, result, folder):
    shares_capacities = result.results.rule.has_capacity and scenario.settings["capacity_by"] == "rank"
    for method in scoring_methods(result):
        together = result.score(scenario.new, method)
        for row in (0, 1, len(scenario.new) - 2):
            alone = result.score(scenario.new.iloc[[row]], method)
            if shares_capacities:
                assert_frame_equal(estimates(alone), estimates(together.iloc[[row]]), check_exact=True)
            else:
                assert_frame_equal(alone, together.iloc[[row]], check_exact=True, check_dtype=False)


def check_order_of_rows(scenario, result, folder):
    shuffled = study(scenario, scenario.table.sample(frac=1, random_state=1))

    assert shuffled.verdict == result.verdict
    assert shuffled.assumptions == result.assumptions
    method = plus_method(result)
    assert_frame_equal(shuffled.score(scenario.new, method), result.score(scenario.new, method), rtol=1e-9)
    assert_frame_equal(pd.DataFrame(shuffled.summary["methods"]), pd.DataFrame(result.summary["methods"]), rtol=1e-9)


def check_held_out_targets_are_unseen(scenario, result, folder):
    if "fold_column" not in scenario.settings or "sample" in scenario.settings:
        return
    table = scenario.table.copy()
    is_changed = (table["part"] == "first") & table["outcome"].notna()
    if "hidden outcomes" in scenario.features:
        is_changed &= table["decided"] == "Approve" if "decided" in table else table["grade"] != "D"
    rows = np.flatnonzero(is_changed)
    # A column that is known only afterwards is part of the outcome.
    for name in table.columns.intersection(["outcome", "written_off"]):
        table.loc[rows, name] = table[name].to_numpy()[np.random.default_rng(0).permutation(rows)]

    changed = study(scenario, table).results
    fold = result.results.fold_of_case[result.results.case_of_row[rows[0]]]
    for method, prediction in result.results.folds[fold].predictions.items():
        for estimate in ("proba", "mean", "interval"):
            expected = getattr(prediction, estimate)
            if expected is not None:
                np.testing.assert_array_equal(getattr(changed.folds[fold].predictions[method], estimate), expected)


def check_directions(scenario, result, folder):
    for name, options in scenario.settings["columns"].items():
        if "monotone_toward" not in options or options.get("role") == "ignored":
            continue
        grid = options.get("levels")
        if grid is None:
            values = np.unique(scenario.table[name].dropna())
            grid = [values[0] - 5, *values[:: max(len(values) // 15, 1)], values[-1] + 1, values[-1] + 9]
        cases = scenario.new.tail(8)
        scored = result.score(pd.concat([cases.assign(**{name: value}) for value in grid]), plus_method(result))

        column = "decision" if "regression" in scenario.features else "p_bad"
        steps = np.diff(scored[column].to_numpy().reshape(len(grid), -1), axis=0)
        sign = 1 if options["monotone_toward"] in ("bad", "higher") else -1
        assert (sign * steps).min() >= -1e-12, name


def check_limits(scenario, result, folder):
    if "regression" not in scenario.features:
        return
    limits = result.results.study.model.limits
    scored = result.score(scenario.new, "knn-plus")
    assert (scored["interval_low"] <= scored["decision"]).all()
    assert (scored["decision"] <= scored["interval_high"]).all()
    if "count" in scenario.features or "percentage" in scenario.features:
        assert limits is not None
        assert scored["interval_low"].min() >= 0
    for fold in result.results.folds:
        prediction = fold.predictions["knn-plus"]
        assert (prediction.interval[:, :1] <= prediction.mean).all()
        assert (prediction.mean <= prediction.interval[:, 1:]).all()
        if "count" in scenario.features:
            assert prediction.interval.min() >= 0


def check_staged_study(scenario, result, folder):
    results = result.results

    def show(partial_study):
        assert tricover.StudyResult(Results(partial_study, results.settings)).summary["verdict"]

    with patch("tricover.studies.running.MIN_CELLS_FOR_STAGES", 0):
        staged_study = run_study(results.study.table, results.settings, arrived=show)

    staged = tricover.StudyResult(Results(staged_study, results.settings))
    assert staged.verdict == result.verdict
    assert_frame_equal(_as_written(staged), _as_written(result), check_exact=True)
    for method in scoring_methods(result):
        assert_frame_equal(staged.score(scenario.new, method), result.score(scenario.new, method), check_exact=True)
    read_project(_saved_project(staged, folder))


def check_estimator(scenario, result, folder):
    estimator_class = tricover.CostSensitiveClassifier
    if "regression" in scenario.features:
        estimator_class = tricover.NeighborRegressor
    parameters = estimator_class().get_params()
    options = {key: value for key, value in scenario.settings.items() if key in parameters}
    if options.keys() | {"target", "task"} < scenario.settings.keys() | {"target", "task"}:
        result = tricover.study(scenario.table, target="outcome", task=result.results.loss.task, **options)

    estimator = estimator_class(**options).fit(scenario.table.drop(columns="outcome"), scenario.table["outcome"])
    cases = scenario.new.drop(columns="outcome")
    decided = pickle.loads(pickle.dumps(estimator)).decide(cases)
    decided = decided.drop(columns=["region", "model_id"])  # it has no covers, and its target has another name
    assert_frame_equal(decided, result.score(cases, plus_method(result))[decided.columns], check_exact=True)


CHECKS = [check for name, check in list(globals().items()) if name.startswith("check_")]
