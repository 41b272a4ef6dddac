"""The views of a study whose target is classes. This module implements `tasks.TaskViews`."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from tricover.arrays import Flags, Floats
from tricover.decision.actions import ActionLoss
from tricover.prediction import BOUNDARY
from tricover.studies.breakdowns import action_rates, is_switched, mean_metrics, proba_of_truth
from tricover.studies.outcomes import Outcome
from tricover.studies.results import CURRENT, Results
from tricover.table.numbers import is_number
from tricover.text import quoted, tr
from tricover.views.blocks import Block, KeyFigure
from tricover.views.charts.action_curves import deferral_chart, share_chart
from tricover.views.charts.errors import errors_by_method_charts, ratio_charts
from tricover.views.charts.k_curve import k_topics
from tricover.views.charts.methods import compared_methods
from tricover.views.charts.quality import calibration_chart, roc_chart
from tricover.views.charts.topics import Topic
from tricover.views.columns import CaseFilter, answer_field, by_row
from tricover.views.content import Field, amount_field, number_field
from tricover.views.glossary import terms
from tricover.views.matrices import confusion
from tricover.views.measures import study_measure
from tricover.views.regions import region_blocks, region_title_field
from tricover.views.switches import is_compared_with_today, switch_blocks

MAX_LISTED_ACTIONS = 6  # more would overflow a key figure's tile, or the menu of filters


# The summary


def key_figure(results: Results) -> KeyFigure:
    """Return how often the recommended method takes each action or, with many actions, its accuracy."""
    if len(results.loss.actions) > MAX_LISTED_ACTIONS:
        return _accuracy_figure(results)
    return _action_rates_figure(results)


def _accuracy_figure(results: Results) -> KeyFigure:
    metrics = mean_metrics(results, results.recommended)
    accuracy = 1 - metrics.error_rate
    note = ""
    if metrics.deferred > 0:
        note = tr("The model sends {share:.1%} of the cases to review.", share=metrics.share_deferred)
    return KeyFigure(tr("Accuracy"), (f"{accuracy:.1%}",), note)


def action_rate_lines(rates: Floats, action_titles: Sequence[str]) -> list[str]:
    """Return a line such as “70.0% Approve” for each of the `rates` (actions,). A number, such as 1, is quoted."""
    lines = []
    for rate, title in zip(rates, action_titles, strict=True):
        shown_title = quoted([title]) if is_number(title) else title
        lines.append(f"{rate:.1%} {shown_title}")
    return lines


def _action_rates_figure(results: Results) -> KeyFigure:
    rates = action_rates(results, results.recommended)
    lines = action_rate_lines(rates, results.loss.action_titles)
    if results.reference_method == CURRENT:
        for action, rate_today in enumerate(action_rates(results, CURRENT)):
            lines[action] = tr("{action} (today {share:.1%})", action=lines[action], share=rate_today)
    return KeyFigure(tr("Share of each action"), tuple(lines))


def method_fields(results: Results, outcomes: list[Outcome]) -> list[Field]:
    """Return each method's error rate and total loss, and its high-cost errors and deferrals where they apply."""
    loss = results.action_loss
    all_metrics = [outcome.classification_metrics for outcome in outcomes if outcome.classification_metrics is not None]

    # A method that defers every case has no error rate.
    error_rates = [metrics.error_rate if metrics.deferred < metrics.cases else None for metrics in all_metrics]
    error_help = tr("The share of wrong decisions among the cases that did not go to review.")
    fields = [number_field(tr("Error rate"), error_rates, ".1%", error_help)]
    if loss.is_high_cost_error.any():
        counts = [metrics.high_cost_errors for metrics in all_metrics]
        fields.append(amount_field(tr("High-cost errors"), counts, terms()[tr("High-cost error")]))
    if loss.can_defer:
        deferral_rates = [metrics.share_deferred for metrics in all_metrics]
        help_text = tr("The share of the cases that a person decides.")
        fields.append(number_field(tr("Sent to review"), deferral_rates, ".1%", help_text))

    measure = study_measure(results)
    total_losses = np.array([outcome.repeat_losses.mean() for outcome in outcomes])
    fields.append(amount_field(measure.headed(measure.total_name), measure.shown(total_losses)))
    return fields


def evidence(results: Results, method: str) -> list[Block]:
    """Return the method's switches from today's rule, its confusion matrix and its regions."""
    return [*switch_blocks(results, method), *confusion(results, method), *region_blocks(results, method)]


# The list of cases


def case_fields(results: Results, method: str) -> list[Field]:
    """Return each row's class, decision and loss, and today's decision, a probability and the region if known."""
    loss = results.action_loss
    outcome = results.outcomes[method]
    fields = [
        answer_field(tr("True class"), results.study.dataset.truth, loss.class_titles),
        answer_field(tr("Decision"), by_row(results, outcome.answers), loss.action_titles),
    ]
    if is_compared_with_today(results, method):
        actions_today = by_row(results, results.outcomes[CURRENT].answers)
        fields.append(answer_field(tr("Today"), actions_today, loss.action_titles))

    measure = study_measure(results)
    unweighted_losses = outcome.losses / loss.sample_weights(results.truth)
    shown_losses = by_row(results, measure.shown(unweighted_losses))
    fields.append(amount_field(measure.headed(measure.case_name), shown_losses))

    proba = results.probabilities(method)
    if proba is not None:
        fields.append(_proba_field(results, proba))
    if results.goes_by_regions(method):
        fields.append(region_title_field(by_row(results, results.regions), loss.class_titles))
    return fields


