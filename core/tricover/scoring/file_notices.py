"""Notices on a scored file as a whole. The commands print them, and the Python interface warns of them."""

import numpy as np

from tricover.features.kinds.date import DateEncoder
from tricover.reading.conform import Conformed
from tricover.scoring.cases import Cases
from tricover.scoring.policy import Policy
from tricover.text import tr


def find_file_notices(policy: Policy, conformed: Conformed, cases: Cases) -> tuple[str, ...]:
    """Return what was guessed, skipped or missed while the cases were read and encoded."""
    notices = [
        *conformed.source.notices,
        *conformed.notices,
        *_unreadable_date_notices(policy, conformed, cases),
        *_group_notices(policy, conformed),
    ]
    return tuple(dict.fromkeys(notices))


def _unreadable_date_notices(policy: Policy, conformed: Conformed, cases: Cases) -> list[str]:
    """Name each column of dates in which no cell is one. The reader has already named the unreadable numbers."""
    notices = []
    for encoder, span in policy.dataset.schema.encoder_spans():
        name = encoder.column
        if not isinstance(encoder, DateEncoder) or name not in conformed.columns or name in policy.unread_columns:
            continue
        if np.isnan(cases.values[:, span]).all() and not conformed.columns[name].missing.all():
            notices.append(
                tr("“{name}” holds no date that can be read, so it counts as missing. Use 2024-01-31.", name=name)
            )
    return notices


def _group_notices(policy: Policy, conformed: Conformed) -> list[str]:
    name = policy.group_column
    if name is None or name in conformed.columns:
        return []
    return [tr("There is no column “{name}”, so every case is decided as one with a new “{name}”.", name=name)]
