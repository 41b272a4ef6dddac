"""Why a case was decided as it was. The verdict comes from the code that decides, and so do the rows shown."""

from dataclasses import dataclass, replace

import numpy as np

from tricover.arrays import Floats
from tricover.decision.loss import Loss
from tricover.decision.stated import terms_of
from tricover.decision.terms import FREE
from tricover.methods.catalogue.covers import COVERS
from tricover.methods.method import Grounds, Support
from tricover.scoring.batch import Batch
from tricover.scoring.cases import Cases
from tricover.scoring.policy import Policy, Verdicts, fold_policy
from tricover.scoring.reasons import Reasons
from tricover.settings.study import ActionRule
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
    override: ActionRule | None  # the first that applies to it
    is_estimated: bool  # a loss formula has no value for it
    alone: float  # its answer if it shared no capacity with other cases, but met the study's cut-offs
    unlimited: float  # its answer if there were no capacities
    interval: Floats | None  # the ends of a prediction's 90% interval
    reasons: Reasons | None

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


def explain_carried(results: Results, method: str, row: int, earlier: Policy, one: Cases) -> Explanation | None:
    """An edited row under other results or another method. If its values mean nothing there, the row as it is."""
    if (case := results.case_of_row[row]) < 0:
        return None
    policy = fold_policy(results, method, results.fold_of_case[case])
    if policy.dataset.schema != earlier.dataset.schema or policy.method.family is None:
        return explain_held_out(results, method, row)
    own = policy.training_cases(np.array([row])).varied(policy.dataset.schema, one.values)
    return explain(policy, Cases(one.values, {name: one.columns.get(name, own.columns[name]) for name in own.columns}))


def explain(policy: Policy, one: Cases, made: Verdicts | None = None) -> Explanation:
    """`made` is the verdict that the case got, where capacities made that depend on other cases."""
    predictor, values, terms = policy.predictor, one.values[0], policy.terms_for(one)
    alone = made if made is not None and policy.method.family is None else policy.decide(one)
    verdict, unlimited = made or alone, alone
    if policy.prices and policy.method.family is not None:
        unlimited = replace(policy, prices=(0.0,) * len(policy.prices)).decide(one, in_full=False)
    shares = verdict.probabilities
    return Explanation(
        policy,
        one,
        terms.loss,
        answer=float(verdict.answers[0]),
        region=None if verdict.regions is None else int(verdict.regions[0]),
        probabilities=None if shares is None or np.isnan(shares).any() else shares[0],
        grounds=policy.method.explain(predictor, values, policy.k),
        covers=None if verdict.regions is None else _nearest_covers(policy, one),
        is_far=alone.far is not None and bool(alone.far[0]),
        override=None if terms.forced is None or terms.forced[0] == FREE else _override(policy, one),
        is_estimated=terms.estimated is not None,
        alone=float(alone.answers[0]),
        unlimited=float(unlimited.answers[0]),
        interval=None if alone.intervals is None else alone.intervals[0],
        reasons=alone.reasons,
    )


def _nearest_covers(policy: Policy, one: Cases) -> Support:
    predictor, case = policy.predictor, policy.model.metric.transform(one.values)
    nearest, margins = (found[0] for found in predictor.arranged(COVERS).margins(case, len(policy.model.ranks)))
    return COVERS.support(predictor, case, "each class", nearest[np.argsort(margins)[: np.count_nonzero(nearest >= 0)]])


def _override(policy: Policy, one: Cases) -> ActionRule:
    def applies(rule: ActionRule) -> bool:
        forced = terms_of(policy.settings.model_copy(update={"overrides": (rule,)}), policy.dataset, one.columns).forced
        return forced is not None and bool(forced[0] != FREE)

    return next(filter(applies, policy.settings.overrides))
