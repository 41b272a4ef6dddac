"""Whether a column holds identifiers, and whether they say anything about a new case.

An identifier that recurs, such as a merchant's number, is a category. One that names single rows is left out of a
study, and so are people's names and addresses.
"""

import re

import numpy as np

from tricover.arrays import Floats
from tricover.table.table import Column, name_key

# The patterns are matched against `name_words`.
_PARTY = "account|customer|cust|client|patient|user|member|employee|person|subject|participant|respondent|household"
_RECORD = "row|record|case|serial|line|order|invoice|policy|phone|sample|application|loan|ticket|card"
_PARTY_NAME = re.compile(_PARTY)
_ID_NAME = re.compile(
    r"(.* )?(id|uuid|guid|identifier)( (no|nr|num|number|code))?|id .*"
    r"|row ?names?|unnamed 0"  # what R and pandas call their index
    rf"|({_PARTY}) (code|key|ref)"
    rf"|({_PARTY}|{_RECORD}) ?(code )?(id|no|nr|num|number)"
    r"|.*(编号|編號|序号|序號|学号|學號|工号|账号|帳號|卡号|单号)"
)
_ADDRESS_KIND = "home|street|postal|mailing|billing|shipping|delivery|e ?mail"
_PERSONAL_NAME = re.compile(
    rf"((sur|fore|first|last|full|given|family|{_PARTY}) ?)?name"
    rf"|(({_PARTY}) )?(e ?mail|phone( ?(no|nr|num|number))?|(({_ADDRESS_KIND}) )?address( line)? ?\d?)"
    r"|姓名|.*(地址|住址)"
)
_REFERENCE_NAME = re.compile(rf"{_PARTY}|ticket")
_CODE_NAME = re.compile(r"(.* )?(code|zip|zipcode|postcode|sku)|.*(代码|代碼|编码|編碼|邮编)")
_COUNTER_NAME = re.compile(r"no|nr|idx|key|obs|row|record|case|serial|instant")
_NUMBER_SIGNS = ("#", "№")
_EVENLY_SPACED_NAME = re.compile(r"\b(year|age|time|day|week|month|hour|dose|x)\b")  # quantities that also count up
_UNNAMED_FIRST_COLUMN = "column1"
_PADDED_OR_LONG_CODE = re.compile(r"0\d{2,}|\d{16,}")

_MOST_LEVELS_OF_A_CATEGORY = 20  # a column named like an identifier but with no more values, such as a type_id, is none
_LEAST_NAMES = 10  # more distinct values than this are needed in a column of people's names
_MOST_ROWS_PER_NAME = 50
_LEAST_SERIAL_CODES = 50  # this many are also sampled, to compare their forms
_MOST_ROWS_PER_SERIAL_CODE = 20
# With fewer rows that share their value, most new cases would bring a value that training never saw.
_LEAST_RECURRING_SHARE = 0.25
_NEARLY_UNIQUE = 0.9  # distinct values for each row
_NEARLY_FILLED = 0.98  # share of the rows
_QUICK_LOOK_ROWS = 100
_SAMPLED_SPELLINGS = 2000
_LEAST_PADDED_CODES = 10
# How many distinct whole numbers it takes before measurements that are this dense would have repeated.
_LEAST_COUNTED_FROM_ONE = 8
_LEAST_CONSECUTIVE = 20
_LEAST_WITH_GAPS = 100
_FIRST_YEAR = 1900
_LAST_YEAR = 2100
# Signs of issued serial numbers, in a column with no name.
_LEAST_ISSUED_ROWS = 50
_LEAST_ISSUED_MEDIAN = 100_000
_MOST_ROUND_SHARE = 0.3  # one serial number in ten ends in 0, and far more prices do
_LEAST_LONG_SERIAL = 1e7
_WIDE_GAP = 1000  # times the median gap


def is_identifier(column: Column) -> bool:
    """Return whether the column's name and values show an identifier, whether of single rows or of groups of rows.

    The order of the rows plays no part.
    """
    if column.kind == "number":
        return _is_numeric_identifier(column)
    return _is_text_identifier(column)


def is_recurring_identifier(column: Column) -> bool:
    """Return whether the column names things that have several rows each, such as merchants, and is not personal."""
    return is_identifier(column) and values_recur(column) and not holds_personal_details(column)


def holds_personal_details(column: Column) -> bool:
    """Return whether the column holds people's names, addresses or telephone numbers."""
    if not _PERSONAL_NAME.fullmatch(name_words(column.name)):
        return False
    if column.kind == "number":
        return _is_numeric_identifier(column)
    row_count = int((~column.missing).sum())
    return len(column.levels) > max(_LEAST_NAMES, row_count / _MOST_ROWS_PER_NAME)


def values_recur(column: Column) -> bool:
    """Return whether a fair share of the rows have a value that another row has too.

    That share is the Good-Turing estimate of the chance that a new case has a known value. The commonest value does not
    count, since it may be a placeholder such as “none” among values that never recur.
    """
    _, counts = np.unique(column.values[~column.missing], return_counts=True)
    other_counts = np.sort(counts)[:-1]
    recurring_count = other_counts[other_counts > 1].sum()
    return bool(recurring_count > _LEAST_RECURRING_SHARE * other_counts.sum())


