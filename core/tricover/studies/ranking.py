"""How well a method ranks the cases, whatever the losses: the ROC curve and AUC, precision, recall and gains.

The AUC is the Mann–Whitney statistic, P(a positive case scores higher than a negative one) + P(they tie) / 2. With more
than two classes it is the unweighted mean of each class against the rest. The AUC and the gains use the sample weights,
so they hold at the class shares in use.

Precision and recall depart from the textbook, since a method chooses actions, not classes: a case counts as predicted
to be of a class if it got that class's right action.
"""

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.studies.results import Results

N_DECILES = 10  # the gains table goes by deciles
DECILE_ENDS = np.arange(1, N_DECILES + 1) / N_DECILES  # the share of the cases up to the end of each decile


def last_of_ties(sorted_scores: Floats) -> Ints:
    """Return the position of the last of each run of equal scores (cases,). No threshold can part such a run."""
    differs_from_next = np.diff(sorted_scores) != 0
    return np.flatnonzero(np.append(differs_from_next, True))


def roc_points(proba: Floats, is_positive: Flags) -> tuple[Floats, Floats, Floats]:
    """Return the ROC curve: the false positive rates, the true positive rates, and their thresholds, from the highest.

    Both arguments are (cases,). A case is called positive if its probability is at least the threshold.
    """
    order = np.argsort(-proba)
    sorted_proba = proba[order]
    cut_positions = last_of_ties(sorted_proba)
    true_positives = np.append(0, np.cumsum(is_positive[order])[cut_positions])
    false_positives = np.append(0, cut_positions + 1) - true_positives

    false_positive_rates = false_positives / max(false_positives[-1], 1)
    true_positive_rates = true_positives / max(true_positives[-1], 1)
    thresholds = np.append(np.inf, sorted_proba[cut_positions])
    return false_positive_rates, true_positive_rates, thresholds


def area_under_roc(scores: Floats, is_positive: Flags, sample_weights: Floats) -> float:
    """Return the weighted AUC. All three arrays are (cases,)."""
    _, score_ranks = np.unique(scores, return_inverse=True)
    positives = np.bincount(score_ranks, sample_weights * is_positive)
    negatives = np.bincount(score_ranks, sample_weights * ~is_positive)
    negatives_outranked = negatives.cumsum() - negatives / 2  # a tie counts as half
    return float(positives @ negatives_outranked / (positives.sum() * negatives.sum()))


def auc(results: Results, method: str) -> float | None:
    """Return the held-out AUC, or None if some case has no probabilities or only one class was held out."""
    proba = _complete_proba(results, method)
    labels = np.unique(results.truth).astype(int)
    if proba is None or len(labels) < 2:
        return None
    if len(labels) == 2:
        labels = labels[1:]  # either class gives the same area
    sample_weights = results.sample_weights
    areas = [area_under_roc(proba[:, label], results.truth == label, sample_weights) for label in labels]
    return float(np.mean(areas))


def precision_and_recall(results: Results, method: str) -> tuple[Floats, Floats]:
    """Return the precision (classes,) and the recall (classes,). They are NaN where no case counts toward them."""
    metrics = results.outcomes[method].classification_metrics
    assert metrics is not None
    confusion = metrics.confusion
    right_actions = results.action_loss.right_actions
    true_positives = confusion[right_actions, np.arange(len(right_actions))]
    n_predicted = confusion.sum(axis=1)[right_actions]
    n_actual = confusion.sum(axis=0)
    with np.errstate(invalid="ignore"):
        return true_positives / n_predicted, true_positives / n_actual


def gains_by_decile(results: Results, method: str) -> tuple[Floats, Floats] | None:
    """Return the gains table of the costly class, riskiest decile first, or None if some case has no probabilities.

    Returns
    -------
    rates : array of shape (10,)
        The share of each decile that is of the costly class.
    cumulative_gains : array of shape (10,)
        The share of that class that lies in this decile or an earlier one.
    """
    proba = _complete_proba(results, method)
    if proba is None:
        return None
    costly_class = results.action_loss.costly_class
    sample_weights = results.sample_weights
    positive_weights = sample_weights * (results.truth == costly_class)

    # Cases of equal probability cannot be told apart, so the curve runs straight through them.
    _, risk_ranks = np.unique(-proba[:, costly_class], return_inverse=True)
    cumulative_cases = np.append(0, np.bincount(risk_ranks, sample_weights).cumsum())
    cumulative_positives = np.append(0, np.bincount(risk_ranks, positive_weights).cumsum())
    total_cases = cumulative_cases[-1]
    total_positives = cumulative_positives[-1]

    decile_edges = np.linspace(0, total_cases, N_DECILES + 1)
    positives_at_edges = np.interp(decile_edges, cumulative_cases, cumulative_positives)
    rates = np.diff(positives_at_edges) / (total_cases / N_DECILES)
    return rates, positives_at_edges[1:] / (total_positives or 1)


def lift(cumulative_gains: Floats) -> Floats:
    """Return the cumulative lift (10,): the cumulative gains (10,) over those of picking cases at random."""
    return cumulative_gains / DECILE_ENDS


def _complete_proba(results: Results, method: str) -> Floats | None:
    """Return the probabilities (cases, classes), if the method gives them for every case."""
    if not results.methods[method].has_probabilities:
        return None
    return results.probabilities(method)
