"""The order that the names of a category's levels suggest."""

import math
from collections.abc import Sequence
from typing import Literal

from tricover.table.numbers import number
from tricover.table.table import name_key

Shape = Literal["ordered", "cyclic"]

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

_NUMERALS = ("一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一", "十二")
_SEASONS = (
    "spring|spr|春|春季|春天",
    "summer|sum|夏|夏季|夏天",
    "autumn|fall|aut|秋|秋季|秋天",
    "winter|win|冬|冬季|冬天",
)
_MONTHS = tuple(
    f"{name}|{name[:3]}|{name[:4]}|{at}月|{at:02}月|{at}月份|{numeral}月|{numeral}月份"
    for at, (name, numeral) in enumerate(zip(MONTHS, _NUMERALS, strict=True), 1)
)
_WEEKDAYS = tuple(
    "|".join(
        [name, *(name[:length] for length in (2, 3, 4, 5))]
        + [week + day for week in ("星期", "周", "週", "礼拜", "禮拜") for day in days]
    )
    for name, days in zip(WEEKDAYS, (*_NUMERALS[:6], "日天"), strict=True)
)
_AMOUNTS = (
    *("none|无|無", "very low|vlow|很低", "low|lo|低", "medium|med|mid|middle|moderate|normal|average|中"),
    *("high|hi|高", "very high|vhigh|很高"),
)
_SIZES = ("very small", "small|小", "medium|med|中", "large|big|大", "very large")
_SCALES: tuple[tuple[Shape, tuple[str, ...]], ...] = (
    ("cyclic", _SEASONS),
    ("cyclic", _MONTHS),
    ("cyclic", _WEEKDAYS),
    ("ordered", _AMOUNTS),
    ("ordered", _SIZES),
)


def suggested_order(levels: Sequence[str]) -> tuple[Shape, tuple[str, ...]] | None:
    """The given levels in their natural order, if every one of them has a place of its own in it."""
    if len(levels) < 2:
        return None
    if not any(math.isnan(number(level)) for level in levels):
        return "ordered", tuple(sorted(levels, key=lambda level: (number(level), level)))
    scale = built_in_scale(levels)
    if scale is None:
        return None
    shape, step_by_key = scale
    return shape, tuple(sorted(levels, key=lambda level: step_by_key[scale_key(level)]))


def built_in_scale(levels: Sequence[str]) -> tuple[Shape, dict[str, int]] | None:
    """Return the first scale that gives each level a step of its own, with the step of every `scale_key` on it."""
    if len(levels) > len(MONTHS):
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
