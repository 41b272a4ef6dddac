"""What differs between two runs' settings, in plain words."""

from collections.abc import Iterator

from tricover.settings.base import Frozen
from tricover.settings.study import ActionRule, Settings
from tricover.text import quoted, tr


def changes_between(before: Settings, after: Settings) -> list[str]:
    said = [
        tr("{setting} changed from {old} to {new}.", setting=name, old=old, new=new)
        for name, old, new in (
            *_differences(before, after, _names()),
            *_differences(before.cleaning, after.cleaning, _cleaning_names()),
        )
    ]
    if before.reading != after.reading:
        said.append(tr("The file was read differently."))
    return [*_column_changes(before, after), *_loss_changes(before, after), *said]


def _names() -> dict[str, str]:
    return {
        "target": tr("Target"),
        "task": tr("Task"),
        "methods": tr("Methods"),
        "k": "K",
        "radius": tr("Radius rule"),
        "review_budget": tr("Review budget"),
        "seed": tr("Seed"),
        "folds": tr("Folds"),
        "repeats": tr("Repeats"),
        "fold_column": tr("Fold column"),
        "group_column": tr("Group column"),
        "time_column": tr("Time column"),
        "sample": tr("Stratified sample"),
        "split": tr("Split"),
        "k_range": tr("Range of K"),
        "norm": tr("Distance"),
        "drop_irrelevant": tr("Leave out irrelevant attributes"),
        "capacity": tr("Capacity"),
        "capacity_by": tr("How capacity is shared"),
        "current": tr("Today's decisions"),
        "current_rule": tr("Today's rule"),
        "overrides": tr("Overrides"),
        "defer_far": tr("Defer far cases"),
        "class_shares": tr("Class shares in use"),
        "unit": tr("Unit"),
        "display_names": tr("Display names"),
        "protect": tr("Protected columns"),
    }


def _cleaning_names() -> dict[str, str]:
    return {"tomek": tr("Tomek links"), "rounds": tr("Rounds"), "subset": tr("Consistent subset")}


def _column_names() -> dict[str, str]:
    return {
        "role": tr("Role"),
        "kind": tr("Kind"),
        "scaling": tr("Scaling"),
        "table": tr("Category table"),
        "weight": tr("Weight"),
        "date_parts": tr("Date parts"),
        "day_first": tr("Day first"),
    }


def _differences(before: Frozen, after: Frozen, names: dict[str, str]) -> Iterator[tuple[str, str, str]]:
    for key, name in names.items():
        if (old := getattr(before, key)) != (new := getattr(after, key)):
            yield name, _spelled(key, old), _spelled(key, new)


def _spelled(key: str, value: object) -> str:
    """Choices keep the names that they have in a settings file."""
    if value in (None, (), {}, ""):
        return tr("all") if key == "methods" else tr("none")
    if isinstance(value, bool):
        return tr("on") if value else tr("off")
    if isinstance(value, ActionRule):
        return f"{value.when} → {value.action}".strip()
    if isinstance(value, dict):
        return ", ".join(f"{name} = {own}" for name, own in value.items())
    if isinstance(value, tuple):
        return ", ".join(_spelled(key, own) for own in value)
    if isinstance(value, float):
        return f"{100 * value:g}%" if key == "review_budget" and value <= 1 else f"{value:g}"
    return str(value)


def _loss_changes(before: Settings, after: Settings) -> Iterator[str]:
    old, new = before.losses, after.losses
    if (old and old.changed(defer=None)) != (new and new.changed(defer=None)):
        yield tr("The losses changed.")
    if (old_defer := old and old.defer) != (new_defer := new and new.defer):
        if old_defer and new_defer:
            yield tr("The cost of deferring changed.")
        else:
            yield tr("Deferring was allowed.") if new_defer else tr("Deferring was turned off.")


def _column_changes(before: Settings, after: Settings) -> Iterator[str]:
    """Columns that changed alike share a sentence."""
    alike: dict[tuple[str, str, str], list[str]] = {}
    edited, names = [], _column_names()
    for column in before.columns | after.columns:
        old, new = before.column(column), after.column(column)
        for difference in _differences(old, new, names):
            alike.setdefault(difference, []).append(column)
        if old.table == new.table and (old.levels, old.distances) != (new.levels, new.distances):
            edited.append(column)
    for (name, was, now), columns in alike.items():
        yield tr(
            "{setting} of {names} changed from {old} to {new}.",
            setting=name,
            names=quoted(columns, 4),
            old=was,
            new=now,
        )
    if edited:
        yield tr("The category table of {names} was edited.", names=quoted(edited, 4))
