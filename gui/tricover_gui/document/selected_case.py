"""The case that Why explains and the Map marks."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, Signal

from tricover.scoring.cases import Cases
from tricover.scoring.explain import Explanation, explain, explain_carried, explain_held_out, explain_scored
from tricover.scoring.policy import Policy
from tricover_gui.document.document import Case, Document


@dataclass(frozen=True, eq=False, kw_only=True)
class TriedCase(Case):
    """A case with values of the user's own: one that was edited in Why, or placed on the Map, where `row` is -1."""

    policy: Policy
    case: Cases


class Pointer(QObject):
    row_pointed = Signal(int)  # the table row that the mouse is on in Why, or -1


def pointer(document: Document) -> Pointer:
    return document.findChild(Pointer) or Pointer(document)


def explainer(document: Document) -> Callable[[], Explanation | None] | None:
    """The work that explains the selected case, for a worker. None if there is nothing to explain."""
    case, results = document.case, document.results
    if case is None or document.project is None:
        return None
    if case.batch is not None and case.batch >= len(document.project.batches):
        return None
    if isinstance(case, TriedCase):
        policy = case.policy
        if results is None or case.batch is not None or case.row < 0 or _is_shown(policy, document):
            return partial(explain, policy, case.case)
        return partial(explain_carried, results, document.method, case.row, policy, case.case)
    if case.batch is None:
        return None if results is None else partial(explain_held_out, results, document.method, case.row)
    return partial(explain_scored, document.project.batches[case.batch], case.row)


def _is_shown(policy: Policy, document: Document) -> bool:
    assert document.results is not None
    return policy.settings is document.results.settings and policy.method_name == document.method
