"""The recommended method."""

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.decision.choices import Choices, choose_by_shares
from tricover.methods.blanks import DRAWS
from tricover.methods.method import Grounds, Method, Question, Support
from tricover.methods.model import Evidence, Family, Plan, Predictor
from tricover.methods.plus.model import PlusModel, PlusPredictor, fit_plus
from tricover.methods.registry import register
from tricover.text import tr


class PlusFamily(Family[Floats]):
    name, effort = "plus", 4.0
    averages_blanks, is_kept_for_folds = True, False

    def fit(self, predictor: Predictor, plan: Plan | None = None) -> PlusModel:
        rows = predictor.training
        return fit_plus(rows.attributes, rows.values, rows.truth.astype(int), rows.classes, rows.metric, rows.seed)

    def arrange(self, predictor: Predictor) -> PlusPredictor:
        """A project file leaves out the folds' models, which are large and come out the same when fitted again."""
        fitted, rows = predictor.model.fitted, predictor.training
        if self.name not in fitted:
            fitted[self.name] = self.fit(predictor)
        return PlusPredictor(fitted[self.name], rows.attributes, rows.metric, rows.values, rows.truth.astype(int))

    def evidence(self, predictor: Predictor, values: Floats, depth: int) -> Floats:
        plus: PlusPredictor = predictor.arranged(self)
        return plus.probabilities(values)[:, predictor.model.ranks]

    def averaged(self, found: Floats, cases: Ints, drawn: Floats, is_empty: Flags, prior: Floats) -> Floats:
        found[cases] = np.cumsum(drawn.reshape(len(cases), DRAWS, -1), axis=1)[:, -1] / DRAWS
        found[cases[is_empty]] = prior
        return found


PLUS = PlusFamily()


class CtkPlus(Method):
    name, family, position, preference, colour = "ctk-plus", PLUS, 30, 10, 1
    weighs_losses, has_probabilities = True, True

    def title(self) -> str:
        return tr("Full model")

    def help(self) -> str:
        return tr("Calibrated probabilities from neighbours and covers. The losses are weighed for every case.")

    def decide(self, question: Question) -> Choices:
        return choose_by_shares(PLUS.of(question.evidence), question.rule())

    def probabilities(self, evidence: Evidence, k: int | None) -> Floats:
        return PLUS.of(evidence)

    def explain(self, predictor: Predictor, values: Floats, k: int | None) -> Grounds:
        model = predictor.model
        used = tuple(
            Support(
                "neighbours",
                model.rows[view.rows],
                view.distances,
                view.weights,
                view.shares,
                name=view.name,
                covering=view.covering,
                push=view.push[model.ranks],
            )
            for view in predictor.arranged(PLUS).explain(values)
        )
        said = tr(
            "Similar training rows were found in {count} ways, shown below. Together they give the probabilities.",
            count=len(used),
        )
        return Grounds(said, used)


register(CtkPlus())
