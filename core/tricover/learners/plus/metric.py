"""Diagonal metric learning: a weighted distance over the attributes that the base models found useful.

    size = effect size × max(1 − z_threshold²/z², 0)
    attribute's share of the distance ∝ √max(size − min_relative_size × the largest size, 0)

If that makes every size 0, the plain effect sizes are used. Only the strongest attributes get a share: at most
max_cells // n_rows of them, clipped to the range from `min_columns` to `max_columns`.

Methods such as NCA optimise the weights for the neighbours' accuracy. These are read off the base models, which costs
no search. A number is first rescaled to the sum of its z-score and its standardised rank.

The categories' shares are then divided by their `redundancy`, relative to each other.

The base models do not see a text's topics. Together they get the share that the text's scores have.

A scaling, table or weight that the user set stays as set. The *initial* distance has the chosen attributes, the learned
scalings, the user's weights and 1 for each automatic weight. The learned weights divide up the share that their
attributes have in it, so an attribute with a set weight keeps its share.

An attribute with a direction never takes part, since the neighbours that it brings could point either way.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from tricover.arrays import Flags, Floats, Ints, normalize
from tricover.distance.interpolation import Curve, Interpolator
from tricover.distance.metric import Metric, fit_metric
from tricover.distance.norm import NORMS
from tricover.distance.outliers import inlier_span
from tricover.distance.points import Points
from tricover.features.attribute import Attribute, text_spans
from tricover.learners.plus.cross_fitting import CrossFitResult
from tricover.learners.plus.params import MetricParams
from tricover.learners.plus.redundancy import redundancies
from tricover.learners.training_set import TrainingSet
from tricover.records import record


@record("plus-scaling", "place knots heights")
@dataclass(frozen=True, eq=False)
class PiecewiseLinearScaling:
    """A learned scaling of one number. Beyond the knots it is constant."""

    position: int  # among the learned metric's columns
    knots: Floats  # (n_knots,) rising
    scaled_knots: Floats  # (n_knots,)


@record("plus-space", "columns scalings metric shares")
@dataclass(frozen=True, eq=False)
class LearnedMetric:
    columns: Ints  # (n_columns,) the attributes that take part
    scalings: tuple[PiecewiseLinearScaling, ...]
    metric: Metric  # over those columns, after those scalings
    importances: Floats  # (n_columns,) each one's share of the mean distance between two rows

    def transform(self, X: Floats) -> Points:
        """Turn `X` (n_rows, n_attributes) into points that the search can measure."""
        return self.metric.transform(_select_and_scale(X, self.columns, self._interpolator))

    @cached_property
    def _interpolator(self) -> Interpolator:
        return _interpolator_of(self.scalings)


def fit_learned_metric(
    training: TrainingSet, base_fit: CrossFitResult, params: MetricParams, rows: Ints | slice = slice(None)
) -> LearnedMetric | None:
    """Return None if no attribute is useful. A learned table of level distances sees the targets of `rows` alone."""
    has_auto_weight = np.array([attribute.settings.weight == "auto" for attribute in training.attributes], bool)
    has_weight = np.array([attribute.weight > 0 for attribute in training.attributes], bool)
    strengths = _attribute_strengths(base_fit, has_auto_weight, len(training.X), params)
    strengths *= _redundancy_factors(training, strengths, params)
    topic_spans = _topics_of_useful_texts(training, strengths)
    for topics, text_strength in topic_spans:
        strengths[topics] = text_strength
    is_wanted = (strengths > 0) | (has_weight & ~has_auto_weight)
    columns = np.flatnonzero(is_wanted & (training.monotone_signs == 0))
    if len(columns) == 0:
        return None

    attributes, scalings = _fit_scalings(training, columns, params)
    X = _select_and_scale(training.X[rows], columns, _interpolator_of(scalings))
    labels = _labels_for_tables(training, params)[rows]
    norm = training.metric.norm

    stride = len(X) // params.max_spread_rows + 1
    initial_importances = fit_metric(attributes, X, labels, norm).importances(X[::stride])
    for topics, text_strength in topic_spans:
        # Sharing in this way gives a text's topics equal weights, which keeps their geometry.
        strengths[topics] = text_strength * normalize(initial_importances[columns.searchsorted(topics)])
    is_learned = has_auto_weight[columns]
    learned_importances = normalize(strengths[columns]) * initial_importances[is_learned].sum()

    weights = _weights_for(learned_importances, initial_importances, norm).tolist()
    for position in np.flatnonzero(is_learned).tolist():
        attributes[position] = _with_settings(attributes[position], weight=weights[position])
    importances = np.where(is_learned, learned_importances, initial_importances)
    return LearnedMetric(columns, scalings, fit_metric(attributes, X, labels, norm), importances)


def _weights_for(wanted_importances: Floats, initial_importances: Floats, norm: str) -> Floats:
    """Return the weights that give the columns their wanted shares of the distance. All arrays are (n_columns,).

        weight = (wanted importance / initial importance)^(1/p), or 0 if the initial importance is 0

    A weight multiplies a column's term by weight^p, where p is the norm's power. The formula holds only for columns
    whose initial importance was measured at the weight 1, which is what `Attribute.weight` gives an automatic one.
    """
    term_factors = wanted_importances / np.where(initial_importances > 0, initial_importances, np.inf)
    return NORMS[norm].distances(term_factors).astype(np.float32)


def _attribute_strengths(base_fit: CrossFitResult, has_auto_weight: Flags, n_rows: int, params: MetricParams) -> Floats:
    """Return the formula above for the attributes that `has_auto_weight` flags, else 0. Both are (n_attributes,)."""
    effect_sizes = base_fit.effect_sizes * has_auto_weight
    reliability = 1 - np.square(params.z_threshold / np.maximum(base_fit.z_scores, params.z_threshold))
    reliable_sizes = effect_sizes * reliability
    if not reliable_sizes.any():
        reliable_sizes = effect_sizes

    negligible_size = params.min_relative_size * reliable_sizes.max(initial=0)
    strengths = np.sqrt(np.maximum(reliable_sizes - negligible_size, 0))
    max_columns = int(np.clip(params.max_cells // n_rows, params.min_columns, params.max_columns))
    strongest_first = np.argsort(-strengths, kind="stable")
    strengths[strongest_first[max_columns:]] = 0
    return np.asarray(strengths)


def _redundancy_factors(training: TrainingSet, strengths: Floats, params: MetricParams) -> Floats:
    """Return factors that favour the categories which repeat no other. Both arrays are (n_attributes,)."""
    is_category = np.array([not attribute.is_number for attribute in training.attributes], bool)
    categories = np.flatnonzero(is_category & (strengths > 0) & (training.monotone_signs == 0))
    factors = np.ones(len(strengths))
    if len(categories) > 1:
        inverse_redundancies = 1 / redundancies(training.X[: params.max_spread_rows, categories])
        factors[categories] = inverse_redundancies / inverse_redundancies.mean()
    return factors


def _topics_of_useful_texts(training: TrainingSet, strengths: Floats) -> list[tuple[Ints, float]]:
    """Return the positions of each text's topics, with the strength of its scores, if that is above 0."""
    topic_spans = []
    for span in text_spans(training.attributes):
        topics = np.array([index for index in span if training.attributes[index].text_part == "topic"])
        text_strength = float(strengths[span].sum())
        if text_strength > 0:
            topic_spans.append((topics, text_strength))
    return topic_spans


