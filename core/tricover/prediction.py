"""What a fitted learner says about some cases, before any loss is applied."""

from dataclasses import dataclass, field, replace

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.records import record

BOUNDARY = -1  # the region of a case that lies in no cover, or in covers of several classes
_PER_CASE_FIELDS = ("proba", "labels", "mean", "answers", "interval", "contributions", "regions", "margins", "is_far")


@record(
    "prediction",
    "proba labels votes mean answers interval contributions regions margins defers_boundary prior class_ranks far",
)
@dataclass(frozen=True, eq=False)
class Prediction:
    """A learner fills in what it knows and leaves the rest None. Other code asks what is there.

    The decision rests on one of these:

    | Fields | From | The decision rule then |
    |---|---|---|
    | `proba` | `ctk-plus` | Weighs the losses by the probabilities |
    | `votes` | `knn-cost` | Weighs the losses by the shares of the first K votes |
    | `votes` and `regions` | `ctk` | Does so in the boundary region, and elsewhere takes the region's class |
    | `labels` | `knn`, `ncp` | Takes the cheapest action for that class |
    | `mean` | Any regression | Passes the number on |
    | `answers` | A baseline | Passes them on, within the capacities if `proba` marks them as the constant's |

    An axis "K" has a column for each K from 1 up, or a single column if K does not apply. A prediction therefore
    depends on neither the chosen K nor the losses, and a study can decide again without a new search.

    A learner must return arrays of the prediction's own, since `models.imputation` overwrites the rows of cases with
    blanks.
    """

    proba: Floats | None = None  # (cases, classes) class probabilities
    labels: Ints | None = None  # (cases, K) the predicted class, from a method that gives no probabilities
    votes: Ints | None = None  # (cases, K) the voters' classes, nearest first; (boundary cases, K) with regions
    mean: Floats | None = None  # (cases, K) the prediction of a numeric target
    answers: Ints | Floats | None = None  # (cases,) a baseline's ready-made actions or numbers

    interval: Floats | None = None  # (cases, 2) the ends of the 90% prediction interval
    # Each value's effect: (cases, attributes) on the prediction, or on the log-odds of one of two classes. With more
    # classes it is (cases, classes, attributes), on each class's logit.
    contributions: Floats | None = None

    # From covers. A case inside the covers of a single class gets that class.
    regions: Ints | None = None  # (cases,) a class, or BOUNDARY
    margins: Floats | None = None  # (cases, classes) the least distance − radius among each class's covers
    defers_boundary: bool = False  # whether the boundary cases are to be deferred

    # The model adds these, whatever the learner.
    prior: Floats = field(default_factory=lambda: np.empty(0))  # the training rows' class shares, or their mean target
    class_ranks: Ints = field(default_factory=lambda: np.empty(0, np.intp))  # by size in training; they break ties
    is_far: Flags | None = None  # (cases,) whether each lies far from every training row

    @property
    def boundary(self) -> Ints:
        """The positions of the cases in the boundary region."""
        assert self.regions is not None
        return np.flatnonzero(self.regions == BOUNDARY)

    def take(self, cases: Ints) -> "Prediction":
        """Return the prediction for the cases at these positions (cases,)."""
        arrays = {name: getattr(self, name) for name in _PER_CASE_FIELDS}
        taken = {name: array[cases] for name, array in arrays.items() if array is not None}
        if self.votes is not None:
            voting_cases = cases
            if self.regions is not None:  # only the boundary cases have votes
                voting_cases = np.searchsorted(self.boundary, cases[self.regions[cases] == BOUNDARY])
            taken["votes"] = self.votes[voting_cases]
        return replace(self, **taken)

    def proba_at(self, k: int | None) -> Floats | None:
        """Return the class probabilities (cases, classes), if there are any. They are NaN where a cover decides."""
        if self.votes is None:
            return self.proba
        n_classes = len(self.prior)
        shares = vote_shares(self.votes[:, :k], n_classes)
        if self.regions is None:
            return shares
        proba = np.full((len(self.regions), n_classes), np.nan)
        proba[self.boundary] = shares
        return proba


def vote_shares(votes: Ints, n_classes: int) -> Floats:
    """Return each class's share (cases, classes) of the `votes` (cases, voters)."""
    n_cases = len(votes)
    cells = np.arange(n_cases)[:, None] * n_classes + votes
    counts = np.bincount(cells.ravel(), minlength=n_cases * n_classes).reshape(-1, n_classes)
    return np.asarray(counts / counts.sum(axis=1, keepdims=True))
