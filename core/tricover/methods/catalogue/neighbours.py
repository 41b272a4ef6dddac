"""Methods in which the K nearest rows vote, or give their mean."""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Flags, Floats, Ints, normalize
from tricover.decision.actions import ActionLoss
from tricover.decision.choices import Choices, choose_by_votes, rule_of
from tricover.methods.blanks import DRAWS
from tricover.methods.method import Grounds, Method, Question, Support
from tricover.methods.model import Evidence, Family, Predictor
from tricover.methods.registry import register
from tricover.methods.votes import neighbours_of_own_rows, running_means, vote_shares, vote_weights
from tricover.records import record
from tricover.text import tr


@record("votes", "labels plain weighted")
@dataclass(frozen=True, eq=False)
class Votes:
    """All (cases, K). The winning class, or the mean, is found for every K at once, which spares the distances."""

    labels: Ints  # none for a numeric target
    plain: Ints | Floats
    weighted: Ints | Floats


class VoteFamily(Family[Votes]):
    name, has_k = "votes", True
    averages_blanks = True

    def evidence(self, predictor: Predictor, values: Floats, depth: int) -> Votes:
        cases = predictor.model.metric.transform(values)
        return self._counted(predictor, *predictor.index.nearest(cases, min(depth, len(predictor.labels))))

    def leaving_one_out(self, predictor: Predictor, own: Ints, depth: int) -> Votes:
        return self._counted(predictor, *neighbours_of_own_rows(predictor.index, own, depth))

    def averaged(self, found: Votes, cases: Ints, drawn: Votes, is_empty: Flags, prior: Floats) -> Votes:
        """The votes that give probabilities come from each drawn case in turn. The others stay as they are."""
        if len(found.labels):
            places, by_draw = np.arange(found.labels.shape[1]), drawn.labels.reshape(len(cases), DRAWS, -1)
            found.labels[cases] = by_draw[:, places % DRAWS, places // DRAWS]
        return found

    def _counted(self, predictor: Predictor, positions: Ints, distances: Floats) -> Votes:
        if not (classes := predictor.dataset.schema.classes):
            targets = predictor.dataset.truth[predictor.model.rows[positions]]
            return Votes(predictor.labels[:0], running_means(targets), running_means(targets, distances))
        labels, rule = predictor.labels[positions], rule_of(ActionLoss.plain(classes), predictor.model.ranks)
        return Votes(labels, *(choose_by_votes(labels, rule, None, given).answers for given in (None, distances)))


VOTES = VoteFamily()


class Knn(Method):
    name, family, position, preference, colour, uses_k = "knn", VOTES, 10, 50, 6, True
    is_weighted = False

    def title(self) -> str:
        return tr("Nearest neighbours")

    def help(self) -> str:
        return tr("The majority of the K nearest rows, or their mean. It ignores the losses.")

    def decide(self, question: Question) -> Choices:
        return question.by_class(self.winners(question))

    def winners(self, question: Question) -> Ints:
        votes = VOTES.of(question.evidence)
        return np.asarray(question.at_k(votes.weighted if self.is_weighted else votes.plain))

    def explain(self, predictor: Predictor, values: Floats, k: int | None) -> Grounds:
        model = predictor.model
        case = model.metric.transform(values[None])
        positions, distances = predictor.index.nearest(case, min(k or 1, len(model.rows)))
        weights = normalize(vote_weights(distances)[0] if self.is_weighted else np.ones(distances.shape[1]))
        shares = normalize(model.metric.terms(case, predictor.points[positions[0]]).sum(axis=0))
        said = [self.account(predictor.labels[positions[0]], weights, predictor.dataset.schema.classes)]
        said += [tr("Nearer rows count more.")] * self.is_weighted
        return Grounds(
            " ".join(said), (Support("neighbours", model.rows[positions[0]], distances[0], weights, shares),)
        )

    def account(self, labels: Ints, weights: Floats, classes: tuple[str, ...]) -> str:
        votes = np.bincount(labels, weights)
        leaders = labels[np.isclose(votes[labels], votes.max())]
        said = tr(
            "The most similar training rows vote (K = {count}), and “{name}” gets {share:.0%}.",
            count=len(labels),
            name=classes[leaders[0]],
            share=votes.max(),
        )
        return f"{said} {tr('The vote is tied, so the nearest row settles it.')}" if np.ptp(leaders) else said


class WeightedKnn(Knn):
    name, position, preference, colour, is_weighted = "knn-weighted", 11, 40, 7, True

    def title(self) -> str:
        return tr("Weighted neighbours")

    def help(self) -> str:
        return tr("The K nearest rows decide, and nearer ones count more. It ignores the losses.")


class CostKnn(Knn):
    name, position, preference, colour, weighs_losses, has_probabilities = "knn-cost", 12, 20, 2, True, True

    def title(self) -> str:
        return tr("Cost-aware neighbours")

    def help(self) -> str:
        return tr("The action with the least expected loss, by the votes of the K nearest rows.")

    def decide(self, question: Question) -> Choices:
        return choose_by_votes(VOTES.of(question.evidence).labels, question.rule(), question.k)

    def probabilities(self, evidence: Evidence, k: int | None) -> Floats:
        return vote_shares(VOTES.of(evidence).labels[:, :k], len(evidence.prior))

    def account(self, labels: Ints, weights: Floats, classes: tuple[str, ...]) -> str:
        return tr(
            "The most similar training rows vote (K = {count}). Their shares are the probabilities.", count=len(labels)
        )


class KnnMean(Knn):
    task = "regress"

    def decide(self, question: Question) -> Choices:
        return Choices(self.winners(question))

    def account(self, labels: Ints, weights: Floats, classes: tuple[str, ...]) -> str:
        return tr("This is the mean of the most similar training rows (K = {count}).", count=len(labels))


class WeightedKnnMean(KnnMean, WeightedKnn):
    pass


register(Knn(), WeightedKnn(), CostKnn(), KnnMean(), WeightedKnnMean())
