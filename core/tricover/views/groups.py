"""The table of a method's results in each group of a column."""

from collections.abc import Sequence

import numpy as np

from tricover.decision.loss import LossFunction
from tricover.features.labels import column_label
from tricover.studies.intervals import Interval
from tricover.studies.results import Results
from tricover.studies.subgroups import Subgroup, SubgroupRates, subgroups_by
from tricover.text import tr
from tricover.views.amounts import amount_style
from tricover.views.blocks import Block, Grid, Text
from tricover.views.content import Field, Sheet, number_field, text_field
from tricover.views.measures import Measure, study_measure


def group_blocks(results: Results, method: str, column: str, min_cases: int = 0) -> list[Block]:
    """Return the method's results by the column, in its groups of at least `min_cases` cases."""
    all_groups = subgroups_by(results, method, column)
    groups = [group for group in all_groups if group.n_cases >= min_cases]
    if not groups:
        return []
    sheet = _group_sheet(groups, column_label(results.settings, column), results.loss, study_measure(results))
    blocks: list[Block] = [Text(sheet.title, "heading"), Grid(sheet, f"groups {column}")]
    if len(groups) < len(all_groups):
        blocks.append(Text(tr("Groups of fewer than {count} cases are not listed.", count=min_cases), "note"))
    return blocks


def _group_sheet(groups: Sequence[Subgroup], label: str, loss: LossFunction, measure: Measure) -> Sheet:
    fields = [
        text_field(label, [group.name for group in groups]),
        number_field(tr("Cases"), [group.n_cases for group in groups], ",.0f"),
    ]
    if loss.task == "classify":
        rates = [group.rates for group in groups if group.rates is not None]
        fields += _action_fields(rates, loss)
        fields += _error_fields(rates, loss)
    shown_losses = [measure.interval(group.loss) for group in groups]
    style = amount_style(float(np.median([abs(interval.mean) for interval in shown_losses])))
    fields.append(_interval_field(measure.heading, shown_losses, style))
    return Sheet(tr("Results by “{name}”", name=label), tuple(fields))


def _action_fields(group_rates: Sequence[SubgroupRates], loss: LossFunction) -> list[Field]:
    fields = []
    for action in range(len(group_rates[0].action_rates)):
        intervals = [rates.action_rates[action] for rates in group_rates]
        fields.append(_interval_field(loss.action_titles[action], intervals, ".0%"))
    return fields


def _error_fields(group_rates: Sequence[SubgroupRates], loss: LossFunction) -> list[Field]:
    error_rates = [rates.error_rate for rates in group_rates]
    error_help = tr("The share of wrong decisions among the cases that did not go to review.")
    fields = [_interval_field(tr("Error rate"), error_rates, ".0%", error_help)]
    if len(loss.classes) == 2:
        for label, title in enumerate(loss.class_titles):
            class_error_rates = [rates.class_error_rates[label] for rates in group_rates]
            fields.append(number_field(tr("“{name}” decided wrongly", name=title), class_error_rates, ".0%"))
    return fields


def _interval_field(name: str, intervals: Sequence[Interval | None], style: str, help: str = "") -> Field:
    cells = [_interval_text(interval, style) for interval in intervals]
    return text_field(name, cells, f"{help} {tr('The 95% interval is in brackets.')}".strip())


def _interval_text(interval: Interval | None, style: str) -> str:
    if interval is None:
        return ""
    return f"{interval.mean:z{style}} ({interval.low:z{style}} … {interval.high:z{style}})"
