"""One decision's reasons, in words for a reader who has never heard of nearest neighbours."""

import numpy as np

from tricover.arrays import Floats
from tricover.decision.loss import Loss
from tricover.methods.covers import BOUNDARY
from tricover.methods.evidence import FAMILIES
from tricover.scoring.batch import Batch
from tricover.scoring.explain import Explanation, explain, explain_held_out
from tricover.settings.study import Method
from tricover.study.results import Results
from tricover.text import tr
from tricover.views.blocks import Block, Grid, Text
from tricover.views.content import Sheet, amount, amount_field, share_field, text_field
from tricover.views.summary import action_names, cover_sentence
from tricover.views.supporting_rows import nearest_covers, support_blocks


def why_held_out(results: Results, method: Method, row: int) -> list[Block]:
    if (why := explain_held_out(results, method, row)) is None:
        return [Text(tr("Row {row:,} was never held out, so it has no decision.", row=row + 1))]
    return _blocks(why, tr("Row {row:,}", row=row + 1), float(results.study.dataset.truth[row]), "")


def why_scored(batch: Batch, row: int) -> list[Block]:
    why = explain(batch.policy, batch.values[row])
    name = tr("New row {row:,}", row=row + 1)
    return _blocks(why, name, np.nan if batch.truth is None else batch.truth[row], batch.notice_of_row.get(row, ""))


def _blocks(why: Explanation, name: str, truth: float, notice: str) -> list[Block]:
    loss, by_covers = why.policy.loss, FAMILIES.get(why.policy.method) == "covers"
    blocks: list[Block] = [Text(_decision(why, name), "lead")]
    blocks += [Text(text, "note") for text in (_outcome(why, truth), notice) if text]
    if loss is None:
        blocks.append(Text(_mean_reason(why)))
    else:
        said = [_region(why, loss), _cover_reason(why)] if by_covers else [_vote_reason(why, loss)]
        blocks.append(Text(" ".join(filter(None, [*said, _weighing(why, loss)]))))
        if why.probabilities is not None and why.expected_losses is not None:
            blocks += _expected_losses(why, loss, why.probabilities, why.expected_losses)
    for place, support in enumerate(why.used):
        blocks += support_blocks(why, support, place)
    if by_covers:
        return [*blocks, *nearest_covers(why), Text(cover_sentence(), "note")]
    if loss is not None and why.region is not None:
        aside = tr("{method} does not decide by region.", method=why.policy.method)
        blocks += [Text(tr("Region"), "heading"), Text(f"{_region(why, loss)} {aside}", "note")]
    return blocks


def _decision(why: Explanation, name: str) -> str:
    if (loss := why.policy.loss) is None:
        return tr("{case}: predict {value}.", case=name, value=amount(why.answer, 5))
    if why.answer == loss.defer:
        return tr("{case}: defer to a person.", case=name)
    return tr("{case}: decide “{action}”.", case=name, action=loss.classes[int(why.answer)])


def _outcome(why: Explanation, truth: float) -> str:
    if np.isnan(truth):
        return ""
    if (loss := why.policy.loss) is None:
        return tr(
            "The truth is {truth:,.10g}, so it is off by {error}.", truth=truth, error=amount(abs(why.answer - truth))
        )
    cost = loss.matrix[int(why.answer), int(truth)]
    return tr("The truth is “{truth}”, so this costs {cost:,.12g}.", truth=loss.classes[int(truth)], cost=cost)


def _mean_reason(why: Explanation) -> str:
    if not why.used:
        return tr("This is the mean of all training rows.")
    count = len(why.used[0].rows)
    if why.policy.method == "knn":
        return tr("This is the mean of the most similar training rows (K = {count}).", count=count)
    return tr("This is the mean of the most similar training rows (K = {count}). Nearer rows count more.", count=count)


