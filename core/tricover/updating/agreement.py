"""How far paired rows agree beyond chance, by Cohen's kappa and a z test."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from tricover.arrays import Flags, Floats

Z_THRESHOLD = 3.3  # standard errors, by which an agreement must exceed what chance gives
OUTCOME_TOLERANCE = 1e-6  # relative; a numeric outcome may have been saved in single precision


@dataclass(frozen=True)
class Agreement:
    """Counts of comparisons. Those of several columns can be added."""

    n_compared: int = 0
    n_agreeing: int = 0
    n_by_chance: float = 0.0
    variance: float = 0.0  # of `n_agreeing`, if only chance is at work

    @classmethod
    def of(cls, agrees: Flags, chance: float) -> "Agreement":
        """Count the comparisons (pairs,), each of which has this chance to agree."""
        n_pairs = len(agrees)
        return cls(n_pairs, int(agrees.sum()), n_pairs * chance, n_pairs * chance * (1 - chance))

    def __add__(self, other: "Agreement") -> "Agreement":
        return Agreement(
            self.n_compared + other.n_compared,
            self.n_agreeing + other.n_agreeing,
            self.n_by_chance + other.n_by_chance,
            self.variance + other.variance,
        )

    @property
    def is_perfect(self) -> bool:
        return self.n_agreeing == self.n_compared

    @property
    def kappa(self) -> float:
        """It is 0 for what chance gives, and 1 if nothing differs."""
        if self.is_perfect:
            return 1.0
        if self.n_by_chance >= self.n_compared:
            return 0.0
        return (self.n_agreeing - self.n_by_chance) / (self.n_compared - self.n_by_chance)

    @property
    def is_significant(self) -> bool:
        """The variance counts as at least 1, so that one or two coincidences prove nothing."""
        return bool(self.n_agreeing - self.n_by_chance > Z_THRESHOLD * np.sqrt(max(self.variance, 1.0)))


def differ(first: Floats, second: Floats, tolerance: float | Floats = 0.0) -> Flags:
    """Return whether the values differ, in the shape that they broadcast to. A blank differs from nothing."""
    return np.asarray(np.abs(first - second) > tolerance)


def outcomes_differ(first: Floats, second: Floats) -> Flags:
    """Return whether the outcomes (pairs,) are both known, and differ."""
    return differ(first, second, OUTCOME_TOLERANCE * np.abs(first))


def outcome_agreement(first: Floats, second: Floats) -> Agreement:
    """Compare the outcomes (pairs,) that are both known. Chance is what shuffling one side would give."""
    is_known = ~np.isnan(first + second)
    first = first[is_known]
    second = second[is_known]
    first_shares = pd.Series(first).value_counts(normalize=True)
    second_shares = pd.Series(second).value_counts(normalize=True)
    chance = float(first_shares.mul(second_shares, fill_value=0.0).sum())
    return Agreement.of(~outcomes_differ(first, second), min(chance, 1.0))
