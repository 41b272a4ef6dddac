"""One column at a closer look: what the automatic settings chose for it, and its histogram."""

import numpy as np

from tricover.arrays import Floats
from tricover.distance.outliers import inlier_span
from tricover.features.attribute import Attribute
from tricover.features.encoder import encoder_class_for
from tricover.features.roles import Role
from tricover.settings.study import ColumnSettings, Settings
from tricover.table.convert import as_category, as_number
from tricover.table.table import Column
from tricover.text import tr
from tricover.views.charts.chart import Chart
from tricover.views.charts.histogram import histogram
from tricover_gui.view_models.attribute_list import kind_of
from tricover_gui.view_models.outline import Outline


def column_view(settings: Settings, outline: Outline, column: Column) -> tuple[str, Chart | None]:
    own, role = settings.column(column.name), outline.roles[column.name]
    kind = kind_of(column, own, outline)
    if kind in ("date", "text") and not own.date_parts:
        return _role_words(role), None
    if role != "attribute":
        own = ColumnSettings(kind="number" if kind == "number" else "category")
    encoder = encoder_class_for(column, own).for_column(column, own)
    if encoder.learns:  # its values differ from fold to fold
        return _role_words(role), None
    attribute = encoder.attributes[0]
    values = encoder.transform(column)[:, 0]
    classes, labels = tuple(outline.class_sizes), np.zeros(len(values), np.intp)
    if outline.target is not None and not outline.problem:
        target = outline.table.column(outline.target)
        target = as_category(target) if classes else as_number(target)
        places = np.array([*(classes.index(level) for level in target.levels), -1])
        labels = places[target.values.astype(np.intp)] if classes else -target.missing.astype(np.intp)
    titles = tuple(settings.display_names.get(name) or name for name in classes)
    said = _automatic_words(attribute, values) if role == "attribute" else _role_words(role)
    return said, histogram(attribute, values, labels, titles)


def _role_words(role: Role) -> str:
    return {
        "target": tr("The column that holds the true class or value."),
        "folds": tr("It makes the folds, and no model sees it."),
        "ignored": tr("You set it to be ignored."),
        "identifier": tr("Left out automatically, as it looks like names, identifiers, dates or free text."),
        "current": tr("It holds today's decisions, which are the rival to beat. No model sees it."),
        "protected": tr("No model sees it. The results are also given for each of its groups."),
    }.get(role, "")


def _automatic_words(attribute: Attribute, values: Floats) -> str:
    if not attribute.is_number:
        if attribute.settings.table != "auto":
            return ""
        return tr("Automatic chose the equal table: any two levels are equally far apart.")
    known = np.sort(values[~np.isnan(values)])
    if not len(known) or known[0] == known[-1]:
        return tr("It does not vary, so it plays no part.")
    if attribute.settings.scaling != "auto":
        return ""
    tame = known[inlier_span(known)]
    said = tr("Automatic chose min-max scaling, from {low:,.10g} to {high:,.10g}.", low=tame[0], high=tame[-1])
    if wild := len(known) - len(tame):
        example = known[-1] if known[-1] > tame[-1] else known[0]
        said += " " + tr(
            "Wild values left out of the scale: {count:,}, such as {value:,.10g}.", count=wild, value=example
        )
    return said
