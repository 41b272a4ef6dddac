"""The buttons that replace the whole loss matrix, or write it to a loss file."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from tricover.errors import InputError
from tricover.reading.loss_file import read_loss_file
from tricover.reports.loss_file import write_loss_file
from tricover.settings.study import Losses, Settings
from tricover.text import tr
from tricover_gui.document.loss_watch import LossWatch
from tricover_gui.widgets.controls import button, row_of
from tricover_gui.widgets.messages import inform, show_error
from tricover_gui.widgets.paths import DATA_PATTERNS, choose_input, choose_output, stem_of

LOSS_FILE_JOB = "losses"


class LossFileButtons(QWidget):
    def __init__(self, watch: LossWatch) -> None:
        super().__init__()
        self._watch = watch
        self._document = watch.document
        self.load_button = button(tr("Load…"), self._load, tip=tr("Read the actions and costs from a loss file."))
        self.save_button = button(tr("Save…"), self._save, tip=tr("Write the actions and costs to a loss file."))
        self.reset_button = button(
            tr("Reset"), self._reset, tip=tr("Go back to one action for each class, and a cost of 1 for every mistake.")
        )
        layout = row_of(self.load_button, self.save_button, self.reset_button, None)
        self.setLayout(layout)
        layout.setContentsMargins(0, 0, 0, 0)
        self._document.table_leaving.connect(self._cancel_loading)

    def refresh(self) -> None:
        self.save_button.setVisible(self._watch.draft is not None)
        self.reset_button.setEnabled(self._document.settings.losses is not None)

    def _cancel_loading(self) -> None:
        self._document.jobs.cancel(LOSS_FILE_JOB)

    def _reset(self) -> None:
        self._replace_losses(None, notices=[])

    def _load(self) -> None:
        def use_losses(losses_and_notices: tuple[Losses, list[str]]) -> None:
            self._replace_losses(*losses_and_notices)

        def read(path: Path) -> None:
            self._document.inputs.append(path)
            self._document.jobs.submit(LOSS_FILE_JOB, partial(read_loss_file, path), use_losses)

        choose_input(self, tr("Loss file"), DATA_PATTERNS, read)

    def _replace_losses(self, losses: Losses | None, notices: list[str]) -> None:
        draft = self._watch.draft
        old_settings = self._document.settings
        try:
            new_settings = old_settings.changed(losses=losses) if draft is None else draft.with_losses(losses)
        except InputError as error:
            show_error(self, str(error))
            return
        self._document.change_settings(new_settings, tr("Costs"))
        if _drops_rules_or_capacities(old_settings, new_settings):
            notices.append(tr("Some actions no longer exist, so their capacities and rules were removed too."))
        if notices:
            inform(self, "\n\n".join(notices))

    def _save(self) -> None:
        assert self._watch.draft is not None
        document = self._document
        losses = self._watch.draft.losses

        def write(path: Path) -> None:
            document.write(path, lambda file: write_loss_file(losses, file))

        choose_output(self, tr("Loss file"), f"{stem_of(document.table.name)}.loss", {".csv": "CSV"}, write)


def _drops_rules_or_capacities(old: Settings, new: Settings) -> bool:
    return (
        len(new.capacity) < len(old.capacity)
        or len(new.current_rule) < len(old.current_rule)
        or len(new.overrides) < len(old.overrides)
    )
