"""One cell as a number, however it was typed. Every spelling ends in `float`, so equal numbers get equal bits."""

import math
import re
import unicodedata
from collections.abc import Sequence

from tricover.table.table import name_key

# These sets hold `name_key`s. Fewer cells count as missing among levels, where NA may be Namibia.
MISSING_NUMBERS = frozenset({"", "?", "-", "na", "n/a", "null", "nan", "–", "—", "--", ".", "\\n", "<na>"})
MISSING_LEVELS = frozenset({"", "?"})
# Words that people type in place of a value.
NO_VALUE = frozenset({"unknown", "missing", "none", "error", "tbd", "pending", "refused", "未知"})
# What a calculation leaves when it fails.
FAILED_NUMBER = re.compile(r"[+-]?(inf|infinity|∞)|#(n/a|div/0!|value!|ref!|name\?|num!|null!)")

# From here on, a float no longer holds every digit of a whole number with certainty.
EXACT_INTEGER_LIMIT = 1e15
SECONDS = "s"  # the unit of durations

AMBIGUOUS = re.compile(r"[+-]?[1-9][0-9]{0,2}\.[0-9]{3}")  # 1.250, whose point may mark thousands
BOUND = re.compile(r"\s*(?:[<>]=?|[≤≥＜＞])\s*")
DURATION = re.compile(
    r"\s*(?:(?P<days>-?\d{1,6}) days?,? \+?)?(?P<hours>\d{1,6}):(?P<minutes>[0-5]\d):(?P<seconds>[0-5]\d(?:\.\d+)?)\s*"
)
WITH_UNIT = re.compile(
    r"\s*(?P<number>[-+]?\d[\d.,]*+)"
    r"(?![A-Z]\s*$)"  # 12A is a seat or a house, not a current
    r" ?(?P<unit>(?:[^\W\d_]|°)[^\d<>+-]{0,11}?(?:(?<=m)[23])?)\s*"
)

_PLAIN_NUMBER = re.compile(r"[+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?")
_UNIT_SIGN = r"(?:(?:US|NT|HK|CN|[ACRS])?[$€£¥₹₩₽₺₪]|USD|EUR|GBP|CNY|RMB|JPY|CHF|CAD|AUD|INR|kr\.?|zł|元|円|%)"
# A number as a spreadsheet formats it. Accountants write a negative one as (5), -$5, $-5, $(5) or 5-.
_FORMATTED_NUMBER = re.compile(
    rf"(?P<first_bracket>\()?(?P<first_sign>[+-])? ?{_UNIT_SIGN}?"
    r" ?(?P<second_bracket>\()?(?P<second_sign>[+-])?"
    r"(?P<digits>[0-9.,][0-9.,' ]*?)(?P<exponent>[eE][+-]?[0-9]+)?"
    rf" ?(?P<last_sign>-)? ?{_UNIT_SIGN}?(?P<closing_bracket>\))?"
)
# A quick test that every number passes, and that most names and dates fail.
MAY_BE_NUMBER = re.compile(
    rf"[\s(+-]*+(?:(?=[^\d.,]){_UNIT_SIGN}[\s(+-]*+)?[\d.,][\d.,'\s]*+(?![/:]|-\d)"  # digits, but no date or time
    r"|[\0-\x7f]*+(?=.)(?!.*[\u4e00-\u9fff]{2})"  # or else not ASCII, such as full-width digits, but no Chinese word
)

_NOT_A_NUMBER = (math.nan, math.nan)
_LONGEST_NUMBER = 400  # characters; the largest float has 309 digits
_LOOKALIKES = str.maketrans({"−": "-", "–": "-", "’": "'", "\u200b": None, "\u200e": None})
_WITHOUT_MARKS = str.maketrans("", "", ".,' ")
_SECONDS_IN = {"days": 86_400, "hours": 3600, "minutes": 60, "seconds": 1}
_DURATION_UNITS = {SECONDS: 1, "days": _SECONDS_IN["days"]}  # with the seconds in each
_WHOLE_DAYS = re.compile(r"\s*-?\d{1,6} days?\s*")


def _digits_pattern(decimal: str, thousands: str) -> re.Pattern[str]:
    """Return the pattern of a number's digits under these marks. An apostrophe or a blank may also mark thousands."""
    ungrouped = "[0-9]*"
    grouped = rf"[1-9][0-9]{{0,2}}(?P<mark>[{thousands}' ])(?:[0-9]{{3}}(?P=mark))*[0-9]{{3}}"
    whole_forms = [ungrouped, grouped]
    if thousands == ",":
        whole_forms.append(r"[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}")  # Indian grouping: 12,34,567
    whole = "|".join(whole_forms)
    return re.compile(rf"(?=.?[0-9])(?P<whole>{whole})(?:[{decimal}](?P<fraction>[0-9]*))?")


