"""A column's kind and values, from all of its cells. Nothing here depends on the order of the rows."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import chain, compress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tricover.arrays import Flags, Ints
from tricover.reading import clues, codes
from tricover.reading.parser import FEW_VALUES
from tricover.reading.phrases import brief, on_lines
from tricover.settings.reading import Reading
from tricover.table import limits, periods
from tricover.table.cells import Cells, each, in_steps
from tricover.table.dates import mostly_dates
from tricover.table.levels import distinct, level_key, merged, numbered, recoded, tidy
from tricover.table.numbers import BOUND, FAILED_NUMBER, MISSING_LEVELS, MISSING_NUMBERS, number, plain, unit_signs
from tricover.table.table import Column, name_key
from tricover.text import quoted, tr


class Draft:
    """A column on its way to a kind. Building it collects notices."""

    def __init__(self, name: str, cells: Cells, lines: Ints, *readings: Reading) -> None:
        self.name, self.cells, self.lines = name, cells, lines
        self.notices: list[str] = []
        self.note = self.notices.append
        own = [own for reading in readings for key, own in reading.columns.items() if name_key(key) == name_key(name)]
        self.keep_case = any(options.keep_case for options in own)
        self.exact = self.keep_case
        markers = [options.missing for options in readings] + [options.missing for options in own]
        self.missing = set(map(name_key, chain(*markers)))
        self._missing_values = [value for value in map(number, self.missing) if not np.isnan(value)]

    def _among(self, keys: frozenset[str]) -> Flags:
        marked = np.array(each((keys | self.missing).__contains__, self.cells.keys), bool)
        if self._missing_values:  # -999 also stands for -999.00
            marked |= np.isin(self.cells.text_values(self.cells.own_decimal or "."), self._missing_values)
        return marked

    def _values(self, decimal: str) -> NDArray[np.float64]:
        values = self.cells.values(decimal)
        return np.where(np.isin(values, self._missing_values), np.nan, values) if self._missing_values else values

    @cached_property
    def _no_number(self) -> Flags:
        return self._among(MISSING_NUMBERS)

    @cached_property
    def _no_level(self) -> Flags:
        return self._among(MISSING_LEVELS)

    @cached_property
    def _numeric(self) -> Flags:
        return np.asarray(~np.isnan(self.cells.readings).all(axis=1) & ~self._no_number & (self.cells.counts > 0))

    @cached_property
    def stray(self) -> Flags:
        """The texts that are neither numbers nor markers of a missing number."""
        return np.asarray(~self._numeric & ~self._no_number & (self.cells.counts > 0))

    @cached_property
    def _filled_keys(self) -> list[str]:
        return list(compress(self.cells.keys, (self._numeric | self.stray).tolist()))

    @cached_property
    def _period_unit(self) -> str | None:
        """The form of cells such as 2022.9 and 2022.10, if they number the periods of a year."""
        unit = periods.period_unit(key for key in self._filled_keys if key[0].isdigit())
        if unit is None:
            return None
        word_count = sum(not key[0].isdigit() for key in self._filled_keys)
        return unit if word_count <= max(1, len(self._filled_keys) / 10) else None

    @cached_property
    def holds_numbers(self) -> bool:
        cells = self.cells
        if cells.codes is None:
            return True
        if clues.has_long_codes(cells, self._numeric) or self._period_unit:
            return False
        if self._numeric.any() and codes.has_exponent_codes(self._filled_keys):
            return False
        if not self.stray.any():
            return bool(cells.numbers is not None or self._numeric.any() or not cells.counts @ ~self._no_level)
        values = self._values(cells.own_decimal or ".")
        values = values[~np.isnan(values)]
        if not len(values):
            return False
        words: Counter[str] = Counter()
        for at in np.flatnonzero(self.stray):
            if not FAILED_NUMBER.fullmatch(key := self.cells.keys[at]):
                words[key] += int(cells.counts[at])
        word_cells, variety = sum(words.values()), len(np.unique(values))
        if word_cells < len(values) and word_cells <= max(1, len(values) / 20):
            return True
        lettered = sum(bool(re.search(r"[a-z].*\d{3}", word)) for word in words)
        if lettered > max(5, variety / 20) and not (values % 1).any():
            return False  # only some of the codes have letters: 17599 and PC 17599
        # Measurements stay numbers among many words. A few codes with a word, such as 2, 4 and “more”, are levels.
        varied = variety > 10 or variety > max(3, len(values) * 0.6)
        return varied and (len(values) >= 2 * word_cells or variety > 5 * len(words))

    def as_number(self, decimal: str) -> Column:
        cells = self.cells
        values = self._values(decimal)
        column = Column(self.name, "number", values, decimal=decimal, unit="")
        if cells.codes is None:
            return column
        odd = self._oddly_spelled(decimal)
        signs = sorted({sign for step in in_steps(odd) for sign in unit_signs(step)}) or [cells.unit or ""]
        self.notices += self._number_notices(odd, signs)
        column = replace(column, unit="%" if "%" in signs else signs[0])
        used = self._numeric | self.stray
        keep = self.exact or any(re.fullmatch(r"0\d[\d.]*|\d{16,}", text) for text in odd)  # a float would lose digits
        if not keep and (odd or self.stray.any()):
            keep = bool(used.sum() <= FEW_VALUES or len(np.unique(values)) <= FEW_VALUES)
            keep = keep or periods.two_part_order(self._filled_keys) is not None
        if cells.numbers is not None or not keep:
            return column
        spellings, places = merged(cells, ~used, str)
        exact = self.exact or codes.spelling_tells_apart(spellings)
        return replace(column, spellings=tuple(spellings), spelled=recoded(cells.codes, places), exact=exact)

    def _oddly_spelled(self, decimal: str) -> list[str]:
        texts, values = self.cells.texts, self.cells.text_values(decimal).tolist()
        steps = in_steps(np.flatnonzero(self._numeric).tolist())
        return [text for step in steps for at in step if (text := texts[at].strip()) != plain(values[at])]

    def _number_notices(self, odd: list[str], signs: list[str]) -> Iterator[str]:
        if self.stray.any():
            yield tr("“{name}” holds numbers, so {cells} on {lines} will count as missing.", **self.about(self.stray))
        if self.cells.unit is not None and any(map(BOUND.match, odd)):
            bounds = np.array(each(lambda text: bool(BOUND.match(text)), self.cells.texts)) & self._numeric
            yield tr("In “{name}”, read {cells} on {lines} as the limit itself, without < or >.", **self.about(bounds))
        if len(signs) == 1 and signs[0] and odd:
            yield tr("Read “{name}” as numbers in the unit “{sign}”.", name=self.name, sign=signs[0])
        elif len(signs) > 1:
            yield tr("“{name}” mixes the units {signs}, which are not converted.", name=self.name, signs=quoted(signs))
        if odd and min(self.cells.evidence) > 0:
            rarer = np.isnan(self.cells.readings[:, int(self.cells.own_decimal == ",")]) & self._numeric
            yield tr("“{name}” mixes decimal points and decimal commas. Check {cells} on {lines}.", **self.about(rarer))

    def as_words(self) -> Column:
        """A category if its values repeat, or else text."""
        if self._period_unit:
            return replace(self.as_text(), unit=self._period_unit, exact=True)
        keys, places = numbered(self.cells.keys)
        self.exact = self.exact or codes.words_are_codes(list(compress(self.cells.keys, self.cells.counts.tolist())))
        sizes = np.bincount(places, np.where(self._no_level, 0, self.cells.counts), len(keys))
        counts = sizes[sizes > 0]
        single, filled = np.count_nonzero(counts == 1), counts.sum()
        unique = (len(counts) > 20 and single > filled / 2) or (len(counts) > 7 and single >= 0.8 * filled)
        if unique or mostly_dates(list(compress(keys, sizes))):
            return self.as_text()
        if len(counts) > limits.MAX_LEVELS:
            said = {"name": self.name, "limit": limits.MAX_LEVELS}
            self.note(tr("“{name}” has more than the limit of {limit:,} levels, so it is read as text.", **said))
            return self.as_text()
        return self.as_category()

    def as_text(self) -> Column:
        levels, places = distinct(self.cells, self._no_level)
        return Column(self.name, "text", recoded(self.cells.codes, places), tuple(levels), exact=self.exact)

    def _level_key(self) -> Callable[[str], str]:
        if self.keep_case:
            return str
        return name_key if self.exact else level_key

    def as_category(self) -> Column:
        levels, places = merged(self.cells, self._no_level, self._level_key())
        pairs = zip(self.cells.texts, places.tolist(), strict=True)
        respelled = np.array([at >= 0 and tidy(text) != levels[at] for text, at in pairs], bool)
        if respelled.any():
            said = self.about(respelled)
            self.note(
                tr(
                    "In “{name}”, merged {cells} on {lines} with other spellings. Keep letter case to part them.",
                    **said,
                )
            )
        keys = {name_key(level): level for level in levels}
        if near := [level for key, level in keys.items() if key.endswith(".") and key[:-1] in keys]:
            said = self.about(places == levels.index(near[0])) | {"other": keys[name_key(near[0])[:-1]]}
            self.note(tr("In “{name}”, {cells} on {lines} is kept apart from “{other}” only by a full stop.", **said))
        return Column(self.name, "category", recoded(self.cells.codes, places), tuple(levels), exact=self.exact)

    def note_guess(self, texts: Flags, values: NDArray[Any]) -> None:
        said = self.first(texts, values)
        self.note(tr("Read “{cell}” in “{name}” on line {line} as {value}. If wrong, set the decimal mark.", **said))

    def first(self, texts: Flags, values: NDArray[Any]) -> dict[str, object]:
        """The first cell that holds one of these texts, for a notice."""
        row = int(np.argmax(self.cells.rows_with(texts)))
        cell, value = self.cells.text(row).strip(), f"{values[row]:.15g}"
        return {"name": self.name, "cell": cell, "line": self.lines[row], "value": value}

    def about(self, texts: Flags) -> dict[str, str]:
        """The column's name, these texts and their lines, for a notice."""
        shown = quoted(sorted({brief(self.cells.texts[at]) for at in np.flatnonzero(texts)[:1000]}), 5)
        return {"name": self.name, "cells": shown, "lines": on_lines(self.lines[self.cells.rows_with(texts)])}
