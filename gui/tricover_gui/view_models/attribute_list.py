"""The list of columns as a sheet, and the titles of a column's settings."""

from collections.abc import Sequence

import numpy as np

from tricover.arrays import Floats
from tricover.features.encoder import all_encoders
from tricover.features.kinds.number_or_code import NumberOrCodeEncoder
from tricover.features.roles import Role
from tricover.settings.columns import ColumnSettings, DatePart, Scaling, TableKind
from tricover.settings.study import Settings
from tricover.studies.profile import Profile
from tricover.table.table import Column
from tricover.text import tr
from tricover.views.content import Field, Sheet, number_field, text_field
from tricover.views.glossary.data import data_terms
from tricover.views.reliance import share_words
from tricover_gui.view_models.column_help import role_help
from tricover_gui.view_models.extents import Extent
from tricover_gui.view_models.outline import Outline

SMALLEST_SHARE = 1e-9  # An estimated share is raised to this, since a share of 0 is shown as "Not used".


def role_names() -> dict[Role, str]:
    return {
        "attribute": tr("Predictor"),
        "target": tr("Target"),
        "folds": tr("Splits the rows"),
        "ignored": tr("Ignored"),
        "identifier": tr("Left out"),
        "current": tr("Today's decisions"),
        "protected": tr("Protected"),
    }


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


def automatic_help() -> str:
    return tr(
        "Automatic means min-max scaling, equal distances between levels and a weight of 1. A long tail is scaled "
        "partly by rank. The recommended method may learn better values."
    )


def kind_of(column: Column, column_settings: ColumnSettings, outline: Outline, profile: Profile | None) -> str:
    """Return the kind of encoder that the study gives the column, or `text` if there is none.

    Whole numbers that may be codes count as a number until the `profile` tells how all rows read them.
    """
    is_attribute = outline.roles[column.name] == "attribute"
    is_automatic = column_settings.kind == "auto"
    is_unused_date = is_automatic and not is_attribute and outline.facts[column.name].is_date
    if column_settings.date_parts or is_unused_date:
        return "date"
    if column.name == outline.target:
        return "number" if outline.task == "regress" else "category"
    kind = outline.encoder_kinds.get(column.name, column.kind)
    if kind == NumberOrCodeEncoder.kind:
        return "category" if is_read_as_codes(column.name, profile) else "number"
    return kind


def is_read_as_codes(name: str, profile: Profile | None) -> bool:
    """Return whether the labelled rows show that the whole numbers in the column of this name are codes."""
    return profile is not None and name in profile.read_as_codes


class _ShareField(Field):
    """A column of shares, in which one that is merely small does not read as zero."""

    def shown(self, row: int) -> str:
        share = float(self.values[row])
        if np.isnan(share):
            return ""
        if share == 0:
            return tr("Not used")
        return share_words(share)


def attribute_sheet(
    settings: Settings,
    outline: Outline,
    extents: dict[str, Extent],
    profile: Profile | None,
    reliance: dict[str, float] | None,
) -> Sheet:
    """Return a sheet with a row for each of the table's columns. `reliance` is None until there has been a run."""
    columns = outline.table.columns
    names = [column.name for column in columns]
    kinds = {column.name: kind_of(column, settings.column(column.name), outline, profile) for column in columns}
    missing_counts = [outline.facts[name].n_missing or None for name in names]  # A count of 0 is left blank.
    fields = (
        text_field(tr("Column"), names),
        _role_field(outline, names),
        _values_field(columns, kinds, extents, profile),
        number_field(tr("Missing"), missing_counts, ",.0f"),
        _distance_field(settings, outline, kinds, profile),
        _distance_share_field(profile, names),
        _importance_field(profile, reliance, names),
        _finding_field(profile, names),
    )
    return Sheet(tr("Column list"), fields)


def _role_field(outline: Outline, names: list[str]) -> Field:
    role_titles = role_names()
    return text_field(tr("Role"), [role_titles[outline.roles[name]] for name in names], role_help())


