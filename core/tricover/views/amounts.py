"""Formatting amounts, such as losses and savings, for people: how many decimals, and where the unit goes."""

import unicodedata

import numpy as np

WHOLE_NUMBER_STYLE = ",.0f"
# Beyond these powers of ten, fixed decimals would be too long to read, so an amount gets an exponent.
TINY_EXPONENT = -6
HUGE_EXPONENT = 12
HUGE_AMOUNT = 10.0**HUGE_EXPONENT
CURRENCY_SYMBOL = "Sc"  # the Unicode category of $, € and the like


def amount_style(typical: float, digits: int = 3) -> str:
    """Return a format specification that gives the `typical` amount about `digits` significant digits.

    The number of decimals is fixed, so that the amounts of a column line up.
    """
    if typical == 0 or not np.isfinite(typical):
        return WHOLE_NUMBER_STYLE
    exponent = int(np.floor(np.log10(abs(typical))))
    if not TINY_EXPONENT < exponent < HUGE_EXPONENT:
        return f".{digits}g"
    n_decimals = max(digits - 1 - exponent, 0)
    return f",.{n_decimals}f"


def amount(value: float, digits: int = 3) -> str:
    """Format a single amount for a sentence. A whole number gets no decimals."""
    value = value + 0.0  # turns −0 into 0
    if abs(value) < HUGE_AMOUNT and value == round(value):  # infinity cannot be rounded
        return format(value, WHOLE_NUMBER_STYLE)
    return format(value, amount_style(value, digits))


def interval_amounts(mean: float, low: float, high: float, unit: str = "") -> dict[str, str]:
    """Return a sentence's placeholders `saving`, `low` and `high`, all with the same number of decimals."""
    style = amount_style(max(abs(low), abs(high)))
    values = {"saving": mean, "low": low, "high": high}
    # The option "z" drops the minus sign of a value that rounds to zero.
    return {name: with_unit(format(value, f"z{style}"), unit) for name, value in values.items()}


def with_unit(text: str, unit: str) -> str:
    """Add the unit to a formatted number: a currency symbol before it, and any other unit after it."""
    if not unit:
        return text
    is_currency_symbol = len(unit) == 1 and unicodedata.category(unit) == CURRENCY_SYMBOL
    if not is_currency_symbol:
        return f"{text}\N{NO-BREAK SPACE}{unit}"
    if text.startswith("-"):
        return f"-{unit}{text[1:]}"
    return f"{unit}{text}"
