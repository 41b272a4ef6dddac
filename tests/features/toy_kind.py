"""A whole kind of column in one file, as it would stand in `features/kinds`: a text's words, target-encoded."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

import numpy as np

from tricover.features.attribute import Attribute
from tricover.features.encoder import Encoder, register_encoder
from tricover.records import record


@record("words-encoder", "column settings word_means")
@dataclass(frozen=True)
class WordsEncoder(Encoder):
    kind = "words"
    priority = 10
    learns = True

    word_means: dict[str, float] = field(default_factory=dict)

    @staticmethod
    def title():
        return "Words"

    @classmethod
    def accepts(cls, column):
        return column.kind == "text" and all(" " in text for text in column.levels)

    @property
    def attributes(self):
        return (Attribute(f"{self.column} (words)", is_number=True, settings=self.settings, derived_from=self.column),)

    def fit(self, column, target):
        targets_by_word = defaultdict(list)
        for row, value in enumerate(target.y):
            for word in column.cell(row).split():
                targets_by_word[word].append(value)
        return replace(self, word_means={word: float(np.mean(targets)) for word, targets in targets_by_word.items()})

    def transform(self, column):
        scores = np.full((len(column.values), 1), np.nan)
        for row in range(len(scores)):
            means = [self.word_means[word] for word in column.cell(row).split() if word in self.word_means]
            if means:
                scores[row] = np.mean(means)
        return scores


register_encoder(WordsEncoder)
