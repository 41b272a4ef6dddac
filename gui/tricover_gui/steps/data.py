"""The Data step: the question that chooses the target, the table, and beside it the suggestions or a column."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QSplitter, QTabWidget, QVBoxLayout

from tricover.text import tr
from tricover_gui.document.document import Document
from tricover_gui.document.last_model import LastModel
from tricover_gui.document.survey import Survey
from tricover_gui.panels.attribute_editor import AttributeEditor
from tricover_gui.panels.column_browser import ColumnBrowser
from tricover_gui.panels.column_plots import ColumnPlots
from tricover_gui.panels.suggestion_list import SuggestionList
from tricover_gui.panels.target_question import TargetQuestion
from tricover_gui.system.spacing import space
from tricover_gui.view_models.suggestions import (
    Suggestion,
    code_suggestions,
    direction_suggestions,
    leak_suggestions,
    missing_code_suggestions,
    notice_suggestions,
    order_suggestions,
    unneeded_suggestions,
)
from tricover_gui.widgets.controls import button, scrolling
from tricover_gui.widgets.plain import plain_tip
from tricover_gui.widgets.surfaces import pad
from tricover_gui.widgets.view import View

SIDE_WIDTH_LINES = 21  # in lines of text
EQUAL_SIZES = (1000, 1000)  # A splitter that has less room than this shares it in the same proportion.


class DataStep(View):
    """`actions` are the menus' actions, by name."""

    def __init__(self, document: Document, survey: Survey, actions: Mapping[str, QAction]) -> None:
        super().__init__(document, survey.changed, document.results_changed)
        self._survey = survey
        self._last_model = LastModel(document, self)
        self.question = TargetQuestion(document, survey)
        self.browser = ColumnBrowser(document, survey, self._last_model)
        self.plots = ColumnPlots(document)
        self.suggestions = SuggestionList(document)
        self.editor = AttributeEditor(document, survey)
        self._create_reading_button(actions)
        self._create_side()
        self._lay_out()

        self._last_model.changed.connect(self.invalidate)
        self.browser.selection_changed.connect(self._on_selection_changed)
        self.browser.column_opened.connect(self.editor.open_table)
        self.suggestions.columns_requested.connect(self.browser.reveal)
        document.opened.connect(self._reset)

    def _create_reading_button(self, actions: Mapping[str, QAction]) -> None:
        reading = actions["reading"]
        reading_tip = tr("Change how the file is read, if the rows below look wrong.")
        self.reading_button = button(tr("Import options…"), reading.trigger, reading_tip)
        self.reading_button.setEnabled(reading.isEnabled())
        reading.enabledChanged.connect(self.reading_button.setEnabled)

    def _create_side(self) -> None:
        self._suggestions_page = scrolling(self.suggestions)
        self._editor_page = scrolling(self.editor)
        self.side = QTabWidget(documentMode=True)
        self.side.setFixedWidth(space(SIDE_WIDTH_LINES))
        self.side.tabBar().setAccessibleName(tr("Suggestions or column settings"))
        self.side.addTab(self._suggestions_page, tr("Suggestions"))
        self.side.addTab(self._editor_page, tr("Column settings"))
        self.side.setTabToolTip(0, plain_tip(tr("Warnings about the data, and changes that may improve the model.")))
        self.side.setTabToolTip(1, plain_tip(tr("How the model uses the selected column.")))

    def _lay_out(self) -> None:
        top_row = QHBoxLayout()
        top_row.addWidget(self.question, stretch=1)
        top_row.addWidget(self.reading_button, alignment=Qt.AlignmentFlag.AlignTop)

        table_above_plots = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        table_above_plots.addWidget(self.browser)
        table_above_plots.addWidget(self.plots)
        table_above_plots.setSizes(EQUAL_SIZES)
        self.plots.hide()

        main_row = QHBoxLayout()
        main_row.addWidget(table_above_plots, stretch=1)
        main_row.addWidget(self.side)

        layout = QVBoxLayout(self)
        pad(layout)
        layout.addLayout(top_row)
        layout.addLayout(main_row, stretch=1)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.side.setFixedWidth(space(SIDE_WIDTH_LINES))

    def focus_target(self) -> None:
        self.question.target.setFocus()

    def refresh(self) -> None:
        self._last_model.request()
        self.question.refresh()
        self.browser.refresh()
        self._show_suggestions()
        self._show_selected_columns()

    def _reset(self) -> None:
        self.browser.reset()
        self.side.setCurrentWidget(self._suggestions_page)

    def _show_suggestions(self) -> None:
        suggestions = self._current_suggestions()
        self.suggestions.show_suggestions(suggestions, is_complete=not self._survey.is_measuring)
        title = tr("Suggestions ({count:,})", count=len(suggestions)) if suggestions else tr("Suggestions")
        self.side.setTabText(self.side.indexOf(self._suggestions_page), title)

    def _current_suggestions(self) -> list[Suggestion]:
        """Return the suggestions, with those first that can make the results wrong."""
        survey = self._survey
        settings = self.document.settings
        outline = survey.outline
        if outline is None:
            return []
        suggestions = []
        if survey.problem and not outline.problem:  # A problem with the target already stands beside the target.
            suggestions.append(Suggestion("problem", survey.problem, is_warning=True))
        if survey.profile is not None:
            suggestions.extend(leak_suggestions(survey.profile))
        suggestions.extend(order_suggestions(settings, outline, survey.extents))
        suggestions.extend(direction_suggestions(settings, outline, self._last_model.directions))
        if survey.profile is not None:
            suggestions.extend(missing_code_suggestions(survey.profile, survey.notices))
            suggestions.extend(code_suggestions(survey.profile))
            suggestions.extend(unneeded_suggestions(settings, survey.profile))
        suggestions.extend(notice_suggestions(survey.notices, outline))
        return suggestions

    def _on_selection_changed(self) -> None:
        self._show_selected_columns()
        if self.browser.selected_names:
            self.side.setCurrentWidget(self._editor_page)

    def _show_selected_columns(self) -> None:
        outline = self._survey.outline
        if outline is None:
            self.editor.show_columns([])
            self.plots.hide()
            return
        selected_names = set(self.browser.selected_names)
        columns = [column for column in outline.table.columns if column.name in selected_names]
        self.editor.show_columns(columns)
        self.plots.setVisible(len(columns) == 1)
        if len(columns) == 1:
            self.plots.show_column(outline, columns[0], self._survey.profile, self._last_model)
