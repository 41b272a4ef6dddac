"""The views of a study whose target is a number. `tasks.TaskViews` says what each function is for."""

from dataclasses import replace

import numpy as np

from tricover.arrays import Flags, Floats
from tricover.errors import InputError
from tricover.studies.results import Outcome, Results
from tricover.table.dates import is_date, timestamps
from tricover.text import tr
from tricover.views.blocks import Block, KeyFigure, Plot
from tricover.views.charts.cases import row_describer
from tricover.views.charts.chart import Axis, Band, Chart, Dots, Line
from tricover.views.charts.k_curve import k_topics
from tricover.views.charts.topics import Topic
from tricover.views.columns import EVERY_DIGIT, CaseFilter, by_row
from tricover.views.content import Field, amount_field, number_field
from tricover.views.measures import measure_of
from tricover.views.names import method_label

STRETCHES = 40
CASES_IN_A_STRETCH = 20


def _outside(results: Results, ends: Floats) -> Flags:
    return (results.truth < ends[:, 0]) | (results.truth > ends[:, 1])


def share_held(results: Results, method: str) -> float | None:
    """How often the 90% interval held the truth, over all repeats. None if the method gives none."""
    held = []
    for fold in results.study.folds:
        if (ends := results.decider.prediction(results.methods[method], fold).interval) is None:
            return None
        truth = results.study.dataset.truth[fold.held_out]
        held.append((ends[:, 0] <= truth) & (truth <= ends[:, 1]))
    return float(np.concatenate(held).mean())


def key_figure(results: Results) -> KeyFigure:
    method = results.recommended
    if (ends := results.intervals(method)) is None:
        explained = 1 - results.outcomes[method].loss_per_case / (np.var(results.truth) or np.inf)
        return KeyFigure(tr("Variation explained (R²)"), (f"{explained:z.1%}",))
    width = measure_of(results.loss).text(float(np.median(np.diff(ends))))
    note = tr("of the time. It is typically {width} wide.", width=width)
    return KeyFigure(tr("The 90% interval held"), (f"{share_held(results, method):.1%}",), note)


def method_fields(results: Results, outcomes: list[Outcome]) -> list[Field]:
    fits, held = [own.fit for own in outcomes if own.fit], [share_held(results, own.method.name) for own in outcomes]
    name, about = tr("Mean error"), tr("The mean size of the errors (MAE), in the target's units.")
    fields = [
        amount_field(measure_of(results.loss).headed(name), [fit.mae for fit in fits], about),
        number_field("R²", [fit.r2 for fit in fits], ".3f", tr("1 is perfect; 0 is no better than the mean.")),
    ]
    return fields + [number_field(tr("The 90% interval held"), held, ".1%")] * any(own is not None for own in held)


def evidence(results: Results, method: str) -> list[Block]:
    charts = [prediction_chart(results, method), time_chart(results, method)]
    return [Plot(chart) for chart in charts if chart is not None]


def case_fields(results: Results, method: str) -> list[Field]:
    truth, headed = results.study.dataset.truth, measure_of(results.loss).headed
    answers = by_row(results, results.outcomes[method].answers)
    prediction = amount_field(headed(tr("Prediction")), answers)
    fields = [
        Field(headed(tr("Truth")), truth, style=EVERY_DIGIT),
        prediction,
        amount_field(headed(tr("Error")), answers - truth),
    ]
    if (ends := results.intervals(method)) is not None:
        for name, end in zip((tr("90% low"), tr("90% high")), ends.T, strict=True):
            fields.append(replace(prediction, name=name, values=by_row(results, end)))
    return fields


def case_filters(results: Results, method: str) -> dict[str, CaseFilter]:
    if (ends := results.intervals(method)) is None:
        return {}
    return {"outside": CaseFilter(tr("Outside the 90% interval"), lambda: _outside(results, ends))}


def topics(results: Results) -> dict[str, Topic]:
    found = k_topics(results)
    found["predictions"] = Topic(tr("Predicted against true"), lambda asked: [prediction_chart(results, asked.method)])
    if _time_column(results) is not None:
        found["time"] = Topic(tr("Errors over time"), lambda asked: [time_chart(results, asked.method)])
    return found


def _target(results: Results) -> str:
    return measure_of(results.loss).headed(results.study.dataset.schema.target)


def prediction_chart(results: Results, method: str) -> Chart:
    ends = np.array([results.truth.min(), results.truth.max()])
    return Chart(
        tr("Predicted against true: {method}", method=method_label(results, method)),
        tr("Each dot is a held-out case. The nearer the diagonal, the better its prediction."),
        Axis(tr("True {name}", name=_target(results))),
        Axis(measure_of(results.loss).headed(tr("Prediction"))),
        (
            Dots(tr("Cases"), 0, results.truth, results.outcomes[method].answers.astype(float), results.cases),
            Line(tr("Perfect"), "ink", ends, ends, is_reference=True),
        ),
        describe_row=row_describer(results, method),
    )


def _time_column(results: Results) -> str | None:
    """The one that made the folds, or else the first that holds dates."""
    if (splitting := results.study.splitting).kind == "time":
        return splitting.column
    return next((column.name for column in results.study.table.columns if is_date(column)), None)


def time_chart(results: Results, method: str) -> Chart | None:
    if (name := _time_column(results)) is None:
        return None
    column, times = results.study.table.column(name), results.study.dataset.times
    try:
        times = (timestamps(column, results.settings.column(name).day_first) if times is None else times)[results.cases]
    except InputError:  # dates that the study did not use may be ambiguous
        return None
    if not len(known := np.flatnonzero(~np.isnan(times))):
        return None
    errors = results.outcomes[method].answers - results.truth
    count = int(np.clip(len(known) // CASES_IN_A_STRETCH, 1, STRETCHES))
    parts = np.array_split(known[np.argsort(times[known], kind="stable")], count)
    middles = np.array([times[own].mean() for own in parts])
    low, median, high = np.array([np.quantile(errors[own], [0.05, 0.5, 0.95]) for own in parts]).T
    return Chart(
        tr("Errors over time: {method}", method=method_label(results, method)),
        tr("Above 0 the prediction was too high. A line that drifts from 0 means that the pattern is changing."),
        Axis(name, is_time=is_date(column)),
        Axis(measure_of(results.loss).headed(tr("Error"))),
        (
            Band(tr("Nine in ten errors"), 0, middles, low, high),
            Line(tr("Median error"), 0, middles, median, has_dots=True),
            Line("", "ink", middles[[0, -1]], np.zeros(2), is_reference=True),
        ),
    )
