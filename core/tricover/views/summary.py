"""What sums a study up, for the Summary tab and the report."""

import numpy as np

from tricover.studies.results import Outcome, Results
from tricover.text import quoted, tr
from tricover.views.amounts import amount_style
from tricover.views.blocks import Block, Bullets, Grid, KeyFigure, KeyFigures, Plot, Text
from tricover.views.content import Sheet, number_field, text_field
from tricover.views.glossary import terms
from tricover.views.measures import measure_of
from tricover.views.names import method_label
from tricover.views.reliance import reliance_blocks
from tricover.views.tasks import views_of
from tricover.views.verdict import rival_words, saving_words


def key_figures(results: Results) -> KeyFigures:
    """Of the recommended method, over all repeats."""
    measure, rival = measure_of(results.loss), results.rival
    own, theirs = (
        measure.text(measure.shown(results.outcomes[one].loss_per_case)) for one in (results.recommended, rival)
    )
    note = tr("With {rival}: {amount}", rival=rival_words(results, rival), amount=theirs)
    name = measure.name if results.loss.actions else f"{measure.name}: {results.study.dataset.schema.target}"
    loss = KeyFigure(name, (own,), "" if results.recommended == rival else note)
    return KeyFigures((loss, _saving_figure(results), views_of(results).key_figure(results)))


def _saving_figure(results: Results) -> KeyFigure:
    """Only a clear saving is set large, so that the figure claims no more than the verdict."""
    measure, method, rival = measure_of(results.loss), results.recommended, results.rival
    if results.has_too_few_groups or method == rival:
        return KeyFigure(measure.saving_name, (tr("None shown"),))
    saving, said = results.saving(method, rival), saving_words(results, method, rival)
    if saving.low <= 0:
        note = tr("{saving} (95% interval: {low} to {high})", **said)
        return KeyFigure(measure.saving_name, (tr("Not clear") if saving.high > 0 else tr("None shown"),), note)
    if not results.loss.actions:
        return KeyFigure(measure.saving_name, (said["saving"],), tr("95% interval: {low} to {high}", **said))
    total = measure.text(saving.mean * len(results.cases))
    note = tr("per case, or {total} over the {cases:,} cases tested", total=total, cases=len(results.cases))
    return KeyFigure(measure.saving_name, (said["saving"],), note)


def ranked_methods(results: Results) -> list[str]:
    """The recommended one, then the others by loss."""
    outcomes = results.outcomes
    return sorted(outcomes, key=lambda method: (method != results.recommended, outcomes[method].loss_per_case))


def comparison(results: Results) -> list[Block]:
    said = [
        tr(
            "Measured on {cases:,} held-out cases in {folds} folds: each was decided by a model that never saw it.",
            cases=len(results.cases),
            folds=len(results.folds),
        ),
        _against(results),
    ]
    if (repeats := len(results.repeats)) > 1:
        said.append(tr("Losses and intervals use all {count} repeats; the other figures use the first.", count=repeats))
    return [Grid(methods_sheet(results), "methods", marked=0), Text(" ".join(said), "note")]


def _against(results: Results) -> str:
    return tr(
        "“{saving}” is against {rival}, and is clear if its 95% interval lies above 0.",
        saving=measure_of(results.loss).saving_name,
        rival=rival_words(results, results.rival),
    )


def methods_sheet(results: Results) -> Sheet:
    methods, measure, rival = ranked_methods(results), measure_of(results.loss), results.rival
    outcomes = [results.outcomes[method] for method in methods]
    losses = measure.shown(np.array([outcome.loss_per_case for outcome in outcomes]))
    savings = [measure.saving(results.saving(own, rival), results.outcomes[rival].loss_per_case) for own in methods]
    style = amount_style(float(np.median(np.abs(losses))))
    fields = [
        text_field(tr("Method"), [method_label(results, method) for method in methods]),
        number_field(measure.heading, losses.tolist(), style),
        *measure.saving_fields(savings, style, _against(results)),
        *views_of(results).method_fields(results, outcomes),
    ]
    if len(results.folds) > 1:
        spreads = [float(measure.shown(outcome.fold_losses).std(ddof=1)) for outcome in outcomes]
        fields.append(
            number_field(tr("Fold spread"), spreads, style, tr("The standard deviation of the folds' losses."))
        )
    if any(outcome.ks[0] is not None for outcome in outcomes):
        fields.append(text_field("K", [_k_range(outcome) for outcome in outcomes], terms()["K"]))
    return Sheet(tr("Methods compared"), tuple(fields))


def _k_range(outcome: Outcome) -> str:
    ks = sorted({k for k in outcome.ks if k is not None})
    return "–".join(map(str, ks[:1] + ks[1:][-1:]))


def drivers(results: Results) -> list[Block]:
    """A plot bears its own title, so it needs no heading."""
    blocks = reliance_blocks(results)
    return blocks[1:] if any(isinstance(block, Plot) for block in blocks) else blocks


def left_out(results: Results) -> list[Block]:
    """The columns and rows that the model did not learn from, and why."""
    study, settings, schema = results.study, results.settings, results.study.dataset.schema
    used = {attribute.column for attribute in schema.attributes if attribute.weight > 0}
    reasons: dict[str, list[str]] = {}
    for name in (column.name for column in study.table.columns if column.name not in used):
        if name != schema.target:
            reasons.setdefault(_reason(results, name), []).append(name)
    said = [tr("{reason}: {names}.", reason=reason, names=quoted(names, 5)) for reason, names in reasons.items()]
    labelled, studied = len(study.dataset.labelled), len(study.model.training_rows)
    if labelled < study.table.rows:
        said.append(tr("Rows with no “{name}”: {count:,}.", name=schema.target, count=study.table.rows - labelled))
    if settings.sample and studied < labelled:
        said.append(tr("Rows outside the sample: {count:,}.", count=labelled - studied))
    if cleaned := studied - len(study.model.kept_rows):
        said.append(tr("Rows that cleaning removed: {count:,}.", count=cleaned))
    listed = Bullets(tuple(said)) if said else Text(tr("Nothing: every row and column was used."))
    return [Text(tr("What was left out"), "heading"), listed]


def _reason(results: Results, name: str) -> str:
    settings = results.settings
    if name in settings.protect:
        return tr("Protected")
    if name == settings.current:
        return tr("Today's decisions")
    if name == results.study.splitting.column:
        return tr("Used to make the folds")
    if settings.column(name).role == "ignored" or settings.column(name).weight == 0:
        return tr("Ignored by choice")
    return tr("Identifiers, names or dates")


def notices(results: Results) -> list[Block]:
    found = results.notices
    return [Text(tr("Notices"), "heading"), Bullets(found)] if found else []
