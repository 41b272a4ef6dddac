"""The two figures of a table whose rows come in groups, in words: for a known group, and for a new one."""

from tricover.studies.results import BASELINE, Future, Results
from tricover.text import tr
from tricover.views.amounts import interval_amounts
from tricover.views.measures import measure_of
from tricover.views.names import method_label


def has_two_figures(results: Results) -> bool:
    """Return whether the verdict states two figures. A baseline has the same for every group."""
    has_both = results.known_groups is not None and results.new_groups is not None
    return has_both and results.recommended != BASELINE and not results.has_too_few_groups


def two_figure_headline(results: Results, rival: str) -> list[str]:
    """Return the verdict's two sentences. `rival` is the words for the method that is to be beaten."""
    assert results.known_groups is not None and results.new_groups is not None
    measure = measure_of(results.loss)
    method = results.recommended
    name = results.study.dataset.group_column
    figures = tr(
        "It {known} for a known “{name}”, and {new} for a new one.",
        name=name,
        known=measure.outcome(results.known_groups.loss_per_case(method)),
        new=measure.outcome(results.new_groups.loss_per_case(method)),
    )

    known_saving = results.known_groups.results.saving(method, results.reference_method)
    new_saving = results.new_groups.results.saving(method, results.reference_method)
    placeholders = {"method": method_label(results, method), "rival": rival, "name": name}
    if known_saving.low > 0 and new_saving.low > 0:
        advice = tr("Use {method}, which clearly beats {rival}.", **placeholders)
    elif known_saving.low > 0:
        advice = tr("Use {method}, though it clearly beats {rival} only for a known “{name}”.", **placeholders)
    elif new_saving.low > 0:
        advice = tr("Use {method}, though it clearly beats {rival} only for a new “{name}”.", **placeholders)
    elif results.reference_method == BASELINE and not results.is_baseline_allowed:
        advice = tr("Within the capacities, which rule out {rival}, use {method}.", **placeholders)
    elif known_saving.mean > 0 or new_saving.mean > 0:
        advice = tr("{method} may beat {rival}, but not clearly.", **placeholders)
    else:
        advice = tr("Keep {rival}, which not even the best method, {method}, beats.", **placeholders)
    return [advice, figures]


def two_saving_sentences(results: Results, rival: str) -> list[str]:
    """Return the recommended method's saving in each future, with its interval."""
    assert results.known_groups is not None and results.new_groups is not None
    name = results.study.dataset.group_column
    known = _saving_words(results.known_groups, results, rival)
    new = _saving_words(results.new_groups, results, rival)
    return [
        tr("For a known “{name}” it {advantage} (95% interval: {low} to {high}).", name=name, **known),
        tr("For a new “{name}” it {advantage} (95% interval: {low} to {high}).", name=name, **new),
    ]


def _saving_words(future: Future, results: Results, rival: str) -> dict[str, str]:
    measure = measure_of(results.loss)
    interval = future.results.saving(results.recommended, results.reference_method)
    saving = measure.saving(interval, future.results.outcomes[results.reference_method].loss_per_case)
    amounts = interval_amounts(saving.mean, saving.low, saving.high, measure.unit)
    return {"advantage": measure.advantage(amounts["saving"], rival), "low": amounts["low"], "high": amounts["high"]}


def group_assumptions(results: Results) -> list[str]:
    """Return what the figures assume about the groups that a column names."""
    name = results.study.dataset.group_column
    is_in_time_order = results.study.splitting.kind == "time"
    if results.new_groups is None:
        return [tr("Every new case has a “{name}” that the table has too, as the settings state.", name=name)]
    if results.known_groups is None and not is_in_time_order:
        return [tr("The figures are for a new “{name}”.", name=name)]
    if not is_in_time_order:
        sentence = tr(
            "A known “{name}” goes on as in its rows so far, and a new one is like the others. Unless a figure says "
            "otherwise, it is for a new “{name}”.",
            name=name,
        )
    elif results.new_groups.results is results:
        sentence = tr("The figure for a known “{name}” does not allow for a change over time.", name=name)
    else:
        sentence = tr("The figure for a new “{name}” does not allow for a change over time.", name=name)
    return [sentence]
