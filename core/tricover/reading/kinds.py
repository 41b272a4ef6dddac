"""A column's kind and values, from all of its cells. Nothing here depends on the order of the rows."""

from collections.abc import Iterator
from functools import cached_property
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from tricover.arrays import Flags, Floats, Ints
from tricover.reading.parser import FEW_VALUES
from tricover.reading.phrases import brief, on_lines
from tricover.table import limits
from tricover.table.cells import Cells, each, in_steps
from tricover.table.dates import mostly_dates
from tricover.table.levels import distinct, level_key, merged, numbered, recoded, tidy
from tricover.table.numbers import FAILED_NUMBER, MISSING_LEVELS, MISSING_NUMBERS, is_number, number, plain, unit_signs
from tricover.table.table import Column, name_key
from tricover.text import quoted, tr


class Draft:
    """A column on its way to a kind. Building it collects notices."""

    def __init__(self, name: str, cells: Cells, lines: Ints, missing: tuple[str, ...] = ()) -> None:
        self.name, self.cells, self.lines = name, cells, lines
        self.notices: list[str] = []
        self.missing = {name_key(marker) for marker in missing}
        self._missing_values = [number(marker) for marker in missing if is_number(marker)]

    @cached_property
    def _keys(self) -> list[str]:
        return each(name_key, self.cells.texts)

    def _among(self, keys: frozenset[str]) -> Flags:
        marked = np.array(each((keys | self.missing).__contains__, self._keys), bool)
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
    def holds_numbers(self) -> bool:
        cells = self.cells
        if cells.codes is None:
            return True
        if not self.stray.any():
            return bool(cells.numbers is not None or self._numeric.any() or not cells.counts @ ~self._no_level)
        values = self._values(cells.own_decimal or ".")
        values = values[~np.isnan(values)]
        if not len(values):
            return False
        words: dict[str, int] = {}
        for at in np.flatnonzero(self.stray):
            if not FAILED_NUMBER.fullmatch(key := self._keys[at]):
                words[key] = words.get(key, 0) + int(cells.counts[at])
        word_cells, variety = sum(words.values()), len(np.unique(values))
        if word_cells < len(values) and word_cells <= max(1, len(values) / 20):
            return True
        # Measurements stay numbers among many words. A few codes with a word, such as 2, 4 and “more”, are levels.
        varied = variety > 10 or variety > max(3, len(values) * 0.6)
        return varied and (len(values) >= 2 * word_cells or variety > 5 * len(words))

    def as_number(self, decimal: str) -> Column:
        cells = self.cells
        values = self._values(decimal)
        if cells.codes is None:
            return Column(self.name, "number", values, decimal=decimal)
        odd = self._oddly_spelled(decimal)
        self.notices += self._number_notices(odd)
        used = self._numeric | self.stray
        is_code = any(_is_code(text) for text in odd)
        if cells.numbers is not None or not (is_code or ((odd or self.stray.any()) and self._is_few(used, values))):
            return Column(self.name, "number", values, decimal=decimal)
        spellings, places = merged(cells, ~used, str)
        return Column(self.name, "number", values, (), decimal, tuple(spellings), recoded(cells.codes, places))

    def _is_few(self, used: Flags, values: Floats) -> bool:
        return bool(used.sum() <= FEW_VALUES or len(np.unique(values)) <= FEW_VALUES)

    def _oddly_spelled(self, decimal: str) -> list[str]:
        texts, values = self.cells.texts, self.cells.text_values(decimal).tolist()
        steps = in_steps(np.flatnonzero(self._numeric).tolist())
        return [text for step in steps for at in step if (text := texts[at].strip()) != plain(values[at])]

    def _number_notices(self, odd: list[str]) -> Iterator[str]:
        if self.stray.any():
            yield (
                tr(
                    "“{name}” holds numbers, so {cells} on {lines} is read as missing.",
                    name=self.name,
                    cells=self._shown(self.stray),
                    lines=self.where(self.stray),
                )
                if self.stray.sum() == 1
                else tr(
                    "“{name}” holds numbers, so {cells} on {lines} are read as missing.",
                    name=self.name,
                    cells=self._shown(self.stray),
                    lines=self.where(self.stray),
                )
            )
        signs = sorted({sign for step in in_steps(odd) for sign in unit_signs(step)})
        if len(signs) == 1:
            yield tr("Read the numbers in “{name}” without their sign “{sign}”.", name=self.name, sign=signs[0])
        elif signs:
            yield tr(
                "“{name}” mixes the signs {signs}. Its numbers are read without them and are not converted.",
                name=self.name,
                signs=quoted(signs),
            )
        if odd and min(self.cells.evidence) > 0:
            rarer = np.isnan(self.cells.readings[:, int(self.cells.own_decimal == ",")]) & self._numeric
            yield tr(
                "“{name}” mixes decimal points and decimal commas, and both are read as decimal marks. "
                "Check {cells} on {lines}.",
                name=self.name,
                cells=self._shown(rarer),
                lines=self.where(rarer),
            )

    def as_words(self) -> Column:
        """A category if its values repeat, or else text."""
        keys, places = numbered(self._keys)
        sizes = np.bincount(places, np.where(self._no_level, 0, self.cells.counts), len(keys))
        counts = sizes[sizes > 0]
        single, filled = np.count_nonzero(counts == 1), counts.sum()
        unique = (len(counts) > 20 and single > filled / 2) or (len(counts) > 7 and single >= 0.8 * filled)
        if unique or mostly_dates(list(compress(keys, sizes))):
            return self.as_text()
        if len(counts) > limits.MAX_LEVELS:
            self.notices.append(
                tr(
                    "“{name}” has more than the limit of {limit:,} levels for a category, so it is read as text.",
                    name=self.name,
                    limit=limits.MAX_LEVELS,
                )
            )
            return self.as_text()
        return self.as_category()

    def as_text(self) -> Column:
        levels, places = distinct(self.cells, self._no_level)
        return Column(self.name, "text", recoded(self.cells.codes, places), tuple(levels))

    def as_category(self) -> Column:
        levels, places = merged(self.cells, self._no_level, level_key)
        pairs = zip(self.cells.texts, places.tolist(), strict=True)
        respelled = np.array([at >= 0 and tidy(text) != levels[at] for text, at in pairs], bool)
        if respelled.any():
            self.notices.append(
                tr(
                    "In “{name}”, merged other spellings of the same levels: {cells} on {lines}.",
                    name=self.name,
                    cells=self._shown(respelled),
                    lines=self.where(respelled),
                )
            )
        keys = {name_key(level): level for level in levels}
        if near := [level for key, level in keys.items() if key.endswith(".") and key[:-1] in keys]:
            self.notices.append(
                tr(
                    "In “{name}”, “{level}” on {lines} differs from “{other}” only by a full stop. "
                    "They are kept apart; correct the file if they mean the same.",
                    name=self.name,
                    level=near[0],
                    lines=self.where(places == levels.index(near[0])),
                    other=keys[name_key(near[0])[:-1]],
                )
            )
        return Column(self.name, "category", recoded(self.cells.codes, places), tuple(levels))

    def where(self, texts: Flags) -> str:
        return on_lines(self.lines[self.cells.rows_with(texts)])

    def _shown(self, texts: Flags) -> str:
        return quoted(sorted({brief(self.cells.texts[at]) for at in np.flatnonzero(texts)[:1000]}), 5)


def _is_code(text: str) -> bool:
    """Digits that a float would not give back: leading zeros, or too many."""
    return text.isdigit() and (len(text) > 15 or text[0] == "0")
