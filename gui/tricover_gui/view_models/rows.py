"""The rows as they were read, and the summary that heads each of their columns."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.features.encoder import all_encoders
from tricover.settings.study import Settings
from tricover.studies.profile import Profile
from tricover.table.orders import suggested_order
from tricover.table.table import Column
from tricover.text import tr
from tricover.views.charts.histogram import bulk_bin_edges
from tricover.views.columns import column_field
from tricover.views.content import Field, Sheet
from tricover_gui.view_models.attribute_list import kind_of, role_names
from tricover_gui.view_models.outline import Outline

# A header is summarised while it is painted, so it looks at a sample of the rows.
MAX_SAMPLED_ROWS = 10_000
MAX_THUMBNAIL_BARS = 30

PRECISION_ROWS = 200  # These first rows settle how many decimals a column is padded to.
MAX_PADDED_DECIMALS = 4
MAX_PADDED_VALUE = 1e11  # With its decimals, a larger value would have more digits than a float holds.


@dataclass(frozen=True, eq=False)
class ColumnHeading:
    """What a column's header shows below its name."""

    role: str
    kind: str
    is_target: bool
    is_used: bool  # It is the target or a predictor.
    counts: Floats | None  # (bars,) a small histogram, or None for dates and texts


class _PaddedField(Field):
    """Numbers that all show the same decimals, so that 12.5 lines up with 12.25. None of them is rounded."""

    @cached_property
    def _decimals(self) -> int:
        values = self.values[:PRECISION_ROWS]
        values = values[np.abs(values) < MAX_PADDED_VALUE]
        for decimals in range(MAX_PADDED_DECIMALS + 1):
            if (values.round(decimals) == values).all():
                return decimals
        return 0

    def shown(self, row: int) -> str:
        value = float(self.values[row])
        if abs(value) < MAX_PADDED_VALUE and round(value, self._decimals) == value:
            return f"{value:z.{self._decimals}f}"
        return super().shown(row)


def rows_sheet(columns: Sequence[Column]) -> Sheet:
    """Return these columns of the user's table as a sheet."""
    fields = []
    for column in columns:
        field = column_field(column)
        if field.texts is None:
            field = _PaddedField(field.name, field.values, style=field.style)
        fields.append(field)
    return Sheet(tr("Table"), tuple(fields))


def column_heading(column: Column, settings: Settings, outline: Outline, profile: Profile | None) -> ColumnHeading:
    """Return the summary of a column under these settings."""
    role = outline.roles[column.name]
    kind = kind_of(column, settings.column(column.name), outline, profile)
    has_histogram = kind in ("number", "category")
    return ColumnHeading(
        role=role_names()[role],
        kind=all_encoders()[kind].title(),
        is_target=role == "target",
        is_used=role in ("target", "attribute"),
        counts=_thumbnail_counts(column, settings.column(column.name).levels) if has_histogram else None,
    )


def _thumbnail_counts(column: Column, stated_order: Sequence[str]) -> Floats | None:
    values = column.values
    if len(values) > MAX_SAMPLED_ROWS:
        values = values[np.random.default_rng(0).integers(len(values), size=MAX_SAMPLED_ROWS)]
    if column.kind == "number":
        return _bin_counts(values.astype(float))
    return _level_counts(column, values.astype(np.intp), stated_order)


def _bin_counts(values: Floats) -> Floats | None:
    known_values = values[~np.isnan(values)]
    if len(known_values) == 0:
        return None
    counts, _ = np.histogram(known_values, bulk_bin_edges(known_values))
    return counts.astype(float)


def _level_counts(column: Column, codes: Ints, stated_order: Sequence[str]) -> Floats:
    """Count the `codes` (rows,) of each level, in the levels' order. Of very many, return the largest counts."""
    known_codes = codes[codes >= 0]
    level_counts = np.bincount(known_codes, minlength=len(column.levels)).astype(float)
    if len(level_counts) > MAX_THUMBNAIL_BARS:
        return np.sort(level_counts)[::-1][:MAX_THUMBNAIL_BARS]
    order = stated_order or _natural_order(column)
    rank_by_level = {level: rank for rank, level in enumerate(order)}
    ranks = [rank_by_level.get(level, len(order)) for level in column.levels]
    return level_counts[np.argsort(ranks, kind="stable")]


def _natural_order(column: Column) -> tuple[str, ...]:
    """Return the levels in the order that their names suggest, as of months, or else as the file declares."""
    suggestion = suggested_order(column.levels)
    if suggestion is None or column.order:
        return column.order
    _shape, levels = suggestion
    return levels
