"""Named losses with a `y` that scikit-learn has recoded.

`VotingClassifier`, `StackingClassifier`, `BaggingClassifier`, `CalibratedClassifierCV` and `cross_val_predict` replace
the classes by their positions in `numpy.unique(y)` before they call `fit`. The losses still name the classes, so each
code must be traced back to its name. The caller's own `classes_` settle that. If they are out of reach, as in
another process, the losses' spelling is assumed with a warning, and where even that gives no order, `fit` refuses.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.actions import ActionLoss
from tricover.errors import InputError
from tricover.estimators.ensembles import classes_of_callers
from tricover.table.levels import level_indices
from tricover.table.numbers import is_number, parse_number
from tricover.text import counted_rows, quoted, tr


def is_recoded(y: object, classes: Sequence[str]) -> bool:
    """Return whether `y` holds codes in place of the `classes` that the losses name.

    scikit-learn always passes codes as a NumPy array. Those in a Series or a list are the caller's own, in an order
    that nobody knows, so they are left to be refused as unknown classes.
    """
    if not isinstance(y, np.ndarray) or y.dtype.kind not in "iu" or not y.size:
        return False
    codes = np.unique(y)
    if codes[0] < 0 or codes[-1] >= len(classes):
        return False
    return -1 in level_indices([str(code) for code in codes.tolist()], classes)


def classes_by_code(codes: Ints, classes: Sequence[str], given_losses: object) -> tuple[list[str], list[str]]:
    """Return the losses' `classes` in the order of the `codes` (rows,), and a notice if that order is assumed."""
    _, row_counts = np.unique(codes, return_counts=True)
    n_codes = len(row_counts)
    if n_codes < len(classes):
        raise InputError(
            tr(
                "y holds {count} codes, but the losses name the classes {names}, so the codes cannot be matched to "
                "them. Every class must be among the training rows, as with stratified folds.",
                count=n_codes,
                names=quoted(classes),
            )
        )

    for caller_classes in classes_of_callers():
        positions = level_indices(caller_classes, classes)
        if sorted(positions) == list(range(len(classes))):
            return [classes[position] for position in positions], []
    sorted_classes = _in_sorted_order(classes, given_losses)
    return sorted_classes, [_recoding_notice(sorted_classes, row_counts)]


def _in_sorted_order(classes: Sequence[str], given_losses: object) -> list[str]:
    in_text_order = sorted(classes)
    if not all(is_number(name) for name in classes):
        return in_text_order
    in_numeric_order = sorted(classes, key=parse_number)
    if in_numeric_order == in_text_order or _gives_classes_as_numbers(given_losses):
        return in_numeric_order
    raise InputError(
        tr(
            "y holds codes, but the classes {names} sort differently as numbers and as text, so the codes cannot be "
            "matched to them. Use numbers for the classes, both in y and in a dict of losses.",
            names=quoted(classes),
        )
    )


def _gives_classes_as_numbers(losses: Any) -> bool:
    return isinstance(losses, Mapping) and not any(isinstance(label, str) for label in losses["classes"])


def _recoding_notice(classes: Sequence[str], row_counts: Ints) -> str:
    """Say which class each code was taken for. Its number of rows, in `row_counts` (classes,), lets the user check."""
    codes = []
    for code, (name, row_count) in enumerate(zip(classes, row_counts.tolist(), strict=True)):
        codes.append(f"{code} = “{name}” ({counted_rows(row_count)})")
    return tr(
        "y holds codes in place of the classes that the losses name, and their order is not known. They are read in "
        "sorted order, as scikit-learn recodes classes: {codes}. Check this: if your labels differ from the losses' "
        "in letter case or padding, the classes may be swapped.",
        codes=", ".join(codes),
    )


def classes_voted_for(actions: Ints, proba: Floats, loss: ActionLoss) -> Ints:
    """Return the class (cases,) that each action (cases,) stands for, since an ensemble can count only classes.

    That is the class for which the action is right. If it is right for none, as deferring is, the case votes for the
    class whose right action has the least expected loss. A tie goes by `proba` (cases, classes).
    """
    is_another_action = loss.right_actions != actions[:, None]
    expected_losses = loss.expected(proba)[:, loss.right_actions]
    ranking = np.lexsort((-proba, expected_losses, is_another_action), axis=1)
    return np.asarray(ranking[:, 0])
