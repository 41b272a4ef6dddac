"""The constants of `ctk-plus` and `knn-plus`, with one record for each stage.

A model is saved with its `PlusParams` and reads only those, so editing a default here never moves a saved model.
A new field needs a line in `project.migrations` that gives older files the value which keeps their results.

A comment says what its constant is for. Unless it also derives the value, that value was chosen on the benchmark sets.
Values are checked on construction, since a damaged file may hold anything. A bad one raises a `ValueError`.
"""

from typing import Annotated

from pydantic import ConfigDict, Field
from pydantic.dataclasses import dataclass

from tricover.records import record

MAX_RANKS = 255  # The trees hold a bin's rank in one byte, and keep the largest value for a split that is not used.
_MAX_LEVEL_BINS = 60_000  # A bin's number is held in two bytes.
_MAX_DEPTH = 8  # A leaf's number is held in one byte.

_CHECKED = ConfigDict(strict=True, allow_inf_nan=False, extra="forbid")

# The upper bounds are far from any useful value. They keep sums finite and loops short.
Count = Annotated[int, Field(ge=1, le=10**9)]
SmallCount = Annotated[int, Field(ge=1, le=1000)]
Fraction = Annotated[float, Field(ge=0, le=1)]
PositiveFraction = Annotated[float, Field(ge=1e-6, le=1)]
NonNegative = Annotated[float, Field(ge=0, le=1e6)]
Positive = Annotated[float, Field(ge=1e-6, le=1e6)]


@record("plus-target-params", "outlier_fence min_rows_to_trim rows_per_trimmed_value")
@dataclass(frozen=True, config=_CHECKED)
class TargetParams:
    """Winsorizing a numeric target, so that one mistyped value does not dominate the squared error."""

    # A target is an outlier if it lies this many trimmed ranges outside the trimmed range. A long tail does not.
    outlier_fence: NonNegative = 3.0
    # From this many rows, the trimmed range leaves out one value at each end. Fewer rows have none to spare.
    min_rows_to_trim: Annotated[int, Field(ge=4, le=10**9)] = 20
    # It leaves out one more for each so many rows, since a longer table may hold more outliers.
    rows_per_trimmed_value: Annotated[int, Field(ge=10, le=10**9)] = 2000


@record("plus-fold-params", "n_folds n_folds_large large_rows min_design_effect design_effect_tolerance")
@dataclass(frozen=True, config=_CHECKED)
class FoldParams:
    """The inner folds, and how rows that come in groups are counted."""

    # The usual number for cross-validation.
    n_folds: Annotated[int, Field(ge=2, le=100)] = 5
    # From `large_rows` rows, fewer folds halve the work and lose little.
    n_folds_large: Annotated[int, Field(ge=2, le=100)] = 3
    large_rows: Count = 15_000
    # A smaller design effect is taken as 1, which saves three trial fits of the GAM.
    min_design_effect: Positive = 1.3
    # The largest design effect wins whose held-out loss is within this factor of the best, as the cautious choice.
    design_effect_tolerance: Annotated[float, Field(ge=1, le=10)] = 1.02


@record("plus-binning-params", "rows_per_bin min_bins max_bins max_level_bins")
@dataclass(frozen=True, config=_CHECKED)
class BinningParams:
    """How finely the base models see the attributes."""

    # A number gets one bin for so many rows, and at least `min_bins`. Both were chosen on the benchmark sets.
    rows_per_bin: Count = 16
    min_bins: Annotated[int, Field(ge=2, lt=MAX_RANKS)] = 32
    # With the bin for missing values, this is all that the trees can tell apart.
    max_bins: Annotated[int, Field(ge=2, lt=MAX_RANKS)] = 254
    # A level gets a bin if it has more than 1 + n_rows // max_level_bins rows. That bounds the model's size.
    max_level_bins: Annotated[int, Field(ge=1, le=_MAX_LEVEL_BINS)] = 8000


