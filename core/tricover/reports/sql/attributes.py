"""The attributes of a model, as its encoders would give them, for those that a query can work out."""

from collections.abc import Sequence

import numpy as np

from tricover.errors import InputError
from tricover.features.encoder import Encoder
from tricover.features.kinds.category import CategoryEncoder
from tricover.features.kinds.date import DateEncoder
from tricover.features.kinds.date_parts import DatePartsEncoder
from tricover.features.kinds.number import NumberEncoder
from tricover.features.kinds.number_or_code import NumberOrCodeEncoder
from tricover.reports.sql.cells import CellReader
from tricover.reports.sql.dates import DateReader
from tricover.reports.sql.syntax import Sql, case_when, is_among, literal
from tricover.scoring.known_levels import known_levels
from tricover.scoring.policy import Policy
from tricover.text import tr


class AttributeReader:
    """Each attribute is given by its position in the schema."""

    def __init__(self, cells: CellReader, policy: Policy) -> None:
        self.query = cells.query
        self.attributes = policy.dataset.schema.attributes
        self._cells = cells
        self._policy = policy

    def number(self, position: int) -> str:
        """Return a numeric attribute's value, or NULL."""
        encoder, part = self._source(position)
        if part is not None:
            return DateReader(self._cells, encoder.column, encoder.settings.day_first).part(part)
        return self._cells.number(encoder.column)

    def by_level(self, position: int, level_results: Sequence[Sql], blank: Sql, unseen: Sql) -> Sql:
        """Return a CASE that gives each level of a categorical attribute its result.

        It names only the levels that the model knows, and whose result is not that of an unseen level.
        """
        is_known = known_levels(self._policy.dataset, self._policy.model, position)
        levels_by_result: dict[Sql, list[int]] = {}
        for level in np.flatnonzero(is_known).tolist():
            if level_results[level] != unseen:
                levels_by_result.setdefault(level_results[level], []).append(level)
        is_blank, conditions = self._level_conditions(position, list(levels_by_result.values()))
        return case_when([(is_blank, blank), *zip(conditions, levels_by_result, strict=True)], otherwise=unseen)

    def _level_conditions(self, position: int, level_sets: list[list[int]]) -> tuple[Sql, list[Sql]]:
        """Return whether the attribute is blank, and whether it is in each set of levels, given by their numbers."""
        encoder, part = self._source(position)
        if part is not None:
            level = DateReader(self._cells, encoder.column, encoder.settings.day_first).part(part)
            return f"{level} IS NULL", [is_among(level, map(str, level_set)) for level_set in level_sets]
        if isinstance(encoder, NumberOrCodeEncoder):
            code = self._cells.number(encoder.column)
            conditions = [is_among(code, map(literal, encoder.codes[level_set])) for level_set in level_sets]
            return f"{code} IS NULL", conditions

        names = self.attributes[position].levels
        name_sets = [[names[level] for level in level_set] for level_set in level_sets]
        is_blank = self._cells.is_blank_level(encoder.column, [name for name_set in name_sets for name in name_set])
        return is_blank, self._cells.has_levels(encoder.column, name_sets)

    def _source(self, position: int) -> tuple[Encoder, str | None]:
        """Return the attribute's encoder, and the part of a date that it is, if it is one."""
        spans = self._policy.dataset.schema.encoder_spans()
        encoder, span = next((encoder, span) for encoder, span in spans if position < span.stop)
        if isinstance(encoder, DateEncoder):
            part = encoder.parts[position - span.start]
            return encoder, None if part == "counter" else part
        if isinstance(encoder, DatePartsEncoder):
            return encoder, encoder.settings.date_parts[position - span.start]
        if isinstance(encoder, NumberEncoder | NumberOrCodeEncoder | CategoryEncoder):
            return encoder, None
        raise InputError(
            tr(
                "The decisions depend on “{name}”, which is of a kind that SQL cannot read, such as free text. "
                "Ignore that column, and run the study again.",
                name=encoder.column,
            )
        )
