"""A whole learner and its method in one file, as it would stand in `methods/catalogue`."""

import numpy as np
from scipy.special import softmax

from tricover.learners.learner import Fitted, Learner
from tricover.methods.method import Method
from tricover.methods.registry import register
from tricover.prediction import Prediction


class CentroidLearner(Learner):
    name = "centroids"

    def fit(self, training):
        return FittedCentroids(training)


class FittedCentroids(Fitted):
    def __init__(self, training):
        super().__init__(training)
        numbers = self._scaled_numbers(training.X)
        self.centroids = np.array([numbers[training.y == label].mean(axis=0) for label in range(training.n_classes)])

    def _scaled_numbers(self, X):
        points = self.training.metric.transform(X)
        return points.numbers * points.scales

    def predict(self, X, method, k):
        squared_distances = np.square(self._scaled_numbers(X)[:, None] - self.centroids).sum(axis=2)
        return Prediction(proba=softmax(-30 * squared_distances, axis=1))


register(
    Method(
        "centroids",
        title=lambda: "Nearest centroid",
        help=lambda: "The class whose mean lies nearest.",
        learner=CentroidLearner,
        weighs_losses=True,
        has_probabilities=True,
    )
)
