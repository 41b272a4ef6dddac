"""The part of the Costs step in which the amounts are typed: the unit, and the loss grid with its sentences."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from tricover.decision.actions import ActionLoss
from tricover.features.labels import column_label
from tricover.text import tr
from tricover_gui.document.loss_watch import LossWatch
from tricover_gui.panels.loss_editor import LossEditor
from tricover_gui.system.spacing import space
from tricover_gui.view_models.loss_draft import LossDraft
from tricover_gui.widgets.controls import heading, joined, labelled, wrapping_label
from tricover_gui.widgets.lines import unit_line

UNIT_WIDTH_LINES = 8  # in heights of a line of text
MAX_CLASSES_TYPED_SINGLY = 3


class AmountsPanel(QWidget):
    def __init__(self, watch: LossWatch) -> None:
        super().__init__()
        self.title = heading("")
        self.hint = wrapping_label(muted=True)
        self.unit = unit_line(watch.document, "€")
        self.editor = LossEditor(watch)
        unit_tip = tr("The unit of the amounts, such as €, $ or minutes. It is shown with every figure.")

        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.title)
        layout.addWidget(self.hint)
        layout.addWidget(joined(labelled(tr("Unit"), self.unit, unit_tip), self.unit, None))
        layout.addWidget(self.editor)
        layout.addWidget(wrapping_label(tr("In this loss matrix, a stronger colour marks a higher cost."), muted=True))

    def follow(self, draft: LossDraft) -> None:
        settings = draft.settings
        target = column_label(settings, settings.target or "")
        self.unit.show_value(settings.unit)
        self.unit.setMaximumWidth(space(UNIT_WIDTH_LINES))
        if draft.named.is_gain:
            self.title.setText(tr("What does each action gain?"))
        else:
            self.title.setText(tr("What does each action cost?"))
        self.hint.setText(" ".join(_instructions(draft.named, target)))


def _instructions(loss: ActionLoss, target: str) -> list[str]:
    sentences = [tr("Each row is an action, and each column is what “{target}” turns out to be.", target=target)]
    if loss.is_gain:
        sentences.append(tr("Click a cell and type its gain, or a formula. Type a cost with a minus sign."))
    else:
        sentences.append(tr("Click a cell and type its cost, or a formula."))
        sentences.append(tr("Subtract what you earn: for paying 5 to win 100, type 5 - 100."))
    sentences.append(tr("Enter what is really paid or earned in each situation."))
    sentences.append(tr("Count a gain once, and not again as the cost of missing it."))
    if len(loss.classes) > MAX_CLASSES_TYPED_SINGLY:
        sentences.append(tr("To fill many cells at once, select them first."))
    return sentences
