"""The recommended methods."""

import numpy as np

from tricover.arrays import Flags, Floats, Ints, sum_in_order
from tricover.decision.choices import Choices, choose_by_shares
from tricover.learners.plus.fitting import PlusModel, fit_plus
from tricover.learners.plus.model import PlusPredictor
from tricover.learners.plus.params import PlusParams
from tricover.methods.blanks import DRAWS
from tricover.methods.method import Grounds, Method, Question, Support
from tricover.methods.model import Evidence, Family, Plan, Predictor
from tricover.methods.registry import register
from tricover.text import tr

SIMILAR_ROWS = 5
NORMAL_90 = 1.645  # standard deviations that hold 90% of a normal distribution


class PlusFamily(Family[Floats]):
    """It finds probabilities (cases, classes), or (cases, 3): a prediction and the ends of its 90% interval."""

    name, effort = "plus", 4.0
    averages_blanks, is_kept_for_folds = True, False

    def fit(self, predictor: Predictor, plan: Plan | None = None) -> PlusModel:
        return fit_plus(predictor.training)

    def _model(self, predictor: Predictor) -> PlusModel:
        """A project file leaves out the folds' models, which come out the same when fitted again."""
        fitted = predictor.model.fitted
        if self.name not in fitted:
            fitted[self.name] = self.fit(predictor)
        model: PlusModel = fitted[self.name]
        return model

    def arrange(self, predictor: Predictor) -> PlusPredictor:
        return PlusPredictor(self._model(predictor), predictor.training)

    def evidence(self, predictor: Predictor, values: Floats, depth: int) -> Floats:
        plus: PlusPredictor = predictor.arranged(self)
        return _in_dataset_order(plus.estimates(values), predictor)

    def explained(self, predictor: Predictor, values: Floats, depth: int, label: int | None) -> tuple[Floats, Floats]:
        def toward(_: slice, estimates: Floats) -> Ints | None:
            if not predictor.dataset.schema.classes:
                return None
            return estimates.argmax(axis=1) if label is None else np.full(len(estimates), predictor.model.ranks[label])

        plus: PlusPredictor = predictor.arranged(self)
        estimates, effects = plus.explained(values, toward)
        return _in_dataset_order(estimates, predictor), effects

    def learning_seconds(self, rows: int, attributes: int, classes: int) -> float:
        sampled = min(rows * (classes if classes > 2 else 1), PlusParams().max_sample_rows)
        return (2e-6 if classes else 1e-6) * sampled * min(attributes, 10) + 1.2e-4 * attributes

    def reliance(self, predictor: Predictor) -> Floats:
        return self._model(predictor).reliance

    def averaged(self, found: Floats, cases: Ints, drawn: Floats, is_empty: Flags, prior: Floats) -> Floats:
        draws = drawn.reshape(len(cases), DRAWS, -1).transpose(1, 0, 2)
        means = sum_in_order(draws) / DRAWS
        if len(prior) == found.shape[1]:
            found[cases] = np.where(is_empty[:, None], prior, means)
            return found
        # The interval also takes in how much the predictions differ among the draws.
        variances = sum_in_order(np.square(draws[:, :, :1] - means[:, :1])) / (DRAWS - 1)
        reaches = np.sqrt(np.square(means - means[:, :1]) + NORMAL_90**2 * variances)
        found[cases] = np.where(is_empty[:, None], prior, means[:, :1]) + reaches * [0, -1, 1]
        return found


def _in_dataset_order(estimates: Floats, predictor: Predictor) -> Floats:
    return estimates[:, predictor.model.ranks] if predictor.dataset.schema.classes else estimates


PLUS = PlusFamily()


class Plus(Method):
    family, position, preference, colour = PLUS, 30, 10, 1

    def title(self) -> str:
        return tr("Full model")

    def explain(self, predictor: Predictor, values: Floats, k: int | None) -> Grounds:
        plus: PlusPredictor = predictor.arranged(PLUS)
        near = plus.similar(values, SIMILAR_ROWS)
        if not len(near.rows):
            return Grounds(tr("No attribute tells anything about the target, so every case gets the same estimate."))
        rows = predictor.model.rows[near.rows]
        return Grounds(
            tr("What the attributes tell is weighed together with the most similar training rows."),
            (Support("neighbours", rows, near.distances, near.weights, near.shares, covering=near.covering),),
        )


class CtkPlus(Plus):
    name, weighs_losses, has_probabilities = "ctk-plus", True, True

    def help(self) -> str:
        return tr(
            "Calibrated probabilities from neighbours, covers and small models. The losses are weighed for every case."
        )

    def decide(self, question: Question) -> Choices:
        return choose_by_shares(PLUS.of(question.evidence), question.rule())

    def probabilities(self, evidence: Evidence, k: int | None) -> Floats:
        return PLUS.of(evidence)


class KnnPlus(Plus):
    name, task = "knn-plus", "regress"

    def help(self) -> str:
        return tr("A prediction from neighbours and small models, with a 90% interval.")

    def decide(self, question: Question) -> Choices:
        return Choices(np.ascontiguousarray(PLUS.of(question.evidence)[:, :1]))

    def intervals(self, evidence: Evidence) -> Floats:
        """(cases, 2): the low and high end."""
        return PLUS.of(evidence)[:, 1:]


register(CtkPlus(), KnnPlus())
