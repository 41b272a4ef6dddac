"""What a study says about its rivals under capacities."""

from tricover.studies.feasibility import Breach, best_lottery, current_breaches
from tricover.studies.results import BASELINE, Results
from tricover.text import quoted, tr
from tricover.views.measures import study_measure


def feasibility_assumptions(results: Results) -> list[str]:
    """Return the entries for the list of assumptions."""
    if results.reference_method == BASELINE:
        return _lottery_sentences(results)
    return [_breach_sentence(results, breach) for breach in current_breaches(results)]


def _breach_sentence(results: Results, breach: Breach) -> str:
    placeholders = {"action": results.loss.action_titles[breach.action], "used": breach.used, "limit": breach.capacity}
    if breach.capacity < 1:
        fact = tr(
            "Today's rule breaks a capacity: it gives “{action}” to {used:.1%} of the cases, and the limit is "
            "{limit:.1%}.",
            **placeholders,
        )
    else:
        fact = tr(
            "Today's rule breaks a capacity: it gives “{action}” to {used:,.0f} cases, and the limit is {limit:,.0f}.",
            **placeholders,
        )
    return " ".join([fact, tr("The model must stay within that limit, so the comparison is not on equal terms.")])


def _lottery_sentences(results: Results) -> list[str]:
    """Return the part of the saving that comes from using a capacity at all, and not from choosing the cases."""
    lottery = best_lottery(results)
    if lottery is None:
        return []
    sentence = tr(
        "The capacities do not allow {actions} for every case, so the baseline leaves that unused. Using it on cases "
        "picked at random would beat the baseline by {amount} per case, without any model.",
        actions=quoted(results.loss.action_titles[action] for action in lottery.actions),
        amount=study_measure(results).text(lottery.saving),
    )
    return [sentence]
