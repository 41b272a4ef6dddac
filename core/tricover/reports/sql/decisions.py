"""From probabilities and losses to an action, as `DecisionRule` decides a case that comes alone."""

from collections.abc import Sequence

import numpy as np

from tricover.decision.expected_loss import TIE_TOLERANCE, loss_table
from tricover.decision.rule import MUST_ACT_BONUS, DecisionRule
from tricover.reports.sql.losses import LossCells
from tricover.reports.sql.query import Query
from tricover.reports.sql.syntax import (
    Sql,
    all_of,
    as_float,
    case_when,
    greatest,
    is_among,
    least,
    literal,
    quoted_text,
)
from tricover.scoring.policy import Policy

VELTKAMP_FACTOR = 2**29 + 1  # splits a 64-bit float after the 24 bits that a 32-bit float has

Branches = list[tuple[Sql, Sql]]  # of a CASE: a condition, and the name of an action


def claimed_actions(rule: DecisionRule, overriding_action: str | None, kept_action: str | None) -> Branches:
    """Return the claims, strongest first. None is served if its action's capacity is 0."""
    actions = rule.loss.actions
    open_actions = [quoted_text(name) for action, name in enumerate(actions) if rule.capacities.get(action) != 0]
    branches = []
    for claimed_action in (overriding_action, kept_action):
        if claimed_action is not None:
            branches.append((is_among(claimed_action, open_actions), claimed_action))
    if kept_action is not None and rule.loss.can_defer and rule.capacities[rule.loss.defer] != 0:
        branches.append((f"{kept_action} IS NOT NULL", quoted_text(actions[rule.loss.defer])))
    return branches


class BayesDecision:
    """Defines each action's expected loss in a query, and chooses among the actions."""

    def __init__(self, query: Query, policy: Policy, proba: Sequence[str], cells: LossCells) -> None:
        self._query = query
        self._rule = policy.average_rule
        self._cells = cells
        self._actions = self._rule.loss.actions
        self._table = loss_table(self._rule.action_loss, policy.model.class_ranks, self._rule.limited_actions)

        self._expected = []
        for name, row in zip(self._actions, cells, strict=True):
            terms = [f"{class_proba} * {cell}" for class_proba, cell in zip(proba, row, strict=True) if cell != "0"]
            self._expected.append(query.define_sum(name, "expected_loss", terms or [as_float("0")]))
        self._unlimited_actions: list[int] = np.flatnonzero(self._table.is_unlimited).tolist()
        unlimited_losses = [self._expected[action] for action in self._unlimited_actions]
        self._least = query.define("least", "expected_loss", least(unlimited_losses))
        self._slack = f"({literal(self._table.tolerance)} + {literal(TIE_TOLERANCE)} * ABS({self._least}))"

    def limited_actions(self) -> Branches:
        """Return the choice of the limited action that saves most beyond its price, if any saves more than that."""
        rule = self._rule
        open_actions = [action for action, capacity in rule.capacities.items() if capacity != 0]
        net_savings = [self._net_saving(action) for action in open_actions]
        branches = []
        for position, action in enumerate(open_actions):
            net_saving = net_savings[position]
            is_largest = [f"{net_saving} >= {later}" for later in net_savings[position + 1 :]]
            branches.append((all_of([f"{net_saving} > 0", *is_largest]), quoted_text(self._actions[action])))
        return branches

    def _net_saving(self, action: int) -> str:
        rule = self._rule
        name = self._actions[action]
        difference = f"{self._least} - {self._expected[action]}"
        saving = case_when([(f"ABS({difference}) > {self._slack}", difference)], otherwise="0")
        saving = self._query.define(name, "saving", saving)
        if not rule.has_capacity:
            return saving

        # The price is some held-out case's saving as a 32-bit float. A new case with the same points must tie with it.
        scaled = f"{saving} * {VELTKAMP_FACTOR}"
        net_saving = f"{scaled} - ({scaled} - {saving})"
        if len(rule.capacities) == len(self._actions):
            net_saving += f" + {literal(MUST_ACT_BONUS * (rule.loss.widest_gap or 1.0))}"
        price = rule.prices[rule.limited_actions.index(action)]
        return self._query.define(name, "net_saving", f"{net_saving} - {literal(price)}")

    def best_unlimited_action(self) -> Sql:
        """Of tied actions the winner has the smallest worst loss, and then the largest class in training."""
        actions = sorted(self._unlimited_actions, key=lambda action: self._table.action_ranks[action])
        is_least = {action: f"{self._expected[action]} <= {self._least} + {self._slack}" for action in actions}
        has_formulas = any(cell[0].isalpha() for row in self._cells for cell in row)  # names, and not numbers
        if not has_formulas:
            actions.sort(key=lambda action: self._table.worst_losses[0, action])

        branches = []
        for position, action in enumerate(actions[:-1]):
            conditions = [is_least[action]]
            if has_formulas:
                for later in actions[position + 1 :]:
                    conditions.append(f"NOT ({is_least[later]} AND {self._worst(later)} < {self._worst(action)})")
            branches.append((all_of(conditions), quoted_text(self._actions[action])))
        return case_when(branches, otherwise=quoted_text(self._actions[actions[-1]]))

    def _worst(self, action: int) -> str:
        return self._query.define(self._actions[action], "worst_loss", as_float(greatest(self._cells[action])))
