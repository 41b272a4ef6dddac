"""Features for the stacker, from distance-weighted k-nearest-neighbour votes and from the neighbours' covers.

Let d_i be the distance to the i-th nearest row, d_last that to the last row found, and d′ that to the nearest row of
another class than the first row's. A vote weighs its K rows by the triangular kernel (d_{K+1} − d_i)/(d_{K+1} − d_1).
Each class gets these features:

    vote, for each K   log(the weight of its rows + vote_smoothing × its prior)
    MARGIN             −log(1 + margin_scale × (m − the least m of any class) / (d_1 + d′ + ε)),
                       where m = min(distance − radius) over its covers, but at most d_(n_covers+1)
    HOLDING_COVERS     log(the number of its covers that hold the case + cover_smoothing)
    NEAREST_ROW        log((d_last + ε) / (the distance to its nearest row + ε))
    NEAR_ROWS          the same for the mean distance to its few nearest rows

Only the covers of the n_covers nearest rows count, so a class with none of them has m = d_(n_covers+1). In NEAREST_ROW
and NEAR_ROWS, a class with too few rows among those found is taken to have the rest at d_last.

For a numeric target the features are the weighted means of the votes.

*Isolation* is one more input of the stacker, and is the same for all outputs. It is a different quantity in each task:

    classes            log((d_1/ε + 1) × (d′/ε + 1)), which says how far the case lies from the training rows
    a numeric target   the *target dispersion*: the weighted mean absolute deviation of the largest vote's targets
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.kernels import inner_kernel, kernel
from tricover.kernels.interpreting import interpreted_if_small
from tricover.learners.plus.neighbours import Neighbours
from tricover.learners.plus.params import NeighbourParams
from tricover.records import record

# With classes, these features follow the votes.
N_DISTANCE_FEATURES = 4
MARGIN, HOLDING_COVERS, NEAREST_ROW, NEAR_ROWS = range(N_DISTANCE_FEATURES)

_STEPS_PER_NEIGHBOUR = 6  # and as many for each class; see `kernels.interpreting`


class NeighbourFeatures(NamedTuple):
    values: Floats  # (n_features, n_outputs, n_cases), where more favours the class or raises the number
    isolation: Floats  # (n_cases,) remoteness for classes, and the target dispersion for a number

    @property
    def target_dispersion(self) -> Floats:
        """How much the neighbours' targets differ (n_cases,). Only a numeric target has this."""
        return self.isolation


class _DistanceFeatureParams(NamedTuple):
    """What the kernels need of `NeighbourParams` and `NeighbourFeaturizer`."""

    n_near_rows: int
    epsilon: float
    cover_smoothing: float
    margin_scale: float


@record("plus-recipe", "votes covers near_rows blur")
@dataclass(frozen=True, eq=False)
class NeighbourFeaturizer:
    """The features that a stacker was fitted on. The first three fields are copied from `NeighbourParams`."""

    vote_sizes: tuple[int, ...]
    n_covers: int
    n_near_rows: int
    epsilon: float  # ε, a small distance that is added to others so that no ratio divides by 0

    def transform(self, neighbours: Neighbours, class_prior: Floats, params: NeighbourParams) -> NeighbourFeatures:
        """Return the features of the cases. `class_prior` is (n_classes,), and empty for a numeric target."""
        vote_weights = triangular_weights(neighbours.distances, self.vote_sizes)
        if len(class_prior) == 0:
            return _regression_features(neighbours.targets, vote_weights)

        n_classes = len(class_prior)
        labels = neighbours.targets.astype(np.int64)
        votes = _class_votes(labels, vote_weights, n_classes) + class_prior[:, None] * params.vote_smoothing

        ratios = np.empty((N_DISTANCE_FEATURES, n_classes, len(labels)))
        isolation = np.empty(len(labels))
        radii = np.ascontiguousarray(neighbours.radii)
        constants = _DistanceFeatureParams(self.n_near_rows, self.epsilon, params.cover_smoothing, params.margin_scale)
        n_steps = _STEPS_PER_NEIGHBOUR * (labels.size + len(labels) * n_classes)
        fill_distance_ratios = interpreted_if_small(_fill_distance_ratios, n_steps)
        fill_distance_ratios(labels, neighbours.distances, radii, constants, np.empty(n_classes), ratios, isolation)
        return NeighbourFeatures(np.log(np.concatenate([votes, ratios])), np.log(isolation))


def make_featurizer(params: NeighbourParams, epsilon: float) -> NeighbourFeaturizer:
    return NeighbourFeaturizer(params.vote_sizes, params.n_covers, params.n_near_rows, epsilon)


def n_neighbours_for(vote_sizes: tuple[int, ...]) -> int:
    """Return how many rows a search must find. The row after the largest vote marks where its kernel ends."""
    return vote_sizes[-1] + 1


def fit_epsilon(distances: Floats, params: NeighbourParams) -> float:
    """Return ε for the `distances` (n_cases, n_neighbours) of held-out rows. It is always above 0."""
    near_position = min(params.epsilon_neighbour, distances.shape[1]) - 1
    near_median, far_median = np.median(distances[:, [near_position, -1]], axis=0)
    epsilon = float(params.epsilon_near_weight * near_median + params.epsilon_far_weight * far_median)
    if epsilon == 0:  # Most rows have more duplicates than neighbours.
        epsilon = float(params.epsilon_far_weight * distances.mean())
    return epsilon or 1.0


