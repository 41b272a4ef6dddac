"""A scored file in words."""

from tricover.decision.loss import LossFunction
from tricover.scoring.batch import Batch
from tricover.text import tr
from tricover.views.amounts import amount, with_unit
from tricover.views.names import label_of

MAX_NAMED_ACTIONS = 6  # with more, the sentences give no count for each


def batch_sentences(batch: Batch) -> list[str]:
    """Return how many cases got which action, or the decision itself if there is only one case."""
    loss = batch.loss
    answers = batch.decisions.answers
    method = label_of(batch.policy.method)
    if len(answers) == 1:
        return [_single_case_sentence(method, float(answers[0]), loss)]

    sentences = [tr("Cases decided by {method}: {count:,}.", method=method, count=len(answers))]
    titles = loss.action_titles[: loss.defer]
    if len(titles) <= MAX_NAMED_ACTIONS:
        for title, count in zip(titles, batch.action_counts[: loss.defer], strict=True):
            sentences.append(tr("“{action}”: {count:,}.", action=title, count=count))
    if len(batch.queue):
        sentences.append(tr("Deferred to a person: {count:,}.", count=len(batch.queue)))
    for action in batch.decisions.cut_off_actions or ():
        sentences.append(
            tr(
                "The cases were not ranked for “{action}”: each had to pass the study's threshold.",
                action=loss.action_titles[action],
            )
        )
    if batch.notice_of_row:
        sentences.append(tr("Rows with a notice: {count:,}.", count=len(batch.notice_of_row)))
    return sentences


def _single_case_sentence(method: str, answer: float, loss: LossFunction) -> str:
    if loss.task == "regress":
        return tr("{method} predicts {value}.", method=method, value=with_unit(amount(answer), loss.unit))
    if answer == loss.defer:
        return tr("{method} defers this case to a person.", method=method)
    return tr("{method} decides “{action}”.", method=method, action=loss.action_titles[int(answer)])