def _proba_field(results: Results, proba: Floats) -> Field:
    """Return one probability from `proba` (cases, classes): that of the costly class of two, or else of the truth."""
    loss = results.action_loss
    if len(loss.classes) == 2:
        name = tr("Chance of “{name}”", name=loss.class_titles[loss.costly_class])
        shown_proba = proba[:, loss.costly_class]
    else:
        name = tr("Chance of the true class")
        shown_proba = proba_of_truth(proba, results.truth)
    help_text = tr("The probability that the method gave this class.")
    return Field(name, by_row(results, shown_proba), style=".1%", help=help_text)


def case_filters(results: Results, method: str) -> dict[str, CaseFilter]:
    """Return the filters that apply to this method's decisions, by a key that is the same in every language."""
    loss = results.action_loss
    outcome = results.outcomes[method]
    actions = outcome.answers

    def falls_in(cells: Flags) -> Flags:
        """Return whether each case (cases,) is in one of the `cells` (actions, classes) of the confusion matrix."""
        return cells[actions.astype(np.intp), results.truth.astype(np.intp)]

    filters = {"mistakes": CaseFilter(tr("Mistakes"), partial(falls_in, loss.is_error))}
    if loss.is_high_cost_error.any():
        filters["high-cost"] = CaseFilter(tr("High-cost errors"), partial(falls_in, loss.is_high_cost_error))
    if is_compared_with_today(results, method):
        today = results.outcomes[CURRENT]
        filters["switched"] = CaseFilter(tr("Different from today's rule"), partial(is_switched, outcome, today))
    if loss.can_defer:
        filters["deferred"] = CaseFilter(tr("Sent to review"), lambda: actions == loss.defer)
    if results.goes_by_regions(method):
        filters["boundary"] = CaseFilter(tr("Boundary region"), lambda: np.asarray(results.regions == BOUNDARY))
    return filters | _action_filters(loss, outcome)


def _action_filters(loss: ActionLoss, outcome: Outcome) -> dict[str, CaseFilter]:
    """Return a filter for each action other than deferring, unless there are too many to list."""
    titles = loss.action_titles[: loss.defer]
    if len(titles) > MAX_LISTED_ACTIONS:
        return {}
    filters = {}
    for action, title in enumerate(titles):
        has_action = partial(np.equal, outcome.answers, action)
        filters[f"action {action}"] = CaseFilter(tr("Decided “{action}”", action=title), has_action)
    return filters


# The plots


def topics(results: Results) -> dict[str, Topic]:
    """Return the plots that apply to this study, in the order in which they are listed."""
    has_probabilities = any(method.has_probabilities for method in results.methods.values())
    topics_by_key = k_topics(results)
    if compared_methods(results):
        topics_by_key |= _comparison_topics(results, has_probabilities)
    if has_probabilities:
        topics_by_key |= _probability_topics(results)
    if results.loss.can_defer:
        topics_by_key["deferral"] = Topic(
            tr("What review saves"),
            lambda _: [deferral_chart(results, compared_methods(results))],
            otherwise=tr("With these costs, no method sends any case to review."),
        )
    return topics_by_key


def _comparison_topics(results: Results, has_probabilities: bool) -> dict[str, Topic]:
    """Return the plots that compare the methods' errors. `has_probabilities` is whether any method gives some."""
    topics_by_key = {
        "rules": Topic(
            tr("Errors by method"),
            lambda options: errors_by_method_charts(results, options.boundary_only, options.at_best_k),
            suits=lambda method: not method.has_probabilities,
            is_experiment=True,
            has_best_k=True,
        )
    }
    if np.isfinite(results.action_loss.cost_ratio):
        topics_by_key["ratio"] = Topic(
            tr("Errors against the cost ratio"),
            lambda options: ratio_charts(results, options.boundary_only),
            suits=lambda _: not has_probabilities,
            is_experiment=True,
        )
    return topics_by_key


def _probability_topics(results: Results) -> dict[str, Topic]:
    """Return the plots that need class probabilities."""
    loss = results.action_loss
    topics_by_key = {}
    if len(loss.classes) == 2:
        action_for_costly_class = loss.right_actions[loss.costly_class]
        topics_by_key["share"] = Topic(
            tr("The best share of “{action}”", action=loss.action_titles[action_for_costly_class]),
            lambda options: [share_chart(results, options.method)],
            otherwise=tr("This plot needs a method that gives every case a probability."),
        )
    topics_by_key["calibration"] = Topic(tr("Calibration"), lambda _: [calibration_chart(results)])
    topics_by_key["roc"] = Topic(tr("ROC curve"), lambda _: [roc_chart(results)])
    return topics_by_key