def triangular_weights(distances: Floats, vote_sizes: tuple[int, ...]) -> Floats:
    """Return the weights (n_votes, n_cases, n_neighbours) of each vote, from `distances` (n_cases, n_neighbours).

    If a vote's K rows and the next all tie, every row in that tie gets 1.
    """
    bandwidth = distances.T.take(vote_sizes, axis=0, mode="clip")[:, :, None]
    spread = bandwidth - distances[:, :1]
    has_spread = spread > 0
    weights = np.maximum(bandwidth - distances, 0) / np.where(has_spread, spread, 1)
    return np.where(has_spread, weights, distances == bandwidth)


def _regression_features(targets: Floats, vote_weights: Floats) -> NeighbourFeatures:
    """Return the features of a numeric target. `targets` and each vote's weights are (n_cases, n_neighbours)."""
    means = np.array([_weighted_means(targets, weights) for weights in vote_weights])
    absolute_deviations = np.abs(targets - means[-1][:, None])
    target_dispersion = _weighted_means(absolute_deviations, vote_weights[-1])
    return NeighbourFeatures(means[:, None], isolation=target_dispersion)


def _weighted_means(values: Floats, weights: Floats) -> Floats:
    """Return each case's mean (n_cases,). Both arguments are (n_cases, n_neighbours)."""
    return np.asarray((weights * values).sum(axis=1) / weights.sum(axis=1))


def _class_votes(labels: Ints, vote_weights: Floats, n_classes: int) -> Floats:
    """Return (n_votes, n_classes, n_cases). `labels` and each vote's weights are (n_cases, n_neighbours)."""
    n_cases = len(labels)
    cells = (labels * n_cases + np.arange(n_cases)[:, None]).ravel()
    votes = [np.bincount(cells, weights.ravel(), n_classes * n_cases) for weights in vote_weights]
    return np.array(votes, np.float64).reshape(-1, n_classes, n_cases)


@kernel
def _fill_distance_ratios(
    labels: Ints,
    distances: Floats,
    radii: Floats,
    params: _DistanceFeatureParams,
    class_counts: Floats,
    ratios: Floats,
    isolation: Floats,
) -> None:
    """Fill in `ratios` (N_DISTANCE_FEATURES, n_classes, n_cases) and `isolation` (n_cases,), before their logarithms.

    The first three arrays are as in `Neighbours`, and `class_counts` (n_classes,) is scratch. The steps below take one
    case: its `labels` and `distances` (n_neighbours,), and its `ratios` (N_DISTANCE_FEATURES, n_classes).
    """
    for case in range(len(labels)):
        case_ratios = ratios[:, :, case]
        rival_distance = _rival_distance(labels[case], distances[case])
        _fill_cover_ratios(labels[case], distances[case], radii[case], rival_distance, params, case_ratios)
        _fill_nearness_ratios(labels[case], distances[case], params, class_counts, case_ratios)
        isolation[case] = (distances[case, 0] / params.epsilon + 1) * (rival_distance / params.epsilon + 1)


@inner_kernel
def _rival_distance(labels: Ints, distances: Floats) -> float:
    """Return d′, or d_last if all rows are of one class."""
    rival_distance: float = distances[-1]
    for neighbour in range(len(labels)):
        if labels[neighbour] != labels[0]:
            rival_distance = min(rival_distance, distances[neighbour])
    return rival_distance


@inner_kernel
def _fill_cover_ratios(
    labels: Ints,
    distances: Floats,
    radii: Floats,
    rival_distance: float,
    params: _DistanceFeatureParams,
    ratios: Floats,
) -> None:
    """Fill in MARGIN and HOLDING_COVERS. `radii` is (n_covers,)."""
    n_classes = ratios.shape[1]
    # Every class starts with a cover of radius 0 at d_(n_covers+1), the first row that lends no cover.
    default_margin = distances[min(len(radii), len(distances) - 1)]
    for label in range(n_classes):
        ratios[MARGIN, label] = default_margin
        ratios[HOLDING_COVERS, label] = params.cover_smoothing

    least_margin = default_margin
    for neighbour in range(len(radii)):
        label = labels[neighbour]
        margin = distances[neighbour] - radii[neighbour]
        if margin < 0:
            ratios[HOLDING_COVERS, label] += 1
        ratios[MARGIN, label] = min(ratios[MARGIN, label], margin)
        least_margin = min(least_margin, margin)

    local_scale = distances[0] + rival_distance + params.epsilon
    for label in range(n_classes):
        excess_margin = ratios[MARGIN, label] - least_margin
        ratios[MARGIN, label] = 1 / (1 + params.margin_scale * excess_margin / local_scale)


@inner_kernel
def _fill_nearness_ratios(
    labels: Ints, distances: Floats, params: _DistanceFeatureParams, class_counts: Floats, ratios: Floats
) -> None:
    """Fill in NEAREST_ROW and NEAR_ROWS, which first hold each class's least distance and sum of distances."""
    last_distance = distances[-1]
    for label in range(len(class_counts)):
        class_counts[label] = 0.0
        ratios[NEAREST_ROW, label] = last_distance
        ratios[NEAR_ROWS, label] = 0.0

    for neighbour in range(len(labels)):
        label = labels[neighbour]
        ratios[NEAREST_ROW, label] = min(ratios[NEAREST_ROW, label], distances[neighbour])
        if class_counts[label] < params.n_near_rows:
            class_counts[label] += 1
            ratios[NEAR_ROWS, label] += distances[neighbour]

    for label in range(len(class_counts)):
        n_unfound = params.n_near_rows - class_counts[label]
        mean_distance = (ratios[NEAR_ROWS, label] + n_unfound * last_distance) / params.n_near_rows
        ratios[NEAREST_ROW, label] = (last_distance + params.epsilon) / (ratios[NEAREST_ROW, label] + params.epsilon)
        ratios[NEAR_ROWS, label] = (last_distance + params.epsilon) / (mean_distance + params.epsilon)
