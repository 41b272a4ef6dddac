"""A study's conclusion in words."""

import numpy as np

from tricover.studies.intervals import Interval
from tricover.studies.results import BASELINE, Results
from tricover.text import tr
from tricover.views.blocks import Block, Text
from tricover.views.content import amount, interval_amounts


def verdict(results: Results) -> list[Block]:
    savings = {method: results.saving(method) for method in results.outcomes}
    return [Text(_headline(results, savings), "lead"), Text(" ".join(_grounds(results, savings) + _rivals(results)))]


def loss_per_case(results: Results, method: str) -> float:
    return results.outcomes[method].loss / len(results.cases)


def _headline(results: Results, savings: dict[str, Interval]) -> str:
    method = results.recommended
    saving, loss, fit = savings[method], amount(loss_per_case(results, method)), results.outcomes[method].fit
    figures = interval_amounts(saving.mean, saving.low, saving.high)
    if saving.low > 0 and fit is not None:
        return tr(
            "Use {method}. It is off by {mae} on average, and its mean squared error is {saving} lower than the "
            "training mean's (95% interval: {low} to {high}).",
            method=method,
            mae=amount(fit.mae),
            **figures,
        )
    if saving.low > 0:
        return tr(
            "Use {method}. It loses {loss} per case, which saves {saving} against the best constant action "
            "(95% interval: {low} to {high}).",
            method=method,
            loss=loss,
            **figures,
        )
    if len(savings) == 1:
        return tr("Only the baseline was run. Add a method to compare with it.")
    if any(other.low > 0 for other in savings.values()):
        return tr("{method} is recommended, but it does not clearly beat the baseline.", method=method)
    if fit is not None:
        return tr("No method clearly beats the training mean.")
    if any(other.mean > 0 for other in savings.values()):
        return tr("No method clearly beats the best constant action.")
    return tr("No method beats the best constant action.")


def _grounds(results: Results, savings: dict[str, Interval]) -> list[str]:
    method, baseline = results.recommended, loss_per_case(results, BASELINE)
    saving, tally, said = savings[method], results.outcomes[method].tally, [_baseline(results, baseline)]
    if saving.low > 0 and 0 < saving.mean <= baseline:
        said.append(tr("{method} loses {share:.1%} less.", method=method, share=saving.mean / baseline))
    elif saving.low <= 0 and method != BASELINE:
        said.append(
            tr(
                "{method} loses {loss} per case, a saving of {saving} (95% interval: {low} to {high}).",
                method=method,
                loss=amount(loss_per_case(results, method)),
                **interval_amounts(saving.mean, saving.low, saving.high),
            )
        )
    if tally is not None and tally.deferred and method != BASELINE:
        said.append(tr("It defers {share:.1%} of the cases to a person.", share=tally.share_deferred))
    return said


def _baseline(results: Results, baseline: float) -> str:
    if not results.loss.actions:
        return tr("Always predicting the training mean has a mean squared error of {loss}.", loss=amount(baseline))
    counts = np.bincount(results.outcomes[BASELINE].answers.astype(np.intp))
    if np.count_nonzero(counts) > 1:
        return tr("The best constant action differs between folds, and loses {loss} per case.", loss=amount(baseline))
    if (action := int(counts.argmax())) == results.loss.defer:
        return tr(
            "The best constant action is to defer every case, which loses {loss} per case.", loss=amount(baseline)
        )
    return tr(
        "The best constant action is to decide “{action}” every time, which loses {loss} per case.",
        action=results.loss.actions[action],
        loss=amount(baseline),
    )


def _rivals(results: Results) -> list[str]:
    method = results.recommended
    others = [other for other in results.outcomes if other not in (method, BASELINE)]
    alike = [other for other in others if not results.saving(method, other).is_clear]
    if not alike:
        return [tr("{method} is clearly better than every other method that was run.", method=method)] if others else []
    said = [tr("On these data {method} cannot be told apart from {others}.", method=method, others=", ".join(alike))]
    if any(results.outcomes[other].loss < results.outcomes[method].loss for other in alike):
        said.append(tr("A slightly lower loss may be luck, so it does not change the recommendation."))
    return said
