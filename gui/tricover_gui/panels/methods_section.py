"""The section of the Settings panel on the methods, K, the norm and the radius rule."""

from PySide6.QtWidgets import QCheckBox, QLabel

from tricover.methods.method import Method
from tricover.methods.registry import all_methods, applicable_methods
from tricover.settings.study import CURVE_K, MAX_K
from tricover.studies.results import BASELINE
from tricover.text import tr
from tricover.views.glossary import terms
from tricover.views.names import label_of, method_groups, radius_titles
from tricover_gui.document.document import Document
from tricover_gui.document.survey import Survey
from tricover_gui.panels.section import Section
from tricover_gui.widgets.controls import Choice, Count, add_field, check_box, joined, say, wrapping_label
from tricover_gui.widgets.plain import plain_label, plain_tip

DEFAULT_FIXED_K = 5


class MethodsSection(Section):
    """Has a check box for each method of either task, and shows those that apply."""

    def __init__(self, document: Document, survey: Survey) -> None:
        super().__init__(tr("Methods"), document, survey, is_open=False)
        self.boxes: dict[str, QCheckBox] = {}
        self._methods_under_heading: dict[QLabel, list[str]] = {}
        self._add_method_boxes()
        self._add_k_fields()
        self._add_k_range_fields()
        self.k_note = wrapping_label(muted=True)
        self.form.addRow(self.k_note)
        self._add_distance_fields()

    def _add_method_boxes(self) -> None:
        for group_title, method_names in _method_names_by_group().items():
            group_heading = wrapping_label(group_title, muted=True)
            self.form.addRow(group_heading)
            self._methods_under_heading[group_heading] = method_names
            for name in method_names:
                self.boxes[name] = check_box(name, self._apply_checked_methods)
                self.form.addRow(self.boxes[name])

    def _add_k_fields(self) -> None:
        self.k_mode = Choice({"auto": tr("Automatic"), "fixed": tr("Fixed")})
        self.k_mode.setAccessibleName(tr("How K is chosen"))
        self.k_mode.chosen.connect(self._choose_k_mode)
        self.k = Count(1, MAX_K)
        self.k.show_value(DEFAULT_FIXED_K)
        self.k.setAccessibleName("K")
        self.k.chosen.connect(lambda k: self.document.edit("K", k=k))
        self._k_row = joined(self.k_mode, self.k)
        add_field(self.form, "K", self._k_row, terms()["K"])

    def _add_k_range_fields(self) -> None:
        first_k = self._create_range_field(tr("First K"))
        last_k = self._create_range_field(tr("Last K"))
        step = self._create_range_field(tr("Step of K"))
        self.k_range = (first_k, last_k, step)
        dash_label = plain_label("–", wrap=False)
        step_label = plain_label(tr("step"), wrap=False)
        self._k_range_row = joined(first_k, dash_label, last_k, step_label, step, None)
        tip = tr("The K that Automatic tries and the curves show. The paper uses 7 to 43 in steps of 2.")
        add_field(self.form, tr("Range of K"), self._k_range_row, tip)

    def _create_range_field(self, name: str) -> Count:
        field = Count(1, CURVE_K)
        field.setAccessibleName(name)
        field.chosen.connect(self._apply_k_range)
        return field

    def _add_distance_fields(self) -> None:
        self.norm = Choice({"euclidean": tr("Euclidean (straight line)"), "manhattan": tr("Manhattan (sum of gaps)")})
        self.norm.chosen.connect(lambda norm: self.document.edit(tr("Distance"), norm=norm))
        add_field(self.form, tr("Distance"), self.norm, tr("How the differences in the attributes add up."))

        self.radius = Choice(radius_titles())
        self.radius.chosen.connect(lambda rule: self.document.edit(tr("Radius rule"), radius=rule))
        add_field(self.form, tr("Radius rule"), self.radius, terms()[tr("Radius rule")])
        self.radius_note = wrapping_label(muted=True)
        self.form.addRow(self.radius_note)

    def refresh(self) -> None:
        settings = self.document.settings
        self._show_method_boxes()
        methods = self._methods_by_name()
        chosen_methods = [methods[name] for name, box in self.boxes.items() if box.isChecked()]
        if settings.methods:
            self.header.setText(tr("Methods ({count} chosen)", count=len(chosen_methods)))
        else:
            self.header.setText(tr("Methods"))
        self._show_k(applies=any(method.uses_k for method in chosen_methods))
        self.norm.show_value(settings.norm)
        self._show_radius_rule(applies=any(_uses_radius_rule(method) for method in chosen_methods))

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

    def _show_k(self, applies: bool) -> None:
        settings = self.document.settings
        self.form.setRowVisible(self._k_row, applies)
        self.form.setRowVisible(self._k_range_row, applies)
        self.k_mode.show_value("auto" if settings.k == "auto" else "fixed")
        self.k.setVisible(settings.k != "auto")
        if settings.k != "auto":
            self.k.show_value(settings.k)
        for field, value in zip(self.k_range, settings.k_range, strict=True):
            field.show_value(value)
        needs_note = applies and self._votes_can_tie()
        say(self.k_note, tr("With two classes, an odd K avoids tied votes.") if needs_note else "")

    def _votes_can_tie(self) -> bool:
        k = self.document.settings.k
        outline = self.survey.outline
        is_k_even = k != "auto" and k % 2 == 0
        is_binary = outline is not None and len(outline.class_sizes) == 2
        return is_k_even and is_binary

    def _show_radius_rule(self, applies: bool) -> None:
        radius_rule = self.document.settings.radius
        names_in_paper = {
            "own-class": tr("The paper's “maximum radius”."),
            "midpoint": tr("The paper's “compromise radius”."),
            "other-class": tr("The paper's “minimum radius”."),
        }
        self.radius.show_value(radius_rule)
        self.radius_note.setText(names_in_paper[radius_rule])
        self.form.setRowVisible(self.radius, applies)
        self.form.setRowVisible(self.radius_note, applies)

    def _apply_checked_methods(self, _is_checked: bool) -> None:
        checked_names = tuple(name for name in all_methods() if name in self.boxes and self.boxes[name].isChecked())
        applicable_names = self.boxes.keys() & self._applicable_names()
        if set(checked_names) == applicable_names:
            self.document.edit(tr("Methods"), methods=())
        else:
            # An empty setting would mean every method, so with no box checked only the baseline is run.
            self.document.edit(tr("Methods"), methods=checked_names or (BASELINE,))

    def _choose_k_mode(self, mode: str) -> None:
        self.document.edit("K", k="auto" if mode == "auto" else self.k.value())

    def _apply_k_range(self, _changed_value: int) -> None:
        self.document.edit("K", k_range=tuple(field.value() for field in self.k_range))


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


def _uses_radius_rule(method: Method) -> bool:
    return method.learner is not None and "radius" in method.learner.settings_read
