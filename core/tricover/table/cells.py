"""One column's cells before its kind is settled. Each distinct text is looked at once."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from heapq import merge
from itertools import chain, islice
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from tricover import progress
from tricover.arrays import Flags, Ints
from tricover.table.numbers import MAY_BE_NUMBER, bare, plain, readings
from tricover.table.table import name_key

Item = TypeVar("Item")
_STEP = 10_000
_PLAIN_LINES = re.compile(r"(?:(?:-?(?:0|[1-9][0-9]{0,14})(?:\.[0-9]++)?(?:e[+-][0-9]{2})?)?\n)*+")


def in_steps(items: Sequence[Item]) -> Iterator[Sequence[Item]]:
    """Slices, with a chance to cancel between them."""
    for start in range(0, len(items), _STEP):
        if start:
            progress.advance()
        yield items[start : start + _STEP]


def each(function: Callable[[str], Item], texts: Sequence[str]) -> list[Item]:
    return list(chain.from_iterable(map(function, step) for step in in_steps(texts)))


def are_plain_numbers(texts: Sequence[str]) -> bool:
    """Whether each is empty or spelled as programs spell numbers. Those need no look of their own, which is slow."""
    joined = ((len(step), "\n".join(step) + "\n") for step in in_steps(texts))
    return all(_PLAIN_LINES.fullmatch(lines) and lines.count("\n") == count for count, lines in joined)


def sorted_in_steps(texts: Sequence[str]) -> list[str]:
    """One long sort would hold the interpreter lock and freeze the window."""
    ordered: list[str] = []
    merged = merge(*(sorted(step) for step in in_steps(texts)))
    for step in in_steps(range(len(texts))):
        ordered += islice(merged, len(step))
    return ordered


@dataclass(eq=False)
class Cells:
    texts: Sequence[str]  # distinct, as typed
    codes: NDArray[np.int32] | None  # for each row a position in `texts`, or -1; None if all would be -1
    numbers: NDArray[np.float64] | None = None  # what the parser read itself, in the rows whose code is -1
    parsed_with: str = ""  # the decimal mark with which it read them
    proof: str = ""  # the same mark, if one of those cells could be read in no other way
    unit: str | None = None  # if set, a number may carry this unit, or a bound such as <

    @cached_property
    def readings(self) -> NDArray[np.float64]:
        """(texts, 2): each text's value with a decimal point and with a decimal comma."""
        table = np.full((len(self.texts), 2), np.nan)
        texts = self.texts if (unit := self.unit) is None else each(lambda text: bare(text, unit), self.texts)
        for step in in_steps(range(len(texts))):
            if hopeful := [at for at in step if MAY_BE_NUMBER.match(texts[at])]:
                table[hopeful] = [readings(texts[at]) for at in hopeful]
        return table

    @cached_property
    def keys(self) -> list[str]:
        return each(name_key, self.texts)

    @cached_property
    def mostly_numbers(self) -> bool:
        """Whether no more cells hold a word than a number."""
        numeric = ~np.isnan(self.readings).all(axis=1)
        words = ~numeric & np.array(each(bool, self.keys), bool)
        return self.numbers is not None or bool(self.counts @ numeric >= max(1, self.counts @ words))

    @cached_property
    def counts(self) -> Ints:
        """How many rows hold each text."""
        if self.codes is None:
            return np.zeros(0, np.intp)
        return np.bincount(self.codes + 1, minlength=len(self.texts) + 1)[1:]

    @cached_property
    def ambiguous(self) -> Flags:
        """The texts such as 1,250, whose value depends on the decimal mark."""
        point, comma = self.readings.T
        return np.asarray(((point < comma) | (point > comma)) & (self.counts > 0))

    @cached_property
    def evidence(self) -> tuple[int, int]:
        """How many cells can be read only with a decimal point, and how many only with a decimal comma."""
        points = commas = 0
        if self.texts:
            no_point, no_comma = np.isnan(self.readings).T
            points, commas = int(self.counts @ (no_comma > no_point)), int(self.counts @ (no_point > no_comma))
        return points + (self.proof == "."), commas + (self.proof == ",")

    @property
    def own_decimal(self) -> str | None:
        points, commas = self.evidence
        return None if points == commas else "." if points > commas else ","

    def text_values(self, decimal: str) -> NDArray[np.float64]:
        first, second = self.readings.T if decimal == "." else self.readings.T[::-1]
        return np.asarray(np.where(np.isnan(first), second, first))

    def values(self, decimal: str) -> NDArray[np.float64]:
        if self.codes is None:
            assert self.numbers is not None
            return self.numbers
        values = np.append(self.text_values(decimal), np.nan).take(self.codes)
        return np.asarray(values if self.numbers is None else np.where(self.codes < 0, self.numbers, values))

    def rows_with(self, chosen: Flags) -> Flags:
        """For each row, whether it holds one of the chosen texts."""
        assert self.codes is not None
        return np.asarray(np.append(chosen, False).take(self.codes))

    def rows_where(self, test: Callable[[str], object]) -> Flags:
        return self.rows_with(np.array(each(lambda text: bool(test(text)), self.texts), bool))

    def text(self, row: int) -> str:
        return "" if self.codes is None or self.codes[row] < 0 else self.texts[self.codes[row]]

    def shown(self, row: int) -> str:
        """Its text, or else the number that the parser read."""
        return (
            self.text(row) if self.numbers is None or np.isnan(self.numbers[row]) else plain(float(self.numbers[row]))
        )

    def take(self, rows: Flags | Ints) -> "Cells":
        codes = None if self.codes is None else self.codes[rows]
        kept = replace(self, codes=codes, numbers=None if self.numbers is None else self.numbers[rows])
        kept.readings, kept.keys = self.readings, self.keys
        return kept
