"""A scorecard as a table: each attribute's bands with their points, and what the total means."""

from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

import numpy as np

from tricover.arrays import Ints
from tricover.features.attribute import Attribute
from tricover.features.labels import column_label
from tricover.learners.scorecard.card import (
    BLANK_BAND,
    MAX_POINTS_BEHIND,
    POINTS_TO_DOUBLE,
    Bands,
    Combination,
    Condition,
    Scorecard,
)
from tricover.learners.scorecard.learner import FittedScorecard, ScorecardLearner
from tricover.prediction import Prediction
from tricover.scoring.known_levels import known_levels
from tricover.scoring.policy import Policy
from tricover.table.decimal_years import moment_text
from tricover.table.numbers import format_number
from tricover.text import quoted, tr
from tricover.views.content import Sheet, number_field, text_field

LEVELS_PER_ROW = 12
SHARE_DECIMALS = 5


class _Row(NamedTuple):
    attribute: str
    band: str
    points: list[int] | None = None  # by output
    share: float | None = None  # of the training rows


def scorecard_of(policy: Policy) -> Scorecard:
    """Return the scorecard of a policy whose method is `scorecard`."""
    fitted = policy.predictor.fitted(ScorecardLearner)
    assert isinstance(fitted, FittedScorecard)
    return fitted.card


def output_classes(card: Scorecard) -> list[int]:
    """Return the class that each column of points speaks for. A numeric target has none."""
    return [int(label) for label in card.classes[: len(card.base_points)]]


def points_sheet(policy: Policy) -> Sheet:
    """Return the points table."""
    return _sheet_of(policy, _point_rows(policy))


def exported_points_sheet(policy: Policy) -> Sheet:
    """Return the points table for a file of its own. It ends with how to use it, and every row names the model."""
    notes = [_Row(tr("Note"), sentence) for sentence in usage_sentences(policy)]
    sheet = _sheet_of(policy, [*_point_rows(policy), *notes])
    identity = policy.identity
    identity_fields = (
        text_field("model_id", [identity.id] * sheet.rows),
        text_field(tr("Fitted on"), [identity.date] * sheet.rows),
        number_field(tr("Training rows"), [identity.n_rows] * sheet.rows, ",.0f"),
    )
    return replace(sheet, fields=(*sheet.fields, *identity_fields))


def _sheet_of(policy: Policy, rows: list[_Row]) -> Sheet:
    card = scorecard_of(policy)
    headings = [tr("Points")]
    if len(card.base_points) > 1:
        titles = policy.loss.class_titles
        headings = [tr("Points for “{name}”", name=titles[label]) for label in output_classes(card)]
    fields = [
        text_field(tr("Attribute"), [row.attribute for row in rows]),
        text_field(tr("Band"), [row.band for row in rows]),
    ]
    for output, heading in enumerate(headings):
        points = [None if row.points is None else row.points[output] for row in rows]
        fields.append(number_field(heading, points, ",.0f"))
    shares = [None if row.share is None else round(row.share, SHARE_DECIMALS) for row in rows]
    fields.append(number_field(tr("Share of training rows"), shares, ".1%"))
    return Sheet(tr("Points table"), tuple(fields))


def _point_rows(policy: Policy) -> list[_Row]:
    card = scorecard_of(policy)
    rows = [_Row(tr("Base points"), tr("Every case"), card.base_points.tolist(), 1.0)]
    for term in card.terms:
        label = _label_of(policy, term.bands)
        for band in [*range(1, len(term.bands)), BLANK_BAND]:
            share: float | None = float(term.shares[band])
            for band_text in _band_texts(policy, term.bands, band):
                rows.append(_Row(label, band_text, term.points[band].tolist(), share))
                share = None  # the band's first row has given it
    return rows + [_combination_row(policy, combination) for combination in card.combinations]


def _attribute_of(policy: Policy, bands: Bands) -> Attribute:
    return policy.dataset.schema.attributes[bands.attribute]


def _label_of(policy: Policy, bands: Bands) -> str:
    return column_label(policy.settings, _attribute_of(policy, bands))


def _combination_row(policy: Policy, combination: Combination) -> _Row:
    def condition_text(condition: Condition) -> str:
        band_text = ", ".join(_band_texts(policy, condition.bands, condition.band))
        return tr("{attribute} is {band}", attribute=_label_of(policy, condition.bands), band=band_text)

    first = condition_text(combination.first)
    second = condition_text(combination.second)
    text = tr("{first}, and {second}", first=first, second=second)
    return _Row(tr("Combination"), text, [combination.points], combination.share)


