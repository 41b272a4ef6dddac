"""A scored file in words."""

import numpy as np

from tricover.scoring.batch import Batch
from tricover.text import tr
from tricover.views.amounts import amount, with_unit
from tricover.views.names import label_of

ACTIONS_NAMED = 6


def batch_sentences(batch: Batch) -> list[str]:
    loss, answers, method = batch.loss, batch.decisions.answers, batch.policy.method
    name = label_of(method)
    if len(answers) == 1:
        if not loss.actions:
            return [
                tr("{method} predicts {value}.", method=name, value=with_unit(amount(float(answers[0])), loss.unit))
            ]
        if answers[0] == loss.defer:
            return [tr("{method} defers this case to a person.", method=name)]
        return [tr("{method} decides “{action}”.", method=name, action=loss.action_titles[answers[0]])]
    said = [tr("Cases decided by {method}: {count:,}.", method=name, count=len(answers))]
    if 0 < loss.defer <= ACTIONS_NAMED:
        counts = zip(loss.action_titles[: loss.defer], np.bincount(answers, minlength=loss.defer), strict=False)
        said += [tr("“{action}”: {count:,}.", action=title, count=count) for title, count in counts]
    if len(batch.queue):
        said.append(tr("Deferred to a person: {count:,}.", count=len(batch.queue)))
    if batch.notice_of_row:
        said.append(tr("Rows with a notice: {count:,}.", count=len(batch.notice_of_row)))
    return said
