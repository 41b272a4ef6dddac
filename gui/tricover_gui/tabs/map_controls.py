"""The controls above the Map: its axes, its dots, and the class. Each is shown only where it applies."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLabel, QWidget

from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.charts.map_request import MapKind, MapRequest, default_dots
from tricover.views.charts.planes import used_attributes
from tricover_gui.document.document import Document
from tricover_gui.widgets.controls import Choice, labelled, row_of

CHOICE_LETTERS = 4
GAP_STRETCH = 2


class MapControls(QWidget):
    """The user's choices for the map. They outlast a new run, for as long as they are on offer."""

    changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._labels: dict[QWidget, QLabel] = {}
        self.axis_names: tuple[str, ...] = ()  # A new run may number the attributes differently, so names are kept.
        self._classes: tuple[str, ...] | None = None  # The classes that the choices were made for.
        self._showed_attributes = True

        self._row = row_of()
        self._row.setContentsMargins(0, 0, 0, 0)
        self.setLayout(self._row)
        self.across = self._add_choice(tr("X axis"), tr("The column along the horizontal axis."))
        self.up = self._add_choice(tr("Y axis"), tr("The column along the vertical axis."))
        self.dots = self._add_choice(tr("Dots"), tr("What the colour of each row's dot shows."))
        self.label = self._add_choice(tr("Class"), tr("The class whose probability or margin is shown."))
        self._row.addStretch()
        for choice in (self.across, self.up):
            choice.chosen.connect(self._on_axis_chosen)
        for choice in (self.label, self.dots):
            choice.chosen.connect(self.changed)
        document.opened.connect(self._reset)

    def _add_choice(self, name: str, tip: str) -> Choice:
        choice = Choice(letters=CHOICE_LETTERS)
        self._labels[choice] = labelled(name, choice, tip)
        self._row.addWidget(self._labels[choice])
        self._row.addWidget(choice, stretch=1)
        return choice

    def request(self, results: Results, kind: MapKind) -> MapRequest:
        """Bring the controls up to date with the results, and return the map that they ask for."""
        schema = results.study.dataset.schema
        if self._classes != schema.classes:
            self._classes = schema.classes
            self.label.offer({})
            self.dots.offer({})
        index_by_name = {schema.attributes[index].name: index for index in used_attributes(results.study.model.metric)}
        shows_attributes = kind != "margins"
        has_axis_lists = shows_attributes and len(index_by_name) > 2

        self._offer_dots(results, shows_attributes)
        self._offer_classes(results)
        for choice in (self.across, self.up):
            choice.offer({name: name for name in index_by_name})
            self._set_visible(choice, has_axis_lists)
        # Without the lists of axes, a gap keeps the others from spanning the window.
        self._row.setStretch(self._row.count() - 1, 0 if has_axis_lists else GAP_STRETCH)
        self._set_visible(self.label, len(schema.classes) > 2 and kind in ("probability", "margins"))

        axes = None
        n_axes = min(len(index_by_name), 2)
        if len(self.axis_names) == n_axes and all(name in index_by_name for name in self.axis_names):
            axes = tuple(index_by_name[name] for name in self.axis_names)
        return MapRequest(kind, self._document.method, axes, self.dots.value, self.label.value)

    def show_axes(self, names: tuple[str, ...]) -> None:
        """Show which attributes are on the axes. A model with a single attribute has only one."""
        self.axis_names = names
        for choice, name in zip((self.across, self.up), names, strict=False):
            choice.show_value(name)

    def _offer_dots(self, results: Results, shows_attributes: bool) -> None:
        if shows_attributes != self._showed_attributes:
            self.dots.offer({})  # The map of the margins has its own default, so the user's choice is dropped.
        self._showed_attributes = shows_attributes

        has_classes = bool(results.loss.classes)
        options = {"classes": tr("True class") if has_classes else tr("True value")}
        if has_classes and shows_attributes:
            options["decisions"] = tr("Decision")
        if has_classes:
            options["mistakes"] = tr("Mistakes")
        if shows_attributes:
            options["hidden"] = tr("Hidden")
        self.dots.offer_keeping_value(options, default_dots(results) if shows_attributes else "classes")

    def _offer_classes(self, results: Results) -> None:
        default = results.action_loss.costly_class if results.loss.classes else None
        self.label.offer_keeping_value(dict(enumerate(results.loss.class_titles)), default)

    def _set_visible(self, field: QWidget, is_visible: bool) -> None:
        field.setVisible(is_visible)
        self._labels[field].setVisible(is_visible)

    def _on_axis_chosen(self) -> None:
        if self.across.value == self.up.value:
            self.show_axes(self.axis_names[::-1])  # Choosing the other axis's attribute swaps the two.
        else:
            self.show_axes((self.across.value, self.up.value))
        self.changed.emit()

    def _reset(self) -> None:
        self.axis_names = ()
        self._classes = None
