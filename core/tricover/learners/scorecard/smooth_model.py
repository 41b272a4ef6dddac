"""The additive model that a scorecard approximates: the GAM of `ctk-plus`, on the attributes that matter most.

The attributes are chosen by backward elimination, in a few large steps. Each step drops those whose functions vary
least, and fits the rest again, so that an attribute takes over from others that told the same.
"""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from tricover.arrays import Flags, Floats, Ints, normalize
from tricover.features.attribute import Attribute
from tricover.learners.plus.binned_dataset import BinnedDataset
from tricover.learners.plus.binning import Bins, fit_bins
from tricover.learners.plus.design_effect import design_effect_of_mean
from tricover.learners.plus.gam import fit_gam_on_all_rows
from tricover.learners.plus.losses import update_gradients
from tricover.learners.plus.params import BinningParams, GamParams
from tricover.learners.plus.sampling import Sample
from tricover.learners.training_set import TrainingSet

MAX_ATTRIBUTES = 30  # a points table of a few pages
ELIMINATION_FACTOR = 3  # a step keeps at least one attribute in so many
BINNING = BinningParams(max_bins=100)  # a few bands need no finer bins, and cutting them takes quadratic time
# No blend with a ridge model follows, so the prior variances are pooled more. Two more sweeps sharpen strong effects.
GAM = GamParams(step_sizes=(0.25, 0.4, 0.6, 0.7, 0.8, 0.8, 0.8, 0.8), variance_pooling=0.8)
MIN_GAIN = (
    0.5  # in deviance. The GAM has shrunk the functions already, so this drops only those with next to no points.
)
_DECIMALS = 6  # what decides is rounded, so that all systems agree


@dataclass(frozen=True, eq=False)
class SmoothModel:
    """It has a one-vs-rest GAM for each output."""

    attributes: tuple[Attribute, ...]
    X: Floats  # (n_rows, attributes)
    datasets: list[BinnedDataset]  # by output; they differ only in their target
    bin_scores: Floats  # (n_outputs, n_bins)
    scores: Floats  # (n_outputs, n_rows)

    @property
    def bins(self) -> Bins:
        return self.datasets[0].bins

    @property
    def X_binned(self) -> Ints:
        return self.datasets[0].X_binned

    @cached_property
    def row_shares(self) -> Floats:
        """The share (n_rows,) of all training rows that each sampled row stands for."""
        return normalize(self.datasets[0].sample_weight)

    @cached_property
    def row_information(self) -> Floats:
        """What each row (n_rows,) tells about a score: its hessian over the noise variance, as the outputs' mean."""
        information = np.zeros(self.scores.shape)
        for dataset, scores, hessians in zip(self.datasets, self.scores, information, strict=True):
            gradients = np.empty(len(scores))
            update_gradients(dataset.y, scores, dataset.is_classification, gradients, hessians)
            hessians /= dataset.design_effect
            if not dataset.is_classification:
                hessians /= max(float(np.square(gradients).mean()), 1e-9)
        return np.asarray(information.mean(axis=0))

    def scores_of(self, column: int) -> Floats:
        """Return one column's function (n_column_bins, n_outputs)."""
        offsets = self.bins.offsets
        return self.bin_scores[:, offsets[column] : offsets[column + 1]].T

    def information_of(self, column: int) -> Floats:
        """Return the information (n_column_bins,) in each of one column's bins."""
        offsets = self.bins.offsets
        return self._bin_information[offsets[column] : offsets[column + 1]]

    def counts_of(self, column: int) -> Ints:
        """Return the number of rows (n_column_bins,) in each of one column's bins."""
        return np.bincount(self.X_binned[column], minlength=len(self.scores_of(column)))

    @cached_property
    def _bin_information(self) -> Floats:
        information = np.zeros(len(self.bins.thresholds))
        for row_bins, start, stop in zip(self.X_binned, self.bins.offsets[:-1], self.bins.offsets[1:], strict=True):
            information[start:stop] = np.bincount(row_bins, self.row_information, stop - start)
        return information

    @cached_property
    def gains(self) -> Floats:
        """About how much the deviance would rise (n_columns,) if a column's function were replaced by its mean."""
        column_of_bin = self.bins.column_of_bin
        n_columns = len(self.bins.columns)
        information = self._bin_information
        gains = np.zeros(n_columns)
        for scores in self.bin_scores:
            means = np.bincount(column_of_bin, information * scores, n_columns) / self.row_information.sum()
            gains += np.bincount(column_of_bin, information * np.square(scores - means[column_of_bin]), n_columns)
        return gains.round(_DECIMALS)

    @property
    def columns_by_gain(self) -> list[int]:
        """The columns, the most important first."""
        return [int(column) for column in np.argsort(-self.gains, kind="stable")]


def fit_smooth_model(training: TrainingSet, sample: Sample, targets: Floats) -> SmoothModel:
    """Fit the model on the sampled rows. `targets` is (n_outputs, n_sampled_rows)."""
    X = training.X[sample.rows]
    bins = fit_bins(training, X, BINNING)
    # Backfitting depends a little on the order of the columns, which must not be that of the file.
    names = [training.attributes[attribute].name for attribute in bins.columns]
    bins = bins.reordered(np.argsort(names))
    X_binned = bins.transform(X)
    design_effect = 1.0
    if training.groups is not None:
        # `ctk-plus` tries 1, this bound and its root on held-out groups. The middle one saves those fits.
        design_effect = float(np.sqrt(design_effect_of_mean(targets[0], training.groups[sample.rows])))
    no_folds = np.zeros(len(X), np.intp)
    is_classification = training.n_classes > 0
    datasets = [
        BinnedDataset(bins, X_binned, y, is_classification, no_folds, sample.weights, design_effect) for y in targets
    ]

    while True:
        fits = [fit_gam_on_all_rows(dataset, GAM) for dataset in datasets]
        bin_scores, scores = zip(*fits, strict=True)
        model = SmoothModel(training.attributes, X, datasets, np.array(bin_scores), np.array(scores))
        is_selected = _select_columns(model)
        if is_selected.all():
            return model
        bins = model.bins.select(is_selected)
        X_binned = model.X_binned[is_selected]
        datasets = [replace(dataset, bins=bins, X_binned=X_binned) for dataset in datasets]


def _select_columns(model: SmoothModel) -> Flags:
    """Flag the columns (n_columns,) that stay for the next step."""
    n_columns = len(model.bins.columns)
    n_selected = max(MAX_ATTRIBUTES, n_columns // ELIMINATION_FACTOR)
    is_selected = np.zeros(n_columns, bool)
    is_selected[model.columns_by_gain[:n_selected]] = True
    return is_selected & (model.gains >= MIN_GAIN)
