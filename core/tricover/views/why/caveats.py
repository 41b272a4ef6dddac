"""What makes a case's figures less certain, or other than those that the reader would work out by hand."""

import numpy as np

from tricover.features.labels import column_label
from tricover.scoring.explain import Explanation
from tricover.text import quoted, tr

MAX_NAMED_BLANKS = 4
MAX_NAMED_UNSEEN_LEVELS = 6


def caveat_sentences(why: Explanation) -> list[str]:
    """Return a sentence for each caveat that applies to the case."""
    sentences = []
    if not why.policy.method.is_baseline:
        sentences += _estimate_caveats(why)
    for name in _attributes_with_unseen_levels(why)[:MAX_NAMED_UNSEEN_LEVELS]:
        sentences.append(tr("The value of “{name}” did not occur in the training data.", name=name))
    return sentences


def _estimate_caveats(why: Explanation) -> list[str]:
    sentences = []
    imputed_attributes = _imputed_attributes(why)
    if imputed_attributes:
        names = quoted(imputed_attributes, MAX_NAMED_BLANKS)
        sentences.append(
            tr(
                "This case has no value for {names}. Typical values were used, so the estimate is less certain.",
                names=names,
            )
        )
    if why.is_estimated:
        sentences.append(tr("A cost formula has no value for this case, so its median in the training data is used."))
    if why.policy.settings.class_shares and why.probabilities is not None:
        sentences.append(tr("The chances are adjusted to the class shares that you expect in use."))
    return sentences


def _imputed_attributes(why: Explanation) -> list[str]:
    """Return the labels of the case's blank attributes that were filled in; see `models.imputation`."""
    is_blank = np.isnan(why.values)
    if why.policy.method.is_self_contained:  # a scorecard has a band for blanks
        return []
    if not is_blank.any():  # `is_imputed` would go through all training rows
        return []
    attributes = why.policy.dataset.schema.attributes
    names = [attributes[index].column for index in np.flatnonzero(is_blank & why.policy.predictor.is_imputed)]
    return [column_label(why.policy.settings, name) for name in dict.fromkeys(names)]


def _attributes_with_unseen_levels(why: Explanation) -> list[str]:
    """Return their labels. An unseen level has an index beyond those of the training levels."""
    names = []
    for attribute, value in zip(why.policy.dataset.schema.attributes, why.values.tolist(), strict=True):
        if not attribute.is_number and value >= len(attribute.levels):
            names.append(column_label(why.policy.settings, attribute))
    return names
