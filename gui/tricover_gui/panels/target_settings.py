"""The settings that only the target has: whether it holds classes or a number, and that number's unit."""

from PySide6.QtWidgets import QFormLayout

from tricover.settings.study import Task
from tricover.text import tr
from tricover_gui.document.document import Document
from tricover_gui.view_models.target import with_task
from tricover_gui.widgets.controls import Choice, add_field
from tricover_gui.widgets.lines import unit_line


class TargetSettings:
    """Adds its rows to the `form` of a column's settings."""

    def __init__(self, document: Document, form: QFormLayout) -> None:
        self._document = document
        self._form = form
        self._task: Task = "classify"
        self.task = Choice({"auto": tr("Automatic"), "classify": tr("Classes"), "regress": tr("A number (regression)")})
        self.task.chosen.connect(self._choose_task)
        add_field(form, tr("Read as"), self.task, tr("Whether the target holds classes, or a number to predict."))
        self.unit = unit_line(document, "kg")
        add_field(form, tr("Unit"), self.unit, tr("The results give the errors in this unit."))

    def show_task(self, task: Task | None) -> None:
        """Show the rows for the target's task, or with None hide them."""
        self._form.setRowVisible(self.task, task is not None)
        self._form.setRowVisible(self.unit, task == "regress")  # For classes, the unit is set with the costs.
        if task is not None:
            self._task = task
            self.task.show_value(self._document.settings.task)
            self.unit.show_value(self._document.settings.unit)

    def _choose_task(self, task: str) -> None:
        self._document.change_settings(with_task(self._document.settings, self._task, task), tr("Read as"))
