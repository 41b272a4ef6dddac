"""The Attributes tab: every column with its values, its settings and how much it counts."""

from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QSplitter, QVBoxLayout

from tricover.scoring.policy import Policy
from tricover.scoring.study_policies import final_policy
from tricover.studies.results import Results
from tricover.table.table import name_key
from tricover.text import quoted, tr
from tricover.views.attributes import attribute_sheet, cycles_on_offer, with_cycles
from tricover.views.reliance import reliance_by_column
from tricover_gui.document.document import Document
from tricover_gui.document.survey import Survey
from tricover_gui.panels.attribute_editor import AttributeEditor
from tricover_gui.panels.column_plots import ColumnPlots
from tricover_gui.widgets.banner import Banner
from tricover_gui.widgets.controls import check_box, wrapping_label
from tricover_gui.widgets.notice_list import NoticeList
from tricover_gui.widgets.sheet_view import SheetView
from tricover_gui.widgets.view import View


class AttributesTab(View):
    def __init__(self, document: Document, survey: Survey) -> None:
        super().__init__(document, survey.changed, document.results_changed)
        self._survey = survey
        self._relied_on: Results | None = None
        self._policy: Policy | None = None
        self._reliance: dict[str, float] | None = None
        self._listed: object = None
        self.filter = QLineEdit(clearButtonEnabled=True, placeholderText=tr("Find a column"))
        self.filter.setAccessibleName(tr("Find a column"))
        self.filter.setFixedWidth(200)
        self.filter.textChanged.connect(self._filter)
        self.summary = wrapping_label(muted=True)
        self.drop_box = check_box(
            tr("Ignore what tells nothing"),
            self._drop_irrelevant,
            tr("Each fold finds such attributes in its own training rows, so the estimate stays honest."),
        )
        self.list = SheetView(document)
        self.list.setAccessibleName(tr("Attributes"))
        self.list.widest = 200
        self.editor = AttributeEditor(document, survey)
        self.plots = ColumnPlots(document)
        self.list.rows_selected.connect(self._show_selection)
        self.list.doubleClicked.connect(lambda: self.editor.open_table())
        self.advice, self.cycle_advice = Banner(), Banner()
        self.drop_button = self.advice.add_button(tr("Ignore them"), partial(self._drop_irrelevant, True))
        self.cycle_button = self.cycle_advice.add_button(tr("Use a cyclic table"), self._use_cycles)
        self.notices = NoticeList()

        top = QHBoxLayout()
        top.addWidget(self.filter)
        top.addWidget(self.summary, 1)
        top.addWidget(self.drop_box)
        stack = QSplitter(Qt.Orientation.Vertical)
        for place, widget in enumerate((self.list, self.plots)):
            stack.addWidget(widget)
            stack.setStretchFactor(place, 1)
        stack.setSizes([1000, 1000])
        middle = QHBoxLayout()
        middle.addWidget(stack, 1)
        middle.addWidget(self.editor)
        layout = QVBoxLayout(self)
        layout.addLayout(top)
        layout.addLayout(middle, 1)
        for advice in (self.cycle_advice, self.advice, self.notices):
            layout.addWidget(advice)
        document.opened.connect(self._start_over)

    def refresh(self) -> None:
        survey, outline, settings = self._survey, self._survey.outline, self.document.settings
        self.notices.show_notices(survey.notices)
        self.drop_box.setChecked(settings.drop_irrelevant)
        self._follow_results()
        self._advise()
        if outline is not None:
            wanted = name_key(self.filter.text())
            only = np.flatnonzero([wanted in name_key(name) for name in outline.roles]) if wanted else None
            sheet, listed = self.list.sheet, (settings.columns, outline, survey.profile, self._policy)
            if sheet is None or listed != self._listed:  # too slow for each key typed in a wide table's filter
                sheet = attribute_sheet(settings, outline, survey.extents, survey.profile, self._reliance)
                self._listed = listed
            self.list.set_sheet(sheet, only)
            used = sum(role == "attribute" for role in outline.roles.values())
            text = tr("{used:,} of {count:,} columns are attributes.", used=used, count=len(outline.roles))
            is_waiting = survey.is_measuring and self._reliance is None
            self.summary.setText(f"{text} {tr('Measuring their relevance…')}" if is_waiting else text)
        self._show_selection()

    def _start_over(self) -> None:
        self.list.set_sheet(None)
        self.filter.blockSignals(True)
        self.filter.clear()
        self.filter.blockSignals(False)

    def _filter(self) -> None:
        self.list.select_rows(None)  # a hidden row must not be changed unseen
        self.refresh()

    def _follow_results(self) -> None:
        """The last run's reliance stays on show while the table and the target are the same."""
        document, results = self.document, self.document.results
        if results and (results.study.table, results.settings.target) != (document.table, document.settings.target):
            results = None
        if results is self._relied_on:
            return
        self._relied_on = results
        document.background.cancel(self)
        if results is None or results.methods[results.recommended].is_baseline:
            self._policy = self._reliance = None
        else:
            document.background.submit(self, partial(_reliance_of, results), self._take_reliance)

    def _take_reliance(self, found: tuple[Policy, dict[str, float]]) -> None:
        self._policy, self._reliance = found
        self.invalidate()

    def _show_selection(self) -> None:
        outline = self._survey.outline
        columns = [outline.table.columns[row] for row in self.list.selected_rows()] if outline else []
        self.editor.show_columns(columns)
        if outline is not None:
            target = next(
                (own for own in outline.table.columns if own.name == outline.target), outline.table.columns[0]
            )
            self.plots.show_column(outline, columns[0] if columns else target, self._policy)

    def _cycles(self) -> list[str]:
        outline = self._survey.outline
        return cycles_on_offer(self.document.settings, outline, self._survey.extents) if outline else []

    def _advise(self) -> None:
        profile, outline, problem = self._survey.profile, self._survey.outline, self._survey.problem
        cycles = quoted(self._cycles(), 4)
        self.cycle_advice.say(
            cycles and tr("These come round, so their last value lies next to their first: {names}.", names=cycles)
        )
        names = profile.irrelevant if profile and not self.document.settings.drop_irrelevant else ()
        self.drop_button.setVisible(bool(names))
        if names:
            self.advice.say(tr("These tell next to nothing about the target: {names}.", names=quoted(names, 4)))
        else:  # a problem of the target is shown beside the target
            self.advice.say("" if outline and outline.problem else problem, warning=True)

    def _use_cycles(self) -> None:
        settings = with_cycles(self.document.settings, self._cycles(), self._survey.extents)
        self.document.change_settings(settings, tr("Category table"))

    def _drop_irrelevant(self, drops: bool) -> None:
        """Not the columns that were named: those were chosen on all rows, which would flatter the next estimate."""
        self.document.edit(tr("Ignore what tells nothing"), drop_irrelevant=drops)


def _reliance_of(results: Results) -> tuple[Policy, dict[str, float]]:
    policy = final_policy(results)
    return policy, reliance_by_column(policy)
