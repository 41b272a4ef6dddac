"""Buttons that act on what the verdict says: another split, or leaving a leak out. Each runs the study again."""

from PySide6.QtWidgets import QWidget

from tricover.settings.study import Settings
from tricover.studies.results import Results
from tricover.text import tr
from tricover_gui.document.document import Document
from tricover_gui.widgets.controls import button, row_of


class Remedies(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.ignore = button(tr("Ignore what gives the target away"), self._ignore_leaks)
        self.random = button(
            tr("Use random folds instead"),
            lambda: self._run(document.settings.changed(split="random")),
            tr("Only if the rows are independent. Otherwise the figures will look better than they are."),
        )
        self.automatic = button(
            tr("Go back to the automatic split"),
            lambda: self._run(document.settings.changed(split="auto")),
            tr("Keeps related rows together, or in time order, where the data call for it."),
        )
        self.setLayout(row := row_of(self.ignore, self.random, self.automatic, None))
        row.setContentsMargins(0, 0, 0, 0)
        document.jobs.busy_changed.connect(self._follow_jobs)

    def offer(self, results: Results) -> bool:
        """Whether there is any to show."""
        splitting = results.study.splitting
        applies = {
            self.ignore: bool(results.study.leaks),
            self.random: splitting.is_automatic and splitting.kind != "random",
            self.automatic: results.settings.split == "random" and splitting.kind == "random",
        }
        for own, is_shown in applies.items():
            own.setVisible(is_shown)
        return any(applies.values())

    def _follow_jobs(self) -> None:
        self.setEnabled(not self._document.jobs.busy)

    def _ignore_leaks(self) -> None:
        if (results := self._document.results) is not None:
            self._run(self._document.settings.with_columns(list(results.study.leaks), role="ignored"))

    def _run(self, settings: Settings) -> None:
        self._document.change_settings(settings, tr("Follow the verdict"))
        self._document.run()
