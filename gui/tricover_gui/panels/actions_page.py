"""The roomy loss grid, beside the actions' names and capacities."""

from pathlib import Path

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from tricover.decision.loss import DEFER
from tricover.errors import InputError
from tricover.reading.loss_file import read_loss_file
from tricover.reports.loss_file import write_loss_file
from tricover.settings.study import Losses
from tricover.text import tr
from tricover.views.glossary import terms
from tricover.views.loss_draft import LossDraft
from tricover_gui.document.loss_watch import LossWatch
from tricover_gui.panels.loss_editor import LossEditor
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
from tricover_gui.widgets.lines import TextField, limit_text, typed_limit, unit_line
from tricover_gui.widgets.messages import inform, show_error
from tricover_gui.widgets.paths import DATA_PATTERNS, choose_input, choose_output, stem_of
from tricover_gui.widgets.plain import plain_tip
from tricover_gui.widgets.row_list import RowList

LIST_WIDTH, LIMIT_WIDTH = 290, 84


def limit_help() -> str:
    return tr("A share such as 10%, or a count such as 200 for each file. It goes to the cases where it saves most.")


class LimitLine(TextField):
    """The capacity of one action."""

    def __init__(self, watch: LossWatch, action: str = DEFER) -> None:
        super().__init__(tr("At most"), tr("No limit"))
        self.action = action
        self.setToolTip(plain_tip(limit_help()))
        self.entered.connect(
            lambda text: watch.edit(tr("Capacity"), lambda draft: draft.with_limit(self.action, typed_limit(text)))
        )

    def follow(self, draft: LossDraft) -> None:
        self.show_value(limit_text(draft.limit_of(self.action)))


def allow_deferring(watch: LossWatch, allowed: bool) -> None:
    if allowed:
        watch.edit(tr("Losses"), lambda draft: draft.with_deferring(watch.preview.loss))
    else:
        watch.edit(tr("Losses"), lambda draft: draft.without_action(draft.named.defer))


class ActionRow(QWidget):
    def __init__(self, watch: LossWatch, place: int) -> None:
        super().__init__()
        self.name = TextField(tr("Action"))
        self.name.entered.connect(
            lambda name: watch.edit(tr("Action"), lambda draft: draft.with_action_named(place, name))
        )
        self.limit = LimitLine(watch)
        self.limit.setFixedWidth(LIMIT_WIDTH)
        self.remove_button = remove_button(
            tr("Remove this action"), lambda: watch.edit(tr("Action"), lambda draft: draft.without_action(place))
        )
        self.setLayout(row := row_of(self.name, self.limit, self.remove_button))
        row.setContentsMargins(0, 0, 0, 0)


