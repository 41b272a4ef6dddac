"""Methods, K and the radius rule."""

from PySide6.QtWidgets import QGridLayout, QWidget

from tricover.methods.registry import all_methods, applicable_methods
from tricover.settings.study import MAX_K
from tricover.studies.results import BASELINE
from tricover.text import tr
from tricover.views.glossary import terms
from tricover_gui.document.document import Document
from tricover_gui.document.survey import Survey
from tricover_gui.panels.section import Section
from tricover_gui.widgets.controls import Choice, Count, add_field, check_box, row_of, say, wrapping_label

FIRST_FIXED_K = 5


class MethodsSection(Section):
    def __init__(self, document: Document, survey: Survey) -> None:
        super().__init__(tr("Methods"), document, survey)
        self.boxes = {
            name: check_box(name, self._choose_methods, own.help()) for name, own in all_methods().items() if own.family
        }
        grid = QGridLayout()
        grid.setSpacing(2)
        for place, box in enumerate(self.boxes.values()):
            grid.addWidget(box, place % 3, place // 3)
        self.k = Count(1, MAX_K)
        self.k.show_value(FIRST_FIXED_K)
        self.k.setAccessibleName("K")
        self.k.chosen.connect(lambda k: document.edit("K", k=k))
        self.k_mode = Choice({"auto": tr("Automatic"), "fixed": tr("Fixed")})
        self.k_mode.chosen.connect(lambda mode: document.edit("K", k="auto" if mode == "auto" else self.k.value()))
        self.k_mode.setAccessibleName(tr("How K is chosen"))
        self.k_note = wrapping_label(muted=True)
        self.radius = Choice(
            {
                "own-class": tr("To its own class's last row"),
                "midpoint": tr("Halfway to the other class"),
                "other-class": tr("Up to the other class"),
            }
        )
        self.radius.chosen.connect(lambda rule: document.edit(tr("Radius rule"), radius=rule))
        self.radius_note = wrapping_label(muted=True)
        k_fields = QWidget()
        k_fields.setLayout(row := row_of(self.k_mode, self.k))
        row.setContentsMargins(0, 0, 0, 0)
        self.form.addRow(grid)
        add_field(self.form, "K", k_fields, terms()["K"])
        self.form.addRow(self.k_note)
        add_field(self.form, tr("Radius rule"), self.radius, terms()[tr("Radius rule")])
        self.form.addRow(self.radius_note)

    def refresh(self) -> None:
        settings, outline = self.document.settings, self.survey.outline
        possible = applicable_methods(settings, self.task)
        chosen = settings.methods or possible
        for method, box in self.boxes.items():
            box.setChecked(method in chosen)
            box.setEnabled(method in possible or method in chosen)
        self.k_mode.show_value("auto" if settings.k == "auto" else "fixed")
        self.k.setVisible(settings.k != "auto")
        notes = []
        if settings.k != "auto":
            self.k.show_value(settings.k)
            if settings.k % 2 == 0 and outline is not None and len(outline.class_sizes) == 2:
                notes.append(tr("With two classes, an odd K avoids tied votes."))
        notes.append(tr("K applies to {names}.", names=", ".join(name for name, own in possible.items() if own.uses_k)))
        say(self.k_note, "\n".join(notes))
        self.radius.show_value(settings.radius)
        in_paper = {
            "own-class": tr("The paper's “maximum radius”."),
            "midpoint": tr("The paper's “compromise radius”."),
            "other-class": tr("The paper's “minimum radius”."),
        }
        self.radius_note.setText(in_paper[settings.radius])
        for field in (self.radius, self.radius_note):
            self.form.setRowVisible(field, self.task == "classify")

    def _choose_methods(self, _checked: bool) -> None:
        chosen = tuple(name for name, box in self.boxes.items() if box.isChecked())
        is_every = set(chosen) == self.boxes.keys() & applicable_methods(self.document.settings, self.task)
        self.document.edit(tr("Methods"), methods=() if is_every else chosen or (BASELINE,))
