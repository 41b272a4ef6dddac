"""What the Trend page shows: the health of several scored files, side by side."""

from collections.abc import Sequence

import numpy as np

from tricover.arrays import Floats
from tricover.decision.loss import LossFunction
from tricover.scoring.batch import Batch
from tricover.scoring.health import Health, Status
from tricover.text import tr
from tricover.views.blocks import Block, Grid, Plot
from tricover.views.charts.chart import Axis, Chart, Line
from tricover.views.content import Sheet, amount_field, number_field, text_field
from tricover.views.measures import measure_of

MAX_ACTION_COLUMNS = 6  # with more actions, none gets a column

ScoredFile = tuple[Batch, Health]


def trend_blocks(files: Sequence[ScoredFile]) -> list[Block]:
    """Return a table and a plot of the files that have the last one's actions, in the order of scoring."""
    last_batch, _ = files[-1]
    loss = last_batch.loss
    files = [(batch, health) for batch, health in files if batch.loss.actions == loss.actions]
    series = {
        tr("Real"): np.array([_stated(health.real_loss, batch.loss) for batch, health in files]),
        tr("Expected"): np.array([_stated(_expected_loss(health), batch.loss) for batch, health in files]),
        tr("Promised"): np.array([_stated(_promised_loss(batch, health), batch.loss) for batch, health in files]),
    }
    blocks: list[Block] = [Grid(_trend_sheet(files, series, loss), "trend")]
    lines = _lines(series)
    if lines:
        caption = tr("The files are in the order in which they were scored.")
        file_axis = Axis("", tuple(batch.source.name for batch, _ in files))
        blocks.append(Plot(Chart(tr("Trend"), caption, file_axis, Axis(measure_of(loss).name), lines)))
    return blocks


def _expected_loss(health: Health) -> float | None:
    """Return what was expected of the cases that the real loss is of, or without outcomes of all cases."""
    return health.expected_loss if health.real_loss is None else health.expected_real_loss


def _promised_loss(batch: Batch, health: Health) -> float | None:
    """The promise is for all cases, so it does not stand beside the real loss of some."""
    if health.real_loss is not None and not batch.has_all_outcomes:
        return None
    return health.study_loss


def _stated(loss_per_case: float | None, loss: LossFunction) -> float:
    return np.nan if loss_per_case is None else loss.as_stated(loss_per_case)


def _trend_sheet(files: Sequence[ScoredFile], series: dict[str, Floats], loss: LossFunction) -> Sheet:
    status_names: dict[Status, str] = {"ok": tr("OK"), "check": tr("Check"), "broken": tr("Broken")}
    fields = [
        text_field(tr("File"), [batch.source.name for batch, _ in files]),
        number_field(tr("Cases"), [batch.source.rows for batch, _ in files], ",.0f"),
        text_field(tr("Status"), [status_names[health.status] for _, health in files]),
        number_field(tr("Largest drift"), [health.max_psi for _, health in files], ".3f"),
    ]
    if len(loss.actions) <= MAX_ACTION_COLUMNS:
        for action, title in enumerate(loss.action_titles):
            fields.append(number_field(title, [health.action_rates[action] for _, health in files], ".0%"))
    for name, figures in series.items():
        fields.append(amount_field(name, figures, measure_of(loss).name))
    return Sheet(tr("Trend"), tuple(fields))


def _lines(series: dict[str, Floats]) -> tuple[Line, ...]:
    """Return a line through the known figures (files,) of each series that has any."""
    lines = []
    for colour, (name, figures) in enumerate(series.items()):
        known = np.flatnonzero(~np.isnan(figures))
        if len(known):
            lines.append(Line(name, colour, known.astype(float), figures[known], has_dots=True))
    return tuple(lines)
