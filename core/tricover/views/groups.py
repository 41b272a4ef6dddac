"""Results by group, and the check of protected columns: adverse impact and proxies."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from tricover.decision.actions import ActionLoss, as_action_loss
from tricover.decision.loss import LossFunction
from tricover.scoring.study_policies import final_policy
from tricover.studies.adverse_impact import adverse_impact_ratios, subgroups_below_four_fifths
from tricover.studies.intervals import Interval
from tricover.studies.proxies import proxies
from tricover.studies.results import Results
from tricover.studies.subgroups import Subgroup, SubgroupRates, favourable_action, subgroups_by
from tricover.text import quoted, tr
from tricover.views.amounts import amount_style
from tricover.views.blocks import Block, Grid, Text
from tricover.views.content import Field, Sheet, number_field, text_field
from tricover.views.measures import measure_of

MAX_ACTION_COLUMNS = 6  # with more actions, none gets a column
MAX_NAMED_PROXIES = 6


def protected_blocks(results: Results) -> list[Block]:
    """Return the recommended method's results by each protected column, with that column's proxies."""
    blocks: list[Block] = []
    for column in results.settings.protect:
        blocks += group_blocks(results, results.recommended, column)
        blocks.append(Text(_proxy_sentence(results, column)))
    return blocks


def group_blocks(results: Results, method: str, column: str) -> list[Block]:
    """Return the method's results by the column. With two classes, a protected one gets the four-fifths test."""
    groups = subgroups_by(results, method, column)
    sheet = _group_sheet(groups, column, results.loss)
    blocks: list[Block] = [Text(sheet.title, "heading")]
    if column in results.settings.protect and len(results.loss.classes) == 2:
        explanation = _ratio_explanation(results.action_loss)
        blocks.append(Text(f"{explanation} {_four_fifths_sentence(groups)}"))
        ratios = Field(tr("Ratio"), adverse_impact_ratios(groups), style=".2f", help=explanation)
        names, sizes, *figures = sheet.fields
        sheet = replace(sheet, fields=(names, sizes, ratios, *figures))
    blocks.append(Grid(sheet, f"groups {column}"))
    return blocks


def _group_sheet(groups: Sequence[Subgroup], column: str, loss: LossFunction) -> Sheet:
    fields = [
        text_field(column, [group.name for group in groups]),
        number_field(tr("Cases"), [group.n_cases for group in groups], ",.0f"),
    ]
    if loss.task == "classify":
        rates = [group.rates for group in groups if group.rates is not None]
        fields += _action_fields(rates, as_action_loss(loss))
        fields += _error_fields(rates, loss)
    stated_losses = [group.stated_loss(loss) for group in groups]
    style = amount_style(float(np.median([abs(interval.mean) for interval in stated_losses])))
    fields.append(_interval_field(measure_of(loss).heading, stated_losses, style))
    return Sheet(tr("Results by “{name}”", name=column), tuple(fields))


def _action_fields(group_rates: Sequence[SubgroupRates], loss: ActionLoss) -> list[Field]:
    if len(loss.actions) > MAX_ACTION_COLUMNS:
        return []
    fields = []
    for action, title in enumerate(loss.action_titles):
        if action == favourable_action(loss):
            fields.append(_interval_field(title, [rates.selection_rate for rates in group_rates], ".0%"))
        else:
            fields.append(number_field(title, [rates.action_rates[action] for rates in group_rates], ".0%"))
    return fields


def _error_fields(group_rates: Sequence[SubgroupRates], loss: LossFunction) -> list[Field]:
    error_rates = [rates.error_rate for rates in group_rates]
    fields = [_interval_field(tr("Error rate"), error_rates, ".0%", tr("Wrong decisions among those not deferred."))]
    if len(loss.classes) == 2:
        for label, title in enumerate(loss.class_titles):
            class_error_rates = [rates.class_error_rates[label] for rates in group_rates]
            fields.append(number_field(tr("“{name}” decided wrongly", name=title), class_error_rates, ".0%"))
    return fields


def _interval_field(name: str, intervals: Sequence[Interval | None], style: str, help: str = "") -> Field:
    cells = [_interval_text(interval, style) for interval in intervals]
    return text_field(name, cells, f"{help} {tr('In brackets, the 95% interval.')}".strip())


def _interval_text(interval: Interval | None, style: str) -> str:
    if interval is None:
        return ""
    return f"{interval.mean:z{style}} ({interval.low:z{style}} … {interval.high:z{style}})"


def _ratio_explanation(loss: ActionLoss) -> str:
    action = loss.action_titles[favourable_action(loss)]
    return tr("The ratio is a group's share of “{action}” over that of the most favoured group.", action=action)


def _four_fifths_sentence(groups: Sequence[Subgroup]) -> str:
    names = [group.name for group in subgroups_below_four_fifths(groups)]
    if not names:
        return tr("No group is below four fifths.")
    return tr("It is below four fifths for {names}.", names=quoted(names))


def _proxy_sentence(results: Results, column: str) -> str:
    """Name the column's proxies that the recommended model uses."""
    dataset = results.study.dataset
    reliance = final_policy(results).reliance
    descriptions = [
        tr(
            "“{name}” (association {strength:.2f}, reliance {reliance:.0%})",
            name=dataset.schema.attributes[index].name,
            strength=cramers_v,
            reliance=reliance[index],
        )
        for index, cramers_v in proxies(dataset, results.settings, column, results.cases).items()
        if reliance[index] > 0
    ]
    if not descriptions:
        return tr("The model never sees “{name}”, and no attribute that it uses tells much about it.", name=column)
    names = ", ".join(descriptions[:MAX_NAMED_PROXIES])
    return tr("The model never sees “{name}”, but these may stand in for it: {names}.", name=column, names=names)
