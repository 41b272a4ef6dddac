"""A column of free text. It gives a score for each class, or for the number, and a few topics.

The scores carry what the words tell about the target. The topics only place a text near the texts that are like it,
for the distance. `features/text` holds the parts.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self
from weakref import WeakKeyDictionary

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.errors import InputError
from tricover.features.attribute import Attribute
from tricover.features.encoder import Encoder, register_encoder
from tricover.features.text.detection import is_free_text
from tricover.features.text.model import TextModel, fit_text_model, scored_classes
from tricover.features.text.terms import Terms, split_terms
from tricover.features.text.topics import N_TOPICS
from tricover.features.training_target import TrainingTarget
from tricover.records import record
from tricover.settings.columns import ColumnSettings
from tricover.settings.field_types import Auto
from tricover.table.convert import as_category
from tricover.table.hashing import mix, number_bits
from tricover.table.table import Column
from tricover.text import tr

MAX_CHARACTERS = 100_000_000  # in all the different texts of one column

# Every fold reads the same texts, so they are split once. An entry lasts as long as its column does.
_terms_by_column: WeakKeyDictionary[Column, Terms] = WeakKeyDictionary()


@record("text-encoder", "column settings classes model withheld")
@dataclass(frozen=True, eq=False)
class TextEncoder(Encoder):
    kind = "text"
    priority = 2
    learns = True
    is_stored_in_folds = False

    classes: tuple[str, ...] = ()  # those that have a score
    model: TextModel | None = None  # None until it is fitted
    # (training texts, attributes). In an exported model, these values stand in for the texts. See `without_texts`.
    withheld: Floats | None = None

    @staticmethod
    def title() -> str:
        return tr("Text")

    @classmethod
    def accepts(cls, column: Column) -> bool:
        return is_free_text(column)

    @classmethod
    def for_column(cls, column: Column, settings: ColumnSettings) -> Self:
        _terms_of(_as_text(column))  # refuses too much text
        return cls(column.name, settings)

    @cached_property
    def attributes(self) -> tuple[Attribute, ...]:
        if len(self.classes) > 1:
            score_names = [f"{self.column} (score for {name})" for name in self.classes]
        else:
            score_names = [f"{self.column} (score)"]
        topic_names = [f"{self.column} (topic {number})" for number in range(1, N_TOPICS + 1)]

        score_settings = ColumnSettings(weight=self._weight(), scaling="min-max")
        topic_settings = ColumnSettings(weight=self._weight(), scaling="none")
        scores = [Attribute(name, True, (), score_settings, self.column, text_part="score") for name in score_names]
        topics = [Attribute(name, True, (), topic_settings, self.column, text_part="topic") for name in topic_names]
        return (*scores, *topics)

    @property
    def is_used(self) -> bool:
        return self._weight() != 0

    def _weight(self) -> float | Auto:
        """A text that tells nothing about the target would only add noise to the distance, unless it was asked for."""
        was_asked_for = self.settings.kind != "auto" or self.settings.weight != "auto"
        if was_asked_for or self.model is None or self.model.is_informative:
            return self.settings.weight
        return 0.0

    def fit(self, column: Column, target: TrainingTarget) -> Self:
        column = _as_text(column)
        model = fit_text_model(_terms_of(column), _codes(column), target)
        return replace(self, classes=scored_classes(target.classes), model=model)

    def transform(self, column: Column) -> Floats:
        """A blank cell is missing in every attribute."""
        assert self.model is not None
        column = _as_text(column)
        text_values: Floats
        if self.withheld is not None and _are_placeholders(column.levels, len(self.withheld)):
            text_values = self.withheld.astype(np.float64)
        else:
            text_values = self.model.transform(_terms_of(column))
        blank_values = np.full((1, text_values.shape[1]), np.nan)
        return np.vstack([text_values, blank_values])[_codes(column)]

    def without_texts(self, column: Column) -> tuple[Self, Column]:
        """Return an encoder and a column for export, which give the training rows' values without their texts."""
        assert self.model is not None
        codes = np.full(len(column.values), -1, np.int32)
        if not self.is_used:
            return replace(self, model=self.model.emptied()), Column(column.name, "text", codes)
        is_filled = ~_as_text(column).missing
        values, filled_codes = _distinct_rows(self.transform(column)[is_filled])
        codes[is_filled] = filled_codes
        placeholders = Column(column.name, "text", codes, _placeholders(len(values)))
        return replace(self, withheld=values.astype(np.float32)), placeholders


def _distinct_rows(values: Floats) -> tuple[Floats, Ints]:
    """Return the distinct rows of `values` (rows, attributes), and each row's position (rows,) among them.

    They are told apart and ordered by their hashes, since `np.unique(axis=0)` would stall the window for seconds.
    """
    hashes = np.zeros(len(values), np.uint64)
    for attribute_values in values.T:
        hashes = mix(hashes, number_bits(attribute_values))
    _, first_rows, positions = np.unique(hashes, return_index=True, return_inverse=True)
    return values[first_rows], positions


def _placeholders(count: int) -> tuple[str, ...]:
    return tuple(f"(withheld text {number})" for number in range(1, count + 1))


def _are_placeholders(texts: tuple[str, ...], count: int) -> bool:
    return len(texts) == count and texts == _placeholders(count)


def _as_text(column: Column) -> Column:
    return as_category(column) if column.kind == "number" else column


def _codes(column: Column) -> Ints:
    return column.values.astype(np.intp)


def _terms_of(column: Column) -> Terms:
    """Return the terms of the column's levels, which a column of some of its rows shares."""
    for reference in _terms_by_column.keyrefs():  # a copy, so other threads may add to the cache meanwhile
        cached = reference()
        if cached is not None and cached.levels is column.levels:
            return _terms_by_column[cached]
    if sum(map(len, column.levels)) > MAX_CHARACTERS:
        raise InputError(
            tr(
                "The texts in “{name}” have more than the limit of {limit:,} characters. Use fewer rows, shorten the "
                "texts, or ignore the column.",
                name=column.name,
                limit=MAX_CHARACTERS,
            )
        )
    terms = split_terms(column.levels)
    _terms_by_column[column] = terms
    return terms


register_encoder(TextEncoder)
