"""What the Costs step shows when there is no loss matrix to edit."""

from PySide6.QtWidgets import QVBoxLayout

from tricover.features.labels import column_label
from tricover.text import tr
from tricover_gui.document.loss_watch import LossWatch
from tricover_gui.panels.amounts_panel import UNIT_WIDTH_LINES
from tricover_gui.panels.loss_files import LossFileButtons
from tricover_gui.system.spacing import space
from tricover_gui.widgets.banner import Banner
from tricover_gui.widgets.controls import heading, joined, labelled, say, wrapping_label
from tricover_gui.widgets.lines import unit_line
from tricover_gui.widgets.surfaces import pad
from tricover_gui.widgets.view import View


class NoMatrixPanel(View):
    """The target is numeric or unusable, or the losses in the settings are for other classes."""

    def __init__(self, watch: LossWatch) -> None:
        super().__init__(watch.document, watch.changed, watch.survey.changed)
        self._watch = watch
        self.title = heading(tr("A numeric target has no loss matrix"))
        self.explanation = wrapping_label()
        self.unit = unit_line(watch.document, "kg")
        unit_tip = tr("The unit of the target, which is shown with the predictions and their errors.")
        self._unit_row = joined(labelled(tr("Unit"), self.unit, unit_tip), self.unit, None)
        self.problem = Banner()
        self.files = LossFileButtons(watch)

        layout = QVBoxLayout(self)
        pad(layout)
        for widget in (self.title, self.explanation, self._unit_row, self.problem, self.files):
            layout.addWidget(widget)
        layout.addStretch()

    def refresh(self) -> None:
        settings = self._watch.document.settings
        outline = self._watch.survey.outline
        is_numeric = outline is not None and outline.task == "regress"
        self.title.setVisible(is_numeric)
        self._unit_row.setVisible(is_numeric)
        self.unit.show_value(settings.unit)
        self.unit.setMaximumWidth(space(UNIT_WIDTH_LINES))
        say(self.explanation, self._explain())
        self.problem.say(self._watch.problem, warning=True)
        self.files.setVisible(outline is not None and settings.losses is not None)
        self.files.refresh()

    def _explain(self) -> str:
        settings = self._watch.document.settings
        outline = self._watch.survey.outline
        if outline is None:
            return tr("The target is being read.")
        if outline.problem:
            return tr("{problem} Choose the target in the Data step first.", problem=outline.problem)
        if outline.task == "classify":
            return tr("Load a loss file for this target, or reset the costs.")
        return tr(
            "“{target}” is a number, so TriCover predicts it rather than choosing an action. A prediction is judged "
            "by its squared error: too high and too low count alike. Give the target's unit if you like, and run the "
            "study.",
            target=column_label(settings, settings.target or ""),
        )
