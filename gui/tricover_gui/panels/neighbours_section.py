"""The section of the Compare tab on K, the norm and the radius rule."""

from tricover.methods.method import Method
from tricover.methods.registry import all_methods, applicable_methods
from tricover.settings.study import CURVE_K, MAX_K, Settings
from tricover.text import tr
from tricover.views.glossary import terms
from tricover.views.names import radius_titles
from tricover_gui.document.document import Document
from tricover_gui.document.survey import Survey
from tricover_gui.panels.section import Section
from tricover_gui.widgets.controls import Choice, Count, add_field, joined, say, wrapping_label
from tricover_gui.widgets.plain import plain_label, plain_tip

DEFAULT_FIXED_K = 5
SETTING_NAMES = ("k", "k_range", "norm", "radius")


class NeighboursSection(Section):
    """It shows only the fields that some chosen method reads."""

    def __init__(self, document: Document, survey: Survey) -> None:
        super().__init__(tr("K and distance"), document, survey, is_open=False)
        self.header.setToolTip(tr("How many neighbours vote, how distance is measured, and how far a cover reaches."))
        self._add_k_fields()
        self._add_k_range_fields()
        self.k_note = wrapping_label(muted=True)
        self.form.addRow(self.k_note)
        self._add_distance_fields()

    def _add_k_fields(self) -> None:
        self.k_mode = Choice({"auto": tr("Automatic"), "fixed": tr("Fixed")})
        self.k_mode.setAccessibleName(tr("How K is chosen"))
        self.k_mode.setToolTip(plain_tip(terms()["K"]))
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
        tip = tr(
            "The values of K that Automatic tries, and that the cost curves show. The paper uses 7 to 43 in steps of 2."
        )
        add_field(self.form, tr("Range of K"), self._k_range_row, tip)

    def _create_range_field(self, name: str) -> Count:
        field = Count(1, CURVE_K)
        field.setAccessibleName(name)
        field.setToolTip(name)
        field.chosen.connect(self._apply_k_range)
        return field

    def _add_distance_fields(self) -> None:
        self.norm = Choice({"euclidean": tr("Euclidean (straight line)"), "manhattan": tr("Manhattan (city block)")})
        self.norm.chosen.connect(lambda norm: self.document.edit(tr("Distance"), norm=norm))
        add_field(
            self.form,
            tr("Distance"),
            self.norm,
            tr("How the differences between two rows' columns are combined into one distance."),
        )

        self.radius = Choice(radius_titles())
        self.radius.chosen.connect(lambda rule: self.document.edit(tr("Radius rule"), radius=rule))
        add_field(self.form, tr("Radius rule"), self.radius, terms()[tr("Radius rule")])
        self.radius_note = wrapping_label(muted=True)
        self.form.addRow(self.radius_note)

    def refresh(self) -> None:
        settings = self.document.settings
        methods = self._chosen_methods()
        self._show_k(applies=any(method.uses_k for method in methods))
        self.norm.show_value(settings.norm)
        self._show_radius_rule(applies=any(_uses_radius_rule(method) for method in methods))
        is_changed = any(getattr(settings, name) != Settings.default_of(name) for name in SETTING_NAMES)
        self.header.setText(tr("K and distance (changed)") if is_changed else tr("K and distance"))

    def _chosen_methods(self) -> list[Method]:
        settings = self.document.settings
        names = settings.methods or applicable_methods(settings, self.task)  # An empty setting stands for all of those.
        return [method for name, method in all_methods(self.task).items() if name in names]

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
            "own-class": tr("The paper calls this the maximum radius."),
            "midpoint": tr("The paper calls this the compromise radius."),
            "other-class": tr("The paper calls this the minimum radius."),
        }
        self.radius.show_value(radius_rule)
        self.radius_note.setText(names_in_paper[radius_rule])
        self.form.setRowVisible(self.radius, applies)
        self.form.setRowVisible(self.radius_note, applies)

    def _choose_k_mode(self, mode: str) -> None:
        self.document.edit("K", k="auto" if mode == "auto" else self.k.value())

    def _apply_k_range(self, _changed_value: int) -> None:
        self.document.edit("K", k_range=tuple(field.value() for field in self.k_range))


def _uses_radius_rule(method: Method) -> bool:
    return method.learner is not None and "radius" in method.learner.settings_read
