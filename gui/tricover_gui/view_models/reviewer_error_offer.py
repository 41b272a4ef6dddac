"""The reviewers' error rate over all scored files, offered as the setting `reviewer_error`."""

from collections.abc import Sequence
from dataclasses import dataclass

from tricover.scoring.batch import Batch
from tricover.scoring.reviewer_errors import pooled_reviewer_errors, reviewer_errors
from tricover.settings.study import Settings
from tricover.text import tr
from tricover.views.real_figures import reviewer_error_sentences

RATE_DECIMALS = 3  # a tenth of a percent, as the sentence gives it


@dataclass(frozen=True)
class ReviewerErrorOffer:
    text: str = ""  # empty unless other files have reviews with outcomes
    rate: float | None = None  # None if the rate cannot serve as the setting, or is the setting already


def reviewer_error_offer(batches: Sequence[Batch], shown: Batch, settings: Settings) -> ReviewerErrorOffer:
    """Return the offer for the scored files that have the actions of the `shown` one."""
    loss = shown.policy.loss
    errors = pooled_reviewer_errors(batches, loss.actions)
    if errors is None:
        return ReviewerErrorOffer()
    text = ""
    shown_errors = reviewer_errors(shown)
    if shown_errors is None or shown_errors.n_cases != errors.n_cases:  # The page gives this file's rate anyway.
        text = tr(
            "In all decided files together: {sentences}", sentences=" ".join(reviewer_error_sentences(errors, loss))
        )
    rate = round(errors.rate.mean, RATE_DECIMALS)
    can_defer = settings.losses is not None and settings.losses.defer is not None
    if errors.hiding_actions or not can_defer or rate == settings.reviewer_error:
        return ReviewerErrorOffer(text)
    return ReviewerErrorOffer(text, rate)
