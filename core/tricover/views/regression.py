"""The views of a study whose target is a number. This module implements `tasks.TaskViews`."""

from dataclasses import replace
from functools import partial

from tricover.decision.metrics import r_squared
from tricover.studies.outcomes import Outcome
from tricover.studies.regression_checks import interval_coverage, is_outside, median_width
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.blocks import Block, KeyFigure, Plot
from tricover.views.charts.k_curve import k_topics
from tricover.views.charts.residuals import prediction_chart, time_chart, time_column
from tricover.views.charts.topics import Topic
from tricover.views.columns import EVERY_DIGIT, CaseFilter, by_row
from tricover.views.content import Field, amount_field, number_field
from tricover.views.measures import study_measure


def key_figure(results: Results) -> KeyFigure:
    """Return the coverage of the recommended method's prediction intervals or, if it gives none, its R²."""
    method = results.recommended
    intervals = results.prediction_intervals(method)
    if intervals is None:
        r2 = r_squared(results.outcomes[method].loss_per_case, results.truth)
        return KeyFigure(tr("Variation explained (R²)"), (f"{r2:z.1%}",))
    coverage = interval_coverage(results, method)
    width = study_measure(results).text(median_width(intervals))
    note = tr("of the true values. The prediction interval is typically {width} wide.", width=width)
    return KeyFigure(tr("Inside the 90% interval"), (f"{coverage:.1%}",), note)


def method_fields(results: Results, outcomes: list[Outcome]) -> list[Field]:
    """Return each method's mean absolute error and R², and its coverage if any method gives intervals."""
    fits = [outcome.regression_metrics for outcome in outcomes if outcome.regression_metrics is not None]
    mae_heading = study_measure(results).headed(tr("Mean absolute error"))
    mae_help = tr("The mean size of the errors (MAE). Large errors weigh less in it than in the typical error (RMSE).")
    fields = [
        amount_field(mae_heading, [fit.mae for fit in fits], mae_help),
        number_field("R²", [fit.r2 for fit in fits], ".3f", tr("1 is perfect; 0 is no better than the mean.")),
    ]
    coverages = [interval_coverage(results, outcome.method.name) for outcome in outcomes]
    if any(coverage is not None for coverage in coverages):
        fields.append(number_field(tr("Inside the 90% interval"), coverages, ".1%"))
    return fields


def evidence(results: Results, method: str) -> list[Block]:
    """Return the plot of predicted against true values, and that of the errors over time if the table has times."""
    charts = [prediction_chart(results, method), time_chart(results, method)]
    return [Plot(chart) for chart in charts if chart is not None]


def case_fields(results: Results, method: str) -> list[Field]:
    """Return each row's true value, prediction and error, and the ends of its prediction interval if it has one."""
    measure = study_measure(results)
    truth = results.study.dataset.truth
    predictions = by_row(results, results.outcomes[method].answers)
    prediction_field = amount_field(measure.headed(tr("Prediction")), predictions)
    fields = [
        Field(measure.headed(tr("True value")), truth, style=EVERY_DIGIT),
        prediction_field,
        amount_field(measure.headed(tr("Error")), predictions - truth),
    ]
    intervals = results.prediction_intervals(method)
    if intervals is not None:
        # The ends are shown with the same decimals as the prediction.
        fields.append(replace(prediction_field, name=tr("90% low"), values=by_row(results, intervals[:, 0])))
        fields.append(replace(prediction_field, name=tr("90% high"), values=by_row(results, intervals[:, 1])))
    return fields


def case_filters(results: Results, method: str) -> dict[str, CaseFilter]:
    """Return the filter for the cases outside their prediction intervals, if the method gives any."""
    intervals = results.prediction_intervals(method)
    if intervals is None:
        return {}
    return {"outside": CaseFilter(tr("Outside the 90% interval"), partial(is_outside, intervals, results.truth))}


def topics(results: Results) -> dict[str, Topic]:
    """Return the plots that apply to this study, in the order in which they are listed."""
    topics_by_key = k_topics(results)
    topics_by_key["predictions"] = Topic(
        tr("Predicted against true"), lambda options: [prediction_chart(results, options.method)]
    )
    if time_column(results.study) is not None:
        topics_by_key["time"] = Topic(tr("Errors over time"), lambda options: [time_chart(results, options.method)])
    return topics_by_key
