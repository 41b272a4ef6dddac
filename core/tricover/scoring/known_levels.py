"""Which levels a model knows. Its table may have more, in rows that are unlabelled or outside the sample."""

import numpy as np

from tricover.arrays import Flags, Floats
from tricover.features.dataset import Dataset
from tricover.models.model import Model


def known_levels(dataset: Dataset, model: Model, position: int) -> Flags:
    """Return (levels,) flags for the attribute at `position`: a training row has the level, or its table lists it."""
    level_count = len(dataset.schema.attributes[position].levels)
    if dataset.schema.attributes[position].is_derived:
        return np.ones(level_count, bool)  # the calendar lists the months, weekdays and hours
    is_known = np.isin(np.arange(level_count), dataset.values[model.typical_rows, position])
    for category, table in zip(model.metric.category_indices, model.metric.tables, strict=True):
        if category == position:
            is_known |= table.codes[:level_count] < len(table.distances)
    return is_known


def unknown_levels(dataset: Dataset, model: Model) -> dict[int, Flags]:
    """Return the flags (levels,) of the levels that the model does not know, for each attribute that has any."""
    if len(model.typical_rows) == dataset.table.rows:
        return {}
    flags_by_attribute = {}
    for position, attribute in enumerate(dataset.schema.attributes):
        if attribute.is_number:
            continue
        is_unknown = ~known_levels(dataset, model, position)
        if is_unknown.any():
            flags_by_attribute[position] = is_unknown
    return flags_by_attribute


def mark_unknown_levels(flags_by_attribute: dict[int, Flags], values: Floats) -> None:
    """Change each of the `unknown_levels` in `values` (cases, attributes) into the unseen level."""
    for position, is_unknown in flags_by_attribute.items():
        unseen_level = len(is_unknown)
        rows = np.flatnonzero(values[:, position] < unseen_level)  # which leaves out the blanks too
        levels = values[rows, position].astype(np.intp)
        values[rows[is_unknown[levels]], position] = unseen_level
