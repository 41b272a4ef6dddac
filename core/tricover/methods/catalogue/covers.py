"""The paper's methods: covers decide, and a rule settles the cases in the boundary region."""

from abc import abstractmethod
from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats, Ints, normalize
from tricover.decision.choices import Choices, choose_by_class, choose_by_votes
from tricover.distance.points import Points
from tricover.methods.covers import BOUNDARY, Covers, CoverSearch, build_covers, regions_of
from tricover.methods.method import Basis, Grounds, Method, Question, Support
from tricover.methods.model import Evidence, Family, Model, Plan, Predictor
from tricover.methods.registry import register
from tricover.methods.votes import vote_shares
from tricover.progress import part
from tricover.records import record
from tricover.settings.study import Settings
from tricover.text import tr


@record("placement", "margins regions labels nearest_centre strongest_pull")
@dataclass(frozen=True, eq=False)
class Placement:
    """Where the cases lie among the covers. The last three arrays are for the boundary cases alone."""

    margins: Floats  # (cases, classes) the least d − r
    regions: Ints  # (cases,) a class, or BOUNDARY
    labels: Ints  # (boundary cases, K) of the covers with the least d − r
    nearest_centre: Ints  # the class of that cover
    strongest_pull: Ints

    @property
    def boundary(self) -> Ints:
        return np.flatnonzero(self.regions == BOUNDARY)


class CoverFamily(Family[Placement]):
    name, has_k = "covers", True

    def fit(self, predictor: Predictor, plan: Plan) -> Covers:
        return build_covers(predictor.index, predictor.labels, plan.radius)

    def covers(self, model: Model) -> Covers | None:
        """Their centres are positions among `model.rows`."""
        return model.fitted.get(self.name)

    def arrange(self, predictor: Predictor) -> CoverSearch:
        return CoverSearch(predictor.model.fitted[self.name], predictor.points)

    def evidence(self, predictor: Predictor, values: Floats, depth: int, every_rule: bool = True) -> Placement:
        search, cases = predictor.arranged(self), predictor.model.metric.transform(values)
        with part(0.5):
            margins = search.margins(cases, len(predictor.model.ranks))[1]
        regions = regions_of(margins)
        boundary, labels = cases[regions == BOUNDARY], search.covers.labels
        with part(0.3):
            nearest = labels[search.nearest_boundaries(boundary, depth)[0]]
        if not every_rule:
            return Placement(np.empty((0, 0)), regions, nearest, labels[:0], labels[:0])
        centre, pull = labels[search.nearest_centre(boundary)], labels[search.strongest_pull(boundary)]
        return Placement(margins.clip(-1e30, 1e30).astype(np.float32), regions, nearest, centre, pull)

    def evidence_for_k(self, predictor: Predictor, values: Floats, depth: int) -> Placement:
        return self.evidence(predictor, values, depth, every_rule=False)

    def support(self, predictor: Predictor, case: Points, basis: Basis, chosen: Ints) -> Support:
        search = predictor.arranged(self)
        metric, centres = predictor.model.metric, search.centres[chosen]
        return Support(
            basis,
            rows=predictor.model.rows[search.covers.centres[chosen]],
            distances=metric.distances(case, centres),
            weights=np.full(len(chosen), 1 / len(chosen)),
            shares=normalize(metric.terms(case, centres).sum(axis=0)),
            radii=search.covers.radii[chosen],
            sizes=search.covers.sizes[chosen],
        )


COVERS = CoverFamily()


class CoverMethod(Method):
    family, is_in_paper = COVERS, True

    def decide(self, question: Question) -> Choices:
        placement = COVERS.of(question.evidence)
        inside = question.by_class(placement.regions.clip(0)[:, None])
        return inside.place(placement.boundary, self.decide_boundary(question, placement))

    def decide_boundary(self, question: Question, placement: Placement) -> Choices:
        return choose_by_class(self.named(placement)[:, None], question.rule(placement.boundary), question.loss.defer)

    def named(self, placement: Placement) -> Ints:
        """The class that the rule gives each boundary case."""
        return placement.labels[:, 0]

    def explain(self, predictor: Predictor, values: Floats, k: int | None) -> Grounds:
        search, case = predictor.arranged(COVERS), predictor.model.metric.transform(values[None])
        nearest, margins = search.margins(case, len(predictor.model.ranks))
        if (region := regions_of(margins)[0]) != BOUNDARY:
            holder = COVERS.support(predictor, case, "holding cover", nearest[:, region])
            return Grounds(tr("So it takes that class."), (holder,))
        sentence, basis, chosen = self.explain_boundary(search, case, k or 1)
        return Grounds(sentence, (COVERS.support(predictor, case, basis, chosen),))

    @abstractmethod
    def explain_boundary(self, search: CoverSearch, case: Points, k: int) -> tuple[str, Basis, Ints]:
        """The rule in words, and the covers that it used."""


