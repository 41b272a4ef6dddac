"""Formulas over a case's columns. Python's parser reads them, but nothing is ever run: the tree is walked here."""

import ast
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, reduce
from typing import Any

import numpy as np

from tricover.arrays import Floats
from tricover.errors import InputError
from tricover.text import tr

MAX_LETTERS = 1000
MAX_DEPTH = 50
LARGEST = 1e15

_SIGNS = str.maketrans("×÷−（），", "*/-(),")
_COLUMN = re.compile(r"\[([^\]]*)\]|(?<![\w.])([^\W\d]\w*)\b(?!\s*[(（])")
_FUNCTIONS = {"min": np.minimum, "max": np.maximum}
_OPERATORS: dict[type[ast.AST], Callable[..., Any]] = {
    ast.Add: np.add,
    ast.Sub: np.subtract,
    ast.Mult: np.multiply,
    ast.Div: lambda above, below: above / np.where(below == 0, np.nan, below),
    ast.USub: np.negative,
    ast.UAdd: np.positive,
}


@dataclass(frozen=True)
class Formula:
    tree: ast.expr
    columns: tuple[str, ...]  # as they were typed; the tree calls them _0, _1, …

    def values(self, column: Callable[[str], Floats]) -> Floats:
        """One for each case, or a single one if it reads no column. NaN where it has none."""
        with np.errstate(all="ignore"):
            found = np.atleast_1d(self._value(self.tree, column, MAX_DEPTH))
        return np.where(np.abs(found) <= LARGEST, found, np.nan)

    def _value(self, node: ast.expr, column: Callable[[str], Floats], room: int) -> Any:
        def of(*parts: ast.expr) -> list[Any]:
            return [self._value(part, column, room - 1) for part in parts]

        if room == 0:
            raise InputError(tr("It is nested more than {limit} deep.", limit=MAX_DEPTH))
        match node:
            case ast.Constant(value=int() | float() as number):
                return np.float64(min(number, 1e300))
            case ast.Name(id=name) if name[1:].isdecimal():
                return column(self.columns[int(name[1:])])
            case ast.UnaryOp(op=sign, operand=operand) if type(sign) in _OPERATORS:
                return _OPERATORS[type(sign)](*of(operand))
            case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _OPERATORS:
                return _OPERATORS[type(sign)](*of(left, right))
            case ast.Call(func=ast.Name(id=name), args=[_, _, *_], keywords=[]) if name.lower() in _FUNCTIONS:
                return reduce(_FUNCTIONS[name.lower()], of(*node.args))
        raise _malformed()


def _malformed() -> InputError:
    return InputError(
        tr(
            "A formula may hold numbers with a decimal point, number columns, + - * /, brackets, min(a, b) and "
            "max(a, b). Put a column's name in square brackets unless it is one word."
        )
    )


def in_formula(name: str) -> str:
    """How a formula writes this column."""
    return name if re.fullmatch(r"[^\W\d]\w*", name) else f"[{name}]"


@lru_cache(maxsize=256)
def parse_formula(text: str) -> Formula:
    if len(text) > MAX_LETTERS:
        raise InputError(tr("It is longer than {limit:,} characters.", limit=MAX_LETTERS))
    columns: list[str] = []

    def numbered(found: re.Match[str]) -> str:
        columns.append(found[2] or found[1])
        return f"_{len(columns) - 1}"

    source = _COLUMN.sub(numbered, text.strip().removeprefix("=")).translate(_SIGNS).strip()
    if "#" in source:  # Python would drop the rest as a comment
        raise _malformed()
    try:
        formula = Formula(ast.parse(source, mode="eval").body, tuple(columns))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise _malformed() from None
    formula.values(lambda _name: np.ones(1))  # so that what is not allowed is refused before any column is looked up
    return formula
