"""The Attributes tab: every column with its settings, its share of the distance and its relevance."""

import numpy as np
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QVBoxLayout

from tricover.table.table import name_key
from tricover.text import quoted, tr
from tricover.views.attributes import attribute_sheet
from tricover_gui.document.document import Document
from tricover_gui.document.survey import Survey
from tricover_gui.panels.attribute_editor import AttributeEditor
from tricover_gui.widgets.banner import Banner
from tricover_gui.widgets.controls import wrapping_label
from tricover_gui.widgets.notice_list import NoticeList
from tricover_gui.widgets.sheet_view import SheetView
from tricover_gui.widgets.view import View


class AttributesTab(View):
    def __init__(self, document: Document, survey: Survey) -> None:
        super().__init__(document, survey.changed)
        self._survey = survey
        self.filter = QLineEdit(clearButtonEnabled=True, placeholderText=tr("Find a column"))
        self.filter.setAccessibleName(tr("Find a column"))
        self.filter.setFixedWidth(200)
        self.filter.textChanged.connect(self._filter)
        self.summary = wrapping_label(muted=True)
        self.list = SheetView(document)
        self.list.setAccessibleName(tr("Attributes"))
        self.editor = AttributeEditor(document, survey)
        self.list.rows_selected.connect(self._show_selection)
        self.list.doubleClicked.connect(lambda: self.editor.open_table())
        self.advice = Banner()
        self.drop_button = self.advice.add_button(tr("Ignore them"), self._drop_irrelevant)
        self.notices = NoticeList()

        top = QHBoxLayout()
        top.addWidget(self.filter)
        top.addWidget(self.summary, 1)
        middle = QHBoxLayout()
        middle.addWidget(self.list, 1)
        middle.addWidget(self.editor)
        layout = QVBoxLayout(self)
        layout.addLayout(top)
        layout.addLayout(middle, 1)
        layout.addWidget(self.advice)
        layout.addWidget(self.notices)
        document.opened.connect(self._start_over)

    def refresh(self) -> None:
        survey, outline = self._survey, self._survey.outline
        self.notices.show_notices(survey.notices)
        self._advise()
        if outline is not None:
            wanted = name_key(self.filter.text())
            only = np.flatnonzero([wanted in name_key(name) for name in outline.roles]) if wanted else None
            self.list.set_sheet(attribute_sheet(self.document.settings, outline, survey.profile), only)
            used = sum(role == "attribute" for role in outline.roles.values())
            text = tr("{used:,} of {count:,} columns measure the distance.", used=used, count=len(outline.roles))
            self.summary.setText(f"{text} {tr('Measuring their relevance…')}" if survey.is_measuring else text)
        self._show_selection()

    def _start_over(self) -> None:
        self.list.set_sheet(None)
        self.filter.blockSignals(True)
        self.filter.clear()
        self.filter.blockSignals(False)

    def _filter(self) -> None:
        self.list.select_rows(None)  # a hidden row must not be changed unseen
        self.refresh()

    def _show_selection(self) -> None:
        outline = self._survey.outline
        self.editor.show_columns([outline.table.columns[row] for row in self.list.selected_rows()] if outline else [])

    def _advise(self) -> None:
        profile, outline, problem = self._survey.profile, self._survey.outline, self._survey.problem
        names = profile.irrelevant if profile else ()
        self.drop_button.setVisible(bool(names))
        if names:
            self.advice.say(tr("These tell next to nothing about the target: {names}.", names=quoted(names, 4)))
        else:  # a problem of the target is shown beside the target
            self.advice.say("" if outline and outline.problem else problem, warning=True)

    def _drop_irrelevant(self) -> None:
        assert self._survey.profile is not None
        settings = self.document.settings.with_columns(list(self._survey.profile.irrelevant), role="ignored")
        self.document.change_settings(settings, tr("Role"))
