"""A study's conclusion in words. The window, the report, summary.json and the commands all give this one."""

from tricover.decision.actions import ActionLoss
from tricover.studies.notices import leak_sentence
from tricover.studies.results import BASELINE, Results
from tricover.text import tr
from tricover.views.amounts import interval_amounts
from tricover.views.blocks import Block, Text
from tricover.views.measures import measure_of
from tricover.views.names import method_label

FEW_TESTED = 0.6  # of the studied rows


def verdict(results: Results) -> list[Block]:
    """The headline, and what it depends on."""
    cautions = [Text(" ".join(said))] if (said := conditions(results)) else []
    return [Text(headline(results), "lead"), *cautions]


def verdict_text(results: Results) -> str:
    return " ".join([headline(results), *_outcome(results), *conditions(results), *_resting_on(results)])


def outcome_words(results: Results, method: str) -> str:
    """Such as “loses €3.20 per case”, over all repeats."""
    return measure_of(results.loss).outcome(results.outcomes[method].loss_per_case)


def rival_words(results: Results, rival: str) -> str:
    if rival != BASELINE:
        return tr("today's rule")
    if not results.loss.actions:
        return tr("always predicting the mean")
    return tr("choosing “{action}” every time", action=results.loss.action_titles[int(results.rule.constant)])


def saving_words(results: Results, method: str, rival: str) -> dict[str, str]:
    """The saving and its interval's ends: per case, or for a number as how much smaller the typical error is."""
    measure = measure_of(results.loss)
    figures = measure.saving(results.saving(method, rival), results.outcomes[rival].loss_per_case)
    return interval_amounts(*figures, unit=measure.unit)


def headline(results: Results) -> str:
    method, rival = results.recommended, results.rival
    if all(own.is_baseline for own in results.methods.values()):
        return tr("Only the baseline was run. Add a method to compare with it.")
    said = {"method": method_label(results, method), "outcome": outcome_words(results, method)}
    if results.has_too_few_groups:
        return tr(
            "There are too few groups to tell whether any method beats {rival}. On these, {method} {outcome}.",
            rival=rival_words(results, rival),
            **said,
        )
    if method == BASELINE and results.saving(BASELINE, rival).mean >= 0:
        return tr(
            "No method clearly beats {rival}, which {outcome}. Use that ({name}).",
            rival=rival_words(results, BASELINE),
            name=BASELINE,
            **said,
        )
    said |= {"rival": rival_words(results, rival), **saving_words(results, method, rival)}
    saving = results.saving(method, rival)
    if saving.low > 0:
        said["advantage"] = measure_of(results.loss).advantage(said["saving"], said["rival"])
        return tr("Use {method}: it {advantage} (95% interval: {low} to {high}).", **said)
    if rival == BASELINE and not results.is_baseline_allowed:
        return tr(
            "Within the capacities, use {method}. It {outcome}. They rule out {rival}, which it does not clearly beat.",
            **said,
        )
    if saving.mean > 0:
        return tr(
            "{method} may beat {rival}, but not clearly. It {outcome}, which is {saving} better "
            "(95% interval: {low} to {high}).",
            **said,
        )
    if method == BASELINE:
        return tr("No method clearly beats {rival}, so keep it.", **said)
    return tr("No method beats {rival}, so keep it. The best is {method}, which {outcome}.", **said)


def _outcome(results: Results) -> list[str]:
    """The loss itself, where the headline gives only the saving."""
    method = results.recommended
    if method == BASELINE or results.has_too_few_groups or results.saving(method, results.rival).low <= 0:
        return []
    return [tr("{method} {outcome}.", method=results.methods[method].title(), outcome=outcome_words(results, method))]


def conditions(results: Results) -> list[str]:
    """What the figures depend on that a reader would not assume."""
    study, splitting = results.study, results.study.splitting
    said = [leak_sentence(study.leaks)] if study.leaks else []
    if splitting.kind == "group" and splitting.column is None:
        said.append(tr("Many rows are copies or near copies of others, so each was tested with its copies held out."))
    elif splitting.kind == "group" and splitting.is_automatic:
        said.append(
            tr(
                "Rows with the same “{name}” belong together, so the figures are for a new “{name}”.",
                name=splitting.column,
            )
        )
    elif splitting.kind == "group":
        said.append(tr("The figures are for a new “{name}”.", name=splitting.column))
    elif splitting.kind == "time":
        said += [tr("The data change over “{name}”.", name=splitting.column)] * splitting.is_automatic
        said.append(
            tr("Each case was decided from earlier rows only, in the order of “{name}”.", name=splitting.column)
        )
    if len(results.cases) < FEW_TESTED * len(study.model.training_rows):
        said.append(
            tr(
                "Only {cases:,} of the {rows:,} rows could be tested.",
                cases=len(results.cases),
                rows=len(study.model.training_rows),
            )
        )
    return said


def grounds(results: Results) -> list[str]:
    method, said = results.recommended, _outcome(results)
    for rival in dict.fromkeys([results.rival, BASELINE]):
        if rival != method:
            saving, theirs = results.saving(method, rival), results.outcomes[rival].loss_per_case
            words = {"rival": rival_words(results, rival), "outcome": outcome_words(results, rival)}
            if saving.low > 0 and 0 < saving.mean <= theirs and measure_of(results.loss).is_cost:
                said.append(
                    tr("Against {rival}, which {outcome}, it saves {share:.1%}.", share=saving.mean / theirs, **words)
                )
            else:
                said.append(tr("For comparison, {rival} {outcome}.", **words))
    return [*said, *_resting_on(results), *_rivals(results)]


def _resting_on(results: Results) -> list[str]:
    if not isinstance(loss := results.loss, ActionLoss) or not loss.high_cost_errors.any():
        return []
    costly = results.truth == loss.costly_class
    missed = loss.errors[results.outcomes[results.recommended].answers[costly], loss.costly_class]
    return [
        tr(
            "The figure rests on {count:,} cases of the costly class “{name}”; decided wrongly: {missed:,}.",
            count=costly.sum(),
            name=loss.class_titles[loss.costly_class],
            missed=missed.sum(),
        )
    ]


def _rivals(results: Results) -> list[str]:
    method = results.recommended
    others = [name for name, own in results.methods.items() if not own.is_baseline and name != method]
    if not others:
        return []
    if method == BASELINE:
        best = min(others, key=lambda name: results.outcomes[name].loss_per_case)
        words = {"method": method_label(results, best), "outcome": outcome_words(results, best)}
        luck = tr("{method} {outcome}, but these cases are too few or too uneven to rule out luck.", **words)
        return [luck] if results.saving(best).mean > 0 else []
    alike = [other for other in others if results.saving(method, other).low <= 0]
    if not alike:
        return [tr("It is clearly better than every other method that was run.")]
    said = [
        tr(
            "On these data it cannot be told apart from {others}.",
            others=", ".join(method_label(results, own) for own in alike),
        )
    ]
    if any(results.outcomes[other].loss_per_case < results.outcomes[method].loss_per_case for other in alike):
        said.append(tr("A slightly lower loss may be luck, so it does not change the recommendation."))
    return said
