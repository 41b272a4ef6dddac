"""The decision rule: the only place where a prediction becomes an action. A numeric prediction is its own answer.

1. Each case gets the action of least expected loss (`expected_loss`).
2. Three kinds of *claim* outrank that: an override; then a past action that hid the outcomes of like cases
   (`models.overlap`); and then deferring a case that lies far from the training rows.
3. An action of limited capacity goes to the cases where it saves most (`capacity`).

A capacity is one number, as in the settings: below 1 it is a share of the cases, and from 1 up a count for each file.
The *limited actions* are those with a capacity, and deferring, whose capacity is infinite unless there is a budget.
How a capacity holds depends on how the cases come:

| The cases | A limited action goes to | Claims |
|---|---|---|
| Come together, as a file or a fold | Those that save most, up to the capacity | Are served first, within it |
| The same, `by_threshold` | The same, but equal cases all get it or all do not | Are served first, within it |
| Come alone, or `by_threshold`, with the study's `prices` | Each that saves more than the price | Are always served |
| Come together, but are too few to rank for a share | The same, for that action | Are always served |

A ranked share is rounded up to whole cases, so 5% of two cases would be half of them. `cut_off_actions` says which
actions go by their price instead. A fold that is too small takes its part of the whole study's share.

No claim is served if its action's capacity is 0. The constant baseline keeps to the capacities too (`ready_made`).

"In use" means where the model is deployed. If the class prior there differs from the training rows', as after
oversampling, each class's probability is multiplied by the ratio of the two priors.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Final, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from tricover.arrays import Flags, Floats, Ints
from tricover.decision.actions import ActionLoss, as_action_loss
from tricover.decision.capacity import (
    NO_ACTION,
    assign_at_prices,
    assign_within_capacity,
    is_too_small_to_rank,
    shadow_prices,
)
from tricover.decision.expected_loss import (
    BestActions,
    LossTable,
    best_by_class,
    best_by_proba,
    best_by_votes,
    loss_table,
)
from tricover.decision.loss import Answers, LossFunction
from tricover.decision.ready_made import ready_made_actions
from tricover.decision.ties import tie_chances
from tricover.decision.transport import ROUNDING
from tricover.errors import InputError
from tricover.prediction import Prediction
from tricover.text import tr

NO_RULE = -1  # in place of an action, for a case to which no override or rule applies
EVERY_K: Final = None  # in place of one K
MUST_ACT_BONUS = 1000  # times the widest gap between two losses, which exceeds any shadow price
LEAST_PRIORITY = 1e-30  # keeps a boundary case's claim to be deferred above 0 in float32


class Claim(NamedTuple):
    """An action that some cases get whatever the prediction says."""

    action: int
    is_claimed: Flags  # (cases,)


@dataclass(frozen=True, eq=False)
class DecisionRule:
    """All that the user has said about deciding, for a given list of cases. `stated.decision_rule` builds one."""

    loss: LossFunction
    capacities: dict[int, float] = field(default_factory=dict)  # by limited action
    by_threshold: bool = False  # capacities hold on average: they are rounded down, and equal cases are treated alike
    defers_far: bool = False
    class_shares: Floats | None = None  # (classes,) the class prior in use, if the user has stated one
    prices: tuple[float, ...] = ()  # from the study: what each limited action must save a case that comes alone
    constant: float = 0.0  # the answer of the baseline that treats every case alike
    file_size: int = 0  # if the cases are part of a file, as a fold is: how many cases that file has
    # (actions,) in a study: for each case that it tests, how many rows have their outcome hidden by each action. They
    # keep that action, so they count toward the capacities.
    hidden_per_case: Floats | None = None

    # Each of the rest is (cases,).
    overrides: Ints | None = None  # the action that an override demands, or NO_RULE
    kept_actions: Ints | None = None  # the past action that hid the outcomes of like cases, or NO_RULE
    current: Ints | None = None  # today's decisions
    is_estimated: Flags | None = None  # a loss formula had no value, so it took its training median
    file_positions: Ints | None = None
    case_weights: Floats | None = None  # in a study, the sample weights of its `loss`
    tie_breakers: NDArray[np.uint64] | None = None  # of two equal cases, the one with the smaller is served first
    case_prices: Floats | None = None  # (cases, limited actions) in place of `prices`, if they differ between cases

    def decide(self, prediction: Prediction, k: int | None, alone: bool = False) -> Answers:
        """Return each case's action or number (cases,). `k` is None for a method that has no K.

        The cases share the capacities, as those of one file do. If they come `alone`, each must meet the `prices`.
        """
        return self._decide(prediction, k or 1, alone)[:, 0]

    def decide_at_every_k(self, prediction: Prediction) -> Answers:
        """Return the answers (cases, K) for K = 1, 2, …, or a single column if K does not apply."""
        return self._decide(prediction, EVERY_K, alone=False)

    def _decide(self, prediction: Prediction, k: int | None, alone: bool) -> Answers:
        if self.loss.task == "classify":
            return self.constrain(self.best_actions(prediction, k), prediction.is_far, alone)
        if prediction.answers is not None:
            return prediction.answers[:, None]
        assert prediction.mean is not None
        return _columns_at(prediction.mean, k)

    def for_cases(self, cases: Ints | None) -> Self:
        """Return the rule for some of its cases, or with None for an average case of which nothing is known."""

        def taken(values: NDArray[Any] | None) -> NDArray[Any] | None:
            if cases is None or values is None:
                return None
            return values[cases]

        return replace(
            self,
            loss=self.loss.for_cases(cases),
            overrides=taken(self.overrides),
            kept_actions=taken(self.kept_actions),
            current=taken(self.current),
            is_estimated=taken(self.is_estimated),
            file_positions=taken(self.file_positions),
            case_weights=taken(self.case_weights),
            tie_breakers=taken(self.tie_breakers),
            case_prices=taken(self.case_prices),
        )

    @property
    def action_loss(self) -> ActionLoss:
        """The loss of a rule that is known to decide classes."""
        return as_action_loss(self.loss)

    # Class shares in use

    def class_weights(self, prior: Floats) -> Floats | None:
        """Return the prior-shift weights (classes,): each class's share in use over its share `prior` in training."""
        if self.class_shares is None:
            return None
        return self.class_shares / np.where(prior > 0, prior, 1)

    def proba_in_use(self, prediction: Prediction, k: int | None) -> Floats | None:
        """Return the prediction's probabilities (cases, classes) at the class shares in use, if it has any."""
        proba = prediction.proba_at(k)
        if proba is None:
            return None  # such a prediction may have no prior either, as today's decisions have none
        weights = self.class_weights(prediction.prior)
        if weights is None:
            return proba
        weighted = proba * weights
        totals = np.cumsum(weighted, axis=1)[:, -1:]  # unlike `sum`, it adds in one order for any batch
        return np.asarray(weighted / totals)

    # Step 1: the least expected loss

    def best_actions(self, prediction: Prediction, k: int | None) -> BestActions:
        """Return what each case would get without overrides or capacities: at one `k`, or at EVERY_K."""
        if prediction.answers is not None:
            return self._ready_made_actions(prediction)
        table = self._loss_table(prediction, self.action_loss)
        if prediction.proba is not None:
            return best_by_proba(prediction.proba, table)
        if prediction.labels is not None:
            best = best_by_class(_columns_at(prediction.labels, k), table, self.loss.defer)
            if prediction.defers_boundary:
                self._defer_boundary(best, prediction)
            return best
        assert prediction.votes is not None
        if prediction.regions is None:
            return best_by_votes(prediction.votes, table, k)

        # A case inside the covers of one class has that class. Only the boundary cases were put to the vote.
        inside = best_by_class(prediction.regions.clip(0)[:, None], table, self.loss.defer)
        boundary = prediction.boundary
        boundary_table = self._loss_table(prediction, self.action_loss.for_cases(boundary))
        return inside.replacing(boundary, best_by_votes(prediction.votes, boundary_table, k))

    def _ready_made_actions(self, prediction: Prediction) -> BestActions:
        """Return a baseline's actions. Only the constant has probabilities, and only it is subject to capacities."""
        assert prediction.answers is not None
        answers = prediction.answers.astype(np.uint8)
        if prediction.proba is None or not self.has_capacity:
            return BestActions(answers[:, None], np.zeros((len(answers), 1, len(self.capacities)), np.float32))
        prior = prediction.prior if self.class_shares is None else self.class_shares
        return ready_made_actions(answers, int(self.constant), prior, self.action_loss, self.capacities)

    def _loss_table(self, prediction: Prediction, loss: ActionLoss) -> LossTable:
        return loss_table(loss, prediction.class_ranks, self.limited_actions, self.class_weights(prediction.prior))

    def _defer_boundary(self, best: BestActions, prediction: Prediction) -> None:
        """Make every boundary case ask to be deferred. Under a review budget, the closest calls come first.

        The method has no probabilities, so a priority stands in for the saving: 1 / (1 + the gap between the two least
        margins). It is from 0 to 1, and not in the unit of the losses, so another limited action may outbid it.
        """
        assert prediction.margins is not None
        boundary = prediction.boundary
        two_nearest = np.sort(prediction.margins[boundary], axis=1)[:, :2]
        priorities = np.maximum(1 / (1 + np.diff(two_nearest, axis=1)), LEAST_PRIORITY)
        best.savings[boundary, :, self.limited_actions.index(self.loss.defer)] = priorities

    # Steps 2 and 3: overrides, far cases and capacities

    @property
    def limited_actions(self) -> tuple[int, ...]:
        """The actions in `capacities`. Deferring is always among them, since it must save something to be chosen."""
        return tuple(self.capacities)

    @property
    def has_capacity(self) -> bool:
        """Whether any action really is limited."""
        return any(capacity < np.inf for capacity in self.capacities.values())

    def without_capacities(self) -> Self:
        """Return the rule with no limit on any action."""
        return replace(self, capacities=dict.fromkeys(self.capacities, np.inf))

    def cut_off_actions(self, n_cases: int, alone: bool = False) -> tuple[int, ...]:
        """Return the actions with a capacity that go by the study's `prices`. For the rest, the cases are ranked."""
        if not self.prices:
            return ()
        cut_off_actions = []
        for action, capacity in self.capacities.items():
            if capacity == np.inf:
                continue
            is_small_share = capacity < 1 and is_too_small_to_rank(capacity, n_cases)
            if alone or self.by_threshold or is_small_share:
                cut_off_actions.append(action)
        return tuple(cut_off_actions)

    def allows_for_every_case(self, answer: float) -> bool:
        """Return whether the capacities let all `file_size` cases have this action or number."""
        if self.capacities.get(int(answer), np.inf) == np.inf:
            return True
        return self._capacity_for_tested_cases(int(answer)) >= max(self.file_size, 1)

    def capacity_counts(self, n_cases: int) -> Floats:
        """Return how many of these cases each limited action may take (limited actions,)."""
        capacities = [self._capacity_for_tested_cases(action) for action in self.capacities]
        return np.array([self._capacity_count(capacity, n_cases) for capacity in capacities], float)

    def _capacity_for_tested_cases(self, action: int) -> float:
        """Return what is left of the action's capacity once the rows with hidden outcomes have had their part."""
        capacity = self.capacities[action]
        if self.hidden_per_case is None or capacity == np.inf:
            return capacity
        if capacity >= 1:
            return max(capacity - round(self.hidden_per_case[action] * self.file_size), 0)
        share = capacity * (1 + self.hidden_per_case.sum()) - self.hidden_per_case[action]
        return float(np.clip(share, 0, np.nextafter(1, 0)))  # a capacity of 1 would mean one case

    def _capacity_count(self, capacity: float, n_cases: int) -> float:
        if capacity == np.inf:
            return capacity
        if capacity < 1 and self.by_threshold:
            return float(np.floor(capacity * n_cases + ROUNDING))
        if capacity < 1 and not is_too_small_to_rank(capacity, n_cases):
            return float(np.ceil(capacity * n_cases - ROUNDING))

        # What the whole file may have is spread over its parts, so that theirs add up to it exactly.
        start = 0 if self.file_positions is None else max(int(self.file_positions.min()), 0)
        end = start + n_cases
        if capacity < 1:
            return float(np.ceil(capacity * end - ROUNDING) - np.ceil(capacity * start - ROUNDING))
        file_size = self.file_size or n_cases
        return capacity * end // file_size - capacity * start // file_size

    def shadow_prices(self, parts: Sequence[BestActions]) -> tuple[float, ...]:
        """Return the `prices` at which the rule's cases, given in `parts` of one column, keep to the capacities."""
        return tuple(shadow_prices(*self._demand(parts)).tolist())

    def tie_chances(self, parts: Sequence[BestActions], prices: tuple[float, ...]) -> tuple[float, ...]:
        """Return, for each limited action, the share of the cases exactly at its price that it has room for."""
        return tuple(tie_chances(*self._demand(parts), np.array(prices)).tolist())

    def _demand(self, parts: Sequence[BestActions]) -> tuple[Floats, Floats, Floats]:
        """Return the savings (cases, limited actions), the weights (cases,) and the counts that they compete for."""
        savings = self._competing_savings(np.concatenate([part.savings for part in parts]))[:, 0]
        n_cases = len(savings)
        weights = self._weights(n_cases)
        counts = self.capacity_counts(n_cases)

        # A case with a claim is served first, and competes for nothing.
        is_served = np.zeros(n_cases, bool)
        for claim in _claims_for(self.overrides) + _claims_for(self.kept_actions):
            if claim.action in self.capacities:
                counts[self.limited_actions.index(claim.action)] -= weights[claim.is_claimed & ~is_served].sum()
            is_served |= claim.is_claimed
        savings = np.where(is_served[:, None], 0, savings).astype(savings.dtype)
        return savings, weights, np.maximum(counts, 0)

    def constrain(self, best: BestActions, is_far: Flags | None = None, alone: bool = False) -> Ints:
        """Return the actions (cases, K) after the overrides, the deferral of far cases and the capacities."""
        claims = self._claims(is_far)
        savings = self._competing_savings(best.savings)
        if not self.has_capacity:
            return self._decide_each_alone(best.actions, savings, claims, np.zeros(len(self.capacities)))
        if self.prices and (alone or self.by_threshold):
            return self._decide_each_alone(best.actions, savings, claims, self._prices_of(self.limited_actions))

        cut_off_actions = self.cut_off_actions(len(savings))
        if not cut_off_actions:
            return self._share_capacities(best.actions.copy(), savings, claims)
        # These actions charge their price in place of a limit, while the cases are ranked for any others.
        net_savings = savings - self._prices_of(cut_off_actions)
        capacities = self.capacities | dict.fromkeys(cut_off_actions, np.inf)
        return replace(self, capacities=capacities)._share_capacities(best.actions.copy(), net_savings, claims)

    def _prices_of(self, priced_actions: tuple[int, ...]) -> Floats:
        """Return what each case pays for these actions, and 0 for the others, as (cases or 1, 1, limited actions)."""
        prices = np.array([self.prices]) if self.case_prices is None else self.case_prices
        # A new case may save more than any in the study did, so no finite price keeps it from a capacity of 0.
        is_closed = np.array([capacity == 0 for capacity in self.capacities.values()])
        is_priced = np.array([action in priced_actions for action in self.capacities])
        prices = np.where(is_closed, np.inf, prices)
        return np.where(is_priced, prices, 0.0)[:, None, :]

    def with_kept_actions(self, answers: Answers) -> Answers:
        """Return a baseline's ready-made answers (cases,), but with the past action where a case must keep it."""
        if self.kept_actions is None:
            return answers
        return np.where(self.kept_actions == NO_RULE, answers, self.kept_actions).astype(answers.dtype)

    def _claims(self, is_far: Flags | None) -> list[Claim]:
        """Return the claims, strongest first."""
        claims = _claims_for(self.overrides) + _claims_for(self.kept_actions)
        if self.kept_actions is not None and self.loss.can_defer:
            # If the past action's capacity is used up, a person should decide, and not the model.
            claims.append(Claim(self.loss.defer, self.kept_actions != NO_RULE))
        if self.defers_far and is_far is not None and is_far.any():
            claims.append(Claim(self.loss.defer, is_far))
        return claims

    def _competing_savings(self, savings: Floats) -> Floats:
        """If every action is limited, taking any of them must beat taking none, whatever the prices."""
        if len(self.capacities) < len(self.loss.actions):
            return savings
        return np.asarray(savings.astype(float) + MUST_ACT_BONUS * (self.loss.widest_gap or 1.0))

    def _weights(self, n_cases: int) -> Floats:
        return np.ones(n_cases) if self.case_weights is None else self.case_weights

    def _decide_each_alone(self, actions: Ints, savings: Floats, claims: list[Claim], prices: Floats) -> Ints:
        if self.capacities:
            assigned = assign_at_prices(savings, prices)
            actions = np.where(assigned == NO_ACTION, actions, np.array(self.limited_actions, np.uint8)[assigned])
        for claim in reversed(claims):  # so that the strongest is applied last
            if self.capacities.get(claim.action) != 0:
                actions = np.where(claim.is_claimed[:, None], np.uint8(claim.action), actions)
        return actions

    def _share_capacities(self, actions: Ints, savings: Floats, claims: list[Claim]) -> Ints:
        """Serve the claims, and then give what is left to the other cases. `actions` is changed in place."""
        n_cases = len(actions)
        weights = self._weights(n_cases)
        counts = self.capacity_counts(n_cases)
        if self.case_weights is not None:
            counts *= weights.mean()

        waiting = np.arange(n_cases) if self.tie_breakers is None else self._serving_order
        for claim in claims:
            served = self._serve_claim(claim, waiting, savings, counts)
            actions[served] = claim.action
            waiting = waiting[~np.isin(waiting, served)]

        is_every_action_limited = len(self.capacities) == len(self.loss.actions)
        if is_every_action_limited and counts.sum() < len(waiting) and not self.file_size:
            raise no_capacity_error()

        savings = savings[waiting]
        weights = weights[waiting]
        columns_with_demand = np.flatnonzero((savings > 0).any(axis=(0, 2)))
        for column in columns_with_demand.tolist():
            assigned = self._assign(savings[:, column].astype(float), weights, counts)
            is_assigned = assigned != NO_ACTION
            actions[waiting[is_assigned], column] = np.array(self.limited_actions)[assigned[is_assigned]]
        return actions

    def _serve_claim(self, claim: Claim, waiting: Ints, savings: Floats, counts: Floats) -> Ints:
        """Return those of the `waiting` cases whose claim is served, and take them off `counts` (limited actions,)."""
        claimants = waiting[claim.is_claimed[waiting]]
        if claim.action not in self.capacities:
            return claimants
        index = self.limited_actions.index(claim.action)
        weights = self._weights(len(savings))
        # Of `savings` (cases, K, limited actions), the first K ranks the claimants for all. That is exact for a
        # decision, which has one K, and an approximation for a curve over K.
        claimants = claimants[np.argsort(-savings[claimants, 0, index], kind="stable")]
        served = claimants[np.cumsum(weights[claimants]) <= counts[index] + ROUNDING]
        counts[index] -= weights[served].sum()
        return np.asarray(served)

    def _assign(self, savings: Floats, weights: Floats, counts: Floats) -> Ints:
        if self.by_threshold:
            return assign_at_prices(savings, shadow_prices(savings, weights, counts))
        return assign_within_capacity(savings, weights, counts)

    @cached_property
    def _serving_order(self) -> Ints:
        assert self.tie_breakers is not None
        return np.argsort(self.tie_breakers, kind="stable")


def _claims_for(actions: Ints | None) -> list[Claim]:
    """Return a claim for each of the `actions` (cases,) but NO_RULE."""
    if actions is None:
        return []
    return [Claim(action, actions == action) for action in np.unique(actions).tolist() if action != NO_RULE]


def _columns_at(by_k: NDArray[Any], k: int | None) -> NDArray[Any]:
    """Return the column (cases, 1) of `by_k` (cases, K) for `k`, capped at the last; or all, for EVERY_K."""
    if k is EVERY_K:
        return by_k
    return by_k[:, :k][:, -1:]


def no_capacity_error() -> InputError:
    return InputError(
        tr("The limits on the actions leave some cases with no action. Raise a limit, or leave one action unlimited.")
    )
