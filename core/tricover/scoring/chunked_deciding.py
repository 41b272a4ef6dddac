"""Deciding a file with its reasons, in bounded memory.

With more than two classes, a case's contributions have a cell for every class and attribute, and which of them matter
depends on its action. A large file is therefore predicted in chunks. Each chunk's reasons are worked out for the
actions that its cases would get alone. Only the cases to which ranking then gives another action are predicted again.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from tricover.arrays import Ints
from tricover.decision.rule import DecisionRule
from tricover.prediction import Prediction
from tricover.progress import part
from tricover.scoring.cases import Cases
from tricover.scoring.decisions import Decisions
from tricover.scoring.policy import Policy
from tricover.scoring.reasons import Reasons

CELLS_PER_CHUNK = 1_000_000  # cases × classes × attributes. No result depends on it.
FIRST_PASS_SHARE = 0.7  # of the progress bar


def decide_file(policy: Policy, cases: Cases, rule: DecisionRule) -> Decisions:
    """Return what `Policy.decide` returns for the cases, whose `rule` is from `Policy.rule_for`."""
    if not _needs_chunks(policy, cases):
        return policy.decide_from(policy.predict(cases, rule), cases, rule)

    n_cases = len(cases.values)
    predictions = []
    actions_alone = np.empty(n_cases, np.uint8)
    reasons = []
    for rows, chunk, chunk_rule in _chunks(policy, cases, rule, np.arange(n_cases)):
        with part(FIRST_PASS_SHARE * len(rows) / n_cases):
            prediction = policy.predict(chunk, chunk_rule)
        actions_alone[rows] = chunk_rule.decide(prediction, policy.k, alone=True)
        reasons.append(policy.reasons(prediction, actions_alone[rows], chunk, chunk_rule))
        predictions.append(replace(prediction, contributions=None))
    decisions = policy.decide_from(_joined(predictions), cases, rule)

    changed_rows = np.flatnonzero(decisions.answers != actions_alone)
    for rows, chunk, chunk_rule in _chunks(policy, cases, rule, changed_rows):
        prediction = policy.predict(chunk, chunk_rule)
        reasons.append(policy.reasons(prediction, decisions.answers[rows], chunk, chunk_rule))
    positions = np.arange(n_cases)
    positions[changed_rows] = n_cases + np.arange(len(changed_rows))
    return replace(decisions, reasons=Reasons.concatenate(reasons).take(positions))


def _chunk_size(policy: Policy) -> int:
    schema = policy.dataset.schema
    return max(CELLS_PER_CHUNK // (len(schema.classes) * len(schema.attributes)), 1)


def _needs_chunks(policy: Policy, cases: Cases) -> bool:
    if len(policy.dataset.schema.classes) <= 2 or len(cases.values) <= _chunk_size(policy):
        return False
    first_case = cases.take(np.array([0]))
    with part(0.0):
        prediction = policy.predict(first_case, policy.average_rule)
    return prediction.contributions is not None


def _chunks(policy: Policy, cases: Cases, rule: DecisionRule, rows: Ints) -> Iterator[tuple[Ints, Cases, DecisionRule]]:
    """Yield some of the `rows` at a time, with their cases and their rule."""
    chunk_size = _chunk_size(policy)
    for start in range(0, len(rows), chunk_size):
        chunk_rows = rows[start : start + chunk_size]
        yield chunk_rows, cases.take(chunk_rows), rule.for_cases(chunk_rows)


def _joined(predictions: list[Prediction]) -> Prediction:
    """Return one prediction for the cases of all. A learner that gives contributions gives probabilities."""
    proba = np.concatenate([prediction.proba for prediction in predictions])
    is_far = np.concatenate([prediction.is_far for prediction in predictions])
    return replace(predictions[0], proba=proba, is_far=is_far)
