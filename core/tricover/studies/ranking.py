"""How well a method ranks the cases, whatever the losses: AUC, precision, recall and gains."""

import numpy as np

from tricover.arrays import Floats
from tricover.studies.results import Results

TENTHS = 10


def area_under_roc(scores: Floats, positives: Floats, negatives: Floats) -> float:
    """The chance that a positive case outranks a negative one. The last two say how much each case is of either."""
    places = np.unique(scores, return_inverse=True)[1]
    hits, alarms = np.bincount(places, positives), np.bincount(places, negatives)
    return float(hits @ (alarms.cumsum() - alarms / 2) / (hits.sum() * alarms.sum()))


def auc(results: Results, method: str) -> float | None:
    """With more than two classes, the mean of each against the rest. None if some case has no probabilities."""
    if not results.methods[method].has_probabilities or (shares := results.probabilities(method)) is None:
        return None
    sizes, present = results.loss.sizes(results.truth), np.unique(results.truth).astype(int)
    members = [results.truth == label for label in present]
    areas = [
        area_under_roc(shares[:, label], sizes * own, sizes * ~own)
        for label, own in list(zip(present, members, strict=True))[len(present) <= 2 :]
    ]
    return float(np.mean(areas)) if areas else None


def precision_and_recall(results: Results, method: str) -> tuple[Floats, Floats]:
    """(classes,) each, NaN where there is no such case. A case counts as called a class if it got its right action."""
    tally, right = results.outcomes[method].tally, results.action_loss.right_actions
    assert tally is not None
    hits = tally.confusion[right, np.arange(len(right))]
    with np.errstate(invalid="ignore"):
        return hits / tally.confusion.sum(axis=1)[right], hits / tally.confusion.sum(axis=0)


def gains(results: Results, method: str) -> tuple[Floats, Floats] | None:
    """For each tenth of the cases, riskiest first: its share of the costly class, and that class's share so far."""
    if not results.methods[method].has_probabilities or (shares := results.probabilities(method)) is None:
        return None
    costly, sizes = results.action_loss.costly_class, results.loss.sizes(results.truth)
    # Cases of equal probability cannot be told apart, so the curve runs straight through them.
    places = np.unique(-shares[:, costly], return_inverse=True)[1]
    reached, found = (
        np.append(0, np.bincount(places, own).cumsum()) for own in (sizes, sizes * (results.truth == costly))
    )
    caught = np.interp(np.linspace(0, reached[-1], TENTHS + 1), reached, found)
    return np.diff(caught) / (reached[-1] / TENTHS), caught[1:] / (found[-1] or 1)
