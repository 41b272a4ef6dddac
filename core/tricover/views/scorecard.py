"""The scorecard in a study's results: what the full model gains over it, and its points table."""

from tricover.methods.catalogue.plus import CTK_PLUS, KNN_PLUS
from tricover.methods.catalogue.scorecard import SCORECARD
from tricover.scoring.study_policies import final_policy
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.blocks import Block, Grid, Text
from tricover.views.identity import identity_sentence
from tricover.views.measures import study_measure
from tricover.views.points_table import points_sheet, usage_sentences
from tricover.views.savings import saving_words

MAX_SHOWN_CLASSES = 8


def benchmark_sentences(results: Results) -> list[str]:
    """Return what the full model gains over the scorecard, if the study ran both."""
    full_model = KNN_PLUS.name if results.loss.task == "regress" else CTK_PLUS.name
    if full_model not in results.methods or SCORECARD.name not in results.methods:
        return []
    saving = results.saving(full_model, SCORECARD.name)
    measure = study_measure(results)
    if saving.mean >= 0:
        amounts = saving_words(results, full_model, SCORECARD.name)
        advantage = measure.advantage(amounts["saving"], tr("the scorecard"))
        sentence = tr("The full model {advantage} (95% interval: {low} to {high}).", advantage=advantage, **amounts)
    else:
        amounts = saving_words(results, SCORECARD.name, full_model)
        advantage = measure.advantage(amounts["saving"], tr("the full model"))
        sentence = tr("The scorecard {advantage} (95% interval: {low} to {high}).", advantage=advantage, **amounts)
    if saving.low <= 0 <= saving.high:
        return [sentence, tr("That difference may be due to chance.")]
    return [sentence]


def scorecard_blocks(results: Results) -> list[Block]:
    """Return the points table of the scorecard that was fitted on all rows, if the study ran one."""
    if SCORECARD.name not in results.methods:
        return []
    if len(results.loss.classes) > MAX_SHOWN_CLASSES:
        return [
            Text(tr("The points table has a column for each class, so it is too wide to show. Export the scorecard."))
        ]
    policy = final_policy(results, SCORECARD.name)
    return [
        Text(" ".join(usage_sentences(policy))),
        Grid(points_sheet(policy), "points"),
        Text(identity_sentence(policy), "note"),
    ]
