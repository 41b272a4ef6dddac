"""A project's runs side by side: what changed between them, and whether it helped."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from tricover.progress import advance
from tricover.studies.history import Run
from tricover.studies.intervals import Interval
from tricover.studies.notices import leak_sentence
from tricover.text import quoted, tr
from tricover.views.amounts import interval_amounts
from tricover.views.blocks import Block, Bullets, Grid, Text
from tricover.views.changes import changes_between
from tricover.views.content import Field, Sheet, amount_field, number_field, text_field
from tricover.views.measures import Gain, Measure, Saving, measure_for
from tricover.views.names import label_named

# All runs


def runs_sheet(runs: Sequence[Run]) -> Sheet:
    """Return a table with a line for each run, which compares it with the run before."""
    verdicts = []
    changes = []
    if runs:
        verdicts.append("")
        changes.append(tr("The first run."))
    for before, after in pairwise(runs):
        verdicts.append(_run_verdict(before, after))
        changes.append(" ".join(_change_sentences(before, after)))

    fields = (
        number_field(tr("Run"), range(1, len(runs) + 1), ".0f"),
        text_field(tr("Recommended"), [label_named(run.recommended) for run in runs]),
        _recommended_loss_field(runs),
        text_field(tr("Against the run before"), verdicts),
        text_field(tr("What changed"), changes),
    )
    return Sheet(tr("Runs"), fields)


def _recommended_loss_field(runs: Sequence[Run]) -> Field:
    """The runs may differ in task or unit, so the heading names every measure that occurs."""
    measures = [_measure_of_run(run) for run in runs]
    if any(isinstance(measure, Gain) for measure in measures):  # a column cannot hold both costs and gains
        measures = [measure_for(run.task, is_gain=True, unit=run.settings.unit) for run in runs]
    headings = dict.fromkeys(measure.heading for measure in measures)
    heading = " / ".join(headings) or tr("Cost per case")
    figures = [float(measure.shown(run.losses[run.recommended])) for measure, run in zip(measures, runs, strict=True)]
    return amount_field(heading, figures)


def _run_verdict(before: Run, after: Run) -> str:
    if not after.is_tested_like(before):
        return tr("tested in another way")
    return _saving_verdict(after.saving_over(before))


# Two runs


def runs_compared(runs: Sequence[Run], earlier: int, later: int) -> list[Block]:
    """Return what changed between the runs at two indices, and its effect on each method that both of them ran."""
    before = runs[earlier]
    after = runs[later]
    blocks: list[Block] = [
        Text(tr("Run {later} against run {earlier}", later=later + 1, earlier=earlier + 1), "heading"),
        Bullets(tuple(_change_sentences(before, after))),
    ]
    if not after.is_tested_like(before):
        return [*blocks, Text(_different_test_sentence(before, after))]
    saving = after.saving_over(before)
    if saving is None:
        return [*blocks, Text(tr("These runs differ in their data, target or costs, so they cannot be compared."))]

    savings = _savings_by_method(before, after)
    sentences = [*_recommendation_sentences(before, after, saving), *_clear_effect_sentences(savings)]
    sheet = _methods_sheet(runs, earlier, later, savings)
    return [*blocks, Text(" ".join(sentences)), Grid(sheet, "methods")]


def _different_test_sentence(before: Run, after: Run) -> str:
    """Return why the losses of two runs that were tested differently say nothing about the change."""
    removed_leaks = [name for name in before.leaks if name not in after.leaks]
    if removed_leaks:
        return tr(
            "The earlier run used {names}, which nearly gave the target away. The figures may be worse now, but "
            "they are the ones to expect.",
            names=quoted(removed_leaks),
        )
    added_leaks = [name for name in after.leaks if name not in before.leaks]
    if added_leaks:
        return leak_sentence(added_leaks)
    return tr(
        "These runs split the rows in different ways, so their figures cannot show whether the change helped. Trust "
        "the split that best matches your future cases."
    )


def _savings_by_method(before: Run, after: Run) -> dict[str, Interval]:
    """Return what the change saved each method that both runs have, from the least loss to the greatest."""
    shared_methods = [method for method in after.losses if method in before.losses]
    savings = {}
    for method in sorted(shared_methods, key=lambda method: after.losses[method]):
        saving = after.saving_over(before, method)
        if saving is not None:
            savings[method] = saving
    return savings


def _recommendation_sentences(before: Run, after: Run, saving: Interval) -> list[str]:
    measure = _measure_of_run(after)
    shown_saving = measure.saving(saving, before.losses[before.recommended])
    sentences = [_effect_sentence(measure, shown_saving)]
    if before.recommended != after.recommended:
        old_label = label_named(before.recommended)
        new_label = label_named(after.recommended)
        sentences.append(tr("The recommendation went from {old} to {new}.", old=old_label, new=new_label))
    return sentences


def _effect_sentence(measure: Measure, saving: Saving) -> str:
    figure = measure.name.lower()
    if saving.high < 0:
        harm = interval_amounts(-saving.mean, -saving.high, -saving.low, measure.unit)
        return tr(
            "The change made things worse: the {figure} is worse by {saving} (95% interval: {low} to {high}).",
            figure=figure,
            **harm,
        )
    benefit = interval_amounts(saving.mean, saving.low, saving.high, measure.unit)
    if saving.low > 0:
        return tr(
            "The change helped: the {figure} is better by {saving} (95% interval: {low} to {high}).",
            figure=figure,
            **benefit,
        )
    return tr(
        "For the recommended method there is no clear difference: the {figure} is better by {saving} "
        "(95% interval: {low} to {high}).",
        figure=figure,
        **benefit,
    )


def _clear_effect_sentences(savings: Mapping[str, Interval]) -> list[str]:
    helped = [label_named(method) for method, saving in savings.items() if saving.low > 0]
    harmed = [label_named(method) for method, saving in savings.items() if saving.high < 0]
    sentences = []
    if helped:
        sentences.append(tr("It clearly helped {methods}.", methods=", ".join(helped)))
    if harmed:
        sentences.append(tr("It clearly harmed {methods}.", methods=", ".join(harmed)))
    return sentences


def _methods_sheet(runs: Sequence[Run], earlier: int, later: int, savings: Mapping[str, Interval]) -> Sheet:
    """Return each method's loss in the two runs, and its saving. All are shown in the later run's measure."""
    measure = _measure_of_run(runs[later])

    def loss_field(index: int) -> Field:
        heading = tr("{figure} in run {number}", figure=measure.heading, number=index + 1)
        return amount_field(heading, [float(measure.shown(runs[index].losses[method])) for method in savings])

    later_losses = loss_field(later)
    style = later_losses.style
    shown_savings = [measure.saving(saving, runs[earlier].losses[method]) for method, saving in savings.items()]
    fields = (
        text_field(tr("Method"), [label_named(method) for method in savings]),
        replace(loss_field(earlier), style=style),
        later_losses,
        *measure.saving_fields(shown_savings, style),
        text_field(tr("Result"), [_saving_verdict(saving) for saving in savings.values()]),
    )
    return Sheet(tr("Runs compared"), fields)


# Shared by both tables


def _change_sentences(before: Run, after: Run) -> list[str]:
    advance()  # a chance to cancel, since a project may hold many runs
    sentences = []
    if before.checksum != after.checksum:
        sentences.append(tr("The data file changed."))
    sentences += changes_between(before.settings, after.settings)
    return sentences or [tr("Nothing changed.")]


def _saving_verdict(saving: Interval | None) -> str:
    if saving is None:
        return tr("not comparable")
    if not saving.is_clear:
        return tr("no clear difference")
    return tr("clearly better") if saving.mean > 0 else tr("clearly worse")


def _measure_of_run(run: Run) -> Measure:
    losses = run.settings.losses
    is_gain = losses is not None and losses.gains
    is_net_gain = run.losses[run.recommended] < 0
    return measure_for(run.task, is_gain or is_net_gain, run.settings.unit)
