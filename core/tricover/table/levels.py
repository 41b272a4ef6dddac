"""Which texts are one level, and how that level is spelled."""

import math
import re
import unicodedata
from collections.abc import Callable, Sequence
from decimal import Decimal

import numpy as np
from numpy.typing import NDArray

from tricover.arrays import Flags
from tricover.table.cells import Cells, each, in_steps, sorted_in_steps
from tricover.table.numbers import number, plain
from tricover.table.table import name_key

_LONG_WHOLE = re.compile(r"[+-]?[0-9]{16,400}")


def level_key(text: str) -> str:
    """What two spellings of one level share: case and padding do not count, and 1 equals 1.0."""
    value = number(text)
    if math.isnan(value) or not re.fullmatch(r"[\d\s.,eE+−-]+", text):
        return name_key(text)  # $5 and €5 stay apart
    if abs(value) < 1e15:
        return plain(value)
    digits = text.strip()
    return f"{Decimal(digits if _LONG_WHOLE.fullmatch(digits) else repr(value)):f}".removesuffix(".0")


def places_among(names: Sequence[str], levels: Sequence[str], exact: bool = False) -> list[int]:
    """Each name's position among the levels, or -1. Unless `exact`, it may be spelled in another way."""
    spelled = {level: at for at, level in enumerate(levels)}
    keyed = (
        {} if exact or all(name in spelled for name in names) else {level_key(own): at for own, at in spelled.items()}
    )
    return [spelled[name] if name in spelled else keyed.get(level_key(name), -1) for name in names]


def tidy(text: str) -> str:
    return text.strip() if text.isascii() else unicodedata.normalize("NFC", text).strip()


def merged(cells: Cells, absent: Flags, key: Callable[[str], str]) -> tuple[list[str], NDArray[np.int32]]:
    """The levels in the order of their names, and each text's level or -1. The commonest spelling is shown."""
    counts: dict[str, int] = {}
    names = each(tidy, cells.texts)
    for name, count in zip(names, np.where(absent, 0, cells.counts).tolist(), strict=True):
        if count:
            counts[name] = counts.get(name, 0) + count
    keys = dict(zip(counts, each(key, list(counts)), strict=True))
    shown: dict[str, str] = {}
    for name, shared in keys.items():
        rival = shown.setdefault(shared, name)
        if rival is not name and (-counts[name], name) < (-counts[rival], rival):
            shown[shared] = name
    levels = _by_name(list(shown.values()))
    places = {keys[level]: at for at, level in enumerate(levels)}
    codes = np.array(each(lambda name: places[keys[name]] if name in keys else -1, names), np.int32)
    return levels, np.where(absent, np.int32(-1), codes)


def distinct(cells: Cells, absent: Flags) -> tuple[list[str], NDArray[np.int32]]:
    """The same for identifiers and free text, where only padding is ignored. They stay in the file's order."""
    names = np.array(each(tidy, cells.texts), object)
    used = np.flatnonzero(~absent & (cells.counts > 0))
    codes = np.full(len(names), -1, np.int32)
    levels, codes[used] = numbered(names[used].tolist())
    return levels, codes


def numbered(texts: Sequence[str]) -> tuple[list[str], NDArray[np.int32]]:
    """The distinct texts, and each text's place among them."""
    known: dict[str, None] = {}
    for step in in_steps(texts):
        known |= dict.fromkeys(step)
    if len(known) == len(texts):
        return list(texts), np.arange(len(texts), dtype=np.int32)
    places = dict(zip(known, range(len(known)), strict=True))
    return list(known), np.array(each(places.__getitem__, texts), np.int32)


def recoded(codes: NDArray[np.int32] | None, new: NDArray[np.int32]) -> NDArray[np.int32]:
    """`new[code]` for each row, where -1 stays -1."""
    assert codes is not None
    return np.append(new, np.int32(-1)).take(codes)


def _by_name(levels: Sequence[str]) -> list[str]:
    tagged = sorted_in_steps(each(lambda level: f"{name_key(level)}\0{level}", levels))
    return [text.rpartition("\0")[2] for step in in_steps(tagged) for text in step]
