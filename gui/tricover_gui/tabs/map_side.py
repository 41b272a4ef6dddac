"""The column beside the Map: the loss and K, and below them the other settings or the Why of the selected case.

Why takes the place of the settings, and not room of its own, so that selecting a case never resizes the Map.
"""

from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QTabWidget, QVBoxLayout, QWidget

from tricover.examples import MapControl
from tricover.text import tr
from tricover_gui.document.document import Document
from tricover_gui.panels.cleaning_controls import CleaningControls
from tricover_gui.panels.distance_controls import DistanceControls
from tricover_gui.panels.k_slider import KSlider
from tricover_gui.panels.map_loss import MapLoss
from tricover_gui.panels.why import WhyPanel
from tricover_gui.system.spacing import space
from tricover_gui.widgets.controls import button, check_box, heading, say, scrolling, wrapping_label
from tricover_gui.widgets.lazy_page import LazyPage
from tricover_gui.widgets.plain import plain_tip

WIDTH_IN_LINES = 22  # heights of a line of text, so that the column grows with the font
SETTINGS_TAB = 0
WHY_TAB = 1


class MapSide(QWidget):
    """The Map connects itself to `k`, `place_button` and `through_case`."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._explained_case: tuple[int, int | None] | None = None  # its row and its scored file
        self.loss = MapLoss(document)
        self.k = KSlider(document)
        self.k.moved.connect(self.loss.preview_k)
        self.loss.k_chosen.connect(self.k.show_automatic_k)

        self.tabs = QTabWidget(documentMode=True)
        self.tabs.addTab(self._settings_page(), tr("Settings"))
        self.tabs.addTab(self._why_page(), tr("Why"))
        self.tabs.setTabToolTip(0, plain_tip(tr("Change the settings, and watch the map follow.")))
        self.tabs.setTabToolTip(1, plain_tip(tr("See why the selected case got its decision.")))
        layout = QVBoxLayout(self)
        layout.addWidget(self.loss)
        layout.addWidget(self.k)
        layout.addWidget(self.tabs, stretch=1)
        self._fit_width()

        document.selection_changed.connect(self._follow_selection)
        self._follow_selection()

    def _settings_page(self) -> QWidget:
        self.distance = DistanceControls(self._document)
        self.cleaning = CleaningControls(self._document)
        place_tip = tr("Or double-click the Map. Then drag the point, or move it with the arrow keys.")
        self.place_button = button(tr("Place a point"), lambda: None, place_tip)

        page = QWidget()
        layout = QVBoxLayout(page)
        layout.setContentsMargins(0, layout.spacing(), 0, 0)
        layout.addWidget(self.k.note)
        layout.addWidget(self.distance)
        layout.addWidget(self.cleaning)
        layout.addWidget(self._case_help())
        layout.addStretch()
        area = scrolling(page)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        return area

    def _case_help(self) -> QWidget:
        """Return the part on single cases, which is shown once there are dots to click."""
        part = QWidget()
        layout = QVBoxLayout(part)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(heading(tr("One case")))
        layout.addWidget(wrapping_label(tr("Click a dot to see its reasons."), muted=True))
        layout.addWidget(self.place_button, alignment=Qt.AlignmentFlag.AlignLeft)

        def follow_results() -> None:
            part.setHidden(self._document.results is None)

        self._document.results_changed.connect(follow_results)
        follow_results()
        return part

    def _why_page(self) -> QWidget:
        self.case_note = wrapping_label(muted=True)
        tip = tr("Shade the Map for this case's values in the other columns, in place of typical values.")
        self.through_case = check_box(tr("Shade for this case"), lambda _is_checked: None, tip)
        self.why = LazyPage(partial(WhyPanel, self._document))

        page = QWidget()
        layout = QVBoxLayout(page)
        layout.setContentsMargins(0, layout.spacing(), 0, 0)
        layout.addWidget(self.case_note)
        layout.addWidget(self.through_case)
        layout.addWidget(self.why, stretch=1)
        return page

    def show_case_note(self, note: str, can_shade_for_case: bool) -> None:
        """Say how the selected case's decision relates to the picture."""
        say(self.case_note, note)
        self.through_case.setVisible(can_shade_for_case)

    def focus_control(self, control: MapControl) -> None:
        widgets = {"k": self.k.slider, "scaling": self.distance.scaling, "table": self.distance.table_button}
        widgets[control].setFocus()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit_width()

    def _fit_width(self) -> None:
        self.setFixedWidth(space(WIDTH_IN_LINES))

    def _follow_selection(self) -> None:
        """Turn to Why for another case. A case that is only moved or explained anew leaves the settings in view."""
        case = self._document.case
        explained_case = None if case is None else (case.row, case.batch)
        self.tabs.tabBar().setVisible(case is not None)
        if explained_case != self._explained_case:
            self.tabs.setCurrentIndex(SETTINGS_TAB if case is None else WHY_TAB)
        self._explained_case = explained_case
