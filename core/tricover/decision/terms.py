"""All that the user said about deciding, for some cases: losses, capacities, overrides and class shares."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.decision.capacity import allot, at_prices, prices_for
from tricover.decision.choices import Choices
from tricover.decision.loss import Answers, Loss
from tricover.errors import InputError
from tricover.text import tr

FREE = -1  # in place of an action, where no override applies


@dataclass(frozen=True, eq=False)
class Terms:
    loss: Loss
    limits: dict[int, float] = field(default_factory=dict)  # by action: a share, a count, or infinity for deferring
    by_threshold: bool = False  # a limit is rounded down, and equal cases are treated alike
    defers_far: bool = False
    shares: Floats | None = None  # of the classes, in use
    constant: float = 0.0  # the baseline's answer
    file_cases: int = 0  # where the cases are a part of a file, such as a fold: how many that has
    # Each of the rest has an entry for each case.
    forced: Ints | None = None  # by the overrides
    current: Ints | None = None  # today's decisions
    estimated: Flags | None = None  # a formula had no value, so it took its training median
    places: Ints | None = None  # in that file
    sizes: Floats | None = None  # how many cases each stands for at the class shares in use
    lots: Ints | None = None  # of two equal cases, that with the smaller goes first

    def for_cases(self, rows: Ints | None) -> Self:
        """With None, for cases of which nothing is known."""
        each = {name: getattr(self, name) for name in ("forced", "current", "estimated", "places", "sizes", "lots")}
        taken: dict[str, Any] = {name: None if rows is None or own is None else own[rows] for name, own in each.items()}
        return replace(self, loss=self.loss.for_cases(rows), **taken)

    @property
    def limited(self) -> tuple[int, ...]:
        return tuple(self.limits)

    @property
    def has_capacity(self) -> bool:
        return any(limit < np.inf for limit in self.limits.values())

    def vote_weights(self, prior: Floats) -> Floats | None:
        """What a training row of each class counts, given the classes' shares of those rows."""
        return None if self.shares is None else self.shares / np.where(prior > 0, prior, 1)

    def in_use(self, probabilities: Floats, prior: Floats) -> Floats:
        if (weights := self.vote_weights(prior)) is None:
            return probabilities
        return np.asarray((weighted := probabilities * weights) / np.cumsum(weighted, axis=1)[:, -1:])

    def rooms(self, cases: int) -> Floats:
        """How many of these cases each limited action may take. A file's count is spread over its parts."""
        before, total = 0 if self.places is None else max(int(self.places.min()), 0), self.file_cases or cases
        rooms = []
        for limit in self.limits.values():
            if limit < 1:
                rooms.append(np.floor(limit * cases + 1e-9) if self.by_threshold else np.ceil(limit * cases - 1e-9))
            else:
                rooms.append(limit if limit == np.inf else limit * (before + cases) // total - limit * before // total)
        return np.array(rooms, float)

    def prices(self, choices: Choices) -> Floats:
        """What each limited action must save a case for the case to get it. `choices` have one column."""
        cases = len(choices.answers)
        return prices_for(
            self._gains(choices)[:, 0], np.ones(cases) if self.sizes is None else self.sizes, self.rooms(cases)
        )

    def settle(self, choices: Choices, far: Flags | None = None, prices: Floats | None = None) -> Answers:
        """The answers (cases, columns). With `prices` each case is settled alone; else they share the capacities."""
        if choices.gains is None:
            return choices.answers
        claims = self._claims(len(choices.answers), far)
        answers = choices.answers
        if prices is not None or not self.has_capacity:
            if self.limits:
                taken = at_prices(self._gains(choices), np.zeros(len(self.limits)) if prices is None else prices)
                answers = np.where(taken < 0, answers, np.array(self.limited, np.uint8)[taken])
            for action, claimed in claims[::-1]:
                answers = np.where(claimed[:, None] & (self.limits.get(action) != 0), np.uint8(action), answers)
            return answers
        return self._shared(answers.copy(), self._gains(choices), claims)

    def _claims(self, cases: int, far: Flags | None) -> list[tuple[int, Flags]]:
        """The actions that some cases get whatever the method says, the strongest claim first."""
        claims = []
        if self.forced is not None:
            claims = [(action, self.forced == action) for action in np.unique(self.forced).tolist() if action != FREE]
        return [*claims, (self.loss.defer, far)] if self.defers_far and far is not None and far.any() else claims

    def _gains(self, choices: Choices) -> Floats:
        assert choices.gains is not None
        if len(self.limits) < len(self.loss.actions):
            return choices.gains
        # No action is open to every case, so taking any must beat taking none, by more than any price.
        return np.asarray(choices.gains.astype(float) + 1000 * (self.loss.widest_gap or 1.0))

    @cached_property
    def _drawn(self) -> Ints:
        assert self.lots is not None
        return np.argsort(self.lots, kind="stable")

    def _shared(self, answers: Answers, gains: Floats, claims: list[tuple[int, Flags]]) -> Answers:
        cases, rooms = len(answers), self.rooms(len(answers))
        sizes = np.ones(cases) if self.sizes is None else self.sizes
        if self.sizes is not None:
            rooms *= sizes.mean()
        rest = self._drawn if self.lots is not None else np.arange(cases)
        for action, claimed in claims:
            served = rest[claimed[rest]]
            if action in self.limits:
                place = self.limited.index(action)
                served = served[np.argsort(-gains[served, 0, place], kind="stable")]
                served = served[np.cumsum(sizes[served]) <= rooms[place] + 1e-9]
                rooms[place] -= sizes[served].sum()
            answers[served], rest = action, rest[~np.isin(rest, served)]
        gains, sizes = gains[rest], sizes[rest]
        if len(self.limits) == len(self.loss.actions) and rooms.sum() < len(rest) and not self.file_cases:
            raise no_room_error()
        for column in np.flatnonzero((gains > 0).any(axis=(0, 2))).tolist():
            own = gains[:, column].astype(float)
            taken = at_prices(own, prices_for(own, sizes, rooms)) if self.by_threshold else allot(own, sizes, rooms)
            answers[rest[taken >= 0], column] = np.array(self.limited)[taken[taken >= 0]]
        return answers


def no_room_error() -> InputError:
    return InputError(tr("The capacities leave some cases no action. Raise one, or leave one action without a limit."))
