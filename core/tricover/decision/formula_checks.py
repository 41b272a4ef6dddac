"""Refuses a formula that may not mean what Python reads in it, and names the cause."""

import re
from functools import lru_cache
from itertools import pairwise

from tricover.decision.formulas import (
    ASCII_SIGNS,
    FUNCTIONS,
    ONE_WORD,
    Formula,
    check_length,
    malformed_error,
    parse_formula,
)
from tricover.errors import InputError
from tricover.table.numbers import is_number
from tricover.text import tr

# A number takes in any letters that follow it, so that 0x10, 1_000 and 20k are refused whole.
_TOKEN = re.compile(
    rf"(?P<column>\[[^\]]*\])|(?P<number>[\d.](?:[eE][+-]\d|[\w.])*)|(?P<word>{ONE_WORD})|(?P<sign>\*\*|\S)"
)
_DECIMAL_NUMBER = re.compile(r"(?:(?:0|[1-9][0-9]*)(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]+)?")

Token = re.Match[str]


@lru_cache(maxsize=256)
def checked_formula(text: str) -> Formula:
    """Return the formula, or raise an InputError if it is malformed or ambiguous."""
    check_length(text)
    source = text.strip().removeprefix("=").translate(ASCII_SIGNS)
    tokens = list(_TOKEN.finditer(source))
    _check_commas(source, tokens)
    for token in tokens:
        _check_token(token)
    for left, right in pairwise(tokens):
        _check_neighbours(left, right)
    return parse_formula(text)


def _check_commas(source: str, tokens: list[Token]) -> None:
    """Refuse a comma between digits, as in `min(5,000, amount)`, unless it can only separate two arguments."""
    for left, comma, right in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if not (left["number"] and comma[0] == "," and right["number"]) or left.end() + 1 != right.start():
            continue
        joined = source[left.start() : right.end()]
        if not is_number(joined):
            continue
        with_one_number = source[: left.start()] + "1" + source[right.end() :]
        has_leading_zero = _DECIMAL_NUMBER.fullmatch(right[0]) is None
        if has_leading_zero or _parses(with_one_number) or not _parses(source):
            raise InputError(
                tr(
                    "The comma in “{number}” may be a thousands separator or a decimal comma. Write numbers like 5000 "
                    "or 0.5, and put a space after a comma between two arguments.",
                    number=joined,
                )
            )


def _parses(source: str) -> bool:
    try:
        parse_formula(source)
    except InputError:
        return False
    return True


def _check_token(token: Token) -> None:
    if token["number"] and token[0][0] != "." and not _DECIMAL_NUMBER.fullmatch(token[0]):
        raise InputError(
            tr(
                "“{text}” is not a plain number. Write numbers like 5000 or 0.5, and a product like 2 * amount.",
                text=token[0],
            )
        )
    if token["number"] and not _DECIMAL_NUMBER.fullmatch(token[0]):  # such as the end of income.real
        raise malformed_error()
    if token[0] in ("%", "％"):
        raise InputError(tr("A formula cannot contain a percent sign. Write 5% as 0.05."))
    if token[0] in ("^", "**"):
        raise InputError(tr("A formula cannot contain powers. Write a square as a product, such as amount * amount."))


def _check_neighbours(left: Token, right: Token) -> None:
    """Refuse two values with no operator between them.

    Columns are replaced by `_0`, `_1` and so on before parsing, so `2[amount]` would become `2_0`, Python's number 20.
    """
    ends_value = not left["sign"] or left[0] == ")"
    starts_value = not right["sign"] or right[0] == "("
    if not (ends_value and starts_value):
        return
    if left["word"] and left[0].lower() in FUNCTIONS and right[0] == "(":
        return
    problem = tr("An operator such as * is missing between “{left}” and “{right}”.", left=left[0], right=right[0])
    if left["word"] and right[0] == "(":
        problem = tr("“{name}” is not a function.", name=left[0])
    raise InputError(f"{problem} {malformed_error()}")
