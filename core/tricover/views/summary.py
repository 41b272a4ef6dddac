"""The tables that sum a study up, for the Summary tab and the report."""

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.actions import ActionLoss
from tricover.methods.catalogue.covers import COVERS
from tricover.methods.covers import BOUNDARY
from tricover.settings.study import Task
from tricover.studies.results import Outcome, Results
from tricover.text import tr
from tricover.views.blocks import Block, Bullets, Grid, Text
from tricover.views.columns import region_field
from tricover.views.content import (
    Field,
    Sheet,
    amount_field,
    amount_style,
    number_field,
    order_of,
    share_field,
    text_field,
)
from tricover.views.glossary import terms

FEW_CLASSES = 6


def ranked_methods(results: Results) -> list[str]:
    """The recommended one, then the others by loss."""
    return sorted(results.outcomes, key=lambda method: (method != results.recommended, results.outcomes[method].loss))


def comparison(results: Results) -> list[Block]:
    basis = tr(
        "Measured on {cases:,} held-out cases in {folds} folds: each was decided by a model that never saw it.",
        cases=len(results.cases),
        folds=len(results.folds),
    )
    return [Grid(methods_sheet(results), "methods", marked=0), Text(basis, "note")]


def methods_sheet(results: Results) -> Sheet:
    methods = ranked_methods(results)
    outcomes, savings = [results.outcomes[method] for method in methods], [results.saving(method) for method in methods]
    losses = [results.outcomes[method].loss_per_case for method in methods]
    style = amount_style(float(np.median(np.abs(losses))))
    spreads = [float(outcome.fold_losses.std(ddof=1)) if len(results.folds) > 1 else None for outcome in outcomes]
    interval = tr("The true saving lies between the low and high ends, with 95% confidence.")
    fields = [
        text_field(tr("Method"), methods),
        *_fit_fields(outcomes),
        number_field(loss_name(results.loss.task), losses, style, tr("The mean over the held-out cases.")),
        number_field(tr("Fold spread"), spreads, style, tr("The standard deviation of the folds' losses.")),
        number_field(
            tr("Saving"), [own.mean for own in savings], style, tr("Per case, against the method “constant”.")
        ),
        number_field(tr("95% low"), [own.low for own in savings], style, interval),
        number_field(tr("95% high"), [own.high for own in savings], style, interval),
    ]
    if any(outcome.ks[0] is not None for outcome in outcomes):
        fields.append(text_field("K", [_k_range(outcome) for outcome in outcomes], terms()["K"]))
    fields += _error_fields(results, outcomes)
    if len(outcomes[0].repeat_losses) > 1:
        repeats = np.array([outcome.repeat_losses for outcome in outcomes]) / len(results.cases)
        about = tr("The loss per case over all repeats. The other figures are of the first.")
        fields.append(Field(tr("Mean of repeats"), repeats.mean(axis=1), style=style, help=about))
        fields.append(Field(tr("Spread of repeats"), repeats.std(axis=1, ddof=1), style=style, help=about))
    return Sheet(tr("Methods compared"), tuple(fields))


def loss_name(task: Task) -> str:
    return tr("Mean squared error") if task == "regress" else tr("Loss per case")


def _k_range(outcome: Outcome) -> str:
    ks = sorted({k for k in outcome.ks if k is not None})
    return "–".join(map(str, ks[:1] + ks[1:][-1:]))


def _fit_fields(outcomes: list[Outcome]) -> list[Field]:
    if not (fits := [outcome.fit for outcome in outcomes if outcome.fit is not None]):
        return []
    return [
        amount_field("MAE", [fit.mae for fit in fits], tr("The mean size of the errors, in the target's units.")),
        amount_field("RMSE", [fit.rmse for fit in fits], tr("The root of the mean squared error.")),
        number_field("R²", [fit.r2 for fit in fits], ".3f", tr("1 is perfect; 0 is no better than the mean.")),
    ]


