"""A titled part of the Settings panel that folds away."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QSizePolicy, QToolButton, QVBoxLayout, QWidget

from tricover.settings.study import Task
from tricover_gui.document.document import Document
from tricover_gui.document.survey import Survey


class Section(QWidget):
    def __init__(self, title: str, document: Document, survey: Survey, is_open: bool = True) -> None:
        super().__init__()
        self.document, self.survey = document, survey
        self.header = QToolButton(autoRaise=True)
        self.header.setText(title)
        self.header.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.header.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        font = self.header.font()
        font.setBold(True)
        self.header.setFont(font)
        self._body = QWidget()
        self.form = QFormLayout(self._body)
        self.form.setContentsMargins(6, 0, 4, 6)
        self.form.setVerticalSpacing(4)
        self.form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(self.header)
        layout.addWidget(self._body)
        self.set_open(is_open)
        self.header.clicked.connect(lambda: self.set_open(self._body.isHidden()))
        survey.changed.connect(self.refresh)  # it follows every change of the settings

    def set_open(self, is_open: bool) -> None:
        self._body.setVisible(is_open)
        self.header.setArrowType(Qt.ArrowType.DownArrow if is_open else Qt.ArrowType.RightArrow)

    @property
    def task(self) -> Task:
        return "classify" if self.survey.outline is None else self.survey.outline.task

    def column_names(self) -> dict[str, str]:
        assert self.document.project is not None
        return {column.name: column.name for column in self.document.project.table.columns}

    def refresh(self) -> None:
        raise NotImplementedError
