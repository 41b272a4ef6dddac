"""The reasons, the similar training rows and the covers behind one estimate, in the file's own units."""

import numpy as np

from tricover.learners.rationale import SupportingRows
from tricover.prediction import BOUNDARY
from tricover.scoring.explain import Explanation
from tricover.scoring.reasons import shown_effects, value_words
from tricover.text import tr
from tricover.views.content import amount, with_unit
from tricover.views.why.lines import WhyLine, answer_words, cell_words

HANDFUL = 5
MOST_COMPARED = 8  # attributes


def reason_lines(why: Explanation) -> list[WhyLine]:
    """A method that has no reasons of its own gives an account of its voters."""
    loss, reasons = why.loss, why.reasons
    if why.policy.method.is_baseline:
        return []
    if reasons is None or reasons.attributes[0, 0] < 0:
        said = [_region_words(why)] if why.goes_by_regions else []
        return [WhyLine(tr("How the method saw it"), "heading"), WhyLine(" ".join([*said, why.rationale.sentence]))]
    label, is_given = int(reasons.labels[0]), reasons.attributes[0] >= 0
    places, effects = reasons.attributes[0, is_given], reasons.effects[0, is_given]
    if loss.classes:
        title = tr("What moves the odds of “{name}”", name=loss.class_titles[label])
        figures = [f"× {shown:,.10g}" for shown in shown_effects(effects, loss)]
        up, down = label, 1 - label if len(loss.classes) == 2 else None
    else:
        title, up, down = tr("What moves the prediction"), 1, 0
        figures = [
            "+" * int(shown > 0) + with_unit(f"{shown:,.10g}", loss.unit) for shown in shown_effects(effects, loss)
        ]
    lines, tip = (
        [WhyLine(title, "heading")],
        tr("Compared with this case if it had the usual values of this attribute."),
    )
    for place, effect, figure in zip(places.tolist(), effects.tolist(), figures, strict=True):
        text = value_words(why.policy.dataset.schema.attributes[place], why.values[place])
        colour = up if effect > 0 else down
        bar = effect / abs(float(effects[0]))
        lines.append(WhyLine(text, "plain", figure, bar, "muted" if colour is None else colour, tip=tip))
    return lines


def similar_lines(why: Explanation) -> list[WhyLine]:
    """The first few rows that had a say, and the cover."""
    lines = []
    for support in _supports(why):
        lines += [WhyLine(_title(support), "heading", tr("Weight") * (len(support.rows) > 1))]
        lines += _row_lines(why, support, 0, HANDFUL)
        if support.radii is not None and len(support.rows) == 1:
            lines.append(WhyLine(_reach(support, 0), "note"))
        if (rest := len(support.rows) - HANDFUL) > 0:
            lines.append(WhyLine(tr("The other {count:,} are under Details.", count=rest), "note"))
        if support.covering is not None and why.loss.classes:
            lines.append(WhyLine(_cover_words(why, support.rows[support.covering][:1].tolist()), "note"))
    return lines


def further_lines(why: Explanation) -> list[WhyLine]:
    lines = []
    for support in _supports(why):
        if support.distance_shares.any():
            lines.append(WhyLine(tr("Where it differs from the rows above"), "heading"))
            for place in _most_different(support):
                text = value_words(why.policy.dataset.schema.attributes[place], why.values[place])
                lines.append(WhyLine(text, figure=f"{support.distance_shares[place]:.0%}", tip=tr("Share of distance")))
        if len(support.rows) > HANDFUL:
            lines += [
                WhyLine(tr("The other voters"), "heading", tr("Weight")),
                *_row_lines(why, support, HANDFUL, None),
            ]
    if why.covers is not None and why.covers.radii is not None:
        lines.append(WhyLine(tr("Each class's nearest cover"), "heading"))
        for at, row in enumerate(why.covers.rows[:HANDFUL].tolist()):
            lines += [WhyLine(_row_words(why, row), colour=_colour(why, row)), WhyLine(_reach(why.covers, at), "note")]
    return lines


def _supports(why: Explanation) -> list[SupportingRows]:
    return [] if why.rationale.support is None else [why.rationale.support]


def _title(support: SupportingRows) -> str:
    if support.basis == "neighbours":
        return tr("Similar cases")
    if support.basis == "holding cover":
        return tr("The cover that holds it")
    if support.basis == "strongest pull":
        return tr("The cover that pulls hardest")
    return tr("The covers that voted") if len(support.rows) > 1 else tr("The nearest cover")


def _row_lines(why: Explanation, support: SupportingRows, first: int, stop: int | None) -> list[WhyLine]:
    lines, places = [], _most_different(support)
    for at, row in enumerate(support.rows[first:stop].tolist(), first):
        tip = "\n".join([_reach(support, at), *_compared(why, places, row)])
        weight = f"{support.weights[at]:.1%}" if len(support.rows) > 1 else ""
        lines.append(WhyLine(_row_words(why, row), figure=weight, colour=_colour(why, row), row=row, tip=tip))
    return lines


def _row_words(why: Explanation, row: int) -> str:
    truth, loss = float(why.policy.dataset.truth[row]), why.loss
    shown = loss.class_titles[int(truth)] if loss.classes else answer_words(truth, loss)
    return tr("Row {row:,}: {truth}", row=why.policy.source_row(row) + 1, truth=shown)


def _colour(why: Explanation, row: int) -> int | None:
    return int(why.policy.dataset.labels[row]) if why.loss.classes else None


def _reach(support: SupportingRows, at: int) -> str:
    distance = amount(support.distances[at])
    if support.radii is None or support.sizes is None:
        return tr("Distance {distance}", distance=distance)
    radius, size = amount(support.radii[at]), int(support.sizes[at])
    return tr("Distance {distance}, radius {radius}, rows inside {size:,}", distance=distance, radius=radius, size=size)


def _most_different(support: SupportingRows) -> list[int]:
    """The attributes with the largest shares of the distance."""
    used = np.flatnonzero(support.distance_shares)
    return [int(place) for place in used[np.argsort(-support.distance_shares[used], kind="stable")[:MOST_COMPARED]]]


def _compared(why: Explanation, places: list[int], row: int) -> list[str]:
    attributes, theirs = why.policy.dataset.schema.attributes, why.policy.dataset.values[row]
    return [
        tr(
            "{value} (this case: {own})",
            value=value_words(attributes[place], theirs[place]),
            own=cell_words(attributes[place], why.values[place]),
        )
        for place in places
    ]


def _cover_words(why: Explanation, centres: list[int]) -> str:
    if not centres:
        return tr("It lies in none of the nearest rows' covers.")
    return tr(
        "It lies in the cover of row {row:,}, a ball of “{name}” rows only. That is one clue among several.",
        row=centres[0] + 1,
        name=why.loss.class_titles[why.policy.dataset.labels[centres[0]]],
    )


def _region_words(why: Explanation) -> str:
    assert why.region is not None and why.covers is not None and why.covers.radii is not None
    if why.region != BOUNDARY:
        return tr("The case lies inside covers of “{name}” only.", name=why.loss.class_titles[why.region])
    if np.count_nonzero(why.covers.distances <= why.covers.radii) > 1:
        return tr("The case lies inside covers of several classes, so it is in the boundary region.")
    return tr("The case lies in no cover, so it is in the boundary region.")
