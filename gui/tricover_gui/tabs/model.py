"""The Use step's page on the model: which one is live, updating it, switching, and handing it over."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton, QVBoxLayout, QWidget

from tricover.text import tr
from tricover.views.blocks import Block, Text
from tricover_gui.document.document import Document
from tricover_gui.panels.page import Page
from tricover_gui.view_models.model_choices import model_choices
from tricover_gui.view_models.model_status import ModelStatus, model_status
from tricover_gui.widgets.controls import Choice, button, joined
from tricover_gui.widgets.plain import plain_tip
from tricover_gui.widgets.view import View

CHOICE_LETTERS = 36


class ModelPage(View):
    """`actions` are the menus' actions, by name."""

    choice_changed = Signal()

    def __init__(self, document: Document, actions: Mapping[str, QAction]) -> None:
        super().__init__(document, document.results_changed, document.project_changed)
        self.page = Page(document)
        self._create_buttons(actions)
        self._create_choice()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.page)
        document.opened.connect(self._reset_choice)

    def _create_buttons(self, actions: Mapping[str, QAction]) -> None:
        self.back_button = _button_for(
            actions["go_back"],
            tr("Go back to the previous model"),
            tr("Let the model that was live before decide new cases again."),
        )
        self.switch_button = _button_for(
            actions["make_live"],
            tr("Make the candidate live"),
            tr("Let the candidate decide new cases from now on. You can go back later."),
        )
        self.update_button = _button_for(
            actions["update"],
            tr("Update the model…"),
            tr("Add new cases with outcomes to the training rows, and run the study again."),
        )
        self.export_model_button = _button_for(
            actions["export_model"],
            tr("Export the model…"),
            tr("Save the model in a file that TriCover, its commands and Python can use."),
        )
        self.export_scorecard_button = _button_for(
            actions["export_scorecard"],
            tr("Export the scorecard…"),
            tr("Save the scorecard as an SQL query, or as a points table."),
        )
        self._back_row = self._hidden_row(self.back_button)
        self._switch_row = self._hidden_row(self.switch_button)
        self._update_row = self._hidden_row(self.update_button)
        self._export_row = self._hidden_row(self.export_model_button, self.export_scorecard_button)

    def _create_choice(self) -> None:
        self.choice = Choice(letters=CHOICE_LETTERS)
        self.choice.setAccessibleName(tr("Model"))
        self.choice.setToolTip(plain_tip(tr("The model that decides the next file or typed case.")))
        self.choice.chosen.connect(self._announce_choice)
        live_tip = tr("Let the chosen model decide new cases from now on.")
        self.live_button = button(tr("Make it live"), self._make_choice_live, live_tip)
        self._choice_row = self._hidden_row(self.choice, self.live_button)
        self.live_button.hide()

    def _hidden_row(self, *widgets: QWidget) -> QWidget:
        """Return a row of controls, which stays hidden until the page shows it among its blocks."""
        row = joined(*widgets, None)
        row.setParent(self.page.widget())
        row.hide()
        return row

    def offer_models(self) -> None:
        """List the models. This is needed even while the page is hidden, since the chosen one may be gone."""
        project = self.document.project
        results = self.document.results
        choices = {} if project is None or results is None else model_choices(project, results)
        previous_choice = self.choice.value
        self.choice.offer(choices)
        self.choice.show_value(previous_choice if previous_choice in choices else None)
        self._announce_choice()

    def refresh(self) -> None:
        project = self.document.project
        results = self.document.results
        if project is None or results is None:
            self.document.chores.cancel(self)
            self.page.clear()
            return
        self.document.chores.submit(self, partial(model_status, project, results), self._show_status)

    def _show_status(self, status: ModelStatus) -> None:
        blocks: list[Block | QWidget] = [Text(status.headline, "lead"), Text(status.live_text)]
        if status.can_go_back:
            blocks.append(self._back_row)
        if status.candidate_text:
            blocks += [Text(tr("A candidate is waiting"), "heading"), Text(status.candidate_text), self._switch_row]
        blocks += [
            Text(tr("Update the model with new outcomes"), "heading"),
            Text(status.update_text),
            self._update_row,
        ]
        handover_text = tr(
            "The exported model decides new cases without this project. The scorecard is a simpler model, which a "
            "database can run as SQL, or a person can add up from a points table."
        )
        blocks += [Text(tr("Hand the model over"), "heading"), Text(handover_text), self._export_row]
        if self.choice.count() > 1:
            trial_text = tr("Choose a model here, and then decide a file to see what it would do.")
            blocks += [Text(tr("Try another model"), "heading"), Text(trial_text), self._choice_row]
        self.page.show_blocks(blocks)

    def _announce_choice(self) -> None:
        project = self.document.project
        has_live_model = project is not None and bool(project.live_models)
        self.live_button.setVisible(has_live_model and self.choice.value is not None)
        self.choice_changed.emit()

    def _make_choice_live(self) -> None:
        self.document.make_live(self.choice.value)
        self._reset_choice()

    def _reset_choice(self) -> None:
        self.choice.show_value(None)
        self._announce_choice()


def _button_for(action: QAction, caption: str, tip: str) -> QPushButton:
    """Return a button that triggers a menu's action, and is enabled when that is."""
    action_button = button(caption, action.trigger, tip)
    action_button.setEnabled(action.isEnabled())
    action.enabledChanged.connect(action_button.setEnabled)
    return action_button
