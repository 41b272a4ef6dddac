"""Reading outcomes, which may be written with the classes' display names, or may name no class at all."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from tricover.arrays import Flags
from tricover.features.schema import Schema
from tricover.reading.conform import Conformed
from tricover.table.convert import as_category
from tricover.table.labels import drop_non_labels
from tricover.table.levels import level_indices, level_key, recoded
from tricover.table.table import Column
from tricover.text import counted_rows, quoted, tr


def with_class_names(outcomes: Column, classes: Sequence[str], display_names: Mapping[str, str]) -> Column:
    """Return the outcomes with each display name replaced by its class.

    A class's own name comes first, and a display name that two classes share stands for neither.
    """
    if not classes or not display_names:
        return outcomes
    title_by_key = {level_key(name): level_key(title) for name, title in display_names.items()}
    titles = [title_by_key.get(level_key(name)) for name in classes]
    labels = as_category(outcomes)
    names = []
    for level, position in zip(labels.levels, level_indices(labels.levels, classes), strict=True):
        if position < 0 and titles.count(level_key(level)) == 1:
            names.append(classes[titles.index(level_key(level))])
        else:
            names.append(level)
    if tuple(names) == labels.levels:
        return outcomes
    levels = tuple(sorted(set(names), key=level_key))
    codes = np.array(level_indices(names, levels, exact=True), np.int32)
    return replace(labels, values=recoded(labels.values.astype(np.int32), codes), levels=levels)


def cases_with_class_names(conformed: Conformed, schema: Schema, display_names: Mapping[str, str]) -> Conformed:
    """Return the cases with the display names in their target, if they have one, replaced by the classes."""
    column = conformed.columns.get(schema.target)
    if column is None:
        return conformed
    outcomes = with_class_names(column, schema.classes, display_names)
    if outcomes is column:
        return conformed
    # If the classes are numbers, the reader has said that the display names count as missing.
    notices = tuple(notice for notice in conformed.notices if quoted([schema.target]) not in notice)
    return replace(conformed, columns=conformed.columns | {schema.target: outcomes}, notices=notices)


def unknown_class_notices(schema: Schema, conformed: Conformed, is_unknown: Flags) -> list[str]:
    """Return a notice that names the flagged outcomes (rows,), unless there are none but markers such as NA."""
    if not is_unknown.any():
        return []
    labels = as_category(drop_non_labels(conformed.columns[schema.target], schema.classes)[0])
    codes = labels.values[is_unknown & ~labels.missing].astype(np.intp)
    if not len(codes):
        return []
    notice = tr(
        "In {file}, “{name}” is {unknown} in {rows}, but the study's classes are {classes}. Those outcomes are left "
        "out, so the real loss and the saving may be wrong. Rename them, or leave an unknown outcome blank.",
        file=conformed.source.name,
        name=schema.target,
        unknown=quoted(labels.levels[code] for code in np.unique(codes)),
        rows=counted_rows(len(codes)),
        classes=quoted(schema.classes),
    )
    return [notice]
