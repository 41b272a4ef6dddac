"""What differs between the settings of two runs, in plain words."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from tricover.settings.base import Frozen
from tricover.settings.declaration import Setting
from tricover.settings.study import ActionRule, Settings
from tricover.text import quoted, tr

MAX_COLUMNS_NAMED = 4


class Change(NamedTuple):
    """A setting's label, and its two values in words."""

    label: str
    old: str
    new: str


def changes_between(before: Settings, after: Settings) -> list[str]:
    """Return a sentence for each setting that differs."""
    sentences = [*_column_sentences(before, after), *_loss_sentences(before, after)]
    # The values that are skipped are too large to be spelled out, and have sentences of their own.
    changes = [
        *_changes(before, after, skipped=("columns", "losses", "cleaning", "reading")),
        *_changes(before.cleaning, after.cleaning),
    ]
    for change in changes:
        sentences.append(
            tr("{setting} changed from {old} to {new}.", setting=change.label, old=change.old, new=change.new)
        )
    if before.reading != after.reading:
        sentences.append(tr("The file was read differently."))
    return sentences


def _changes(before: Frozen, after: Frozen, skipped: Collection[str] = ()) -> Iterator[Change]:
    for key, setting in before.declared().items():
        old = getattr(before, key)
        new = getattr(after, key)
        if key not in skipped and old != new:
            yield Change(setting.label(), _setting_text(setting, old), _setting_text(setting, new))


def _setting_text(setting: Setting, value: object) -> str:
    if setting.format_value is None:
        return _value_text(value)
    return setting.format_value(value) or _value_text(value)


def _value_text(value: object) -> str:
    """Put a value into words. A choice keeps the name that it has in a settings file."""
    if value in (None, (), {}, ""):
        return tr("none")
    if isinstance(value, bool):
        return tr("on") if value else tr("off")
    if isinstance(value, ActionRule):
        return f"{value.when} → {value.action}".strip()
    if isinstance(value, dict):
        return ", ".join(f"{name} = {_item_text(item)}" for name, item in value.items())
    if isinstance(value, tuple):
        return ", ".join(_value_text(item) for item in value)
    if isinstance(value, float):
        return f"{value:g}"
    return str(value)


def _item_text(item: object) -> str:
    return _value_text(item) if isinstance(item, tuple) else str(item)


def _loss_sentences(before: Settings, after: Settings) -> Iterator[str]:
    old_without_deferring = before.losses and before.losses.changed(defer=None)
    new_without_deferring = after.losses and after.losses.changed(defer=None)
    if old_without_deferring != new_without_deferring:
        yield tr("The costs changed.")

    old_deferring = before.losses and before.losses.defer
    new_deferring = after.losses and after.losses.defer
    if old_deferring == new_deferring:
        return
    if old_deferring and new_deferring:
        yield tr("The cost of a review changed.")
    elif new_deferring:
        yield tr("Review was turned on.")
    else:
        yield tr("Review was turned off.")


def _column_sentences(before: Settings, after: Settings) -> Iterator[str]:
    """Columns that changed in the same way share a sentence."""
    columns_by_change: dict[Change, list[str]] = {}
    edited_tables = []
    for name in before.columns | after.columns:
        old = before.column(name)
        new = after.column(name)
        for change in _changes(old, new, skipped=("levels", "distances")):
            columns_by_change.setdefault(change, []).append(name)
        if old.table == new.table and (old.levels, old.distances) != (new.levels, new.distances):
            edited_tables.append(name)

    for change, names in columns_by_change.items():
        yield tr(
            "{setting} of {names} changed from {old} to {new}.",
            setting=change.label,
            names=quoted(names, MAX_COLUMNS_NAMED),
            old=change.old,
            new=change.new,
        )
    if edited_tables:
        yield tr("The category table of {names} was edited.", names=quoted(edited_tables, MAX_COLUMNS_NAMED))
