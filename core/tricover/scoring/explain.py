"""Why a case was decided as it was. Everything here comes from the same code that decides."""

from dataclasses import dataclass, replace

import numpy as np

from tricover.arrays import Floats
from tricover.decision.actions import ActionLoss, as_action_loss
from tricover.decision.columns import CaseColumns
from tricover.decision.loss import LossFunction
from tricover.decision.rule import NO_RULE, DecisionRule
from tricover.decision.rule_lists import first_overrides
from tricover.learners.rationale import Rationale, SupportingRows
from tricover.scoring.batch import Batch
from tricover.scoring.cases import Cases
from tricover.scoring.contrast import Contrast
from tricover.scoring.decisions import Decisions
from tricover.scoring.policy import Policy
from tricover.scoring.reasons import Reasons
from tricover.scoring.study_policies import fold_policy
from tricover.settings.study import ActionRule
from tricover.studies.results import Results

ESTIMATE_TOLERANCE = 1e-4  # well above the rounding of a stored estimate, and below the digits that are shown


@dataclass(frozen=True, eq=False)
class Explanation:
    policy: Policy
    case: Cases  # just one
    loss: LossFunction  # the case's own
    answer: float  # a position in `LossFunction.actions`, or a predicted number
    region: int | None  # if the model has covers
    probabilities: Floats | None  # (classes,)
    rationale: Rationale
    covers: SupportingRows | None  # each class's nearest cover, if the method goes by regions
    is_far: bool
    override: ActionRule | None  # the first that applies to the case
    kept_action: int | None  # the past action that hid the outcomes of like cases
    is_estimated: bool  # a loss formula has no value for the case
    alone: float  # its answer if it shared no capacity with other cases, but met the study's cut-offs
    unlimited: float  # its answer if there were no capacities
    cut_off_actions: tuple[int, ...]  # the limited actions that went by the study's cut-off, and not by rank
    interval: Floats | None  # the ends of the 90% prediction interval
    reasons: Reasons | None  # for `answer`, as a scored file gives them
    contrast: Contrast | None  # every value's effect on both sides, if the method can tell
    # The model that decided was not saved, and the one that stands in for it gives another estimate. So nothing here
    # but the decision and its estimate may be shown as that decision's.
    is_model_lost: bool = False

    @property
    def values(self) -> Floats:
        """(attributes,)"""
        return np.asarray(self.case.values[0])

    @property
    def action_loss(self) -> ActionLoss:
        """The loss of a case that is known to be decided by classes."""
        return as_action_loss(self.loss)

    @property
    def goes_by_regions(self) -> bool:
        """Whether the case's region has a say in its decision. Other methods only report it."""
        return self.covers is not None


def explain_held_out(results: Results, method: str, row: int) -> Explanation | None:
    """Explain a row of the table by the fold that held it out. None if no fold did."""
    case = results.case_of_row[row]
    if case < 0:
        return None
    policy = fold_policy(results, method, results.fold_of_case[case])
    made = Decisions(results.outcomes[method].answers, results.regions, results.probabilities(method))
    return explain(policy, policy.training_cases(np.array([row])), made.take(np.array([case])))


def explain_scored(batch: Batch, row: int) -> Explanation:
    """Explain a row of a scored file."""
    rows = np.array([row])
    return explain(batch.policy, batch.cases.take(rows), batch.decisions.take(rows))


def explain_carried(results: Results, method: str, row: int, earlier: Policy, edited: Cases) -> Explanation | None:
    """Explain a row that the user `edited` under an `earlier` policy, now under other results or another method.

    If the edited values mean nothing there, the row is explained as it is in the table.
    """
    case = results.case_of_row[row]
    if case < 0:
        return None
    policy = fold_policy(results, method, results.fold_of_case[case])
    if policy.dataset.schema.attributes != earlier.dataset.schema.attributes or policy.method.is_baseline:
        return explain_held_out(results, method, row)
    # The new losses may read columns that the earlier ones did not. Those come from the row.
    from_table = policy.training_cases(np.array([row])).varied(policy.dataset.schema, edited.values)
    columns = {name: edited.columns.get(name, column) for name, column in from_table.columns.items()}
    return explain(policy, replace(from_table, columns=columns))


def explain(policy: Policy, case: Cases, made: Decisions | None = None) -> Explanation:
    """Explain one case. `made` is what it really got, which under capacities depended on the other cases."""
    rule = policy.rule_for(case)
    x = case.values[0]
    covers = None
    reasons = None
    contrast = None
    if made is not None and policy.method.is_baseline:
        alone = made
        unlimited = made.answers
    else:
        prediction = policy.predict(case, rule)
        alone = policy.decide_from(prediction, case, rule)
        unlimited = alone.answers
        if rule.prices and not policy.method.is_baseline:
            unlimited = rule.without_capacities().decide(prediction, policy.k)
        if prediction.regions is not None:
            covers = policy.predictor.nearest_covers(x)
        answers = (made or alone).answers
        reasons = policy.reasons(prediction, answers, case, rule)
        contrast = policy.contrast(prediction, answers, rule)

    made = made or alone
    is_overridden = rule.overrides is not None and rule.overrides[0] != NO_RULE
    return Explanation(
        policy=policy,
        case=case,
        loss=rule.loss,
        answer=float(made.answers[0]),
        region=None if made.regions is None else int(made.regions[0]),
        probabilities=_known_probabilities(made),
        rationale=policy.predictor.explain(x, policy.method, policy.k or 1),
        covers=covers,
        is_far=alone.far is not None and bool(alone.far[0]),
        override=_first_override(policy, case) if is_overridden else None,
        kept_action=_kept_action(rule),
        is_estimated=rule.is_estimated is not None,
        alone=float(alone.answers[0]),
        unlimited=float(unlimited[0]),
        cut_off_actions=_cut_off_actions(rule, made),
        interval=None if alone.intervals is None else alone.intervals[0],
        reasons=reasons,
        contrast=contrast,
        is_model_lost=not _have_same_estimate(made, alone, policy),
    )


def _have_same_estimate(made: Decisions, repeated: Decisions, policy: Policy) -> bool:
    """A fold's `ctk-plus` is fitted again when it is needed, and an earlier TriCover may have fitted another one."""
    if policy.loss.task == "regress":
        return bool(np.allclose(made.answers, repeated.answers, rtol=ESTIMATE_TOLERANCE, atol=0))
    if made.probabilities is None or repeated.probabilities is None:
        return True
    return bool(np.allclose(made.probabilities, repeated.probabilities, atol=ESTIMATE_TOLERANCE, equal_nan=True))


def _cut_off_actions(rule: DecisionRule, made: Decisions) -> tuple[int, ...]:
    if made.cut_off_actions is not None:
        return made.cut_off_actions
    if rule.by_threshold:
        return rule.limited_actions
    return ()


def _kept_action(rule: DecisionRule) -> int | None:
    if rule.kept_actions is None or rule.kept_actions[0] == NO_RULE:
        return None
    return int(rule.kept_actions[0])


def _known_probabilities(decisions: Decisions) -> Floats | None:
    if decisions.probabilities is None or np.isnan(decisions.probabilities).any():
        return None
    return np.asarray(decisions.probabilities[0])


def _first_override(policy: Policy, case: Cases) -> ActionRule:
    positions = first_overrides(CaseColumns(policy.dataset.table, policy.settings, case.columns))
    return policy.settings.overrides[int(positions[0])]
