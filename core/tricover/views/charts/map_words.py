"""The Map's title, and its caption, which says what in the map is exact and what is not."""

from tricover.scoring.policy import Policy
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.charts.map_request import MapKind, MapRequest
from tricover.views.charts.planes import is_slice


def map_title(kind: MapKind, policy: Policy) -> str:
    """Return the title of a map that has shading."""
    if kind == "covers":
        return tr("Covers and regions")
    if policy.k is None:
        return policy.method.title()
    return f"{policy.method.title()} (K = {policy.k})"


def map_caption(results: Results, request: MapRequest, policy: Policy, has_marked_case: bool) -> str:
    """Return the caption of a map that has shading."""
    sentences = [_exactness_sentence(is_slice(results.study.model.metric), has_marked_case)]
    sentences += _shading_sentences(request.kind, policy, has_marked_case)
    if request.dots == "decisions":
        sentences.append(tr("Each dot has the colour of its own decision."))

    model = policy.model
    if any(model is fold.model for fold in results.folds):
        sentences.append(tr("The model that judged this case did not use the faint rows."))
    elif len(model.kept_rows) < len(model.training_rows):
        sentences.append(tr("Cleaning removed the faint rows."))
    return " ".join(sentences)


def _exactness_sentence(has_other_attributes: bool, has_marked_case: bool) -> str:
    if not has_other_attributes:
        return tr("Exact: the model uses no other attribute.")
    if has_marked_case:
        return tr("A slice: the shading is exact for the marked case, but not for the other dots.")
    return tr("A slice: the shading holds only for a case that is typical in the other attributes.")


def _shading_sentences(kind: MapKind, policy: Policy, has_marked_case: bool) -> list[str]:
    if kind == "probability":
        return [tr("The deeper a class's colour, the likelier that class. Point at the map for the figure.")]
    if kind == "covers":
        return [tr("Unshaded and grey areas are the boundary region.")]

    sentences = []
    if policy.columns_read and has_marked_case:
        sentences.append(tr("The losses are the marked case's."))
    elif policy.columns_read:
        sentences.append(tr("The losses are a typical case's."))
    if policy.prices:
        sentences.append(tr("Capacities act as fixed cut-offs here."))
    return sentences
