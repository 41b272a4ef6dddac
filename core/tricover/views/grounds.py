"""The grounds for the recommendation: how the recommended method compares with its rivals and the other methods."""

from tricover.studies.breakdowns import costly_class_errors
from tricover.studies.results import BASELINE, Results
from tricover.text import tr
from tricover.views.directions import direction_sentences
from tricover.views.futures import has_two_figures, two_saving_sentences
from tricover.views.names import method_label, rival_words
from tricover.views.savings import saving_share
from tricover.views.verdict import outcome_words


def supporting_sentences(results: Results) -> list[str]:
    """Return the sentences that name the recommended method, and compare it with the alternatives."""
    sentences = [_recommendation_sentence(results)]
    sentences += two_saving_sentences(results)
    rivals = [BASELINE] if results.reference_method == BASELINE else [results.reference_method, BASELINE]
    for rival in rivals:
        if rival != results.recommended:
            sentences.append(_rival_sentence(results, rival))
    sentences += _costly_class_sentences(results)
    sentences += _other_method_sentences(results)
    sentences += direction_sentences(results)
    return sentences


def _recommendation_sentence(results: Results) -> str:
    label = method_label(results, results.recommended)
    if results.has_too_few_groups or has_two_figures(results):
        return tr("The recommended method is {method}.", method=label)
    outcome = outcome_words(results, results.recommended)
    return tr("The recommended method is {method}, which {outcome}.", method=label, outcome=outcome)


def _rival_sentence(results: Results, rival: str) -> str:
    placeholders = {"rival": rival_words(results, rival), "outcome": outcome_words(results, rival)}
    share = saving_share(results, results.recommended, rival)
    is_clear = results.saving(results.recommended, rival).low > 0
    if is_clear and share is not None and results.loss.task == "classify":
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
        "A mistake costs most on a case that is “{name}”. The model did not choose the best action for {missed:,} of "
        "the {count:,} such cases.",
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
        "{method} {outcome}, but these cases are too few or too varied to rule out chance.",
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
    sentences = [tr("On these data it is not clearly better than {others}.", others=labels)]
    recommended_loss = results.outcomes[results.recommended].loss_per_case
    if any(results.outcomes[method].loss_per_case < recommended_loss for method in tied_methods):
        sentences.append(tr("A slightly better figure may be due to chance, so it does not change the recommendation."))
    return sentences
