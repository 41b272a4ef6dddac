"""The base class of the groups of settings that can be folded away."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QSizePolicy, QToolButton, QVBoxLayout, QWidget

from tricover.settings.study import Task
from tricover.text import tr
from tricover_gui.document.document import Document
from tricover_gui.document.survey import Survey
from tricover_gui.system.spacing import SMALL, TIGHT, space
from tricover_gui.widgets.plain import plain_tip


class Section(QWidget):
    """A form that a click on its header folds away. A subclass adds its fields to `form`, and implements `refresh`."""

    def __init__(self, title: str, document: Document, survey: Survey, is_open: bool = True) -> None:
        super().__init__()
        self.document = document
        self.survey = survey
        self._create_header(title)
        self._create_form()

        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(self.header)
        layout.addWidget(self._body)
        self.set_open(is_open)
        survey.changed.connect(self.refresh)  # The survey sends this after every change of the settings.

    def _create_header(self, title: str) -> None:
        self.header = QToolButton(autoRaise=True)
        self.header.setText(title)
        self.header.setToolTip(plain_tip(tr("Show or hide these settings.")))
        self.header.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.header.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        font = self.header.font()
        font.setBold(True)
        self.header.setFont(font)
        self.header.clicked.connect(self._toggle)

    def _create_form(self) -> None:
        self._body = QWidget()
        self.form = QFormLayout(self._body)
        self.form.setContentsMargins(space(SMALL), 0, space(TIGHT), space(SMALL))
        self.form.setVerticalSpacing(space(TIGHT))
        self.form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)

    def set_open(self, is_open: bool) -> None:
        self._body.setVisible(is_open)
        self.header.setArrowType(Qt.ArrowType.DownArrow if is_open else Qt.ArrowType.RightArrow)

    def _toggle(self) -> None:
        self.set_open(self._body.isHidden())

    @property
    def task(self) -> Task:
        """The task of the current target. It counts as classification until the target has been examined."""
        outline = self.survey.outline
        return "classify" if outline is None else outline.task

    def column_names(self) -> dict[str, str]:
        """Return the table's columns as the options of a `Choice`."""
        return {column.name: column.name for column in self.document.table.columns}

    def refresh(self) -> None:
        """Show the document's settings in the fields."""
        raise NotImplementedError
