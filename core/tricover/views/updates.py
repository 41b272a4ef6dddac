"""Whether to switch from the previous model to an updated one, in words and figures."""

from tricover.studies.previous_model import TrialResults, trial_results
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.amounts import interval_amounts
from tricover.views.blocks import Block, Grid, Text
from tricover.views.content import Sheet, amount_field, text_field
from tricover.views.measures import study_measure
from tricover.views.names import method_label


def should_switch(results: Results, trial: TrialResults) -> bool:
    """Return whether the recommended method is clearly better than the previous model."""
    return trial.saving(results.recommended).low > 0


def switch_sentence(results: Results) -> str:
    """Return the advice on switching, or "" if the study was not compared with a previous model."""
    trial = trial_results(results)
    if trial is None:
        return ""
    measure = study_measure(results)
    saving = measure.saving(trial.saving(results.recommended), float(trial.previous_losses.mean()))
    amounts = interval_amounts(saving.mean, saving.low, saving.high, measure.unit)
    placeholders = {"cases": len(trial.rows), "low": amounts["low"], "high": amounts["high"]}
    if should_switch(results, trial):
        return tr(
            "Switch to the updated model: on {cases:,} new cases that neither model learned from, it {advantage} "
            "(95% interval: {low} to {high}).",
            advantage=measure.advantage(amounts["saving"], tr("the previous model")),
            **placeholders,
        )
    if saving.high < 0:
        return tr(
            "Keep the previous model: on {cases:,} new cases that neither model learned from, the updated one does "
            "worse (its saving is {saving}; 95% interval: {low} to {high}).",
            saving=amounts["saving"],
            **placeholders,
        )
    return tr(
        "There is no clear reason to switch yet: on {cases:,} new cases that neither model learned from, the updated "
        "model does not differ significantly from the previous one (its saving is {saving}; "
        "95% interval: {low} to {high}).",
        saving=amounts["saving"],
        **placeholders,
    )


def trial_assumptions(results: Results) -> list[str]:
    """Return the entries for the list of assumptions."""
    trial = trial_results(results)
    if trial is None:
        return []
    return [
        tr(
            "The comparison with the previous model, {id}, rests on the new cases that have an outcome. It holds if "
            "the coming cases are like them.",
            id=trial.previous_id,
        )
    ]


def trial_blocks(results: Results) -> list[Block]:
    """Return a table of the two models' results on the new cases, or nothing if there was no comparison."""
    trial = trial_results(results)
    if trial is None:
        return []
    measure = study_measure(results)
    updated = trial.decisions[results.recommended]
    names = [
        tr("Previous model: {id}", id=trial.previous_id),
        tr("Updated model: {method}", method=method_label(results, results.recommended)),
    ]
    figures = [float(measure.shown(losses.mean())) for losses in (trial.previous_losses, updated.losses)]
    fields = (text_field(tr("Model"), names), amount_field(measure.heading, figures))

    title = tr("The previous and the updated model")
    sentences = [tr("Both decided the same {cases:,} new cases.", cases=len(trial.rows)), measure.direction]
    if results.loss.task == "classify":
        changed_share = float((updated.answers != trial.previous_answers).mean())
        sentences.append(tr("They take different actions in {share:.1%} of them.", share=changed_share))
    return [Text(title, "heading"), Grid(Sheet(title, fields)), Text(" ".join(sentences), "note")]
