"""The settings of one column. `Setting`, in declaration.py, explains the keywords."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from tricover.settings.base import Frozen
from tricover.settings.declaration import Setting
from tricover.settings.field_types import Amount, Auto, Name
from tricover.settings.notation import class_name
from tricover.text import tr

Scaling = Literal["auto", "min-max", "z-score", "robust", "rank", "none"]
TableKind = Literal["auto", "equal", "ordered", "cyclic", "custom", "learned"]
DatePart = Literal["month", "weekday", "hour"]

MAX_LABEL_LENGTH = 200


class ColumnSettings(Frozen):
    role: Annotated[
        Literal["auto", "attribute", "ignored"],
        Setting(
            label=lambda: tr("Role"),
            help=lambda: tr("Sets whether the models use this column. With auto, names and identifiers are left out."),
            has_own_control=True,
        ),
    ] = "auto"

    kind: Annotated[
        str,  # "auto", or the kind of an encoder in `features`, which checks it
        Setting(
            label=lambda: tr("Kind"),
            help=lambda: tr("Sets what the column holds. With auto, it keeps the kind that was detected in the file."),
            has_own_control=True,
        ),
    ] = "auto"

    scaling: Annotated[
        Scaling,
        Setting(
            label=lambda: tr("Scaling"),
            help=lambda: tr(
                "Puts numbers in different units on a common scale, so that no column dominates the distance."
            ),
            has_own_control=True,
        ),
    ] = "auto"

    table: Annotated[
        TableKind,
        Setting(
            label=lambda: tr("Category table"),
            help=lambda: tr("Sets how far apart each two levels of a category are."),
            has_own_control=True,
        ),
    ] = "auto"

    levels: Annotated[
        tuple[Name, ...],
        Setting(
            label=lambda: tr("Order of levels"),
            help=lambda: tr("Lists the levels in order, for an ordered, cyclic or custom category table."),
            has_own_control=True,
        ),
    ] = ()

    distances: Annotated[
        tuple[tuple[Amount, ...], ...],
        Setting(
            label=lambda: tr("Custom distances"),
            help=lambda: tr("Gives the distances of a custom category table, with a row for each level."),
            has_own_control=True,
        ),
    ] = ()

    weight: Annotated[
        Annotated[float, Field(ge=0, le=1e9)] | Auto,
        Setting(
            label=lambda: tr("Weight"),
            help=lambda: tr(
                "Sets how much this column counts in the distance between cases. A weight of 0 leaves it out."
            ),
            has_own_control=True,
        ),
    ] = "auto"

    date_parts: Annotated[
        tuple[DatePart, ...],
        Setting(
            label=lambda: tr("Date parts"),
            help=lambda: tr(
                "Chooses the parts of a date, such as the month or the weekday, that are used as cyclic predictors."
            ),
            has_own_control=True,
        ),
    ] = ()

    day_first: Annotated[
        bool | None,
        Setting(
            label=lambda: tr("Day first"),
            help=lambda: tr("Sets whether a date such as 01/02/2024 has the day or the month first."),
            has_own_control=True,
        ),
    ] = None

    monotone_toward: Annotated[
        str | None,  # a class, or "higher" or "lower" for a numeric target
        BeforeValidator(class_name),
        Setting(
            label=lambda: tr("Direction"),
            help=lambda: tr(
                "Makes the estimate move only toward this class, or only higher or lower, as the column's value rises "
                "(a monotonic constraint)."
            ),
            has_own_control=True,
        ),
    ] = None

    fixed: Annotated[
        bool,
        Setting(
            label=lambda: tr("Cannot be changed"),
            help=lambda: tr("The what-if analysis never suggests changing this column."),
            has_own_control=True,
        ),
    ] = False

    label: Annotated[
        str,  # read it with `features.labels.column_label`
        Field(max_length=MAX_LABEL_LENGTH),
        Setting(
            label=lambda: tr("Label"),
            help=lambda: tr("Gives the column a readable name for reasons and reports."),
            effect="display",
            has_own_control=True,
        ),
    ] = ""


UNTOUCHED = ColumnSettings()
