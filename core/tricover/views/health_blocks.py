"""A scored file's health as tables and plots: the actions' rates, each attribute's drift, and the truth."""

from collections.abc import Sequence

import numpy as np

from tricover.arrays import Flags, Floats
from tricover.decision.actions import as_action_loss
from tricover.decision.metrics import ClassificationMetrics
from tricover.scoring.batch import Batch
from tricover.scoring.drift import Drift
from tricover.scoring.health import Health
from tricover.studies.calibration import reliability_curve
from tricover.text import tr
from tricover.views.blocks import Block, Bullets, Grid, Plot, Text
from tricover.views.charts.chart import HIGHLIGHT, Axis, Bars, Chart, Line
from tricover.views.content import Sheet, amount_field, number_field, share_field, text_field
from tricover.views.health import (
    health_notices,
    loss_sentences,
    outcome_name,
    segment_name,
    status_details,
    status_headline,
)
from tricover.views.matrices import matrix_sheet
from tricover.views.real_figures import real_figure_blocks

MAX_LISTED_DRIFTS = 30
MAX_PLOTTED_DRIFTS = 3  # in a report; the window plots the one that the user picks
MAX_TABLE_ROWS = 30  # with more actions or classes, their table is left out

# The two bars of a band, in units of the distance between bands.
BAR_OFFSET = 0.2
BAR_THICKNESS = 0.38


def report_blocks(batch: Batch, health: Health) -> list[Block]:
    """Return the main chapter of a health report."""
    blocks = [*status_blocks(batch, health), *real_figure_blocks(batch, health), *health_blocks(batch, health)]
    blocks += [Plot(drift_chart(drift)) for drift in health.drifts[:MAX_PLOTTED_DRIFTS]]
    blocks += truth_blocks(batch)
    notices = health_notices(batch, health)
    if notices:
        blocks += [Text(tr("Notices"), "heading"), Bullets(tuple(notices))]
    return blocks


def status_blocks(batch: Batch, health: Health) -> list[Block]:
    """Return whether to trust the decisions, and what they cost."""
    paragraphs = [status_details(batch, health), " ".join(loss_sentences(batch, health))]
    return [Text(status_headline(batch, health), "lead"), *(Text(text) for text in paragraphs if text)]


def health_blocks(batch: Batch, health: Health) -> list[Block]:
    """Return tables of the outcomes, the actions and the drifts."""
    blocks: list[Block] = []
    if health.outcomes:
        blocks.append(Text(tr("Were the outcomes as expected?"), "heading"))
        blocks.append(Grid(_outcome_sheet(batch, health), "outcomes"))
    if 0 < len(batch.loss.actions) <= MAX_TABLE_ROWS:
        blocks.append(Text(tr("How often was each action chosen?"), "heading"))
        blocks.append(Grid(_action_sheet(batch, health), "actions"))
    blocks.append(Text(tr("Have the columns changed since the study?"), "heading"))
    blocks.append(Grid(_drift_sheet(health.drifts[:MAX_LISTED_DRIFTS]), "drift"))
    return blocks


def _outcome_sheet(batch: Batch, health: Health) -> Sheet:
    checks = sorted(health.outcomes, key=lambda check: not check.has_moved)[:MAX_TABLE_ROWS]
    figure_field = share_field if batch.loss.classes else amount_field
    expected_help = tr("What the model expected of the same cases.")
    fields = (
        text_field(tr("Segment"), [segment_name(batch, check.segment) for check in checks]),
        number_field(tr("Cases"), [check.n_cases for check in checks], ",.0f"),
        text_field(tr("Outcome"), [outcome_name(batch, check) for check in checks]),
        figure_field(tr("Observed"), np.array([check.observed for check in checks])),
        figure_field(tr("Expected"), np.array([check.expected for check in checks]), expected_help),
        text_field(tr("Finding"), [tr("changed") if check.has_moved else "" for check in checks], _finding_help()),
    )
    return Sheet(tr("Outcomes"), fields)


