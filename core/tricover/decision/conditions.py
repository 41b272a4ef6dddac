"""The syntax of conditions such as `grade >= D; income < 20000`, in rules, overrides and the Cases filter.

A condition is a column, a sign and a value. Users' messages call it a test. Names and levels may themselves hold signs,
as `balance = <0` does, so a condition is parsed against the training table.
"""

import re
from dataclasses import dataclass

from tricover.decision.columns import find_column
from tricover.decision.refusals import unknown_column_error
from tricover.errors import InputError
from tricover.table.levels import level_indices
from tricover.table.numbers import is_number
from tricover.table.table import Column, Table
from tricover.text import tr

MAX_CHARACTERS = 5000
EQUALITY_SIGNS = ("=", "!=")
SIGNS = ("<=", ">=", "<", ">", *EQUALITY_SIGNS)

_SIGN_VARIANTS = {
    "≤": "<=",
    "≦": "<=",
    "⩽": "<=",
    "≥": ">=",
    "≧": ">=",
    "⩾": ">=",
    "≠": "!=",
    "＜": "<",
    "＞": ">",
    "＝": "=",
    "！": "!",
}
_SIGN_CHARACTER = f"[<>=!{''.join(_SIGN_VARIANTS)}]"
# This takes in mistyped signs too, such as `=>`, `> =` and `~=`, so that they can be refused by name.
_TYPED_SIGN = re.compile(rf"[~^/]?{_SIGN_CHARACTER}(?:\s*{_SIGN_CHARACTER})*")

_QUOTED = r"""(?:"[^"]*"|'[^']*'|“[^”]*”|‘[^’]*’|„[^“”]*[“”]|「[^」]*」|`[^`]*`)"""
_ENCLOSED_NAME = rf"(?:\[[^\]]*\]|{_QUOTED})"
# A semicolon ends a condition, unless it is inside an enclosed name at the start or a quoted value at the end.
_CONDITION = re.compile(
    rf"\s*(?:{_ENCLOSED_NAME}(?=\s*{_SIGN_CHARACTER}))?"
    rf"(?:[^;；]*?{_SIGN_CHARACTER}\s*{_QUOTED}\s*(?=[;；]|$)|[^;；]*)"
)
_JOINED_VALUES = re.compile(rf"(?i)\s(?:and|or)\s|[&|,，、\n或且]|\.\.|{_SIGN_CHARACTER}")


@dataclass(frozen=True, eq=False)
class Condition:
    column: Column  # of the training table
    sign: str  # one of SIGNS
    value: str  # without its quotes; empty in a condition that looks for blanks
    is_quoted: bool = False

    @property
    def may_join_values(self) -> bool:
        """Whether the value looks like a list, a range or a further condition."""
        return not self.is_quoted and _JOINED_VALUES.search(self.value) is not None


def syntax_advice() -> str:
    return tr(
        "A condition has one column, one comparison sign and one value, such as “grade >= D”. Put a semicolon between "
        "conditions that must all hold, and write a separate rule for each alternative."
    )


def split_conditions(text: str) -> list[str]:
    """Return the text of each condition. A case must pass them all."""
    if len(text) > MAX_CHARACTERS:
        raise InputError(tr("It is longer than {limit:,} characters.", limit=MAX_CHARACTERS))
    parts = (match[0].strip() for match in _CONDITION.finditer(text))
    return [part for part in parts if part]


def has_sign(text: str) -> bool:
    return _TYPED_SIGN.search(text) is not None


def names_column(text: str, table: Table) -> bool:
    """Return whether the text starts with a column of the table and a sign."""
    return _column_and_sign(text, table) is not None


def parse_condition(text: str, table: Table) -> Condition:
    column_and_sign = _column_and_sign(text, table)
    if column_and_sign is None:
        raise _no_column_error(text, table)
    column, sign_match = column_and_sign
    sign, value = _sign_and_value(column, sign_match[0], text[sign_match.end() :])

    is_quoted = re.fullmatch(_QUOTED, value) is not None and not _is_level(value, column)
    if is_quoted:
        value = value[1:-1].strip()
    if not value and sign not in EQUALITY_SIGNS:
        raise InputError(tr("A value is missing after “{sign}”.", sign=sign))
    return Condition(column, sign, value, is_quoted)


def _column_and_sign(text: str, table: Table) -> tuple[Column, re.Match[str]] | None:
    """Find the longest start of the text that names a column, so that `age>60 = yes` may read the column `age>60`."""
    for sign_match in reversed(list(_TYPED_SIGN.finditer(text))):
        name = text[: sign_match.start()].strip()
        if not name:
            continue
        column = find_column(table, name) or find_column(table, _without_enclosure(name))
        if column is not None:
            return column, sign_match
    return None


def _without_enclosure(name: str) -> str:
    if re.fullmatch(rf"\[.*\]|{_QUOTED}", name):
        return name[1:-1]
    return name


def _no_column_error(text: str, table: Table) -> InputError:
    sign_matches = list(_TYPED_SIGN.finditer(text))
    if not sign_matches or sign_matches[0].start() == 0:
        return InputError(syntax_advice())
    name = _without_enclosure(text[: sign_matches[0].start()].strip())
    if is_number(name):  # such as 30 > age
        return InputError(syntax_advice())
    error = unknown_column_error(table, name)
    if len(sign_matches) > 1:  # such as low < risk < high
        return InputError(f"{error} {syntax_advice()}")
    return error


def _sign_and_value(column: Column, typed_sign: str, rest: str) -> tuple[str, str]:
    """Return one of SIGNS and the value. The end of the typed sign may be the start of a level, such as `>50K`."""
    sign = _standard_sign(typed_sign)
    if sign in SIGNS:
        return sign, rest.strip()
    for sign_length in (2, 1):
        sign = _standard_sign(typed_sign[:sign_length].strip())
        value = (typed_sign[sign_length:] + rest).strip()
        is_set_apart = typed_sign[sign_length : sign_length + 1].isspace()
        # `x =<5` is ambiguous where both “5” and “<5” are levels.
        if sign in SIGNS and _is_level(value, column) and (is_set_apart or not _is_level(rest.strip(), column)):
            return sign, value
    raise InputError(
        tr(
            "“{sign}” is not a comparison sign. Did you mean “{nearest}”?",
            sign=typed_sign,
            nearest=_nearest_sign(typed_sign),
        )
    )


def _standard_sign(typed_sign: str) -> str:
    sign = typed_sign.translate(str.maketrans(_SIGN_VARIANTS))
    return "=" if sign == "==" else sign


def _nearest_sign(typed_sign: str) -> str:
    characters = set(_standard_sign(typed_sign))
    if characters >= {"<", ">"}:
        return "!="
    is_negated = bool(characters & set("!~^/"))
    for direction, opposite in (("<", ">"), (">", "<")):
        if direction not in characters:
            continue
        if is_negated:  # “not less than” is “at least”
            return opposite if "=" in characters else f"{opposite}="
        return f"{direction}=" if "=" in characters else direction
    return "!=" if is_negated else "="


def _is_level(text: str, column: Column) -> bool:
    return level_indices([text], column.levels)[0] >= 0
