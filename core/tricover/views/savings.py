"""A method's saving against a rival, with its interval, as amounts to put in a sentence."""

from tricover.studies.results import Results
from tricover.views.amounts import interval_amounts
from tricover.views.measures import measure_of


def saving_words(results: Results, method: str, rival: str) -> dict[str, str]:
    """Return the placeholders `saving`, `low` and `high`: per case, or in a regression as a reduction in RMSE."""
    measure = measure_of(results.loss)
    saving = measure.saving(results.saving(method, rival), results.outcomes[rival].loss_per_case)
    return interval_amounts(saving.mean, saving.low, saving.high, measure.unit)
