"""A study's answer in words: what to do, what that catches, and what it saves. It names no method.

The window, the report, summary.json, the commands and a notebook all give this one. The recommended method is measured
against a rival: today's rule if it was given, or else the baseline that treats every case alike. A saving is called
clear if it is statistically significant: its 95% interval lies above 0.
"""

from tricover.features.labels import column_label
from tricover.studies.feasibility import current_breaches
from tricover.studies.results import BASELINE, Results
from tricover.text import quoted, tr
from tricover.views.blocks import Text
from tricover.views.costs import is_zero_one_loss
from tricover.views.directions import do_directions_cost_the_saving
from tricover.views.futures import has_two_figures, results_for_one_figure, two_figure_advice, two_figure_sentence
from tricover.views.measures import study_measure
from tricover.views.names import rival_words
from tricover.views.plan import Plan, percent_words, plan_of
from tricover.views.savings import saving_share, saving_words
from tricover.views.updates import switch_sentence


def headline(results: Results) -> Text:
    """Return the answer as it leads a page, where the key figures follow it."""
    sentences = _update_sentences(results) or _answer_sentences(results, with_figures=False)
    return Text(_joined([*sentences, *_leak_sentences(results)]), "lead")


def verdict_text(results: Results) -> str:
    """Return the answer with its figures, so that it can stand alone. `assumptions` gives what it depends on."""
    sentences = _update_sentences(results) or _answer_sentences(results, with_figures=True)
    return _joined([*sentences, *_leak_sentences(results)])


def study_verdict_text(results: Results) -> str:
    """Return the `verdict_text` without any comparison with a previous model. This one goes with the model."""
    return _joined([*_answer_sentences(results, with_figures=True), *_leak_sentences(results)])


def outcome_words(results: Results, method: str) -> str:
    """Return what the method does over all repeats, such as “costs €3.20 per case”."""
    outcome = study_measure(results).outcome(results.outcomes[method].loss_per_case)
    if results.untested_actions:
        return tr("{outcome} where the outcome is known", outcome=outcome)
    return outcome


def mistake_sentence(results: Results) -> str:
    """Return what the recommended model missed and picked needlessly, where the answer says what it catches."""
    if results.methods[results.recommended].is_baseline:
        return ""
    return plan_of(results_for_one_figure(results)).mistakes


def has_no_costs(results: Results) -> bool:
    """Return whether a classification merely counts mistakes."""
    return results.loss.task == "classify" and not results.loss.unit and is_zero_one_loss(results.action_loss)


def unit_sentence(results: Results) -> str:
    """Return what the amounts mean if they have no unit, and otherwise nothing."""
    if results.loss.unit:
        return ""
    if results.loss.task == "regress":
        target = column_label(results.settings, results.study.dataset.schema.target)
        return tr("Errors are in the same unit as “{target}”.", target=target)
    if has_no_costs(results):
        return tr("No costs were given, so every mistake counts as 1. With real costs, the answer may be different.")
    return tr("No unit was given, so the amounts are on the same scale as the costs that were entered.")


def _joined(sentences: list[str]) -> str:
    """Join sentences, some of which were built from clauses and so lack their capital letter."""
    return " ".join(sentence[0].upper() + sentence[1:] for sentence in sentences)


def _update_sentences(results: Results) -> list[str]:
    """After an update the question is whether to switch, so that comes in place of the usual answer."""
    advice = switch_sentence(results)
    if not advice:
        return []
    outcome = outcome_words(results, results.recommended)
    return [advice, tr("Over all rows, the updated model {outcome}.", outcome=outcome)]


def _answer_sentences(results: Results, with_figures: bool) -> list[str]:
    if has_two_figures(results):
        if _leaking_columns(results):  # the warning is the second sentence, and no advice holds until it is settled
            return [two_figure_sentence(results)]
        return [two_figure_advice(results), two_figure_sentence(results)]

    has_leak = bool(_leaking_columns(results))
    results = results_for_one_figure(results)
    no_model_answer = _answer_without_a_model(results)
    if no_model_answer:
        return [no_model_answer]
    if results.saving(results.recommended, results.reference_method).low <= 0:
        return _unclear_answer(results)
    figures = _figures_in_brackets(results) if with_figures else ""
    plan = plan_of(results)
    placeholders = {"advice": plan.advice, "benefit": _benefit_words(results, plan), "figures": figures}
    if has_leak:  # the warning is the second sentence
        return [tr("{advice}, which {benefit}{figures}.", **placeholders)]
    if results.loss.task == "regress":
        return [tr("{advice}. It {benefit}{figures}.", **placeholders)]
    return [tr("{advice}. That {benefit}{figures}.", **placeholders)]


