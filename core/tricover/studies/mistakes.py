"""Error analysis: a method's held-out mistakes, ranked by their regret.

    regret = the loss of the answer given − the loss of the right answer

The right answer is the true number, or the action that goes with the true class (`ActionLoss.right_actions`).
"""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.studies.breakdowns import proba_of_truth
from tricover.studies.results import Results


@dataclass(frozen=True, eq=False)
class MistakeKinds:
    """The wrong cells of the confusion matrix that have cases. Each array is (kinds,)."""

    actions: Ints
    true_classes: Ints
    counts: Ints
    total_regrets: Floats


def regrets(results: Results, method: str) -> Floats:
    """Return the regret of each held-out case (cases,), not counting the hidden rows that it stands for."""
    right_answers: Floats | Ints = results.truth
    if results.loss.task == "classify":
        right_answers = results.action_loss.right_actions[results.truth.astype(np.intp)]
    weighted_regrets = results.outcomes[method].losses - results.loss.incurred(right_answers, results.truth)
    return weighted_regrets / results.selection_weights


def ranked_mistakes(results: Results, method: str) -> Ints:
    """Return the table's rows that were answered wrongly, by falling regret. Of equals, the most confident is first."""
    mistakes = results.loss.mistakes(results.outcomes[method].answers, results.truth)
    rows = results.cases[mistakes]
    proba = results.probabilities(method)
    true_class_proba = np.zeros(len(mistakes))
    if proba is not None:
        true_class_proba = np.nan_to_num(proba_of_truth(proba, results.truth)[mistakes])
    return rows[np.lexsort((rows, true_class_proba, -regrets(results, method)[mistakes]))]


def mistake_kinds(results: Results, method: str) -> MistakeKinds:
    """Return a classifier's mistakes, summed by action and true class."""
    loss = results.action_loss
    outcome = results.outcomes[method]
    assert outcome.classification_metrics is not None
    confusion = outcome.classification_metrics.confusion
    total_regrets = np.zeros(confusion.shape)
    weighted_regrets = regrets(results, method) * results.selection_weights
    np.add.at(total_regrets, (outcome.answers, results.truth.astype(np.intp)), weighted_regrets)
    actions, true_classes = np.nonzero(confusion * loss.is_error)
    return MistakeKinds(actions, true_classes, confusion[actions, true_classes], total_regrets[actions, true_classes])
