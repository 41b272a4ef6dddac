"""Three-way decisions from covers, as in the paper that docs/paper.md reproduces. `covering` builds the covers.

A case inside the covers of a single class lies in that class's region, and gets that class. Any other case lies in the
boundary region. The methods differ only there. With d the distance to a cover's centre, r its radius and m its size:

| Method | A boundary case gets |
|---|---|
| `ncp` | The class of the cover with the least d |
| `nbp` | The class of the cover with the least d − r |
| `gp` | The class of the cover with the greatest m / d² |
| `ctk` | The votes of the K covers with the least d − r, whose shares are the probabilities |
| `covers-defer` | Deferred while the review budget lasts, and then what `nbp` gives it |
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from tricover.arrays import Floats, Ints, normalize
from tricover.distance.points import Points
from tricover.learners.covering import Covers, CoverSearch, build_covers, regions_holding, regions_of
from tricover.learners.learner import Fitted, Learner, State
from tricover.learners.rationale import Basis, Rationale, SupportingRows
from tricover.learners.training_set import TrainingSet
from tricover.prediction import BOUNDARY, Prediction
from tricover.progress import part
from tricover.text import tr

NEAREST_CENTRE = "ncp"
NEAREST_SURFACE = "nbp"
STRONGEST_PULL = "gp"
COST_SENSITIVE = "ctk"
DEFER_BOUNDARY = "covers-defer"

MAX_MARGIN = 1e30  # stands for infinity, since margins are stored as float32 and subtracted from each other


class CoverLearner(Learner):
    name = "covers"
    settings_read = ("radius",)

    @staticmethod
    def group_title() -> str:
        return tr("Covers")

    def fit(self, training: TrainingSet) -> "FittedCovers":
        return FittedCovers(training, build_covers(training.index, training.labels, self.settings.radius))

    def restore(self, training: TrainingSet, state: State | None) -> "FittedCovers":
        if state is None:
            return self.fit(training)
        return FittedCovers(training, state)


class FittedCovers(Fitted):
    def __init__(self, training: TrainingSet, covers: Covers) -> None:
        super().__init__(training)
        self.covers = covers

    @property
    def state(self) -> Covers:
        return self.covers

    @cached_property
    def search(self) -> CoverSearch:
        return CoverSearch(self.covers, self.training.points)

    def regions(self, X: Floats) -> Ints:
        """Return each case's region (cases,): a class, or BOUNDARY."""
        cases = self.training.metric.transform(X)
        return regions_holding(self.search.is_inside(cases, self.training.n_classes))

    def predict(self, X: Floats, method: str, k: int) -> Prediction:
        return self.predict_methods(X, [method], k)[method]

    def predict_methods(self, X: Floats, methods: Sequence[str], k: int) -> dict[str, Prediction]:
        cases = self.training.metric.transform(X)
        with part(0.5):
            _, exact_margins = self.search.margins(cases, self.training.n_classes)
        regions = regions_of(exact_margins)
        margins = exact_margins.clip(-MAX_MARGIN, MAX_MARGIN).astype(np.float32)
        is_boundary = regions == BOUNDARY
        boundary_cases = cases[is_boundary]
        with part(0.3):
            votes = self.covers.labels[self.search.nearest_surfaces(boundary_cases, k)]

        predictions = {}
        for method in methods:
            if method == COST_SENSITIVE:
                predictions[method] = Prediction(votes=votes, regions=regions, margins=margins)
                continue
            labels = regions.clip(0).astype(np.uint8)
            labels[is_boundary] = self._boundary_labels(method, boundary_cases, votes)
            predictions[method] = Prediction(
                labels=labels[:, None], regions=regions, margins=margins, defers_boundary=method == DEFER_BOUNDARY
            )
        return predictions

    def _boundary_labels(self, method: str, cases: Points, votes: Ints) -> Ints:
        """`votes` (cases, K) are the classes of the covers with the nearest surfaces."""
        if method == NEAREST_CENTRE:
            return self.covers.labels[self.search.nearest_centre(cases)]
        if method == STRONGEST_PULL:
            return self.covers.labels[self.search.strongest_pull(cases)]
        return votes[:, 0]

    def explain(self, x: Floats, method: str, k: int, class_names: tuple[str, ...]) -> Rationale:
        case = self.training.metric.transform(x[None])
        nearest, margins = self.search.margins(case, self.training.n_classes)
        region = regions_of(margins)[0]
        if region != BOUNDARY:
            return Rationale(
                tr("The case therefore gets that class."), self._support(case, "holding cover", nearest[:, region])
            )

        if method == NEAREST_CENTRE:
            sentence = tr("The case gets the class of the cover with the nearest centre.")
            return Rationale(sentence, self._support(case, "nearest centre", self.search.nearest_centre(case)))
        if method == STRONGEST_PULL:
            sentence = tr(
                "The case gets the class of the cover with the strongest pull. Larger and nearer covers pull more "
                "strongly."
            )
            return Rationale(sentence, self._support(case, "strongest pull", self.search.strongest_pull(case)))

        voters = self.search.nearest_surfaces(case, k if method == COST_SENSITIVE else 1)[0]
        if method == COST_SENSITIVE:
            sentence = tr(
                "The nearest covers vote (K = {count}), and each class's share of the votes is its probability.",
                count=len(voters),
            )
        elif method == DEFER_BOUNDARY:
            sentence = tr(
                "A boundary case is sent for review while the review budget lasts. After that, it gets the class of "
                "the cover with the nearest surface."
            )
        else:
            sentence = tr("The case gets the class of the cover with the nearest surface.")
        return Rationale(sentence, self._support(case, "nearest boundaries", voters))

    def nearest_of_each_class(self, x: Floats) -> SupportingRows:
        """Return the covers that settle the region of the case `x` (attributes,), least margin first."""
        case = self.training.metric.transform(x[None])
        nearest, margins = self.search.margins(case, self.training.n_classes)
        by_margin = nearest[0, np.argsort(margins[0])]
        return self._support(case, "each class", by_margin[by_margin >= 0])

    def _support(self, case: Points, basis: Basis, chosen: Ints) -> SupportingRows:
        """`chosen` are positions among the covers."""
        metric = self.training.metric
        centres = self.search.centres[chosen]
        return SupportingRows(
            basis,
            rows=self.covers.centres[chosen],
            distances=metric.distances(case, centres),
            weights=np.full(len(chosen), 1 / len(chosen)),
            distance_shares=normalize(metric.terms(case, centres).sum(axis=0)),
            radii=self.covers.radii[chosen],
            sizes=self.covers.sizes[chosen],
        )
