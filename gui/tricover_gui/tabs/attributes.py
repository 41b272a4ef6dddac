"""The Attributes tab: every column with its values, its settings and its importance."""

from functools import partial

import numpy as np
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QSplitter, QVBoxLayout

from tricover.arrays import Ints
from tricover.scoring.clear_directions import clear_directions
from tricover.scoring.policy import Policy
from tricover.scoring.reliance import reliance_by_column
from tricover.scoring.study_policies import final_policy
from tricover.studies.results import Results
from tricover.table.table import Column, name_key
from tricover.text import quoted, tr
from tricover.views.content import Sheet
from tricover_gui.document.document import Document
from tricover_gui.document.survey import Survey
from tricover_gui.panels.attribute_editor import AttributeEditor
from tricover_gui.panels.column_plots import ColumnPlots
from tricover_gui.view_models.attribute_list import attribute_sheet, cycles_on_offer, with_cycles
from tricover_gui.view_models.directions import offer_text, undeclared, with_directions
from tricover_gui.view_models.outline import Outline
from tricover_gui.widgets.banner import Banner
from tricover_gui.widgets.controls import check_box, wrapping_label
from tricover_gui.widgets.notice_list import NoticeList
from tricover_gui.widgets.sheet_view import SheetView
from tricover_gui.widgets.view import View

MAX_COLUMNS_NAMED = 4
FILTER_WIDTH = 200
MAX_LIST_COLUMN_WIDTH = 200
EQUAL_SIZES = (1000, 1000)  # A splitter that has less room than this shares it in the same proportion.


