"""The losses as the user edits them.

A draft never changes. Each of its `with_` methods returns new settings, in which the capacities and rules have
followed any action that was renamed or removed.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from tricover.arrays import Flags, Floats
from tricover.decision.actions import ActionLoss
from tricover.decision.alignment import MAX_ACTIONS, aligned_loss_matrix
from tricover.decision.loss import DEFER
from tricover.errors import InputError
from tricover.methods.registry import applicable_methods
from tricover.settings.study import ActionRule, Losses, Settings
from tricover.table.levels import level_indices, level_key
from tricover.text import tr
from tricover.views.matrices import display_orders

Cells = NDArray[np.object_]  # Numbers and formulas, of shape (n_actions, n_classes).

# Deferring starts at a share of the cheapest mistake's regret. If all mistakes cost the same, half of that would at
# best tie with deciding between two classes, and nothing would ever be deferred.
DEFER_SHARE = 0.5
DEFER_SHARE_FOR_EQUAL_COSTS = 0.25
NO_REVIEW_LIMIT = 1.0  # The review budget is a share of the cases, so a budget of 1 allows them all.


def without_decisions(settings: Settings) -> Settings:
    """Reset every setting that refers to the target's classes, as a change of the target or the task requires."""
    settings = settings.with_columns(list(settings.columns), monotone_toward=None)
    return settings.reset(Settings.keys_where(lambda setting: setting.depends_on_target))


def in_shown_order(classes: tuple[str, ...], settings: Settings) -> tuple[str, ...]:
    """Return the classes in the order in which the confusion matrix shows them."""
    default_draft = LossDraft.of(settings.changed(losses=None), classes)
    _action_order, class_order = display_orders(default_draft.named)
    return tuple(classes[index] for index in class_order)