def _action_sheet(batch: Batch, health: Health) -> Sheet:
    fields = [text_field(tr("Action"), batch.loss.action_titles), share_field(tr("In this file"), health.action_rates)]
    reference = batch.reference
    if reference is not None:
        fields.append(share_field(tr("In the study"), reference.action_rates))
    return Sheet(tr("Actions"), tuple(fields))


def _drift_sheet(drifts: Sequence[Drift]) -> Sheet:
    reliance_help = tr("How much the decisions depend on this column.")
    psi_help = tr("The population stability index. Above 0.1 is commonly called a shift, and above 0.25 a large one.")
    fields = (
        text_field(tr("Column"), [drift.name for drift in drifts]),
        share_field(tr("Reliance"), np.array([drift.reliance for drift in drifts]), reliance_help),
        number_field(tr("Drift"), [drift.psi for drift in drifts], ".3f", psi_help),
        text_field(tr("Finding"), [_finding(drift) for drift in drifts], _finding_help()),
    )
    return Sheet(tr("Drift"), fields)


def _finding_help() -> str:
    return tr("“Changed” means that the difference is statistically significant: chance does not explain it.")


def _finding(drift: Drift) -> str:
    if drift.fault:
        return tr("broken")
    if drift.has_moved:
        return tr("changed")
    return ""


def drift_chart(drift: Drift) -> Chart:
    """Return the attribute's distribution in the study and in the file, as pairs of bars."""
    # Bars are laid out from the bottom, so the first band comes last.
    bands = np.flatnonzero(drift.training_shares + drift.new_shares)[::-1]
    positions = np.arange(len(bands), dtype=float)
    no_labels = ("",) * len(bands)
    training_shares = drift.training_shares[bands]
    new_shares = drift.new_shares[bands]
    return Chart(
        tr("“{name}” in the study and in this file", name=drift.name),
        tr("The share of the rows in each range or category."),
        Axis(tr("Share of the rows"), from_zero=True, is_share=True),
        Axis("", tuple(drift.band_names[band] for band in bands), heading=drift.name),
        (
            Bars(tr("In the study"), "muted", training_shares, positions + BAR_OFFSET, no_labels, BAR_THICKNESS),
            Bars(tr("In this file"), HIGHLIGHT, new_shares, positions - BAR_OFFSET, no_labels, BAR_THICKNESS),
        ),
    )


def truth_blocks(batch: Batch) -> list[Block]:
    """Return the confusion matrix and the calibration plot, if the file has true classes."""
    if not isinstance(batch.real, ClassificationMetrics) or len(batch.loss.classes) > MAX_TABLE_ROWS:
        return []
    loss = as_action_loss(batch.loss)
    title = tr("Decisions and real outcomes")
    confusion = matrix_sheet(title, loss, batch.real.confusion, ",d")
    blocks: list[Block] = [Text(title, "heading"), Grid(confusion, "confusion")]

    proba = batch.decisions.probabilities
    if proba is not None and batch.truth is not None and batch.policy.method.has_probabilities:
        rows = batch.evaluated_rows
        costly = loss.costly_class
        chart = _calibration_chart(loss.class_titles[costly], proba[rows, costly], batch.truth[rows] == costly)
        blocks.append(Plot(chart))
    return blocks


def _calibration_chart(class_title: str, proba: Floats, is_class: Flags) -> Chart:
    """Return the reliability diagram of one class, from each case's probability of it and its truth (cases,)."""
    mean_proba, observed_rates, _ = reliability_curve(proba, is_class)
    diagonal = np.array([0.0, 1.0])
    return Chart(
        tr("Calibration"),
        tr("Points near the diagonal mean that the predicted chances came true."),
        Axis(tr("Predicted chance of “{name}”", name=class_title), is_share=True),
        Axis(tr("Share that was “{name}”", name=class_title), is_share=True),
        (
            Line(tr("Perfect"), "muted", diagonal, diagonal, is_reference=True),
            Line(tr("In this file"), HIGHLIGHT, mean_proba, observed_rates, has_dots=True),
        ),
    )