@record(
    "plus-gam-params",
    "step_sizes max_step min_hessian variance_pooling max_z_score min_thresholds_to_trim smooth_threshold "
    "smooth_sensitivity random_effect_z random_effect_damping ridge_logit_variance ridge_target_variance",
)
@dataclass(frozen=True, config=_CHECKED)
class GamParams:
    """The generalised additive model."""

    # One backfitting sweep for each. They start small, so that the first of two related attributes leaves some of
    # the signal to the second.
    step_sizes: Annotated[tuple[PositiveFraction, ...], Field(max_length=100)] = (0.25, 0.4, 0.6, 0.7, 0.8, 0.8)
    # A Newton step overshoots where probabilities are near 0 or 1. So a step is capped, in log-odds, and a row's
    # hessian has a floor.
    max_step: Positive = 1.5
    min_hessian: PositiveFraction = 0.002
    # How far a term's prior variance is moved toward that of all attributes, since one term alone estimates it poorly.
    variance_pooling: Fraction = 0.5
    # The linear term's z-scores are clipped here, so that outliers have little leverage.
    max_z_score: Positive = 4.0
    # With this many bin thresholds, the linear term can spare the outermost two, which may lie halfway to an outlier.
    min_thresholds_to_trim: Annotated[int, Field(ge=4, le=1000)] = 9
    # A smooth term needs this many times the statistic that noise would give. It was chosen on the benchmark sets.
    smooth_threshold: NonNegative = 1.25
    # This is c in E[statistic] ≈ σ² × expected + c × τ² × expected², from which `gam_smoothing` estimates τ².
    smooth_sensitivity: Positive = 0.4
    # Random effects for a number's bins need this many standard errors, so that they appear only where they are clear.
    random_effect_z: NonNegative = 3.0
    # It is added to a bin's hessian in that test, so that nearly empty bins count little.
    random_effect_damping: Positive = 1.0
    # The prior variance of the ridge model's score, which its inputs share. For log-odds it was chosen on the benchmark
    # sets. Of a standardised number, the attributes are expected to explain half the variance.
    ridge_logit_variance: Positive = 2.0
    ridge_target_variance: Positive = 0.5


@record(
    "plus-boosting-params",
    "depth learning_rate l2_regularization l2_rows subsample min_subsample_rows max_subsample_rows gradient_floor "
    "n_candidate_columns n_coarse_thresholds gam_gain_divisor column_weight_floor screened_column_weight rows_per_leaf "
    "full_depth_rows min_ordered_levels rare_level_rows min_rare_share ordered_prior_rows",
)
@dataclass(frozen=True, config=_CHECKED)
class BoostingParams:
    """Growing one tree."""

    # Both were chosen on the benchmark sets. A high rate needs few trees, which keeps the fit short.
    depth: Annotated[int, Field(ge=1, le=_MAX_DEPTH)] = 6
    learning_rate: PositiveFraction = 0.3
    # A leaf's hessian is raised by the first, and by the hessian of `l2_rows` average rows, so that small leaves are
    # shrunk whatever the class balance. Both were chosen on the benchmark sets.
    l2_regularization: Positive = 0.15
    l2_rows: NonNegative = 2.0
    # The splits are chosen on this fraction of the rows, within these bounds, to save time. All rows set the leaves.
    subsample: PositiveFraction = 0.4
    min_subsample_rows: Count = 500
    max_subsample_rows: Count = 5000
    # A row is drawn in proportion to |gradient| + this × the mean |gradient|, so that no row's weight is huge.
    gradient_floor: PositiveFraction = 0.5
    # Columns that are drawn for each level of a tree. With a fixed number, a wide table's trees cost no more.
    n_candidate_columns: SmallCount = 20
    # About this many thresholds are tried in each, to save time. The best of all is then refined.
    n_coarse_thresholds: SmallCount = 32
    # A column's gain starts at its GAM term's sum of squares ÷ this. It was chosen on the benchmark sets.
    gam_gain_divisor: Positive = 10.0
    # It is added to each column's weight in the draw, so that one which helps only in an interaction can be found.
    column_weight_floor: Positive = 0.1
    # The weight of a column that failed the screening is multiplied by this. It is above 0 for the same reason.
    screened_column_weight: PositiveFraction = 0.12
    # A small table gets shallower trees, with at least this many rows for each leaf. They are faster and err less.
    rows_per_leaf: Count = 6
    # With fewer rows the last level gains nothing, and its time is better spent on more candidate columns.
    full_depth_rows: Count = 8000
    # A category is split by ordered statistics if it has this many levels, and those with fewer than `rare_level_rows`
    # rows hold this share of all rows. Elsewhere the GAM's order leaks little, and is the less noisy one.
    min_ordered_levels: Count = 30
    rare_level_rows: Count = 50
    min_rare_share: Fraction = 0.1
    # Those statistics are shrunk toward the mean by this many rows.
    ordered_prior_rows: Positive = 3.0


