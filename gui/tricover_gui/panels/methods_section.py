"""Methods, K, the norm and the radius rule."""

from PySide6.QtWidgets import QCheckBox, QLabel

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

FIRST_FIXED_K = 5


def _names_by_group() -> dict[str, list[str]]:
    """Those of both tasks. Before a run, the method that is preferred stands as the recommended one."""
    groups: dict[str, list[str]] = {}
    for of_task in (all_methods("classify"), all_methods("regress")):
        methods = {name: own for name, own in of_task.items() if not own.is_baseline}
        preferred = min(methods, key=lambda name: methods[name].preference)
        for title, members in method_groups(methods, preferred).items():
            names = groups.setdefault(title, [])
            names += [own.name for own in members if own.name not in names]
    return groups


class MethodsSection(Section):
    def __init__(self, document: Document, survey: Survey) -> None:
        super().__init__(tr("Methods"), document, survey, is_open=False)
        self.boxes: dict[str, QCheckBox] = {}
        self._groups: dict[QLabel, list[str]] = {}
        for title, names in _names_by_group().items():
            self.form.addRow(label := wrapping_label(title, muted=True))
            self._groups[label] = names
            for name in names:
                self.boxes[name] = check_box(name, self._choose_methods)
                self.form.addRow(self.boxes[name])
        self._add_k()
        self.norm = Choice({"euclidean": tr("Euclidean (straight line)"), "manhattan": tr("Manhattan (sum of gaps)")})
        self.norm.chosen.connect(lambda norm: document.edit(tr("Distance"), norm=norm))
        self.radius = Choice(radius_titles())
        self.radius.chosen.connect(lambda rule: document.edit(tr("Radius rule"), radius=rule))
        self.radius_note = wrapping_label(muted=True)
        add_field(self.form, tr("Distance"), self.norm, tr("How the differences in the attributes add up."))
        add_field(self.form, tr("Radius rule"), self.radius, terms()[tr("Radius rule")])
        self.form.addRow(self.radius_note)

    def _add_k(self) -> None:
        edit = self.document.edit
        self.k = Count(1, MAX_K)
        self.k.show_value(FIRST_FIXED_K)
        self.k.setAccessibleName("K")
        self.k.chosen.connect(lambda k: edit("K", k=k))
        self.k_mode = Choice({"auto": tr("Automatic"), "fixed": tr("Fixed")})
        self.k_mode.chosen.connect(lambda mode: edit("K", k="auto" if mode == "auto" else self.k.value()))
        self.k_mode.setAccessibleName(tr("How K is chosen"))
        self.k_range = first, last, step = Count(1, CURVE_K), Count(1, CURVE_K), Count(1, CURVE_K)
        for field, name in zip(self.k_range, (tr("First K"), tr("Last K"), tr("Step of K")), strict=True):
            field.setAccessibleName(name)
            field.chosen.connect(lambda _value: edit("K", k_range=tuple(own.value() for own in self.k_range)))
        self.k_note = wrapping_label(muted=True)
        self._k_fields = joined(self.k_mode, self.k)
        self._range_fields = joined(first, plain_label("–", False), last, plain_label(tr("step"), False), step, None)
        add_field(self.form, "K", self._k_fields, terms()["K"])
        range_tip = tr("The K that Automatic tries and the curves show. The paper uses 7 to 43 in steps of 2.")
        add_field(self.form, tr("Range of K"), self._range_fields, range_tip)
        self.form.addRow(self.k_note)

    def refresh(self) -> None:
        settings, known = self.document.settings, all_methods() | all_methods(self.task)
        possible = applicable_methods(settings, self.task)
        chosen = [known[name] for name in self.boxes if name in (settings.methods or possible)]
        for name, box in self.boxes.items():
            box.setText(label_of(known[name]))
            box.setAccessibleName(box.text())
            box.setToolTip(plain_tip(known[name].help()))
            box.setChecked(known[name] in chosen)
            box.setEnabled(name in possible or box.isChecked())
            self.form.setRowVisible(box, box.isEnabled())
        for label, names in self._groups.items():
            self.form.setRowVisible(label, any(self.boxes[name].isEnabled() for name in names))
        counted = tr("Methods ({count} chosen)", count=len(chosen))
        self.header.setText(counted if settings.methods else tr("Methods"))
        self._show_k(any(method.uses_k for method in chosen))
        self.norm.show_value(settings.norm)
        self.radius.show_value(settings.radius)
        in_paper = {
            "own-class": tr("The paper's “maximum radius”."),
            "midpoint": tr("The paper's “compromise radius”."),
            "other-class": tr("The paper's “minimum radius”."),
        }
        self.radius_note.setText(in_paper[settings.radius])
        for field in (self.radius, self.radius_note):
            self.form.setRowVisible(
                field, any(method.learner and "radius" in method.learner.settings_read for method in chosen)
            )

    def _show_k(self, applies: bool) -> None:
        settings, outline = self.document.settings, self.survey.outline
        for fields in (self._k_fields, self._range_fields):
            self.form.setRowVisible(fields, applies)
        self.k_mode.show_value("auto" if settings.k == "auto" else "fixed")
        self.k.setVisible(settings.k != "auto")
        for field, value in zip(self.k_range, settings.k_range, strict=True):
            field.show_value(value)
        may_tie = False
        if settings.k != "auto":
            self.k.show_value(settings.k)
            may_tie = applies and settings.k % 2 == 0 and outline is not None and len(outline.class_sizes) == 2
        say(self.k_note, tr("With two classes, an odd K avoids tied votes.") if may_tie else "")

    def _choose_methods(self, _checked: bool) -> None:
        chosen = tuple(name for name in all_methods() if name in self.boxes and self.boxes[name].isChecked())
        is_every = set(chosen) == self.boxes.keys() & applicable_methods(self.document.settings, self.task)
        self.document.edit(tr("Methods"), methods=() if is_every else chosen or (BASELINE,))
