"""Tests such as `grade >= D; income < 20000`: the language of rules, overrides and the Cases filter."""

import math
import operator
import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.errors import InputError
from tricover.table.numbers import number
from tricover.table.table import Column, name_key
from tricover.text import tr

COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "<=": operator.le,
    ">=": operator.ge,
    "!=": operator.ne,
    "==": operator.eq,
    "<": operator.lt,
    ">": operator.gt,
    "=": operator.eq,
}
_SIGNS = str.maketrans({"≤": "<=", "≥": ">=", "≠": "!="})


class Test(NamedTuple):
    name: str
    compare: Callable[[Any, Any], Any]
    wanted: str


def parts_of(query: str) -> list[str]:
    """A case must pass every one."""
    return list(filter(None, map(name_key, re.split("[;；]", query.translate(_SIGNS)))))


def parse_test(part: str) -> Test | None:
    found = re.fullmatch(rf"(.+?) ?({'|'.join(COMPARISONS)}) ?(.*)", part)
    return found and Test(found[1].removeprefix("[").removesuffix("]"), COMPARISONS[found[2]], found[3].strip("\"'"))


def parse_tests(query: str) -> list[Test]:
    """For a rule, in which every part must be a test."""
    tests = [parse_test(part) for part in parts_of(query)]
    if None in tests or any(re.search(r"[<>=]", test.wanted[1:]) for test in tests if test):
        raise InputError(tr("Write each test like “grade >= D”, with a semicolon between two."))
    return [test for test in tests if test]


def compared(values: Floats | Ints, texts: Sequence[str] | None, test: Test) -> Flags:
    """`values` are numbers, or positions in `texts`. An empty cell equals nothing, and is neither more nor less."""
    if not test.wanted:  # `age =` finds the empty cells
        return np.asarray(test.compare(np.isnan(values) if texts is None else values < 0, True))
    if texts is None:
        return np.asarray(test.compare(values, number(test.wanted, ".")))
    passes = [test.compare(name_key(text), test.wanted) for text in texts]
    return np.array([*passes, test.compare is operator.ne], bool)[values.astype(np.intp)]


def passing(column: Column, test: Test) -> Flags:
    if column.kind == "number" and test.wanted and math.isnan(number(test.wanted, ".")):
        raise InputError(tr("“{name}” holds numbers, but “{cell}” is none.", name=column.name, cell=test.wanted))
    return compared(column.values, None if column.kind == "number" else column.levels, test)
