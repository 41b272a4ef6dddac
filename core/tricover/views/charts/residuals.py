"""The diagnostic plots of a regression: predicted against true values, and the errors over time."""

import numpy as np

from tricover.arrays import Floats
from tricover.errors import InputError
from tricover.features.dataset import Dataset
from tricover.features.labels import column_label
from tricover.settings.study import Settings
from tricover.studies.regression_checks import errors_over_time
from tricover.studies.results import Results
from tricover.studies.study import Study
from tricover.table.dates import is_date, timestamps
from tricover.table.table import Column
from tricover.text import tr
from tricover.views.charts.bulk import focused_on_bulk
from tricover.views.charts.cases import row_describer
from tricover.views.charts.chart import HIGHLIGHT, Axis, Band, Chart, Dots, Line
from tricover.views.measures import study_measure
from tricover.views.names import method_title


def prediction_chart(results: Results, method: str) -> Chart:
    """Return the scatter plot of the method's held-out predictions against the true values."""
    measure = study_measure(results)
    target = column_label(results.settings, results.study.dataset.schema.target)
    predictions = results.outcomes[method].answers.astype(float)
    truth_range = np.array([results.truth.min(), results.truth.max()])
    chart = Chart(
        tr("Predicted against true: {method}", method=method_title(results, method)),
        tr("Each dot is a held-out case. The nearer the diagonal, the better its prediction."),
        Axis(tr("True {name}", name=measure.headed(target))),
        Axis(measure.headed(tr("Prediction"))),
        (
            Dots(tr("Cases"), HIGHLIGHT, results.truth, predictions, results.cases),
            Line(tr("Perfect calibration"), "ink", truth_range, truth_range, is_reference=True),
        ),
        describe_row=row_describer(results, method),
    )
    return focused_on_bulk(chart)


def residual_chart(results: Results, method: str) -> Chart:
    """Return the scatter plot of the method's held-out residuals against its predictions."""
    measure = study_measure(results)
    predictions = results.outcomes[method].answers.astype(float)
    prediction_range = np.array([predictions.min(), predictions.max()])
    chart = Chart(
        tr("Residuals: {method}", method=method_title(results, method)),
        tr("Each dot is a held-out case. Its residual is the true value minus the prediction."),
        Axis(measure.headed(tr("Prediction"))),
        Axis(measure.headed(tr("Residual"))),
        (
            Dots(tr("Cases"), HIGHLIGHT, predictions, results.truth - predictions, results.cases),
            Line(tr("Perfect calibration"), "ink", prediction_range, np.zeros(2), is_reference=True),
        ),
        describe_row=row_describer(results, method),
    )
    return focused_on_bulk(chart)


def time_column(study: Study) -> Column | None:
    """Return the column by whose order the folds were made, or else the first that holds dates, if there is one."""
    splitting = study.splitting
    if splitting.kind == "time":
        return None if splitting.column is None else study.table.column(splitting.column)
    return next((column for column in study.table.columns if is_date(column)), None)


def time_chart(results: Results, method: str) -> Chart | None:
    """Return the plot of the median error and its spread over time, or None if the cases have no usable times."""
    column = time_column(results.study)
    if column is None:
        return None
    row_times = _row_times(column, results.study.dataset, results.settings)
    if row_times is None:
        return None
    errors = results.outcomes[method].answers - results.truth
    trend = errors_over_time(errors, row_times[results.cases])
    if trend is None:
        return None

    time_range = trend.times[[0, -1]]
    return Chart(
        tr("Errors over time: {method}", method=method_title(results, method)),
        tr("Above 0 the prediction was too high. A line that drifts from 0 means that the pattern is changing."),
        Axis(column_label(results.settings, column.name), is_time=is_date(column)),
        Axis(study_measure(results).headed(tr("Error"))),
        (
            Band(tr("Range of 90% of the errors"), HIGHLIGHT, trend.times, trend.low, trend.high),
            Line(tr("Median error"), HIGHLIGHT, trend.times, trend.median, has_dots=True),
            Line("", "ink", time_range, np.zeros(2), is_reference=True),
        ),
    )


def _row_times(column: Column, dataset: Dataset, settings: Settings) -> Floats | None:
    """Return the time (rows,) of each row of the table, or None if the column's dates cannot be read."""
    if dataset.times is not None:
        return dataset.times
    try:
        return timestamps(column, settings.column(column.name).day_first)
    except InputError:  # dates that the study did not use may be ambiguous
        return None
