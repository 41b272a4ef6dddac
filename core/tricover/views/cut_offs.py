"""The probabilities at which a decision between two classes changes, as real cases meet them.

A formula gives each case its own losses, and so maybe its own cut-offs. A capacity acts as a surcharge on its action,
the shadow price, which moves the cut-offs too. The cut-offs of the mean losses may therefore be those of no case at
all, and so the window and the report both quote real cases. `cut_off_words` puts them into sentences.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.actions import ActionLoss
from tricover.decision.rule import DecisionRule
from tricover.scoring.policy import Policy
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.futures import group_label

N_EXAMINED_CASES = 100  # the cut-offs of so many cases are worked out
EXAMPLE_QUANTILES = (0.1, 0.5, 0.9)
PROHIBITIVE_PRICE = 1e30  # in place of the infinite price of a capacity of 0
THRESHOLD_DECIMALS = 9  # cut-offs that agree this far differ only by rounding

Band = tuple[int, float, float]  # an action, and the probabilities of the costly class between which it is cheapest


class CaseCutOffs(NamedTuple):
    """The cut-offs of one case."""

    bands: list[Band]  # from the lowest probabilities up
    row: int  # of the table
    stake: float  # how much more its costliest mistake costs than the right action
    group: str  # whether it is of a known or a new group, if that moves the cut-offs


def example_cut_offs(results: Results, policy: Policy) -> list[CaseCutOffs]:
    """Return one entry if all cases have the same cut-offs, and else those of a few real cases that span them."""
    return _examples(results.rule, _prices_by_group(results, policy))


def unpriced_cut_offs(rule: DecisionRule) -> list[CaseCutOffs]:
    """Return the `example_cut_offs` of a rule without capacities. They are known before any study is run."""
    return _examples(rule, {"": ()})


def _examples(rule: DecisionRule, prices_by_group: Mapping[str, tuple[float, ...]]) -> list[CaseCutOffs]:
    loss = rule.action_loss
    rows = _examined_rows(rule)
    matrices = loss.cells[rows]
    stakes = _stakes(matrices, loss).tolist()

    examples = []
    for group, prices in prices_by_group.items():
        surcharges = np.zeros((len(loss.actions), 1))
        if prices:
            surcharges[list(rule.limited_actions), 0] = np.minimum(prices, PROHIBITIVE_PRICE)
        cases = [
            CaseCutOffs(loss.probability_ranges(matrix + surcharges), row, stake, group)
            for row, matrix, stake in zip(rows.tolist(), matrices, stakes, strict=True)
        ]
        examples += _spanning_examples(cases, lenient_action=int(loss.right_actions[1 - loss.costly_class]))
    if _have_same_cut_offs(examples):
        return examples[:1]
    return examples


def _examined_rows(rule: DecisionRule) -> Ints:
    """Return rows at evenly spaced quantiles of the stake. It avoids those with no stake, or with imputed costs."""
    loss = rule.action_loss
    stakes = _stakes(loss.cells, loss)
    is_typical = stakes > 0
    if loss.varies and rule.is_estimated is not None:
        is_typical &= ~rule.is_estimated
    rows = np.argsort(stakes, kind="stable")
    if is_typical.any():
        rows = rows[is_typical[rows]]
    n_examined = min(N_EXAMINED_CASES, len(rows))
    ranks = np.linspace(0, len(rows) - 1, n_examined).round().astype(int)
    return np.asarray(rows[ranks])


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
