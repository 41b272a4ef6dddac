"""Conditions on categories and text, such as `housing = rents` and `account >= medium`."""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Flags
from tricover.decision.comparisons.comparison import OPERATORS, Comparison
from tricover.decision.comparisons.level_order import LevelOrder, Rank, level_order
from tricover.decision.comparisons.numbers import typed_number
from tricover.decision.conditions import EQUALITY_SIGNS, Condition, syntax_advice
from tricover.decision.refusals import nearest_spelling
from tricover.errors import InputError
from tricover.settings.columns import ColumnSettings
from tricover.table.cells import map_cancellable
from tricover.table.convert import as_category
from tricover.table.levels import level_key, separating_key
from tricover.table.numbers import is_number
from tricover.table.table import Column
from tricover.text import tr


@dataclass(frozen=True, eq=False)
class LevelEquality(Comparison):
    level: str
    is_exact: bool  # levels that differ only in letter case are different levels

    def matches(self, column: Column) -> Flags:
        column = _with_levels(column)
        key_of = str if self.is_exact else level_key
        wanted_key = key_of(self.level)
        is_equal = _by_case(column, map_cancellable(lambda level: key_of(level) == wanted_key, column.levels))
        return is_equal if self.sign == "=" else ~is_equal


@dataclass(frozen=True, eq=False)
class LevelThreshold(Comparison):
    order: LevelOrder
    threshold: Rank

    def matches(self, column: Column) -> Flags:
        column = _with_levels(column)
        compare = OPERATORS[self.sign]
        ranks = map_cancellable(self.order, column.levels)
        return _by_case(column, [rank is not None and compare(rank, self.threshold) for rank in ranks])

    def incomparable(self, column: Column) -> Flags:
        column = _with_levels(column)
        return _by_case(column, [rank is None for rank in map_cancellable(self.order, column.levels)])


def level_comparison(condition: Condition, settings: ColumnSettings) -> Comparison:
    column = _with_levels(condition.column)
    if condition.sign in EQUALITY_SIGNS:
        return LevelEquality(column.name, condition.sign, _named_level(condition, settings), column.exact)

    order = level_order(column, settings)
    if order is None:
        raise InputError(
            tr(
                "The levels of “{name}” have no order, so “{sign}” cannot compare them. Give the column an ordered "
                "category table with its levels from lowest to highest, or use “=”.",
                name=column.name,
                sign=condition.sign,
            )
        )
    # A threshold between numbers need not be one of them.
    if is_number(condition.value) and order(condition.value) is not None:
        typed_number(condition)  # refuses a number that could mean another
        level = condition.value
    else:
        level = _named_level(condition, settings)
    threshold = order(level)
    if threshold is None:
        raise InputError(tr("“{level}” is not among the ordered levels of “{name}”.", level=level, name=column.name))
    return LevelThreshold(column.name, condition.sign, order, threshold)


def _named_level(condition: Condition, settings: ColumnSettings) -> str:
    """Return the level that the value names, as the training table or the column's settings spell it."""
    column = condition.column
    value = condition.value
    # Identifiers and free text have no fixed levels, so a rule may name a value that only new cases hold.
    is_free_text = column.kind == "text" and settings.kind != "category"
    if is_free_text and not condition.may_join_values:
        return value

    training_levels = _with_levels(column).levels
    levels = (*training_levels, *settings.levels)
    if value in levels:
        return value
    key_of = separating_key(training_levels, column.exact)
    value_key = key_of(value)
    for level in levels:
        if key_of(level) == value_key:
            return level

    if is_free_text:  # finding the nearest of a million identifiers would take many seconds
        problem = tr(
            "“{value}” looks like several values. If it is a single value, put it in quotation marks.", value=value
        )
        raise InputError(f"{problem} {syntax_advice()}")
    if not levels:
        raise InputError(tr("“{name}” is blank in every row.", name=column.name))
    problem = tr(
        "“{value}” is not a level of “{name}”. Did you mean “{nearest}”?",
        value=value,
        name=column.name,
        nearest=nearest_spelling(value, levels),
    )
    raise InputError(f"{problem} {syntax_advice()}" if condition.may_join_values else problem)


def _with_levels(column: Column) -> Column:
    """Return the column with levels, also if it holds numbers that the settings make a category."""
    return as_category(column) if column.kind == "number" else column


def _by_case(column: Column, by_level: list[bool]) -> Flags:
    """Give each case the flag of its level. A blank has the code -1, and gets the False that is put last."""
    return np.array([*by_level, False], bool)[column.values.astype(np.intp)]
