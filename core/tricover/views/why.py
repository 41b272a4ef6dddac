"""One decision's reasons, in words for a reader who has never heard of nearest neighbours."""

import numpy as np

from tricover.arrays import Floats
from tricover.decision.actions import ActionLoss
from tricover.methods.catalogue.covers import COVERS
from tricover.methods.covers import BOUNDARY
from tricover.scoring.batch import Batch
from tricover.scoring.explain import Explanation, explain_held_out, explain_scored
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.blocks import Block, Grid, Text
from tricover.views.content import Sheet, amount, amount_field, share_field, text_field
from tricover.views.summary import cover_sentence
from tricover.views.supporting_rows import nearest_covers, support_blocks


def why_held_out(results: Results, method: str, row: int) -> list[Block]:
    if (why := explain_held_out(results, method, row)) is None:
        return [Text(tr("Row {row:,} was never held out, so it has no decision.", row=row + 1))]
    return _blocks(why, tr("Row {row:,}", row=row + 1), float(results.study.dataset.truth[row]), "")


def why_scored(batch: Batch, row: int) -> list[Block]:
    why = explain_scored(batch, row)
    name = tr("New row {row:,}", row=row + 1)
    return _blocks(why, name, np.nan if batch.truth is None else batch.truth[row], batch.notice_of_row.get(row, ""))


def _blocks(why: Explanation, name: str, truth: float, notice: str) -> list[Block]:
    loss, by_covers = why.loss, why.policy.method.family is COVERS
    blocks: list[Block] = [Text(_decision(why, name), "lead")]
    blocks += [Text(text, "note") for text in (_outcome(why, truth), notice) if text]
    blocks.append(Text(f"{_region(why)} {why.grounds.sentence}" if by_covers else why.grounds.sentence))
    if isinstance(loss, ActionLoss) and why.probabilities is not None:
        expected = loss.expected(why.probabilities[None])[0]
        blocks += [Text(_weighing(why, loss, why.probabilities, expected))]
        blocks += _expected_losses(why, loss, why.probabilities, expected)
    for place, support in enumerate(why.grounds.used):
        blocks += support_blocks(why, support, place)
    if by_covers:
        return [*blocks, *nearest_covers(why), Text(cover_sentence(), "note")]
    if why.region is not None:
        aside = tr("{method} does not decide by region.", method=why.policy.method_name)
        blocks += [Text(tr("Region"), "heading"), Text(f"{_region(why)} {aside}", "note")]
    return blocks


def _decision(why: Explanation, name: str) -> str:
    if not (loss := why.loss).actions:
        return tr("{case}: predict {value}.", case=name, value=amount(why.answer, 5))
    if why.answer == loss.defer:
        return tr("{case}: defer to a person.", case=name)
    return tr("{case}: decide “{action}”.", case=name, action=loss.actions[int(why.answer)])


def _outcome(why: Explanation, truth: float) -> str:
    if np.isnan(truth):
        return ""
    if not (loss := why.loss).actions:
        return tr(
            "The truth is {truth:,.10g}, so it is off by {error}.", truth=truth, error=amount(abs(why.answer - truth))
        )
    cost = loss.incurred(np.array([int(why.answer)]), np.array([truth]))[0]
    return tr("The truth is “{truth}”, so this costs {cost:,.12g}.", truth=loss.classes[int(truth)], cost=cost)


def _region(why: Explanation) -> str:
    assert why.region is not None and why.covers is not None and why.covers.radii is not None
    if why.region != BOUNDARY:
        return tr("The case lies inside covers of “{name}” only.", name=why.loss.classes[why.region])
    if np.count_nonzero(why.covers.distances <= why.covers.radii) > 1:
        return tr("The case lies inside covers of several classes, so it is in the boundary region.")
    return tr("The case lies in no cover, so it is in the boundary region.")


def _weighing(why: Explanation, loss: ActionLoss, probabilities: Floats, expected: Floats) -> str:
    answer, likeliest = int(why.answer), int(probabilities.argmax())
    if answer == loss.defer:
        return tr("Deferring costs less than the risk of any decision.")
    if loss.can_defer and expected[loss.defer] < expected[answer] * (1 - 1e-9):
        return tr("It would be deferred, but the review budget goes to cases that gain more.")
    if probabilities[likeliest] > probabilities[answer]:
        return tr(
            "“{likely}” is more likely, but deciding “{action}” is expected to cost less.",
            likely=loss.classes[likeliest],
            action=loss.actions[answer],
        )
    return tr("No other action is expected to cost less.")


def _expected_losses(why: Explanation, loss: ActionLoss, probabilities: Floats, expected: Floats) -> list[Block]:
    order = np.lexsort((np.arange(len(expected)) != why.answer, expected))
    fields = (
        text_field(tr("Action"), loss.action_titles),
        share_field(
            tr("Probability"), np.append(probabilities, np.nan)[: len(expected)], tr("That this class is the truth.")
        ),
        amount_field(
            tr("Expected loss"), expected, tr("An action's losses, averaged by the probability of each class.")
        ),
    )
    sheet = Sheet(tr("Expected loss"), fields).take(order)
    return [Grid(sheet, "actions", marked=int(np.argmax(order == why.answer)))]
