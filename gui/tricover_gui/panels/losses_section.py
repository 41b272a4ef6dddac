"""Losses, deferral and the review budget."""

from pathlib import Path

import numpy as np

from tricover.decision.actions import laid_out
from tricover.decision.stated import losses_of
from tricover.errors import InputError
from tricover.methods.registry import applicable_methods
from tricover.reading.loss_file import read_losses
from tricover.settings.study import Losses
from tricover.text import tr
from tricover.views.glossary import terms
from tricover_gui.dialogs.base import Dialog
from tricover_gui.document.document import Document
from tricover_gui.document.survey import Survey
from tricover_gui.panels.loss_editor import LossEditor
from tricover_gui.panels.section import Section
from tricover_gui.widgets.controls import Count, add_field, button, check_box, row_of, wrapping_label
from tricover_gui.widgets.messages import show_error
from tricover_gui.widgets.paths import DATA_PATTERNS, choose_input

ROWS_SHOWN = 5
COLUMNS_THAT_FIT = 3


class LossesDialog(Dialog):
    """The same editor with room for many classes."""

    def __init__(self, section: Section) -> None:
        super().__init__(section, tr("Losses"))
        self.editor = LossEditor(section.document, section.survey)
        self.body.addWidget(wrapping_label(tr("Select several cells and type a number to set them all."), muted=True))
        self.body.addWidget(self.editor, 1)
        self.add_close_button()
        section.survey.changed.connect(self.editor.refresh)
        self.editor.refresh()
        self.resize(1000, 620)


class LossesSection(Section):
    def __init__(self, document: Document, survey: Survey) -> None:
        super().__init__(tr("Losses"), document, survey)
        self.header.setToolTip(terms()[tr("Loss")])
        self.editor = LossEditor(document, survey)
        self.defer = check_box(tr("Allow deferring to a person"), self._allow_deferring, terms()[tr("Defer")])
        self.budget = Count(0, 100, " %")
        self.budget.chosen.connect(lambda percent: document.edit(tr("Review budget"), review_budget=percent / 100))
        self.load_button = button(tr("Load…"), self._choose_file, tr("Read the losses from a loss file."))
        self.reset_button = button(tr("Reset"), lambda: self._set(None), tr("Let every mistake cost 1."))
        self.enlarge_button = button(tr("Enlarge…"), lambda: LossesDialog(self).open())
        self.form.addRow(wrapping_label(tr("Click a cell and type what it costs."), muted=True))
        self.form.addRow(self.editor)
        self.form.addRow(self.defer)
        add_field(self.form, tr("Defer at most"), self.budget, terms()[tr("Review budget")])
        self.form.addRow(row_of(self.load_button, self.reset_button, self.enlarge_button, None))

    def refresh(self) -> None:
        self.editor.refresh()
        settings, loss, grid = self.document.settings, self.editor.loss, self.editor.grid
        self.setVisible(self.task == "classify" or settings.losses is not None)
        can_defer = loss is not None and loss.can_defer
        for widget in (self.defer, self.load_button):
            widget.setEnabled(bool(self.survey.outline and self.survey.outline.class_sizes))
        self.defer.setChecked(can_defer)
        self.form.setRowVisible(self.budget, can_defer)
        self.budget.show_value(round(100 * settings.review_budget))
        self.reset_button.setEnabled(settings.losses is not None)
        is_wide = loss is not None and len(loss.classes) > COLUMNS_THAT_FIT
        self.enlarge_button.setVisible(loss is not None and len(loss.classes) > 2)
        if loss is not None:
            scroll_bar = grid.horizontalScrollBar().sizeHint().height() * is_wide
            grid.setFixedHeight(grid.height_for(min(len(loss.matrix), ROWS_SHOWN)) + scroll_bar)

    def _allow_deferring(self, allowed: bool) -> None:
        if (loss := self.editor.loss) is None:
            self.defer.setChecked(False)
            return
        decisions = loss.matrix[: loss.defer]
        # Halfway between being right and the cheapest mistake; with two classes less, or it would only tie.
        right, wrong = np.diag(decisions), float(loss.matrix[loss.errors > 0].min())
        share = 0.5 if loss.high_cost_errors.any() else 0.25
        self._set(losses_of(loss).changed(defer=tuple(right + share * (wrong - right.max())) if allowed else None))

    def _choose_file(self) -> None:
        def load(path: Path) -> None:
            self.document.jobs.submit("losses", lambda: read_losses(path), lambda losses: self._take(path, losses))

        choose_input(self, tr("Losses"), DATA_PATTERNS, load)

    def _take(self, path: Path, losses: Losses) -> None:
        try:
            laid_out(tuple(self.survey.outline.class_sizes) if self.survey.outline else (), losses)
        except InputError as error:
            show_error(self, str(error))
        else:
            self.document.inputs.append(path)
            self._set(losses)

    def _set(self, losses: Losses | None) -> None:
        possible = applicable_methods(self.document.settings.changed(losses=losses), self.task)
        methods = tuple(method for method in self.document.settings.methods if method in possible)
        self.document.edit(tr("Losses"), losses=losses, methods=methods)
