"""The Map's controls. Each shows only where it applies."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QSlider, QVBoxLayout, QWidget

from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.charts.maps import MapRequest, default_dots, map_kinds
from tricover.views.charts.planes import used_attributes
from tricover_gui.document.document import Document
from tricover_gui.widgets.controls import Choice, button, labelled, row_of
from tricover_gui.widgets.method_picker import MethodChoice


class MapControls(QWidget):
    changed = Signal()  # any choice but the method and K
    place_pressed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.method = MethodChoice(document)
        self.kind, self.label, self.dots, self.across, self.up = (Choice(letters=9) for _ in range(5))
        self.k = QSlider(Qt.Orientation.Horizontal)
        self.k.setMinimum(1)
        self.automatic = button(tr("Automatic K"), lambda: document.edit(tr("Change K"), k="auto"))
        self.place = button(
            tr("Place a point"),
            self.place_pressed.emit,
            tr("Or double-click the map. Then drag the point, or move it with the arrow keys."),
        )
        names = {
            self.kind: tr("Show"),
            self.label: tr("Class"),
            self.dots: tr("Dots"),
            self.across: tr("Horizontal"),
            self.up: tr("Vertical"),
            self.k: "K",
        }
        self._labels = {field: labelled(name, field) for field, name in names.items()}
        self._labels[self.k].setMinimumWidth(self.fontMetrics().horizontalAdvance("K = 000"))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        self._rows = [row_of() for _ in range(3)]
        lines = (self.method, self.kind, self.label, self.dots), (self.across, self.up), (self.k, self.automatic)
        for row, fields in zip(self._rows, lines, strict=True):
            layout.addLayout(row)
            for field in fields:
                if field in self._labels:
                    row.addWidget(self._labels[field])
                row.addWidget(field, {self.method: 3, self.automatic: 0}.get(field, 2))
        self._rows[-1].addWidget(self.place)
        self._pair: tuple[int, ...] | None = None
        for choice in (self.across, self.up):
            choice.chosen.connect(self._choose_attributes)
        for choice in (self.kind, self.label, self.dots):
            choice.chosen.connect(self.changed)
        self._offered: object = None
        self._was_plane = True
        document.opened.connect(self._forget)

    def request(self, results: Results) -> MapRequest:
        """Brings the controls up to date. The user's choices outlast a new run, as long as they are on offer."""
        schema, method = results.study.dataset.schema, results.methods[self._document.method]
        attributes = {place: schema.attributes[place].name for place in used_attributes(results.study.model.metric)}
        if (offered := (attributes, schema.classes)) != self._offered:
            self._forget()
            self._offered = offered
        kinds = {
            "decisions": tr("Decisions") if schema.classes else tr("Predictions"),
            "probability": tr("Probability"),
            "covers": tr("Covers"),
            "margins": tr("Margins"),
        }
        _offer(self.kind, {kind: kinds[kind] for kind in map_kinds(results, method.name)}, "decisions")
        is_plane = self.kind.value != "margins"
        if is_plane != self._was_plane:  # each has its own default
            self.dots.offer({})
        self._was_plane = is_plane
        dots = {"classes": tr("True class") if schema.classes else tr("True value")}
        for kind, name, applies in (
            ("decisions", tr("Decision"), schema.classes and is_plane),
            ("mistakes", tr("Mistakes"), schema.classes),
            ("hidden", tr("Hidden"), is_plane),
        ):
            dots |= {kind: name} if applies else {}
        _offer(self.dots, dots, default_dots(results) if is_plane else "classes")
        _offer(
            self.label,
            dict(enumerate(results.loss.class_titles)),
            results.action_loss.costly_class if schema.classes else None,
        )
        self.across.offer(attributes)
        self.up.offer(attributes)
        has_k = method.uses_k and self.kind.value in ("decisions", "probability")
        for row in self._rows:
            row.removeWidget(self.place)  # it shares a row, to leave the map more room
        self._rows[1 if len(attributes) > 2 else 2].addWidget(self.place, 0, Qt.AlignmentFlag.AlignRight)
        for field, is_shown in {
            self.kind: self.kind.count() > 1,
            self.label: len(schema.classes) > 2 and self.kind.value in ("probability", "margins"),
            self.across: is_plane and len(attributes) > 2,
            self.up: is_plane and len(attributes) > 2,
            self.k: has_k,
            self.automatic: has_k and results.settings.k != "auto",
            self.place: is_plane and method.decides_new_cases,
        }.items():
            field.setVisible(is_shown)
            self._labels.get(field, field).setVisible(is_shown)
        with QSignalBlocker(self.k):
            self.k.setMaximum(min(results.study.plan.max_k, len(results.study.model.kept_rows)))
        return MapRequest(self.kind.value, method.name, self._pair, self.dots.value, self.label.value)

    def show_attributes(self, pair: tuple[int, ...]) -> None:
        self._pair = pair
        for choice, attribute in zip((self.across, self.up), pair, strict=False):
            choice.show_value(attribute)

    def show_k(self, k: int) -> None:
        self._labels[self.k].setText(f"K = {k}")
        with QSignalBlocker(self.k):
            self.k.setValue(k)

    def _choose_attributes(self) -> None:
        """Choosing the other axis's attribute swaps the two."""
        if self._pair is not None:
            is_twice = self.across.value == self.up.value
            self.show_attributes(self._pair[::-1] if is_twice else (self.across.value, self.up.value))
            self.changed.emit()

    def _forget(self) -> None:
        self._pair = self._offered = None
        for choice in (self.kind, self.label, self.dots):
            choice.offer({})


def _offer(choice: Choice, options: Mapping[Any, str], default: object) -> None:
    value = choice.value
    choice.offer(options)
    choice.show_value(value if value in options else default)
