"""Pieces of SQL. Users' text enters a query only through `quoted_text`, `quoted_name` and `comment`."""

from collections.abc import Iterable, Sequence

from tricover.errors import InputError
from tricover.table.numbers import format_number
from tricover.text import tr

Sql = str  # an expression

DIGITS = "'0123456789'"
MAX_INLINE_LENGTH = 80  # a longer CASE gets a line for each branch
_EXACT_DECIMAL_LENGTH = 15  # DuckDB reads 0.1 as a decimal, and converts one with more digits inexactly


def quoted_text(text: str) -> Sql:
    return _quoted(text, "'")


def quoted_name(name: str) -> Sql:
    return _quoted(name, '"')


def _quoted(text: str, quote: str) -> Sql:
    if "\0" in text:
        shown_text = text.replace("\0", " ")
        raise InputError(tr("“{text}” holds a NUL character, which SQL cannot express.", text=shown_text))
    return quote + text.replace(quote, 2 * quote) + quote


def comment(text: str) -> str:
    """Return a comment of one line, which nothing in the text can end."""
    printable = "".join(character if character.isprintable() else " " for character in text)
    return f"-- {printable}".rstrip()


def literal(value: float) -> Sql:
    """Return a finite number that reads back with the same bits. Beside a float, it counts as a float."""
    text = format_number(float(value) + 0.0)  # adding zero turns -0 into 0
    if len(text) > _EXACT_DECIMAL_LENGTH and "e" not in text:
        text += "e0"
    return text


def as_float(expression: Sql) -> Sql:
    return f"CAST({expression} AS DOUBLE PRECISION)"


def case_when(branches: Sequence[tuple[Sql, Sql]], otherwise: Sql | None = None, subject: Sql = "") -> Sql:
    """Return a CASE of conditions and results. With a `subject`, the conditions are values to compare it with."""
    if not branches:
        return otherwise or "NULL"
    opening = f"CASE {subject}".strip()
    clauses = [f"WHEN {condition} THEN {result}" for condition, result in branches]
    if otherwise is not None:
        clauses.append(f"ELSE {otherwise}")
    inline = " ".join([opening, *clauses, "END"])
    if len(inline) <= MAX_INLINE_LENGTH:
        return inline
    return "\n        ".join([opening, *clauses]) + "\n      END"


def is_among(expression: Sql, values: Iterable[Sql]) -> Sql:
    distinct_values = list(dict.fromkeys(values))
    if not distinct_values:
        return "FALSE"
    if len(distinct_values) == 1:
        return f"{expression} = {distinct_values[0]}"
    return f"{expression} IN ({', '.join(distinct_values)})"


def all_of(conditions: Iterable[Sql]) -> Sql:
    return _joined(conditions, "AND", neutral="TRUE")


def any_of(conditions: Iterable[Sql]) -> Sql:
    return _joined(conditions, "OR", neutral="FALSE")


def _joined(conditions: Iterable[Sql], operator: str, neutral: Sql) -> Sql:
    needed = [condition for condition in conditions if condition != neutral]
    if not needed:
        return neutral
    if len(needed) == 1:
        return needed[0]
    return "(" + f" {operator} ".join(needed) + ")"


def does_not_hold(condition: Sql) -> Sql:
    """Return the opposite of a condition. Unlike NOT, it is true where the condition is NULL."""
    return f"NOT COALESCE({condition}, FALSE)"


def least(values: Sequence[Sql]) -> Sql:
    """Return the least of some values, none of which is NULL. Each should be a name, since it is repeated."""
    return _extreme(values, "<=")


def greatest(values: Sequence[Sql]) -> Sql:
    """Return the greatest of some values, as `least` does."""
    return _extreme(values, ">=")


def _extreme(values: Sequence[Sql], sign: str) -> Sql:
    branches = []
    for position, value in enumerate(values[:-1]):
        branches.append((all_of(f"{value} {sign} {later}" for later in values[position + 1 :]), value))
    return case_when(branches, otherwise=values[-1])


def clipped(value: Sql, low: float, high: float) -> Sql:
    """Return the value within these limits, of which either may be infinite."""
    branches = []
    if low > -float("inf"):
        branches.append((f"{value} < {literal(low)}", literal(low)))
    if high < float("inf"):
        branches.append((f"{value} > {literal(high)}", literal(high)))
    return case_when(branches, otherwise=value)


def whole_quotient(dividend: Sql, divisor: int) -> Sql:
    """Return an integer that is never negative divided and rounded down. `/` alone would not round in DuckDB."""
    return f"CAST((({dividend}) - ({dividend}) % {divisor}) / {divisor} AS INTEGER)"
