"""The part of the Costs step in which the amounts are typed: the unit, and the loss grid with its sentences."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from tricover.features.labels import column_label
from tricover.text import tr
from tricover_gui.document.loss_watch import LossWatch
from tricover_gui.panels.loss_editor import LossEditor
from tricover_gui.view_models.loss_draft import LossDraft
from tricover_gui.widgets.controls import heading, joined, labelled, wrapping_label
from tricover_gui.widgets.lines import unit_line

UNIT_WIDTH_LINES = 8  # in heights of a line of text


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
        shading_note = tr("The darker a cell is, the worse that action is than the best one for the same outcome.")
        layout.addWidget(wrapping_label(shading_note, muted=True))

    def follow(self, draft: LossDraft) -> None:
        settings = draft.settings
        target = column_label(settings, settings.target or "")
        self.unit.show_value(settings.unit)
        self.unit.setMaximumWidth(UNIT_WIDTH_LINES * self.fontMetrics().height())
        if draft.named.is_gain:
            self.title.setText(tr("What does each action gain?"))
            hint = tr(
                "Click a cell of this gain matrix, and type what the action gains when “{target}” turns out that way. "
                "Type a cost with a minus sign. A formula of columns works too.",
                target=target,
            )
        else:
            self.title.setText(tr("What does each action cost?"))
            hint = tr(
                "Click a cell of this loss matrix, and type what the action costs when “{target}” turns out that way. "
                "Type a gain with a minus sign: paying 5 to win 100 is -95. A formula of columns works too.",
                target=target,
            )
        self.hint.setText(hint)
