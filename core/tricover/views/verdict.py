"""A study's conclusion in words. The window, the report, summary.json and the commands all give this one.

The recommended method is measured against a rival: today's rule if it was given, or else the baseline that treats
every case alike. A saving is called clear if it is statistically significant: its 95% interval lies above 0.
"""

from tricover.features.labels import column_label
from tricover.studies.breakdowns import costly_class_errors
from tricover.studies.feasibility import current_breaches
from tricover.studies.results import BASELINE, Results
from tricover.text import quoted, tr
from tricover.views.assumptions import assumptions
from tricover.views.blocks import Block, Bullets, Text
from tricover.views.directions import direction_sentences, do_directions_cost_the_saving
from tricover.views.futures import (
    has_two_figures,
    results_for_one_figure,
    two_figure_advice,
    two_figure_sentence,
    two_saving_sentences,
)
from tricover.views.measures import measure_of
from tricover.views.names import method_label, rival_words
from tricover.views.savings import saving_words
from tricover.views.updates import switch_sentence


def verdict(results: Results) -> list[Block]:
    """Return the headline, followed by the list of assumptions if any apply."""
    blocks: list[Block] = [headline(results)]
    sentences = assumptions(results)
    if sentences:
        blocks += [Text(tr("What the figures assume:")), Bullets(tuple(sentences))]
    return blocks


def headline(results: Results) -> Text:
    """Return the advice, with a warning if a leak may make it false."""
    advice = _update_sentences(results) or _headline_sentences(results)
    return Text(" ".join([*advice, *_leak_sentences(results)]), "lead")


def verdict_text(results: Results) -> str:
    """Return the conclusion in a sentence or two. `assumptions` gives what it depends on."""
    update_sentences = _update_sentences(results)
    if update_sentences:
        return " ".join([*update_sentences, *_leak_sentences(results)])
    return study_verdict_text(results)


def study_verdict_text(results: Results) -> str:
    """Return the conclusion without any comparison with a previous model. This one goes with the model."""
    second_sentences = _leak_sentences(results) or _loss_sentences(results_for_one_figure(results))
    return " ".join([*_headline_sentences(results), *second_sentences])


def supporting_sentences(results: Results) -> list[str]:
    """Return the sentences that support the verdict: how the recommended method compares with the alternatives."""
    sentences = _loss_sentences(results)
    if has_two_figures(results):
        sentences += two_saving_sentences(results, rival_words(results, results.reference_method))
    rivals = [BASELINE] if results.reference_method == BASELINE else [results.reference_method, BASELINE]
    for rival in rivals:
        if rival != results.recommended:
            sentences.append(_rival_sentence(results, rival))
    sentences += _costly_class_sentences(results)
    sentences += _other_method_sentences(results)
    sentences += direction_sentences(results)
    return sentences


# Parts of sentences


def outcome_words(results: Results, method: str) -> str:
    """Return what the method does over all repeats, such as “loses €3.20 per case”."""
    return measure_of(results.loss).outcome(results.outcomes[method].loss_per_case)


# The headline


def _update_sentences(results: Results) -> list[str]:
    """After an update the question is whether to switch, so that comes in place of the usual headline."""
    advice = switch_sentence(results)
    if not advice:
        return []
    method = results.recommended
    description = tr(
        "The updated model is {method}, which {outcome} over all rows.",
        method=method_label(results, method),
        outcome=outcome_words(results, method),
    )
    return [advice, description]


def _headline_sentences(results: Results) -> list[str]:
    if not has_two_figures(results):
        return [_headline(results_for_one_figure(results))]
    if _leak_sentences(results):  # the warning is the second sentence, and no advice holds until it is settled
        return [two_figure_sentence(results, subject=method_label(results, results.recommended))]
    advice = two_figure_advice(results, rival_words(results, results.reference_method))
    return [advice, two_figure_sentence(results)]


def _headline(results: Results) -> str:
    if all(method.is_baseline for method in results.methods.values()):
        return tr("Only the baseline was run. Add a method to compare with it.")
    method = results.recommended
    if results.has_too_few_groups:
        return tr(
            "There are too few groups to tell whether any method beats {rival}. On these, {method} {outcome}.",
            rival=rival_words(results, results.reference_method),
            method=method_label(results, method),
            outcome=outcome_words(results, method),
        )
    if do_directions_cost_the_saving(results):
        return tr(
            "No method that keeps the declared directions clearly beats {rival}, but others do. Check the directions.",
            rival=rival_words(results, results.reference_method),
        )
    if method == BASELINE and results.saving(BASELINE, results.reference_method).mean >= 0:
        return tr(
            "No method clearly beats {rival}, which {outcome}. Use that ({name}).",
            rival=rival_words(results, BASELINE),
            outcome=outcome_words(results, BASELINE),
            name=BASELINE,
        )
    return _headline_against_rival(results)