def _fit_scalings(
    training: TrainingSet, columns: Ints, params: MetricParams
) -> tuple[list[Attribute], tuple[PiecewiseLinearScaling, ...]]:
    """Return the attributes of `columns` (n_columns,), and a scaling for each number that the user left automatic."""
    attributes = []
    scalings = []
    for position, column in enumerate(columns):
        attribute = training.attributes[column]
        if attribute.is_number and attribute.settings.weight == "auto" and attribute.settings.scaling == "auto":
            scalings.append(_fit_scaling(position, training.X[:, column], params.n_knots))
            # The outliers are winsorized already, so the metric need not look for them.
            attribute = _with_settings(attribute, scaling="min-max")
        attributes.append(attribute)
    return attributes, tuple(scalings)


def _fit_scaling(position: int, values: Floats, n_knots: int) -> PiecewiseLinearScaling:
    """Map the winsorized `values` (n_rows,) to their z-score plus their standardised rank, up to a constant."""
    sorted_values = np.sort(values[~np.isnan(values)])
    inliers = sorted_values[inlier_span(sorted_values)]
    sorted_values = sorted_values.clip(inliers[0], inliers[-1])
    n_values = len(sorted_values)

    knots = np.unique(sorted_values[np.linspace(0, n_values - 1, n_knots).astype(int)])
    mid_ranks = (sorted_values.searchsorted(knots) + sorted_values.searchsorted(knots, "right")) / (2 * n_values)
    standardised_ranks = np.sqrt(12) * mid_ranks  # A uniform variable has the variance 1/12.

    # The deviation is taken on a scale from 0 to 1, since the squares of huge values would overflow.
    lowest = sorted_values[0]
    width = (sorted_values[-1] - lowest) or 1.0
    standard_deviation = np.std((sorted_values - lowest) / width) or 1.0
    z_scores = (knots - lowest) / width / standard_deviation
    return PiecewiseLinearScaling(position, knots, (z_scores + standardised_ranks).round(9))


def _interpolator_of(scalings: tuple[PiecewiseLinearScaling, ...]) -> Interpolator:
    return Interpolator([Curve(scaling.position, scaling.knots, scaling.scaled_knots) for scaling in scalings])


def _select_and_scale(X: Floats, columns: Ints, interpolator: Interpolator) -> Floats:
    """Return the `columns` of `X` (n_rows, n_attributes), rescaled, as (n_rows, n_columns)."""
    X = X.take(columns, axis=1)
    interpolator.transform_in_place(X)
    return X


def _labels_for_tables(training: TrainingSet, params: MetricParams) -> Ints:
    """Return what a learned table learns from (n_rows,): the classes, or quantile bands of a numeric target."""
    if training.n_classes:
        return training.y.astype(np.intp)
    band_edges = np.unique(np.quantile(training.y, params.target_quantiles))
    return band_edges.searchsorted(training.y)


def _with_settings(attribute: Attribute, **changes: Any) -> Attribute:
    return replace(attribute, settings=attribute.settings.model_copy(update=changes))
