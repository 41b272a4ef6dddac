"""Fitting a scorecard: from the smooth additive model to bands, and from their scores to whole points."""

from dataclasses import replace
from decimal import Decimal

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.learners.plus.params import DEFAULT_PARAMS
from tricover.learners.plus.sampling import Sample, sample_for_base_models
from tricover.learners.plus.target import TargetTransform, class_prior_of, fit_target_transform
from tricover.learners.scorecard.banding import OrderedColumn
from tricover.learners.scorecard.card import LOG_ODDS_PER_POINT, Bands, Combination, Condition, Scorecard, Term
from tricover.learners.scorecard.interactions import Interaction, Side, fit_interactions
from tricover.learners.scorecard.segmentation import MIN_BAND_ROWS
from tricover.learners.scorecard.smooth_model import SmoothModel, fit_smooth_model
from tricover.learners.scorecard.softmax_refit import band_sums, fit_intercepts, refit_by_softmax
from tricover.learners.training_set import TrainingSet
from tricover.progress import advance

MIN_POINTS_PER_DEVIATION = 30  # a numeric target's standard deviation is from so many points to ten times as many
_DECIMALS = 6  # the last bits of `exp` differ between systems, and must not move a point
_TINY = 1e-300  # gives an empty band the mean 0


def fit_scorecard(training: TrainingSet) -> Scorecard:
    """Fit a scorecard on the attributes whose weight is above 0."""
    class_of_rank = np.argsort(training.class_ranks)
    training = training.numbered_by_size()
    target = fit_target_transform(training, DEFAULT_PARAMS.target)
    training = target.transform(training)
    n_outputs = training.n_classes if training.n_classes > 2 else 1
    point_value = LOG_ODDS_PER_POINT if training.n_classes else _point_value(target)
    classes = class_of_rank[target.present_classes].astype(np.int64)
    card = Scorecard(classes, np.zeros(n_outputs, np.int64), (), (), point_value)
    if training.n_classes == 1:
        return card

    sample = sample_for_base_models(training, n_outputs, DEFAULT_PARAMS)
    model = fit_smooth_model(training, sample, _targets(training, sample, n_outputs))
    interactions: list[Interaction] = []
    if n_outputs == 1:
        model, interactions = fit_interactions(model)

    score_per_point = point_value / target.scale
    if training.n_classes == 2:  # The model scores the smaller class, but by custom more points are safer.
        score_per_point = -score_per_point
    terms = _terms(model, score_per_point)
    combinations = [_combination(model, interaction, score_per_point) for interaction in interactions]
    card = replace(
        card,
        terms=tuple(term for term in terms if term.points.any()),
        combinations=tuple(combination for combination in combinations if combination.points),
    )
    return _with_intercept(card, training, target)


def _targets(training: TrainingSet, sample: Sample, n_outputs: int) -> Floats:
    """Return each output's target (n_outputs, n_sampled_rows)."""
    y = training.y[sample.rows]
    if not training.n_classes:
        return y[None].astype(np.float64)
    if training.n_classes == 2:
        return np.asarray(y[None] == 1, np.float64)  # the class that a direction's sign refers to
    return np.asarray(y == np.arange(n_outputs)[:, None], np.float64)


def _point_value(target: TargetTransform) -> float:
    """Return what a point is worth in the units of a numeric target. It is a power of 10."""
    exponent = Decimal(target.scale / MIN_POINTS_PER_DEVIATION).adjusted()
    return float(Decimal(1).scaleb(exponent))


def _to_points(scores: Floats, score_per_point: float) -> Ints:
    return np.asarray(np.rint((scores / score_per_point).round(_DECIMALS)), np.int64)


