"""Codes that look like numbers, and that would merge if they were compared by value."""

import re
from collections.abc import Sequence

from tricover.table.cells import in_steps

# With neither a decimal mark nor a sign, 1E2 may be floor 1, wing E, room 2.
EXPONENT_CODE = re.compile(r"(?m)^([0-9]+)[eE]([0-9]+)$")
LETTER_CODE = re.compile(r"(?m)^[0-9]+[a-df-zA-DF-Z][0-9]+$")
_MEASUREMENT = re.compile(r"(?m)^[+-][0-9]|^[0-9]*[.,][0-9]|[0-9][eE][+-][0-9]")
_DECIMAL_WITH_LAST_ZERO = re.compile(r"\d+\.\d*[1-9]0+")
_ZERO_PADDED = re.compile(r"(?m)^0+[1-9][0-9]*$")


def has_exponent_codes(texts: Sequence[str]) -> bool:
    """Return whether cells such as 1E2, in a column that could be numbers, are codes and not scientific notation."""
    lines = _joined(texts)
    parts = {part for text in lines if "e" in text or "E" in text for part in EXPONENT_CODE.findall(text)}
    if not parts or any(map(_MEASUREMENT.search, lines)):
        return False
    if any(map(LETTER_CODE.search, lines)):
        return True
    # Nobody writes one number as both 1E2 and 10E1.
    values = {float(f"{mantissa}e{exponent}") for mantissa, exponent in parts}
    if len(values) < len(parts):
        return True
    is_unusual = any(not _is_usual_notation(mantissa, exponent) for mantissa, exponent in parts)
    return is_unusual and len(parts) > len(texts) / 2


def _is_usual_notation(mantissa: str, exponent: str) -> bool:
    """Return whether it is scientific notation, such as 5E4, or engineering notation, such as 47E3."""
    if len(mantissa) == 1:
        return True
    return not mantissa.startswith("0") and len(mantissa) <= 3 and float(exponent) % 3 == 0


def spelling_tells_apart(texts: Sequence[str]) -> bool:
    """Return whether two codes differ only in their zeros, like the diagnoses 250.1 and 250.10, or 01 and 001.

    The pair 01 and 1 is no such sign, because spreadsheets strip first zeros from parts of a file.
    """
    stems = {text.rstrip("0") for text in texts if text.endswith("0") and _DECIMAL_WITH_LAST_ZERO.fullmatch(text)}
    if stems and not stems.isdisjoint(texts):
        return True
    padded = {code for text in _joined(texts) for code in _ZERO_PADDED.findall(text)}
    return len({code.lstrip("0") for code in padded}) < len(padded)


def words_are_codes(texts: Sequence[str]) -> bool:
    """Return whether the values of a column of words must be compared by their spelling."""
    return spelling_tells_apart(texts) or any(map(EXPONENT_CODE.search, _joined(texts)))


def _joined(texts: Sequence[str]) -> list[str]:
    """Return the texts as a few long strings with one on each line, which are far quicker to search."""
    return ["\n".join(step) for step in in_steps(texts)]
