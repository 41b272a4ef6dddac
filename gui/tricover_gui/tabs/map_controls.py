"""The controls above the Map. Each is shown only where it applies."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QLabel, QSlider, QVBoxLayout, QWidget

from tricover.methods.method import Method
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.charts.map_request import MapRequest, default_dots, map_kinds
from tricover.views.charts.planes import used_attributes
from tricover_gui.document.document import Document
from tricover_gui.widgets.controls import Choice, button, labelled, row_of
from tricover_gui.widgets.method_picker import MethodChoice

CHOICE_LETTERS = 9
# The method's list gets more of a row's width than the other fields, since its entries are longer.
METHOD_STRETCH = 3
FIELD_STRETCH = 2


class MapControls(QWidget):
    """The user's choices for the map. They outlast a new run, for as long as they are on offer."""

    changed = Signal()  # This is sent for any choice but the method and K.
    place_pressed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._labels: dict[QWidget, QLabel] = {}
        self._axes: tuple[int, ...] | None = None  # The indices of the attributes on the axes.
        self._offered_for: object = None  # The attributes and classes that the choices were made for.
        self._showed_attributes = True

        self._create_choices()
        self._create_slider_and_buttons()
        self._lay_out()
        document.opened.connect(self._reset)

    def _create_choices(self) -> None:
        self.method = MethodChoice(self._document)
        self.kind = Choice(letters=CHOICE_LETTERS)
        self.label = Choice(letters=CHOICE_LETTERS)  # The class whose probability or margin is shown.
        self.dots = Choice(letters=CHOICE_LETTERS)
        for choice in (self.kind, self.label, self.dots):
            choice.chosen.connect(self.changed)
        self.across = Choice(letters=CHOICE_LETTERS)
        self.up = Choice(letters=CHOICE_LETTERS)
        for choice in (self.across, self.up):
            choice.chosen.connect(self._on_axis_chosen)

    def _create_slider_and_buttons(self) -> None:
        self.k = QSlider(Qt.Orientation.Horizontal)
        self.k.setMinimum(1)
        self.automatic = button(tr("Automatic K"), partial(self._document.edit, tr("Change K"), k="auto"))
        self.place = button(
            tr("Place a point"),
            self.place_pressed.emit,
            tip=tr("Or double-click the map. Then drag the point, or move it with the arrow keys."),
        )

    def _lay_out(self) -> None:
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        top_row = row_of()
        self._axes_row = row_of()
        self._slider_row = row_of()
        for row in (top_row, self._axes_row, self._slider_row):
            layout.addLayout(row)

        top_row.addWidget(self.method, stretch=METHOD_STRETCH)
        self._add_field(top_row, tr("Show"), self.kind)
        self._add_field(top_row, tr("Class"), self.label)
        self._add_field(top_row, tr("Dots"), self.dots)

        self._add_field(self._axes_row, tr("Horizontal"), self.across)
        self._add_field(self._axes_row, tr("Vertical"), self.up)

        self._add_field(self._slider_row, "K", self.k)
        # A label that grew with K would move the slider under the mouse.
        self._labels[self.k].setMinimumWidth(self.fontMetrics().horizontalAdvance("K = 000"))
        self._slider_row.addWidget(self.automatic)
        self._slider_row.addWidget(self.place)

    def _add_field(self, row: QHBoxLayout, name: str, field: QWidget) -> None:
        self._labels[field] = labelled(name, field)
        row.addWidget(self._labels[field])
        row.addWidget(field, stretch=FIELD_STRETCH)

    @property
    def _shows_attributes(self) -> bool:
        """Whether the axes are attributes, as they are on every kind of map but that of the margins."""
        return bool(self.kind.value != "margins")

    def request(self, results: Results) -> MapRequest:
        """Bring the controls up to date with the results, and return the map that they ask for."""
        schema = results.study.dataset.schema
        method = results.methods[self._document.method]
        attribute_indices = used_attributes(results.study.model.metric)
        attribute_names = {index: schema.attributes[index].name for index in attribute_indices}
        if self._offered_for != (attribute_names, schema.classes):
            self._reset()
            self._offered_for = (attribute_names, schema.classes)

        self._offer_kinds(results, method)
        self._offer_dots(results)
        self._offer_classes(results)
        self.across.offer(attribute_names)
        self.up.offer(attribute_names)
        with QSignalBlocker(self.k):
            self.k.setMaximum(min(results.study.plan.max_k, len(results.study.model.kept_rows)))

        can_choose_axes = len(attribute_names) > 2
        self._move_place_button(self._axes_row if can_choose_axes else self._slider_row)
        self._show_applicable_controls(results, method, can_choose_axes)
        return MapRequest(self.kind.value, method.name, self._axes, self.dots.value, self.label.value)

    def _offer_kinds(self, results: Results, method: Method) -> None:
        titles = {
            "decisions": tr("Decisions") if _has_classes(results) else tr("Predictions"),
            "probability": tr("Probability"),
            "covers": tr("Covers"),
            "margins": tr("Margins"),
        }
        options = {kind: titles[kind] for kind in map_kinds(results, method.name)}
        _offer_keeping_value(self.kind, options, default="decisions")

    def _offer_dots(self, results: Results) -> None:
        if self._shows_attributes != self._showed_attributes:
            self.dots.offer({})  # The map of the margins has its own default, so the user's choice is dropped.
        self._showed_attributes = self._shows_attributes

        has_classes = _has_classes(results)
        options = {"classes": tr("True class") if has_classes else tr("True value")}
        if has_classes and self._shows_attributes:
            options["decisions"] = tr("Decision")
        if has_classes:
            options["mistakes"] = tr("Mistakes")
        if self._shows_attributes:
            options["hidden"] = tr("Hidden")
        default = default_dots(results) if self._shows_attributes else "classes"
        _offer_keeping_value(self.dots, options, default)

    def _offer_classes(self, results: Results) -> None:
        default = results.action_loss.costly_class if _has_classes(results) else None
        _offer_keeping_value(self.label, dict(enumerate(results.loss.class_titles)), default)

    def _move_place_button(self, row: QHBoxLayout) -> None:
        """Let the button share a row with other controls, which leaves more room for the map."""
        self._axes_row.removeWidget(self.place)
        self._slider_row.removeWidget(self.place)
        row.addWidget(self.place, alignment=Qt.AlignmentFlag.AlignRight)

    def _show_applicable_controls(self, results: Results, method: Method, can_choose_axes: bool) -> None:
        is_multiclass = len(results.study.dataset.schema.classes) > 2
        has_k = method.uses_k and self.kind.value in ("decisions", "probability")
        self._set_visible(self.kind, self.kind.count() > 1)
        self._set_visible(self.label, is_multiclass and self.kind.value in ("probability", "margins"))
        self._set_visible(self.across, self._shows_attributes and can_choose_axes)
        self._set_visible(self.up, self._shows_attributes and can_choose_axes)
        self._set_visible(self.k, has_k)
        self.automatic.setVisible(has_k and results.settings.k != "auto")
        self.place.setVisible(self._shows_attributes and method.decides_new_cases)

    def _set_visible(self, field: QWidget, is_visible: bool) -> None:
        field.setVisible(is_visible)
        self._labels[field].setVisible(is_visible)

    def show_attributes(self, axes: tuple[int, ...]) -> None:
        """Show which attributes are on the axes. A model with a single attribute has only one."""
        self._axes = axes
        for choice, attribute_index in zip((self.across, self.up), axes, strict=False):
            choice.show_value(attribute_index)

    def show_k(self, k: int) -> None:
        self._labels[self.k].setText(f"K = {k}")
        with QSignalBlocker(self.k):
            self.k.setValue(k)

    def _on_axis_chosen(self) -> None:
        if self._axes is None:
            return
        if self.across.value == self.up.value:
            self.show_attributes(self._axes[::-1])  # Choosing the other axis's attribute swaps the two.
        else:
            self.show_attributes((self.across.value, self.up.value))
        self.changed.emit()

    def _reset(self) -> None:
        self._axes = None
        self._offered_for = None
        for choice in (self.kind, self.label, self.dots):
            choice.offer({})


def _has_classes(results: Results) -> bool:
    return bool(results.study.dataset.schema.classes)


def _offer_keeping_value(choice: Choice, options: Mapping[Any, str], default: object) -> None:
    previous_value = choice.value
    choice.offer(options)
    choice.show_value(previous_value if previous_value in options else default)
