"""What the Trend page shows: the health of several scored files, side by side."""

from collections.abc import Sequence
from dataclasses import astuple

import numpy as np

from tricover.arrays import Floats
from tricover.decision.loss import LossFunction
from tricover.scoring.batch import Batch
from tricover.scoring.health import Health, Status
from tricover.scoring.reviewer_errors import pooled_reviewer_errors
from tricover.text import tr
from tricover.views.amounts import amount_style
from tricover.views.blocks import Block, Bullets, Grid, Plot, Text
from tricover.views.charts.chart import BASELINE, HIGHLIGHT, Axis, Chart, Colour, Line
from tricover.views.content import Field, Sheet, amount_field, number_field, text_field
from tricover.views.health import status_line, status_reason
from tricover.views.measures import Measure, Saving, model_measure
from tricover.views.real_figures import reviewer_error_sentences

MAX_ACTION_COLUMNS = 6  # with more actions, none gets a column
SERIES_COLOURS: tuple[Colour, ...] = (HIGHLIGHT, "ink", "muted", BASELINE)  # real, expected, study, today's rule
NO_SAVING = Saving(np.nan, np.nan, np.nan)

ScoredFile = tuple[Batch, Health]


def trend_blocks(files: Sequence[ScoredFile]) -> list[Block]:
    """Return a plot and a table of the files that have the last one's actions, and why any is not OK."""
    last_batch, _ = files[-1]
    loss = last_batch.loss
    measure = model_measure(last_batch.policy)
    files = [(batch, health) for batch, health in files if set(batch.loss.actions) == set(loss.actions)]
    series = {
        tr("Real"): np.array([_shown(health.real_loss, measure) for _, health in files]),
        tr("Expected"): np.array([_shown(_expected_loss(health), measure) for _, health in files]),
        tr("In the study"): np.array([_shown(_promised_loss(batch, health), measure) for batch, health in files]),
    }
    if any(health.current_rule for _, health in files):
        series[tr("Today's rule")] = np.array([_shown(_rule_loss(health), measure) for _, health in files])
    legend = tr(
        "{measure} is shown for each file as it really was, as the model expected it, and as it was in the study.",
        measure=measure.name,
    )
    blocks: list[Block] = [Text(legend)]
    lines = _lines(series)
    if lines:
        caption = tr(
            "The files are in the order in which they were decided. A line has a gap where its figure is unknown."
        )
        file_axis = Axis("", tuple(batch.source.name for batch, _ in files))
        blocks.append(Plot(Chart(measure.name, caption, file_axis, Axis(measure.name), lines)))
    blocks.append(Grid(_trend_sheet(files, series, loss, measure), "trend"))
    return [*blocks, *_reason_blocks(files), *_reviewer_blocks(files, loss)]


def _reason_blocks(files: Sequence[ScoredFile]) -> list[Block]:
    """Return a list that says why each file that is not OK has its status."""
    reasons = [f"{batch.source.name}: {status_line(batch, health)}" for batch, health in files if health.status != "ok"]
    if not reasons:
        return []
    return [Text(tr("Files that are not OK"), "heading"), Bullets(tuple(reasons))]


def _reviewer_blocks(files: Sequence[ScoredFile], loss: LossFunction) -> list[Block]:
    errors = pooled_reviewer_errors([batch for batch, _ in files], loss.actions)
    if errors is None:
        return []
    return [Text(tr("Reviews in all files"), "heading"), Text(" ".join(reviewer_error_sentences(errors, loss)))]


def _expected_loss(health: Health) -> float | None:
    """Return what was expected of the cases that the real loss is of, or without outcomes of all cases."""
    return health.expected_loss if health.real_loss is None else health.expected_real_loss


def _promised_loss(batch: Batch, health: Health) -> float | None:
    """The promise is for all cases, so it does not stand beside the real loss of some."""
    if health.real_loss is not None and not batch.has_all_outcomes:
        return None
    return health.study_loss


def _rule_loss(health: Health) -> float | None:
    return None if health.current_rule is None else health.current_rule.loss_per_case


def _shown(loss_per_case: float | None, measure: Measure) -> float:
    return np.nan if loss_per_case is None else float(measure.shown(loss_per_case))


def _trend_sheet(files: Sequence[ScoredFile], series: dict[str, Floats], loss: LossFunction, measure: Measure) -> Sheet:
    status_names: dict[Status, str] = {"ok": tr("Looks OK"), "check": tr("Check"), "broken": tr("Broken")}
    fields = [
        text_field(tr("File"), [batch.source.name for batch, _ in files]),
        number_field(tr("Cases"), [batch.source.rows for batch, _ in files], ",.0f"),
        text_field(tr("Status"), [status_names[health.status] for _, health in files]),
    ]
    for name, figures in series.items():
        fields.append(amount_field(name, figures, measure.name))
    fields += _saving_fields(files, measure)
    fields += _reviewer_error_fields(files)
    fields += _drift_fields(files)
    if len(loss.actions) <= MAX_ACTION_COLUMNS:
        for name, title in zip(loss.actions, loss.action_titles, strict=True):
            rates = [health.action_rates[batch.loss.actions.index(name)] for batch, health in files]
            fields.append(number_field(title, rates, ".0%"))
    fields.append(text_field(tr("Reason for the status"), [status_reason(batch, health) for batch, health in files]))
    return Sheet(tr("Trend"), tuple(fields))


def _drift_fields(files: Sequence[ScoredFile]) -> list[Field]:
    drifts = [_largest_drift(health) for _, health in files]
    if all(drift is None for drift in drifts):
        return []
    drift_help = tr("The largest significant drift among the columns that the decisions depend on.")
    return [number_field(tr("Largest significant drift"), drifts, ".3f", drift_help)]


def _largest_drift(health: Health) -> float | None:
    """A date or a season drifts in every file, and a small file by chance, so only what moves the status counts."""
    return max((drift.psi for drift in health.drifts if drift.has_moved and drift.is_used), default=None)


def _saving_fields(files: Sequence[ScoredFile], measure: Measure) -> list[Field]:
    """Return the real saving against today's rule and its interval, if any file has one."""
    results = [health.current_rule for _, health in files]
    if not any(results):
        return []
    savings = [NO_SAVING if result is None else Saving(*astuple(result.saving)) for result in results]
    style = amount_style(float(np.nanmax(np.abs(savings))))
    saving_help = tr("Per case, against today's rule, on the cases that have outcomes.")
    return measure.saving_fields(savings, style, saving_help)


def _reviewer_error_fields(files: Sequence[ScoredFile]) -> list[Field]:
    rates = [None if health.reviewer_errors is None else health.reviewer_errors.rate.mean for _, health in files]
    if all(rate is None for rate in rates):
        return []
    rate_help = tr("The share of the reviews with outcomes in which the reviewer took a wrong action.")
    return [number_field(tr("Reviewer error"), rates, ".1%", rate_help)]


def _lines(series: dict[str, Floats]) -> tuple[Line, ...]:
    """Return a line for each run of known figures (files,) in each series, so that none passes through a gap."""
    lines = []
    for colour, (name, figures) in zip(SERIES_COLOURS, series.items(), strict=False):
        known_files = np.flatnonzero(~np.isnan(figures))
        if not len(known_files):
            continue
        runs = np.split(known_files, np.flatnonzero(np.diff(known_files) > 1) + 1)
        for run in runs:
            lines.append(Line(name, colour, run.astype(float), figures[run], has_dots=True))
    return tuple(lines)
