"""The Settings panel. The attributes need more room, so they have a tab of their own."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QScrollArea, QVBoxLayout, QWidget

from tricover.text import tr
from tricover_gui.document.document import Document
from tricover_gui.document.survey import Survey
from tricover_gui.panels.cleaning_section import CleaningSection
from tricover_gui.panels.data_section import DataSection
from tricover_gui.panels.folds_section import FoldsSection
from tricover_gui.panels.losses_section import LossesSection
from tricover_gui.panels.methods_section import MethodsSection
from tricover_gui.panels.more_section import MoreSection

MIN_WIDTH = 290


class SettingsPanel(QScrollArea):
    """A scrolling column of sections. `change_reading` is the menu's action that opens the import options."""

    def __init__(self, document: Document, survey: Survey, change_reading: QAction) -> None:
        super().__init__(widgetResizable=True)
        self.setAccessibleName(tr("Settings"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumWidth(MIN_WIDTH)

        self.data = DataSection(document, survey, change_reading)
        self.losses = LossesSection(document, survey)
        self.methods = MethodsSection(document, survey)
        self.folds = FoldsSection(document, survey)
        self.cleaning = CleaningSection(document, survey)
        self.more = MoreSection(document, survey)
        self._sections = (self.data, self.losses, self.methods, self.folds, self.cleaning, self.more)
        self._lay_out()

    def _lay_out(self) -> None:
        content = QWidget()
        self.setWidget(content)
        layout = QVBoxLayout(content)
        layout.setContentsMargins(0, 0, 2, 0)
        layout.setSpacing(2)
        for section in self._sections:
            layout.addWidget(section)
        layout.addStretch()

    def reveal(self, field: QWidget) -> None:
        """Open the section that holds the field, scroll to the field, and give it the focus."""
        for section in self._sections:
            if section.isAncestorOf(field):
                section.set_open(True)
        self.ensureWidgetVisible(field)
        field.setFocus(Qt.FocusReason.ShortcutFocusReason)
