"""How much the recommended model relies on each attribute, and which way one of them moves its estimates."""

from dataclasses import replace

import numpy as np

from tricover.arrays import Floats
from tricover.decision.actions import ActionLoss
from tricover.scoring.policy import Policy
from tricover.scoring.study_policies import final_policy
from tricover.scoring.value_grid import value_grid
from tricover.scoring.what_if import DecisionInput, with_values
from tricover.studies.results import Results
from tricover.text import quoted, tr
from tricover.views.blocks import Block, Plot, Text
from tricover.views.charts.chart import Axis, Bars, Chart, Line
from tricover.views.charts.histogram import MOST_LEVELS, level_bars

MOST_BARS = 8
MOST_LINES = 5
MOST_VALUES = 24  # of the attribute, in an effect plot
EFFECT_ROWS, EFFECT_CELLS = 200, 2_000_000


def reliance_by_column(policy: Policy) -> dict[str, float]:
    """The parts of a date are added up."""
    totals: dict[str, float] = {}
    for attribute, share in zip(policy.dataset.schema.attributes, policy.reliance.tolist(), strict=True):
        totals[attribute.column] = totals.get(attribute.column, 0.0) + share
    return totals


def share_words(share: float) -> str:
    """What is small must not read as nothing."""
    return "< 0.1%" if share < 0.001 else f"{share:.1%}"


def reliance_blocks(results: Results) -> list[Block]:
    shares = reliance_by_column(final_policy(results))
    used = sorted((name for name in shares if shares[name] > 0), key=lambda name: -shares[name])
    blocks: list[Block] = [Text(tr("What the model relies on"), "heading")]
    if not used:
        return [*blocks, Text(tr("It uses no attribute, so every case gets the same estimate."))]
    names, rest = used[:MOST_BARS][::-1], used[MOST_BARS:]
    lengths = np.array([shares[name] for name in names])
    bars = Bars("", 0, lengths, np.arange(float(len(names))), tuple(map(share_words, lengths)))
    caption = tr("Each attribute's share of what moves the estimates.")
    if rest:
        total = share_words(sum(shares[name] for name in rest))
        caption += " " + tr("The other {count:,} in use have {share} together.", count=len(rest), share=total)
    axis = Axis(tr("Reliance"), from_zero=True, is_share=True)
    blocks.append(Plot(Chart(tr("What the model relies on"), caption, axis, Axis("", tuple(names)), (bars,))))
    if unused := [name for name in shares if shares[name] == 0]:
        blocks.append(Text(tr("Not used, so changing them changes no estimate: {names}.", names=quoted(unused, 12))))
    return blocks


def mean_estimates(policy: Policy, own: DecisionInput, values: Floats) -> tuple[Floats, bool]:
    """(values, outputs): the mean over some training rows that are each given the value; and if these are actions.

    The outputs are the classes' probabilities or the prediction. A method that has neither gives its actions' shares.
    """
    given, width = policy.model.training_rows, len(policy.dataset.schema.attributes)
    count = min(len(given), int(np.clip(EFFECT_CELLS // (width * len(values)), 10, EFFECT_ROWS)))
    cases = policy.training_cases(np.random.default_rng(0).choice(given, count, replace=False))
    verdicts = policy.decide(with_values(cases, own, values), alone=True, in_full=False)
    found, actions = verdicts.probabilities, len(policy.loss.actions)
    are_actions = actions > 0 and (found is None or not policy.method.has_probabilities)
    if found is None or are_actions:
        found = np.eye(actions)[verdicts.answers] if are_actions else verdicts.answers.astype(float)
    return found.reshape(len(values), count, -1).mean(axis=1), are_actions


def effect_chart(policy: Policy, place: int) -> Chart | None:
    """For the attribute at `place`. None if training has no value of it."""
    attribute, loss = policy.dataset.schema.attributes[place], policy.loss
    own = DecisionInput(attribute, place)
    most = MOST_VALUES if attribute.is_number or attribute.settings.levels else MOST_LEVELS
    if not len(values := value_grid(attribute, own.in_training(policy), most)):
        return None
    if not attribute.is_number:
        order = {level: at for at, level in enumerate(attribute.settings.levels)}
        values = np.array(sorted(values, key=lambda value: order.get(attribute.levels[int(value)], len(order))))
    means, are_actions = mean_estimates(policy, own, values)
    names = loss.action_titles if are_actions else loss.class_titles
    shown = np.sort(np.argsort(-np.ptp(means, axis=0), kind="stable")[:MOST_LINES]).tolist()
    if not isinstance(loss, ActionLoss):
        label = f"{policy.dataset.schema.target} ({loss.unit})" if loss.unit else policy.dataset.schema.target
    elif are_actions:
        label = tr("Share of decisions")
    elif len(names) == 2:
        label, shown = tr("Risk of “{name}”", name=names[loss.costly_class]), [loss.costly_class]
    else:
        label = tr("Probability")
    title, caption = tr("The effect of “{name}”", name=attribute.name), tr("The mean estimate if all had this value.")
    estimates = Axis(label, from_zero=bool(names), is_share=bool(names))
    series = [(names[output] if len(shown) > 1 else "", output, means[:, output]) for output in shown]
    levels = () if attribute.is_number else tuple(attribute.levels[int(value)] for value in values)
    if levels and not attribute.settings.levels:
        return level_bars(title, caption, replace(estimates, from_zero=True), levels, series)
    x = np.arange(float(len(levels))) if levels else values
    lines = tuple(Line(name, colour, x, y, has_dots=True) for name, colour, y in series)
    return Chart(title, caption, Axis(attribute.name, levels), estimates, lines)
