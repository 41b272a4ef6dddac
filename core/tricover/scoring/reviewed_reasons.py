"""The reasons of cases on which a reviewer took another action than the model. They speak for the reviewer's."""

import numpy as np

from tricover.arrays import Flags, Ints
from tricover.decision.actions import as_action_loss
from tricover.scoring.batch import Batch
from tricover.scoring.contrast import two_class_contrast
from tricover.scoring.reason_words import value_texts
from tricover.scoring.reasons import NO_REASON, Reasons
from tricover.scoring.sentences import Sentences
from tricover.text import tr


def reasons_after_reviews(batch: Batch) -> Sentences:
    """Return `Batch.reason_texts`, but where a reviewer decided, say so and drop the values that point elsewhere."""
    reasons = batch.decisions.reasons
    if not batch.reviews or reasons is None or reasons.causes is None:  # TriCover 4.0's reasons point either way
        return batch.reason_texts
    rows = np.flatnonzero(batch.final_actions != batch.decisions.answers)
    actions = batch.reviewer_actions[rows]
    codes = batch.reason_texts.codes.copy()
    texts = list(batch.reason_texts.texts)

    codes[rows] = NO_REASON
    codes[rows, 0] = len(texts) + actions
    texts += [tr("A reviewer chose “{action}”.", action=title) for title in batch.loss.action_titles]

    if len(rows) and len(batch.loss.classes) == 2:  # With more, a value's sentence names the model's own action.
        supported_rows = rows[_values_speak_for(actions, reasons.take(rows), batch, rows)]
        values = value_texts(batch.decisions.take(supported_rows), batch.cases.take(supported_rows), batch.policy)
        value_codes = values.codes[:, :-1]
        codes[supported_rows, 1:] = np.where(value_codes == NO_REASON, NO_REASON, len(texts) + value_codes)
        texts += values.texts
    return Sentences(codes, texts)


def _values_speak_for(actions: Ints, reasons: Reasons, batch: Batch, rows: Ints) -> Flags:
    """Return whether the values that are named for each of the `rows` (some,) support its reviewer's action too."""
    loss = as_action_loss(batch.loss).for_cases(rows)
    costly_class = batch.policy.average_rule.action_loss.costly_class
    contrast = two_class_contrast(reasons.effects, actions, loss, costly_class, favourable_action=None)
    return np.asarray(contrast.support[:, 0] > 0)  # All of a case's named values point the same way.
