"""A scored file's health in words, tables and plots, and the trend over several files."""

from collections.abc import Sequence

import numpy as np

from tricover.decision.actions import ActionLoss
from tricover.decision.figures import Fit, Tally
from tricover.scoring.batch import Batch
from tricover.scoring.drift import LEAST_CASES, Drift
from tricover.scoring.health import Health, Status
from tricover.studies.curves import calibration
from tricover.text import quoted, tr
from tricover.views.amounts import amount, with_unit
from tricover.views.blocks import Block, Bullets, Grid, Plot, Text
from tricover.views.charts.chart import Axis, Bars, Chart, Line
from tricover.views.content import Sheet, amount_field, number_field, share_field, text_field
from tricover.views.matrices import matrix_sheet

MOST_LISTED = 30
MOST_DRAWN = 3
MOST_CLASSES = 30


def status_names() -> dict[Status, str]:
    return {"ok": tr("OK"), "check": tr("Check"), "broken": tr("Broken")}


def status_line(batch: Batch, health: Health) -> str:
    """The one line that says whether to trust the decisions."""
    if health.status == "broken":
        return tr("Broken: do not use these decisions. {why}", why=" ".join(_faults(health)[:3]))
    if health.status == "check":
        return tr("Check before you use these decisions. {why}", why=" ".join(_moves(batch, health)))
    if batch.source.rows < LEAST_CASES:
        return tr("OK, but these are too few cases to show whether anything has changed.")
    return tr("OK: these cases are like the study's, as far as {count:,} of them can show.", count=batch.source.rows)


def _faults(health: Health) -> list[str]:
    def worded(drift: Drift) -> str:
        name = drift.attribute.name
        if drift.fault == "blank":
            return tr("“{name}” is blank in {share:.0%} of the rows.", name=name, share=drift.after[-1])
        if drift.fault == "units":
            return tr(
                "“{name}” is typically {factor} times what it was. Is it in other units?",
                name=name,
                factor=amount(drift.factor, 2),
            )
        if drift.fault == "levels":
            return tr("“{name}” is nearly all levels that training hardly saw. Is it coded in another way?", name=name)
        return tr("“{name}” is the same in every row.", name=name)

    return [worded(drift) for drift in health.drifts if drift.fault]


def _moves(batch: Batch, health: Health) -> list[str]:
    promise, said = batch.policy.reference, []
    if moved := [drift.attribute.name for drift in health.drifts if drift.has_moved and not drift.fault]:
        said.append(tr("Changed since the study: {names}.", names=quoted(moved, 4)))
    if promise is not None:
        said += [
            tr(
                "“{action}” went from {before:.0%} to {after:.0%} of the cases.",
                action=batch.loss.action_titles[action],
                before=promise.action_rates[action],
                after=health.shares[action],
            )
            for action in health.moved_actions[:3]
        ]
    if health.has_loss_moved:
        said.append(tr("The real result differs from the study's by more than chance."))
    return said


def _per_case(batch: Batch, loss: float | None) -> float | None:
    """As the user stated it: a loss, a gain, or the typical error of a number."""
    if loss is None or not batch.loss.actions:
        return loss and loss**0.5
    return -loss if batch.loss.is_gain else loss


def _promised(batch: Batch) -> float | None:
    return None if batch.policy.reference is None else batch.policy.reference.loss_per_case


def _measure(batch: Batch) -> str:
    if not batch.loss.actions:
        return tr("Typical error")
    return tr("Gain per case") if batch.loss.is_gain else tr("Loss per case")


def loss_sentences(batch: Batch, health: Health) -> list[str]:
    said = []
    figures = {
        tr("real"): health.real_loss,
        tr("expected for these cases"): health.expected_loss,
        tr("promised by the study"): _promised(batch),
    }
    shown = [
        f"{with_unit(amount(own), batch.loss.unit)} {name}"
        for name, loss in figures.items()
        if (own := _per_case(batch, loss)) is not None
    ]
    if shown:
        said.append(f"{_measure(batch)}: {'; '.join(shown)}.")
    if isinstance(real := batch.real, Tally):
        total = with_unit(amount(-real.loss if batch.loss.is_gain else real.loss), batch.loss.unit)
        said.append(
            tr("The real figure is of {count:,} new cases, and comes to {total} in all.", count=real.cases, total=total)
        )
    elif isinstance(real, Fit):
        said.append(
            tr(
                "The file has the truth: MAE {mae:.4g}, RMSE {rmse:.4g}, R² {r2:.3f}.",
                mae=real.mae,
                rmse=real.rmse,
                r2=real.r2,
            )
        )
    if batch.seen is not None and len(batch.seen):
        said.append(tr("Rows seen in training, which count in no real loss: {count:,}.", count=len(batch.seen)))
    return said


def batch_notices(batch: Batch) -> list[str]:
    counted = [
        tr("Rows with this notice: {count:,}. {notice}", count=len(own.rows), notice=own.text)
        for own in batch.row_notices
    ]
    return [*batch.notices, *counted]


def health_notices(batch: Batch, health: Health) -> list[str]:
    return [*_faults(health), *_moves(batch, health), *batch_notices(batch)]