def _values_field(
    columns: Sequence[Column], kinds: dict[str, str], extents: dict[str, Extent], profile: Profile | None
) -> Field:
    """Describe each column by its number of levels, or else by its range, or else by its kind."""
    kind_titles = {kind: encoder.title() for kind, encoder in all_encoders().items()}
    attributes = () if profile is None else profile.dataset.schema.attributes
    level_counts = {attribute.name: len(attribute.levels) for attribute in attributes}  # of numbers that are codes
    texts = []
    for column in columns:
        kind = kinds[column.name]
        extent = extents.get(column.name)
        level_count = len(column.levels) or level_counts.get(column.name)
        if kind == "category" and level_count:
            texts.append(tr("{count:,} levels", count=level_count))
        elif kind != "date" and extent is not None and not np.isnan(extent.low):
            texts.append(tr("{low} to {high}", low=f"{extent.low:,.7g}", high=f"{extent.high:,.7g}"))
        else:
            texts.append(kind_titles[kind])
    return text_field(tr("Values"), texts)


def _distance_field(settings: Settings, outline: Outline, kinds: dict[str, str], profile: Profile | None) -> Field:
    """Say how each attribute enters the distance. "Automatic" is replaced by what it stands for."""
    scaling_titles = scaling_names()
    scaling_titles["auto"] = scaling_titles["min-max"]
    table_titles = table_names()
    table_titles["auto"] = table_titles["equal"]
    part_titles = date_part_names()
    long_tailed = set(profile.long_tailed) if profile else set()

    def describe(name: str) -> str:
        if outline.roles[name] != "attribute":
            return ""
        column_settings = settings.column(name)
        if kinds[name] == "date":
            text = ", ".join(part_titles[part] for part in column_settings.date_parts)
            text = text or tr("Useful date parts")
        elif kinds[name] == "text":
            text = tr("Words")
        elif kinds[name] == "category" and column_settings.table == "auto" and outline.table.column(name).order:
            text = table_titles["ordered"]
        elif kinds[name] == "category":
            text = table_titles[column_settings.table]
        elif column_settings.scaling == "auto" and name in long_tailed:
            text = tr("Min-max and rank")
        else:
            text = scaling_titles[column_settings.scaling]
        if column_settings.weight != "auto":
            text += f" × {column_settings.weight:g}"
        return text

    texts = [describe(column.name) for column in outline.table.columns]
    return text_field(tr("Scaling or table"), texts, automatic_help())


def _distance_share_field(profile: Profile | None, names: list[str]) -> Field:
    shares = _values_by_name(profile.distance_shares if profile else {}, names)
    help_text = data_terms()[tr("Share of distance")]
    return _ShareField(tr("Share of distance"), shares.clip(min=SMALLEST_SHARE), help=help_text, is_share=True)


def _importance_field(profile: Profile | None, reliance: dict[str, float] | None, names: list[str]) -> Field:
    """Return the model's reliance on each column. Until there is one, the estimated relevance stands in for it."""
    if reliance is None:
        relevance = _values_by_name(profile.relevance if profile else {}, names)
        help_text = data_terms()[tr("Relevance")]
        return _ShareField(tr("Relevance"), relevance.clip(min=SMALLEST_SHARE), help=help_text, is_share=True)
    help_text = data_terms()[tr("Reliance")]
    return _ShareField(tr("Reliance"), _values_by_name(reliance, names), help=help_text, is_share=True)


def _finding_field(profile: Profile | None, names: list[str]) -> Field:
    findings: dict[str, str] = {}
    if profile is not None:
        findings |= dict.fromkeys(profile.unneeded.uninformative, tr("Uninformative"))
        findings |= dict.fromkeys(profile.unneeded.redundant, tr("Redundant"))
        findings |= dict.fromkeys(profile.leaks, tr("Possible leakage"))
    help_text = tr(
        "An uninformative column shows no relation to the target. A redundant one is related to it, but adds nothing "
        "beyond the other columns."
    )
    return text_field(tr("Finding"), [findings.get(name, "") for name in names], help_text)


def _values_by_name(values: dict[str, float], names: list[str]) -> Floats:
    """Return the value for each name, or NaN where there is none."""
    return np.array([values.get(name, np.nan) for name in names])


def with_role(settings: Settings, names: list[str], role: str) -> Settings:
    """Give the columns a role. The roles "protected" and "current" are settings of the study, not of a column."""
    selected_names = set(names)
    protected_names = [name for name in settings.protect if name not in selected_names]
    if role == "protected":
        protected_names += names
    current_column = None if settings.current in selected_names else settings.current
    settings = settings.changed(protect=tuple(protected_names), current=current_column)
    if role == "current":
        # A column of today's decisions replaces a rule for them.
        settings = settings.changed(current=names[0], current_rule=())
    column_role = "auto" if role in ("protected", "current") else role
    return settings.with_columns(names, role=column_role)
