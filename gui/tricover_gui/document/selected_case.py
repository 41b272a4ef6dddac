"""The case that Why explains and the Map marks."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tricover.scoring.cases import Cases
from tricover.scoring.explain import Explanation, explain, explain_held_out, explain_scored
from tricover.scoring.policy import Policy
from tricover_gui.document.document import Case, Document


@dataclass(frozen=True, eq=False, kw_only=True)
class TriedCase(Case):
    """A case with values of the user's own: one that was edited in Why, or placed on the Map, where `row` is -1."""

    policy: Policy
    case: Cases


def explainer(document: Document) -> Callable[[], Explanation | None] | None:
    """The work that explains the selected case, for a worker. None if there is nothing to explain."""
    case, results = document.case, document.results
    if isinstance(case, TriedCase):
        return partial(explain, case.policy, case.case)
    if case is None or document.project is None:
        return None
    if case.batch is None:
        return None if results is None else partial(explain_held_out, results, document.method, case.row)
    batches = document.project.batches
    return partial(explain_scored, batches[case.batch], case.row) if case.batch < len(batches) else None