class NearestCentre(CoverMethod):
    name, position, preference, colour = "ncp", 20, 90, 3

    def title(self) -> str:
        return tr("Nearest centre")

    def help(self) -> str:
        return tr("Covers decide. A boundary case goes to the cover with the nearest centre.")

    def named(self, placement: Placement) -> Ints:
        return placement.nearest_centre

    def explain_boundary(self, search: CoverSearch, case: Points, k: int) -> tuple[str, Basis, Ints]:
        said = tr("It takes the class of the cover with the nearest centre.")
        return said, "nearest centre", search.nearest_centre(case)


class NearestSurface(CoverMethod):
    name, position, preference, colour = "nbp", 21, 70, 4

    def title(self) -> str:
        return tr("Nearest surface")

    def help(self) -> str:
        return tr("Covers decide. A boundary case goes to the cover with the nearest surface.")

    def explain_boundary(self, search: CoverSearch, case: Points, k: int) -> tuple[str, Basis, Ints]:
        said = tr("It takes the class of the cover with the nearest surface.")
        return said, "nearest boundaries", search.nearest_boundaries(case, 1)[0][0]


class Gravity(CoverMethod):
    name, position, preference, colour = "gp", 22, 80, 5

    def title(self) -> str:
        return tr("Strongest pull")

    def help(self) -> str:
        return tr("Covers decide. A boundary case goes to the cover that pulls hardest: large and near.")

    def named(self, placement: Placement) -> Ints:
        return placement.strongest_pull

    def explain_boundary(self, search: CoverSearch, case: Points, k: int) -> tuple[str, Basis, Ints]:
        said = tr("It takes the class of the cover that pulls hardest: large and near.")
        return said, "strongest pull", search.strongest_pull(case)


class CoverVotes(CoverMethod):
    name, position, preference, colour, uses_k, weighs_losses = "ctk", 23, 30, 0, True, True

    def title(self) -> str:
        return tr("Cost-aware covers")

    def help(self) -> str:
        return tr("Covers decide. For a boundary case the K nearest covers vote, and the losses are weighed.")

    def decide_boundary(self, question: Question, placement: Placement) -> Choices:
        return choose_by_votes(placement.labels, question.rule(placement.boundary), question.k)

    def probabilities(self, evidence: Evidence, k: int | None) -> Floats:
        placement, shares = COVERS.of(evidence), np.full((evidence.cases, len(evidence.prior)), np.nan)
        shares[placement.boundary] = vote_shares(placement.labels[:, :k], len(evidence.prior))
        return shares

    def explain_boundary(self, search: CoverSearch, case: Points, k: int) -> tuple[str, Basis, Ints]:
        voters = search.nearest_boundaries(case, k)[0][0]
        said = tr("The nearest covers vote (K = {count}). Their shares are the probabilities.", count=len(voters))
        return said, "nearest boundaries", voters


class DeferBoundary(NearestSurface):
    name, position, preference, colour, is_in_paper = "covers-defer", 24, 60, 8, False

    def title(self) -> str:
        return tr("Defer the boundary")

    def help(self) -> str:
        return tr("Covers decide. Every boundary case is deferred.")

    def obstacle(self, settings: Settings) -> str:
        can_defer = settings.losses is not None and settings.losses.defer is not None
        return "" if can_defer else tr("{method} needs a defer row in the losses.", method=self.name)

    def decide_boundary(self, question: Question, placement: Placement) -> Choices:
        """Under a review budget, those nearest to a draw go first."""
        choices = super().decide_boundary(question, placement)
        two = np.sort(placement.margins[placement.boundary], axis=1)[:, :2]
        assert choices.gains is not None
        urges = np.maximum(1 / (1 + np.diff(two, axis=1)), 1e-30)
        choices.gains[:, :, question.terms.limited.index(question.loss.defer)] = urges
        return choices

    def explain_boundary(self, search: CoverSearch, case: Points, k: int) -> tuple[str, Basis, Ints]:
        said = tr("A boundary case is deferred while the review budget lasts, and else goes to the nearest surface.")
        return said, *super().explain_boundary(search, case, k)[1:]


register(NearestCentre(), NearestSurface(), Gravity(), CoverVotes(), DeferBoundary())