def _band_texts(policy: Policy, bands: Bands, band: int) -> list[str]:
    """Return the words for a band. A long list of levels comes in parts, each of which fits a row."""
    if band == BLANK_BAND:
        return [tr("blank")]
    attribute = _attribute_of(policy, bands)
    if bands.level_bands is None:
        assert bands.edges is not None
        edges = [moment_text(edge) if attribute.is_moment else format_number(edge) for edge in bands.edges.tolist()]
        low = edges[band - 2] if band > 1 else None
        high = edges[band - 1] if band <= len(edges) else None
        return [_range_text(low, high)]
    if band == len(bands) - 1:
        return [tr("any other level")]

    is_listed = known_levels(policy.dataset, policy.model, bands.attribute) & (bands.level_bands[:-1] == band)
    levels = [attribute.levels[level] for level in np.flatnonzero(is_listed)]
    starts = range(0, len(levels), LEVELS_PER_ROW)
    return [quoted(levels[start : start + LEVELS_PER_ROW], LEVELS_PER_ROW) for start in starts]


def _range_text(low: str | None, high: str | None) -> str:
    """Return the words for a range that includes its `low` end. An open end is None."""
    if low is None and high is None:
        return tr("any value")
    if low is None:
        return tr("below {high}", high=high)
    if high is None:
        return tr("at least {low}", low=low)
    return tr("at least {low} and below {high}", low=low, high=high)


# What the total means


def usage_sentences(policy: Policy) -> list[str]:
    """Return how to get from the table to a decision."""
    sentences = [
        tr("Start with the base points. For each predictor, add the points of the band that the case falls in.")
    ]
    if scorecard_of(policy).combinations:
        sentences.append(tr("Also add the points of every combination that the case meets."))
    sentences.append(scale_sentence(policy))
    if policy.loss.task == "regress":
        return sentences + _limit_sentences(policy)
    return sentences + _decision_sentences(policy)


def scale_sentence(policy: Policy) -> str:
    """Return what a total of points stands for."""
    card = scorecard_of(policy)
    if policy.loss.task == "regress":
        return tr(
            "The prediction is {offset} plus {value} for each point.",
            offset=format_number(card.offset),
            value=format_number(card.point_value),
        )
    if len(card.base_points) > 1:
        return tr(
            "Each class has its own total. A class that leads another by {points} points is twice as likely.",
            points=POINTS_TO_DOUBLE,
        )
    return tr(
        "A total of 0 means even odds of “{name}” among cases like the training rows, and every {points} points "
        "double those odds.",
        name=policy.loss.class_titles[card.classes[0]],
        points=POINTS_TO_DOUBLE,
    )


def _limit_sentences(policy: Policy) -> list[str]:
    limits = policy.model.limits
    sentences = []
    if limits is not None and np.isfinite(limits.low):
        sentences.append(tr("A prediction below {limit} is raised to {limit}.", limit=format_number(limits.low)))
    if limits is not None and np.isfinite(limits.high):
        sentences.append(tr("A prediction above {limit} is lowered to {limit}.", limit=format_number(limits.high)))
    return sentences


def _decision_sentences(policy: Policy) -> list[str]:
    card = scorecard_of(policy)
    losses = policy.settings.losses
    stated_rows = [] if losses is None else [*losses.matrix, losses.defer or ()]
    has_formulas = any(isinstance(cell, str) for row in stated_rows for cell in row)
    if has_formulas:
        sentences = [
            tr(
                "The costs differ from case to case, so there is no single cut-off. The SQL query calculates them for "
                "each case."
            )
        ]
    elif len(card.classes) != 2:
        sentences = [tr("The decision is the action with the least expected loss under those probabilities.")]
    else:
        sentences = _cut_off_sentences(policy, card)
    if policy.settings.overrides:
        sentences.append(tr("Overrides take priority over the points."))
    if policy.model.overlap is not None and policy.model.overlap.keeps_actions:
        sentences.append(
            tr("If past decisions hid the outcomes of similar cases, a case gets the same decision as they did.")
        )
    return sentences


def _cut_off_sentences(policy: Policy, card: Scorecard) -> list[str]:
    """Return the action for each range of totals, by deciding every total that a case could have."""
    totals = _possible_totals(card)
    prediction = policy.predictor.with_class_balance(
        Prediction(proba=card.proba(totals[:, None], len(policy.loss.classes)))
    )
    actions = policy.average_rule.decide(prediction, k=None, alone=True)
    runs = [(action, len(list(run))) for action, run in groupby(actions.tolist())]

    sentences = []
    start = 0
    for action, length in runs:
        stop = start + length
        low = str(totals[start]) if start else None
        high = str(totals[stop]) if stop < len(totals) else None
        title = policy.loss.action_titles[action]
        sentences.append(tr("Choose “{action}” if the total is {range}.", action=title, range=_range_text(low, high)))
        start = stop
    return sentences


def _possible_totals(card: Scorecard) -> Ints:
    """Return every total from the lowest to the highest that a case of two classes could have."""
    lowest = int(card.base_points[0])
    highest = lowest
    for term in card.terms:
        lowest += int(term.points.min())
        highest += int(term.points.max())
    for combination in card.combinations:
        lowest += min(combination.points, 0)
        highest += max(combination.points, 0)
    return np.arange(max(lowest, -MAX_POINTS_BEHIND), min(highest, MAX_POINTS_BEHIND) + 1)
