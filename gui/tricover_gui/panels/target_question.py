"""The question at the top of the Data step, which chooses the target."""

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from tricover.text import tr
from tricover_gui.document.document import Document
from tricover_gui.document.survey import Survey
from tricover_gui.system.spacing import SMALL, TIGHT, space
from tricover_gui.view_models.outline import Outline
from tricover_gui.view_models.target import with_target
from tricover_gui.widgets.banner import Banner
from tricover_gui.widgets.controls import Choice, page_heading, wrapping_label
from tricover_gui.widgets.plain import plain_tip
from tricover_gui.widgets.surfaces import pad

MAX_CLASSES_NAMED = 4
MAX_CLASS_NAME_LENGTH = 30
TARGET_LETTERS = 16


class TargetQuestion(QWidget):
    """The list of columns to choose from, with what the chosen target holds or why it cannot be used."""

    def __init__(self, document: Document, survey: Survey) -> None:
        super().__init__()
        self._document = document
        self._survey = survey
        self.target = Choice(letters=TARGET_LETTERS)
        self.target.setAccessibleName(tr("Target"))
        self.target.setPlaceholderText(tr("Choose a column"))
        tip = tr("The target is the outcome: it is known for these past cases, and will be predicted for new ones.")
        self.target.setToolTip(plain_tip(tip))
        self.target.chosen.connect(self._choose_target)
        self.description = wrapping_label(muted=True)
        self.problem = Banner()

        question_row = QHBoxLayout()
        question_row.setSpacing(space(SMALL))
        question_row.addWidget(page_heading(tr("Which column do you want to predict?")))
        question_row.addWidget(self.target)
        question_row.addStretch()
        layout = QVBoxLayout(self)
        pad(layout, margin=0, gap=TIGHT)
        layout.addLayout(question_row)
        layout.addWidget(self.description)
        layout.addWidget(self.problem)

    def refresh(self) -> None:
        self.target.offer({column.name: column.name for column in self._document.table.columns})
        self.target.show_value(self._document.settings.target)
        outline = self._survey.outline
        self.description.setText(_target_description(outline) if outline else "")
        self.problem.say(outline.problem if outline else "", warning=True)

    def _choose_target(self, name: str) -> None:
        self._document.change_settings(with_target(self._document.settings, name), tr("Target"))


def _target_description(outline: Outline) -> str:
    if outline.target is None or outline.problem:
        return ""
    description = _outcomes_sentence(outline)
    n_unlabelled = outline.facts[outline.target].n_missing
    if n_unlabelled > 0:
        description += " " + tr("It is missing in {count:,} of the rows, which are left out.", count=n_unlabelled)
    return description


def _outcomes_sentence(outline: Outline) -> str:
    if outline.task == "regress":
        return tr("The target is a number, so its value will be estimated (regression).")
    class_sizes = outline.class_sizes
    if len(class_sizes) > MAX_CLASSES_NAMED:
        return tr(
            "The target has {count} classes, with {least:,} to {most:,} rows each.",
            count=len(class_sizes),
            least=min(class_sizes.values()),
            most=max(class_sizes.values()),
        )
    total = sum(class_sizes.values())
    classes = [
        tr("“{name}” in {rows:,} rows ({share:.1%})", name=name[:MAX_CLASS_NAME_LENGTH], rows=size, share=size / total)
        for name, size in class_sizes.items()
    ]
    return tr("The target is {classes}.", classes=", ".join(classes))