@record(
    "plus-blending-params",
    "gam_init_weight tree_budget min_trees max_trees trees_per_round min_improvement screening_round "
    "prior_gam_weight prior_tree_weight weight_penalty intercept_penalty ridge_information min_ridge_weight",
)
@dataclass(frozen=True, config=_CHECKED)
class BlendingParams:
    """How many trees are grown, and how they are joined with the GAM and the ridge model."""

    # The trees start from this fraction of the GAM. They then differ more from it, and the blend of both errs less.
    gam_init_weight: Fraction = 0.3
    # For each fold, the outputs share this many trees, each within these bounds. That bounds the time of a fit.
    tree_budget: Count = 300
    min_trees: SmallCount = 30
    max_trees: Annotated[int, Field(ge=0, le=10_000)] = 150
    # Boosting stops when a round lowers the held-out loss by less than this fraction. Both were chosen on the
    # benchmark sets.
    trees_per_round: SmallCount = 10
    min_improvement: Fraction = 0.001
    # After this many rounds the columns are screened, so that later trees spend little on those that have not helped.
    screening_round: SmallCount = 2
    # The prior means of the blend's weights, as parts of what the ridge model leaves. They were chosen on the
    # benchmark sets.
    prior_gam_weight: Fraction = 0.4
    prior_tree_weight: Fraction = 0.6
    # It holds the weights near their prior where rows are few.
    weight_penalty: Positive = 16.0
    # It is small, so that the intercept is nearly free.
    intercept_penalty: Positive = 0.1
    # The prior gives the ridge model half of all weight on a table with this much information, which is 60 rows of two
    # even classes. It was chosen on the benchmark sets.
    ridge_information: NonNegative = 15.0
    # A ridge model whose prior weight is lower is not worth its time.
    min_ridge_weight: PositiveFraction = 0.1


@record(
    "plus-cell-params",
    "min_counted_levels max_paired_attributes max_paired_number min_pair_cells z_threshold max_terms max_outputs",
)
@dataclass(frozen=True, config=_CHECKED)
class CellParams:
    """The effects of pairs of levels, and of how common a level is."""

    # With fewer levels, how common one is says nothing that the level itself does not.
    min_counted_levels: Count = 100
    # Pairs are tried among this many attributes, those with most levels, to bound the time.
    max_paired_attributes: SmallCount = 8
    # A whole number up to this can be half of a pair, as a month, a day, an hour or a week can.
    max_paired_number: Count = 53
    # The trees can tell fewer combinations apart by themselves.
    min_pair_cells: Count = 150
    # A term needs this z. It is above the usual bar, since some thirty are tried.
    z_threshold: NonNegative = 3.0
    # An output gets at most this many terms, and a model with more outputs than that gets none, to bound the time.
    max_terms: Annotated[int, Field(ge=0, le=1000)] = 6
    max_outputs: SmallCount = 5


@record(
    "plus-selection-params",
    "column_effect max_column_z overall_effect max_overall_z prior_columns min_inclusion_proba z_squared_discount",
)
@dataclass(frozen=True, config=_CHECKED)
class SelectionParams:
    """The spike-and-slab prior of feature selection. Each z is in standard errors.

    An effect's size is its root mean square in log-odds. `BinnedDataset.information` puts a number on that scale.
    """

    # The size of a useful attribute's effect. An attribute is taken out only as far as the rows could have shown such
    # an effect. It was chosen on the benchmark sets.
    column_effect: Positive = 0.2
    # The z expected of a useful attribute stops rising here, so that a large table keeps any effect that it can show.
    # An attribute then stays whole from about half this z, the usual bar for significance.
    max_column_z: Positive = 4.5
    # The same two for all attributes together. The first was chosen on the benchmark sets.
    overall_effect: Positive = 0.5
    max_overall_z: Positive = 4.5
    # The share of useful attributes is estimated as if there were this many more, half of them useful.
    prior_columns: Positive = 10.0
    # An attribute that is less likely than this to be useful is taken out, so that noise changes no decision.
    min_inclusion_proba: Annotated[float, Field(ge=0, le=0.49)] = 0.1
    # The z² that the learned distance sees is lowered by this × the log of the odds that an attribute is noise, so
    # that a noisy table needs more evidence. It was chosen on the benchmark sets.
    z_squared_discount: NonNegative = 6.0