class AttributesTab(View):
    """Lists the table's columns, with an editor and plots for the selected ones."""

    def __init__(self, document: Document, survey: Survey) -> None:
        super().__init__(document, survey.changed, document.results_changed)
        self._survey = survey
        self._reliance_results: Results | None = None  # The results for which the reliance was last requested.
        self._policy: Policy | None = None
        self._reliance: dict[str, float] | None = None
        self._clear_directions: dict[str, str] = {}  # Those of the last run's model, by column.
        self._needs_directions = False  # Whether they are still to be requested.
        self._sheet_key: object = None  # What the listed sheet was made from.

        self._create_top_row()
        self._create_column_views()
        self._create_advice()
        self._lay_out()
        document.opened.connect(self._reset)

    def _create_top_row(self) -> None:
        self.filter = QLineEdit(clearButtonEnabled=True, placeholderText=tr("Find a column"))
        self.filter.setAccessibleName(tr("Find a column"))
        self.filter.setFixedWidth(FILTER_WIDTH)
        self.filter.textChanged.connect(self._on_filter_changed)
        self.summary = wrapping_label(muted=True)
        self.drop_box = check_box(
            tr("Ignore what tells nothing"),
            self._set_drop_irrelevant,
            tip=tr("Each fold finds such attributes in its own training rows, so the estimate stays honest."),
        )

    def _create_column_views(self) -> None:
        self.list = SheetView(self.document)
        self.list.setAccessibleName(tr("Attributes"))
        self.list.widest = MAX_LIST_COLUMN_WIDTH
        self.editor = AttributeEditor(self.document, self._survey)
        self.plots = ColumnPlots(self.document)
        self.list.rows_selected.connect(self._show_selection)
        self.list.doubleClicked.connect(lambda: self.editor.open_table())

    def _create_advice(self) -> None:
        self.advice = Banner()
        self.drop_button = self.advice.add_button(tr("Ignore them"), partial(self._set_drop_irrelevant, True))
        self.cycle_advice = Banner()
        self.cycle_button = self.cycle_advice.add_button(tr("Use a cyclic table"), self._use_cyclic_tables)
        self.direction_advice = Banner()
        self.direction_button = self.direction_advice.add_button(tr("Keep these directions"), self._keep_directions)
        self.notices = NoticeList()

    def _lay_out(self) -> None:
        top_row = QHBoxLayout()
        top_row.addWidget(self.filter)
        top_row.addWidget(self.summary, stretch=1)
        top_row.addWidget(self.drop_box)

        list_above_plots = QSplitter(Qt.Orientation.Vertical)
        for index, widget in enumerate((self.list, self.plots)):
            list_above_plots.addWidget(widget)
            list_above_plots.setStretchFactor(index, 1)
        list_above_plots.setSizes(EQUAL_SIZES)

        middle_row = QHBoxLayout()
        middle_row.addWidget(list_above_plots, stretch=1)
        middle_row.addWidget(self.editor)

        layout = QVBoxLayout(self)
        layout.addLayout(top_row)
        layout.addLayout(middle_row, stretch=1)
        layout.addWidget(self.cycle_advice)
        layout.addWidget(self.direction_advice)
        layout.addWidget(self.advice)
        layout.addWidget(self.notices)

    def refresh(self) -> None:
        self.notices.show_notices(self._survey.notices)
        self.drop_box.setChecked(self.document.settings.drop_irrelevant)
        self._request_reliance()
        self._request_clear_directions()
        self._show_cycle_advice()
        self._show_direction_advice()
        self._show_relevance_advice()
        outline = self._survey.outline
        if outline is not None:
            self.list.set_sheet(self._current_sheet(outline), self._rows_matching_filter(outline))
            self.summary.setText(self._summary_text(outline))
        self._show_selection()

    def _current_sheet(self, outline: Outline) -> Sheet:
        """Return the list's content. It is reused if possible, since a wide table's is too slow for each keystroke."""
        settings = self.document.settings
        survey = self._survey
        sheet_key = (settings.columns, outline, survey.profile, self._policy)
        if self.list.sheet is not None and sheet_key == self._sheet_key:
            return self.list.sheet
        sheet = attribute_sheet(settings, outline, survey.extents, survey.profile, self._reliance)
        self._sheet_key = sheet_key
        return sheet

    def _rows_matching_filter(self, outline: Outline) -> Ints | None:
        """Return the indices of the columns whose names contain the filter's text, or None if it is empty."""
        query = name_key(self.filter.text())
        if not query:
            return None
        return np.flatnonzero([query in name_key(name) for name in outline.roles])

    def _summary_text(self, outline: Outline) -> str:
        n_attributes = sum(role == "attribute" for role in outline.roles.values())
        text = tr("{used:,} of {count:,} columns are attributes.", used=n_attributes, count=len(outline.roles))
        if self._survey.is_measuring and self._reliance is None:
            text += " " + tr("Measuring their relevance…")
        return text

    def _reset(self) -> None:
        self.list.set_sheet(None)
        with QSignalBlocker(self.filter):
            self.filter.clear()

    def _on_filter_changed(self) -> None:
        self.list.select_rows(None)  # Otherwise the editor could change a column that the filter hides.
        self.refresh()

    def _request_reliance(self) -> None:
        """Compute in the background how much the recommended model relies on each column."""
        results = self._applicable_results()
        if results is self._reliance_results:
            return
        self._reliance_results = results
        self._clear_directions = {}
        self._needs_directions = False
        self.document.background.cancel(self)
        if results is None or results.methods[results.recommended].is_baseline:
            self._policy = None
            self._reliance = None
        else:
            self.document.background.submit(self, partial(_policy_and_reliance, results), self._show_reliance)

    def _applicable_results(self) -> Results | None:
        """Return the last run's results, which apply for as long as the table and the target stay the same."""
        results = self.document.results
        if results is None:
            return None
        has_same_table = results.study.table == self.document.table
        has_same_target = results.settings.target == self.document.settings.target
        return results if has_same_table and has_same_target else None

    def _show_reliance(self, policy_and_reliance: tuple[Policy, dict[str, float]]) -> None:
        self._policy, self._reliance = policy_and_reliance
        self._needs_directions = True
        self.invalidate()

    def _request_clear_directions(self) -> None:
        """This is slow, so it waits for a refresh, and a project that opens on another tab does without it."""
        if self._policy is not None and self._needs_directions:
            self._needs_directions = False
            self.document.background.submit(self, partial(clear_directions, self._policy), self._show_clear_directions)

    def _show_clear_directions(self, directions: dict[str, str]) -> None:
        self._clear_directions = directions
        self.invalidate()

    def _show_selection(self) -> None:
        outline = self._survey.outline
        if outline is None:
            self.editor.show_columns([])
            return
        selected_columns = [outline.table.columns[row] for row in self.list.selected_rows()]
        self.editor.show_columns(selected_columns)
        plotted_column = selected_columns[0] if selected_columns else _target_or_first_column(outline)
        self.plots.show_column(outline, plotted_column, self._survey.profile, self._policy)

    def _cyclic_columns(self) -> list[str]:
        """Return the names of the columns that look cyclic, but do not have a cyclic table yet."""
        outline = self._survey.outline
        if outline is None:
            return []
        return cycles_on_offer(self.document.settings, outline, self._survey.extents)

    def _show_cycle_advice(self) -> None:
        cyclic_columns = self._cyclic_columns()
        if not cyclic_columns:
            self.cycle_advice.say("")
            return
        names = quoted(cyclic_columns, MAX_COLUMNS_NAMED)
        self.cycle_advice.say(
            tr("These come round, so their last value lies next to their first: {names}.", names=names)
        )

    @property
    def _classes(self) -> list[str]:
        outline = self._survey.outline
        return [] if outline is None else list(outline.class_sizes)

    def _directions_on_offer(self) -> dict[str, str]:
        return undeclared(self._clear_directions, self.document.settings, self._classes)

    def _show_direction_advice(self) -> None:
        self.direction_advice.say(offer_text(self._directions_on_offer(), self._classes))

    def _show_relevance_advice(self) -> None:
        """Name the irrelevant columns, or else say why their relevance could not be measured."""
        survey = self._survey
        irrelevant_columns: tuple[str, ...] = ()
        if survey.profile is not None and not self.document.settings.drop_irrelevant:
            irrelevant_columns = survey.profile.unneeded.uninformative
        self.drop_button.setVisible(bool(irrelevant_columns))

        if irrelevant_columns:
            names = quoted(irrelevant_columns, MAX_COLUMNS_NAMED)
            self.advice.say(tr("These tell next to nothing about the target: {names}.", names=names))
        elif survey.outline is not None and survey.outline.problem:
            self.advice.say("")  # A problem with the target is already shown beside the target.
        else:
            self.advice.say(survey.problem, warning=True)

    def _use_cyclic_tables(self) -> None:
        settings = with_cycles(self.document.settings, self._cyclic_columns(), self._survey.extents)
        self.document.change_settings(settings, tr("Category table"))

    def _keep_directions(self) -> None:
        outline = self._survey.outline
        if outline is None:
            return
        settings = with_directions(self.document.settings, self._directions_on_offer(), outline.task)
        self.document.change_settings(settings, tr("Direction"))

    def _set_drop_irrelevant(self, drop_irrelevant: bool) -> None:
        """Let each fold drop the columns that are irrelevant in its training rows.

        The columns that the advice names are not simply ignored. They were selected on all rows, so ignoring them
        would leak the held-out rows into the next estimate.
        """
        self.document.edit(tr("Ignore what tells nothing"), drop_irrelevant=drop_irrelevant)


def _policy_and_reliance(results: Results) -> tuple[Policy, dict[str, float]]:
    policy = final_policy(results)
    return policy, reliance_by_column(policy)


def _target_or_first_column(outline: Outline) -> Column:
    for column in outline.table.columns:
        if column.name == outline.target:
            return column
    return outline.table.columns[0]