def _terms(model: SmoothModel, score_per_point: float) -> list[Term]:
    """Return a term for each of the model's columns, the most important first."""
    all_bands = []
    all_row_bands = []
    all_scores = []
    for column in model.columns_by_gain:
        advance()
        bands = OrderedColumn(model, column).best_bands()
        row_bands = bands.of(model.X)
        all_bands.append(bands)
        all_row_bands.append(row_bands)
        all_scores.append(_mean_scores(model, column, row_bands, len(bands)))
    if len(model.datasets) > 1:
        targets = np.array([dataset.y for dataset in model.datasets])
        all_scores = refit_by_softmax(all_row_bands, all_scores, targets)

    terms = []
    for bands, row_bands, scores in zip(all_bands, all_row_bands, all_scores, strict=True):
        shares = np.bincount(row_bands, model.row_shares, len(bands)).astype(np.float64)
        # An average case gets 0 points, and so do blanks and unlisted levels if training has hardly seen any.
        centred_scores = scores - (shares[:, None] * scores).sum(axis=0)
        is_neutral = np.bincount(row_bands, minlength=len(bands)) < MIN_BAND_ROWS
        centred_scores[is_neutral & ~bands.is_ordered] = 0
        terms.append(_with_equal_bands_merged(Term(bands, _to_points(centred_scores, score_per_point), shares)))
    return terms


def _mean_scores(model: SmoothModel, column: int, row_bands: Ints, n_bands: int) -> Floats:
    """Return the mean (n_bands, n_outputs) of a column's function in each band, given `row_bands` (n_rows,)."""
    weights = model.row_information
    row_scores = model.scores_of(column).T[:, model.X_binned[column]]
    total_weights = np.bincount(row_bands, weights, n_bands) + _TINY
    return np.asarray(band_sums(row_bands, weights * row_scores, n_bands) / total_weights[:, None])


def _with_equal_bands_merged(term: Term) -> Term:
    """Return the term with one band in place of adjacent ones that rounding has given the same points."""
    bands = term.bands
    repeats_previous = np.zeros(len(bands), bool)
    has_same_points = (term.points[1:] == term.points[:-1]).all(axis=1)
    repeats_previous[1:] = has_same_points & bands.is_ordered[1:] & bands.is_ordered[:-1]
    new_bands = np.cumsum(~repeats_previous, dtype=np.int32) - 1

    edges = None if bands.edges is None else bands.edges[~repeats_previous[2:]]
    level_bands = None if bands.level_bands is None else new_bands[bands.level_bands]
    merged_bands = Bands(bands.attribute, edges, level_bands)
    shares = np.bincount(new_bands, term.shares).astype(np.float64)
    return Term(merged_bands, term.points[~repeats_previous], shares)


def _combination(model: SmoothModel, interaction: Interaction, score_per_point: float) -> Combination:
    first = _condition(model, interaction.first)
    second = _condition(model, interaction.second)
    share = float(model.row_shares[first.holds(model.X) & second.holds(model.X)].sum())
    return Combination(first, second, int(_to_points(np.array(interaction.score), score_per_point)), share)


def _condition(model: SmoothModel, side: Side) -> Condition:
    column, position = side.cut
    bands = column.bands_from(np.array([0, position]))
    band = 2 if side.is_upper else 1  # after the band for blanks
    return Condition(bands, band, float(model.row_shares[bands.of(model.X) == band].sum()))


def _with_intercept(card: Scorecard, training: TrainingSet, target: TargetTransform) -> Scorecard:
    """Return the scorecard with the base points or the offset at which its mean prediction is the training rows'."""
    n_rows = DEFAULT_PARAMS.max_sample_rows // len(card.base_points)
    totals = card.totals(training.X[:n_rows])  # the rows are in random order, so the first ones are a fair sample
    if not training.n_classes:
        offset_points = round(target.mean / card.point_value - float(totals.mean()))
        return replace(card, offset=float(offset_points * Decimal(repr(card.point_value))))

    class_prior = class_prior_of(training)
    log_prior = np.log(class_prior)
    logits = card.point_value * card.by_class(totals).T + log_prior[:, None]
    intercepts = log_prior + fit_intercepts(logits, class_prior)
    if training.n_classes == 2:
        intercepts = intercepts[:1] - intercepts[1]
    else:
        intercepts -= intercepts.mean()
    return replace(card, base_points=_to_points(intercepts, card.point_value))