_DIGITS_WITH_POINT = _digits_pattern(decimal=".", thousands=",")
_DIGITS_WITH_COMMA = _digits_pattern(decimal=",", thousands=".")


def decimal_readings(text: str) -> tuple[float, float]:
    """Return the cell's value with a decimal point, and with a decimal comma. NaN where it cannot be read that way."""
    if len(text) > _LONGEST_NUMBER:
        return _NOT_A_NUMBER
    if not _PLAIN_NUMBER.fullmatch(text):
        return _formatted_readings(text)
    value = _finite_float(text)
    if "." not in text:
        return value, value
    if AMBIGUOUS.fullmatch(text):
        return value, float(text.replace(".", ""))
    return value, math.nan


def parse_number(text: str, decimal: str = ".") -> float:
    """Return the cell's value, or NaN. `decimal` counts only where the cell can be read both ways."""
    with_point, with_comma = decimal_readings(text)
    if math.isnan(with_point):
        return with_comma
    if decimal == "," and not math.isnan(with_comma):
        return with_comma
    return with_point


def is_number(text: str) -> bool:
    return not math.isnan(parse_number(text))


def is_missing_number(text: str) -> bool:
    return name_key(text) in MISSING_NUMBERS


def format_number(value: float) -> str:
    """Return the shortest text that gives the value back."""
    return repr(value).removesuffix(".0")


def unit_key(unit: str) -> str:
    """Return what two spellings of one unit share, such as `year` and `Years`."""
    key = name_key(unit)
    if len(key) > 2:  # the s of ms is no plural
        return key.removesuffix("s")
    return key


def unit_signs(numbers: Sequence[str]) -> set[str]:
    """Return the currency and percent signs that these numbers carry."""
    text = unicodedata.normalize("NFKC", " ".join(numbers))
    return set(re.findall(_UNIT_SIGN, text))


def strip_unit(text: str, unit: str) -> str:
    """Return the cell without a bound such as <, and without this unit. A duration is given in that unit."""
    bound = BOUND.match(text)
    if bound:
        text = text[bound.end() :]
    if not unit:
        return text
    # pandas writes “3 days” if all durations of a column are whole days, and otherwise “3 days 00:00:00”.
    if unit == SECONDS and _WHOLE_DAYS.fullmatch(text):
        text = f"{text.strip()} 00:00:00"
    duration = DURATION.fullmatch(text) if unit in _DURATION_UNITS else None
    if duration:
        seconds = sum(float(duration[part] or 0) * length for part, length in _SECONDS_IN.items())
        return f"{seconds / _DURATION_UNITS[unit]:.6f}"
    match = WITH_UNIT.fullmatch(text)
    if match and (match["unit"] == unit or unit_key(match["unit"]) == unit_key(unit)):
        return match["number"]
    return text


def _formatted_readings(text: str) -> tuple[float, float]:
    """Return the `decimal_readings` of a number that may have thousands marks, a currency, brackets or padding."""
    if not text.isascii():
        if any(unicodedata.category(character) == "No" for character in text):
            return _NOT_A_NUMBER  # normalizing would turn 10² into 102
        text = unicodedata.normalize("NFKC", text).translate(_LOOKALIKES)
    match = _FORMATTED_NUMBER.fullmatch(" ".join(text.split()))
    if match is None:
        return _NOT_A_NUMBER
    sign = _sign_of(match)
    if sign is None:
        return _NOT_A_NUMBER
    digits = match["digits"]
    exponent = match["exponent"] or ""
    with_point = _value_of(sign, _DIGITS_WITH_POINT.fullmatch(digits), exponent)
    with_comma = _value_of(sign, _DIGITS_WITH_COMMA.fullmatch(digits), exponent)
    return with_point, with_comma


def _sign_of(match: re.Match[str]) -> str | None:
    """Return "", "+" or "-", or None if the number has several signs or its brackets do not pair up."""
    opened = bool(match["first_bracket"]) + bool(match["second_bracket"])
    closed = int(bool(match["closing_bracket"]))
    if opened != closed:
        return None
    signs = "".join(filter(None, match.group("first_sign", "second_sign", "last_sign")))
    if opened:
        signs += "-"
    return signs if len(signs) <= 1 else None


def _value_of(sign: str, digits: re.Match[str] | None, exponent: str) -> float:
    if digits is None:
        return math.nan
    whole = digits["whole"].translate(_WITHOUT_MARKS)
    fraction = digits["fraction"] or ""
    return _finite_float(f"{sign}{whole}.{fraction}{exponent}")


def _finite_float(text: str) -> float:
    value = float(text) + 0.0  # adding zero turns -0 into 0
    return value if math.isfinite(value) else math.nan
