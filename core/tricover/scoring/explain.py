"""Why a case was decided as it was. The verdict comes from the code that decides, and so do the rows shown."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.distance.metric import as_shares
from tricover.distance.points import Points
from tricover.methods.covers import BOUNDARY
from tricover.methods.evidence import FAMILIES
from tricover.methods.votes import vote_weights
from tricover.scoring.policy import Policy, fold_policy
from tricover.settings.study import Method
from tricover.study.results import Results

Basis = Literal["neighbours", "holding cover", "nearest boundaries", "nearest centre", "strongest pull", "each class"]


@dataclass(frozen=True, eq=False)
class Support:
    """Training rows that had a say, nearest first. For covers they are the centres."""

    basis: Basis  # how they were picked; "each class" is each class's cover of least d − r
    rows: Ints  # of the table
    distances: Floats
    weights: Floats  # each row's share of the vote
    shares: Floats  # (attributes,) of the squared distance to these rows
    radii: Floats | None = None  # covers only
    sizes: Ints | None = None
    name: str = ""  # ctk-plus only, as are the last two: which of its distances this is
    covering: Flags | None = None
    push: Floats | None = None  # (classes,) what this distance added to each class's log-odds


@dataclass(frozen=True, eq=False)
class Explanation:
    policy: Policy
    values: Floats  # (attributes,) of the case
    answer: float  # a position in `Loss.actions`, or a prediction
    region: int | None
    probabilities: Floats | None
    expected_losses: Floats | None  # (actions,)
    used: tuple[Support, ...]  # what the decision rests on; nothing for `constant`
    covers: Support | None  # each class's nearest cover, which settle the region


def explain_held_out(results: Results, method: Method, row: int) -> Explanation | None:
    """None if the table's row was never held out."""
    if (case := results.case_of_row[row]) < 0:
        return None
    return explain(fold_policy(results, method, results.fold_of_case[case]), results.study.dataset.values[row])


def explain(policy: Policy, values: Floats) -> Explanation:
    verdict = policy.decide(values[None])
    case = policy.model.metric.place(values[None])
    region = None if verdict.regions is None else int(verdict.regions[0])
    shares = (
        None if verdict.probabilities is None or np.isnan(verdict.probabilities).any() else verdict.probabilities[0]
    )
    expected = None if shares is None or policy.loss is None else policy.loss.matrix @ shares
    covers = None
    if region is not None:
        nearest, margins = (found[0] for found in policy.predictor.cover_search.margins(case, len(policy.model.ranks)))
        covers = _covers(policy, case, "each class", nearest[np.argsort(margins)[: np.count_nonzero(nearest >= 0)]])
    used = _support(policy, values, case, region)
    return Explanation(policy, values, float(verdict.answers[0]), region, shares, expected, used, covers)


def _support(policy: Policy, values: Floats, case: Points, region: int | None) -> tuple[Support, ...]:
    predictor, rows, family = policy.predictor, policy.model.rows, FAMILIES.get(policy.method)
    if family == "votes":
        positions, distances = predictor.index.nearest(case, min(policy.k or 1, len(rows)))
        weights = vote_weights(distances)[0] if policy.method == "knn-weighted" else np.ones(distances.shape[1])
        terms = policy.model.metric.terms(case, predictor.points[positions[0]])
        return (Support("neighbours", rows[positions[0]], distances[0], as_shares(weights), as_shares(terms.sum(0))),)
    if family == "plus":
        return tuple(
            Support(
                "neighbours",
                rows[view.rows],
                view.distances,
                view.weights,
                view.shares,
                name=view.name,
                covering=view.covering,
                push=view.push[policy.model.ranks],
            )
            for view in predictor.plus.explain(values)
        )
    if family is None:
        return ()
    search = predictor.cover_search
    if region != BOUNDARY:
        return (_covers(policy, case, "holding cover", search.margins(case, len(policy.model.ranks))[0][:, region]),)
    if policy.method == "ncp":
        return (_covers(policy, case, "nearest centre", search.nearest_centre(case)),)
    if policy.method == "gp":
        return (_covers(policy, case, "strongest pull", search.strongest_pull(case)),)
    return (_covers(policy, case, "nearest boundaries", search.nearest_boundaries(case, policy.k or 1)[0][0]),)


def _covers(policy: Policy, case: Points, basis: Basis, chosen: Ints) -> Support:
    search = policy.predictor.cover_search
    terms = policy.model.metric.terms(case, search.centres[chosen])
    return Support(
        basis,
        rows=policy.model.rows[search.covers.centres[chosen]],
        distances=np.sqrt(terms.sum(axis=1)),
        weights=np.full(len(chosen), 1 / len(chosen)),
        shares=as_shares(terms.sum(axis=0)),
        radii=search.covers.radii[chosen],
        sizes=search.covers.sizes[chosen],
    )