def _answer_without_a_model(results: Results) -> str:
    """Return the answer if the study cannot recommend a model, and otherwise nothing."""
    rival = rival_words(results, results.reference_method)
    outcome = outcome_words(results, results.recommended)
    if all(method.is_baseline for method in results.methods.values()):
        return tr("Only the baseline was run. Add a method to compare with it.")
    if results.has_too_few_groups:
        return tr(
            "There are too few groups to tell whether a model beats {rival}. On these groups, the best choice "
            "{outcome}.",
            rival=rival,
            outcome=outcome,
        )
    if do_directions_cost_the_saving(results):
        return tr(
            "No method that keeps the declared directions clearly beats {rival}, but others do. Check the directions.",
            rival=rival,
        )
    if results.recommended != BASELINE:
        return ""
    if results.saving(BASELINE, results.reference_method).mean >= 0:
        return tr(
            "No model clearly beats {rival}, so do that. It {outcome}.",
            rival=rival_words(results, BASELINE),
            outcome=outcome,
        )
    if current_breaches(results):
        return tr(
            "Today's rule breaks a capacity, so it is no fair comparison. Within the capacities, no model clearly "
            "beats {rival}, which {outcome}.",
            rival=rival_words(results, BASELINE),
            outcome=outcome,
        )
    return tr("Keep today's rule, since no model clearly beats it.")


def _unclear_answer(results: Results) -> list[str]:
    """Return the answer for a model whose saving is not statistically significant."""
    method = results.recommended
    rival = rival_words(results, results.reference_method)
    placeholders = {"advice": plan_of(results).advice, "outcome": outcome_words(results, method), "rival": rival}
    if current_breaches(results):
        return [
            tr("Today's rule breaks a capacity, so it is no fair comparison."),
            tr("Within the capacities, {advice}, which {outcome}.", **placeholders),
        ]
    if results.reference_method == BASELINE and not results.is_baseline_allowed:
        return [tr("{advice}. That {outcome}, but it does not clearly beat {rival}.", **placeholders)]
    if results.saving(method, results.reference_method).mean <= 0:
        return [tr("Stay with {rival}, since no model beats it. The best model {outcome}.", **placeholders)]
    doubt = tr(
        "The model may beat {rival}, but not clearly: it {outcome}, which is {saving} better (95% interval: {low} to "
        "{high}).",
        **placeholders,
        **saving_words(results, method, results.reference_method),
    )
    if results.loss.task == "regress":
        return [doubt]
    return [doubt, tr("If you use it, {advice}.", **placeholders)]


def _benefit_words(results: Results, plan: Plan) -> str:
    """Return what a clear saving amounts to, such as “catches 9 of the 10 …, and costs 65% less than today's rule”."""
    if results.loss.task == "regress":
        achievement = outcome_words(results, results.recommended)
    else:
        achievement = plan.catch
    if not achievement:
        return _advantage_words(results)
    return tr("{first}, and {second}", first=achievement, second=_advantage_words(results))


def _advantage_words(results: Results) -> str:
    method = results.recommended
    rival = rival_words(results, results.reference_method)
    share = saving_share(results, method, results.reference_method)
    if share is None:
        saving = saving_words(results, method, results.reference_method)["saving"]
        return study_measure(results).advantage(saving, rival)
    placeholders = {"share": percent_words(share), "rival": rival}
    if results.loss.task == "regress":
        return tr("has {share} less error than {rival}", **placeholders)
    if has_no_costs(results):
        return tr("makes {share} fewer mistakes than {rival}", **placeholders)
    return tr("costs {share} less than {rival}", **placeholders)


def _figures_in_brackets(results: Results) -> str:
    method = results.recommended
    measure = study_measure(results)
    measure_name = measure.name.lower()
    saving_name = measure.saving_name.lower()
    if results.untested_actions:
        measure_name = tr("{outcome} where the outcome is known", outcome=measure_name)
        saving_name = tr("{saving} over all cases", saving=saving_name)
    figures = tr(
        "({measure}: {amount}; {saving_name}: {saving}, with a 95% interval of {low} to {high})",
        measure=measure_name,
        amount=measure.text(measure.shown(results.outcomes[method].loss_per_case)),
        saving_name=saving_name,
        **saving_words(results, method, results.reference_method),
    )
    return f" {figures}"


def _leaking_columns(results: Results) -> list[str]:
    return [column_label(results.settings, name) for name in (*results.study.leaks_in_use, *results.override_leaks)]


def _leak_sentences(results: Results) -> list[str]:
    """Return the one warning that belongs in the answer itself, since a leak can make the whole saving false."""
    leaks = _leaking_columns(results)
    if not leaks:
        return []
    if len(leaks) == 1:
        return [tr("But “{name}” nearly gives the target away, so this may be too good to be true.", name=leaks[0])]
    return [tr("But {names} nearly give the target away, so this may be too good to be true.", names=quoted(leaks))]
