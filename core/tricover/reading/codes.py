"""Codes that look like numbers, and that would merge or be misread if they were taken by their value."""

import re
from collections.abc import Sequence

import numpy as np

from tricover.arrays import Flags
from tricover.table.cells import Cells, in_chunks
from tricover.table.numbers import EXACT_INTEGER_LIMIT, MISSING_NUMBERS

# These patterns match whole lines, so that many texts can be searched at once.
# With neither a decimal mark nor a sign, 1E2 may be floor 1, wing E, room 2.
EXPONENT_CODE = re.compile(r"(?m)^([0-9]+)[eE]([0-9]+)$")
LETTER_CODE = re.compile(r"(?m)^[0-9]+[a-df-zA-DF-Z][0-9]+$")
_MEASUREMENT = re.compile(r"(?m)^[+-][0-9]|^[0-9]*[.,][0-9]|[0-9][eE][+-][0-9]")
_ZERO_PADDED = re.compile(r"(?m)^0+[1-9][0-9]*$")

_DECIMAL_WITH_LAST_ZERO = re.compile(r"\d+\.\d*[1-9]0+")
_CHOICE_LIST = re.compile(r"\s*(?:[1-9]\d?(?:, ?[1-9]\d?)*)?\s*")
_MOST_CHOICES = 20
_MOST_CHOICE_LISTS = 2000  # distinct ones


def has_long_codes(cells: Cells, is_number: Flags) -> bool:
    """Return whether most of the numbers, a mask (texts,), are runs of digits that are too long for a float."""
    is_large = is_number & (np.abs(cells.readings[:, 0]) >= EXACT_INTEGER_LIMIT)
    large_keys = [cells.keys[index] for index in np.flatnonzero(is_large).tolist()]
    long_codes = [key for key in large_keys if key.isdecimal()]
    return len(long_codes) > is_number.sum() / 2 and any(int(code) != float(code) for code in long_codes)


def has_exponent_codes(texts: Sequence[str]) -> bool:
    """Return whether cells such as 1E2, in a column that could be numbers, are codes and not scientific notation."""
    chunks = _joined_chunks(texts)
    mantissas_and_exponents: set[tuple[str, str]] = set()
    for chunk in chunks:
        if "e" in chunk or "E" in chunk:  # looking is far quicker than matching
            mantissas_and_exponents.update(EXPONENT_CODE.findall(chunk))
    if not mantissas_and_exponents or any(map(_MEASUREMENT.search, chunks)):
        return False
    if any(map(LETTER_CODE.search, chunks)):
        return True
    # Nobody writes one number as both 1E2 and 10E1.
    values = {float(f"{mantissa}e{exponent}") for mantissa, exponent in mantissas_and_exponents}
    if len(values) < len(mantissas_and_exponents):
        return True
    are_usual = all(_is_usual_notation(mantissa, exponent) for mantissa, exponent in mantissas_and_exponents)
    return not are_usual and len(mantissas_and_exponents) > len(texts) / 2


def spelling_tells_apart(texts: Sequence[str]) -> bool:
    """Return whether two codes differ only in their zeros, like the diagnoses 250.1 and 250.10, or 01 and 001.

    The pair 01 and 1 is no such sign, because spreadsheets strip first zeros from parts of a file.
    """
    stems = {text.rstrip("0") for text in texts if text.endswith("0") and _DECIMAL_WITH_LAST_ZERO.fullmatch(text)}
    if stems and not stems.isdisjoint(texts):
        return True
    padded_codes = {code for chunk in _joined_chunks(texts) for code in _ZERO_PADDED.findall(chunk)}
    return len({code.lstrip("0") for code in padded_codes}) < len(padded_codes)


def words_are_codes(texts: Sequence[str]) -> bool:
    """Return whether the values of a column of words must be compared by their spelling."""
    return spelling_tells_apart(texts) or any(map(EXPONENT_CODE.search, _joined_chunks(texts)))


def lists_choices(cells: Cells, file_has_decimal_points: bool) -> bool:
    """Return whether cells such as 1,2 list ticked boxes, and are no numbers with a decimal comma."""
    if cells.numbers is not None or len(cells.texts) > _MOST_CHOICE_LISTS:
        return False
    if not any("," in text for text in cells.texts):
        return False
    keys = [key for key, count in zip(cells.keys, cells.counts, strict=True) if count and key not in MISSING_NUMBERS]
    if not all(map(_CHOICE_LIST.fullmatch, keys)):
        return False
    choice_lists = [key.replace(" ", "").split(",") for key in keys]
    if any(len(set(choices)) < len(choices) for choices in choice_lists):  # no box is ticked twice
        return False
    if len(set().union(*choice_lists)) > _MOST_CHOICES:
        return False
    # No number has two commas. One comma is enough where other columns show that decimals have a point.
    least_choices = 2 if file_has_decimal_points else 3
    return any(len(choices) >= least_choices for choices in choice_lists)


def _is_usual_notation(mantissa: str, exponent: str) -> bool:
    """Return whether it is scientific notation, such as 5E4, or engineering notation, such as 47E3."""
    if len(mantissa) == 1:
        return True
    return not mantissa.startswith("0") and len(mantissa) <= 3 and float(exponent) % 3 == 0


def _joined_chunks(texts: Sequence[str]) -> list[str]:
    """Return the texts as a few long strings with one on each line, which are far quicker to search."""
    return ["\n".join(chunk) for chunk in in_chunks(texts)]
