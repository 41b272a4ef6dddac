"""The order in which `<` and `>` compare the levels of a category. It is never merely alphabetical."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from string import ascii_lowercase

from tricover.settings.columns import ColumnSettings
from tricover.table.levels import separating_key
from tricover.table.numbers import is_number, parse_number
from tricover.table.orders import built_in_scale, scale_key
from tricover.table.table import Column, name_key

Rank = tuple[float, ...]

ORDERED_TABLES = ("ordered", "cyclic")
_EXPONENT_CODE = re.compile(r"\d+[eE]\d+")  # the room 1E2 is not the number 100
_NUMBERED_CODE = re.compile(r"(\D*)(\d{0,15})")  # such as “stage 2”, “B3” or “B”


@dataclass(frozen=True, eq=False)
class ListedOrder:
    """The order of a list, in which no other level has a place."""

    levels: tuple[str, ...]
    key_of: Callable[[str], str]

    @cached_property
    def _rank_by_key(self) -> dict[str, Rank]:
        return {self.key_of(level): (position,) for position, level in enumerate(self.levels)}

    def __call__(self, level: str) -> Rank | None:
        return self._rank_by_key.get(self.key_of(level))


@dataclass(frozen=True, eq=False)
class NumberOrder:
    """The order of levels that are numbers."""

    decimal: str

    def __call__(self, level: str) -> Rank | None:
        value = parse_number(level, self.decimal)
        return None if math.isnan(value) else (value,)


@dataclass(frozen=True, eq=False)
class ScaleOrder:
    """The order of words such as low, medium and high."""

    step_by_key: dict[str, int]  # by `scale_key`

    def __call__(self, level: str) -> Rank | None:
        step = self.step_by_key.get(scale_key(level))
        return None if step is None else (step,)


@dataclass(frozen=True, eq=False)
class CodeOrder:
    """The order of codes such as B3: by the prefix, and then by the number."""

    prefixes: tuple[str, ...]

    def __call__(self, level: str) -> Rank | None:
        code = _NUMBERED_CODE.fullmatch(name_key(level))
        if code is None or code[1] not in self.prefixes:
            return None
        return self.prefixes.index(code[1]), int(code[2] or 0)


# It gives any level its rank, also one that training never saw, or None if the level has no place in the order.
LevelOrder = ListedOrder | NumberOrder | ScaleOrder | CodeOrder


def has_listed_order(settings: ColumnSettings) -> bool:
    """The `levels` of any other table, such as a custom one, only name its rows."""
    return settings.table in ORDERED_TABLES and bool(settings.levels)


def level_order(column: Column, settings: ColumnSettings) -> LevelOrder | None:
    """Return the order of a training column's levels, or None if none is declared or evident."""
    if column.order and not has_listed_order(settings):
        settings = settings.changed(table="ordered", levels=column.order)
    if not has_listed_order(settings):
        if column.exact and any(map(_EXPONENT_CODE.fullmatch, column.levels)):
            return None
        return _evident_order(column.levels, column.decimal, with_cycles=settings.table in ORDERED_TABLES)

    # Where the list agrees with an evident order, that order also places an unlisted level, such as F after A to E.
    evident_order = _evident_order(settings.levels, column.decimal, with_cycles=True)
    if evident_order is not None and _is_ascending(settings.levels, evident_order):
        return evident_order
    return ListedOrder(settings.levels, separating_key(column.levels, column.exact))


def _is_ascending(levels: Sequence[str], order: LevelOrder) -> bool:
    ranks = [order(level) or () for level in levels]
    return all(lower < higher for lower, higher in pairwise(ranks))


def _evident_order(levels: Sequence[str], decimal: str, with_cycles: bool) -> LevelOrder | None:
    if all(map(is_number, levels)):
        return NumberOrder(decimal)
    return _scale_order(levels, with_cycles) or _code_order(levels)


def _scale_order(levels: Sequence[str], with_cycles: bool) -> LevelOrder | None:
    """Order words such as low, medium and high. Where a week or the seasons start is not evident without a table."""
    scale = built_in_scale(levels)
    if scale is None:
        return None
    shape, step_by_key = scale
    if shape == "cyclic" and not with_cycles:
        return None
    return ScaleOrder(step_by_key)


def _code_order(levels: Sequence[str]) -> LevelOrder | None:
    """Order grades such as A to E or A1 to G5, and codes that differ only in a last number, such as “stage 2”."""
    prefixes = set()
    for level in levels:
        code = _NUMBERED_CODE.fullmatch(name_key(level))
        if code is None:
            return None
        prefixes.add(code[1])

    if _are_grades(prefixes):
        return CodeOrder(tuple(ascii_lowercase))
    if len(prefixes) == 1:
        return CodeOrder(tuple(prefixes))
    return None


def _are_grades(prefixes: set[str]) -> bool:
    """Grades run from A with at most one gap, as in A, B, C, D, F. Initials such as S, M and L do not."""
    return prefixes <= set(ascii_lowercase[: len(prefixes) + 1])
