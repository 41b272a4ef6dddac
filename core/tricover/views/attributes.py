"""The attribute list as a sheet, and the names of a column's settings."""

import numpy as np

from tricover.arrays import Floats
from tricover.settings.study import ColumnSettings, DatePart, Scaling, Settings, TableKind
from tricover.studies.outline import Outline
from tricover.studies.profile import Profile
from tricover.table.table import Column
from tricover.text import tr
from tricover.views.content import Sheet, number_field, share_field, text_field
from tricover.views.glossary import terms


def scaling_names() -> dict[Scaling, str]:
    return {
        "auto": tr("Automatic"),
        "min-max": tr("Min-max"),
        "z-score": tr("Z-score"),
        "robust": tr("Robust"),
        "rank": tr("Rank"),
        "none": tr("Unscaled"),
    }


def table_names() -> dict[TableKind, str]:
    return {
        "auto": tr("Automatic"),
        "equal": tr("Equal"),
        "ordered": tr("Ordered"),
        "cyclic": tr("Cyclic"),
        "learned": tr("Learned"),
        "custom": tr("Custom"),
    }


def date_part_names() -> dict[DatePart, str]:
    return {"month": tr("Month"), "weekday": tr("Weekday"), "hour": tr("Hour")}


def kind_of(column: Column, own: ColumnSettings, outline: Outline) -> str:
    """`number`, `category`, `date` or `text`, as the study will take the column."""
    is_used = outline.roles[column.name] == "attribute"
    if own.date_parts or (own.kind == "auto" and not is_used and outline.facts[column.name].is_date):
        return "date"
    if column.name == outline.target:
        return "number" if outline.task == "regress" else "category"
    if own.kind != "auto":
        return own.kind
    return "category" if column.kind == "text" and is_used else column.kind


def attribute_sheet(settings: Settings, outline: Outline, profile: Profile | None) -> Sheet:
    columns, untouched, meanings = outline.table.columns, ColumnSettings(), terms()
    role_names = {
        "attribute": tr("Attribute"),
        "target": tr("Target"),
        "folds": tr("Makes the folds"),
        "ignored": tr("Ignored"),
        "identifier": tr("Left out"),
        "current": tr("Today's decisions"),
        "protected": tr("Protected"),
    }
    kind_names = {"number": tr("Number"), "category": tr("Category"), "date": tr("Date"), "text": tr("Text")}
    scalings, tables, parts, automatic = scaling_names(), table_names(), date_part_names(), tr("Automatic")
    suggestions = {"cyclic": tr("Automatic (try cyclic)"), "ordered": tr("Automatic (try ordered)")}
    kinds, distances, weights = [], [], []
    for column in columns:
        own = settings.columns.get(column.name, untouched)
        kind, shape = kind_of(column, own, outline), outline.facts[column.name].shape
        is_used = outline.roles[column.name] == "attribute"
        has_levels = kind == "category" and column.levels
        kinds.append(tr("{count:,} levels", count=len(column.levels)) if has_levels else kind_names[kind])
        weights.append("" if not is_used else automatic if own.weight == "auto" else f"{own.weight:g}")
        if not is_used:
            distances.append("")
        elif kind == "date":
            distances.append(", ".join(parts[part] for part in own.date_parts))
        elif kind == "number":
            distances.append(scalings[own.scaling])
        else:
            distances.append(suggestions[shape] if shape and own.table == "auto" else tables[own.table])

    names = [column.name for column in columns]
    shares, relevance = (profile.shares, profile.relevance) if profile else ({}, {})
    share_title, relevance_title = tr("Share of distance"), tr("Relevance")
    return Sheet(
        tr("Attributes"),
        (
            text_field(tr("Column"), names),
            text_field(
                tr("Role"),
                [role_names[outline.roles[name]] for name in names],
                tr("Names, identifiers and dates are left out unless you make them attributes."),
            ),
            text_field(tr("Kind"), kinds),
            text_field(tr("Scaling or table"), distances, automatic_help()),
            text_field(tr("Weight"), weights, meanings[tr("Weight")]),
            number_field(tr("Missing"), [outline.facts[name].missing for name in names], ",.0f"),
            share_field(share_title, _amounts(shares, names), meanings[share_title]),
            share_field(relevance_title, _amounts(relevance, names), meanings[relevance_title]),
        ),
    )


def automatic_help() -> str:
    return tr("Automatic means min-max scaling, the equal table and weight 1, but ctk-plus may learn better ones.")


def _amounts(by_name: dict[str, float], names: list[str]) -> Floats:
    return np.array([by_name.get(name, np.nan) for name in names])
