"""Reason codes: the few attributes whose contributions move each case's prediction most.

The learner gives each attribute's contribution (`Prediction.contributions`), to the log-odds of a class or to a
predicted number. A case's reasons are the largest by absolute value. They may point either way, whereas the reason
codes of a credit scorecard name only what counts against a case. `reason_words` puts them into words.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.records import record

MOST_REASONS = 4
MIN_RELATIVE_EFFECT = 0.02  # a contribution of no more than this share of the case's largest is no reason
NO_REASON = -1  # in place of an attribute, for a case with fewer reasons


@record("reasons", "attributes effects labels")
@dataclass(frozen=True, eq=False)
class Reasons:
    attributes: Ints  # (cases, MOST_REASONS) the strongest first, and then NO_REASON
    effects: Floats  # (cases, MOST_REASONS) on the log-odds of the case's class in `labels`, or on its prediction
    labels: Ints  # (cases,) the costly one of two classes, or the likeliest of more

    @classmethod
    def strongest(cls, contributions: Floats, labels: Ints) -> Self:
        """Pick the reasons from all contributions (cases, attributes), which are about the classes `labels`."""
        cases = np.arange(len(contributions))
        magnitudes = np.abs(contributions)
        min_magnitudes = MIN_RELATIVE_EFFECT * magnitudes.max(axis=1)
        attributes = np.empty((len(cases), MOST_REASONS), np.int32)
        for rank in range(MOST_REASONS):
            largest = magnitudes.argmax(axis=1)
            is_reason = magnitudes[cases, largest] > min_magnitudes
            attributes[:, rank] = np.where(is_reason, largest, NO_REASON)
            magnitudes[cases, largest] = 0
        effects = np.where(attributes == NO_REASON, 0, contributions[cases[:, None], attributes])
        return cls(attributes, effects.astype(np.float32), labels)

    def take(self, rows: Ints) -> Self:
        return type(self)(self.attributes[rows], self.effects[rows], self.labels[rows])