@dataclass(frozen=True, eq=False)
class LossDraft:
    """The loss matrix as it was typed. A draft reads no rows, so a formula in it may still be faulty."""

    settings: Settings
    named: ActionLoss  # It has the names and titles of the actions and classes, but all its losses are zero.
    cells: Cells

    @classmethod
    def of(cls, settings: Settings, classes: tuple[str, ...]) -> Self:
        """Lay out the settings' losses in the order of `classes`. Raise an InputError if they are for others."""
        losses = settings.losses
        actions, cells = aligned_loss_matrix(classes, losses)
        named = ActionLoss(
            classes=classes,
            actions=actions,
            cells=np.zeros((1, *cells.shape)),
            can_defer=losses is not None and losses.defer is not None,
            is_gain=losses is not None and losses.gains,
            unit=settings.unit,
            titles={level_key(name): title for name, title in settings.display_names.items() if title.strip()},
        )
        return cls(settings, named, cells)

    @property
    def losses(self) -> Losses:
        """The draft as a setting, which is complete even where the settings leave the losses at their default."""
        return self._as_losses(self.named.actions, self.cells)

    @property
    def has_placeholders(self) -> bool:
        """Whether the cells are still those of the zero-one loss, whatever the actions have been named."""
        return np.array_equal(self.cells[: self.named.defer], self._placeholders)

    @property
    def leftover_placeholders(self) -> list[list[int]]:
        """The action and class of each 1 left among real amounts. In a bare ratio, such as 5 to 1, it is meant."""
        has_gain_or_formula = any(isinstance(cell, str) or cell < 0 for cell in self.cells.ravel().tolist())
        if not self.named.unit and not has_gain_or_formula:
            return []
        n_rows = min(self.named.defer, len(self.named.classes))
        was_one = self._placeholders[:n_rows] == 1
        return list(np.argwhere(was_one & (self.cells[:n_rows] == 1)).tolist())

    @property
    def _placeholders(self) -> Floats:
        """The cells (n_classes, n_classes) that a new grid starts with."""
        correct_cells = np.eye(len(self.named.classes))
        return correct_cells if self.named.is_gain else 1 - correct_cells

    @property
    def has_limit(self) -> bool:
        """Whether any action has a capacity. The review budget counts as one."""
        return any(self.limit_of(action) is not None for action in self.named.actions)

    def action_of(self, name: str) -> str | None:
        """Return the action that a rule or a capacity means by this name or title, or None if there is none."""
        index = self.named.action_indices([name])[0]
        return self.named.actions[index] if index >= 0 else None

    def limit_of(self, action: str) -> float | None:
        """Return the action's capacity as a share or a count, or None if it has no limit."""
        limits = {self.action_of(name): limit for name, limit in self.settings.capacity.items()}
        if action in limits:
            return limits[action]
        if action == DEFER and self.settings.review_budget != NO_REVIEW_LIMIT:
            return self.settings.review_budget
        return None

    def with_cells(self, cell_mask: Flags, value: float | str) -> Settings:
        """Set the cells in the mask, which has the shape (n_actions, n_classes).

        The cells of correct decisions are left out if the mask has others, so a whole row stands for its mistakes.
        """
        is_correct = np.equal.outer(np.array(self.named.actions, object), np.array(self.named.classes, object))
        selected_mistakes = cell_mask & ~is_correct
        cells = self.cells.copy()
        if selected_mistakes.any():
            cells[selected_mistakes] = value
        else:
            cells[cell_mask] = value
        if np.array_equal(cells, self.cells):
            return self.settings
        return self.settings.changed(losses=self._as_losses(self.named.actions, cells))

    def with_gains(self, gains: bool) -> Settings:
        """Read the cells as gains or as losses. Typed cells stay, and placeholders are converted."""
        cells = self.cells
        has_formula = any(isinstance(cell, str) for cell in cells.flat)
        if self.has_placeholders and not has_formula and gains != self.named.is_gain:
            cells = 1 - cells
        losses = self._as_losses(self.named.actions, cells)
        return self.settings.changed(losses=losses.changed(gains=gains))

    def with_deferring(self, loss: ActionLoss | None) -> Settings:
        """Allow deferring, at a first cost that suits `loss`. That is None if the formulas cannot be evaluated."""
        defer_cells = (0.0,) * len(self.named.classes) if loss is None else _initial_defer_cells(loss)
        return self.with_losses(self.losses.changed(defer=defer_cells))

    def with_new_action(self) -> Settings:
        """Add an action that costs nothing, after the others but before deferring."""
        new_index = self.named.defer
        if new_index == MAX_ACTIONS:
            return self.settings
        actions = list(self.named.actions)
        actions.insert(new_index, self._unused_action_name(first_number=new_index + 1))
        cells = np.insert(self.cells, new_index, 0.0, axis=0)
        return self.with_losses(self._as_losses(tuple(actions), cells))

    def without_action(self, action_index: int) -> Settings:
        if action_index == self.named.defer:
            return self._without_deferring()
        actions = list(self.named.actions)
        del actions[action_index]
        cells = np.delete(self.cells, action_index, axis=0)
        return self.with_losses(self._as_losses(tuple(actions), cells))

    def with_action_named(self, action_index: int, new_name: str) -> Settings:
        """Rename an action other than deferring, which keeps its name in files and can only get a title."""
        old_name = self.named.actions[action_index]
        if not new_name or level_key(new_name) == DEFER or self._names_other_action(new_name, old_name):
            raise _name_clash_error()
        actions = list(self.named.actions)
        actions[action_index] = new_name
        return self.with_losses(self._as_losses(tuple(actions), self.cells), renamed={old_name: new_name})

    def with_title(self, name: str, title: str) -> Settings:
        """Set the display name of a class or of deferring. An empty title removes it."""
        if title and name in self.named.actions and self._names_other_action(title, name):
            raise _name_clash_error()
        titles = {}
        for other_name, other_title in self.settings.display_names.items():
            is_same_name = level_indices([other_name], [name])[0] >= 0
            if not is_same_name:
                titles[other_name] = other_title
        if title:
            titles[name] = title
        # A rule may name an action by its old title, so the rules are first rewritten with the actions' own names.
        settings = self.with_losses(self.settings.losses)
        return settings.changed(display_names=titles)

    def with_limit(self, action: str, limit: float | None) -> Settings:
        """Set the action's capacity, or remove it if `limit` is None. That of deferring is the review budget."""
        capacities = {name: value for name, value in self.settings.capacity.items() if self.action_of(name) != action}
        review_budget = NO_REVIEW_LIMIT if action == DEFER else self.settings.review_budget
        if limit is not None:
            # A limit of one case cannot be the budget, where 1 means no limit.
            if action == DEFER and limit != NO_REVIEW_LIMIT:
                review_budget = limit
            else:
                capacities[action] = limit
        return self.settings.changed(capacity=capacities, review_budget=review_budget)

    def with_losses(self, losses: Losses | None, renamed: Mapping[str, str] | None = None) -> Settings:
        """Replace the losses, and remove the capacities, rules and methods that need an action which they lack.

        `renamed` gives the new name of each action that has only been renamed.
        """
        new_names = renamed or {}
        settings = self.settings.changed(losses=losses)
        new_draft = self.of(settings, self.named.classes)

        def successor_of(name: str) -> str | None:
            old_action = self.action_of(name) or name
            return new_draft.action_of(new_names.get(old_action, old_action))

        possible_methods = applicable_methods(settings, "classify")
        favourable_action = settings.favourable_action
        return settings.changed(
            favourable_action=None if favourable_action is None else successor_of(favourable_action),
            capacity=_surviving_capacities(settings.capacity, successor_of),
            current_rule=_surviving_rules(settings.current_rule, successor_of),
            overrides=_surviving_rules(settings.overrides, successor_of),
            methods=tuple(method for method in settings.methods if method in possible_methods),
        )

    def _without_deferring(self) -> Settings:
        """Its display name goes too, so that another action is free to take it."""
        settings = self.with_losses(self.losses.changed(defer=None))
        titles = {name: title for name, title in settings.display_names.items() if level_key(name) != DEFER}
        return settings.changed(display_names=titles)

    def _names_other_action(self, name: str, action: str) -> bool:
        return self.action_of(name) not in (None, action)

    def _unused_action_name(self, first_number: int) -> str:
        number = first_number
        while self.action_of(tr("Action {number}", number=number)) is not None:
            number += 1
        return tr("Action {number}", number=number)

    def _as_losses(self, actions: tuple[str, ...], cells: Cells) -> Losses:
        """Return the setting for these actions and cells. If deferring is allowed, it comes last in both."""
        rows: list[Any] = [tuple(row) for row in cells.tolist()]
        defer_row = rows.pop() if self.named.can_defer else None
        deciding_actions = actions[: len(rows)]
        if deciding_actions == self.named.classes:
            deciding_actions = ()  # Actions that are simply the classes are not listed.
        return Losses(
            classes=self.named.classes,
            actions=deciding_actions,
            matrix=tuple(rows),
            defer=defer_row,
            gains=self.named.is_gain,
        )


