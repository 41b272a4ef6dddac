"""The views of a study whose target is classes. `tasks.TaskViews` says what each function is for."""

from functools import partial

import numpy as np

from tricover.arrays import Flags, Floats
from tricover.prediction import BOUNDARY
from tricover.studies.curves import tally_at
from tricover.studies.results import CURRENT, Outcome, Results
from tricover.text import tr
from tricover.views.blocks import Block, KeyFigure
from tricover.views.charts.errors import errors_by_method_charts, ratio_charts
from tricover.views.charts.k_curve import k_topics
from tricover.views.charts.methods import compared_methods
from tricover.views.charts.quality import calibration_chart, deferral_chart, roc_chart, share_chart
from tricover.views.charts.topics import Topic
from tricover.views.columns import CaseFilter, answer_field, by_row
from tricover.views.content import Field, amount_field, number_field
from tricover.views.glossary import terms
from tricover.views.matrices import confusion, switched, switches
from tricover.views.measures import measure_of
from tricover.views.regions import decides_by_region, named_regions, regions

FEW_ACTIONS = 6


def action_shares(results: Results, method: str) -> Floats:
    """Over all repeats."""
    tally = results.outcomes[method].tally if len(results.repeats) == 1 else tally_at(results, method)
    assert tally is not None
    return np.asarray(tally.confusion.sum(axis=1) / tally.confusion.sum())


def key_figure(results: Results) -> KeyFigure:
    method, titles = results.recommended, results.loss.action_titles
    if len(titles) > FEW_ACTIONS:
        tally = tally_at(results, method)
        note = tr("It defers {share:.1%} of the cases to a person.", share=tally.share_deferred)
        return KeyFigure(tr("Decided rightly"), (f"{1 - tally.error_rate:.1%}",), note if tally.deferred else "")
    lines = [f"{share:.1%} {title}" for title, share in zip(titles, action_shares(results, method), strict=True)]
    if results.rival == CURRENT:
        today = zip(lines, action_shares(results, CURRENT), strict=True)
        lines = [tr("{action} (today {share:.1%})", action=line, share=share) for line, share in today]
    return KeyFigure(tr("Share of each action"), tuple(lines))


def method_fields(results: Results, outcomes: list[Outcome]) -> list[Field]:
    tallies, measure = [own.tally for own in outcomes if own.tally is not None], measure_of(results.loss)
    rates = [tally.error_rate if tally.deferred < tally.cases else None for tally in tallies]
    fields = [number_field(tr("Error rate"), rates, ".1%", tr("Wrong decisions among those not deferred."))]
    if results.action_loss.high_cost_errors.any():
        counts = [tally.high_cost_errors for tally in tallies]
        fields.append(amount_field(tr("High-cost errors"), counts, terms()[tr("High-cost error")]))
    if results.loss.can_defer:
        shares = [tally.share_deferred for tally in tallies]
        fields.append(number_field(tr("Deferred"), shares, ".1%", tr("The share of cases handed to a person.")))
    totals = measure.shown(np.array([own.repeat_losses.mean() for own in outcomes]))
    return [*fields, amount_field(measure.headed(measure.total_name), totals)]


def evidence(results: Results, method: str) -> list[Block]:
    return [*switches(results, method), *confusion(results, method), *regions(results, method)]


def case_fields(results: Results, method: str) -> list[Field]:
    loss, outcome, measure = results.action_loss, results.outcomes[method], measure_of(results.loss)
    own_losses = outcome.losses / loss.sizes(results.truth)  # a case's own, however many it stands for
    fields = [
        answer_field(tr("Truth"), results.study.dataset.truth, loss.class_titles),
        answer_field(tr("Decision"), by_row(results, outcome.answers), loss.action_titles),
        amount_field(measure.headed(measure.case_name), by_row(results, measure.shown(own_losses))),
    ]
    if results.rival == CURRENT and method != CURRENT:
        today = by_row(results, results.outcomes[CURRENT].answers)
        fields.insert(2, answer_field(tr("Today"), today, loss.action_titles))
    if (shares := results.probabilities(method)) is not None:
        if len(loss.classes) == 2:
            name, chances = f"p({loss.class_titles[loss.costly_class]})", shares[:, loss.costly_class]
        else:
            name, chances = tr("p(truth)"), of_truth(results, shares)
        about = tr("The probability that the method gave this class.")
        fields.append(Field(name, by_row(results, chances), style=".3f", help=about))
    if decides_by_region(results, method):
        fields.append(named_regions(results, by_row(results, results.regions)))
    return fields


def of_truth(results: Results, shares: Floats) -> Floats:
    return shares[np.arange(len(shares)), results.truth.astype(np.intp)]


def case_filters(results: Results, method: str) -> dict[str, CaseFilter]:
    loss, answers = results.action_loss, results.outcomes[method].answers

    def among(cells: Flags) -> Flags:
        return cells[answers.astype(np.intp), results.truth.astype(np.intp)]

    filters = {"mistakes": CaseFilter(tr("Mistakes"), partial(among, loss.errors))}
    if loss.high_cost_errors.any():
        filters["high-cost"] = CaseFilter(tr("High-cost errors"), partial(among, loss.high_cost_errors))
    if results.rival == CURRENT and method != CURRENT:
        filters["switched"] = CaseFilter(tr("Switched from today"), partial(switched, results, method))
    if loss.can_defer:
        filters["deferred"] = CaseFilter(tr("Deferred"), lambda: answers == loss.defer)
    if decides_by_region(results, method):
        filters["boundary"] = CaseFilter(tr("Boundary region"), lambda: np.asarray(results.regions == BOUNDARY))
    for action, title in enumerate(loss.action_titles[: loss.defer] if loss.defer <= FEW_ACTIONS else ()):
        keeps = partial(np.equal, answers, action)
        filters[f"action {action}"] = CaseFilter(tr("Decided “{action}”", action=title), keeps)
    return filters


def topics(results: Results) -> dict[str, Topic]:
    loss, found = results.action_loss, k_topics(results)
    has_probabilities = any(method.has_probabilities for method in results.methods.values())
    if compared_methods(results):
        found["rules"] = Topic(
            tr("Errors by method"),
            lambda asked: errors_by_method_charts(results, asked.boundary_only, asked.at_best_k),
            lambda method: not method.has_probabilities,
            is_experiment=True,
            has_best_k=True,
        )
    if compared_methods(results) and np.isfinite(loss.ratio):
        found["ratio"] = Topic(
            tr("Errors against the cost ratio"),
            lambda asked: ratio_charts(results, asked.boundary_only),
            lambda method: not has_probabilities,
            is_experiment=True,
        )
    if has_probabilities and len(loss.classes) == 2:
        found["share"] = Topic(
            tr("The best share of “{action}”", action=loss.action_titles[loss.right_actions[loss.costly_class]]),
            lambda asked: [share_chart(results, asked.method)],
            otherwise=tr("This plot needs a method that gives every case a probability."),
        )
    if has_probabilities:
        found["calibration"] = Topic(tr("Calibration"), lambda _: [calibration_chart(results)])
        found["roc"] = Topic(tr("ROC curve"), lambda _: [roc_chart(results)])
    if loss.can_defer:
        found["deferral"] = Topic(
            tr("What deferring buys"),
            lambda _: [deferral_chart(results, compared_methods(results))],
            otherwise=tr("With these losses, no method defers any case."),
        )
    return found
