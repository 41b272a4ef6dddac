"""K nearest neighbours, for classes and for a number.

| Method | Classes | A number |
|---|---|---|
| `knn` | The majority of the K nearest rows | Their mean |
| `knn-weighted` | The same, with the weights of `votes.vote_weights` | Their weighted mean |
| `knn-cost` | Their votes, whose shares are the probabilities | |

Unlike scikit-learn's, one search predicts for every K up to a maximum, and a tied vote goes to the nearest row.
"""

from collections.abc import Sequence

import numpy as np

from tricover.arrays import Floats, Ints, normalize
from tricover.decision.actions import ActionLoss
from tricover.decision.expected_loss import best_by_votes, loss_table
from tricover.learners.learner import Fitted, Learner
from tricover.learners.rationale import Rationale, SupportingRows
from tricover.learners.training_set import TrainingSet
from tricover.learners.votes import leave_one_out_neighbours, running_means, vote_weights
from tricover.prediction import Prediction
from tricover.text import tr

PLAIN = "knn"
WEIGHTED = "knn-weighted"
COST_SENSITIVE = "knn-cost"


class KnnLearner(Learner):
    name = "votes"

    @staticmethod
    def group_title() -> str:
        return tr("Neighbours")

    def fit(self, training: TrainingSet) -> "FittedKnn":
        return FittedKnn(training)


class FittedKnn(Fitted):
    def predict(self, X: Floats, method: str, k: int) -> Prediction:
        return self.predict_methods(X, [method], k)[method]

    def predict_methods(self, X: Floats, methods: Sequence[str], k: int) -> dict[str, Prediction]:
        neighbours, distances = self._nearest(X, k)
        return {method: self._prediction(method, neighbours, distances) for method in methods}

    def predict_leaving_out(self, rows: Ints, methods: Sequence[str], k: int) -> dict[str, Prediction]:
        neighbours, distances = leave_one_out_neighbours(self.training.index, rows, k)
        return {method: self._prediction(method, neighbours, distances) for method in methods}

    def _nearest(self, X: Floats, k: int) -> tuple[Ints, Floats]:
        training = self.training
        return training.index.nearest(training.metric.transform(X), min(k, len(training.y)))

    def _prediction(self, method: str, neighbours: Ints, distances: Floats) -> Prediction:
        """Both arrays are (cases, K), nearest first."""
        training = self.training
        weighting_distances = distances if method == WEIGHTED else None
        if not training.n_classes:
            targets = np.asarray(training.y[neighbours], np.float64)
            return Prediction(mean=running_means(targets, weighting_distances))
        votes = training.labels[neighbours]
        if method == COST_SENSITIVE:
            return Prediction(votes=votes)
        # The majority is the class of least expected loss when every mistake costs 1.
        class_numbers = tuple(str(label) for label in range(training.n_classes))
        zero_one_loss = loss_table(ActionLoss.plain(class_numbers), training.class_ranks)
        return Prediction(labels=best_by_votes(votes, zero_one_loss, None, weighting_distances).actions)

    def explain(self, x: Floats, method: str, k: int, class_names: tuple[str, ...]) -> Rationale:
        training = self.training
        all_neighbours, all_distances = self._nearest(x[None], k)
        neighbours = all_neighbours[0]
        distances = all_distances[0]
        weights = normalize(vote_weights(all_distances)[0] if method == WEIGHTED else np.ones(len(neighbours)))
        terms = training.metric.terms(training.metric.transform(x[None]), training.points[neighbours])
        support = SupportingRows("neighbours", neighbours, distances, weights, normalize(terms.sum(axis=0)))

        sentence = _describe_vote(method, training.labels[neighbours], weights, class_names)
        if method == WEIGHTED:
            sentence += " " + tr("More similar cases count for more.")
        return Rationale(sentence, support)


def _describe_vote(method: str, votes: Ints, weights: Floats, class_names: tuple[str, ...]) -> str:
    """`votes` and `weights` are (K,), nearest first."""
    if not class_names:
        return tr("The prediction is the average of the most similar past cases (K = {count}).", count=len(votes))
    if method == COST_SENSITIVE:
        return tr(
            "The most similar past cases vote (K = {count}), and each class's share of the votes is its probability.",
            count=len(votes),
        )
    shares = np.bincount(votes, weights)
    leading_votes = votes[np.isclose(shares[votes], shares.max())]
    sentence = tr(
        "The most similar past cases vote (K = {count}), and “{name}” gets {share:.0%} of the votes.",
        count=len(votes),
        name=class_names[leading_votes[0]],
        share=shares.max(),
    )
    if np.ptp(leading_votes):
        sentence += " " + tr("The vote is tied, so the most similar case settles it.")
    return sentence