@record(
    "plus-metric-params",
    "z_threshold min_relative_size max_cells min_columns max_columns n_knots max_spread_rows target_quantiles",
)
@dataclass(frozen=True, config=_CHECKED)
class MetricParams:
    """The learned distance."""

    # An attribute needs this z, unless none has it. One noise column harms a distance more than a weak one helps it.
    z_threshold: Positive = 2.0
    # This fraction of the largest effect size is taken off all, so that a negligible attribute stays out.
    min_relative_size: Fraction = 0.025
    # The distance learns weights for max_cells // n_rows attributes, within these bounds, to bound the search's time.
    max_cells: Count = 500_000
    min_columns: Count = 16
    max_columns: Count = 100
    # A number's scaling is stored at this many quantiles, every 64th of the rows, to bound the model's size.
    n_knots: Annotated[int, Field(ge=2, le=10_000)] = 65
    # The attributes' spreads are measured on at most this many rows, to save time.
    max_spread_rows: Annotated[int, Field(ge=10, le=10**9)] = 8000
    # A learned table of distances needs classes, so a numeric target is cut into fifths for it.
    target_quantiles: Annotated[tuple[Fraction, ...], Field(min_length=1, max_length=100)] = (0.2, 0.4, 0.6, 0.8)


@record(
    "plus-neighbour-params",
    "vote_sizes n_covers n_near_rows vote_smoothing cover_smoothing margin_scale epsilon_neighbour "
    "epsilon_near_weight epsilon_far_weight",
)
@dataclass(frozen=True, config=_CHECKED)
class NeighbourParams:
    """The features that the nearest rows give."""

    # The K of each vote, rising. They span a factor of ten, so that the stacker can choose how local to be.
    vote_sizes: Annotated[tuple[SmallCount, ...], Field(min_length=1, max_length=20)] = (3, 10, 30)
    # This many of the nearest rows lend their covers. Each may cost a search for its radius.
    n_covers: SmallCount = 3
    # A class's mean distance is taken over this many of its rows. It was chosen on the benchmark sets.
    n_near_rows: SmallCount = 8
    # Pseudo-counts, which keep the logarithms finite. That of the votes is shared out by the class prior.
    vote_smoothing: Positive = 0.5
    cover_smoothing: Positive = 0.5
    # With 2, a margin is measured in the mean of the distances to the nearest row and to its nearest rival.
    margin_scale: NonNegative = 2.0
    # ε is added to distances so that no ratio divides by 0. It is a small part of the median distance to this
    # neighbour, plus a smaller part of that to the last one, which counts where many rows are equal.
    epsilon_neighbour: SmallCount = 10
    epsilon_near_weight: PositiveFraction = 0.05
    epsilon_far_weight: PositiveFraction = 0.01

    def __post_init__(self) -> None:
        if list(self.vote_sizes) != sorted(self.vote_sizes):
            raise ValueError("vote_sizes must be in rising order")


@record(
    "plus-stacking-params",
    "max_rows max_cells error_floor n_class_terms prior_neighbour_weight base_penalty feature_penalty "
    "intercept_penalty chance_deviance min_step",
)
@dataclass(frozen=True, config=_CHECKED)
class StackingParams:
    """The regression that joins the base models and the neighbour features."""

    # It learns from at most this many rows, and rows × outputs. It has few coefficients, and each row costs a search.
    max_rows: Annotated[int, Field(ge=10, le=10**9)] = 2500
    max_cells: Annotated[int, Field(ge=10_000, le=10**9)] = 160_000
    # Rows are drawn by their error plus this, so that none has the error 0.
    error_floor: PositiveFraction = 0.001
    # This many classes after the largest get coefficients of their own. Rarer ones have too few rows for that.
    n_class_terms: SmallCount = 4
    # The neighbour features get this fraction of the weight unless held-out rows call for another. It is small so
    # that the base models decide on noisy tables, and was chosen on the benchmark sets.
    prior_neighbour_weight: Fraction = 0.04
    # Ridge penalties on leaving the prior. The second is per unit of a feature's variance. They were chosen on the
    # benchmark sets.
    base_penalty: Positive = 10.0
    feature_penalty: Positive = 1.0
    intercept_penalty: Positive = 0.1
    # This is about the deviance that fitting the coefficients gains by chance.
    chance_deviance: NonNegative = 8.0
    # The coefficients go at least this part of the way from the prior to the fit. It was chosen on the benchmark sets.
    min_step: Fraction = 0.1


