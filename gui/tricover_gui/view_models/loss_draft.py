"""The losses as the user edits them. Each edit gives new settings, in which capacities and rules follow the actions."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from tricover.arrays import Flags
from tricover.decision.actions import MAX_ACTIONS, ActionLoss, laid_out
from tricover.decision.loss import DEFER
from tricover.errors import InputError
from tricover.methods.registry import applicable_methods
from tricover.settings.study import ActionRule, Losses, Settings
from tricover.table.levels import level_key, places_among
from tricover.text import tr
from tricover.views.matrices import orders

Cells = NDArray[np.object_]  # (actions, classes): numbers and formulas


def without_decisions(settings: Settings) -> Settings:
    """For another target or task, to which nothing that was said about the old classes applies."""
    return settings.reset(Settings.keys_where(lambda setting: setting.depends_on_target))


def in_shown_order(classes: tuple[str, ...], settings: Settings) -> tuple[str, ...]:
    """That of the confusion matrix."""
    named = LossDraft.of(settings.changed(losses=None), classes).named
    return tuple(classes[at] for at in orders(named)[1])


@dataclass(frozen=True, eq=False)
class LossDraft:
    """It reads no row, and a formula in it may be faulty."""

    settings: Settings
    named: ActionLoss  # for the names and titles alone
    cells: Cells

    @classmethod
    def of(cls, settings: Settings, classes: tuple[str, ...]) -> Self:
        actions, cells = laid_out(classes, losses := settings.losses)
        can_defer, is_gain = (False, False) if losses is None else (losses.defer is not None, losses.gains)
        titles = {level_key(name): title for name, title in settings.display_names.items() if title.strip()}
        named = ActionLoss(classes, actions, np.zeros((1, *cells.shape)), can_defer, is_gain, settings.unit, titles)
        return cls(settings, named, cells)

    @property
    def losses(self) -> Losses:
        return self._losses(self.named.actions, self.cells)

    def action_of(self, name: str) -> str | None:
        """The action that a rule or a capacity means by this name or title."""
        places = [places_among([name], names)[0] for names in (self.named.actions, self.named.action_titles)]
        return next((self.named.actions[place] for place in places if place >= 0), None)

    def limit_of(self, action: str) -> float | None:
        limits = {self.action_of(name): limit for name, limit in self.settings.capacity.items()}
        budget = self.settings.review_budget
        return limits.get(action, budget if action == DEFER and budget != 1 else None)

    def with_cells(self, chosen: Flags, value: float | str) -> Settings:
        """A whole row or column stands for its mistakes."""
        is_right = np.equal.outer(np.array(self.named.actions, object), np.array(self.named.classes, object))
        cells = self.cells.copy()
        cells[mistakes if (mistakes := chosen & ~is_right).any() else chosen] = value
        if np.array_equal(cells, self.cells):
            return self.settings
        return self.settings.changed(losses=self._losses(self.named.actions, cells))

    def with_gains(self, gains: bool) -> Settings:
        """Cells that the user gave stay as they are."""
        cells = 1 - self.cells if self.settings.losses is None else self.cells
        return self.settings.changed(losses=self._losses(self.named.actions, cells).changed(gains=gains))

    def with_deferring(self, average: ActionLoss | None) -> Settings:
        """At first it costs half the cheapest mistake; a quarter if all cost the same, or it would only tie."""
        row = np.zeros(len(self.named.classes))
        if average is not None:
            right = average.matrix[average.right_actions, np.arange(len(row))]
            share = 0.5 if average.high_cost_errors.any() else 0.25
            row = (right + share * average.regrets[average.errors].min()) * (-1 if average.is_gain else 1) + 0.0
        return self.with_losses(self.losses.changed(defer=tuple(float(f"{value:.3g}") for value in row)))

    def with_new_action(self) -> Settings:
        actions, place = list(self.named.actions), self.named.defer
        if place == MAX_ACTIONS:
            return self.settings
        names = (tr("Action {number}", number=number) for number in range(place + 1, 4 * MAX_ACTIONS))
        actions.insert(place, next(name for name in names if self.action_of(name) is None))
        return self.with_losses(self._losses(tuple(actions), np.insert(self.cells, place, 0.0, axis=0)))

    def without_action(self, place: int) -> Settings:
        if place == self.named.defer:
            return self.with_losses(self.losses.changed(defer=None))
        actions = self.named.actions[:place] + self.named.actions[place + 1 :]
        return self.with_losses(self._losses(actions, np.delete(self.cells, place, axis=0)))

    def with_action_named(self, place: int, name: str) -> Settings:
        """Deferring keeps its own name in files, and gets a display name."""
        old = self.named.actions[place]
        if place == self.named.defer:
            return self.with_title(DEFER, name)
        if not name or level_key(name) == DEFER or self.action_of(name) not in (None, old):
            raise InputError(tr("Each action needs a name of its own, other than “defer”."))
        actions = tuple(name if own == old else own for own in self.named.actions)
        return self.with_losses(self._losses(actions, self.cells), {old: name})

    def with_title(self, name: str, title: str) -> Settings:
        """For a class or for deferring. An empty title takes it away."""
        if title and name in self.named.actions and self.action_of(title) not in (None, name):
            raise InputError(tr("Each action needs a name of its own, other than “defer”."))
        titles = {own: text for own, text in self.settings.display_names.items() if places_among([own], [name]) != [0]}
        return self.with_losses(self.settings.losses).changed(display_names=titles | ({name: title} if title else {}))

    def with_limit(self, action: str, limit: float | None) -> Settings:
        capacity = {name: own for name, own in self.settings.capacity.items() if self.action_of(name) != action}
        is_budget = action == DEFER and limit != 1  # as a budget, 1 would mean no limit
        if limit is not None and not is_budget:
            capacity[action] = limit
        budget = limit if is_budget and limit is not None else 1.0
        return self.settings.changed(capacity=capacity, **({"review_budget": budget} if action == DEFER else {}))

    def with_losses(self, losses: Losses | None, renamed: Mapping[str, str] | None = None) -> Settings:
        """Capacities, rules and methods that need an action which these losses lack go with it."""
        after = self.of(self.settings.changed(losses=losses), self.named.classes)

        def followed(name: str) -> str | None:
            action = self.action_of(name) or name
            return after.action_of((renamed or {}).get(action, action))

        def rules(given: tuple[ActionRule, ...]) -> tuple[ActionRule, ...]:
            return tuple(rule.changed(action=action) for rule in given if (action := followed(rule.action)))

        settings, possible = after.settings, applicable_methods(after.settings, "classify")
        return settings.changed(
            capacity={action: limit for name, limit in settings.capacity.items() if (action := followed(name))},
            current_rule=rules(settings.current_rule),
            overrides=rules(settings.overrides),
            methods=tuple(method for method in settings.methods if method in possible),
        )

    def _losses(self, actions: tuple[str, ...], cells: Cells) -> Losses:
        named = self.named
        rows: list[Any] = [tuple(row) for row in cells.tolist()]
        defer = rows.pop() if named.can_defer else None
        deciding = () if actions[: len(rows)] == named.classes else actions[: len(rows)]
        return Losses(classes=named.classes, actions=deciding, matrix=tuple(rows), defer=defer, gains=named.is_gain)
