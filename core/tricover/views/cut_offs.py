"""The probabilities at which a decision between two classes changes, as real cases meet them.

A formula gives each case its own losses, and so maybe its own cut-offs. A capacity acts as a surcharge on its action,
the shadow price, which moves the cut-offs too.
"""

from collections.abc import Container
from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.actions import ActionLoss
from tricover.decision.columns import numbers_in
from tricover.decision.costs import cell_costs
from tricover.decision.stated_losses import formula_columns
from tricover.features.labels import column_label
from tricover.scoring.policy import Policy
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.blocks import Block, Grid, Text
from tricover.views.content import Field, Sheet, amount_field, text_field
from tricover.views.costs import cost_title
from tricover.views.futures import group_label
from tricover.views.losses import Band
from tricover.views.measures import measure_of

N_EXAMINED_CASES = 100  # the cut-offs of so many cases are worked out
EXAMPLE_QUANTILES = (0.1, 0.5, 0.9)
MAX_SHOWN_COSTS = 3
PROHIBITIVE_PRICE = 1e30  # in place of the infinite price of a capacity of 0
THRESHOLD_DECIMALS = 9  # cut-offs that agree this far differ only by rounding


class CaseCutOffs(NamedTuple):
    """The cut-offs of one case."""

    bands: list[Band]  # from the lowest probabilities up
    row: int  # of the table
    stake: float  # how much more its costliest mistake costs than the right action
    group: str  # whether it is of a known or a new group, if that moves the cut-offs


def example_cut_offs(results: Results, policy: Policy) -> list[CaseCutOffs]:
    """Return one entry if all cases have the same cut-offs, and else those of a few tested cases that span them."""
    loss = results.rule.action_loss
    rows = _examined_rows(results)
    matrices = loss.cells[rows]
    stakes = _stakes(matrices, loss).tolist()

    examples = []
    for group, prices in _prices_by_group(results, policy).items():
        surcharges = np.zeros((len(loss.actions), 1))
        if prices:
            surcharges[list(results.rule.limited_actions), 0] = np.minimum(prices, PROHIBITIVE_PRICE)
        cases = [
            CaseCutOffs(loss.probability_ranges(matrix + surcharges), row, stake, group)
            for row, matrix, stake in zip(rows.tolist(), matrices, stakes, strict=True)
        ]
        examples += _spanning_examples(cases, lenient_action=int(loss.right_actions[1 - loss.costly_class]))
    if _have_same_cut_offs(examples):
        return examples[:1]
    return examples


def _examined_rows(results: Results) -> Ints:
    """Return a sample of the rows. It avoids those with nothing at stake, and those whose costs were filled in."""
    loss = results.rule.action_loss
    if not loss.varies:
        return np.zeros(1, int)  # one row stands for all
    rows = results.cases[results.sampled_cases(N_EXAMINED_CASES)]
    is_typical = _stakes(loss.cells[rows], loss) > 0
    if results.rule.is_estimated is not None:
        is_typical &= ~results.rule.is_estimated[rows]
    return rows[is_typical] if is_typical.any() else rows


def _stakes(matrices: Floats, loss: ActionLoss) -> Floats:
    """Return the largest regret (cases,) of a deciding action, from `matrices` (cases, actions, classes)."""
    return np.asarray(np.ptp(matrices[:, : loss.defer], axis=1).max(axis=1))


def _prices_by_group(results: Results, policy: Policy) -> dict[str, tuple[float, ...]]:
    if policy.known_groups is None or policy.new_groups is None or not policy.prices:
        return {"": policy.prices}
    name = group_label(results)
    return {
        tr("A known “{name}”", name=name): policy.known_groups.prices,
        tr("A new “{name}”", name=name): policy.new_groups.prices,
    }


def _spanning_examples(cases: list[CaseCutOffs], lenient_action: int) -> list[CaseCutOffs]:
    """Return the cases at EXAMPLE_QUANTILES of the cut-off up to which they get the action for the cheaper class.

    If those are alike though others differ, one of them stands beside an unusual case.
    """
    if _have_same_cut_offs(cases):
        return cases[:1]
    ordered = sorted(cases, key=lambda case: (-dict(_rounded_bands(case)).get(lenient_action, 0), case.stake))
    examples = [ordered[int(quantile * len(ordered))] for quantile in EXAMPLE_QUANTILES]
    if _have_same_cut_offs(examples):
        unusual = next(case for case in ordered if not _have_same_cut_offs([case, examples[0]]))
        return [examples[1], unusual]
    return examples


