"""The Map's title, its caption, which says what is exact, and the note on how a marked case relates to it."""

from collections.abc import Sequence

from tricover.scoring.cases import Cases
from tricover.scoring.explain import Explanation
from tricover.scoring.policy import Policy
from tricover.studies.results import Results
from tricover.text import quoted, tr
from tricover.views.charts.cases import title_or_number
from tricover.views.charts.map_request import MapKind, MapRequest
from tricover.views.charts.planes import is_slice


def map_title(kind: MapKind, policy: Policy) -> str:
    """Return the title of a map that has shading."""
    if kind == "covers":
        return tr("Covers and regions")
    if policy.k is None:
        return policy.method.title()
    return f"{policy.method.title()} (K = {policy.k})"


def map_caption(results: Results, request: MapRequest, policy: Policy, is_through_marked_case: bool) -> str:
    """Return the caption of a map that has shading."""
    sentences = [_exactness_sentence(is_slice(results.study.model.metric), is_through_marked_case)]
    sentences += _shading_sentences(request.kind, policy, is_through_marked_case)
    if request.dots == "decisions":
        sentences.append(tr("Each dot has the colour of its own decision."))
    if len(policy.model.kept_rows) < len(policy.model.training_rows):
        sentences.append(tr("Cleaning removed the faint rows."))
    return " ".join(sentences)


def shading_depends_on_case(policy: Policy) -> bool:
    """Return whether cases at the same spot of the map can be decided differently, because of their other columns."""
    return is_slice(policy.model.metric) or bool(policy.columns_read)


def marked_case_note(why: Explanation, policy: Policy, case: Cases, shaded_case: Cases, row: int) -> str:
    """Say how the explained decision differs from the map, which shows `policy`. It is empty if the two agree.

    `case` is the explained case in that policy's encoding, and `shaded_case` is the one for which its spot is shaded.
    `row` is its row of the table, or -1 if it has none.
    """
    explained_answer = _answer_words(why.answer, why.loss.action_titles)
    map_answer = _answer_text(policy, case)
    shaded_answer = map_answer if shaded_case is case else _answer_text(policy, shaded_case)

    sentences = []
    is_other_model = why.policy.model is not policy.model
    has_other_k = why.policy.method_name == policy.method_name and why.policy.k != policy.k
    if is_other_model and (has_other_k or map_answer != explained_answer):
        sentences.append(_other_model_sentence(why, row, has_other_k))
    if map_answer != explained_answer:
        sentences.append(tr("The Map shows the model fitted on all rows, whose answer is {answer}.", answer=map_answer))
    if shaded_answer != map_answer:
        sentences.append(tr("The shading is for a typical case, which gets {answer} here.", answer=shaded_answer))
    return " ".join(sentences)


def _answer_text(policy: Policy, case: Cases) -> str:
    answer = policy.decide(case, alone=True, in_full=False).answers[0]
    return _answer_words(answer, policy.loss.action_titles)


def _answer_words(answer: float, action_titles: Sequence[str]) -> str:
    """Return an action's title in quotation marks, or a predicted number."""
    text = title_or_number(answer, action_titles)
    return quoted([text]) if action_titles else text


def _other_model_sentence(why: Explanation, row: int, has_other_k: bool) -> str:
    if row < 0:
        return tr("An earlier model decided this case.")
    if has_other_k:
        return tr("This row was decided by a model that never saw it, and that chose K = {k}.", k=why.policy.k)
    return tr("This row was decided by a model that never saw it.")


def _exactness_sentence(has_other_attributes: bool, is_through_marked_case: bool) -> str:
    if not has_other_attributes:
        return tr("The shading is exact, since the model uses no other column.")
    if is_through_marked_case:
        return tr("The shading is a slice through the marked case, so it may not match the other dots.")
    return tr("The shading is a slice: it holds for a case with typical values in the other columns.")


def _shading_sentences(kind: MapKind, policy: Policy, is_through_marked_case: bool) -> list[str]:
    if kind == "probability":
        return [tr("A deeper colour means a higher probability.")]
    if kind == "covers":
        return [tr("The boundary region lies in no cover, or in covers of several classes.")]

    sentences = []
    if policy.columns_read and is_through_marked_case:
        sentences.append(tr("It uses the costs of the marked case."))
    elif policy.columns_read:
        sentences.append(tr("It uses the costs of a typical case."))
    if policy.prices:
        sentences.append(tr("A limited action is shaded where a case passes the study's threshold."))
    return sentences
