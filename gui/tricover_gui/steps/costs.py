"""The Costs step: what each action costs, the limits on the actions, today's rule and the overrides."""

from collections.abc import Mapping

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QVBoxLayout, QWidget

from tricover_gui.document.document import Document
from tricover_gui.document.survey import Survey
from tricover_gui.panels.losses_section import LossesSection


class CostsStep(QWidget):
    def __init__(self, document: Document, survey: Survey, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.losses = LossesSection(document, survey)
        self.losses.refresh()
        layout = QVBoxLayout(self)
        layout.addWidget(self.losses)
        layout.addStretch()

    def focus_losses(self) -> None:
        self.losses.editor.grid.setFocus()
