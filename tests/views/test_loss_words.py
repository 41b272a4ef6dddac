"""The cut-offs that are printed are those that real cases meet, in the window as in the report."""

import re

import numpy as np
import pytest

from tests.samples import credit_frame
from tricover.conversions import table_of
from tricover.decision.actions import ActionLoss
from tricover.scoring.study_policies import final_policy
from tricover.settings.study import Losses, Settings
from tricover.studies.results import Results
from tricover.studies.running import run_study
from tricover.views.blocks import Grid
from tricover.views.cut_off_words import cut_off_sentences
from tricover.views.decision_rule import decision_rule_blocks
from tricover.views.losses import flat_loss_sentence, loss_sentence
from tricover_gui.view_models.loss_preview import preview_of

CLASSES = ("good", "bad")


def results_of(frame, losses, **options):
    settings = Settings(target="class", methods=("knn-cost",), k=41, folds=3, losses=losses, defer_far=False, **options)
    settings = settings.changed(display_names={"defer": "Review"})
    return Results(run_study(table_of(frame, settings.reading), settings), settings)


def window_lines(results, before_the_run=False):
    shown_results = None if before_the_run else results
    return preview_of(results.study.table, results.settings, results.loss.classes, shown_results, None).meaning.lines


def test_a_budget_narrows_the_printed_band_to_the_cases_reviewed():
    losses = Losses(classes=CLASSES, matrix=((0, 20), (4, 0)), defer=(0.2, 0.2))
    results = results_of(credit_frame(900), losses, review_budget=0.2)
    risks = results.probabilities("knn-cost")[results.outcomes["knn-cost"].answers == 2, 1]
    band = re.search(r"“Review” from ([\d.]+)% to ([\d.]+)%", window_lines(results)[0])
    assert np.allclose([float(band[1]), float(band[2])], [100 * risks.min(), 100 * risks.max()], atol=8)
    assert "only after the study has run" in window_lines(results, before_the_run=True)[0]


@pytest.mark.parametrize("review_budget", [1, 0.1])
def test_the_window_quotes_the_real_cases_of_the_report(review_budget):
    losses = Losses(classes=CLASSES, matrix=((0, "age"), (10, 0)), defer=(4, 4))
    results = results_of(credit_frame(400), losses, review_budget=review_budget)
    blocks = decision_rule_blocks(results, final_policy(results), shown_names={"age"})
    (sheet,) = [block.sheet for block in blocks if isinstance(block, Grid)]
    age, *actions = sheet.fields
    lines = window_lines(results, before_the_run=review_budget == 1)[1:4]
    assert sheet.rows == 3
    for row, line in enumerate(lines):
        ranges = [f"“{action.name}” {action.shown(row)}" for action in actions if action.shown(row) != "never"]
        assert line == f"• With age = {age.shown(row)}: {', '.join(ranges)}."


def test_a_limited_action_among_many_classes_is_named_with_its_price():
    frame = credit_frame(400)
    frame.loc[frame["age"] > 55, "class"] = "old"
    losses = Losses(classes=(*CLASSES, "old"), matrix=((0, 9, 9), (9, 0, 9), (9, 9, 0)), defer=(1, 1, 1))
    lines = window_lines(results_of(frame, losses, review_budget=0.05, unit="€"))
    assert re.fullmatch(r"A case gets “Review” only if that is expected to save over €[\d.]+\.", lines[-1])


@pytest.mark.parametrize(("miss", "cut_off"), [(10, "9%"), (1, "50%"), (70, "1.41%"), (9999, "0.01%")])
def test_a_cut_off_is_a_percentage(miss, cut_off):
    loss = ActionLoss(("no", "yes"), ("no", "yes"), np.array([[[0, miss], [1, 0]]], float))
    assert cut_off_sentences(loss, loss.probability_ranges()) == [
        f"Choose “yes” when its chance is above {cut_off}.",
        "Otherwise choose “no”.",
    ]


def test_the_ends_of_a_narrow_band_do_not_read_alike():
    cells = np.array([[[0, 1], [1, 0], [0.498, 0.498]]])
    loss = ActionLoss(CLASSES, (*CLASSES, "defer"), cells, can_defer=True)
    assert "from 49.8% to 50.2%" in cut_off_sentences(loss, loss.probability_ranges())[1]


def test_a_review_reads_as_it_was_typed_whatever_the_reviewers_errors():
    cells = np.array([[[0, miss], [0.7, 0], [0.1, 0.1]] for miss in (3.3, 7.9, 100.1)])
    loss = ActionLoss(CLASSES, (*CLASSES, "defer"), cells, can_defer=True).with_reviewer_error(0.3)
    assert flat_loss_sentence(loss, 2, None) == "A review costs 0.1, whatever the outcome."
    assert loss_sentence(loss, 2, 0).endswith("turns out to be “good”. With the reviewers' errors, it costs 0.31.")
    assert loss_sentence(loss, 2, 1).startswith("A review costs 0.1 if")