def _error_fields(results: Results, outcomes: list[Outcome]) -> list[Field]:
    if not (tallies := [outcome.tally for outcome in outcomes if outcome.tally is not None]):
        return []
    rates = [tally.error_rate if tally.deferred < tally.cases else None for tally in tallies]
    fields = [number_field(tr("Error rate"), rates, ".1%", tr("Wrong decisions among those not deferred."))]
    if results.action_loss.high_cost_errors.any():
        counts = [tally.high_cost_errors for tally in tallies]
        fields.append(amount_field(tr("High-cost errors"), counts, terms()[tr("High-cost error")]))
    if results.loss.can_defer:
        shares = [tally.share_deferred for tally in tallies]
        fields.append(number_field(tr("Deferred"), shares, ".1%", tr("The share of cases handed to a person.")))
    fields.append(amount_field(tr("Total loss"), [outcome.loss for outcome in outcomes]))
    if results.regions is not None:
        losses = [None if outcome.boundary is None else outcome.boundary.loss for outcome in outcomes]
        fields.append(amount_field(tr("Boundary loss"), losses, tr("The total loss on the boundary cases.")))
    return fields


def confusion(results: Results, method: str) -> list[Block]:
    """Rows are actions and columns are true classes, as in the losses."""
    if (tally := results.outcomes[method].tally) is None:
        return []
    title = tr("Decisions of {method} against the truth", method=method)
    return [Text(title, "heading"), Grid(matrix_sheet(title, results.action_loss, tally.confusion, ",d"), "confusion")]


def matrix_sheet(title: str, loss: ActionLoss, cells: Floats | Ints, style: str) -> Sheet:
    order, is_small = _action_order(loss), len(loss.classes) <= FEW_CLASSES
    names = [tr("Truly {name}", name=name) for name in loss.classes] if is_small else loss.classes
    actions = Field(tr("Decision") if is_small else tr("Decision ↓ Truth →"), order, loss.action_titles)
    return Sheet(title, (actions, *(Field(names[at], cells[order, at], style=style) for at in order[: loss.defer])))


def _action_order(loss: ActionLoss) -> Ints:
    """Among many classes, one is found by its name. Deferring stays last."""
    order = np.arange(len(loss.matrix))
    if len(loss.classes) > FEW_CLASSES:
        order[: loss.defer] = order_of(text_field("", loss.classes))
    return order


def confusion_cases(results: Results, method: str, line: int, column: int) -> Ints:
    """The table's rows in one cell of the confusion matrix. Column 0 holds the names, and stands for a whole line."""
    order = _action_order(results.action_loss)
    chosen = results.outcomes[method].answers == order[line]
    return np.sort(results.cases[chosen & (results.truth == order[column - 1]) if column else chosen])


def regions(results: Results, method: str) -> list[Block]:
    if results.regions is None:
        return []
    classes = results.loss.classes
    places = results.regions.astype(np.intp) - BOUNDARY  # the boundary comes first
    counts = np.bincount(places, minlength=len(classes) + 1)
    sheet = Sheet(
        tr("Regions"),
        (
            region_field(tr("Region"), np.arange(len(counts)) + BOUNDARY, classes),
            Field(tr("Cases"), counts, style=",d"),
            share_field(tr("Share"), counts / counts.sum()),
            amount_field(
                tr("Loss of {method}", method=method), np.bincount(places, results.outcomes[method].losses, len(counts))
            ),
        ),
    )
    about = [terms()[name] for name in (tr("Region"), tr("Boundary region"))]
    if results.methods[method].family is not COVERS:
        about.append(tr("{method} does not decide by region.", method=method))
    return [Text(sheet.title, "heading"), Grid(sheet, "regions"), Text(" ".join([cover_sentence(), *about]), "note")]


def cover_sentence() -> str:
    return tr("A cover is a ball around a training row that holds rows of one class only.")


def region_cases(results: Results, line: int) -> Ints:
    """The table's rows in one line of the table of regions."""
    return np.sort(results.cases[results.regions == line + BOUNDARY])


def notices(results: Results) -> list[Block]:
    found = (*results.study.table.notices, *results.study.notices)
    return [Bullets(found) if found else Text(tr("There are no notices."), "note")]
