"""A scored file in words."""

from tricover.decision.loss import LossFunction
from tricover.scoring.batch import Batch
from tricover.text import tr
from tricover.views.amounts import amount, with_unit
from tricover.views.names import label_of

MAX_NAMED_ACTIONS = 6  # with more, the sentences give no count for each


def batch_sentences(batch: Batch) -> list[str]:
    """Return the `decision_sentences`, the method, and how many rows have a notice."""
    sentences = [*decision_sentences(batch), tr("The method is {method}.", method=label_of(batch.policy.method))]
    if batch.notice_of_row and batch.source.rows > 1:
        sentences.append(tr("Some rows ({count:,}) have a notice.", count=len(batch.notice_of_row)))
    return sentences


def decision_sentences(batch: Batch) -> list[str]:
    """Return how many cases got which action, or the decision itself if there is only one case."""
    loss = batch.loss
    answers = batch.decisions.answers
    if len(answers) == 1:
        return [_single_case_sentence(float(answers[0]), loss)]

    sentences = [_counts_sentence(batch)]
    for action in batch.decisions.cut_off_actions or ():
        sentences.append(
            tr(
                "The cases were not ranked for “{action}”: each had to pass the study's threshold.",
                action=loss.action_titles[action],
            )
        )
    return sentences


def _counts_sentence(batch: Batch) -> str:
    loss = batch.loss
    n_cases = batch.source.rows
    if loss.task == "regress":
        return tr("{count:,} cases have a prediction.", count=n_cases)

    counts = []
    titles = loss.action_titles[: loss.defer]
    if len(titles) <= MAX_NAMED_ACTIONS:
        for title, count in zip(titles, batch.action_counts[: loss.defer], strict=True):
            counts.append(tr("“{action}” for {count:,}", action=title, count=count))
    if len(batch.queue):
        counts.append(tr("a review for {count:,}", count=len(batch.queue)))
    if not counts:
        return tr("{count:,} cases were decided.", count=n_cases)
    return tr("{count:,} cases were decided: {counts}.", count=n_cases, counts=", ".join(counts))


def _single_case_sentence(answer: float, loss: LossFunction) -> str:
    if loss.task == "regress":
        return tr("The prediction is {value}.", value=with_unit(amount(answer), loss.unit))
    if answer == loss.defer:
        return tr("This case needs a review.")
    return tr("The decision is “{action}”.", action=loss.action_titles[int(answer)])