def has_code_name(name: str) -> bool:
    """Return whether a column's name is that of an identifier or a code, such as `merchant_id` or `zip`."""
    words = name_words(name)
    return bool(_ID_NAME.fullmatch(words) or _CODE_NAME.fullmatch(words))


def has_identifier_name(column: Column) -> bool:
    """Return whether the column is named like an identifier, as `store_id` is."""
    return bool(_ID_NAME.fullmatch(name_words(column.name)))


def name_words(name: str) -> str:
    """Return a column's name as lower-case words: `CustomerID` and `customer_id` both give `customer id`."""
    return name_key(re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+", " ", name))


def _is_text_identifier(column: Column) -> bool:
    name = name_words(column.name)
    row_count = int((~column.missing).sum())
    level_count = len(column.levels)
    if holds_personal_details(column):
        return True
    if _holds_serial_codes(column.levels, row_count):
        return True
    if _ID_NAME.fullmatch(name) and level_count > min(row_count / 2, _MOST_LEVELS_OF_A_CATEGORY):
        return True
    return bool(_REFERENCE_NAME.fullmatch(name)) and level_count > _MOST_LEVELS_OF_A_CATEGORY


def _holds_serial_codes(levels: tuple[str, ...], row_count: int) -> bool:
    """Return whether there are many levels that differ only in their digits, such as C017."""
    if len(levels) < max(_LEAST_SERIAL_CODES, row_count / _MOST_ROWS_PER_SERIAL_CODE):
        return False
    sample = levels[:: len(levels) // _LEAST_SERIAL_CODES]
    forms = {re.sub(r"\d", "0", level) for level in sample}
    return len(forms) == 1


def _is_numeric_identifier(column: Column) -> bool:
    name = name_words(column.name)
    has_id_name = bool(_ID_NAME.fullmatch(name))
    has_party_name = bool(_PARTY_NAME.fullmatch(name))
    values = column.values[~column.missing]
    if len(values) < 3 or (values[:_QUICK_LOOK_ROWS] % 1).any() or values.min() < 0:
        return False
    has_room_to_be_unique = values.max() >= len(values) * _NEARLY_UNIQUE - 1
    if not (has_id_name or has_party_name or has_room_to_be_unique):  # this spares most columns the sort below
        return False
    if (values != np.rint(values)).any():
        return False

    distinct = np.unique(values).astype(np.float64, copy=False)
    distinct_share = len(distinct) / len(values)
    has_many_values = len(distinct) > _MOST_LEVELS_OF_A_CATEGORY
    if has_id_name:
        least_share = 0.1 if name == "id" else 0.5  # a bare “id” is seldom anything else
        return has_many_values or distinct_share > least_share
    if has_party_name and has_many_values:
        return True
    if distinct_share < _NEARLY_UNIQUE or len(values) < _NEARLY_FILLED * len(column.values):
        return False
    return _unique_numbers_identify(column, distinct, len(values))


def _unique_numbers_identify(column: Column, distinct: Floats, row_count: int) -> bool:
    """Return whether nearly unique whole numbers are a counter or codes. `distinct` holds them once each, sorted."""
    name = name_words(column.name)
    if len(distinct) == row_count and (column.name in _NUMBER_SIGNS or _is_row_counter(name, distinct)):
        return True
    spellings = column.spellings
    if row_count >= _LEAST_PADDED_CODES and any(map(_PADDED_OR_LONG_CODE.fullmatch, spellings[:_SAMPLED_SPELLINGS])):
        return len(spellings) >= _NEARLY_UNIQUE * row_count
    # Only the name could tell a serial number from a price, so a column with no name must come first and be very wide.
    return name == _UNNAMED_FIRST_COLUMN and row_count >= _LEAST_ISSUED_ROWS and _looks_issued(distinct)


def _is_row_counter(name: str, distinct: Floats) -> bool:
    """Return whether sorted whole numbers (rows,), none of which repeats, count the rows."""
    count = len(distinct)
    first = float(distinct[0])
    span = float(distinct[-1] - distinct[0] + 1)
    is_consecutive = span == count
    counts_from_one = is_consecutive and first <= 1  # or from zero
    if _COUNTER_NAME.fullmatch(name):
        return True
    if counts_from_one and name in ("index", _UNNAMED_FIRST_COLUMN):
        return True
    if _EVENLY_SPACED_NAME.search(name) or _FIRST_YEAR <= first <= _LAST_YEAR:
        return False
    if counts_from_one:
        return count >= _LEAST_COUNTED_FROM_ONE
    if is_consecutive:
        return count >= _LEAST_CONSECUTIVE
    return count >= _LEAST_WITH_GAPS and span <= 2 * count


def _looks_issued(distinct: Floats) -> bool:
    """Return whether sorted numbers come in runs with wide gaps between them, or all have the same great length."""
    round_share = np.mean(distinct % 10 == 0)
    if np.median(distinct) < _LEAST_ISSUED_MEDIAN or round_share > _MOST_ROUND_SHARE:
        return False
    smallest = distinct[0]
    largest = distinct[-1]
    if smallest >= _LEAST_LONG_SERIAL and len(f"{smallest:.0f}") == len(f"{largest:.0f}"):
        return True
    # Any quantity has gaps in its tails, so a tenth is left out at each end.
    middle = distinct[len(distinct) // 10 : -len(distinct) // 10]
    gaps = np.diff(middle)
    return bool(gaps.max() > _WIDE_GAP * np.median(gaps))
