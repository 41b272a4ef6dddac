"""Why a case was decided as it was. The verdict comes from the code that decides, and so do the rows shown."""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats
from tricover.methods.catalogue.covers import COVERS
from tricover.methods.method import Grounds, Support
from tricover.scoring.policy import Policy, fold_policy
from tricover.studies.results import Results


@dataclass(frozen=True, eq=False)
class Explanation:
    policy: Policy
    values: Floats  # (attributes,) of the case
    answer: float  # a position in `Loss.actions`, or a prediction
    region: int | None
    probabilities: Floats | None
    grounds: Grounds
    covers: Support | None  # each class's nearest cover, which settle the region


def explain_held_out(results: Results, method: str, row: int) -> Explanation | None:
    """None if the table's row was never held out."""
    if (case := results.case_of_row[row]) < 0:
        return None
    return explain(fold_policy(results, method, results.fold_of_case[case]), results.study.dataset.values[row])


def explain(policy: Policy, values: Floats) -> Explanation:
    verdict, predictor = policy.decide(values[None]), policy.predictor
    region = None if verdict.regions is None else int(verdict.regions[0])
    shares = verdict.probabilities
    shares = None if shares is None or np.isnan(shares).any() else shares[0]
    covers = None
    if region is not None:
        case = policy.model.metric.place(values[None])
        nearest, margins = (found[0] for found in predictor.arranged(COVERS).margins(case, len(policy.model.ranks)))
        covers = COVERS.support(
            predictor, case, "each class", nearest[np.argsort(margins)[: np.count_nonzero(nearest >= 0)]]
        )
    grounds = policy.method.explain(predictor, values, policy.k)
    return Explanation(policy, values, float(verdict.answers[0]), region, shares, grounds, covers)
