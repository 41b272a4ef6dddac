"""Why a case was decided as it was. The verdict comes from the code that decides, and so do the rows shown."""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats
from tricover.decision.loss import Loss
from tricover.decision.terms import FREE
from tricover.methods.catalogue.covers import COVERS
from tricover.methods.method import Grounds, Support
from tricover.scoring.batch import Batch
from tricover.scoring.cases import Cases
from tricover.scoring.policy import Policy, Verdicts, fold_policy
from tricover.studies.results import Results


@dataclass(frozen=True, eq=False)
class Explanation:
    policy: Policy
    case: Cases  # just one
    loss: Loss  # its own
    answer: float  # a position in `Loss.actions`, or a prediction
    region: int | None
    probabilities: Floats | None
    grounds: Grounds
    covers: Support | None  # each class's nearest cover, which settle the region
    is_far: bool
    is_forced: bool  # an override applies to it

    @property
    def values(self) -> Floats:
        return np.asarray(self.case.values[0])


def explain_held_out(results: Results, method: str, row: int) -> Explanation | None:
    """None if the table's row was never held out."""
    if (case := results.case_of_row[row]) < 0:
        return None
    policy, shares = fold_policy(results, method, results.fold_of_case[case]), results.probabilities(method)
    regions = None if results.regions is None else results.regions[[case]]
    verdict = Verdicts(results.outcomes[method].answers[[case]], regions, None if shares is None else shares[[case]])
    return explain(policy, policy.training_cases(np.array([row])), verdict)


def explain_scored(batch: Batch, row: int) -> Explanation:
    return explain(batch.policy, batch.cases.take(np.array([row])), batch.verdicts.take(np.array([row])))


def explain(policy: Policy, one: Cases, verdict: Verdicts | None = None) -> Explanation:
    """`verdict` is the one that the case got, where capacities made that depend on other cases."""
    verdict, predictor, values, terms = (
        verdict or policy.decide(one),
        policy.predictor,
        one.values[0],
        policy.terms_for(one),
    )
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
    is_far, is_forced = bool(predictor.far(one.values)[0]), terms.forced is not None and bool(terms.forced[0] != FREE)
    return Explanation(
        policy, one, terms.loss, float(verdict.answers[0]), region, shares, grounds, covers, is_far, is_forced
    )
