"""The attribute list as a sheet, the names of a column's settings, and the changes that the list offers."""

import numpy as np

from tricover.arrays import Floats
from tricover.features.encoder import all_encoders, encoder_class_for
from tricover.settings.study import ColumnSettings, DatePart, Scaling, Settings, TableKind
from tricover.studies.profile import Profile
from tricover.table.table import Column
from tricover.text import tr
from tricover.views.content import Field, Sheet, number_field, text_field
from tricover.views.glossary import terms
from tricover.views.reliance import share_words
from tricover_gui.view_models.extents import Extent
from tricover_gui.view_models.outline import Outline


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
    """Return the kind of encoder that the study gives the column, or `text` if there is none."""
    is_used = outline.roles[column.name] == "attribute"
    if own.date_parts or (own.kind == "auto" and not is_used and outline.facts[column.name].is_date):
        return "date"
    if column.name == outline.target:
        return "number" if outline.task == "regress" else "category"
    if is_used or own.kind != "auto":
        return encoder_class_for(column, own).kind
    return column.kind


class _Shares(Field):
    """A share that is merely small must not read as nothing."""

    def shown(self, row: int) -> str:
        share = float(self.values[row])
        return "" if np.isnan(share) else tr("Not used") if share == 0 else share_words(share)


def attribute_sheet(
    settings: Settings,
    outline: Outline,
    extents: dict[str, Extent],
    profile: Profile | None,
    reliance: dict[str, float] | None,
) -> Sheet:
    """Until a run gives the `reliance`, the profile's guess of the relevance stands in its place."""
    columns, meanings = outline.table.columns, terms()
    role_names = {
        "attribute": tr("Attribute"),
        "target": tr("Target"),
        "folds": tr("Makes the folds"),
        "ignored": tr("Ignored"),
        "identifier": tr("Left out"),
        "current": tr("Today's decisions"),
        "protected": tr("Protected"),
    }
    kind_names = {"text": tr("Text")} | {kind: encoder.title() for kind, encoder in all_encoders().items()}
    scalings, tables, parts = scaling_names(), table_names(), date_part_names()
    scalings["auto"], tables["auto"] = scalings["min-max"], tables["equal"]
    span = tr("{low} to {high}", low="{:,.7g}", high="{:,.7g}")
    reaches, distances = [], []
    for column in columns:
        own, extent = settings.column(column.name), extents.get(column.name)
        kind = kind_of(column, own, outline)
        if kind == "category" and column.levels:
            reaches.append(tr("{count:,} levels", count=len(column.levels)))
        elif kind != "date" and extent is not None and extent.low <= extent.high:
            reaches.append(span.format(extent.low, extent.high))
        else:
            reaches.append(kind_names[kind])
        if kind == "date":
            distance = ", ".join(parts[part] for part in own.date_parts)
        else:
            distance = tables[own.table] if kind == "category" else scalings[own.scaling]
        weight = "" if own.weight == "auto" else f" × {own.weight:g}"
        distances.append(distance + weight if outline.roles[column.name] == "attribute" else "")

    names, share_title = [column.name for column in columns], tr("Share of distance")
    if reliance is None:
        guesses = _amounts(profile.relevance if profile else {}, names).clip(1e-9)  # a guess cannot tell “not used”
        last = _Shares(tr("Relevance"), guesses, help=meanings[tr("Relevance")], is_share=True)
    else:
        about = tr("Its share of what moves the recommended model's estimates. Other methods go by the distance.")
        last = _Shares(tr("Reliance"), _amounts(reliance, names), help=about, is_share=True)
    shares = _amounts(profile.shares if profile else {}, names)
    return Sheet(
        tr("Attributes"),
        (
            text_field(tr("Column"), names),
            text_field(
                tr("Role"),
                [role_names[outline.roles[name]] for name in names],
                tr("Names, identifiers and dates are left out unless you make them attributes."),
            ),
            text_field(tr("Values"), reaches),
            number_field(tr("Missing"), [outline.facts[name].missing or None for name in names], ",.0f"),
            text_field(tr("Scaling or table"), distances, automatic_help()),
            _Shares(share_title, shares.clip(1e-9), help=meanings[share_title], is_share=True),
            last,
        ),
    )


def cycles_on_offer(settings: Settings, outline: Outline, extents: dict[str, Extent]) -> list[str]:
    """The attributes that come round, and whose distance the user has not set."""
    pairs = ((name, settings.column(name)) for name, extent in extents.items() if extent.cycle)
    unset = (name for name, own in pairs if own.table == own.scaling == "auto" and own.kind != "number")
    return [name for name in unset if outline.roles[name] == "attribute"]


def with_cycles(settings: Settings, names: list[str], extents: dict[str, Extent]) -> Settings:
    for name in names:
        settings = settings.with_columns([name], kind="category", table="cyclic", levels=extents[name].cycle)
    return settings


def with_role(settings: Settings, names: list[str], role: str) -> Settings:
    """Two roles are settings of the study, not of the column. Today's decisions replace a rule for them."""
    chosen = set(names)
    protect = (*(name for name in settings.protect if name not in chosen), *(names if role == "protected" else ()))
    settings = settings.changed(protect=protect, current=None if settings.current in chosen else settings.current)
    if role == "current":
        settings = settings.changed(current=names[0], current_rule=())
    return settings.with_columns(names, role="auto" if role in ("protected", "current") else role)


def automatic_help() -> str:
    return tr("Automatic means min-max scaling, the equal table and weight 1. The recommended method may learn others.")


def _amounts(by_name: dict[str, float], names: list[str]) -> Floats:
    return np.array([by_name.get(name, np.nan) for name in names])
