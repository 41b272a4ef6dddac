"""A project's runs side by side: what changed, and whether it helped."""

from collections.abc import Sequence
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
from tricover.views.content import Sheet, amount_field, number_field, text_field
from tricover.views.measures import Measure, measure_for
from tricover.views.names import label_named


def runs_sheet(runs: Sequence[Run]) -> Sheet:
    pairs = list(pairwise(runs))
    measures = [_measure(run) for run in runs]
    figures = [float(own.shown(run.losses[run.recommended])) for own, run in zip(measures, runs, strict=True)]
    losses = amount_field(" / ".join(dict.fromkeys(own.heading for own in measures)) or tr("Loss per case"), figures)
    verdicts = [
        "",
        *(
            _judged(after.saving_over(before)) if after.is_tested_like(before) else tr("tested in another way")
            for before, after in pairs
        ),
    ]
    changes = [tr("The first run."), *(" ".join(_changes(*pair)) for pair in pairs)]
    return Sheet(
        tr("Runs"),
        (
            number_field(tr("Run"), range(1, len(runs) + 1), ".0f"),
            text_field(tr("Recommended"), [label_named(run.recommended) for run in runs]),
            losses,
            text_field(tr("Against the run before"), verdicts[: len(runs)]),
            text_field(tr("What changed"), changes[: len(runs)]),
        ),
    )


def runs_compared(runs: Sequence[Run], earlier: int, later: int) -> list[Block]:
    """The answer for the recommended methods, then for each method that both ran."""
    before, after = runs[earlier], runs[later]
    blocks: list[Block] = [
        Text(tr("Run {later} against run {earlier}", later=later + 1, earlier=earlier + 1), "heading"),
        Bullets(tuple(_changes(before, after))),
    ]
    if not after.is_tested_like(before):
        return [*blocks, Text(_retested(before, after))]
    if (saving := after.saving_over(before)) is None:
        return [*blocks, Text(tr("These runs differ in data, target or losses, so their losses cannot be compared."))]
    measure = _measure(after)
    said = [_answer(measure, *measure.saving(saving, before.losses[before.recommended]))]
    if before.recommended != after.recommended:
        old, new = label_named(before.recommended), label_named(after.recommended)
        said.append(tr("The recommendation went from {old} to {new}.", old=old, new=new))
    shared = sorted((method for method in after.losses if method in before.losses), key=after.losses.__getitem__)
    savings = {method: own for method in shared if (own := after.saving_over(before, method)) is not None}
    if helped := [label_named(method) for method, own in savings.items() if own.low > 0]:
        said.append(tr("It clearly helped {methods}.", methods=", ".join(helped)))
    if harmed := [label_named(method) for method, own in savings.items() if own.high < 0]:
        said.append(tr("It clearly harmed {methods}.", methods=", ".join(harmed)))
    then, now = (
        amount_field(
            tr("{figure} in run {number}", figure=measure.heading, number=number + 1),
            [float(measure.shown(runs[number].losses[method])) for method in savings],
        )
        for number in (earlier, later)
    )
    figures = [measure.saving(own, before.losses[method]) for method, own in savings.items()]
    fields = (
        text_field(tr("Method"), [label_named(method) for method in savings]),
        replace(then, style=now.style),
        now,
        *measure.saving_fields(figures, now.style),
        text_field(tr("Result"), [_judged(own) for own in savings.values()]),
    )
    return [*blocks, Text(" ".join(said)), Grid(Sheet(tr("Runs compared"), fields), "methods")]


def _changes(before: Run, after: Run) -> list[str]:
    advance()
    data = [] if before.checksum == after.checksum else [tr("The data file changed.")]
    return data + changes_between(before.settings, after.settings) or [tr("Nothing changed.")]


def _retested(before: Run, after: Run) -> str:
    if removed := [name for name in before.leaks if name not in after.leaks]:
        return tr(
            "The earlier run used {names}, which nearly gave the target away. A higher loss now is no harm: it is "
            "the one to expect.",
            names=quoted(removed),
        )
    if added := [name for name in after.leaks if name not in before.leaks]:
        return leak_sentence(added)
    return tr(
        "These runs hold cases out in different ways, so a change in the loss is neither help nor harm. Trust the "
        "split that is most like the cases to come."
    )


def _judged(saving: Interval | None) -> str:
    if saving is None:
        return tr("not comparable")
    if not saving.is_clear:
        return tr("no clear difference")
    return tr("clearly better") if saving.mean > 0 else tr("clearly worse")


def _measure(run: Run) -> Measure:
    return measure_for(run.task, run.settings.losses is not None and run.settings.losses.gains, run.settings.unit)


def _answer(measure: Measure, mean: float, low: float, high: float) -> str:
    said = {"figure": measure.name.lower(), **interval_amounts(mean, low, high, measure.unit)}
    if high < 0:
        said |= interval_amounts(-mean, -high, -low, measure.unit)
        return tr("The change did harm: the {figure} is worse by {saving} (95% interval: {low} to {high}).", **said)
    if low > 0:
        return tr("The change helped: the {figure} is better by {saving} (95% interval: {low} to {high}).", **said)
    return tr(
        "For the recommended method there is no clear difference: the {figure} is better by {saving} "
        "(95% interval: {low} to {high}).",
        **said,
    )
