"""The buttons under the answer, which lead on to deciding new cases, to the report and to the costs."""

from collections.abc import Mapping

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton, QWidget

from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.verdict import has_no_costs
from tricover_gui.widgets.controls import button, row_of


class NextSteps(QWidget):
    """`actions` are the menus' actions, by name."""

    def __init__(self, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.decide = _button_for(
            actions["score"],
            tr("Decide new cases…"),
            tr("Choose a file of new cases, and get an action for each."),
            primary=True,
        )
        self.export = _button_for(
            actions["export_report"], tr("Export report…"), tr("Save this answer and its evidence as a report.")
        )
        self.costs = _button_for(actions["page_costs"], "", tr("Go to the Costs step."))
        layout = row_of(self.decide, self.export, self.costs, None)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    def offer(self, results: Results) -> None:
        """Show the way to the Costs step only if the costs or their unit are missing."""
        self.costs.setText(tr("Enter the costs") if has_no_costs(results) else tr("Set the unit"))
        self.costs.setVisible(results.loss.task == "classify" and not results.loss.unit)


def _button_for(action: QAction, text: str, tip: str, primary: bool = False) -> QPushButton:
    action_button = button(text, action.trigger, tip, primary)
    action_button.setEnabled(action.isEnabled())
    action.enabledChanged.connect(action_button.setEnabled)
    return action_button
