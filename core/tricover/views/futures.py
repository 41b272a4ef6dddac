"""The two figures of a table whose rows come in groups, in words: for a known group, and for a new one."""

from tricover.features.labels import column_label
from tricover.studies.feasibility import current_breaches
from tricover.studies.results import BASELINE, Future, Results
from tricover.text import tr
from tricover.views.blocks import KeyFigure
from tricover.views.measures import study_measure
from tricover.views.names import rival_words
from tricover.views.plan import plan_of
from tricover.views.savings import saving_words


def group_label(results: Results) -> str:
    """Return the label of the column that names the groups, in a study that has one."""
    assert results.study.dataset.group_column is not None
    return column_label(results.settings, results.study.dataset.group_column)


def has_two_figures(results: Results) -> bool:
    """Return whether the verdict states two figures. A baseline has the same for every group."""
    has_both = results.known_groups is not None and results.new_groups is not None
    return has_both and results.recommended != BASELINE and not results.has_too_few_groups


def results_for_one_figure(results: Results) -> Results:
    """Return the results that a verdict with one figure rests on. If groups do not recur, they are of new groups."""
    if results.known_groups is None and results.new_groups is not None:
        return results.new_groups.results
    return results


def two_figure_sentence(results: Results) -> str:
    """Return the recommended method's loss in each future."""
    assert results.known_groups is not None and results.new_groups is not None
    measure = study_measure(results)
    return tr(
        "The model {known} for a known “{name}”, and {new} for a new one.",
        name=group_label(results),
        known=measure.outcome(results.known_groups.loss_per_case(results.recommended)),
        new=measure.outcome(results.new_groups.loss_per_case(results.recommended)),
    )


def two_figure_advice(results: Results) -> str:
    """Return what to do, and for which groups that wins."""
    assert results.known_groups is not None and results.new_groups is not None
    known_saving = results.known_groups.results.saving(results.recommended, results.reference_method)
    new_saving = results.new_groups.results.saving(results.recommended, results.reference_method)
    rival = rival_words(results, results.reference_method)
    placeholders = {"advice": plan_of(results).advice, "rival": rival, "name": group_label(results)}
    if known_saving.low > 0 and new_saving.low > 0:
        return tr("{advice}, which clearly beats {rival}.", **placeholders)
    # The share of cases that get an action differs between the two futures, so the advice is that of the winning one.
    if known_saving.low > 0:
        placeholders["advice"] = plan_of(results.known_groups.results, results.recommended).advice
        return tr("For a known “{name}”, {advice}, which clearly beats {rival}, unlike for a new one.", **placeholders)
    if new_saving.low > 0:
        placeholders["advice"] = plan_of(results.new_groups.results, results.recommended).advice
        return tr("For a new “{name}”, {advice}, which clearly beats {rival}, unlike for a known one.", **placeholders)
    if current_breaches(results):
        return tr("Within the capacities, which rule out {rival}, {advice}.", **placeholders)
    if results.reference_method == BASELINE and not results.is_baseline_allowed:
        return tr("{advice}, though that does not clearly beat {rival}.", **placeholders)
    if known_saving.mean > 0 or new_saving.mean > 0:
        return tr("The model may beat {rival}, but not clearly.", **placeholders)
    return tr("Stay with {rival}, since no model beats it.", **placeholders)


def two_saving_sentences(results: Results) -> list[str]:
    """Return the recommended method's saving in each future, with its interval, if the verdict has two figures."""
    if not has_two_figures(results):
        return []
    assert results.known_groups is not None and results.new_groups is not None
    name = group_label(results)
    known = _advantage_words(results.known_groups, results)
    new = _advantage_words(results.new_groups, results)
    return [
        tr("For a known “{name}”, the model {advantage} (95% interval: {low} to {high}).", name=name, **known),
        tr("For a new “{name}”, it {advantage} (95% interval: {low} to {high}).", name=name, **new),
    ]


def _advantage_words(future: Future, results: Results) -> dict[str, str]:
    measure = study_measure(results)
    rival = rival_words(results, results.reference_method)
    amounts = saving_words(future.results, results.recommended, results.reference_method)
    return {"advantage": measure.advantage(amounts["saving"], rival), "low": amounts["low"], "high": amounts["high"]}


def two_loss_figures(results: Results, rival: str) -> list[KeyFigure]:
    """Return a key figure for the recommended method's loss in each future."""
    assert results.known_groups is not None and results.new_groups is not None
    measure = study_measure(results)
    known_title = tr("{measure}: known “{name}”", measure=measure.name, name=group_label(results))
    futures_by_title = {
        known_title: results.known_groups,
        new_group_title(results, measure.name): results.new_groups,
    }
    figures = []
    for title, future in futures_by_title.items():
        loss = measure.text(measure.shown(future.loss_per_case(results.recommended)))
        rival_loss = measure.text(measure.shown(future.loss_per_case(results.reference_method)))
        figures.append(
            KeyFigure(title, (loss,), tr("Compared with {amount} for {rival}.", rival=rival, amount=rival_loss))
        )
    return figures


def new_group_title(results: Results, measure_name: str) -> str:
    """Return the title of a key figure that is for new groups."""
    return tr("{measure}: new “{name}”", measure=measure_name, name=group_label(results))


def group_assumptions(results: Results) -> list[str]:
    """Return what the figures assume about the groups that a column names."""
    name = group_label(results)
    is_in_time_order = results.study.splitting.kind == "time"
    if results.new_groups is None:
        return [tr("New cases will be of a “{name}” that is already in the table, as the settings state.", name=name)]
    if results.known_groups is None:
        if results.new_groups.results is results:
            return [tr("The figures are for a new “{name}”.", name=name)]
        return [tr("Only the headline is for a new “{name}”. It does not allow for a change over time.", name=name)]
    if not is_in_time_order:
        sentence = tr(
            "A known “{name}” will behave as it has so far, and a new one will resemble the others. Unless a figure "
            "says otherwise, it is for a new “{name}”.",
            name=name,
        )
    elif results.new_groups.results is results:
        sentence = tr("The figure for a known “{name}” does not allow for a change over time.", name=name)
    else:
        sentence = tr("The figure for a new “{name}” does not allow for a change over time.", name=name)
    return [sentence]
