"""The Data step: the table as it was read, the target, and each column's settings."""

from collections.abc import Mapping

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QVBoxLayout, QWidget

from tricover_gui.document.document import Document
from tricover_gui.document.survey import Survey
from tricover_gui.panels.data_section import DataSection
from tricover_gui.tabs.attributes import AttributesTab


class DataStep(QWidget):
    def __init__(self, document: Document, survey: Survey, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.data = DataSection(document, survey, actions["reading"])
        self.attributes = AttributesTab(document, survey)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.data)
        layout.addWidget(self.attributes, stretch=1)

    def focus_target(self) -> None:
        self.data.target.setFocus()
