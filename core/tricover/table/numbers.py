"""One cell as a number, however it was typed. Every spelling ends in `float`, so equal numbers get equal bits."""

import math
import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from tricover.table.table import name_key

MISSING_NUMBERS = frozenset({"", "?", "-", "na", "n/a", "null", "nan", "–", "—", "--", ".", "\\n", "<na>"})
MISSING_LEVELS = frozenset({"", "?"})
NO_VALUE = frozenset({"unknown", "missing", "none", "error", "tbd", "pending", "refused", "未知"})
FAILED_NUMBER = re.compile(r"[+-]?(inf|infinity|∞)|#(n/a|div/0!|value!|ref!|name\?|num!|null!)")

NEITHER = (math.nan, math.nan)

_PLAIN = re.compile(r"[+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?")
AMBIGUOUS = re.compile(r"[+-]?[1-9][0-9]{0,2}\.[0-9]{3}")
_SIGN = r"(?:(?:US|NT|HK|CN|[ACRS])?[$€£¥₹₩₽₺₪]|USD|EUR|GBP|CNY|RMB|JPY|CHF|CAD|AUD|INR|kr\.?|zł|元|円|%)"
_DRESSED = re.compile(
    rf"(?P<open>\()?(?P<minus>[+-])? ?(?P<before>{_SIGN})? ?(?P<late_open>\()?(?P<late_minus>[+-])?"
    rf"(?P<digits>[0-9.,][0-9.,' ]*?)(?P<power>[eE][+-]?[0-9]+)? ?(?P<last_minus>-)? ?{_SIGN}?(?P<close>\))?"
)
MAY_BE_NUMBER = re.compile(  # a quick test that most names and dates fail
    rf"[\s(+-]*+(?:(?=[^\d.,]){_SIGN}[\s(+-]*+)?[\d.,][\d.,'\s]*+(?![/:]|-\d)|[\0-\x7f]*+(?=.)(?!.*[\u4e00-\u9fff]{{2}})"
)
BOUND = re.compile(r"\s*(?:[<>]=?|[≤≥＜＞])\s*")
WITH_UNIT = re.compile(
    r"\s*([-+]?\d[\d.,]*+)(?![A-Z]\s*$) ?((?:[^\W\d_]|°)[^\d<>+-]{0,11}?(?:(?<=m)[23])?)\s*"
)  # not 12A
DURATION = re.compile(r"\s*(?:(-?\d{1,6}) days?,? \+?)?(\d{1,6}):([0-5]\d):([0-5]\d(?:\.\d+)?)\s*")
SECONDS = "s"
_LOOKALIKES = str.maketrans({"−": "-", "–": "-", "’": "'", "\u200b": None, "\u200e": None})
_LONGEST = 400  # a float written out in full


def _grammar(decimal: str, group: str) -> re.Pattern[str]:
    grouped = rf"[1-9][0-9]{{0,2}}(?P<mark>[{group}' ])(?:[0-9]{{3}}(?P=mark))*[0-9]{{3}}"
    indian = r"|[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}" if group == "," else ""
    return re.compile(rf"(?=.?[0-9])([0-9]*|{grouped}{indian})(?:[{decimal}](?P<fraction>[0-9]*))?")


_GRAMMARS = (_grammar(".", ","), _grammar(",", "."))
_NO_MARKS = str.maketrans("", "", ".,' ")


def readings(text: str) -> tuple[float, float]:
    """The cell's value with a decimal point, and with a decimal comma. NaN where it cannot be read that way."""
    if len(text) > _LONGEST:
        return NEITHER
    if _PLAIN.fullmatch(text):
        value = _finite(text)
        if AMBIGUOUS.fullmatch(text):
            return value, float(text.replace(".", ""))
        return value, math.nan if "." in text else value
    if (match := _dressed(text)) is None:
        return NEITHER
    brackets = bool(match["open"]) + bool(match["late_open"])
    signs = "".join(filter(None, match.group("minus", "late_minus", "last_minus"))) + "-" * brackets
    if brackets != bool(match["close"]) or len(signs) > 1:
        return NEITHER
    point, comma = (
        _finite(f"{signs}{parts[1].translate(_NO_MARKS)}.{parts['fraction'] or ''}{match['power'] or ''}")
        if (parts := grammar.fullmatch(match["digits"]))
        else math.nan
        for grammar in _GRAMMARS
    )
    return point, comma


def number(text: str, decimal: str = ".") -> float:
    """The cell's value, or NaN. `decimal` counts only where the cell can be read both ways."""
    point, comma = readings(text)
    return comma if math.isnan(point) or (decimal == "," and not math.isnan(comma)) else point


@lru_cache(100)
def unit_key(unit: str) -> str:
    """What `1 year` and `2 Years` share."""
    return re.sub(r"(?<=..)s$", "", name_key(unit))


def bare(text: str, unit: str) -> str:
    """The cell without a bound such as <, and without this unit. A duration is given in seconds."""
    text = text[bound.end() :] if (bound := BOUND.match(text)) else text
    if unit == SECONDS and (parts := DURATION.fullmatch(text)):
        seconds = sum(float(part or 0) * size for part, size in zip(parts.groups(), (86_400, 3600, 60, 1), strict=True))
        return f"{seconds:.6f}"
    match = WITH_UNIT.fullmatch(text) if unit else None
    return match[1] if match and unit_key(match[2]) == unit_key(unit) else text


def is_number(text: str) -> bool:
    return not math.isnan(number(text))


def is_missing_number(text: str) -> bool:
    return name_key(text) in MISSING_NUMBERS


def unit_signs(numbers: Sequence[str]) -> set[str]:
    """The currency and percent signs on these numbers."""
    return set(re.findall(_SIGN, unicodedata.normalize("NFKC", " ".join(numbers))))


def plain(value: float) -> str:
    """The shortest text that gives the value back."""
    return repr(value).removesuffix(".0")


def _dressed(text: str) -> re.Match[str] | None:
    if not text.isascii():
        if any(unicodedata.category(character) == "No" for character in text):
            return None  # normalizing would turn 10² into 102
        text = unicodedata.normalize("NFKC", text).translate(_LOOKALIKES)
    return _DRESSED.fullmatch(" ".join(text.split()))


def _finite(text: str) -> float:
    value = float(text) + 0.0  # adding zero turns -0 into 0
    return value if math.isfinite(value) else math.nan
