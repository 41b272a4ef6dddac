"""Buttons that act on the verdict's warnings, by ignoring a leak or changing the split. Each runs the study again."""

from functools import partial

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
        self.ignore = button(
            tr("Run without the suspect columns"),
            self._run_without_leaks,
            tip=tr("Ignores the columns that nearly give the target away, and runs the study again."),
        )
        self.random = button(
            tr("Use random folds instead"),
            partial(self._run_with_split, "random"),
            tip=tr("Do this only if the rows are independent. Otherwise the figures will look better than they are."),
        )
        self.automatic = button(
            tr("Go back to the automatic split"),
            partial(self._run_with_split, "auto"),
            tip=tr("The automatic split keeps related rows together, or in time order, if the data need that."),
        )
        layout = row_of(self.ignore, self.random, self.automatic, None)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        document.jobs.busy_changed.connect(self._disable_while_busy)

    def offer(self, results: Results) -> bool:
        """Show the buttons that apply to the results, and return whether there are any."""
        splitting = results.study.splitting
        has_leaks = bool(results.study.leaks_in_use)
        found_related_rows = splitting.is_automatic and splitting.kind != "random"
        forced_random_folds = results.settings.split == "random" and splitting.kind == "random"
        self.ignore.setVisible(has_leaks)
        self.random.setVisible(found_related_rows)
        self.automatic.setVisible(forced_random_folds)
        return has_leaks or found_related_rows or forced_random_folds

    def _disable_while_busy(self) -> None:
        self.setEnabled(not self._document.jobs.busy)

    def _run_without_leaks(self) -> None:
        results = self._document.results
        if results is not None:
            leaking_columns = list(results.study.leaks_in_use)
            self._run(self._document.settings.with_columns(leaking_columns, role="ignored"))

    def _run_with_split(self, split: str) -> None:
        self._run(self._document.settings.changed(split=split))

    def _run(self, settings: Settings) -> None:
        self._document.change_settings(settings, tr("Change suggested by the answer"))
        self._document.run()
