"""The scorecard as a `Learner`. The package's `__init__` explains the model."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from tricover.arrays import Floats, normalize
from tricover.features.attribute import Attribute
from tricover.learners.learner import Fitted, Learner, State
from tricover.learners.rationale import Rationale
from tricover.learners.scorecard.card import POINTS_TO_DOUBLE, Scorecard
from tricover.learners.scorecard.fitting import fit_scorecard
from tricover.learners.training_set import TrainingSet
from tricover.prediction import Prediction
from tricover.text import tr


class ScorecardLearner(Learner):
    name = "scorecard"
    effort = 0.3
    reads_group_names = False  # a points table is no list of customers, and one table must serve new groups too

    @staticmethod
    def obstacle(attributes: Sequence[Attribute]) -> str:
        if any(attribute.weight > 0 and attribute.text_part is None for attribute in attributes):
            return ""
        return tr(
            "A scorecard gives points to numbers, categories and dates, but this table has no such predictor. It "
            "cannot use free text or the group column. Choose another method."
        )

    def fit(self, training: TrainingSet) -> "FittedScorecard":
        # No band could say what a text's score stands for.
        attributes = tuple(
            attribute if attribute.text_part is None else attribute.left_out() for attribute in training.attributes
        )
        return FittedScorecard(training, fit_scorecard(replace(training, attributes=attributes)))

    def restore(self, training: TrainingSet, state: State | None) -> "FittedScorecard":
        if isinstance(state, Scorecard):
            return FittedScorecard(training, state)
        return self.fit(training)


class FittedScorecard(Fitted):
    """It ignores the `method` and `k` of the `Fitted` interface."""

    def __init__(self, training: TrainingSet, card: Scorecard) -> None:
        super().__init__(training)
        self.card = card

    @property
    def state(self) -> Scorecard:
        return self.card

    def predict(self, X: Floats, method: str, k: int) -> Prediction:
        totals = self.card.totals(X)
        if not self.training.n_classes:
            return Prediction(mean=self.card.numbers(totals))
        return Prediction(proba=self.card.proba(totals, self.training.n_classes))

    def predict_with_contributions(self, X: Floats, method: str, k: int, label: int | None) -> Prediction:
        prediction = self.predict(X, method, k)
        effects = self.card.point_value * self._points_by_attribute(X)
        if not self.training.n_classes:
            return replace(prediction, contributions=effects[:, 0])

        class_effects = np.zeros((len(X), self.training.n_classes, X.shape[1]))
        class_effects[:, self.card.classes[: effects.shape[1]]] = effects
        if label is None:
            return replace(prediction, contributions=class_effects)
        return replace(prediction, contributions=class_effects[:, label] - class_effects[:, 1 - label])

    def _points_by_attribute(self, X: Floats) -> Floats:
        """Return the points (cases, n_outputs, attributes) that each value earns, against an average case.

        A combination's points are shared between its two attributes by their Shapley values.
        """
        points = np.zeros((len(X), len(self.card.base_points), X.shape[1]))
        for term in self.card.terms:
            points[:, :, term.bands.attribute] = term.points[term.bands.of(X)]
        for combination in self.card.combinations:
            for condition, other in combination.conditions_with_partners:
                deviations = condition.holds(X) - condition.share
                partner_weights = (other.holds(X) + other.share) / 2
                points[:, 0, condition.bands.attribute] += combination.points * deviations * partner_weights
        return points

    def reliance(self) -> Floats:
        """An attribute's importance is the root mean square of its points over the training rows."""
        mean_squares = np.zeros(len(self.training.attributes))
        for term in self.card.terms:
            mean_squares[term.bands.attribute] = (term.shares[:, None] * np.square(term.points)).sum()
        for combination in self.card.combinations:
            for condition, other in combination.conditions_with_partners:
                variance = condition.share * (1 - condition.share)
                mean_squares[condition.bands.attribute] += variance * (combination.points * other.share) ** 2
        return normalize(np.sqrt(mean_squares))

    def explain(self, x: Floats, method: str, k: int, class_names: tuple[str, ...]) -> Rationale:
        totals = self.card.totals(x[None])[0]
        if not class_names:
            return Rationale(tr("The case's points on the scorecard add up to {points}.", points=int(totals[0])))
        best = int(totals.argmax())
        sentence = tr(
            "The case's points for “{name}” add up to {points}. Every {double} points double the odds.",
            points=int(totals[best]),
            name=class_names[self.card.classes[best]],
            double=POINTS_TO_DOUBLE,
        )
        return Rationale(sentence)
