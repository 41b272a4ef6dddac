"""Notices on a scored file as a whole. The commands print them, and the Python interface warns of them."""

import numpy as np

from tricover.arrays import flagged_columns
from tricover.features.kinds.date import DateEncoder
from tricover.reading.conform import Conformed
from tricover.scoring.cases import Cases
from tricover.scoring.policy import Policy
from tricover.text import quoted, tr

N_LEVELS_SHOWN = 3


def find_file_notices(policy: Policy, conformed: Conformed, cases: Cases) -> tuple[str, ...]:
    """Return what was guessed, skipped or missed while the cases were read and encoded."""
    notices = [
        *conformed.source.notices,
        *conformed.notices,
        *_unreadable_date_notices(policy, conformed, cases),
        *_unknown_category_notices(policy, cases),
        *_group_notices(policy, conformed),
    ]
    return tuple(dict.fromkeys(notices))


def _unreadable_date_notices(policy: Policy, conformed: Conformed, cases: Cases) -> list[str]:
    """Name each column of dates in which no cell is one. The reader has already named the unreadable numbers."""
    if not np.isnan(cases.values).any():
        return []
    notices = []
    for encoder, span in policy.dataset.schema.encoder_spans():
        name = encoder.column
        if not isinstance(encoder, DateEncoder) or name not in conformed.columns or name in policy.unread_columns:
            continue
        if np.isnan(cases.values[:, span]).all() and not conformed.columns[name].missing.all():
            notices.append(
                tr(
                    "“{name}” holds no readable date, so it counts as missing. Write dates like 2024-01-31.",
                    name=name,
                )
            )
    return notices


def _unknown_category_notices(policy: Policy, cases: Cases) -> list[str]:
    """Name each category in which no cell is a level of the training rows, as when codes come in place of labels."""
    notices = []
    schema = policy.dataset.schema
    for index in flagged_columns(cases.values >= schema.level_counts):  # those with some unseen level
        attribute = schema.attributes[index]
        if attribute.is_derived or index == policy.model.group_attribute:
            continue
        levels = cases.values[:, index]
        lowest_level = np.fmin.reduce(levels, initial=np.nan)  # NaN if every cell is blank
        are_new_levels_usual = policy.model.new_level_rate(index) > 0
        if lowest_level >= len(attribute.levels) and not are_new_levels_usual:
            notices.append(
                tr(
                    "None of the values of “{name}” occurs in the training data, which has values such as {levels}.",
                    name=attribute.name,
                    levels=quoted(attribute.levels[:N_LEVELS_SHOWN]),
                )
            )
    return notices


def _group_notices(policy: Policy, conformed: Conformed) -> list[str]:
    name = policy.group_column
    if name is None or name in conformed.columns:
        return []
    return [tr("The file has no column “{name}”, so every case is decided as if its “{name}” were new.", name=name)]