def _name_clash_error() -> InputError:
    return InputError(tr("Give each action a name of its own. The name “defer” is reserved for review."))


def _initial_defer_cells(loss: ActionLoss) -> tuple[float, ...]:
    """Return, for each class, the loss of the correct action plus a share of the cheapest mistake's regret."""
    correct_losses = loss.matrix[loss.right_actions, np.arange(len(loss.classes))]
    smallest_regret = loss.regrets[loss.is_error].min()
    share = DEFER_SHARE if loss.is_high_cost_error.any() else DEFER_SHARE_FOR_EQUAL_COSTS
    cells = correct_losses + share * smallest_regret
    if loss.is_gain:
        cells = -cells
    cells = cells + 0.0  # This turns -0.0 into 0.0.
    return tuple(float(f"{cell:.3g}") for cell in cells)


def _surviving_capacities(
    capacities: Mapping[str, float], successor_of: Callable[[str], str | None]
) -> dict[str, float]:
    surviving = {}
    for name, limit in capacities.items():
        action = successor_of(name)
        if action:
            surviving[action] = limit
    return surviving


def _surviving_rules(rules: Sequence[ActionRule], successor_of: Callable[[str], str | None]) -> tuple[ActionRule, ...]:
    surviving = []
    for rule in rules:
        action = successor_of(rule.action)
        if action:
            surviving.append(rule.changed(action=action))
    return tuple(surviving)
