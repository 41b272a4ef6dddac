"""Plain controls for the settings that have no control of their own. Each follows from the setting's declaration."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QWidget

from tricover.errors import InputError
from tricover.settings.base import Frozen
from tricover.settings.study import Task
from tricover.settings.value_type import ValueType
from tricover.text import tr
from tricover_gui.widgets.controls import Choice, SettingLine, add_field
from tricover_gui.widgets.messages import show_error
from tricover_gui.widgets.number_grid import typed_number


class ValueLine(SettingLine):
    """A line for a text, a number, or a list whose items are separated by semicolons. Empty stands for the default."""

    chosen = Signal(object)

    def __init__(self, value_type: ValueType, default: object) -> None:
        super().__init__()
        self._value_type = value_type
        self._default = default
        self.editingFinished.connect(self._finish)

    def show_value(self, value: object) -> None:
        if self.isModified():
            return  # the user is still typing
        if value is None or value is NotImplemented:
            self.clear()
        elif isinstance(value, tuple):
            self.setText("; ".join(str(item) for item in value))
        else:
            self.setText(str(value))

    def _finish(self) -> None:
        if self.isModified():
            self.setModified(False)
            self.chosen.emit(self._typed_value())

    def _typed_value(self) -> object:
        """Text that is not of the setting's type is passed on, so that the settings refuse it by name."""
        text = self.text().strip()
        if not text:
            return self._default
        if self._value_type.base is tuple:
            return [item.strip() for item in text.split(";")]
        if self._value_type.base in (int, float) and not math.isnan(typed_number(text)):
            return typed_number(text)
        return text


class PlainControls:
    """Adds a row to `form` for each such setting of `group`. An edit calls `apply(label, **{key: value})`."""

    def __init__(self, form: QFormLayout, group: type[Frozen], apply: Callable[..., object]) -> None:
        self._form = form
        self._group = group
        self._apply = apply
        self._shown_values: dict[str, object] = {}
        self.controls: dict[str, Choice | ValueLine] = {}
        for key, setting in group.declared().items():
            if not setting.has_own_control:
                control = self._new_control(key)
                control.chosen.connect(partial(self._edit, key, control))
                add_field(form, setting.label(), control, setting.help())
                self.controls[key] = control

    def show_values(self, value_of: Callable[[str], object], task: Task | None, column_names: Mapping[str, str]) -> int:
        """Show the rows that apply to `task`, or none without a task, and return how many they are."""
        n_visible = 0
        for key, control in self.controls.items():
            setting = self._group.declared()[key]
            if setting.names_columns and isinstance(control, Choice):
                control.offer({None: tr("none"), **column_names})
            self._shown_values[key] = value_of(key)
            control.show_value(self._shown_values[key])
            is_visible = task is not None and setting.applies_to(task)
            self._form.setRowVisible(control, is_visible)
            n_visible += is_visible
        return n_visible

    def _new_control(self, key: str) -> Choice | ValueLine:
        value_type = self._group.value_type_of(key)
        if value_type.base is str and self._group.declared()[key].names_columns:
            return Choice()  # the columns are offered when a table is shown
        if value_type.base not in (None, bool):
            return ValueLine(value_type, self._group.default_of(key))
        options: dict[Any, str] = {}
        if value_type.is_optional:
            options[None] = tr("none")
        for choice in value_type.choices:
            options[choice] = str(choice)
        if value_type.base is bool:
            options[False] = tr("off")
            options[True] = tr("on")
        return Choice(options)

    def _edit(self, key: str, control: QWidget, value: object) -> None:
        try:
            self._apply(self._group.declared()[key].label(), **{key: value})
        except InputError as error:
            self.controls[key].show_value(self._shown_values[key])
            show_error(control, str(error))
