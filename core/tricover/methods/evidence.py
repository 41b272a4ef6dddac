"""What the searches found out about some cases, and the decisions that follow for any K and any losses."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.choices import Choices, Rule, choose_by_shares, choose_by_votes
from tricover.methods.covers import BOUNDARY
from tricover.methods.votes import vote_shares
from tricover.settings.study import Method

Family = Literal["votes", "covers", "plus"]

FAMILIES: dict[Method, Family] = {
    "knn": "votes",
    "knn-weighted": "votes",
    "knn-cost": "votes",
    "ncp": "covers",
    "nbp": "covers",
    "gp": "covers",
    "ctk": "covers",
    "covers-defer": "covers",
    "ctk-plus": "plus",
}
USE_K: tuple[Method, ...] = ("knn", "knn-weighted", "knn-cost", "ctk")


@dataclass(frozen=True, eq=False)
class Votes:
    """All (cases, K). The two cost-blind rules are decided at once, which spares keeping the distances."""

    labels: Ints
    majority: Ints
    weighted: Ints


@dataclass(frozen=True, eq=False)
class Means:
    """(cases, K): a regression's predictions for every K."""

    plain: Floats
    weighted: Floats


@dataclass(frozen=True, eq=False)
class Placement:
    """Where the cases lie among the covers. The last three arrays are for the boundary cases alone."""

    margins: Floats  # (cases, classes) the least d − r
    regions: Ints  # (cases,) a class, or BOUNDARY
    labels: Ints  # (boundary cases, K) of the covers with the least d − r
    nearest_centre: Ints  # the class of that cover
    strongest_pull: Ints


@dataclass(frozen=True, eq=False)
class Evidence:
    cases: int
    prior: Floats  # the training rows' class shares, or their mean target
    votes: Votes | None = None
    means: Means | None = None
    placement: Placement | None = None
    probabilities: Floats | None = None  # (cases, classes) from ctk-plus

    def has(self, method: Method) -> bool:
        found = {"votes": self.votes or self.means, "covers": self.placement, "plus": self.probabilities}
        return method == "constant" or found[FAMILIES[method]] is not None

    def choices(self, method: Method, rule: Rule, k: int | None) -> Choices:
        """One column for `k`, or with None one for every K on hand. K is capped at the rows or covers there are."""
        if method == "constant":
            one = choose_by_shares(self.prior[None], rule)
            return Choices(
                one.classes.repeat(self.cases, 0), None if one.gains is None else one.gains.repeat(self.cases, 0)
            )
        if method == "ctk-plus":
            assert self.probabilities is not None
            return choose_by_shares(self.probabilities, rule)
        if FAMILIES[method] == "covers":
            return self._cover_choices(method, rule, k)
        assert self.votes is not None
        if method == "knn-cost":
            return choose_by_votes(self.votes.labels, rule, k)
        decided = self.votes.majority if method == "knn" else self.votes.weighted
        return Choices(decided if k is None else decided[:, :k][:, -1:])

    def _cover_choices(self, method: Method, rule: Rule, k: int | None) -> Choices:
        placement = self.placement
        assert placement is not None
        boundary = np.flatnonzero(placement.regions == BOUNDARY)
        if method == "ctk":
            part = choose_by_votes(placement.labels, rule, k)
        elif method == "covers-defer":
            # It defers them all. Under a review budget, those nearest to a draw go first and the rest follow nbp.
            two = np.sort(placement.margins[boundary], axis=1)[:, :2]
            part = Choices(placement.labels[:, :1], np.maximum(1 / (1 + np.diff(two, axis=1)), 1e-30))
        else:
            decided = {"ncp": placement.nearest_centre, "nbp": placement.labels[:, 0], "gp": placement.strongest_pull}
            part = Choices(decided[method][:, None])
        classes = placement.regions.astype(np.uint8)[:, None].repeat(part.classes.shape[1], axis=1)
        classes[boundary] = part.classes
        if part.gains is None:
            return Choices(classes)
        gains = np.zeros(classes.shape, np.float32)
        gains[boundary] = part.gains
        return Choices(classes, gains)

    def predictions(self, method: Method, k: int | None) -> Floats:
        """A regression's predictions, in columns as for `choices`."""
        if method == "constant":
            return np.full((self.cases, 1), self.prior[0])
        assert self.means is not None
        means = self.means.plain if method == "knn" else self.means.weighted
        return means if k is None else means[:, :k][:, -1:]

    def shares(self, method: Method, k: int | None) -> Floats | None:
        """(cases, classes): the probabilities that a cost-sensitive method weighs; NaN where a cover decides."""
        if method == "constant":
            return np.tile(self.prior, (self.cases, 1))
        if method == "knn-cost" and self.votes is not None:
            return vote_shares(self.votes.labels[:, :k], len(self.prior))
        if method == "ctk" and self.placement is not None:
            shares = np.full((self.cases, len(self.prior)), np.nan)
            shares[self.placement.regions == BOUNDARY] = vote_shares(self.placement.labels[:, :k], len(self.prior))
            return shares
        return self.probabilities if method == "ctk-plus" else None
