"""The data that one base model is fitted on: binned attributes, a binary or numeric target, and the inner folds."""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.learners.plus.binning import Bins
from tricover.learners.plus.losses import mean_loss

_LOGISTIC_VARIANCE = np.pi * np.pi / 3


@dataclass(frozen=True, eq=False)
class BinnedDataset:
    bins: Bins
    X_binned: Ints  # (n_columns, n_rows)
    y: Floats  # (n_rows,) 0 and 1, or standardised numbers
    is_classification: bool
    folds: Ints  # (n_rows,) numbered from 0 without gaps
    sample_weight: Floats  # (n_rows,) undoes the sampling of the rows. The GAM and the trees ignore it; the blend not.
    design_effect: float = 1.0  # this many rows count as one, because they come in groups
    group_attribute: int | None = None  # as in `TrainingSet`

    @property
    def n_folds(self) -> int:
        return int(self.folds.max()) + 1

    @property
    def information(self) -> float:
        """The Fisher information of the rows about an effect of 1 in the log-odds, before the design effect.

        A number is put on the same scale, as if its residuals were the noise of a latent logistic variable.
        """
        if self.is_classification:
            return len(self.y) * float(self.y.var())
        return len(self.y) / _LOGISTIC_VARIANCE

    def baseline_score(self, sample_weight: Floats | None = None) -> float:
        """Return the score of a model that knows no attribute. `sample_weight` is (n_rows,)."""
        mean = float(np.average(self.y, weights=sample_weight))
        if not self.is_classification:
            return mean
        odds = (mean + 1e-9) / (1 - mean + 1e-9)
        return round(float(np.log(odds)), 6)  # The last bits of `log` differ between systems.

    def out_of_fold(self, scores: Floats) -> Floats:
        """From `scores` (n_folds, n_rows), pick each row's score by the model that was fitted without its fold."""
        return scores[self.folds, np.arange(len(self.folds))]

    def out_of_fold_loss(self, scores: Floats) -> float:
        """Return the mean held-out loss of `scores` (n_folds, n_rows)."""
        return mean_loss(self.y, self.out_of_fold(scores), self.is_classification)
