"""The directions that the Data step lists and offers, in words and as changes of the settings."""

from collections.abc import Mapping, Sequence

from tricover.features.directions import HIGHER, LOWER, direction_choices, monotone_sign
from tricover.methods.registry import methods_keeping_directions
from tricover.settings.columns import ColumnSettings
from tricover.settings.study import Settings, Task
from tricover.table.orders import yes_no_order
from tricover.table.table import Column
from tricover.text import tr

MAX_DIRECTIONS_NAMED = 6


def direction_titles(classes: Sequence[str]) -> dict[str, str]:
    """Return the words for each value that `monotone_toward` can take with these classes, or with none."""
    if not classes:
        return {HIGHER: tr("toward higher"), LOWER: tr("toward lower")}
    return {name: tr("toward “{name}”", name=name) for name in direction_choices(classes)}


def spelled_direction(toward: str | None, classes: Sequence[str]) -> str | None:
    """Return a direction as `direction_titles` spells it. One that names nothing there stays as it is."""
    sign = monotone_sign(toward, classes)
    if sign == 0:
        return toward
    return direction_choices(classes)[1 if sign > 0 else 0]


def has_order(column: Column, settings: ColumnSettings, kind: str) -> bool:
    """Return whether a column, which is read as this `kind`, can be given a direction."""
    if kind == "category":
        has_declared_order = settings.table == "auto" and bool(column.order)
        return settings.table == "ordered" or has_declared_order or bool(yes_no_order(column.levels))
    return kind == "number"


def undeclared(directions: Mapping[str, str], settings: Settings, classes: Sequence[str]) -> dict[str, str]:
    """Return those of a run's clear directions that the settings do not have yet, and could still take."""
    offered = {}
    for name, toward in directions.items():
        column = settings.column(name)
        is_number_in_use = column.role != "ignored" and column.kind in ("auto", "number")
        if is_number_in_use and column.monotone_toward is None and toward in direction_choices(classes):
            offered[name] = toward
    return offered


def offer_text(directions: Mapping[str, str], classes: Sequence[str]) -> str:
    """Return the sentence that offers these directions, or nothing if there are none."""
    if not directions:
        return ""
    titles = direction_titles(classes)
    named = list(directions.items())[:MAX_DIRECTIONS_NAMED]
    listed = ", ".join(f"“{name}” {titles[toward]}" for name, toward in named)
    if len(directions) > len(named):
        listed = tr("{names} and {count:,} more", names=listed, count=len(directions) - len(named))
    return tr(
        "In these columns, larger values clearly move the prediction one way: {directions}. Should every case follow "
        "these directions?",
        directions=listed,
    )


def with_directions(settings: Settings, directions: Mapping[str, str], task: Task) -> Settings:
    """Return the settings with a direction for each of these columns, and with a method that keeps them."""
    keeping_methods = methods_keeping_directions(task)
    if settings.methods and set(settings.methods).isdisjoint(keeping_methods):
        settings = settings.changed(methods=settings.methods + keeping_methods[:1])
    for name, toward in directions.items():
        settings = settings.with_columns([name], monotone_toward=toward)
    return settings