def health_blocks(batch: Batch, health: Health) -> list[Block]:
    """The actions' shares, and the attributes' drifts."""
    blocks: list[Block] = []
    promise, loss = batch.policy.reference, batch.loss
    if 0 < len(loss.actions) <= MOST_CLASSES:
        fields = [text_field(tr("Action"), loss.action_titles), share_field(tr("In this file"), health.shares)]
        fields += [] if promise is None else [share_field(tr("In the study"), promise.action_rates)]
        blocks.append(Grid(Sheet(tr("Actions"), tuple(fields)), "actions"))
    blocks += [
        Text(tr("How the attributes have moved"), "heading"),
        Grid(drift_sheet(health.drifts[:MOST_LISTED]), "drift"),
    ]
    return blocks


def truth_blocks(batch: Batch) -> list[Block]:
    loss, real, shares, rows = batch.loss, batch.real, batch.decisions.probabilities, batch.judged
    if not isinstance(loss, ActionLoss) or not isinstance(real, Tally) or len(loss.classes) > MOST_CLASSES:
        return []
    title = tr("Decisions against the truth")
    blocks: list[Block] = [Text(title, "heading"), Grid(matrix_sheet(title, loss, real.confusion, ",d"), "confusion")]
    if shares is None or batch.truth is None or not batch.policy.method.has_probabilities:
        return blocks
    name, unit = loss.class_titles[loss.costly_class], np.array([0.0, 1.0])
    said, found, _ = calibration(shares[rows, loss.costly_class], batch.truth[rows] == loss.costly_class)
    chart = Chart(
        tr("Calibration"),
        tr("Near the diagonal, the probabilities can be taken at their word."),
        Axis(tr("Probability given to “{name}”", name=name), is_share=True),
        Axis(tr("Share that was “{name}”", name=name), is_share=True),
        (
            Line(tr("Perfect"), "muted", unit, unit, is_reference=True),
            Line(tr("In this file"), 0, said, found, has_dots=True),
        ),
    )
    return [*blocks, Plot(chart)]


def drift_sheet(drifts: Sequence[Drift]) -> Sheet:
    found = [tr("broken") if own.fault else tr("moved") if own.has_moved else "" for own in drifts]
    about = tr("The population stability index. Above 0.1 is commonly called a shift, and above 0.25 a large one.")
    fields = (
        text_field(tr("Attribute"), [own.attribute.name for own in drifts]),
        share_field(tr("Reliance"), np.array([own.reliance for own in drifts])),
        number_field(tr("Drift"), [own.index for own in drifts], ".3f", about),
        text_field(tr("Beyond chance"), found),
    )
    return Sheet(tr("Drift"), fields)


def drift_chart(drift: Drift) -> Chart:
    used = np.flatnonzero(drift.before + drift.after)[::-1]
    places = np.arange(len(used), dtype=float)
    return Chart(
        tr("“{name}” then and now", name=drift.attribute.name),
        tr("The share of the rows in each range or level."),
        Axis(tr("Share of the rows"), from_zero=True, is_share=True),
        Axis("", tuple(drift.bands[band] for band in used)),
        (
            Bars(tr("In the study"), "muted", drift.before[used], places + 0.2, ("",) * len(used), 0.38),
            Bars(tr("In this file"), 0, drift.after[used], places - 0.2, ("",) * len(used), 0.38),
        ),
    )


def report_blocks(batch: Batch, health: Health) -> list[Block]:
    notices = health_notices(batch, health)
    listed: list[Block] = [Text(tr("Notices"), "heading"), Bullets(tuple(notices))] if notices else []
    return [
        Text(status_line(batch, health), "lead"),
        Text(" ".join(loss_sentences(batch, health))),
        *health_blocks(batch, health),
        *(Plot(drift_chart(drift)) for drift in health.drifts[:MOST_DRAWN]),
        *truth_blocks(batch),
        *listed,
    ]


def trend_blocks(files: Sequence[tuple[Batch, Health]]) -> list[Block]:
    """Of the files that have the last one's actions, in the order in which they were scored."""
    last = files[-1][0]
    files = [own for own in files if own[0].loss.actions == last.loss.actions]
    names, statuses = [batch.source.name for batch, _ in files], status_names()
    series = {
        tr("Real"): [_per_case(batch, health.real_loss) for batch, health in files],
        tr("Expected"): [_per_case(batch, health.expected_loss) for batch, health in files],
        tr("Promised"): [_per_case(batch, _promised(batch)) for batch, _ in files],
    }
    titles = last.loss.action_titles if len(last.loss.actions) <= 6 else ()
    fields = (
        text_field(tr("File"), names),
        number_field(tr("Cases"), [batch.source.rows for batch, _ in files], ",.0f"),
        text_field(tr("Status"), [statuses[health.status] for _, health in files]),
        number_field(tr("Largest drift"), [max(own.index for own in health.drifts) for _, health in files], ".3f"),
        *(number_field(title, [health.shares[at] for _, health in files], ".0%") for at, title in enumerate(titles)),
        *(amount_field(name, cells, _measure(last)) for name, cells in series.items()),
    )
    places, heights = np.arange(len(files), dtype=float), {name: np.array(own, float) for name, own in series.items()}
    lines = tuple(
        Line(name, colour, places[~np.isnan(own)], own[~np.isnan(own)], has_dots=True)
        for colour, (name, own) in enumerate(heights.items())
        if not np.isnan(own).all()
    )
    caption = tr("The files are in the order in which they were scored.")
    chart = Chart(tr("Trend"), caption, Axis("", tuple(names)), Axis(_measure(last)), lines)
    return [Grid(Sheet(tr("Trend"), fields), "trend"), *[Plot(chart)] * bool(lines)]
