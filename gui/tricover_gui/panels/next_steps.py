"""The buttons that lead on from the answer: to deciding new cases, to the report, and back to the costs."""

from collections.abc import Mapping

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton, QWidget

from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.verdict import has_no_costs, unit_sentence
from tricover_gui.widgets.banner import Banner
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
        self.summary = _button_for(
            actions["export_summary"],
            tr("Export a short summary…"),
            tr("Save about one page, for whoever signs off the decision. It includes the last decided file."),
        )
        layout = row_of(self.decide, self.summary, self.export, None)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)


class CostsHint(Banner):
    """Says that a classification has no costs or no unit, beside a button to the Costs step."""

    def __init__(self, show_costs: QAction) -> None:
        super().__init__()
        self.button = self.add_button("", show_costs.trigger, tr("Go to the Costs step."))

    def offer(self, results: Results) -> bool:
        """Describe what the results lack, and return whether they lack anything."""
        self.label.setText(unit_sentence(results))
        self.button.setText(tr("Enter the costs") if has_no_costs(results) else tr("Set the unit"))
        return results.loss.task == "classify" and not results.loss.unit


def _button_for(action: QAction, text: str, tip: str, primary: bool = False) -> QPushButton:
    action_button = button(text, action.trigger, tip, primary)
    action_button.setEnabled(action.isEnabled())
    action.enabledChanged.connect(action_button.setEnabled)
    return action_button