def _headline_against_rival(results: Results) -> str:
    """Return the headline that fits the recommended method's saving, trying the strongest claim first."""
    method = results.recommended
    saving = results.saving(method, results.reference_method)
    placeholders = {
        "method": method_label(results, method),
        "outcome": outcome_words(results, method),
        "rival": rival_words(results, results.reference_method),
        **saving_words(results, method, results.reference_method),
    }
    if saving.low > 0:
        advantage = measure_of(results.loss).advantage(placeholders["saving"], placeholders["rival"])
        return tr("Use {method}: it {advantage} (95% interval: {low} to {high}).", advantage=advantage, **placeholders)
    if current_breaches(results):
        return tr(
            "Today's rule breaks a capacity, so it is no fair rival. Within the capacities, use {method}, which "
            "{outcome}.",
            **placeholders,
        )
    if results.reference_method == BASELINE and not results.is_baseline_allowed:
        return tr("Use {method}, which {outcome}, though it does not clearly beat {rival}.", **placeholders)
    if saving.mean > 0:
        return tr(
            "{method} may beat {rival}, but not clearly. It {outcome}, which is {saving} better "
            "(95% interval: {low} to {high}).",
            **placeholders,
        )
    if method == BASELINE:
        return tr("No method clearly beats {rival}, so keep it.", **placeholders)
    return tr("No method beats {rival}, so keep it. The best is {method}, which {outcome}.", **placeholders)


def _leak_sentences(results: Results) -> list[str]:
    """Return the one warning that belongs in the verdict itself, since a leak can make the whole saving false."""
    leaks = [column_label(results.settings, name) for name in (*results.study.leaks_in_use, *results.override_leaks)]
    if not leaks:
        return []
    if len(leaks) == 1:
        return [tr("But “{name}” nearly gives the target away.", name=leaks[0])]
    return [tr("But {names} nearly give the target away.", names=quoted(leaks))]


# The grounds


def _loss_sentences(results: Results) -> list[str]:
    """Return the recommended method's loss, where the headline gives only its saving."""
    method = results.recommended
    if method == BASELINE or results.has_too_few_groups or has_two_figures(results):
        return []
    if results.saving(method, results.reference_method).low <= 0:
        return []
    return [tr("{method} {outcome}.", method=results.methods[method].title(), outcome=outcome_words(results, method))]


def _rival_sentence(results: Results, rival: str) -> str:
    saving = results.saving(results.recommended, rival)
    rival_loss = results.outcomes[rival].loss_per_case
    placeholders = {"rival": rival_words(results, rival), "outcome": outcome_words(results, rival)}
    # A percentage would mislead for a gain, for a squared error, and where a loss is negative.
    is_share_of_cost = measure_of(results.loss).is_cost and 0 < saving.mean <= rival_loss
    if saving.low > 0 and is_share_of_cost and results.study.dataset.hidden is None:
        share = saving.mean / rival_loss
        return tr("Against {rival}, which {outcome}, it saves {share:.1%}.", share=share, **placeholders)
    return tr("For comparison, {rival} {outcome}.", **placeholders)


def _costly_class_sentences(results: Results) -> list[str]:
    """Return how many cases of the costly class were tested, since a few of them can decide the whole result."""
    if results.loss.task == "regress":
        return []
    loss = results.action_loss
    if not loss.is_high_cost_error.any():
        return []
    actions = results.outcomes[results.recommended].answers
    is_error = costly_class_errors(loss, actions, results.truth)
    sentence = tr(
        "The figure rests on {count:,} cases of the costly class “{name}”; decided wrongly: {missed:,}.",
        count=len(is_error),
        name=loss.class_titles[loss.costly_class],
        missed=is_error.sum(),
    )
    return [sentence]


def _other_method_sentences(results: Results) -> list[str]:
    """Return how the recommendation compares with the other methods, apart from the baselines."""
    others = [
        name for name, method in results.methods.items() if not method.is_baseline and name != results.recommended
    ]
    others = [name for name in others if name not in results.breaching_methods]
    if not others:
        return []
    if results.recommended == BASELINE:
        return _unproven_method_sentences(results, others)
    return _tied_method_sentences(results, others)


def _unproven_method_sentences(results: Results, others: list[str]) -> list[str]:
    """Return why the baseline is recommended, if the best other method has a lower loss."""
    best = min(others, key=lambda method: results.outcomes[method].loss_per_case)
    if results.saving(best, BASELINE).mean <= 0:
        return []
    sentence = tr(
        "{method} {outcome}, but these cases are too few or too uneven to rule out luck.",
        method=method_label(results, best),
        outcome=outcome_words(results, best),
    )
    return [sentence]


def _tied_method_sentences(results: Results, others: list[str]) -> list[str]:
    """Return which of the other methods the recommended one does not clearly beat."""
    tied_methods = [other for other in others if results.saving(results.recommended, other).low <= 0]
    if not tied_methods:
        return [tr("It is clearly better than every other method that was run.")]
    labels = ", ".join(method_label(results, method) for method in tied_methods)
    sentences = [tr("On these data it cannot be told apart from {others}.", others=labels)]
    recommended_loss = results.outcomes[results.recommended].loss_per_case
    if any(results.outcomes[method].loss_per_case < recommended_loss for method in tied_methods):
        sentences.append(tr("A slightly lower loss may be luck, so it does not change the recommendation."))
    return sentences
