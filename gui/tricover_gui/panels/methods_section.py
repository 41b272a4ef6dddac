"""The section of the Compare tab that chooses the methods to run."""

from PySide6.QtWidgets import QCheckBox, QLabel

from tricover.methods.method import Method
from tricover.methods.registry import all_methods, applicable_methods
from tricover.studies.results import BASELINE
from tricover.text import tr
from tricover.views.names import label_of, method_groups
from tricover_gui.document.document import Document
from tricover_gui.document.survey import Survey
from tricover_gui.panels.section import Section
from tricover_gui.widgets.controls import check_box, wrapping_label
from tricover_gui.widgets.plain import plain_tip


class MethodsSection(Section):
    """Has a check box for each method of either task, and shows those that apply."""

    def __init__(self, document: Document, survey: Survey) -> None:
        super().__init__(tr("Methods"), document, survey, is_open=False)
        self.boxes: dict[str, QCheckBox] = {}
        self._methods_under_heading: dict[QLabel, list[str]] = {}
        self.header.setToolTip(tr("Choose the methods that a run compares. By default, it compares all that apply."))
        self._add_method_boxes()

    def _add_method_boxes(self) -> None:
        for group_title, method_names in _method_names_by_group().items():
            group_heading = wrapping_label(group_title, muted=True)
            self.form.addRow(group_heading)
            self._methods_under_heading[group_heading] = method_names
            for name in method_names:
                self.boxes[name] = check_box(name, self._apply_checked_methods)
                self.form.addRow(self.boxes[name])

    def refresh(self) -> None:
        settings = self.document.settings
        self._show_method_boxes()
        n_chosen = sum(box.isChecked() for box in self.boxes.values())
        if settings.methods:
            self.header.setText(tr("Methods ({count} chosen)", count=n_chosen))
        else:
            self.header.setText(tr("Methods"))

    def _methods_by_name(self) -> dict[str, Method]:
        """Return every method. Where both tasks have one of the same name, the current task's is returned."""
        return all_methods() | all_methods(self.task)

    def _applicable_names(self) -> set[str]:
        """Return the methods that can run with the settings, and with the attributes of the last run."""
        settings = self.document.settings
        methods = applicable_methods(settings, self.task)
        results = self.document.results
        if results is None or results.study.table is not self.document.table:
            return set(methods)
        if results.settings.columns != settings.columns or results.settings.target != settings.target:
            return set(methods)
        return {name for name, method in methods.items() if not method.obstacle_in(results.study.dataset)}

    def _show_method_boxes(self) -> None:
        settings = self.document.settings
        methods = self._methods_by_name()
        applicable_names = self._applicable_names()
        chosen_names = settings.methods or applicable_names  # An empty setting stands for all that apply.
        for name, box in self.boxes.items():
            box.setText(label_of(methods[name]))
            box.setAccessibleName(box.text())
            box.setToolTip(plain_tip(methods[name].help()))
            box.setChecked(name in chosen_names)
            # A chosen method stays in view even if it does not apply, so that it can be unchecked.
            box.setEnabled(name in applicable_names or name in chosen_names)
            self.form.setRowVisible(box, box.isEnabled())
        for group_heading, method_names in self._methods_under_heading.items():
            self.form.setRowVisible(group_heading, any(self.boxes[name].isEnabled() for name in method_names))

    def _apply_checked_methods(self, _is_checked: bool) -> None:
        checked_names = tuple(name for name in all_methods() if name in self.boxes and self.boxes[name].isChecked())
        applicable_names = self.boxes.keys() & self._applicable_names()
        if set(checked_names) == applicable_names:
            self.document.edit(tr("Methods"), methods=())
        else:
            # An empty setting would mean every method, so with no box checked only the baseline is run.
            self.document.edit(tr("Methods"), methods=checked_names or (BASELINE,))


def _method_names_by_group() -> dict[str, list[str]]:
    """Return the names of the methods of both tasks, without the baselines, by the title of their group."""
    groups: dict[str, list[str]] = {}
    for task_methods in (all_methods("classify"), all_methods("regress")):
        methods = {name: method for name, method in task_methods.items() if not method.is_baseline}
        # Before a run nothing is recommended, so the preferred method heads the list.
        preferred_name = min(methods, key=lambda name: methods[name].preference)
        for title, members in method_groups(methods, preferred_name).items():
            names = groups.setdefault(title, [])
            for method in members:
                if method.name not in names:
                    names.append(method.name)
    return groups