def _vote_reason(why: Explanation, loss: Loss) -> str:
    method = why.policy.method
    if not why.used:
        return tr("The case itself is not looked at. The probabilities are the classes' shares of the training rows.")
    if method == "ctk-plus":
        return tr(
            "Similar training rows were found in {count} ways, shown below. Together they give the probabilities.",
            count=len(why.used),
        )
    voters = why.used[0]
    if method == "knn-cost":
        return tr(
            "The most similar training rows vote (K = {count}). Their shares are the probabilities.",
            count=len(voters.rows),
        )
    votes = np.bincount(why.policy.dataset.labels[voters.rows], voters.weights, len(loss.classes))
    won = votes[int(why.answer)]
    said = [
        tr(
            "The most similar training rows vote (K = {count}), and “{name}” gets {share:.0%}.",
            count=len(voters.rows),
            name=loss.classes[int(why.answer)],
            share=won,
        )
    ]
    if method == "knn-weighted":
        said.append(tr("Nearer rows count more."))
    if np.isclose(votes, won).sum() > 1:
        said.append(tr("The vote is tied, so the nearest row settles it."))
    return " ".join(said)


def _region(why: Explanation, loss: Loss) -> str:
    assert why.region is not None and why.covers is not None and why.covers.radii is not None
    if why.region != BOUNDARY:
        return tr("The case lies inside covers of “{name}” only.", name=loss.classes[why.region])
    if np.count_nonzero(why.covers.distances <= why.covers.radii) > 1:
        return tr("The case lies inside covers of several classes, so it is in the boundary region.")
    return tr("The case lies in no cover, so it is in the boundary region.")


def _cover_reason(why: Explanation) -> str:
    method, loss = why.policy.method, why.policy.loss
    if why.region != BOUNDARY:
        return tr("So it takes that class.")
    if method == "ctk":
        return tr(
            "The nearest covers vote (K = {count}). Their shares are the probabilities.", count=len(why.used[0].rows)
        )
    if method == "ncp":
        return tr("It takes the class of the cover with the nearest centre.")
    if method == "gp":
        return tr("It takes the class of the cover that pulls hardest: large and near.")
    if loss is not None and why.answer == loss.defer:
        return tr("This method defers every boundary case.")
    nearest = tr("It takes the class of the cover with the nearest surface.")
    return f"{_over_budget()} {nearest}" if method == "covers-defer" else nearest


def _over_budget() -> str:
    return tr("It would be deferred, but the review budget goes to cases that gain more.")


def _weighing(why: Explanation, loss: Loss) -> str:
    if why.probabilities is None or why.expected_losses is None:
        return tr("The losses are not weighed.")
    answer, likeliest = int(why.answer), int(why.probabilities.argmax())
    if answer == loss.defer:
        return tr("Deferring costs less than the risk of any decision.")
    if loss.can_defer and why.expected_losses[loss.defer] < why.expected_losses[answer] - loss.tolerance:
        return _over_budget()
    if why.probabilities[likeliest] > why.probabilities[answer]:
        return tr(
            "“{likely}” is more likely, but deciding “{action}” is expected to cost less.",
            likely=loss.classes[likeliest],
            action=loss.classes[answer],
        )
    return tr("No other action is expected to cost less.")


def _expected_losses(why: Explanation, loss: Loss, probabilities: Floats, expected: Floats) -> list[Block]:
    order = np.lexsort((np.arange(len(expected)) != why.answer, expected))
    fields = (
        text_field(tr("Action"), action_names(loss.classes)[: len(expected)]),
        share_field(
            tr("Probability"), np.append(probabilities, np.nan)[: len(expected)], tr("That this class is the truth.")
        ),
        amount_field(
            tr("Expected loss"), expected, tr("An action's losses, averaged by the probability of each class.")
        ),
    )
    sheet = Sheet(tr("Expected loss"), fields).take(order)
    return [Grid(sheet, "actions", marked=int(np.argmax(order == why.answer)))]
