"""The quickest way to parse each column, chosen on its first rows.

Columns of plain numbers are parsed as such. All others are read as text, which keeps their spelling. Every mode gives
the same values, so the choice changes only the speed.
"""

import re
from collections import Counter
from itertools import filterfalse, islice
from typing import Literal

from tricover.reading.codes import has_exponent_codes
from tricover.table import periods

# A "packed" cell is a short text that is held in one integer, and so needs no Python object.
Mode = Literal["float", "integer", "packed", "text"]

FEW_VALUES = 300  # a number column with no more distinct values may be made a category, so its spelling matters
PACKED_BYTES = 8
MISSING_MARKERS = ("", "?", "-", "NA", "N/A", "n/a", "na", "null", "NULL", "NaN", "nan")
PLAIN_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,14}")  # one that is printed again exactly as it was typed

_PROVEN_DECIMAL = re.compile(r"[+-]?(?![1-9]\d{0,2}.\d{3}$)\d*[.,]\d+([eE][+-]?\d+)?")  # but not 1.250 or 1,250
_SAMPLED_COLUMNS = 200
_SAMPLED_TEXTS = 20  # of each column
_MOST_VALUES_OF_A_SCALE = 5  # such columns have no say in the decimal mark
_MOST_SHORT_CHARACTERS = 4  # numbers this short have few distinct values, so they are quicker to read as text
# A column keeps bringing new values if more than this many, or this share, of its first cells occur only once.
_MANY_SINGLETONS = 20
_HIGH_SINGLETON_SHARE = 0.7
_MOST_STRAY_WORDS = 3


def likely_decimal(samples: list[Counter[str]]) -> str:
    """Return the decimal mark that more of the columns' first cells prove. A tie goes to the point."""
    texts: list[str] = []
    for sample in samples[:_SAMPLED_COLUMNS]:
        if len(sample) > _MOST_VALUES_OF_A_SCALE:
            texts += islice(sample, _SAMPLED_TEXTS)
    point_count = sum(proves_decimal(text, ".") for text in texts)
    comma_count = sum(proves_decimal(text, ",") for text in texts)
    return "," if comma_count > point_count else "."


def proves_decimal(text: str, decimal: str) -> bool:
    """Return whether the text is a number that can be read only with this decimal mark."""
    return decimal in text and bool(_PROVEN_DECIMAL.fullmatch(text))


def choose_mode(sample: Counter[str], decimal: str, missing_markers: list[str]) -> Mode:
    """Return the mode for a column with these first cells."""
    if sample and all(map(PLAIN_INTEGER.fullmatch, sample)):
        return "integer"
    if _holds_measurements(sample, decimal, missing_markers) and not _spelling_may_matter(sample):
        return "float"
    return text_mode(sample)


def text_mode(sample: Counter[str]) -> Mode:
    """Return the quicker of the two modes that keep each cell's spelling."""
    # A packed cell needs a last byte of zero, which shows that nothing was cut off.
    return "packed" if _longest_bytes(sample) < PACKED_BYTES else "text"


def _longest_bytes(sample: Counter[str]) -> int:
    return max(map(len, map(str.encode, sample)), default=0)


def _holds_measurements(sample: Counter[str], decimal: str, missing_markers: list[str]) -> bool:
    """Return whether the cells are long and varied plain numbers, with at most a few words among them."""
    if _longest_bytes(sample) <= _MOST_SHORT_CHARACTERS:
        return False
    singleton_count = list(sample.values()).count(1)
    has_many_singletons = singleton_count > min(_MANY_SINGLETONS, sample.total() * _HIGH_SINGLETON_SHARE)
    if len(sample) <= FEW_VALUES and not has_many_singletons:
        return False

    plain_number = re.compile(rf"(?!0\d|\d{{16,}}$)-?\d*[{decimal}]?\d+([eE][+-]?\d+)?")
    other_texts = [text for text in filterfalse(plain_number.fullmatch, sample) if text not in missing_markers]
    has_digit_codes = any(text.replace(decimal, "").isdigit() for text in other_texts)  # such as 007
    return len(other_texts) <= _MOST_STRAY_WORDS and not has_digit_codes


def _spelling_may_matter(sample: Counter[str]) -> bool:
    """Return whether the cells may be codes such as 1E2, or periods such as 2022.10, which parsing would merge."""
    if has_exponent_codes(list(sample)):
        return True
    texts = [text for text in sample if text not in MISSING_MARKERS]
    return all(map(periods.YEAR_AND_PERIOD.fullmatch, texts)) or periods.two_part_order(texts) is not None
