"""A column's kind and values, from all of its cells. Nothing here depends on the order of the rows."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from core.arrays import Flags, Ints
from core.data import limits
from core.data.cells import Cells, each
from core.data.dates import mostly_dates
from core.data.levels import level_key, merged, recoded, tidy
from core.data.numbers import FAILED_NUMBER, MISSING_LEVELS, MISSING_NUMBERS, plain, unit_sign
from core.data.parser import FEW_VALUES
from core.data.phrases import brief, on_lines
from core.data.table import Column, name_key
from core.text import quoted, tr


class Draft:
    """A column on its way to a kind. Building it collects notices."""

    def __init__(self, name: str, cells: Cells, lines: Ints, missing: tuple[str, ...] = ()) -> None:
        self.name, self.cells, self.lines = name, cells, lines
        self.notices: list[str] = []
        self._keys = each(name_key, cells.texts)
        self._missing = {name_key(marker) for marker in missing}
        self._missing |= {key for marker in missing for key in (level_key(marker), level_key(marker) + ".0")}

    def _among(self, keys: frozenset[str]) -> Flags:
        keys = keys | self._missing
        return np.array([key in keys for key in self._keys], bool)

    @cached_property
    def _no_number(self) -> Flags:
        return self._among(MISSING_NUMBERS)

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
        if not self.stray.any():
            return bool(
                cells.numbers is not None or self._numeric.any() or not cells.counts @ ~self._among(MISSING_LEVELS)
            )
        values = cells.values(".")
        values = values[~np.isnan(values)]
        if not len(values):
            return False
        words: dict[str, int] = {}
        for at in np.flatnonzero(self.stray):
            if not FAILED_NUMBER.fullmatch(key := self._keys[at]):
                words[key] = words.get(key, 0) + int(cells.counts[at])
        word_cells, distinct = sum(words.values()), len(np.unique(values))
        if word_cells < len(values) and word_cells <= max(1, len(values) / 20):
            return True
        # Measurements stay numbers among many words. A few codes with a word, such as 2, 4 and “more”, are levels.
        varied = distinct > 10 or distinct > max(3, len(values) * 0.6)
        return varied and (len(values) >= 2 * word_cells or distinct > 5 * len(words))

    def as_number(self, decimal: str) -> Column:
        cells = self.cells
        values = cells.values(decimal)
        if cells.codes is None:
            return Column(self.name, "number", values, decimal=decimal)
        if self._missing:
            values = np.where(cells.rows_with(self._no_number), np.nan, values)
        odd = self._oddly_spelled(decimal)
        self.notices += self._number_notices(odd)
        used = self._numeric | self.stray
        is_code = any(_is_code(text) for text in odd)
        if cells.numbers is not None or not (is_code or ((odd or self.stray.any()) and self._is_few(used, values))):
            return Column(self.name, "number", values, decimal=decimal)
        spellings, places = merged(cells, ~used, str)
        return Column(self.name, "number", values, (), decimal, tuple(spellings), recoded(cells.codes, places))

    def _is_few(self, used: Flags, values: np.ndarray) -> bool:
        return bool(used.sum() <= FEW_VALUES or len(np.unique(values)) <= FEW_VALUES)

    def _oddly_spelled(self, decimal: str) -> list[str]:
        pairs = zip(self.cells.texts, self.cells.text_values(decimal).tolist(), self._numeric.tolist(), strict=True)
        return [text.strip() for text, value, numeric in pairs if numeric and text.strip() != plain(value)]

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
        signs = sorted(set(each(unit_sign, odd)) - {""})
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
        present = ~self._among(MISSING_LEVELS) & (self.cells.counts > 0)
        counts: dict[str, int] = {}
        for key, count in zip(self._keys, (self.cells.counts * present).tolist(), strict=True):
            if count:
                counts[key] = counts.get(key, 0) + count
        single, filled = list(counts.values()).count(1), sum(counts.values())
        unique = (len(counts) > 20 and single > filled / 2) or (len(counts) > 7 and single >= 0.8 * filled)
        if unique or mostly_dates(list(counts)):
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
        levels, places = merged(self.cells, self._among(MISSING_LEVELS), str)
        return Column(self.name, "text", recoded(self.cells.codes, places), tuple(levels))

    def as_category(self) -> Column:
        levels, places = merged(self.cells, self._among(MISSING_LEVELS), level_key)
        pairs = zip(self.cells.texts, places.tolist(), strict=True)
        respelled = np.array([at >= 0 and tidy(text) != levels[at] for text, at in pairs], bool)
        if respelled.any():
            self.notices.append(
                tr(
                    "In “{name}”, merged {cells} on {lines} with the more usual spelling.",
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
