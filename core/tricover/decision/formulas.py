"""Formulas over a case's columns. Python's parser reads them, but nothing is ever run: the tree is walked here.

Python reads some texts in a way that their author did not mean. `formula_checks.py` refuses those.
"""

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

MAX_CHARACTERS = 1000
MAX_DEPTH = 50
LARGEST_LOSS = 1e15  # as for a loss that is given as a number
LARGEST_CONSTANT = 1e300  # a longer whole number would overflow a float

ASCII_SIGNS = str.maketrans("×÷−（），", "*/-(),")
ONE_WORD = r"[^\W\d]\w*"
# A name in square brackets, or a word that is neither part of a number nor the name of a function.
_COLUMN = re.compile(rf"\[(?P<bracketed>[^\]]*)\]|(?<![\w.])(?P<word>{ONE_WORD})\b(?!\s*[(（])")

ColumnValues = Callable[[str], Floats]


def _divide(numerator: Any, denominator: Any) -> Any:
    return numerator / np.where(denominator == 0, np.nan, denominator)


FUNCTIONS = {"min": np.minimum, "max": np.maximum}
_OPERATORS: dict[type[ast.AST], Callable[..., Any]] = {
    ast.Add: np.add,
    ast.Sub: np.subtract,
    ast.Mult: np.multiply,
    ast.Div: _divide,
    ast.USub: np.negative,
    ast.UAdd: np.positive,
}


@dataclass(frozen=True)
class Formula:
    tree: ast.expr
    columns: tuple[str, ...]  # as they were typed; the tree calls them _0, _1, …

    def values(self, column_values: ColumnValues) -> Floats:
        """Return a value for each case, or a single one if no column is read. A case without a value has NaN."""
        with np.errstate(all="ignore"):
            values = np.atleast_1d(self._evaluate(self.tree, column_values, depth=0))
        return np.where(np.abs(values) <= LARGEST_LOSS, values, np.nan)

    def constant(self, node: ast.expr) -> float:
        """Return the value of a part of the tree that reads no column."""
        with np.errstate(all="ignore"):
            return float(self._evaluate(node, lambda _name: np.full(1, np.nan), depth=0))

    def _evaluate(self, node: ast.expr, column_values: ColumnValues, depth: int) -> Any:
        def evaluate(child: ast.expr) -> Any:
            return self._evaluate(child, column_values, depth + 1)

        if depth == MAX_DEPTH:
            raise InputError(tr("It is nested more than {limit} levels deep.", limit=MAX_DEPTH))
        match node:
            case ast.Constant(value=int() | float() as constant):
                return np.float64(min(constant, LARGEST_CONSTANT))
            case ast.Name(id=name) if name[1:].isdecimal() and int(name[1:]) < len(self.columns):
                return column_values(self.columns[int(name[1:])])
            case ast.UnaryOp(op=sign, operand=operand) if type(sign) in _OPERATORS:
                return _OPERATORS[type(sign)](evaluate(operand))
            case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _OPERATORS:
                return _OPERATORS[type(sign)](evaluate(left), evaluate(right))
            case ast.Call(func=ast.Name(id=name), args=[_, _, *_], keywords=[]) if name.lower() in FUNCTIONS:
                return reduce(FUNCTIONS[name.lower()], map(evaluate, node.args))
        raise malformed_error()


def malformed_error() -> InputError:
    return InputError(
        tr(
            "A formula may hold numbers with a decimal point, number columns, + - * /, brackets, min(a, b) and "
            "max(a, b). Put a column's name in square brackets unless it is one word."
        )
    )


def check_length(text: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise InputError(tr("It is longer than {limit:,} characters.", limit=MAX_CHARACTERS))


def in_formula(name: str) -> str:
    """Return the column's name as a formula or a rule writes it."""
    return name if re.fullmatch(ONE_WORD, name) else f"[{name}]"


@lru_cache(maxsize=256)
def parse_formula(text: str) -> Formula:
    check_length(text)
    columns: list[str] = []

    def placeholder(match: re.Match[str]) -> str:
        columns.append(match["word"] or match["bracketed"])
        return f"_{len(columns) - 1}"

    source = _COLUMN.sub(placeholder, text.strip().removeprefix("="))
    source = source.translate(ASCII_SIGNS).strip()
    if "#" in source:  # Python would drop the rest as a comment
        raise malformed_error()
    try:
        tree = ast.parse(source, mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise malformed_error() from None
    formula = Formula(tree, tuple(columns))
    formula.values(lambda _name: np.ones(1))  # so that what is not allowed is refused before any column is looked up
    return formula