def _rounded_bands(case: CaseCutOffs) -> tuple[tuple[int, float], ...]:
    return tuple((action, round(high, THRESHOLD_DECIMALS)) for action, _, high in case.bands)


def _have_same_cut_offs(cases: list[CaseCutOffs]) -> bool:
    return len({_rounded_bands(case) for case in cases}) == 1


# In words


def cut_off_sentences(loss: ActionLoss, bands: list[Band]) -> list[str]:
    """Return a sentence for each action of a case. They follow one that names the probability."""
    sentences = []
    for action, low, high in bands:
        values = {"action": loss.action_titles[action], "low": _percentage(low), "high": _percentage(high)}
        if low == 0 and high == 1:
            sentences.append(tr("Whatever that probability is, the case gets “{action}”.", **values))
        elif low == 0:
            sentences.append(tr("Below {high}, the case gets “{action}”.", **values))
        elif high == 1:
            sentences.append(tr("Above {low}, it gets “{action}”.", **values))
        else:
            sentences.append(tr("From {low} to {high}, it gets “{action}”.", **values))
    return sentences


def cut_off_table(results: Results, examples: list[CaseCutOffs], shown_names: Container[str]) -> list[Block]:
    """Return an introduction, and a table of the probabilities at which each of the `examples` gets each action."""
    loss = results.action_loss
    fields: list[Field] = []
    if examples[0].group:
        fields.append(text_field(tr("Case"), [example.group for example in examples]))
    if loss.varies:
        fields += _stake_fields(results, examples, shown_names)
    for action in _actions_by_rising_probability(loss, examples):
        cells = [_range_text(example.bands, action) for example in examples]
        fields.append(text_field(loss.action_titles[action], cells))

    name = loss.class_titles[loss.costly_class]
    if loss.varies:
        introduction = tr(
            "Each case has its own costs, and so its own cut-offs. For example, these real cases get each action at "
            "these probabilities of “{name}”:",
            name=name,
        )
    else:
        introduction = tr("A case gets each action at these probabilities of “{name}”:", name=name)
    return [Text(introduction), Grid(Sheet(tr("Cut-offs"), tuple(fields)), "cut-offs")]


def _stake_fields(results: Results, examples: list[CaseCutOffs], shown_names: Container[str]) -> list[Field]:
    """Return the one column that the formulas read, if a report may show it, or else the costs that vary most.

    Those are rounded, so that they give away no cell of a column that a report may not show.
    """
    table = results.study.table
    rows = np.array([example.row for example in examples])
    name, *other_names = set(formula_columns(table, results.settings))
    if not other_names and name in shown_names:
        return [amount_field(column_label(results.settings, name), numbers_in(table.column(name).take(rows)))]

    loss = results.rule.action_loss
    measure = measure_of(loss)
    amounts = measure.shown(loss.cells[rows])
    spreads = np.ptp(amounts, axis=0)
    costs = sorted(cell_costs(spreads > 0), key=lambda cost: -spreads[cost.cells].sum())
    fields = []
    for cost in costs[:MAX_SHOWN_COSTS]:
        heading = measure.headed(tr("{cost}: about", cost=cost_title(loss, cost)))
        rounded = [float(f"{amount:.2g}") for amount in amounts[:, cost.action, cost.true_class]]
        fields.append(amount_field(heading, rounded))
    return fields


def _actions_by_rising_probability(loss: ActionLoss, examples: list[CaseCutOffs]) -> list[int]:
    """The more an action's loss grows with the probability, the lower the probabilities at which it is chosen."""
    slopes = loss.matrix[:, loss.costly_class] - loss.matrix[:, 1 - loss.costly_class]
    actions = {action for example in examples for action, _, _ in example.bands}
    return sorted(actions, key=lambda action: -slopes[action])


def _range_text(bands: list[Band], action: int) -> str:
    ranges = {band_action: (low, high) for band_action, low, high in bands}
    if action not in ranges:
        return tr("never")
    low, high = ranges[action]
    if low == 0 and high == 1:
        return tr("always")
    if low == 0:
        return tr("below {high}", high=_percentage(high))
    if high == 1:
        return tr("above {low}", low=_percentage(low))
    return tr("{low} to {high}", low=_percentage(low), high=_percentage(high))


def _percentage(probability: float) -> str:
    """Return three significant digits, and more where a probability would otherwise read as 100%."""
    digits = 3 if probability < 0.999 else 6
    return np.format_float_positional(100 * probability, digits, fractional=False, trim="-") + "%"