class ActionsPage(QWidget):
    def __init__(self, watch: LossWatch) -> None:
        super().__init__()
        self._watch, document = watch, watch.document
        self.editor = LossEditor(watch, most_sentences=6)
        self.list = RowList(lambda place: ActionRow(watch, place))
        self.list.shown(1)
        self.add_button = button(tr("Add an action"), self._add)
        self.defer = check_box(
            tr("Allow deferring to a person"), lambda on: allow_deferring(watch, on), terms()[tr("Defer")]
        )
        self.capacity_by = Choice({"rank": tr("In every file"), "threshold": tr("On average")}, letters=14)
        self.capacity_by.chosen.connect(lambda way: document.edit(tr("Capacity"), capacity_by=way))
        self.unit = unit_line(document, "€")
        self.gains = check_box(
            tr("The cells are gains: more is better"),
            lambda on: watch.edit(tr("Losses"), lambda draft: draft.with_gains(on)),
        )
        self.load_button = button(tr("Load…"), self._choose_file, tr("Read the losses from a loss file."))
        self.save_button = button(tr("Save…"), self._save, tr("Write the losses as a loss file."))
        self.reset_button = button(tr("Reset"), lambda: self._replace(None, []), tr("Let every mistake cost 1."))
        self._lay_out()

    def _lay_out(self) -> None:
        tip = tr("In every file, its cases are ranked and share the capacity. On average, each meets a fixed cut-off.")
        self._capacity_row = joined(labelled(tr("Limits hold"), self.capacity_by, tip), self.capacity_by, None)
        limits = heading(tr("At most"))
        limits.setFixedWidth(LIMIT_WIDTH + self.list.rows[0].remove_button.maximumWidth() + 6)
        side = QVBoxLayout(content := QWidget())
        side.setContentsMargins(6, 0, 2, 0)
        side.addLayout(row_of(heading(tr("Action")), None, limits))
        side.addWidget(self.list)
        side.addLayout(row_of(self.add_button, None))
        side.addWidget(self.defer)
        side.addWidget(self._capacity_row)
        side.addStretch()
        right = QVBoxLayout()
        right.addWidget(area := scrolling(content), 1)
        area.setFixedWidth(LIST_WIDTH)
        right.addLayout(row_of(labelled(tr("Unit"), self.unit), self.unit))
        right.addWidget(self.gains)
        right.addLayout(row_of(self.load_button, self.save_button, self.reset_button))
        how = tr("Rows are actions, columns the truth. Select cells, and type a number or a formula: 0.6 * amount.")
        left = QVBoxLayout()
        left.addWidget(wrapping_label(how, muted=True))
        left.addWidget(self.editor, 1)
        layout = QHBoxLayout(self)
        layout.addLayout(left, 1)
        layout.addLayout(right)

    def refresh(self) -> None:
        draft, settings = self._watch.draft, self._watch.document.settings
        self.unit.show_value(settings.unit)
        self.reset_button.setEnabled(settings.losses is not None)
        for widget in (self.list, self.add_button, self.defer, self.gains, self.save_button):
            widget.setEnabled(draft is not None)
        if draft is None:
            return
        loss = draft.named
        for place, row in enumerate(self.list.shown(len(loss.actions))):
            row.name.show_value(loss.action_titles[place])
            row.limit.action = loss.actions[place]
            row.limit.follow(draft)
            row.remove_button.setEnabled(loss.defer > 2 or place == loss.defer)
        self.defer.setChecked(loss.can_defer)
        self.gains.setChecked(loss.is_gain)
        self.capacity_by.show_value(settings.capacity_by)
        self._capacity_row.setVisible(any(draft.limit_of(action) is not None for action in loss.actions))

    def _add(self) -> None:
        self._watch.edit(tr("Action"), LossDraft.with_new_action)
        assert self._watch.draft is not None
        name = self.list.rows[self._watch.draft.named.defer - 1].name
        name.setFocus()
        name.selectAll()

    def _choose_file(self) -> None:
        document = self._watch.document

        def load(path: Path) -> None:
            document.inputs.append(path)
            document.jobs.submit("losses", lambda: read_loss_file(path), lambda found: self._replace(*found))

        choose_input(self, tr("Losses"), DATA_PATTERNS, load)

    def _replace(self, losses: Losses | None, notices: list[str]) -> None:
        document, draft = self._watch.document, self._watch.draft
        before = document.settings
        try:
            after = before.changed(losses=losses) if draft is None else draft.with_losses(losses)
        except InputError as error:
            show_error(self, str(error))
            return
        document.change_settings(after, tr("Losses"))
        if any(
            len(getattr(after, key)) < len(getattr(before, key)) for key in ("capacity", "current_rule", "overrides")
        ):
            notices.append(tr("The capacities and rules of actions that these losses lack were removed with them."))
        if notices:
            inform(self, "\n\n".join(notices))

    def _save(self) -> None:
        assert self._watch.draft is not None
        document, losses = self._watch.document, self._watch.draft.losses

        def write(path: Path) -> None:
            document.write(path, lambda file: write_loss_file(losses, file))

        choose_output(self, tr("Losses"), f"{stem_of(document.table.name)}.loss", {".csv": "CSV"}, write)
