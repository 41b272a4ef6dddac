"""What one output is learned from."""

from dataclasses import dataclass, replace

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.learners.plus.folds import design_effect
from tricover.learners.plus.learners.bins import Bins
from tricover.learners.plus.learners.curves import fit_curves
from tricover.learners.plus.learners.link import misfit


@dataclass(frozen=True, eq=False)
class Lesson:
    bins: Bins
    binned: Ints  # (columns, rows)
    folds: Ints
    weights: Floats  # undo the sampling of the rows
    target: Floats  # 0 and 1, or standardised numbers
    is_class: bool
    repeats: float = 1.0  # rows that count as one, because they come in groups

    @property
    def start(self) -> float:
        return self.start_of(None)

    def start_of(self, weights: Floats | None) -> float:
        """The score of a model that knows no attribute."""
        mean = float(np.average(self.target, weights=weights))
        return round(float(np.log((mean + 1e-9) / (1 - mean + 1e-9))), 6) if self.is_class else mean

    def curves(self) -> tuple[list[Floats], Floats]:
        """Each fold's curves, and their scores (folds, rows)."""
        scores = np.full((self.folds.max() + 1, len(self.target)), self.start)
        return [
            fit_curves(self.bins, self.binned, self.target, self.folds != fold, own, self.is_class, self.repeats)
            for fold, own in enumerate(scores)
        ], scores

    def held_out(self, scores: Floats) -> Floats:
        return scores[self.folds, np.arange(len(self.folds))]

    def misfit(self, scores: Floats) -> float:
        return misfit(self.target, self.held_out(scores), self.is_class)

    def allowing_for(self, groups: Ints | None) -> "Lesson":
        """Copies of a row tell no more than one does, but rows of one month may. Held-out groups show which it is."""
        most = design_effect(self.target, groups)
        if most < 1.3:
            return self
        choices = [replace(self, repeats=float(repeats)) for repeats in (most, np.sqrt(most), 1.0)]
        misfits = np.array([choice.misfit(choice.curves()[1]) for choice in choices])
        return choices[np.argmax(misfits <= misfits.min() * 1.02)]
