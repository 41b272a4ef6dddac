"""The case that the Why panel explains and the Map marks."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, Signal

from tricover.scoring.cases import Cases
from tricover.scoring.explain import Explanation, explain, explain_carried, explain_held_out, explain_scored
from tricover.scoring.policy import Policy
from tricover_gui.document.document import CaseLocation, Document

Explainer = Callable[[], Explanation | None]


@dataclass(frozen=True, eq=False, kw_only=True)
class TriedCase(CaseLocation):
    """A case with the user's own values. It was edited in Why, or placed on the Map, in which case `row` is -1."""

    policy: Policy  # the one that decided it when it was edited
    case: Cases  # its values


class HoverSignals(QObject):
    """Lets the plots mark the training row that the mouse is on in the Why panel."""

    row_pointed = Signal(int)  # a row of the table, or -1 for none


def pointer(document: Document) -> HoverSignals:
    """Return the document's hover signals, which are made when they are first needed."""
    return document.findChild(HoverSignals) or HoverSignals(document)


def explainer(document: Document) -> Explainer | None:
    """Return the work that explains the selected case, for a worker to do, or None if there is nothing to explain."""
    case = document.case
    project = document.project
    if case is None or project is None:
        return None
    if case.batch is not None and case.batch >= len(project.batches):
        return None
    if isinstance(case, TriedCase):
        return _tried_case_explainer(document, case)
    if case.batch is not None:
        batch = project.batches[case.batch].with_labels(project.settings.labels)
        return partial(explain_scored, batch, case.row)
    if document.results is None:
        return None
    return partial(explain_held_out, document.results, document.method, case.row)


def _tried_case_explainer(document: Document, tried: TriedCase) -> Explainer:
    """An edited row of the table follows the method and settings that are shown. Other cases keep their policy."""
    results = document.results
    is_table_row = tried.batch is None and tried.row >= 0
    if results is not None and is_table_row:
        is_policy_shown = tried.policy.settings is results.settings and tried.policy.method_name == document.method
        if not is_policy_shown:
            return partial(explain_carried, results, document.method, tried.row, tried.policy, tried.case)
    return partial(explain, tried.policy, tried.case)
