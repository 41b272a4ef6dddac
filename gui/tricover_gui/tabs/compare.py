"""The Compare tab: the methods against each other, how they are tested, and earlier runs."""

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from tricover_gui.document.document import Document
from tricover_gui.document.survey import Survey
from tricover_gui.panels.folds_section import FoldsSection
from tricover_gui.panels.methods_section import MethodsSection
from tricover_gui.panels.more_section import MoreSection
from tricover_gui.tabs.runs import RunsTab
from tricover_gui.widgets.controls import scrolling


class CompareTab(QWidget):
    def __init__(self, document: Document, survey: Survey) -> None:
        super().__init__()
        self.methods = MethodsSection(document, survey)
        self.folds = FoldsSection(document, survey)
        self.more = MoreSection(document, survey)
        self.runs = RunsTab(document)

        sections = QWidget()
        section_layout = QVBoxLayout(sections)
        for section in (self.methods, self.folds, self.more):
            section_layout.addWidget(section)
            section.refresh()
        section_layout.addStretch()
        pages = QVBoxLayout()
        pages.addWidget(self.runs)
        layout = QHBoxLayout(self)
        layout.addLayout(pages, stretch=1)
        layout.addWidget(scrolling(sections))
