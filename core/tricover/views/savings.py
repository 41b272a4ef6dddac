"""A method's saving against a rival, with its interval, as amounts to put in a sentence."""

from tricover.studies.results import Results
from tricover.views.amounts import interval_amounts
from tricover.views.measures import study_measure


def saving_words(results: Results, method: str, rival: str) -> dict[str, str]:
    """Return the placeholders `saving`, `low` and `high`: per case, or in a regression as a reduction in RMSE."""
    measure = study_measure(results)
    saving = measure.saving(results.saving(method, rival), results.outcomes[rival].loss_per_case)
    return interval_amounts(saving.mean, saving.low, saving.high, measure.unit)


def saving_share(results: Results, method: str, rival: str) -> float | None:
    """Return the saving as a share of the rival's cost or RMSE, or None where a percentage would mislead.

    It would for a gain, for a negative cost, and where the costs leave out the cases whose outcome is hidden.
    """
    if results.loss.is_gain or results.untested_actions:
        return None
    measure = study_measure(results)
    rival_loss = results.outcomes[rival].loss_per_case
    if rival_loss <= 0 or results.outcomes[method].loss_per_case < 0:
        return None
    saving = measure.saving(results.saving(method, rival), rival_loss)
    return saving.mean / float(measure.shown(rival_loss))
