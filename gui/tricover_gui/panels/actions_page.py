"""The first page of the losses dialog: a large loss grid, beside the actions' names and capacities."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from tricover.errors import InputError
from tricover.reading.loss_file import read_loss_file
from tricover.reports.loss_file import write_loss_file
from tricover.settings.study import Losses, Settings
from tricover.text import tr
from tricover_gui.document.loss_watch import LossWatch
from tricover_gui.panels.action_controls import LimitLine, defer_check_box
from tricover_gui.panels.loss_editor import LossEditor
from tricover_gui.view_models.loss_draft import LossDraft
from tricover_gui.widgets.controls import (
    Choice,
    button,
    check_box,
    heading,
    joined,
    labelled,
    remove_button,
    row_of,
    scrolling,
    wrapping_label,
)
from tricover_gui.widgets.lines import TextField, unit_line
from tricover_gui.widgets.messages import inform, show_error
from tricover_gui.widgets.paths import DATA_PATTERNS, choose_input, choose_output, stem_of
from tricover_gui.widgets.row_list import RowList

LOSS_FILE_JOB = "losses"
MIN_ACTIONS = 2  # Deferring does not count, since a decision needs two actions to choose between.
MAX_SENTENCES = 6
LIST_WIDTH = 290
LIMIT_WIDTH = 84


class ActionRow(QWidget):
    """The name and the capacity of the action with this index, and a button that removes it."""

    def __init__(self, watch: LossWatch, action_index: int) -> None:
        super().__init__()
        self._watch = watch
        self._action_index = action_index
        self.name = TextField(tr("Action"))
        self.name.entered.connect(self._rename)
        self.limit = LimitLine(watch)
        self.limit.setFixedWidth(LIMIT_WIDTH)
        self.remove_button = remove_button(tr("Remove this action"), self._remove)
        layout = row_of(self.name, self.limit, self.remove_button)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    def follow(self, draft: LossDraft) -> None:
        loss = draft.named
        self.name.show_value(loss.action_titles[self._action_index])
        self.limit.action = loss.actions[self._action_index]
        self.limit.follow(draft)
        # Deferring comes last, so its index is also the number of the other actions.
        self.remove_button.setEnabled(loss.defer > MIN_ACTIONS or self._action_index == loss.defer)

    def _rename(self, name: str) -> None:
        self._watch.edit(tr("Action"), lambda draft: draft.with_action_named(self._action_index, name))

    def _remove(self) -> None:
        self._watch.edit(tr("Action"), lambda draft: draft.without_action(self._action_index))


class ActionsPage(QWidget):
    def __init__(self, watch: LossWatch) -> None:
        super().__init__()
        self._watch = watch
        self._document = watch.document
        self.editor = LossEditor(watch, MAX_SENTENCES)
        self._create_action_controls()
        self._create_loss_controls()
        self._lay_out()

    def _create_action_controls(self) -> None:
        self.list = RowList(partial(ActionRow, self._watch))
        self.list.shown(1)  # The headings are lined up with the first row, so it must exist.
        self.add_button = button(tr("Add an action"), self._add_action)
        self.defer = defer_check_box(self._watch)
        self.capacity_by = Choice({"rank": tr("In every file"), "threshold": tr("On average")}, letters=14)
        self.capacity_by.chosen.connect(lambda mode: self._document.edit(tr("Capacity"), capacity_by=mode))

    def _create_loss_controls(self) -> None:
        self.unit = unit_line(self._document, "€")
        self.gains = check_box(tr("The cells are gains: more is better"), self._set_gains)
        self.load_button = button(tr("Load…"), self._load_loss_file, tip=tr("Read the losses from a loss file."))
        self.save_button = button(tr("Save…"), self._save_loss_file, tip=tr("Write the losses as a loss file."))
        self.reset_button = button(tr("Reset"), self._reset_losses, tip=tr("Let every mistake cost 1."))

    def _lay_out(self) -> None:
        action_area = scrolling(self._lay_out_actions())
        action_area.setFixedWidth(LIST_WIDTH)
        right_column = QVBoxLayout()
        right_column.addWidget(action_area, stretch=1)
        right_column.addLayout(row_of(labelled(tr("Unit"), self.unit), self.unit))
        right_column.addWidget(self.gains)
        right_column.addLayout(row_of(self.load_button, self.save_button, self.reset_button))

        hint = tr("Rows are actions, columns the truth. Select cells, and type a number or a formula: 0.6 * amount.")
        left_column = QVBoxLayout()
        left_column.addWidget(wrapping_label(hint, muted=True))
        left_column.addWidget(self.editor, stretch=1)

        layout = QHBoxLayout(self)
        layout.addLayout(left_column, stretch=1)
        layout.addLayout(right_column)

    def _lay_out_actions(self) -> QWidget:
        tip = tr("In every file, its cases are ranked and share the capacity. On average, each meets a fixed cut-off.")
        self._capacity_row = joined(labelled(tr("Limits hold"), self.capacity_by, tip), self.capacity_by, None)

        limit_heading = heading(tr("At most"))
        heading_row = row_of(heading(tr("Action")), None, limit_heading)
        remove_button_width = self.list.rows[0].remove_button.maximumWidth()
        limit_heading.setFixedWidth(LIMIT_WIDTH + heading_row.spacing() + remove_button_width)

        panel = QWidget()
        layout = QVBoxLayout(panel)
        layout.setContentsMargins(6, 0, 2, 0)
        layout.addLayout(heading_row)
        layout.addWidget(self.list)
        layout.addLayout(row_of(self.add_button, None))
        layout.addWidget(self.defer)
        layout.addWidget(self._capacity_row)
        layout.addStretch()
        return panel

    def refresh(self) -> None:
        draft = self._watch.draft
        settings = self._document.settings
        self.unit.show_value(settings.unit)
        self.reset_button.setEnabled(settings.losses is not None)
        for widget in (self.list, self.add_button, self.defer, self.gains, self.save_button):
            widget.setEnabled(draft is not None)
        if draft is None:
            return
        loss = draft.named
        for row in self.list.shown(len(loss.actions)):
            row.follow(draft)
        self.defer.setChecked(loss.can_defer)
        self.gains.setChecked(loss.is_gain)
        self.capacity_by.show_value(settings.capacity_by)
        has_capacity = any(draft.limit_of(action) is not None for action in loss.actions)
        self._capacity_row.setVisible(has_capacity)

    def _add_action(self) -> None:
        self._watch.edit(tr("Action"), LossDraft.with_new_action)
        assert self._watch.draft is not None
        new_action_index = self._watch.draft.named.defer - 1
        name_field = self.list.rows[new_action_index].name
        name_field.setFocus()
        name_field.selectAll()

    def _set_gains(self, is_gain: bool) -> None:
        self._watch.edit(tr("Losses"), lambda draft: draft.with_gains(is_gain))

    def _reset_losses(self) -> None:
        self._replace_losses(None, notices=[])

    def _load_loss_file(self) -> None:
        def use_losses(losses_and_notices: tuple[Losses, list[str]]) -> None:
            self._replace_losses(*losses_and_notices)

        def read(path: Path) -> None:
            self._document.inputs.append(path)
            self._document.jobs.submit(LOSS_FILE_JOB, partial(read_loss_file, path), use_losses)

        choose_input(self, tr("Losses"), DATA_PATTERNS, read)

    def _replace_losses(self, losses: Losses | None, notices: list[str]) -> None:
        draft = self._watch.draft
        old_settings = self._document.settings
        try:
            new_settings = old_settings.changed(losses=losses) if draft is None else draft.with_losses(losses)
        except InputError as error:
            show_error(self, str(error))
            return
        self._document.change_settings(new_settings, tr("Losses"))
        if _drops_rules_or_capacities(old_settings, new_settings):
            notices.append(tr("The capacities and rules of actions that these losses lack were removed with them."))
        if notices:
            inform(self, "\n\n".join(notices))

    def _save_loss_file(self) -> None:
        assert self._watch.draft is not None
        document = self._document
        losses = self._watch.draft.losses

        def write(path: Path) -> None:
            document.write(path, lambda file: write_loss_file(losses, file))

        choose_output(self, tr("Losses"), f"{stem_of(document.table.name)}.loss", {".csv": "CSV"}, write)


def _drops_rules_or_capacities(old: Settings, new: Settings) -> bool:
    return (
        len(new.capacity) < len(old.capacity)
        or len(new.current_rule) < len(old.current_rule)
        or len(new.overrides) < len(old.overrides)
    )
