"""In words: what reviewers did with a scored file, and how today's rule or the baseline would have done."""

from tricover.decision.actions import as_action_loss
from tricover.decision.loss import LossFunction
from tricover.scoring.batch import Batch
from tricover.scoring.health import Health, rows_that_test_the_model
from tricover.scoring.real_losses import review_counts
from tricover.scoring.reviewer_errors import ReviewerErrors
from tricover.scoring.rivals import RivalResult
from tricover.settings.notation import format_share
from tricover.text import quoted, tr
from tricover.views.amounts import interval_amounts
from tricover.views.blocks import Block, Text
from tricover.views.expectations import baseline_words
from tricover.views.measures import Measure, model_measure


def real_figure_sentences(batch: Batch, health: Health) -> list[str]:
    """Return the sentences on today's rule or the baseline, and then those on the reviews."""
    rival_sentences = [*current_rule_sentences(batch, health), *_baseline_sentences(batch, health)]
    return [*rival_sentences, *review_sentences(batch, health)]


def real_figure_blocks(batch: Batch, health: Health) -> list[Block]:
    """Return the same under headings, for the Health page and the health report."""
    sentences_by_heading = {
        tr("Today's rule"): current_rule_sentences(batch, health),
        tr("Baseline"): _baseline_sentences(batch, health),
        tr("Reviews"): review_sentences(batch, health),
    }
    blocks: list[Block] = []
    for heading, sentences in sentences_by_heading.items():
        if sentences:
            blocks += [Text(heading, "heading"), Text(" ".join(sentences))]
    return blocks


# Today's rule and the baseline


def current_rule_sentences(batch: Batch, health: Health) -> list[str]:
    """Return the real loss of today's rule and the real saving against it, or why the file cannot tell them."""
    if health.current_rule is not None:
        return _saving_sentences(health.current_rule, tr("today's rule"), model_measure(batch.policy))
    settings = batch.policy.settings
    if health.real_loss is None:
        return []
    if settings.current is not None:
        return [tr("Today's rule cannot be judged, since this file has no action in “{name}”.", name=settings.current)]
    if settings.current_rule:
        return [tr("Today's rule cannot be judged, since this file lacks a column that the rule reads.")]
    return []


def _baseline_sentences(batch: Batch, health: Health) -> list[str]:
    if health.baseline is None:
        return []
    return _saving_sentences(health.baseline, baseline_words(batch), model_measure(batch.policy))


def _saving_sentences(result: RivalResult, rival: str, measure: Measure) -> list[str]:
    saving = result.saving
    sentences = [
        tr(
            "On {count:,} cases with outcomes, {rival} really {outcome}.",
            rival=rival,
            count=result.n_cases,
            outcome=measure.outcome(result.loss_per_case),
        ),
        tr(
            "{name} against it, on the same cases: {saving} per case (95% interval: {low} to {high}), "
            "or {total} in all.",
            name=measure.saving_name,
            total=measure.text(saving.mean * result.n_cases),
            **interval_amounts(saving.mean, saving.low, saving.high, measure.unit),
        ),
    ]
    if result.n_unjudged:
        sentences.append(
            tr(
                "This leaves out the cases ({count:,}) in which today's rule takes another action, but whose "
                "outcome is unknown.",
                count=result.n_unjudged,
            )
        )
    return sentences


# Reviews


def review_sentences(batch: Batch, health: Health) -> list[str]:
    """Return how reviews count in the real loss, and how often the reviewers erred."""
    if health.model_loss is None or not batch.loss.actions:
        return []
    sentences = _counting_sentences(batch, health.model_loss)
    if health.reviewer_errors is not None:
        sentences += reviewer_error_sentences(health.reviewer_errors, batch.loss)
    if batch.is_deferred[batch.evaluated_rows].any():
        assumed_error = format_share(as_action_loss(batch.loss).reviewer_error)
        sentences.append(
            tr("This file was decided on the assumption that {rate} of the reviews are wrong.", rate=assumed_error)
        )
    return sentences


def _counting_sentences(batch: Batch, model_loss: float) -> list[str]:
    counts = review_counts(batch)
    measure = model_measure(batch.policy)

    sentences = []
    if counts.reviewed:
        sentences.append(
            tr("Reviewed cases ({count:,}) count with the action that the reviewer chose.", count=counts.reviewed)
        )
        if counts.reviewed_but_not_deferred:
            sentences.append(
                tr("The model had not sent {count:,} of them to review.", count=counts.reviewed_but_not_deferred)
            )
        sentences.append(
            tr(
                "Judged by its own decisions, with each review at its assumed cost, the model {outcome}.",
                outcome=measure.outcome(model_loss),
            )
        )
    if len(rows_that_test_the_model(batch)) < len(batch.evaluated_rows):
        sentences.append(tr("Since some outcomes are unknown, the model is tested only on cases without a review."))
    if counts.deferred_but_not_reviewed:
        sentences.append(
            tr(
                "Cases that have an outcome but still wait for their review ({count:,}) count at the assumed cost of a "
                "review.",
                count=counts.deferred_but_not_reviewed,
            )
        )
    return sentences


def reviewer_error_sentences(errors: ReviewerErrors, loss: LossFunction) -> list[str]:
    """Return the reviewers' error rate with its interval, and a caveat if one of their actions hides its outcomes."""
    rate = errors.rate
    sentences = [
        tr(
            "Reviewers took a wrong action in {errors:,} of {count:,} reviews with outcomes, which is "
            "{rate:.1%} (95% interval: {low:.1%} to {high:.1%}).",
            errors=errors.n_errors,
            count=errors.n_cases,
            rate=rate.mean,
            low=rate.low,
            high=rate.high,
        )
    ]
    if errors.hiding_actions:
        sentences.append(
            tr(
                "Reviews that ended in {actions} seldom have an outcome, so their errors go unseen. Do not use this "
                "rate as the reviewer error.",
                actions=quoted([loss.action_titles[action] for action in errors.hiding_actions]),
            )
        )
    return sentences
