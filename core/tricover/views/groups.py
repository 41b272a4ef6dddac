"""Results by group, the check of protected columns, and the ranking figures that analysts expect."""

from collections.abc import Sequence

import numpy as np

from tricover.decision.actions import ActionLoss
from tricover.decision.figures import Tally
from tricover.scoring.study_policies import final_policy
from tricover.studies.groups import Group, favour_ratios, favourable_action, groups_by, stand_ins
from tricover.studies.intervals import Interval
from tricover.studies.ranking import TENTHS, auc, gains, precision_and_recall
from tricover.studies.results import Results
from tricover.text import quoted, tr
from tricover.views.amounts import amount_style
from tricover.views.blocks import Block, Grid, Text
from tricover.views.content import Field, Sheet, number_field, text_field

FOUR_FIFTHS = 0.8
MOST_ACTIONS = 6


def _with_interval(name: str, intervals: Sequence[Interval | None], style: str, help: str = "") -> Field:
    cells = [
        "" if own is None else f"{own.mean:z{style}} ({own.low:z{style}} … {own.high:z{style}})" for own in intervals
    ]
    return text_field(name, cells, f"{help} {tr('In brackets, the 95% interval.')}".strip())


def group_sheet(results: Results, groups: list[Group], column: str) -> Sheet:
    loss = results.loss
    fields = [
        text_field(column, [group.name for group in groups]),
        number_field(tr("Cases"), [len(group.cases) for group in groups], ",.0f"),
    ]
    amounts, name = [group.loss for group in groups], tr("Loss per case")
    if not isinstance(loss, ActionLoss):
        amounts, name = (
            [Interval(own.mean**0.5, max(own.low, 0) ** 0.5, own.high**0.5) for own in amounts],
            tr("Typical error"),
        )
    else:
        if loss.is_gain:
            amounts, name = [Interval(-own.mean, -own.high, -own.low) for own in amounts], tr("Gain per case")
        fields += _action_fields(loss, groups)
    style = amount_style(float(np.median([abs(own.mean) for own in amounts])))
    return Sheet(
        tr("Results by “{name}”", name=column),
        (*fields, _with_interval(f"{name} ({loss.unit})" if loss.unit else name, amounts, style)),
    )


def _action_fields(loss: ActionLoss, groups: list[Group]) -> list[Field]:
    favourable, fields = favourable_action(loss), []
    for action, title in enumerate(loss.action_titles if len(loss.actions) <= MOST_ACTIONS else ()):
        if action == favourable:
            fields.append(_with_interval(title, [group.favoured for group in groups], ".0%"))
        else:
            fields.append(number_field(title, [group.shares[action] for group in groups], ".0%"))
    about = tr("Wrong decisions among those not deferred.")
    fields.append(_with_interval(tr("Error rate"), [group.errors for group in groups], ".0%", about))
    confusions = [group.figures.confusion for group in groups if isinstance(group.figures, Tally)]
    for label, title in enumerate(loss.class_titles if len(loss.classes) == 2 else ()):
        wrong = [own[loss.errors[:, label], label].sum() / (own[:, label].sum() or np.nan) for own in confusions]
        fields.append(number_field(tr("“{name}” decided wrongly", name=title), wrong, ".0%"))
    return fields


def group_blocks(results: Results, method: str, column: str) -> list[Block]:
    groups, loss = groups_by(results, method, column), results.loss
    sheet = group_sheet(results, groups, column)
    if column not in results.settings.protect or not isinstance(loss, ActionLoss) or len(loss.classes) != 2:
        return [Text(sheet.title, "heading"), Grid(sheet, f"groups {column}")]
    ratios = favour_ratios(groups)
    about = tr(
        "The ratio is a group's share of “{action}” over that of the most favoured group.",
        action=loss.action_titles[favourable_action(loss)],
    )
    low = [group.name for group, ratio in zip(groups, ratios, strict=True) if ratio < FOUR_FIFTHS]
    said = (
        tr("It is below four fifths for {names}.", names=quoted(low)) if low else tr("No group is below four fifths.")
    )
    fields = (*sheet.fields[:2], Field(tr("Ratio"), ratios, style=".2f", help=about), *sheet.fields[2:])
    return [Text(sheet.title, "heading"), Text(f"{about} {said}"), Grid(Sheet(sheet.title, fields), f"groups {column}")]


def protected_blocks(results: Results) -> list[Block]:
    """For the recommended method."""
    blocks: list[Block] = []
    for column in results.settings.protect:
        blocks += [*group_blocks(results, results.recommended, column), Text(_stand_in_sentence(results, column))]
    return blocks


def _stand_in_sentence(results: Results, column: str) -> str:
    attributes, reliance = results.study.dataset.schema.attributes, final_policy(results).reliance
    named = [
        tr(
            "“{name}” (association {strength:.2f}, reliance {reliance:.0%})",
            name=attributes[at].name,
            strength=own,
            reliance=reliance[at],
        )
        for at, own in stand_ins(results, column).items()
        if reliance[at] > 0
    ]
    if not named:
        return tr("The model never sees “{name}”, and no attribute that it uses tells much about it.", name=column)
    return tr(
        "The model never sees “{name}”, but these may stand in for it: {names}.",
        name=column,
        names=", ".join(named[:6]),
    )


def ranking_blocks(results: Results, method: str) -> list[Block]:
    if not isinstance(loss := results.loss, ActionLoss):
        return []
    precision, recall = precision_and_recall(results, method)
    fields = (
        text_field(tr("Class"), loss.class_titles),
        Field(
            tr("Precision"),
            precision,
            style=".1%",
            help=tr("Of the cases treated as this class, the share that was it."),
        ),
        Field(tr("Recall"), recall, style=".1%", help=tr("Of the cases of this class, the share that was treated so.")),
    )
    title = tr("Precision and recall")
    blocks: list[Block] = [Text(title, "heading"), Grid(Sheet(title, fields), "precision")]
    if (area := auc(results, method)) is None or (found := gains(results, method)) is None:
        return blocks
    name, (rates, caught) = loss.class_titles[loss.costly_class], found
    reached = np.arange(1, TENTHS + 1) / TENTHS
    columns = (
        Field(tr("Riskiest cases"), reached, style=".0%"),
        Field(tr("“{name}” in this tenth", name=name), rates, style=".1%"),
        Field(tr("“{name}” caught so far", name=name), caught, style=".1%", is_share=True),
        Field(tr("Lift"), caught / reached, style=".2f", help=tr("How many times as many as picking at random.")),
    )
    said = tr("The AUC is {area:.3f}, where 0.5 is guessing and 1 a perfect ranking.", area=area)
    return [*blocks, Text(tr("Gains"), "heading"), Text(said), Grid(Sheet(tr("Gains"), columns), "gains")]
