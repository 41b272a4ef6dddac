"""Conditions on numbers, such as `income < 20,000`."""

import math
import re
from dataclasses import dataclass

import numpy as np

from tricover.arrays import Flags
from tricover.decision.columns import numbers_in
from tricover.decision.comparisons.comparison import OPERATORS, Comparison
from tricover.decision.conditions import EQUALITY_SIGNS, Condition, syntax_advice
from tricover.errors import InputError
from tricover.table.dates import is_date
from tricover.table.numbers import BOUND, decimal_readings, format_number, is_missing_number, strip_unit, unit_signs
from tricover.table.table import Column
from tricover.text import tr

# In a file, (5) and 5- are an accountant's -5. In a rule they are more likely a bracket and an unfinished range.
_ACCOUNTING_NEGATIVE = re.compile(r"[(（]|\d\s*-\D*$")
_THOUSANDS_POINT = re.compile(r"\.\d\d0")


@dataclass(frozen=True, eq=False)
class NumberComparison(Comparison):
    threshold: float

    def matches(self, column: Column) -> Flags:
        return np.asarray(OPERATORS[self.sign](numbers_in(column), self.threshold))


def number_comparison(condition: Condition) -> NumberComparison:
    column = condition.column
    if condition.sign not in EQUALITY_SIGNS and column.kind == "number" and is_date(column):
        raise InputError(
            tr(
                "“{name}” holds dates as numbers that do not sort in time order. Write them like 2024-01-31 in the "
                "file.",
                name=column.name,
            )
        )
    return NumberComparison(column.name, condition.sign, typed_number(condition))


def typed_number(condition: Condition) -> float:
    """Return the condition's value as a number in the column's unit. Refuse it if it could mean another number."""
    column = condition.column
    text = condition.value
    with_point, with_comma = decimal_readings(strip_unit(text, column.unit or ""))
    if (math.isnan(with_point) and math.isnan(with_comma)) or BOUND.match(text) or _ACCOUNTING_NEGATIVE.search(text):
        raise _not_a_number_error(condition)
    _check_unit(condition)

    if math.isnan(with_comma) or with_point == with_comma:
        return with_point
    if math.isnan(with_point):
        _refuse_list(condition)
        return with_comma
    # Only a number such as 1,250 or 1.125 is left. The needless last zero of 20.000 suggests a thousands mark.
    if column.decimal == "," or _THOUSANDS_POINT.search(text):
        raise InputError(
            tr(
                "“{value}” is ambiguous: it may have a thousands separator or a decimal mark. Write {whole} or "
                "{fraction:.4f}.",
                value=text,
                whole=format_number(max(with_point, with_comma, key=abs)),
                fraction=min(with_point, with_comma, key=abs),
            )
        )
    return with_point


def _not_a_number_error(condition: Condition) -> InputError:
    name = condition.column.name
    if is_missing_number(condition.value):
        advice = tr("To match missing values, write nothing after the sign: “{name} =”.", name=name)
    elif condition.may_join_values:
        advice = syntax_advice()
    else:
        advice = tr("Write it in digits, such as 20000 or 0.5.")
    problem = tr("“{name}” holds numbers, but “{value}” is not a number.", name=name, value=condition.value)
    return InputError(f"{problem} {advice}")


def _check_unit(condition: Condition) -> None:
    """A currency sign does no harm on a column without a unit, but 5% could be 5 or 0.05 there."""
    column = condition.column
    for unit in unit_signs([condition.value]):
        if unit == column.unit:
            continue
        if unit == "%":
            raise InputError(
                tr(
                    "“{name}” is not written with percent signs. Write “{value}” as the column does, so that 5% is "
                    "either 0.05 or 5.",
                    name=column.name,
                    value=condition.value,
                )
            )
        if column.unit:
            raise InputError(
                tr(
                    "“{name}” is measured in “{unit}”, not in “{other}”.",
                    name=column.name,
                    unit=column.unit,
                    other=unit,
                )
            )


def _refuse_list(condition: Condition) -> None:
    """`months = 6,12` may list two values, unless the file has decimal commas."""
    if condition.sign in EQUALITY_SIGNS and condition.column.decimal != ",":
        problem = tr(
            "The comma in “{value}” is ambiguous: it may be a decimal comma, or it may separate two values.",
            value=condition.value,
        )
        raise InputError(f"{problem} {syntax_advice()}")
