"""The order that the names of a category's levels suggest."""

from collections.abc import Sequence
from typing import Literal

from tricover.table.numbers import is_number, parse_number
from tricover.table.table import name_key

Shape = Literal["ordered", "cyclic"]

MONTHS = (
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

_CHINESE_NUMERALS = ("一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一", "十二")
_CHINESE_WORDS_FOR_WEEK = ("星期", "周", "週", "礼拜", "禮拜")
_SUNDAY = 7


def _month_spellings(month: int) -> str:
    name = MONTHS[month - 1]
    numeral = _CHINESE_NUMERALS[month - 1]
    return f"{name}|{name[:3]}|{name[:4]}|{month}月|{month:02}月|{month}月份|{numeral}月|{numeral}月份"


def _weekday_spellings(weekday: int) -> str:
    name = WEEKDAYS[weekday - 1]
    abbreviations = [name[:length] for length in (2, 3, 4, 5)]
    chinese_endings = ["日", "天"] if weekday == _SUNDAY else [_CHINESE_NUMERALS[weekday - 1]]
    chinese_names = [week + ending for week in _CHINESE_WORDS_FOR_WEEK for ending in chinese_endings]
    return "|".join([name, *abbreviations, *chinese_names])


# A scale lists its steps in order. Each step is its spellings, with bars between them.
_SEASON_SCALE = (
    "spring|spr|春|春季|春天",
    "summer|sum|夏|夏季|夏天",
    "autumn|fall|aut|秋|秋季|秋天",
    "winter|win|冬|冬季|冬天",
)
_MONTH_SCALE = tuple(_month_spellings(month) for month in range(1, len(MONTHS) + 1))
_WEEKDAY_SCALE = tuple(_weekday_spellings(weekday) for weekday in range(1, len(WEEKDAYS) + 1))
_AMOUNT_SCALE = (
    "none|无|無",
    "very low|vlow|很低",
    "low|lo|低",
    "medium|med|mid|middle|moderate|normal|average|中",
    "high|hi|高",
    "very high|vhigh|很高",
)
_SIZE_SCALE = ("very small", "small|小", "medium|med|中", "large|big|大", "very large")
_SCALES: tuple[tuple[Shape, tuple[str, ...]], ...] = (
    ("cyclic", _SEASON_SCALE),
    ("cyclic", _MONTH_SCALE),
    ("cyclic", _WEEKDAY_SCALE),
    ("ordered", _AMOUNT_SCALE),
    ("ordered", _SIZE_SCALE),
)
_NO_WORDS = ("no", "n", "false", "否")
_YES_WORDS = ("yes", "y", "true", "是")
_MOST_STEPS = max(len(steps) for _, steps in _SCALES)


def suggested_order(levels: Sequence[str]) -> tuple[Shape, tuple[str, ...]] | None:
    """Return the shape of the levels' natural order and the levels in that order, or None if they have none."""
    if len(levels) < 2:
        return None
    if all(map(is_number, levels)):
        return "ordered", tuple(sorted(levels, key=lambda level: (parse_number(level), level)))
    scale = built_in_scale(levels)
    if scale is None:
        return None
    shape, step_by_key = scale
    return shape, tuple(sorted(levels, key=lambda level: step_by_key[scale_key(level)]))


def yes_no_order(levels: Sequence[str]) -> tuple[str, ...]:
    """Return two levels such as “yes” and “no” with “no” first, or none if the levels are any others."""
    if len(levels) != 2:
        return ()
    for lower, higher in (levels, levels[::-1]):
        if scale_key(lower) in _NO_WORDS and scale_key(higher) in _YES_WORDS:
            return (lower, higher)
    return ()


def built_in_scale(levels: Sequence[str]) -> tuple[Shape, dict[str, int]] | None:
    """Return the first scale that gives each level a step of its own, with the step of every `scale_key` on it."""
    if len(levels) > _MOST_STEPS:
        return None
    keys = [scale_key(level) for level in levels]
    for shape, steps in _SCALES:
        step_by_key = {name.casefold(): step for step, names in enumerate(steps) for name in names.split("|")}
        if len({step_by_key[key] for key in keys if key in step_by_key}) == len(levels):
            return shape, step_by_key
    return None


def scale_key(level: str) -> str:
    """Return what spellings such as `Very_low` and `very low` share."""
    return name_key(level.replace("_", " ").replace("-", " ")).removesuffix(".")
