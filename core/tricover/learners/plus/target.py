"""Label encoding, or standardisation of a numeric target: y' = (clip(y, low, high) − mean) / scale.

The clipping is winsorization, but not at fixed quantiles. It moves only targets that lie several ranges beyond all
the others, so a long tail stays as it is.
"""

from dataclasses import dataclass, replace

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.learners.plus.params import TargetParams
from tricover.learners.plus.regression import softmax
from tricover.learners.training_set import TrainingSet
from tricover.records import record


@record("plus-target", "classes present centre unit low high")
@dataclass(frozen=True, eq=False)
class TargetTransform:
    n_classes: int  # 0 for a number
    present_classes: Ints  # those that have training rows; the model has an output for these alone
    mean: float = 0.0
    scale: float = 1.0
    low: float = 0.0  # a number is winsorized to the range from `low` to `high`
    high: float = 0.0

    def transform(self, training: TrainingSet) -> TrainingSet:
        """Return the training set with its classes numbered without gaps, or its numbers standardised."""
        if self.n_classes:
            labels = self.present_classes.searchsorted(training.y)
            return replace(training, y=labels, n_classes=len(self.present_classes))
        winsorized = training.y.clip(self.low, self.high)
        return replace(training, y=(winsorized - self.mean) / self.scale)

    def to_proba(self, logits: Floats) -> Floats:
        """Turn `logits` (n_outputs, n_cases) into probabilities (n_cases, n_classes). An absent class gets 0."""
        proba = np.zeros((logits.shape[1], self.n_classes))
        proba[:, self.present_classes] = softmax(logits).T
        return proba

    def to_original_units(self, standardised: Floats) -> Floats:
        """Undo the standardisation of an array of any shape."""
        return standardised * self.scale + self.mean


def fit_target_transform(training: TrainingSet, params: TargetParams) -> TargetTransform:
    if training.n_classes:
        return TargetTransform(training.n_classes, np.unique(training.y).astype(np.int64))

    sorted_y = _winsorize(np.sort(training.y).astype(np.float64), params)
    low = float(sorted_y[0])
    high = float(sorted_y[-1])
    # The moments are taken on a scale from 0 to 1, since the squares of huge targets would overflow.
    width = (high - low) or 1.0
    rescaled = (sorted_y - low) / width
    mean = float(low + rescaled.mean() * width)
    scale = float(rescaled.std() * width) or 1.0
    return TargetTransform(0, np.empty(0, np.int64), mean, scale, low, high)


def _winsorize(sorted_y: Floats, params: TargetParams) -> Floats:
    """Replace each outlier of `sorted_y` (n_rows,) by the nearest value that is not one."""
    n_trimmed = len(sorted_y) // params.rows_per_trimmed_value
    if len(sorted_y) >= params.min_rows_to_trim:
        n_trimmed += 1
    trimmed_low = sorted_y[n_trimmed]
    trimmed_high = sorted_y[-1 - n_trimmed]
    if trimmed_low == trimmed_high:
        return sorted_y

    fence = params.outlier_fence * (trimmed_high - trimmed_low)
    inliers = sorted_y[(sorted_y >= trimmed_low - fence) & (sorted_y <= trimmed_high + fence)]
    return sorted_y.clip(inliers[0], inliers[-1])


def class_prior_of(training: TrainingSet) -> Floats:
    """Return the class frequencies (n_classes,) of a transformed training set. They are empty for a number."""
    if not training.n_classes:
        return np.empty(0)
    return np.bincount(training.y.astype(np.intp)) / len(training.y)
