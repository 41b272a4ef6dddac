"""A condition whose value has been checked against the training table."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from tricover.arrays import Flags
from tricover.table.table import Column

OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "!=": operator.ne,
}


@dataclass(frozen=True, eq=False)
class Comparison(ABC):
    """It holds all that it learned from the training table, so it means the same in any file of new cases."""

    column_name: str
    sign: str

    @abstractmethod
    def matches(self, column: Column) -> Flags:
        """Return which cases pass, of shape (n_cases,). A blank passes `!=` with a value, and `=` without one."""

    def incomparable(self, column: Column) -> Flags:
        """Return which cases hold a value that cannot be compared, and so counts as a blank."""
        return np.zeros(len(column.values), bool)
