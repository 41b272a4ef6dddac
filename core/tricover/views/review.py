"""What a study assumes about reviewers, and what review is worth, in words."""

from tricover.studies.intervals import Interval
from tricover.studies.results import Results
from tricover.studies.review import review_value
from tricover.text import tr
from tricover.views.amounts import interval_amounts
from tricover.views.measures import study_measure
from tricover.views.names import rival_words


def review_assumptions(results: Results) -> list[str]:
    """Return the entries for the list of assumptions."""
    review = review_value(results)
    if review is None:
        return []
    error = results.action_loss.reviewer_error
    if error == 0:
        premise = tr("Reviewers make no mistakes on the {share:.1%} of cases that they get.", share=review.share)
    else:
        premise = tr(
            "Reviewers get {share:.1%} of the cases, and take a wrong action in {error:.3g}% of those.",
            share=review.share,
            error=100 * error,
        )
    if review.saving_without_review is None or review.break_even_error is None:
        return [" ".join([premise, tr("Without review, the capacities would leave some cases without an action.")])]

    amounts = _amounts(results, review.saving_without_review)
    without_review = tr(
        "Without review, the model {advantage} (95% interval: {low} to {high}).",
        advantage=study_measure(results).advantage(amounts["saving"], rival_words(results, results.reference_method)),
        low=amounts["low"],
        high=amounts["high"],
    )
    return [" ".join([premise, _break_even_sentence(review.break_even_error)]), without_review]


def without_review_note(results: Results) -> str:
    """Return what stands beside a saving with review, or nothing if no case is deferred."""
    review = review_value(results)
    if review is None or review.saving_without_review is None:
        return ""
    return tr("Without review it is {saving}.", saving=_amounts(results, review.saving_without_review)["saving"])


def _amounts(results: Results, saving: Interval) -> dict[str, str]:
    return interval_amounts(saving.mean, saving.low, saving.high, results.loss.unit)


def _break_even_sentence(break_even_error: float) -> str:
    if break_even_error == 0:
        return tr("On the tested cases, review does not pay even if they make no mistakes.")
    if break_even_error == 1:
        return tr("Review pays however many mistakes they make.")
    return tr("Review stops paying if they get more than {rate:.1%} of their cases wrong.", rate=break_even_error)
