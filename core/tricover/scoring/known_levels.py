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


def mark_unknown_levels(dataset: Dataset, model: Model, values: Floats) -> None:
    """Change each level in `values` (cases, attributes) that the model does not know into the unseen level."""
    if len(model.typical_rows) == dataset.table.rows:
        return
    for position, attribute in enumerate(dataset.schema.attributes):
        if not attribute.is_number:
            unknown_levels = np.flatnonzero(~known_levels(dataset, model, position))
            values[np.isin(values[:, position], unknown_levels), position] = len(attribute.levels)