@record("plus-solver-params", "max_iterations tolerance max_step_halvings")
@dataclass(frozen=True, config=_CHECKED)
class SolverParams:
    """Newton's method for the softmax regressions of the blend and the stacker."""

    # A cap, in case the method does not converge.
    max_iterations: SmallCount = 30
    # It stops when a step promises less log-likelihood than this, which is far below what chance gains.
    tolerance: Positive = 0.01
    # After this many halvings, a step is a billionth of its length.
    max_step_halvings: SmallCount = 30


@record("plus-interval-params", "coverage penalty min_relative_intercept rows_per_bin max_bins prior_rows")
@dataclass(frozen=True, config=_CHECKED)
class IntervalParams:
    """The 90% interval of a numeric prediction."""

    # It is a little under 90%, since the residuals are those of single folds' models, and their mean errs less.
    coverage: Fraction = 0.89
    # A unit ridge penalty keeps the regression of the error's scale solvable when the neighbours never differ.
    penalty: Positive = 1.0
    # The scale is at least this fraction of the mean absolute residual, so that no interval shrinks to a point.
    min_relative_intercept: Fraction = 0.1
    # The quantiles are taken within bins of the predictions. A bin of this many rows has three in each tail.
    rows_per_bin: Count = 60
    max_bins: SmallCount = 10
    # A bin's quantiles are shrunk toward those of all rows, which count as this many rows.
    prior_rows: Count = 40


@record("plus-effect-params", "n_reference_rows half_fade_distance min_base_reliance")
@dataclass(frozen=True, config=_CHECKED)
class EffectParams:
    """Reasons and reliance."""

    # This many training rows show how far a replaced value moves a case. Each costs a pass over the cases.
    n_reference_rows: SmallCount = 8
    # Half of the unexplained logits fade at a move of this fraction of the (squared) distance to the last
    # neighbour. It was chosen on the benchmark sets.
    half_fade_distance: Positive = 0.3
    # In reliance, the base models keep at least this fraction of their coefficient, so that an attribute that they
    # use never gets a reliance of 0 or less.
    min_base_reliance: PositiveFraction = 0.5


@record(
    "plus-params",
    "max_sample_rows max_sample_cells min_sample_rows min_sample_rows_per_output sampling_iterations "
    "target folds binning gam boosting blending selection metric neighbours stacking solver interval effects cells",
)
@dataclass(frozen=True, config=_CHECKED)
class PlusParams:
    """Every constant that a fit or an estimate depends on.

    Examples
    --------
    >>> params = PlusParams(boosting=BoostingParams(depth=4))
    >>> params.boosting.depth, params.boosting.learning_rate
    (4, 0.3)
    """

    # The base models of all outputs together learn from at most this many rows, and rows × attributes. That bounds
    # the time of a fit.
    max_sample_rows: Count = 120_000
    max_sample_cells: Count = 8_000_000
    # But the sample keeps this many rows in all, and for each output, so that there is something to learn from.
    min_sample_rows: Annotated[int, Field(ge=10, le=10**9)] = 1000
    min_sample_rows_per_output: Count = 10
    # Rounds in which the rows that are certain to be drawn pass their excess probability on to the others.
    sampling_iterations: SmallCount = 8

    target: TargetParams = TargetParams()
    folds: FoldParams = FoldParams()
    binning: BinningParams = BinningParams()
    gam: GamParams = GamParams()
    boosting: BoostingParams = BoostingParams()
    blending: BlendingParams = BlendingParams()
    selection: SelectionParams = SelectionParams()
    metric: MetricParams = MetricParams()
    neighbours: NeighbourParams = NeighbourParams()
    stacking: StackingParams = StackingParams()
    solver: SolverParams = SolverParams()
    interval: IntervalParams = IntervalParams()
    effects: EffectParams = EffectParams()
    cells: CellParams = CellParams()


DEFAULT_PARAMS = PlusParams()
